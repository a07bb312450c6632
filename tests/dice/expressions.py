"""Hypothesis strategies for dice notation, and a brute-force oracle for its odds."""

from collections import Counter
from fractions import Fraction

from hypothesis import strategies as st

from tablekeep.dice import DiceError, parse, roll


class _FacesExhausted(Exception):
    pass


def enumerate_rolls(text, max_denominator=None):
    """Roll every face sequence. Return each total's probability, and the unexplored probability.

    A sequence whose probability is below 1 / `max_denominator` is not extended.
    """
    total_counts, unexplored_counts = Counter(), Counter()
    stack = [((), 1)]
    while stack:
        faces, denominator = stack.pop()
        script = iter(faces)

        def draw_face(sides, script=script):
            face = next(script, None)
            if face is None:
                raise _FacesExhausted(sides)
            return face

        try:
            total_counts[roll(text, draw=draw_face).total, denominator] += 1
        except _FacesExhausted as exhausted:
            (sides,) = exhausted.args
            if max_denominator and denominator > max_denominator:
                unexplored_counts[denominator] += 1
            else:
                stack += [((*faces, face), denominator * sides) for face in range(1, sides + 1)]
    probabilities = Counter()
    for (total, denominator), weight in total_counts.items():
        probabilities[total] += Fraction(weight, denominator)
    unexplored = sum(
        Fraction(count, denominator) for denominator, count in unexplored_counts.items()
    )
    return probabilities, unexplored


def can_parse(text):
    try:
        parse(text)
    except DiceError:
        return False
    return True


def concatenate_parts(*parts):
    strategies = [st.just(part) if isinstance(part, str) else part for part in parts]
    return st.tuples(*strategies).map(lambda pieces: "".join(map(str, pieces)))


def sample_words(words):
    return st.sampled_from(words.split())


KEEPS = concatenate_parts(sample_words("kh kl dh dl"), st.integers(0, 3))
COMPARISONS = concatenate_parts(sample_words("= < <= > >="), st.integers(1, 3))
BOUNDED_MODIFIERS = st.one_of(
    KEEPS,
    KEEPS,
    concatenate_parts(sample_words("ro ro xo"), COMPARISONS),
    concatenate_parts(sample_words("mi ma"), st.integers(1, 4)),
)
UNBOUNDED_MODIFIERS = st.one_of(
    concatenate_parts("r", COMPARISONS),
    concatenate_parts(sample_words("! !! !p"), sample_words("=1 =2 =3 >=3 =4")),
)
SUCCESS_COUNTS = st.one_of(
    st.just(""), st.just(""), COMPARISONS, concatenate_parts(COMPARISONS, "f", COMPARISONS)
)


def generate_terms(modifiers, counts="1 2 3", sides="2 3 4 F", max_modifiers=4):
    chain = st.lists(modifiers, max_size=max_modifiers).map("".join)
    return concatenate_parts(
        sample_words(counts), "d", sample_words(sides), chain, SUCCESS_COUNTS
    ).filter(can_parse)


def _generate_compounds(inner):
    members = st.lists(inner, min_size=2, max_size=3).map(",".join)
    return st.one_of(
        concatenate_parts(
            "(", inner, ")", sample_words("+ - * + - / // % < <= > >= = !="), "(", inner, ")"
        ),
        concatenate_parts(
            sample_words("floor ceil round abs -"), "(", inner, sample_words("/2 *1.5 -3"), ")"
        ),
        concatenate_parts(sample_words("min max"), "(", members, ")"),
        concatenate_parts(
            "{", members, "}", st.lists(KEEPS, max_size=2).map("".join), SUCCESS_COUNTS
        ),
        concatenate_parts("(", inner, ")[label]"),
    )


def generate_expressions(leaves, max_leaves=3):
    constants = st.integers(0, 5).map(str)
    return st.recursive(
        st.one_of(leaves, leaves, constants), _generate_compounds, max_leaves=max_leaves
    )
