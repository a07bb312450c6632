"""Offers that edit a scene's cast. In the active scene, a new entry's NPCs enter at once."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from tablekeep.files.character_resolver import get_template_name
from tablekeep.files.characters import LoadedCharacter, build_character_document
from tablekeep.files.npc_lines import parse_npc_definition
from tablekeep.rules.adventure.schema import MAX_ITEMS_PER_SCENE
from tablekeep.rules.fields import Field, InvalidChoiceError, Option, check_length, make_options
from tablekeep.rules.state import ENEMIES, NEUTRAL, PARTY, Character
from tablekeep.rules.stored_data import to_stored
from tablekeep.rules.words import MAX_NAME_LENGTH, find_name, format_unknown_name, make_unique_id
from tablekeep.table.model.adventures import CastEntry, CastVisibility, SuspendedNpc
from tablekeep.table.model.event_references import replace_reference
from tablekeep.table.model.scenes import Scene
from tablekeep.table.model.world import World
from tablekeep.table.offers import add_characters, cast_updates, scene_transitions
from tablekeep.table.offers.table_offer import TableOffer
from tablekeep.table.offers.table_play import TablePlay
from tablekeep.table.scene_cast import load_cast_entry
from tablekeep.table.seat_context import SeatContext
from tablekeep.table.visibility.image_access import get_permitted_image

_SIDE_FIELD = Field(
    "text",
    "side",
    "Side",
    ENEMIES,
    required=True,
    help=f"{ENEMIES}, {PARTY} for an ally, {NEUTRAL} to keep out of fights, or any other name.",
)
_VISIBILITY_FIELD = Field(
    "choice",
    "visibility",
    "When the scene is shown",
    "hidden",
    options=(
        Option("visible", "Visible", "Players see them at once."),
        Option("hidden", "Hidden", "They are hidden until you reveal them."),
        Option("on_sight", "Appear on sight", "They appear when the party sees their tokens."),
    ),
)
_ENTRY_FIELDS = (
    Field("text", "name", "Name", "", required=True),
    add_characters.GROUP_SIZE_FIELD,
    _SIDE_FIELD,
    _VISIBILITY_FIELD,
    Field("prose", "description", "Description", "", help="Players read this."),
    Field("prose", "secrets", "Secrets", "", help="Only you ever see these."),
    Field("picture", "portrait", "Portrait", ""),
)
_FOE_SOURCES = "template", "line", "table"
_ENTRY_KEYS = "game", "version", "name", "portrait", "description", "secrets"
"""The keys of a character file that a `CastEntry` does not keep in its `document`."""


def list_cast_offers(seat_context: SeatContext, scene: Scene) -> Iterator[TableOffer]:
    game, creatures = seat_context.game, seat_context.context.content.creatures

    def make_offer(
        offer_id: str, label: str, run: Callable[..., World], *fields: Field, detail: str = ""
    ) -> TableOffer:
        bound_run = partial(run, seat_context, scene)
        return TableOffer(
            offer_id, label, bound_run, fields=fields, detail=detail, hide_button=True
        )

    is_exploring = scene.limits_sight
    foe_visibility = replace(_VISIBILITY_FIELD, default="on_sight" if is_exploring else "hidden")
    foe_side = replace(_SIDE_FIELD, tucked=True)
    if creatures:
        yield make_offer(
            f"cast-creature:{scene.id}",
            "Add from the bestiary",
            _add_creature,
            add_characters.make_template_field("creature", creatures),
            *(add_characters.GROUP_SIZE_FIELD, foe_visibility, foe_side),
        )
    if game.npc_example or game.ordinary_npc:
        numbers_help = f" Or give numbers, as in “{game.npc_example}”." if game.npc_example else ""
        automatic = Option("", "Automatic", "A person is visible, and one with numbers is not.")
        yield make_offer(
            f"cast-npc:{scene.id}",
            "Add an NPC",
            _add_line,
            Field(
                "text",
                "line",
                "NPC",
                "",
                required=True,
                help=f"A name is enough, as in “Mara Voss, chandler, nervous”.{numbers_help}",
            ),
            replace(
                _VISIBILITY_FIELD,
                default="",
                options=(automatic, *_VISIBILITY_FIELD.options),
                tucked=True,
            ),
            replace(foe_side, default="", required=False),
        )
    files_field = Field("files", "files", "Files", (), required=True, help="Character files.")
    yield make_offer(
        f"cast-file:{scene.id}",
        "Add from a file",
        _add_files,
        files_field,
        foe_visibility,
        foe_side,
    )
    is_active = scene.id == seat_context.world.active_scene_id
    for entry in scene.cast:
        subject = f"{scene.id}:{entry.id}"
        yield make_offer(
            f"edit-cast:{subject}",
            "Edit the NPC",
            partial(_edit_entry, entry),
            *(replace(field, default=getattr(entry, field.name)) for field in _ENTRY_FIELDS),
            detail=cast_updates.describe_edit_scope(scene, entry),
        )
        yield make_offer(f"delete-cast:{subject}", "Remove", partial(_delete_entry, entry))
    for npc in scene.npcs:
        subject = f"{scene.id}:{npc.id}"
        fetch = partial(scene_transitions.fetch_npc, seat_context, scene.id, npc)
        yield TableOffer(f"fetch-npc:{subject}", "Bring into play", fetch, hide_button=True)
        yield make_offer(f"delete-npc:{subject}", "Remove", partial(_delete_npc, npc))
    if is_active:
        yield replace(
            make_offer(f"save-scene:{scene.id}", "Save as prepared", _save_as_prepared),
            confirmation=(
                "The NPCs who are here now become the cast, on their squares. "
                "A reset then restores them, and the doors and fog as they are now."
            ),
        )


def make_foes_offer(seat_context: SeatContext) -> TableOffer:
    """Return `add-foes`, whose fields name fighters as a query of the lab does."""
    fields = (
        Field("choice", "source", "Source", "template", options=make_options(*_FOE_SOURCES)),
        Field("text", "name", "Name", "", required=True),
        add_characters.GROUP_SIZE_FIELD,
        Field("text", "scene", "Scene", "", help="A scene’s id. If empty, the table as it is."),
    )
    run = partial(_add_foes, seat_context)
    return TableOffer("add-foes", "Add foes from the lab", run, fields=fields, hide_button=True)


def _add_foes(
    seat_context: SeatContext,
    play: TablePlay,
    world: World,
    source: str,
    name: str,
    count: int,
    scene: str,
) -> World:
    """Copies of a character at the table count towards `count`, unless they go to another scene."""
    game, content = seat_context.game, seat_context.context.content
    destination = world.find_scene(scene) if scene else world.active_scene
    if scene and destination is None:
        raise InvalidChoiceError(f"There is no scene “{scene}”.")
    if source == "table":
        character = seat_context.get_character(name)
        entry = _build_entry(seat_context, character, portrait=world.portraits.get(name, ""))
        if destination is world.active_scene:
            count -= sum(
                other.npc and get_template_name(other) == entry.name
                for other in world.state.characters
                if not (game.combat and game.combat.is_out(other))
            )
    elif source == "line":
        document = parse_npc_definition(name, game).document
        entry = _build_entry(seat_context, _parse_npc(seat_context, play, document).character)
    elif name in content.creatures:
        entry = CastEntry("", content.creatures[name].name, creature=content.creatures[name].name)
    elif name in content.characters:
        loaded = add_characters.parse_template(seat_context, play, content.characters[name])
        entry = _build_entry(seat_context, loaded.character)
    else:
        raise InvalidChoiceError(format_unknown_name("creature", name, content.creatures))
    if count < 1:
        return world
    if destination:
        return add_entries(seat_context, destination, play, world, [replace(entry, count=count)])
    if isinstance(foe := load_cast_entry(entry, game, seat_context.context), str):
        raise InvalidChoiceError(foe)
    return add_characters.add_group(seat_context, play, world, foe, count)


def add_entries(
    seat_context: SeatContext,
    scene: Scene,
    play: TablePlay,
    world: World,
    entries: Iterable[CastEntry],
) -> World:
    """Append `entries` to the cast, with new ids."""
    for entry in entries:
        # The id of a deleted entry stays in the visit, so a new entry must not take it.
        used_ids = {
            *(e.id for e in scene.cast),
            *(scene.visit.spawned_cast_ids if scene.visit else ()),
        }
        entry = replace(_validate_entry(entry), id=make_unique_id(entry.name, used_ids))
        scene = replace(scene, cast=(*scene.cast, entry))
    _check_cast_size(scene.cast)
    world = world.replace_scene(scene)
    if scene.id != world.active_scene_id:
        return world
    return scene_transitions.spawn_cast(seat_context, play, world)


def _check_cast_size(cast: Sequence[CastEntry]) -> None:
    if (count := sum(entry.count for entry in cast)) > MAX_ITEMS_PER_SCENE:
        raise InvalidChoiceError(
            f"The cast would have {count} NPCs; the limit is {MAX_ITEMS_PER_SCENE}."
        )


def _validate_entry(entry: CastEntry) -> CastEntry:
    check_length("The name", entry.name, MAX_NAME_LENGTH)
    check_length("The side", entry.side, MAX_NAME_LENGTH)
    add_characters.GROUP_SIZE_FIELD.parse_value(entry.count)
    return replace(entry, side=find_name(entry.side, (PARTY, ENEMIES, NEUTRAL)) or entry.side)


def _build_entry(seat_context: SeatContext, character: Character, **values: Any) -> CastEntry:
    document = build_character_document(character, seat_context.game, seat_context.context)
    return CastEntry(
        "",
        get_template_name(character),
        document=to_stored({key: item for key, item in document.items() if key not in _ENTRY_KEYS}),
        description=character.description,
        secrets=character.secrets,
        **values,
    )


def _add_creature(
    seat_context: SeatContext,
    scene: Scene,
    play: TablePlay,
    world: World,
    creature: str,
    **values: Any,
) -> World:
    entry = CastEntry("", creature, creature=creature, **values)
    return add_entries(seat_context, scene, play, world, [entry])


def _add_line(
    seat_context: SeatContext,
    scene: Scene,
    play: TablePlay,
    world: World,
    line: str,
    visibility: str,
    side: str,
) -> World:
    definition = parse_npc_definition(line, seat_context.game)
    loaded = _parse_npc(seat_context, play, definition.document)
    is_person = definition.side == NEUTRAL
    foe_visibility = "on_sight" if scene.limits_sight else "hidden"
    entry = _build_entry(
        seat_context,
        loaded.character,
        count=definition.count,
        side=side or definition.side,
        visibility=visibility or ("visible" if is_person else foe_visibility),
    )
    entry = replace(entry, document=None) if is_person else entry
    return add_entries(seat_context, scene, play, world, [entry])


def _add_files(
    seat_context: SeatContext,
    scene: Scene,
    play: TablePlay,
    world: World,
    files: Iterable[str],
    **values: Any,
) -> World:
    entries = []
    for upload in map(seat_context.services.uploads.get_upload, files):
        loaded = _parse_npc(seat_context, play, upload.document, upload.name)
        portrait = loaded.portrait and add_characters.upload_portrait(play, loaded.portrait)
        entries.append(_build_entry(seat_context, loaded.character, portrait=portrait, **values))
    return add_entries(seat_context, scene, play, world, entries)


def _parse_npc(
    seat_context: SeatContext, play: TablePlay, document: Any, file: str = ""
) -> LoadedCharacter:
    """A cast entry must be valid whenever its scene is shown, so errors cannot be overridden."""
    loaded = add_characters.parse_character(seat_context, play, document, file)
    if loaded.errors:
        raise InvalidChoiceError("\n".join(map(str, loaded.errors)))
    return loaded


def _edit_entry(
    entry: CastEntry,
    seat_context: SeatContext,
    scene: Scene,
    play: TablePlay,
    world: World,
    **values: Any,
) -> World:
    edited = _validate_entry(replace(entry, **values))
    if edited.portrait:
        get_permitted_image(seat_context, edited.portrait)
    edited = replace(edited, squares=edited.squares[: edited.count])
    cast = tuple(edited if other is entry else other for other in scene.cast)
    _check_cast_size(cast)
    world = cast_updates.update_spawned_npcs(seat_context, play, world, scene, entry, edited)
    return world.replace_scene(replace(world.get_scene(scene.id), cast=cast))


def _delete_entry(
    entry: CastEntry, seat_context: SeatContext, scene: Scene, play: TablePlay, world: World
) -> World:
    scene = replace_reference(scene, "cast", entry.id)
    return world.replace_scene(replace(scene, cast=tuple(e for e in scene.cast if e is not entry)))


def _delete_npc(
    npc: SuspendedNpc, seat_context: SeatContext, scene: Scene, play: TablePlay, world: World
) -> World:
    return world.replace_scene(replace(scene, npcs=tuple(n for n in scene.npcs if n is not npc)))


def _get_visibility(character: Character) -> CastVisibility:
    if not character.hidden:
        return "visible"
    return "on_sight" if character.appears_on_sight else "hidden"


def _save_as_prepared(
    seat_context: SeatContext, scene: Scene, play: TablePlay, world: World
) -> World:
    """An NPC with the name of a cast entry keeps that definition. Any other is saved as it is."""
    groups: dict[tuple[str, str, CastVisibility], list[Character]] = {}
    for npc in scene_transitions.list_scene_npcs(world):
        groups.setdefault((get_template_name(npc), npc.side, _get_visibility(npc)), []).append(npc)
    definitions = {entry.name: entry for entry in scene.cast}
    old_ids, state = {entry.id for entry in scene.cast}, world.state
    cast: dict[str, CastEntry] = {}
    for (name, side, visibility), npcs in groups.items():
        entry = definitions.get(name) or _build_entry(seat_context, npcs[0])
        # Events refer to an entry by its id, so that stays with the NPCs that were made from it.
        kept_ids = (i for i in (npcs[0].cast_id, entry.id) if i in old_ids and i not in cast)
        entry_id = next(kept_ids, "") or make_unique_id(name, {*cast, *old_ids})
        state = state.replace_characters(*(replace(npc, cast_id=entry_id) for npc in npcs))
        cast[entry_id] = replace(
            entry,
            id=entry_id,
            count=len(npcs),
            side=side,
            visibility=visibility,
            squares=tuple(scene.tokens[npc.id] for npc in npcs if npc.id in scene.tokens),
            portrait=world.portraits.get(npcs[0].id, ""),
            description=npcs[0].description,
            secrets=npcs[0].secrets,
        )
    _check_cast_size(tuple(cast.values()))
    visit = replace(
        scene.visit or scene_transitions.record_visit(scene),
        spawned_cast_ids=tuple(cast),
        prepared_doors=scene.doors,
        prepared_fog=scene.fog,
        prepared_lifted=scene.lifted,
    )
    for removed_id in old_ids - cast.keys():
        scene = replace_reference(scene, "cast", removed_id)
    play.whisper(f"“{scene.name}” is saved as it is now.")
    saved = replace(scene, cast=tuple(cast.values()), visit=visit)
    return replace(world.replace_scene(saved), state=state)
