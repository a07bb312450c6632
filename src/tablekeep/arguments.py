"""Run-time checks of the public API's arguments against their type annotations.

A value with one obvious equivalent of the annotated type is converted, such as `1e4` for an `int`
or one path for a list of paths. Any other mismatch raises `ArgumentError`.

`import tablekeep` loads this module, so it avoids slow imports such as `inspect` and `pathlib`.
"""

import reprlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cache, partial, wraps
from numbers import Integral, Number
from os import PathLike
from types import NoneType, UnionType
from typing import Any, Literal, ParamSpec, TypeVar, Union, get_args, get_origin, get_type_hints

from tablekeep.errors import ArgumentError

P = ParamSpec("P")
R = TypeVar("R")

Converter = Callable[[str, Any], Any]
"""Takes a parameter's name and value. Returns the value to use, or raises `ArgumentError`."""

_VARARGS_FLAG = 0x04
_ID_PARAMETERS = ("actor", "offer", "seat", "to", "who")
_TYPE_DESCRIPTIONS: dict[Any, str] = {
    NoneType: "None",
    bool: "True or False",
    int: "a whole number",
    float: "a number",
    str: "a string",
    Mapping: "a mapping with string keys",
    Callable: "a function",
}


def check_arguments(**converters: Converter) -> Callable[[Callable[P, R]], Callable[P, R]]:
    """Return a decorator that passes each argument through `convert_argument`.

    `converters` are applied first, by parameter name. `None` stands for a default of `""`, and
    one list for `*args`. `**kwargs` are not checked.
    """

    def decorate_function(function: Callable[P, R]) -> Callable[P, R]:
        code = function.__code__
        positional_names = code.co_varnames[: code.co_argcount]
        name_count = code.co_argcount + code.co_kwonlyargcount
        keyword_names = code.co_varnames[code.co_posonlyargcount : name_count]
        varargs_name = code.co_varnames[name_count] if code.co_flags & _VARARGS_FLAG else None
        defaults = dict(zip(positional_names[::-1], (function.__defaults__ or ())[::-1]))  # noqa: B905

        def convert_parameter(name: str, value: Any) -> Any:
            if value is None and defaults.get(name) == "":
                return ""
            if name in converters:
                value = converters[name](name, value)
            return convert_argument(name, value, _get_annotations(function).get(name, Any))

        @wraps(function)
        def call_checked(*args: Any, **kwargs: Any) -> R:
            extra_args = args[len(positional_names) :]
            if varargs_name:
                items = (
                    extra_args[0]
                    if len(extra_args) == 1 and isinstance(extra_args[0], list | tuple)
                    else extra_args
                )
                extra_args = tuple(convert_parameter(varargs_name, item) for item in items)
            args = (*map(convert_parameter, positional_names, args), *extra_args)
            for name in kwargs.keys() & keyword_names:
                kwargs[name] = convert_parameter(name, kwargs[name])
            try:
                return function(*args, **kwargs)
            except TypeError as error:
                # Without a deeper frame, the arguments could not be bound to the parameters.
                if error.__traceback__ and error.__traceback__.tb_next is None:
                    raise ArgumentError(f"{error}.") from None
                raise

        return call_checked

    return decorate_function


def convert_argument(name: str, value: Any, annotation: Any) -> Any:
    """Return `value` as the type `annotation`, or raise an `ArgumentError` that names `name`."""
    converted = _convert_value(name, value, annotation)
    if converted is NotImplemented:
        raise create_argument_error(name, value, _describe_type(annotation))
    return converted


def create_argument_error(name: str, value: object, expected: str) -> ArgumentError:
    """Return the error for parameter `name`. `expected` completes "must be ..."."""
    return ArgumentError(f"`{name}` must be {expected}, not {format_argument(value)}.")


class _ArgumentRepr(reprlib.Repr):
    def repr_int(self, x: int, level: int) -> str:
        """`repr` raises for an integer of thousands of digits."""
        return repr(x) if abs(x) < 10**40 else "an integer of over 40 digits"


format_argument = _ArgumentRepr(maxstring=80, maxother=80).repr


def join_numbers(name: str, value: Any) -> Any:
    """A `Converter` from a whole number, or a list of them, to space-separated text."""
    if isinstance(value, Number | list | tuple):
        return " ".join(map(str, convert_argument(name, value, Sequence[int])))
    return value


_get_annotations: Callable[[Any], dict[str, Any]] = cache(get_type_hints)


def _convert_value(name: str, value: Any, annotation: Any) -> Any:
    """As `convert_argument`, but return `NotImplemented` for a mismatch."""
    if annotation is Any or annotation is object:
        return value
    if annotation is str:
        return _convert_text(name, value)
    if annotation in (bool, int, float, Fraction):
        return _convert_number(value, annotation)
    origin, parameters = get_origin(annotation) or annotation, get_args(annotation)
    if origin in (Union, UnionType):
        if isinstance(value, str) and any(map(_is_path_type, parameters)):
            return _check_path(name, value)
        results = map(partial(_convert_value, name, value), parameters)
        return next((result for result in results if result is not NotImplemented), NotImplemented)
    if origin is Literal:
        return value if isinstance(value, str | int) and value in parameters else NotImplemented
    if origin in (Iterable, Sequence):
        return _convert_items(name, value, parameters[0])
    if _is_path_type(origin) and isinstance(value, str | PathLike):
        _check_path(name, value)
        return value if origin is PathLike else origin(value)
    if not isinstance(value, origin):
        return NotImplemented
    if origin is Mapping and not all(isinstance(key, str) for key in value):
        return NotImplemented
    return value


def _convert_text(name: str, value: Any) -> Any:
    if name in _ID_PARAMETERS and not isinstance(value, str):
        value = getattr(value, "id", None)
    if not isinstance(value, str):
        return NotImplemented
    try:
        value.encode()
    except UnicodeEncodeError:
        message = f"`{name}` is not valid text: {value[:60]!a} has an unpaired surrogate."
        raise ArgumentError(message) from None
    return value


def _convert_number(value: Any, number_type: type) -> Any:
    if number_type is bool:
        return bool(value) if isinstance(value, Integral) and value in (0, 1) else NotImplemented
    if issubclass(type(value), Number | str) and type(value) is not bool:
        with suppress(ValueError, ArithmeticError):
            if number_type is int and issubclass(type(value), Integral | str):
                return int(value)
            # Through its digits, so that 0.1 is a tenth. `float` bounds a string's exponent.
            number = value if isinstance(value, Fraction) else Fraction(str(float(value)))
            if number_type is not int or number.denominator == 1:
                return number_type(number)
    return NotImplemented


def _convert_items(name: str, value: Any, item_type: Any) -> Any:
    if (item := _convert_value(name, value, item_type)) is not NotImplemented:
        return (item,)
    if not isinstance(value, Iterable) or isinstance(value, str | bytes | Mapping):
        return NotImplemented
    return tuple(
        convert_argument(f"{name}[{index}]", item, item_type) for index, item in enumerate(value)
    )


def _is_path_type(annotation: Any) -> bool:
    origin = get_origin(annotation) or annotation
    return isinstance(origin, type) and issubclass(origin, PathLike)


def _check_path(name: str, path: Any) -> Any:
    if "\0" in str(path):
        raise create_argument_error(name, path, "free of NUL characters")
    return path


def _describe_type(annotation: Any) -> str:
    origin, parameters = get_origin(annotation) or annotation, get_args(annotation)
    if origin in (Union, UnionType):
        return " or ".join(dict.fromkeys(map(_describe_type, parameters)))
    if origin is Literal:
        return " or ".join(map(repr, parameters))
    if origin in (Iterable, Sequence):
        return f"{_describe_type(parameters[0])}, or a list of them"
    if _is_path_type(origin):
        return "a path"
    article = "an" if origin.__name__[0] in "AEIOU" else "a"
    return _TYPE_DESCRIPTIONS.get(float if origin is Fraction else origin) or (
        f"{article} {origin.__name__} object"
    )
