"""The win probability of a table's current or upcoming fight, for its GM."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from tablekeep.lab.errors import StateSpaceLimitError
from tablekeep.lab.fight_setup import CountProgressCallback, build_fight_setup, get_strain
from tablekeep.lab.map_simulation import run_map_simulation
from tablekeep.lab.simulation import SimulationResult, simulate_setup
from tablekeep.rules.context import RulesContext
from tablekeep.rules.game import AnyGame
from tablekeep.rules.map.board import Board
from tablekeep.rules.state import NEUTRAL, PARTY, Character, State
from tablekeep.rules.words import counted

MAX_SAMPLE_SIZE = 4_000
MAX_ABILITY_SAMPLE_SIZE = 1_000
MIN_SAMPLE_SIZE = 100
_MAX_SIMULATED_FIGHTERS = 40_000
"""Limits the sample size times the number of fighters."""
MAX_MAP_SAMPLE_SIZE = 400
MAX_MAP_FIGHTERS = 40
_MAX_MAP_WORK = 300_000
"""Limits the actions planned times the number of fighters, to a few seconds."""


@dataclass(frozen=True, slots=True)
class WinEstimate:
    """`party` is the players' side. `hidden_count` excludes characters who are out."""

    is_fight_running: bool
    party: str
    hidden_count: int
    simulation: SimulationResult


def estimate_win_probability(
    game: AnyGame,
    context: RulesContext[Any],
    state: State[Any],
    progress: CountProgressCallback | None = None,
    board: Board | None = None,
) -> WinEstimate | None:
    """Simulate the fight in `state` with a fixed seed. Return None if there are not two sides.

    Before a fight, hidden NPCs take part. During one, only those in its turn order do, starting
    from the current turn. The fight is on `board`, the GM's, if the fighters have tokens on it.
    """
    if game.combat is None or game.sparring is None:
        return None
    fight = state.fight
    participants = (
        character
        for character in state.characters
        if (
            character.id in fight if fight else not character.inactive and character.side != NEUTRAL
        )
    )
    fighters = [character for character in participants if not game.combat.is_out(character)]
    fighters.sort(key=lambda fighter: fighter.npc)
    if len(_group_by_side(fighters)) < 2:
        return None
    result, notes = None, tuple[str, ...]()
    if game.policy and board and board.squares:
        result, notes = _simulate_on_map(game, context, state, board, fighters, progress)
    result = result or _simulate_without_map(game, context, state, fighters, progress)
    party_side = PARTY if fighters[0].npc else fighters[0].side
    simulated_ids = {fighter.id for fighter in result.fighters}
    hidden_count = sum(
        character.hidden
        and not game.combat.is_out(character)
        and (fight is not None or character.id in simulated_ids)
        for character in state.characters
    )
    result = replace(result, assumptions=(*notes, *result.assumptions))
    return WinEstimate(fight is not None, party_side, hidden_count, result)


def _group_by_side(fighters: Iterable[Character]) -> dict[str, list[Character]]:
    sides: dict[str, list[Character]] = {}
    for fighter in fighters:
        sides.setdefault(fighter.side, []).append(fighter)
    return sides


def _simulate_without_map(
    game: AnyGame,
    context: RulesContext[Any],
    state: State[Any],
    fighters: list[Character],
    progress: CountProgressCallback | None,
) -> SimulationResult:
    setup = build_fight_setup(
        game,
        context,
        _group_by_side(fighters),
        "random",
        state.fight,
        strain=get_strain(game, state),
    )
    max_size = MAX_ABILITY_SAMPLE_SIZE if setup.ability_user_ids else MAX_SAMPLE_SIZE
    sample_size = min(max(_MAX_SIMULATED_FIGHTERS // len(fighters), MIN_SAMPLE_SIZE), max_size)
    return simulate_setup(
        setup, sample_size, 0, progress, max_cores=1, max_live_fights=MIN_SAMPLE_SIZE
    )


def _simulate_on_map(
    game: AnyGame,
    context: RulesContext[Any],
    state: State[Any],
    board: Board,
    fighters: list[Character],
    progress: CountProgressCallback | None,
) -> tuple[SimulationResult | None, tuple[str, ...]]:
    """Return the result, or None if the map cannot be used, and assumptions that explain it."""
    notes: tuple[str, ...] = ()
    if state.fight is None:
        nearby = _omit_unreachable_npcs(board, fighters)
        if len(nearby) < len(fighters) and len(_group_by_side(nearby)) > 1:
            omitted = counted(len(fighters) - len(nearby), "NPC")
            fighters, notes = nearby, (f"It leaves out {omitted} that the party cannot get to.",)
    if unplaced := [fighter for fighter in fighters if fighter.id not in board.squares]:
        return None, (f"The map is ignored, because {unplaced[0].name} has no token on it.",)
    if len(fighters) > MAX_MAP_FIGHTERS:
        return None, (f"The map is ignored, because there are over {MAX_MAP_FIGHTERS} fighters.",)
    try:
        result = run_map_simulation(
            game,
            context,
            state,
            board,
            _group_by_side(fighters),
            MAX_MAP_SAMPLE_SIZE,
            0,
            progress,
            max_actions=_MAX_MAP_WORK // len(fighters),
        )
    except StateSpaceLimitError as error:
        return None, (f"The map is ignored. {error}",)
    return result, notes


def _omit_unreachable_npcs(board: Board, fighters: list[Character]) -> list[Character]:
    """Keep the NPCs whose tokens a player character can walk to, or has a line of sight to."""
    player_ids = [f.id for f in fighters if not f.npc and f.id in board.squares]
    reachable = board.terrain.compute_step_counts(
        [board.squares[player_id] for player_id in player_ids], through_doors=True
    )

    def is_reachable(npc_id: str) -> bool:
        return npc_id in board.squares and (
            board.squares[npc_id] in reachable
            or any(board.has_line_of_sight(player_id, npc_id) for player_id in player_ids)
        )

    return [fighter for fighter in fighters if not fighter.npc or is_reachable(fighter.id)]
