"""The party's shared sight of a scene that has walls, doors or darkness."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from tablekeep.cache_scope import cache_recent
from tablekeep.geometry.model import Lighting, Square
from tablekeep.rules.map.board import Board
from tablekeep.table.map_io.tiles import Tile, TileSpec
from tablekeep.table.model.drawings import MapDrawing, touches_clear_square
from tablekeep.table.model.exploration import Exploration
from tablekeep.table.model.scenes import Scene
from tablekeep.table.sight import exploring, raster
from tablekeep.table.sight.drawing_clipping import clip_drawings
from tablekeep.table.sight.known_map import KnownMap, get_static_scene
from tablekeep.table.sight.masked_tiles import build_masked_tiles
from tablekeep.table.sight.observation import Observation, observe_map
from tablekeep.table.sight.sight_view import LightGlow, SightView


@dataclass(frozen=True, eq=False)
class PartySight:
    """`board` has every token. `stored_exploration` need not include what is in sight now."""

    scene: Scene
    board: Board
    observer_ids: tuple[str, ...]
    stored_exploration: Exploration
    image_number: int

    @cached_property
    def observations(self) -> tuple[Observation, ...]:
        return _observe_board(self.board, *self.observer_ids)

    @cached_property
    def exploration(self) -> Exploration:
        exploration = self.stored_exploration
        if exploration.placement != self.scene.image_placement:
            exploration = exploring.move_to_grid(exploration, self.scene)
        return exploring.add_observations(exploration, self._static_scene, self.observations)

    @cached_property
    def known_map(self) -> KnownMap:
        return _create_known_map(self._static_scene, self.exploration)

    def explore_path(self, observer_id: str, squares: Sequence[Square]) -> Exploration:
        """Return `exploration` with what the observer sees from each of `squares`."""
        boards = (self.board.place_token(observer_id, square) for square in squares)
        observations = [observe_map(board, observer_id) for board in boards]
        return exploring.add_observations(self.exploration, self._static_scene, observations)

    @cached_property
    def drawings(self) -> tuple[MapDrawing, ...]:
        return _clip_drawings(self.known_map)

    @cached_property
    def tiles(self) -> Mapping[Tile, TileSpec]:
        return _build_tiles(self.known_map, self.image_number)

    @cached_property
    def view(self) -> SightView:
        return _build_view(self.known_map, self.board.lighting, *self.observations)

    @cached_property
    def _static_scene(self) -> Scene:
        return get_static_scene(self.scene)


# Most actions change neither the map nor what is seen of it, so later worlds reuse these results.
_create_known_map = cache_recent(1)(KnownMap)
_clip_drawings = cache_recent(1)(clip_drawings)


@cache_recent(2)
def _observe_board(board: Board, *observer_ids: str) -> tuple[Observation, ...]:
    return tuple([observe_map(board, observer_id) for observer_id in observer_ids])


@cache_recent(1)
def _build_tiles(known_map: KnownMap, image_number: int) -> Mapping[Tile, TileSpec]:
    background = known_map.scene.background
    return build_masked_tiles(background, known_map.cells, image_number) if background else {}


@cache_recent(1)
def _build_view(known_map: KnownMap, lighting: Lighting, *observations: Observation) -> SightView:
    scene, known = known_map.scene, known_map.cells
    if face_regions := known_map.exploration.face_regions:
        known = known | exploring.combine_cells(scene, raster.decode_patches(face_regions))
    patches = [patch for seen in observations for patch in (seen.patch, seen.face_patch)]
    visible = exploring.combine_cells(scene, patches)
    regions = {
        key: raster.encode_region(known[index], visible[index])
        for key, index in raster.iterate_regions(known)
    }
    glows = {
        LightGlow(light.position, light.radius, light.colour)
        for observation in observations
        for light in observation.lights
        if touches_clear_square(light.position, scene.fog)
    }
    return SightView(
        lighting,
        raster.CELLS_PER_SQUARE,
        raster.REGION_SQUARES,
        regions,
        tuple(sorted(glows, key=lambda glow: (glow.position, glow.radius, glow.colour))),
    )
