"""Several seats act at once, and the table must agree with a model that does one thing at a time.

The model is a list of actions. Running them in order from the first world, each on its own dice,
must give the table's world, whatever the order in which they were begun, answered and revised.
"""

import json
import random
from collections import Counter
from dataclasses import asdict, dataclass, field, replace

import pytest

from tablekeep.table.engine.executor import execute_action, resolve_choice
from tablekeep.table.model.action_records import TurnReference
from tablekeep.table.model.world import SECTIONS_OUTSIDE_UNDO
from tests.support import bots
from tests.support.sessions import SessionHarness, make_act_message
from tests.support.view_patch import apply_patch

PLAYER_SEATS = ("seat-ann", "seat-bo", "seat-cy")
SEATS = ("gm", *PLAYER_SEATS)
MAX_RUN_COUNT = 10
EXPECTED_EVENTS = {
    "acted during a question",
    "answered",
    "reconnected",
    "redone",
    "restarted during a question",
    "several questions open",
    "undone",
    "undone out of order",
    "waited",
}
"""Runs are added until each of these has happened, so that none goes untested."""
EXCLUDED_OFFER_PREFIXES = ("remove", "withdraw", "start-s", "auto-npcs")
"""After `auto-npcs` one command can store several actions, which `Model` does not represent."""


@dataclass
class Model:
    """`active_ids` are the actions in effect, `ranks` their order, and `redo_stack` ids to toggle.

    `first_try_ids` has, for each retry, the action that it replaced.
    """

    active_ids: frozenset = frozenset()
    ranks: dict = field(default_factory=dict)
    first_try_ids: dict = field(default_factory=dict)
    redo_stack: list = field(default_factory=list)

    @property
    def timeline(self):
        return sorted(self.active_ids, key=self.ranks.get)

    def append_action(self, action_id):
        self.active_ids |= {action_id}
        self.ranks[action_id] = max(self.ranks.values(), default=0) + 1
        self.redo_stack.clear()

    def retry_action(self, old_id, new_id):
        self.active_ids ^= {old_id, new_id}
        self.ranks[new_id], self.first_try_ids[new_id] = self.ranks[old_id], old_id
        self.redo_stack.clear()

    def resume_action(self, old_id, new_id):
        self.active_ids -= {old_id}
        self.first_try_ids[new_id] = self.first_try_ids.get(old_id)
        self.append_action(new_id)

    def remove_action(self, action_id):
        self.active_ids ^= {action_id, self.first_try_ids.get(action_id)} - {None}

    def undo_action(self, action_id):
        previous_ids = self.active_ids
        self.remove_action(action_id)
        self.redo_stack.append(previous_ids ^ self.active_ids)

    def redo_action(self):
        self.active_ids ^= self.redo_stack.pop()


class Simulation:
    def __init__(self, game, seed, path):
        self.harness, self.rng = SessionHarness(game, seed, path), random.Random(seed)
        self.model, self.counts, self.views, self.replies = Model(), Counter(), {}, {}
        self.queued_requests = {}
        """By disconnected seat, the request that it made against its last view."""
        if self.table.game.npc_example:
            self.harness.act_as_gm("foes", "add-npc")
        for character in self.table.state.party if game == "arple" else ():
            self.table.take("set", character.id, mana=9, **{"full-mana": 9})
        for number in range(8) if game == "apprentice" else ():
            self.table.take("pose", name=f"Chore {number}", difficulty=3)
        self.harness.force_full_sync()
        self.first_world, self.first_number = self.history.world, self.history.transaction_number
        self.receive_updates()

    @property
    def table(self):
        return self.harness.table

    @property
    def history(self):
        return self.table.history

    def receive_updates(self):
        for seat in SEATS:
            for message in map(json.loads, self.harness.drain_messages(seat)):
                self.views[seat] = message["view"] or self.views[seat]
                if message["patch"]:
                    self.views[seat] = apply_patch(self.views[seat], message["patch"])
                if message["reply"]:
                    self.replies[message["reply"]["id"]] = message["reply"]["error"]

    def send_request(self, seat, message):
        """Return the reply's error message or "". Some requests are sent twice."""
        request_id, previous_history = f"request-{len(self.replies)}", self.history
        self.harness.send_request(seat, request_id, message)
        self.receive_updates()
        if error := self.replies[request_id]:
            assert self.history is previous_history
            return error["message"]
        if self.rng.random() < 0.2:
            history = self.history
            self.harness.send_request(seat, request_id, message)
            assert self.history is history
        return ""

    def choose_action(self, seats):
        driver = self.harness.driver
        choices = [
            choice
            for choice in bots.list_open_choices(driver, secondary=self.rng.random() < 0.1)
            if choice[0] in seats and not choice[2].id.startswith(EXCLUDED_OFFER_PREFIXES)
        ]
        if not choices:
            return None
        weights = [
            0.1 if offer.id == "end-fight" else 1 + 5 * bool(offer.forecast)
            for *_, offer in choices
        ]
        seat, actor_id, offer = self.rng.choices(choices, weights)[0]
        values = {f.name: bots.make_random_value(f, self.rng) for f in offer.fields}
        message = make_act_message(offer.id, actor_id, **values)
        message["choice"]["real"] = self.rng.random() < 0.7
        return seat, message | {"turn": asdict(TurnReference.from_world(self.history.world))}

    def submit_action(self, seat, message):
        actor_id, seen = message["choice"]["actor"], TurnReference(**message["turn"])
        is_stale = actor_id == seen.fighter_id != "" and seen != TurnReference.from_world(
            self.history.world
        )
        questions = self.history.questions
        is_held = any(actor_id == question.asker_id != "" for question in questions)
        error = self.send_request(seat, message)
        assert error or not (is_stale or is_held)
        assert questions or "Waiting for" not in error
        self.counts["waited"] += "Waiting for" in error
        if not error and self.history.actions.find_active(self.history.transaction_number):
            self.model.append_action(self.history.transaction_number)
            self.counts["acted during a question"] += bool(questions)

    def take_action(self):
        if chosen := self.choose_action(set(SEATS) - set(self.queued_requests)):
            self.submit_action(*chosen)

    def toggle_connection(self):
        seat = self.rng.choice(PLAYER_SEATS)
        if seat in self.queued_requests:
            self.harness.connections[seat].needs_full_sync = True
            self.submit_action(*self.queued_requests.pop(seat))
            self.counts["reconnected"] += 1
        elif chosen := self.choose_action({seat}):
            self.queued_requests[seat] = chosen

    def answer_question(self):
        asked = [(seat, q) for seat in SEATS for q in self.views[seat]["questions"]]
        if not asked:
            return
        seat, view = self.rng.choice(asked)
        question = next(q for q in self.history.questions if q.id == view["id"])
        old_id = self.history.get_suspended_action(question).id
        if view["can_cancel"] and self.rng.random() < 0.15:
            assert not self.send_request(
                seat, {"type": "cancel_question", "question_id": question.id}
            )
            self.model.remove_action(old_id)
            self.counts["cancelled"] += 1
            return
        value = self.rng.choice(view["question"]["answers"])["value"]
        message = {"type": "answer_question", "question_id": question.id, "value": value}
        assert not self.send_request(seat, message)
        assert "no longer open" in self.send_request(seat, message)
        # The action joins the end of the timeline, unless it has become impossible.
        active = filter(
            None, map(self.history.actions.find_active, (old_id, self.history.transaction_number))
        )
        if action := next(active, None):
            self.model.resume_action(old_id, action.id)
        else:
            self.model.remove_action(old_id)
        self.counts["answered"] += 1

    def retry_roll(self):
        offered = [(seat, r) for seat in PLAYER_SEATS for r in self.views[seat]["retries"]]
        if offered:
            seat, option = self.rng.choice(offered)
            old = next(r for r in self.history.open_retries if r.public_option.key == option["key"])
            if not self.send_request(seat, {"type": "retry_roll", "key": option["key"]}):
                self.model.retry_action(old.action.id, self.history.transaction_number)
                self.counts["retried"] += 1

    def undo_action(self):
        lines = [
            line for line in self.table.log(count=12) if line.kind == "action" and not line.undone
        ]
        line = self.rng.choice(lines) if lines else None
        action = line and self.history.actions.find_by_entry(line.id)
        if not action or action.id <= self.first_number:
            return
        is_last = action.id == self.model.timeline[-1] and not action.replaces
        message = {"type": "undo_action", "action_id": action.id, "line_id": line.id}
        if error := self.send_request("gm", message):
            assert not is_last
            assert "depends on that" in error or "cannot be brought back" in error
            self.counts["undo refused"] += 1
        else:
            self.model.undo_action(action.id)
            self.counts["undone" if is_last else "undone out of order"] += 1

    def redo_action(self):
        redo = self.views["gm"]["history"]["redo"]
        assert bool(redo) == bool(self.model.redo_stack)
        if redo:
            assert not self.send_request("gm", {"type": "redo_action", "action_id": redo["id"]})
            self.model.redo_action()
            self.counts["redone"] += 1

    def restart_server(self):
        self.receive_updates()
        views = dict(self.views)
        self.harness.restart()
        self.receive_updates()
        assert self.views == views
        self.counts["restarted during a question"] += bool(self.history.questions)

    def assert_questions_reach_their_seats(self):
        players = self.history.world.players
        questions = self.history.questions
        assert [view["id"] for view in self.views["gm"]["questions"]] == [q.id for q in questions]
        for seat in PLAYER_SEATS:
            expected_ids = {q.id for q in questions if seat in players.get(q.asked_id, ())}
            views = self.views[seat]["questions"]
            assert {view["id"] for view in views if view["character_id"]} == expected_ids
        self.counts["several questions open"] += len(questions) > 1

    def assert_equals_serial_run(self):
        def refuse_new_face(sides):
            raise AssertionError(f"The serial run needs a d{sides} that the table did not roll.")

        stored = list(self.history.actions.iterate_from(self.first_number + 1))
        assert [action.id for action in stored] == self.model.timeline
        world = self.first_world
        for action in stored:
            seat_context = self.history.services.create_seat_context(world, action.seat)
            resolved = resolve_choice(seat_context, action.choice)
            world = execute_action(action, resolved, refuse_new_face).world
        assert normalize_world(world) == normalize_world(self.history.world)


def normalize_world(world):
    """Drop what is outside undo, and the order of the requests."""
    state = replace(world.state, requests=sorted(world.state.requests, key=lambda r: r.id))
    return replace(world, state=state, **dict.fromkeys(SECTIONS_OUTSIDE_UNDO))


def run_simulation(game, seed, path, step_count):
    simulation = Simulation(game, seed, path)
    weights = {
        simulation.take_action: 40,
        simulation.answer_question: 20,
        simulation.retry_roll: 10,
        simulation.undo_action: 8,
        simulation.redo_action: 15,
        simulation.toggle_connection: 8,
        simulation.restart_server: 5,
    }
    for step in range(step_count):
        simulation.rng.choices(list(weights), weights.values())[0]()
        simulation.assert_questions_reach_their_seats()
        if step % 25 == 24:
            simulation.assert_equals_serial_run()
    simulation.table.close()
    return +simulation.counts


@pytest.mark.parametrize("game", ["apprentice", "arkana", "arple"])
def test_interleaved_commands_equal_a_serial_run(game, tmp_path):
    expected_events = EXPECTED_EVENTS | ({"retried"} if game == "arple" else set())
    counts = Counter()
    for seed in range(MAX_RUN_COUNT):
        counts += run_simulation(game, seed, tmp_path / f"{seed}.sqlite", 200)
        if seed and expected_events <= counts.keys():
            break
    assert expected_events <= counts.keys()
