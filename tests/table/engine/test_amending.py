"""An amended action keeps its dice faces and its seat."""

from tablekeep import Choice
from tests.support.tables import TableDriver


def list_faces(driver, purpose):
    lines = [line for line in driver.table.log(count=-1) if not line.undone]
    rolls = [roll for line in lines for roll in line.throws if roll.purpose == purpose]
    return [(roll.name, [die.face for die in roll.dice]) for roll in rolls]


def start_fight(second_defence):
    driver = TableDriver("arple")
    driver.table.add("Hero: health 50, attack 2, defence 2, damage 1d6", side="Party")
    driver.table.add("Rat: health 50, attack 1, defence 2, damage 1d4")
    driver.table.add(f"Bat: health 50, attack 1, defence {second_defence}, damage 1d4")
    driver.take_offer(None, "start-fight")
    driver.take_offer(None, "give-turn", who="npc-hero")
    driver.take_offer("hero", "attack:npc-rat", faces=[6, 6, 2, 3, 4])
    return driver


def test_new_target_defends_with_the_old_targets_faces():
    driver = start_fight(second_defence=2)
    driver.amend_action("npc-hero", "attack:npc-bat", faces=[])
    assert list_faces(driver, "defence") == [("Bat", [2, 3])]
    assert driver.state["npc-rat"].health == 50 > driver.state["npc-bat"].health


def test_only_missing_dice_are_rolled():
    driver = start_fight(second_defence=3)
    driver.amend_action("npc-hero", "attack:npc-bat", faces=[2])
    assert list_faces(driver, "defence") == [("Bat", [2, 3, 2])]


def test_check_of_another_attribute_keeps_its_face():
    driver = TableDriver("arkana")
    odo = driver.add_character("samples/arkana/odo.yaml")
    first, second, *_ = (
        offer_id for offer_id in driver.list_offers(odo) if offer_id.startswith("check:")
    )
    driver.take_offer(odo, first, faces=[37])
    driver.amend_action(odo, second, faces=[])
    assert driver.table.log()[-1].throws[0].total == 37


def test_amended_character_choice_stays_with_player():
    driver = TableDriver("arple")
    driver.take_offer(None, "ready-made", seat="Ann")
    other_name = list(driver.context.content.characters)[1]
    driver.table.amend_action(Choice("ready-made", values={"character": other_name}))
    (character,) = driver.state.characters
    assert character.name == other_name
    assert driver.table.vantage(driver.get_seat_id("Ann")).viewer.controlled_ids == {character.id}
