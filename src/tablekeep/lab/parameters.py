"""Validation of the arguments of the lab's public functions, by parameter name."""

import inspect
import math
from collections.abc import Callable, Iterable, Mapping
from functools import partial, wraps
from numbers import Real
from os import PathLike
from typing import Any, ParamSpec, TypeVar

from tablekeep.arguments import format_argument
from tablekeep.files.characters import LoadedCharacter
from tablekeep.files.encounters import Encounter
from tablekeep.lab.errors import LabError
from tablekeep.lab.open_field import MAX_DISTANCE_SQUARES
from tablekeep.lab.simulation import MAX_FIGHTS
from tablekeep.rules.challenge_model import ChallengeSpec
from tablekeep.rules.content import Pack
from tablekeep.rules.state import Character

Parameters = ParamSpec("Parameters")
Result = TypeVar("Result")
Converter = Callable[[str, Any], object]
"""Takes a parameter's name and its value. Returns the value to use, or raises `LabError`."""

_FILE_TYPES = (str, PathLike)
_FIGHTER_TYPES = (*_FILE_TYPES, LoadedCharacter, Character)
_FIGHTER_DESCRIPTION = "a file path, a name, an NPC on one line or a loaded character"
_MAX_INTEGER = 10**100
_RULE_KEYWORDS = ("game", "options", "packs")


def validate_arguments(
    **overrides: Converter,
) -> Callable[[Callable[Parameters, Result]], Callable[Parameters, Result]]:
    """Return a decorator that passes each argument through the converter of its name.

    `overrides` replace entries of `_CONVERTERS`. None selects an optional parameter's default.
    """
    converters = _CONVERTERS | overrides

    def wrap_function(function: Callable[Parameters, Result]) -> Callable[Parameters, Result]:
        *named_parameters, _ = inspect.signature(function).parameters.values()
        keyword_only = partial(inspect.Parameter, kind=inspect.Parameter.KEYWORD_ONLY, default=None)
        signature = inspect.Signature([*named_parameters, *map(keyword_only, _RULE_KEYWORDS)])
        required = {
            parameter.name for parameter in named_parameters if parameter.default is parameter.empty
        }

        @wraps(function)
        def call_validated(*args: Parameters.args, **kwargs: Parameters.kwargs) -> Result:
            try:
                arguments = signature.bind(*args, **kwargs).arguments
            except TypeError as error:
                names = ", ".join(signature.parameters)
                raise LabError(f"{function.__name__}(): {error}. It takes: {names}.") from None
            converted: Any = {
                name: converters[name](name, value)
                for name, value in arguments.items()
                if value is not None or name in required
            }
            return function(*(), **converted)

        return call_validated

    return wrap_function


def _create_error(name: str, expected: str, value: object) -> LabError:
    return LabError(f"{name} must be {expected}; got {format_argument(value)}.")


def _check_type(name: str, value: object, *, types: tuple[type, ...], expected: str) -> object:
    if not isinstance(value, types):
        raise _create_error(name, expected, value)
    return value


def _convert_list(
    name: str, value: object, *, types: tuple[type, ...], expected: str, allow_empty: bool = True
) -> list[object]:
    """Accept one item of `types`, or any iterable of them."""
    if isinstance(value, types):
        return [value]
    if not isinstance(value, Iterable) or isinstance(value, bytes | Mapping):
        raise _create_error(name, f"{expected}, or a list of them", value)
    items = [
        _check_type(f"{name}[{index}]", item, types=types, expected=expected)
        for index, item in enumerate(value)
    ]
    if not (items or allow_empty):
        raise _create_error(name, "a list of at least one item", items)
    return items


def _convert_integer(
    name: str, value: Any, *, minimum: int | None = None, maximum: int | None = None
) -> int:
    """Accept any real number with no fractional part, such as 1e4."""
    if not isinstance(value, Real) or isinstance(value, bool) or value % 1 != 0:
        raise _create_error(name, "a whole number", value)
    integer = int(math.floor(value))
    if minimum is not None and integer < minimum:
        raise _create_error(name, f"at least {minimum:,}", value)
    if maximum is not None and integer > maximum:
        raise _create_error(name, f"at most {maximum:,}", value)
    return integer


def _convert_probability(name: str, value: Any) -> float:
    if not (isinstance(value, Real) and not value <= 0 and value < 1):
        raise _create_error(name, "a probability above 0 and below 1, such as 0.9 for 90%", value)
    return float(value)


def convert_duel_side(name: str, value: object) -> str:
    if not isinstance(value, str) or value.lower() not in ("a", "b"):
        raise _create_error(name, "'a', 'b' or None", value)
    return value.lower()


def _check_progress(name: str, value: Any) -> object:
    try:
        inspect.signature(value).bind(0, 0)
    except TypeError:
        raise _create_error(
            name, "a function of two arguments, completed and total", value
        ) from None
    except ValueError:  # Some built-in functions have no signature.
        pass
    return value


def _check_string_keys(name: str, value: object, *, expected: str) -> Mapping[str, object]:
    if not (isinstance(value, Mapping) and all(isinstance(key, str) for key in value)):
        raise _create_error(name, expected, value)
    return value


def _convert_sides(name: str, value: object) -> object:
    if isinstance(value, (*_FILE_TYPES, Encounter)):
        return value
    expected = "an encounter, its file path, or a mapping of side names to fighters"
    sides = _check_string_keys(name, value, expected=expected)
    if len(sides) < 2:
        raise _create_error(name, "a mapping of at least two sides", value)
    return {
        side: _convert_fighters(f"{name}[{side!r}]", fighters) for side, fighters in sides.items()
    }


def _convert_challenges(name: str, value: object) -> object:
    if isinstance(value, _FILE_TYPES):
        return value
    expected = "a mapping of a challenge's keys"
    items = _convert_list(
        name, value, types=(Mapping, ChallengeSpec), expected=expected, allow_empty=False
    )
    for index, item in enumerate(items):
        if not isinstance(item, ChallengeSpec):
            _check_string_keys(f"{name}[{index}]", item, expected=expected)
    return items


_check_fighter = partial(_check_type, types=_FIGHTER_TYPES, expected=_FIGHTER_DESCRIPTION)
_check_string = partial(_check_type, types=(str,), expected="a string")
_convert_fighters = partial(_convert_list, types=_FIGHTER_TYPES, expected=_FIGHTER_DESCRIPTION)
convert_party_or_encounter = partial(
    _convert_fighters, types=(*_FIGHTER_TYPES, Encounter), allow_empty=False
)

_CONVERTERS: dict[str, Converter] = {
    **dict.fromkeys(("a", "b", "character", "foe"), _check_fighter),
    **dict.fromkeys(("game", "policy", "surprised", "targeting"), _check_string),
    **dict.fromkeys(("allies", "party"), _convert_fighters),
    **dict.fromkeys(
        ("money", "points"), partial(_convert_integer, minimum=0, maximum=_MAX_INTEGER)
    ),
    "challenges": _convert_challenges,
    "chance": _convert_probability,
    "distance": partial(_convert_integer, minimum=1, maximum=MAX_DISTANCE_SQUARES),
    "fights": partial(_convert_integer, minimum=1, maximum=MAX_FIGHTS),
    "first": convert_duel_side,
    "melee": partial(_check_type, types=(bool,), expected="True or False"),
    "opponents": partial(_convert_fighters, allow_empty=False),
    "options": partial(_check_string_keys, expected="a mapping of option names to values"),
    "packs": partial(_convert_list, types=(*_FILE_TYPES, Pack), expected="a pack or its file path"),
    "progress": _check_progress,
    "seed": partial(_convert_integer, minimum=-_MAX_INTEGER, maximum=_MAX_INTEGER),
    "sides": _convert_sides,
}
