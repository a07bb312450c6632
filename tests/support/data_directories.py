"""Creates and inspects tables in a data directory."""

import sqlite3
from contextlib import closing

from click.testing import CliRunner

from tablekeep.cli import main
from tablekeep.table.storage.images import sanitize_image
from tests.support.images import encode_image, make_textured_image

DEVICE_KEY = "the-key-of-anns-own-phone"


def create_table(shelf, *messages, name="Tuesdays"):
    table_id, table = shelf.create("tumble", name)
    with table:
        table.seats.add("Ann", DEVICE_KEY)
        for text in messages:
            table.say(text)
    return table_id


def upload_picture(table, purpose="map", seed=0):
    """Upload a picture that differs for each `seed`, and return its id."""
    source = encode_image(make_textured_image((400, 300), seed), "JPEG")
    return table.uploads.add_upload("gm", purpose, sanitize_image(source, purpose).data, "picture")


def add_map_scene(table, name="crypt", seed=0):
    """Create a scene with a map picture, in two actions, and return the picture's id."""
    table.take("new-scene", name=name)
    table.take(
        f"backdrop:{name}", picture=(upload_id := upload_picture(table, seed=seed)), across="20"
    )
    return upload_id


def list_upload_ids(table):
    return {row[0] for row in table.database.connection.execute("SELECT id FROM uploads")}


def list_log_texts(table):
    return [line.text for line in table.log()]


def run_tables_command(shelf, *arguments):
    return CliRunner().invoke(main, ["tables", *arguments, "--data", str(shelf.directory)])


def execute_sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()
