"""Recursive-descent parser for dice notation."""

import re
from fractions import Fraction

from tablekeep.arguments import create_argument_error
from tablekeep.dice import comments, diagnostics
from tablekeep.dice.errors import (
    MAX_BRACKET_DEPTH,
    MAX_DICE,
    MAX_EXPRESSION_LENGTH,
    MAX_SIDES,
    AmbiguousError,
    CommentError,
    DiceError,
    LimitError,
    NotationError,
    create_dice_limit_error,
)
from tablekeep.dice.modifier_parser import (
    COMPARISON,
    COMPARISON_ALIASES,
    COMPARISON_STARTS,
    KEEP,
    SUCCESS_COUNT,
    TERM_TERMINATORS,
    ModifierParser,
    convert_digits,
    create_keep,
    create_success_count,
    detach_comparison,
)
from tablekeep.dice.syntax_tree import (
    COMPARISONS,
    DIVISIONS,
    FATE_FACES,
    FUNCTIONS,
    OPERATORS,
    DiceNode,
    Expression,
    FunctionCallNode,
    GroupNode,
    LabelNode,
    Node,
    NumberNode,
    OperatorChainNode,
    convert_dice_count,
    create_zero_division_error,
    evaluate_constant,
)

_OPERAND = re.compile(
    r"\s*([-+][-+\s]*)?(?:([0-9]*)d([0-9]+|[%f(])|([0-9]*\.[0-9]+|[0-9]+)"
    r"|(?=(?:[a-z]+\s*)?[({]))"
)
_OPENING_BRACKET = re.compile(r"([a-z]*)\s*([({])")
_SIGNS = re.compile(r"[-+\s]*")
_SIDES = re.compile(r"d([0-9]+|[%f(])")
_OPERATOR_OR_LABEL = re.compile(r"\s*(?:(//|[-+*/%≤≥≠]|[<>=!]=|[<>=])|\[([^]]*)])")
_PUNCTUATION = re.compile(r"\s*([,)}])")
_COMMON_FACES = {str(count): range(1, count + 1) for count in range(1, 101)} | {
    "f": FATE_FACES,
    "%": range(1, 101),
    "00": range(1, 101),
    "000": range(1, 1001),
}
_UNAMBIGUOUS_OPERATORS = frozenset("+-*%")
"""These start no longer operator, so they need no regular expression."""
_SUM_OPERATORS = frozenset(["+", "-"])
_PRODUCT_OPERATORS = frozenset(["*", *DIVISIONS])
_SYMBOL_AND_LAYOUT_BY_TOKEN = {
    token: (symbol, f" {symbol} ".replace("%", "%%"))
    for token, symbol in ({symbol: symbol for symbol in OPERATORS} | COMPARISON_ALIASES).items()
}

# Maps each character to exactly one, so that indexes are the same before and after.
_NORMALIZATION_TABLE = (
    {code: code + 32 for code in range(ord("A"), ord("Z") + 1)}
    | {code: ord(chr(code - 0xFEE0).lower()) for code in range(0xFF01, 0xFF5F)}
    | str.maketrans("−–—‐‑‒﹣×∗⋅·✕÷∕\u200b\ufeff", "-------*****//  ")
)


def parse(text: str) -> Expression:
    """Parse and validate `text` without rolling it.

    Raises a `DiceError` with the position of the error and suggested corrections.
    """
    if type(text) is not str:
        check_expression_type(text)
    try:
        return _Parser(text).parse_expression()
    except DiceError as error:
        error.text = text
        corrected = diagnostics.correct_common_typos(text)
        if corrected != text and _can_parse(corrected):
            error.suggestions = (corrected.strip(),)
        else:
            suggestions = dict.fromkeys(suggestion.strip() for suggestion in error.suggestions)
            error.suggestions = tuple(
                suggestion for suggestion in suggestions if _is_valid_suggestion(suggestion, text)
            )
        raise


def check_expression_type(text: object) -> None:
    """Raise `ArgumentError` unless `text` is a string. `20` could mean a d20 or the number."""
    if not isinstance(text, str):
        raise create_argument_error("text", text, 'dice notation in a string, such as "1d20"')


def upgrade_notation(text: str) -> str:
    """Return stored notation with `#` before a comment that version 0.1 accepted without one."""
    try:
        _Parser(text).parse_expression()
    except CommentError as error:
        return f"{text[: error.position]}# {text[error.position :]}"
    except DiceError:
        return text
    return text


def _can_parse(text: str) -> bool:
    try:
        _Parser(text).parse_expression()
    except DiceError:
        return False
    return True


def _is_valid_suggestion(suggestion: str, original: str) -> bool:
    """Return whether `suggestion` parses and has the dice and keep modifiers of `original`."""
    try:
        expression = _Parser(suggestion).parse_expression()
    except DiceError:
        return False
    if not expression.terms and any(map(str.isalpha, original)):
        return False
    notation = suggestion.removesuffix(expression.comment)
    return diagnostics.has_all_dice(
        original.translate(_NORMALIZATION_TABLE), notation.translate(_NORMALIZATION_TABLE)
    )


def _create_faces(side_count: int, position: int) -> range:
    if side_count < 1:
        raise NotationError(f"A die needs at least one side, not {side_count}.", position)
    if side_count > MAX_SIDES:
        message = f"A die can have at most {MAX_SIDES:,} faces, not {side_count:,}."
        raise LimitError(message, position)
    return range(1, side_count + 1)


class _Parser:
    """Parses `text`, the normalised form of `source`, and builds the `layout` as it goes."""

    __slots__ = (
        "depth",
        "end",
        "layout",
        "position",
        "source",
        "spare_dice",
        "success_counts",
        "symbol",
        "symbol_position",
        "terms",
        "text",
    )

    def __init__(self, source: str) -> None:
        self.end = len(source)
        if self.end > MAX_EXPRESSION_LENGTH:
            raise LimitError(
                f"The roll is {self.end:,} characters long; the limit is {MAX_EXPRESSION_LENGTH:,}."
            )
        self.source = source
        self.text = source.lower() if source.isascii() else source.translate(_NORMALIZATION_TABLE)
        self.position = 0
        self.depth = 0
        self.layout = ""
        self.spare_dice = MAX_DICE
        self.terms: list[DiceNode] = []
        # The operator that follows the last parsed operand, or "".
        self.symbol = ""
        self.symbol_position = 0
        # `(node, start, comparison_position, end)` for each success count in the current bracket.
        self.success_counts: list[tuple[DiceNode | GroupNode, int, int, int]] = []

    def parse_expression(self) -> Expression:
        if self.text.lstrip()[:1] in "+-":
            diagnostics.check_leading_sign(self.source, self.text)
        root = self._parse_comparison()
        layout = self.layout + " = %s"
        comment = self._parse_comment() if self.position < self.end else ""
        if comment:
            layout += "  # " + comment.replace("%", "%%")
        return Expression(self.source, root, comment, self.terms, layout, self.spare_dice)

    def _parse_comment(self) -> str:
        suffix = self.text[self.position :].lstrip()
        start = len(self.text) - len(suffix)
        if suffix.startswith("#"):
            start += 1
            if not self.terms:
                comments.check_repeat_count(self.source, self.text, start)
        elif suffix and start == self.position:
            raise diagnostics.create_unexpected_text_error(self.source, self.text, start)
        elif suffix:
            comments.check_comment_start(self.source, self.text, start)
            comments.check_comment_phrases(self.source, self.text, start, self.terms)
        return self.source[start:].strip() if suffix else ""

    def _parse_comparison(self) -> Node:
        left = self._parse_sum()
        if self.symbol not in COMPARISONS:
            if self.success_counts:
                self._check_trailing_count(left)
            return left
        symbol, position = self.symbol, self.symbol_position
        right = self._parse_sum()
        if self.symbol in COMPARISONS:
            raise AmbiguousError(
                "Comparisons cannot be chained. Put one of them in brackets.",
                self.symbol_position,
            )
        return OperatorChainNode(left, [(symbol, right, position)])

    def _check_trailing_count(self, root: Node) -> None:
        """Reject `5+1d20>=15`, where the comparison may be intended for the whole sum."""
        term, start, comparison_position, end = self.success_counts[0]
        last_operand = root
        while True:
            if isinstance(last_operand, OperatorChainNode) and last_operand.steps[-1][2] < start:
                last_operand = last_operand.steps[-1][1]
            elif isinstance(last_operand, FunctionCallNode) and last_operand.name == "-":
                last_operand = last_operand.arguments[0]
            elif isinstance(last_operand, LabelNode):
                if root is last_operand:
                    root = last_operand.node
                last_operand = last_operand.node
            else:
                break
        if (
            last_operand is term
            and root is not term
            and term.success_count
            and not term.success_count.failure
        ):
            source = self.source
            comparison = COMPARISON.match(self.text, comparison_position)
            assert comparison
            raise AmbiguousError(
                "This could test the whole total, or count only the last dice.",
                comparison_position,
                [
                    detach_comparison(source, comparison),
                    f"{source[:start]}({source[start:end]}){source[end:]}",
                ],
            )

    def _parse_sum(self) -> Node:
        first = self._parse_operand()
        if self.symbol in _PRODUCT_OPERATORS:
            first = self._parse_product(first)
        if self.symbol not in _SUM_OPERATORS:
            return first
        steps = []
        while (symbol := self.symbol) in _SUM_OPERATORS:
            position = self.symbol_position
            operand = self._parse_operand()
            if self.symbol in _PRODUCT_OPERATORS:
                operand = self._parse_product(operand)
            steps.append((symbol, operand, position))
        return OperatorChainNode(first, steps)

    def _parse_product(self, first: Node) -> Node:
        steps = []
        while (symbol := self.symbol) in _PRODUCT_OPERATORS:
            position = self.symbol_position
            operand = self._parse_operand()
            if symbol in DIVISIONS and evaluate_constant(operand) == 0:
                raise create_zero_division_error(position)
            steps.append((symbol, operand, position))
        return OperatorChainNode(first, steps)

    def _parse_operand(self) -> Node:
        """Parse an operand with its signs and labels, and set `symbol` to the next operator."""
        text = self.text
        match = _OPERAND.match(text, self.position)
        if match is None:
            signs_match = _SIGNS.match(text, self.position)
            raise diagnostics.create_missing_operand_error(
                self.source, text, signs_match.end() if signs_match else self.position
            )
        signs, count, sides, number = match.groups()
        is_negative = signs and signs.count("-") % 2
        if is_negative:
            self.layout += "-"
        self.position = match.end()
        node: Node
        if sides:
            start = match.start(2)
            node = self._parse_term(convert_digits(count), sides, start, start)
        elif number:
            self.layout += number
            node = NumberNode(Fraction(number) if "." in number else int(number))
        else:
            node = self._parse_bracketed()
        self.symbol = ""
        while (position := self.position) < self.end:
            if (token := text[position]) in _UNAMBIGUOUS_OPERATORS:
                self.position = position + 1
            elif next_match := _OPERATOR_OR_LABEL.match(text, position) or comments.match_label(
                text, position
            ):
                token, self.position = next_match[1], next_match.end()
                if not token:
                    node = self._add_label(node, next_match)
                    continue
                position = self.position - len(token)
            else:
                break
            self.symbol, layout = _SYMBOL_AND_LAYOUT_BY_TOKEN[token]
            self.symbol_position = position
            self.layout += layout
            break
        return FunctionCallNode("-", (node,)) if is_negative else node

    def _add_label(self, node: Node, match: re.Match[str]) -> LabelNode:
        start, end = match.span(2)
        label = self.source[start:end].strip()
        self.layout += f" [{label.replace('%', '%%')}]"
        if type(node) is LabelNode:
            return LabelNode(node.node, f"{node.label}, {label}")
        return LabelNode(node, label)

    def _parse_term(self, count: int | Node, sides: str, start: int, layout_start: int) -> DiceNode:
        text = self.text
        if (faces := _COMMON_FACES.get(sides)) is None:
            if sides == "(":
                self.layout += text[layout_start : self.position]
                side_count = self._parse_bracketed_side_count()
                layout_start = self.position
            else:
                side_count = int(sides)
            faces = _create_faces(side_count, self.position - len(sides))
        if type(count) is int:
            self.spare_dice -= count
            if self.spare_dice < 0:
                raise create_dice_limit_error(MAX_DICE - self.spare_dice, start)
        term, position = DiceNode(count, faces, start), self.position
        if position < self.end and text[position] not in TERM_TERMINATORS:
            modifier_parser = ModifierParser(self.source, text, position, term)
            next_character = modifier_parser.parse_modifiers()
            if text[position] == "d" and type(count) is int:
                diagnostics.check_drop_count(self.source, text, start, position, count)
            position = modifier_parser.position
            if next_character in COMPARISON_STARTS:
                term.success_count = modifier_parser.parse_success_count()
                self.success_counts.append((term, start, position, modifier_parser.position))
            self.position = position = modifier_parser.position
        layout = text[layout_start:position]
        if sides in "f%":
            layout = layout.replace("df", "dF", 1).replace("%", "%%")
        self.layout = f"{self.layout}{layout} %s"
        self.terms.append(term)
        return term

    def _parse_bracketed_side_count(self) -> int:
        """Parse the bracket in `4d(3+3)` from after its `(`, and return its value."""
        start = self.position
        side_count = evaluate_constant(self._parse_members(allow_commas=False, name="")[0])
        if side_count is None or side_count.denominator != 1:
            actual = "a roll" if side_count is None else side_count
            raise NotationError(f"The number of sides must be a whole number, not {actual}.", start)
        return int(side_count)

    def _parse_bracketed(self) -> Node:
        start = self.position
        opening = _OPENING_BRACKET.match(self.text, start)
        assert opening
        (name, bracket), self.position = opening.groups(), opening.end()
        if name == "d":
            raise NotationError("Dice need a number of sides, such as d6 or d(2*3).", start + 1)
        if name and (name not in FUNCTIONS or bracket == "{"):
            raise NotationError(
                f"{name!r} is not valid before this bracket. The functions are floor, ceil, "
                "round, abs, min and max, each with round brackets.",
                start,
            )
        self.layout += name + bracket
        members = self._parse_members(
            allow_commas=bracket == "{" or name in ("min", "max"), name=name
        )
        if bracket == "{":
            return self._parse_group(members, start)
        is_single_operand = not name or (name in ("min", "max") and len(members) == 1)
        if (
            name
            and is_single_operand
            and isinstance(members[0], DiceNode)
            and members[0].count != 1
        ):
            raise AmbiguousError(
                f"'{name}' chooses among two or more totals. To choose among dice, keep one.",
                start,
                [
                    self.source[:start]
                    + self.source[opening.end() : self.position - 1].strip()
                    + ("kh1" if name == "max" else "kl1")
                    + self.source[self.position :]
                ],
            )
        if (
            name
            and is_single_operand
            and isinstance(members[0], OperatorChainNode)
            and evaluate_constant(members[0]) is None
        ):
            message = f"'{name}' chooses among two or more totals. Put commas between them."
            raise AmbiguousError(message, start)
        node = members[0] if is_single_operand else FunctionCallNode(name, members)
        if sides_match := _SIDES.match(self.text, self.position):
            self.position = sides_match.end()
            value = evaluate_constant(node)
            count = node if value is None else convert_dice_count(value, start)
            return self._parse_term(count, sides_match[1], start, sides_match.start())
        return node

    def _parse_members(self, allow_commas: bool, name: str) -> tuple[Node, ...]:
        """Parse from after an opening bracket through its closing bracket."""
        opening_position = self.position - 1
        closing_bracket = ")" if self.text[opening_position] == "(" else "}"
        self.depth += 1
        if self.depth > MAX_BRACKET_DEPTH:
            message = f"This bracket is nested {self.depth} deep; the limit is {MAX_BRACKET_DEPTH}."
            raise LimitError(message, opening_position)
        outer_counts, members = self.success_counts, []
        while True:
            self.success_counts = []
            members.append(self._parse_comparison())
            punctuation = _PUNCTUATION.match(self.text, self.position)
            if punctuation and punctuation[1] == "," and name and not allow_commas:
                raise NotationError(f"'{name}' takes one value.", punctuation.start(1))
            is_comma = allow_commas and punctuation and punctuation[1] == ","
            if not punctuation or not (is_comma or punctuation[1] == closing_bracket):
                raise diagnostics.create_unclosed_bracket_error(
                    self.source, self.text, self.position, opening_position
                )
            self.position = punctuation.end()
            if punctuation[1] == closing_bracket:
                break
            self.layout += ", "
        self.layout += closing_bracket
        self.depth -= 1
        self.success_counts = outer_counts
        return tuple(members)

    def _parse_group(self, members: tuple[Node, ...], start: int) -> GroupNode:
        group_end, keeps = self.position, []
        while keep := KEEP.match(self.text, self.position):
            keeps.append(create_keep(keep[1], keep[2]))
            self.layout += keep[0]
            self.position = keep.end()
        if keeps and len(members) == 1:
            member_text = self.source[start + 1 : group_end - 1].strip()
            replacements = [member_text] if isinstance(members[0], DiceNode) else []
            if re.fullmatch(r"(?i)1?d[0-9]+(\s*\+\s*1?d[0-9]+)+", member_text):
                replacements = [f"{{{member_text.replace('+', ',')}}}"]
            raise AmbiguousError(
                "Braces keep or drop among totals, and there is only one here.",
                group_end,
                [
                    self.source[:start] + replacement + self.source[group_end:]
                    for replacement in replacements
                ],
            )
        group = GroupNode(members, tuple(keeps))
        if comparison := COMPARISON.match(self.text, self.position):
            self._parse_group_success_count(group, start, comparison)
        return group

    def _parse_group_success_count(
        self, group: GroupNode, start: int, comparison: re.Match[str]
    ) -> None:
        suggestions = [detach_comparison(self.source, comparison)]
        if len(group.members) == 1:
            if isinstance(group.members[0], DiceNode):
                member_text = self.source[start + 1 : self.position - 1].strip()
                suggestions.append(self.source[:start] + member_text + self.source[self.position :])
            message = "This could test the one total in the braces, or count its dice."
            raise AmbiguousError(message, self.position, suggestions)
        if not (match := SUCCESS_COUNT.match(self.text, self.position)):
            raise AmbiguousError(
                "A comparison that touches braces counts the totals in them, and takes <, <=, =, "
                ">= or > with a whole number. To test their sum, put a space before it.",
                self.position,
                suggestions,
            )
        group.success_count = create_success_count(match)
        self.success_counts.append((group, start, self.position, match.end()))
        self.layout += match[0]
        self.position = match.end()
