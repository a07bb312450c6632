from fractions import Fraction

import pytest

from tablekeep.rules.fields import InvalidChoiceError
from tests.support.arple import (
    create_driver,
    get_probabilities,
    make_caster_document,
)
from tests.support.arple_fights import (
    FUMBLE,
    HIT,
    PARRY,
    ArpleFightDriver,
    make_archer_document,
    make_npc_document,
    make_swordsman_document,
)


def test_exchange_retry_keeps_defence_roll():
    gifted = {"traits": ["Magically Gifted"], "magic": {"passive": 3, "mana": 2}}
    fight = ArpleFightDriver(make_swordsman_document(**gifted), make_npc_document())
    fight.attack_foe(HIT, FUMBLE, PARRY)
    (retry,) = fight.table.history.retries
    assert retry.forecast.chances[0].probability == Fraction(1, 9)
    fight.retry_roll(fight.hero, faces=[HIT, HIT, 3], seat="Ann")
    assert (fight.get_damage_taken(fight.foe), fight[fight.hero].mana, fight.turn) == (
        4,
        1,
        fight.foe,
    )


def test_failed_die_hard_check_can_be_retried():
    keys = {"traits": ["Die Hard", "Magically Gifted"], "magic": {"passive": 4, "mana": 1}}
    fight = ArpleFightDriver(make_swordsman_document(health=1, **keys), make_npc_document())
    fight.attack_foe(FUMBLE, FUMBLE, HIT, 6, 6, 6)
    fight.retry_roll(fight.hero, faces=[2, 3])
    assert (fight[fight.hero].health, fight.turn) == (1, fight.foe)


def test_mana_regained_during_week_pays_for_study_retry():
    driver = create_driver(make_caster_document())
    driver.set_values("hero", mana=0)
    driver.take_offer("hero", "study", subject="Climb")
    driver.take_offer(None, "pass-days", days=7, faces=[4])
    driver.retry_roll("hero", faces=[5])
    assert driver.state["hero"].skills["Climb"] == 1


@pytest.mark.parametrize("starting_mana", [0, 1, 2])
def test_study_retry_costs_one_mana(starting_mana):
    driver = create_driver(make_caster_document(mana=starting_mana))
    driver.take_offer("hero", "study", subject="Climb")
    driver.take_offer(None, "pass-days", days=7, faces=[1])
    assert driver.state["hero"].mana == 2
    driver.retry_roll("hero", faces=[6], seat="Ann")
    assert (driver.state["hero"].skills, driver.state["hero"].mana) == ({"Climb": 1}, 1)


def list_retry_probabilities(driver):
    return [get_probabilities(retry.forecast) for retry in driver.table.history.retries]


def test_impossible_study_has_no_retry():
    driver = create_driver(make_caster_document())
    driver.take_offer("hero", "study", subject="Climb")
    driver.take_offer(None, "pass-days", days=7, modifier=-2, faces=[6])
    assert list_retry_probabilities(driver) == []


@pytest.mark.parametrize(("modifier", "expected"), [(-3, [{"Pass": Fraction(1, 36)}]), (-4, [])])
def test_attribute_check_has_retry_only_if_it_can_pass(modifier, expected):
    driver = create_driver(make_caster_document())
    driver.take_offer("hero", "attribute:strength", modifier=modifier, faces=[3, 3])
    assert list_retry_probabilities(driver) == expected


def test_skill_check_with_too_few_dice_has_no_retry():
    driver = create_driver(make_caster_document(skills={"Climb": 1}))
    driver.take_offer("hero", "skill:Climb", difficulty="Sheer Folly", faces=[1, 1])
    assert list_retry_probabilities(driver) == []


@pytest.mark.parametrize(
    ("faces", "expected"), [([6, 1], [{"More successes": Fraction(1, 4)}]), ([6, 6], [])]
)
def test_treatment_has_retry_only_if_it_can_heal_more(faces, expected):
    driver = create_driver(make_caster_document(skills={"Medicine": 1}, health=5))
    driver.take_offer("hero", "treat", faces=faces)
    assert list_retry_probabilities(driver) == expected


def test_shot_that_cannot_beat_dodge_has_no_retry():
    shooter = make_caster_document(weapons=["Short Bow"], ammunition={"Regular Arrow": 1})
    fight = ArpleFightDriver(shooter, make_npc_document())
    fight.shoot_foe(3, 6)
    assert list_retry_probabilities(fight) == []


@pytest.mark.parametrize(
    ("faces", "expected"),
    [
        ([FUMBLE, PARRY, FUMBLE, FUMBLE], []),
        ([FUMBLE, PARRY, HIT, FUMBLE, 1], [{"Avoid the hit": Fraction(1, 3)}]),
        ([FUMBLE, PARRY, HIT, HIT, 1], []),
    ],
)
def test_one_die_against_parry_has_retry_only_to_avoid_hit(faces, expected):
    fight = ArpleFightDriver(make_caster_document(), make_npc_document(defence=3))
    fight.attack_foe(*faces)
    assert list_retry_probabilities(fight) == expected


@pytest.mark.parametrize(
    ("faces", "expected"), [([6, 1], []), ([1, 6, 1], [{"Thread holds": Fraction(1, 2)}])]
)
def test_spell_that_cannot_work_has_retry_only_to_avoid_thread_break(faces, expected):
    """The caster is 5 behind. A 1 breaks the thread against 2 to 6; 15 of 30 pairs then hold."""
    driver = create_driver(make_caster_document())
    driver.take_offer("hero", "cast", modifier=-7, faces=faces)
    assert list_retry_probabilities(driver) == expected


def test_turn_order_can_be_retried_from_python():
    fight = ArpleFightDriver(make_caster_document(), make_npc_document(), start=False)
    fight.take_offer(None, "start-fight", faces=[2, 4])
    (retry,) = fight.table.list_retries("Hero")
    assert (fight.turn, retry.forecast.chances[0].probability) == (fight.foe, Fraction(4, 6))
    with pytest.raises(InvalidChoiceError, match="Open: Second try at the turn order"):
        fight.table.take_retry("Hero", "damage")
    with fight.script_dice([5]):
        fight.table.take_retry("Hero", "turn order")
    assert (fight.turn, fight[fight.hero].mana) == (fight.hero, 1)


def test_other_seat_cannot_list_or_take_a_retry():
    fight = ArpleFightDriver(make_caster_document(), make_npc_document(), start=False)
    fight.take_offer(None, "start-fight", faces=[2, 4])
    assert fight.table.list_retries(seat=fight.get_seat_id("Bo")) == []
    with pytest.raises(InvalidChoiceError, match="Open: none"):
        fight.table.take_retry("Hero", seat=fight.get_seat_id("Bo"))


def test_frenzy_length_can_be_retried():
    fight = ArpleFightDriver(make_caster_document(traits=["Frenzy"]), make_npc_document())
    fight.take_offer(fight.hero, "frenzy", faces=[1])
    fight.retry_roll(fight.hero, faces=[5])
    assert (fight.get_tags(fight.hero), fight[fight.hero].mana) == (["Frenzied (5 turns)"], 1)


def test_tool_can_be_retried():
    thief = make_caster_document(traits=["Tools of the Trade"], skills={"Lockpicking": 1})
    fight = ArpleFightDriver(thief, make_npc_document(), start=False)
    fight.take_offer(fight.hero, "skill:Lockpicking", faces=[6, 1])
    # A 1 on the tool's die is +2, for 4 dice. The one die already rolled keeps its face.
    with fight.script_dice([1, 6, 2, 2]):
        lines = fight.table.take_retry("Hero", "tool")
    assert lines[-1].text.endswith("passes, with 1 success.")


def test_npc_added_during_a_fight_has_no_retry_at_turn_order():
    fight = ArpleFightDriver(make_swordsman_document(), make_npc_document())
    witch = fight.add_character(fight.context.content.creatures["Hedge witch"].document, faces=[3])
    assert (fight.state.is_fighting(witch), fight.table.list_retries()) == (True, [])


def test_damage_of_pulling_out_an_arrow_can_be_retried():
    driver = create_driver(make_caster_document(lodged=["1d4"]))
    driver.take_offer("hero", "pull-arrow", faces=[4])
    assert get_probabilities(driver.table.list_retries()[0].forecast) == {
        "A lower roll": Fraction(3, 4)
    }
    driver.retry_roll("hero", faces=[1])
    assert (driver.state["hero"].health, driver.state["hero"].mana) == (14, 1)


def test_burning_can_be_retried():
    fight = ArpleFightDriver(make_caster_document(), make_npc_document())
    fight.take_offer(fight.hero, "mark", condition="Burning")
    fight.end_turn()
    fight.end_turn(4)
    fight.retry_roll(fight.hero, faces=[2])
    assert fight.get_damage_taken(fight.hero, 15) == 2


def test_fire_arrow_that_does_not_catch_can_be_retried():
    archer = make_archer_document("Fire Arrow", traits=["Magically Gifted"], magic={"mana": 5})
    fight = ArpleFightDriver(archer, make_npc_document())
    fight.shoot_foe(6, 1, 6, 3)
    fight.retry_roll(fight.hero, faces=[4, 2])
    assert fight.get_damage_taken(fight.foe) == 6 + 2 + 2
