"""A real table, driven with scripted or seeded dice."""

import json
import random
from collections import Counter
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from tablekeep.rules.context import GM
from tablekeep.table import Choice, Table
from tablekeep.table.seats import SCREEN
from tablekeep.table.storage.serialization import encode_json
from tablekeep.table.views import card_view, table_view

PROJECT_ROOT = Path(__file__).parents[2]
SAMPLES_DIRECTORY = PROJECT_ROOT / "samples"


class TableDriver:
    """Wraps a `Table` for tests. A `seat` argument is a player's name, or None for the GM.

    A `faces` argument scripts the dice: see `script_dice`.
    """

    def __init__(self, game, options=None, seed=0, path=None):
        self.table = Table.create(game, "Test", options, path)
        self.table.clock = lambda: 0
        self.rng = random.Random(seed)
        self.step_counts = Counter()
        """How often `run_random_session` took each kind of step."""
        self.table.random_face = lambda sides: self.rng.randint(1, sides)

    @property
    def state(self):
        return self.table.state

    @property
    def pending(self):
        return self.table.pending

    @property
    def context(self):
        return self.table.vantage().context

    def get_seat_id(self, name=None):
        """Return the seat id for `name`, and create the seat if it does not exist."""
        if name in (None, GM.seat, SCREEN.seat):
            return name or GM.seat
        return (self.table.seats.find_by_name(name) or self.table.seats.add(name)).id

    def get_view_context(self, seat=None):
        return self.table.vantage(self.get_seat_id(seat)).view_context

    def get_status(self, character_id, seat=None):
        return card_view.build_card(
            self.table.vantage(self.get_seat_id(seat)), self.state[character_id]
        ).status

    def upload_file(self, source, name="upload.yaml"):
        """Upload a path from the project's root, a document or bytes, and return the upload id."""
        if isinstance(source, dict):
            source = json.dumps({"game": self.table.game.name, **source}).encode()
        elif not isinstance(source, bytes):
            name, source = Path(source).name, (PROJECT_ROOT / source).read_bytes()
        return self.table.uploads.add_upload(GM.seat, name, source)

    def add_character(self, source, seat=None, hidden=False, side=None, faces=None, override=False):
        """Add a path from the project's root, or a document. Return the last new character's id."""
        source = source if isinstance(source, dict) else PROJECT_ROOT / source
        with self.script_dice(faces):
            self.table.add(source, override=override, hidden=hidden)
        character = self.state.characters[-1]
        if side not in (None, character.side):
            self.take_offer(character.id, "rename", side=side)
        if seat:
            self.take_offer(character.id, "give", to=self.get_seat_id(seat))
        return character.id

    def take_offer(
        self, actor, offer, /, faces=None, seat=None, override=False, real=False, **values
    ):
        with self.script_dice(faces):
            self.table.take(
                offer,
                actor or "",
                seat=self.get_seat_id(seat),
                override=override,
                real=real,
                **values,
            )

    def resolve_request(self, verb, /, **values):
        """As the GM, take the offer `verb:ID` for the newest request."""
        self.take_offer(None, f"{verb}:{self.state.requests[-1].id}", **values)

    def amend_action(self, actor, offer, /, faces=None, **values):
        with self.script_dice(faces):
            self.table.amend_action(Choice(offer, actor or "", values))

    def answer_question(self, value, faces=None, seat=None):
        with self.script_dice(faces):
            self.table.answer(value, self.get_seat_id(seat))

    def retry_roll(self, character_id, faces=None, seat=None):
        keys = [
            retry.key for retry in self.table.history.retries if retry.character_id == character_id
        ]
        with self.script_dice(faces):
            self.table.retry_roll(keys[-1] if keys else "", self.get_seat_id(seat))

    def undo_action(self):
        self.table.undo()

    def redo_action(self):
        self.table.redo()

    def set_values(self, character_id, /, faces=None, **values):
        self.take_offer(character_id, "set", faces=faces, **values)

    def place_tokens(self, squares):
        """Show a blank 100 by 100 map whose only tokens are `squares`, keyed by character id."""
        if self.table.history.world.scene != "test":
            self.take_offer(None, "new-scene", name="Test")
            self.take_offer(None, "grid:test", width=100, height=100)
            self.take_offer(None, "show-scene:test")
        # Adding a token, unlike moving one, does not call the game's movement rules.
        for character_id in self.table.vantage().scene.tokens:
            self.take_offer(character_id, "lift-token")
        for character_id, (x, y) in squares.items():
            self.take_offer(character_id, "move-token", x=x, y=y)

    def add_wall(self, points, kind="wall"):
        """Add the polyline `points`, such as "3,0 3,5", to the map of `place_tokens`."""
        self.take_offer(None, "add-wall:test", points=points, kind=kind)

    def set_lighting(self, lighting):
        self.take_offer(None, "lighting:test", lighting=lighting)

    def get_token_square(self, character_id):
        return self.table.vantage().scene.tokens[character_id]

    def list_offers(self, actor=None, seat=None):
        return self.table.offers(actor or "", self.get_seat_id(seat))

    def get_forecast(self, actor, offer, /, seat=None, **values):
        return self.table.odds(offer, actor or "", seat=self.get_seat_id(seat), **values)

    def get_probabilities(self, actor, offer, **values):
        chances = self.get_forecast(actor, offer, **values).chances
        return {chance.label: chance.probability for chance in chances}

    def list_log_texts(self, seat=None):
        return [line.text for line in self.table.log(self.get_seat_id(seat), -1) if not line.undone]

    def serialize_views(self, seat):
        """Return as JSON text all that `seat` can receive: its view, every sheet and the log."""
        seat = self.get_seat_id(seat)
        subscriptions = [table_view.Subscription(tools=True)]
        subscriptions += [
            table_view.Subscription(c.id, c.id)
            for c in self.table.vantage(seat).view_context.visible
        ]
        views = [
            table_view.build_view(self.table, seat, subscription) for subscription in subscriptions
        ]
        lines = [replace(line, id="") for line in self.table.log(seat, -1)]
        return encode_json([views, lines])

    @contextmanager
    def script_dice(self, faces):
        """Within the block, dice roll `faces` in order, and all must be used. None does nothing."""
        if faces is None:
            yield
            return
        remaining_faces, previous_random_face = list(faces), self.table.random_face

        def pop_face(sides):
            assert remaining_faces, f"A d{sides} was rolled, but `faces` is exhausted."
            assert (
                1 <= remaining_faces[0] <= sides
            ), f"`faces` has {remaining_faces[0]} for a d{sides}."
            return remaining_faces.pop(0)

        self.table.random_face = pop_face
        try:
            yield
        finally:
            self.table.random_face = previous_random_face
        assert not remaining_faces, f"Unused faces: {remaining_faces}."
