"""Colour profiles are converted to sRGB, and damaged metadata does not reject an image."""

import random

import pytest
from PIL import Image

from tablekeep.table.storage.images import ImageError, sanitize_image
from tests.support.images import (
    build_adobe_rgb_profile,
    build_cmyk_profile,
    build_exif,
    build_linear_grey_profile,
    decode_image,
    encode_image,
    make_plain_image,
)

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:PIL")

ADOBE_RGB, GREY, CMYK = build_adobe_rgb_profile(), build_linear_grey_profile(), build_cmyk_profile()
ROTATE_CLOCKWISE = 0x0112, 3, 1, b"\6\0\0\0"


def get_sanitized_colour(image, image_format, profile, purpose="map"):
    result = decode_image(
        sanitize_image(encode_image(image, image_format, icc_profile=profile), purpose).data
    )
    assert not result.info.get("icc_profile")
    return result.getpixel((4, 4))


# Adobe RGB's (144, 255, 60) is sRGB's green; linear 128 is sRGB's 188; L* 50 is sRGB's 119.
@pytest.mark.parametrize("purpose", ["portrait", "handout", "map"])
@pytest.mark.parametrize(
    ("mode", "colour", "image_format", "profile", "expected"),
    [
        ("RGB", (144, 255, 60), "PNG", ADOBE_RGB, (0, 255, 0)),
        ("RGB", (219, 0, 0), "JPEG", ADOBE_RGB, (255, 0, 0)),
        ("RGB", (219, 0, 0), "WEBP", ADOBE_RGB, (255, 0, 0)),
        ("P", (219, 0, 0), "PNG", ADOBE_RGB, (255, 0, 0)),
        ("L", 128, "JPEG", GREY, (188, 188, 188)),
        ("LA", (128, 255), "PNG", GREY, (188, 188, 188)),
        ("I;16", 128 * 256, "PNG", GREY, (188, 188, 188)),
        ("CMYK", (255, 0, 0, 0), "JPEG", CMYK, (119, 119, 119)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_profile_is_converted_to_srgb(mode, colour, image_format, profile, expected, purpose):
    actual = get_sanitized_colour(Image.new(mode, (16, 16), colour), image_format, profile, purpose)
    assert actual[:3] == pytest.approx(expected, abs=6)


def test_alpha_is_kept_through_conversion():
    image = Image.new("RGBA", (16, 16), (219, 0, 0, 128))
    actual = get_sanitized_colour(image, "PNG", ADOBE_RGB, "portrait")
    assert actual == pytest.approx((255, 0, 0, 128), abs=6)


@pytest.mark.parametrize(
    "profile", [b"not a profile", ADOBE_RGB[:200], GREY, CMYK], ids=["text", "cut", "grey", "cmyk"]
)
def test_damaged_or_mismatched_profile_is_ignored(profile):
    assert get_sanitized_colour(make_plain_image((16, 16), (200, 30, 60)), "PNG", profile) == (
        200,
        30,
        60,
    )


@pytest.mark.parametrize("image_format", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize("tag", [0x0100, 0x010F, 0x011A, 0x0128, 0x8769, 0x8825])
def test_orientation_is_applied_beside_a_mistyped_exif_tag(image_format, tag):
    resolution_unit = [] if tag == 0x0128 else [(0x0128, 3, 1, b"\2\0\0\0")]
    for field_type in range(1, 13):
        for count, value in ((1, b"\0\0\0\0"), (1, b"\x08\0\0\0"), (2, b"a\xff\xff\xff")):
            exif = build_exif(ROTATE_CLOCKWISE, *resolution_unit, (tag, field_type, count, value))
            sanitized = sanitize_image(
                encode_image(make_plain_image((8, 4)), image_format, exif=exif), "map"
            )
            # An offset past the end stops Pillow from reading the tags that follow it.
            is_orientation_lost = (
                tag < 0x0112 and count == 2 and field_type not in (1, 2, 3, 6, 7, 8)
            )
            assert (sanitized.width, sanitized.height) == (
                (8, 4) if is_orientation_lost else (4, 8)
            )


@pytest.mark.parametrize("image_format", ["JPEG", "PNG", "WEBP"])
def test_unreadable_exif_is_ignored(image_format):
    sanitized = sanitize_image(
        encode_image(make_plain_image((8, 4)), image_format, exif=b"Exif\0\0garbage!"), "map"
    )
    assert (sanitized.width, sanitized.height) == (8, 4)


@pytest.mark.parametrize("image_format", ["JPEG", "PNG", "WEBP", "GIF"])
def test_corrupted_file_is_decoded_or_raises_image_error(image_format):
    exif = build_exif(ROTATE_CLOCKWISE, (0x010F, 2, 4, b"abc\0"), (0x8769, 4, 1, b"\x08\0\0\0"))
    original = encode_image(
        make_plain_image((8, 4)), image_format, exif=exif, icc_profile=ADOBE_RGB
    )
    rng, outcomes = random.Random(0), set()
    for _ in range(300):
        data = bytearray(original)
        data[rng.randrange(len(data))] = rng.choice([0, 1, 2, 5, 12, 255])
        try:
            outcomes.add(decode_image(sanitize_image(bytes(data), "portrait").data).format)
        except ImageError:
            outcomes.add("rejected")
    assert outcomes == {"WEBP", "rejected"}
