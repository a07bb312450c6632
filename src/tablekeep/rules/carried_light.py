"""Lighting and putting out an item that a character carries, and its burning out."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Generic

from tablekeep.rules.context import RulesContext
from tablekeep.rules.fields import Field
from tablekeep.rules.offers import Offer
from tablekeep.rules.play import Play, changing
from tablekeep.rules.state import C, Character, S, State
from tablekeep.rules.words import counted

FIGHT_MINUTES = 10
"""The burning time that a fight takes, with its aftermath."""
MINUTES_PER_DAY = 24 * 60

_MINUTES = Field("number", "minutes", "Minutes", 10, low=1, high=MINUTES_PER_DAY)


def list_light_offers(
    character: Character, item_names: Iterable[str], rules: tuple[str, ...]
) -> Iterator[Offer]:
    """Yield `light:ITEM` for each unlit item in `item_names`, and `put-out-light` for a lit one."""
    for name in item_names:
        is_lit = name == character.lit_item
        update = partial(_set_lit_item, name=name, is_lit=not is_lit, rules=rules)
        yield Offer(
            "put-out-light" if is_lit else f"light:{name}",
            f"{'Put out' if is_lit else 'Light'} the {name.lower()}",
            changing(character.id, update),
            detail="Free",
            group="Light",
            rules=rules,
        )


def _set_lit_item(
    play: Play[Any], character: C, name: str, is_lit: bool, rules: tuple[str, ...]
) -> C:
    text = f"{character.name} {'lights' if is_lit else 'puts out'} the {name.lower()}."
    play.tell(text, rules=rules, about=(character,))
    return replace(character, lit_item=name if is_lit else "")


@dataclass(frozen=True)
class LightTimer(Generic[C]):
    """Burns down the lit items of one game.

    `get_burn_minutes(name, context)` returns how long a new item lasts, or 0 if it never burns
    out. `remove_item(character, name)` removes one of them from the inventory.
    """

    get_burn_minutes: Callable[[str, RulesContext[Any]], int]
    remove_item: Callable[[C, str], C]
    rules: tuple[str, ...]

    def get_minutes_left(self, character: C, context: RulesContext[Any], name: str) -> int:
        """Return the time left in the item in use, or 0 if `name` never burns out."""
        burn_minutes = self.get_burn_minutes(name, context) if name else 0
        return burn_minutes and max(1, burn_minutes - character.burnt_minutes.get(name, 0))

    def burn_lights(self, play: Play[Any], state: S, minutes: int) -> S:
        """Burn every lit item for `minutes`. One that burns out is removed, and none is relit."""
        bearers = self._list_bearers(state, play.context)
        return state.replace_characters(
            *(self._burn_light(play, bearer, minutes) for bearer in bearers)
        )

    def list_gm_tools(self, state: State[C], context: RulesContext[Any]) -> Iterator[Offer]:
        """Yield `pass-time` if there is no fight, and something is lit that can burn out."""
        if state.fight is None and self._list_bearers(state, context):
            yield Offer(
                "pass-time",
                "Pass minutes",
                self._pass_time,
                fields=(_MINUTES,),
                detail="Torches burn down",
                group="Light",
                rules=self.rules,
            )

    def _list_bearers(self, state: State[C], context: RulesContext[Any]) -> list[C]:
        return [
            character
            for character in state.characters
            if not character.inactive
            and self.get_minutes_left(character, context, character.lit_item)
        ]

    def _pass_time(self, play: Play[Any], state: S, minutes: int) -> S:
        play.tell(f"Time passes: {counted(minutes, 'minute')}.", rules=self.rules)
        return self.burn_lights(play, state, minutes)

    def _burn_light(self, play: Play[Any], bearer: C, minutes: int) -> C:
        name, burnt_minutes = bearer.lit_item, dict(bearer.burnt_minutes)
        elapsed_minutes = burnt_minutes.pop(name, 0) + minutes
        if minutes < self.get_minutes_left(bearer, play.context, name):
            return replace(bearer, burnt_minutes={**burnt_minutes, name: elapsed_minutes})
        text = f"{bearer.name}’s {name.lower()} burns out."
        play.tell(text, rules=self.rules, tone="warn", about=(bearer,))
        return replace(self.remove_item(bearer, name), lit_item="", burnt_minutes=burnt_minutes)
