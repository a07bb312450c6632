"""Detects the square grid that is drawn on a map's image.

Each axis is reduced to a profile of how much of every pixel column is a thin line. A comb filter
then finds the period that both axes share, and least squares refines it to a fraction of a pixel.
"""

import math
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from PIL import Image

from tablekeep.geometry.model import MAX_MAP_SIDE_SQUARES
from tablekeep.table.storage.images import JPEG_BLOCK_PIXELS

_Array: TypeAlias = NDArray[np.float64]  # noqa: UP040 - mypy 1.10 lacks `type`

MIN_SQUARE_PIXELS = 12
MIN_LINE_COUNT = 4
"""The number of grid lines that must be found along each axis."""

_MAX_PROFILE_LENGTH = 2400
_MAX_BAND_COUNT = 256
_MIN_SEARCH_PERIOD = 6
"""Below `MIN_SQUARE_PIXELS`, so that a fine texture matches its own period and not a multiple."""
_SATURATION_CONTRAST = 12
"""Contrast is capped at this many grey levels, so a short wall counts less than a long line."""
_MIN_AXIS_SCORE = 4.5
_MIN_TOTAL_SCORE = 10.5
"""Both are in standard deviations of a comb's response to an image without a grid."""
_EDGE_TOLERANCE_SAMPLES = 1.5


@dataclass(frozen=True, slots=True)
class DetectedGrid:
    """The image's size and offset in squares, as in `BackgroundImage`."""

    column_count: float
    row_count: float
    left: float
    top: float


@dataclass(frozen=True, slots=True)
class _Comb:
    """Equally spaced lines in profile samples. `phases` and `scores` have one item per axis."""

    period: float
    phases: tuple[int, ...]
    scores: tuple[float, ...]


def detect_grid(image: Image.Image) -> DetectedGrid | None:
    """Return the grid of dark or light lines in `image`, or None if it has no such grid."""
    if min(image.size) < MIN_SQUARE_PIXELS * MIN_LINE_COUNT:
        return None
    grey = image.convert("L")
    sample_pixels = math.ceil(max(grey.size) / _MAX_PROFILE_LENGTH)
    x_profiles = _compute_line_profiles(grey, sample_pixels)
    y_profiles = _compute_line_profiles(grey.transpose(Image.Transpose.TRANSPOSE), sample_pixels)
    comb, profiles = max(
        ((_find_best_comb(pair), pair) for pair in zip(x_profiles, y_profiles, strict=True)),
        key=lambda candidate: sum(candidate[0].scores),
    )
    if min(comb.scores) < _MIN_AXIS_SCORE or sum(comb.scores) < _MIN_TOTAL_SCORE:
        return None
    if (fit := _refine_comb(comb, profiles)) is None:
        return None
    period, x_origin, y_origin = fit
    left, column_count = _measure_axis(grey.width / sample_pixels, period, x_origin)
    top, row_count = _measure_axis(grey.height / sample_pixels, period, y_origin)
    if (
        round(period * sample_pixels) < MIN_SQUARE_PIXELS
        or max(column_count, row_count) > MAX_MAP_SIDE_SQUARES
    ):
        return None
    return DetectedGrid(column_count, row_count, left, top)


def _compute_line_profiles(grey: Image.Image, sample_pixels: int) -> tuple[_Array, _Array]:
    """Return the strength of dark and of light vertical lines, per `sample_pixels` columns."""
    band_count = min(_MAX_BAND_COUNT, grey.height // 4)
    bands = np.asarray(grey.resize((grey.width, band_count), Image.Resampling.BOX), np.int16)
    dark, light = np.zeros(grey.width), np.zeros(grey.width)
    for distance in 2 * sample_pixels, 5 * sample_pixels:
        padded = np.pad(bands, ((0, 0), (distance, distance)), mode="edge")
        before, after = padded[:, : -2 * distance] - bands, padded[:, 2 * distance :] - bands
        # A line differs from both of its sides in the same direction, which an edge does not.
        dark += np.minimum(before, after).clip(0, _SATURATION_CONTRAST).mean(axis=0)
        light -= np.maximum(before, after).clip(-_SATURATION_CONTRAST, 0).mean(axis=0)
    return _normalize_profile(dark, sample_pixels), _normalize_profile(light, sample_pixels)


def _normalize_profile(profile: _Array, sample_pixels: int) -> _Array:
    """Return `profile` downsampled, without JPEG blocking or trend, and with unit variance."""
    for index in range(JPEG_BLOCK_PIXELS):
        profile[index::JPEG_BLOCK_PIXELS] -= np.quantile(profile[index::JPEG_BLOCK_PIXELS], 0.25)
    profile = profile[: len(profile) // sample_pixels * sample_pixels]
    profile = profile.reshape(-1, sample_pixels).mean(axis=1)
    profile -= np.median(sliding_window_view(np.pad(profile, 15, mode="reflect"), 31), axis=1)
    profile = np.convolve(profile, [0.25, 0.5, 0.25], mode="same")
    # Compressing peaks stops a few long walls from outweighing many faint lines.
    profile = np.arcsinh(profile / (3 * np.median(np.abs(profile)) + 0.05))
    normalized: _Array = (profile - profile.mean()) / (profile.std() + 1e-9)
    return normalized


def _find_best_comb(profiles: tuple[_Array, _Array]) -> _Comb:
    """Return the comb with the highest total score.

    A score is the sum of the samples on the comb's lines, over the square root of their count.
    So both a multiple and a fraction of the true period score lower than it does.
    """
    lengths = [len(profile) for profile in profiles]
    max_period = max(_MIN_SEARCH_PERIOD, min(lengths) / MIN_LINE_COUNT)
    windows = [
        sliding_window_view(np.pad(profile, (0, int(max_period) + 2)), int(max_period) + 1)
        for profile in profiles
    ]

    def score_period(period: float) -> _Comb:
        phases, scores = [], []
        for length, window in zip(lengths, windows, strict=True):
            starts = np.arange(0.5, length, period).astype(int)
            sums = window[starts, : math.ceil(period)].sum(axis=0)
            phases.append(int(sums.argmax()))
            scores.append(float(sums[phases[-1]]) / math.sqrt(length / period))
        return _Comb(period, tuple(phases), tuple(scores))

    # Adjacent periods differ by two samples over the longer profile.
    period_count = 1 + int(math.log(max_period / _MIN_SEARCH_PERIOD) * max(lengths) / 2)
    periods = np.geomspace(_MIN_SEARCH_PERIOD, max_period, period_count).tolist()
    return max(map(score_period, periods), key=lambda comb: sum(comb.scores))


def _refine_comb(comb: _Comb, profiles: tuple[_Array, _Array]) -> tuple[float, float, float] | None:
    """Return `(period, x_origin, y_origin)` fitted to the peaks near the lines of `comb`.

    Returns None if an axis has fewer than `MIN_LINE_COUNT` peaks.
    """
    radius = int(min(5, comb.period / 3))
    offsets = np.arange(-radius, radius + 1)
    coefficients, positions = [], []
    for axis, (profile, phase) in enumerate(zip(profiles, comb.phases, strict=True)):
        centres = np.arange(phase + 0.5, len(profile), comb.period).astype(int)
        nearby = np.pad(profile, radius)[centres[:, None] + radius + offsets]
        line_indices = np.flatnonzero(nearby[:, radius] > 1)
        if len(line_indices) < MIN_LINE_COUNT:
            return None
        for index in line_indices:
            weights = np.maximum(0, nearby[index] - nearby[index, radius] / 2)
            coefficients.append((index, axis == 0, axis == 1))
            positions.append(centres[index] + 0.5 + weights @ offsets / weights.sum())
    matrix, targets = np.array(coefficients, float), np.array(positions)
    # Reweighting discounts a peak that a wall beside the line has displaced.
    weights = np.ones(len(targets))
    for _ in range(5):
        solution = np.linalg.lstsq(matrix * weights[:, None], targets * weights, rcond=None)[0]
        weights = 1 / np.hypot(0.3, matrix @ solution - targets)
    period, x_origin, y_origin = solution.tolist()
    return period, x_origin, y_origin


def _measure_axis(length: float, period: float, origin: float) -> tuple[float, float]:
    """Return the image's offset and length in squares. An edge close to a line is put on it."""

    def snap_to_line(position: float) -> float:
        squares = (position - origin) / period
        is_on_line = abs(squares - round(squares)) * period <= _EDGE_TOLERANCE_SAMPLES
        return round(squares, 0 if is_on_line else 3)

    start, end = snap_to_line(0), snap_to_line(length)
    return round(start % 1, 3), round(end - start, 3)
