"""Builds HTML elements, escaping every string that is not `SafeHtml`."""

import html
import re
from collections.abc import Iterable

_CONTROL_CHARACTERS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")


class SafeHtml(str):
    """A string that is already escaped. Any other string is treated as text."""


def build_element(
    name: str, /, *children: str | Iterable[str], **attributes: str | int | None
) -> SafeHtml:
    """Return the element `name`. Attributes that are None are omitted.

    The keyword `class_` is written as `class`, and `data_row` as `data-row`.
    """
    attribute_text = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{_escape_text(str(value))}"'
        for key, value in attributes.items()
        if value is not None
    )
    if name in ("img", "meta"):
        return SafeHtml(f"<{name}{attribute_text}>")
    return SafeHtml(f"<{name}{attribute_text}>{join_html(*children)}</{name}>")


def join_html(*children: str | Iterable[str]) -> SafeHtml:
    fragments = (
        fragment
        for child in children
        for fragment in ([child] if isinstance(child, str) else child)
    )
    return SafeHtml(
        "".join(
            fragment if isinstance(fragment, SafeHtml) else _escape_text(fragment)
            for fragment in fragments
        )
    )


def _escape_text(text: str) -> str:
    return html.escape(_CONTROL_CHARACTERS.sub("", text))
