"""A fight at a real table, on a typed map."""

import re
import textwrap

from tests.support.tables import TableDriver


class MapFightDriver(TableDriver):
    """`fighters` maps a mark in `rows` to a character document, or to a creature's name.

    An upper-case mark is on the party's side, and Ann plays it unless it is an NPC. The turn order
    is that of `fighters`. `ids` has their ids, by mark.
    """

    def __init__(self, game, rows, fighters, *, lighting="bright", start=True, seed=0):
        super().__init__(game, {"points": 500} if game == "arple" else None, seed)
        rows = textwrap.dedent(rows).strip()
        scene = {"name": "Arena", "map": {"rows": re.sub(r"\w", ".", rows), "lighting": lighting}}
        pack = {"name": "Arena", "adventures": [{"name": "Arena", "scenes": [scene]}]}
        self.take_offer(None, "add-pack", files=[self.upload_file(pack)])
        self.take_offer(None, "start-adventure", adventure="Arena")
        squares = {
            mark: (x, y) for y, row in enumerate(rows.splitlines()) for x, mark in enumerate(row)
        }
        self.ids = {}
        for mark, source in fighters.items():
            if isinstance(source, str):
                content = self.context.content
                source = {**content.characters, **content.creatures}[source].document
            is_player = mark.isupper() and "npc" not in source
            self.ids[mark] = self.add_character(
                source, seat="Ann" if is_player else None, side="Party" if mark.isupper() else None
            )
            self.put_token(mark, *squares[mark])
        if start:
            self.start_fight()

    def start_fight(self):
        self.take_offer(None, "start-fight", fighters=list(self.ids.values()))
        for index, fighter_id in enumerate(self.ids.values()):
            self.take_offer(None, "reorder", who=fighter_id, place=index + 1)
        self.give_turn(next(iter(self.ids)))

    def __getitem__(self, mark):
        return self.state[self.ids[mark]]

    def give_turn(self, mark):
        self.take_offer(None, "give-turn", who=self.ids[mark])

    def put_token(self, mark, x, y):
        """Put a token on a square, without the game's count of distance."""
        if self.ids[mark] in self.table.vantage().scene.tokens:
            self.take_offer(self.ids[mark], "lift-token")
        self.take_offer(self.ids[mark], "move-token", x=x, y=y)

    def get_square(self, mark):
        return self.table.vantage().scene.tokens[self.ids[mark]]

    def list_door_states(self):
        return [door.state for door in self.table.vantage().scene.doors]

    def run_npcs(self, *faces, offer="run-npcs", **values):
        """Exactly `faces` must be rolled."""
        self.take_offer(None, offer, faces=faces, **values)

    def preview_npcs(self, offer="run-npcs", **values):
        return list(self.get_forecast(None, offer, **values).lines)
