"""Parsing adventure files, and the errors for invalid ones."""

import pytest

from tablekeep.files.documents import BadFileError, parse_document
from tablekeep.files.game_registry import find_document_game, find_game
from tablekeep.files.packs import read_pack, write_pack
from tests.support.adventures import get_sample_adventure
from tests.support.tables import PROJECT_ROOT

ARPLE_PACK = """\
game: arple
name: Cellars
adventures:
  - name: Rats
    characters: [Finch, Oswin Reed]
    scenes:
      - name: Cellar
        read-aloud: A cellar.
        map:
          rows: |
            ######
            #@@rr#
            #..W.#
          labels: {W: Well}
        creatures:
          - creature: Sewer rat
            count: 2
            at: r
        leads-to: Attic
      - name: Attic
"""
APPRENTICE_PACK = """\
game: apprentice
name: Chores
adventures:
  name: Washday
  scenes:
    name: Yard
    challenges:
      - name: Calm the mangle
        difficulty: 7
        attribute: SOUL
"""


def parse_pack_text(text):
    document = parse_document(text.encode(), "pack.yaml")
    return read_pack(document, find_document_game(document), file="pack.yaml")


@pytest.mark.parametrize(
    ("valid_text", "invalid_text", "line", "message"),
    [
        ("Oswin Reed", "Oswin Read", 5, "Did you mean “Oswin Reed”?"),
        ("Sewer rat", "Sewer bat", 16, "There is no creature “Sewer bat”. Did you mean"),
        ("leads-to: Attic", "leads-to: Atic", 19, "Did you mean “Attic”?"),
        ("read-aloud", "read-alound", 8, "Did you mean “read-aloud”?"),
        ("at: r", "at: R", 18, "No square of the map is marked “R”. Its marks are: W, r."),
        ("at: r", "at: 3,1", 18, "A mark is one letter or digit"),
        ("count: 2", "count: 3", 18, "The map has 2 squares marked “r”, for 3."),
        ("{W: Well}", "{W: Well, X: Exit}", 14, "No square of the map is marked “X”"),
        ("#..W.#", "#.?W.#", 10, "“?” in row 3, column 3 of the map means nothing."),
        ("#..W.#", "#.qW.#", 10, "Give it a label, or put creatures “at” it."),
        ("#@@rr#", "#@.rr#", 10, "Mark 2 squares with @ for the party, not 1."),
        ("rows: |", "rows: >", 10, "Write `rows: |`"),
        ("######", "#" * 61, 10, "not 61 by 3"),
        ("- name: Attic", "- name: Attic\n      - name: attic", 21, "“attic” is given twice."),
        ("Attic\n      -", "Attic\n        ending: yes\n      -", 20, "but not both"),
        ("name: Attic", "{name: Attic, creatures: {creature: Wolf, at: w}}", 20, "needs a map"),
        ("name: Attic", "{name: Attic, challenges: {name: Jump}}", 20, "has no challenges"),
    ],
)
def test_error_is_reported_with_its_line(valid_text, invalid_text, line, message):
    with pytest.raises(BadFileError) as error_info:
        parse_pack_text(ARPLE_PACK.replace(valid_text, invalid_text))
    locations = [(p.file, p.line) for p in error_info.value.problems if message in p.message]
    assert locations == [("pack.yaml", line)], str(error_info.value)


@pytest.mark.parametrize(
    ("valid_text", "invalid_text", "line", "message"),
    [
        ("SOUL", "sole", 10, "There is no choice “sole”"),
        ("7", "hard", 9, "should be a whole number"),
        ("difficulty", "dificulty", 9, "Did you mean “difficulty”?"),
    ],
)
def test_challenge_is_validated_by_its_game(valid_text, invalid_text, line, message):
    assert len(parse_pack_text(APPRENTICE_PACK).adventures["Washday"].scenes[0].challenges) == 1
    with pytest.raises(BadFileError) as error_info:
        parse_pack_text(APPRENTICE_PACK.replace(valid_text, invalid_text))
    assert [p.line for p in error_info.value.problems if message in p.message] == [line]


def test_key_spelling_and_whitespace_do_not_affect_result():
    variant = (
        ARPLE_PACK.replace("read-aloud", "Read Aloud")
        .replace("leads-to", "LEADS_TO")
        .replace("#..W.#", "#  W #  ")
        .replace("count: 2", 'count: "2"')
        .replace("\n", "\r\n")
    )
    assert (
        parse_pack_text("\ufeff" + variant).adventures["rats"]
        == parse_pack_text(ARPLE_PACK).adventures["Rats"]
    )


def test_short_map_rows_are_padded_with_floor():
    ascii_map = parse_pack_text(ARPLE_PACK.replace("#..W.#", "#W")).adventures["Rats"].scenes[0].map
    assert (ascii_map.size, ascii_map.rows.splitlines()[-1]) == ((6, 3), "#W....")


@pytest.mark.parametrize("game", ["apprentice", "arkana", "arple"])
def test_adventure_round_trips_through_pack_file(game):
    adventure = get_sample_adventure(game)
    pack = find_game(game).pack(game=game, name="Copy", adventures=[adventure])
    assert (
        parse_pack_text(write_pack(pack)).adventures[adventure.name].as_document
        == adventure.as_document
    )


def test_manual_example_is_valid_pack():
    page = (PROJECT_ROOT / "docs" / "adventure-format.md").read_text("utf-8")
    pack = parse_pack_text(page.partition("```yaml\n")[2].partition("```")[0])
    assert pack.adventures["Rats in the Cellar"].scenes[1].map.size == (12, 5)
