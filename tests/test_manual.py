"""The manual's examples produce their documented output, and its links resolve."""

import re

import pytest

from tests.support.manual import (
    assert_command_prints,
    assert_doctests_pass,
    list_code_blocks,
    list_command_examples,
)
from tests.support.tables import PROJECT_ROOT

PAGES = sorted([*PROJECT_ROOT.glob("*.md"), *(PROJECT_ROOT / "docs").rglob("*.md")])


@pytest.mark.parametrize(
    "page", [page for page in PAGES if list_code_blocks(page, "pycon")], ids=lambda page: page.name
)
def test_python_examples_pass_as_doctests(page):
    assert_doctests_pass(page)


@pytest.mark.parametrize(
    ("arguments", "expected_output"),
    [example for example in list_command_examples(PAGES) if example.values[1]],
)
def test_command_examples_print_documented_output(arguments, expected_output):
    assert_command_prints(arguments, expected_output)


def list_anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_relative_links_resolve(page):
    prose = re.sub(r"```.*?```|`.*?`", "", page.read_text("utf-8"), flags=re.S)
    broken = []
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in list_anchors(target)):
            broken.append(f"{path}#{anchor}")
    assert broken == []


def test_readme_links_to_every_page():
    readme = (PROJECT_ROOT / "README.md").read_text("utf-8")
    pages = [
        page.relative_to(PROJECT_ROOT).as_posix() for page in (PROJECT_ROOT / "docs").rglob("*.md")
    ]
    assert [page for page in pages if f"({page})" not in readme] == []
