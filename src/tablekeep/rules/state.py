"""Base classes of every game's state, and helpers for immutable updates.

State consists of frozen dataclasses, tuples, mappings with string keys and scalars, and is never
mutated. A table relies on this to store it as JSON and to undo any change.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, Self, TypeVar

from tablekeep.rules.copying import replace
from tablekeep.rules.requests import Request, StoredRequest
from tablekeep.rules.tactics import DEFAULT_TACTICS, Tactics
from tablekeep.rules.turn_order import Fight

T = TypeVar("T")
R = TypeVar("R", bound=Request)

PARTY = "Party"
ENEMIES = "Enemies"
NEUTRAL = "Neutral"
"""The side of NPCs that fight only if the GM selects them."""
MAX_TOKEN_SIZE = 6


@dataclass(frozen=True, slots=True)
class Condition:
    """A named status effect. It lasts `turns` more of its bearer's turns, or until removed if that
    is None.

    While `just_gained` is set, the end of the current turn does not decrement `turns`. The flag
    is cleared when the bearer's next turn begins.
    """

    name: str
    turns: int | None = None
    just_gained: bool = False


def _decrement_condition(condition: Condition) -> Condition:
    if condition.just_gained or not condition.turns:
        return Condition(condition.name, condition.turns)
    return Condition(condition.name, condition.turns - 1)


def write_conditions(conditions: Iterable[Condition]) -> list[object]:
    """Return the value of a file's `conditions` key: names, or mappings of `name` and `turns`."""
    return [
        {"name": condition.name, "turns": condition.turns} if condition.turns else condition.name
        for condition in conditions
    ]


@dataclass(frozen=True, kw_only=True)
class Character:
    """Base class of a game's player characters and NPCs. The table assigns `id`.

    A `hidden` NPC is omitted from players' views. Any NPC's stats are secret unless
    `stats_revealed` is set. Characters that were added together share a `group`. One that is
    `inactive` is inactive for the session.
    """

    name: str
    id: str = ""
    npc: bool = False
    side: str = PARTY
    group: str = ""
    cast_id: str = ""
    """The id of the entry in a scene's cast that the table made it from."""
    hidden: bool = False
    appears_on_sight: bool = False
    """While `hidden`, the table reveals it when the party first sees its token."""
    out_of_sight: bool = False
    """Set by the table on a revealed NPC whose token the party cannot see now."""
    stats_revealed: bool = False
    inactive: bool = False
    conditions: tuple[Condition, ...] = ()
    description: str = ""
    """What anyone who meets the character may know."""
    secrets: str = ""
    """Text for the GM alone, even if a player controls the character."""
    tactics: Tactics = DEFAULT_TACTICS
    token_size: int = 1
    """The width of its token, in squares."""
    icon: str = ""
    """The name of its token's icon. If it is "", the client derives one from `name`."""
    lit_item: str = ""
    """The name of the item that it has lit, which gives light for as long as it is carried."""
    burnt_minutes: Mapping[str, int] = field(default_factory=dict)
    """By item name, how long the one in use has burnt. See `carried_light`."""

    @property
    def is_secret(self) -> bool:
        """Whether players must be told nothing of this character now."""
        return self.hidden or self.out_of_sight

    @property
    def stats_hidden(self) -> bool:
        """Whether health, armour and traits are hidden from the players."""
        return self.npc and not self.stats_revealed

    @property
    def in_party(self) -> bool:
        """Whether this is a player character that is neither away nor hidden."""
        return not (self.npc or self.inactive or self.hidden)

    def has_condition(self, name: str) -> bool:
        conditions = self.conditions
        return bool(conditions) and any(condition.name == name for condition in conditions)

    def add_condition(
        self, name: str, turns: int | None = None, *, count_current_turn: bool = False
    ) -> Self:
        """Return a copy with the condition. If it is already present, the longer duration applies.

        The character's current turn counts towards `turns` only if `count_current_turn` is set.
        """
        for existing in self.conditions:
            if existing.name == name and (
                existing.turns is None or (turns and existing.turns > turns)
            ):
                return self
        added = Condition(name, turns, just_gained=bool(turns) and not count_current_turn)
        retained = (existing for existing in self.conditions if existing.name != name)
        return replace(self, conditions=(*retained, added))

    def remove_conditions(self, *names: str) -> Self:
        remaining = tuple(condition for condition in self.conditions if condition.name not in names)
        return self if remaining == self.conditions else replace(self, conditions=remaining)

    def remove_timed_conditions(self) -> Self:
        return self.remove_conditions(
            *(condition.name for condition in self.conditions if condition.turns)
        )

    def start_condition_timers(self) -> Self:
        """Return a copy with every `just_gained` flag cleared. Call it when the turn begins."""
        if not any(condition.just_gained for condition in self.conditions):
            return self
        started = (Condition(condition.name, condition.turns) for condition in self.conditions)
        return replace(self, conditions=tuple(started))

    def decrement_conditions(self) -> Self:
        """Return a copy with durations reduced by one turn and expired conditions removed."""
        if all(condition.turns is None for condition in self.conditions):
            return self
        decremented = map(_decrement_condition, self.conditions)
        remaining = tuple(condition for condition in decremented if condition.turns != 0)
        return replace(self, conditions=remaining)


C = TypeVar("C", bound=Character)


@dataclass(frozen=True, kw_only=True)
class State(Generic[C]):
    """Base class of a game's immutable state. `state[character_id]` looks up a character.

    A subclass must redeclare `characters` with its own character type, which deserialisation
    reads from the annotation.
    """

    characters: tuple[C, ...] = ()
    fight: Fight | None = None
    requests: tuple[StoredRequest, ...] = ()
    """The open requests, oldest first."""

    def __getitem__(self, character_id: str) -> C:
        return self._by_id[character_id]

    def __contains__(self, character_id: str) -> bool:
        return character_id in self._by_id

    @cached_property
    def _by_id(self) -> dict[str, C]:
        return {character.id: character for character in self.characters}

    @property
    def party(self) -> tuple[C, ...]:
        return tuple(character for character in self.characters if character.in_party)

    def list_requests(self, request_type: type[R]) -> list[R]:
        return [request for request in self.requests if isinstance(request, request_type)]

    def replace_request(self, request: Request) -> Self:
        """Return the state with `request` substituted for the one with its id."""
        updated = (request if old.id == request.id else old for old in self.requests)
        return replace(self, requests=tuple(updated))

    def close_requests(self, requests: Iterable[Request]) -> Self:
        closed_ids = {request.id for request in requests}
        remaining = tuple(request for request in self.requests if request.id not in closed_ids)
        return replace(self, requests=remaining) if closed_ids else self

    def is_fighting(self, character_id: str) -> bool:
        return self.fight is not None and character_id in self.fight

    def add_condition(self, character: C, name: str, turns: int | None) -> Self:
        """Return the state with the condition added to `character`.

        Outside a fight there is no current turn, so `just_gained` is cleared.
        """
        character = character.add_condition(name, turns)
        if not self.is_fighting(character.id):
            character = character.start_condition_timers()
        return self.replace_characters(character)

    def replace_characters(self, *replacements: C) -> Self:
        """Return the state with `replacements` substituted for the characters with their ids."""
        replacements_by_id = {character.id: character for character in replacements}
        if all(
            self._by_id.get(character_id) is character
            for character_id, character in replacements_by_id.items()
        ):
            return self
        return replace(
            self, characters=tuple(replacements_by_id.get(old.id, old) for old in self.characters)
        )


S = TypeVar("S", bound=State[Any])


def replace_at_path(root: T, path: tuple[str | int, ...], value: object) -> T:
    """Return a copy of `root` with `value` at `path`, through dataclasses, mappings and tuples."""
    node: Any = root
    if not path:
        node = value
    elif isinstance(key := path[0], int):
        node = (*node[:key], replace_at_path(node[key], path[1:], value), *node[key + 1 :])
    elif isinstance(node, Mapping):
        node = {**node, key: replace_at_path(node.get(key), path[1:], value)}
    else:
        node = replace(node, **{key: replace_at_path(getattr(node, key), path[1:], value)})
    result: T = node
    return result


def adjust_health_to_maximum(health: int, deficit: int, delta: int) -> tuple[int, int]:
    """Return `(health, deficit)` after maximum health has changed by `delta`.

    Health changes by as much, but stays at 0 if it is 0 and otherwise stops at 1. `deficit` is the
    loss that this floor has absorbed. A later increase offsets it first, so that a change and its
    reverse cancel out. Reset it to 0 on any healing.
    """
    if health == 0:
        return health, deficit
    unclamped = health - deficit + delta
    return max(1, unclamped), max(0, 1 - unclamped)


def adjust_count(counts: Mapping[str, int], name: str, delta: int) -> dict[str, int]:
    """Return `counts` with `delta` added to `name`, which is removed if it falls below 1."""
    adjusted = {**counts, name: counts.get(name, 0) + delta}
    return {item: count for item, count in adjusted.items() if count > 0 or item != name}
