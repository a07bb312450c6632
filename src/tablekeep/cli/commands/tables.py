"""`tablekeep tables`: manage the tables of a data directory."""

from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tablekeep.arguments import convert_argument
from tablekeep.cli.completion import complete_tables
from tablekeep.cli.options import data_option, json_option
from tablekeep.cli.rendering.json_output import serialize_backup, serialize_table_summary
from tablekeep.cli.rendering.output import echo_json, echo_text, escape_control_characters

if TYPE_CHECKING:
    from tablekeep.cli.server_client import ServerAwareShelf

table_argument = click.argument("table", shell_complete=complete_tables)


def _open_shelf(data_directory: Path | None) -> "ServerAwareShelf":
    from tablekeep.cli.server_client import ServerAwareShelf

    return ServerAwareShelf(data_directory)


def _print_warning(message: str) -> None:
    click.echo(f"Warning: {escape_control_characters(message)}", err=True)


def _format_time(timestamp: datetime) -> str:
    return timestamp.astimezone().strftime("%Y-%m-%d %H:%M")


@click.group()
def command() -> None:
    """List, rename, back up, restore, export and import saved tables.

    TABLE is a table's name or id. The server may be running.
    """


@command.command("list")
@data_option
@json_option
def list_tables(data_directory: Path | None, as_json: bool) -> None:
    """Every table, deleted ones included."""
    shelf = _open_shelf(data_directory)
    summaries = [
        shelf.read_summary(table_id) for table_id in (*shelf.list_ids(), *shelf.list_deleted_ids())
    ]
    if as_json:
        echo_json({"tables": list(map(serialize_table_summary, summaries))})
        return
    for summary in summaries:
        last_played = (
            _format_time(datetime.fromtimestamp(summary.played))
            if summary.played
            else "not played yet"
        )
        description = f"{summary.name} ({summary.game}), {last_played}"
        if summary.fault:
            name_prefix = "" if summary.name == summary.id else f"{summary.name}: "
            description = name_prefix + summary.fault
        echo_text(f"{summary.id}  {description}{', deleted' if summary.deleted else ''}")
    if not summaries:
        echo_text(f"There are no tables in {shelf.directory}.")


@command.command("rename")
@table_argument
@click.argument("name")
@data_option
def rename_table(table: str, name: str, data_directory: Path | None) -> None:
    """Give a table a NAME that no other table has."""
    shelf = _open_shelf(data_directory)
    if server := shelf.find_server(table_id := shelf.find(table)):
        body = {"name": convert_argument("name", name, str)}
        name = server.send_request("POST", f"/api/tables/{table_id}/name", body)["name"]
    else:
        with shelf.open(table_id) as open_table:
            shelf.rename_table(table_id, open_table, name)
            name = open_table.name
    echo_text(f"Renamed to “{name}”.")


@command.command("backups")
@table_argument
@data_option
@json_option
def list_backups(table: str, data_directory: Path | None, as_json: bool) -> None:
    """A table's backups, the newest first."""
    shelf = _open_shelf(data_directory)
    backups = shelf.list_backups(shelf.find(table))
    if as_json:
        echo_json({"backups": list(map(serialize_backup, backups))})
        return
    for backup in backups:
        echo_text(f"{_format_time(backup.taken)}  {backup.name}")
    if not backups:
        echo_text("There is no backup of it yet.")


@command.command("back-up")
@table_argument
@data_option
def create_backup(table: str, data_directory: Path | None) -> None:
    """Take a backup now, and keep it for good."""
    from tablekeep.table.data_directory import back_up_table

    shelf = _open_shelf(data_directory)
    if server := shelf.find_server(table_id := shelf.find(table)):
        backup_name = server.send_request("POST", f"/api/tables/{table_id}/backups")["name"]
        path = shelf.find_backup(table_id, backup_name).path
    else:
        with shelf.open(table_id) as open_table:
            path = back_up_table(open_table.database, "by-hand")
    echo_text(f"Backed up to {path}")


@command.command("restore")
@table_argument
@click.argument("backup", default="")
@data_option
def restore_table(table: str, backup: str, data_directory: Path | None) -> None:
    """Go back to the latest backup or the one named, or bring back a deleted table."""
    shelf = _open_shelf(data_directory)
    is_replacing = (table_id := shelf.find(table)) in shelf.list_ids()
    restored_backup = shelf.find_backup(table_id, backup)
    if server := shelf.find_server(table_id):
        body = {"backup": restored_backup.name}
        response = server.send_request("POST", f"/api/tables/{table_id}/restore", body)
        for warning in response["warnings"]:
            _print_warning(warning)
    else:
        shelf.restore_table(table_id, restored_backup.name, _print_warning)
    echo_text(f"Restored the table as it was at {_format_time(restored_backup.taken)}.")
    if is_replacing or restored_backup.reason != "deleted":
        echo_text("What it replaced is kept as a backup. Players scan again, and pick their seats.")


@command.command("delete")
@table_argument
@data_option
def delete_table(table: str, data_directory: Path | None) -> None:
    """Delete a table. `restore` takes it back."""
    shelf = _open_shelf(data_directory)
    if server := shelf.find_server(table_id := shelf.find(table)):
        server.send_request("DELETE", f"/api/tables/{table_id}")
    else:
        shelf.delete_table(table_id)
    echo_text(f"Deleted. To take that back: tablekeep tables restore {table_id}")


@command.command("export")
@table_argument
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option(
    "--no-history",
    is_flag=True,
    help="Leave out undo and redo, and the pictures that only they use.",
)
@data_option
def write_export(table: str, file: Path, no_history: bool, data_directory: Path | None) -> None:
    """Write a whole table to FILE, with its pictures and without its keys."""
    from tablekeep.table.archive import export_table
    from tablekeep.table.storage.database import TableDatabase

    if file.exists():
        raise click.ClickException(f"{file} already exists. Choose another name.")
    shelf = _open_shelf(data_directory)
    if server := shelf.find_server(table_id := shelf.find(table)):
        query = "?no-history" if no_history else ""
        server.download_file(f"/api/tables/{table_id}/export{query}", file)
    else:
        with closing(TableDatabase(shelf.get_path(table_id))) as database:
            export_table(database, file, include_history=not no_history)
    echo_text(f"Exported to {file}. It holds the GM's secrets too.")


@command.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@data_option
def import_table(file: Path, data_directory: Path | None) -> None:
    """Add the table in FILE, which is an export or a backup, as a new one."""
    shelf = _open_shelf(data_directory)
    summary = shelf.read_summary(shelf.import_table(file, _print_warning))
    echo_text(f"Imported “{summary.name}” as {summary.id}.")
