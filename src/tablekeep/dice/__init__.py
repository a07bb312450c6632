"""Dice notation: one parser behind rolling and exact odds."""

from typing import TYPE_CHECKING

from tablekeep.dice.errors import AmbiguousError, DiceError, FacesError, LimitError, NotationError
from tablekeep.dice.parser import parse
from tablekeep.dice.result import Die, Roll, roll_json
from tablekeep.dice.roller import roll, roll_many
from tablekeep.dice.syntax_tree import Expression
from tablekeep.lazy_exports import create_lazy_exports

if TYPE_CHECKING:
    from tablekeep.dice.distribution import Odds, odds
    from tablekeep.dice.export import odds_csv, odds_json
else:
    __getattr__, __dir__ = create_lazy_exports(
        globals(),
        {
            "Odds": "distribution",
            "odds": "distribution",
            "odds_csv": "export",
            "odds_json": "export",
        },
    )


__all__ = [
    "AmbiguousError",
    "DiceError",
    "Die",
    "Expression",
    "FacesError",
    "LimitError",
    "NotationError",
    "Odds",
    "Roll",
    "odds",
    "odds_csv",
    "odds_json",
    "parse",
    "roll",
    "roll_json",
    "roll_many",
]
