import pytest

from tablekeep.files.characters import load_character, read_character
from tablekeep.files.documents import BadFileError, parse_document
from tablekeep.files.game_registry import build_rules_context
from tablekeep.games.apprentice import GAME
from tablekeep.games.apprentice.state import Stats
from tests.support.tables import SAMPLES_DIRECTORY

FILE_HEADER = "game: apprentice\nname: Tib\n"


def read_text(text):
    return read_character(parse_document(text.encode()), GAME, build_rules_context(GAME))


def test_sample_character_loads_without_notices():
    jack = load_character(SAMPLES_DIRECTORY / "apprentice/jack.yaml")
    assert jack.character.current_stats == Stats(3, 2, 2, 5)
    assert jack.character.details == ("A slingshot", "A very patient toad")
    assert GAME.derive(jack.character, jack.context)["fate"].value == 5
    assert jack.notices == ()


@pytest.mark.parametrize(
    ("line", "expected_error"),
    [
        ("attributes: {body: 4, mind: 2, soul: 2}", "line 3: .*4 more points.* take 5"),
        ("attributes: {body: 0, mind: 4, soul: 3}", "line 3: “body” should be at least 1"),
        ("attributes: {body: 3, mind: 2, sole: 2}", "line 3: .*Did you mean “soul”"),
        ("details: A toad", "“attributes” is missing"),
    ],
)
def test_invalid_file_raises_error_naming_cause(line, expected_error):
    with pytest.raises(BadFileError, match=expected_error):
        read_text(FILE_HEADER + line)


def test_unspent_points_produce_notice():
    (notice,) = read_text(FILE_HEADER + "attributes: {body: 2, mind: 2, soul: 2}").notices
    assert "1 point unspent" in notice.message


def test_spelling_variants_load_as_canonical_file():
    canonical_text = (
        "attributes: {body: 3, mind: 2, soul: 2}\nanswers: {dark-arts: 'No'}\ndetails: [Toad]"
    )
    variant_text = (
        'Attributes: {BODY: "3", Mind: 2, soul: 2}\nAnswers: {Dark Arts: No}\nDetails: Toad\nfate:'
    )
    assert (
        read_text(FILE_HEADER + variant_text).character
        == read_text(FILE_HEADER + canonical_text).character
    )
