"""The public loaders, which accept each pack as either a path or a loaded `Pack`."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from tablekeep.arguments import check_arguments
from tablekeep.files import characters, encounters, universal_vtt
from tablekeep.files.characters import LoadedCharacter
from tablekeep.files.encounters import Encounter
from tablekeep.files.packs import load_packs
from tablekeep.geometry.game_map import GameMap
from tablekeep.rules.content import Pack


@check_arguments()
def load_character(
    path: Path | str,
    options: Mapping[str, object] | None = None,
    packs: Iterable[Pack | Path | str] = (),
) -> LoadedCharacter:
    """Load a character file of any game, under the table `options` and homebrew `packs`.

    Raises `BadFileError` if the file is unreadable or invalid, or breaks the game's rules.
    """
    return characters.load_character(path, options, load_packs(packs))


@check_arguments()
def load_encounter(
    path: Path | str,
    options: Mapping[str, object] | None = None,
    packs: Iterable[Pack | Path | str] = (),
) -> Encounter:
    """Load an encounter and the character files that it names. See `load_character`."""
    return encounters.load_encounter(path, options, load_packs(packs))


@check_arguments()
def load_map(path: Path | str) -> GameMap:
    """Load the walls, doors and lights of a Universal VTT file.

    Raises `BadFileError` if the file is unreadable or invalid, or exceeds a limit.
    """
    return universal_vtt.load_map(Path(path))
