"""Who rolls an event's check, and its exact odds."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from fractions import Fraction

from tablekeep.rules.adventure.events import CheckRoller
from tablekeep.rules.offers import Chance, Forecast
from tablekeep.rules.state import Character
from tablekeep.rules.written_checks import WrittenCheck
from tablekeep.table.scene_triggers import list_able_members
from tablekeep.table.seat_context import SeatContext

_ZERO = Fraction(0)


def parse_check(seat_context: SeatContext, text: str, name: str = "") -> WrittenCheck | None:
    """Return the check in `text`, with `name` as its reason if the game's checks are named.

    None means that there is none, for example because its skill was in a pack that has gone.
    """
    game = seat_context.game
    checks = game.find_checks(text, seat_context.context) if game.event_rules.rolls_checks else ()
    if (check := next(iter(checks), None)) and check.reason_field in check.values:
        return replace(check, values=check.build_values(name))
    return check


def choose_rollers(
    seat_context: SeatContext, check: WrittenCheck, who: CheckRoller, actor_id: str
) -> list[Character]:
    """Without an actor who can act, "actor" is as "best". The actor wins a tie for best."""
    members = list_able_members(seat_context.game, seat_context.world)
    if who == "everyone" or not members:
        return members
    if who == "actor" and (actors := [member for member in members if member.id == actor_id]):
        return actors

    def get_rank(member: Character) -> tuple[bool, Fraction, bool]:
        forecast = _forecast_roll(seat_context, check, member)
        return not forecast.refusal, forecast.chances[0].probability, member.id == actor_id

    return [max(members, key=get_rank)]


def is_success(results: Collection[bool]) -> bool:
    """Return whether at least half of the rolls, and at least one, passed."""
    return any(results) and 2 * sum(results) >= len(results)


def forecast_check(
    seat_context: SeatContext, check: WrittenCheck, rollers: Sequence[Character]
) -> Forecast:
    """The first chance is that of `is_success`."""
    forecasts = [_forecast_roll(seat_context, check, roller) for roller in rollers]
    if len(forecasts) == 1:
        return forecasts[0]
    probabilities = [forecast.chances[0].probability for forecast in forecasts]
    # `distribution[n]` is the probability that exactly n pass.
    distribution = [Fraction(1)]
    for probability in probabilities:
        distribution = [
            same * (1 - probability) + fewer * probability
            for same, fewer in zip([*distribution, _ZERO], [_ZERO, *distribution], strict=True)
        ]
    total = sum(
        share
        for count, share in enumerate(distribution)
        if is_success([index < count for index in range(len(rollers))])
    )
    chances = (
        Chance(roller.name, probability, "plain")
        for roller, probability in zip(rollers, probabilities, strict=True)
    )
    return Forecast((Chance("Half or more pass", Fraction(total)), *chances))


def _forecast_roll(seat_context: SeatContext, check: WrittenCheck, roller: Character) -> Forecast:
    return seat_context.game.event_rules.forecast_check(check, roller, seat_context.context)
