"""Manages tables that a running server holds, through its HTTP routes on loopback."""

import json
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from http.client import HTTPConnection, HTTPException, HTTPResponse, IncompleteRead
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tablekeep.errors import TablekeepError
from tablekeep.rules.stored_data import parse_stored
from tablekeep.table.data_directory import Shelf, TableSummary
from tablekeep.table.storage.database import translate_errors
from tablekeep.table.storage.filesystem import create_directory, move_file
from tablekeep.web.discovery import ServerIdentity, list_registered_servers

CHALLENGE_TIMEOUT_SECONDS = 10
REQUEST_TIMEOUT_SECONDS = 600
_MAX_PROOF_BYTES = 1000


class ServerUnreachableError(TablekeepError):
    """The port's listener did not answer, or is not the registered server."""


class ServerClient:
    """`http.client` reads no proxy variables and follows no redirects."""

    def __init__(self, identity: ServerIdentity, host_key: str) -> None:
        self._identity = identity
        self._host_key = host_key

    def send_request(self, method: str, path: str, body: object = None) -> Any:
        """Return the response's JSON. Raises `TablekeepError` with the server's error message."""
        with self._open_response(method, path, body) as response:
            return json.load(response)

    def download_file(self, path: str, destination: Path) -> None:
        """Write the response's body to `destination`, completely or not at all."""
        with self._open_response("GET", path) as response, translate_errors("exported"):
            create_directory(destination.parent)
            with TemporaryDirectory(dir=destination.parent) as directory:
                with (partial_path := Path(directory, "download")).open("wb") as file:
                    shutil.copyfileobj(response, file)
                    file.flush()
                    os.fsync(file.fileno())
                if response.length:
                    raise IncompleteRead(b"", response.length)
                move_file(partial_path, destination)

    @contextmanager
    def _open_response(self, method: str, path: str, body: object = None) -> Iterator[HTTPResponse]:
        port = self._identity.port
        try:
            with closing(
                HTTPConnection("127.0.0.1", port, CHALLENGE_TIMEOUT_SECONDS)
            ) as connection:
                # Without reconnection, the key travels only on the socket that gave the proof.
                connection.auto_open = False
                connection.connect()
                self._verify_identity(connection)
                headers = {"Authorization": f"Bearer {self._host_key}"}
                connection.request(
                    method, path, None if body is None else json.dumps(body), headers
                )
                connection.sock.settimeout(REQUEST_TIMEOUT_SECONDS)
                if (response := connection.getresponse()).status >= 400:
                    raise self._read_error(response)
                yield response
        except (OSError, HTTPException) as error:
            raise ServerUnreachableError(
                f"The request to the server on port {port} failed: {error!r}."
            ) from error

    def _verify_identity(self, connection: HTTPConnection) -> None:
        challenge = secrets.token_hex()
        connection.request("GET", f"/api/identity?challenge={challenge}")
        proof = self._identity.compute_proof(challenge).encode()
        if proof not in connection.getresponse().read(_MAX_PROOF_BYTES):
            raise ServerUnreachableError(
                f"Port {self._identity.port} belongs to another program or data directory."
            )

    def _read_error(self, response: HTTPResponse) -> TablekeepError:
        server = f"The server on port {self._identity.port}"
        if response.status == 403:
            return TablekeepError(f"{server} does not accept the key in host.key. Restart it.")
        with suppress(ValueError, LookupError):
            return TablekeepError(json.load(response)["error"]["message"])
        return TablekeepError(f"{server} returned HTTP {response.status}. See its terminal.")


class ServerAwareShelf(Shelf):
    """A `Shelf` that reads a locked table's summary from the server that holds it."""

    def __init__(self, directory: Path | None) -> None:
        super().__init__(directory)
        self._unqueried_servers = iter(list_registered_servers(self.directory))
        self._served_tables: dict[str, tuple[ServerClient, TableSummary]] = {}

    def read_summary(self, table_id: str) -> TableSummary:
        summary = super().read_summary(table_id)
        if summary.held and self._query_servers(table_id):
            return replace(self._served_tables[table_id][1], held=True)
        return summary

    def find_server(self, table_id: str) -> ServerClient | None:
        """Return the server that holds the table, or None if no server does."""
        is_served = super().read_summary(table_id).held and self._query_servers(table_id)
        return self._served_tables[table_id][0] if is_served else None

    def _query_servers(self, table_id: str) -> bool:
        """Query servers until one can read the table, and return whether one can."""
        while table_id not in self._served_tables:
            if (identity := next(self._unqueried_servers, None)) is None:
                return False
            server = ServerClient(identity, self.get_host_key())
            with suppress(ServerUnreachableError):
                for row in server.send_request("GET", "/api/tables")["tables"]:
                    if not (summary := parse_stored(TableSummary, row)).held:
                        self._served_tables.setdefault(summary.id, (server, summary))
        return True
