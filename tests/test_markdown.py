"""Escaped text renders as itself, on one line."""

from hypothesis import example, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from tablekeep.markdown import escape_markdown

PARSER = MarkdownIt("commonmark").enable(["strikethrough", "table"])
FRAGMENTS = [*"\\`*_[]()<>#|~$&;:!-+=.@ \n", "a", "12", "amp", "www", "//"]


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(FRAGMENTS), min_size=1, max_size=8).map("".join).filter(str.strip))
@example("12. a")
@example("---")
@example("&amp;")
def test_list_item_renders_as_the_original_text(text):
    tokens = PARSER.parse(f"- {escape_markdown(text, starts_block=True)}")
    assert [token.type for token in tokens if token.nesting == 1] == [
        "bullet_list_open",
        "list_item_open",
        "paragraph_open",
    ]
    (inline,) = (token for token in tokens if token.type == "inline")
    assert [(child.type, child.content) for child in inline.children] == [
        ("text", " ".join(text.split()))
    ]


def test_links_and_secret_fences_are_escaped():
    text = "http://a www.b c@d ::: secret"
    assert escape_markdown(text) == r"http\://a www\.b c\@d :\:\: secret"


def test_ordinary_punctuation_is_unchanged():
    assert escape_markdown("+2 to fish & chips (1.5 lb)") == "+2 to fish & chips (1.5 lb)"
