"""Describes an expression in English, so that a user can notice a misinterpreted roll."""

from fractions import Fraction

from tablekeep.dice.syntax_tree import (
    COMPARISONS,
    FATE_FACES,
    VALUE_BOUND,
    Clamp,
    DiceNode,
    Explode,
    Expression,
    FacePredicate,
    FunctionCallNode,
    GroupNode,
    Keep,
    LabelNode,
    Modifier,
    Node,
    NumberNode,
    OperatorChainNode,
    Reroll,
    SuccessCount,
)

_NUMBER_WORDS = "no one two three four five six seven eight nine ten".split()
_PREDICATE_TEMPLATES = {
    "=": "{}",
    "<": "under {}",
    "<=": "{} or less",
    ">": "over {}",
    ">=": "{} or more",
}
_OPERATOR_TEMPLATES = {
    "+": "plus {}",
    "-": "minus {}",
    "*": "times {}",
    "/": "divided by {}",
    "//": "divided by {} and rounded down",
    "%": "modulo {}",
    "<": "is under {}",
    "<=": "is at most {}",
    ">": "is over {}",
    ">=": "is at least {}",
    "=": "is exactly {}",
    "!=": "is not {}",
}
_FUNCTION_TEMPLATES = {
    "-": "minus {}",
    "floor": "{} rounded down",
    "ceil": "{} rounded up",
    "round": "{} rounded to the nearest",
    "abs": "the absolute value of {}",
    "min": "the lowest of {}",
    "max": "the highest of {}",
}
_EXPLOSION_WORDS = {"explode": "exploding", "compound": "compounding", "penetrate": "penetrating"}


def describe_expression(expression: Expression) -> str:
    description = _describe_node(expression.root)
    if _can_be_fraction(expression.root):
        description += ", with the total rounded down"
    return description


def _describe_node(node: Node) -> str:
    match node:
        case NumberNode(value):
            is_decimal = type(value) is Fraction and value < VALUE_BOUND
            return f"{float(value):.15g}" if is_decimal else str(value)
        case LabelNode(inner, label):
            return f"{_describe_operand(inner)} [{label}]"
        case DiceNode():
            return _describe_term(node)
        case OperatorChainNode(first, steps) if steps[0][0] in COMPARISONS:
            symbol, operand, _ = steps[0]
            comparison = _OPERATOR_TEMPLATES[symbol].format(_describe_operand(operand))
            return f"1 if the total of {_describe_operand(first)} {comparison}, otherwise 0"
        case OperatorChainNode(first, steps):
            operations = (
                _OPERATOR_TEMPLATES[symbol].format(_describe_operand(operand))
                for symbol, operand, _ in steps
            )
            return " ".join([_describe_operand(first), *operations])
        case FunctionCallNode(name, arguments):
            return _FUNCTION_TEMPLATES[name].format(_describe_list(arguments))
        case _:
            phrases = [
                f"the totals of {_describe_list(node.members)}",
                *map(_describe_keep, node.keeps),
            ]
            return ", ".join([*phrases, *_describe_success_count(node.success_count, "is")])


def _describe_operand(node: Node) -> str:
    """Describe a nested node, in brackets unless it is a single phrase."""
    is_plain_dice = isinstance(node, DiceNode) and not node.modifiers and not node.success_count
    is_negation = isinstance(node, FunctionCallNode) and node.name == "-"
    is_single_phrase = is_plain_dice or is_negation or isinstance(node, NumberNode | LabelNode)
    return _describe_node(node) if is_single_phrase else f"({_describe_node(node)})"


def _describe_list(nodes: tuple[Node, ...]) -> str:
    *leading, last = map(_describe_operand, nodes)
    return f"{', '.join(leading)} and {last}" if leading else last


def _describe_term(term: DiceNode) -> str:
    die_type = "Fate" if term.faces == FATE_FACES else f"{len(term.faces)}-sided"
    if isinstance(term.count, int):
        count = _NUMBER_WORDS[term.count] if term.count < len(_NUMBER_WORDS) else term.count
        dice_phrase = f"{count} {die_type} {'die' if term.count == 1 else 'dice'}"
    else:
        dice_phrase = f"as many {die_type} dice as ({_describe_node(term.count)})"
    phrases = [
        dice_phrase,
        *map(_describe_modifier, term.modifiers),
        *_describe_success_count(term.success_count, "shows"),
    ]
    if term.sort_order:
        phrases.append(f"listed in {term.sort_order} order")
    return ", ".join(phrases)


def _describe_success_count(success_count: SuccessCount | None, verb: str) -> list[str]:
    if success_count is None:
        return []
    phrases = [f"counting each that {verb} {_describe_predicate(success_count.success)}"]
    if success_count.failure:
        phrases.append(f"less each that {verb} {_describe_predicate(success_count.failure)}")
    return phrases


def _describe_modifier(modifier: Modifier) -> str:
    match modifier:
        case Reroll(predicate, once):
            return f"rerolling {_describe_predicate(predicate)} {'once' if once else 'every time'}"
        case Explode(predicate, style, once):
            verb = _EXPLOSION_WORDS[style]
            return f"{verb}{' once' if once else ''} on {_describe_predicate(predicate)}"
        case Clamp(low, high):
            return f"each at least {low}" if high == VALUE_BOUND else f"each at most {high}"
        case _:
            return _describe_keep(modifier)


def _describe_keep(keep: Keep) -> str:
    description = (
        f"{'dropping' if keep.drop else 'keeping'} the {'highest' if keep.highest else 'lowest'}"
    )
    return description if keep.dice_count == 1 else f"{description} {keep.dice_count}"


def _describe_predicate(predicate: FacePredicate) -> str:
    return " or ".join(
        _PREDICATE_TEMPLATES[symbol].format(number) for symbol, number in predicate.comparisons
    )


def _can_be_fraction(node: Node) -> bool:
    match node:
        case NumberNode(value):
            return value.denominator != 1
        case LabelNode(inner, _):
            return _can_be_fraction(inner)
        case OperatorChainNode(first, steps):
            can_be_fraction = _can_be_fraction(first)
            for symbol, operand, _ in steps:
                yields_integer = symbol == "//" or symbol in COMPARISONS
                can_be_fraction = not yields_integer and (
                    can_be_fraction or symbol == "/" or _can_be_fraction(operand)
                )
            return can_be_fraction
        case GroupNode(success_count=SuccessCount()):
            return False
        case FunctionCallNode("-" | "abs" | "min" | "max", children) | GroupNode(children, _):
            return any(map(_can_be_fraction, children))
    return False
