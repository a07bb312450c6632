"""The released manual's examples, copied to `manual/`, still run. Never edit those copies."""

from pathlib import Path

import pytest

from tablekeep import Table, lab
from tests.support.manual import (
    assert_command_prints,
    assert_doctests_pass,
    enter_directory_with_samples,
    list_code_blocks,
    list_command_examples,
)

PAGES = sorted(Path(__file__).with_name("manual").glob("*.md"))
OUTPUT_CHANGES = (
    # "The ARPLE and Arkana sample adventures have more creatures"
    ("'Hired blade 3', ", "'Hired blade 3', 'Hired blade 4', "),
    ("Three hired blades", "Four hired blades"),
    # "A prompt for real dice names the target"
    ("for attack. What", "for attack against Brenna Oakarm. What"),
)
"""Each `(released, current)` output, under the line of CHANGELOG.md that announces it."""


@pytest.mark.parametrize(
    "page", [page for page in PAGES if list_code_blocks(page, "pycon")], ids=lambda page: page.name
)
def test_python_examples_pass_as_doctests(page):
    assert_doctests_pass(page, OUTPUT_CHANGES)


@pytest.mark.parametrize(("arguments", "expected_output"), list_command_examples(PAGES))
def test_command_examples_run(arguments, expected_output):
    assert_command_prints(arguments, expected_output)


@pytest.mark.parametrize(
    "text",
    [text for page in PAGES for text in list_code_blocks(page, "yaml")],
    ids=lambda text: text[:32],
)
def test_yaml_examples_load(text):
    game = text.split()[1]
    with enter_directory_with_samples(), Table.create(game) as table:
        # Encounters and chapters name files beside them.
        path = Path("samples", game, "example.yaml")
        path.write_text(text, "utf-8")
        if "\nchallenges:" in text:
            assert lab.chapter_odds(path).through > 0
        elif "\nadventures:" in text or "\ncreatures:" in text:
            table.add_pack(path)
            assert table.history.world.packs
        else:
            assert table.add(path)
