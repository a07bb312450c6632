"""Converts format 1's notes and handouts into pages. Their text stays plain."""

import hashlib
import secrets
from typing import Any

_RENAMED_OFFERS = {"delete-handout": "delete-note"}


class PageConverter:
    """Gives a page the same ids in every world, and reuses the result while nothing changes."""

    def __init__(self) -> None:
        self._salt = secrets.token_bytes(8)
        self._sources: tuple[object, object] = None, None
        self._pages: list[dict[str, Any]] = []

    def convert_world(self, world: dict[str, Any]) -> dict[str, Any]:
        world = world.copy()
        notes, handouts = world.pop("notes", ()), world.pop("handouts", ())
        if notes is not self._sources[0] or handouts is not self._sources[1]:
            # A note and a handout could have the same slug, and no slug has "--".
            pages = [*(note | {"id": f"note--{note['id']}"} for note in notes), *handouts]
            self._sources, self._pages = (notes, handouts), [*map(self._convert_page, pages)]
        return world | {"pages": self._pages}

    def _convert_page(self, page: dict[str, Any]) -> dict[str, Any]:
        digest = hashlib.blake2s(page["id"].encode(), digest_size=6, salt=self._salt)
        return page | {"is_markdown": False, "public_id": digest.hexdigest()}


def convert_page_choice(choice: dict[str, Any]) -> dict[str, Any]:
    offer_type, separator, page_id = choice["offer"].partition(":")
    return choice | {"offer": _RENAMED_OFFERS.get(offer_type, offer_type) + separator + page_id}
