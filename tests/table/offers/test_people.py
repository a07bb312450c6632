"""NPCs from a name, their secrets, speaking as them, and the list of people met."""

import pytest

from tablekeep.errors import TablekeepError
from tablekeep.files.characters import read_character
from tablekeep.files.documents import parse_document
from tablekeep.table import saving
from tablekeep.table.storage.images import sanitize_image
from tablekeep.table.views.table_view import Subscription, build_view
from tablekeep.table.visibility.image_access import get_permitted_image
from tests.support.images import encode_image, make_plain_image
from tests.support.tables import TableDriver

GAMES = ("apprentice", "arkana", "arple")
MARA = "npc-mara-voss"


def get_player_view(driver):
    return build_view(driver.table, driver.get_seat_id("Ann"), Subscription(people=True))


def list_people(driver):
    people = get_player_view(driver).people
    return [(item.person.name, item.person.scene_name, item.is_present) for item in people]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("line", "name", "description"),
    [
        ("Mara Voss, chandler, nervous", "Mara Voss", "chandler, nervous"),
        ("Mara Voss: chandler", "Mara Voss", "chandler"),
        ("Guard 2", "Guard 2", ""),
        ("Tom, aged 70, motto: never", "Tom", "aged 70, motto: never"),
    ],
)
def test_name_and_description_make_a_neutral_npc(game, line, name, description):
    driver = TableDriver(game)
    driver.take_offer(None, "add-npc", line=line)
    (npc,) = driver.state.characters
    assert (npc.name, npc.description, npc.side, npc.npc) == (name, description, "Neutral", True)


@pytest.mark.parametrize("game", ["arkana", "arple"])
@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("Raider: health 2l", "whole number"),
        ("Raider: health lots", "whole number"),
        ("Raider health 21, attack 5", "no colon"),
        ("Raider, helth 21", "no colon"),
    ],
)
def test_mistyped_numbers_are_an_error(game, line, message):
    with pytest.raises(TablekeepError, match=message):
        TableDriver(game).take_offer(None, "add-npc", line=line)


def test_neutral_npc_is_left_out_of_a_fight():
    driver = TableDriver("arple")
    driver.take_offer(None, "ready-made")
    driver.take_offer(None, "add-npc")
    driver.take_offer(None, "add-npc", line="Mara Voss")
    driver.take_offer(None, "start-fight")
    driver.take_offer(None, "add-npc", line="Tom")
    assert {driver.state[i].side for i in driver.state.fight.fighters} == {"Party", "Enemies"}


@pytest.mark.parametrize("game", GAMES)
def test_player_who_is_given_an_npc_gets_neither_secrets_nor_notes(game):
    driver = TableDriver(game)
    offer, field = ("rewrite", "details") if game == "apprentice" else ("notes", "notes")
    driver.take_offer(None, "add-npc", line="Mara Voss, chandler")
    driver.take_offer(MARA, "describe", secrets="Smuggler")
    driver.take_offer(MARA, offer, **{field: "Poisoner"})
    driver.take_offer(MARA, "give", to=driver.get_seat_id("Ann"))
    player_file = saving.character_file(driver.table.vantage(driver.get_seat_id("Ann")), MARA)
    for text in driver.serialize_views("Ann"), player_file:
        assert ("chandler" in text, "Smuggler" in text, "Poisoner" in text) == (True, False, False)
    with pytest.raises(TablekeepError, match="not on offer"):
        driver.take_offer(MARA, "describe", seat="Ann")
    document = parse_document(saving.character_file(driver.table, MARA).encode())
    loaded = read_character(document, driver.table.game, driver.context).character
    assert (loaded.description, loaded.secrets, loaded.npc) == ("chandler", "Smuggler", True)


def test_speech_is_a_chat_line_and_shows_the_speaker_until_the_scene_changes():
    driver = TableDriver("arple")
    driver.take_offer(None, "add-npc", line="Mara Voss")
    driver.take_offer(MARA, "speak", text="Closed.")
    line = driver.table.log(driver.get_seat_id("Ann"))[-1]
    assert (line.kind, line.author, line.text) == ("chat", "Mara Voss", "Closed.")
    assert get_player_view(driver).speaker.name == "Mara Voss"
    driver.place_tokens({})
    assert get_player_view(driver).speaker is None


def test_hidden_npc_cannot_speak_and_is_not_met():
    driver = TableDriver("arple")
    driver.take_offer(None, "add-npc", line="Mara Voss, spy", hidden=True)
    with pytest.raises(TablekeepError, match="not on offer"):
        driver.take_offer(driver.state.characters[0].id, "speak", text="Boo")
    driver.take_offer(driver.state.characters[0].id, "remove")
    assert list_people(driver) == []


def test_people_met_outlast_their_scene_with_their_portraits():
    driver = TableDriver("arple")
    for name in "Quay", "Crypt":
        driver.take_offer(None, "new-scene", name=name)
    driver.take_offer(None, "show-scene:quay")
    driver.take_offer(None, "add-npc")
    driver.take_offer(None, "add-npc", line="Mara Voss, chandler")
    image = sanitize_image(encode_image(make_plain_image()), "portrait")
    picture = driver.table.uploads.add_upload("gm", "portrait", image.data, "picture")
    driver.take_offer(MARA, "portrait", picture=picture)
    assert list_people(driver) == [("Mara Voss", "Quay", True)]
    driver.take_offer(None, "show-scene:crypt")
    assert list_people(driver) == [("Mara Voss", "Quay", False)]
    assert get_permitted_image(driver.table.vantage(driver.get_seat_id("Ann")), picture)
    driver.take_offer(None, "forget-person", person=MARA)
    assert list_people(driver) == []


def create_scenes_with_namesakes():
    driver = TableDriver("arple")
    driver.take_offer(None, "ready-made", seat="Ann")
    driver.take_offer(None, "new-adventure", name="Salt")
    for name in "Town", "Road":
        driver.take_offer(None, "add-scene:salt", name=name)
        driver.take_offer(None, f"cast-npc:{name.lower()}", line="Stranger, hooded")
    driver.take_offer(None, "run-adventure:salt")
    return driver


def test_undone_scene_change_leaves_no_portrait_on_a_namesake():
    driver = create_scenes_with_namesakes()
    image = sanitize_image(encode_image(make_plain_image()), "portrait")
    picture = driver.table.uploads.add_upload("gm", "portrait", image.data, "picture")
    driver.take_offer(None, "edit-cast:road:stranger", portrait=picture)
    driver.take_offer(None, "go-on:road")
    assert [card.portrait for card in get_player_view(driver).cards.values()] == ["", picture]
    driver.undo_action()
    assert [card.portrait for card in get_player_view(driver).cards.values()] == ["", ""]


def test_renamed_person_is_not_replaced_by_a_later_npc_with_the_old_name():
    driver = create_scenes_with_namesakes()
    driver.take_offer("npc-stranger", "rename", name="Mara Voss")
    driver.take_offer(None, "go-on:road")
    assert list_people(driver) == [("Stranger", "Road", True), ("Mara Voss", "Town", False)]


def test_record_of_a_removed_person_survives_a_new_npc_with_their_old_name():
    driver = TableDriver("arple")
    driver.take_offer(None, "add-npc", line="Stranger")
    driver.take_offer("npc-stranger", "rename", name="Mara Voss")
    driver.take_offer("npc-stranger", "remove")
    driver.take_offer(None, "add-npc", line="Stranger")
    assert list_people(driver) == [("Stranger", "", True), ("Mara Voss", "", False)]
