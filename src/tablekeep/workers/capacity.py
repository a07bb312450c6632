"""How many processes a run may use, from the machine's and the container's limits."""

import os
import sys
from pathlib import Path

WORKER_MEMORY_BYTES = 400 * 2**20
"""The memory allowed for each worker, which is above the peak of a large duel."""

_CGROUP_DIRECTORY = Path("/sys/fs/cgroup")
# The files of cgroup v2, and then those of v1.
_CPU_QUOTA_FILES = "cpu.max", "cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"
_MEMORY_LIMIT_FILES = "memory.max", "memory/memory.limit_in_bytes"


def count_cores() -> int:
    """Return how many processors this process can keep busy."""
    core_count = os.cpu_count() or 1
    if sys.platform == "linux":
        core_count = len(os.sched_getaffinity(0))
    match _read_cgroup_limits(_CPU_QUOTA_FILES):
        case [quota, period]:
            return min(core_count, -(-quota // period))
    return core_count


def count_workers_in_memory() -> int:
    """Return how many workers fit in memory beside this process."""
    import psutil  # Slow to import, and only a long run needs it.

    process_bytes = psutil.Process().memory_info().rss
    container_bytes = [limit - process_bytes for limit in _read_cgroup_limits(_MEMORY_LIMIT_FILES)]
    available_bytes: int = min([psutil.virtual_memory().available, *container_bytes])
    return max(0, available_bytes // WORKER_MEMORY_BYTES)


def _read_cgroup_limits(file_names: tuple[str, ...]) -> list[int]:
    """Return the numbers in those files that exist, without `max` and -1, which mean no limit."""
    paths = [_CGROUP_DIRECTORY / name for name in file_names]
    words = [word for path in paths if path.exists() for word in path.read_text().split()]
    return [int(word) for word in words if word.isdigit()]
