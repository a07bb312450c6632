"""`tablekeep.playtest`: outcomes, costs, findings, seeding, cancellation and bad input."""

import json
import multiprocessing

import pytest
from click.testing import CliRunner

import tablekeep
from tablekeep.cli import main
from tablekeep.playtesting.report import Cost, SquareCount
from tests.support.playtests import BROKEN_SCENES, PIT, write_adventure
from tests.support.shared_tasks import force_sharing

HERO = "Finch"
CORRIDOR = {"rows": "#########\n#@..T..E#\n#########\n"}
LEAVE = {"name": "Leave", "when": "region", "at": "E", "then": {"end": "victory"}}


@pytest.fixture()
def run_playtest(tmp_path):
    def playtest_scenes(scenes, runs=4, game="arple", **arguments):
        path = write_adventure(tmp_path, scenes, game)
        return tablekeep.playtest(path, runs, seed=1, processes=1, **arguments)

    return playtest_scenes


def make_trap_scene(outcome):
    trap = {"name": "Trap", "when": "region", "at": "T", "then": outcome}
    return {"name": "Corridor", "map": CORRIDOR, "events": [trap, LEAVE]}


def get_reasons(findings):
    return {finding.name: finding.reason for finding in findings}


@pytest.mark.parametrize("game", ["arple", "arkana", "apprentice"])
def test_sample_adventure_plays_to_an_ending(game):
    report = tablekeep.playtest(game, 1, seed=1)
    assert report.stuck == 0
    assert [finding for finding in report.unreachable if finding.kind == "scene"] == []
    assert report.completed + report.defeated == pytest.approx(1)
    assert report.scenes[0].reached == 1


def test_broken_adventure_is_stuck_with_each_cause(run_playtest):
    report = run_playtest(BROKEN_SCENES)
    assert (report.completed, report.defeated, report.stuck) == (0, 0, 1)
    assert [(s.reached, s.stuck) for s in report.scenes] == [(1, 1), (0, 0)]
    cut_off = "Walls, or doors that cannot be opened, cut it off from the start."
    out_of_reach = "The event “Lift the key” is on squares that the party cannot walk to."
    assert get_reasons(report.unreachable) == {
        "The scene “Throne”": (
            "The event “Show the crown” takes “Crown”, which the party cannot get."
        ),
        "The room “Vault” at 7,2": cut_off,
        "The room “Lair” at 11,2": cut_off,
        "The locked door at 5,2": (
            "The event “Unlock the vault” requires “key”, which cannot be set."
        ),
        "The flag “key”": out_of_reach,
        "The item “Crown”": out_of_reach,
    }
    assert report.not_reached == ()


def test_moving_the_key_out_of_the_vault_repairs_the_adventure(run_playtest):
    cellar = BROKEN_SCENES[0]
    rows = cellar["map"]["rows"].replace("#....#.k.#", "#.k..#...#")
    report = run_playtest([cellar | {"map": cellar["map"] | {"rows": rows}}, BROKEN_SCENES[1]])
    assert report.completed == 1
    assert [finding.name for finding in report.unreachable] == ["The room “Lair” at 11,2"]


def test_branch_that_no_bot_took_is_not_called_unreachable(run_playtest):
    scenes = [
        {"name": "Fork", "leads-to": ["Left", "Right"]},
        *({"name": name, "ending": True} for name in ("Left", "Right")),
    ]
    report = run_playtest(scenes, runs=1)
    (untaken,) = (scene.name for scene in report.scenes if not scene.reached)
    assert (get_reasons(report.not_reached), report.unreachable) == (
        {f"The scene “{untaken}”": ""},
        (),
    )
    assert run_playtest(scenes, runs=20).not_reached == ()


def test_fall_is_recorded_on_its_square(run_playtest):
    report = run_playtest([make_trap_scene({"effect": {"damage": 500}})], party=[HERO])
    assert (report.defeated, report.falls, report.party[0].fell) == (1, 1, 1)
    assert report.scenes[0].fall_squares == (SquareCount(4, 1, count=4),)


def test_defeat_is_counted_in_its_scene(run_playtest):
    scenes = [{"name": "Road"}, {"name": "Pit", "events": [PIT]}, {"name": "Home"}]
    report = run_playtest(scenes, party=[HERO])
    assert [scene.defeated for scene in report.scenes] == [0, 1, 0]


@pytest.mark.parametrize(
    ("game", "potion", "resource"),
    [("arple", "Remedy", "Health"), ("arkana", "Healing potion", "Injury points")],
)
def test_bot_loots_a_potion_and_drinks_it_when_hurt(run_playtest, tmp_path, game, potion, resource):
    hero = tmp_path / "hero.yaml"
    numbers = {
        "arple": "health: 20, attack: 3, defence: 3",
        "arkana": "injury-points: 20, attack: 50",
    }
    hero.write_text(f"game: {game}\nname: Hero\nnpc: {{{numbers[game]}, damage: 1d6}}\n")
    scene = make_trap_scene({"effect": {"damage": 15}})
    scene["containers"] = [{"name": "Chest", "items": [potion], "visibility": "visible"}]
    report = run_playtest([scene], game=game, party=[hero])
    assert report.resources_lost == (Cost(resource, 15),)
    assert report.items_used == (Cost(potion, 1),)


def test_apprentices_lose_fate(run_playtest):
    outcome = {"effect": {"fate-loss": 1, "attribute": "body"}, "target": "party"}
    scene = {"name": "Kitchen", "events": [{"name": "Soot", "when": "arrival", "then": outcome}]}
    report = run_playtest([scene], game="apprentice")
    assert (report.completed, report.resources_lost) == (1, (Cost("Fate", 4),))


def test_seed_gives_one_report_for_any_number_of_processes(monkeypatch):
    alone = tablekeep.playtest("arple", 3, seed=5, processes=1)
    worker_indexes = force_sharing(monkeypatch)
    assert tablekeep.playtest("arple", 3, seed=5, processes=2) == alone and worker_indexes
    assert tablekeep.playtest("arple", 1, seed=6).resources_lost != alone.resources_lost


def test_raising_in_progress_stops_the_workers(monkeypatch):
    def cancel_playtest(completed_count, total_count):
        if completed_count:
            raise KeyboardInterrupt

    before, worker_indexes = set(multiprocessing.active_children()), force_sharing(monkeypatch)
    with pytest.raises(KeyboardInterrupt):
        tablekeep.playtest("apprentice", 5000, processes=2, progress=cancel_playtest)
    assert worker_indexes and set(multiprocessing.active_children()) <= before


def test_command_prints_the_findings_as_text_and_as_json(tmp_path):
    arguments = ["playtest", str(write_adventure(tmp_path, BROKEN_SCENES)), "--runs", "2"]
    assert "The flag “key”. The event “Lift the key”" in CliRunner().invoke(main, arguments).output
    report = json.loads(CliRunner(mix_stderr=False).invoke(main, [*arguments, "--json"]).stdout)
    assert [report[key] for key in ("runs", "completed", "defeated", "stuck")] == [2, 0, 0, 1]


@pytest.mark.parametrize(
    ("source", "arguments", "message"),
    [
        ("arpel", {}, "“arpel” is neither a file nor a game"),
        ("missing.yaml", {}, "missing.yaml"),
        ("arple", {"runs": 0}, "runs must be from 1 to 100,000; got 0"),
        ("arple", {"runs": "many"}, "`runs` must be a whole number"),
        ("arple", {"processes": 0}, "processes must be from 1"),
        ("arple", {"adventure": "Nowhere"}, "Nowhere"),
        ("arple", {"party": ["Nobody"]}, "Nobody"),
        ("arple", {"party": ["Finch x9"]}, "The party has 9 characters"),
    ],
)
def test_bad_input_names_its_cause(source, arguments, message):
    with pytest.raises(tablekeep.TablekeepError, match=message):
        tablekeep.playtest(source, **arguments)


def test_pack_needs_exactly_one_adventure_or_a_name(tmp_path):
    path = tmp_path / "pack.yaml"
    path.write_text("game: arple\nname: Tales\n")
    with pytest.raises(tablekeep.TablekeepError, match="“Tales” has no adventure"):
        tablekeep.playtest(path)
    adventures = [{"name": name, "scenes": [{"name": "Inn"}]} for name in ("One", "Two")]
    path.write_text(json.dumps({"game": "arple", "name": "Tales", "adventures": adventures}))
    with pytest.raises(tablekeep.TablekeepError, match="Choose the adventure: One or Two"):
        tablekeep.playtest(path)
    assert tablekeep.playtest(path, 1, adventure="two").adventure == "Two"
