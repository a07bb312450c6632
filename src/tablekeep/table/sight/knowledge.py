"""Who and what the party sees on the shown map, in one world. All of it is computed on demand."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

from tablekeep.cache_scope import cache_recent
from tablekeep.geometry.game_map import GameMap
from tablekeep.geometry.model import Square
from tablekeep.rules.context import RulesContext, Viewer
from tablekeep.rules.copying import replace
from tablekeep.rules.game import AnyGame
from tablekeep.rules.map.board import DEFAULT_VISION, Board
from tablekeep.rules.state import Character
from tablekeep.table.model.exploration import Exploration
from tablekeep.table.model.fog import is_fogged
from tablekeep.table.model.scenes import Scene
from tablekeep.table.model.world import World

if TYPE_CHECKING:
    from tablekeep.table.sight.party_sight import PartySight


@dataclass(frozen=True, eq=False)
class MapKnowledge:
    game: AnyGame
    context: RulesContext[Any]
    world: World
    _player_boards: dict[frozenset[str], Board] = field(default_factory=dict, repr=False)

    @cached_property
    def scene(self) -> Scene | None:
        """The shown scene, if it has a map."""
        scene = self.world.shown_scene
        return scene if scene and scene.has_map else None

    @cached_property
    def has_sight(self) -> bool:
        """Whether walls, doors or darkness limit what the party sees."""
        return self.scene is not None and (
            self.scene.limits_sight or self.game.get_lighting(self.world.state) != "bright"
        )

    @cached_property
    def sight(self) -> "PartySight | None":
        if self.scene is None or not self.has_sight:
            return None
        from tablekeep.table.sight.party_sight import PartySight

        memory = self.world.map_memory
        return PartySight(
            self.scene,
            self.board,
            self.observer_ids,
            memory.explorations.get(self.scene.exploration_key) or Exploration(),
            memory.shown_image_number,
        )

    @cached_property
    def board(self) -> Board:
        """Every token on the true map. An NPC that is hiding carries no light."""
        scene, state = self.scene, self.world.state
        if scene is None:
            return self.game.create_board(state, self.context, {})
        squares = {c.id: scene.tokens[c.id] for c in state.characters if c.id in scene.tokens}
        board = self.game.create_board(
            state, self.context, squares, scene.game_map, scene.lighting, scene.feet_per_square
        )
        hiding = {
            c.id: DEFAULT_VISION for c in state.characters if c.hidden and not c.appears_on_sight
        }
        return _intern_board(
            replace(board, visions={**board.visions, **hiding}) if hiding else board
        )

    @cached_property
    def gm_board(self) -> Board:
        """The true map, without hidden characters."""
        return _filter_board(
            self.board, *[c.id for c in self.world.state.characters if not c.hidden]
        )

    def build_board(self, viewer: Viewer) -> Board:
        """Return the tokens, walls and doors that `viewer` knows, without hidden characters."""
        if viewer.gm:
            return self.gm_board
        # Players' boards differ only in that fog hides no token from its own player.
        key = viewer.controlled_ids if self.scene and self.scene.fog else frozenset()
        if key not in self._player_boards:
            self._player_boards[key] = self._build_player_board(viewer)
        return self._player_boards[key]

    def _build_player_board(self, viewer: Viewer) -> Board:
        scene = self.scene
        known_ids = [
            character.id
            for character in self.world.state.characters
            if viewer.can_see(character)
            and not (
                scene
                and scene.fog
                and character.id in scene.tokens
                and not scene.is_token_visible(viewer, character, scene.tokens[character.id])
            )
        ]
        board = _filter_board(self.board, *known_ids)
        if self.sight is None:
            # A character under fog can still be targeted, so its position must not affect results.
            return board
        return _set_known_map(board, self.sight.known_map.game_map, self.gm_board)

    def is_observer(self, character: Character) -> bool:
        """Return whether the party shares what `character` sees."""
        return character.in_party or (
            character.id in self.world.players and not (character.hidden or character.inactive)
        )

    @cached_property
    def observer_ids(self) -> tuple[str, ...]:
        characters = self.world.state.characters
        return tuple(c.id for c in characters if c.id in self.board.squares and self.is_observer(c))

    def find_seen_ids(
        self,
        character_ids: Iterable[str],
        board: Board | None = None,
        observer_ids: Iterable[str] | None = None,
    ) -> set[str]:
        """Return those of `character_ids` whose tokens are in sight, on `board` if it is given."""
        board, fog = board or self.board, self.scene.fog if self.scene else ()
        unfogged_ids = {
            character_id
            for character_id in character_ids
            if character_id in board.squares and not is_fogged(fog, *board.squares[character_id])
        }
        if not self.has_sight:
            return unfogged_ids
        seen_ids: set[str] = set()
        for observer_id in self.observer_ids if observer_ids is None else observer_ids:
            if remaining_ids := unfogged_ids - seen_ids:
                seen_ids.update(board.list_perceived(observer_id, remaining_ids))
        return seen_ids

    def is_seen_on(self, character: Character, square: Square) -> bool:
        """Return whether the party would see the token on `square`, unless it is hidden."""
        if not self.has_sight or self.is_observer(character):
            return not (self.scene and is_fogged(self.scene.fog, *square))
        return bool(
            self.find_seen_ids([character.id], self.board.place_token(character.id, square))
        )


@cache_recent(1)
def _get_recent_boards() -> deque[Board]:
    return deque(maxlen=2)


def _intern_board(board: Board) -> Board:
    """Return a recent equal board if there is one, so that what was derived from it is reused."""
    recent_boards = _get_recent_boards()
    for recent in tuple(recent_boards):
        if recent == board and list(recent.visions) == list(board.visions):
            return recent
    recent_boards.appendleft(board)
    return board


@cache_recent(4)
def _filter_board(board: Board, *ids: str) -> Board:
    return replace(
        board,
        squares={i: board.squares[i] for i in ids if i in board.squares},
        sizes={i: board.sizes[i] for i in ids if i in board.sizes},
        visions={i: board.visions[i] for i in ids if i in board.visions},
    )


@cache_recent(2)
def _set_known_map(board: Board, known_map: GameMap, complete_board: Board) -> Board:
    return replace(board, game_map=known_map, complete_board=complete_board)
