"""`tablekeep.playtest`: resolves its arguments, and runs the bots on every core."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from tablekeep.arguments import check_arguments
from tablekeep.files.character_resolver import CharacterResolver
from tablekeep.files.characters import LoadedCharacter
from tablekeep.files.game_registry import build_rules_context, find_game, list_game_names
from tablekeep.files.packs import load_packs
from tablekeep.playtesting import jobs
from tablekeep.playtesting.report import PlaytestReport, build_report
from tablekeep.playtesting.setup import PlaytestError, PlaytestSetup, build_setup
from tablekeep.rules.adventure.schema import Adventure
from tablekeep.rules.content import Pack
from tablekeep.rules.state import Character
from tablekeep.rules.words import MAX_NAME_LENGTH, find_name, format_list, format_unknown_name

MAX_PROCESSES = 256

CountProgressCallback = Callable[[int, int], object]


@check_arguments()
def playtest(
    source: Pack | Path | str,
    runs: int = jobs.DEFAULT_RUNS,
    *,
    seed: int | None = None,
    party: Iterable[LoadedCharacter | Character | Path | str] = (),
    adventure: str = "",
    options: Mapping[str, object] | None = None,
    packs: Iterable[Pack | Path | str] = (),
    processes: int | None = None,
    progress: CountProgressCallback | None = None,
) -> PlaytestReport:
    """Have bots play an adventure `runs` times, and return the report.

    `source` is a pack, its path, or a game's name for its sample adventure. `adventure` names one
    of several. `party` has character files or ready-made characters' names, and defaults to the
    adventure's own. `options` sets optional rules, and `packs` adds the homebrew that `source`
    needs. Equal seeds give equal reports for any number of `processes`, by default one a core.
    `progress(completed_count, runs)` may raise to cancel. Raises `PlaytestError` or `BadFileError`.
    """
    _check_range("runs", runs, jobs.MAX_RUNS)
    if processes is not None:
        _check_range("processes", processes, MAX_PROCESSES)
    homebrew = load_packs(packs)
    if game_name := isinstance(source, str) and find_name(source, list_game_names()):
        game = find_game(game_name)
        context = build_rules_context(game, options, homebrew)
        adventures = context.content.adventures
        definition = _select_adventure(
            adventures, adventure or next(iter(adventures), ""), game.title
        )
    else:
        homebrew = load_packs([*homebrew, _check_source(source)])
        game = find_game(homebrew[-1].game)
        context = build_rules_context(game, options, homebrew)
        definition = _select_adventure(homebrew[-1].adventures, adventure, homebrew[-1].name)
    members = CharacterResolver(game, context).resolve_characters(party)
    return run_playtest(
        build_setup(game, context, definition, members), runs, seed, processes, progress
    )


def run_playtest(
    setup: PlaytestSetup,
    runs: int,
    seed: int | None = None,
    processes: int | None = None,
    progress: CountProgressCallback | None = None,
) -> PlaytestReport:
    """As `playtest`, for a `setup`. With one process, it starts no worker."""
    seed = jobs.generate_seed() if seed is None else seed

    def report_progress(fraction: float) -> None:
        if progress:
            progress(round(fraction * runs), runs)

    playthroughs = jobs.run_playthroughs(setup, runs, seed, report_progress, processes)
    report_progress(1)
    return build_report(setup, seed, playthroughs)


def _check_range(name: str, value: int, maximum: int) -> None:
    if not 1 <= value <= maximum:
        raise PlaytestError(f"{name} must be from 1 to {maximum:,}; got {value}.")


def _check_source(source: Pack | Path | str) -> Pack | Path | str:
    is_word = isinstance(source, str) and source.isalnum() and len(source) <= MAX_NAME_LENGTH
    if is_word and not Path(str(source)).exists():
        names = format_list(list_game_names())
        raise PlaytestError(f"“{source}” is neither a file nor a game. The games are {names}.")
    return source


def _select_adventure(adventures: Mapping[str, Adventure], name: str, owner: str) -> Adventure:
    names = [adventure.name for adventure in adventures.values()]
    if not names:
        raise PlaytestError(f"“{owner}” has no adventure to playtest.")
    if not name and len(names) > 1:
        choices = format_list(names, "or")
        raise PlaytestError(f"“{owner}” has several adventures. Choose the adventure: {choices}.")
    if (found_name := find_name(name or names[0], names)) is None:
        raise PlaytestError(format_unknown_name("adventure", name, names))
    return adventures[found_name]
