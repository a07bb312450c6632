"""A scene and its map as one viewer sees them."""

from collections import defaultdict
from collections.abc import Container, Mapping
from dataclasses import dataclass, replace
from typing import Any

from tablekeep.cache_scope import cache_recent
from tablekeep.geometry.model import Door, Wall
from tablekeep.rules.map.board import Ring
from tablekeep.rules.map.move_range import MoveRange
from tablekeep.rules.state import Character
from tablekeep.table.map_io.tiles import Tile, TileSpec, build_tiles
from tablekeep.table.model.drawings import MapDrawing, clip_drawings_to_fog
from tablekeep.table.model.fog import fog_to_rectangles, squares_to_rectangles
from tablekeep.table.model.scenes import Scene
from tablekeep.table.model.secret_passages import remove_secret_passages
from tablekeep.table.model.world import World
from tablekeep.table.scene_cast import add_prepared_tokens, list_prepared_tokens
from tablekeep.table.seat_context import SeatContext
from tablekeep.table.seats import SCREEN
from tablekeep.table.visibility.door_reach import list_adjacent_doors
from tablekeep.table.visibility.map_view_types import DoorView, MapGridView, MapView, ReachView

_WALL_GROUP_SQUARES = 16


@dataclass(frozen=True, slots=True)
class SceneView:
    name: str
    text: str
    picture: str = ""
    """An upload id, or "" if the scene has a map or no picture."""


def get_viewed_scene(seat_context: SeatContext, requested_id: str = "") -> Scene | None:
    """Return the scene `requested_id` for the GM if it exists, and otherwise the shown scene."""
    requested = seat_context.world.find_scene(requested_id) if seat_context.viewer.gm else None
    return requested or seat_context.scene


def build_scene_view(scene: Scene | None, *, is_gm: bool = False) -> SceneView | None:
    if scene is None:
        return None
    text = scene.text if is_gm else remove_secret_passages(scene.text)
    return SceneView(scene.name, text, "" if scene.has_map else scene.picture)


def build_map_view(seat_context: SeatContext, scene: Scene | None) -> MapView | None:
    """Return the map for the GM or the shared screen. A player's also needs `add_controls`."""
    if scene is None or scene.game_map is None:
        return None
    viewer, state, memory = seat_context.viewer, seat_context.state, seat_context.world.map_memory
    is_shown = scene.id == seat_context.world.scene
    sight = seat_context.map_knowledge.sight if is_shown else None
    prepared = list_prepared_tokens(seat_context, scene) if viewer.gm and not is_shown else []
    squares = add_prepared_tokens(scene, prepared).tokens
    placed = [
        character
        for character in (*state.characters, *(t.character for t in prepared if not t.is_start))
        if character.id in squares
        and scene.is_token_visible(viewer, character, squares[character.id])
    ]
    walls: Mapping[str, tuple[Wall, ...]] = {}
    doors: tuple[Door, ...] = ()
    if viewer.gm:
        walls, doors = _group_walls(scene.game_map.walls), scene.game_map.doors
    elif sight:
        walls, doors = sight.known_map.walls, sight.known_map.game_map.doors
    grid = MapGridView(
        scene.width,
        scene.height,
        scene.feet_per_square,
        scene.background is not None,
        scene.show_grid,
        scene.image_placement,
        scene.missing_image.name if viewer.gm and scene.missing_image else "",
        scene.background.pixels if scene.background else None,
    )
    return MapView(
        grid,
        fog_to_rectangles(scene.fog),
        _get_drawings(seat_context, scene),
        tuple(get_visible_tiles(seat_context, scene)),
        {c.id: squares[c.id] for c in placed}
        | {t.character.id: t.square for t in prepared if t.square},
        {c.id: size for c in placed if (size := seat_context.game.get_token_size(c)) > 1},
        walls=walls,
        doors=_view_doors(doors),
        lights=scene.lights if viewer.gm else (),
        lighting=scene.lighting,
        sight=sight.view if sight else None,
        moves=memory.gm_moves if viewer.gm else memory.public_moves,
    )


def add_controls(view: MapView, seat_context: SeatContext, selected_id: str) -> MapView:
    """Return the shown map with the viewer's reach and, for a player, their doors and tokens."""
    changes: dict[str, Any] = {}
    if reach := _build_reach(seat_context, selected_id):
        changes["reach"] = reach
    if not seat_context.viewer.gm:
        state, squares = seat_context.state, seat_context.board.squares
        own_ids = seat_context.viewer.controlled_ids & squares.keys()
        if not own_ids <= view.tokens.keys():
            # Fog does not hide a player's own tokens.
            sizes = {key: seat_context.board.get_size(key) for key in squares}
            changes["tokens"] = squares
            changes["sizes"] = {key: size for key, size in sizes.items() if size > 1}
        actors = [c for c in state.characters if c.id in own_ids] if view.doors else []
        if actor_ids := _find_door_actors(seat_context, actors):
            changes["doors"] = tuple(
                replace(door, actor_id=actor_ids[door.id]) if door.id in actor_ids else door
                for door in view.doors
            )
    return replace(view, **changes) if changes else view


def _get_drawings(seat_context: SeatContext, scene: Scene) -> tuple[MapDrawing, ...]:
    if seat_context.viewer.gm:
        return scene.drawings
    if sight := seat_context.map_knowledge.sight:
        return sight.drawings
    return clip_drawings_to_fog(scene.drawings, scene.fog, scene.width, scene.height)


@cache_recent(2)
def _group_walls(walls: tuple[Wall, ...]) -> dict[str, tuple[Wall, ...]]:
    groups = defaultdict(list)
    for wall in walls:
        x, y = wall.start
        groups[f"{x // _WALL_GROUP_SQUARES:g},{y // _WALL_GROUP_SQUARES:g}"].append(wall)
    return {key: tuple(group) for key, group in groups.items()}


@cache_recent(3)
def _view_doors(doors: tuple[Door, ...]) -> tuple[DoorView, ...]:
    return tuple(DoorView(d.id, d.start, d.end, d.state, d.is_secret) for d in doors)


def _find_door_actors(seat_context: SeatContext, actors: list[Character]) -> dict[str, str]:
    """Return, by door id, the id of one of `actors` that can reach it."""
    fight = seat_context.state.fight
    # The later entry wins, so the character whose turn it is comes last.
    actors.sort(key=lambda character: fight is not None and fight.turn == character.id)
    return {
        door.id: actor.id for actor in actors for door in list_adjacent_doors(seat_context, actor)
    }


def _build_reach(seat_context: SeatContext, selected_id: str) -> ReachView | None:
    """Return the reach of the selected fighter or else the current one, if it is the viewer's."""
    game, state, viewer = seat_context.game, seat_context.state, seat_context.viewer
    if state.fight is None or game.combat is None:
        return None
    board = seat_context.board
    candidates = (state[key] for key in (selected_id, state.fight.turn) if key in board.squares)
    mover = next(filter(viewer.can_control, candidates), None)
    if mover is None or not (steps := game.get_remaining_steps(seat_context.view_context, mover)):
        return None
    obstacles = game.combat.find_obstacles(state, board, mover)
    if not viewer.gm and (sight := seat_context.map_knowledge.sight):
        obstacles = replace(obstacles, blocked=obstacles.blocked | sight.known_map.frontier)
    destinations = MoveRange(board, mover.id, obstacles, steps).list_destinations()
    return ReachView(mover.id, squares_to_rectangles(destinations))


def build_rings(
    seat_context: SeatContext, character_ids: Container[str]
) -> dict[str, tuple[Ring, ...]]:
    """Return range overlays for the `character_ids` that the viewer controls on the shown map."""
    view_context = seat_context.view_context
    return {
        character.id: tuple(seat_context.game.rings(view_context, character))
        for character in view_context.visible
        if character.id in character_ids
        and character.id in view_context.board.squares
        and seat_context.viewer.can_control(character)
    }


def get_visible_tiles(seat_context: SeatContext, scene: Scene | None) -> Mapping[Tile, TileSpec]:
    if scene is None or scene.background is None:
        return {}
    if seat_context.viewer.gm:
        return build_tiles(scene.background, ())
    sight = seat_context.map_knowledge.sight
    return sight.tiles if sight else build_tiles(scene.background, scene.fog)


def has_public_map_changed(seat_context: SeatContext, new_world: World) -> bool:
    """Return whether the shown scene in `new_world` looks different on the shared screen."""
    if new_world.map_memory.public_moves != seat_context.world.map_memory.public_moves:
        return True
    before, after = (
        seat_context.services.create_seat_context(version, SCREEN.seat)
        for version in (seat_context.world, new_world)
    )
    if build_scene_view(before.scene) != build_scene_view(after.scene):
        return True
    return build_map_view(before, before.scene) != build_map_view(after, after.scene)
