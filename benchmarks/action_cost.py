"""The server's CPU time for an action, without sockets: `python -m benchmarks.action_cost`.

It covers parsing the request, the rule, the commit, and every seat's view, patch and JSON. The
tables take turns, as in the load test, so that they compete for the process's caches.
"""

import argparse
import random
import statistics
import tempfile
import time
from functools import partial
from pathlib import Path

import msgspec

from benchmarks.load_tables import PARTY, LazyView, choose_request, create_fight_table
from benchmarks.timing import format_duration, format_markdown_table
from tablekeep.web.realtime.connection import ClientConnection
from tablekeep.web.realtime.handlers.base import authorize_and_handle
from tablekeep.web.realtime.protocol import parse_request
from tablekeep.web.realtime.table_session import HandlerResult, TableSession


class LocalTable:
    """A session with six connections, whose handlers run in the calling thread."""

    def __init__(self, path, seed):
        driver = create_fight_table(path, seed)
        self.session = TableSession(str(seed), driver.table, "host-key", None, None)
        self.session.connections = [
            ClientConnection("", driver.get_seat_id(name)) for name in (None, *PARTY)
        ]
        self._views = {connection: LazyView() for connection in self.session.connections}
        self._rng, self._request_count = random.Random(seed), 0
        self._run_handler(None, "", partial(HandlerResult, None, changed=True))

    def time_action(self):
        """Take the next action, and return the seconds of CPU time that the session used."""
        seat_index, request = choose_request([*self._views.values()], self._rng)
        sender = self.session.connections[seat_index]
        self._request_count += 1
        request["id"] = str(self._request_count)
        return self._run_handler(
            sender,
            request["id"],
            lambda: authorize_and_handle(parse_request(request), self.session, sender),
        )

    def _run_handler(self, *arguments):
        session, start = self.session, time.process_time()
        _, messages = session.cache_scope.run_function(partial(session.run_handler, *arguments))
        seconds = time.process_time() - start
        for connection, text in messages:
            if text:
                self._views[connection].add_message(msgspec.json.decode(text))
        return seconds


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=40)
    parser.add_argument("--actions", type=int, default=50, help="at each table")
    options = parser.parse_args(arguments)
    with tempfile.TemporaryDirectory() as directory:
        tables = [
            LocalTable(Path(directory, f"{seed}.sqlite"), seed) for seed in range(options.tables)
        ]
        timings = [table.time_action() for _ in range(options.actions) for table in tables]
        for table in tables:
            table.session.table.close()
    percentiles = statistics.quantiles(timings, n=100)
    figures = {"mean": statistics.mean(timings), "median": percentiles[49], "p99": percentiles[98]}
    rows = (
        [f"An action and six seats’ updates, on a map with sight: {name}", format_duration(seconds)]
        for name, seconds in figures.items()
    )
    print(format_markdown_table(["Work", "CPU time"], rows))


if __name__ == "__main__":
    main()
