"""Ranks a character's legal upgrades by their gain in win probability."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from tablekeep.lab.errors import LabError, StateSpaceLimitError
from tablekeep.lab.fight_setup import (
    DEFAULT_SAMPLE_SIZE,
    CountProgressCallback,
    FightSetup,
    build_fight_setup,
    equip_for_melee,
)
from tablekeep.lab.transition_tables import get_combat_rules
from tablekeep.lab.upgrade_evaluation import ExactEvaluator, SampledEvaluator, UpgradeEvaluator
from tablekeep.lab.upgrade_sets import MAX_EVALUATED_SETS, find_promising_sets
from tablekeep.rules.context import RulesContext
from tablekeep.rules.game import AnyGame
from tablekeep.rules.state import ENEMIES, PARTY, Character
from tablekeep.rules.upgrades import AnyUpgrade, Currency, CurrencyKind
from tablekeep.rules.words import format_list

DEFAULT_SEED = 0
"""Fixed, so that one question always gets the same advice, whether or not it is exact."""
_MIN_RANKED_GAIN = 0.0005
"""A smaller gain is displayed as 0.0%."""


@dataclass(frozen=True, slots=True)
class EvaluatedUpgrade:
    """An upgrade or a set of them. `chance` is the win probability with it.

    `gain` is the difference from the baseline, and `price` is `cost` formatted with its
    currency.
    """

    label: str
    cost: int
    price: str
    chance: float
    gain: float
    detail: str = ""
    in_use: bool = False


@dataclass(frozen=True, slots=True)
class BudgetAdvice:
    """Results for one budget, in the currency of `currency_kind`.

    `ranked` lists single upgrades that gain more than the margin, by descending gain. `best` is
    the best upgrade or set found within the budget.
    """

    currency_kind: CurrencyKind
    budget: int
    title: str
    ranked: tuple[EvaluatedUpgrade, ...]
    best: EvaluatedUpgrade | None


@dataclass(frozen=True, slots=True)
class Advice:
    """`chance` is the win probability with no upgrade. `spending` has an item for each currency.

    `categories` maps an equipment category to all of its items, regardless of budget. Unless
    `exact`, `margin` is the 95% confidence bound on the error of a gain.
    """

    name: str
    chance: float
    exact: bool
    margin: float
    fights: int | None
    seed: int | None
    spending: tuple[BudgetAdvice, ...]
    categories: Mapping[str, tuple[EvaluatedUpgrade, ...]]
    assumptions: tuple[str, ...]


def rank_upgrades(
    game: AnyGame,
    context: RulesContext[Any],
    character: Character,
    opponents: Sequence[Character],
    *,
    allies: Sequence[Character] = (),
    points: int | None = None,
    money: int | None = None,
    fights: int | None = None,
    seed: int | None = None,
    targeting: str = "random",
    progress: CountProgressCallback | None = None,
    melee: bool = False,
) -> Advice:
    """Evaluate upgrades by exact duels where those apply, or else by simulations with one seed.

    `points` and `money` are budgets in the game's currencies; None selects the game's default.
    With `melee`, each fighter's best melee weapon is chosen once, so that an upgrade can replace
    it. Raises `LabError` for invalid input.
    """
    combat, model = get_combat_rules(game)
    if game.upgrades is None:
        raise LabError(f"{game.title} defines no upgrades for the lab to rank.")
    if combat.is_out(character):
        raise LabError(f"{character.name} is already out of the fight.")
    upgrades = game.upgrades
    requested_budgets = {"points": points, "money": money}
    budgets = {
        kind: currency.default_budget if (budget := requested_budgets[kind]) is None else budget
        for kind, currency in upgrades.currencies.items()
    }
    for kind, amount in budgets.items():
        if amount < 0:
            raise LabError(f"The {kind} budget must be at least 0, not {amount}.")
    seed = DEFAULT_SEED if seed is None else seed
    if melee:
        party = (character, *allies)
        character, *allies = equip_for_melee(game, context, party, opponents)
        opponents = equip_for_melee(game, context, opponents, party)
    else:
        character = model.prepare_fighter(character, context, missiles=True)

    def build_setup(upgraded: Character) -> FightSetup:
        sides = {PARTY: (upgraded, *allies), ENEMIES: opponents}
        return build_fight_setup(game, context, sides, targeting, missiles=not melee)

    sample_size = build_setup(character).choose_sample_size(fights, DEFAULT_SAMPLE_SIZE)
    available = list(upgrades.list_upgrades(character, context, missiles=not melee))
    if not available:
        raise LabError(f"{character.name} is an NPC stat line, which has no upgrades.")
    candidates = [
        upgrade
        for upgrade in available
        if upgrade.currency_kind == "money" or upgrade.cost <= budgets[upgrade.currency_kind]
    ]
    set_count = MAX_EVALUATED_SETS * len(budgets)

    def build_advice(evaluator: UpgradeEvaluator) -> Advice:
        evaluator.register_upgrades(upgrades, candidates, set_count)
        ranker = _UpgradeRanker(evaluator, candidates, upgrades.currencies)
        spending = ranker.advise_on_budgets(budgets)
        is_exact = isinstance(evaluator, ExactEvaluator)
        return Advice(
            name=character.name,
            chance=ranker.baseline,
            exact=is_exact,
            margin=evaluator.estimate_margin(),
            fights=None if is_exact else sample_size,
            seed=None if is_exact else seed,
            spending=spending,
            categories=ranker.compare_equipment(),
            assumptions=(
                *evaluator.list_assumptions(),
                *upgrades.list_assumptions(character, context),
                "Only this fight counts: not travel or talk.",
            ),
        )

    if len(opponents) == 1 and not allies:
        with suppress(StateSpaceLimitError):
            return build_advice(ExactEvaluator(character, build_setup, progress))
    return build_advice(SampledEvaluator(character, build_setup, progress, sample_size, seed))


class _UpgradeRanker:
    """A group is the upgrades with the same `currency_kind` and `exclusive_group`.

    A set has at most one upgrade from each group. Candidates go to the evaluator in a few large
    batches, which it handles faster than single ones.
    """

    def __init__(
        self,
        evaluator: UpgradeEvaluator,
        upgrades: Sequence[AnyUpgrade],
        currencies: Mapping[CurrencyKind, Currency],
    ) -> None:
        self._evaluator, self._currencies = evaluator, currencies
        self._groups = [
            list(group)
            for _, group in groupby(
                upgrades, lambda upgrade: (upgrade.currency_kind, upgrade.exclusive_group)
            )
        ]
        self.baseline = evaluator.get_probability()
        self._min_gain = max(evaluator.estimate_margin(), _MIN_RANKED_GAIN)

    def compare_equipment(self) -> dict[str, tuple[EvaluatedUpgrade, ...]]:
        return {
            group[0].exclusive_group: _sort_by_gain(map(self._build_result, group))
            for group in self._groups
            if group[0].currency_kind == "money"
        }

    def advise_on_budgets(self, budgets: Mapping[CurrencyKind, int]) -> tuple[BudgetAdvice, ...]:
        evaluated_groups = self._evaluate_groups()
        singles, sets = {}, {}
        for kind, budget in budgets.items():
            groups = [
                list(self._filter_beneficial(group, budget))
                for group in evaluated_groups
                if group[0].currency_kind == kind
            ]
            singles[kind] = [self._build_result(upgrade) for group in groups for upgrade in group]
            sets[kind] = find_promising_sets(groups, budget, self._get_gain)
        self._evaluator.evaluate_sets(
            upgrade_set for kind_sets in sets.values() for upgrade_set in kind_sets
        )
        advice = []
        for kind, budget in budgets.items():
            set_results = [self._build_result(*upgrade_set) for upgrade_set in sets[kind]]
            best = next(iter(_sort_by_gain(set_results + singles[kind])), None)
            title = self._currencies[kind].format_amount(budget)
            advice.append(BudgetAdvice(kind, budget, title, _sort_by_gain(singles[kind]), best))
        return tuple(advice)

    def _evaluate_groups(self) -> list[list[AnyUpgrade]]:
        """Evaluate and return every group, except the stats whose highest level gains too little.

        A lower level cannot gain more, and nothing can gain more than the chance of not winning.
        """
        can_gain_enough = 1 - self.baseline > self._min_gain
        groups = [g for g in self._groups if g[0].currency_kind == "money" or can_gain_enough]
        self._evaluator.evaluate_sets(
            (upgrade,)
            for group in groups
            for upgrade in (group if group[0].currency_kind == "money" else group[-1:])
        )
        groups = [
            group
            for group in groups
            if group[0].currency_kind == "money" or self._get_gain(group[-1]) > self._min_gain
        ]
        self._evaluator.evaluate_sets((upgrade,) for group in groups for upgrade in group)
        return groups

    def _filter_beneficial(self, group: list[AnyUpgrade], budget: int) -> Iterator[AnyUpgrade]:
        """Yield the affordable upgrades that gain enough: for points, over the last one yielded."""
        previous_gain = 0.0
        for upgrade in group:
            gain = self._get_gain(upgrade)
            if upgrade.cost <= budget and gain > previous_gain + self._min_gain:
                previous_gain = gain if upgrade.currency_kind == "points" else 0.0
                yield upgrade

    def _get_gain(self, upgrade: AnyUpgrade) -> float:
        return self._evaluator.get_probability(upgrade) - self.baseline

    def _build_result(self, *upgrade_set: AnyUpgrade) -> EvaluatedUpgrade:
        probability = self._evaluator.get_probability(*upgrade_set)
        cost = sum(upgrade.cost for upgrade in upgrade_set)
        is_single = len(upgrade_set) == 1
        return EvaluatedUpgrade(
            format_list(upgrade.label for upgrade in upgrade_set),
            cost,
            self._currencies[upgrade_set[0].currency_kind].format_amount(cost),
            probability,
            probability - self.baseline,
            upgrade_set[0].detail if is_single else "",
            is_single and upgrade_set[0].in_use,
        )


def _sort_by_gain(results: Iterable[EvaluatedUpgrade]) -> tuple[EvaluatedUpgrade, ...]:
    return tuple(sorted(results, key=lambda result: (-round(result.gain, 9), result.cost)))
