import pytest

from tablekeep.table.reports.log_export import MarkdownLogWriter
from tests.support.tables import TableDriver

WEEK_SECONDS = 7 * 24 * 60 * 60


@pytest.fixture
def driver():
    driver = TableDriver("arple")
    driver.brenna = driver.add_character("samples/arple/brenna.yaml", seat="Ann")
    driver.get_seat_id("Bo")
    return driver


def test_markdown_escapes_user_text_and_marks_undone_lines(driver):
    driver.table.clock = lambda: WEEK_SECONDS
    driver.table.say("# <b>*hi*</b> [a](http://x)\n\n- `b`", driver.get_seat_id("Ann"))
    driver.take_offer(driver.brenna, "sit-out")
    driver.undo_action()
    text = MarkdownLogWriter().format_page(driver.table.log("gm", -1))
    assert r"**Ann:** \# \<b\>\*hi\*\</b\> \[a\](http\://x) - \`b\`" + "\n" in text
    assert "~~Brenna Oakarm sits out.~~ *(undone)*" in text
    assert text.count("\n## ") == 2
