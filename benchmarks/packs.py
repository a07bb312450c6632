"""Homebrew, the builder and the search box at a table with a pack of 1,000 and of 10,000 items.

Work that a GM does once is timed once, on a table that was just opened, so no cache is warm. An
action includes the GM's next view. Apprentice's larger pack has 5,000 items, the most in one list.
"""

import tempfile
from functools import partial
from pathlib import Path

from benchmarks.campaigns import GAMES, make_pack_text
from benchmarks.timing import format_size_table, time_best, time_once
from tablekeep import Choice, Table
from tablekeep.reference import build_reference
from tablekeep.rules.validation.models import MAX_LIST_ENTRIES
from tablekeep.table.storage.serialization import encode_json
from tablekeep.table.views.homebrew_view import build_homebrew_view, build_item_form_view
from tablekeep.table.views.search_view import search_table
from tablekeep.table.views.table_view import Subscription, build_builder_view, build_view

ITEM_COUNTS = 1_000, 10_000
ITEM_TARGET_SECONDS = 0.05
TAP_TARGET_SECONDS = 0.1
QUERY = "heavy sword"
NEW_ITEMS = {
    "arple": ("weapons", {"skill": "Axe", "damage": "1d8"}, {"damage": "1d10"}),
    "arkana": ("weapons", {"damage": "1d8"}, {"damage": "1d10"}),
    "apprentice": ("tables", {"entries": "A newt."}, {"entries": "A toad."}),
}
"""By game: a kind of item, the values of a new one, and those of an edit."""


def build_gm_view(table):
    encode_json(build_view(table, "gm", Subscription()))


def time_keystrokes(table):
    """Return the time of the first search, and the worst later one as `QUERY` is typed."""

    def search_everything(query):
        seat_context = table.vantage()
        build_reference(table.game, seat_context.context).filter_entries(query)
        encode_json(search_table(seat_context, query))

    queries = (QUERY[:length] for length in range(1, len(QUERY) + 1))
    first, *later = (time_once(partial(search_everything, query)) for query in queries)
    return first, max(later)


def measure_homebrew(table):
    kind, values, changes = NEW_ITEMS[table.game.name]
    values = {"name": "Gull splitter", **values}

    def time_offer(offer_id, **offer_values):
        def take_offer():
            table.take(offer_id, **offer_values)
            build_gm_view(table)

        return time_once(take_offer)

    def time_view(build_section, *arguments):
        return time_best(
            lambda: encode_json(build_section(table.vantage(), *arguments)), None, 0, 3
        )

    yield "Opening the homebrew", time_view(build_homebrew_view), TAP_TARGET_SECONDS
    yield "Searching the homebrew", time_view(build_homebrew_view, "hoard"), TAP_TARGET_SECONDS
    choice = Choice(f"new-item:{kind}", values=values)
    yield "An item's preview", time_view(build_item_form_view, choice), TAP_TARGET_SECONDS
    yield "Making one item", time_offer(choice.offer, **values), ITEM_TARGET_SECONDS
    item_id = f"{kind}:{values['name']}"
    yield "Editing it", time_offer(f"edit-item:{item_id}", **changes), ITEM_TARGET_SECONDS
    yield "Deleting it", time_offer(f"delete-item:{item_id}"), ITEM_TARGET_SECONDS
    yield "The builder", time_view(build_builder_view, {}, ""), TAP_TARGET_SECONDS


def measure_table(game, item_count):
    if game == "apprentice":
        item_count = min(item_count, MAX_LIST_ENTRIES)
    with tempfile.TemporaryDirectory() as directory:
        path, pack, second_pack = (
            Path(directory, name) for name in ("t.sqlite", "a.yaml", "b.yaml")
        )
        pack.write_text(make_pack_text(game, item_count), encoding="utf-8")
        second_pack.write_text(make_pack_text(game, 200, "Trove"), encoding="utf-8")
        with Table.create(game, path=path) as table:
            for name in table.vantage().context.content.characters:
                table.add(name)
            yield "Adding the pack", time_once(partial(table.add_pack, pack))

        def open_table():
            nonlocal table
            table = Table.open(path)
            build_gm_view(table)

        yield "Opening the table", time_once(open_table)
        with table:
            yield from measure_homebrew(table)
            first_search, later_search = time_keystrokes(table)
            yield "The first search", first_search
            yield "A later keystroke, at worst", later_search, TAP_TARGET_SECONDS
            yield "Adding a second pack of 200", time_once(partial(table.add_pack, second_pack))


def main():
    for game in GAMES:
        list(measure_table(game, 20))  # Imports the game and builds its schemas.
        rows_by_size = [list(measure_table(game, item_count)) for item_count in ITEM_COUNTS]
        print(format_size_table(game, *rows_by_size), end="\n\n", flush=True)


if __name__ == "__main__":
    main()
