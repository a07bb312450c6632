"""The exact probability and expected cost of a party completing a list of challenges."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import lcm
from typing import Any, NamedTuple

from tablekeep.lab.errors import ChapterError
from tablekeep.rules.challenge_model import AnyChallengeModel, ChallengeSpec
from tablekeep.rules.context import RulesContext
from tablekeep.rules.enumeration import enumerate_uncached
from tablekeep.rules.fields import Field
from tablekeep.rules.game import AnyGame
from tablekeep.rules.lazy_dict import LazyDict
from tablekeep.rules.state import Character
from tablekeep.rules.validation.models import Document, ValidationReport

MAX_PARTY_MEMBERS = 12
MAX_CHALLENGES = 40
MAX_PARTY_STATES = 5_000
MAX_OMITTED_PROBABILITY = Fraction(1, 10_000)
"""The bound on the error of a probability, in a chapter with over `MAX_PARTY_STATES` states."""


@dataclass(frozen=True, slots=True)
class ChallengeOdds:
    """`through` is the probability of overcoming this and every earlier challenge.

    `cost` is the expected cost of this challenge alone.
    """

    name: str
    difficulty: int
    attribute: str
    through: Fraction
    cost: Fraction


@dataclass(frozen=True, slots=True)
class MemberOdds:
    """One member's probabilities of `harm` and of `dropping_out`, and their expected `cost`."""

    name: str
    harm: Fraction
    dropping_out: Fraction
    cost: Fraction


@dataclass(frozen=True, slots=True)
class ChapterOdds:
    """`through` is the probability of overcoming every challenge.

    `harm` and `dropping_out` are probabilities for at least one member, and `all_out` for all.
    `cost` and `mishaps` are expected values, in the units `currency` and `mishap_name`. Unless
    `exact`, a probability may be low by up to `MAX_OMITTED_PROBABILITY`.
    """

    through: Fraction
    harm: Fraction
    dropping_out: Fraction
    all_out: Fraction
    cost: Fraction
    mishaps: Fraction
    challenges: tuple[ChallengeOdds, ...]
    members: tuple[MemberOdds, ...]
    currency: str
    mishap_name: str
    policy: str
    assumptions: tuple[str, ...]
    exact: bool = True


class _PartyState(NamedTuple):
    """`member_ids` index `_PartyDistribution.state_keys`. Bit `i` of a mask is for member `i`.

    A stuck party has no `member_ids`, so that states with the same final result merge.
    """

    member_ids: tuple[int, ...]
    harmed_mask: int
    out_mask: int


class _PartyDistribution:
    """A distribution over party states, with accumulated costs, as weights over `denominator`.

    `cost_weights` has an item for each member, and a last one for mishaps. `omitted_probability`
    is that of the states which were counted as stuck, to keep within `MAX_PARTY_STATES`.
    """

    def __init__(self, model: AnyChallengeModel, state_keys: Sequence[Hashable]) -> None:
        self._model = model
        self.state_keys: list[Hashable] = []
        self._member_ids = LazyDict(self._add_state_key)
        initial_ids = tuple(self._member_ids[key] for key in state_keys)
        self.weights: dict[_PartyState, int] = {_PartyState(initial_ids, 0, 0): 1}
        self.cost_weights = [0] * (len(state_keys) + 1)
        self.denominator = 1
        self.omitted_probability = Fraction(0)

    def sum_probability(self, predicate: Callable[[_PartyState], object]) -> Fraction:
        weights = (weight for state, weight in self.weights.items() if predicate(state))
        return Fraction(sum(weights), self.denominator)

    def compute_expected_cost(self) -> Fraction:
        return Fraction(sum(self.cost_weights[:-1]), self.denominator)

    def apply_challenge(self, spec: ChallengeSpec, policy: str) -> None:
        outcomes_by_ids = {
            member_ids: self._enumerate_outcomes(member_ids, spec, policy)
            for member_ids in {state.member_ids: None for state in self.weights if state.member_ids}
        }
        scale = lcm(*{total for *_, total in outcomes_by_ids.values()})
        weights: defaultdict[_PartyState, int] = defaultdict(int)
        self.cost_weights = [weight * scale for weight in self.cost_weights]
        self.denominator *= scale
        for state, weight in self.weights.items():
            if not state.member_ids:
                weights[state] += weight * scale
                continue
            outcomes, cost_weights, total = outcomes_by_ids[state.member_ids]
            unit_weight = weight * (scale // total)
            for (member_ids, harmed_mask, out_mask), outcome_weight in outcomes:
                next_state = _PartyState(member_ids, harmed_mask | state.harmed_mask, out_mask)
                weights[next_state] += unit_weight * outcome_weight
            for index, cost_weight in enumerate(cost_weights):
                self.cost_weights[index] += unit_weight * cost_weight
        self.weights = weights

    def omit_unlikely_states(self, max_probability: Fraction) -> None:
        """Count the least likely states as stuck, up to `max_probability` in total."""
        max_weight, omitted_weight = max_probability * self.denominator // 1, 0
        active_states = [state for state in self.weights if state.member_ids]
        for state in sorted(active_states, key=self.weights.__getitem__):
            if omitted_weight + self.weights[state] > max_weight:
                break
            weight, stuck_state = self.weights.pop(state), state._replace(member_ids=())
            self.weights[stuck_state] = self.weights.get(stuck_state, 0) + weight
            omitted_weight += weight
        self.omitted_probability += Fraction(omitted_weight, self.denominator)

    def _add_state_key(self, state_key: Hashable) -> int:
        self.state_keys.append(state_key)
        return len(self.state_keys) - 1

    def _enumerate_outcomes(
        self, member_ids: tuple[int, ...], spec: ChallengeSpec, policy: str
    ) -> tuple[list[tuple[_PartyState, int]], list[int], int]:
        """Return the weighted next states, the weights of the costs, and the total weight."""
        party = tuple([self.state_keys[member_id] for member_id in member_ids])
        results, total = enumerate_uncached(self._model.resolve_challenge, party, spec, policy)
        outcomes, cost_weights = [], [0] * (len(party) + 1)
        for (is_overcome, member_outcomes, mishap_count), weight in results:
            next_ids, harmed_mask, out_mask = list(member_ids), 0, 0
            for index, (state_key, cost, is_harmed) in enumerate(member_outcomes):
                if state_key is not party[index]:
                    next_ids[index] = self._member_ids[state_key]
                cost_weights[index] += cost * weight
                harmed_mask |= is_harmed << index
                out_mask |= self._model.is_out(state_key) << index
            cost_weights[-1] += mishap_count * weight
            next_state = _PartyState(tuple(next_ids) if is_overcome else (), harmed_mask, out_mask)
            outcomes.append((next_state, weight))
        return outcomes, cost_weights, total


def compute_chapter_odds(
    game: AnyGame,
    context: RulesContext[Any],
    party: Iterable[Character],
    challenges: Iterable[ChallengeSpec | Document],
    policy: str = "",
) -> ChapterOdds:
    """Enumerate every outcome of `challenges`, from the current state of `party`.

    A challenge is a `game.trials.spec_class` instance, or a mapping of its keys. `policy` is the
    value of one of `game.trials.policies`, by default the first. Members who are already out are
    omitted. Raises `ChapterError` for invalid input or too many states.
    """
    if (model := game.trials) is None:
        raise ChapterError(f"{game.title} is not played in challenges.")
    members = [member for member in party if not model.is_out(model.get_state_key(member, context))]
    specs = list(_validate_challenges(model, challenges))
    _check_count(len(members), MAX_PARTY_MEMBERS, "characters in play")
    _check_count(len(specs), MAX_CHALLENGES, "challenges")
    policy_field = Field("choice", "policy", "Policy", "", options=model.policies)
    policy = str(policy_field.parse_value(policy or model.policies[0].value))

    distribution = _PartyDistribution(model, [model.get_state_key(m, context) for m in members])
    challenge_odds = []
    for index, spec in enumerate(specs):
        if len(distribution.weights) > MAX_PARTY_STATES or distribution.omitted_probability:
            spare_probability = MAX_OMITTED_PROBABILITY - distribution.omitted_probability
            distribution.omit_unlikely_states(spare_probability / (len(specs) - index))
        if (state_count := len(distribution.weights)) > MAX_PARTY_STATES:
            raise ChapterError(
                f"Before “{spec.name}” the party has {state_count:,} likely states; the limit is "
                f"{MAX_PARTY_STATES:,}. Split the list into shorter chapters."
            )
        previous_cost = distribution.compute_expected_cost()
        distribution.apply_challenge(spec, policy)
        through = distribution.sum_probability(lambda state: state.member_ids)
        cost = distribution.compute_expected_cost() - previous_cost
        challenge_odds.append(
            ChallengeOdds(spec.name, spec.difficulty, spec.attribute, through, cost)
        )

    def compute_member_odds(index: int) -> MemberOdds:
        harm = distribution.sum_probability(lambda state: state.harmed_mask >> index & 1)
        out = distribution.sum_probability(lambda state: state.out_mask >> index & 1)
        cost = Fraction(distribution.cost_weights[index], distribution.denominator)
        return MemberOdds(members[index].name, harm, out, cost)

    assumptions = [option.help for option in model.policies if option.value == policy]
    if distribution.omitted_probability:
        assumptions.append(
            "This chapter is too long to solve exactly. Its least likely courses count as stuck, "
            f"so a chance may be low by up to {float(100 * MAX_OMITTED_PROBABILITY):g} percentage "
            "points."
        )
    return ChapterOdds(
        through=challenge_odds[-1].through,
        harm=distribution.sum_probability(lambda state: state.harmed_mask),
        dropping_out=distribution.sum_probability(lambda state: state.out_mask),
        all_out=distribution.sum_probability(
            lambda state: state.out_mask.bit_count() == len(members)
        ),
        cost=distribution.compute_expected_cost(),
        mishaps=Fraction(distribution.cost_weights[-1], distribution.denominator),
        challenges=tuple(challenge_odds),
        members=tuple(map(compute_member_odds, range(len(members)))),
        currency=model.currency,
        mishap_name=model.mishaps,
        policy=policy,
        assumptions=tuple(assumptions),
        exact=not distribution.omitted_probability,
    )


def _validate_challenges(
    model: AnyChallengeModel, challenges: Iterable[ChallengeSpec | Document]
) -> Iterator[ChallengeSpec]:
    for number, challenge in enumerate(challenges, 1):
        if isinstance(challenge, model.spec_class):
            yield challenge
            continue
        report = ValidationReport(
            challenge.model_dump(exclude_defaults=True)
            if isinstance(challenge, ChallengeSpec)
            else challenge
        )
        spec = report.validate_document(model.spec_class)
        if spec is None or report.errors:
            raise ChapterError("\n".join(f"Challenge {number}: {error}" for error in report.errors))
        yield spec


def _check_count(count: int, max_count: int, noun: str) -> None:
    if not 1 <= count <= max_count:
        raise ChapterError(f"A chapter takes from 1 to {max_count} {noun}, not {count}.")
