"""Renders Markdown for one viewer, as a tree of nodes. No HTML is produced, so text stays text."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from tablekeep import dice
from tablekeep.errors import TablekeepError
from tablekeep.rules.fields import Value
from tablekeep.rules.written_checks import SIGN_PATTERN, SPACE_PATTERN
from tablekeep.table.journal.subjects import list_subjects
from tablekeep.table.model.secret_passages import find_secret_passages, remove_secret_passages
from tablekeep.table.seat_context import SeatContext

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_DICE = r"\d{0,3}d\d{1,4}(?:k[hl]?\d{1,3})?"
_SIGN = f"{SPACE_PATTERN}?{SIGN_PATTERN}{SPACE_PATTERN}?"
_ROLL_PATTERN = re.compile(rf"(?<![\w/]){_DICE}(?:{_SIGN}(?:{_DICE}|\d{{1,4}})\b){{0,9}}(?!\w)")
_LEAD_IN_PATTERN = re.compile(r"[^.:]{1,60}:(?=\s|$)")
_WEB_URL_PATTERN = re.compile(r"https?://|mailto:", re.IGNORECASE)
_PICTURE_URL_PATTERN = re.compile(r"picture:([0-9a-f]{1,64})")
# Unicode noncharacters, which stand for the markers of a secret passage within a paragraph.
_SECRET_START, _SECRET_END = "\ufdd0", "\ufdd1"
_SECRET_MARK_PATTERN = re.compile(f"([{_SECRET_START}{_SECRET_END}])")
_MAX_DEPTH = 30
# Short rows are padded and a link's definition is repeated, so small input could give huge output.
_MAX_TABLE_CELLS = 20_000
_MAX_URL_LENGTH = 600


@dataclass(frozen=True, slots=True)
class TextNode:
    """An element. `tag` is an HTML tag without attributes, or one of these:

    | `tag` | `target` |
    |---|---|
    | `link` | the id of a page or a subject |
    | `url` | a web or mail address |
    | `picture` | an upload id |
    | `roll` | dice notation |
    | `check` | the id of an offer, to take with `values` |
    | `ol` | the first number |
    | `secret`, `secret_block`, `plain` | nothing |
    """

    tag: str
    children: "tuple[TextNode | str, ...]" = ()
    target: str = ""
    values: Mapping[str, Value] | None = None


RichText = tuple[TextNode | str, ...]


def render_text(
    seat_context: SeatContext,
    text: str,
    *,
    is_markdown: bool = True,
    has_lead_ins: bool = False,
    own_id: str = "",
) -> RichText:
    """Render `text`, without its secret passages unless the viewer is the GM.

    With `has_lead_ins`, a few words and a colon at the start of a line are bold. Names that lead
    to `own_id` are not linked.
    """
    renderer = _Renderer(seat_context, is_markdown, has_lead_ins, own_id)
    text = _SECRET_MARK_PATTERN.sub("\ufffd", text)
    if not seat_context.viewer.gm:
        return renderer.render_blocks(remove_secret_passages(text))
    nodes: list[TextNode | str] = []
    pending_text, offset = "", 0
    for passage in find_secret_passages(text):
        pending_text += text[offset : passage.start]
        offset, content = passage.end, passage.content.strip()
        if "\n" in passage.content:
            nodes += renderer.render_blocks(pending_text)
            nodes.append(TextNode("secret_block", renderer.render_blocks(content)))
            pending_text = ""
        else:
            pending_text += f"{_SECRET_START}{content}{_SECRET_END}"
    return (*nodes, *renderer.render_blocks(pending_text + text[offset:]))


def format_public_text(text: str) -> str:
    """Return the Markdown `text` as plain text for the log, without its secret passages."""
    parts: list[str] = []
    marker = ""
    for token in _get_parser(False).parse(remove_secret_passages(text)):
        if token.type == "list_item_open":
            marker = f"{token.info}. " if token.info else "• "
        elif token.type in ("inline", "fence"):
            spans = (t for t in token.children or (token,) if t.type != "image")
            content = "".join("\n" if span.tag == "br" else span.content for span in spans).strip()
            parts += ("\n" if marker else "\n\n", marker, content) if content else ()
            marker = ""
    return "".join(parts).strip()


@cache
def _get_parser(has_tables: bool) -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # Without "code", indented prose stays prose.
    parser = MarkdownIt("commonmark", {"html": False}).enable("strikethrough").disable("code")
    return parser.enable("table") if has_tables else parser


class _Renderer:
    def __init__(
        self, seat_context: SeatContext, is_markdown: bool, has_lead_ins: bool, own_id: str
    ) -> None:
        self._seat_context = seat_context
        self._is_markdown = is_markdown
        self._has_lead_ins = has_lead_ins
        self._own_id = own_id
        self._names = seat_context.pages.get_name_index(list_subjects(seat_context))
        self._is_in_secret = False

    def render_blocks(self, text: str) -> RichText:
        self._is_in_secret = False
        if self._is_markdown:
            lines = text.splitlines()
            cell_limit = len(lines) * max((line.count("|") for line in lines), default=0)
            return self._convert_tokens(_get_parser(cell_limit <= _MAX_TABLE_CELLS).parse(text))
        text = text.strip()
        return (TextNode("plain", tuple(self._convert_text(text))),) if text else ()

    def _convert_tokens(self, tokens: Sequence["Token"]) -> RichText:
        stack: list[tuple[Token | None, list[TextNode | str]]] = [(None, [])]
        is_line_start, is_in_link = True, False
        for token in tokens:
            if token.type in ("link_open", "link_close"):
                is_in_link = token.nesting > 0
            if token.nesting > 0:
                stack.append((token, []))
            elif token.nesting < 0:
                opening, children = stack.pop()
                assert opening is not None
                stack[-1][1].extend(
                    children if len(stack) > _MAX_DEPTH else _wrap_children(opening, children)
                )
            elif token.type == "text":
                text, siblings = token.content, stack[-1][1]
                if self._has_lead_ins and is_line_start and (lead := _LEAD_IN_PATTERN.match(text)):
                    siblings.append(TextNode("strong", tuple(self._convert_text(lead[0]))))
                    text = text[lead.end() :]
                siblings.extend(self._convert_text(text, is_literal=is_in_link))
            else:
                stack[-1][1].extend(self._convert_leaf(token))
            is_line_start = token.tag == "br"
        return tuple(stack[0][1])

    def _convert_leaf(self, token: "Token") -> RichText:
        if token.type == "inline":
            return self._convert_tokens(token.children or ())
        if token.tag in ("br", "hr"):
            return (TextNode(token.tag),)
        content = tuple(self._convert_text(token.content, is_literal=True))
        if token.type != "image":
            return (TextNode("pre" if token.block else "code", content),)
        source = str(token.attrs["src"])
        if match := _PICTURE_URL_PATTERN.fullmatch(source):
            picture = TextNode("picture", content, match[1])
            return (TextNode("secret", (picture,)) if self._is_in_secret else picture,)
        return _link_to_url(source, content or (source[:_MAX_URL_LENGTH],))

    def _convert_text(self, text: str, *, is_literal: bool = False) -> Iterator[TextNode | str]:
        for part in filter(None, _SECRET_MARK_PATTERN.split(text)):
            if part in (_SECRET_START, _SECRET_END):
                self._is_in_secret = part == _SECRET_START
                continue
            nodes = (part,) if is_literal else tuple(self._insert_controls(part))
            yield from (TextNode("secret", nodes),) if self._is_in_secret else nodes

    def _insert_controls(self, text: str) -> Iterator[TextNode | str]:
        offset = 0
        for start, end, node in sorted(self._find_controls(text), key=lambda c: (c[0], -c[1])):
            if start >= offset:
                yield from filter(None, (text[offset:start], node))
                offset = end
        yield from filter(None, (text[offset:],))

    def _find_controls(self, text: str) -> Iterator[tuple[int, int, TextNode]]:
        seat_context = self._seat_context
        if seat_context.viewer.gm:
            for check in seat_context.game.find_checks(text, seat_context.context):
                label = (text[check.start : check.end],)
                node = TextNode("check", label, check.offer_id, check.build_values())
                yield check.start, check.end, node
        for roll in _ROLL_PATTERN.finditer(text):
            if _is_valid_notation(notation := re.sub("[−–]", "-", " ".join(roll[0].split()))):
                yield *roll.span(), TextNode("roll", (roll[0],), notation)
        for name in self._names.find_names(text):
            if name.target_id != self._own_id:
                node = TextNode("link", (text[name.start : name.end],), name.target_id)
                yield name.start, name.end, node


def _wrap_children(opening: "Token", children: list[TextNode | str]) -> RichText:
    if opening.hidden:
        return tuple(children)
    if opening.tag == "a":
        return _link_to_url(str(opening.attrs["href"]), tuple(children))
    return (TextNode(opening.tag, tuple(children), str(opening.attrs.get("start", ""))),)


def _link_to_url(url: str, label: RichText) -> RichText:
    is_allowed = _WEB_URL_PATTERN.match(url) and len(url) <= _MAX_URL_LENGTH
    return (TextNode("url", label, url),) if is_allowed else label


def _is_valid_notation(notation: str) -> bool:
    try:
        dice.parse(notation)
    except TablekeepError:
        return False
    return True
