"""A seed gives one result on any number of cores."""

import subprocess
import sys

import pytest

from tablekeep.lab.batches import run_batches
from tablekeep.lab.engines.stepped import SteppedSimulation
from tablekeep.lab.errors import StateSpaceLimitError
from tablekeep.lab.fight_setup import build_fight_setup
from tablekeep.lab.fight_sources import create_resolver
from tablekeep.lab.simulation import simulate_setup, simulate_setups
from tests.support.shared_tasks import force_sharing

UNGUARDED_SCRIPT = """
import multiprocessing
from tablekeep import lab
from tablekeep.workers import task_sharing

def cancel_after_worker_result(scheduler):
    scheduler._worker_results.get()[1][0]
    raise KeyboardInterrupt

print("started")
task_sharing.count_cores = task_sharing.count_workers_in_memory = lambda: 2
task_sharing._TaskScheduler._receive_result = cancel_after_worker_result
try:
    lab.simulate({"a": "Wolf", "b": "Wolf"}, 10**9, game="arple")
except KeyboardInterrupt:
    print("children:", len(multiprocessing.active_children()))
"""


def build_setup(game_name, first_name, second_name, **keywords):
    resolver = create_resolver([], game_name)
    sides = {
        "a": resolver.resolve_characters([first_name]),
        "b": resolver.resolve_characters([second_name]),
    }
    return build_fight_setup(resolver.game, resolver.context, sides, "random", **keywords)


@pytest.mark.parametrize(
    ("arguments", "distance", "fight_count", "expected_engine"),
    [
        (("arple", "Hired blade x2", "Wolf x3"), 1, 200_000, "tables"),
        (("arkana", "Corwin Ash", "Bandit x2"), 1, 50_000, "tables"),
        (("arple", "Ysolde Marrow", "Wolf"), 8, 200, "map"),
    ],
)
def test_result_is_the_same_on_one_core_and_on_two(
    monkeypatch, arguments, distance, fight_count, expected_engine
):
    setup = build_setup(*arguments, distance=distance)
    expected = simulate_setup(setup, fight_count, 7, max_cores=1)
    worker_indexes = force_sharing(monkeypatch)
    assert simulate_setup(setup, fight_count, 7, max_cores=2) == expected
    assert worker_indexes and expected.engine == expected_engine


def test_shared_setups_equal_separate_runs(monkeypatch):
    setups = [build_setup("arple", "Ysolde Marrow", name) for name in ("Wolf", "Poacher")]
    expected = [simulate_setup(setup, 50, 7) for setup in setups]
    worker_indexes = force_sharing(monkeypatch)
    assert simulate_setups(setups, 50, 7) == expected
    assert worker_indexes


def test_tables_filled_by_earlier_batches_are_replaced():
    class OneBatchSimulation(SteppedSimulation):
        def run_batch(self, *arguments):
            if self.action_count:
                raise StateSpaceLimitError("The table is full.")
            return super().run_batch(*arguments)

    arguments = build_setup("arple", "Hired blade", "Wolf"), 250, 7, lambda *_: None, 1
    assert run_batches(OneBatchSimulation, *arguments) == run_batches(SteppedSimulation, *arguments)


def test_script_with_no_main_guard_runs_once_and_leaves_no_worker(tmp_path):
    (script := tmp_path / "script.py").write_text(UNGUARDED_SCRIPT)
    result = subprocess.run([sys.executable, script], capture_output=True, text=True, check=True)
    assert (result.stdout.splitlines(), result.stderr) == (["started", "children: 0"], "")
