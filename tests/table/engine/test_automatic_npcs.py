"""With `auto-npcs`, the table plays each NPC as the turn reaches it."""

from tests.support.arple_fights import (
    ArpleFightDriver,
    make_npc_document,
    make_swordsman_document,
)


def create_fight(**hero_keys):
    """The order is Hero, Foe, Other, Brute. No NPC can deal damage."""
    fight = ArpleFightDriver(
        make_swordsman_document(**hero_keys),
        make_npc_document(damage="0"),
        make_swordsman_document(name="Other", side="Party"),
        make_npc_document("Brute", damage="0", health=500),
        start=False,
    )
    fight.take_offer(None, "start-fight")
    for place, character_id in enumerate(fight.ids, start=1):
        fight.take_offer(None, "reorder", who=character_id, place=place)
    fight.take_offer(None, "give-turn", who="hero")
    fight.take_offer(None, "auto-npcs")
    return fight


def test_npcs_between_players_need_no_further_choice_by_the_gm():
    fight = create_fight()
    fight.take_offer("hero", "end-turn", seat="Ann")
    assert fight.turn == "other"
    fight.take_offer("other", "end-turn")
    assert (fight.turn, fight.state.fight.round) == ("hero", 2)
    fight.take_offer(None, "stop-auto-npcs")
    fight.take_offer("hero", "end-turn", seat="Ann")
    assert fight.turn == fight.foe


def test_undone_turn_is_left_to_the_gm():
    fight = create_fight()
    fight.take_offer("hero", "end-turn", seat="Ann")
    fight.undo_action()
    fight.set_values(fight.foe, health=5)
    assert fight.turn == fight.foe


def test_npcs_do_not_take_a_second_try_away():
    fight = create_fight(traits=["Magically Gifted"], magic={"aggressive": 3, "mana": 2})
    fight.attack_foe(2, 2, 1)
    assert (fight.turn, len(fight.table.history.retries)) == (fight.foe, 1)
