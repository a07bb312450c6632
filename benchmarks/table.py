"""Table operations through the Python API, at two sizes: `python -m benchmarks.table [GAME...]`.

Tables are files on disk, so an action's time includes its commit. Each figure is the best of
several runs. "Cold" means that all caches of odds and derived values are cleared before each
run.
"""

import argparse
import itertools
import statistics
import sys
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.campaigns import (
    GAMES,
    SIZES,
    create_campaign,
    find_typical_offer,
    make_pack_text,
    take_offer,
)
from benchmarks.timing import format_size_table, time_best, time_once
from tablekeep import load_character, load_encounter, load_pack
from tablekeep.cache_scope import get_caches
from tablekeep.files.characters import write_character
from tablekeep.rules.replay_dice import create_dice_source
from tablekeep.sheets.renderer import render_for_print
from tablekeep.table import Table, saving
from tablekeep.table.archive import export_table
from tablekeep.table.engine.offer_registry import list_main_offers
from tablekeep.table.model.log_entries import to_viewer_lines
from tablekeep.table.reports import log_export
from tablekeep.table.reports.last_evening import build_recap
from tablekeep.table.views import homebrew_view, table_view
from tablekeep.table.views.offer_view import build_offer_views
from tablekeep.web.routes.log_export import EXPORT_PAGE_SIZE
from tests.support.tables import TableDriver

OFFERS_TARGET_SECONDS = 0.02
MAXIMUM_OFFERS_TARGET_SECONDS = 0.05

MAX_STAT_LINES = {
    "arple": "health 9999, attack 20, defence 20, damage {dice}, armour {armour}, "
    "missile damage {dice}, trait Pick Weakness",
    "arkana": "injury points 9999, attack 90, damage {dice}, armour {armour}, actions 10",
}
MAX_DAMAGE_DICE = ("1d500", "5d100", "25d20", "83d6", "2d250")

time_briefly = partial(time_best, min_seconds=0.05, min_runs=3)


def clear_caches():
    """Clear every bounded cache. Unbounded ones are filled once, at start-up."""
    get_caches().clear()
    modules = [module for name, module in sys.modules.items() if name.startswith("tablekeep.")]
    for cached in (value for module in modules for value in vars(module).values()):
        is_unbounded = hasattr(cached, "cache_info") and cached.cache_info().maxsize is None
        if hasattr(cached, "cache_clear") and not is_unbounded:
            cached.cache_clear()


def build_turn_offers(driver, character_id):
    """Build the GM's offers, which are the most expensive because no value is hidden."""
    seat_context = driver.table.vantage()
    return build_offer_views(
        list_main_offers(seat_context, seat_context.state[character_id]), character_id
    )


def time_with_undo(driver, function):
    """Return the best time of `function`, undoing its actions after each run."""
    table, original_action = driver.table, driver.table.history.undo_target

    def undo_changes():
        while table.history.undo_target.id != original_action.id:
            table.undo()

    seconds = time_briefly(function, undo_changes)
    undo_changes()
    return seconds


def measure_actions(driver, size, directory):
    table, character_id, ann = (
        driver.table,
        driver.state.characters[0].id,
        driver.get_seat_id("Ann"),
    )
    offer_id = find_typical_offer(driver, character_id).id
    yield "An action", time_with_undo(driver, partial(take_offer, driver, character_id, offer_id))
    yield "Undo", time_briefly(table.undo, partial(take_offer, driver, character_id, offer_id))
    take_offer(driver, character_id, offer_id)
    yield (
        "Amend",
        time_with_undo(driver, partial(driver.amend_action, character_id, offer_id, modifier=1)),
    )
    table.undo()

    fighters = [character.id for character in driver.state.characters[: size.fighter_count]]
    turns = [
        partial(build_turn_offers, driver, fighter_id)
        for fighter_id in fighters[:: size.fighter_count // 8]
    ]
    cold_timings = [time_best(turn, clear_caches, min_seconds=0, min_runs=2) for turn in turns]
    yield (
        "A turn’s offers and odds, cold: median fighter",
        statistics.median(cold_timings),
        OFFERS_TARGET_SECONDS,
    )
    yield "A turn’s offers and odds, cold: worst fighter", max(cold_timings), OFFERS_TARGET_SECONDS
    yield "A turn’s offers and odds, warm", time_briefly(turns[0]), OFFERS_TARGET_SECONDS

    def act_and_build_views():
        take_offer(driver, character_id, offer_id)
        shared = table_view.SharedSections()
        for seat in ("gm", *table.seats.by_id):
            table_view.build_view(table, seat, table_view.Subscription(), shared)

    def render_sheet():
        render_for_print(
            table_view.build_sheet(table.vantage(ann), table.state[character_id]), table.game.title
        )

    yield (
        "A player’s whole view",
        time_briefly(partial(table_view.build_view, table, ann, table_view.Subscription())),
    )
    gm_view = partial(table_view.build_view, table, "gm", table_view.Subscription(tools=True))
    yield "The GM’s whole view, tools open", time_briefly(gm_view)
    yield "An action and every seat’s view", time_with_undo(driver, act_and_build_views)
    yield "A sheet as HTML, cold", time_briefly(render_sheet, clear_caches)
    yield "A sheet as HTML, warm", time_briefly(render_sheet)


def measure_builder(driver, size, directory):
    table, seat = driver.table, driver.get_seat_id("Newcomer")
    if prerequisite_id := table_view.build_builder_view(table.vantage(seat), {}).required_offer_id:
        table.take(prerequisite_id, seat=seat)
    seat_context = table.vantage(seat)
    generate_answers = partial(
        table.game.surprise, seat_context.view_context, create_dice_source(table.random_face)
    )
    yield "Surprise me", time_briefly(generate_answers)
    yield (
        "A change in the builder",
        time_briefly(partial(table_view.build_builder_view, seat_context, generate_answers())),
    )


def measure_map(driver, size, directory):
    character_id, half = driver.state.characters[0].id, size.map_width // 2
    start = driver.table.vantage().scene.tokens[character_id]
    move_token = partial(driver.take_offer, character_id, "move-token", seat="Ann")
    move_back = partial(move_token, x=start.x, y=start.y)
    yield "Moving a token", time_briefly(partial(move_token, x=half - 1, y=half - 1), move_back)
    lift_fog = partial(driver.take_offer, None, "lift-fog:field", left=half, bottom=half)
    yield "Lifting fog", time_with_undo(driver, lift_fog)


def measure_log(driver, size, directory):
    table, viewer = driver.table, driver.table.vantage().viewer
    entry_id = table.database.query_entries_after(viewer, "", 100)[-1].id

    def export_log():
        writer, last_id = log_export.MarkdownLogWriter(), ""
        while entries := table.database.query_entries_after(viewer, last_id, EXPORT_PAGE_SIZE):
            writer.format_page(to_viewer_lines(viewer, entries))
            last_id = entries[-1].id

    assert build_recap(table, table.vantage())
    yield "The log’s oldest page", time_briefly(partial(table.log, before=entry_id))
    yield "Searching the whole log", time_briefly(partial(table.log, search="no such words"))
    yield "The recap", time_briefly(partial(build_recap, table, table.vantage()))
    yield "The whole log as Markdown", time_once(export_log)


def measure_files(driver, size, directory):
    table, seat_context = driver.table, driver.table.vantage()
    character, encounter, pack = (directory / f"{name}.yaml" for name in ("one", "all", "pack"))

    def save_character():
        text = write_character(table.state.characters[0], table.game, seat_context.context)
        character.write_text(text, encoding="utf-8")

    def save_encounter():
        encounter.write_text(saving.encounter_file(seat_context), encoding="utf-8")

    yield "Saving a character", time_briefly(save_character)
    yield "Loading a character", time_briefly(partial(load_character, character))
    yield "Saving everyone as an encounter", time_once(save_encounter)
    yield "Loading that encounter", time_once(partial(load_encounter, encounter))
    pack.write_text(make_pack_text(table.game.name, size.item_count, "Trove"), encoding="utf-8")
    yield "Loading a pack", time_once(partial(load_pack, pack))
    yield (
        "Searching the homebrew",
        time_briefly(partial(homebrew_view.build_homebrew_view, seat_context, "hoard")),
    )
    yield "Adding a second pack", time_once(partial(table.add_pack, pack))
    yield (
        "Undoing that, with the next view",
        time_once(lambda: [table.undo(), table.vantage().context]),
    )
    yield (
        "Exporting the table",
        time_once(partial(export_table, table.database, directory / "exported")),
    )
    table.close()

    def open_and_build_view():
        with Table.open(table.database.path) as reopened:
            table_view.build_view(reopened, "gm", table_view.Subscription())
            reopened.log()

    yield "Opening the table, cold", time_once(open_and_build_view, clear_caches)


def measure_maximum_npcs(game, size):
    """Time offers for five kinds of NPC with the most dice and widest damage that files allow."""
    options = {"realistic-damage": True} if game == "arple" else {}
    driver = TableDriver(game, options)
    for number, dice in zip(range(size.fighter_count), itertools.cycle(MAX_DAMAGE_DICE)):
        line = MAX_STAT_LINES[game].format(dice=dice, armour=number)
        driver.table.add(f"Titan {number}: {line}", side=("Party", "Enemies")[number % 2])
    driver.take_offer(None, "start-fight")
    offers = partial(build_turn_offers, driver, driver.state.fight.turn)
    return (
        "A turn’s offers and odds, cold: NPCs at every limit",
        time_once(offers, clear_caches),
        MAXIMUM_OFFERS_TARGET_SECONDS,
    )


def measure_game(game, size):
    with tempfile.TemporaryDirectory() as directory:
        driver = create_campaign(game, size, Path(directory, "table.sqlite"))
        for measure_section in (
            measure_actions,
            measure_builder,
            measure_map,
            measure_log,
            measure_files,
        ):
            yield from measure_section(driver, size, Path(directory))
    if game in MAX_STAT_LINES:
        yield measure_maximum_npcs(game, size)


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=GAMES)
    for game in parser.parse_args(arguments).games:
        print(
            format_size_table(
                f"Work ({game})", *(list(measure_game(game, size)) for size in SIZES)
            ),
            end="\n\n",
        )


if __name__ == "__main__":
    main()
