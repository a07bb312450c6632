"""The lab on a map, against the same fights played through the table."""

from dataclasses import replace

import pytest

from tablekeep.lab.engines.mapped import MapSimulation
from tablekeep.lab.fight_setup import build_fight_setup
from tablekeep.lab.win_estimate import MAX_MAP_SAMPLE_SIZE, estimate_win_probability
from tablekeep.rules.combat.npc_turns import NpcRunner
from tablekeep.rules.combat.sightings import read_sightings, write_sightings
from tablekeep.rules.play import Play
from tablekeep.rules.replay_dice import RollRecorder
from tests.support.arple_fights import make_npc_document, make_swordsman_document
from tests.support.fixed_dice import fix_lab_dice
from tests.support.map_fights import MapFightDriver

DUNGEON = """
    ####################
    #A.....#.....#..c..#
    #.B....:..^..+.....#
    #......#..a..#..d..#
    #C...........:.....#
    #.D....#..b..#.....#
    ####+###.....###.###
    #..................#
    ####################
"""
MONSTERS = {
    "arple": ("Wild boar", "Poacher", "Wolf", "Goblin slinger"),
    "arkana": ("Veteran", "Bandit archer", "Wolf", "Goblin"),
}
RIVALS = {
    "arple": ("Hired blade", "Marksman", "Press-gang bosun", "Drowned one"),
    "arkana": ("Bandit", "Hedge sorcerer", "Skeleton", "Giant rat"),
}
PARTIES = {
    "arple": ("Hedda Stonebrook", "Finch", "Oswin Reed", "Ysolde Marrow"),
    "arkana": ("Berrin Holt", "Sable Wren", "Mother Anwen", "Corwin Ash"),
}
FIXED_DICE_CASES = [
    ("arple", "bright", {6: 5}),
    ("arple", "dark", {6: 6}),
    ("arkana", "bright", {100: 33}),
    ("arkana", "dim", {100: 38}),
    ("arkana", "dark", {100: 12}),
]


def start_dungeon_fight(game, allies, lighting):
    names = (name for pair in zip(allies, MONSTERS[game], strict=True) for name in pair)
    return MapFightDriver(
        game, DUNGEON, dict(zip("AaBbCcDd", names, strict=True)), lighting=lighting
    )


def run_lab_fight(fight):
    """Return the final squares, and the health of those who are still active."""
    state, sides = fight.state, {}
    for character in state.characters:
        sides.setdefault(character.side, []).append(character)
    setup = build_fight_setup(fight.table.game, fight.context, sides, "random", state.fight)
    result = MapSimulation(setup, state, fight.table.vantage().board, seed=0).run_fight()
    assert result.round >= 2
    squares = {unit.id: unit.square for unit in result.units.values()}
    return result.round, (squares, {unit.id: unit.health for unit in result.situation.units})


def summarize_fight(game, state, board):
    active = (character for character in state.characters if not game.combat.is_out(character))
    return dict(board.squares), {c.id: game.sparring.get_health(c) for c in active}


@pytest.mark.parametrize(("game", "lighting", "faces"), FIXED_DICE_CASES)
def test_lab_equals_the_table_on_fixed_dice(monkeypatch, game, lighting, faces):
    fight = start_dungeon_fight(game, RIVALS[game], lighting)
    fight.table.random_face = fix_lab_dice(monkeypatch, faces)
    round_count, expected = run_lab_fight(fight)
    while fight.state.fight and fight.state.fight.round <= round_count:
        fight.take_offer(None, "run-npcs")
    assert summarize_fight(fight.table.game, fight.state, fight.table.vantage().board) == expected


def play_by_policy(fight, get_face):
    """Play a whole fight through the game's handlers, with the party's search as in the lab."""
    game, state = fight.table.game, fight.state
    play = Play(RollRecorder(get_face), fight.context, board=fight.table.vantage().board)
    while state.fight:
        assert state.fight.round < 100
        if not (actor := state[state.fight.turn]).npc:
            state = write_sightings(
                state, read_sightings(state.fight) | {actor.side: play.board.squares}
            )
        state = NpcRunner(game.policy).play_turns(play, state, [actor.id])
    return replace(play.checkpoint, fight=None), play.board


@pytest.mark.parametrize(("game", "lighting", "faces"), FIXED_DICE_CASES)
def test_lab_equals_the_handlers_for_player_characters(monkeypatch, game, lighting, faces):
    fight = start_dungeon_fight(game, PARTIES[game], lighting)
    get_face = fix_lab_dice(monkeypatch, faces)
    assert (
        summarize_fight(fight.table.game, *play_by_policy(fight, get_face))
        == run_lab_fight(fight)[1]
    )


def estimate_wins(fight):
    board = fight.table.vantage().board
    return estimate_win_probability(
        fight.table.game, fight.context, fight.state, board=board
    ).simulation


def test_win_estimate_matches_fights_on_random_dice():
    fighters = {"A": make_swordsman_document(), "a": "Poacher"}
    fight = MapFightDriver("arple", "A...:....a\n..........", fighters)
    expected, fight_count = estimate_wins(fight).wins["Party"].value, 150
    win_count = sum(
        play_by_policy(fight, fight.table.random_face)[0][fight.ids["A"]].health > 0
        for _ in range(fight_count)
    )
    variance = expected * (1 - expected) * (1 / fight_count + 1 / MAX_MAP_SAMPLE_SIZE)
    assert 0.05 < expected < 0.95
    assert win_count / fight_count == pytest.approx(expected, abs=3 * variance**0.5)


def start_divided_fight(barrier, foe, **keywords):
    rows = f"A..{barrier}..a\n...{barrier}..."
    return MapFightDriver("arple", rows, {"A": make_swordsman_document(), "a": foe}, **keywords)


def test_archer_behind_a_window_always_beats_a_swordsman():
    result = estimate_wins(start_divided_fight(":", "Poacher", start=False))
    assert (result.engine, result.wins["Enemies"].value) == ("map", 1)
    assert "on this map" in result.assumptions[0]


@pytest.mark.parametrize("barrier", "#:")
def test_fight_is_a_draw_if_nobody_can_reach_anybody(barrier):
    result = estimate_wins(start_divided_fight(barrier, "Wolf"))
    assert (result.endless, result.rounds) == (1, None)
    assert "nobody can reach" in result.assumptions[-1]


def test_harmless_fight_ends_as_a_draw():
    harmless = make_npc_document(armour=50, damage="0")
    assert estimate_wins(start_divided_fight(".", harmless)).endless == 1


def test_unreachable_npcs_are_left_out_before_a_fight():
    fighters = {"A": make_swordsman_document(), "a": "Sewer rat", "b": "Old dragon"}
    rows = "A.a#b..\n...#..."
    result = estimate_wins(MapFightDriver("arple", rows, fighters, start=False))
    assert [fighter.name for fighter in result.fighters] == ["Hero", "Sewer rat"]
    assert "leaves out 1 NPC" in result.assumptions[0]


def test_fighter_without_token_disables_the_map():
    fight = start_divided_fight("#", "Wolf")
    fight.take_offer(fight.ids["a"], "lift-token")
    result = estimate_wins(fight)
    assert (result.engine, result.endless) == ("tables", 0)
    assert "Wolf has no token" in result.assumptions[0]
