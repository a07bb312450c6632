"""Saved adventures, events, treasure and solo play open whole, and play continues from them."""

import shutil
from contextlib import ExitStack

import pytest

from tablekeep.table import Table
from tablekeep.table.storage.images import open_image
from tests.formats.generate import FIXTURES_DIRECTORY, GAMES, serialize_table
from tests.formats.scripted_tables import SCRIPTED_TABLES
from tests.formats.snapshots import assert_contains, read_snapshot


@pytest.fixture()
def open_table(tmp_path):
    with ExitStack() as stack:

        def open_copy(name):
            path = shutil.copy(FIXTURES_DIRECTORY / "2" / f"{name}.sqlite", tmp_path)
            table = stack.enter_context(Table.open(path))
            table.seed(1)
            return table

        yield open_copy


def list_host_offer_ids(table):
    return list(table.offers(table.state.party[0].id, table.seats.host_seat_id))


@pytest.mark.parametrize("name", SCRIPTED_TABLES)
def test_fixture_loads_without_data_loss(open_table, name):
    assert_contains(serialize_table(open_table(name)), read_snapshot(f"2/{name}"))


@pytest.mark.parametrize("game", GAMES)
def test_adventure_keeps_its_flags_people_treasure_and_pictures(open_table, game):
    table = open_table(f"{game}-events")
    world = table.history.world
    assert world.flags == {"the-sexton-s-bell": ("warned",)}
    assert (table.state[world.speech.character_id].name, world.speech.text) == (
        "Marget",
        "Who cut the rope?",
    )
    assert str(world.stash.contents.items[0]) == "Odd idol"
    assert [page.title for page in world.pages if page.quest == "open"] == ["Find the bell"]
    assert table.vantage().context.content.tables["Smells"].entries == ("Tallow",)
    picture = table.uploads.get_upload(world.get_scene("crypt").background.picture)
    assert open_image(picture.data).size == (80, 60)


@pytest.mark.parametrize("game", GAMES)
def test_open_check_and_drawn_result_can_be_finished(open_table, game):
    table = open_table(f"{game}-events")
    assert "event-roll" not in table.offers(table.state.party[0].id, "seat-ann")
    assert "event-roll" in table.offers(table.state.party[1].id, "seat-bo")
    table.take("event-success:pit")
    table.take("use-draw")
    assert table.state.requests == ()
    scene = table.history.world.active_scene
    assert "pit" in scene.visit.fired_event_ids
    assert [item.name for item in scene.containers[-1].contents.items] == ["Odd idol", "Bell rope"]


def test_ending_is_kept_and_another_adventure_is_offered(open_table):
    table = open_table("apprentice-solo-ended")
    assert table.seats.is_host_playing
    assert (table.ending.outcome, table.ending.text) == ("victory", "It tolls.")
    assert "play-adventure" in list_host_offer_ids(table)


def test_check_that_was_tried_is_not_offered_again(open_table):
    offer_ids = list_host_offer_ids(open_table("apprentice-solo-road"))
    assert "go-on:end" in offer_ids
    assert "check:body-2" not in offer_ids


def test_solo_fight_continues_with_companions(open_table):
    table = open_table("arkana-solo-fight")
    fight, (hero, *companions) = table.state.fight, table.state.party
    assert table.history.world.director.auto_ids == tuple(member.id for member in companions)
    table.take("end-turn", hero.id, seat=table.seats.host_seat_id)
    assert table.state.fight.round == fight.round + 1


def test_party_that_fled_can_fight_on(open_table):
    table = open_table("arple-solo-fled")
    assert table.state.fight is None
    table.take("engage", table.state.party[0].id, seat=table.seats.host_seat_id)
    assert table.state.fight
