"""The gear that has an effect when it is used, and the roll to hit with one that is thrown."""

from collections.abc import Collection
from functools import lru_cache

from tablekeep.games.arple.content_models.abilities import THROWING
from tablekeep.games.arple.content_models.items import Gear
from tablekeep.games.arple.mechanics import missiles
from tablekeep.games.arple.mechanics.conditions import FRENZIED
from tablekeep.games.arple.mechanics.damage import DamageProfile
from tablekeep.games.arple.mechanics.derived_stats import (
    compute_exceptional_bonus,
    compute_skill_level,
    sum_terms,
    sum_trait_modifiers,
)
from tablekeep.games.arple.mechanics.inventory import remove_item
from tablekeep.games.arple.pack_schema import ArpleContext, ArplePack
from tablekeep.games.arple.state import ArpleCharacter
from tablekeep.rules.identity_cache import cache_by_identity
from tablekeep.rules.views import Term
from tablekeep.rules.words import find_name

THROW_SQUARES = 6
UNTRIED_SUFFIX = " (untried)"
"""Marks goods from The Go-To Guy, which may be duds and have no effect until they are tried."""


def find_gear(content: ArplePack, name: str) -> Gear:
    """Return the gear called `name` or, if no pack has it, gear with only that name."""
    return content.gear.get(name) or _create_unlisted_gear(name)


@lru_cache(maxsize=256)
def _create_unlisted_gear(name: str) -> Gear:
    return Gear.model_construct(name=name)


@cache_by_identity
def list_usable_items(user: ArpleCharacter, context: ArpleContext) -> tuple[Gear, ...]:
    """Return the carried gear whose `use_effect` is set."""
    names = (name for name in user.gear if not name.endswith(UNTRIED_SUFFIX))
    items = {item.name: item for item in (find_gear(context.content, name) for name in names)}
    return tuple(item for item in items.values() if item.use_effect)


def count_item(user: ArpleCharacter, item: Gear) -> int:
    return user.gear.get(find_name(item.name, user.gear) or "", 0)


def spend_item(user: ArpleCharacter, item: Gear) -> ArpleCharacter:
    """Return `user` without one of `item`, unless it is reusable."""
    return user if item.reusable else remove_item(user, find_name(item.name, user.gear) or "")


def prepare_throw(
    thrower: ArpleCharacter,
    target: ArpleCharacter,
    context: ArpleContext,
    circumstances: Collection[str] = (),
    modifier: int = 0,
) -> missiles.RangedAttack:
    """Return the missile roll for thrown gear. Its hit does no damage of its own."""
    frenzied = thrower.has_condition(FRENZIED)
    to_hit = sum_terms(
        (
            Term(THROWING, compute_skill_level(thrower, THROWING).value),
            *compute_exceptional_bonus(thrower, context, THROWING, frenzied=frenzied).terms,
            *sum_trait_modifiers(thrower, context, "missile").terms,
            Term("Modifier", modifier),
        )
    )
    shot = missiles.Shot(to_hit.value, DamageProfile("0"), THROW_SQUARES, terms=to_hit.terms)
    return missiles.RangedAttack(
        shot, missiles.prepare_target(thrower, target, context, circumstances)
    )
