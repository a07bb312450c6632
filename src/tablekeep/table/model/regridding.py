"""Changing a scene's grid while everything on the map keeps its position on the image."""

import math
from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import TypeVar

from tablekeep.geometry.model import Door, Light, Point, Square, Wall
from tablekeep.table.model.event_references import transform_areas
from tablekeep.table.model.fog import CLEAR, HIDDEN, Fog, is_fogged
from tablekeep.table.model.scene_events import Area
from tablekeep.table.model.scenes import BackgroundImage, ImagePlacement, Scene

_EPSILON = 1e-6
_Segment = TypeVar("_Segment", Wall, Door)


@dataclass(frozen=True, slots=True)
class _Axis:
    """The linear map from old grid coordinates to new ones, along one axis."""

    scale: float = 1
    offset: float = 0

    def transform_coordinate(self, coordinate: float) -> float:
        return coordinate * self.scale + self.offset

    def get_source_range(self, index: int) -> slice:
        """Return the old rows or columns that the new one at `index` overlaps."""
        start, stop = ((edge - self.offset) / self.scale for edge in (index, index + 1))
        return slice(max(0, math.floor(start + _EPSILON)), max(0, math.ceil(stop - _EPSILON)))


_IDENTITY = _Axis()


@dataclass(frozen=True, slots=True)
class GridTransform:
    x_axis: _Axis = _IDENTITY
    y_axis: _Axis = _IDENTITY

    @classmethod
    def from_placements(cls, old: ImagePlacement | None, new: ImagePlacement) -> "GridTransform":
        """Return the transform that keeps a point where it is on the image."""
        if old is None:
            return cls()
        x_scale, y_scale = new.column_count / old.column_count, new.row_count / old.row_count
        return cls(
            _Axis(x_scale, new.left - old.left * x_scale),
            _Axis(y_scale, new.top - old.top * y_scale),
        )

    def transform_point(self, point: Point) -> Point:
        x, y = point
        return self.x_axis.transform_coordinate(x), self.y_axis.transform_coordinate(y)

    def transform_segments(self, segments: tuple[_Segment, ...]) -> tuple[_Segment, ...]:
        """The ends are not rounded, so that collinear segments stay collinear."""
        if self == GridTransform():
            return segments
        return tuple(
            replace(s, start=self.transform_point(s.start), end=self.transform_point(s.end))
            for s in segments
        )

    def transform_lights(self, lights: tuple[Light, ...]) -> tuple[Light, ...]:
        scale = math.sqrt(self.x_axis.scale * self.y_axis.scale)
        return tuple(
            Light(
                light.id, self.transform_point(light.position), light.radius * scale, light.colour
            )
            for light in lights
        )


@dataclass(frozen=True, slots=True)
class GridChange:
    """A new grid of `width` by `height` squares, and the transform from the old coordinates."""

    width: int
    height: int
    background: BackgroundImage | None = None
    transform: GridTransform = field(default_factory=GridTransform)

    @classmethod
    def for_background(cls, old: ImagePlacement | None, new: BackgroundImage) -> "GridChange":
        return cls(*new.placement.grid_size, new, GridTransform.from_placements(old, new.placement))

    def transform_square(self, square: Square) -> Square:
        """Return the new square under the centre of `square`, or the nearest on the map."""
        x, y = map(math.floor, self.transform.transform_point(square.get_centre()))
        return Square(min(max(x, 0), self.width - 1), min(max(y, 0), self.height - 1))

    def transform_scene(self, scene: Scene, hidden_ids: Container[str]) -> Scene:
        """Return `scene` on the new grid. Nothing that fog covered is uncovered."""
        drawings = tuple(
            replace(
                drawing,
                points=tuple(
                    (round(x, 3), round(y, 3))
                    for x, y in map(self.transform.transform_point, drawing.points)
                ),
            )
            for drawing in scene.drawings
        )
        changed = replace(
            scene,
            width=self.width,
            height=self.height,
            background=self.background,
            fog=self._transform_fog(scene.fog),
            lifted=self._transform_fog(scene.lifted),
            drawings=drawings,
            walls=self.transform.transform_segments(scene.walls),
            doors=self.transform.transform_segments(scene.doors),
            lights=self.transform.transform_lights(scene.lights),
            missing_image=None,
            containers=tuple(
                replace(item, square=item.square and self.transform_square(item.square))
                for item in scene.containers
            ),
            pins=tuple(replace(p, square=self.transform_square(p.square)) for p in scene.pins),
            starts=tuple(dict.fromkeys(map(self.transform_square, scene.starts))),
        )
        changed = transform_areas(self._transform_preparation(changed), self._transform_area)
        return replace(changed, tokens=self._transform_tokens(scene, changed, hidden_ids))

    def _transform_preparation(self, scene: Scene) -> Scene:
        visit = scene.visit and replace(
            scene.visit,
            prepared_fog=(fog := scene.visit.prepared_fog) and self._transform_fog(fog),
            prepared_lifted=(fog := scene.visit.prepared_lifted) and self._transform_fog(fog),
        )
        cast = (
            replace(entry, squares=tuple(map(self.transform_square, entry.squares)))
            for entry in scene.cast
        )
        npcs = (replace(n, square=n.square and self.transform_square(n.square)) for n in scene.npcs)
        return replace(scene, cast=tuple(cast), npcs=tuple(npcs), visit=visit)

    def _transform_area(self, area: Area) -> Area:
        """Each rectangle keeps at least one square, and moves onto the map if it has left it."""
        rectangles = []
        for x, y, width, height in area:
            left, top = map(round, self.transform.transform_point((x, y)))
            right, bottom = map(round, self.transform.transform_point((x + width, y + height)))
            left, top = min(max(left, 0), self.width - 1), min(max(top, 0), self.height - 1)
            right, bottom = min(right, self.width), min(bottom, self.height)
            rectangles.append((left, top, max(1, right - left), max(1, bottom - top)))
        return tuple(dict.fromkeys(rectangles))

    def _transform_fog(self, fog: Fog) -> Fog:
        """A new square is clear only if it overlaps the old map, and no fog on it."""
        if not fog:
            return ()
        column_ranges = [self.transform.x_axis.get_source_range(x) for x in range(self.width)]

        def transform_row(old_rows: Fog) -> Iterator[str]:
            for columns in column_ranges:
                is_clear = set("".join(row[columns] for row in old_rows)) == {CLEAR}
                yield CLEAR if is_clear else HIDDEN

        row_ranges = map(self.transform.y_axis.get_source_range, range(self.height))
        return tuple("".join(transform_row(fog[rows])) for rows in row_ranges)

    def _transform_tokens(
        self, old: Scene, new: Scene, hidden_ids: Container[str]
    ) -> Mapping[str, Square]:
        """Return the tokens' new squares: all distinct, and under fog if the old one was.

        Visible tokens are placed first, so that no secret one displaces them. A token that was
        under fog is removed if the new map has no fog.
        """
        was_fogged = {
            token_id: is_fogged(old.fog, *square) for token_id, square in old.tokens.items()
        }
        squares: dict[str, Square] = {}
        for token_id in sorted(old.tokens, key=lambda key: was_fogged[key] or key in hidden_ids):
            target, occupied = self.transform_square(old.tokens[token_id]), set(squares.values())
            candidates = [target]
            if target in occupied or (was_fogged[token_id] and not is_fogged(new.fog, *target)):
                candidates = [*new.iterate_free_squares(target, occupied), target]
            allowed = (
                square
                for square in candidates
                if is_fogged(new.fog, *square) or not was_fogged[token_id]
            )
            if square := next(allowed, None):
                squares[token_id] = square
        return {token_id: squares[token_id] for token_id in old.tokens if token_id in squares}
