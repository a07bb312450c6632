from fractions import Fraction

from tablekeep.games.arple import GAME
from tests.support.arple import (
    create_driver,
    get_probabilities,
    list_awaited_inputs,
    make_player_document,
)


def test_fallen_characters_are_not_offered_for_check_request():
    driver = create_driver(
        make_player_document(), make_player_document("Other", health=0, traits=["Faerie Blood"])
    )
    who_field = driver.list_offers()["ask-test"].fields[0]
    assert [option.value for option in who_field.options] == list(who_field.default) == ["hero"]
    assert "faerie-sense" not in driver.list_offers()


def test_request_stops_waiting_when_character_falls():
    driver = create_driver(make_player_document(), make_player_document("Other"))
    driver.take_offer(None, "ask-test", test="Climb")
    driver.take_offer("other", "hurt", amount="99")
    assert list_awaited_inputs(driver) == [("hero", "to test Climb (Medium)")]
    assert "asked:Climb" not in driver.list_offers("other")
    driver.take_offer(None, "roll-asked", faces=[4])
    assert driver.state.requests == ()


def test_request_waits_for_each_selected_player():
    driver = create_driver(
        make_player_document(skills={"Stealth": 1}), make_player_document("Other")
    )
    values = {"test": "Stealth", "difficulty": "Hard"}
    expected = {"Hero passes": Fraction(5, 9), "Other passes": Fraction(1, 3)}
    assert get_probabilities(driver.get_forecast(None, "ask-test", **values)) == expected
    driver.take_offer(None, "ask-test", faces=[], **values)
    assert [
        awaited.character_id for awaited in GAME.stage(driver.get_view_context("Bo")).waiting
    ] == [
        "hero",
        "other",
    ]
    assert driver.list_offers("hero", "Ann")["asked:Stealth"].urgent
    driver.take_offer("hero", "asked:Stealth", faces=[4, 5], seat="Ann")
    driver.take_offer(None, "roll-asked", faces=[4])
    assert driver.list_log_texts("Ann")[-2:] == [
        "Hero tests Stealth (Hard) and passes, with 1 success.",
        "Other tests Stealth (Hard) and fails.",
    ]
    assert driver.state.requests == ()


def test_request_is_dropped_when_character_is_removed():
    driver = create_driver(make_player_document(), make_player_document("Other"))
    driver.take_offer(None, "ask-test", test="composure")
    driver.take_offer("other", "remove")
    assert [request.asked_id for request in driver.state.requests] == ["hero"]
    driver.take_offer(None, "call-off")
    assert driver.state.requests == ()


def test_secret_check_is_not_logged_to_players():
    driver = create_driver(make_player_document())
    before = driver.list_log_texts("Ann")
    driver.take_offer(None, "ask-test", faces=[6], test="Trapping", secret=True)
    driver.take_offer(None, "ask-test", faces=[6, 6], test="composure", secret=True)
    assert driver.list_log_texts()[-2:] == [
        "In secret, Hero tests Trapping (Medium) and passes, with 1 success.",
        "In secret, Hero tests Composure and fails.",
    ]
    assert driver.list_log_texts("Ann") == before


def test_npc_check_does_not_reveal_attribute():
    driver = create_driver(make_player_document())
    ogre = driver.add_character({"name": "Ogre", "npc": {"health": 30, "strength": 9}})
    driver.take_offer(None, "ask-test", faces=[1, 1], who=[ogre], test="strength")
    assert driver.list_log_texts("Ann")[-1] == "Ogre tests Strength and passes."
    assert "Strength +9" in driver.serialize_views("gm")
    assert "Strength +9" not in driver.serialize_views("Ann")
