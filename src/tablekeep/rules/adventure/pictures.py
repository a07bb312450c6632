"""The field types for pictures that a pack names, and the search for them in a model."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from pydantic import AfterValidator, BaseModel, StringConstraints

from tablekeep.rules.validation.models import KeyPath

PicturePurpose = Literal["portrait", "handout", "map"]


@dataclass(frozen=True, slots=True)
class _PictureMarker:
    purpose: PicturePurpose


class PictureUse(NamedTuple):
    """One mention of the picture file `name`, at `path` in its document."""

    name: str
    purpose: PicturePurpose
    path: KeyPath


def normalize_picture_name(text: str) -> str:
    """Return `text` as a relative POSIX path. Raises `ValueError` if it leaves its directory."""
    path = text.strip().replace("\\", "/")
    parts = [part for part in path.split("/") if part not in ("", ".")]
    if path.startswith("/") or ".." in parts or ":" in path:
        raise ValueError(
            "A picture must be in the pack’s directory or below it, such as “maps/crypt.png”. "
            f"The value was “{text[:80]}”."
        )
    return "/".join(parts)


_PictureName = Annotated[
    str, StringConstraints(max_length=200), AfterValidator(normalize_picture_name)
]
MapPicture = Annotated[_PictureName, _PictureMarker("map")]
"""A file name relative to the pack, or "" for none. Use these types as a field's whole type."""
PortraitPicture = Annotated[_PictureName, _PictureMarker("portrait")]
HandoutPicture = Annotated[_PictureName, _PictureMarker("handout")]


def iterate_picture_uses(value: object, path: KeyPath = ()) -> Iterator[PictureUse]:
    """Yield each picture that `value`, a model or a collection of them, names at any depth."""
    if isinstance(value, BaseModel):
        for name, field in value.model_fields.items():
            child, child_path = getattr(value, name), (*path, field.alias or name)
            marker = next((m for m in field.metadata if isinstance(m, _PictureMarker)), None)
            if marker and child:
                yield PictureUse(child, marker.purpose, child_path)
            else:
                yield from iterate_picture_uses(child, child_path)
    elif isinstance(value, tuple | list | Mapping):
        for index, item in enumerate(value.values() if isinstance(value, Mapping) else value):
            if isinstance(item, BaseModel):
                yield from iterate_picture_uses(item, (*path, index))
