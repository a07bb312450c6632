"""A valid file of each kind for each game, and a loader whose results can be compared."""

from dataclasses import dataclass, field

from tablekeep.files.characters import read_character
from tablekeep.files.documents import load_document, parse_document
from tablekeep.files.encounters import read_encounter
from tablekeep.files.game_registry import build_rules_context, find_document_game
from tablekeep.files.packs import read_pack
from tests.support.tables import SAMPLES_DIRECTORY

FILE_TEXTS = {
    ("arple", "character"): """\
game: arple
name: Grum
attributes: {strength: 7, intelligence: 4, dexterity: 6, charisma: 4, composure: 5}
skills: {Mace/Club: 3, Rope Use: 1}
traits: [Die Hard]
weapons: [Footman’s Mace]
armour: Leather Armour
money: 10
""",
    ("arple", "npc"): """\
game: arple
name: Grum
npc: {health: 17, defence: 4, damage: 1d8, armour: 3, ignores-armour: yes, dexterity: 7}
traits: [Die Hard]
money: 10
""",
    ("arple", "encounter"): """\
game: arple
name: Grum
sides:
  party: [brenna.yaml]
  raiders:
    - {file: raider.yaml, count: 4}
    - character: {name: Chief, npc: {health: 30, defence: 4, armour: 2}, money: 10}
""",
    ("arple", "pack"): """\
game: arple
name: Grum
skills: [{name: Punting, attribute: dexterity}]
weapons:
  - {name: Eel Spear, skill: Polearm, defence: 4, cost: 10, two-handed: yes}
armour:
  - {name: Oilskins, rating: 1}
creatures:
  - {name: Lurker, npc: {health: 24}, weapons: [Footman’s Mace]}
""",
    ("arkana", "character"): """\
game: arkana
name: Grum
race: Gifted human
attributes: {AGL: 56, AWA: 46, DEX: 41, HEA: 51, INT: 68, STR: 39, WIL: 64,
  BEA: 44, CHA: 39, LUC: 61}
arkana: [Mental]
skills: {Herb Lore: 40}
weapons: [Short sword]
armour: Leather
""",
    ("arkana", "npc"): """\
game: arkana
name: Grum
npc: {injury-points: 30, attack: 45, armour: 2, DEX: 50}
conditions: [Blinded]
""",
    ("arkana", "encounter"): """\
game: arkana
name: Grum
sides:
  party: [odo.yaml]
  wild:
    - {creature: Wolf, count: 4}
    - character: {name: Chief, npc: {injury-points: 30, armour: 2}}
""",
    ("arkana", "pack"): """\
game: arkana
name: Grum
races:
  - {name: Fenfolk, modifiers: {DEX: 5}, night-vision: 60}
armour:
  - {name: Oilskins, protection: 1, cost: 10}
creatures: [{name: Lurker, npc: {injury-points: 24}, weapons: [Short sword]}]
""",
    ("apprentice", "character"): """\
game: apprentice
name: Grum
attributes: {body: 3, mind: 2, soul: 2}
answers: {first-meeting: In a ditch.}
details: [A toad]
fate: 4
""",
    ("apprentice", "encounter"): """\
game: apprentice
name: Grum
sides:
  party: [jack.yaml]
  rivals:
    - character: {name: Nib, attributes: {body: 1, mind: 4, soul: 2}, why-out: Sulking.}
""",
    ("apprentice", "pack"): """\
game: apprentice
name: Grum
characters:
  - {name: Nib, attributes: {body: 1, mind: 4, soul: 2}, why-out: Sulking.}
tables: [{name: Smells, entries: [Burnt toast]}]
""",
}


def load_file(kind, source):
    """Return a `LoadedFile` for `source`: text, bytes or a document. Raises `BadFileError`."""
    source = source.encode() if isinstance(source, str) else source
    document = parse_document(source, "f.yaml") if isinstance(source, bytes) else source
    game = find_document_game(document, "f.yaml")
    context = build_rules_context(game)
    if kind == "pack":
        pack = read_pack(document, game, file="f.yaml")
        context = build_rules_context(game, packs=[pack])
        templates = (*pack.characters.values(), *pack.creatures.values())
        documents = ({"game": game.name, **template.document} for template in templates)
        characters = [read_character(entry, game, context).character for entry in documents]
        catalogues = {**pack.rule_catalogues, "tables": pack.tables}
        merged = context.content.catalogues
        items_by_kind = {
            kind: [merged[kind][name] for name in catalogues[kind]] for kind in catalogues
        }
        return LoadedFile(pack.name, characters, items_by_kind, game, context)
    if kind == "encounter":

        def open_sample(name):
            return load_document(SAMPLES_DIRECTORY / game.name / name), name

        encounter = read_encounter(document, game, context, open_sample, "f.yaml")
        characters = [fighter for side in encounter.sides.values() for fighter in side]
        return LoadedFile(encounter.name, characters, {}, game, context)
    character = read_character(document, game, context, "f.yaml").character
    return LoadedFile(character.name, [character], {}, game, context)


@dataclass
class LoadedFile:
    name: str
    characters: list
    items_by_kind: dict
    game: object
    context: object = field(compare=False)
