"""The inputs of rules and views other than the state: options, content and the viewer."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Generic

from tablekeep.rules.content import P, Pack
from tablekeep.rules.fields import Value
from tablekeep.rules.map.board import Board
from tablekeep.rules.state import C, Character, S


@dataclass(frozen=True, eq=False)
class RulesContext(Generic[P]):
    """A table's options and its merged content. `homebrew` lists the packs merged into `content`.

    The same instance is reused until options or packs change, so its identity can be a cache
    key.
    """

    options: Mapping[str, Value]
    content: P
    homebrew: tuple[Pack, ...] = ()

    def filter_topics(self, topics: tuple[str, ...]) -> tuple[str, ...]:
        """Return those of `topics` that the game's reference has."""
        return tuple(topic for topic in topics if topic in self.content.reference)

    def is_option_enabled(self, name: str) -> bool:
        return self.options[name] is True

    def get_int_option(self, name: str) -> int:
        value = self.options[name]
        assert isinstance(value, int)
        return value


@dataclass(frozen=True, slots=True)
class Viewer:
    """A seat's identity and permissions. `controlled_ids` are the ids of its characters."""

    seat: str
    name: str
    gm: bool = False
    controlled_ids: frozenset[str] = frozenset()
    impersonated: bool = False
    """The GM is viewing the table as this seat, and must not read its private whispers."""

    def can_control(self, character: Character) -> bool:
        """Whether the viewer may act for `character` and read its stats. The GM always may."""
        return self.gm or character.id in self.controlled_ids

    def can_see(self, character: Character) -> bool:
        return self.gm or not character.is_secret

    def can_see_stats(self, character: Character) -> bool:
        """Whether the viewer may read health, armour and traits, and odds that depend on them."""
        return self.can_control(character) or not character.stats_hidden

    def can_read_notes(self, character: Character) -> bool:
        """Whether the viewer may read notes and other free text. An NPC's are for the GM alone."""
        return self.gm or not character.npc


GM = Viewer("gm", "GM", gm=True)


@dataclass(frozen=True)
class ViewContext(Generic[C, S, P]):
    """The inputs for building one viewer's views and offers.

    `state` is unfiltered: the caller must expose only what `viewer` may know.
    """

    state: S
    context: RulesContext[P]
    viewer: Viewer
    board: Board = field(default_factory=Board)
    played_ids: frozenset[str] = frozenset()
    """The characters, NPCs included, that a player's seat controls."""
    population: int | None = None
    """The population of the shown scene, if the GM has set it."""
    is_scene_shown: bool = False

    @property
    def has_general_store(self) -> bool:
        """Whether the viewer can trade without one of a scene's shops."""
        return self.viewer.gm or not self.is_scene_shown

    @cached_property
    def visible(self) -> tuple[C, ...]:
        """The characters that are not hidden from the viewer."""
        return tuple(filter(self.viewer.can_see, self.state.characters))
