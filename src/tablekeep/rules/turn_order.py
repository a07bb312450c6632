"""Initiative order. The current turn is stored as a fighter's id, so it survives reordering."""

from dataclasses import dataclass
from functools import cached_property

from tablekeep.geometry.model import Square
from tablekeep.rules.copying import replace


@dataclass(frozen=True, slots=True)
class InitiativeEntry:
    """A fighter's id and initiative. Ranks compare as tuples, and the highest is first."""

    fighter_id: str
    rank: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Sighting:
    """The square on which `side` last perceived an enemy."""

    side: str
    enemy_id: str
    square: Square


@dataclass(frozen=True)
class Fight:
    """The turn order. `turn` is the current fighter's id, or "" before the first turn begins."""

    order: tuple[InitiativeEntry, ...] = ()
    turn: str = ""
    round: int = 1
    id: str = ""
    """Unique at the table, so that a command from an earlier fight is recognised as stale."""
    sightings: tuple[Sighting, ...] = ()
    nerve_tested_ids: tuple[str, ...] = ()
    """The fighters that have made their one test of nerve."""
    runs_npcs: bool = False
    """Whether the table takes `run-npcs` itself whenever the turn passes to an NPC."""

    def __contains__(self, fighter_id: str) -> bool:
        return fighter_id in self.fighters

    @cached_property
    def fighters(self) -> tuple[str, ...]:
        return tuple(entry.fighter_id for entry in self.order)

    def find_insert_indexes(self, rank: tuple[int, ...]) -> list[int]:
        """Return the valid insertion indexes for `rank`. There are several only on a tie."""
        ranks = [entry.rank for entry in self.order]
        if tied_indexes := [index for index, other_rank in enumerate(ranks) if other_rank == rank]:
            return [*tied_indexes, tied_indexes[-1] + 1]
        return [
            next((index for index, other_rank in enumerate(ranks) if other_rank < rank), len(ranks))
        ]

    def insert_entry(self, entry: InitiativeEntry, index: int) -> "Fight":
        return replace(self, order=(*self.order[:index], entry, *self.order[index:]))

    def remove_entry(self, fighter_id: str) -> "Fight":
        return replace(
            self, order=tuple(entry for entry in self.order if entry.fighter_id != fighter_id)
        )

    def move_entry(self, fighter_id: str, index: int) -> "Fight":
        return self.remove_entry(fighter_id).insert_entry(
            self.order[self.fighters.index(fighter_id)], index
        )

    def advance_turn(self) -> "Fight":
        fighters = self.fighters
        next_index = fighters.index(self.turn) + 1 if self.turn else 0
        if next_index == len(fighters):
            return replace(self, turn=fighters[0], round=self.round + 1)
        return replace(self, turn=fighters[next_index])
