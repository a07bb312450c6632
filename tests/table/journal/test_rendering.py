import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablekeep.table.journal.rendering import render_text
from tablekeep.table.journal.search import search_pages
from tablekeep.table.model.secret_passages import remove_secret_passages
from tests.support.journal import build_seat_view, create_page, format_nodes


def render_for(driver, text, seat=None, **options):
    seat_context = driver.table.vantage(driver.get_seat_id(seat))
    return format_nodes(render_text(seat_context, text, **options))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("# A\n*b*\n**c**\n\n3. d", "h1[A]p[em[b]br[]strong[c]]ol=3[li[d]]"),
        ("|a|\n|-|\n|b|", "table[thead[tr[th[a]]]tbody[tr[td[b]]]]"),
        ("    indented", "p[indented]"),
        ("<script>alert(1)</script>", "p[<script>alert(1)</script>]"),
        ("[a](javascript:alert(1))", "p[[a](javascript:alert(1))]"),
        ("[a](//example.test) [b](#host=x) [c](ftp://x)", "p[a b c]"),
        ("[a](https://example.test/)", "p[url=https://example.test/[a]]"),
        ("![a](https://example.test/a.png)", "p[url=https://example.test/a.png[a]]"),
        ("![a](data:image/png;base64,AAAA) ![b](picture:../x)", "p[a b]"),
        ("![a](picture:0f)", "p[picture=0f[a]]"),
        ("2d6+1, 4d6kh3 − 2.", "p[roll=2d6+1[2d6+1], roll=4d6kh3 - 2[4d6kh3 − 2].]"),
        ("`2d6` r2d2 1d0", "p[code[2d6] r2d2 1d0]"),
    ],
)
def test_markdown_becomes_only_safe_nodes(driver, text, expected):
    assert render_for(driver, text, "Ann") == expected


def test_deep_nesting_is_rendered_with_its_text(driver):
    assert "deep" in render_for(driver, "*a " * 2000 + "deep" + " a*" * 2000)


@pytest.mark.parametrize(
    "text",
    [
        "|a" * 500 + "\n" + "|-" * 500 + "\nb" * 500,
        f"[a]: https://example.test/{'b' * 5000}\n\n" + "[a] " * 500,
    ],
    ids=["wide table", "long link"],
)
def test_output_size_is_proportional_to_input(driver, text):
    assert len(render_for(driver, text)) < 3 * len(text)


def test_lead_ins_are_bold_on_each_line(driver):
    rendered = render_for(driver, "If they run: chase.\nAt 9:30. Or: not.", has_lead_ins=True)
    assert rendered == "p[strong[If they run:] chase.br[]At 9:30. Or: not.]"


def test_written_check_is_a_gm_button_that_asks_the_party(driver):
    (paragraph,) = render_text(driver.table.vantage(), "Try Climb (Medium).")
    check = paragraph.children[1]
    assert (check.tag, check.children) == ("check", ("Climb (Medium)",))
    driver.take_offer(None, check.target, **check.values)
    assert [request.asked_id for request in driver.state.requests] == [driver.brenna]
    assert render_for(driver, "Try Climb (Medium).", "Ann") == "p[Try Climb (Medium).]"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a\n\n:::secret\nx\n:::\n\nb", "a\n\nb"),
        ("a :::secret x::: b :::secret y:::.", "a b."),
        ("a\n\n:::secret x::: b", "a\n\nb"),
        ("- a\n- :::secret x:::\n- b", "- a\n- b"),
        ("a\n::: SECRET\nnever closed", "a"),
        ("a\n:::secret\nx\n:::secret\ny\n:::\nz\n:::\nb", "a\nb"),
        ("```\n:::secret\nx\n:::\n```", "```\n```"),
        ("a :::secret x::::::secret y::: b", "a b"),
        ("a\n:::secrets\nx\n:::", "a"),
        ("a ::: b", "a ::: b"),
    ],
)
def test_secret_passages_leave_no_trace(text, expected):
    assert remove_secret_passages(text) == expected


@settings(max_examples=60, derandomize=True)
@given(st.text("ab \n*`>-[]", max_size=30))
def test_passage_content_does_not_change_public_text(content):
    assert remove_secret_passages(f"*a*\n\n:::secret {content}:::\n\nb") == "*a*\n\nb"


def test_gm_sees_secret_passages_marked(driver):
    rendered = render_for(driver, "a :::secret *b* c::: d\n:::secret\n- e\n:::")
    assert rendered == "p[a em[secret[b]]secret[ c] d]secret_block[ul[li[e]]]"


def test_names_link_by_longest_match_and_only_if_known(driver):
    door, crypt = create_page(driver, "Door"), create_page(driver, "The Crypt")
    keeper = create_page(driver, "The Crypt Keeper", public=True)
    driver.take_offer(None, "new-scene", name="Old Mill")
    text = "Door, door, Doors, the crypt keeper, The Crypt, Old Mill, Brenna Oakarm’s."
    keeper_link, person = f"link={keeper}[the crypt keeper]", "link=person:Brenna Oakarm"
    assert render_for(driver, text) == (
        f"p[link={door}[Door], door, Doors, {keeper_link}, link={crypt}[The Crypt], "
        f"link=scene:Old Mill[Old Mill], {person}[Brenna Oakarm]’s.]"
    )
    assert render_for(driver, text, "Bo") == (
        f"p[Door, door, Doors, {keeper_link}, The Crypt, Old Mill, {person}[Brenna Oakarm]’s.]"
    )


def test_backlinks_are_the_readable_pages_that_link(driver):
    def list_backlinks(page_id, seat=None):
        backlinks = build_seat_view(driver, seat, page_id=page_id).page.backlinks
        return [match.title for match in backlinks.matches]

    crypt = create_page(driver, "The Crypt", "The Crypt is cold.", public=True)
    create_page(driver, "The Crypt Keeper", "Brenna Oakarm met the crypt keeper.", public=True)
    create_page(driver, "Open", "Near the crypt.", public=True)
    create_page(driver, "Partly", ":::secret In the crypt:::", public=True)
    create_page(driver, "Hidden", "The Crypt")
    assert list_backlinks(crypt) == ["Hidden", "Open", "Partly"]
    assert list_backlinks(crypt, "Ann") == ["Open"]
    assert list_backlinks("person:Brenna Oakarm", "Ann") == ["The Crypt Keeper"]


def test_search_needs_every_word_and_ranks_titles_first(driver):
    create_page(driver, "Almanac", "The **salt** tide. :::secret Eels:::", public=True)
    create_page(driver, "Salt Tide", public=True)
    create_page(driver, "Salt", public=True)
    player_pages = driver.table.vantage("seat-ann").pages
    matches = search_pages(player_pages, "TIDE salt").matches
    assert [(m.title, m.excerpt) for m in matches] == [
        ("Salt Tide", ""),
        ("Almanac", "The salt tide."),
    ]
    assert search_pages(player_pages, "eels").total_count == 0
    assert search_pages(driver.table.vantage().pages, "eels").total_count == 1
