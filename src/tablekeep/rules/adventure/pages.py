"""File models for an adventure's journal pages, and for the pins that open them from a map."""

import re
from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal, Self, get_args
from urllib.parse import unquote

from pydantic import StringConstraints, model_validator

from tablekeep.rules.adventure.areas import SquareSpec
from tablekeep.rules.adventure.pictures import HandoutPicture
from tablekeep.rules.fields import MAX_TEXT_LENGTHS
from tablekeep.rules.validation.models import DocumentModel, LongText, OneOrMany, accept_names

PICTURE_PATTERN = re.compile(r"(?<=\]\(picture:)[^\s()]+")
"""The name in `![description](picture:NAME)`. At a table, it is an upload id."""

_ShortText = Annotated[str, StringConstraints(max_length=MAX_TEXT_LENGTHS["text"])]
_Title = Annotated[_ShortText, StringConstraints(strip_whitespace=True, min_length=1)]
_QuestStatus = Literal["open", "done", "failed"]


class PagePictureSpec(DocumentModel):
    """A picture that a page's text shows with `![description](picture:FILE)`."""

    file: HandoutPicture

    @model_validator(mode="before")
    @classmethod
    def _expand_bare_name(cls, raw_value: object) -> object:
        return {"file": raw_value} if isinstance(raw_value, str) else raw_value


class PageSpec(DocumentModel):
    """A journal page, hidden until the GM shows it. `picture` goes above the `text`."""

    key_aliases: ClassVar[Mapping[str, str]] = {"title": "name"}

    name: _Title
    text: LongText = ""
    picture: HandoutPicture = ""
    pictures: OneOrMany[PagePictureSpec] = ()
    folder: _ShortText = ""
    quest: Annotated[_QuestStatus, accept_names(*get_args(_QuestStatus))] | None = None
    markdown: bool = True
    players_can_edit: bool = False

    @model_validator(mode="after")
    def _require_listed_pictures(self) -> Self:
        listed_names = {picture.file for picture in self.pictures}
        for name in map(unquote, PICTURE_PATTERN.findall(self.text)):
            if name not in listed_names:
                raise ValueError(f"The text shows “{name[:80]}”, which is not under “pictures”.")
        return self


class PinSpec(DocumentModel):
    """A pin for the page named `page`, on the square `at`: its column and row, from 0."""

    page: _Title
    at: SquareSpec
