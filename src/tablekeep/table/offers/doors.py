"""The offer with which a character opens, closes or tries an adjacent door."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from tablekeep.rules.fields import InvalidChoiceError, Option, make_choice_field
from tablekeep.rules.state import Character
from tablekeep.table.model.scenes import get_midpoint
from tablekeep.table.model.world import World
from tablekeep.table.offers.table_offer import TableOffer
from tablekeep.table.offers.table_play import TablePlay
from tablekeep.table.seat_context import SeatContext
from tablekeep.table.visibility.door_reach import is_door_obstructed, list_adjacent_doors


def list_door_offers(seat_context: SeatContext, character: Character) -> Iterator[TableOffer]:
    knowledge = seat_context.map_knowledge
    if not (knowledge.scene and knowledge.scene.doors):
        return
    if doors := list_adjacent_doors(seat_context, character):
        options = tuple(
            Option(door.id, "The {} door at {:g},{:g}".format(door.state, *get_midpoint(door)))
            for door in doors
        )
        yield TableOffer(
            "use-door",
            "Open or close a door",
            partial(_use_door, seat_context, character),
            fields=(make_choice_field("door", "Door", options),),
            hide_button=True,
        )


def _use_door(
    seat_context: SeatContext, character: Character, play: TablePlay, world: World, door: str
) -> World:
    knowledge = seat_context.map_knowledge
    assert knowledge.sight is not None
    scene, exploration = knowledge.sight.scene, knowledge.sight.exploration
    used = next(candidate for candidate in scene.doors if candidate.id == door)
    is_seen = not character.is_secret and knowledge.is_seen_on(
        character, scene.tokens[character.id]
    )

    def log_text(text: str) -> None:
        if is_seen:
            play.tell(text)
        else:
            play.whisper(text)

    if used.state == "locked":
        log_text(f"{character.name} tries a door. It is locked.")
        if not knowledge.is_observer(character):
            return world
        tried = replace(exploration, doors={**exploration.doors, door: "locked"})
        memory = world.map_memory.replace_exploration(scene.exploration_key, tried)
        return replace(world, map_memory=memory)
    if used.state == "open" and is_door_obstructed(seat_context.board, used):
        raise InvalidChoiceError("Someone is standing in that doorway.")
    is_opening = used.state == "closed"
    log_text(f"{character.name} {'opens' if is_opening else 'closes'} a door.")
    changed = replace(used, state="open" if is_opening else "closed")
    return world.replace_scene(scene.replace_door(changed))
