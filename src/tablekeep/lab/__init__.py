"""The fight lab: exact duels and Monte Carlo simulation, using the rule functions of play."""

from typing import TYPE_CHECKING

from tablekeep.lazy_exports import create_lazy_exports

__all__ = ["advise", "chapter_odds", "duel_odds", "how_many", "narrate", "simulate"]

if TYPE_CHECKING:
    from tablekeep.lab.api import advise, chapter_odds, duel_odds, how_many, narrate, simulate
else:
    __getattr__, __dir__ = create_lazy_exports(globals(), dict.fromkeys(__all__, "api"))
