"""The exact odds of a duel, as an absorbing Markov chain.

A node of the chain is the two fighters' states and whose turn it is. Each node has a grid of
probabilities, indexed by the health that each fighter has lost. `graph` builds the chains of a
batch of duels, and `propagation` moves probability through them once, in topological order.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

import numpy as np

from tablekeep.lab.errors import LabError, StateSpaceLimitError
from tablekeep.lab.exact.array_lookup import FloatArray
from tablekeep.lab.exact.graph import FIRST_OPENING, NO_LAST_TURN, TURN_START, Chain, DuelGraph
from tablekeep.lab.exact.propagation import ChainTotals, propagate_probability
from tablekeep.lab.exact.step_tables import StepTables
from tablekeep.lab.fight_setup import FightSetup, build_fight_setup, list_assumptions
from tablekeep.lab.transition_tables import TransitionTables, get_combat_rules
from tablekeep.rules.context import RulesContext
from tablekeep.rules.game import AnyGame
from tablekeep.rules.state import Character

INITIAL_DEPTH = 64
"""The number of steps from the start that are explored before the graph is first solved."""
NEGLIGIBLE_PROBABILITY = 1e-16
"""Below the rounding error of a float near 1."""


@dataclass(frozen=True, slots=True)
class DuelResult:
    """The four outcome probabilities sum to 1.

    `rounds` is the mean length, or None if the duel may never end. `a_health_left` and
    `b_health_left` are means conditional on that fighter winning. `a_first` is the probability
    that a has the first turn. Unless it is `exact`, it is a sample of `fights` fights from `seed`,
    and `margin` is the 95% confidence bound on the error of a win probability.
    """

    a_wins: float
    b_wins: float
    both_fall: float
    never_ends: float
    rounds: float | None
    a_health_left: float
    b_health_left: float
    a_first: float
    assumptions: tuple[str, ...]
    exact: bool = True
    fights: int | None = None
    seed: int | None = None
    margin: float = 0.0


def build_duel_setup(
    game: AnyGame,
    context: RulesContext[Any],
    a: Character,
    b: Character,
    first: Literal["a", "b"] | None = None,
    *,
    missiles: bool,
    distance: int = 1,
    surprised: Literal["a", "b"] | None = None,
) -> FightSetup:
    """Return a setup with the sides "a" and "b". Raises `LabError` if they cannot fight."""
    if first not in (None, "a", "b"):
        raise LabError(f"first must be 'a', 'b' or None; got {first!r}.")
    for fighter in (a, b):
        if get_combat_rules(game)[0].is_out(fighter):
            raise LabError(f"{fighter.name} is already out of the fight.")
    sides = {"a": [a], "b": [b]}
    setup = build_fight_setup(
        game, context, sides, "random", missiles=missiles, distance=distance, surprised=surprised
    )
    return replace(setup, first_side=first or "")


def solve_setup(setup: FightSetup) -> DuelResult:
    """Solve a duel exactly. Raises `StateSpaceLimitError` if the chain cannot hold it."""
    check_solvable(setup)
    steps = StepTables(TransitionTables(setup.game, setup.context))
    a_first = compute_a_first(setup)
    chains = create_chains(steps, setup, a_first, counts_rounds=True)
    try:
        results = [solve_chains(steps, chains, only_a_wins=False)[0]]
    except StateSpaceLimitError:
        if len(chains) == 1:
            raise
        # The limits are for each turn order.
        results = [solve_chains(steps, [chain], only_a_wins=False)[0] for chain in chains]
    totals = ChainTotals(*np.concatenate(results, axis=1).sum(axis=1).tolist())
    # Rounding error in the solver can leave the sum, or one term, slightly above 1.
    total = totals.a_wins + totals.b_wins + totals.both_fall + totals.never_ends
    a_health_left, b_health_left = (
        min(health / wins, float(variant.health)) if wins else 0.0
        for health, wins, variant in (
            (totals.a_health, totals.a_wins, chains[0].a),
            (totals.b_health, totals.b_wins, chains[0].b),
        )
    )
    return DuelResult(
        a_wins=totals.a_wins / total,
        b_wins=totals.b_wins / total,
        both_fall=totals.both_fall / total,
        never_ends=totals.never_ends / total,
        rounds=None if totals.never_ends else totals.rounds,
        a_health_left=a_health_left,
        b_health_left=b_health_left,
        a_first=a_first,
        assumptions=list_duel_assumptions(setup),
    )


def list_duel_assumptions(setup: FightSetup) -> tuple[str, ...]:
    first_names = (f"{f.name} goes first" for f in setup.fighters if f.side == setup.first_side)
    order_text = next(first_names, "order is rolled for")
    return (
        f"The two begin adjacent and take turns to attack, and {order_text}.",
        *list_assumptions(setup),
    )


def compute_a_first(setup: FightSetup) -> float:
    """Return the probability that the first of the two fighters has the first turn."""
    if setup.first_side:
        return float(setup.first_side == "a")
    tables, (a, b) = TransitionTables(setup.game, setup.context), setup.fighters
    b_ranks = tables.enumerate_initiative(b)
    pairs = [
        (a_rank, b_rank, p * q)
        for a_rank, p in tables.enumerate_initiative(a)
        for b_rank, q in b_ranks
    ]
    a_probability = sum(
        p if a_rank > b_rank else p / 2 for a_rank, b_rank, p in pairs if a_rank >= b_rank
    )
    b_probability = sum(
        p if a_rank < b_rank else p / 2 for a_rank, b_rank, p in pairs if a_rank <= b_rank
    )
    return a_probability / (a_probability + b_probability)


def check_solvable(setup: FightSetup) -> None:
    if setup.board:
        raise StateSpaceLimitError("The exact solver does not track positions.")
    if setup.ability_user_ids:
        raise StateSpaceLimitError("The exact solver does not track spells or potions.")


def create_chains(
    steps: StepTables, setup: FightSetup, a_first: float, *, counts_rounds: bool
) -> list[Chain]:
    """Return a chain for each turn order, or one for both if nothing depends on rounds."""
    model = steps.tables.model
    a, b = (steps.add_variant(side, fighter) for side, fighter in enumerate(setup.fighters))
    has_opening_attack = any(
        model.get_opening_attack(f, setup.context) is not None for f in setup.fighters
    )
    phase = FIRST_OPENING if has_opening_attack else TURN_START
    has_round_effects = any(map(model.has_round_effects, setup.fighters))
    if not (has_round_effects or counts_rounds):
        return [Chain(a, b, (a_first, 1 - a_first), NO_LAST_TURN, phase)]
    return [
        Chain(a, b, probabilities, last_turn if has_round_effects else NO_LAST_TURN, phase)
        for probabilities, last_turn in (((a_first, 0.0), 1), ((0.0, 1 - a_first), 0))
        if any(probabilities)
    ]


def solve_chains(
    steps: StepTables, chains: Sequence[Chain], *, only_a_wins: bool
) -> tuple[FloatArray, int]:
    """Return the result of `propagate_probability`, and the number of grid cells.

    The graph is expanded only as needed. Each arrow in a quiver adds a level to it, but most
    duels end long before the last.
    """
    graph, depth = DuelGraph(steps, chains, only_a_wins=only_a_wins), INITIAL_DEPTH
    while True:
        graph.expand_levels(depth)
        totals, frontier_probability = propagate_probability(graph)
        if frontier_probability < NEGLIGIBLE_PROBABILITY:
            return totals, graph.cell_count
        depth *= 2
