"""Stores a pack's pictures at a table, and reads them again. Only the GM can fetch them."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from json import loads
from pathlib import PurePosixPath
from unicodedata import normalize

from tablekeep.files.documents import BadFileError
from tablekeep.files.game_registry import parse_pack
from tablekeep.files.pack_archive import PackFile, write_archive
from tablekeep.files.packs import check_pictures, list_picture_uses
from tablekeep.rules.adventure.pictures import PicturePurpose, normalize_picture_name
from tablekeep.rules.content import CharacterTemplate, Pack
from tablekeep.rules.context import GM
from tablekeep.rules.fields import InvalidChoiceError
from tablekeep.rules.game import AnyGame
from tablekeep.rules.stored_data import parse_stored
from tablekeep.rules.validation.models import ValidationReport
from tablekeep.table.model.uploads import Upload, create_upload
from tablekeep.table.model.world import PackPicture, PackReference
from tablekeep.table.seat_context import SeatContext
from tablekeep.table.storage.images import ImageError, is_sanitized, sanitize_image
from tablekeep.table.storage.serialization import encode_json
from tablekeep.table.storage.uploads import Uploads

MANIFEST_UPLOAD_NAME = "pack manifest"
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif")


@dataclass(frozen=True, slots=True)
class _Manifest:
    """The upload ids of a pack's YAML and pictures, as one value for the `add-pack` offer."""

    upload: str
    pictures: tuple[PackPicture, ...]


@dataclass(frozen=True, slots=True)
class PreparedPack:
    """A pack's YAML, and its sanitized pictures as uploads that are not yet stored."""

    name: str
    text: bytes
    pictures: Mapping[PackPicture, Upload]

    def store_uploads(self, uploads: Uploads) -> str:
        """Store the pack, and return the id to give to the `add-pack` offer."""
        upload_id = uploads.add_upload(GM.seat, self.name, self.text)
        if not self.pictures:
            return upload_id
        for upload in self.pictures.values():
            uploads.add_upload(upload.seat, upload.name, upload.data, upload.kind)
        manifest = encode_json(_Manifest(upload_id, tuple(self.pictures)))
        return uploads.add_upload(GM.seat, MANIFEST_UPLOAD_NAME, manifest.encode())


@dataclass(frozen=True, slots=True)
class UploadedPack:
    """A parsed pack. `report` and `file` locate its errors in the source file."""

    reference: PackReference
    pack: Pack
    report: ValidationReport
    file: str = ""


def prepare_pack(pack_file: PackFile, game: AnyGame) -> PreparedPack:
    """Parse the pack and sanitize its pictures. Raises `BadFileError`.

    Large pictures take seconds, so call this on a thread.
    """
    name = PurePosixPath(pack_file.name.replace("\\", "/")).name
    document = PackFile(name, pack_file.text).parse_text()
    pack, report = parse_pack(document, game, name)
    return PreparedPack(name, pack_file.text, _sanitize_pictures(pack, report, pack_file, name))


def read_uploaded_packs(
    seat_context: SeatContext, upload_ids: Iterable[str], new_uploads: list[Upload]
) -> Iterator[UploadedPack]:
    """Yield the packs among `upload_ids`. The other uploads are pictures that those packs name.

    The sanitized copies of such pictures are appended to `new_uploads`.
    """
    uploads = seat_context.services.uploads
    files = [uploads.get_upload(upload_id) for upload_id in upload_ids]
    loose_pictures = {
        _get_base_name(file.name): file
        for file in files
        if file.name.lower().endswith(PICTURE_SUFFIXES)
    }
    if not (
        pack_files := [file for file in files if _get_base_name(file.name) not in loose_pictures]
    ):
        raise InvalidChoiceError("These are only pictures. Choose the pack’s YAML file with them.")

    def find_picture(name: str) -> Callable[[], bytes] | None:
        # A browser sends no directory names.
        file = loose_pictures.get(_get_base_name(name))
        return (lambda: file.data) if file else None

    for file in pack_files:
        manifest = _parse_manifest(file)
        upload = uploads.get_upload(manifest.upload) if manifest else file
        pack, report = parse_pack(upload.document, seat_context.game, upload.name)
        if manifest:
            pictures = manifest.pictures
        else:
            _check_unique_base_names(pack, report)
            pack_file = PackFile(upload.name, upload.data, find_picture)
            sanitized = _sanitize_pictures(pack, report, pack_file, upload.name)
            new_uploads += sanitized.values()
            pictures = tuple(sanitized)
        yield UploadedPack(
            PackReference(pack.name, upload.id, pictures=pictures), pack, report, upload.name
        )


def list_item_pictures(seat_context: SeatContext, kind: str, name: str) -> tuple[PackPicture, ...]:
    """Return the pictures of the pack that the item `name` of `kind` comes from."""
    packs = zip(seat_context.world.packs, seat_context.context.homebrew, strict=True)
    references = [reference for reference, pack in packs if name in pack.catalogues[kind]]
    return references[-1].pictures if references else ()


def find_picture_id(pictures: Iterable[PackPicture], purpose: PicturePurpose, name: str) -> str:
    """Return the upload id of the picture `name` among `pictures`, or ""."""
    return next((p.upload for p in pictures if (p.name, p.purpose) == (name, purpose)), "")


def find_template_portrait(seat_context: SeatContext, template: CharacterTemplate) -> Upload | None:
    """Return the picture file that `template` names as its portrait, or None."""
    if not template.portrait_name:
        return None
    kind = (
        "creatures"
        if seat_context.context.content.creatures.get(template.name) is template
        else "characters"
    )
    pictures = list_item_pictures(seat_context, kind, template.name)
    return seat_context.services.uploads.find_upload(
        find_picture_id(pictures, "portrait", template.portrait_name)
    )


def build_stored_pack_file(uploads: Uploads, reference: PackReference) -> Upload:
    """Return the pack's stored YAML or, if it has pictures, an archive of it with them."""
    upload = uploads.get_upload(reference.upload)
    if not reference.pictures:
        return upload
    # Of the copies of a picture that is used in several ways, the largest comes last.
    pictures = sorted(
        ((p.name, uploads.get_upload(p.upload).data) for p in reference.pictures),
        key=lambda pair: len(pair[1]),
    )
    return create_upload(upload.seat, upload.name, write_archive(upload.data, dict(pictures)))


def _parse_manifest(upload: Upload) -> _Manifest | None:
    if (upload.seat, upload.name) != (GM.seat, MANIFEST_UPLOAD_NAME):
        return None
    try:
        manifest: _Manifest = parse_stored(_Manifest, loads(upload.data))
    except ValueError:
        return None
    return manifest


def _get_base_name(name: str) -> str:
    return normalize("NFC", name).rpartition("/")[2].casefold()


def _check_unique_base_names(pack: Pack, report: ValidationReport) -> None:
    names_by_base_name: dict[str, str] = {}
    for use in list_picture_uses(pack):
        if (
            other := names_by_base_name.setdefault(_get_base_name(use.name), use.name)
        ).casefold() != use.name.casefold():
            message = (
                f"“{use.name}” and “{other}” have the same file name. Add the pack as a ZIP file."
            )
            report.add_error(use.path, message)


def _sanitize_pictures(
    pack: Pack, report: ValidationReport, pack_file: PackFile, file_name: str
) -> dict[PackPicture, Upload]:
    check_pictures(pack, pack_file, report)
    pictures = {}
    for use in {(use.name, use.purpose): use for use in list_picture_uses(pack)}.values():
        if (
            report.errors
            or (read_picture := pack_file.find_picture(normalize_picture_name(use.name))) is None
        ):
            break
        data = read_picture()
        try:
            # An exported picture is kept as it is, so that sharing it again loses no quality.
            if not is_sanitized(data, use.purpose):
                data = sanitize_image(data, use.purpose).data
        except ImageError as error:
            report.add_error(use.path, f"“{use.name}”: {error}")
        upload = create_upload(GM.seat, use.purpose, data, "picture")
        pictures[PackPicture(use.name, use.purpose, upload.id)] = upload
    if report.errors:
        raise BadFileError(report.errors, file_name)
    return pictures
