"""A command names what it was made against, and is refused once that has passed."""

import pytest

from tablekeep.table import Choice
from tablekeep.table.engine.errors import StaleCommandError
from tablekeep.table.model.action_records import TurnReference
from tests.support.arple_fights import ArpleFightDriver, make_npc_document, make_swordsman_document


@pytest.fixture
def fight():
    return ArpleFightDriver(make_swordsman_document(), make_npc_document())


def get_turn(fight):
    return TurnReference.from_world(fight.table.history.world)


@pytest.mark.parametrize("ended_turn_count", [1, 2, 6])
def test_end_turn_from_an_earlier_turn_is_refused(fight, ended_turn_count):
    seen = get_turn(fight)
    for _ in range(ended_turn_count):
        fight.end_turn()
    current = get_turn(fight)
    with pytest.raises(StaleCommandError, match="The turn has moved on"):
        fight.table.submit_choice(Choice("end-turn", fight.turn), turn=seen)
    assert get_turn(fight) == current


def test_command_from_an_earlier_fight_is_refused(fight):
    seen = get_turn(fight)
    fight.take_offer(None, "end-fight")
    fight.start_fight()
    assert (get_turn(fight).round, fight.turn) == (seen.round, seen.fighter_id)
    with pytest.raises(StaleCommandError):
        fight.table.submit_choice(Choice("end-turn", "hero"), turn=seen)


def test_command_that_does_not_depend_on_the_turn_outlasts_it(fight):
    seen = get_turn(fight)
    fight.end_turn()
    fight.table.submit_choice(Choice("new-handout", values={"title": "A letter"}), turn=seen)
    assert len(fight.table.history.world.pages) == 1


def test_undo_and_redo_for_another_action_are_refused(fight):
    table = fight.table
    fight.end_turn()
    labelled_id = table.history.undo_target.id
    fight.end_turn()
    with pytest.raises(StaleCommandError, match="nothing was undone"):
        table.undo(expected_id=labelled_id)
    table.undo()
    with pytest.raises(StaleCommandError, match="nothing was redone"):
        table.redo(expected_id=labelled_id)
    assert fight.turn == fight.foe


def test_message_for_a_passed_offer_has_no_id(fight):
    with pytest.raises(StaleCommandError) as raised:
        fight.take_offer("hero", "simplify:6")
    assert str(raised.value) == "That is not on offer now."
    assert "simplify:6" in raised.value.__notes__[0]
