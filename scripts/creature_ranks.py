"""Prints the measured rank of each shipped creature. With --write, updates the content files."""

import re
from importlib.resources import files
from pathlib import Path

import click

from tablekeep.lab.creature_rank import measure_rank
from tablekeep.lab.fight_sources import create_resolver

GAMES = ("arple", "arkana")


def set_rank(text: str, name: str, rank: int) -> str:
    """Return the YAML `text` with `rank` as the second line of the creature `name`, if present."""
    head, separator, creatures = text.partition("\ncreatures:\n")
    entry_pattern = rf"^(  - name: \"?{re.escape(name)}\"?\n)((?:    .*\n)*)"

    def rewrite_entry(entry: re.Match[str]) -> str:
        other_lines = re.sub(r"^    rank: .*\n", "", entry[2], flags=re.MULTILINE)
        return f"{entry[1]}    rank: {rank}\n{other_lines}"

    return head + separator + re.sub(entry_pattern, rewrite_entry, creatures, count=1, flags=re.M)


@click.command(help=__doc__)
@click.argument("games", nargs=-1, type=click.Choice(GAMES))
@click.option("--write", is_flag=True, help="Write the ranks into the content files.")
def main(games: tuple[str, ...], write: bool) -> None:
    for game in games or GAMES:
        resolver = create_resolver([], game)
        paths = list(Path(str(files(f"tablekeep.games.{game}")), "content").rglob("*.yaml"))
        for name, template in resolver.context.content.creatures.items():
            rank = measure_rank(
                resolver, resolver.resolve_template(name), initial_rank=template.rank
            )
            change = "" if template.rank == rank else f" (was {template.rank or 'unranked'})"
            click.echo(f"{game} {rank:2} {name}{change}")
            for path in paths if write and change else ():
                path.write_text(set_rank(path.read_text("utf-8"), name, rank), "utf-8")


if __name__ == "__main__":
    main()
