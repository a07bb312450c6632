import pytest

from tests.support.arple_fights import (
    ArpleFightDriver,
    make_archer_document,
    make_npc_document,
    make_swordsman_document,
)


@pytest.mark.parametrize(
    ("x", "expected"), [(1, ("shooter in melee",)), (20, ()), (21, ("out of range",))]
)
def test_shot_circumstances_default_from_map_distance(x, expected):
    fight = ArpleFightDriver(make_archer_document(), make_npc_document())
    fight.place_tokens({fight.hero: (0, 0), fight.foe: (x, 0)})
    fields = fight.list_offers(fight.hero, seat="Ann")[f"shoot:{fight.foe}"].fields
    assert next(field.default for field in fields if field.name == "circumstances") == expected


def move_hero(fight, x, y):
    """Move the hero's token, and return the new lines of Ann's log."""
    line_count = len(fight.list_log_texts("Ann"))
    fight.take_offer(fight.hero, "move-token", x=x, y=y, seat="Ann")
    return " ".join(fight.list_log_texts("Ann")[line_count:])


def test_move_warns_after_6_squares_and_after_12_when_running():
    fight = ArpleFightDriver(make_swordsman_document(), make_npc_document())
    fight.place_tokens({fight.hero: (0, 0)})
    assert "squares" not in move_hero(fight, 6, 6)
    assert "takes the action" in move_hero(fight, 7, 6)
    fight.take_offer(fight.hero, "run", seat="Ann")
    assert "squares" not in move_hero(fight, 12, 6)
    assert "a whole turn allows 12" in move_hero(fight, 13, 6)
    fight.end_turn()
    assert "squares" not in move_hero(fight, 7, 6)


@pytest.mark.parametrize(
    ("traits", "fallen", "expected_steps"),
    [([], False, 7), (["Lightning Fast"], False, 6), ([], True, 6)],
)
def test_active_fighters_block_path_unless_mover_is_lightning_fast(traits, fallen, expected_steps):
    fight = ArpleFightDriver(
        make_swordsman_document(traits=traits), make_npc_document(), make_npc_document("Other")
    )
    fight.place_tokens({fight.hero: (0, 0), fight.foe: (3, 3)})
    if fallen:
        fight.take_offer(fight.foe, "hurt", amount="30")
    move_hero(fight, 6, 6)
    assert fight[fight.hero].combat_state.squares_moved == expected_steps


@pytest.mark.parametrize(("edge_row", "inward"), [(0, 1), (99, -1)])
def test_path_around_enemies_stays_on_map(edge_row, inward):
    """Three enemies reach in from the edge: the way round is 6 squares, and 2 off the map."""
    fight = ArpleFightDriver(
        make_swordsman_document(),
        make_npc_document("A"),
        make_npc_document("B"),
        make_npc_document("C"),
    )
    wall = {
        character_id: (5, edge_row + inward * index)
        for index, character_id in enumerate(fight.ids[1:])
    }
    fight.place_tokens({fight.hero: (4, edge_row), **wall})
    move_hero(fight, 6, edge_row)
    assert fight[fight.hero].combat_state.squares_moved == 6
