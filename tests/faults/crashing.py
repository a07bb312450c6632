"""Kills the server during traffic. For a long run: `python -m tests.faults.crashing`."""

import argparse
import random
import sqlite3
import tempfile
import threading
import time
from collections import Counter
from contextlib import closing, suppress

from websockets.exceptions import ConnectionClosed

from tablekeep.table.data_directory import Shelf
from tests.support.server import Server

GAMES = ("apprentice", "arkana", "arple")


class TrafficGenerator:
    """Renames a character repeatedly, and resends the request that a kill left unacknowledged."""

    def __init__(self, server, game):
        self.server, self.table = server, server.create_table(game)
        gm = server.connect_gm(self.table)
        gm.act(None, "ready-made")
        self.character_id, self.acknowledged_count = gm.view["roster"][0], 0

    def send_until_disconnected(self, gm):
        with suppress(ConnectionClosed, OSError):
            while True:
                number = self.acknowledged_count + 1
                choice = {
                    "offer": "rename",
                    "actor": self.character_id,
                    "values": {"name": f"N{number}"},
                }
                reply = gm.wait_for_reply(
                    gm.post_request("submit_choice", id=f"request-{number}", choice=choice)
                )
                self.acknowledged_count += reply["error"] is None

    def verify_stored_actions(self, shelf):
        """Assert that each acknowledged action is stored exactly once.

        Return whether one more is stored, which happens when the kill precedes its reply.
        """
        with shelf.open(self.table) as table:
            names = [line.text.split()[-1] for line in table.log(count=-1) if "called" in line.text]
            assert len(names) in (self.acknowledged_count, self.acknowledged_count + 1)
            assert names == [f"N{number + 1}." for number in range(len(names))]
            assert not names or f"{table.state[self.character_id].name}." == names[-1]
        with closing(sqlite3.connect(shelf.get_path(self.table))) as database:
            assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return len(names) > self.acknowledged_count


def run_crash_cycles(data_directory, kill_count, seed=0):
    rng, counters = random.Random(seed), Counter()
    with Server(data_directory) as server:
        generators = [TrafficGenerator(server, game) for game in GAMES]
        for cycle in range(kill_count):
            clients = [(generator, server.connect_gm(generator.table)) for generator in generators]
            threads = [
                threading.Thread(target=generator.send_until_disconnected, args=[gm])
                for generator, gm in clients
            ]
            for thread in threads:
                thread.start()
            time.sleep(rng.uniform(0.02, 0.4))
            server.stop(kill=True)
            for thread in threads:
                thread.join()
            # Skip every other check, so that the server also recovers files that nothing else has
            # opened.
            if cycle % 2 or cycle == kill_count - 1:
                counters["stored but unacknowledged"] += sum(
                    generator.verify_stored_actions(Shelf(data_directory))
                    for generator in generators
                )
            server.start()
        assert "Traceback" not in server.stderr_text
    return counters + Counter(
        kills=kill_count, acknowledged=sum(generator.acknowledged_count for generator in generators)
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    with tempfile.TemporaryDirectory() as directory:
        print(dict(run_crash_cycles(directory, parser.parse_args().kills)))
