"""Lab routes, for the host only. None changes a table or sends anything to its connections."""

import asyncio
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from tablekeep.files.game_registry import build_rules_context, find_game, list_game_names
from tablekeep.lab.fight_setup import TARGETING_DESCRIPTIONS
from tablekeep.lab.open_field import MAX_DISTANCE_SQUARES
from tablekeep.rules.context import RulesContext
from tablekeep.rules.fields import Field, Option, make_choice_field, validate_values
from tablekeep.rules.game import AnyGame
from tablekeep.rules.map.board import Board
from tablekeep.rules.state import Character
from tablekeep.table.seat_context import SeatContext
from tablekeep.table.views.prepared_fight import build_prepared_fight
from tablekeep.web.app_state import AppState
from tablekeep.web.jobs.lab_queries import ChallengeInput, LabQuery, LabRequest, TableSnapshot
from tablekeep.web.routes.base import JsonRoute, parse_json_body, require_host
from tablekeep.web.routes.job_responses import make_progress_response
from tablekeep.workers.worker import ProgressCallback


@dataclass(frozen=True, slots=True)
class TableFighter:
    """A character at the table. `state` describes their injuries and conditions, or is ""."""

    id: str
    name: str
    group: str
    side: str
    npc: bool
    hidden: bool
    state: str


@dataclass(frozen=True, slots=True)
class TemplateSummary:
    name: str
    about: str


@dataclass(frozen=True, slots=True)
class LabFormData:
    """`query_fields` is keyed by query kind. `npc_example` is "" in a game without NPC lines."""

    game: str
    games: list[Option]
    options: tuple[Field, ...]
    query_fields: dict[str, tuple[Field, ...]]
    npc_example: str
    table_fighters: list[TableFighter]
    characters: list[TemplateSummary]
    creatures: list[TemplateSummary]
    attributes: tuple[Option, ...]
    challenges: list[ChallengeInput]


async def get_form_data(request: Request) -> LabFormData:
    """Return the data of the Lab page's forms, for the query parameter `table` or `game`."""
    app_state, query = require_host(request), request.query_params
    snapshot = await _take_snapshot(app_state, query.get("table", ""), query.get("game", ""), {})
    return await asyncio.to_thread(_build_form_data, snapshot)


async def run_lab_query(request: Request) -> Response:
    app_state = require_host(request)
    body = await parse_json_body(request, LabRequest)
    snapshot = await _take_snapshot(app_state, body.table, body.game, body.options)
    return make_progress_response(
        app_state.worker_pools.lab, partial(_run_in_worker, snapshot, body.query)
    )


async def estimate_win_probability(request: Request) -> Response:
    """With the query parameter `scene`, estimate the fight that showing that scene would set up."""
    app_state, table_id = require_host(request), request.path_params["table"]
    snapshot = await _take_snapshot(app_state, table_id, "", {})
    if scene_id := request.query_params.get("scene", ""):
        session = await app_state.sessions.get_session(table_id)
        seat_context = await session.run_locked(session.table.vantage)
        if scene_id != seat_context.world.active_scene_id:
            state, board = await asyncio.to_thread(build_prepared_fight, seat_context, scene_id)
            snapshot = replace(snapshot, state=state, board=board)
    return make_progress_response(
        app_state.worker_pools.win_estimate, partial(_run_in_worker, snapshot, None)
    )


def _run_in_worker(
    snapshot: TableSnapshot, query: LabQuery | None, report_progress: ProgressCallback
) -> str:
    # Imported here so that the server process never loads the lab's engines.
    from tablekeep.web.jobs import lab_runner

    return lab_runner.run_query(snapshot, query, report_progress)


async def _take_snapshot(
    app_state: AppState, table_id: str, game_name: str, options: dict[str, Any]
) -> TableSnapshot:
    """A table's state is immutable, so the lock is held only to read the references."""
    if not table_id:
        game = await asyncio.to_thread(
            lambda: find_game(game_name) if game_name else _list_lab_games()[0]
        )
        return TableSnapshot(game.name, validate_values(game.options, options), (), game.state())
    session = await app_state.sessions.get_session(table_id)

    def read_table() -> TableSnapshot:
        seat_context = session.table.vantage()
        return TableSnapshot(
            seat_context.game.name,
            seat_context.context.options,
            seat_context.context.homebrew,
            seat_context.state,
            _build_lab_board(seat_context),
        )

    return await session.run_locked(read_table)


def _build_lab_board(seat_context: SeatContext) -> Board:
    """Return the GM's board and, before a fight, add the tokens of hidden NPCs."""
    board, scene, state = seat_context.board, seat_context.scene, seat_context.state
    if scene is None or state.fight:
        return board
    squares = {id_: square for id_, square in scene.tokens.items() if id_ in state}
    return seat_context.game.create_board(
        state, seat_context.context, squares, board.game_map, board.lighting, board.feet_per_square
    )


def _list_lab_games() -> list[AnyGame]:
    """Return the games that the lab supports: those with fights first, then by option count."""
    games = (game for game in map(find_game, list_game_names()) if game.sparring or game.trials)
    return sorted(games, key=lambda game: (not game.sparring, -len(game.options)))


def _build_form_data(snapshot: TableSnapshot) -> LabFormData:
    game, state = find_game(snapshot.game), snapshot.state
    context = build_rules_context(game, snapshot.options, snapshot.homebrew)
    content, challenge_model, combat = context.content, game.trials, game.combat
    upcoming_challenges = challenge_model.list_upcoming(state) if challenge_model else ()
    return LabFormData(
        game=game.name,
        games=[Option(lab_game.name, lab_game.title) for lab_game in _list_lab_games()],
        options=game.options,
        query_fields=dict(_list_query_fields(game)),
        npc_example=re.sub(r" x\d+:", ":", game.npc_example),
        table_fighters=[
            TableFighter(
                character.id,
                character.name,
                character.group,
                character.side,
                character.npc,
                character.hidden,
                ", ".join(_describe_state(character, game, context)),
            )
            for character in state.characters
            if not (character.inactive or (combat and combat.is_out(character)))
        ],
        characters=[TemplateSummary(t.name, t.about) for t in content.characters.values()],
        creatures=[TemplateSummary(t.name, t.summary) for t in content.creatures.values()],
        attributes=challenge_model.attributes if challenge_model else (),
        challenges=[dict(challenge) for challenge in upcoming_challenges],
    )


def _describe_state(
    character: Character, game: AnyGame, context: RulesContext[Any]
) -> Iterable[str]:
    if game.sparring:
        return game.sparring.describe_state(character, context)
    return game.trials.describe_state(character) if game.trials else ()


def _list_query_fields(game: AnyGame) -> Iterator[tuple[str, tuple[Field, ...]]]:
    """Yield each query kind that `game` supports, with its fields other than the fighters."""

    fight_counts = (
        Option("", "Automatic", "10,000, or 2,000 with spells, potions or a distance."),
        *(Option(str(count), f"{count:,}") for count in (10_000, 100_000, 1_000_000)),
    )
    targeting_options = (
        Option(name, name.replace("-", " ").capitalize(), description)
        for name, description in TARGETING_DESCRIPTIONS.items()
    )
    sampling_fields = (
        make_choice_field("fights", "Fights", fight_counts, tucked=True),
        make_choice_field("targeting", "Whom each attacks", targeting_options, tucked=True),
        Field("text", "seed", "Seed", "", tucked=True, help="A whole number repeats a run."),
    )
    melee_field = Field(
        "toggle", "melee", "Melee only", False, help="Each uses their best melee weapon."
    )
    distance_field = Field(
        "number",
        "distance",
        "Starting distance, in squares",
        1,
        low=1,
        high=MAX_DISTANCE_SQUARES,
        help="1 is adjacent. Farther apart, they move on an open field.",
    )

    def make_start_fields(surprise_name: str, *sides: Option) -> Iterator[Field]:
        if game.policy:
            yield distance_field
        if game.sparring and game.sparring.has_surprise:
            options = Option("", "Nobody"), *sides
            yield make_choice_field(surprise_name, "Who is surprised", options, tucked=True)

    if game.sparring:
        sides = Option("party", "The party"), Option("foes", "Their foes")
        yield "simulate", (*make_start_fields("surprised_side", *sides), *sampling_fields)
        sides = Option("a", "A"), Option("b", "B")
        first_field = make_choice_field(
            "first", "Who goes first", (Option("", "Roll for it"), *sides)
        )
        yield "duel", (first_field, *make_start_fields("surprised", *sides), melee_field)
        chance_field = Field("number", "percent", "Chance to keep, in %", 90, low=1, high=99)
        yield "balance", (chance_field, *sampling_fields)
    if game.sparring and game.upgrades:
        budget_fields = (
            Field(
                "number",
                currency_kind,
                f"{currency.label} to spend",
                currency.default_budget,
                high=10**6,
            )
            for currency_kind, currency in game.upgrades.currencies.items()
        )
        yield "advice", (*budget_fields, melee_field, *sampling_fields)
    if game.trials:
        policies = (Option(policy.value, policy.label) for policy in game.trials.policies)
        yield "chapter", (make_choice_field("policy", "How they play", policies),)


ROUTES = [
    JsonRoute("GET", "/api/lab", get_form_data),
    Route("/api/lab", run_lab_query, methods=["POST"]),
    Route("/api/tables/{table}/win-estimate", estimate_win_probability),
]
