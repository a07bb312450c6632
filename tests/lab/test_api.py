"""The lab's public functions: fighter sources, options, packs and the manual's examples."""

import shutil
from dataclasses import replace

import pytest

from tablekeep import TablekeepError, lab
from tablekeep.files.characters import load_character
from tablekeep.files.encounters import load_encounter
from tablekeep.files.packs import load_pack
from tests.support.tables import SAMPLES_DIRECTORY

GUARD, RAIDER, AMBUSH = (
    SAMPLES_DIRECTORY / "arple" / f"{n}.yaml" for n in ("guard", "raider", "ambush")
)
ODO = SAMPLES_DIRECTORY / "arkana" / "odo.yaml"
SALTMARSH, WREN = (
    SAMPLES_DIRECTORY / "homebrew" / f"{name}.yaml" for name in ("saltmarsh", "wren")
)
GUARD_LINE = "Gate Guard: health 17, attack 4, defence 4, damage 1d8, armour 3"


def test_every_fighter_source_gives_same_odds(tmp_path):
    loaded, extensionless = load_character(GUARD), shutil.copy(GUARD, tmp_path / "guard")
    for guard in (GUARD, str(GUARD), str(extensionless), loaded, loaded.character, GUARD_LINE):
        assert lab.duel_odds(guard, RAIDER, "a").a_wins == pytest.approx(0.319548082384, abs=1e-12)


def test_loaded_character_keeps_its_options():
    option = {"realistic-damage": "on"}
    result = lab.duel_odds(GUARD, RAIDER, options=option)
    assert result == lab.duel_odds(load_character(GUARD, option), RAIDER)
    assert result.rounds < lab.duel_odds(GUARD, RAIDER).rounds - 1


def test_encounter_path_and_loaded_encounter_are_equivalent():
    assert lab.simulate(AMBUSH, 200, seed=1) == lab.simulate(load_encounter(AMBUSH), 200, seed=1)
    assert lab.narrate(AMBUSH, seed=1).messages[0][1].text.startswith("A fight begins")


def test_count_suffix_creates_numbered_copies():
    sides = {"a": [f"{GUARD} x2", "wolf"], "b": "Thug x2: health 5"}
    names = [fighter.name for fighter in lab.simulate(sides, 10).fighters]
    assert names == ["Gate Guard 1", "Gate Guard 2", "Wolf", "Thug 1", "Thug 2"]


def test_chapter_party_is_relative_to_file_unless_replaced():
    errand = SAMPLES_DIRECTORY / "apprentice" / "errand.yaml"
    assert [member.name for member in lab.chapter_odds(errand).members] == ["Jack", "Wick"]
    assert [member.name for member in lab.chapter_odds(errand, "wick").members] == ["Wick"]


@pytest.mark.parametrize(
    ("call", "expected_message"),
    [
        (lambda: lab.duel_odds("Wolf", "Wolf"), "names a game"),
        (lambda: lab.duel_odds(GUARD, "Wulf"), "Did you mean “Wolf”"),
        (lambda: lab.duel_odds(GUARD, "x" * 5000), "There is no file"),
        (lambda: lab.duel_odds(GUARD, "missing.yaml"), "missing.yaml.*Cannot read"),
        (lambda: lab.duel_odds(GUARD, AMBUSH), "is an encounter"),
        (
            lambda: lab.duel_odds(GUARD, SAMPLES_DIRECTORY / "arkana" / "odo.yaml"),
            "This is for Arkana",
        ),
        (lambda: lab.duel_odds("Wick", "Wick", game="apprentice"), "no fights"),
        (lambda: lab.simulate(GUARD), "not an encounter"),
        (lambda: lab.simulate({"a": GUARD, "b": "Wolf x101"}), "from 1 to 100"),
        (lambda: lab.chapter_odds(AMBUSH), "not played in challenges"),
    ],
)
def test_error_message_names_cause(call, expected_message):
    with pytest.raises(TablekeepError, match=expected_message):
        call()


def test_packs_of_every_loaded_character_are_used():
    pack = load_pack(SALTMARSH)
    expected = lab.duel_odds(GUARD, WREN, packs=pack)
    assert lab.duel_odds(load_character(GUARD), load_character(WREN, packs=(pack,))) == expected


def test_character_with_unloaded_pack_is_rejected():
    wren = load_character(WREN, packs=(load_pack(SALTMARSH),)).character
    assert lab.duel_odds(GUARD, wren, packs=SALTMARSH) == lab.duel_odds(
        GUARD, WREN, packs=SALTMARSH
    )
    with pytest.raises(TablekeepError, match="Wren Sedge: .*Pass the pack"):
        lab.duel_odds(GUARD, wren)
    odo = replace(load_character(ODO).character, inventory={"Sunblade": 1}, weapon="Sunblade")
    with pytest.raises(TablekeepError, match="Odo Marsh: .*[Ss]unblade.*Pass the pack"):
        lab.duel_odds(ODO, odo)


def test_loaded_object_of_another_game_is_rejected():
    with pytest.raises(TablekeepError, match="Odo Marsh is not a character of ARPLE"):
        lab.duel_odds(GUARD, load_character(ODO).character)
    with pytest.raises(TablekeepError, match="game is 'arkana', but <Encounter"):
        lab.simulate(load_encounter(AMBUSH), game="arkana")
