"""What a game suggests that a sensible party does outside a fight. A playtest's bots follow it."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from tablekeep.rules.fields import Value
from tablekeep.rules.map.board import Board
from tablekeep.rules.state import C


@dataclass(frozen=True, slots=True)
class Suggestion:
    """An offer of the character `actor_id`, with `values` for some of its fields."""

    actor_id: str
    offer_id: str
    values: Mapping[str, Value] = field(default_factory=dict)


def suggest_light(
    board: Board, members: Iterable[C], list_lights: Callable[[C], Iterable[str]]
) -> Iterator[Suggestion]:
    """Suggest lighting a carried item where it is not bright, unless one of `members` has."""
    members = list(members)
    if board.lighting != "bright" and not any(member.lit_item for member in members):
        for member in members:
            yield from (Suggestion(member.id, f"light:{name}") for name in list_lights(member))
