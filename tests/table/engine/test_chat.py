import pytest

from tablekeep.dice import DiceError
from tablekeep.rules.fields import InvalidChoiceError
from tests.support.tables import TableDriver


@pytest.fixture()
def driver():
    driver = TableDriver("tumble")
    for name in ("Ann", "Ann Marie", "Bo"):
        driver.get_seat_id(name)
    return driver


def send_chat(driver, text, faces=None):
    with driver.script_dice(faces):
        driver.table.say(text, "seat-bo")


def test_public_roll_logs_every_die_and_marks_dropped_ones(driver):
    send_chat(driver, "/r 4d6kh3", [3, 1, 6, 4])
    line = driver.table.log("seat-ann")[-1]
    assert line.text == "Bo rolls 4d6kh3 and gets 13."
    assert [(die.face, die.mark) for die in line.throws[0].dice] == [
        (3, ""),
        (1, "dropped"),
        (6, ""),
        (4, ""),
    ]


def test_gm_roll_is_visible_to_roller_and_gm_only(driver):
    send_chat(driver, "/gmr d20", [17])
    assert driver.list_log_texts("Bo") == driver.list_log_texts() == ["Bo rolls d20 and gets 17."]
    assert driver.list_log_texts("Ann") == []


def test_blind_roll_is_hidden_from_roller_views_and_search(driver):
    send_chat(driver, "/br d20", [17])
    assert driver.list_log_texts() == ["Bo rolls d20 and gets 17."]
    assert "17" not in driver.serialize_views("Bo")
    assert driver.table.log("seat-bo", search="17") == []
    assert len(driver.table.log(search="GETS 17")) == 1


def test_whisper_goes_to_longest_matching_name(driver):
    send_chat(driver, "/w ann marie, run")
    assert driver.list_log_texts("Ann Marie") == driver.list_log_texts("Bo") == ["run"]
    assert (
        driver.list_log_texts()
        == driver.list_log_texts("Ann")
        == driver.list_log_texts("screen")
        == []
    )


def test_manual_faces_are_marked_as_real(driver):
    driver.table.roll("2d6", faces="4, 2")
    assert driver.table.log()[-1].throws[0].is_manual


def test_invalid_message_is_rejected_and_not_logged(driver):
    with pytest.raises(DiceError):
        send_chat(driver, "/r 2d6>=7")
    for text in ("/whisp Ann secret", "/w Nobody secret", " ", "x" * 2001):
        with pytest.raises(InvalidChoiceError):
            send_chat(driver, text)
    assert driver.list_log_texts() == []


def test_log_is_paged_by_count_and_before(driver):
    for number in range(7):
        send_chat(driver, str(number))
    last_page = driver.table.log(count=3)
    assert [line.text for line in last_page] == ["4", "5", "6"]
    assert [line.text for line in driver.table.log(count=3, before=last_page[0].id)] == [
        "1",
        "2",
        "3",
    ]
