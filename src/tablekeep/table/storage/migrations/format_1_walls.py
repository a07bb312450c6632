"""Gives walls and doors to format 1's typed maps, which had only drawings of them."""

from collections.abc import Iterator
from itertools import product
from typing import Any

from tablekeep.geometry.game_map import GameMap
from tablekeep.geometry.model import Square
from tablekeep.rules.map.ascii_map import DOOR, FLOOR, SECRET_DOOR, WALL
from tablekeep.rules.stored_data import to_stored
from tablekeep.table.model.fog import CLEAR, is_fogged
from tablekeep.table.model.wall_tracing import trace_walls
from tablekeep.table.storage.migrations.format_1_json import Json, WorldConverter

_EMPTY: Any = []


class WallAddingConverter(WorldConverter):
    """Decides from `current_world` which scenes are safe, and treats every world alike.

    A scene gets walls unless they would shut a token in. Sight then replaces its fog only if all
    of that lies behind walls and doors, and covers no token that players would be shown.
    """

    def __init__(self, game_name: str, current_world: Json) -> None:
        super().__init__(game_name)
        self._keeps_fog: dict[str, bool] = {}
        self._traced: dict[str, tuple[object, Json]] = {}
        world = super().convert_world(current_world)
        characters = [c for c in world["state"]["characters"] if not c.get("hidden")]
        for scene in world.get("scenes", ()):
            if signs := _read_signs(scene):
                game_map = GameMap(scene["width"], scene["height"], *trace_walls(signs))
                tokens = {key: Square(*square) for key, square in scene["tokens"].items()}
                shown = [tokens[c["id"]] for c in characters if c["id"] in tokens]
                party = [tokens[c["id"]] for c in characters if c["id"] in tokens and not c["npc"]]
                origins = [Square(*square) for square in scene["starts"]] or party[:1]
                reachable = game_map.compute_step_counts(origins, through_doors=True)
                if all(signs.get(square) == FLOOR for square in tokens.values()) and all(
                    square in reachable for square in party
                ):
                    self._keeps_fog[scene["id"]] = not _is_fog_enclosed(
                        scene, signs, game_map
                    ) or any(is_fogged(scene["fog"], *square) for square in (*shown, *origins))

    def convert_world(self, world: Json) -> Json:
        converted = super().convert_world(world)
        if not self._keeps_fog:
            return converted
        return converted | {"scenes": [*map(self._convert_scene, converted.get("scenes", ()))]}

    def _convert_scene(self, scene: Json) -> Json:
        # A patch can set only the fields that both of its worlds have.
        scene = {"walls": _EMPTY, "doors": _EMPTY, "lifted": _EMPTY} | scene
        if scene["id"] not in self._keeps_fog:
            return scene
        source = scene["drawings"], scene["width"], scene["height"], scene["background"]
        if scene["id"] not in self._traced or self._traced[scene["id"]][0] != source:
            self._traced[scene["id"]] = source, _trace_scene(scene)
        if not (traced := self._traced[scene["id"]][1]):
            return scene
        all_clear = [CLEAR * scene["width"]] * scene["height"]
        if self._keeps_fog[scene["id"]]:
            return scene | traced | {"lifted": all_clear}
        return scene | traced | {"fog": _EMPTY, "lifted": scene["fog"] or all_clear}


def _trace_scene(scene: Json) -> Json:
    """Return the scene's walls and doors, and its drawings without those of the doors."""
    if not (signs := _read_signs(scene)):
        return {}
    walls, doors = trace_walls(signs)
    drawings = [
        drawing
        for drawing in scene["drawings"]
        if not ((square := _find_door_square(drawing)) and signs.get(square) in (DOOR, SECRET_DOOR))
    ]
    return {"walls": to_stored(walls), "doors": to_stored(doors), "drawings": drawings}


def _read_signs(scene: Json) -> dict[Square, str]:
    """Return the typed map that the drawings came from, or nothing if it has no stone."""
    stone = [d for d in scene["drawings"] if d.get("is_fill") and d["style"] == "wall"]
    if scene["background"] or not stone:
        return {}
    signs = {Square(x, y): FLOOR for y, x in product(range(scene["height"]), range(scene["width"]))}
    for square in (square for drawing in stone for square in _iterate_run(drawing)):
        if square not in signs:
            return {}
        signs[square] = WALL
    for drawing in scene["drawings"]:
        door_square = _find_door_square(drawing)
        if door_square and signs.get(door_square) == (WALL if drawing["secret"] else FLOOR):
            signs[door_square] = SECRET_DOOR if drawing["secret"] else DOOR
    return signs


def _iterate_run(drawing: Json) -> Iterator[Square]:
    (left, y), (right, _) = drawing["points"][0], drawing["points"][-1]
    return (Square(x, int(y)) for x in range(int(left), int(right) + 1))


def _find_door_square(drawing: Json) -> Square | None:
    """Return the square that `drawing` crosses through its centre, if it is a typed door."""
    if drawing["style"] != "door" or drawing.get("is_fill") or len(drawing["points"]) != 2:
        return None
    (x1, y1), (x2, y2) = drawing["points"]
    square = Square(int(x1), int(y1))
    is_centred = ((x1 + x2) / 2, (y1 + y2) / 2) == square.get_centre()
    return square if is_centred and (x2 - x1, y2 - y1) in ((1, 0), (0, 1)) else None


def _is_fog_enclosed(scene: Json, signs: dict[Square, str], game_map: GameMap) -> bool:
    """Return whether no square under fog can be reached from a clear one with the doors shut."""
    fog = tuple(scene["fog"])
    clear = [s for s, sign in signs.items() if sign == FLOOR and not is_fogged(fog, *s)]
    return not any(is_fogged(fog, *square) for square in game_map.compute_step_counts(clear))
