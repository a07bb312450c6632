"""Each game's views hide GM-only text from players, and show accurate refusals and waits."""

import pytest

from tablekeep.files.characters import parse_npc_line
from tablekeep.files.documents import load_document
from tablekeep.files.game_registry import find_game, list_game_names
from tablekeep.sheets.renderer import render_for_print
from tablekeep.table.storage.serialization import encode_json
from tablekeep.table.views import table_view
from tablekeep.table.views.offer_view import build_offer_views
from tests.support import bots
from tests.support.tables import SAMPLES_DIRECTORY, TableDriver

SECRET = "He is the murderer"
SECRET_ITEM = "Bloodstained letter"
SECRET_NPCS = {
    "arple": {"npc": {"health": 9}, "notes": SECRET, "gear": [SECRET_ITEM]},
    "arkana": {"npc": {"ip": 9}, "notes": SECRET, "carrying": [{"name": SECRET_ITEM, "weight": 0}]},
    "apprentice": {
        "attributes": {"body": 3, "mind": 2, "soul": 2},
        "answers": {"dark-arts": SECRET},
        "details": [SECRET_ITEM],
    },
}
PLAYER_SAMPLES = {"arple": "pell.yaml", "arkana": "odo.yaml", "apprentice": "jack.yaml"}
COMBAT_GAMES = [name for name in list_game_names() if find_game(name).npc_example]


def add_encounter_npc(driver, document, side="Enemies", **entry_keys):
    """Return the NPC's id. An encounter can make an NPC in a game whose files have no `npc` key."""
    entry = {"character": document, "npc": True, **entry_keys}
    (character_id,) = driver.table.add({"name": "Encounter", "sides": {side: [entry]}})
    return character_id


def render_sheet(driver, character_id, seat):
    seat_context = driver.table.vantage(driver.get_seat_id(seat))
    return render_for_print(
        table_view.build_sheet(seat_context, driver.state[character_id]), "Title"
    )


@pytest.mark.parametrize("game_name", SECRET_NPCS)
def test_revealing_npc_stats_keeps_prose_hidden(game_name):
    driver = TableDriver(game_name)
    character_id = add_encounter_npc(driver, {"name": "Innkeeper", **SECRET_NPCS[game_name]})
    driver.take_offer(character_id, "show")
    assert driver.get_status(character_id, "Ann").bars
    for text in (SECRET, SECRET_ITEM):
        assert text in render_sheet(driver, character_id, None)
        for seat in ("Ann", "screen"):
            assert text not in driver.serialize_views(seat) + render_sheet(
                driver, character_id, seat
            )


@pytest.mark.parametrize("game_name", SECRET_NPCS)
def test_player_character_prose_is_visible_to_other_players(game_name):
    driver = TableDriver(game_name)
    sample = load_document(SAMPLES_DIRECTORY / game_name / PLAYER_SAMPLES[game_name])
    prose = {key: value for key, value in SECRET_NPCS[game_name].items() if key != "npc"}
    character_id = driver.add_character({**sample, **prose})
    assert not driver.state[character_id].npc
    assert SECRET in render_sheet(driver, character_id, "Bo")


@pytest.mark.parametrize("game_name", COMBAT_GAMES)
def test_player_views_omit_npc_side_and_group(game_name):
    driver = TableDriver(game_name, seed=2)
    bots.seat_players(driver)
    game = driver.table.game
    for npc in [character for character in driver.state.characters if character.npc]:
        driver.take_offer(npc.id, "remove")
    document, _ = parse_npc_line(game.npc_example, game)
    for secrecy in ({"shown": True}, {"hidden": True}):
        npc_id = add_encounter_npc(driver, document, "Cult", group="Vampire", **secrecy)
        assert (driver.state[npc_id].side, driver.state[npc_id].group) == ("Cult", "Vampire")
    driver.take_offer(None, "start-fight")
    for _ in range(60):
        bots.take_random_step(driver)
        view_context = driver.get_view_context("Ann")
        views = [game.stage(view_context)]
        for character in view_context.visible:
            views.append(
                game.status(
                    character, view_context.context, view_context.viewer.can_see_stats(character)
                )
            )
            views.extend(game.sheet(view_context, character))
            if view_context.viewer.can_control(character):
                offers = (
                    *game.offers(view_context, character),
                    *game.sheet_offers(view_context, character),
                )
                views.extend(build_offer_views(offers))
        text = encode_json([views, driver.table.log(driver.get_seat_id("Ann"), 10)])
        assert "Cult" not in text
        assert "Vampire" not in text


def assert_refusal_holds_for_every_option(offer):
    defaults = {field.name: field.default for field in offer.fields}
    for field in offer.fields:
        for option in field.options if field.kind == "choice" and not field.tucked else ():
            forecast = offer.forecast(**defaults | {field.name: option.value})
            assert forecast.refusal, f"{offer.id!r} is shown refused, but allows {option.value!r}."


@pytest.mark.parametrize("game_name", list_game_names())
def test_default_refusal_holds_for_all_options_and_awaited_inputs_are_infinitives(game_name):
    def check_views(driver):
        for awaited_input in driver.table.game.stage(driver.get_view_context()).waiting:
            assert awaited_input.activity.startswith("to ")
        for _, _, offer in bots.list_open_choices(driver, secondary=driver.rng.random() < 0.3):
            if offer.default_forecast and offer.default_forecast.refusal:
                assert_refusal_holds_for_every_option(offer)

    bots.run_random_session(game_name, seed=3, steps=60, check=check_views)
