import io
from pathlib import Path

import pillow_avif  # noqa: F401 - importing it registers it
import pytest
from PIL import Image

from tablekeep.table.storage.images import ImageError, sanitize_image

# Both are 128 by 64, red on the left and blue on the right, and marked as turned clockwise.
HEIC_DATA = (Path(__file__).parent / "fixtures" / "rotated.heic").read_bytes()


def encode_avif():
    image = Image.new("RGB", (128, 64), "blue")
    image.paste("red", (0, 0, 64, 64))
    exif = image.getexif()
    exif.update({0x0112: 6, 0x010F: "SecretCam"})
    image.save(buffer := io.BytesIO(), "AVIF", exif=exif.tobytes())
    return buffer.getvalue()


@pytest.fixture(params=["HEIC", "AVIF"])
def data(request):
    return HEIC_DATA if request.param == "HEIC" else encode_avif()


@pytest.mark.parametrize("purpose", ["portrait", "map"])
def test_photo_is_stored_upright_without_metadata(data, purpose):
    stored = sanitize_image(data, purpose)
    image = Image.open(io.BytesIO(stored.data)).convert("RGB")
    assert image.size == (64, 128)
    assert image.getpixel((32, 20)) == pytest.approx((255, 0, 0), abs=20)
    assert image.getpixel((32, 100)) == pytest.approx((0, 0, 255), abs=20)
    assert b"SecretCam" in data
    assert b"SecretCam" not in stored.data


def test_truncated_photo_is_refused(data):
    with pytest.raises(ImageError):
        sanitize_image(data[:-60], "portrait")


def test_photo_that_crashes_its_decoder_is_refused():
    """These bytes of the header cause a segmentation fault in pi-heif 0.16."""
    with pytest.raises(ImageError, match="picture"):
        sanitize_image(HEIC_DATA[:189] + b"\xff" * 4 + HEIC_DATA[193:], "portrait")
