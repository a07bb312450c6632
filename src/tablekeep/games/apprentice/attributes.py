"""The attributes' names, and the limit on a difficulty."""

from typing import Literal, get_args

Attribute = Literal["body", "mind", "soul", "unnamed"]
ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)[:3]
UNNAMED: Attribute = "unnamed"

MAX_DIFFICULTY = 30
