"""Seats, their devices' keys, and the keys of personal, invitation and shared-screen links."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from tablekeep.rules.context import GM, Viewer
from tablekeep.rules.fields import Field, InvalidChoiceError, check_length
from tablekeep.rules.words import find_name, make_unique_id, make_unique_name, normalize_name
from tablekeep.table.model.seats import Device, Seat
from tablekeep.table.storage.database import TableDatabase
from tablekeep.table.storage.seat_store import DEVICE_ID_LENGTH, SeatStore, hash_key

MAX_SEATS = 40
MAX_SEAT_NAME_LENGTH = 40
MIN_KEY_LENGTH = 22
HOST_SEAT_NAME = "Host"
SCREEN = Viewer("screen", "Shared screen")
"""The read-only viewer for a display that everyone can see. It receives only public data."""

_NAME_FIELD = Field("text", "name", "Your name", "", required=True)


def get_device_id(key: str) -> str:
    return hash_key(key)[:DEVICE_ID_LENGTH]


def generate_key() -> str:
    return secrets.token_urlsafe(18)


def is_same_key(actual: str, expected: str) -> bool:
    """Compare two keys in constant time."""
    return secrets.compare_digest(hash_key(actual), hash_key(expected))


class Seats:
    """A table's player seats. `by_id` includes revoked ones."""

    def __init__(self, database: TableDatabase, metadata: Mapping[str, Any]) -> None:
        self._database = database
        self._store = SeatStore(database)
        self._link_keys: dict[str, str] = {
            link: metadata.get(link, "") for link in ("invite", "screen")
        }
        self._personal_keys: dict[str, str] = metadata.get("personal", {})
        self.is_locked = bool(metadata.get("is_locked"))
        """Whether an invitation's holder is refused a new seat."""
        self._host_seat_id: str = metadata.get("host_seat", "")
        self.is_host_playing = bool(metadata.get("is_host_playing"))
        """Whether the host key opens `host_seat_id` instead of the GM's seat."""
        self.by_id = {seat.id: seat for seat in self._store.list_seats()}
        if not all(self._link_keys.values()):
            self.renew_links()

    @property
    def invite_key(self) -> str:
        """The key in the invitation link."""
        return self._link_keys["invite"]

    @property
    def screen_key(self) -> str:
        """The key in the shared screen's link."""
        return self._link_keys["screen"]

    @property
    def active(self) -> list[Seat]:
        return [seat for seat in self.by_id.values() if not seat.revoked]

    @property
    def host_seat_id(self) -> str:
        """The seat in which the host plays while the table is the GM, or "" if there is none."""
        seat = self.by_id.get(self._host_seat_id)
        return seat.id if seat and not seat.revoked else ""

    def set_host_playing(self, is_playing: bool) -> None:
        """Move the host to their player's seat, which is created if necessary, or to the GM's."""
        seat_id = self.host_seat_id
        if is_playing and not seat_id:
            seat_id = self.add(make_unique_name(HOST_SEAT_NAME, (s.name for s in self.active))).id
        with self._database.open_transaction():
            self._database.write_metadata({"host_seat": seat_id, "is_host_playing": is_playing})
        self._host_seat_id, self.is_host_playing = seat_id, is_playing

    def find_by_name(self, name: str) -> Seat | None:
        matches = (s for s in self.active if normalize_name(s.name) == normalize_name(name))
        return next(matches, None)

    def find_by_key(self, key: str) -> Seat | None:
        owner_ids = (owner for owner, own in self._personal_keys.items() if is_same_key(key, own))
        seat_id = self._store.find_seat_id(key) or next(owner_ids, None)
        return None if seat_id is None else self.by_id[seat_id]

    def get_personal_key(self, seat_id: str) -> str:
        """Return the key in an active seat's personal link, creating it if there is none."""
        self._get_active_seat(seat_id)
        if seat_id not in self._personal_keys:
            self._write_keys({**self._personal_keys, seat_id: generate_key()})
        return self._personal_keys[seat_id]

    def revoke_personal_key(self, seat_id: str) -> None:
        self._write_keys(self._omit_personal_key(seat_id))

    def set_locked(self, is_locked: bool) -> None:
        with self._database.open_transaction():
            self._database.write_metadata({"is_locked": is_locked})
        self.is_locked = is_locked

    def add(self, name: str, key: str | None = None, device_name: str = "") -> Seat:
        """Create a seat and, with `key`, sign a device in to it.

        Raises `InvalidChoiceError` if `name` is invalid or in use, or if the table is full.
        """
        name = str(_NAME_FIELD.parse_value(name))
        check_length("Your name", name, MAX_SEAT_NAME_LENGTH)
        if find_name(name, (GM.name, SCREEN.name)) or self.find_by_name(name):
            raise InvalidChoiceError(f"“{name}” is taken. If that is you, pick the seat instead.")
        if len(self.active) >= MAX_SEATS:
            raise InvalidChoiceError(f"The table has reached its limit of {MAX_SEATS} seats.")
        seat = Seat(make_unique_id(f"seat {name}", self.by_id), name)
        with self._database.open_transaction():
            self._store.insert_seat(seat)
            if key is not None:
                self._insert_device(seat.id, key, device_name)
        self.by_id[seat.id] = seat
        return seat

    def add_device(self, seat_id: str, key: str, device_name: str = "") -> None:
        """Sign another device in to an active seat."""
        self._get_active_seat(seat_id)
        with self._database.open_transaction():
            self._insert_device(seat_id, key, device_name)

    def list_devices(self) -> list[Device]:
        """Return the devices of every seat, oldest first."""
        return self._store.list_devices()

    def revoke_device(self, device_id: str) -> None:
        """Delete one device's key, and the invitation and personal keys that it could read."""
        device = next((device for device in self.list_devices() if device.id == device_id), None)
        if device is None:
            raise InvalidChoiceError("That device is already signed out.")
        delete_device = partial(self._store.delete_device, device_id)
        self._write_keys(self._omit_personal_key(device.seat), delete_device, invite=generate_key())

    def revoke_seat(self, seat_id: str) -> None:
        """Sign out the seat's devices, and replace the invitation key so they cannot rejoin."""
        if self.is_host_playing and seat_id == self.host_seat_id:
            raise InvalidChoiceError("The host is playing in that seat, so it cannot be revoked.")
        revoked_seat = replace(self._get_active_seat(seat_id), revoked=True)
        delete_keys = partial(self._store.revoke_seat, seat_id)
        self._write_keys(self._omit_personal_key(seat_id), delete_keys, invite=generate_key())
        self.by_id[seat_id] = revoked_seat

    def renew_links(self) -> None:
        """Replace both link keys. Devices that are signed in to a seat keep their access."""
        self._write_keys(self._personal_keys, invite=generate_key(), screen=generate_key())

    def _write_keys(
        self,
        personal_keys: dict[str, str],
        write_more: Callable[[], object] = lambda: None,
        **link_keys: str,
    ) -> None:
        """Store the keys in one transaction with `write_more`, and only then use them."""
        with self._database.open_transaction():
            write_more()
            self._database.write_metadata({"personal": personal_keys, **link_keys})
        self._personal_keys = personal_keys
        self._link_keys |= link_keys

    def _omit_personal_key(self, seat_id: str) -> dict[str, str]:
        return {owner: key for owner, key in self._personal_keys.items() if owner != seat_id}

    def _get_active_seat(self, seat_id: str) -> Seat:
        if seat_id not in self.by_id or self.by_id[seat_id].revoked:
            raise InvalidChoiceError(f"There is no seat “{seat_id[:80]}”.")
        return self.by_id[seat_id]

    def _insert_device(self, seat_id: str, key: str, device_name: str) -> None:
        if len(key) < MIN_KEY_LENGTH:
            raise InvalidChoiceError(
                f"The device’s key has {len(key)} characters; the minimum is {MIN_KEY_LENGTH}."
            )
        self._store.insert_device(seat_id, key, device_name)
