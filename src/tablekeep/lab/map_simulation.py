"""Simulation of a table's fight on its map, from the tokens' present squares."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from tablekeep.lab.engines.mapped import MapSimulation
from tablekeep.lab.fight_setup import (
    STALEMATE_ROUNDS,
    CountProgressCallback,
    FightSetup,
    SimulationCounters,
    build_fight_setup,
    describe_abilities,
    get_strain,
    list_starting_states,
)
from tablekeep.lab.simulation import SimulationResult, summarize_counters
from tablekeep.rules.context import RulesContext
from tablekeep.rules.game import AnyGame
from tablekeep.rules.map.board import Board
from tablekeep.rules.state import Character, State
from tablekeep.workers.gc_threshold import raise_gc_threshold

MIN_FIGHTS = 20


@raise_gc_threshold()
def run_map_simulation(
    game: AnyGame,
    context: RulesContext[Any],
    state: State[Any],
    board: Board,
    sides: Mapping[str, Sequence[Character]],
    fights: int,
    seed: int,
    progress: CountProgressCallback | None = None,
    *,
    max_actions: int | None = None,
) -> SimulationResult:
    """Simulate `sides`, which are characters of `state` with tokens on `board`, by `game.policy`.

    A fight in `state` resumes from its current turn. After `MIN_FIGHTS`, the run stops short of
    `fights` once it has planned `max_actions` actions. Equal seeds give equal results. Raises
    `LabError` for invalid sides, and `StateSpaceLimitError` if a transition table is full.
    """
    setup = build_fight_setup(
        game, context, sides, "random", state.fight, strain=get_strain(game, state)
    )
    simulation = MapSimulation(setup, state, board, seed)
    counters, fight_count = SimulationCounters.create_empty(setup), 0
    while fight_count < fights and (
        fight_count < MIN_FIGHTS or max_actions is None or simulation.action_count < max_actions
    ):
        if progress:
            progress(fight_count, fights)
        simulation.run_fight().add_results(counters)
        fight_count += 1
    assumptions = tuple(_list_assumptions(setup, counters))
    return summarize_counters(setup, counters, fight_count, seed, assumptions, "map")


def _list_assumptions(setup: FightSetup, counters: SimulationCounters) -> Iterator[str]:
    yield (
        "The fights are on this map, from where everyone stands, with its walls, doors and light. "
        "Both sides move and attack by their tactics, as NPCs do at the table."
    )
    yield (
        "NPCs pursue only what their side has seen, and may flee. Player characters find any "
        "enemy that they can walk to, and open no locked or secret door."
    )
    yield "Nobody aims. An exploding missile catches only its target, and no shot pins."
    yield from describe_abilities(setup)
    yield from list_starting_states(setup.game, setup.context, setup.fighters)
    if counters.endless_count:
        yield (
            "A fight is a draw if nobody can reach an enemy, or if nobody is hurt for "
            f"{STALEMATE_ROUNDS} rounds."
        )
