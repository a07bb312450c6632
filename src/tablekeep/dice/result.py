"""The result of a roll: `Roll`, `Die` and their JSON form."""

from typing import NamedTuple

from tablekeep.arguments import check_arguments
from tablekeep.dice.description import describe_expression
from tablekeep.dice.errors import MAX_DICE
from tablekeep.dice.pool import DROPPED, EXPLODED, REROLLED, Pool
from tablekeep.dice.syntax_tree import FATE_FACES, Expression

TermDice = list[int] | Pool
"""The dice of one term: a list of faces if no modifier applied, and otherwise a `Pool`."""


class Die(NamedTuple):
    """One rolled die. A Fate die has 3 sides and shows -1, 0 or 1.

    A `rerolled` die does not count towards the total: its replacement comes later in the roll.
    """

    sides: int
    face: int
    fate: bool = False
    dropped: bool = False
    rerolled: bool = False
    exploded: bool = False


class Roll:
    """The result of a roll. `str()` shows every die, as in `4d6kh3 [5, ~1~, 3, 6] = 14`."""

    # The roller sets these as it rolls. An `__init__` would add a tenth to the time of a roll.
    __slots__ = ("parsed", "rolled_terms", "spare_dice", "total")

    parsed: Expression
    rolled_terms: tuple[TermDice, ...]
    spare_dice: int
    """What remains of `Expression.spare_dice`."""
    total: int

    @property
    def expression(self) -> str:
        """The text that was rolled."""
        return self.parsed.text

    @property
    def words(self) -> str:
        """An English description of the expression."""
        return describe_expression(self.parsed)

    @property
    def comment(self) -> str:
        """The text after the expression, or an empty string."""
        return self.parsed.comment

    @property
    def dice_used(self) -> int:
        """The number of dice rolled, computed without building `dice`."""
        return MAX_DICE - self.spare_dice

    @property
    def dice(self) -> tuple[Die, ...]:
        """Every die, in the order rolled."""
        dice = []
        for term, term_dice in zip(self.parsed.terms, self.rolled_terms, strict=True):
            pool = term_dice if isinstance(term_dice, Pool) else Pool(term_dice, None)
            marks = set(pool.marks)
            for index, face in enumerate(pool.faces):
                parent = pool.parent_indexes.get(index, index)
                dice.append(
                    Die(
                        sides=len(term.faces),
                        face=face,
                        fate=term.faces == FATE_FACES,
                        dropped=(parent, DROPPED) in marks,
                        rerolled=(parent, REROLLED) in marks,
                        exploded=(index, EXPLODED) in marks,
                    )
                )
        return tuple(dice)

    def __str__(self) -> str:
        return self.parsed.layout % (self.rolled_terms + (self.total,))  # noqa: RUF005 - faster

    def __repr__(self) -> str:
        return f"<Roll {self}>"


class EnteredTotal(Roll):
    """A roll of physical dice for which only their total was entered, so `dice` is empty.

    `substitute_dice` have the same total, and let a table replay the roll.
    """

    __slots__ = ("_dice_total", "substitute_dice")

    def __init__(self, substitute: Roll, dice_total: int) -> None:
        for name in Roll.__slots__:
            setattr(self, name, getattr(substitute, name))
        self.substitute_dice = substitute.dice
        self._dice_total = dice_total

    @property
    def dice(self) -> tuple[Die, ...]:
        return ()

    def __str__(self) -> str:
        term_texts = ["[…]"] * (len(self.rolled_terms) - 1) + [
            f"[total entered: {self._dice_total}]"
        ]
        return self.parsed.layout % (*term_texts, self.total)


@check_arguments()
def roll_json(roll: Roll) -> dict[str, object]:
    """Return `roll` as JSON-compatible data, with the keys of `tablekeep roll --json`."""
    return {
        "expression": roll.expression,
        "total": roll.total,
        "text": str(roll),
        "words": roll.words,
        "comment": roll.comment,
        "dice": [die._asdict() for die in roll.dice],
    }
