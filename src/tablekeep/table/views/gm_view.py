"""The view section for the GM's scene editor."""

from dataclasses import dataclass

from tablekeep.rules.identity_cache import cache_by_identity
from tablekeep.table.model.fog import HIDDEN, is_fogged
from tablekeep.table.model.scenes import Scene
from tablekeep.table.seat_context import SeatContext


@dataclass(frozen=True, slots=True)
class SceneSummary:
    """A row of the GM's scene list."""

    id: str
    name: str
    is_shown: bool
    square_count: int
    fogged_square_count: int
    secret_drawing_count: int
    fogged_character_ids: tuple[str, ...]
    """In the shown scene, the characters that are revealed but under fog."""


@dataclass(frozen=True, slots=True)
class SceneEditorView:
    """`scene_id` is the scene that the GM views, and `shown_scene_id` the players'. Each may be "".

    `scenes` has the shown scene or, while the journal is open, every scene.
    """

    scenes: tuple[SceneSummary, ...]
    scene_id: str
    shown_scene_id: str


def build_scene_editor(
    seat_context: SeatContext, scene: Scene | None, lists_all: bool
) -> SceneEditorView:
    world = seat_context.world
    summaries = (
        _summarize_shown_scene(seat_context, listed_scene)
        if listed_scene.id == world.scene
        else _summarize_unshown_scene(listed_scene)
        for listed_scene in (world.scenes if lists_all else filter(None, [world.shown_scene]))
    )
    return SceneEditorView(tuple(summaries), scene.id if scene else "", world.scene)


def _summarize_shown_scene(seat_context: SeatContext, scene: Scene) -> SceneSummary:
    fogged_ids = (
        character_id
        for character_id, square in seat_context.board.squares.items()
        if is_fogged(scene.fog, *square)
    )
    return _summarize_scene(scene, True, tuple(fogged_ids))


@cache_by_identity
def _summarize_unshown_scene(scene: Scene) -> SceneSummary:
    return _summarize_scene(scene, False, ())


def _summarize_scene(scene: Scene, is_shown: bool, fogged_ids: tuple[str, ...]) -> SceneSummary:
    return SceneSummary(
        scene.id,
        scene.name,
        is_shown,
        scene.width * scene.height,
        "".join(scene.fog).count(HIDDEN),
        sum(drawing.secret for drawing in scene.drawings),
        fogged_ids,
    )
