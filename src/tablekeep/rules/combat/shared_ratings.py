"""The policy's ratings at a table, kept between actions and between fights.

They are keyed by the whole value of a fighter, so no choice depends on what was rated before.
"""

from functools import lru_cache
from typing import Any

import msgspec

from tablekeep.rules.combat.ability_choice import AbilityChooser
from tablekeep.rules.combat.ability_tables import AbilityTables, FighterState
from tablekeep.rules.combat.model import AnyCombatModel
from tablekeep.rules.context import RulesContext
from tablekeep.rules.copying import replace
from tablekeep.rules.identity_cache import cache_by_identity

MAX_FIGHTER_STATES = 20_000

_encode_fighter = msgspec.msgpack.Encoder(enc_hook=repr).encode
_interned_fighters: dict[tuple[type, bytes], Any] = {}


@cache_by_identity
def intern_fighter(model: AnyCombatModel, fighter: Any) -> Any:
    """Return one object for all fighters that the policy rates alike, copies included."""
    name = fighter.group or fighter.name
    fighter = replace(model.clear_unrated_values(fighter), id=name, name=name, out_of_sight=False)
    if len(_interned_fighters) > MAX_FIGHTER_STATES:
        _interned_fighters.clear()
    return _interned_fighters.setdefault((type(fighter), _encode_fighter(fighter)), fighter)


class _SharedTables(AbilityTables):
    def get_state(self, fighter: Any, origin: FighterState | None = None) -> FighterState:
        fighter = intern_fighter(self.model, fighter)
        # The state references `fighter`, so its id cannot be reused.
        if (state := self.states.get(id(fighter))) is None:
            profile_cache = origin.profile_cache if origin else {}
            state = self.states[id(fighter)] = FighterState(self, fighter, profile_cache)
        return state

    def get_original_id(self, fighter: Any) -> str:
        return str(fighter.id)


def get_shared_chooser(
    model: AnyCombatModel, context: RulesContext[Any], feet_per_square: int
) -> AbilityChooser:
    """Return the chooser of `context`, which one thread may use at a time."""
    if len(_create_chooser(model, context, feet_per_square).tables.states) > MAX_FIGHTER_STATES:
        _create_chooser.cache_clear()
    return _create_chooser(model, context, feet_per_square)


@lru_cache(maxsize=8)
def _create_chooser(
    model: AnyCombatModel, context: RulesContext[Any], feet_per_square: int
) -> AbilityChooser:
    return AbilityChooser(model, context, feet_per_square, _SharedTables)
