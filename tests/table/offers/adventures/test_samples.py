"""The built-in sample adventures."""

import re

import pytest

from tablekeep.files.game_registry import find_game, get_content_directory
from tablekeep.files.packs import load_pack
from tablekeep.rules.words import make_unique_id
from tablekeep.table.storage.serialization import encode_json
from tests.support.adventures import (
    format_chapter_odds,
    format_scene_odds,
    get_sample_adventure,
    list_routes,
    resolve_challenges,
    run_fight,
    simulate_scene_fight,
)
from tests.support.journal import build_seat_view
from tests.support.tables import TableDriver

GAMES = ("apprentice", "arkana", "arple")
FIGHT_COUNT = 500


def list_covering_routes(game):
    """Yield parameters for a few routes that together visit every scene."""
    adventure, visited_names = get_sample_adventure(game), set()
    for route in list_routes(adventure):
        if new_names := {scene.name for scene in route} - visited_names:
            visited_names |= new_names
            yield pytest.param(game, route, id=f"{game}, by {min(new_names)}")
    assert len(visited_names) == len(adventure.scenes), "A scene cannot be reached."


def restore_health(driver, initial_party):
    """Reset the party's health, so that bots, which never heal, can reach the last scene."""
    for character in initial_party:
        field_names = {field.name for field in driver.list_offers(character.id)["set"].fields}
        if "health" in field_names:
            driver.set_values(character.id, health=character.health)
        elif "injury-points" in field_names:
            driver.set_values(character.id, **{"injury-points": character.injury_points})


@pytest.mark.parametrize("game", GAMES)
def test_sample_passes_pack_validation_and_mentions_each_character(game):
    (adventure,) = load_pack(
        get_content_directory(find_game(game)) / "adventure.yaml"
    ).adventures.values()
    assert len(adventure.characters) == 4
    notes = " ".join(scene.notes for scene in adventure.scenes)
    for name in adventure.characters:
        assert any(notes.count(word) >= 3 for word in name.split()), f"Too little for {name}."


@pytest.mark.parametrize(
    ("game", "route"), [r for game in GAMES for r in list_covering_routes(game)]
)
def test_sample_is_playable_to_its_end_without_leaking_secrets(game, route):
    adventure, driver = get_sample_adventure(game), TableDriver(game, seed=1)
    driver.take_offer(None, "start-sample")
    for player, character in zip(("Ann", "Bo", "Cy", "Di"), adventure.characters, strict=True):
        driver.take_offer(None, "ready-made", seat=player, character=character)
    party, reached = driver.state.party, []
    for scene in route:
        if reached:
            driver.take_offer(None, f"go-on:{make_unique_id(scene.name, ())}")
        reached.append(scene)
        npcs = [c for c in driver.state.characters if c.npc]
        assert len(npcs) == sum(group.count for group in scene.creatures)
        if scene.map:
            assert set(driver.table.vantage().scene.tokens) == {c.id for c in (*party, *npcs)}

        for seat in ("Ann", "screen"):
            views = serialize_views_and_pages(driver, seat)
            assert scene.read_aloud[:40] in views
            assert not [
                secret for secret in list_secret_texts(adventure, reached) if secret in views
            ]
            assert not [c.id for c in npcs if c.id in views]

        for handout in scene.handouts:
            driver.take_offer(None, f"hand-out:{make_unique_id(handout.name, ())}")
            assert get_text_prefix(handout.text) in serialize_views_and_pages(driver, "Bo")
        if scene.creatures:
            run_fight(driver)
            assert driver.list_log_texts("Ann").count("The fight is over.") == sum(
                bool(reached_scene.creatures) for reached_scene in reached
            )
            restore_health(driver, party)
        if scene.challenges:
            resolve_challenges(driver)
            assert len(driver.state.overcome) == sum(
                len(reached_scene.challenges) for reached_scene in reached
            )
    line_count = len(driver.list_log_texts("Ann"))
    driver.take_offer(None, "finish-adventure")
    assert driver.list_log_texts("Ann")[line_count] == f"Here ends “{adventure.name}”."
    assert [c.id for c in driver.state.characters] == [c.id for c in party]


def serialize_views_and_pages(driver, seat):
    """A page's text is sent only while it is open, so open each one that `seat` has."""
    page_ids = build_seat_view(driver, seat, journal=True).journal.pages
    views = [build_seat_view(driver, seat, journal=True, page_id=key) for key in page_ids]
    return driver.serialize_views(seat) + encode_json(views)


def get_text_prefix(text):
    return text.splitlines()[0][:40]


def list_secret_texts(adventure, reached):
    yield get_text_prefix(adventure.introduction)
    for scene in adventure.scenes:
        yield get_text_prefix(scene.notes)
        if scene not in reached:
            yield from (f"Scene: {scene.name}", get_text_prefix(scene.read_aloud))
        if scene not in reached[:-1]:
            yield from (get_text_prefix(handout.text) for handout in scene.handouts)
            yield from (challenge["name"] for challenge in scene.challenges)


@pytest.mark.parametrize(
    ("game", "scene"),
    [
        pytest.param(game, scene, id=scene.name)
        for game in GAMES
        for scene in get_sample_adventure(game).scenes
        if scene.creatures
    ],
)
def test_fight_odds_in_notes_match_simulation(game, scene):
    match = re.search(r"wins (>?)(\d+)% of these fights, and on average (\d\.\d) of", scene.notes)
    wins, falls = simulate_scene_fight(game, get_sample_adventure(game), scene, FIGHT_COUNT, seed=7)
    # Four standard errors, and half of the last figure printed. Nobody falls more than 4 times.
    error = 4 * (wins * (1 - wins) / FIGHT_COUNT) ** 0.5 + 0.005
    assert wins == pytest.approx(1 if match[1] else int(match[2]) / 100, abs=error)
    assert falls == pytest.approx(float(match[3]), abs=4 * 2 / FIGHT_COUNT**0.5 + 0.05)


def test_chapter_odds_in_notes_match_exact_odds():
    adventure = get_sample_adventure("apprentice")
    assert format_chapter_odds("apprentice", adventure) in adventure.introduction
    for scene in adventure.scenes:
        assert format_scene_odds("apprentice", adventure, scene) in scene.notes
