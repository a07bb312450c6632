"""Monte Carlo estimate of a distribution whose exact computation exceeds the cost budget."""

import random
from collections import Counter
from itertools import islice

from tablekeep.dice.roller import generate_totals, roll
from tablekeep.dice.syntax_tree import Expression

_MAX_PILOT_ROLLS, _MAX_PILOT_DICE = 100, 50_000
_MIN_SAMPLE_SIZE, _MAX_SAMPLE_SIZE = 20, 200_000


def sample_totals(expression: Expression, rng: random.Random, seconds: float) -> Counter[int]:
    """Return the frequency of each total in a sample that takes about `seconds` to roll.

    The sample size is estimated from the dice used in pilot rolls, not from a clock, so that a
    seed always gives the same result.
    """
    pilot_count = dice_count = 0
    while pilot_count < _MAX_PILOT_ROLLS and dice_count < _MAX_PILOT_DICE:
        pilot_count += 1
        dice_count += roll(expression.text, rng=rng).dice_used
    pass_count = max(
        (len(term.modifiers) + bool(term.success_count) for term in expression.terms), default=0
    )
    nanoseconds_per_roll = (
        1_000 + 200 * len(expression.text) + dice_count / pilot_count * (150 + 400 * pass_count)
    )
    sample_size = min(
        max(int(seconds * 1e9 / nanoseconds_per_roll), _MIN_SAMPLE_SIZE), _MAX_SAMPLE_SIZE
    )
    return Counter(islice(generate_totals(expression.text, rng), sample_size))
