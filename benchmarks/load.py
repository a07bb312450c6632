"""Latency with many ARPLE tables on loopback, and the cost of a long history on one table.

Each table has six seats and a fight on a map of its own, and takes an action a second.
"""

import argparse
import asyncio
import gc
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

import msgspec
import psutil
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from benchmarks.campaigns import append_log_entries
from benchmarks.load_tables import (
    PARTY,
    SCENE_ID,
    LazyView,
    choose_request,
    create_fight_table,
    get_device_key,
)
from benchmarks.timing import format_duration, format_markdown_table, time_best, time_once
from tablekeep.table import Choice, Table
from tablekeep.table.data_directory import Shelf
from tablekeep.table.views import table_view
from tests.support.server import Server

SETTLING_SECONDS = 0.2
"""The time after a reply that the other seats' messages are given. A secret action sends none."""
TIMEOUT_SECONDS = 30
PLAYED_TURN_COUNT = 100


class LoadClient(asyncio.Protocol):
    """Only records messages as they arrive, since it shares the cores with the server."""

    def __init__(self, port):
        self._protocol = ClientProtocol(parse_uri(f"ws://127.0.0.1:{port}/socket"), max_size=None)
        self._view, self._texts, self._transport = LazyView(), [], None
        self.arrival_time, self.has_event, self._is_closing = 0, asyncio.Event(), False

    def connection_made(self, transport):
        self._transport = transport
        self._protocol.send_request(self._protocol.connect())
        self._flush_output()

    def data_received(self, data):
        self._protocol.receive_data(data)
        for event in self._protocol.events_received():
            if not isinstance(event, Frame):
                self.has_event.set()
            elif event.opcode is Opcode.TEXT:
                self._texts.append(event.data)
                self.arrival_time = time.perf_counter()
                self.has_event.set()
        self._flush_output()

    def connection_lost(self, exc):
        if not self._is_closing:
            print(f"The server closed a connection: {self._protocol.close_rcvd}", file=sys.stderr)

    async def send_and_wait(self, **message):
        """Send `message`, and wait for the next one from the server."""
        self.has_event.clear()
        self._protocol.send_text(msgspec.json.encode(message))
        self._flush_output()
        await self.has_event.wait()

    def read_view(self):
        for text in self._texts:
            self._view.add_message(msgspec.json.decode(text))
        self._texts.clear()
        return self._view

    def close(self):
        self._is_closing = True
        self._transport.close()

    def _flush_output(self):
        for data in self._protocol.data_to_send():
            self._transport.write(data)


async def connect_clients(server, table_id):
    clients, loop = [], asyncio.get_running_loop()
    for key in (server.host_key, *map(get_device_key, PARTY)):
        _, client = await loop.create_connection(
            lambda: LoadClient(server.port), "127.0.0.1", server.port
        )
        await client.has_event.wait()
        await client.send_and_wait(type="handshake", table=table_id, key=key)
        clients.append(client)
    return clients


async def measure_latencies(clients, seconds, rng):
    """Return the seconds from each action to its last message. A late table skips a second."""
    latencies, start = [], time.perf_counter() + SETTLING_SECONDS + rng.random()
    for second in range(seconds):
        if (delay := start + second - time.perf_counter()) < 0:
            continue
        await asyncio.sleep(delay)
        seat_index, request = choose_request([client.read_view() for client in clients], rng)
        send_time = time.perf_counter()
        await clients[seat_index].send_and_wait(id=f"{rng.getrandbits(64):x}", **request)
        await asyncio.sleep(SETTLING_SECONDS)
        latencies.append(max(client.arrival_time for client in clients) - send_time)
    return latencies


def count_refusals(tables):
    return sum(client.read_view().refusal_count for clients in tables for client in clients)


async def measure_phase(server, tables, seconds, description):
    process, rng = psutil.Process(server.process.pid), random.Random(f"{len(tables)}{description}")
    earlier_refusal_count = count_refusals(tables)
    start_cpu_seconds = sum(process.cpu_times()[:2])
    runs = [measure_latencies(clients, seconds, random.Random(rng.random())) for clients in tables]
    results = await asyncio.wait_for(asyncio.gather(*runs), seconds + TIMEOUT_SECONDS)
    latencies = [latency for result in results for latency in result]
    percentiles = statistics.quantiles(latencies, n=100, method="inclusive")
    return [
        f"{len(tables)} tables, {description}",
        f"{len(latencies) / seconds:.0f}",
        f"{(count_refusals(tables) - earlier_refusal_count) / len(latencies):.1%}",
        format_duration((sum(process.cpu_times()[:2]) - start_cpu_seconds) / len(latencies)),
        format_duration(percentiles[49]),
        format_duration(percentiles[98]),
        f"{process.memory_info().rss / 1e6:.0f} MB",
    ]


async def run_phases(server, table_ids, seconds):
    """Every table stays connected, while a quarter of them play, then half, and then all."""
    tables = [
        await asyncio.wait_for(connect_clients(server, table_id), TIMEOUT_SECONDS)
        for table_id in table_ids
    ]
    gc.disable()  # A collection in this process would count as server latency.
    rows = [
        await measure_phase(server, tables[: len(tables) // divisor], seconds, "maps and sight")
        for divisor in (4, 2, 1)
    ]
    for gm, *_ in tables:
        choice = {"offer": f"close-scene:{SCENE_ID}"}
        await gm.send_and_wait(type="submit_choice", id="close", choice=choice)
    rows.append(await measure_phase(server, tables, seconds, "no maps"))
    gc.enable()
    for clients in tables:
        for client in clients:
            client.close()
    return rows


def measure_many_tables(directory, table_count, seconds):
    shelf = Shelf(directory)
    for number in range(table_count):
        with create_fight_table(None, number).table as table:
            table.database.copy_to(shelf.tables_directory / f"{number}.sqlite")
    server = Server(directory).start()
    try:
        rows = asyncio.run(run_phases(server, list(map(str, range(table_count))), seconds))
    finally:
        server.stop(kill=True)  # An orderly stop would back up every table.
        sys.stderr.write(server.stderr_text)
    target = ["Target for 200 tables, maps and sight", "200", "", "", "", "30 ms", "500 MB"]
    headings = ["Playing", "Actions a second", "Refused", "Server CPU", "Median", "p99", "Memory"]
    return format_markdown_table(headings, [*rows, target])


def time_attack(table):
    """Time an attack and every seat's view of it, then undo it so that the fight continues."""
    turn = table.state.fight.turn
    attack = next(
        offer for offer in table.offers(turn).values() if offer.target and not offer.refusal
    )

    def attack_and_build_views():
        table.submit_choice(Choice(attack.id, turn))
        shared = table_view.SharedSections()
        for seat in ("gm", *table.seats.by_id):
            table_view.build_view(table, seat, table_view.Subscription(), shared)

    seconds = time_once(attack_and_build_views)
    table.undo()
    return seconds


def measure_long_history(directory, entry_count):
    long_table, short_table = (
        create_fight_table(Path(directory, f"{name}.sqlite")).table for name in ("old", "new")
    )
    database = long_table.database.connection
    database.execute("PRAGMA synchronous = OFF")  # Only while filling the log.
    for _ in range(PLAYED_TURN_COUNT):
        time_attack(long_table)
    entries = long_table.database.query_entries(long_table.vantage().viewer, 4)
    for _ in range(entry_count // len(entries)):
        append_log_entries(long_table, entries, 0)
    long_table.close()

    def open_and_build_view():
        with Table.open(long_table.database.path) as table:
            table_view.build_view(table, "gm", table_view.Subscription())
            table.log()

    yield (
        f"Opening a table with {entry_count:,} entries",
        format_duration(time_best(open_and_build_view, min_runs=3)),
        "1 s",
    )
    with Table.open(long_table.database.path) as long_table, short_table:
        pairs = [(time_attack(long_table), time_attack(short_table)) for _ in range(100)]
        long_seconds, short_seconds = (
            statistics.median(times) for times in zip(*pairs, strict=True)
        )
        yield (
            "An action on it, against one on a new table",
            f"{long_seconds / short_seconds:.2f}×",
            "1.5×",
        )
        search_seconds = time_best(lambda: long_table.log(search="no such words"), min_runs=3)
        yield "Searching all of its log", format_duration(search_seconds), ""


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--seconds", type=int, default=25, help="of each phase")
    parser.add_argument("--entries", type=int, default=100_000)
    options = parser.parse_args(arguments)
    with tempfile.TemporaryDirectory() as directory:
        print(measure_many_tables(directory, options.tables, options.seconds), end="\n\n")
        rows = list(measure_long_history(directory, options.entries))
    print(format_markdown_table(["Work", "Measured", "Target"], rows))


if __name__ == "__main__":
    main()
