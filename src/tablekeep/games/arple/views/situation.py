"""The central panel: the round or day, the strain, and the inputs that the table awaits."""

from tablekeep.games.arple.actions import check_requests, procurement, trait_grants
from tablekeep.games.arple.state import ArpleViewContext
from tablekeep.rules.views import Stage


def build_situation(view_context: ArpleViewContext) -> Stage:
    state = view_context.state
    day = f"Day {state.day:,}"
    strain = state.strain + (state.hidden_strain if view_context.viewer.gm else 0)
    details = [day] if state.fight else []
    if strain:
        details.append(f"Strain on the thread: {strain}")
    waiting = (
        *check_requests.list_awaited_checks(state),
        *trait_grants.list_awaited_prices(view_context),
        *procurement.list_awaited_purchases(view_context),
    )
    title = f"Round {state.fight.round}" if state.fight else day
    return Stage(title, " · ".join(details), waiting=waiting)
