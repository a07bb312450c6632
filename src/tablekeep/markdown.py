"""Escapes text for the Markdown of the rules reference, recaps, the log and Discord."""

import re

_WHITESPACE_PATTERN = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")
_INLINE_SYNTAX_PATTERN = re.compile(
    r"[\\`*_\[\]<>#|~$]|&(?=\S)"  # Formatting, HTML, tables, mathematics and entities.
    r"|:(?=//)|(?<=www)\.|(?<=\w)@"  # Automatic links.
    r"|(?<=:):"  # The journal's secret passages.
)
_LIST_MARKER_PATTERN = re.compile(r"^(?=[-+])|^\d+(?=[.)])")


def escape_markdown(text: str, *, starts_block: bool = False) -> str:
    """Return `text` on one line, with Markdown's syntax escaped.

    Set `starts_block` if it begins a line or a list item, where `-` or `1.` would start a list.
    """
    escaped = _INLINE_SYNTAX_PATTERN.sub(r"\\\g<0>", _WHITESPACE_PATTERN.sub(" ", text).strip())
    return _LIST_MARKER_PATTERN.sub(r"\g<0>\\", escaped) if starts_block else escaped
