"""Decodes, resizes and re-encodes uploaded images, so that only their pixels are stored.

Pillow is imported on first use, since most sessions upload no image.
"""

import io
import math
import sys
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from tablekeep.errors import TablekeepError

if TYPE_CHECKING:
    from PIL.Image import Image
    from PIL.ImageCms import ImageCmsTransform

ImagePurpose = Literal["portrait", "handout", "map"]

ACCEPTED_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
ISO_MEDIA_FORMATS = ("AVIF", "HEIF")
IMAGE_ERROR_EXIT_CODE = 65
"""With this exit code, the decoder process has written the message of an `ImageError`."""
DECODER_TIMEOUT_SECONDS = 120
MAX_IMAGE_BYTES = 60_000_000
MAX_PIXELS = 120_000_000
MAX_WEBP_PIXELS = 40_000_000
"""Lower than `MAX_PIXELS`, since Pillow keeps four copies of a WebP while decoding it."""
MAX_SIDE_PIXELS = 20_000
MAX_STORED_PIXELS: dict[ImagePurpose, int] = {
    "portrait": 512 * 512,
    "handout": 4_000_000,
    "map": 24_000_000,
}
MAX_LOSSLESS_MAP_PIXELS = 4_000_000
JPEG_BLOCK_PIXELS = 8

_UNREADABLE_MESSAGE = (
    "That is not a picture that Tablekeep can read. Use PNG, JPEG, WebP, GIF, HEIC or AVIF."
)
_DAMAGED_MESSAGE = "That picture is damaged or cut short. Save it again."
_QUALITY = 88
_STRIP_HEIGHT_PIXELS = 64
_ORIENTATION_TAG = 0x0112
_JFIF_SEGMENT = b"\xff\xe0\x00\x10JFIF\x00\x01\x01\x01\x00\x48\x00\x48\x00\x00"
_MAX_WEBP_SIDE_PIXELS = 16_383


class ImageError(TablekeepError):
    pass


@dataclass(frozen=True, slots=True)
class EncodedImage:
    data: bytes
    width: int
    height: int


def sanitize_image(data: bytes, purpose: ImagePurpose) -> EncodedImage:
    """Return the image upright, in sRGB, without metadata, and downscaled for its `purpose`.

    Raises `ImageError` if it is unreadable or too large. A large image takes seconds, so call
    this on a thread.
    """
    if not _is_iso_media(data):
        return reencode_image(data, purpose, ACCEPTED_FORMATS)
    stored_data = _run_decoder_process(data, purpose)
    return EncodedImage(stored_data, *open_image(stored_data).size)


def reencode_image(data: bytes, purpose: ImagePurpose, formats: tuple[str, ...]) -> EncodedImage:
    """As `sanitize_image`, in this process, for `data` in one of Pillow's `formats`."""
    image = open_image(data, formats)
    # Pillow's decoders raise many exception types for damaged data. Our error is not chained to
    # theirs, whose traceback would hold up to 500 MB of pixels.
    with suppress(Exception):
        source_tables = getattr(image, "quantization", {})
        is_lossy = bool(source_tables) or image.format in ISO_MEDIA_FORMATS
        is_lossy |= image.format == "WEBP" and _is_lossy_webp(data)
        image = _decode_image(image, purpose)
        if purpose != "map":
            return _encode_image(image, "WEBP", quality=_QUALITY)
        if is_lossy or not _fits_lossless_limits(image):
            return _encode_jpeg_map(image, source_tables)
        return _encode_image(image, "WEBP", lossless=True, method=1, quality=20)
    image.close()
    raise ImageError(_DAMAGED_MESSAGE)


def _is_iso_media(data: bytes) -> bool:
    return data[4:8] == b"ftyp"


def _run_decoder_process(data: bytes, purpose: ImagePurpose) -> bytes:
    """A damaged HEIC file can crash its native decoder, which must not end the server."""
    import subprocess

    command = [sys.executable, "-P", "-m", f"{__package__}.iso_media_decoder", purpose]
    try:
        process = subprocess.run(
            command, input=data, capture_output=True, timeout=DECODER_TIMEOUT_SECONDS, check=False
        )
    except subprocess.TimeoutExpired:
        raise ImageError(
            f"That picture took over {DECODER_TIMEOUT_SECONDS} seconds to read. Save it as a JPEG."
        ) from None
    if process.returncode == IMAGE_ERROR_EXIT_CODE:
        raise ImageError(process.stdout.decode())
    if process.returncode:
        raise ImageError(_DAMAGED_MESSAGE)
    return process.stdout


def is_sanitized(data: bytes, purpose: ImagePurpose) -> bool:
    """Return whether `data` is an intact image in the form that `sanitize_image` gives."""
    from PIL.JpegImagePlugin import JpegImageFile, get_sampling

    if _is_iso_media(data):
        return False
    with open_image(data) as image:
        if isinstance(image, JpegImageFile):
            has_metadata = any(marker != "APP0" for marker, _ in image.applist)
            is_unsampled = image.mode == "RGB" and get_sampling(image) == 0  # type: ignore[no-untyped-call]
            is_match = (
                purpose == "map"
                and is_unsampled
                and not has_metadata
                and data.endswith(b"\xff\xd9")
            )
        elif image.format == "WEBP":
            has_metadata = any(image.info.get(key) for key in ("exif", "xmp", "icc_profile"))
            is_map = (
                image.mode == "RGB" and not _is_lossy_webp(data) and _fits_lossless_limits(image)
            )
            is_match = not (has_metadata or getattr(image, "is_animated", False)) and (
                is_map or purpose != "map"
            )
            is_match &= len(data) == int.from_bytes(data[4:8], "little") + 8
        else:
            return False
        # Rounding can leave a downscaled image one pixel over the limit on each side.
        stored_size = _compute_stored_size(image.size, purpose)
        if is_match and all(
            side - stored <= 1 for side, stored in zip(image.size, stored_size, strict=True)
        ):
            with suppress(Exception):
                image.load()
                return True
    return False


def open_image(data: bytes, formats: tuple[str, ...] = ACCEPTED_FORMATS) -> "Image":
    """Read only the header. Raises `ImageError` if the image is unreadable or too large."""
    from PIL import Image

    Image.MAX_IMAGE_PIXELS = MAX_PIXELS
    try:
        image = _read_header(data, formats)
    except Image.DecompressionBombError:
        raise _create_size_error(MAX_PIXELS) from None
    except Exception:
        raise ImageError(_UNREADABLE_MESSAGE) from None
    max_pixels = MAX_WEBP_PIXELS if image.format == "WEBP" else MAX_PIXELS
    if image.width * image.height > max_pixels or max(image.size) > MAX_SIDE_PIXELS:
        raise _create_size_error(max_pixels)
    return image


def _read_header(data: bytes, formats: tuple[str, ...]) -> "Image":
    from PIL import Image, UnidentifiedImageError

    try:
        return Image.open(io.BytesIO(data), formats=formats)
    except UnidentifiedImageError:
        # Pillow rejects a JPEG whose EXIF resolution is mistyped, unless a JFIF segment gives one.
        return Image.open(io.BytesIO(data[:2] + _JFIF_SEGMENT + data[2:]), formats=["JPEG"])


def get_media_type(data: bytes) -> str:
    return f"image/{open_image(data).format}".lower()


def get_block_size(image: "Image") -> int:
    """Return the side, in pixels, of the blocks within which a stored map's pixels interact."""
    return JPEG_BLOCK_PIXELS if image.format == "JPEG" else 1


def _is_lossy_webp(data: bytes) -> bool:
    """Return whether the RIFF container has a "VP8 " chunk. Pillow does not expose this."""
    offset = 12
    while (chunk_type := data[offset : offset + 4]) not in (b"VP8 ", b"VP8L", b""):
        chunk_size = int.from_bytes(data[offset + 4 : offset + 8], "little")
        offset += 8 + chunk_size + chunk_size % 2
    return chunk_type == b"VP8 "


def _decode_image(image: "Image", purpose: ImagePurpose) -> "Image":
    from PIL import ImageOps

    size = _compute_stored_size(image.size, purpose)
    image.draft(None, size)  # type: ignore[no-untyped-call]
    result = _resample_image(
        image, size, transparent=purpose != "map" and image.has_transparency_data
    )
    # Only this tag is copied: `exif_transpose` serialises every tag, and fails on a mistyped one.
    result.getexif()[_ORIENTATION_TAG] = _read_orientation(image)
    image.close()
    ImageOps.exif_transpose(result, in_place=True)
    return result


def _read_orientation(image: "Image") -> int:
    """Return the EXIF orientation, or 1 (upright) if it is missing or cannot be read."""
    with suppress(Exception):
        return int(image.getexif()[_ORIENTATION_TAG])
    return 1


def _create_size_error(max_pixels: int) -> ImageError:
    return ImageError(
        f"That picture is over the limit of {max_pixels // 1_000_000} million pixels, "
        f"or {MAX_SIDE_PIXELS:,} on a side. Save it smaller."
    )


def _compute_stored_size(size: tuple[int, int], purpose: ImagePurpose) -> tuple[int, int]:
    max_side = MAX_SIDE_PIXELS if purpose == "map" else _MAX_WEBP_SIDE_PIXELS
    scale = min(1, max_side / max(size), math.sqrt(MAX_STORED_PIXELS[purpose] / math.prod(size)))
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def _resample_image(image: "Image", size: tuple[int, int], *, transparent: bool) -> "Image":
    """Return `image` in sRGB at `size`. It works in strips, since a full copy can take 500 MB."""
    from PIL import Image

    transform = _build_srgb_transform(image)
    keep_cmyk = transform is not None and image.mode == "CMYK"
    result = Image.new("RGBA", size) if transparent else Image.new("RGB", size, "white")
    scale = image.height / size[1]
    for top in range(0, size[1], _STRIP_HEIGHT_PIXELS):
        row_count = min(_STRIP_HEIGHT_PIXELS, size[1] - top)
        # The filter reads one output row beyond each end of the strip.
        source_top = max(0, math.floor((top - 1) * scale))
        source_bottom = min(image.height, math.ceil((top + row_count + 1) * scale))
        strip = image.crop((0, source_top, image.width, source_bottom))
        strip = strip if keep_cmyk else _convert_to_rgb(strip)
        box = (
            0,
            top * scale - source_top,
            image.width,
            min(source_bottom, (top + row_count) * scale) - source_top,
        )
        strip = strip.resize((size[0], row_count), Image.Resampling.HAMMING, box)
        if transform:
            strip = _apply_transform(strip, transform)
        result.paste(strip, (0, top), strip if strip.mode != result.mode else None)
    return result


def _convert_to_rgb(image: "Image") -> "Image":
    if image.mode.startswith("I"):
        # Converting 16-bit greys directly would clip nearly all of them to white.
        image = image.convert("I").point(lambda grey: grey * (1 / 256))
    mode = "RGBA" if image.has_transparency_data else "RGB"
    return image if image.mode == mode else image.convert(mode)


def _build_srgb_transform(image: "Image") -> "ImageCmsTransform | None":
    """Return the transform from the embedded ICC profile to sRGB.

    As in a browser, a profile that is damaged or does not fit the image's mode is ignored.
    """
    if not (icc_profile := image.info.get("icc_profile")):
        return None
    from PIL import Image, ImageCms

    is_greyscale = image.mode != "P" and Image.getmodebase(image.mode) == "L"
    modes = ["CMYK"] if image.mode == "CMYK" else ["L", "RGB"] if is_greyscale else ["RGB"]
    srgb = ImageCms.createProfile("sRGB")
    for mode in modes:
        with suppress(ImageCms.PyCMSError):
            return ImageCms.buildTransform(io.BytesIO(icc_profile), srgb, mode, "RGB")
    return None


def _apply_transform(image: "Image", transform: "ImageCmsTransform") -> "Image":
    converted: Image = transform.apply(image.convert(transform.input_mode))
    if image.mode == "RGBA":
        converted.putalpha(image.getchannel("A"))  # type: ignore[no-untyped-call]
    return converted


def _fits_lossless_limits(image: "Image") -> bool:
    pixel_count = image.width * image.height
    return pixel_count <= MAX_LOSSLESS_MAP_PIXELS and max(image.size) <= _MAX_WEBP_SIDE_PIXELS


def _encode_jpeg_map(image: "Image", source_tables: Mapping[int, list[int]]) -> EncodedImage:
    """Encode so that no pixel depends on one outside its block, which fog masking needs.

    That rules out chroma subsampling, and any quantisation that adapts to the content. Reusing
    the quantisation tables of a JPEG source keeps its size and quality. Steps finer than those
    of `_QUALITY` are raised, since tiles are served at a lower quality.
    """
    from PIL import Image

    sample = _encode_image(Image.new("RGB", (1, 1)), "JPEG", quality=_QUALITY)
    default_tables = open_image(sample.data).quantization  # type: ignore[attr-defined]
    tables = [
        list(map(max, default_table, source_tables.get(index, default_table)))
        for index, default_table in default_tables.items()
    ]
    return _encode_image(image, "JPEG", qtables=tables, subsampling="4:4:4", optimize=True)


def _encode_image(image: "Image", image_format: str, **settings: object) -> EncodedImage:
    buffer = io.BytesIO()
    image.save(buffer, image_format, **settings)
    return EncodedImage(buffer.getvalue(), *image.size)
