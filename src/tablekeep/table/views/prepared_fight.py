"""The fight that a scene holds, for the lab. It reads only immutable state, and needs no lock."""

from dataclasses import replace
from typing import Any

from tablekeep.files.character_resolver import build_template_document
from tablekeep.files.characters import parse_character_lenient
from tablekeep.rules.fields import InvalidChoiceError
from tablekeep.rules.map.board import Board
from tablekeep.rules.state import Character, State
from tablekeep.rules.validation.models import ValidationReport
from tablekeep.table import scene_cast
from tablekeep.table.model.scenes import Scene
from tablekeep.table.offers.scene_transitions import list_scene_npcs
from tablekeep.table.seat_context import SeatContext


def build_prepared_fight(seat_context: SeatContext, scene_id: str) -> tuple[State[Any], Board]:
    """Return the state and board as they would be if the inactive scene `scene_id` were shown.

    At a table without a party, the ready-made party of the scene's adventure takes its place, or
    else that of the game's sample adventure.
    """
    world, game = seat_context.world, seat_context.game
    if (scene := world.find_scene(scene_id)) is None:
        raise InvalidChoiceError(f"There is no scene “{scene_id[:80]}”.")
    staying_ids = {npc.id for npc in list_scene_npcs(world)} if world.active_scene_id else set()
    arriving = [
        character
        for character in world.state.characters
        if character.id not in staying_ids or character.id in scene.tokens
    ]
    if not world.state.party:
        arriving += _load_ready_made_party(seat_context, scene)
    tokens = [t for t in scene_cast.list_prepared_tokens(seat_context, scene) if not t.is_start]
    state = game.state(characters=(*arriving, *(token.character for token in tokens)))
    scene = scene_cast.add_prepared_tokens(scene.place_party(state.party, state), tokens)
    squares = {key: square for key, square in scene.tokens.items() if key in state}
    return state, game.create_board(
        state, seat_context.context, squares, scene.game_map, scene.lighting, scene.feet_per_square
    )


def _load_ready_made_party(seat_context: SeatContext, scene: Scene) -> list[Character]:
    game, context = seat_context.game, seat_context.context
    adventure = seat_context.world.find_adventure(scene.adventure_id)
    templates, samples = context.content.characters, context.content.adventures.values()
    names = next((a.characters for a in (adventure, *samples) if a and a.characters), ())
    party: list[Character] = []
    for name in filter(templates.__contains__, names):
        document = build_template_document(templates[name], game)
        report = ValidationReport({}, is_stored=True)
        if character := parse_character_lenient(document, game, context, "", report).character:
            party.append(replace(character, id=f"ready-made:{len(party)}"))
    return party
