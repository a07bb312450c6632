"""Offers that add characters from templates, files or a one-line NPC."""

import base64
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import Any

from tablekeep.files.character_resolver import (
    MAX_GROUP_SIZE,
    build_template_document,
    make_numbered_copies,
)
from tablekeep.files.characters import LoadedCharacter, parse_character_lenient
from tablekeep.files.documents import BadFileError, get_value
from tablekeep.files.encounters import MAX_FIGHTERS, read_encounter
from tablekeep.files.npc_lines import parse_npc_definition
from tablekeep.rules.content import Catalogue, CharacterTemplate
from tablekeep.rules.copying import replace
from tablekeep.rules.fields import Field, InvalidChoiceError, Option
from tablekeep.rules.identity_cache import cache_by_identity
from tablekeep.rules.state import ENEMIES, NEUTRAL, PARTY, Character
from tablekeep.rules.validation.diagnostics import Diagnostic
from tablekeep.rules.validation.models import Document, ValidationReport
from tablekeep.rules.words import format_list, make_unique_name, normalize_name
from tablekeep.table.model.character_ids import create_character_id
from tablekeep.table.model.fog import HIDDEN
from tablekeep.table.model.world import World
from tablekeep.table.offers.table_offer import TableOffer
from tablekeep.table.offers.table_play import TablePlay
from tablekeep.table.pack_io.pack_uploads import MANIFEST_UPLOAD_NAME, find_template_portrait
from tablekeep.table.seat_context import SeatContext
from tablekeep.table.storage import images

MAX_CHARACTERS_PER_SEAT = 8
OFFER_GROUP = "Characters"

_FILES_FIELD = Field("files", "files", "Files", (), required=True, help="YAML or JSON.")
GROUP_SIZE_FIELD = Field("number", "count", "How many", 1, low=1, high=MAX_GROUP_SIZE)
_SIDE_FIELD = Field("text", "side", "Side", ENEMIES, required=True, tucked=True)
_NPC_SIDE_FIELD = Field(
    "text", "side", "Side", "", tucked=True, help="If empty: Enemies with numbers, else Neutral."
)
_PERSON_EXAMPLE = "Mara Voss, chandler, nervous"
_HIDDEN_FIELD = Field("toggle", "hidden", "Hidden until you reveal them", False)


def list_add_offers(seat_context: SeatContext) -> Iterator[TableOffer]:
    content, is_gm = seat_context.context.content, seat_context.viewer.gm
    make_offer = partial(TableOffer, group=OFFER_GROUP)
    secrecy_fields = (_HIDDEN_FIELD, *_list_sight_fields(seat_context)) if is_gm else ()
    if content.characters:
        template_field = make_template_field("character", content.characters)
        run = partial(_take_ready_made, seat_context)
        yield make_offer("ready-made", "Take a ready-made character", run, fields=(template_field,))
    yield make_offer(
        "load",
        "Load characters or an encounter" if is_gm else "Load a character file",
        partial(_load_files, seat_context),
        fields=(_FILES_FIELD, *secrecy_fields),
        detail="For an encounter, choose its file and the files that it names." if is_gm else "",
    )
    if is_gm and content.creatures:
        fields = (
            make_template_field("creature", content.creatures),
            GROUP_SIZE_FIELD,
            *secrecy_fields,
            _SIDE_FIELD,
        )
        yield make_offer(
            "add-creature", "Add creatures", partial(_add_creature, seat_context), fields=fields
        )
    if is_gm and ((example := seat_context.game.npc_example) or seat_context.game.ordinary_npc):
        help_text = f"A name is enough: {_PERSON_EXAMPLE}. Add x4 to a name for four of them."
        line_field = Field(
            "text", "line", "NPC", example or _PERSON_EXAMPLE, required=True, help=help_text
        )
        run = partial(add_npc_line, seat_context)
        yield make_offer(
            "add-npc",
            "Add NPCs from one line",
            run,
            fields=(line_field, *secrecy_fields, _NPC_SIDE_FIELD),
        )


def _list_sight_fields(seat_context: SeatContext) -> Iterator[Field]:
    """Yield `on_sight` if a scene has sight. It is on while the party explores the shown map."""
    if any(scene.limits_sight for scene in seat_context.world.scenes):
        knowledge, scene = seat_context.map_knowledge, seat_context.scene
        is_exploring = bool(
            scene
            and scene.limits_sight
            and (not scene.lifted or any(HIDDEN in row for row in scene.lifted))
            and knowledge.observer_ids
        )
        yield Field("toggle", "on_sight", "Unseen until the party sees their tokens", is_exploring)


def _get_secrecy(hidden: bool, on_sight: bool) -> dict[str, Any]:
    """Return the values of a new NPC's fields. One that is `hidden` never appears by itself."""
    return {"hidden": hidden or on_sight, "appears_on_sight": on_sight and not hidden}


def parse_character(
    seat_context: SeatContext,
    play: TablePlay,
    document: Document,
    file: str = "",
    *,
    is_stored: bool = False,
) -> LoadedCharacter:
    """Parse `document`. A character that breaks the rules is refused, unless the GM overrides.

    Raises `BadFileError` if the document does not describe a character at all.
    """
    loaded = parse_character_lenient(
        document,
        seat_context.game,
        seat_context.context,
        file,
        ValidationReport({}, is_stored=is_stored),
    )
    if loaded.character is None:
        raise BadFileError(loaded.errors)
    if loaded.errors:
        play.refuse("\n".join(map(str, loaded.errors)))
    return loaded


def insert_characters(
    seat_context: SeatContext,
    play: TablePlay,
    world: World,
    new_characters: Sequence[Character],
    portraits: Sequence[str] = (),
) -> World:
    """Append `new_characters` to the state with unique names and ids, and log their arrival.

    A player who adds them becomes their owner. `portraits` are in the same order, each in base64
    or "".
    """
    game, viewer, state = seat_context.game, seat_context.viewer, world.state
    _check_can_add(seat_context, new_characters)
    inserted = []
    for character in new_characters:
        peer_names = (c.name for c in state.characters if character.hidden or not c.hidden)
        character = replace(character, name=make_unique_name(character.name, peer_names))
        character_id = create_character_id(replace(world, state=state), character)
        state = replace(state, characters=(*state.characters, replace(character, id=character_id)))
        inserted.append(state[character_id])
    if visible_names := [character.name for character in inserted if not character.hidden]:
        player_suffix = "" if viewer.gm else f", played by {viewer.name}"
        play.tell(f"Enter {format_list(visible_names)}{player_suffix}.")
    if hidden_names := [character.name for character in inserted if character.hidden]:
        play.whisper(f"Waiting unseen: {format_list(hidden_names)}.")
    for character in inserted:
        state = game.admit(play, state, character.id)
    if game.combat:
        joining_ids = [c.id for c in inserted if not c.hidden and c.side != NEUTRAL]
        state = game.combat.add_fighters(play, state, joining_ids)
    players = {} if viewer.gm else {character.id: (viewer.seat,) for character in inserted}
    world = replace(world, state=state, players={**world.players, **players})
    if any(portraits):
        uploads = {text: upload_portrait(play, text) for text in set(portraits) if text}
        added = {c.id: uploads[text] for c, text in zip(inserted, portraits, strict=True) if text}
        world = replace(world, portraits={**world.portraits, **added})
    if (scene := world.shown_scene) and scene.starts:
        world = world.replace_scene(scene.place_party(state.party, {c.id for c in inserted}))
    return world


def add_group(
    seat_context: SeatContext,
    play: TablePlay,
    world: World,
    loaded: LoadedCharacter,
    count: int = 1,
    **changes: Any,
) -> World:
    """Add `count` numbered copies of a character, with `changes` to their fields."""
    group = _number_copies(world, replace(loaded.character, **changes), count)
    return insert_characters(seat_context, play, world, group, [loaded.portrait] * count)


def upload_portrait(play: TablePlay, base64_text: str) -> str:
    image = images.sanitize_image(base64.b64decode(base64_text), "portrait")
    return play.add_upload("portrait", image.data, "picture").id


def _number_copies(world: World, character: Character, count: int) -> tuple[Character, ...]:
    """Return `count` copies, numbered after any existing characters of the same name or group."""
    peers = (c for c in world.state.characters if character.hidden or not c.hidden)
    numbers = [
        int(suffix) if (suffix := c.name.removeprefix(character.name).strip()).isdecimal() else 1
        for c in peers
        if character.name in (c.name, c.group)
    ]
    return make_numbered_copies(character, count, first=max(numbers, default=0) + 1)


def check_character_count(count: int) -> None:
    if count > MAX_FIGHTERS:
        raise InvalidChoiceError(
            f"The table would have {count} characters; the limit is {MAX_FIGHTERS}."
        )


def _check_can_add(seat_context: SeatContext, new_characters: Sequence[Character]) -> None:
    viewer = seat_context.viewer
    if viewer.gm:
        check_character_count(len(seat_context.state.characters) + len(new_characters))
    elif any(character.npc for character in new_characters):
        raise InvalidChoiceError("That is an NPC, which only the GM can bring in.")
    elif (count := len(viewer.controlled_ids) + len(new_characters)) > MAX_CHARACTERS_PER_SEAT:
        raise InvalidChoiceError(
            f"Your seat would have {count} characters; the limit is {MAX_CHARACTERS_PER_SEAT}."
        )


@cache_by_identity
def make_template_field(name: str, templates: Catalogue[CharacterTemplate]) -> Field:
    options = tuple(Option(item.name, item.name, item.summary) for item in templates.values())
    by_name = tuple(sorted(options, key=lambda option: option.label.casefold()))
    return Field("choice", name, name.capitalize(), options[0].value, options=by_name)


def parse_template(
    seat_context: SeatContext, play: TablePlay, template: CharacterTemplate
) -> LoadedCharacter:
    document = build_template_document(template, seat_context.game)
    loaded = parse_character(seat_context, play, document, is_stored=True)
    if portrait := find_template_portrait(seat_context, template):
        return replace(loaded, portrait=base64.b64encode(portrait.data).decode())
    return loaded


def _take_ready_made(
    seat_context: SeatContext, play: TablePlay, world: World, character: str
) -> World:
    loaded = parse_template(seat_context, play, seat_context.context.content.characters[character])
    return add_group(seat_context, play, world, loaded)


def _add_creature(
    seat_context: SeatContext,
    play: TablePlay,
    world: World,
    creature: str,
    count: int,
    hidden: bool,
    side: str,
    on_sight: bool = False,
) -> World:
    loaded = parse_template(seat_context, play, seat_context.context.content.creatures[creature])
    return add_group(
        seat_context, play, world, loaded, count, side=side, **_get_secrecy(hidden, on_sight)
    )


def add_npc_line(
    seat_context: SeatContext,
    play: TablePlay,
    world: World,
    line: str,
    hidden: bool,
    side: str,
    on_sight: bool = False,
) -> World:
    definition = parse_npc_definition(line, seat_context.game)
    loaded = parse_character(seat_context, play, definition.document)
    count, side = definition.count, side or definition.side
    GROUP_SIZE_FIELD.parse_value(count)
    return add_group(
        seat_context, play, world, loaded, count, side=side, **_get_secrecy(hidden, on_sight)
    )


def _load_files(
    seat_context: SeatContext,
    play: TablePlay,
    world: World,
    files: Iterable[str],
    hidden: bool = False,
    on_sight: bool = False,
) -> World:
    documents: dict[str, Document] = {}
    for upload in map(seat_context.services.uploads.get_upload, dict.fromkeys(files)):
        if upload.name == MANIFEST_UPLOAD_NAME:
            raise InvalidChoiceError("That is a pack. Add it under Tools, Homebrew.")
        if upload.name in documents:
            raise InvalidChoiceError(f"Two of these files are called “{upload.name}”. Rename one.")
        documents[upload.name] = upload.document
    encounter_names = [name for name, document in documents.items() if get_value(document, "sides")]
    if encounter_names and not seat_context.viewer.gm:
        # Checked before parsing, since parse errors would suggest the GM's creature names.
        raise InvalidChoiceError("That is an encounter, which only the GM can bring in.")
    used_names = set(encounter_names)

    def open_referenced_file(reference: str) -> tuple[Document, str]:
        name = reference.replace("\\", "/").rpartition("/")[2]
        if name not in documents:
            raise BadFileError([Diagnostic(f"Choose “{name}” too, along with the encounter.")])
        used_names.add(name)
        return documents[name], name

    new_characters: list[Character] = []
    portraits: list[str] = []
    for name in encounter_names:
        encounter = read_encounter(
            documents[name],
            seat_context.game,
            seat_context.context,
            open_referenced_file,
            name,
            play.refuse,
        )
        party_names = {c.name for c in world.state.characters if not c.npc}
        for side, fighters in encounter.sides.items():
            side_name = PARTY if normalize_name(side) == normalize_name(PARTY) else side
            added = [
                replace(c, side=side_name) for c in fighters if c.npc or c.name not in party_names
            ]
            new_characters += added
            portraits += [encounter.portraits.get(character.name, "") for character in added]
    for name in (name for name in documents if name not in used_names):
        loaded = parse_character(seat_context, play, documents[name], name)
        new_characters.append(
            replace(loaded.character, side=ENEMIES if loaded.character.npc else PARTY)
        )
        portraits.append(loaded.portrait)
    new_characters = [
        replace(c, **_get_secrecy(c.npc and (hidden or c.hidden), c.npc and on_sight))
        for c in new_characters
    ]
    return insert_characters(seat_context, play, world, new_characters, portraits)
