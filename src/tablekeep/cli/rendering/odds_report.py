"""Text summaries and histograms of dice distributions."""

import shutil
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations
from math import inf
from typing import NamedTuple

from tablekeep.cli.rendering.output import format_bar
from tablekeep.dice import Odds

_MAX_ROWS = 60
_TAIL_PROBABILITY = 0.00005
"""A probability that rounds to 0.00%."""


class _HistogramBin(NamedTuple):
    """The probabilities in one row, which covers a range of totals. Field names are headers."""

    chance: float
    at_least: float
    at_most: float


def format_odds_report(
    distributions: Sequence[Odds], statistic: str, show_all: bool
) -> Iterator[str]:
    """Yield the report's lines. The bars show `statistic`: "chance", "at_least" or "at_most"."""
    for distribution in distributions:
        yield from _format_summary(distribution)
    yield ""
    yield from _format_histogram(distributions, statistic, show_all)
    if len(distributions) > 1:
        yield ""
    for a, b in combinations(distributions, 2):
        wins, ties, losses = (_format_percent(float(chance)) for chance in a.against(b))
        error_note = (
            f" (sampled: give or take {a.error + b.error:.1%})" if a.error or b.error else ""
        )
        pair = f"{a.expression} against {b.expression}"
        yield f"{pair}: wins {wins}, ties {ties}, loses {losses}{error_note}"


def _format_summary(distribution: Odds) -> Iterator[str]:
    yield f"{distribution.expression}: {distribution.words}"
    low, median, high = map(distribution.quantile, (0.05, 0.5, 0.95))
    mean, deviation = _format_decimal(distribution.mean), _format_decimal(distribution.deviation)
    yield (
        f"  mean {mean}, deviation {deviation}, median {median}; "
        f"at least 9 rolls in 10 are from {low} to {high}"
    )
    if not distribution.exact:
        sample_count = distribution.denominator
        yield (
            f"  Estimated from {sample_count:,} rolls, as exact odds would cost too much. "
            f"Give or take {distribution.error:.1%} on each chance, with 95% confidence."
        )
    elif remainder := distribution.remainder:
        yield f"  The roll is open-ended: a chance of {float(remainder):.1e} is left out."


def _format_histogram(
    distributions: Sequence[Odds], statistic: str, show_all: bool
) -> Iterator[str]:
    ranges = _compute_ranges(distributions, show_all)
    columns = [_compute_bins(distribution, ranges) for distribution in distributions]
    labels = [str(low) if low == high else f"{low} to {high}" for low, high in ranges]
    label_width = max(map(len, ["total", *labels]))
    available_width = shutil.get_terminal_size().columns - label_width - 1
    max_probability = (
        max(getattr(histogram_bin, statistic) for column in columns for histogram_bin in column)
        or 1
    )
    statistics: tuple[str, ...]
    if len(distributions) == 1:
        statistics, width = _HistogramBin._fields, min(max(available_width - 32, 10), 50)
        headings = ["".join(f"{name.replace('_', ' '):>10}" for name in statistics)]
    else:
        statistics = (statistic,)
        width = min(max(available_width // len(distributions) - 12, 6), 30)
        headings = [
            f"   {distribution.expression[: width + 9]:<{width + 9}}"
            for distribution in distributions
        ]
    yield f"{'total':>{label_width}}{''.join(headings)}".rstrip()
    for label, *bins in zip(labels, *columns, strict=True):
        cells = []
        for histogram_bin in bins:
            percents = (_format_percent(getattr(histogram_bin, name)) for name in statistics)
            bar = format_bar(getattr(histogram_bin, statistic) / max_probability * width)
            cells.append("".join(f"{percent:>10}" for percent in percents) + f"  {bar:<{width}}")
        yield f"{label:>{label_width}}{''.join(cells)}".rstrip()
    lowest, highest = ranges[0][0], ranges[-1][1]
    if any(
        min(distribution.weights) < lowest or max(distribution.weights) > highest
        for distribution in distributions
    ):
        omitted_probability = 2 * _TAIL_PROBABILITY
        yield f"Totals past these come to under {omitted_probability:.2%}. Add --all to list them."


def _compute_ranges(distributions: Sequence[Odds], show_all: bool) -> list[tuple[int, int]]:
    """Return each row's `(low, high)` totals. Unless `show_all`, long charts omit the tails."""
    totals = sorted({total for distribution in distributions for total in distribution.weights})
    if len(totals) > _MAX_ROWS and not show_all:
        low = min(distribution.quantile(_TAIL_PROBABILITY) for distribution in distributions)
        high = max(distribution.quantile(1 - _TAIL_PROBABILITY) for distribution in distributions)
        totals = [total for total in totals if low <= total <= high]
        if len(totals) > 2 * _MAX_ROWS:
            size = (high - low) // _MAX_ROWS + 1
            return [(start, min(start + size - 1, high)) for start in range(low, high + 1, size)]
    return [(total, total) for total in totals]


def _compute_bins(distribution: Odds, ranges: list[tuple[int, int]]) -> list[_HistogramBin]:
    rows = list(distribution.rows())
    totals = [row.total for row in rows]
    bins = []
    for low, high in ranges:
        start, stop = bisect_left(totals, low), bisect_left(totals, high + 1)
        bins.append(
            _HistogramBin(
                chance=sum(row.chance for row in rows[start:stop]),
                at_least=rows[start].at_least if start < len(rows) else 0,
                at_most=rows[stop - 1].at_most if stop else 0,
            )
        )
    return bins


def _format_percent(chance: float) -> str:
    if 0 < chance < _TAIL_PROBABILITY:
        return "<0.01%"
    return ">99.99%" if 1 - _TAIL_PROBABILITY < chance < 1 else f"{chance:.2%}"


def _format_decimal(number: Fraction | float) -> str:
    if number == inf:
        return "too large to show"
    integer_part, fraction_digits = divmod(round(abs(Fraction(number)) * 10_000), 10_000)
    return f"{'-' if number < 0 else ''}{integer_part}.{fraction_digits:04}".rstrip("0").rstrip(".")
