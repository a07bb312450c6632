"""A world bound to one viewer: the input of every view and every offer."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from tablekeep.files.game_registry import build_rules_context, parse_pack
from tablekeep.rules.content import Pack
from tablekeep.rules.context import GM, RulesContext, ViewContext, Viewer
from tablekeep.rules.fields import InvalidChoiceError, Value
from tablekeep.rules.game import AnyGame
from tablekeep.rules.identity_cache import cache_by_identity
from tablekeep.rules.map.board import Board
from tablekeep.rules.state import ENEMIES, PARTY, Character
from tablekeep.table.model.scenes import Scene
from tablekeep.table.model.visible_pages import VisiblePages
from tablekeep.table.model.world import PackReference, World
from tablekeep.table.seats import SCREEN, Seats
from tablekeep.table.sight.knowledge import MapKnowledge
from tablekeep.table.storage.event_store import EventStore
from tablekeep.table.storage.uploads import Uploads

MASKED_SIDE_NAME = "Others"


class TableServices:
    """The parts of a table that no action replaces, and a cache of its rules context."""

    def __init__(
        self, game: AnyGame, name: str, seats: Seats, uploads: Uploads, events: EventStore
    ) -> None:
        self.game = game
        self.name = name
        self.seats = seats
        self.uploads = uploads
        self.events = events
        self._visible_pages: dict[tuple[str, bool], VisiblePages] = {}
        self._packs: dict[PackReference, Pack] = {}
        self._context_key: tuple[Mapping[str, Value], tuple[PackReference, ...]] | None = None
        self._context: RulesContext[Any]
        self._recent_knowledge: deque[MapKnowledge] = deque(maxlen=3)

    def get_rules_context(self, world: World) -> RulesContext[Any]:
        if (world.options, world.packs) != self._context_key:
            self._packs = {
                reference: self._packs.get(reference) or self._load_pack(reference)
                for reference in world.packs
            }
            self._context = build_rules_context(self.game, world.options, self._packs.values())
            self._context_key = world.options, world.packs
        return self._context

    def get_map_knowledge(self, world: World) -> MapKnowledge:
        """Return the same object for a recent `world`, so that all seats share what it computes."""
        for knowledge in self._recent_knowledge:
            if knowledge.world is world:
                return knowledge
        knowledge = MapKnowledge(self.game, self.get_rules_context(world), world)
        self._recent_knowledge.appendleft(knowledge)
        return knowledge

    def get_visible_pages(self, world: World, viewer: Viewer) -> VisiblePages:
        key = viewer.seat, viewer.impersonated
        if key not in self._visible_pages or self._visible_pages[key].all_pages is not world.pages:
            self._visible_pages[key] = VisiblePages(world.pages, viewer)
        return self._visible_pages[key]

    def cache_pack(self, reference: PackReference, pack: Pack) -> None:
        """Store a pack that was just parsed, so that `get_rules_context` need not parse it."""
        self._packs[reference] = pack

    def create_seat_context(self, world: World, seat: str) -> "SeatContext":
        """Raises `InvalidChoiceError` if `seat` is not a seat id, "gm" or "screen"."""
        return SeatContext(self, world, self._create_viewer(world, seat))

    def _create_viewer(self, world: World, seat: str) -> Viewer:
        if seat in (GM.seat, SCREEN.seat):
            return GM if seat == GM.seat else SCREEN
        if seat not in self.seats.by_id:
            raise InvalidChoiceError(f"There is no seat “{seat}”.")
        return _create_player_viewer(seat, self.seats.by_id[seat].name, world.players)

    def _load_pack(self, reference: PackReference) -> Pack:
        upload = self.uploads.get_upload(reference.upload)
        return parse_pack(upload.document, self.game, upload.name, is_stored=True)[0]


@cache_by_identity
def _create_player_viewer(seat: str, name: str, players: Mapping[str, tuple[str, ...]]) -> Viewer:
    controlled_ids = frozenset(key for key, seats in players.items() if seat in seats)
    return Viewer(seat, name, controlled_ids=controlled_ids)


@dataclass(frozen=True)
class SeatContext:
    """One `world` and one `viewer`. `world` and `state` are not filtered for the viewer."""

    services: TableServices
    world: World
    viewer: Viewer

    @property
    def game(self) -> AnyGame:
        return self.services.game

    @property
    def state(self) -> Any:
        return self.world.state

    @cached_property
    def context(self) -> RulesContext[Any]:
        return self.services.get_rules_context(self.world)

    @property
    def scene(self) -> Scene | None:
        """The scene that the players are shown."""
        return self.world.shown_scene

    @property
    def pages(self) -> VisiblePages:
        return self.services.get_visible_pages(self.world, self.viewer)

    @cached_property
    def board(self) -> Board:
        """The map as the viewer knows it, without hidden characters even for the GM."""
        return self.map_knowledge.build_board(self.viewer)

    @cached_property
    def map_knowledge(self) -> MapKnowledge:
        return self.services.get_map_knowledge(self.world)

    @cached_property
    def view_context(self) -> ViewContext[Any, Any, Any]:
        scene, seats = self.scene, self.services.seats.by_id
        played_ids = frozenset(
            [
                character_id
                for character_id, seat_ids in self.world.players.items()
                for seat_id in seat_ids
                if not seats[seat_id].revoked
            ]
        )
        return ViewContext(
            self.state,
            self.context,
            self.viewer,
            self.board,
            played_ids,
            scene.population if scene else None,
            scene is not None,
        )

    def get_player_seats(self, character_id: str) -> tuple[str, ...]:
        """Return the owner's seat and then any borrower's, without those that were revoked."""
        seats = self.services.seats.by_id
        seat_ids = self.world.players.get(character_id, ())
        return tuple(seat_id for seat_id in seat_ids if not seats[seat_id].revoked)

    def get_side_name(self, character: Character) -> str:
        """Return the side as the viewer knows it. The GM's names for NPCs' sides are secret."""
        if self.viewer.gm or not character.npc or character.side in self._public_sides:
            return character.side
        return MASKED_SIDE_NAME

    @cached_property
    def _public_sides(self) -> set[str]:
        return {PARTY, ENEMIES, *(c.side for c in self.state.characters if not c.npc)}

    def is_visible(self, character_id: str) -> bool:
        """Return whether the character exists and the viewer can see it."""
        return character_id in self.state and self.viewer.can_see(self.state[character_id])

    def get_character(self, character_id: str) -> Character:
        """Return a visible character. A hidden id raises the same error as an unknown one."""
        if not self.is_visible(character_id):
            raise InvalidChoiceError("There is no such character.")
        character: Character = self.state[character_id]
        return character
