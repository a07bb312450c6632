"""A journal of 2,000 shared pages, in processor time: `python -m benchmarks.journal`."""

import random
import time
from itertools import count

from tablekeep.table import Table
from tablekeep.table.journal.search import search_pages
from tablekeep.table.storage.serialization import encode_json
from tablekeep.table.views.table_view import Subscription, build_view

PAGE_COUNT = 2000
WORDS_PER_PAGE = 300
WORDS = "the a of eel salt tide *wet* rope under lantern mud bell and Saltmarsh 2d6".split()


def create_table():
    table, rng = Table.create("arple"), random.Random(0)
    for index in range(PAGE_COUNT):
        text = " ".join(rng.choices(WORDS, k=WORDS_PER_PAGE))
        title = f"Page {index}" if index else "Saltmarsh"
        table.take("new-handout", title=title, text=f"{text}\n:::secret Page {index // 2}:::")
        table.take(f"publish-handout:{table.history.world.pages[-1].id}")
    return table


def measure_milliseconds(function, prepare):
    times = []
    for _ in range(5):
        prepare()
        start = time.process_time()
        function()
        times.append(time.process_time() - start)
    return 1000 * min(times)


def main():
    table, numbers = create_table(), count()
    seat = table.seats.add("Ann").id
    common_id, rare_id = (page.public_id for page in table.history.world.pages[:2])

    def edit_page():
        table.take("edit-note:page-9", text=str(next(numbers)))

    def add_scene():
        table.take("new-scene", name=f"Scene {next(numbers)}")

    def build_player_view(page_id):
        return build_view(table, seat, Subscription(journal=True, page_id=page_id))

    rows = (
        ("Saving a page", edit_page, add_scene),
        (
            "The list and a page, after any page changed",
            lambda: build_player_view(rare_id),
            edit_page,
        ),
        (
            "The same, for a page with 2,000 backlinks",
            lambda: build_player_view(common_id),
            edit_page,
        ),
        (
            "The list and a page, after another action",
            lambda: build_player_view(rare_id),
            add_scene,
        ),
        ("Searching", lambda: search_pages(table.vantage(seat).pages, "salt bell"), edit_page),
    )
    print("| Work | Time |\n|---|---|")
    for label, function, prepare in rows:
        print(f"| {label} | {measure_milliseconds(function, prepare):.1f} ms |")
    list_size = len(encode_json(build_player_view("").journal))
    print(f"\nThe list of pages is {list_size / 1000:.0f} KB before compression.")


if __name__ == "__main__":
    main()
