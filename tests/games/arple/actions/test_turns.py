import pytest

from tablekeep.rules.fields import InvalidChoiceError
from tablekeep.rules.play import RefusalError
from tablekeep.rules.state import Character
from tests.support.arple import make_caster_document, make_player_document
from tests.support.arple_fights import (
    FUMBLE,
    HIT,
    ArpleFightDriver,
    make_archer_document,
    make_npc_document,
    make_swordsman_document,
)


def count_lost_turns(fight):
    """End turns until the hero has one, and return how many the hero lost."""
    fight.end_turn()
    while fight.turn != fight.hero:
        fight.end_turn()
    return sum(
        line.startswith("Hero is") and "loses the turn" in line for line in fight.list_log_texts()
    )


@pytest.mark.parametrize("rounds", [1, 3])
def test_attacker_knocked_out_in_own_turn_loses_every_rolled_round(rounds):
    fight = ArpleFightDriver(
        make_swordsman_document(), make_npc_document(traits=["Dirty Fighting"])
    )
    fight.take_offer(fight.foe, "orders", knock_out="always")
    fight.attack_foe(FUMBLE, FUMBLE, HIT, rounds)
    assert count_lost_turns(fight) == rounds


def test_shooter_stunned_by_own_blast_loses_one_turn():
    fight = ArpleFightDriver(
        make_archer_document("Exploding Quarrel"), make_npc_document(), make_npc_document("Other")
    )
    fight.place_tokens({fight.hero: (0, 0), fight.foe: (1, 0)})
    fight.shoot_foe(6, 1, 2)
    assert fight.get_tags(fight.hero) == ["Stunned (1 turn)"]
    assert count_lost_turns(fight) == 1


def test_spell_on_caster_counts_down_only_after_casting_turn():
    fight = ArpleFightDriver(make_caster_document(), make_npc_document())
    fight.take_offer(fight.hero, "cast", target=fight.hero, effect="lasting", faces=[6, 1, 2])
    assert fight.get_tags(fight.hero) == ["Under a spell (5 turns)"]
    fight.end_turn()
    fight.end_turn()
    assert fight.get_tags(fight.hero) == ["Under a spell (4 turns)"]


def test_condition_set_by_gm_in_own_turn_does_not_count_that_turn():
    fight = ArpleFightDriver(make_swordsman_document(), make_npc_document())
    fight.take_offer(fight.hero, "mark", condition="Stunned", turns=2)
    assert count_lost_turns(fight) == 2


def test_equal_duration_gained_in_own_turn_outlasts_running_duration():
    running = Character(name="A").add_condition("Stunned", 2).start_condition_timers()
    assert running.decrement_conditions().conditions[0].turns == 1
    assert running.add_condition("Stunned", 2).decrement_conditions().conditions[0].turns == 2


THIEF = make_player_document(traits=["Backstab"], skills={"Dagger": 1}, weapons=["Combat Dagger"])


def start_fight_with_surprised_foe_first(attacker):
    fight = ArpleFightDriver(attacker, make_npc_document(), start=False)
    fight.take_offer(None, "start-fight", surprised=[fight.foe], faces=[1, 6])
    assert (fight.state.fight.fighters, fight.turn) == ((fight.foe, fight.hero), fight.hero)
    return fight


def test_backstab_is_offered_when_surprised_foe_wins_initiative():
    fight = start_fight_with_surprised_foe_first(THIEF)
    assert fight.get_tags(fight.foe, "Ann") == ["Off guard"]
    fight.take_offer(fight.hero, f"backstab:{fight.foe}", seat="Ann", faces=[2, 3, 4])
    assert fight.get_damage_taken(fight.foe) == 3 * 4


def test_backstab_is_not_offered_in_second_round():
    fight = start_fight_with_surprised_foe_first(THIEF)
    fight.end_turn()
    fight.end_turn()
    assert (fight.state.fight.round, fight.turn, fight.get_tags(fight.foe)) == (2, fight.hero, [])
    assert f"backstab:{fight.foe}" not in fight.list_offers(fight.hero)


def test_initiative_ties_break_by_dexterity_then_randomly():
    fight = ArpleFightDriver(
        make_player_document(),
        make_npc_document(dexterity=7),
        make_npc_document("Twin", dexterity=7),
        make_npc_document("Quick"),
        start=False,
    )
    slow, first, twin, quick = fight.ids
    fight.take_offer(None, "start-fight", faces=[4, 2, 2, 1, 5])
    assert fight.state.fight.fighters == (quick, twin, first, slow)


def test_attack_out_of_turn_has_forecast_but_requires_override():
    fight = ArpleFightDriver(make_swordsman_document(), make_npc_document())
    fight.end_turn()
    assert fight.get_forecast(fight.hero, f"attack:{fight.foe}", seat="Ann").chances
    with pytest.raises(RefusalError):
        fight.attack_foe(seat="Ann")
    fight.attack_foe(HIT, HIT, FUMBLE, 1, override=True)
    assert (fight.get_damage_taken(fight.foe), fight.turn) == (2, fight.foe)


def test_surprised_fighter_loses_first_turn_but_defends():
    fight = ArpleFightDriver(make_swordsman_document(), make_npc_document(), start=False)
    fight.start_fight(surprised=[fight.foe])
    fight.attack_foe(FUMBLE, FUMBLE, HIT, 3)
    assert (fight.get_damage_taken(fight.hero, 15), fight.turn, fight.get_tags(fight.foe)) == (
        3,
        fight.hero,
        [],
    )
    fight.end_turn()
    assert fight.turn == fight.foe


def test_duplicate_condition_keeps_longer_duration():
    fight = ArpleFightDriver(make_swordsman_document(), make_npc_document())
    fight.take_offer(fight.foe, "mark", condition="Stunned", turns=2)
    fight.take_offer(fight.foe, "mark", condition="Stunned", turns=1)
    turns = []
    for _ in range(3):
        fight.end_turn()
        turns.append(fight.turn)
    assert turns == [fight.hero, fight.hero, fight.foe]


def test_fallen_fighter_is_skipped_until_healed():
    fight = ArpleFightDriver(
        make_swordsman_document(), make_npc_document(), make_npc_document("Other")
    )
    fight.take_offer(fight.foe, "hurt", amount="40")
    fight.end_turn()
    assert (fight.turn, fight.get_tags(fight.foe, "Ann")) == (fight.ids[2], ["Fallen"])
    fight.take_offer(fight.foe, "restore", amount="99")
    fight.end_turn()
    fight.end_turn()
    assert (fight.turn, fight[fight.foe].health) == (fight.foe, 30)


def test_fight_requires_two_fighters_even_with_override():
    fight = ArpleFightDriver(make_swordsman_document(), make_npc_document(), start=False)
    assert "takes two" in fight.get_forecast(None, "start-fight", fighters=[fight.hero]).refusal
    with pytest.raises(InvalidChoiceError, match="takes two"):
        fight.take_offer(None, "start-fight", fighters=[fight.hero], override=True)


@pytest.mark.parametrize(("action", "faces"), [("cast", [6, 1]), ("treat", [1])])
def test_non_attack_action_clears_aim(action, faces):
    marksman = make_archer_document(traits=["Deadly Aim", "Magically Gifted"], magic={"passive": 5})
    fight = ArpleFightDriver({**marksman, "orders": {"opening-shot": "never"}}, make_npc_document())
    fight.take_offer(fight.hero, f"aim:{fight.foe}")
    fight.end_turn()
    fight.set_values(fight.hero, health=10)
    assert "Aiming +1" in fight.get_tags(fight.hero)
    fight.take_offer(fight.hero, action, faces=faces)
    assert fight.get_tags(fight.hero) == []
