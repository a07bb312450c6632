"""Several questions are open at once, and only what touches a held character waits."""

import pytest

from tablekeep.rules.fields import InvalidChoiceError
from tablekeep.table import Table
from tablekeep.table.engine.errors import CharacterHeldError, StaleCommandError
from tests.support.arple import create_driver, make_player_document
from tests.support.arple_fights import ArpleFightDriver, make_npc_document, make_swordsman_document
from tests.support.maps import build_view
from tests.support.tables import TableDriver

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed")


@pytest.fixture
def fight():
    """Ann's Hero is asked for the faces of an attack on Foe. Bo's Other is not in the fight."""
    fight = ArpleFightDriver(make_swordsman_document(), make_npc_document())
    fight.add_character(make_player_document("Other"), seat="Bo")
    fight.take_offer(None, "leave-fight", who="other")
    fight.place_tokens({"hero": (1, 1), fight.foe: (2, 1), "other": (5, 5)})
    fight.take_offer("hero", f"attack:{fight.foe}", seat="Ann", real=True, faces=[])
    return fight


def test_five_players_enter_faces_in_any_order_across_a_restart(tmp_path):
    driver = TableDriver("arple", path=tmp_path / "table.sqlite")
    for name in NAMES:
        driver.add_character(make_player_document(f"{name}’s hero"), seat=name)
    driver.take_offer(None, "ask-test", test="strength")
    for name, character in zip(NAMES, driver.state.characters, strict=True):
        driver.take_offer(character.id, "asked:strength", seat=name, real=True, faces=[])
    driver.table.close()
    with Table.open(tmp_path / "table.sqlite") as driver.table:
        assert [len(build_view(driver, name).questions) for name in (None, *NAMES)] == [5] + [1] * 5
        assert driver.pending.asked_id == driver.state.characters[0].id
        # Strength 5 passes on 2d6 of at most 5.
        for name, faces in (
            ("Cy", "1 2"),
            ("Ed", "6 6"),
            ("Ann", "2 3"),
            ("Di", "3 3"),
            ("Bo", "1 1"),
        ):
            driver.answer_question(faces, seat=name, faces=[])
        results = [
            (text.partition("’")[0], "passes" in text) for text in driver.list_log_texts()[-5:]
        ]
        assert results == [("Cy", True), ("Ed", False), ("Ann", True), ("Di", False), ("Bo", True)]
        assert driver.state.requests == ()


def test_table_goes_on_while_a_question_is_open(fight):
    fight.take_offer("other", "attribute", seat="Bo", faces=[1, 1])
    fight.take_offer("other", "move-token", seat="Bo", x=6, y=6)
    fight.take_offer(None, "lay-fog:test")
    fight.take_offer(None, "new-handout", title="A letter")
    fight.take_offer(None, "ready-made", seat="Cy", character="Finch")
    assert fight.pending.question.text.startswith("Hero rolls 2d6 for attack against Foe.")
    fight.answer_question("6 6", seat="Ann", faces=[1])
    fight.answer_question("4", seat="Ann", faces=[])
    assert fight.get_damage_taken(fight.foe) >= 5
    assert fight.table.vantage().scene.tokens["other"] == (6, 6)
    assert fight.table.history.undo_target.label == "Hero: Attack Foe"


def test_action_on_held_character_waits_and_its_button_says_for_whom(fight):
    reason = "Waiting for Hero to answer."
    for actor_id, offer_id, values in (
        (fight.foe, "set", {"health": 1}),
        (fight.foe, "remove", {}),
        ("hero", "end-turn", {}),
        (None, "give-turn", {"who": fight.foe}),
    ):
        with pytest.raises(CharacterHeldError, match=reason):
            fight.take_offer(actor_id, offer_id, **values)
    assert {offer.wait_reason for offer in build_view(fight).offers["hero"].offers} == {reason}
    assert [o.wait_reason for o in build_view(fight).gm_offers if o.id == "end-fight"] == [reason]
    bo_offers = {o.id: o.wait_reason for o in build_view(fight, "Bo").offers["other"].offers}
    assert bo_offers["attribute"] == ""


def test_asker_can_cancel_only_before_a_die_is_shown(fight):
    ann, bo = fight.get_seat_id("Ann"), fight.get_seat_id("Bo")
    with pytest.raises(InvalidChoiceError, match="no question for you"):
        fight.table.cancel_question(bo)
    fight.table.cancel_question(ann)
    assert (fight.pending, fight.turn, fight.table.history.redo_target) == (None, "hero", None)

    fight.take_offer("hero", f"attack:{fight.foe}", seat="Ann", real=True)
    fight.answer_question("6 6", seat="Ann", faces=[1])
    assert not build_view(fight, "Ann").questions[0].can_cancel
    with pytest.raises(InvalidChoiceError, match="Dice have been rolled"):
        fight.table.cancel_question(ann)
    fight.table.cancel_question()
    assert (fight.pending, fight.get_damage_taken(fight.foe)) == (None, 0)


def test_action_waits_rather_than_ask_a_held_character_a_second_question():
    fight = ArpleFightDriver(make_swordsman_document(), make_npc_document())
    fight.end_turn()
    fight.take_offer(None, "run-npcs", real=True)
    with pytest.raises(CharacterHeldError, match="Waiting for Foe"):
        fight.take_offer(None, "run-npcs", real=True)


def test_player_rolls_own_defence_only_after_choosing_to():
    fight = ArpleFightDriver(make_swordsman_document(), make_npc_document())
    fight.end_turn()
    fight.attack_hero(1, 1, 1)
    assert fight.pending is None
    fight.take_offer(None, "real-defence", seat="Ann", enabled=True)
    fight.undo_action()
    fight.attack_hero(1)
    (question,) = build_view(fight, "Ann").questions
    assert question.question.text.startswith("Hero rolls 2d6 for defence against Foe.")
    assert not question.can_cancel


def test_faces_for_an_answered_question_do_not_decide_a_later_roll():
    driver = create_driver(make_player_document())
    ann = driver.get_seat_id("Ann")
    driver.take_offer("hero", "attribute", seat="Ann", real=True)
    first_id = driver.pending.id
    driver.answer_question("6 6")
    driver.take_offer("hero", "attribute", seat="Ann", real=True)
    with pytest.raises(StaleCommandError, match="That question is no longer open."):
        driver.table.answer("1 1", ann, question=first_id)
    assert driver.pending is not None


def test_question_about_hidden_npc_is_not_shown_to_players():
    driver = create_driver(make_player_document())
    lurker_id = driver.add_character(make_npc_document("Lurker"), hidden=True)
    views = driver.serialize_views("Ann")
    driver.take_offer(lurker_id, "attribute", real=True)
    assert driver.pending.asked_id == lurker_id
    assert driver.serialize_views("Ann") == views


def test_retry_stays_open_after_another_player_rolls_the_group_test():
    caster = make_player_document(traits=["Magically Gifted"], magic={"aggressive": 3, "mana": 2})
    driver = create_driver(caster, make_player_document("Other"))
    driver.take_offer(None, "ask-test", test="strength")
    driver.take_offer("hero", "asked:strength", seat="Ann", faces=[6, 6])
    driver.take_offer("other", "asked:strength", seat="Bo", faces=[6, 6])
    driver.retry_roll("hero", seat="Ann", faces=[1, 2])
    assert (driver.state["hero"].mana, driver.state.requests) == (1, ())
    assert [text.split()[0] for text in driver.list_log_texts() if "fails" in text] == ["Other"]


def test_retry_closes_when_days_pass():
    caster = make_player_document(traits=["Magically Gifted"], magic={"aggressive": 3, "mana": 2})
    driver = create_driver(caster)
    driver.take_offer("hero", "attribute", seat="Ann", faces=[6, 6])
    assert len(driver.table.history.retries) == 1
    driver.take_offer(None, "pass-days", days=1)
    assert driver.table.history.retries == ()
