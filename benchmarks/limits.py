"""The time that a server limited to 1 GB of memory takes to reject each oversized input."""

import tempfile
from functools import partial

import pytest

from benchmarks.timing import format_duration, format_markdown_table, time_once
from tests.support.oversized import (
    OVERSIZED_INPUTS,
    create_memory_limited_server,
    make_map_upload,
    make_max_size_map,
)
from tests.support.server import RequestRefusedError


def measure_rejections(gm):
    for description, (submit, _) in OVERSIZED_INPUTS.items():
        yield (
            f"Refusing {description}",
            format_duration(time_once(partial(pytest.raises, RequestRefusedError, submit, gm))),
        )
    yield (
        "Taking the largest picture",
        format_duration(
            time_once(partial(make_map_upload(make_max_size_map), gm), make_max_size_map)
        ),
    )


def main():
    with (
        tempfile.TemporaryDirectory() as directory,
        create_memory_limited_server(directory) as server,
    ):
        gm = server.connect_gm(server.create_table("arple"))
        print(format_markdown_table(["Work", "Time"], measure_rejections(gm)))


if __name__ == "__main__":
    main()
