"""The process time of every command, and the server's time to its first response.

Each figure is the best of two runs, with bytecode already compiled.
"""

import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from benchmarks.campaigns import GAMES, SIZES, create_campaign, make_pack_text
from benchmarks.timing import (
    compile_source,
    format_duration,
    format_markdown_table,
    format_size_table,
    time_best,
    time_once,
)
from tablekeep.table import saving
from tablekeep.table.data_directory import Shelf
from tests.support.server import Server
from tests.support.tables import SAMPLES_DIRECTORY

RUN_COUNT = 2
TARGET_SECONDS = 0.25
PACK_SIZES = 0, 200, 2000
TABLEKEEP = sys.executable, "-m", "tablekeep"
BRENNA, RAIDER = SAMPLES_DIRECTORY / "arple/brenna.yaml", SAMPLES_DIRECTORY / "arple/raider.yaml"
LIBRARY_IMPORTS = (
    "import click, importlib.metadata, yaml, rich.console, rich.table;"
    "from pydantic import BaseModel, Field, StringConstraints"
)
CHARACTERS = {
    "arple": BRENNA,
    "arkana": SAMPLES_DIRECTORY / "arkana/odo.yaml",
    "apprentice": SAMPLES_DIRECTORY / "apprentice/jack.yaml",
}


def time_command(*command):
    run_command = partial(subprocess.run, list(map(str, command)), check=True, capture_output=True)
    return time_best(partial(run_command, input=b"quit\n"), min_seconds=0, min_runs=RUN_COUNT)


def time_server_startup(directory):
    server = Server(directory)
    try:
        return time_once(lambda: build_opener(ProxyHandler({})).open(server.start().url).read())
    finally:
        server.stop()


def measure_fixed_commands():
    yield "`python -c pass`", time_command(sys.executable, "-c", "pass")
    yield (
        "`python`, importing click, PyYAML, pydantic and rich",
        time_command(sys.executable, "-c", LIBRARY_IMPORTS),
    )
    for arguments in (
        ["--help"],
        ["roll", "4d6kh3"],
        ["odds", "4d6kh3"],
        ["balance", BRENNA, "--foe", RAIDER],
        ["advise", BRENNA, RAIDER],
    ):
        yield f"`{arguments[0]}`", time_command(*TABLEKEEP, *arguments)


def list_game_commands(game):
    """Yield the label and the arguments of each command that reads `game` and takes `--pack`."""
    yield "sheet", ["sheet", CHARACTERS[game]]
    yield "new --random", ["new", game, "--random", "--seed", 1]
    yield "rules", ["rules", game]
    if game == "apprentice":
        yield "chapter", ["chapter", SAMPLES_DIRECTORY / "apprentice/errand.yaml"]
    else:
        yield "duel", ["duel", CHARACTERS[game], RAIDER if game == "arple" else "Goblin"]


def measure_game_commands(game):
    """Yield a row for each command, with its time at each of `PACK_SIZES`."""
    with tempfile.TemporaryDirectory() as directory:
        pack_options = [[]]
        for item_count in PACK_SIZES[1:]:
            pack = Path(directory, f"{item_count}.yaml")
            pack.write_text(make_pack_text(game, item_count), encoding="utf-8")
            pack_options.append(["--pack", pack])
        for label, arguments in list_game_commands(game):
            timings = (time_command(*TABLEKEEP, *arguments, *option) for option in pack_options)
            yield [f"`{label}`, {game}", *map(format_duration, timings)]
    schema_seconds = time_command(*TABLEKEEP, "schema", game, "character")
    yield [f"`schema`, {game}", format_duration(schema_seconds), "", ""]


def measure_sized_commands(size):
    with tempfile.TemporaryDirectory() as directory:
        shelf, encounter = Shelf(Path(directory)), Path(directory, "fight.yaml")
        with create_campaign(
            "arple", size, shelf.tables_directory / "campaign.sqlite"
        ).table as table:
            for extra_character in table.state.characters[size.fighter_count :]:
                table.take("remove", extra_character.id)
            encounter.write_text(saving.encounter_file(table.vantage()), encoding="utf-8")
        yield (
            "`serve`, until it answers",
            min(time_server_startup(directory) for _ in range(RUN_COUNT)),
            1,
        )
        for label, *arguments in (
            ("`simulate`, 1,000 fights", "simulate", encounter, "--fights", 1000),
            ("`play`, and `quit`", "play", "campaign", "--data", directory),
            ("`tables list`", "tables", "list", "--data", directory),
        ):
            yield label, time_command(*TABLEKEEP, *arguments), TARGET_SECONDS


def main():
    compile_source()
    target = f"under {format_duration(TARGET_SECONDS)}"
    rows = ([*row, target] for game in GAMES for row in measure_game_commands(game))
    headings = ["Command", "No pack", *(f"{size:,} items" for size in PACK_SIZES[1:]), "Target"]
    print(format_markdown_table(headings, rows), end="\n\n")
    typical_rows, tenfold_rows = ([*measure_sized_commands(size)] for size in SIZES)
    print(format_size_table("Command", [*typical_rows, *measure_fixed_commands()], tenfold_rows))


if __name__ == "__main__":
    main()
