import codecs

import pytest

from tablekeep.files.documents import BadFileError
from tablekeep.table.map_io.image_import import read_map
from tests.support.images import decode_image, encode_image, make_plain_image, make_universal_vtt


@pytest.mark.parametrize("prefix", [b"", codecs.BOM_UTF8])
@pytest.mark.parametrize(
    ("origin", "offset"), [((0, 0), (0, 0)), ((12, 7), (0, 0)), ((2.5, -0.25), (0.5, 0.75))]
)
def test_universal_vtt_provides_image_and_grid(prefix, origin, offset):
    file = read_map(prefix + make_universal_vtt(make_plain_image(), (8, 6), origin), "crypt.dd2vtt")
    assert (file.picture.width, file.across, file.down, file.guessed) == (400, 8, 6, False)
    assert (file.left, file.top) == offset


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b'{"image": "AAAA"}', "resolution: Field required"),
        (b'{"resolution": {"map_size": {"x": 8, "y": 6}}, "image": "A"}', "damaged"),
        (make_universal_vtt(make_plain_image(), (800, 6)), "800 by 6 squares"),
        (make_universal_vtt(make_plain_image(), (8, 6))[:-9], "Invalid JSON"),
        (b'{"a":' + b"[" * 100_000, "Invalid JSON"),
    ],
    ids=range(5),
)
def test_invalid_map_file_is_rejected_with_reason(data, message):
    with pytest.raises(BadFileError, match=message):
        read_map(data, "crypt.uvtt")


@pytest.mark.parametrize(
    ("name", "across", "guessed"),
    [("Crypt [16x12].png", 16, False), ("400x300.png", 30, True), ("Crypt 10x20.png", 30, True)],
)
def test_grid_in_file_name_is_used_if_aspect_ratio_matches(name, across, guessed):
    file = read_map(encode_image(make_plain_image()), name)
    assert (file.across, file.guessed) == (across, guessed)


@pytest.mark.parametrize(
    ("source_format", "stored_format"), [("PNG", "WEBP"), ("WEBP", "JPEG"), ("JPEG", "JPEG")]
)
def test_universal_vtt_image_is_stored_by_its_source_format(source_format, stored_format):
    data = make_universal_vtt(make_plain_image(), (8, 6), image_format=source_format)
    assert decode_image(read_map(data, "crypt.dd2vtt").picture.data).format == stored_format
