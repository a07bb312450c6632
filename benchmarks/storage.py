"""The disk space that map pictures take in a table, its backups and its exports.

Maps are uploaded to a real server, and sizes include the write-ahead log of the open table.
"""

import tempfile
from pathlib import Path
from typing import NamedTuple

from benchmarks.timing import format_markdown_table, format_number
from tablekeep.table import Table
from tablekeep.table.storage.images import sanitize_image
from tests.support.images import encode_image, make_flat_image, make_textured_image
from tests.support.server import Server

MAP_COUNT = 20
MAP_PIXELS = 1600, 1200
BACKUP_COUNT = 6
LARGE_SCENE_WIDTH = 200
SOURCE_FORMATS = {
    "JPEG, 4:2:0": ("RGB", "JPEG", {"quality": 75}),
    "JPEG, 4:2:0, progressive": ("RGB", "JPEG", {"quality": 75, "progressive": True}),
    "JPEG, 4:4:4, quality 95": ("RGB", "JPEG", {"quality": 95, "subsampling": "4:4:4"}),
    "WebP, lossy": ("RGB", "WEBP", {"quality": 80}),
    "PNG": ("RGB", "PNG", {}),
    "PNG with a palette": ("P", "PNG", {}),
}


class StorageSizes(NamedTuple):
    """In bytes. The last three are measured when half of the maps are no longer in use."""

    uploaded: int
    table: int
    backups: int
    export: int
    export_without_history: int
    table_after_freeing: int


def sum_file_sizes(paths):
    return sum(path.stat().st_size for path in paths if path.is_file())


def measure_storage(server, map_count=MAP_COUNT):
    gm = server.connect_gm(server.create_table("arple"))
    tables_directory = Path(server.data_directory, "tables")

    def send_request(method, path, **options):
        url_path = f"api/tables/{gm.table}/{path}"
        return server.send_http_request(method, url_path, **options).raise_for_status()

    uploaded_size = 0
    for index in range(map_count):
        content = encode_image(make_textured_image(MAP_PIXELS, index), "JPEG", quality=80)
        uploaded_size += len(content)
        values = send_request("POST", "maps", content=content).json()["values"]
        gm.act(None, "new-scene", name=f"map{index}")
        gm.act(None, f"backdrop:map{index}", **values)
    table_size = sum_file_sizes(tables_directory.glob(f"{gm.table}.*"))

    for index in range(BACKUP_COUNT):
        gm.send_request("send_chat", text=f"Evening {index}")
        send_request("POST", "backups")
    backups_size = sum_file_sizes((tables_directory / "backups" / gm.table).rglob("*"))

    for _ in range(map_count // 2):
        gm.undo_action(), gm.undo_action()
    export_sizes = [
        len(send_request("GET", path).content) for path in ("export", "export?no-history")
    ]
    gm.act(None, "new-scene", name="Discards redo")
    send_request("POST", "backups")
    freed_size = sum_file_sizes(tables_directory.glob(f"{gm.table}.*"))
    gm.close()
    return StorageSizes(uploaded_size, table_size, backups_size, *export_sizes, freed_size)


def measure_token_write(directory, scene_count):
    """Return the bytes that placing a token adds to the write-ahead log.

    The table has `scene_count` fogged scenes of `LARGE_SCENE_WIDTH` squares on a side.
    """
    path = Path(directory, f"{scene_count}-scenes.sqlite")
    with Table.create("arple") as table:
        character_ids = table.add("Wolf")
        for index in range(scene_count):
            table.take("new-scene", name=f"map{index}")
            table.take(f"grid:map{index}", width=LARGE_SCENE_WIDTH, height=LARGE_SCENE_WIDTH)
            table.take(f"lay-fog:map{index}")
        table.database.copy_to(path)
    with Table.open(path) as table:
        table.database.truncate_write_ahead_log()
        table.take("place:map0", characters=character_ids, x=1, y=1)
        return Path(f"{path}-wal").stat().st_size


def measure_source_formats():
    images = make_textured_image(MAP_PIXELS), make_flat_image(MAP_PIXELS)
    for label, (mode, image_format, settings) in SOURCE_FORMATS.items():
        sources = (encode_image(image.convert(mode), image_format, **settings) for image in images)
        yield (
            label,
            *(f"{len(sanitize_image(data, 'map').data) / len(data):.2f}×" for data in sources),
        )


def main():
    with tempfile.TemporaryDirectory() as directory, Server(directory) as server:
        sizes = measure_storage(server)
        writes = [
            [str(count), f"{format_number(measure_token_write(directory, count) / 1e3)} KB"]
            for count in (1, 200)
        ]
    labels = (
        f"{MAP_COUNT} JPEG maps, as uploaded",
        "The table with them",
        f"{BACKUP_COUNT} backups of it, together",
        "An export, with half of the maps undone",
        "That export without history",
        "The table, once redo cannot bring those maps back",
    )
    rows = (
        [label, f"{format_number(size / 1e6)} MB", f"{size / sizes.uploaded:.2f}×"]
        for label, size in zip(labels, sizes, strict=True)
    )
    print(format_markdown_table(["Data", "Size", "Of the uploads"], rows), end="\n\n")
    headings = ["Large fogged scenes", "Written to place a token"]
    print(format_markdown_table(headings, writes), end="\n\n")
    headings = ["A map’s source", "Stored size: textured", "Stored size: flat colours"]
    print(format_markdown_table(headings, measure_source_formats()))


if __name__ == "__main__":
    main()
