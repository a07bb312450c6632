"""What stray magic does: complications, a disaster's cost to others, and resisting magic."""

from collections.abc import Iterator

from tablekeep.games.apprentice.actions import challenges, fate
from tablekeep.games.apprentice.attributes import Attribute
from tablekeep.games.apprentice.mechanics import rolls
from tablekeep.games.apprentice.state import ApprenticePlay, ApprenticeState
from tablekeep.rules.fields import Field, Option
from tablekeep.rules.offers import Chance, Forecast, Offer, make_empty_forecast
from tablekeep.rules.random_tables import draw_entry
from tablekeep.rules.words import format_list

COMPLICATIONS_TABLE = "Complications"


def pose_complication(
    play: ApprenticePlay, state: ApprenticeState, caster_id: str
) -> ApprenticeState:
    difficulty = rolls.roll_complication_difficulty(play.dice)
    name = draw_entry(play.dice, play.context.content.tables, COMPLICATIONS_TABLE)
    state = challenges.add_own_challenge(state, "complication", caster_id, name, difficulty)
    requirements = challenges.format_requirements(state.challenges[-1])
    play.tell(
        f"A complication for {state[caster_id].name}: “{name}”. {requirements}.",
        rules=("Complications",),
        tone="warn",
    )
    return state


def apply_disaster(
    play: ApprenticePlay, state: ApprenticeState, caster_id: str, attribute: Attribute
) -> ApprenticeState:
    """Deduct 1 Fate from every apprentice in play but the caster."""
    bystanders = [member for member in state.active_members if member.id != caster_id]
    losses = rolls.lose_fate_each(
        [play.dice.by(member) for member in bystanders],
        [member.current_stats for member in bystanders],
        attribute,
    )
    return fate.apply_fate_losses(play, state, bystanders, losses)


def list_resistance_offers(state: ApprenticeState) -> Iterator[Offer]:
    """Yield the GM's offer that calls on any number of apprentices to resist magic."""

    def forecast_resistance(who: tuple[str, ...], difficulty: int, name: str) -> Forecast:
        def compute_chance(character_id: str) -> Chance:
            member = state[character_id]
            profile = rolls.build_attempt_profile(
                [member.current_stats], rolls.MAGIC_ATTRIBUTE, difficulty
            )
            return Chance(member.name, rolls.compute_success_probability(profile))

        return Forecast(tuple(map(compute_chance, who)))

    options = tuple(Option(member.id, member.name) for member in state.active_members)
    if options and not state.ended:
        everyone = tuple(option.value for option in options)
        yield Offer(
            "resist-magic",
            "Ask to resist magic",
            _call_for_resistance,
            fields=(
                Field("many", "who", "Who", everyone, options=options, required=True),
                challenges.DIFFICULTY_FIELD,
                Field("text", "name", "What must be done", "Resist the magic", required=True),
            ),
            forecast=forecast_resistance,
            preview_forecast=make_empty_forecast,
            group="Magic",
            refusal=challenges.get_pose_refusal(state),
            rules=("Resisting magic",),
        )


def _call_for_resistance(
    play: ApprenticePlay, state: ApprenticeState, who: tuple[str, ...], difficulty: int, name: str
) -> ApprenticeState:
    for character_id in who:
        state = challenges.add_own_challenge(state, "resistance", character_id, name, difficulty)
    names = format_list(state[character_id].name for character_id in who)
    requirements = challenges.format_requirements(state.challenges[-1])
    play.tell(f"For {names}: “{name}”. {requirements}.", rules=("Resisting magic",), tone="warn")
    return state
