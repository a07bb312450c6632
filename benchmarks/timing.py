"""Timing and Markdown tables, shared by the benchmarks."""

import compileall
import gc
import subprocess
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

TimedFunction = Callable[[], object]


def time_once(function: TimedFunction, setup: TimedFunction | None = None) -> float:
    """Return the seconds that `function` takes. `setup` runs first and is not timed."""
    if setup:
        setup()
    start = time.perf_counter()
    function()
    return time.perf_counter() - start


def time_best(
    function: TimedFunction,
    setup: TimedFunction | None = None,
    min_seconds: float = 0.3,
    min_runs: int = 1,
) -> float:
    """Return the minimum of at least `min_runs` timings, repeated for at least `min_seconds`."""
    gc.collect()
    deadline = time.perf_counter() + min_seconds
    timings = [time_once(function, setup) for _ in range(min_runs)]
    while time.perf_counter() < deadline:
        timings.append(time_once(function, setup))
    return min(timings)


def compile_source() -> None:
    """Compile `src` to bytecode, as pip has done for the peer libraries."""
    compileall.compile_dir(Path(__file__).parents[1] / "src", quiet=1)


def time_process(command: Sequence[str], min_runs: int = 10) -> float:
    """Return the best time of a subprocess. Raises if it fails."""
    return time_best(
        lambda: subprocess.run(command, check=True, capture_output=True), None, 0, min_runs
    )


def format_duration(seconds: float) -> str:
    """Format with three significant digits and a unit, such as `1.25 ms`."""
    for unit, unit_seconds in (("s", 1), ("ms", 1e-3)):
        if seconds >= unit_seconds:
            return f"{format_number(seconds / unit_seconds)} {unit}"
    return f"{format_number(seconds * 1e6)} µs"


def format_number(number: float) -> str:
    return f"{number:,.0f}" if number >= 100 else f"{number:.3g}"


def format_markdown_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


class Comparison(NamedTuple):
    """Our time and a peer library's for one task, and the target for `peer_seconds / seconds`."""

    label: str
    seconds: float
    peer_name: str
    peer_seconds: float
    target_ratio: float

    @property
    def ratio(self) -> float:
        return self.peer_seconds / self.seconds

    @property
    def meets_target(self) -> bool:
        return self.ratio >= self.target_ratio


def format_comparison_table(comparisons: Iterable[Comparison]) -> str:
    rows = (
        [
            comparison.label,
            format_duration(comparison.seconds),
            f"{format_duration(comparison.peer_seconds)} ({comparison.peer_name})",
            f"{format_number(comparison.ratio)}×",
            f"{comparison.target_ratio:g}×" + ("" if comparison.meets_target else " **missed**"),
        ]
        for comparison in comparisons
    )
    return format_markdown_table(["Work", "Ours", "Peer", "Ratio", "Target"], rows)


def format_size_table(
    heading: str,
    typical_rows: Iterable[tuple],
    tenfold_rows: Iterable[tuple],
    format_value: Callable[[float], str] = format_duration,
) -> str:
    """Return a Markdown table from `(label, value)` or `(label, value, target)` rows at each size.

    Values above their target are bold. A label may be absent from `tenfold_rows`.
    """
    tenfold_by_label = {label: values for label, *values in tenfold_rows}

    def format_cell(value: float, target: float | None = None) -> str:
        return f"**{format_value(value)}**" if target and value > target else format_value(value)

    rows = (
        [
            label,
            format_cell(value, *target),
            format_cell(*tenfold_by_label[label]) if label in tenfold_by_label else "",
            f"under {format_value(*target)}" if target else "",
        ]
        for label, value, *target in typical_rows
    )
    return format_markdown_table([heading, "Usual size", "Ten times", "Target"], rows)
