import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablekeep.rules.fields import InvalidChoiceError
from tablekeep.table.journal import editing, files
from tablekeep.table.journal.editing import add_pages
from tablekeep.table.journal.merging import merge_texts
from tablekeep.table.storage.serialization import encode_json
from tablekeep.table.visibility.image_access import get_permitted_image
from tests.support.journal import build_seat_view, create_page, get_page, list_titles


def test_players_note_is_private_until_shared(driver):
    page_id = create_page(driver, "Suspects", "Bo did it", seat="Ann")
    assert [list_titles(driver, seat) for seat in ("Ann", "Bo", None)] == [["Suspects"], [], []]
    assert list_titles(driver, "Ann", seat_id="seat-ann") == []
    for seat in "Bo", None:
        with pytest.raises(InvalidChoiceError, match="not on offer"):
            driver.take_offer(None, f"edit-note:{page_id}", seat=seat, text="x")
    driver.take_offer(None, f"share-note:{page_id}", seat="Ann")
    driver.take_offer(None, f"edit-note:{page_id}", seat="Bo", text="Ann did it")
    with pytest.raises(InvalidChoiceError, match="not on offer"):
        driver.take_offer(None, f"delete-note:{page_id}", seat="Bo")
    driver.undo_action()
    assert build_seat_view(driver, page_id=page_id).page.source.text == "Ann did it"


def test_player_edits_gm_page_only_if_allowed_and_it_has_no_secret(driver):
    page_id = create_page(driver, "Ledger", "a :::secret b:::", public=True)
    offer_id = f"edit-note:{page_id}"
    assert build_seat_view(driver, "Ann", page_id=page_id).page.source is None
    assert offer_id not in driver.list_offers(seat="Ann")
    with pytest.raises(InvalidChoiceError, match="cannot have a :::secret"):
        driver.take_offer(None, offer_id, is_editable=True)
    driver.take_offer(None, offer_id, is_editable=True, text="a")
    driver.take_offer(None, offer_id, seat="Ann", text="c")
    assert get_page(driver, page_id).text == "c"


def test_concurrent_edits_are_merged(driver):
    base = "rope\nlamp\noil\ntar"
    page_id = create_page(driver, "Kit", base, seat="Ann", shared=True)
    for seat, text in ("Ann", "2 ropes\nlamp\noil\ntar\nbread"), ("Bo", "rope\nlamp\ntar\nale"):
        driver.take_offer(None, f"edit-note:{page_id}", seat=seat, base=base, text=text)
    assert get_page(driver, page_id).text == "2 ropes\nlamp\ntar\nbread\nale"


def test_merge_that_is_too_long_is_refused_and_changes_nothing(driver):
    page_id = create_page(driver, "Saga", "a" * 15_000)
    with pytest.raises(InvalidChoiceError, match="30,001 characters; the limit is 20,000"):
        driver.take_offer(None, f"edit-note:{page_id}", base="", text="b" * 15_000)
    assert get_page(driver, page_id).text == "a" * 15_000


@settings(max_examples=100, derandomize=True)
@given(*(st.lists(st.sampled_from(letters), max_size=8) for letters in ("abc", "abcxy", "abcyz")))
def test_merge_keeps_every_new_line(base, stored, submitted):
    merged = merge_texts(*map("\n".join, (base, stored, submitted))).splitlines()
    assert {*stored, *submitted} - {*base} <= {*merged} <= {*stored, *submitted}


def test_undo_and_redo_keep_text_that_was_written_later(driver):
    driver.take_offer(None, "new-handout", title="Letter", text="First")
    driver.take_offer(None, "publish-handout:letter")
    driver.take_offer(None, "edit-note:letter", text="Second")
    driver.take_offer(None, "delete-note:letter")
    driver.undo_action(), driver.undo_action()
    assert (get_page(driver, "letter").text, list_titles(driver, "Ann")) == ("Second", [])
    driver.undo_action()
    assert list_titles(driver) == []
    driver.redo_action()
    assert get_page(driver, "letter").text == "Second"


def test_renaming_folder_moves_only_the_pages_in_it(driver):
    for folder in " Places / Towns/", "Places", "Placesx":
        create_page(driver, "Page", folder=folder)
    create_page(driver, "Mine", folder="Places", seat="Ann")
    driver.take_offer(None, "rename-folder", folder="Places", name="World/North")
    folders = [page.folder for page in driver.table.history.world.pages]
    assert folders == ["World/North/Towns", "World/North", "Placesx", "Places"]


def test_page_limit_counts_only_the_authors_pages(driver, monkeypatch):
    monkeypatch.setattr(editing, "MAX_PLAYER_PAGES", 1)
    create_page(driver, "The GM’s")
    create_page(driver, "First", seat="Ann")
    with pytest.raises(InvalidChoiceError, match="limit of 1 pages"):
        create_page(driver, "Second", seat="Ann")


def test_picture_in_secret_passage_cannot_be_fetched_or_borrowed(driver):
    shown, secret = (driver.table.uploads.add_upload("gm", "h", d, "picture") for d in (b"a", b"b"))
    text = f"![](picture:{shown}) :::secret ![](picture:{secret}):::"
    create_page(driver, "Mural", text, public=True)
    assert get_permitted_image(driver.table.vantage("seat-ann"), shown).data == b"a"
    with pytest.raises(InvalidChoiceError, match="not here"):
        get_permitted_image(driver.table.vantage("seat-ann"), secret)
    with pytest.raises(InvalidChoiceError, match="not here"):
        create_page(driver, "Mine", f"![](picture:{secret})", seat="Ann")


def test_text_is_sent_only_for_the_open_page(driver):
    page_id = create_page(driver, "Letter", "Flee at dawn", public=True)
    for seat in None, "Ann":
        assert "dawn" not in encode_json(build_seat_view(driver, seat, journal=True))
        assert "dawn" in encode_json(build_seat_view(driver, seat, page_id=page_id))


def test_pin_needs_a_shared_page_and_a_known_square(driver):
    def list_pins(seat=None):
        return sorted((pin.title, pin.square) for pin in build_seat_view(driver, seat).pins)

    driver.place_tokens({driver.brenna: (0, 0)})
    driver.add_wall("5,0 5,100")
    page_ids = {}
    for title, x, y in ("Near", 1, 1), ("Walled", 9, 1), ("Fogged", 1, 9), ("Hidden", 2, 2):
        page_ids[title] = create_page(driver, title, public=title != "Hidden")
        driver.take_offer(None, "place-pin:test", page=page_ids[title], x=x, y=y)
    driver.take_offer(None, "lay-fog:test", top=8)
    assert (len(list_pins()), list_pins("Ann")) == (4, [("Near", (1, 1))])
    driver.take_offer(None, "place-pin:test", page=page_ids["Near"], x=3, y=1)
    assert list_pins("Ann") == [("Near", (3, 1))]
    driver.take_offer(None, "remove-pin:test", page=page_ids["Hidden"])
    driver.take_offer(None, f"delete-note:{page_ids['Near']}")
    assert [title for title, _ in list_pins()] == ["Fogged", "Walled"]
    driver.undo_action()
    assert list_pins("Ann") == [("Near", (3, 1))]


def test_page_and_pin_survive_conversion_to_file_models(driver):
    picture = driver.table.uploads.add_upload("gm", "handout", b"a", "picture")
    names = {picture: "old (map).png", "": ""}
    driver.place_tokens({})
    text = f"![Map](picture:{picture})\n:::secret x:::"
    page_id = create_page(driver, "Heist", text, folder="Plots")
    driver.take_offer(None, f"set-quest:{page_id}", status="done")
    driver.take_offer(None, "place-pin:test", page=page_id, x=3, y=4)
    world = driver.table.history.world
    (page,) = files.list_adventure_pages(world, world.scenes)
    spec = files.build_page_spec(page, names.get)
    _, (copy,) = add_pages(world, [files.build_page(spec, {v: k for k, v in names.items()}.get)])
    assert (copy.text, copy.pictures, copy.folder, copy.quest) == (
        text,
        (picture,),
        "Plots",
        "done",
    )
    (pin,) = files.build_pins(
        files.build_pin_specs(world.scenes[0], [page]), {"Heist": copy.id}.get
    )
    assert (pin.page_id, pin.square) == (copy.id, (3, 4))
