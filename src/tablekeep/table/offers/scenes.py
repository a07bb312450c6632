"""Offers that create, edit, show and delete scenes, and set their grid and background image."""

import json
from collections.abc import Callable, Collection, Iterator
from dataclasses import asdict, replace
from functools import partial
from typing import Any

from tablekeep.geometry.model import MAX_MAP_SIDE_SQUARES
from tablekeep.rules.fields import Field, InvalidChoiceError
from tablekeep.rules.stored_data import parse_stored
from tablekeep.rules.words import make_unique_id
from tablekeep.table.map_io.image_import import MapLayout
from tablekeep.table.model.regridding import GridChange, GridTransform
from tablekeep.table.model.scene_order import delete_scenes, move_scene
from tablekeep.table.model.scenes import BackgroundImage, ImagePlacement, MissingImage, Scene
from tablekeep.table.model.world import World
from tablekeep.table.offers import scene_transitions
from tablekeep.table.offers.table_offer import TableOffer
from tablekeep.table.offers.table_play import TablePlay
from tablekeep.table.seat_context import SeatContext
from tablekeep.table.storage.images import get_block_size, open_image
from tablekeep.table.visibility.image_access import get_permitted_image

MAX_SCENES = 2000
_MAP_FIELD_NAMES = (
    *("width", "height", "tokens", "background", "drawings", "fog", "starts", "feet_per_square"),
    *("walls", "doors", "lights", "lighting", "show_grid", "lifted", "exploration_id"),
    "missing_image",
)
_MAP_UNDO_SUMMARY = "The map changes."

_NAME_FIELD = Field("text", "name", "Name", "", required=True)
_TEXT_FIELD = Field(
    "prose", "text", "To read aloud", "", help="Players get this when you show the scene."
)
_NOTES_FIELD = Field("prose", "notes", "Your notes", "", help="Only you ever see these.")
TEXT_FIELDS = _NAME_FIELD, _TEXT_FIELD, _NOTES_FIELD
_POPULATION_FIELD = Field(
    "number",
    "population",
    "Population",
    0,
    high=100_000_000,
    tucked=True,
    help="Of a settlement. In some games it limits what is on offer there. 0 sets no limit.",
)
_ACROSS_FIELD = Field(
    "text", "across", "Squares across", "30", required=True, help="Count along the picture’s top."
)
_DOWN_FIELD = Field(
    "text", "down", "Squares down", "", help="Leave it empty to keep squares square."
)
_LEFT_FIELD = Field(
    "text", "left", "Move the picture right", "0", help="By part of a square, as 0.25."
)
_TOP_FIELD = Field("text", "top", "Move the picture down", "0")
_PICTURE_FIELD = Field("picture", "picture", "Picture", "")
_WALLS_FIELD = Field("text", "walls", "Imported walls", "", tucked=True)
_BACKGROUND_FIELDS = (
    _PICTURE_FIELD,
    _ACROSS_FIELD,
    _DOWN_FIELD,
    _LEFT_FIELD,
    _TOP_FIELD,
    _WALLS_FIELD,
)


def make_scene_edit_offer(
    scene: Scene,
    offer_type: str,
    label: str,
    edit_scene: Callable[..., Scene],
    *fields: Field,
    undo_summary: str,
) -> TableOffer:
    """Return an offer that applies `edit_scene(scene, **values)`, and logs nothing."""

    def run_edit(play: TablePlay, world: World, /, **values: object) -> World:
        return world.replace_scene(edit_scene(scene, **values))

    return TableOffer(
        f"{offer_type}:{scene.id}",
        label,
        run_edit,
        fields=fields,
        hide_button=True,
        undo_summary=undo_summary,
    )


def make_new_scene_offer() -> TableOffer:
    return TableOffer(
        "new-scene",
        "New scene",
        create_scene,
        fields=TEXT_FIELDS,
        hide_button=True,
    )


def make_import_offer(seat_context: SeatContext) -> TableOffer:
    """Return `import-scene`: `new-scene` and `backdrop` in one action."""

    def import_scene(play: TablePlay, world: World, /, name: str, **values: Any) -> World:
        world = create_scene(play, world, name, "", "")
        return _set_background(seat_context, world.scenes[-1], play, world, **values)

    fields = _NAME_FIELD, *_BACKGROUND_FIELDS
    return TableOffer("import-scene", "Import a map", import_scene, fields=fields, hide_button=True)


def list_scene_offers(seat_context: SeatContext, scene: Scene) -> Iterator[TableOffer]:
    def make_offer(offer_type: str, label: str, run: Callable[..., World]) -> TableOffer:
        return TableOffer(f"{offer_type}:{scene.id}", label, partial(run, scene), hide_button=True)

    if scene.id == seat_context.world.scene:
        yield make_offer("close-scene", "Stop showing it", _close_scene)
    else:
        yield TableOffer(
            f"show-scene:{scene.id}",
            "Show to the players",
            partial(scene_transitions.show_scene, seat_context, scene=scene.id),
            hide_button=True,
            confirmation=scene_transitions.describe_scene_exit(seat_context, scene),
        )
    text_fields = (replace(field, default=getattr(scene, field.name)) for field in TEXT_FIELDS)
    yield make_scene_edit_offer(
        scene,
        "edit-scene",
        "Edit the scene",
        _edit_scene,
        *text_fields,
        replace(_POPULATION_FIELD, default=scene.population or 0),
        undo_summary="The scene changes.",
    )
    yield from _list_map_offers(seat_context, scene)
    yield TableOffer(
        f"delete-scene:{scene.id}",
        "Delete the scene",
        partial(remove_scenes, seat_context, {scene.id}),
        hide_button=True,
        confirmation=f"This deletes “{scene.name}”, with its map and NPCs. Undo brings it back.",
    )


def _list_map_offers(seat_context: SeatContext, scene: Scene) -> Iterator[TableOffer]:
    def make_offer(
        offer_type: str, label: str, run: Callable[..., World], *fields: Field
    ) -> TableOffer:
        return TableOffer(
            f"{offer_type}:{scene.id}",
            label,
            run,
            fields=(*fields, Field("toggle", "show_grid", "Show the grid", scene.show_grid)),
            hide_button=True,
            undo_summary=_MAP_UNDO_SUMMARY,
        )

    feet = Field("number", "feet", "Feet in a square", scene.feet_per_square, low=1, high=5280)
    run = partial(_set_background, seat_context, scene)
    yield make_offer("backdrop", "Use a picture", run, *_BACKGROUND_FIELDS)
    if background := scene.background:
        across = replace(_ACROSS_FIELD, default=f"{background.column_count:g}")
        left = replace(_LEFT_FIELD, default=f"{background.left:g}")
        top = replace(_TOP_FIELD, default=f"{background.top:g}")
        is_stretched = background.row_count != _compute_row_count(
            background.pixels, background.column_count
        )
        down = replace(_DOWN_FIELD, default=f"{background.row_count:g}" if is_stretched else "")
        yield make_offer(
            "grid",
            "Fit the grid",
            partial(_change_grid, scene, _plan_refit),
            across,
            down,
            left,
            top,
            feet,
        )
    else:
        make_side_field = partial(Field, "number", low=1, high=MAX_MAP_SIDE_SQUARES)
        width = make_side_field("width", "Squares across", scene.width or 24)
        height = make_side_field("height", "Squares down", scene.height or 16)
        label = "Resize the grid" if scene.has_map else "Draw on a blank grid"
        yield make_offer(
            "grid", label, partial(_change_grid, scene, _plan_blank_grid), width, height, feet
        )
    if scene.has_map:
        yield TableOffer(
            f"unmap:{scene.id}",
            "Remove the map",
            partial(_remove_map, scene),
            hide_button=True,
            undo_summary=_MAP_UNDO_SUMMARY,
        )


def check_scene_count(count: int) -> None:
    if count > MAX_SCENES:
        raise InvalidChoiceError(
            f"The table would have {count:,} scenes; the limit is {MAX_SCENES:,}."
        )


def create_scene(
    play: TablePlay, world: World, name: str, text: str, notes: str, adventure_id: str = ""
) -> World:
    """Add an empty scene, last in its adventure or else last of all."""
    check_scene_count(len(world.scenes) + 1)
    scene_id = make_unique_id(name, {scene.id for scene in world.scenes})
    scene = Scene(scene_id, name, text=text, notes=notes, exploration_id=play.create_id())
    if not adventure_id:
        return replace(world, scenes=(*world.scenes, scene))
    return move_scene(world, replace(scene, adventure_id=adventure_id), MAX_SCENES)


def _edit_scene(scene: Scene, population: int, **texts: Any) -> Scene:
    return replace(scene, population=population or None, **texts)


def _close_scene(scene: Scene, play: TablePlay, world: World) -> World:
    play.tell(f"The scene closes on {scene.name.removesuffix('.')}.")
    return replace(world, scene="")


def remove_scenes(
    seat_context: SeatContext, scene_ids: Collection[str], play: TablePlay, world: World
) -> World:
    """Delete the scenes with their NPCs."""
    if world.active_scene_id in scene_ids:
        world = scene_transitions.leave_scene(seat_context, play, world)
    if world.scene in scene_ids:
        world = _close_scene(world.get_scene(world.scene), play, world)
    return delete_scenes(world, scene_ids)


def _change_grid(
    scene: Scene,
    plan_change: Callable[..., GridChange],
    play: TablePlay,
    world: World,
    /,
    feet: int,
    show_grid: bool,
    **values: object,
) -> World:
    change = plan_change(scene, **values)
    return _apply_grid_change(
        world, replace(scene, feet_per_square=feet, show_grid=show_grid), change
    )


def _apply_grid_change(world: World, scene: Scene, change: GridChange) -> World:
    secret_ids = {character.id for character in world.state.characters if character.is_secret}
    return world.replace_scene(change.transform_scene(scene, secret_ids))


def _plan_blank_grid(scene: Scene, width: int, height: int) -> GridChange:
    return GridChange(width, height)


def _remove_map(scene: Scene, play: TablePlay, world: World) -> World:
    blank = Scene(scene.id, scene.name, exploration_id=play.create_id())
    visit = scene.visit and replace(
        scene.visit, prepared_doors=(), prepared_fog=None, prepared_lifted=None
    )
    return world.replace_scene(
        replace(
            scene,
            **{name: getattr(blank, name) for name in _MAP_FIELD_NAMES},
            cast=tuple(replace(entry, squares=()) for entry in scene.cast),
            npcs=tuple(replace(npc, square=None) for npc in scene.npcs),
            visit=visit,
        )
    )


def _set_background(
    seat_context: SeatContext,
    scene: Scene,
    play: TablePlay,
    world: World,
    /,
    picture: str,
    walls: str,
    show_grid: bool = True,
    **grid_values: str,
) -> World:
    """Set the image, or the imported walls, or both. What is not given keeps its position."""
    if not (picture or walls):
        raise InvalidChoiceError("Picture: Choose a picture or a Universal VTT file.")
    background = _load_background(seat_context, picture) if picture else scene.background
    layout = _load_layout(seat_context, walls) if walls else None
    if layout:
        placement = _parse_placement(layout.size, **grid_values)
    elif scene.missing_image:
        placement = scene.missing_image.placement
    else:
        assert background is not None
        placement = _parse_placement(background.pixels, **grid_values)
    if background:
        change = _plan_background_grid(scene, background, placement)
    else:
        transform = GridTransform.from_placements(scene.image_placement, placement)
        change = GridChange(*placement.grid_size, transform=transform)
    world = _apply_grid_change(world, replace(scene, show_grid=show_grid), change)
    if layout is None:
        return world
    scene = world.get_scene(scene.id)
    if background is None:
        scene = replace(scene, missing_image=MissingImage(layout.missing_image_name, placement))
        play.whisper(
            f"The file for “{scene.name}” has walls but no picture. "
            f"Upload “{layout.missing_image_name}” as the scene’s picture.",
            tone="warn",
        )
    transform = GridTransform.from_placements(ImagePlacement(0, 0, *layout.size), placement)
    return world.replace_scene(
        replace(
            scene,
            walls=transform.transform_segments(layout.walls),
            doors=transform.transform_segments(layout.doors),
            lights=transform.transform_lights(layout.lights),
            lighting=layout.lighting,
        )
    )


def _load_background(seat_context: SeatContext, picture: str) -> BackgroundImage:
    upload = get_permitted_image(seat_context, picture)
    if upload.name != "map":
        raise InvalidChoiceError("That picture was not uploaded as a map. Choose it again.")
    image = open_image(upload.data)
    return BackgroundImage(picture, image.size, 1, 1, mask_block_pixels=get_block_size(image))


def _load_layout(seat_context: SeatContext, upload_id: str) -> MapLayout:
    upload = seat_context.services.uploads.get_upload(upload_id)
    try:
        layout: MapLayout = parse_stored(MapLayout, json.loads(upload.data))
    except ValueError:
        raise InvalidChoiceError("That upload has no walls. Choose the map again.") from None
    return layout


def _plan_refit(scene: Scene, **grid_values: str) -> GridChange:
    assert scene.background is not None
    return _plan_background_grid(
        scene, scene.background, _parse_placement(scene.background.pixels, **grid_values)
    )


def _plan_background_grid(
    scene: Scene, background: BackgroundImage, placement: ImagePlacement
) -> GridChange:
    fitted = replace(background, **asdict(placement))
    return GridChange.for_background(scene.image_placement, fitted)


def _parse_placement(
    pixels: tuple[float, float], across: str, down: str, left: str, top: str
) -> ImagePlacement:
    column_count = _parse_decimal(_ACROSS_FIELD, across, 1, MAX_MAP_SIDE_SQUARES)
    row_count = (
        _parse_decimal(_DOWN_FIELD, down, 1, MAX_MAP_SIDE_SQUARES)
        if down
        else _compute_row_count(pixels, column_count)
    )
    offset = (
        _parse_decimal(_LEFT_FIELD, left or "0", -1, 1) % 1,
        _parse_decimal(_TOP_FIELD, top or "0", -1, 1) % 1,
    )
    if row_count > MAX_MAP_SIDE_SQUARES:
        raise InvalidChoiceError(
            f"That makes the map {row_count:.0f} squares down; the limit is {MAX_MAP_SIDE_SQUARES}."
        )
    return ImagePlacement(*offset, column_count, row_count)


def _compute_row_count(pixels: tuple[float, float], column_count: float) -> float:
    """Return the image's height in squares, rounded if it is within 0.1 of a whole number."""
    row_count = column_count * pixels[1] / pixels[0]
    return (
        round(row_count)
        if row_count > 0.5 and abs(row_count - round(row_count)) < 0.1
        else row_count
    )


def _parse_decimal(field: Field, text: str, minimum: float, maximum: float) -> float:
    try:
        number = round(float(text.replace(",", ".").replace("−", "-")), 3)
    except ValueError:
        number = float("nan")
    if not minimum <= number <= maximum:
        raise InvalidChoiceError(
            f"{field.label}: Give a number from {minimum} to {maximum}, not “{text[:40]}”."
        )
    return number
