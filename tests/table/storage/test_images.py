import random
import struct
import zlib

import pytest
from PIL import Image, ImageChops, ImageStat, PngImagePlugin

from tablekeep.table.storage.images import MAX_STORED_PIXELS, ImageError, sanitize_image
from tests.support.images import (
    decode_image,
    encode_image,
    make_flat_image,
    make_plain_image,
    make_textured_image,
)


@pytest.mark.parametrize("purpose", ["portrait", "handout", "map"])
@pytest.mark.parametrize("size", [(80, 40), (3200, 1600)])
def test_photo_is_rotated_upright_and_stripped_of_metadata(purpose, size):
    photo = make_plain_image(size, "blue")
    photo.paste("red", (0, 0, size[0] // 2, size[1]))
    exif = Image.Exif()
    exif[0x0112], exif[0x013B] = 6, "Where I live"
    sanitized = sanitize_image(
        encode_image(photo, "JPEG", exif=exif, comment="Where I live"), purpose
    )
    decoded = decode_image(sanitized.data)
    assert decoded.size == (sanitized.width, sanitized.height)
    assert sanitized.height / sanitized.width == pytest.approx(2, abs=0.01)
    assert decoded.getpixel((5, 5))[0] > 200
    assert decoded.getpixel((5, sanitized.height - 5))[2] > 200
    assert b"Where I live" not in sanitized.data
    assert not decoded.getexif()


@pytest.mark.parametrize("purpose", ["portrait", "handout"])
def test_tall_image_is_scaled_to_webp_side_limit(purpose):
    sanitized = sanitize_image(encode_image(make_plain_image((10, 20_000))), purpose)
    assert decode_image(sanitized.data).size == (8, 16_383)


def test_text_chunks_and_trailing_bytes_are_removed():
    metadata = PngImagePlugin.PngInfo()
    metadata.add_text("Comment", "the butler did it")
    data = encode_image(make_plain_image(), pnginfo=metadata) + b"<script>"
    assert sanitize_image(data, "map") == sanitize_image(encode_image(make_plain_image()), "map")


def test_portrait_is_downscaled_and_keeps_transparency():
    sanitized = sanitize_image(encode_image(Image.new("RGBA", (2000, 2000))), "portrait")
    assert (sanitized.width, sanitized.height) == (512, 512)
    assert decode_image(sanitized.data).getpixel((9, 9))[3] == 0


@pytest.mark.parametrize(
    ("image", "image_format", "grey"),
    [
        (Image.new("I;16", (9, 9), 128 * 256), "PNG", 128),
        (Image.new("1", (9, 9), 1), "PNG", 255),
        (Image.new("LA", (9, 9), (0, 0)), "PNG", 255),
        (Image.new("L", (9, 9), 90), "GIF", 90),
        (Image.new("CMYK", (9, 9), (0, 0, 0, 255)), "JPEG", 0),
        (make_plain_image((9, 9), (60, 60, 60)), "WEBP", 60),
    ],
)
def test_every_colour_mode_is_decoded(image, image_format, grey):
    decoded = decode_image(sanitize_image(encode_image(image, image_format), "map").data)
    assert decoded.getpixel((4, 4)) == pytest.approx((grey,) * 3, abs=2)


def test_downscaling_in_strips_matches_whole_image_resize(monkeypatch):
    monkeypatch.setitem(MAX_STORED_PIXELS, "map", 512 * 512)
    noise = Image.effect_noise((1100, 900), 80).convert("RGB")
    expected = noise.resize((566, 463), Image.Resampling.HAMMING)
    actual = decode_image(sanitize_image(encode_image(noise), "map").data)
    assert actual.size == expected.size
    difference = ImageChops.difference(actual, expected)
    assert difference.convert("L").getextrema()[1] <= 1


@pytest.mark.parametrize("make_image", [make_textured_image, make_flat_image])
@pytest.mark.parametrize(
    "settings",
    [
        {"quality": 40, "progressive": True},
        {"quality": 75, "subsampling": "4:2:0"},
        {"quality": 85, "subsampling": "4:4:4", "optimize": True},
        {"quality": 100, "progressive": True},
    ],
    ids=str,
)
def test_jpeg_map_keeps_its_size_and_quality(make_image, settings):
    source = encode_image(make_image((1000, 700)), "JPEG", **settings)
    stored = sanitize_image(source, "map").data
    assert len(stored) <= 1.5 * len(source)
    difference = ImageChops.difference(decode_image(stored), decode_image(source))
    assert max(ImageStat.Stat(difference).mean) < 4


@pytest.mark.parametrize(
    ("mode", "image_format", "settings"),
    [("P", "PNG", {}), ("P", "GIF", {}), ("RGB", "PNG", {}), ("RGB", "WEBP", {"lossless": True})],
)
def test_small_lossless_map_keeps_every_pixel(mode, image_format, settings):
    source = encode_image(make_flat_image((1000, 700)).convert(mode), image_format, **settings)
    stored = sanitize_image(source, "map").data
    assert decode_image(stored).tobytes() == decode_image(source).convert("RGB").tobytes()
    assert len(stored) <= 1.5 * len(source)


@pytest.mark.parametrize("settings", [{}, {"icc_profile": b"odd"}], ids=["simple", "extended"])
def test_lossy_webp_map_is_stored_as_jpeg(settings):
    source = encode_image(make_plain_image(), "WEBP", **settings)
    assert decode_image(sanitize_image(source, "map").data).format == "JPEG"


@pytest.mark.parametrize(("size", "image_format"), [((600, 600), "JPEG"), ((17_000, 64), "PNG")])
def test_incompressible_map_is_accepted(size, image_format):
    noise = Image.frombytes("RGB", size, random.Random(1).randbytes(3 * size[0] * size[1]))
    source = encode_image(
        noise.point(lambda value: 255 * (value > 127)), image_format, quality=100, subsampling=0
    )
    assert decode_image(sanitize_image(source, "map").data).size == size


def make_png_with_header_size(width, height):
    data = encode_image(make_plain_image())
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "not a picture"),
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "not a picture"),
        (encode_image(make_plain_image(), "TIFF"), "not a picture"),
        (encode_image(Image.effect_noise((99, 99), 50))[:2000], "cut short"),
        (make_png_with_header_size(11_000, 11_000), "120 million pixels"),
        (make_png_with_header_size(60_000, 60_000), "120 million pixels"),
        (make_png_with_header_size(1, 20_001), "20,000 on a side"),
    ],
    ids=range(7),
)
def test_invalid_image_is_rejected_with_reason(data, message):
    with pytest.raises(ImageError, match=message):
        sanitize_image(data, "handout")
