"""Options of the commands that load a game: `--option` for optional rules, and `--pack`."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

import click

from tablekeep.files.packs import load_packs
from tablekeep.rules.content import Pack
from tablekeep.rules.words import normalize_name


def _parse_rule_options(
    _: click.Context, __: click.Parameter, assignments: Iterable[str]
) -> dict[str, str]:
    options: dict[str, str] = {}
    for assignment in assignments:
        name, separator, value = (part.strip() for part in assignment.partition("="))
        if not (name and separator):
            raise click.BadParameter(f"expected NAME=VALUE; got {assignment!r}.")
        if normalize_name(name) in map(normalize_name, options):
            raise click.BadParameter(f"{name!r} is given twice.")
        options[name] = value
    return options


def _load_packs(_: click.Context, __: click.Parameter, paths: Iterable[Path]) -> tuple[Pack, ...]:
    return load_packs(paths)


rules_option = click.option(
    "--option",
    "options",
    multiple=True,
    metavar="NAME=VALUE",
    callback=_parse_rule_options,
    help="Set one of the game’s optional rules. Repeat it for more.",
)
"""Adds the parameter `options: dict[str, str]`."""

_create_pack_option = partial(
    click.option,
    "--pack",
    "packs",
    multiple=True,
    metavar="FILE",
    type=click.Path(path_type=Path),
    help="Add a homebrew pack. Repeat it for more.",
)

pack_option = _create_pack_option(callback=_load_packs)
"""Adds the parameter `packs: tuple[Pack, ...]`, each validated with the packs before it."""

pack_paths_option = _create_pack_option()
"""Adds the parameter `packs: tuple[Path, ...]`, for a command whose table validates them."""
