"""Searches candidates for the one whose sampled success rate is nearest to a target."""

import math
from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from typing import Generic, TypeVar

Candidate = TypeVar("Candidate", bound=Hashable)

TOLERANCE = 0.04
_BATCH_SIZE = 20
_MAX_SAMPLE_SIZE = 240
_REJECTION_STANDARD_ERRORS = 2.5


class RateSearch(Generic[Candidate]):
    """Samples a candidate only until it is clearly off `target`, so most runs go to near ones.

    `estimate_rate(candidate, run_count, seed)` returns a sample's success rate. `get_spent_share`
    returns the share of the work budget that is used. The search stops at 1.
    """

    def __init__(
        self,
        estimate_rate: Callable[[Candidate, int, int], float],
        target: float,
        get_spent_share: Callable[[], float],
    ) -> None:
        self._estimate_rate, self._target = estimate_rate, target
        self._get_spent_share = get_spent_share
        self._batch_counts = Counter[Candidate]()
        self.rates: dict[Candidate, float] = {}

    def bisect_ladder(self, candidates: Iterable[Candidate]) -> None:
        """Sample among `candidates`, which are in order of falling rate, unless finished."""
        ladder = list(dict.fromkeys(candidates))
        low, high = 0, len(ladder) - 1
        while low <= high and not self._is_finished():
            middle = (low + high) // 2
            self._sample_candidate(ladder[middle], can_reject=True)
            if self.rates[ladder[middle]] > self._target:
                low = middle + 1
            else:
                high = middle - 1

    def find_nearest_above(self) -> Candidate:
        """Return the nearest candidate above the target or, if there is none, below it."""
        return min(self.rates, key=lambda c: (self.rates[c] <= self._target, self._get_error(c)))

    def choose_best(self) -> Candidate:
        """Return the nearest candidate, with its sample completed."""
        best = min(self.rates, key=self._get_error)
        self._sample_candidate(best, can_reject=False)
        return best

    def _get_error(self, candidate: Candidate) -> float:
        return abs(self.rates[candidate] - self._target)

    def _is_finished(self) -> bool:
        is_found = any(self._get_error(candidate) <= TOLERANCE for candidate in self.rates)
        return is_found or self._get_spent_share() >= 1

    def _sample_candidate(self, candidate: Candidate, *, can_reject: bool) -> None:
        deviation = math.sqrt(self._target * (1 - self._target))
        while (batch_count := self._batch_counts[candidate]) * _BATCH_SIZE < _MAX_SAMPLE_SIZE:
            if can_reject and batch_count:
                margin = (
                    _REJECTION_STANDARD_ERRORS * deviation / math.sqrt(batch_count * _BATCH_SIZE)
                )
                if self._get_error(candidate) > max(margin, TOLERANCE):
                    return
            total = self.rates.get(candidate, 0) * batch_count
            total += self._estimate_rate(candidate, _BATCH_SIZE, batch_count)
            self.rates[candidate] = total / (batch_count + 1)
            self._batch_counts[candidate] += 1
