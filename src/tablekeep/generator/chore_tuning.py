"""Tunes a chore in the lab, with the party's state carried from each mishap to the next."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import NamedTuple

from tablekeep.generator.brief import Brief
from tablekeep.generator.grammar import create_dice
from tablekeep.generator.story_book import Mishap
from tablekeep.rules.challenge_model import ChallengeSpec
from tablekeep.rules.enumeration import enumerate_weights, to_probabilities

_TIDY_DIFFICULTIES = range(2, 7)
_MIN_EVIDENCE_LIMIT = 2
_RUN_COUNT = 200
_TOLERANCE = 0.03
_SIMPLIFICATION_PROBABILITY = 0.5

_Party = tuple[Hashable, ...]


@dataclass(frozen=True)
class ChorePlan:
    """The chore fails with `evidence_limit` failures to tidy up, or if everyone drops out."""

    challenge_difficulties: tuple[int, ...]
    tidy_difficulties: tuple[int, ...]
    evidence_limit: int
    completion_rate: float


class _Try(NamedTuple):
    pass_probability: float
    state_after_failure: Hashable


def tune_chore(brief: Brief, mishaps: Sequence[Mishap]) -> ChorePlan:
    """Return the plan whose estimated completion rate is nearest to `brief.target_rate`."""
    rng, target, count = brief.rng, brief.target_rate, len(mishaps)
    base_difficulty = 3 + 3 * len(brief.party) // 4
    challenge_difficulties = (
        *(base_difficulty + rng.randrange(2) for _ in mishaps[1:]),
        base_difficulty + 2,
    )
    simulator = _ChoreSimulator(brief, mishaps, challenge_difficulties)
    difficulties, order = [_TIDY_DIFFICULTIES[0]] * count, rng.sample(range(count), count)
    ladder = [tuple(difficulties)]
    for index in order * (len(_TIDY_DIFFICULTIES) - 1):
        difficulties[index] += 1
        ladder.append(tuple(difficulties))
    plans: list[ChorePlan] = []
    for step, tidy_difficulties in enumerate(ladder):
        brief.report_progress(step / len(ladder))
        rates = simulator.estimate_rates(tidy_difficulties)
        plans += (
            ChorePlan(challenge_difficulties, tidy_difficulties, limit, rates[limit])
            for limit in range(_MIN_EVIDENCE_LIMIT, count + 1)
        )
    # Among plans within the tolerance, prefer the one that forgives half of the mishaps.
    return min(
        plans,
        key=lambda plan: (
            max(_TOLERANCE, abs(plan.completion_rate - target)),
            abs(plan.evidence_limit - (count + 1) / 2),
            abs(plan.completion_rate - target),
        ),
    )


class _ChoreSimulator:
    def __init__(
        self, brief: Brief, mishaps: Sequence[Mishap], challenge_difficulties: Sequence[int]
    ) -> None:
        assert brief.game.trials is not None
        self._model = model = brief.game.trials
        self._mishaps, self._challenge_difficulties = mishaps, challenge_difficulties
        self._single_try_policy = brief.common.single_try_policy
        self._party = tuple(model.get_state_key(member, brief.context) for member in brief.party)
        self._seed = brief.rng.getrandbits(32)
        self._build_spec = cache(self._create_spec)
        self._get_try = cache(self._compute_try)
        self._choose_roller = cache(self._find_best_roller)

    def estimate_rates(self, tidy_difficulties: Sequence[int]) -> list[float]:
        """Return the completion rate for each evidence limit, from 0."""
        rng = Random(self._seed)
        results = [self._run_chore(tidy_difficulties, rng) for _ in range(_RUN_COUNT)]
        return [
            sum(count is not None and count < limit for count in results) / _RUN_COUNT
            for limit in range(len(self._mishaps) + 1)
        ]

    def _run_chore(self, tidy_difficulties: Sequence[int], rng: Random) -> int | None:
        """Return the count of failures to tidy up, or None if everyone drops out."""
        model, party, failure_count, dice = self._model, self._party, 0, create_dice(rng)
        for mishap, difficulty, tidy_difficulty in zip(
            self._mishaps, self._challenge_difficulties, tidy_difficulties, strict=True
        ):
            is_simplified = rng.random() < _SIMPLIFICATION_PROBABILITY
            attribute = max(
                mishap.approaches,
                key=lambda name: sum(self._choose_roller(party, name, n)[1] for n in range(2, 6)),
            )
            spec = self._build_spec(attribute, difficulty - is_simplified)
            outcome = model.resolve_challenge(dice, party, spec, model.policies[0].value)
            party = tuple(member.state_key for member in outcome.member_outcomes)
            if all(map(model.is_out, party)):
                return None
            index, probability = self._choose_roller(party, mishap.tidy_attribute, tidy_difficulty)
            if rng.random() >= probability:
                failure_count += 1
                attempt = self._get_try(party[index], mishap.tidy_attribute, tidy_difficulty)
                party = (*party[:index], attempt.state_after_failure, *party[index + 1 :])
                if all(map(model.is_out, party)):
                    return None
        return failure_count

    def _find_best_roller(
        self, party: _Party, attribute: str, difficulty: int
    ) -> tuple[int, float]:
        """Return the index of the active member who is likeliest to pass, and that probability."""
        candidates = (
            (index, self._get_try(state, attribute, difficulty).pass_probability)
            for index, state in enumerate(party)
            if not self._model.is_out(state)
        )
        return max(candidates, key=lambda candidate: candidate[1])

    def _create_spec(self, attribute: str, difficulty: int) -> ChallengeSpec:
        return self._model.spec_class(name="Mishap", difficulty=difficulty, attribute=attribute)

    def _compute_try(self, state: Hashable, attribute: str, difficulty: int) -> _Try:
        spec = self._build_spec(attribute, difficulty)
        outcomes = to_probabilities(
            enumerate_weights(
                self._model.resolve_challenge, (state,), spec, self._single_try_policy
            )
        )
        failures = (o.member_outcomes[0].state_key for o, _ in outcomes if not o.overcome)
        return _Try(sum(share for o, share in outcomes if o.overcome), next(failures, state))
