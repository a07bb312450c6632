import pytest

from tablekeep.rules.fields import InvalidChoiceError
from tablekeep.table.views import table_view
from tablekeep.table.visibility.image_access import get_permitted_image
from tests.support.tables import TableDriver


@pytest.fixture
def driver():
    driver = TableDriver("arple")
    driver.brenna = driver.add_character("samples/arple/brenna.yaml", seat="Ann")
    driver.get_seat_id("Bo")
    return driver


def list_handout_titles(driver, seat):
    view = table_view.build_view(
        driver.table, driver.get_seat_id(seat), table_view.Subscription(journal=True)
    )
    return list(view.handouts.values())


def test_notes_are_private_to_gm_and_ignored_by_undo(driver):
    driver.take_offer(None, "new-scene", name="Crypt")
    views_before = driver.serialize_views("Ann")
    driver.take_offer(None, "new-note", title="Plot", text="The butler")
    driver.take_offer(None, f"edit-note:{driver.table.history.world.pages[0].id}", text="The cook")
    driver.undo_action()
    world = driver.table.history.world
    assert (world.scenes, [note.text for note in world.pages]) == ((), ["The cook"])
    assert driver.serialize_views("Ann") == views_before
    assert "cook" not in repr(
        table_view.build_view(driver.table, "seat-ann", table_view.Subscription(journal=True))
    )


def test_handout_and_its_image_reach_only_recipients(driver):
    def can_fetch_image(seat):
        try:
            return bool(
                get_permitted_image(driver.table.vantage(driver.get_seat_id(seat)), picture)
            )
        except InvalidChoiceError:
            return False

    seats = "Ann", "Bo", "screen"
    picture = driver.table.uploads.add_upload("gm", "handout", b"pixels", "picture")
    views_before = driver.serialize_views("Ann"), driver.serialize_views("screen")
    driver.take_offer(None, "new-handout", title="Letter", text="Flee!", picture=picture)
    assert not any(map(can_fetch_image, seats))
    driver.take_offer(None, "give-handout:letter", to=["Bo"])
    assert [list_handout_titles(driver, seat) for seat in seats] == [[], ["Letter"], []]
    assert list(map(can_fetch_image, seats)) == [False, True, False]
    assert driver.list_log_texts("Bo")[-1] == "The GM hands Bo “Letter”."
    driver.undo_action()
    assert not can_fetch_image("Bo")
    assert (driver.serialize_views("Ann"), driver.serialize_views("screen")) == views_before
    driver.take_offer(None, "publish-handout:letter")
    assert all(
        list_handout_titles(driver, seat) == ["Letter"] and can_fetch_image(seat) for seat in seats
    )
    driver.take_offer(None, "withdraw-handout:letter")
    assert not any(list_handout_titles(driver, seat) or can_fetch_image(seat) for seat in seats)
