"""Diagnostics carry structured attributes, so that callers need not parse their messages."""

import pytest

from tablekeep.rules.validation.models import DocumentModel, ValidationReport


class StatsSpec(DocumentModel):
    health: int = 1


class CreatureSpec(DocumentModel):
    stats: StatsSpec


@pytest.mark.parametrize(
    "stats",
    [{"health": "lots"}, {"HEALTH": "lots"}, {"helth": "lots"}, {"health": 1, "Health": 2}],
)
def test_error_key_is_the_canonical_innermost_key(stats):
    report = ValidationReport({"stats": stats})
    assert report.validate_document(CreatureSpec).stats.health == 1
    assert [error.key for error in report.errors] == ["health"]


def test_only_unresolved_name_is_flagged_as_unknown():
    report = ValidationReport({"weapon": "Pike", "armour": "mail"})
    assert report.resolve_name(("armour",), "armour", "mail", ["Mail"]) == "Mail"
    assert report.resolve_name(("weapon",), "weapon", "Pike", ["Sword"]) is None
    report.add_error(("armour",), "There is no room for it.")
    flags = [(error.key, error.is_unknown_name) for error in report.errors]
    assert flags == [("weapon", True), ("armour", False)]
