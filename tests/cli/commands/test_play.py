"""`tablekeep play`, with scripted standard input."""

import pytest
from click.testing import CliRunner

from tablekeep import Shelf, load_character, load_encounter, load_pack
from tablekeep.cli import main
from tests.support.server import Server
from tests.support.tables import SAMPLES_DIRECTORY

BRENNA, RAIDER = (SAMPLES_DIRECTORY / "arple" / name for name in ("brenna.yaml", "raider.yaml"))


@pytest.fixture
def run_play(tmp_path):
    def run_play(arguments, *lines, exit_code=0):
        command = ["play", *arguments.split(), "--data", str(tmp_path), "--seed", "1"]
        stdin_text = "".join(f"{line}\n" for line in lines)
        result = CliRunner().invoke(
            main, command, stdin_text, env={"COLUMNS": "100"}, catch_exceptions=False
        )
        assert result.exit_code == exit_code, result.output
        return " ".join(result.output.split())

    return run_play


@pytest.fixture
def load_state(tmp_path):
    def load_state(name):
        shelf = Shelf(tmp_path)
        with shelf.open(shelf.find(name)) as table:
            return table.state

    return load_state


def test_fight_with_manual_dice_and_undo_persists_across_sessions(run_play, load_state, tmp_path):
    attack_lines = "attack raider", "6 6 6 6 6 6", "1 1 1", "8"
    output = run_play(
        "Ford --new arple",
        f'load "{BRENNA}" "{RAIDER}"',
        "start-fight",
        "",
        "",
        "real on",
        "as brenna",
    )
    assert "Attack Raider" in output
    assert load_state("ford").fight

    run_play("Ford", "undo", "real on", "start-fight", "", "", "6", "1")
    output = run_play("Ford", "real on", *attack_lines, "why", "quit", "say never read")
    assert "Attack Raider 63% Hit, 14% Hit back" in output
    assert "Brenna Oakarm rolls 6d6 for attack against Raider. What do the dice show?" in output
    assert "never read" not in output
    assert load_state("ford")["npc-raider"].health == 21 - (8 + 1 - 2) + 1
    run_play("Ford", "undo")
    assert load_state("ford")["npc-raider"].health == 21
    shelf = Shelf(tmp_path)
    assert len(shelf.list_backups(shelf.find("ford"))) >= 4


def test_refusal_is_overridden_only_after_confirmation(run_play, load_state):
    setup_lines = (
        f'load "{BRENNA}" "{RAIDER}"',
        "real on",
        "start-fight",
        "",
        "",
        "6",
        "1",
        "real off",
    )
    output = run_play("T --new arple", *setup_lines, "as raider", "attack brenna", "n")
    assert "Not now: It is not Raider’s turn." in output
    assert "The GM overrides" not in output
    assert "The GM overrides the rules" in run_play("T", "as raider", "attack brenna", "y")


def test_forecast_updates_when_field_values_change(run_play):
    output = run_play(
        "T --new tumble", "add zita", "as zita", "1?", "extra 1", "extra 9", "cancel", "1 help=x"
    )
    # At least one 5 or 6, on three dice and then on four.
    assert "70% a cheer 19/27" in output
    assert "80% a cheer 65/81" in output
    assert "Extra dice: Give a number from 0 to 3." in output
    assert "Extra dice: Give a whole number." in output
    assert "earns" not in output


def test_pending_question_persists_across_sessions(run_play, load_state):
    output = run_play(
        "T --new tumble", "add zita", "as zita", "real on", "1", "5 6 1", "maybe", "tools"
    )
    assert "Does Zita risk an encore? 1 Encore! 2 Bow" in output
    assert "There is no answer “maybe”" in output
    assert "Answer the question first" in output
    assert "Zita earns 4 cheers." in run_play("T", "enc", "4")


def test_retry_option_persists_across_sessions(run_play, load_state):
    tamsin = SAMPLES_DIRECTORY / "arple" / "tamsin.yaml"
    failed_check_lines = "as tamsin", "real on", "lore difficulty=hard", "1 1 1 1"
    assert "A second try 1 Second try at" in run_play(
        "T --new arple", f'load "{tamsin}"', *failed_check_lines
    )
    assert load_state("t")["tamsin-vey"].mana == 1
    assert "passes" in run_play("T", "1", "6 1 1 1")
    assert load_state("t")["tamsin-vey"].mana == 0


def test_builtin_commands_and_input_errors_print_expected_output(run_play):
    output = run_play(
        "T --new arple",
        *(
            "random",
            "say [bold]hi\x1b[2J",
            "/r 2d1+3",
            "/x",
            "hlep",
            "99",
            'load "a',
            "load no.yaml",
        ),
        *(
            f'load "{BRENNA}"',
            "sheet bren",
            "sheet",
            "rules frenzy",
            "log hi",
            "?",
            "=",
            "1 =",
            "more bren",
        ),
    )
    for expected in (
        "GM: [bold]hi\\x1b[2J",
        "GM rolls 2d1+3 and gets 5.",
        "Did you mean “help”?",
        "There is no offer 99 on the list.",
        "A quotation mark is not closed.",
        "no.yaml: Cannot read it",
        "No character is selected",
        "Battle Axe",
        "A frenzy lasts",
        "Set values",
    ):
        assert expected in output


def test_save_writes_character_encounter_and_pack(run_play, tmp_path):
    pack, wren = (SAMPLES_DIRECTORY / "homebrew" / name for name in ("saltmarsh.yaml", "wren.yaml"))
    files = [tmp_path / f"{name}.yaml" for name in ("wren", "all", "own")]
    run_play(
        "T --new arple",
        *(f'load "{pack}" "{wren}"', "add bog lurker", "homebrew", "New gear name=Net cost=3"),
        *(
            f'save wren "{files[0]}"',
            f'save encounter "{files[1]}"',
            f'save T homebrew "{files[2]}"',
        ),
        *(f'save encounter "{files[0]}"', "n"),
    )
    packs = (load_pack(pack),)
    assert load_character(files[0], packs=packs).character.name == "Wren Sedge"
    assert list(load_encounter(files[1], packs=packs).sides) == ["Party", "Enemies"]
    assert load_pack(files[2]).gear["Net"].cost == 3


def test_add_accepts_count_suffix(run_play, load_state):
    output = run_play("T --new arple", "add wolf x2", "add Thug x2: health 12", "add wlof x3")
    assert [c.name for c in load_state("t").characters] == ["Wolf 1", "Wolf 2", "Thug 1", "Thug 2"]
    assert "“wlof”. Did you mean “Wolf”?" in output


def test_missing_table_name_prompts_for_table(run_play):
    assert "“Big Top” is saved." in run_play("", "tum", "Big Top", "new", "Ilo", "4", "")
    assert "Ilo Party" in run_play("", "big")
    assert "Did you mean “Big Top”? To start a table" in run_play("BigTup", exit_code=1)
    assert "A table named “bigtop” already exists." in run_play("bigtop --new arple", exit_code=1)


def test_table_locked_by_server_is_not_opened(run_play, tmp_path):
    with Server(tmp_path) as server:
        table = server.create_table("arple", "Held")
        gm = server.connect_gm(table)
        for name in ("Held", table):
            assert "A running server, or another terminal" in run_play(name, exit_code=1)
        gm.close()
    assert "“Held” is saved." in run_play("Held")


def test_solo_play_shows_no_secret_until_it_is_turned_off(run_play, tmp_path):
    with Shelf(tmp_path).create("arple", "Alone")[1] as table:
        table.add("Ogre", hidden=True)
    output = run_play("Alone --solo", "oracle odds=likely", "", "log", "tools", "as Ogre")
    assert "The oracle says" in output
    assert "Only the GM can use “tools”" in output
    assert "Waiting unseen" not in output
    assert "Ogre Enemies" not in output
    assert "Ogre Enemies" in run_play("Alone", "solo off")
