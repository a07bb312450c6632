"""Validation and conversion of the arguments of the lab's public functions."""

import inspect
import math
import re
from fractions import Fraction

import numpy as np
import pytest

from tablekeep import TablekeepError, lab
from tests.support.tables import SAMPLES_DIRECTORY

GUARD, RAIDER = (SAMPLES_DIRECTORY / "arple" / f"{name}.yaml" for name in ("guard", "raider"))
ODO, JACK = (
    SAMPLES_DIRECTORY / "arkana" / "odo.yaml",
    SAMPLES_DIRECTORY / "apprentice" / "jack.yaml",
)
SALTMARSH, WREN = (
    SAMPLES_DIRECTORY / "homebrew" / f"{name}.yaml" for name in ("saltmarsh", "wren")
)


SIDES = {"a": GUARD, "b": RAIDER}
RUNES = {"name": "Runes", "difficulty": 3}
VALID_ARGUMENTS = {
    "duel_odds": {"a": GUARD, "b": RAIDER},
    "simulate": {"sides": SIDES, "fights": 10},
    "narrate": {"sides": SIDES},
    "how_many": {"party": GUARD, "foe": RAIDER, "fights": 10},
    "advise": {"character": ODO, "opponents": "Giant rat", "points": 0, "melee": True},
    "chapter_odds": {"challenges": [RUNES], "party": JACK},
}
INVALID_FOR_EVERY_PARAMETER = [math.nan, math.inf, -1.5, b"guard.yaml", [[7]], {7: 7}, object(), 1j]


def call_lab_function(function_name, **arguments):
    return getattr(lab, function_name)(**VALID_ARGUMENTS[function_name] | arguments)


def list_parameters(function_name):
    *names, _ = inspect.signature(getattr(lab, function_name)).parameters
    return [*names, "game", "options", "packs"]


@pytest.mark.parametrize("sign", [1, -1])
@pytest.mark.parametrize("parameter", ["fights", "seed", "points", "money", "targeting"])
def test_integer_too_long_to_print_raises_error_naming_parameter(parameter, sign):
    with pytest.raises(TablekeepError, match=rf"^{parameter} must be .*; got an integer of over"):
        call_lab_function("advise", **{parameter: sign * 10**5000})


@pytest.mark.parametrize("function_name", lab.__all__)
def test_invalid_value_raises_error_naming_parameter(function_name):
    for parameter in list_parameters(function_name):
        for value in INVALID_FOR_EVERY_PARAMETER:
            with pytest.raises(TablekeepError, match=rf"^{parameter}\b.* must be .*; got "):
                call_lab_function(function_name, **{parameter: value})


@pytest.mark.parametrize(
    ("function_name", "arguments", "message"),
    [
        ("simulate", {"fights": 0}, "fights must be at least 1; got 0."),
        ("simulate", {"fights": 1e10}, "fights must be at most 1,000,000,000; got 10000000000.0."),
        ("simulate", {"fights": True}, "fights must be a whole number; got True."),
        ("simulate", {"seed": "1"}, "seed must be a whole number; got '1'."),
        ("simulate", {"sides": None}, "side names to fighters; got None."),
        ("simulate", {"sides": {"a": GUARD}}, "sides must be a mapping of at least two sides"),
        ("simulate", {"sides": {"a": GUARD, "b": [RAIDER, 3]}}, "sides['b'][1] must be a file"),
        ("simulate", {"progress": lambda: None}, "progress must be a function of two arguments"),
        ("simulate", {"figths": 10}, "unexpected keyword argument 'figths'. It takes: sides, "),
        ("duel_odds", {"first": "c"}, "first must be 'a', 'b' or None; got 'c'."),
        ("duel_odds", {"melee": "no"}, "melee must be True or False; got 'no'."),
        ("duel_odds", {"b": ["Wolf"]}, "loaded character; got ['Wolf']."),
        ("duel_odds", {"packs": "/a/path"}, "path: Cannot read"),
        ("how_many", {"chance": 90}, "such as 0.9 for 90%; got 90."),
        ("how_many", {"party": []}, "party must be a list of at least one item; got []."),
        ("advise", {"opponents": []}, "opponents must be a list of at least one item; got []."),
        ("advise", {"money": -1}, "money must be at least 0; got -1."),
        ("chapter_odds", {"challenges": ["Runes"]}, "challenges[0] must be a mapping"),
    ],
)
def test_error_message_names_value(function_name, arguments, message):
    with pytest.raises(TablekeepError, match=re.escape(message)):
        call_lab_function(function_name, **arguments)


def test_missing_argument_is_named():
    with pytest.raises(TablekeepError, match="missing a required argument: 'b'"):
        lab.duel_odds(GUARD)


@pytest.mark.parametrize(
    ("function_name", "arguments", "equivalent"),
    [
        ("simulate", {"fights": 1e2, "seed": 1.0}, {"fights": 100, "seed": 1}),
        ("simulate", {"fights": np.int64(9), "seed": np.int64(1)}, {"fights": 9, "seed": 1}),
        ("simulate", {"seed": 1, "targeting": None, "packs": None, "game": None}, {"seed": 1}),
        ("simulate", {"seed": 1, "sides": {"a": {GUARD}, "b": iter([RAIDER])}}, {"seed": 1}),
        ("how_many", {"seed": 1, "chance": Fraction(1, 2)}, {"seed": 1, "chance": 0.5}),
        ("duel_odds", {"first": "A"}, {"first": "a"}),
        ("duel_odds", {"a": WREN, "packs": str(SALTMARSH)}, {"a": WREN, "packs": [SALTMARSH]}),
        ("duel_odds", {"a": WREN, "packs": SALTMARSH}, {"a": WREN, "packs": [SALTMARSH]}),
        ("advise", {"allies": None, "money": 1e1}, {"money": 10}),
        ("chapter_odds", {"challenges": RUNES}, {}),
    ],
)
def test_unambiguous_argument_is_converted(function_name, arguments, equivalent):
    assert call_lab_function(function_name, **arguments) == call_lab_function(
        function_name, **equivalent
    )
