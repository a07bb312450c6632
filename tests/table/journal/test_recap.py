import pytest

from tablekeep.rules.events import Event
from tablekeep.table.journal.recap import format_recap
from tablekeep.table.journal.rendering import render_text
from tablekeep.table.reports.last_evening import build_recap
from tablekeep.table.reports.log_export import SESSION_GAP_SECONDS
from tests.support.journal import create_page, format_nodes

WEEK_SECONDS = 7 * 24 * 60 * 60


def end_evening(driver):
    driver.take_offer(None, "end-evening")
    return driver.table.history.world.pages[-1]


def show_new_scene(driver, name):
    driver.take_offer(None, "new-scene", name=name)
    driver.take_offer(None, f"show-scene:{name.lower()}")


def start_fight(driver):
    driver.take_offer(None, "add-npc", line="Rat x2: health 3")
    driver.take_offer(None, "add-npc", line="Wight: health 30", hidden=True)
    driver.take_offer(None, "start-fight")
    return [character.id for character in driver.state.characters[1:3]]


def read_recap(driver, seat="seat-ann"):
    recap = build_recap(driver.table, driver.table.vantage(seat))
    return recap and format_nodes(recap.content)


def test_recap_has_what_players_know_and_nothing_undone(driver):
    show_new_scene(driver, "Crypt")
    show_new_scene(driver, "Mistake")
    driver.undo_action()
    for rat_id in start_fight(driver):
        driver.set_values(rat_id, health=0)
    for title, is_public in ("Find the boy", True), ("Betray them", False):
        page_id = create_page(driver, title, public=is_public)
        driver.take_offer(None, f"set-quest:{page_id}", status="open")
    driver.take_offer(None, "award-level", who=[driver.brenna])
    driver.undo_action(), driver.redo_action()
    page = end_evening(driver)
    assert page.public
    assert page.text.split("\n\n") == [
        *("## Places", "- Crypt"),
        *("## Encounters", "- The party won against Rat ×2 in 1 round. Rat ×2 fell."),
        *("## Quests", "- New quest: Find the boy"),
        *("## Awards", f"- Brenna Oakarm reached level {driver.state[driver.brenna].level}."),
    ]
    assert end_evening(driver).text == "## Quests\n\n- Still open: Find the boy"


@pytest.mark.parametrize(
    ("health", "expected"),
    [
        (0, "The party lost to Rat ×2 in 1 round. Brenna Oakarm fell."),
        (1, "The fight with Rat ×2 ended after 1 round, with no winner."),
    ],
)
def test_fight_that_was_not_won_says_so(driver, health, expected):
    start_fight(driver)
    driver.set_values(driver.brenna, health=health)
    if health:
        driver.take_offer(None, "end-fight")
    assert end_evening(driver).text == f"## Encounters\n\n- {expected}"


def test_next_evening_opens_with_the_edited_page(driver):
    page = end_evening(driver)
    driver.take_offer(None, f"edit-note:{page.id}", text="We ran. :::secret Cowards:::")
    driver.table.clock = lambda: SESSION_GAP_SECONDS - 1
    assert read_recap(driver) is None
    driver.table.clock = lambda: WEEK_SECONDS
    assert read_recap(driver) == "p[We ran.]"


def test_evening_that_was_not_ended_is_recapped_from_its_events(driver):
    end_evening(driver)
    driver.table.clock = lambda: WEEK_SECONDS
    show_new_scene(driver, "Crypt")
    for _ in range(10):
        driver.table.say("Hello")
    driver.table.clock = lambda: 1.5 * WEEK_SECONDS
    driver.table.say("See you on Friday")
    driver.table.clock = lambda: 2 * WEEK_SECONDS
    show_new_scene(driver, "Road")
    assert read_recap(driver) == "h2[Places]ul[li[Crypt]]"


def test_event_text_is_not_markup_and_is_bounded(driver):
    texts = [":::secret *a* [b](c)", "# d", "1. e"]
    recap = format_recap([Event("place", text) for text in texts], ())
    rendered = format_nodes(render_text(driver.table.vantage("seat-ann"), recap))
    assert rendered == f"h2[Places]ul[{''.join(f'li[{text}]' for text in texts)}]"
    long_recap = format_recap([Event("loot", f"Ann took {n} coins.") for n in range(5000)], ())
    assert (len(long_recap) < 20_000, long_recap.endswith(" more.")) == (True, True)


def test_surrender_is_not_reported_as_falling(driver):
    for rat_id in start_fight(driver):
        driver.take_offer(rat_id, "surrender", override=True)
    assert end_evening(driver).text.endswith("in 1 round. Rat ×2 surrendered.")


def test_loot_names_its_source_and_includes_payments(driver):
    driver.take_offer(None, "new-container", name="Chest", items="Torch x3", visibility="visible")
    (container,) = driver.table.history.world.containers
    for _ in range(2):
        driver.take_offer(driver.brenna, f"take:{container.id}", item="Torch", count=1)
    driver.take_offer(None, "loot", amount=30)
    assert end_evening(driver).text.splitlines()[2:] == [
        "- Brenna Oakarm took Torch from “Chest” (2 times).",
        "- Paid out: 30P to Brenna Oakarm.",
    ]
