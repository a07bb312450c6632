import pytest

from tablekeep.files.characters import read_character
from tablekeep.files.game_registry import build_rules_context
from tablekeep.games.arkana import GAME
from tests.support.tables import TableDriver

BASE_SCORES = dict.fromkeys(("AGL", "AWA", "DEX", "HEA", "INT", "STR", "WIL", "BEA", "LUC"), 50)


def make_document(name="Ada", **keys):
    """Upper-case `keys`, such as `HEA=30`, set attributes. CHA defaults to 40, the rest to 50."""
    scores = {key: keys.pop(key) for key in list(keys) if key.isupper()}
    return {
        "game": "arkana",
        "name": name,
        "attributes": BASE_SCORES | {"CHA": 40} | scores,
        **keys,
    }


class ArkanaDriver(TableDriver):
    def __init__(self):
        super().__init__("arkana")

    def add_player_character(self, name="Ada", seat="Ann", **keys):
        return self.add_character(make_document(name, **keys), seat=seat)

    def add_npc(self, name="Bandit", hidden=False, **stats):
        npc = {"injury-points": 20, "attack": 40, "damage": "2d10", "armour": 2, **stats}
        return self.add_character({"name": name, "npc": npc}, hidden=hidden)

    def get_character(self, character_id):
        return self.state[character_id]

    def start_duel(self, **keys):
        """Start a fight between Ada, who has a sword and the first turn, and a bandit."""
        ada, bandit = self.add_player_character(weapons="Sword", **keys), self.add_npc()
        self.take_offer(None, "start-fight", faces=[10, 1])
        return ada, bandit


@pytest.fixture()
def driver():
    return ArkanaDriver()


@pytest.fixture()
def load_character():
    return lambda **keys: read_character(make_document(**keys), GAME, build_rules_context(GAME))


@pytest.fixture()
def derive_values(load_character):
    def derive_values(**keys):
        loaded = load_character(**keys)
        breakdowns = GAME.derive(loaded.character, loaded.context)
        return {name: breakdown.value for name, breakdown in breakdowns.items()}

    return derive_values
