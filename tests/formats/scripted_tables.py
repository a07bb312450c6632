"""Tables that play the adventure of `build_full_pack`, with a human GM or with none."""

import json
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from tablekeep.table import solo_setup
from tests.support.full_pack import ADVENTURE_NAME, build_full_pack_files
from tests.support.packs import write_zip
from tests.support.tables import SAMPLES_DIRECTORY, TableDriver

ANN, BO = "seat-ann", "seat-bo"

_TACTICS = {"style": "hold", "target": "weakest", "doors": "cannot", "nerve": "timid"}
_VETERAN_KEYS = {
    "arple": {
        "attributes": dict.fromkeys(("str", "int", "dex", "cha", "com"), 6),
        "level": 3,
        "skills": {"Haggling": 3},
        "traits": ["The Go-To Guy", {"Mutation": {"detail": "Claws", "cost": 3}}],
        "magic": {"passive": 2, "mana": 5},
        "spells": ["Only a Scratch", "Heavy Eyelids"],
        "weapons": ["Long Sword +1", "Dagger"],
        "enchanted": {"Dagger": 1},
        "coatings": {"Dagger": "Spider Venom"},
        "gear": {"Torch": 2, "Healing Potion": 1},
        "lit": "Torch",
        "burnt": {"Torch": 5},
        "money": 500,
        "conditions": [{"name": "Cursed", "days": 3, "damage-per-turn": 1, "kind": "fire"}],
        "orders": {"knock-out": True},
    },
    "arkana": {
        "attributes": dict.fromkeys("AGL AWA DEX HEA INT STR WIL BEA CHA LUC".split(), 50),
        "level": 2,
        "arkana": ["Mental"],
        "spells": ["Mend Flesh"],
        "casts": 1,
        "weapons": ["Sword +1"],
        "coating": "Adder venom",
        "carrying": [{"name": "Torch", "count": 2}],
        "lit": "Torch",
        "burnt": {"Torch": 5},
        "lingering-injury": 1,
        "extra-actions": 1,
        "conditions": [{"name": "Heartened", "turns": 3}],
    },
}


def create_events_table(game):
    """Return a table in the Belfry, with a due trigger and a check that only Ann has rolled."""
    table = _create_table(game)
    hero = _add_character(table, 0, ANN)
    _add_character(table, 1, BO)
    table.take("new-container", name="Cart", items="Lantern")
    table.take("start-adventure", adventure=ADVENTURE_NAME)
    table.take("event:dust")
    table.take("fire-event", event="ask-about-the-floor")
    table.take("event:she-remembers")
    table.take("give-handout:the-key", to=[ANN])
    table.take("new-item:tables", name="Smells", entries="Tallow")
    table.take("whispers")
    _use_treasure(table, hero)
    if game in _VETERAN_KEYS:
        _add_veteran(table)
    _add_map_without_picture(table)
    table.take("go-on:crypt")
    table.take("add-npc", line="Mole, a guide")
    table.take("take-along", "Mole")
    table.take("go-to-scene", scene="belfry")
    table.take("speak", "Marget", text="Who cut the rope?")
    table.take("edit-door:belfry", door=table.vantage().scene.doors[0].id, state="open")
    pit = {"name": "Pit", "when": "region", "at": "3,1", "who": "everyone"}
    table.take("add-event:belfry", check=table.vantage().scene.checks[0].text, **pit)
    table.take("move-token", hero, seat=ANN, x=3, y=1)
    table.take("event:pit")
    table.take("event-roll", hero, seat=ANN)
    _answer_questions(table)
    table.take("draw", table="Finds")
    if game == "arple":
        table.take("real-defence", seat=BO, enabled=True)
        table.take("edit-character", hero, seat=ANN, name="Hedda the Bold")
    return table


def create_solo_table(game, offer_ids, repeated_offer_id="", is_finished=None):
    """Return a table whose host plays, and has taken `offer_ids`.

    They then take `repeated_offer_id` until `is_finished(world)`.
    """
    table = _create_table(game)
    solo_setup.switch_host_seat(table, is_playing=True)
    seat = table.seats.host_seat_id
    hero = _add_character(table, 0, seat)
    solo_setup.start_adventure(table, ADVENTURE_NAME)
    for offer_id in ("choice:ask-about-the-floor", *offer_ids):
        table.take(offer_id, hero, seat=seat)
        _answer_questions(table)
    while repeated_offer_id and not is_finished(table.history.world):
        table.take(repeated_offer_id, hero, seat=seat)
        _answer_questions(table)
    return table


def _create_table(game):
    driver = TableDriver(game, seed=1)
    for name in "Ann", "Bo":
        driver.get_seat_id(name)
    with TemporaryDirectory() as directory:
        driver.table.add_pack(write_zip(Path(directory, "bell.pack"), build_full_pack_files(game)))
    return driver.table


def _add_character(table, template_index, seat):
    name = list(table.vantage().context.content.characters)[template_index]
    table.take("ready-made", seat=seat, character=name)
    return table.state.characters[-1].id


def _add_veteran(table):
    """Add a character with a light, spells, poison, conditions and enchanted weapons."""
    game, shop = table.game.name, table.vantage().scene.shops[0]
    common_keys = {"icon": "caster", "token-size": 2, "notes": "Owes Wat.", "tactics": _TACTICS}
    document = {"game": game, "name": "Vesna", **common_keys, **_VETERAN_KEYS[game]}
    (veteran,) = table.add(document, override=True)
    table.take(f"sell:{shop.id}", veteran, item="Long Sword +1" if game == "arple" else "Sword +1")
    if game == "arple":
        table.take("pass-days", days=1)
        table.take(f"haggle:{shop.id}", veteran)
        table.take("procure", veteran, item="Map")
        table.take(f"quote:{veteran}", price=1)
        random_face, table.random_face = table.random_face, lambda sides: sides
        table.take("pay-for-goods", veteran)
        table.random_face = random_face
        table.take("put:stash", veteran, item="Map (untried)")


def _add_map_without_picture(table):
    document = json.loads((SAMPLES_DIRECTORY / "maps" / "crypt.dd2vtt").read_bytes())
    with TemporaryDirectory() as directory:
        path = Path(directory, "vault.dd2vtt")
        path.write_text(json.dumps(document | {"image": "vault.png"}), encoding="utf-8")
        table.add_scene("Vault", path)


def _use_treasure(table, hero):
    scene = table.vantage().scene
    table.take(f"take:{scene.containers[0].id}", hero, seat=ANN, item="Odd idol", count=1)
    table.take("put:stash", hero, seat=ANN, item="Odd idol", count=1)
    table.take("drop-item", hero, seat=ANN, item="Bell rope", count=1)
    for shop in scene.shops:
        table.take("put-money:stash", hero, seat=ANN, amount=1)
        table.take(f"edit-shop:belfry:{shop.id}", hidden=False)
        table.take(f"buy:{shop.id}", hero, seat=ANN, item="Odd idol")


def _answer_questions(table):
    while table.pending:
        table.answer(table.pending.question.answers[0].value)


_FIGHT_OFFER_IDS = ["explore", "choice:poke-the-nest"]
SCRIPTED_TABLES = {
    **{
        f"{game}-events": partial(create_events_table, game)
        for game in ("apprentice", "arkana", "arple")
    },
    "apprentice-solo-ended": partial(
        create_solo_table, "apprentice", ["choice:go-down", "choice:ring-the-bell"]
    ),
    "apprentice-solo-road": partial(
        create_solo_table, "apprentice", ["choice:leave", "check:body-2"]
    ),
    "arkana-solo-fight": partial(
        create_solo_table,
        "arkana",
        _FIGHT_OFFER_IDS,
        "end-turn",
        lambda world: world.director.fight.health_round > 1,
    ),
    "arple-solo-fled": partial(
        create_solo_table, "arple", _FIGHT_OFFER_IDS, "flee", lambda world: not world.state.fight
    ),
}
"""By the name of its fixture, a function that creates a table."""
