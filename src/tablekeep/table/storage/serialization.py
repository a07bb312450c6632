"""The JSON encoder for stored data, WebSocket messages and HTTP responses."""

from fractions import Fraction

import msgspec


def _encode_fraction(value: object) -> str:
    if not isinstance(value, Fraction):
        raise TypeError(f"A {type(value).__name__} cannot be written as JSON.")
    return str(value)


_encode_bytes = msgspec.json.Encoder(enc_hook=_encode_fraction).encode


def encode_json(value: object) -> str:
    """Return compact JSON. A dataclass becomes an object, and a `Fraction` a string like "1/6"."""
    return _encode_bytes(value).decode()


def split_json_strings(json_text: str) -> list[str]:
    """Return a superset of the keys and string values that need no escapes, without parsing."""
    return json_text.split('"')
