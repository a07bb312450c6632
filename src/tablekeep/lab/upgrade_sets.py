"""Chooses the sets of upgrades that are worth evaluating, from the gains of single upgrades."""

from bisect import insort
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from tablekeep.rules.upgrades import AnyUpgrade

MAX_EVALUATED_SETS = 4
_GAIN_DIGITS = 12
"""Gains that are equal to this many digits differ only by rounding error."""


class _Candidate(NamedTuple):
    cost: int
    gain: float
    upgrades: tuple[AnyUpgrade, ...]


def find_promising_sets(
    groups: Iterable[Sequence[AnyUpgrade]], budget: int, get_gain: Callable[[AnyUpgrade], float]
) -> list[tuple[AnyUpgrade, ...]]:
    """Return the `MAX_EVALUATED_SETS` sets within `budget` with the highest sums of gains.

    A set has two or more upgrades, and at most one from each of `groups`. Of the upgrades of one
    group with equal gains, only the cheapest is considered.
    """
    singles: list[_Candidate] = []
    sets: list[_Candidate] = []
    for group in groups:
        cheapest_by_gain: dict[float, _Candidate] = {}
        for upgrade in sorted(group, key=lambda upgrade: upgrade.cost):
            gain = round(get_gain(upgrade), _GAIN_DIGITS)
            cheapest_by_gain.setdefault(gain, _Candidate(upgrade.cost, gain, (upgrade,)))
        additions = _remove_dominated(cheapest_by_gain.values())
        extended_sets = [
            _Candidate(cost, base.gain + addition.gain, base.upgrades + addition.upgrades)
            for base in singles + sets
            for addition in additions
            if (cost := base.cost + addition.cost) <= budget
        ]
        sets = _remove_dominated(sets + extended_sets)
        singles = _remove_dominated(singles + additions)
    sets.sort(key=lambda candidate: -candidate.gain)
    return [candidate.upgrades for candidate in sets[:MAX_EVALUATED_SETS]]


def _remove_dominated(candidates: Iterable[_Candidate]) -> list[_Candidate]:
    """Drop each candidate for which `MAX_EVALUATED_SETS` others cost no more and gain no less."""
    kept = []
    best_gains: list[float] = []
    for candidate in sorted(candidates, key=lambda candidate: (candidate.cost, -candidate.gain)):
        if len(best_gains) < MAX_EVALUATED_SETS or candidate.gain > best_gains[-MAX_EVALUATED_SETS]:
            insort(best_gains, candidate.gain)
            kept.append(candidate)
    return kept
