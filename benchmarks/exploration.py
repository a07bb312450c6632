"""A player's step on a 100 by 100 map with 5,000 wall segments, 30 lights and 100 tokens.

The real server has the GM, four players and a shared screen connected. Each figure is the median
of a walk into unexplored rooms. `python -m benchmarks.exploration`
"""

import json
import sqlite3  # noqa: F401 - before Playwright, as in the browser tests
import statistics
import tempfile
import time
from functools import partial
from itertools import islice, product
from pathlib import Path

import httpx
from playwright.sync_api import sync_playwright

from benchmarks.browser import (
    PLAYER_KEY,
    TABLE_ID,
    measure_latency,
    open_player_page,
)
from benchmarks.maps import make_dungeon, make_forest
from benchmarks.timing import format_duration, format_markdown_table, time_once
from tablekeep.table.data_directory import Shelf
from tests.support.browser import BrowserSessions, create_seeded_server, launch_browser
from tests.support.images import make_textured_image, make_universal_vtt
from tests.support.map_pages import tap_point
from tests.support.server import Client
from tests.support.tables import TableDriver

SIDE, SEGMENT_COUNT, LIGHT_COUNT, TOKEN_COUNT = 100, 5_000, 30, 100
PIXELS_PER_SQUARE = 40
PLAYER_NAMES = "Ann", "Bo", "Cy", "Di"
ROOM_SQUARES = [(10 * column + 4, 10 * row + 4) for row, column in product(range(10), repeat=2)]
START, GOAL = (44, 44), (74, 44)
SOCKET_STEP_COUNT, BROWSER_STEP_COUNT = 17, 5
"""The browser's steps are within one room, where no tap can land on a door."""
PHONE_VIEW_SQUARES = 18
"""What the client keeps current around a token, at the smallest scale that can be tapped."""
REDUCTIONS = 1, 4
"""Those that a phone requests around a token, and for the whole map."""
TARGET_SECONDS = 0.1
CASES = (
    ("Dungeon, bright", make_dungeon, "bright", False),
    ("Dungeon, dark", make_dungeon, "dark", False),
    ("Dungeon, dark, four fifths explored", make_dungeon, "dark", True),
    ("Forest, bright", make_forest, "bright", False),
)


def write_map_file(path, game_map):
    def list_ends(segment):
        return [{"x": x, "y": y} for x, y in (segment.start, segment.end)]

    picture = make_textured_image((SIDE * PIXELS_PER_SQUARE,) * 2)
    document = json.loads(make_universal_vtt(picture, (SIDE, SIDE), image_format="JPEG"))
    document["line_of_sight"] = [*map(list_ends, game_map.walls)]
    # The doors on the walk, in the fifth row of rooms, are open.
    document["portals"] = [
        {"bounds": list_ends(door), "closed": door.state != "open" and not 43 < door.start[1] < 47}
        for door in game_map.doors
    ]
    document["lights"] = [
        {"position": {"x": x + 1.5, "y": y + 0.5}, "range": 8}
        for x, y in ROOM_SQUARES[30 : 30 + LIGHT_COUNT]
    ]
    path.write_text(json.dumps(document))


def create_table(directory, make_map, lighting, is_explored):
    """Return the closed table's first player character, and the path of its walk."""
    driver = TableDriver("arple", path=Shelf(directory).tables_directory / f"{TABLE_ID}.sqlite")
    table = driver.table
    write_map_file(directory / "map.dd2vtt", make_map(SIDE, SEGMENT_COUNT))
    scene_id = table.add_scene("Depths", directory / "map.dd2vtt")
    table.take(f"lighting:{scene_id}", lighting=lighting)
    table.take(f"show-scene:{scene_id}")
    for name in PLAYER_NAMES:
        driver.take_offer(None, "ready-made", seat=name)
        table.seats.add_device(driver.get_seat_id(name), PLAYER_KEY + name * (name != "Ann"))
    party_ids = [character.id for character in table.state.characters]
    stats = table.game.npc_example.partition(":")[2]
    for index, (x, y) in enumerate(ROOM_SQUARES[: TOKEN_COUNT - len(party_ids)]):
        (npc_id,) = table.add(f"Creature {index}:{stats}", on_sight=True)
        table.take("move-token", npc_id, x=x + 1, y=y + 1)
    for x, y in ROOM_SQUARES if is_explored else ():
        if not 35 < y < 55:
            table.take(f"add-light:{scene_id}", at=f"{x + 1},{y + 1}", radius=8)
            table.take(f"place:{scene_id}", characters=party_ids, x=x, y=y)
            table.take(f"erase-wall:{scene_id}", at=f"{x + 1},{y + 1}")
    table.take(f"place:{scene_id}", characters=party_ids, x=START[0], y=START[1])
    path = table.vantage().scene.game_map.find_path(START, GOAL)
    table.close()
    return party_ids[0], path[1:]


def list_tile_keys(map_view, square, reduction):
    """Return the keys of the whole map at `reduction`, or at 1 of a phone's view of `square`."""
    reach = PHONE_VIEW_SQUARES / 2 if reduction == 1 else SIDE
    return {
        tile["key"]
        for tile in map_view["tiles"]
        if tile["reduction"] == reduction
        and -reach < square[0] - tile["x"] < tile["width"] + reach
        and -reach < square[1] - tile["y"] < tile["height"] + reach
    }


def measure_socket_steps(server, player, hero_id, squares):
    """Return medians: the seconds to the view and to its tiles at each zoom, and its bytes."""
    rows, fetched_keys = [], set()
    with httpx.Client(headers={"Authorization": f"Bearer {PLAYER_KEY}"}, trust_env=False) as http:

        def fetch_new_tiles(square, reduction):
            for key in list_tile_keys(player.view["map"], square, reduction) - fetched_keys:
                http.get(f"{server.url}api/tables/{TABLE_ID}/tiles/{key}").raise_for_status()
                fetched_keys.add(key)

        for reduction in REDUCTIONS:
            fetch_new_tiles(START, reduction)
        for square in squares:
            time.sleep(0.1)
            view_seconds = time_once(partial(player.act, hero_id, "move-token", **square._asdict()))
            tile_seconds = [
                view_seconds + time_once(partial(fetch_new_tiles, square, reduction))
                for reduction in REDUCTIONS
            ]
            rows.append((view_seconds, *tile_seconds, len(player.received_messages[-1].encode())))
    return [statistics.median(column) for column in zip(*rows, strict=True)]


def measure_browser_steps(sessions, hero_id, start, squares):
    """Return the median seconds from the tap on a square to the frame that shows it."""
    page, timings = open_player_page(sessions), []
    selector = f'.token:not(.drag-preview)[data-token="{hero_id}"]'
    page.locator(selector).wait_for()
    page.wait_for_timeout(600)  # The camera stops moving.
    tap_point(page, *start.get_centre())
    for square in squares:
        tap_square = partial(tap_point, page, *square.get_centre())
        page.wait_for_timeout(500)  # A shorter delay would make a double tap.
        timings.append(measure_latency(page, tap_square, selector, "style"))
    page.close()
    return statistics.median(timings)


def measure_case(browser, *settings):
    with tempfile.TemporaryDirectory() as directory:
        hero_id, path = create_table(Path(directory), *settings)
        with create_seeded_server(directory) as server:
            gm = server.connect_gm(TABLE_ID)
            keys = [gm.get_link_key("screen"), *(PLAYER_KEY + name for name in PLAYER_NAMES[1:])]
            others = [gm, *(Client(server, TABLE_ID, key) for key in keys)]
            player = Client(server, TABLE_ID, PLAYER_KEY)
            squares = iter(path)
            results = measure_socket_steps(
                server, player, hero_id, islice(squares, SOCKET_STEP_COUNT)
            )
            player.close()
            browser_seconds = measure_browser_steps(
                BrowserSessions(browser, server),
                hero_id,
                path[SOCKET_STEP_COUNT - 1],
                islice(squares, BROWSER_STEP_COUNT),
            )
            for client in others:
                client.close()
    return *results, browser_seconds


def format_latency(seconds):
    text = format_duration(seconds)
    return f"**{text}**" if seconds > TARGET_SECONDS else text


def main():
    rows = []
    with sync_playwright() as playwright, launch_browser(playwright) as browser:
        for label, *settings in CASES:
            *socket_seconds, byte_count, frame_seconds = measure_case(browser, *settings)
            latencies = map(format_latency, (*socket_seconds, frame_seconds))
            rows.append([label, *latencies, f"{byte_count / 1000:.1f} KB"])
    headings = [
        "Map",
        "To the view",
        "To its last tile",
        "Zoomed out",
        "To a phone’s frame",
        "Sent",
    ]
    print(f"The target for each time is {format_duration(TARGET_SECONDS)}.", end="\n\n")
    print(format_markdown_table(headings, rows))


if __name__ == "__main__":
    main()
