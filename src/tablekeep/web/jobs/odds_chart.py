"""Chart data and exports for the Odds page, computed in a worker process."""

import json
from bisect import bisect_left
from collections import OrderedDict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from itertools import combinations
from math import gcd
from typing import Literal

from tablekeep.dice import DiceError, LimitError, Odds, odds, odds_csv, odds_json
from tablekeep.dice.export import QUANTILE_LEVELS, format_fraction
from tablekeep.web.error_responses import ErrorResponse, serialize_error
from tablekeep.workers.worker import ProgressCallback

MAX_BINS = 300
MAX_UNTRIMMED_TOTALS = 60
TAIL_PROBABILITY = 0.00005
"""A probability that rounds to 0.00%. A wide chart omits this much at each end."""
MAX_DENOMINATOR_BITS = 500
"""Fractions with a longer denominator are available only in the export."""
MAX_EXPORT_BYTES = 40_000_000

_MAX_CACHE_ENTRIES = 32
_MAX_CACHE_BITS = 200_000_000
_OVERHEAD_BITS_PER_TOTAL = 1_000
_odds_cache: OrderedDict[str, Odds] = OrderedDict()

Bin = tuple[int, int]


@dataclass(frozen=True, slots=True)
class ProbabilitySeries:
    """For each bin, the probability of a total in it, in or above it, and in or below it."""

    exactly: list[float]
    at_least: list[float]
    at_most: list[float]


@dataclass(frozen=True, slots=True)
class FractionSeries:
    """`ProbabilitySeries` as exact fractions."""

    exactly: list[str]
    at_least: list[str]
    at_most: list[str]


@dataclass(frozen=True, slots=True)
class RollOdds:
    """One expression's distribution. Totals are text, because they can exceed a safe integer.

    `sample_count` is 0 if it is exact. Otherwise `error_bound` applies to each probability.
    """

    expression: str
    description: str
    mean: str
    mean_fraction: str | None
    deviation: str
    lowest: str
    highest: str
    quantiles: list[tuple[float, str]]
    remainder: float
    is_unbounded: bool
    sample_count: int
    error_bound: float
    probabilities: ProbabilitySeries
    fractions: FractionSeries | None


@dataclass(frozen=True, slots=True)
class RollContest:
    """The probabilities that the roll at index `a` is above, equal to and below that at `b`."""

    a: int
    b: int
    probabilities: list[float]
    fractions: list[str | None] | None
    error_bound: float


@dataclass(frozen=True, slots=True)
class OddsChart:
    """`bins` are the lowest and highest total of each point. `is_trimmed` if they omit tails."""

    rolls: list[RollOdds | ErrorResponse]
    bins: list[tuple[str, str]]
    is_trimmed: bool
    contests: list[RollContest]


def build_chart(
    expressions: Sequence[str], with_fractions: bool, report_progress: ProgressCallback
) -> OddsChart:
    """Return the chart. An invalid expression has an error, and the others are still charted."""
    odds_by_index: dict[int, Odds] = {}
    errors: dict[int, ErrorResponse] = {}
    for index, expression in enumerate(expressions):
        report_progress(index / len(expressions))
        try:
            odds_by_index[index] = _get_cached_odds(expression)
        except DiceError as error:
            errors[index] = ErrorResponse(serialize_error(error))
    bins, is_trimmed = _compute_bins(list(odds_by_index.values())) if odds_by_index else ([], False)
    return OddsChart(
        [
            errors.get(index) or _build_roll_odds(odds_by_index[index], bins, with_fractions)
            for index in range(len(expressions))
        ],
        [(_format_number(low), _format_number(high)) for low, high in bins],
        is_trimmed,
        [
            _build_contest(a, b, odds_by_index, with_fractions)
            for a, b in combinations(odds_by_index, 2)
        ],
    )


def export_odds(
    expressions: Sequence[str],
    file_format: Literal["csv", "json"],
    report_progress: ProgressCallback,
) -> bytes:
    """Return the export file's content. Raises `LimitError` above `MAX_EXPORT_BYTES`."""
    distributions = []
    for index, expression in enumerate(expressions):
        report_progress(index / len(expressions))
        distributions.append(odds(expression, for_export=True))
    if sum(map(_estimate_export_size, distributions)) > MAX_EXPORT_BYTES:
        raise LimitError(
            f"The export would exceed the limit of {MAX_EXPORT_BYTES // 10**6} MB. "
            f"Create it with: tablekeep odds --{file_format}"
        )
    if file_format == "csv":
        return odds_csv(*distributions).encode()
    return json.dumps(odds_json(*distributions), indent=2).encode()


def _estimate_export_size(distribution: Odds) -> float:
    probability_length = (
        distribution.denominator.bit_length() * 0.6 if distribution.exports_fractions else 25
    )
    return len(distribution.weights) * (80 + probability_length)


def _get_cached_odds(expression: str) -> Odds:
    """Use an LRU cache, so that editing one expression does not recompute the others."""
    distribution = _odds_cache[expression] = (
        _odds_cache.pop(expression) if expression in _odds_cache else odds(expression)
    )
    while (
        len(_odds_cache) > _MAX_CACHE_ENTRIES
        or sum(map(_estimate_memory_bits, _odds_cache.values())) > _MAX_CACHE_BITS
    ):
        _odds_cache.popitem(last=False)
    return distribution


def _estimate_memory_bits(distribution: Odds) -> int:
    bits_per_total = _OVERHEAD_BITS_PER_TOTAL + distribution.denominator.bit_length()
    return len(distribution.weights) * bits_per_total


def _compute_bins(distributions: Sequence[Odds]) -> tuple[list[Bin], bool]:
    """Return equal-width `(low, high)` bins of totals, and whether they omit the tails."""
    lowest = min(min(distribution.weights) for distribution in distributions)
    highest = max(max(distribution.weights) for distribution in distributions)
    step = (
        gcd(*(total - lowest for distribution in distributions for total in distribution.weights))
        or 1
    )
    low, high = lowest, highest
    is_open_ended = any(distribution.remainder for distribution in distributions)
    if (high - low) // step >= MAX_UNTRIMMED_TOTALS or is_open_ended:
        low = min(distribution.quantile(TAIL_PROBABILITY) for distribution in distributions)
        high = max(distribution.quantile(1 - TAIL_PROBABILITY) for distribution in distributions)
    width = step * _round_up_bin_size((high - low) // step // MAX_BINS + 1)
    first = low - (low - lowest) % width
    bins = [(start, start + width - step) for start in range(first, high + 1, width)]
    return bins, first > lowest or bins[-1][1] < highest


def _round_up_bin_size(size: int) -> int:
    """Round `size` up to 1, 2 or 5 times a power of ten."""
    unit: int = 10 ** Decimal(size).adjusted()
    return next(unit * multiple for multiple in (1, 2, 5, 10) if unit * multiple >= size)


def _build_roll_odds(distribution: Odds, bins: Sequence[Bin], with_fractions: bool) -> RollOdds:
    has_mean_fraction = with_fractions and distribution.has_exact_mean
    has_fractions = (
        with_fractions
        and distribution.exact
        and distribution.denominator.bit_length() <= MAX_DENOMINATOR_BITS
    )
    series = _compute_series(distribution, bins)
    return RollOdds(
        expression=distribution.expression,
        description=distribution.words,
        mean=_format_number(distribution.mean),
        mean_fraction=_format_short_fraction(distribution.mean) if has_mean_fraction else None,
        deviation=_format_number(distribution.deviation),
        lowest=_format_number(min(distribution.weights)),
        highest=_format_number(max(distribution.weights)),
        quantiles=[
            (level, _format_number(distribution.quantile(level))) for level in QUANTILE_LEVELS
        ],
        remainder=float(distribution.remainder),
        is_unbounded=distribution.is_unbounded,
        sample_count=0 if distribution.exact else distribution.denominator,
        error_bound=distribution.error,
        probabilities=ProbabilitySeries(*(list(map(_round_probability, row)) for row in series)),
        fractions=FractionSeries(*(list(map(format_fraction, row)) for row in series))
        if has_fractions
        else None,
    )


def _compute_series(distribution: Odds, bins: Sequence[Bin]) -> list[list[Fraction]]:
    """Return the rows of a `ProbabilitySeries`, in the order of its fields."""
    totals, weights = list(distribution.weights), list(distribution.weights.values())
    weights_by_bin = (
        weights[bisect_left(totals, low) : bisect_left(totals, high + 1)] for low, high in bins
    )
    return [
        [Fraction(sum(bin_weights), distribution.denominator) for bin_weights in weights_by_bin],
        [distribution.at_least(low) for low, _ in bins],
        [distribution.at_most(high) for _, high in bins],
    ]


def _build_contest(
    a: int, b: int, odds_by_index: Mapping[int, Odds], with_fractions: bool
) -> RollContest:
    a_odds, b_odds = odds_by_index[a], odds_by_index[b]
    probabilities = a_odds.against(b_odds)
    has_fractions = with_fractions and a_odds.exact and b_odds.exact
    return RollContest(
        a,
        b,
        list(map(_round_probability, probabilities)),
        list(map(_format_short_fraction, probabilities)) if has_fractions else None,
        a_odds.error + b_odds.error,
    )


def _round_probability(probability: Fraction) -> float:
    """Round to 8 significant digits, without rounding any other value to 0 or 1."""
    if probability in (0, 1):
        return int(probability)
    return min(max(float(f"{float(probability):.8g}"), 1e-300), 0.99999999)


def _format_short_fraction(number: Fraction) -> str | None:
    size = max(abs(number.numerator), number.denominator).bit_length()
    return format_fraction(number) if size <= 2 * MAX_DENOMINATOR_BITS else None


def _format_number(number: Fraction | float) -> str:
    """Return a string, because a total can exceed the range of a JavaScript number."""
    if isinstance(number, Fraction):
        value = Decimal(number.numerator) / number.denominator
    else:
        value = Decimal(number)
    if abs(value) >= 10**15:
        return f"{value:.4e}".replace("e+", "e")
    return f"{value:,.2f}".removesuffix(".00").replace("-", "−")
