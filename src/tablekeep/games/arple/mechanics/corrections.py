"""Keeps a character consistent after the GM edits their values or the content that they use."""

from collections.abc import Mapping
from dataclasses import replace

from tablekeep.games.arple.content_models.houses import MINOR_HOUSES
from tablekeep.games.arple.mechanics.derived_stats import (
    compute_max_health,
    compute_points_spent,
    shift_health,
)
from tablekeep.games.arple.mechanics.traits import SPECIALIST_LEVEL, replace_trait
from tablekeep.games.arple.pack_schema import ArpleContext
from tablekeep.games.arple.state import MAX_MANA, SPECIALISATION, ArpleCharacter, PointAllocation

_MANA = "mana"


def reconcile_character(
    before: ArpleCharacter,
    after: ArpleCharacter,
    previous_context: ArpleContext,
    context: ArpleContext,
) -> ArpleCharacter:
    """Return `after` with its build corrected, and health and mana moved with their maximums.

    Health or mana that the GM has set in the same change is kept as set.
    """
    if (before.attributes, before.skills) != (after.attributes, after.skills):
        after = _charge_increases(before, _refund_decreases(before, after), context)
    if (before.houses, before.max_mana) != (after.houses, after.max_mana):
        after = replace(after, point_allocation=_redistribute_starting_magic(before, after))
    if after.mana == before.mana and (mana_change := after.max_mana - before.max_mana):
        after = replace(after, mana=min(MAX_MANA, max(0, after.mana + mana_change)))
    if after.health != before.health:
        return replace(after, health_deficit=0)
    change = (
        compute_max_health(after, context).value
        - compute_max_health(before, previous_context).value
    )
    return shift_health(after, change)


def _refund_decreases(before: ArpleCharacter, after: ArpleCharacter) -> ArpleCharacter:
    build = replace(
        after.point_allocation,
        attributes=_lower_bought_levels(
            after.point_allocation.attributes, before.attributes, after.attributes
        ),
        skills=_lower_bought_levels(after.point_allocation.skills, before.skills, after.skills),
    )
    after = replace(after, point_allocation=build)
    for trait in () if after.stat_line else after.traits:
        # A bought Specialisation without its bought skill would make the file invalid.
        if trait.name == SPECIALISATION and build.skills.get(trait.detail, 0) < SPECIALIST_LEVEL:
            after = replace_trait(after, trait, replace(trait, granted=True))
    return after


def _lower_bought_levels(
    bought: Mapping[str, int], before: Mapping[str, int], after: Mapping[str, int]
) -> dict[str, int]:
    """Take each decrease from the levels gained in play first, and then from `bought`."""
    lowered = {
        name: level - max(0, min(level, before.get(name, 0)) - after.get(name, 0))
        for name, level in bought.items()
    }
    return {name: level for name, level in lowered.items() if level}


def _charge_increases(
    before: ArpleCharacter, after: ArpleCharacter, context: ArpleContext
) -> ArpleCharacter:
    """Buy each increase with unspent points. Whatever those do not cover is advancement."""
    unspent_points = max(
        0, context.get_int_option("points") - compute_points_spent(after, context).value
    )
    attributes, skills = (
        dict(after.point_allocation.attributes),
        dict(after.point_allocation.skills),
    )
    for bought, old_levels, new_levels in (
        (attributes, before.attributes, after.attributes),
        (skills, before.skills, after.skills),
    ):
        for name, level in new_levels.items():
            level_count = level - max(old_levels.get(name, 0), bought.get(name, 0))
            cost = context.content.skills[name].cost if bought is skills else 1
            if level_count > 0 and cost and after.stat_line is None:
                level_count = min(level_count, unspent_points // cost)
                unspent_points -= level_count * cost
            if level_count > 0:
                bought[name] = bought.get(name, 0) + level_count
    return replace(
        after,
        point_allocation=replace(after.point_allocation, attributes=attributes, skills=skills),
    )


def _redistribute_starting_magic(before: ArpleCharacter, after: ArpleCharacter) -> PointAllocation:
    """Move starting points from what is now below them to what is above, keeping their total."""

    def get_shares(houses: Mapping[str, int], mana: int) -> dict[str, int]:
        return {house.name: houses.get(house.name, 0) for house in MINOR_HOUSES} | {_MANA: mana}

    bought = get_shares(after.point_allocation.houses, after.point_allocation.mana)
    old_shares = get_shares(before.houses, before.max_mana)
    new_shares = get_shares(after.houses, after.max_mana)
    raised_first = sorted(bought, key=lambda name: old_shares[name] - new_shares[name])
    for source in raised_first:
        for target in raised_first:
            transferred = min(
                bought[source] - new_shares[source], new_shares[target] - bought[target]
            )
            if transferred > 0:
                bought[source] -= transferred
                bought[target] += transferred
    mana = bought.pop(_MANA)
    houses = {
        name: level for name, level in {**after.point_allocation.houses, **bought}.items() if level
    }
    return replace(after.point_allocation, houses=houses, mana=mana)
