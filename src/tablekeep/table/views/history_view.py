"""View models of what the GM can undo, redo and amend."""

from dataclasses import dataclass

from tablekeep.table.engine.errors import DependentActionError
from tablekeep.table.engine.history import History
from tablekeep.table.engine.offer_registry import list_all_offers
from tablekeep.table.model.action_records import ActionRecord, Choice
from tablekeep.table.views.offer_view import OfferView, build_offer_views


@dataclass(frozen=True, slots=True)
class ActionView:
    id: int
    label: str


@dataclass(frozen=True, slots=True)
class HistoryView:
    """The next actions to undo and to redo, or None where there is none."""

    undo: ActionView | None
    redo: ActionView | None


@dataclass(frozen=True, slots=True)
class AmendView:
    """An action and the offers that can replace it, or the `refusal` that says why none can."""

    action: ActionView
    choice: Choice
    offers: tuple[OfferView, ...] = ()
    refusal: str = ""


def build_history_view(history: History) -> HistoryView:
    targets = history.undo_target, history.redo_target
    return HistoryView(*(_build_action_view(action) if action else None for action in targets))


def build_amend_view(history: History, line_id: str) -> AmendView | None:
    """Return the view for the action that wrote a log line, or for the last if `line_id` is ""."""
    action = history.actions.find_by_entry(line_id) if line_id else history.amend_target
    if action is None:
        return None
    try:
        amend_context, actor_id = history.get_amend_context(action), action.choice.actor
    except DependentActionError as error:
        return AmendView(_build_action_view(action), action.choice, refusal=str(error))
    offers = build_offer_views(list_all_offers(amend_context, actor_id), actor_id)
    return AmendView(_build_action_view(action), action.choice, offers)


def _build_action_view(action: ActionRecord) -> ActionView:
    return ActionView(action.id, action.label)
