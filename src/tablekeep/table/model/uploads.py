"""An uploaded file or image, identified by a hash of its owner, name, kind and content."""

import hashlib
from dataclasses import dataclass
from typing import Literal

from tablekeep.files.documents import parse_document
from tablekeep.rules.validation.models import Document

UploadKind = Literal["file", "picture"]


@dataclass(frozen=True, slots=True)
class Upload:
    id: str
    seat: str
    name: str
    kind: UploadKind
    data: bytes

    @property
    def document(self) -> Document:
        return parse_document(self.data, self.name)


def create_upload(seat: str, name: str, data: bytes, kind: UploadKind = "file") -> Upload:
    """Return an upload that is not yet stored. Equal arguments give equal ids."""
    name = name.replace("\\", "/").rpartition("/")[2][:120]
    return Upload(compute_upload_id(seat, name, kind, data), seat, name, kind, data)


def compute_upload_id(seat: str, name: str, kind: UploadKind, data: bytes) -> str:
    """Backups verify stored data against its id, so this must never change."""
    return hashlib.sha256(repr((seat, name, kind)).encode() + data).hexdigest()[:32]
