"""The offers to attempt a challenge alone or as a team, and their forecasts."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache, partial

from tablekeep.games.apprentice.actions import challenges, chapters, fate
from tablekeep.games.apprentice.attributes import UNNAMED
from tablekeep.games.apprentice.mechanics import rolls
from tablekeep.games.apprentice.state import (
    ApprenticeCharacter,
    ApprenticePlay,
    ApprenticeState,
    ApprenticeViewContext,
    Approach,
    Challenge,
    FailedAttempt,
    Stats,
)
from tablekeep.rules.fields import Field, Option
from tablekeep.rules.offers import Chance, Forecast, Offer, make_empty_forecast
from tablekeep.rules.words import format_list, format_signed

Team = tuple[ApprenticeCharacter, ...]

MODIFIER_FIELD = Field("number", "modifier", "Extra modifier", 0, low=-20, high=20, tucked=True)
_REPEAT_REFUSAL = "That has failed once. Change the approach, or who takes part."


def compute_approach_probability(
    team: Team, challenge: Challenge, approach_index: int, modifier: int = 0
) -> Fraction:
    profile = _build_profile(team, challenge, approach_index, modifier)
    return rolls.compute_success_probability(profile)


def find_best_approach_index(team: Team, challenge: Challenge) -> int:
    """Prefer an approach that `team` has not failed with, then the most probable, then the last."""
    if len(challenge.approaches) == 1:
        return 0

    def get_rank(index: int) -> tuple[bool, Fraction, int]:
        is_untried = not challenge.has_failed(index, _get_ids(team))
        return is_untried, compute_approach_probability(team, challenge, index), index

    return max(range(len(challenge.approaches)), key=get_rank)


def build_team_with_helpers(
    state: ApprenticeState, actor: ApprenticeCharacter, challenge: Challenge
) -> Team:
    return (
        actor,
        *(state[helper_id] for helper_id in challenge.helper_ids if helper_id != actor.id),
    )


def format_comparison(team: Team, challenge: Challenge, approach_index: int) -> str:
    """Return text such as `Body 3 against difficulty 4`."""
    attribute = challenge.approaches[approach_index].attribute
    score = rolls.compute_score(_get_stats(team), attribute)
    if score is None:
        return f"No attribute against difficulty {challenge.difficulty}"
    label = attribute.title() if len(team) == 1 else f"Group {attribute.title()}"
    return f"{label} {score} against difficulty {challenge.difficulty}"


def list_attempt_offers(
    view_context: ApprenticeViewContext, actor: ApprenticeCharacter, challenge: Challenge
) -> Iterator[Offer]:
    state = view_context.state
    make_offer = partial(Offer, group=challenge.name)
    if challenge.owner_id not in ("", actor.id):
        if challenge.kind == "complication":
            yield _make_help_offer(state, actor, challenge)
        return
    solo_index = find_best_approach_index((actor,), challenge)
    solo_refusal = _REPEAT_REFUSAL if challenge.has_failed(solo_index, (actor.id,)) else ""

    def build_team(state: ApprenticeState, helper_ids: tuple[str, ...]) -> Team:
        return tuple(state[member_id] for member_id in (actor.id, *helper_ids))

    def attempt_challenge(
        play: ApprenticePlay,
        state: ApprenticeState,
        approach: str,
        modifier: int,
        helpers: tuple[str, ...] = (),
    ) -> ApprenticeState:
        team, approach_index = build_team(state, helpers), int(approach) - 1
        # A refused offer runs only if the GM has overridden it, which is logged already.
        is_overridden = solo_refusal and not helpers
        if challenge.has_failed(approach_index, _get_ids(team)) and not is_overridden:
            play.refuse(_REPEAT_REFUSAL)
        return play_attempt(play, state, team, challenge, approach_index, modifier)

    def forecast_attempt(approach: str, modifier: int, helpers: tuple[str, ...] = ()) -> Forecast:
        return build_forecast(build_team(state, helpers), challenge, int(approach) - 1, modifier)

    yield make_offer(
        f"attempt:{challenge.id}",
        "Try alone",
        attempt_challenge,
        fields=(_make_approach_field(challenge.approaches, solo_index), MODIFIER_FIELD),
        forecast=forecast_attempt,
        detail=format_comparison((actor,), challenge, solo_index),
        refusal=solo_refusal,
        urgent=bool(challenge.owner_id),
        rules=("Challenges",),
    )
    if challenge.kind == "resistance":
        return

    # A failure costs every member Fate, so each must have volunteered or be the viewer's.
    teammates = [member for member in state.active_members if member.id != actor.id]
    candidates = [
        member
        for member in teammates
        if member.id in challenge.helper_ids or view_context.viewer.can_control(member)
    ]
    if candidates:
        volunteers = [member for member in candidates if member.id in challenge.helper_ids]
        team = (actor, *(volunteers or candidates))
        team_index = find_best_approach_index(team, challenge)
        approach_field = _make_approach_field(challenge.approaches, team_index)
        # The default team's refusal says nothing about the other teams that can be selected.
        needs_other_team = len(candidates) > 1 and challenge.has_failed(team_index, _get_ids(team))
        helpers_field = Field(
            "many",
            "helpers",
            "With",
            _get_ids(team[1:]),
            options=tuple(Option(member.id, member.name) for member in candidates),
            tucked=bool(volunteers) and not needs_other_team,
            required=True,
        )
        volunteer_names = format_list(member.name for member in volunteers)
        yield make_offer(
            f"together:{challenge.id}",
            f"Try with {volunteer_names}" if volunteers else "Try together",
            attempt_challenge,
            fields=(helpers_field, approach_field, MODIFIER_FIELD),
            forecast=forecast_attempt,
            preview_forecast=make_empty_forecast if needs_other_team else None,
            rules=("Working together",),
        )
    if teammates and not challenge.owner_id:
        yield _make_help_offer(state, actor, challenge)


def _make_help_offer(
    state: ApprenticeState, actor: ApprenticeCharacter, challenge: Challenge
) -> Offer:
    is_helping = actor.id in challenge.helper_ids

    def toggle_help(play: ApprenticePlay, state: ApprenticeState) -> ApprenticeState:
        other_ids = tuple(helper_id for helper_id in challenge.helper_ids if helper_id != actor.id)
        verb = "stands back from" if is_helping else "offers to help with"
        play.tell(f"{actor.name} {verb} “{challenge.name}”.", rules=("Working together",))
        helper_ids = other_ids if is_helping else (*other_ids, actor.id)
        return state.replace_challenge(replace(challenge, helper_ids=helper_ids))

    def forecast_help() -> Forecast:
        team = build_team_with_helpers(state, actor, challenge)
        if challenge.owner_id:
            team = (*team, state[challenge.owner_id])
        elif len(team) == 1:
            team = (actor, *(member for member in state.active_members if member.id != actor.id))
        forecast = build_forecast(team, challenge, find_best_approach_index(team, challenge), 0)
        heading = f"If {format_list(member.name for member in team)} all take part:"
        return replace(forecast, lines=(heading, *forecast.lines), refusal="")

    return Offer(
        f"help:{challenge.id}",
        "Stand back" if is_helping else "Offer to help",
        toggle_help,
        forecast=None if is_helping else forecast_help,
        detail="" if is_helping else "A miss costs everyone who takes part 1 Fate.",
        group=challenge.name,
        rules=("Working together",),
    )


@lru_cache(maxsize=256)
def _make_approach_field(approaches: tuple[Approach, ...], default_index: int) -> Field:
    """The field's values are positions counted from 1."""
    options = tuple(
        Option(
            str(position), f"{approach.text or 'The obvious way'} ({approach.attribute.title()})"
        )
        for position, approach in enumerate(approaches, 1)
    )
    return Field(
        "choice",
        "approach",
        "Approach",
        str(default_index + 1),
        options=options,
        rule="Approaches",
        tucked=len(options) == 1,
    )


def build_forecast(
    team: Team, challenge: Challenge, approach_index: int, modifier: int
) -> Forecast:
    attribute = challenge.approaches[approach_index].attribute
    profile = _build_profile(team, challenge, approach_index, modifier)
    probability = rolls.compute_success_probability(profile)
    chances, warnings = [Chance("Succeed", probability)], []
    if len(team) > 1:
        solo_probabilities = {
            member.name: compute_approach_probability(
                (member,), challenge, approach_index, modifier
            )
            for member in team
        }
        chances = [
            Chance("Together", probability),
            Chance("Alone", solo_probabilities[team[0].name], "plain"),
        ]
        if names := [name for name, solo in solo_probabilities.items() if solo > probability]:
            warnings.append(f"{format_list(names, 'or')} would do better alone.")
    if probability == 0:
        warnings.append("No roll can succeed. Find help, make it easier or cast a spell.")
    if probability < 1:
        harm_warnings = [
            text
            for member in team
            if (text := fate.format_harm_warning(member, attribute, "a miss"))
        ]
        chances += [Chance("Harm", 1 - probability, "bad")] if harm_warnings else []
        warnings += harm_warnings
    if profile.needs_roll:
        bonus_text = f" {format_signed(profile.total_bonus)}" if profile.total_bonus else ""
        roll_text = f"roll a d6{bonus_text}, and a miss costs 1 Fate"
    else:
        roll_text = "no roll is needed"
    return Forecast(
        tuple(chances),
        (f"{format_comparison(team, challenge, approach_index)}: {roll_text}.",),
        " ".join(warnings),
        _REPEAT_REFUSAL if challenge.has_failed(approach_index, _get_ids(team)) else "",
    )


def roll_attempt(
    play: ApprenticePlay, team: Team, challenge: Challenge, approach_index: int, modifier: int
) -> tuple[bool, Iterator[rolls.FateLossResult]]:
    """Roll and log an attempt. Return whether it passed, and the losses of Fate to apply."""
    result, losses = rolls.resolve_attempt(
        [play.dice.by(member) for member in team],
        _get_stats(team),
        challenge.approaches[approach_index].attribute,
        challenge.difficulty,
        modifier,
    )
    _log_attempt(play, team, challenge, approach_index, modifier, result)
    return result.passed, losses


def play_attempt(
    play: ApprenticePlay,
    state: ApprenticeState,
    team: Team,
    challenge: Challenge,
    approach_index: int,
    modifier: int,
) -> ApprenticeState:
    passed, losses = roll_attempt(play, team, challenge, approach_index, modifier)
    if passed:
        return challenges.overcome_challenge(play, state, challenge.id)
    failure = FailedAttempt(approach_index, tuple(sorted(_get_ids(team))))
    state = state.replace_challenge(
        replace(challenge, failures=(*challenge.failures, failure), has_failed_attempt=True)
    )
    if challenge.owner_id:
        state = challenges.remove_challenge(state, challenge.id)
    return chapters.reconcile_chapter(play, fate.apply_fate_losses(play, state, team, losses))


def _log_attempt(
    play: ApprenticePlay,
    team: Team,
    challenge: Challenge,
    approach_index: int,
    modifier: int,
    result: rolls.AttemptResult,
) -> None:
    attribute, is_solo = challenge.approaches[approach_index].attribute, len(team) == 1
    names, verb_suffix = format_list(member.name for member in team), "s" if is_solo else ""
    calculation = [format_comparison(team, challenge, approach_index)]
    if not is_solo and attribute != UNNAMED:
        scores = ", ".join(f"{member.name} {member.current_stats[attribute]}" for member in team)
        calculation.append(
            f"The weakest, +1 for each, or +2 at {rolls.MIN_STRONG_SCORE} or more: {scores}"
        )
    if result.face is None:
        text = f"{names} manage{verb_suffix} “{challenge.name}” with no need to roll."
    else:
        profile = _build_profile(team, challenge, approach_index, modifier)
        total = result.face + profile.total_bonus
        group_text = f", group {format_signed(profile.group_bonus)}" if profile.group_bonus else ""
        modifier_text = f" with a modifier of {format_signed(modifier)}" if modifier else ""
        calculation.append(f"d6 {result.face}{group_text}{modifier_text}: {total}")
        verb = "overcome" if result.passed else "fail"
        text = (
            f"{names} roll{verb_suffix} {total}{modifier_text} against {challenge.difficulty}, "
            f"and {verb}{verb_suffix} “{challenge.name}”."
        )
    rules = ("Challenges",) if is_solo else ("Working together",)
    play.tell(text, calculation=calculation, rules=rules, tone="good" if result.passed else "bad")


def _build_profile(
    team: Team, challenge: Challenge, approach_index: int, modifier: int
) -> rolls.AttemptProfile:
    attribute = challenge.approaches[approach_index].attribute
    return rolls.build_attempt_profile(_get_stats(team), attribute, challenge.difficulty, modifier)


def _get_stats(team: Team) -> tuple[Stats, ...]:
    return tuple(member.current_stats for member in team)


def _get_ids(team: Team) -> tuple[str, ...]:
    return tuple(member.id for member in team)
