"""A file over a limit is rejected with bounded work and a bounded number of errors."""

import time

import pytest

from tablekeep.files.documents import BadFileError
from tests.support.files import load_file

HEADER = "game: arple\nname: X\n"
NPC_TEXT = HEADER + "npc: {health: 9}\n"


def repeat_numbered(pattern, count):
    return "".join(pattern.replace("#", str(number)) for number in range(1, count + 1))


def build_alias_chain(count):
    levels = (f"a{n + 1}: &a{n + 1} {'[' * 15}*a{n}{']' * 15}\n" for n in range(count))
    return NPC_TEXT + "a0: &a0 x\n" + "".join(levels)


OVER_LIMIT_CASES = {
    "aliases in aliases": ("character", build_alias_chain(150), "nested over 20 deep"),
    "unknown keys": (
        "character",
        NPC_TEXT + repeat_numbered("k#: 1\n", 50_000),
        "There is no key “k1”.",
    ),
    "repeated key": ("character", NPC_TEXT + "k: 1\n" * 50_000, "“k” is given twice."),
    "missing packs": (
        "character",
        NPC_TEXT + f"packs: [{repeat_numbered('p#,', 50_000)}]",
        "the pack “p1”",
    ),
    "a long list": (
        "character",
        NPC_TEXT + f"traits: [{'x,' * 100_000}]",
        "at most 5,000 entries, not 100,000",
    ),
    "huge dice": ("character", NPC_TEXT + f"lodged: [{'100d1000000,' * 5_000}]", "at most 500"),
    "many slow dice": (
        "character",
        NPC_TEXT + f"lodged: [{'500d100!kh3,' * 5_000}]",
        "too many large",
    ),
    "fighters": (
        "encounter",
        HEADER + f"sides: {{a: [{'{creature: Wolf, count: 100},' * 6}]}}",
        "500 fighters at most, not 600",
    ),
    "a long name": (
        "character",
        NPC_TEXT.replace("X", "x" * 81),
        "is over 80 characters: it has 81",
    ),
    "large damage": ("character", NPC_TEXT + "burning: 1d501", "“1d501” ranges from 1 to 501"),
    "sides": (
        "encounter",
        HEADER + "sides:\n" + repeat_numbered("  s#: []\n", 50_000),
        "at most 100 entries, not 50,000",
    ),
    "creatures": (
        "pack",
        HEADER + "creatures:\n" + repeat_numbered("- {name: C#, npc: {health: 9}}\n", 5_001),
        "at most 5,000 entries",
    ),
    "creatures with slow dice": (
        "pack",
        HEADER
        + "creatures:\n"
        + repeat_numbered("- {name: C#, npc: {hp: 9, damage: 500d100!kh3}}\n", 5_000),
        "too many large",
    ),
    "misspellings among many names": (
        "pack",
        HEADER
        + f"skills: [{repeat_numbered('{name: Skill #},', 5_000)}]\n"
        + f"weapons: [{repeat_numbered('{name: W#, skill: Skil #x},', 200)}]",
        "There is no skill “Skil 1x”. Did you mean “Skill 1”?",
    ),
}


@pytest.mark.parametrize("case", OVER_LIMIT_CASES)
def test_file_over_limit_is_rejected_promptly(case):
    kind, text, expected = OVER_LIMIT_CASES[case]
    load_file("character", NPC_TEXT)
    start = time.process_time()
    with pytest.raises(BadFileError) as exc_info:
        load_file(kind, text)
    # A case takes about 1 s of CPU time. The margin allows for a slow machine.
    assert time.process_time() - start < 5
    assert expected in str(exc_info.value)
    assert len(exc_info.value.problems) <= 100


def test_aliases_within_limits_are_expanded():
    text = HEADER + "weapons:\n- &a {name: A, skill: Axe, damage: 2d6}\n- {<<: *a, name: B}"
    assert [weapon.damage for weapon in load_file("pack", text).items_by_kind["weapons"]] == [
        "2d6",
        "2d6",
    ]


@pytest.mark.parametrize("damage", ["100d5", "4d6!kh3", "4d10!!kh2+2d6r1", "max(2d6,1d12)"])
def test_complex_damage_within_limits_is_accepted(damage):
    (npc,) = load_file("character", HEADER + f"npc: {{health: 9, damage: '{damage}'}}").characters
    assert damage in repr(npc)


def test_damage_that_can_divide_by_zero_is_rejected_with_line():
    with pytest.raises(BadFileError, match="line 3: “damage”: .*zero"):
        load_file("character", HEADER + "npc: {health: 9, damage: 6/(1d6-1)}")
