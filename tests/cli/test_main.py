"""The command group."""

from importlib.metadata import version

from click.testing import CliRunner

from tablekeep.cli import main


def test_version_option_prints_package_version():
    assert version("tablekeep") in CliRunner().invoke(main, ["--version"]).stdout


def test_unknown_command_suggests_closest_name():
    result = CliRunner().invoke(main, ["Rol", "2d6"])
    assert result.exit_code == 2
    assert "Did you mean 'roll'?" in result.output


def test_nul_in_an_argument_is_a_usage_error():
    result = CliRunner().invoke(main, ["sheet", "a\0b.yaml"])
    assert result.exit_code == 2
    assert r"'a\x00b.yaml' contains a NUL character" in result.output
