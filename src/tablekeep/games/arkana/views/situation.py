"""The central panel: the adventure or fight, the light, and the awaited input."""

from tablekeep.games.arkana.actions.perception import LIGHT_OPTIONS, get_effective_light
from tablekeep.games.arkana.content_models.values import ATTRIBUTES
from tablekeep.games.arkana.state import ArkanaCheckRequest, ArkanaViewContext, PendingSpell
from tablekeep.rules.views import AwaitedInput, Stage
from tablekeep.rules.words import counted


def build_situation(view_context: ArkanaViewContext) -> Stage:
    state = view_context.state
    waiting = (
        *(
            AwaitedInput(
                request.asked_id, f"to roll {request.skill or ATTRIBUTES[request.attribute]}"
            )
            for request in state.list_requests(ArkanaCheckRequest)
            if not state[request.asked_id].is_down
        ),
        *(
            AwaitedInput("", f"to say what {state[spell.asker_id].name}’s spell does")
            for spell in state.list_requests(PendingSpell)
            if view_context.viewer.can_see(state[spell.asker_id])
        ),
        *(
            AwaitedInput("", f"to say whether {rolls.player} may roll again")
            for rolls in state.rolls.values()
            if rolls.reroll_status == "asked"
        ),
    )
    light = get_effective_light(view_context)
    detail = "" if light == "day" else f"{LIGHT_OPTIONS[light].label}."
    if state.fight is None:
        return Stage(f"Adventure {state.adventure}", detail, waiting=waiting)
    fighter = state[state.fight.turn]
    if view_context.viewer.can_see(fighter) and view_context.viewer.can_see_stats(fighter):
        detail = f"{fighter.name} has {counted(fighter.turn.actions, 'action')} left. {detail}"
    return Stage("A fight", detail.strip(), waiting=waiting)
