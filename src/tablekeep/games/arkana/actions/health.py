"""Damage, magical healing, comas, rest and the end of an adventure."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache, partial
from math import ceil

from tablekeep.games.arkana.actions.checks import MODIFIER_FIELD
from tablekeep.games.arkana.actions.turns import LIGHT_TIMER
from tablekeep.games.arkana.mechanics import rolls
from tablekeep.games.arkana.mechanics.derived_stats import compute_stats
from tablekeep.games.arkana.mechanics.effects import remove_conditions_on_damage
from tablekeep.games.arkana.state import (
    MAX_INJURY_POINTS,
    ArkanaCharacter,
    ArkanaContext,
    ArkanaPlay,
    ArkanaState,
    ArkanaViewContext,
)
from tablekeep.rules.carried_light import MINUTES_PER_DAY
from tablekeep.rules.combat.turn_loop import make_characters_field
from tablekeep.rules.copying import replace
from tablekeep.rules.enumeration import enumerate_weights, outcomes
from tablekeep.rules.fields import Field
from tablekeep.rules.offers import Chance, Forecast, Offer
from tablekeep.rules.play import changing, make_group_handler
from tablekeep.rules.words import counted, format_list, format_signed

MAX_REST_DAYS = 30
NIGHT_MINUTES = 8 * 60

_REST_FIELDS = (
    Field("number", "days", "Days of complete rest", 1, low=1, high=MAX_REST_DAYS, rule="Rest"),
    replace(MODIFIER_FIELD, label="Extra points a day"),
)


def apply_damage(
    play: ArkanaPlay,
    character: ArkanaCharacter,
    hit: rolls.DamageResult,
    calculation: tuple[str, ...] = (),
    *,
    ignores_armour: bool = False,
) -> ArkanaCharacter:
    """Log and apply `hit`. All of it accumulates, even beyond the remaining injury points."""
    lost_points = min(hit.damage, character.injury_points)
    remaining_points = character.injury_points - lost_points
    absorbed_damage = max(0, hit.raw_damage) - hit.damage
    armour_text = f" after armour stops {absorbed_damage}" if absorbed_damage else ""
    play.tell_about(
        character,
        f"{character.name} takes {hit.damage} damage{armour_text}, "
        f"and has {remaining_points} IP left.",
        redacted_text=(
            f"{character.name} is dealt {max(0, hit.raw_damage)} damage"
            f"{'' if ignores_armour else ', less any armour'}."
        ),
        calculation=calculation,
        rules=("Injury points",),
        tone="bad" if hit.raw_damage > 0 else "plain",
    )
    if lost_points and not remaining_points:
        play.tell(
            f"{character.name} falls into a coma.", rules=("Coma",), tone="bad", about=(character,)
        )
    if hit.damage:
        character = remove_conditions_on_damage(character, play.context)
    return replace(
        character,
        injury_points=remaining_points,
        accumulated_injury=min(MAX_INJURY_POINTS, character.accumulated_injury + hit.damage),
    )


def apply_healing(
    play: ArkanaPlay, character: ArkanaCharacter, points: int, calculation: tuple[str, ...] = ()
) -> ArkanaCharacter:
    """Log and apply healing other than rest, which leaves accumulated injury unchanged."""
    if character.dead:
        play.tell(f"{character.name} is past healing.", rules=("Coma",), about=(character,))
        return character
    gained_points = min(points, count_lost_points(character, play.context))
    play.tell_about(
        character,
        f"{character.name} regains {gained_points} IP, "
        f"and has {character.injury_points + gained_points}.",
        redacted_text=f"{character.name} is healed.",
        calculation=calculation,
        rules=("Magical healing",),
        tone="good",
    )
    return _restore_points(play, character, gained_points)


def count_lost_points(character: ArkanaCharacter, context: ArkanaContext) -> int:
    return compute_stats(character, context).max_injury_points - character.injury_points


def count_unhealed_points(character: ArkanaCharacter, context: ArkanaContext) -> int:
    """Return the points of rest that `character` needs to be fully fit, or 0 if dead."""
    if character.dead:
        return 0
    return (
        count_lost_points(character, context)
        + character.lingering_injury
        + character.accumulated_injury
    )


def make_rest_offer(view_context: ArkanaViewContext, character: ArkanaCharacter) -> Offer:
    """Return the offer to rest. A player gets its forecast, but only the GM may take it."""
    context = view_context.context
    return Offer(
        "rest",
        "Rest",
        changing(character.id, _resolve_rest),
        fields=_REST_FIELDS,
        forecast=lambda days, modifier: _forecast_rest([character], context, days, modifier),
        group="Healing",
        refusal="" if view_context.viewer.gm else "The GM says when days of rest pass.",
        rules=("Rest",),
    )


def list_health_gm_offers(view_context: ArkanaViewContext) -> Iterator[Offer]:
    state, context = view_context.state, view_context.context
    if state.fight or not state.party:
        return

    def forecast_rest(who: tuple[str, ...], days: int, modifier: int) -> Forecast:
        return _forecast_rest(
            [state[character_id] for character_id in who], context, days, modifier
        )

    if injured := [member for member in state.party if count_unhealed_points(member, context)]:
        yield Offer(
            "rest-party",
            "Days of rest",
            rest_party,
            fields=(
                make_characters_field("who", "Who rests", injured, select_all=True),
                *_REST_FIELDS,
            ),
            forecast=forecast_rest,
            group="The party",
            rules=("Rest",),
        )
    if any(_apply_night_of_rest(character) != character for character in state.party):
        yield Offer(
            "night-rest",
            "A night’s rest",
            _pass_night,
            detail="Casters recover, and timed conditions end. No IP return.",
            group="The party",
            rules=("The cost of casting",),
        )
    yield Offer(
        "end-adventure",
        "Recover between adventures",
        _end_adventure,
        detail="HEA comes off everyone’s accumulated injury.",
        group="The party",
        rules=("Accumulated injury",),
    )


def make_death_offer(character: ArkanaCharacter) -> Offer:
    def mark_dead(play: ArkanaPlay, character: ArkanaCharacter) -> ArkanaCharacter:
        play.tell(f"{character.name} dies.", rules=("Coma",), tone="bad", about=(character,))
        return replace(character, dead=True)

    handler = changing(character.id, mark_dead)
    return Offer("die", f"{character.name} dies", handler, group="Healing", rules=("Coma",))


def _apply_night_of_rest(character: ArkanaCharacter) -> ArkanaCharacter:
    """Return `character` after a night's rest."""
    if character.cast_count or character.had_first_aid:
        character = replace(character, cast_count=0, had_first_aid=False)
    return character.remove_timed_conditions()


def recover_party(play: ArkanaPlay, state: ArkanaState) -> ArkanaState:
    """Remove all of the party's injury and conditions, except permanent beneficial spells."""
    effects = (spell.effect for spell in play.context.content.spells.values())
    beneficial_names = {effect.condition for effect in effects if not effect.is_harmful}
    members = (
        member.remove_conditions(
            *(c.name for c in member.conditions if c.turns or c.name not in beneficial_names)
        )
        for member in state.party
    )
    recovered = (
        replace(
            _apply_night_of_rest(member),
            injury_points=compute_stats(member, play.context).max_injury_points,
            injury_point_deficit=0,
            accumulated_injury=0,
            lingering_injury=0,
            dead=False,
        )
        for member in members
    )
    return state.replace_characters(*recovered)


def _pass_time(play: ArkanaPlay, state: ArkanaState, minutes: int) -> ArkanaState:
    state = LIGHT_TIMER.burn_lights(play, state, minutes)
    return state.replace_characters(*map(_apply_night_of_rest, state.characters))


def _pass_night(play: ArkanaPlay, state: ArkanaState) -> ArkanaState:
    play.tell("The party rests for a night.", rules=("The cost of casting",), tone="good")
    return _pass_time(play, state, NIGHT_MINUTES)


def rest_party(
    play: ArkanaPlay, state: ArkanaState, who: tuple[str, ...], days: int, modifier: int
) -> ArkanaState:
    """Those who are not in `who` also sleep while the days pass."""
    state = make_group_handler(_resolve_rest)(play, state, who, days=days, modifier=modifier)
    return _pass_time(play, state, days * MINUTES_PER_DAY)


def _restore_points(play: ArkanaPlay, character: ArkanaCharacter, points: int) -> ArkanaCharacter:
    if points and not character.injury_points:
        play.tell(
            f"{character.name} wakes from the coma.",
            rules=("Coma",),
            tone="good",
            about=(character,),
        )
    deficit = 0 if points else character.injury_point_deficit
    return replace(
        character, injury_points=character.injury_points + points, injury_point_deficit=deficit
    )


def _end_adventure(play: ArkanaPlay, state: ArkanaState) -> ArkanaState:
    log_about = partial(play.tell_about, rules=("Accumulated injury",))
    play.tell(f"Adventure {state.adventure} is over.", rules=("Accumulated injury",), tone="good")
    for character in state.characters:
        if character.accumulated_injury and not character.dead:
            health = compute_stats(character, play.context).own_scores["HEA"]
            remaining_injury = max(0, character.accumulated_injury - health)
            if not character.npc:
                change_text = f"drops from {character.accumulated_injury} to {remaining_injury}"
                calculation = (
                    f"Accumulated injury {character.accumulated_injury} − HEA {health}, at least 0",
                )
                log_about(
                    character,
                    f"{character.name}’s accumulated injury {change_text}.",
                    calculation=calculation,
                )
            lingering = min(MAX_INJURY_POINTS, character.lingering_injury + remaining_injury)
            state = state.replace_characters(
                replace(character, accumulated_injury=0, lingering_injury=lingering)
            )
    return replace(state, adventure=state.adventure + 1)


def _resolve_rest(
    play: ArkanaPlay, character: ArkanaCharacter, days: int, modifier: int
) -> ArkanaCharacter:
    """Rest for `days`, or until fully fit.

    The points go to injury points first, then to lingering injury, then to accumulated injury.
    """
    context, dice = play.context, play.dice.by(character)
    character = _apply_night_of_rest(character)
    stats = compute_stats(character, context)
    health, needed_points = stats.scores["HEA"], count_unhealed_points(character, context)
    daily_points: list[int] = []
    while len(daily_points) < days and sum(daily_points) < needed_points:
        daily_points.append(rolls.roll_recovery(dice, health, modifier + stats.luck_bonus))
    points = min(sum(daily_points), needed_points)
    regained_points = min(points, count_lost_points(character, context))
    lingering_healed = min(points - regained_points, character.lingering_injury)
    accumulated_healed = points - regained_points - lingering_healed
    phrases = [f"regains {regained_points} IP"] * bool(regained_points)
    healed_injury = lingering_healed + accumulated_healed
    phrases += [f"sheds {healed_injury} of accumulated injury"] * bool(healed_injury)
    phrases += ["is fully fit"] * (points == needed_points)
    rest_text = f"{character.name} rests for {counted(len(daily_points), 'day')}"
    modifier_text = f" {format_signed(modifier)}" if modifier else ""
    luck_text = f" {format_signed(stats.luck_bonus)} for Luck" if stats.luck_bonus else ""
    rate_text = f", at{modifier_text} a day" if modifier else ""
    play.tell_about(
        character,
        f"{rest_text}{rate_text}: {format_list(phrases) or 'no better'}.",
        redacted_text=f"{rest_text}.",
        calculation=(
            f"1d10 + {health // 10}{luck_text}{modifier_text} a day: "
            f"{', '.join(map(str, daily_points))}",
        ),
        rules=("Rest",),
        tone="good",
    )
    character = _restore_points(play, character, regained_points)
    return replace(
        character,
        lingering_injury=character.lingering_injury - lingering_healed,
        accumulated_injury=character.accumulated_injury - accumulated_healed,
    )


def _forecast_rest(
    characters: list[ArkanaCharacter], context: ArkanaContext, days: int, modifier: int
) -> Forecast:
    chances, lines = [], []
    for character in characters:
        stats = compute_stats(_apply_night_of_rest(character), context)
        health, bonus = stats.scores["HEA"], modifier + stats.luck_bonus
        needed_points = count_unhealed_points(character, context)
        subject = "Fully" if len(characters) == 1 else character.name
        probability = _compute_recovery_probability(days, needed_points, health, bonus)
        chances.append(Chance(f"{subject} fit in {counted(days, 'day')}", probability))
        lines.append(f"{character.name} {_describe_recovery_time(needed_points, health, bonus)}.")
    return Forecast(tuple(chances), tuple(lines))


@lru_cache(maxsize=1024)
def _compute_recovery_probability(
    days: int, needed_points: int, health: int, modifier: int
) -> Fraction:
    """Return the probability that `days` of rest yield at least `needed_points`."""
    daily_weights, denominator = enumerate_weights(rolls.roll_recovery, health, modifier)
    weights = Counter({0: 1})
    for _ in range(days):
        previous_weights, weights = weights, Counter()
        for points, previous_weight in previous_weights.items():
            for gain, weight in daily_weights:
                weights[min(needed_points, points + gain)] += previous_weight * weight
    return Fraction(weights[needed_points], denominator**days)


@lru_cache(maxsize=1024)
def _describe_recovery_time(needed_points: int, health: int, modifier: int) -> str:
    daily_probabilities = {
        points: float(probability)
        for points, probability in outcomes(rolls.roll_recovery, health, modifier).items()
    }
    zero_probability = daily_probabilities.pop(0, 0.0)
    if not daily_probabilities:
        return "will never heal at this rate"
    # `expected_days[n]` is the expected number of days to heal n points.
    expected_days = [0.0]
    for point_count in range(1, needed_points + 1):
        remaining_days = sum(
            probability * expected_days[max(0, point_count - points)]
            for points, probability in daily_probabilities.items()
        )
        expected_days.append((1 + remaining_days) / (1 - zero_probability))
    min_days = ceil(needed_points / max(daily_probabilities))
    max_days = ceil(needed_points / min(daily_probabilities))
    if min_days == max_days and not zero_probability:
        return f"needs {counted(max_days, 'day')} to be fully fit"
    range_text = (
        f"at least {counted(min_days, 'day')}"
        if zero_probability
        else f"{min_days} to {max_days} days"
    )
    return f"needs {range_text} to be fully fit, {expected_days[-1]:.1f} on average"
