"""Parse error messages and suggested corrections.

`source` is the expression as typed, and `text` is its normalised form, which has the same
indexes. A suggestion may be invalid: `parse` discards those that are.
"""

import re

from tablekeep.dice.errors import AmbiguousError, NotationError
from tablekeep.dice.modifier_parser import MODIFIER

ADVANTAGE = r"(?:dis(?:adv(?:antage)?)?|adv(?:antage)?)(?![a-z'’-])"
ADVANTAGE_MESSAGE = "For advantage or disadvantage, roll two dice and keep one."

# Patterns are compiled on first use, because most rolls never need them.
_DICE = r"[0-9]*d(?:[0-9]+|%|f\b)"
_KEEP = r"(?<![a-z])(?:k[hl]?[0-9]|[kdp][hl](?![a-z]))"
# The initial of "die" in German (W), Swedish (T), Polish (K) and Russian.
_FOREIGN_DIE = r"(?i)((?:^|[-+*/({,])\s*[0-9]*)[wtkкд](?=[0-9])"
_MODIFIER_CORRECTIONS = (
    (r"cs(?=[<>=])", "", "Tools read 'cs' differently. To count dice, write the comparison alone."),
    (r"cs(?=[0-9])", "=", "Tools read 'cs' differently. To count dice, write a comparison."),
    (r"p(?=[0-9])", "pl", "Tools read 'p' differently. Say whether to drop the lowest or highest."),
    (r"b(?=[0-9])", "kh", "To keep the best dice, write 'kh'."),
    (r"w(?=[0-9])", "kl", "To keep the worst dice, write 'kl'."),
    (r"r(?![a-z])", "r1", "Say which faces to reroll."),
    (r"rr(?![a-z])", "rr1", "Say which faces to reroll."),
    (r"ro(?![a-z])", "ro1", "Say which faces to reroll."),
    (r"e(?![a-z])", "!", "Say which faces explode, or write '!' for the highest."),
)


def correct_common_typos(source: str) -> str:
    """Return `source` with mistyped comparisons and other tools' spellings corrected."""
    source = re.sub(_FOREIGN_DIE, r"\1d", source)
    source = re.sub(r"(?i)(d[0-9]+)\s*-\s*([lh])\b", lambda m: f"{m[1]}d{m[2].lower()}1", source)
    return source.replace("=>", ">=").replace("=<", "<=").replace("<>", " != ")


def has_all_dice(original: str, suggestion: str) -> bool:
    """Return whether `suggestion` has at least the dice terms and keep modifiers of `original`."""
    original_notation, suggested_notation = (
        re.sub(r"\[[^]]*]|#.*", "", text) for text in (original, suggestion)
    )
    return all(
        len(re.findall(pattern, suggested_notation)) >= len(re.findall(pattern, original_notation))
        for pattern in (rf"(?<![a-z]){_DICE}", _KEEP)
    )


def apply_advantage(notation: str, word: str) -> list[str]:
    """Suggest `notation` with advantage or, if `word` starts with "dis", with disadvantage."""
    keep = "kl1" if word.startswith("dis") else "kh1"
    if match := re.search(r"(?i)(?<!\w)(?:[12]?(d20)|^\s*1?(d[0-9]+))(?![0-9])", notation):
        return [
            f"{notation[: match.start()]}2{match[1] or match[2]}{keep}{notation[match.end() :]}"
        ]
    return [f"{{{notation.strip()}, {notation.strip()}}}{keep}"]


def check_leading_sign(source: str, text: str) -> None:
    """Reject `+d20` and `-d20`, which some tools read as advantage and disadvantage."""
    if match := re.match(r"\s*(\+[12]?|-)d20(?![0-9])", text):
        sign, count, suffix = match[1][0], match[1][1:] or "1", source[match.end() :]
        raise AmbiguousError(
            f"Some tools read '{sign}' before a d20 as {'' if sign == '+' else 'dis'}advantage.",
            match.start(1),
            [
                f"2d20k{'h' if sign == '+' else 'l'}1{suffix}",
                f"{sign.strip('+')}{count}d20{suffix}",
            ],
        )


def check_drop_count(source: str, text: str, start: int, position: int, dice_count: int) -> None:
    """Reject `1d4d6`, where the `d6` at `position` would drop every die of the term at `start`."""
    match = re.match(r"d([0-9]+)", text[position:])
    if match and 0 < dice_count <= int(match[1]):
        raise AmbiguousError(
            f"{match[0]!r} would drop every die. To roll the number of dice, use brackets.",
            position,
            [f"{source[:start]}({source[start:position]}){source[position:]}"],
        )


def create_missing_operand_error(source: str, text: str, position: int) -> NotationError:
    """Return the error for a missing number, dice term or opening bracket at `position`."""
    position = len(text) - len(text[position:].lstrip())
    prefix, suffix = source[:position].rstrip(), source[position:]
    trimmed = prefix[:-1].rstrip(" /<>=!")
    if not prefix:
        if not suffix or suffix[0] == "#":
            return NotationError("There is nothing to roll.", position, ["1d20"])
        if advantage := re.match(rf"\s*({ADVANTAGE})\W*", text):
            suggestions = apply_advantage(source[advantage.end() :], advantage[1])
            return AmbiguousError(ADVANTAGE_MESSAGE, position, suggestions)
        dice_match = re.search(rf"\(*{_DICE}", text)
        suggestions = [source[dice_match.start() :].removesuffix("]]")] if dice_match else []
        suggestions = suggestions or [re.sub(r"(?i)^d\s+", "d", suffix)]
        return NotationError(
            "A roll starts with dice or a number, such as 2d6+1.", position, suggestions
        )
    suggestions = [trimmed + suffix, f"{trimmed} # {suffix}" if suffix[:1].isalpha() else ""]
    actual = f"not {_get_first_word(suffix)!r}" if suffix else "but the roll ends"
    return NotationError(f"Expected a number or dice here, {actual}.", position, suggestions)


def create_unclosed_bracket_error(
    source: str, text: str, position: int, opening_position: int
) -> NotationError:
    """Return the error for a bracket at `opening_position` that does not close at `position`."""
    closing_bracket = ")" if text[opening_position] == "(" else "}"
    suffix = text[position:].lstrip()
    if not suffix or suffix[0] == "#":
        suggestion = source[:position] + closing_bracket + source[position:]
        return NotationError(
            f"This '{text[opening_position]}' is never closed.", opening_position, [suggestion]
        )
    if suffix[0] == ",":
        suggestion = (
            source[:opening_position] + "{" + source[opening_position + 1 :].replace(")", "}", 1)
        )
        return NotationError(
            "A list of rolls goes in braces.", len(text) - len(suffix), [suggestion]
        )
    if not text[position].isspace():
        return create_unexpected_text_error(source, text, position)
    position = len(text) - len(suffix)
    word = _get_first_word(source[position:])
    suggestion = f"{source[:position]}[{word}]{source[position + len(word) :]}"
    return NotationError(
        f"Expected '{closing_bracket}' or an operator, not {word!r}.", position, [suggestion]
    )


def create_unexpected_text_error(source: str, text: str, position: int) -> NotationError:
    """Return the error for invalid text at `position` that directly follows valid notation."""
    prefix, suffix = source[:position], source[position:]
    if text[position] in ")}]":
        return NotationError(
            f"This '{text[position]}' closes nothing.", position, [prefix + suffix[1:]]
        )
    if text[position] == "[":
        return NotationError("This label is never closed.", position, [source + "]"])
    if advantage := re.match(ADVANTAGE, text[position:]):
        suggestions = apply_advantage(prefix + suffix[advantage.end() :], advantage[0])
        return AmbiguousError(ADVANTAGE_MESSAGE, position, suggestions)
    if any(match.end() == position + 1 for match in re.finditer(_FOREIGN_DIE, text)):
        return NotationError("Dice are written with 'd', such as 2d6.", position)
    if text[position] == "(" or re.match(r"x\s*[0-9(]", text[position:]):
        suggestion = prefix + "*" + suffix.lstrip("xX")
        return NotationError("To multiply, write '*'.", position, [suggestion])
    if re.match(r"d(?![0-9a-z%])", text[position:]) and not text[position - 1].isalpha():
        sides = suffix[1:].lstrip()
        suggestion = f"{prefix}d{sides if sides[:1].isdigit() else '6' + suffix[1:]}"
        return NotationError("Dice need a number of sides, such as d6.", position + 1, [suggestion])
    misplaced_modifier = MODIFIER.match(text, position)
    if misplaced_modifier and (
        count_or_label := re.search(r"(\[[^]]*]|[<>=≤≥]+\s*-?[0-9]+(f\S+)?)$", text[:position])
    ):
        modifier = source[position : misplaced_modifier.end()]
        if modifier[-1] in "!pxPX" and (side_counts := re.findall(r"d([0-9]+)", text[:position])):
            modifier += side_counts[-1]
        suggestion = (
            source[: count_or_label.start()] + modifier + source[count_or_label.start() : position]
        )
        message = "Modifiers come straight after the dice, before a count or a label."
        return NotationError(message, position, [suggestion + source[misplaced_modifier.end() :]])
    if misplaced_modifier and (bracketed := re.search(rf"\(\s*({_DICE})\s*\)$", text[:position])):
        message = "Modifiers come straight after the dice, inside any bracket."
        return NotationError(
            message, position, [prefix[: bracketed.start()] + bracketed[1] + suffix]
        )
    for pattern, replacement, message in _MODIFIER_CORRECTIONS:
        if match := re.match(pattern, text[position:]):
            return AmbiguousError(message, position, [prefix + replacement + suffix[match.end() :]])
    word = _get_first_word(suffix)
    suggestions = [prefix + suffix[len(word) :], f"{prefix} # {suffix}"]
    if suffix[len(word) :][:1].isdigit() and not re.match(r",[0-9]{3}\b", suffix):
        # Deleting the separator would join two numbers into a third.
        suggestions = [f"{prefix}.{suffix[1:]}"] if re.match(r",[0-9]+\b", suffix) else []
    return NotationError(f"{word!r} means nothing here.", position, suggestions)


def _get_first_word(text: str) -> str:
    match = re.match(r"\w+", text)
    return match[0] if match else text[:1]
