"""Inputs that exceed each limit, and a server whose memory is limited to 1 GB."""

import functools
import struct
import sys
import zlib

from tablekeep.table.storage import images
from tests.support.images import encode_image, make_plain_image
from tests.support.server import RequestRefusedError, Server

_MEMORY_LIMITED_PROGRAM = """
import runpy, sys
if sys.platform == "linux":
    import resource
    resource.setrlimit(resource.RLIMIT_DATA, (10**9, resource.getrlimit(resource.RLIMIT_DATA)[1]))
runpy.run_module("tablekeep", run_name="__main__")
"""


def create_memory_limited_server(data_directory):
    """Only Linux enforces the limit. Elsewhere the server runs without it."""
    return Server(data_directory, program=(sys.executable, "-c", _MEMORY_LIMITED_PROGRAM))


def post_or_raise(gm, path, **content):
    response = gm.server.send_http_request(
        "POST", path.format(table=f"api/tables/{gm.table}"), **content
    )
    if response.is_error:
        raise RequestRefusedError(response.json()["error"]["message"])
    return response


def make_file_upload(offer, text):
    def submit_file(gm):
        upload_id = post_or_raise(gm, "{table}/files?name=big.yaml", content=text).json()["id"]
        gm.act("", offer, files=[upload_id])

    return submit_file


def make_map_upload(make_content):
    return lambda gm: post_or_raise(gm, "{table}/maps", content=make_content())


def make_png_with_declared_size(width, height):
    png = bytearray(encode_image(make_plain_image((1, 1))))
    png[16:24] = struct.pack(">II", width, height)
    png[29:33] = struct.pack(">I", zlib.crc32(png[12:29]))
    return bytes(png)


@functools.cache
def make_max_size_map():
    return encode_image(make_plain_image((12_000, images.MAX_PIXELS // 12_000)), compress_level=1)


_PACK_HEADER = "game: arple\nname: Big\n"
_NESTED_ALIASES = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(9)
)
_ITEMS = "gear:\n" + "".join(f"- {{name: Thing {n}, cost: 1}}\n" for n in range(5001))
_RAIDER = {"source": "line", "name": "Raider: health 21, attack 5, defence 3, damage 1d10"}
_SIMULATION_QUERY = {"kind": "simulate", "party": [_RAIDER], "foes": [_RAIDER], "fights": 10**9}

OVERSIZED_INPUTS = {
    "a chat message": (lambda gm: gm.send_request("send_chat", text="x" * 200_000), "2,000"),
    "a roll": (lambda gm: gm.send_request("roll_dice", text="1000000d1000000"), "10,000 dice"),
    "a file": (make_file_upload("load", "#" * 2_100_000), "limit of 2"),
    "nesting": (make_file_upload("load", "game: " + "[" * 100_000), "20 deep"),
    "aliases": (make_file_upload("add-pack", _PACK_HEADER + _NESTED_ALIASES), "200,000"),
    "a pack’s items": (make_file_upload("add-pack", _PACK_HEADER + _ITEMS), "5,000"),
    "a group of NPCs": (lambda gm: gm.act("", "add-npc", line="Rat x999999: health 1"), "1 to 100"),
    "a picture’s pixels": (
        make_map_upload(lambda: make_png_with_declared_size(19_000, 19_000)),
        "million pixels",
    ),
    "a map file": (make_map_upload(lambda: bytes(101_000_000)), "limit of 100 MB"),
    "rolls to chart": (
        lambda gm: post_or_raise(gm, "api/odds", json={"rolls": ["d6"] * 999}),
        "at most 6",
    ),
    "fights to simulate": (
        lambda gm: post_or_raise(gm, "api/lab", json={"game": "arple", "query": _SIMULATION_QUERY}),
        "1000000",
    ),
}
"""Maps a description to `(submit, expected_message)`; `submit` takes the GM's client."""
