"""Reads the JSON snapshot beside a fixture, and compares a table's data with it."""

import json

from tests.formats.generate import FIXTURES_DIRECTORY


def read_snapshot(fixture_name):
    return json.loads((FIXTURES_DIRECTORY / f"{fixture_name}.json").read_text("utf-8"))


def assert_contains(actual, expected, path=()):
    """Assert equality, except that `actual` may have more keys: a later release may add fields."""
    if isinstance(expected, dict):
        for key, value in expected.items():
            assert_contains(actual[key], value, (*path, key))
    elif isinstance(expected, list):
        for index, pair in enumerate(zip(actual, expected, strict=True)):
            assert_contains(*pair, (*path, index))
    else:
        assert actual == expected, path
