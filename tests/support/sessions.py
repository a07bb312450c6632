"""A table session without sockets, and random public requests for it."""

import asyncio
from functools import partial

from tablekeep.table import Table
from tablekeep.table.reports.log_export import MarkdownLogWriter
from tablekeep.web.hosting.addresses import ServerAddress
from tablekeep.web.realtime.connection import ClientConnection
from tablekeep.web.realtime.handlers.base import authorize_and_handle
from tablekeep.web.realtime.protocol import parse_request
from tablekeep.web.realtime.table_session import HandlerResult, TableSession
from tablekeep.web.realtime.thread_limiter import ThreadLimiter
from tests.support import bots
from tests.support.tables import TableDriver

UNINFORMED_SEATS = ("seat-ann", "seat-bo", "screen")
# Offers that would create secrets at both tables, or reveal them.
SECRET_OFFER_PREFIXES = (
    "prepare",
    "new-",
    "hide",
    "reveal",
    "show",
    "start-sample",
    "start-adventure",
)
# Offers whose availability or result depends on the secrets at a table.
SECRET_DEPENDENT_PREFIXES = ("end-fight", "remove", "withdraw", "set-chore")


def make_act_message(offer, actor="", **values):
    return {"type": "submit_choice", "choice": {"offer": offer, "actor": actor, "values": values}}


class SessionHarness:
    """A `TableSession` whose connections have no sockets. Each request's id seeds its dice."""

    def __init__(self, game, seed, path=None):
        self.driver = TableDriver(game, seed=seed, path=path)
        self.table = self.driver.table
        for name in bots.PLAYER_NAMES:
            bots.create_random_character(self.driver, self.driver.get_seat_id(name))
        self._start_session()

    def restart(self):
        """Close the table's file and open it again, with new connections."""
        old_table = self.table
        old_table.close()
        self.table = self.driver.table = Table.open(old_table.database.path)
        self.table.random_face, self.table.clock = old_table.random_face, old_table.clock
        self._start_session()

    def _start_session(self):
        self.session = TableSession("table", self.table, "host", ServerAddress(0), ThreadLimiter())
        self.connections = {
            seat: ClientConnection(seat, seat) for seat in ("gm", "seat-cy", *UNINFORMED_SEATS)
        }
        self.session.connections = list(self.connections.values())
        self.force_full_sync()

    def force_full_sync(self):
        for connection in self.session.connections:
            connection.needs_full_sync = True
        asyncio.run(
            self.session.run_and_broadcast(None, "", lambda: HandlerResult(None, changed=True))
        )

    def send_request(self, seat, request_id, message):
        self.driver.rng.seed(request_id)
        connection, message = self.connections[seat], {"id": request_id, **message}
        handler = partial(authorize_and_handle, parse_request(message), self.session, connection)
        asyncio.run(self.session.run_and_broadcast(connection, request_id, handler))

    def act_as_gm(self, request_id, offer, actor="", **values):
        self.send_request("gm", request_id, make_act_message(offer, actor, **values))

    def make_undo_message(self):
        return {"type": "undo_action", "action_id": self.table.history.undo_target.id}

    def drain_messages(self, seat):
        async def dequeue_all(connection):
            messages = []
            while not connection.send_queue.empty():
                messages.append(await connection.dequeue_message())
            return messages

        return asyncio.run(dequeue_all(self.connections[seat]))

    def export_log(self, seat):
        return MarkdownLogWriter().format_page(self.table.log(seat, -1))


def choose_public_request(harness, rng):
    """Return `(seat, message)` for a random public action that is available in `harness`."""
    if pending := harness.table.pending:
        value = rng.choice(pending.question.answers).value
        return "gm", {"type": "answer_question", "question_id": pending.id, "value": value}
    if rng.random() < 0.2 and (retries := harness.table.history.retries):
        return "gm", {"type": "retry_roll", "key": retries[0].key}
    choices = [
        choice
        for include_secondary in (False, rng.random() < 0.2)
        for choice in bots.list_open_choices(harness.driver, include_secondary)
        if not choice[2].id.startswith((*SECRET_OFFER_PREFIXES, *SECRET_DEPENDENT_PREFIXES))
    ]
    seat, actor, offer = rng.choice(choices)
    values = {field.name: bots.make_random_value(field, rng) for field in offer.fields}
    return seat, make_act_message(
        offer.id, actor, **(values | ({"hidden": False} if "hidden" in values else {}))
    )
