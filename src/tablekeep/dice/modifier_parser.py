"""Parser for what follows a dice term: modifiers, a sort order and a success count."""

import re

from tablekeep.dice.errors import MAX_SIDES, AmbiguousError, LimitError, NotationError
from tablekeep.dice.syntax_tree import (
    FATE_FACES,
    VALUE_BOUND,
    Clamp,
    DiceNode,
    Explode,
    ExplosionStyle,
    FacePredicate,
    Keep,
    Reroll,
    SuccessCount,
)

_COMPARISON_SYMBOL = r"(?:[<>]=?|==?|≤|≥)"
KEEP = re.compile(r"(k[hl]?|d[hl]?|p[hl])([0-9]*)")
MODIFIER = re.compile(
    rf"""{KEEP.pattern}
    | (min?|max?)(-?[0-9]+)
    | (r[ro]?)({_COMPARISON_SYMBOL}?-?[0-9]+)
    | (!!|!p(?![hl])|[!x]o?|e(?=[0-9<>=≤≥]))({_COMPARISON_SYMBOL}-?[0-9]+|[0-9]*)""",
    re.VERBOSE,
)
"""A keep, a clamp, a reroll or an explosion. Each has a group for its name and for its argument."""
_SORT = re.compile(r"s([ad]?)(?:(?!\w)|(?=k[hl]?[0-9]))")
SUCCESS_COUNT = re.compile(
    rf"({_COMPARISON_SYMBOL})\s*(-?[0-9]+)(?![0-9]|\.[0-9]|d[0-9%f])"
    rf"(?:f({_COMPARISON_SYMBOL}?-?[0-9]+))?"
)
COMPARISON = re.compile(rf"({_COMPARISON_SYMBOL}|≠|!=)\s*")
TERM_TERMINATORS = frozenset(["", *" +-*/),}["])
COMPARISON_STARTS = frozenset("<>=≤≥≠")
COMPARISON_ALIASES = {"": "=", "==": "=", "≤": "<=", "≥": ">=", "≠": "!="}

_DROP_AND_HIGHEST_BY_NAME = {
    name: (name[0] != "k", name in ("k", "kh", "dh", "ph"))
    for name in ("k", "kh", "kl", "d", "dh", "dl", "ph", "pl")
}
_SMALL_NUMBERS = {"": 1} | {str(number): number for number in range(1, 101)}
_EXPLOSION_STYLES: dict[str, ExplosionStyle] = {
    "!!": "compound",
    "!p": "penetrate",
}


def convert_digits(digits: str) -> int:
    """Return the value of `digits`, or 1 if it is empty. The lookup is faster than `int`."""
    return _SMALL_NUMBERS.get(digits) or int(digits)


def create_keep(name: str, count_text: str) -> Keep:
    """Return the modifier for a `name` such as "kh". An empty `count_text` means 1."""
    drop, highest = _DROP_AND_HIGHEST_BY_NAME[name]
    return Keep(drop, highest, convert_digits(count_text))


def create_success_count(match: re.Match[str]) -> SuccessCount:
    """Return the success count for a match of `SUCCESS_COUNT`."""
    failure = _parse_predicate(match[3]) if match[3] else None
    return SuccessCount(_create_predicate(match[1], match[2]), failure)


def detach_comparison(source: str, comparison: re.Match[str]) -> str:
    """Return `source` with spaces around `comparison`, so that it tests the total."""
    prefix, suffix = source[: comparison.start()], source[comparison.end(1) :]
    return f"{prefix} {comparison[1]} {suffix.lstrip()}"


class ModifierParser:
    """Parses one term's suffix in `text`, the normalised form of `source`, advancing `position`."""

    __slots__ = ("faces", "max_value", "min_value", "position", "source", "term", "text")

    def __init__(self, source: str, text: str, position: int, term: DiceNode) -> None:
        self.source = source
        self.text = text
        self.position = position
        self.term = term
        self.faces = faces = term.faces
        # Bounds on a die's value after the modifiers so far, which can lie outside `faces`.
        self.min_value = faces.start
        self.max_value = faces.stop - 1

    def parse_modifiers(self) -> str:
        """Set the term's `modifiers`, and return the next character, or "" at the end."""
        text, term = self.text, self.term
        while match := MODIFIER.match(text, self.position) or self._parse_sort_order():
            # The number of a match's last group identifies its alternative.
            if (last_group := match.lastindex) == 2:
                term.modifiers += (self._parse_keep(match),)
            elif last_group == 4:
                term.modifiers += (self._parse_clamp(match),)
            elif last_group == 6:
                self._add_reroll(match)
            else:
                term.modifiers += (self._parse_explode(match),)
            self.position = position = match.end()
            if (next_character := text[position : position + 1]) in TERM_TERMINATORS:
                return next_character
        return text[self.position : self.position + 1]

    def _parse_sort_order(self) -> re.Match[str] | None:
        """Parse an optional `s`, `sa` or `sd`, and return the match of the next modifier."""
        if self.text[self.position : self.position + 1] != "s" or not (
            sort := _SORT.match(self.text, self.position)
        ):
            return None
        self.term.sort_order = "descending" if sort[1] == "d" else "ascending"
        self.position = sort.end()
        return MODIFIER.match(self.text, self.position)

    def parse_success_count(self) -> SuccessCount:
        match = SUCCESS_COUNT.match(self.text, self.position)
        if match is None:
            symbol_match = COMPARISON.match(self.text, self.position)
            assert symbol_match
            raise AmbiguousError(
                "A comparison that touches dice counts them, and takes <, <=, =, >= or > with a "
                "whole number. To test the total, put a space before it.",
                self.position,
                [detach_comparison(self.source, symbol_match)],
            )
        success_count = create_success_count(match)
        success, failure = success_count.success, success_count.failure
        is_in_range = self.min_value <= success.comparisons[0][1] <= self.max_value
        if not (is_in_range and self._can_match(success)):
            raise AmbiguousError(
                f"{self._describe_no_match(success)}, and a comparison that touches dice "
                "counts them. To test the total, put a space before it.",
                self.position,
                [detach_comparison(self.source, match)],
            )
        if failure and not self._can_match(failure):
            raise NotationError(
                f"{self._describe_no_match(failure)}, so none could fail.",
                match.start(3),
                [self._replace_source(match.start(3) - 1, match.end(), "")],
            )
        self.position = match.end()
        self._parse_sort_order()
        return success_count

    def _parse_keep(self, match: re.Match[str]) -> Keep:
        name, count_text = match[1], match[2]
        if not count_text and name in ("k", "d") and COMPARISON.match(self.text, match.end()):
            raise AmbiguousError(
                f"Tools read '{name}' before a comparison differently. Specify the number of dice.",
                self.position,
            )
        return create_keep(name, count_text)

    def _parse_clamp(self, match: re.Match[str]) -> Clamp:
        bound = int(match[4])
        if abs(bound) > MAX_SIDES:
            message = f"A die's bound must be from -{MAX_SIDES:,} to {MAX_SIDES:,}, not {bound:,}."
            raise LimitError(message, self.position)
        is_minimum = match[3].startswith("mi")
        clamp = Clamp(bound, VALUE_BOUND) if is_minimum else Clamp(-VALUE_BOUND, bound)
        self.min_value = min(self.min_value, clamp.high)
        self.max_value = max(self.max_value, clamp.low)
        return clamp

    def _add_reroll(self, match: re.Match[str]) -> None:
        predicate, once, term = _parse_predicate(match[6]), match[5] == "ro", self.term
        if not self._can_match(predicate):
            raise NotationError(
                f"{self._describe_no_match(predicate)}, so none would be rerolled.",
                self.position,
                [self._replace_source(self.position, match.end(), "")],
            )
        if term.modifiers and type(last := term.modifiers[-1]) is Reroll and last.once == once:
            last.predicate.add_alternative(predicate)
            predicate = last.predicate
        else:
            term.modifiers += (Reroll(predicate, once),)
        if not once and predicate.matches_all(self.faces):
            raise NotationError(
                "This could never end: every face would be rerolled.",
                self.position,
                [self._replace_source(self.position, match.end(5), "ro")],
            )

    def _parse_explode(self, match: re.Match[str]) -> Explode:
        name, condition, name_end = match[7], match[8], match.end(7)
        predicate = (
            _parse_predicate(condition) if condition else FacePredicate(("=", self.faces.stop - 1))
        )
        if not self._can_match(predicate):
            if COMPARISON.match(self.text, name_end):
                suggestions = [
                    self._replace_source(name_end, name_end, " "),
                    self._replace_source(name_end, name_end, str(self.faces[-1])),
                ]
            elif name == "x":
                suggestions = [self._replace_source(self.position, name_end, "*")]
            else:
                suggestions = [self._replace_source(name_end, match.end(), "")]
            raise NotationError(
                f"{self._describe_no_match(predicate)}, so none would explode.",
                self.position,
                suggestions,
            )
        style, once = _EXPLOSION_STYLES.get(name, "explode"), name[-1] == "o"
        if not once and predicate.matches_all(self.faces):
            raise NotationError(
                "This could never end: every face would explode.",
                self.position,
                [
                    self._replace_source(name_end, match.end(), ""),
                    self._replace_source(self.position, match.end(), ""),
                ],
            )
        if style == "penetrate":
            self.min_value = min(self.min_value, self.faces.start - 1)
        elif style == "compound":
            self.max_value = VALUE_BOUND // 2
            self.min_value = -VALUE_BOUND // 2 if self.min_value < 0 else self.min_value
        return Explode(predicate, style, once)

    def _can_match(self, predicate: FacePredicate) -> bool:
        return predicate.low <= self.max_value and self.min_value <= predicate.high

    def _describe_no_match(self, predicate: FacePredicate) -> str:
        symbol, number = predicate.comparisons[0]
        die_name = "Fate die" if self.faces == FATE_FACES else f"d{len(self.faces)}"
        if self.min_value <= number <= self.max_value:
            return f"No {die_name} shows {'less' if symbol == '<' else 'more'} than {number}"
        return f"No {die_name} shows {number}"

    def _replace_source(self, start: int, end: int, replacement: str) -> str:
        return self.source[:start] + replacement + self.source[end:]


def _parse_predicate(text: str) -> FacePredicate:
    number = text.lstrip("<>=≤≥")
    return _create_predicate(text.removesuffix(number), number)


def _create_predicate(symbol: str, number: str) -> FacePredicate:
    return FacePredicate((COMPARISON_ALIASES.get(symbol, symbol), convert_digits(number)))
