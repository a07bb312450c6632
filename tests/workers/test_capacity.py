"""The limits of a container, from its cgroup files."""

from types import SimpleNamespace

import psutil
import pytest

from tablekeep.workers import capacity

GIBIBYTE = 2**30


@pytest.fixture
def write_cgroup_files(monkeypatch, tmp_path):
    """Simulate 64 cores, 8 GiB of free memory, and a process of half a GiB."""
    monkeypatch.setattr(capacity, "_CGROUP_DIRECTORY", tmp_path)
    monkeypatch.setattr(capacity.os, "sched_getaffinity", lambda _: range(64), raising=False)
    monkeypatch.setattr(capacity.os, "cpu_count", lambda: 64)
    monkeypatch.setattr(psutil, "virtual_memory", lambda: SimpleNamespace(available=8 * GIBIBYTE))
    monkeypatch.setattr(psutil.Process, "memory_info", lambda _: SimpleNamespace(rss=GIBIBYTE // 2))

    def write_files(text_by_name):
        for name, text in text_by_name.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(f"{text}\n")

    return write_files


@pytest.mark.parametrize(
    ("text_by_name", "expected_count"),
    [
        ({}, 64),
        ({"cpu.max": "max 100000"}, 64),
        ({"cpu.max": "150000 100000"}, 2),
        ({"cpu.max": "10000 100000"}, 1),
        ({"cpu/cpu.cfs_quota_us": -1, "cpu/cpu.cfs_period_us": 100000}, 64),
        ({"cpu/cpu.cfs_quota_us": 400000, "cpu/cpu.cfs_period_us": 100000}, 4),
    ],
)
def test_cpu_quota_limits_cores(write_cgroup_files, text_by_name, expected_count):
    write_cgroup_files(text_by_name)
    assert capacity.count_cores() == expected_count


@pytest.mark.parametrize(
    ("text_by_name", "expected_count"),
    [
        ({}, 20),
        ({"memory.max": "max"}, 20),
        ({"memory.max": GIBIBYTE}, 1),
        ({"memory/memory.limit_in_bytes": GIBIBYTE // 4}, 0),
    ],
)
def test_memory_limits_workers(write_cgroup_files, text_by_name, expected_count):
    write_cgroup_files(text_by_name)
    assert capacity.count_workers_in_memory() == expected_count
