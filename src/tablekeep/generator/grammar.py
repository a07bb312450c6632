"""Expands a story's templates, so that each name means the same throughout an adventure."""

import re
from collections.abc import Mapping, Sequence
from random import Random
from string import Template

from tablekeep.generator.story_book import CommonContent, Plot
from tablekeep.rules.dice_source import DiceSource
from tablekeep.rules.random_tables import RandomTable, expand_entry
from tablekeep.rules.replay_dice import ReplayDiceSource, RollRecorder

_ALTERNATIVES = re.compile(r"<([^<>]*)>")
_TABLE_REFERENCE = re.compile(r"\[\[[^][]+]]")
_MAX_REDRAWS = 10


def create_dice(rng: Random) -> DiceSource:
    return ReplayDiceSource(RollRecorder(lambda sides: rng.randrange(sides) + 1))


def capitalize_first(text: str) -> str:
    return text[:1].upper() + text[1:]


class Grammar:
    """In a template, `<a|b>` is one alternative, `[[Table]]` is a draw and `$name` is a phrase.

    A phrase is expanded once and then reused. `$Name` is `$name` with a capital letter.
    """

    def __init__(
        self, common: CommonContent, plot: Plot, tables: Mapping[str, RandomTable], rng: Random
    ) -> None:
        self._rng, self._tables = rng, tables
        self._phrases: dict[str, Sequence[str]] = dict(common.phrases)
        for variants in common.variants.values():
            self._phrases.update(rng.choice(variants))
        self._phrases.update(plot.phrases)
        self._values: dict[str, str] = {}
        self._drawn_entries: set[str] = set()

    def __getitem__(self, name: str) -> str:
        if name[0].isupper():
            return capitalize_first(self[name.lower()])
        if name not in self._values:
            self._values[name] = self.draw_phrase(name)
        return self._values[name]

    def define_phrases(self, **values: str) -> None:
        self._values.update(values)

    def draw_phrase(self, name: str) -> str:
        """Expand an alternative of `name`. None is repeated until all have been used."""
        return self.expand_template(self._choose_unused(self._phrases[name]))

    def draw_table(self, name: str) -> str:
        return self._draw_entry(f"[[{name}]]")

    def expand_template(self, template: str) -> str:
        text = _ALTERNATIVES.sub(lambda match: self._rng.choice(match[1].split("|")), template)
        # A homebrew table's entry may contain "$", which must not be read as a phrase.
        text = _TABLE_REFERENCE.sub(lambda m: self._draw_entry(m[0]).replace("$", "$$"), text)
        return Template(text).substitute(self)  # type: ignore[arg-type]

    def _choose_unused(self, options: Sequence[str]) -> str:
        choice = self._rng.choice([o for o in options if o not in self._drawn_entries] or options)
        self._drawn_entries.add(choice)
        return choice

    def _draw_entry(self, reference: str) -> str:
        """Redraw an entry that was drawn before, so that two people do not share a name."""
        for _ in range(_MAX_REDRAWS):
            entry = expand_entry(create_dice(self._rng), self._tables, reference)
            if entry not in self._drawn_entries:
                break
        self._drawn_entries.add(entry)
        return entry
