"""Generates images, ICC profiles, EXIF data and map files."""

import base64
import io
import json
import random
import struct

from PIL import Image, ImageDraw


def encode_image(image, image_format="PNG", **settings):
    buffer = io.BytesIO()
    image.save(buffer, image_format, **settings)
    return buffer.getvalue()


def decode_image(data):
    return Image.open(io.BytesIO(data))


def make_plain_image(size=(400, 300), colour="tan"):
    return Image.new("RGB", size, colour)


def make_textured_image(size, seed=0):
    """Return coloured noise at several scales, which compresses about as a photograph does."""
    rng, image = random.Random(seed), make_plain_image(size)
    for scale, opacity in ((100, 0.8), (20, 0.3), (6, 0.1)):
        layer_size = size[0] // scale + 1, size[1] // scale + 1
        layer = Image.frombytes("RGB", layer_size, rng.randbytes(3 * layer_size[0] * layer_size[1]))
        image = Image.blend(image, layer.resize(size), opacity)
    grain = Image.frombytes("L", size, rng.randbytes(size[0] * size[1]))
    return Image.blend(image, grain.convert("RGB"), 0.13)


def make_flat_image(size, seed=0):
    """Return outlined rooms in flat colours, under a grid."""
    rng, image = random.Random(seed), make_plain_image(size, "white")
    draw = ImageDraw.Draw(image)
    for _ in range(30):
        x, y = rng.randrange(size[0]), rng.randrange(size[1])
        box = x, y, x + rng.randrange(size[0] // 4), y + rng.randrange(size[1] // 4)
        draw.rectangle(box, rng.choice(["firebrick", "steelblue", "tan", "green"]), "black", 3)
    for position in range(0, max(size), 50):
        draw.line((position, 0, position, size[1]), "grey")
        draw.line((0, position, size[0], position), "grey")
    return image


def make_universal_vtt(image, size, origin=(0, 0), image_format="PNG"):
    """Return a Universal VTT file in the form that Dungeondraft exports."""
    resolution = {
        "map_origin": {"x": origin[0], "y": origin[1]},
        "map_size": {"x": size[0], "y": size[1]},
        "pixels_per_grid": 256,
    }
    encoded_image = base64.b64encode(encode_image(image, image_format)).decode()
    document = {
        "format": 0.3,
        "resolution": resolution,
        "line_of_sight": [],
        "image": encoded_image,
    }
    return json.dumps(document, indent="\t").encode()


def build_exif(*entries):
    """Return EXIF data from `(tag, field_type, count, value_bytes)`, without checking the types."""
    directory = b"".join(struct.pack("<HHI4s", *entry) for entry in sorted(entries))
    return b"Exif\0\0II*\0" + struct.pack("<IH", 8, len(entries)) + directory + bytes(20)


def _encode_xyz(*values):
    return b"XYZ " + bytes(4) + struct.pack(">3i", *(round(value * 65536) for value in values))


def _encode_gamma(gamma):
    return b"curv" + bytes(4) + struct.pack(">IH", 1, round(gamma * 256)) + bytes(2)


def _build_icc_profile(device_class, colour_space, connection_space, tags):
    white_point = _encode_xyz(0.9642, 1, 0.8249)
    tags = {b"wtpt": white_point, **tags}
    table, body, start = struct.pack(">I", len(tags)), b"", 132 + 12 * len(tags)
    for signature, data in tags.items():
        table += struct.pack(">4sII", signature, start + len(body), len(data))
        body += data
    spaces = device_class + colour_space + connection_space
    header = struct.pack(
        ">I4xI12s12x4s28x12s48x", start + len(body), 0x02100000, spaces, b"acsp", white_point[8:]
    )
    return header + table + body


def build_adobe_rgb_profile():
    tags = {
        b"rXYZ": _encode_xyz(0.60974, 0.31111, 0.01947),
        b"gXYZ": _encode_xyz(0.20528, 0.62567, 0.06087),
        b"bXYZ": _encode_xyz(0.14919, 0.06322, 0.74457),
        **dict.fromkeys((b"rTRC", b"gTRC", b"bTRC"), _encode_gamma(2.2)),
    }
    return _build_icc_profile(b"mntr", b"RGB ", b"XYZ ", tags)


def build_linear_grey_profile():
    return _build_icc_profile(b"mntr", b"GRAY", b"XYZ ", {b"kTRC": _encode_gamma(1)})


def build_cmyk_profile():
    """Return a profile in which paper is white, and any solid ink is a neutral L* of 50."""
    identity_curve = bytes(range(256))
    matrix = struct.pack(">9i", *(65536 * (index % 4 == 0) for index in range(9)))
    grid = bytes([255, 128, 128] + [128, 128, 128] * 15)
    lookup = b"mft1" + bytes(4) + bytes([4, 3, 2, 0]) + matrix
    lookup += identity_curve * 4 + grid + identity_curve * 3
    return _build_icc_profile(b"prtr", b"CMYK", b"Lab ", {b"A2B0": lookup})
