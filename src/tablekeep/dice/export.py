"""Odds as JSON objects and CSV text."""

import csv
import io
from decimal import Decimal
from fractions import Fraction
from functools import cache
from itertools import combinations
from math import gcd, isfinite, sqrt
from sys import float_info

from tablekeep.arguments import check_arguments
from tablekeep.dice.distribution import Odds

QUANTILE_LEVELS = (0.05, 0.25, 0.5, 0.75, 0.95)


@check_arguments()
def odds_json(*all_odds: Odds) -> dict[str, object]:
    """Return JSON-compatible data for one distribution, or for several.

    For several, `odds` lists the distributions and `contests` compares each pair.
    """
    if len(all_odds) == 1:
        return _serialize_odds(all_odds[0])
    contests = []
    for a, b in combinations(all_odds, 2):
        wins, ties, losses = map(format_fraction, a.against(b))
        contests.append(
            {
                "a": a.expression,
                "b": b.expression,
                "a_wins": wins,
                "tie": ties,
                "b_wins": losses,
                "exact": a.exact and b.exact,
                "error": a.error + b.error,
            }
        )
    return {"odds": [_serialize_odds(odds) for odds in all_odds], "contests": contests}


@check_arguments()
def odds_csv(*all_odds: Odds) -> str:
    """Return CSV text with a row for each total of each distribution.

    Cells that a spreadsheet would parse as a formula or a date start with an apostrophe.
    """
    buffer = io.StringIO()
    writer = csv.writer(buffer, lineterminator="\n")
    writer.writerow(["expression", "total", "chance", "at_least", "at_most", "fraction", "error"])
    for odds in all_odds:
        name = " ".join("".join(c if c.isprintable() else " " for c in odds.expression).split())
        # Without the apostrophe, a spreadsheet would evaluate -1d6, and parse 1/6 as a date.
        name = name if name[0].isalnum() and "d" in name.lower() else f"'{name}"
        for row, fraction in zip(odds.rows(), _format_probabilities(odds), strict=True):
            writer.writerow([name, *row, f"'{fraction}", odds.error])
    return buffer.getvalue()


def format_fraction(fraction: Fraction) -> str:
    """Like `str(fraction)`, but without Python's limit of 4,300 digits."""
    numerator = str(Decimal(fraction.numerator))
    return (
        numerator if fraction.denominator == 1 else f"{numerator}/{Decimal(fraction.denominator)}"
    )


def _format_probabilities(odds: Odds) -> list[str]:
    """Return each total's probability as a reduced fraction or, if too costly, as a decimal."""
    if not odds.exports_fractions:
        return [_format_decimal(weight, odds.denominator) for weight in odds.weights.values()]

    # Cached because many totals share a reduced denominator or a weight.
    @cache
    def format_denominator(divisor: int) -> str:
        return "" if divisor == odds.denominator else f"/{Decimal(odds.denominator // divisor)}"

    @cache
    def format_weight(weight: int) -> str:
        divisor = gcd(weight, odds.denominator)
        return f"{Decimal(weight // divisor)}{format_denominator(divisor)}"

    return list(map(format_weight, odds.weights.values()))


def _format_decimal(numerator: int, denominator: int) -> str:
    """Return the quotient to 15 significant digits, even if it is too small for a float."""
    shift = denominator.bit_length() - numerator.bit_length()
    return f"{Decimal((numerator << shift) / denominator) * Decimal(2) ** -shift:.14e}"


def _serialize_odds(odds: Odds) -> dict[str, object]:
    deviation = odds.deviation if isfinite(odds.deviation) else None
    data: dict[str, object] = {
        "expression": odds.expression,
        "words": odds.words,
        "exact": odds.exact,
        "mean": float(odds.mean) if abs(odds.mean) < float_info.max else round(odds.mean),
        "deviation": deviation,
        "quantiles": {str(level): odds.quantile(level) for level in QUANTILE_LEVELS},
        "remainder": float(odds.remainder),
        "remainder_fraction": format_fraction(odds.remainder),
        "error": odds.error,
    }
    if not odds.exact:
        data["samples"] = odds.denominator
        data["mean_error"] = deviation and 1.96 * deviation / sqrt(odds.denominator)
    data["outcomes"] = dict(zip(map(str, odds.weights), _format_probabilities(odds), strict=True))
    return data
