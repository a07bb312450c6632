"""Stored requests: the one way in which a table waits for a player or for the GM."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import PlainValidator

from tablekeep.rules.stored_data import parse_stored

REQUEST_TYPES: dict[str, type["Request"]] = {}
"""Every subclass of `Request`, by its `kind`."""


@dataclass(frozen=True, kw_only=True)
class Request:
    """Something that the table waits for. Any number can be open, in `State.requests`.

    A subclass adds its own fields, and gives `kind` a default that no other has, such as
    "mygame.check". The table closes a request when its asked or asking character leaves play.
    """

    kind: str
    id: str = ""
    """Unique at the table. `Play.open_request` assigns it."""
    asked_id: str = ""
    """The character whose player must respond, or "" for the GM."""
    asker_id: str = ""
    """The character for whom it is asked, or "" if the GM asks."""
    held_ids: tuple[str, ...] = ()
    """Characters that no other action may touch while it is open."""

    def __init_subclass__(cls) -> None:
        REQUEST_TYPES[cls.kind] = cls


def _parse_request(data: Any) -> Request:
    if isinstance(data, Request):
        return data
    if not isinstance(data, Mapping) or data.get("kind") not in REQUEST_TYPES:
        raise ValueError("The request has no known `kind`.")
    request: Request = parse_stored(REQUEST_TYPES[data["kind"]], data)
    return request


StoredRequest = Annotated[Request, PlainValidator(_parse_request)]
