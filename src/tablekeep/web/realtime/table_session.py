"""One open table with its connections. A lock serialises its requests."""

import asyncio
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Generic, TypeVar

from tablekeep.cache_scope import CacheScope, cache_recent_values
from tablekeep.rules.context import GM, Viewer
from tablekeep.rules.identity_cache import evict_unused_entries
from tablekeep.table import Table
from tablekeep.table.base_table import LOG_PAGE_SIZE
from tablekeep.table.model.log_entries import LogEntry, LogLine, to_viewer_lines
from tablekeep.table.seat_context import SeatContext
from tablekeep.table.seats import SCREEN, is_same_key
from tablekeep.table.views import table_view
from tablekeep.web.discord import DiscordPoster
from tablekeep.web.error_responses import serialize_error
from tablekeep.web.hosting.addresses import ServerAddress
from tablekeep.web.realtime import protocol
from tablekeep.web.realtime.connection import ClientConnection
from tablekeep.web.realtime.thread_limiter import ThreadLimiter
from tablekeep.web.realtime.view_patch import ViewDiffer

T = TypeVar("T")


@dataclass(frozen=True)
class HandlerResult(Generic[T]):
    """A handler's reply `value` and side effects.

    If `changed`, every connection's view is built again, and if `sender_changed` the sender's.
    """

    value: T
    entries: tuple[LogEntry, ...] = ()
    changed: bool = False
    sender_changed: bool = False
    events: Mapping[ClientConnection, protocol.MapPing | protocol.DragPreview] = field(
        default_factory=dict
    )
    """By recipient, an event that is never stored."""
    close_reasons: Mapping[ClientConnection, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class SeatClaim:
    """An unseated device's request for an existing seat."""

    key: str
    seat: str
    device_name: str


class TableSession:
    """Runs handlers in a thread, so that slow I/O or a slow rule delays only this table."""

    def __init__(
        self,
        table_id: str,
        table: Table,
        host_key: str,
        address: ServerAddress,
        thread_limiter: ThreadLimiter,
    ) -> None:
        self.id = table_id
        self.table = table
        self.address = address
        self.connections: list[ClientConnection] = []
        self.seat_claims: dict[str, SeatClaim] = {}
        """Keyed by the code that the device displays, which the GM compares."""
        webhook_url = table.database.read_metadata().get("webhook")
        self.discord = DiscordPoster(webhook_url) if webhook_url else None
        self._host_key = host_key
        self._thread_limiter = thread_limiter
        self._lock = asyncio.Lock()
        self.cache_scope = CacheScope()

    async def run_locked(self, function: Callable[[], T]) -> T:
        """Run `function` in a thread with exclusive access to the table, and return its result."""

        async def acquire_and_run() -> T:
            async with self._lock:
                return await self._run_in_thread(function)

        # A thread cannot be cancelled, so the lock must stay held if the caller is.
        return await asyncio.shield(acquire_and_run())

    async def _run_in_thread(self, function: Callable[[], T]) -> T:
        return await self._thread_limiter.run_in_thread(
            partial(self.cache_scope.run_function, function)
        )

    async def close_with_reason(self, reason: str) -> None:
        """Close the table, and close every connection with `reason`."""

        def close_table() -> HandlerResult[None]:
            self.table.close()
            if self.discord:
                self.discord.stop()
                self.discord = None
            return HandlerResult(None, close_reasons=dict.fromkeys(self.connections, reason))

        await self.run_and_broadcast(None, "", close_table)

    def find_seat(self, key: str) -> str:
        """Return the id of the seat that `key` authenticates, or "". Requires the lock."""
        if is_same_key(key, self._host_key):
            seats = self.table.seats
            return seats.host_seat_id if seats.is_host_playing else GM.seat
        if is_same_key(key, self.table.seats.screen_key):
            return SCREEN.seat
        seat = self.table.seats.find_by_key(key)
        return seat.id if seat else ""

    def is_host(self, connection: ClientConnection) -> bool:
        """Return whether `connection` has the host key, in the GM's seat or in a player's."""
        if connection.seat != self.table.seats.host_seat_id:
            return connection.is_gm
        return is_same_key(connection.key, self._host_key)

    def get_viewer(self, seat: str, viewed_seat: str = "") -> Viewer:
        """Return the viewer of `seat` or, if that is the GM's, of `viewed_seat`.

        An unknown `viewed_seat` gives the shared screen's view: players may be watching.
        """
        if seat != GM.seat or viewed_seat in ("", GM.seat):
            return self.table.history.get_seat_context(seat).viewer
        if viewed_seat not in self.table.seats.by_id:
            return SCREEN
        return replace(self.table.vantage(viewed_seat).viewer, impersonated=True)

    def get_connection_viewer(self, connection: ClientConnection) -> Viewer:
        return self.get_viewer(connection.seat, connection.subscription.seat_id)

    def get_seat_context(self, connection: ClientConnection) -> SeatContext:
        """Unlike `Table.vantage`, its viewer is `impersonated` if the GM views as a player."""
        viewer = self.get_connection_viewer(connection)
        seat_context = self.table.history.get_seat_context(viewer.seat)
        return replace(seat_context, viewer=viewer) if viewer.impersonated else seat_context

    async def run_and_broadcast(
        self,
        sender: ClientConnection | None,
        request_id: str,
        handler: Callable[[], HandlerResult[Any]],
    ) -> None:
        """Run `handler` under the lock, and queue an update for each affected connection.

        `sender` also gets the reply to `request_id`: the handler's value, or its exception.
        """
        async with self._lock:
            run = partial(self.run_handler, sender, request_id, handler)
            result, messages = await self._run_in_thread(run)
            for recipient, message in messages:
                recipient.enqueue_message(message)
            for recipient, reason in result.close_reasons.items():
                recipient.close_with_reason(reason)

    async def commit_and_broadcast(self, commit: Callable[[], tuple[LogEntry, ...]]) -> None:
        """As `run_and_broadcast`, for an HTTP route: an exception of `commit` is raised again."""
        errors: list[Exception] = []

        def run_commit() -> HandlerResult[None]:
            try:
                return HandlerResult(None, entries=commit(), changed=True)
            except Exception as error:
                errors.append(error)
                return HandlerResult(None, changed=True)

        await asyncio.shield(self.run_and_broadcast(None, "", run_commit))
        if errors:
            raise errors[0]

    def run_handler(
        self,
        sender: ClientConnection | None,
        request_id: str,
        handler: Callable[[], HandlerResult[Any]],
    ) -> tuple[HandlerResult[Any], list[tuple[ClientConnection, str | None]]]:
        try:
            result = self._run_and_post(handler)
            reply = protocol.Reply(request_id, result.value)
        except Exception as error:
            result = HandlerResult(None)
            reply = protocol.Reply(request_id, error=serialize_error(error))
        self.connections = [
            recipient for recipient in self.connections if recipient not in result.close_reasons
        ]
        messages, shared, differ = [], table_view.SharedSections(), ViewDiffer()
        seats = self._list_seats() if result.changed or result.sender_changed else ()
        for recipient in dict.fromkeys([sender, *self.connections] if sender else self.connections):
            event = result.events.get(recipient)
            update = protocol.Update(
                reply=reply if recipient is sender and request_id else None,
                ping=event if isinstance(event, protocol.MapPing) else None,
                drag=event if isinstance(event, protocol.DragPreview) else None,
            )
            view: protocol.ClientView | None = None
            has_changed = result.changed or (result.sender_changed and recipient is sender)
            if has_changed and recipient in self.connections:
                if recipient.seat:
                    viewer = self.get_connection_viewer(recipient)
                    view = self._build_seated_view(recipient, viewer, seats, shared)
                    update.lines = self._list_lines(recipient, viewer, result.entries)
                else:
                    view = self._build_join_view(recipient)
            messages.append((recipient, recipient.encode_update(update, view, differ)))
        if result.changed:
            evict_unused_entries()
        return result, messages

    def _run_and_post(self, handler: Callable[[], HandlerResult[Any]]) -> HandlerResult[Any]:
        """Post the public lines that `handler` adds. Its `entries` also have those it restores."""
        if not (discord := self.discord):
            return handler()
        database = self.table.database
        last_id, result = database.read_last_entry_id(), handler()
        if result.entries:
            entries = database.query_entries_after(SCREEN, last_id, -1)
            discord.enqueue_lines(to_viewer_lines(SCREEN, entries))
        return result

    def _build_seated_view(
        self,
        connection: ClientConnection,
        viewer: Viewer,
        seats: tuple[protocol.SeatView, ...],
        shared: table_view.SharedSections,
    ) -> protocol.SeatedView:
        subscription, error_message = connection.subscription, ""
        try:
            view = table_view.build_view(self.table, viewer.seat, subscription, shared)
        except Exception as error:
            view = table_view.build_fallback_view(self.table, viewer.seat)
            error_message = serialize_error(error).message
        is_host = self.is_host(connection)
        claims = self.seat_claims if is_host else {}
        return protocol.SeatedView(
            **vars(view),
            table=self._identity,
            seats=seats,
            seat_claims=tuple(
                protocol.SeatClaimView(code, claim.seat) for code, claim in claims.items()
            ),
            is_host=is_host,
            is_impersonating=connection.is_gm and not viewer.gm,
            error=error_message,
            builder=connection.builder_cache.get_section(
                self.table.history.get_seat_context(viewer.seat), subscription.builder
            ),
        )

    def _list_lines(
        self, connection: ClientConnection, viewer: Viewer, entries: Iterable[LogEntry]
    ) -> tuple[LogLine, ...]:
        """Return the lines of `entries` or, for a full sync, the log's last page."""
        if connection.needs_full_sync:
            entries = self.table.database.query_entries(viewer, LOG_PAGE_SIZE)
        return tuple(to_viewer_lines(viewer, entries))

    def _build_join_view(self, connection: ClientConnection) -> protocol.JoinView:
        codes = (code for code, claim in self.seat_claims.items() if claim.key == connection.key)
        seats = (protocol.ClaimableSeat(seat.id, seat.name) for seat in self.table.seats.active)
        return protocol.JoinView(
            self._identity, tuple(seats), next(codes, ""), self.table.seats.is_locked
        )

    @property
    def _identity(self) -> protocol.TableIdentity:
        game = self.table.game
        return _create_identity(self.id, self.table.name, game.name, game.title)

    def _list_seats(self) -> tuple[protocol.SeatView, ...]:
        online_seats = {connection.seat for connection in self.connections}
        seats = [(GM.seat, GM.name), *((seat.id, seat.name) for seat in self.table.seats.active)]
        return _create_seat_views(*[(seat, name, seat in online_seats) for seat, name in seats])


# A section that is the same object as in the last view costs nothing to diff.
_create_identity = cache_recent_values(1)(protocol.TableIdentity)


@cache_recent_values(1)
def _create_seat_views(*seats: tuple[str, str, bool]) -> tuple[protocol.SeatView, ...]:
    return tuple(protocol.SeatView(*seat) for seat in seats)
