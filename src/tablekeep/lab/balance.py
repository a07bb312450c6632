"""Search for the largest enemy count at which a party keeps a target win probability."""

import random
from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from tablekeep.files.character_resolver import MAX_GROUP_SIZE, make_numbered_copies
from tablekeep.lab.errors import LabError
from tablekeep.lab.fight_setup import (
    DEFAULT_SAMPLE_SIZE,
    MAX_LAB_FIGHTERS,
    CountProgressCallback,
    FightSetup,
    build_fight_setup,
)
from tablekeep.lab.simulation import (
    ProportionEstimate,
    SimulationResult,
    simulate_setup,
    simulate_setups,
)
from tablekeep.lab.transition_tables import get_combat_rules
from tablekeep.rules.context import RulesContext
from tablekeep.rules.game import AnyGame
from tablekeep.rules.state import ENEMIES, PARTY, Character
from tablekeep.rules.words import counted

CURVE_RADIUS = 3
"""The number of enemy counts in the curve on each side of the result."""
COARSE_SAMPLE_SIZE = 500
"""The fights simulated for each enemy count during the initial search."""
MAX_REFINED_SAMPLE_SIZE = 100_000
"""The limit on fights when resampling a count whose confidence interval contains the target."""


@dataclass(frozen=True, slots=True)
class BalancePoint:
    """The party's win probability against `count` foes, and its mean number of `fallen`."""

    count: int
    wins: ProportionEstimate
    fallen: float
    rounds: float | None
    fights: int


@dataclass(frozen=True, slots=True)
class BalanceResult:
    """`count` is the largest number of foes with a win probability of at least `chance`, or 0.

    `close` is true if sampling error could change it by one, and `capped` if it is the search
    limit.
    """

    count: int
    verdict: str
    foe: str
    chance: float
    close: bool
    capped: bool
    curve: tuple[BalancePoint, ...]
    seed: int
    assumptions: tuple[str, ...]


def find_max_enemy_count(
    game: AnyGame,
    context: RulesContext[Any],
    party: Sequence[Character],
    foe: Character,
    chance: float = 0.9,
    *,
    other_foes: Sequence[Character] = (),
    fights: int | None = None,
    seed: int | None = None,
    targeting: str = "random",
    progress: CountProgressCallback | None = None,
) -> BalanceResult:
    """Find the largest count of `foe` at which `party` wins with probability `chance` or more.

    `other_foes` are present at every count. The counted foes are restored copies of
    `foe`; all other fighters keep their current state. Raises `LabError` for invalid input.
    """
    if not 0 < chance < 1:
        raise LabError(
            f"The chance to keep must be above 0% and below 100%, not {chance * 100:g}%."
        )
    combat, model = get_combat_rules(game)
    foe = model.restore_fighter(foe, context)
    if combat.is_out(foe):
        raise LabError(f"{foe.name} is already out of the fight.")
    seed = random.randrange(1_000_000) if seed is None else seed
    foe = replace(foe, name=foe.group or foe.name, id="")
    max_count = max(1, min(MAX_GROUP_SIZE, MAX_LAB_FIGHTERS - len(party) - len(other_foes)))

    def build_setup(count: int) -> FightSetup:
        sides = {PARTY: party, ENEMIES: (*other_foes, *make_numbered_copies(foe, count))}
        return build_fight_setup(game, context, sides, targeting)

    full_size = build_setup(1).choose_sample_size(fights, DEFAULT_SAMPLE_SIZE)
    coarse_size = min(full_size, COARSE_SAMPLE_SIZE)
    refined_size = max(full_size, min(10 * full_size, MAX_REFINED_SAMPLE_SIZE))
    result_by_count: dict[int, SimulationResult] = {}

    def report_progress(completed_count: int, total_count: int) -> None:
        """The search's length is unknown, so the total always allows for one more simulation."""
        if progress:
            previous_count = sum(result.fights for result in result_by_count.values())
            estimated_total = max(
                previous_count + total_count + full_size, (2 * CURVE_RADIUS + 2) * full_size
            )
            progress(previous_count + completed_count, estimated_total)

    def has_result(count: int, sample_size: int) -> bool:
        return count in result_by_count and result_by_count[count].fights >= sample_size

    def estimate_wins(count: int, sample_size: int = full_size) -> ProportionEstimate:
        if not has_result(count, sample_size):
            result_by_count[count] = simulate_setup(
                build_setup(count), sample_size, seed, report_progress
            )
        return result_by_count[count].wins[PARTY]

    def is_close(count: int) -> bool:
        return (
            1 <= count <= max_count
            and estimate_wins(count).low < chance < estimate_wins(count).high
        )

    def is_safe(count: int) -> bool:
        should_refine = is_close(count) and result_by_count[count].engine == "tables"
        return estimate_wins(count, refined_size if should_refine else full_size).value >= chance

    safe_count = _find_last_true(
        lambda count: estimate_wins(count, coarse_size).value >= chance, max_count
    )
    while safe_count and not is_safe(safe_count):
        safe_count -= 1
    while safe_count < max_count and is_safe(safe_count + 1):
        safe_count += 1

    counts = range(max(1, safe_count - CURVE_RADIUS), min(max_count, safe_count + CURVE_RADIUS) + 1)
    missing_counts = [count for count in counts if not has_result(count, full_size)]
    results = simulate_setups(
        [build_setup(count) for count in missing_counts],
        full_size,
        seed,
        lambda completed, total: report_progress(completed * full_size, total * full_size),
    )
    result_by_count.update(zip(missing_counts, results, strict=True))
    curve = tuple(_create_point(count, result_by_count[count]) for count in counts)
    close = is_close(safe_count) or is_close(safe_count + 1)
    copies_assumption = (
        f"Each {foe.name} that is counted begins fresh, with full health and no conditions."
    )
    assumptions = (copies_assumption, *result_by_count[counts[0]].assumptions)
    capped = safe_count == max_count
    verdict = _format_verdict(foe.name, len(other_foes), chance, safe_count, capped)
    verdict += " It is a close call: more fights could move it by one." if close else ""
    return BalanceResult(
        safe_count, verdict, foe.name, chance, close, capped, curve, seed, assumptions
    )


def _find_last_true(predicate: Callable[[int], bool], max_count: int) -> int:
    """Return the highest count up to `max_count` that satisfies a monotonic `predicate`, or 0.

    The search is exponential, because small counts are cheap to simulate.
    """
    lower_bound, upper_bound = 0, 1
    while predicate(upper_bound):
        if upper_bound == max_count:
            return max_count
        lower_bound, upper_bound = upper_bound, min(2 * upper_bound, max_count)
    candidates = range(lower_bound + 1, upper_bound)
    return lower_bound + bisect_left(candidates, True, key=lambda count: not predicate(count))


def _format_verdict(foe: str, other_foe_count: int, chance: float, count: int, capped: bool) -> str:
    percentage = f"{chance * 100:g}%"
    foes = f"{max(count, 1)} × {foe}" + (
        f", with {counted(other_foe_count, 'other foe')}," if other_foe_count else ""
    )
    if count == 0:
        return f"Even {foes} leaves the party less than {percentage}."
    cap_note = " No more were tried." if capped else ""
    return f"Up to {foes} leaves the party {percentage} or better.{cap_note}"


def _create_point(count: int, result: SimulationResult) -> BalancePoint:
    fallen = sum(fighter.fall_probability for fighter in result.fighters if fighter.side == PARTY)
    return BalancePoint(count, result.wins[PARTY], fallen, result.rounds, result.fights)
