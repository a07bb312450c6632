"""The bytes that one change sends at large tables, and the cost of scenes that are not in use."""

import tempfile
from functools import partial

from benchmarks.timing import format_duration, format_markdown_table, time_best
from tablekeep.table import Choice
from tablekeep.table.engine.offer_registry import find_offer
from tablekeep.table.offers.scenes import MAX_SCENES
from tablekeep.table.views import table_view
from tests.support import traffic
from tests.support.server import Server
from tests.support.tables import TableDriver

HEROES = {
    "ARPLE, a sword": "arple/corvin.yaml",
    "ARPLE, a bow": "arple/isaude.yaml",
    "Arkana": "arkana/odo.yaml",
}


def format_bytes(byte_count):
    return f"{byte_count / 1000:.1f} KB"


def measure_bytes(server):
    for label, sample in HEROES.items():
        counts = (max(traffic.measure_moves(server, sample, fight)) for fight in (False, True))
        yield (
            f"A token move with 200 foes, out of and in a fight: {label}",
            "; ".join(map(format_bytes, counts)),
            format_bytes(traffic.MAX_MOVE_BYTES),
        )
    for label, game in ("ARPLE", "arple"), ("Arkana", "arkana"):
        yield (
            f"A builder change with 10,000 items: {label}",
            format_bytes(max(traffic.measure_builder_changes(server, game).values())),
            format_bytes(traffic.MAX_BUILDER_CHANGE_BYTES),
        )


def time_placement(scene_count):
    """Time finding the offer that places a token in the last scene, and building the GM's view."""
    driver = TableDriver("arple")
    driver.add_character("samples/arple/brenna.yaml")
    for number in range(scene_count):
        scene_id = f"cave-{number}"
        driver.take_offer(None, "new-scene", name=f"Cave {number}")
        driver.take_offer(None, f"grid:{scene_id}", width=200, height=200)
        driver.take_offer(None, f"lay-fog:{scene_id}")
    table, subscription = driver.table, table_view.Subscription(scene_id=scene_id)
    find_placement = partial(find_offer, table.vantage(), Choice(f"place:{scene_id}"))
    return time_best(lambda: (find_placement(), table_view.build_view(table, "gm", subscription)))


def main():
    with tempfile.TemporaryDirectory() as directory, Server(directory) as server:
        rows = list(measure_bytes(server))
    durations = (format_duration(time_placement(count)) for count in (1, MAX_SCENES))
    label = f"Finding a token’s offer, and the GM’s view: 1 and {MAX_SCENES} large fogged scenes"
    rows.append((label, "; ".join(durations), ""))
    print(format_markdown_table(["Work", "Measured", "Target"], rows))


if __name__ == "__main__":
    main()
