"""Measures a creature's rank by simulating fights against the game's ready-made characters."""

from functools import cache
from itertools import cycle, islice
from typing import Any

from tablekeep.files.character_resolver import CharacterResolver, make_numbered_copies
from tablekeep.lab.errors import LabError
from tablekeep.lab.simulation import run_simulation
from tablekeep.rules.creature_fields import MATCHUPS_BY_RANK, MAX_RANK
from tablekeep.rules.state import ENEMIES, PARTY, Character

REFERENCE_HERO_COUNT = 4
"""The heroes of a matchup are the game's first ready-made characters, repeated as needed."""
RANK_SAMPLE_SIZE = 100


def measure_rank(
    resolver: CharacterResolver,
    creature: Character,
    fights: int = RANK_SAMPLE_SIZE,
    seed: int = 0,
    initial_rank: int | None = None,
) -> int:
    """Return the rank whose matchup `creature` comes nearest to winning half of the time.

    The search steps from `initial_rank`, so a good guess saves time.
    """

    @cache
    def get_win_share(rank: int) -> float:
        return estimate_win_share(resolver, creature, rank, fights, seed)

    rank = initial_rank or MAX_RANK // 2
    is_stronger = get_win_share(rank) >= 0.5
    step = 1 if is_stronger else -1
    while rank + step in MATCHUPS_BY_RANK:
        if (get_win_share(rank + step) >= 0.5) != is_stronger:
            return min(rank, rank + step, key=lambda rank: abs(get_win_share(rank) - 0.5))
        rank += step
    return rank


def estimate_win_share(
    resolver: CharacterResolver, creature: Character, rank: int, fights: int, seed: int = 0
) -> float:
    """Return the share of fights that `creature` wins in the matchup of `rank`. A draw is half."""
    names = list(resolver.context.content.characters)[:REFERENCE_HERO_COUNT]
    if not names:
        raise LabError(f"{resolver.game.title} has no ready-made characters to measure against.")
    creature_count, hero_count = MATCHUPS_BY_RANK[rank]
    sides: dict[str, Any] = {
        PARTY: list(islice(cycle(map(resolver.resolve_template, names)), hero_count)),
        ENEMIES: make_numbered_copies(creature, creature_count),
    }
    result = run_simulation(resolver.game, resolver.context, sides, fights, seed)
    return result.wins[ENEMIES].value + result.draws / 2
