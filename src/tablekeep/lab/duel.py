"""The odds of a duel: exact where the solver can hold it, and otherwise sampled."""

from collections.abc import Sequence
from typing import Any, Literal

from tablekeep.lab.errors import StateSpaceLimitError
from tablekeep.lab.exact.duel import DuelResult, build_duel_setup, compute_a_first, solve_setup
from tablekeep.lab.fight_setup import CountProgressCallback, FightSetup, equip_for_melee
from tablekeep.rules.context import RulesContext
from tablekeep.rules.game import AnyGame
from tablekeep.rules.state import Character

DUEL_SAMPLE_SIZE = 10_000
DuelSide = Literal["a", "b"]


def compute_duel_odds(
    game: AnyGame,
    context: RulesContext[Any],
    a: Character,
    b: Character,
    first: DuelSide | None = None,
    *,
    melee: bool = False,
    distance: int = 1,
    surprised: DuelSide | None = None,
    fights: int = DUEL_SAMPLE_SIZE,
    seed: int = 0,
    progress: CountProgressCallback | None = None,
) -> DuelResult:
    """Return the odds from the fighters' current state, with the tactics of `run_simulation`.

    If `first` is None, turn order is rolled. With `melee`, each uses only their best melee weapon.
    `fights` and `seed` apply only if the duel is sampled. Raises `LabError` if they cannot fight.
    """
    if melee:
        (a,), (b,) = (equip_for_melee(game, context, [x], [y]) for x, y in ((a, b), (b, a)))
    setup = build_duel_setup(
        game, context, a, b, first, missiles=not melee, distance=distance, surprised=surprised
    )
    try:
        return solve_setup(setup)
    except StateSpaceLimitError as error:
        return _sample_duel(setup, fights, seed, progress, f"{error} So it is sampled.")


def _sample_duel(
    setup: FightSetup, fights: int, seed: int, progress: CountProgressCallback | None, reason: str
) -> DuelResult:
    from tablekeep.lab.simulation import simulate_setup  # An exact duel does not load the engines.

    result = simulate_setup(setup, fights, seed, progress)
    wins = [result.wins[side] for side in setup.sides]
    margin = max(estimate.high - estimate.low for estimate in wins) / 2
    a_health_left, b_health_left = (
        min(fighter.health, fighter.health_left / estimate.value) if estimate.value else 0.0
        for fighter, estimate in zip(result.fighters, wins, strict=True)
    )
    return DuelResult(
        a_wins=wins[0].value,
        b_wins=wins[1].value,
        both_fall=result.draws - result.endless,
        never_ends=result.endless,
        rounds=None if result.endless else result.rounds,
        a_health_left=a_health_left,
        b_health_left=b_health_left,
        a_first=compute_a_first(setup),
        assumptions=(
            f"{reason} {fights:,} fights put it within {100 * margin:.1f} percentage points.",
            *_describe_first_turn(setup.fighters, setup.first_side),
            *result.assumptions,
        ),
        exact=False,
        fights=fights,
        seed=seed,
        margin=margin,
    )


def _describe_first_turn(fighters: Sequence[Character], first_side: str) -> list[str]:
    return [f"{fighter.name} goes first." for fighter in fighters if fighter.side == first_side]
