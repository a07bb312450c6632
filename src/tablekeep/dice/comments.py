"""Classifies the words after a roll as a label, a comment, or a mistyped part of the roll."""

import re
from collections.abc import Sequence

from tablekeep.dice import diagnostics
from tablekeep.dice.errors import AmbiguousError, CommentError
from tablekeep.dice.modifier_parser import MODIFIER
from tablekeep.dice.syntax_tree import DiceNode, Explode, Keep, Reroll

_COMMENT_ADVICE = "Put '#' before a comment."

# Patterns are compiled on first use, because most rolls have no comment.
_DICE = r"(?<![a-z0-9])[0-9]*d(?:[0-9]+|%|f\b)"
_LABEL_WORDS = r"[^\W\d_]+(?:[ '’-][^\W\d_]+)*"
_OPERAND = r"(?:[0-9(]|d[0-9%])"
_OPERATOR_WORDS = {"plus": "+", "minus": "-", "times": "*", "divided by": "/", "x": "*"}
_OPERATOR_WORD = rf"(?<![^\W_])({'|'.join(_OPERATOR_WORDS)})\s*(?={_OPERAND})"
# A hyphen or slash with no adjacent space is part of a word, as in "goblin-2" and "3/4 cover".
_OPERATOR = rf"(?:[+*<>≤≥]=?|(?<![^\s(])[-/]|[-/](?=\s))\s*{_OPERAND}"
_KEEP_PHRASE = (
    r"\b(keep|drop)(?:ping|ing)?(?: the)?(?: ([0-9]+))?"
    r"(?: (highest|high|best|top|lowest|low|worst))?(?: ([0-9]+))?\b"
)
_REROLL_PHRASE = r"\bre-?roll(?:ing)? (?:all |any )?(one|[0-9]+)['’]?s\b"
_EXPLODE_PHRASE = r"\bexplod(?:e|es|ing)(?: dice)?\s*$"


def match_label(text: str, position: int) -> re.Match[str] | None:
    """Match the unbracketed label in `1d8 slashing + 3` as group 2, with group 1 empty.

    `sword +1` is not matched, because the number may belong to the name.
    """
    if not text[position].isspace():
        return None
    lookahead = rf"\s*[+*]\s+{_OPERAND}|[+*]{_OPERAND}|\s+\+{_DICE}"
    match = re.compile(rf"()\s+({_LABEL_WORDS})(?={lookahead})").match(text, position)
    if match is None:
        return None
    words = match[2]
    reserved_phrases = (
        rf"\b{diagnostics.ADVANTAGE}|\b(?:keep|drop|re-?roll|explod)|^(?:[kdp][hl]?|xo?|s[ad]?)\b"
    )
    return None if re.search(reserved_phrases, words) or words in _OPERATOR_WORDS else match


def check_repeat_count(source: str, text: str, position: int) -> None:
    """Reject `6#4d6`, which repeats a roll in some tools. The comment starts at `position`."""
    if re.match(rf"\s*{_DICE}", text[position:]):
        message = "'#' starts a comment, so this would roll no dice."
        raise AmbiguousError(message, position - 1, [source[position:]])


def check_comment_start(source: str, text: str, position: int) -> None:
    """Raise `NotationError` if the comment at `position`, which has no `#`, starts as notation."""
    normalized_comment = text[position:]
    word = normalized_comment.split()[0]
    prefix, comment = source[:position].rstrip(), source[position:]
    if word[0] in ")}][":
        raise diagnostics.create_unexpected_text_error(source, text, position)
    if re.match(r"x\s*[0-9(]", normalized_comment):
        suggestions = [f"{prefix} * {comment[1:].lstrip()}", prefix + comment]
    elif re.match(rf"[({{]*(?:{_DICE}|[0-9.]+(?![0-9.]*[a-z]))", word):
        suggestions = [f"{prefix} + {comment}", prefix + comment if word[0] == "d" else ""]
    elif _is_modifier_sequence(word) or word[0] in "!^{&|,;\\":
        suggestions = [prefix + comment]
    elif re.match(r"d\s+[0-9]", normalized_comment):
        suggestions = [f"{prefix}d{comment[1:].lstrip()}"]
    else:
        return
    raise CommentError(
        f"{comment[: len(word)]!r} could be part of the roll, or a comment. {_COMMENT_ADVICE}",
        position,
        [*suggestions, f"{prefix} # {comment}"],
    )


def check_comment_phrases(source: str, text: str, position: int, terms: Sequence[DiceNode]) -> None:
    """Raise `CommentError` if the comment at `position`, which has no `#`, describes a roll.

    Examples are "with advantage", "drop lowest" and "plus 3".
    """
    notation, comment = source[:position].rstrip(), source[position:]
    normalized = text[position:]
    modifier_types = {type(modifier) for term in terms for modifier in term.modifiers}
    if "}k" in text[:position] or "}d" in text[:position]:
        modifier_types.add(Keep)

    def remove_phrase(match: re.Match[str]) -> str:
        return f"{notation} {comment[: match.start()]}{comment[match.end() :].lstrip()}"

    advantage = re.search(rf"(?:\b(?:with|at) |\()?\b({diagnostics.ADVANTAGE})\)?", normalized)
    if advantage and Keep not in modifier_types:
        suggestions = diagnostics.apply_advantage(remove_phrase(advantage), advantage[1])
        raise CommentError(
            f"{diagnostics.ADVANTAGE_MESSAGE} {_COMMENT_ADVICE}", position, suggestions
        )
    if phrase := _find_modifier_phrase(normalized, modifier_types):
        match, modifier = phrase
        pattern = rf"(?is)(.*{_DICE})"
        suggestions = [re.sub(pattern, rf"\g<1>{modifier}", remove_phrase(match), count=1)]
    elif operator := re.search(_OPERATOR_WORD, normalized):
        symbol = _OPERATOR_WORDS[operator[1]]
        labelled = _add_label(notation, comment[: operator.start()])
        suggestions = [f"{labelled} {symbol} {comment[operator.end() :]}"]
    elif operator := re.search(_OPERATOR, normalized):
        suffix = comment[operator.start() :]
        if comment[: operator.start()].endswith("("):
            suggestions = [f"{notation} + {comment}"]
        else:
            suggestions = [f"{_add_label(notation, comment[: operator.start()])} {suffix}"]
        suggestions.append(f"{notation} # {comment}")
    elif dice_match := re.search(_DICE, normalized):
        label = re.sub(r"(?i)\W*(\band)?\W*$", "", comment[: dice_match.start()])
        suggestions = [f"{_add_label(notation, label)} + {comment[dice_match.start() :]}"]
    else:
        return
    message = f"{comment.strip()[:40]!r} could be part of the roll, or a comment."
    raise CommentError(f"{message} {_COMMENT_ADVICE}", position, suggestions)


def _is_modifier_sequence(word: str) -> bool:
    if re.match(r"(?:cs|cf|f)[<>=]*[0-9]+$", word):
        return True
    position = 0
    while match := MODIFIER.match(word, position):
        position = match.end()
    ends_at_word_boundary = position > 0 and not word[position : position + 1].isalpha()
    return ends_at_word_boundary and (
        word in ("kh", "kl", "dh", "dl", "xo") or any(c.isdigit() for c in word[:position])
    )


def _add_label(notation: str, label: str) -> str:
    label = label.strip(" ()")
    return f"{notation}[{label}]" if label else notation


def _find_modifier_phrase(
    comment: str, modifier_types: set[type]
) -> tuple[re.Match[str], str] | None:
    """Find a phrase such as "drop lowest" for a modifier that is not in `modifier_types`.

    Returns the match and the modifier's notation, or None.
    """
    keep = re.search(_KEEP_PHRASE, comment)
    if keep and any(keep.groups()[1:]) and Keep not in modifier_types:
        verb, count_before, end_word, count_after = keep.groups()
        highest = end_word in ("highest", "high", "best", "top") if end_word else verb == "keep"
        return keep, f"{verb[0]}{'h' if highest else 'l'}{count_before or count_after or 1}"
    if (reroll := re.search(_REROLL_PHRASE, comment)) and Reroll not in modifier_types:
        return reroll, f"r{reroll[1].replace('one', '1')}"
    if (explode := re.search(_EXPLODE_PHRASE, comment)) and Explode not in modifier_types:
        return explode, "!"
    return None
