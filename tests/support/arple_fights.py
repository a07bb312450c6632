"""A driver for ARPLE fights at a real table, with scripted dice."""

from tablekeep.games.arple.mechanics import combat_stats
from tests.support.arple import make_player_document
from tests.support.tables import TableDriver

HIT, PARRY, FUMBLE = 6, 3, 1
STALEMATE_FACES = (FUMBLE,) * 3
THICK_SKIN = {"Mutation": {"detail": "Hide", "cost": 3, "modifiers": {"armour": 2, "attack": 1}}}
DAGGERS = {"skills": {"Dagger": 1}, "weapons": ["Light Dagger"] * 2}


def make_swordsman_document(**keys):
    """Return a character with 2 attack dice, 2 defence dice and 1d6+1 damage."""
    return make_player_document(**{"skills": {"Sword": 1}, "weapons": ["Short Sword"], **keys})


def make_long_sword_document(level, **keys):
    return make_player_document(
        skills={"Sword": level, **keys.pop("skills", {})}, weapons=["Long Sword"], **keys
    )


def make_archer_document(*ammunition, **keys):
    """Return a character who shoots at d6+2, with 3 of each kind of `ammunition`."""
    bow = "Crossbow" if ammunition and "Quarrel" in ammunition[0] else "Short Bow"
    defaults = {"skills": {"Bow": 2, "Crossbow": 2}, "weapons": [bow]}
    return make_player_document(
        **defaults | {"ammunition": dict.fromkeys(ammunition or ["Regular Arrow"], 3)} | keys
    )


def make_npc_document(name="Foe", **stats):
    """Return an NPC with 30 health, 1 attack die, 1 defence die, 1d6 damage, no armour."""
    return {"name": name, "npc": {"health": 30, "damage": "1d6", **stats}}


class ArpleFightDriver(TableDriver):
    """Seats the first fighter as Ann's. The others are enemies unless they have a `side`."""

    def __init__(self, *fighters, options=None, **start_values):
        super().__init__("arple", {"points": 500, **(options or {})})
        self.ids = []
        for index, document in enumerate(fighters):
            document = dict(document)
            side = document.pop("side", "Enemies" if index else "Party")
            self.ids.append(self.add_character(document, seat=None if index else "Ann", side=side))
        self.hero, self.foe = self.ids[:2]
        if start_values.pop("start", True):
            self.start_fight(**start_values)

    def start_fight(self, opening_faces=(), **values):
        """Start the fight in roster order. `opening_faces` script the rolls after initiative."""
        self.take_offer(
            None,
            "start-fight",
            faces=[6, *range(len(self.ids) - 1, 0, -1), *opening_faces],
            **values,
        )

    def __getitem__(self, character_id):
        return self.state[character_id]

    @property
    def turn(self):
        return self.state.fight.turn

    def attack_foe(self, *faces, **values):
        self.take_offer(self.hero, f"attack:{self.foe}", faces=faces, **values)

    def shoot_foe(self, *faces, **values):
        self.take_offer(self.hero, f"shoot:{self.foe}", faces=faces, **values)

    def attack_hero(self, *faces, **values):
        self.take_offer(self.foe, f"attack:{self.hero}", faces=faces, **values)

    def end_turn(self, *faces):
        """End the current turn."""
        self.take_offer(self.turn, "end-turn", faces=faces)

    def get_damage_taken(self, character_id, max_health=30):
        return max_health - self[character_id].health

    def get_tags(self, character_id, seat=None):
        return [tag.text for tag in self.get_status(character_id, seat).tags]

    def get_combat_stats(self, character_id):
        """Return `(attack_dice, defence_dice, armour)`."""
        derivations = (
            combat_stats.derive_attack_dice,
            combat_stats.derive_defence_dice,
            combat_stats.derive_armour,
        )
        return tuple(derive(self[character_id], self.context).value for derive in derivations)
