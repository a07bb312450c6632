"""Extraction and execution of the examples in Markdown pages."""

import doctest
import re
import shlex
import shutil
from contextlib import chdir, contextmanager
from tempfile import TemporaryDirectory

import pytest
from click.testing import CliRunner

from tablekeep.cli import main
from tests.support.tables import SAMPLES_DIRECTORY

COMMAND_PATTERN = r"^\$ tablekeep (.*)\n((?:(?!\$ ).*\n)*)"
DOCTEST_FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


@contextmanager
def enter_directory_with_samples():
    with TemporaryDirectory() as directory, chdir(directory):
        shutil.copytree(SAMPLES_DIRECTORY, "samples")
        yield


def list_code_blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.S | re.M)


def list_command_examples(pages):
    """Return `(arguments, expected_output)` for each `$ tablekeep` line except `serve`."""
    return [
        pytest.param(arguments, expected_output, id=f"{page.name}: {arguments}")
        for page in pages
        for block in list_code_blocks(page, "console")
        for arguments, expected_output in re.findall(COMMAND_PATTERN, block, re.M)
        if not arguments.startswith("serve")
    ]


@enter_directory_with_samples()
def assert_doctests_pass(page, replacements=()):
    """Run the `pycon` blocks of `page`, after applying each `(old, new)` of `replacements`."""
    text = "\n".join(list_code_blocks(page, "pycon"))
    for old, new in replacements:
        text = text.replace(old, new)
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    failed_count, attempted_count = doctest.DocTestRunner(optionflags=DOCTEST_FLAGS).run(examples)
    assert (failed_count, attempted_count > 0) == (0, True)


@enter_directory_with_samples()
def assert_command_prints(arguments, expected_output):
    """Assert that the output matches `expected_output`, in which `...` is a wildcard.

    If `expected_output` is empty, assert only that the command succeeds.
    """
    result = CliRunner(env={"COLUMNS": "100"}).invoke(main, shlex.split(arguments))
    if expected_output:
        checker = doctest.OutputChecker()
        assert checker.check_output(expected_output, result.output, DOCTEST_FLAGS), result.output
    else:
        assert result.exit_code == 0, result.output
