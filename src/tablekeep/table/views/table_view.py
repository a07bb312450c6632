"""Builds one viewer's whole view of a table."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from tablekeep.rules.builder import BuilderStep
from tablekeep.rules.context import GM
from tablekeep.rules.fields import Value
from tablekeep.rules.map.board import Ring
from tablekeep.rules.play import RetryOption
from tablekeep.rules.state import Character
from tablekeep.rules.validation.diagnostics import Diagnostic
from tablekeep.rules.views import ResourceBar, Stage
from tablekeep.table.engine.history import History
from tablekeep.table.engine.offer_registry import (
    list_main_offers,
    list_secondary_offers,
)
from tablekeep.table.offers import adventures, character_builder, character_edits
from tablekeep.table.offers.treasure import can_trade
from tablekeep.table.seat_context import SeatContext
from tablekeep.table.seats import SCREEN
from tablekeep.table.story.gm_offers import EVENT_OFFER_PREFIXES
from tablekeep.table.table import Table
from tablekeep.table.views import (
    gm_view,
    history_view,
    journal_view,
    people_view,
    question_view,
    solo_view,
    treasure_view,
)
from tablekeep.table.views.card_view import CharacterCardView, build_card
from tablekeep.table.views.event_view import EventFormView, build_event_form
from tablekeep.table.views.offer_view import (
    OfferListView,
    OfferView,
    build_offer_views,
    limit_targets,
    measure_target_distances,
)
from tablekeep.table.views.scene_preparation_view import (
    OutlineQuery,
    PreparationView,
    build_preparation_view,
)
from tablekeep.table.views.sheet_view import SheetView, build_standalone_sheet
from tablekeep.table.visibility import map_view
from tablekeep.table.visibility.map_view_types import MapView


@dataclass(frozen=True, slots=True)
class BuilderDraft:
    """The answers given so far for a new character, or for an edit of `character_id`."""

    values: Mapping[str, Any]
    character_id: str = ""


@dataclass(frozen=True, slots=True)
class Subscription:
    """The optional view sections that a client has requested."""

    actor_id: str = ""
    """The character that the GM has selected to act for."""
    sheet_id: str = ""
    """The character whose sheet is open."""
    selected_id: str = ""
    """The selected token or target, for its range overlays and the offers that target it."""
    scene_id: str = ""
    """The scene that the GM views instead of the shown one."""
    seat_id: str = ""
    """The seat whose view the GM gets instead of their own."""
    tools: bool = False
    amended_line_id: str | None = None
    """The log line whose action the GM is amending, or "" for the last action."""
    journal: bool = False
    page_id: str = ""
    """The journal page, person or scene that is open."""
    outline: OutlineQuery | None = None
    """Set while the GM's Scene tab is open."""
    event_id: str | None = None
    """The event of the open scene that the GM edits, or "" for a new one."""
    builder: BuilderDraft | None = None
    people: bool = False
    trade: treasure_view.TradeQuery | None = None
    treasure_scene_id: str = ""
    """The scene whose containers and shops the GM edits."""


@dataclass(frozen=True, slots=True)
class BuilderView:
    """The builder's state for one draft. `values` are the validated answers.

    `character_id` is "" for a new character. `required_offer_id` must be taken first, if set.
    """

    character_id: str
    steps: tuple[BuilderStep, ...]
    values: Mapping[str, Value]
    budgets: tuple[ResourceBar, ...]
    problems: tuple[Diagnostic, ...]
    offers: tuple[OfferView, ...]
    required_offer_id: str
    sheet: SheetView | None


@dataclass(frozen=True, slots=True)
class ViewerView:
    seat_id: str
    name: str
    gm: bool
    controlled_ids: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class FightView:
    """`order` and `turn` are character ids. `turn` is "" if the viewer cannot see that fighter."""

    id: str
    order: tuple[str, ...]
    turn: str
    round: int


@dataclass(kw_only=True)
class TableView:
    """Everything that one viewer is shown of a table. Each field is a section.

    A section keeps its default unless the viewer may see it and, for an optional one, subscribes
    to it. `cards`, `offers` and `rings` are keyed by character id, and `roster` has their order.
    """

    viewer: ViewerView
    situation: Stage | None = None
    fight: FightView | None = None
    roster: tuple[str, ...] = ()
    cards: Mapping[str, CharacterCardView] = field(default_factory=dict)
    offers: Mapping[str, OfferListView] = field(default_factory=dict)
    questions: tuple[question_view.QuestionView, ...] = ()
    suspended_actions: tuple[question_view.SuspendedActionView, ...] = ()
    retries: tuple[RetryOption, ...] = ()
    sheet: SheetView | None = None
    tools: tuple[OfferView, ...] | None = None
    scene: map_view.SceneView | None = None
    map: MapView | None = None
    rings: Mapping[str, tuple[Ring, ...]] = field(default_factory=dict)
    pins: tuple[journal_view.PinView, ...] = ()
    handouts: Mapping[str, str] = field(default_factory=dict)
    """For a player, by id, the titles of the pages that the GM has shared."""
    journal: journal_view.JournalView | None = None
    page: journal_view.PageView | None = None
    gm_reads_whispers: bool = False
    rolls_own_defence: bool = False
    speaker: people_view.SpeakerView | None = None
    people: tuple[people_view.PersonView, ...] | None = None
    treasure: tuple[treasure_view.TreasureSummary, ...] = ()
    trade: treasure_view.TradeView | None = None
    solo: solo_view.SoloView | None = None

    # For the GM only.
    history: history_view.HistoryView | None = None
    gm_offers: tuple[OfferView, ...] = ()
    amend: history_view.AmendView | None = None
    treasure_editor: treasure_view.TreasureEditorView | None = None
    scene_guide: adventures.SceneGuideView | None = None
    scene_editor: gm_view.SceneEditorView | None = None
    preparation: PreparationView | None = None
    event_form: EventFormView | None = None


class SharedSections:
    """What the views of one moment have in common. It must not outlive a change to the table.

    A player's cards and map start from those of the shared screen, which controls no character.
    """

    def __init__(self) -> None:
        self._rosters: dict[bool, _Roster] = {}
        self._public_map: MapView | None = None

    def get_roster(self, history: History, is_gm: bool) -> "_Roster":
        if is_gm not in self._rosters:
            seat_context = history.get_seat_context(GM.seat if is_gm else SCREEN.seat)
            self._rosters[is_gm] = _build_roster(seat_context)
        return self._rosters[is_gm]

    def get_public_map(self, history: History) -> MapView | None:
        if self._public_map is None:
            seat_context = history.get_seat_context(SCREEN.seat)
            self._public_map = map_view.build_map_view(seat_context, seat_context.scene)
        return self._public_map


class _Roster(NamedTuple):
    ids: tuple[str, ...]
    cards: Mapping[str, CharacterCardView]
    fight: FightView | None


def _build_roster(seat_context: SeatContext) -> _Roster:
    characters = filter(seat_context.viewer.can_see, seat_context.state.characters)
    cards = {character.id: build_card(seat_context, character) for character in characters}
    fight_view = None
    if fight := seat_context.state.fight:
        order = tuple(filter(cards.__contains__, fight.fighters))
        turn = fight.turn if fight.turn in order else ""
        fight_view = FightView(fight.id, order, turn, fight.round)
    return _Roster(tuple(cards), cards, fight_view)


def build_fallback_view(table: Table, seat: str) -> TableView:
    """Return the sections that run no game code, so the GM can undo a state that breaks a view."""
    viewer = table.history.get_seat_context(seat).viewer
    view = TableView(
        viewer=ViewerView(seat, viewer.name, viewer.gm, tuple(sorted(viewer.controlled_ids)))
    )
    if viewer.gm:
        view.history = history_view.build_history_view(table.history)
    return view


def build_view(
    table: Table, seat: str, subscription: Subscription, shared: SharedSections | None = None
) -> TableView:
    """Return the view of `seat`. For `subscription.builder`, see `build_builder_view`."""
    history, seat_context = table.history, table.history.get_seat_context(seat)
    viewer, state, shared = seat_context.viewer, seat_context.state, shared or SharedSections()
    wait_reasons = question_view.get_wait_reasons(seat_context, history)
    view = build_fallback_view(table, seat)
    view.situation = build_situation(seat_context, history)
    view.roster, view.cards, view.fight = shared.get_roster(history, viewer.gm)
    actor_ids = (
        {subscription.actor_id, state.fight.turn if state.fight else ""}
        if viewer.gm
        else viewer.controlled_ids
    )
    actors = [state[key] for key in view.roster if key in actor_ids]
    if not viewer.gm:
        view.cards = {**view.cards, **{a.id: build_card(seat_context, a) for a in actors}}
    view.offers = {
        actor.id: _build_main_offers(seat_context, actor, subscription.selected_id, wait_reasons)
        for actor in actors
    }
    view.questions = question_view.build_question_views(seat_context, history)
    view.suspended_actions = question_view.build_suspended_action_views(seat_context, history)
    view.retries = tuple(
        r for r in history.retries if viewer.gm or r.character_id in viewer.controlled_ids
    )
    view.gm_reads_whispers = seat_context.world.gm_reads_whispers
    view.rolls_own_defence = seat in seat_context.world.manual_dice_seats
    if subscription.sheet_id in view.cards:
        character = seat_context.state[subscription.sheet_id]
        view.sheet = build_sheet(seat_context, character, subscription.selected_id, wait_reasons)
    if subscription.tools:
        view.tools = build_offer_views(list_secondary_offers(seat_context, None))
    scene = map_view.get_viewed_scene(seat_context, subscription.scene_id)
    view.scene = map_view.build_scene_view(scene, is_gm=viewer.gm)
    view.map = (
        map_view.build_map_view(seat_context, scene)
        if viewer.gm
        else shared.get_public_map(history)
    )
    if view.map and scene is seat_context.scene:
        view.map = map_view.add_controls(view.map, seat_context, subscription.selected_id)
        view.rings = map_view.build_rings(seat_context, {*actor_ids, subscription.selected_id})
    view.solo = solo_view.build_solo_view(seat_context)
    view.speaker = people_view.build_speaker(seat_context)
    view.people = people_view.list_people(seat_context) if subscription.people else None
    view.treasure = treasure_view.list_summaries(seat_context, scene)
    if subscription.trade:
        view.trade = treasure_view.build_trade_view(seat_context, subscription.trade)
    if viewer.gm and (scene_id := subscription.treasure_scene_id):
        view.treasure_editor = treasure_view.build_editor_view(seat_context, scene_id)
    if viewer.gm:
        view.gm_offers = build_offer_views(list_main_offers(seat_context, None), "", wait_reasons)
        if subscription.amended_line_id is not None:
            view.amend = history_view.build_amend_view(history, subscription.amended_line_id)
        event_offer_ids = (o.id for o in view.gm_offers if o.id.startswith(EVENT_OFFER_PREFIXES))
        view.scene_guide = adventures.build_scene_guide(seat_context, event_offer_ids)
        if scene and subscription.event_id is not None:
            view.event_form = build_event_form(seat_context, scene, subscription.event_id)
        view.scene_editor = gm_view.build_scene_editor(seat_context, scene, subscription.journal)
        if subscription.outline:
            view.preparation = build_preparation_view(seat_context, scene, subscription.outline)
    else:
        view.handouts = seat_context.pages.handout_titles
    view.pins = journal_view.list_pin_views(seat_context, scene)
    if subscription.seat_id and not viewer.gm and (subscription.journal or subscription.page_id):
        seat_context = replace(seat_context, viewer=replace(viewer, impersonated=True))
    if subscription.journal:
        view.journal = journal_view.build_journal_view(seat_context)
    if subscription.page_id:
        view.page = journal_view.build_page_view(seat_context, subscription.page_id)
    return view


def _build_main_offers(
    seat_context: SeatContext,
    character: Character,
    selected_id: str,
    wait_reasons: Mapping[str, str],
) -> OfferListView:
    board, all_offers = seat_context.board, list(list_main_offers(seat_context, character))
    offers, target_ids = limit_targets(all_offers, board, character.id, selected_id)
    distances = measure_target_distances(offers, board, character.id)
    combat, state = seat_context.game.combat, seat_context.view_context.state
    turn_refusal = combat.get_turn_refusal(state, character) if combat else ""
    return OfferListView(
        build_offer_views(offers, character.id, wait_reasons), target_ids, distances, turn_refusal
    )


def build_sheet(
    seat_context: SeatContext,
    character: Character,
    selected_id: str | None = None,
    wait_reasons: Mapping[str, str] | None = None,
) -> SheetView:
    """Return the sheet with every offer or, unless `selected_id` is None, with limited targets."""
    blocks = tuple(seat_context.game.sheet(seat_context.view_context, character))
    row_offer_ids = {row.offer for block in blocks for row in block.rows}
    main_offers = (
        offer for offer in list_main_offers(seat_context, character) if offer.id in row_offer_ids
    )
    secondary_offers = list(list_secondary_offers(seat_context, character))
    target_ids: tuple[str, ...] = ()
    if selected_id is not None:
        secondary_offers, target_ids = limit_targets(
            secondary_offers, seat_context.board, character.id, selected_id
        )
    offers = {offer.id: offer for offer in (*main_offers, *secondary_offers)}
    return SheetView(
        build_card(seat_context, character),
        blocks,
        build_offer_views(offers.values(), character.id, wait_reasons),
        character_edits.is_editable(seat_context, character),
        target_ids,
        people_view.build_profile(seat_context, character),
        can_trade(seat_context, character),
    )


def build_builder_view(
    seat_context: SeatContext, values: Mapping[str, object], character_id: str = ""
) -> BuilderView:
    """Return the builder's view for a new character, or for editing `character_id`."""
    if character_id:
        draft, loaded = character_edits.preview_edit(seat_context, character_id, values)
    else:
        draft, loaded = character_builder.preview_character(seat_context, values)
    dropped_picks = (
        Diagnostic(message, notice=True) for message in draft.dropped_selection_messages
    )
    problems = dict.fromkeys((*dropped_picks, *draft.errors, *loaded.problems))
    character = None if draft.required_offer else loaded.character
    return BuilderView(
        character_id,
        tuple(draft.steps),
        draft.values,
        tuple(draft.budgets),
        () if draft.required_offer else tuple(problems),
        build_offer_views(draft.offers),
        draft.required_offer.id if draft.required_offer else "",
        character
        and build_standalone_sheet(seat_context.view_context, seat_context.game, character),
    )


def build_situation(seat_context: SeatContext, history: History) -> Stage:
    situation = seat_context.game.stage(seat_context.view_context)
    awaited = tuple(dict.fromkeys(question_view.list_awaited_inputs(seat_context, history)))
    asked_ids = {question.asked_id for question in history.questions} & {
        item.character_id for item in awaited if item.character_id
    }
    waiting = (*awaited, *(i for i in situation.waiting if i.character_id not in asked_ids))
    return Stage(situation.title, situation.detail, situation.blocks, waiting)
