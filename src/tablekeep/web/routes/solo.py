"""Play now: opening a table that is its own GM, and starting its adventures."""

import asyncio
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from pydantic import BaseModel
from starlette.requests import Request

from tablekeep.files.game_registry import (
    find_game,
    list_game_names,
    load_builtin_content,
    parse_pack,
)
from tablekeep.files.pack_archive import open_pack_file
from tablekeep.generator.options import list_generator_fields
from tablekeep.rules.fields import Field, InvalidChoiceError, Option
from tablekeep.rules.game import AnyGame
from tablekeep.rules.words import find_name, format_unknown_name
from tablekeep.table import solo_setup
from tablekeep.table.data_directory import TableSummary
from tablekeep.table.library import Library
from tablekeep.table.pack_io.pack_uploads import PreparedPack, prepare_pack
from tablekeep.table.table import Table
from tablekeep.web.app_state import AppState
from tablekeep.web.realtime.table_session import TableSession
from tablekeep.web.routes.base import (
    CreatedResponse,
    JsonRoute,
    get_app_state,
    parse_json_body,
    require_host,
    require_seat,
)
from tablekeep.web.routes.generator import generate_for_table
from tablekeep.web.validation import ShortString

GENERATED_ID = "generated"
BUILT_IN_PREFIX = "built-in:"
LIBRARY_PREFIX = "library:"


@dataclass(frozen=True, slots=True)
class AdventureChoice:
    """`kind` says where it is from, `about` reveals nothing, and `fields` are its settings."""

    id: str
    name: str
    kind: str
    about: str = ""
    fields: tuple[Field, ...] = ()


@dataclass(frozen=True, slots=True)
class AdventureChoices:
    adventures: tuple[AdventureChoice, ...]
    default_id: str


@dataclass(frozen=True, slots=True)
class SoloGame:
    """`characters` are the ready-made ones, and `tables` those to carry a character on from."""

    name: str
    title: str
    blurb: str
    choices: AdventureChoices
    characters: tuple[Option, ...]
    tables: tuple[Option, ...]


class CarriedCharacter(BaseModel):
    table_id: ShortString
    character_id: ShortString


class OpenSoloTableRequest(BaseModel):
    """With neither `ready_made` nor `carried`, the host makes a character at the table."""

    game: ShortString
    ready_made: ShortString = ""
    carried: CarriedCharacter | None = None


class StartAdventureRequest(BaseModel):
    """`adventure` is the id of an `AdventureChoice`, and `values` are for its fields."""

    adventure: str
    values: dict[str, Any] = {}


async def list_solo_games(request: Request) -> list[SoloGame]:
    """A game with no adventure to play is left out."""
    app_state = require_host(request)
    tables = await app_state.sessions.list_summaries()

    def describe_games() -> list[SoloGame]:
        library = app_state.shelf.library
        games = (_describe_game(find_game(name), library, tables) for name in list_game_names())
        return [game for game in games if game.choices.adventures]

    return await asyncio.to_thread(describe_games)


async def list_party(request: Request) -> list[Option]:
    """List the characters that can be carried on from a table."""
    session = await require_host(request).sessions.get_session(request.path_params["table"])

    def describe_party() -> list[Option]:
        table, context = session.table, session.table.vantage().context
        return [
            Option(member.id, member.name, table.game.status(member, context, True).subtitle)
            for member in table.state.characters
            if not (member.npc or member.hidden)
        ]

    return await session.run_locked(describe_party)


async def open_solo_table(request: Request) -> CreatedResponse:
    app_state = require_host(request)
    body = await parse_json_body(request, OpenSoloTableRequest)
    game, export = await asyncio.to_thread(find_game, body.game), None
    if carried := body.carried:
        source = await app_state.sessions.get_session(carried.table_id)
        export = await source.run_locked(
            partial(solo_setup.export_character, source.table, carried.character_id)
        )
    hero_name, options = (export.name, export.options) if export else (body.ready_made, {})

    def seat_host(table: Table) -> None:
        solo_setup.switch_host_seat(table, is_playing=True)
        if export:
            solo_setup.import_character(table, export)
        elif body.ready_made:
            table.take("ready-made", seat=table.seats.host_seat_id, character=body.ready_made)

    def check_setup() -> None:
        with Table.create(game.name, options=options) as scratch_table:
            seat_host(scratch_table)

    # A character that cannot be added must not leave an empty table behind.
    await app_state.image_processor.process_upload(check_setup)
    name = f"{hero_name}’s adventures" if hero_name else f"My {game.title} adventures"
    session = await app_state.sessions.create_table(game.name, name, options)
    await session.run_locked(partial(seat_host, session.table))
    return CreatedResponse(session.id)


async def list_table_adventures(request: Request) -> AdventureChoices:
    session = await _require_host_seat(request)
    adventures = session.table.history.world.adventures
    played_names = [adventure.name for adventure in adventures if adventure.status == "finished"]
    library = get_app_state(request).shelf.library
    return await asyncio.to_thread(_build_choices, session.table.game, library, played_names)


async def start_adventure(request: Request) -> None:
    app_state, session = get_app_state(request), await _require_host_seat(request)
    body = await parse_json_body(request, StartAdventureRequest)
    table = session.table
    await session.run_locked(partial(solo_setup.require_no_adventure, table))
    if body.adventure == GENERATED_ID:
        # The adventure is tuned for the party as it will set out.
        await session.commit_and_broadcast(partial(solo_setup.gather_party, table))
        generated = await generate_for_table(app_state, session, body.values)
        name, upload_id = generated.name, generated.id
    elif body.adventure.startswith(LIBRARY_PREFIX):
        entry_id = body.adventure.removeprefix(LIBRARY_PREFIX)
        name, prepared = await app_state.image_processor.process_upload(
            partial(_prepare_library_pack, app_state, table.game, entry_id)
        )
        upload_id = await session.run_locked(partial(prepared.store_uploads, table.uploads))
    else:
        name, upload_id = body.adventure.removeprefix(BUILT_IN_PREFIX), ""
        if name not in (adventures := load_builtin_content(table.game).adventures):
            names = [adventure.name for adventure in adventures.values()]
            raise InvalidChoiceError(format_unknown_name("adventure", name, names))
    await session.commit_and_broadcast(partial(solo_setup.start_adventure, table, name, upload_id))


async def _require_host_seat(request: Request) -> TableSession:
    """Accept the host key, and the personal link of the host's seat, as on their phone."""
    session, seat = await require_seat(request)
    if seat != session.table.seats.host_seat_id:
        require_host(request)
    return session


def _prepare_library_pack(
    app_state: AppState, game: AnyGame, entry_id: str
) -> tuple[str, PreparedPack]:
    """Return the name of the pack's first adventure, and the pack."""
    pack_file = open_pack_file(app_state.shelf.library.get_path(entry_id))
    pack, _ = parse_pack(pack_file.parse_text(), game, pack_file.name)
    if not pack.adventures:
        raise InvalidChoiceError(f"The pack “{pack.name}” has no adventure.")
    return solo_setup.list_adventures(pack)[0].name, prepare_pack(pack_file, game)


def _describe_game(game: AnyGame, library: Library, tables: list[TableSummary]) -> SoloGame:
    content = load_builtin_content(game)
    hero_names = [a.characters[0] for a in solo_setup.list_adventures(content)[:1] if a.characters]
    templates = sorted(content.characters.values(), key=lambda t: not find_name(t.name, hero_names))
    return SoloGame(
        game.name,
        game.title,
        game.blurb,
        _build_choices(game, library, []),
        tuple(Option(template.name, template.name, template.about) for template in templates),
        tuple(
            Option(table.id, table.name)
            for table in tables
            if table.game == game.name and table.played and not (table.deleted or table.fault)
        ),
    )


def _build_choices(game: AnyGame, library: Library, played_names: list[str]) -> AdventureChoices:
    """The default is the first choice that is not among `played_names`."""
    choices = [
        AdventureChoice(
            BUILT_IN_PREFIX + adventure.name,
            adventure.name,
            "Learn the rules in 15 minutes" if adventure.tutorial else "A full adventure",
            adventure.about,
        )
        for adventure in solo_setup.list_adventures(load_builtin_content(game))
    ]
    if fields := tuple(
        replace(field, tucked=field.name != "difficulty") for field in list_generator_fields(game)
    ):
        kind = "New each time, and tuned to your party"
        choices.append(AdventureChoice(GENERATED_ID, "A generated adventure", kind, fields=fields))
    choices += [
        AdventureChoice(LIBRARY_PREFIX + entry.id, entry.name, "From your library", entry.about)
        for entry in library.list_entries()
        if entry.game == game.name and entry.has_adventure
    ]
    candidates = [choice for choice in choices if choice.name not in played_names] or choices
    return AdventureChoices(tuple(choices), candidates[0].id if candidates else "")


ROUTES = [
    JsonRoute("GET", "/api/solo", list_solo_games),
    JsonRoute(
        "POST", "/api/solo", open_solo_table, body_type=OpenSoloTableRequest, status_code=201
    ),
    JsonRoute("GET", "/api/tables/{table}/party", list_party),
    JsonRoute("GET", "/api/tables/{table}/adventures", list_table_adventures),
    JsonRoute(
        "POST", "/api/tables/{table}/adventures", start_adventure, body_type=StartAdventureRequest
    ),
]
