"""Invariants of every installed game, including the example game Tumble in the tests."""

import json
import random
import re
from dataclasses import replace

import pytest

from tablekeep.files.characters import (
    build_character_document,
    parse_character_lenient,
    read_character,
    write_character,
)
from tablekeep.files.documents import parse_document
from tablekeep.files.game_registry import build_rules_context, find_game, list_game_names
from tablekeep.files.packs import read_pack
from tablekeep.rules.context import GM
from tablekeep.rules.fields import validate_values
from tablekeep.rules.replay_dice import create_dice_source
from tablekeep.rules.words import normalize_name
from tablekeep.table import Choice, Table
from tablekeep.table.engine.offer_registry import list_all_offers
from tablekeep.table.views import table_view
from tests.support import bots
from tests.support.tables import PROJECT_ROOT, TableDriver

for_each_game = pytest.mark.parametrize("game_name", list_game_names())


def test_registry_lists_example_game_and_builtin_games():
    assert list_game_names() == ["apprentice", "arkana", "arple", "tumble"]


@for_each_game
def test_builtin_templates_load_and_reference_tables_exist(game_name):
    game = find_game(game_name)
    context = build_rules_context(game)
    assert context.content.characters
    assert read_pack({"game": game_name, "name": "Empty"}, game).name == "Empty"
    for template in (*context.content.characters.values(), *context.content.creatures.values()):
        loaded = read_character({"game": game_name, **template.document}, game, context)
        assert game.derive(loaded.character, context)
    tables = game.tables(context.content)
    assert {topic.table for topic in context.content.reference.values()} - {""} == set(tables)


@for_each_game
@pytest.mark.parametrize("seed", range(10))
def test_random_character_is_legal_and_round_trips(game_name, seed):
    driver = TableDriver(game_name, seed=seed)
    character_id = bots.create_random_character(driver, driver.get_seat_id("Ann"))
    character, game, context = driver.state[character_id], driver.table.game, driver.context
    text = write_character(character, game, context)
    reloaded = read_character(parse_document(text.encode()), game, context).character
    assert replace(reloaded, id=character_id) == character


@for_each_game
def test_builder_previews_empty_draft_and_invalid_values(game_name):
    driver = TableDriver(game_name)
    seat = driver.get_seat_id("Ann")
    bots.create_random_character(driver, driver.get_seat_id("Bo"))
    if required_offer_id := table_view.build_builder_view(
        driver.table.vantage(seat), {}
    ).required_offer_id:
        driver.table.submit_choice(Choice(required_offer_id), seat)
    seat_context = driver.table.vantage(seat)
    empty_view = table_view.build_builder_view(seat_context, {})
    assert empty_view.sheet is not None
    assert "Give your character a name." in [problem.message for problem in empty_view.problems]
    values = driver.table.game.surprise(
        seat_context.view_context, create_dice_source(driver.table.random_face)
    )
    for name in table_view.build_builder_view(seat_context, values).values:
        for invalid_value in (None, -999, "?" * 300, ["x"]):
            view = table_view.build_builder_view(seat_context, {**values, name: invalid_value})
            assert view.steps


def list_cited_topics(node):
    if isinstance(node, dict):
        yield from filter(None, (node.get("rule"), *node.get("rules", ())))
        node = list(node.values())
    if isinstance(node, list):
        for item in node:
            yield from list_cited_topics(item)


def assert_offers_are_valid(driver):
    seat_context = driver.table.vantage()
    character = driver.rng.choice([None, *driver.state.characters])
    offers = list(list_all_offers(seat_context, character.id if character else ""))
    ids = [offer.id for offer in offers]
    assert len(ids) == len(set(ids)), f"Duplicate offer ids: {ids}"
    for offer in offers:
        names = [field.name for field in offer.fields]
        assert len(names) == len(set(names))
        optional_fields = [field for field in offer.fields if not field.required]
        defaults = {field.name: field.default for field in optional_fields}
        assert (
            validate_values(optional_fields, {}) == defaults
        ), f"Offer {offer.id!r} has a field whose default is not a valid value."


@for_each_game
@pytest.mark.parametrize("seed", range(4))
def test_random_session_stays_valid_and_can_be_fully_undone(game_name, seed):
    driver = bots.run_random_session(game_name, seed, steps=80, check=assert_offers_are_valid)
    table, game, context = driver.table, driver.table.game, driver.context
    assert driver.step_counts["refused"] < 40
    for seat in (GM.seat, *bots.PLAYER_NAMES):
        topics = set(list_cited_topics(json.loads(driver.serialize_views(seat))))
        assert {topic for topic in topics if topic not in context.content.reference} == set()
    for character in driver.state.characters:
        document = build_character_document(character, game, context)
        reloaded = parse_character_lenient(document, game, context).character
        assert build_character_document(reloaded, game, context) == document

    final_world, undo_count = table.history.world, 0
    while table.history.undo_target:
        table.undo()
        undo_count += 1
    assert table.state == game.state()
    for _ in range(undo_count):
        table.redo()
    assert table.history.world == final_world


@for_each_game
def test_reopened_table_has_identical_views(game_name, tmp_path):
    driver = TableDriver(game_name, seed=1, path=tmp_path / "table.sqlite")
    bots.seat_players(driver)
    for _ in range(8):
        for _ in range(5):
            bots.take_random_step(driver)
        expected_views = [driver.serialize_views(seat) for seat in ("gm", "Ann")]
        previous_table = driver.table
        previous_table.close()
        driver.table = Table.open(tmp_path / "table.sqlite")
        driver.table.random_face = previous_table.random_face
        driver.table.clock = previous_table.clock
        assert [driver.serialize_views(seat) for seat in ("gm", "Ann")] == expected_views
    driver.table.close()


@for_each_game
def test_session_is_deterministic_for_equal_seed(game_name):
    random.seed(1)
    first_session = bots.run_random_session(game_name, seed=5, steps=30)
    random.seed(2)
    second_session = bots.run_random_session(game_name, seed=5, steps=30)
    assert second_session.serialize_views("gm") == first_session.serialize_views("gm")


@for_each_game
def test_character_offer_that_rolls_has_forecast(game_name):
    rolled_action_count, ids_without_forecast = 0, set()

    def check_last_action(driver):
        nonlocal rolled_action_count
        action = driver.table.history.amend_target
        if action and action.choice.actor and action.record.faces and not action.replaces:
            previous_seat_context = driver.table.history.services.create_seat_context(
                driver.table.history.start_edit(action).world, action.seat
            )
            offer = next(
                offer
                for offer in list_all_offers(previous_seat_context, action.choice.actor)
                if offer.id == action.choice.offer
            )
            actor_rolled = any(
                key.startswith(f"{action.choice.actor}/") for key in action.record.faces
            )
            rolled_action_count += actor_rolled
            is_incidental = offer.id in ("set", "reveal", "sit-out", "end-turn")
            if actor_rolled and offer.forecast is None and not is_incidental:
                ids_without_forecast.add(offer.id)

    for seed in range(3):
        bots.run_random_session(game_name, seed, steps=80, check=check_last_action)
    assert rolled_action_count > 5
    assert ids_without_forecast == set()


def test_shared_code_contains_no_game_name():
    source_directory = PROJECT_ROOT / "src" / "tablekeep"
    name_pattern = re.compile("|".join(map(normalize_name, list_game_names())), re.IGNORECASE)
    shared_paths = [
        path
        for pattern in ("*.py", "*.js", "*.css")
        for path in source_directory.rglob(pattern)
        if not {"games", "migrations", "vendor"} & set(path.relative_to(source_directory).parts)
    ]
    assert len(shared_paths) > 50
    assert [
        path.name for path in shared_paths if name_pattern.search(path.read_text(encoding="utf-8"))
    ] == []
