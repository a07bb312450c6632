"""The errors and notices for a pack's events."""

import pytest

from tablekeep.files.documents import BadFileError, parse_document
from tablekeep.files.game_registry import build_rules_context, find_game, parse_pack
from tablekeep.files.packs import check_pack
from tablekeep.rules.adventure.areas import build_area
from tests.support.events import start_adventure

TEMPLATE = """\
game: {game}
name: Bell
adventures:
  - name: Bell
    scenes:
      - name: Hall
        creatures: [{{name: Marget}}]
        map: {{size: 9x4, doors: "6,1 6,2"}}
        events:
          - name: Ring
            then: {{set: alarm}}
          - name: Try
            {line}
"""


def list_diagnostics(line, game_name="arple"):
    game = find_game(game_name)
    document = parse_document(TEMPLATE.format(game=game_name, line=line).encode())
    try:
        pack, report = parse_pack(document, game, "bell.yaml")
    except BadFileError as error:
        return [(None, str(error))]
    check_pack(pack, game, build_rules_context(game, {}, [pack]), report)
    assert {diagnostic.line for diagnostic in report.diagnostics} <= {13}
    return [(diagnostic.notice, diagnostic.message) for diagnostic in report.diagnostics]


@pytest.mark.parametrize(
    ("line", "is_notice", "expected"),
    [
        ("speaker: Margret", False, "no cast entry “Margret”. Did you mean “Marget”?"),
        ("then: {go-to: Hal}", False, "no scene “Hal”"),
        ("then: {reveal: Chest}", False, "no cast entry or container “Chest”"),
        ("then: {hand-out: Note}", False, "no page “Note”"),
        ("then: {pose: Flood}", False, "no challenge “Flood”"),
        ("at: T", False, "marked “T”"),
        ("check: Clim (Medium)", False, "“Clim (Medium)” is not a check"),
        ("then: {effect: {damge: 1d6}}", False, "no key “damge”"),
        ("requires: alarn", True, "No event sets the flag “alarn”. Did you mean “alarm”?"),
        ("then: {give: Long Swrod}", True, "Did you mean “Long Sword”?"),
        ("then: {take: Clapper}", True, "no item “Clapper”"),
        ("at: [9, 0]", True, "not on the map"),
        ("then: {open: [1, 1]}", True, "no door within a square"),
        ("when: door", None, "“when: door” needs “at”"),
        ("success: Hooray", None, "need a “check”"),
        ("at: [1, 1, 0, 2]", None, "is not a rectangle"),
    ],
)
def test_mistake_is_reported_with_its_line(line, is_notice, expected):
    ((notice, message),) = list_diagnostics(line)
    assert notice == is_notice
    assert expected in message


def test_effect_is_checked_against_the_content():
    ((_, message),) = list_diagnostics("then: {effect: {condition: Aslep}}", "arkana")
    assert "Did you mean “Asleep”?" in message


def test_invented_item_and_door_beside_a_square_are_accepted():
    assert list_diagnostics("then: {give: Clapper, take: Clapper, open: [5, 1]}") == []


def test_squares_merge_into_rectangles():
    squares = [(1, 1), (2, 1), (1, 2), (2, 2), (1, 3), (5, 1)]
    assert build_area(squares) == ((1, 1, 2, 2), (1, 3, 1, 1), (5, 1, 1, 1))


@pytest.mark.parametrize(("key", "value"), [("money", 5), ("fight", "even")])
def test_outcome_that_the_game_cannot_apply_is_an_error(key, value):
    with pytest.raises(BadFileError, match=f"“{key}” does nothing in this game"):
        start_adventure({"name": "Pay", "then": {key: value}}, game="apprentice")
