"""Tablekeep: a live table, dice, exact odds and a fight lab for three small games."""

from typing import TYPE_CHECKING

from tablekeep.dice import (
    AmbiguousError,
    DiceError,
    FacesError,
    LimitError,
    NotationError,
    Roll,
    roll,
)
from tablekeep.errors import ArgumentError, TablekeepError
from tablekeep.lazy_exports import create_lazy_exports

# Imported on first use, so that `tablekeep.roll` does not pay for their start-up time.
_LAZY_EXPORT_MODULES = {
    "BadFileError": "files.documents",
    "Choice": "table",
    "GameMap": "geometry.game_map",
    "InvalidChoiceError": "rules.fields",
    "Odds": "dice",
    "RefusalError": "rules.play",
    "Shelf": "table.data_directory",
    "Table": "table",
    "generate": "generator.api",
    "lab": "",
    "load_character": "files.api",
    "load_encounter": "files.api",
    "load_map": "files.api",
    "load_pack": "files.packs",
    "odds": "dice",
    "playtest": "playtesting.api",
}

if TYPE_CHECKING:
    from tablekeep import lab as lab
    from tablekeep.dice import Odds, odds
    from tablekeep.files.api import load_character, load_encounter, load_map
    from tablekeep.files.documents import BadFileError
    from tablekeep.files.packs import load_pack
    from tablekeep.generator.api import generate
    from tablekeep.geometry.game_map import GameMap
    from tablekeep.playtesting.api import playtest
    from tablekeep.rules.fields import InvalidChoiceError
    from tablekeep.rules.play import RefusalError
    from tablekeep.table import Choice, Table
    from tablekeep.table.data_directory import Shelf
else:
    __getattr__, __dir__ = create_lazy_exports(globals(), _LAZY_EXPORT_MODULES)


__all__ = [
    "AmbiguousError",
    "ArgumentError",
    "BadFileError",
    "Choice",
    "DiceError",
    "FacesError",
    "GameMap",
    "InvalidChoiceError",
    "LimitError",
    "NotationError",
    "Odds",
    "RefusalError",
    "Roll",
    "Shelf",
    "Table",
    "TablekeepError",
    "generate",
    "load_character",
    "load_encounter",
    "load_map",
    "load_pack",
    "odds",
    "playtest",
    "roll",
]
