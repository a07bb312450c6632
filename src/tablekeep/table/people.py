"""Which NPCs the party has met, and the record that outlasts their scene."""

from collections.abc import Iterable
from dataclasses import replace

from tablekeep.rules.state import ENEMIES, Character
from tablekeep.table.model.people import Acquaintance
from tablekeep.table.model.secret_passages import remove_secret_passages
from tablekeep.table.model.world import World


def is_person(character: Character) -> bool:
    """Whether players have met `character` on seeing it. A numbered copy or a mere foe is not."""
    return (
        character.npc
        and bool(remove_secret_passages(character.description) or character.side != ENEMIES)
        and not (character.group or character.is_secret)
    )


def list_acquaintances(world: World) -> tuple[Acquaintance, ...]:
    """Return everyone whom the party has met, with current values for those in view."""
    recorded_ids = {person.id for person in world.acquaintances}
    present = (
        character
        for character in world.state.characters
        if is_person(character) or (character.id in recorded_ids and not character.is_secret)
    )
    return record_acquaintances(world, world, present).acquaintances


def record_acquaintances(source: World, world: World, characters: Iterable[Character]) -> World:
    """Record `characters` in `world` as they are in `source`, replacing their earlier records."""
    scene = source.shown_scene
    added = [
        Acquaintance(
            c.id,
            c.name,
            remove_secret_passages(c.description),
            source.portraits.get(c.id, ""),
            scene.name if scene else "",
        )
        for c in characters
    ]
    ids, names = {person.id for person in added}, {person.name for person in added}
    others = (p for p in world.acquaintances if p.id not in ids and p.name not in names)
    return replace(world, acquaintances=(*others, *added)) if added else world


def record_departures(before: World, after: World) -> World:
    """Return `after` with a record of each person who was in the players' view only `before`.

    A change of scene or the start of a fight also ends the GM's speech.
    """
    state = after.state
    if after.speech and (after.scene != before.scene or (state.fight and not before.state.fight)):
        after = replace(after, speech=None)
    if before.state.characters is state.characters:
        return after
    departed = [
        character
        for character in before.state.characters
        if is_person(character) and (character.id not in state or state[character.id].is_secret)
    ]
    return record_acquaintances(before, after, departed) if departed else after
