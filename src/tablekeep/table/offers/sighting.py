"""The GM's one-click offer to start a fight with the enemies that the party sees."""

from collections.abc import Iterator
from typing import Any

from tablekeep.rules.fields import validate_values
from tablekeep.rules.offers import Offer
from tablekeep.rules.play import Play
from tablekeep.rules.state import ENEMIES, PARTY
from tablekeep.rules.words import format_list
from tablekeep.table.seat_context import SeatContext

_MAX_LISTED_NAMES = 6


def list_fight_offers(seat_context: SeatContext) -> Iterator[Offer]:
    combat, knowledge = seat_context.game.combat, seat_context.map_knowledge
    if combat is None or seat_context.state.fight or (scene := knowledge.scene) is None:
        return
    fighters = [
        character
        for character in combat.list_willing_fighters(seat_context.state)
        if not character.is_secret and (character.id in scene.tokens or character.side == PARTY)
    ]
    enemies = [
        character
        for character in fighters
        if character.npc
        and character.side != PARTY
        and (knowledge.has_sight or character.appears_on_sight)
    ]
    if not enemies or len(enemies) == len(fighters):
        return

    def start_fight(play: Play[Any], state: Any) -> Any:
        offer = combat.make_start_offer(seat_context.view_context)
        values = validate_values(offer.fields, {"fighters": [c.id for c in fighters]})
        return offer.run(play, state, **values)

    names = [enemy.name for enemy in enemies]
    if len(names) > _MAX_LISTED_NAMES:
        names[_MAX_LISTED_NAMES - 1 :] = [f"{len(names) - _MAX_LISTED_NAMES + 1} more"]
    yield Offer(
        "start-fight-in-sight",
        "Start the fight",
        start_fight,
        detail=f"In sight: {format_list(names)}",
        group="Fight",
        urgent=any(enemy.side == ENEMIES or enemy.appears_on_sight for enemy in enemies),
        rules=combat.rules,
    )
