"""Face counts and p-values of each seat's public dice rolls."""

import math
from collections import defaultdict
from dataclasses import dataclass
from statistics import NormalDist

from tablekeep import dice
from tablekeep.rules.context import GM
from tablekeep.table.table import Table

MIN_VERDICT_DICE = 10
MAX_EXACT_DICE = 200
"""Above this many dice, the normal approximation is accurate enough for the verdict."""


@dataclass(frozen=True, slots=True)
class DieStatistics:
    """Statistics of one seat's dice of one size. `face_counts[i]` counts the face `i + 1`.

    `p_value` is the two-sided p-value of `mean`, where fair dice have `expected_mean`.
    """

    sides: int
    count: int
    face_counts: tuple[int, ...]
    mean: float
    expected_mean: float
    p_value: float
    verdict: str


@dataclass(frozen=True, slots=True)
class SeatDiceStatistics:
    name: str
    dice: tuple[DieStatistics, ...]


def compute_dice_statistics(table: Table) -> list[SeatDiceStatistics]:
    """Return statistics for each seat that has rolled, with its most rolled die size first."""
    counts: dict[str, dict[int, list[int]]] = defaultdict(dict)
    for seat, sides, face, count in table.database.query_face_counts():
        if 1 <= face <= sides:
            counts[seat].setdefault(sides, [0] * sides)[face - 1] = count
    names = {seat.id: seat.name for seat in table.seats.active} | {GM.seat: GM.name}
    return [
        SeatDiceStatistics(
            name,
            tuple(
                sorted(map(compute_die_statistics, counts[seat].values()), key=lambda t: -t.count)
            ),
        )
        for seat, name in names.items()
        if seat in counts
    ]


def compute_die_statistics(face_counts: list[int]) -> DieStatistics:
    sides, count = len(face_counts), sum(face_counts)
    total = sum(face * face_count for face, face_count in enumerate(face_counts, start=1))
    mean, expected_mean = total / count, (sides + 1) / 2
    p_value = _compute_p_value(count, sides, total)
    verdict = _format_verdict(count, p_value, "high" if mean > expected_mean else "low")
    return DieStatistics(sides, count, tuple(face_counts), mean, expected_mean, p_value, verdict)


def _compute_p_value(count: int, sides: int, total: int) -> float:
    mirrored_total = min(total, count * (sides + 1) - total)
    if count <= MAX_EXACT_DICE:
        tail = float(dice.odds(f"{count}d{sides}").at_most(mirrored_total))
    else:
        normal = NormalDist(count * (sides + 1) / 2, math.sqrt(count * (sides**2 - 1) / 12))
        tail = normal.cdf(mirrored_total + 0.5)
    return min(1, 2 * tail)


def _format_verdict(count: int, p_value: float, direction: str) -> str:
    if count < MIN_VERDICT_DICE:
        return "Too few rolls to judge."
    if p_value > 0.95:
        return "Right on the average."
    if p_value >= 0.2:
        return f"Ordinary. Fair dice stray this far {round(p_value * 10)} times in 10."
    if p_value < 1e-6:
        return f"Remarkably {direction}. Fair dice stray this far less than 1 time in a million."
    degree = "A little" if p_value >= 0.05 else "Unusually" if p_value >= 0.005 else "Remarkably"
    one_in = int(float(f"{1 / p_value:.2g}") + 0.5)
    return f"{degree} {direction}. Fair dice stray this far about 1 time in {one_in:,}."
