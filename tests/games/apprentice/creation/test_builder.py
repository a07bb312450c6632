from tablekeep.table.views import table_view


def test_builder_asks_background_requires_only_name_and_limits_points(driver):
    seat_context = driver.table.vantage(driver.get_seat_id("Bo"))
    view = table_view.build_builder_view(seat_context, {"name": "Tib"})
    assert not view.problems
    assert {"temperament", "appearance", "first-meeting", "master", "family", "dark-arts"} < set(
        view.values
    )
    assert table_view.build_builder_view(seat_context, {"name": "Tib", "body": 4}).problems
