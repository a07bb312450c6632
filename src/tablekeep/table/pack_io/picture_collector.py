"""Gives file names to the pictures of a pack that is being exported."""

import hashlib

from tablekeep.rules.words import make_unique_id
from tablekeep.table.storage.images import get_media_type
from tablekeep.table.storage.uploads import Uploads

_MAX_STEM_LENGTH = 60


class PictureCollector:
    """`files` has each picture's data by its file name. Equal pictures share one file."""

    def __init__(self, uploads: Uploads) -> None:
        self.files: dict[str, bytes] = {}
        self._uploads = uploads
        self._stems: set[str] = set()
        self._names_by_data: dict[bytes, str] = {}

    def add_upload(self, subject: str, upload_id: str) -> str:
        """As `add_picture`. Returns "" if there is no such picture."""
        upload = self._uploads.find_upload(upload_id)
        return self.add_picture(subject, upload.data) if upload and upload.kind == "picture" else ""

    def add_picture(self, subject: str, data: bytes) -> str:
        """Return the file name for the image `data`. A new one is named after `subject`."""
        if data not in self._names_by_data:
            self._stems.add(stem := make_unique_id(subject[:_MAX_STEM_LENGTH], self._stems))
            extension = get_media_type(data).removeprefix("image/").replace("jpeg", "jpg")
            # With the digest, packs that are unpacked in one directory keep their own pictures.
            digest = hashlib.sha256(data).hexdigest()[:6]
            self._names_by_data[data] = f"pictures/{stem}-{digest}.{extension}"
            self.files[self._names_by_data[data]] = data
        return self._names_by_data[data]
