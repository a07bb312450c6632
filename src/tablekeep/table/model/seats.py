"""A player's seat, and a device that is signed in to one."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Seat:
    id: str
    name: str
    revoked: bool = False


@dataclass(frozen=True, slots=True)
class Device:
    """A browser that has a key to `seat`. `created_at` is in Unix seconds, if it is known."""

    id: str
    seat: str
    name: str
    created_at: int | None
