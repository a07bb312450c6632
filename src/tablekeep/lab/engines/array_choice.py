"""Vectorised choice of a spell or a potion, without a map.

Every rating comes from `AbilityChooser`. Only the search for the best is repeated here in array
form, and a test holds it equal to `AbilityChooser.choose_use`.
"""

from typing import Any, NamedTuple

import numpy as np

from tablekeep.lab.engines.array_abilities import VectorizedAbilities
from tablekeep.lab.engines.array_lookup import (
    MAX_HASHED_ID,
    Array,
    HashedLookupTable,
    LazyLookupTable,
)
from tablekeep.lab.transition_tables import NULL_ID, Interner
from tablekeep.rules.combat.ability_choice import MIN_WORTH, rate_use

_AIMS = ("enemy", "ally", "self")
_ENEMY, _ALLY, _SELF = range(3)


class Decisions(NamedTuple):
    """One decision in each of several fights. `users` and `attack_targets` are fighter indexes.

    `state_keys` and `health` have a row for each fighter, and a column for each decision.
    """

    users: Array
    attack_targets: Array
    strain: Array
    state_keys: Array
    health: Array


class ChosenUses(NamedTuple):
    """`use_ids` has an entry for each decision, which is `NULL_ID` if the fighter attacks.

    `targets` has a column for each decision, with fighter indexes and then -1 as padding.
    """

    use_ids: Array
    targets: Array


class VectorizedChooser:
    """A "target id" stands for `FighterState.as_target`, and is `NULL_ID` for no candidate."""

    def __init__(self, abilities: VectorizedAbilities, sides: Array) -> None:
        self._abilities, self._chooser = abilities, abilities.chooser
        self._aims = np.where(sides == sides[:, None], _ALLY, _ENEMY)
        np.fill_diagonal(self._aims, _SELF)
        self._targets = Interner[Any](MAX_HASHED_ID // len(_AIMS), "target states")
        self._contexts = Interner[Any](MAX_HASHED_ID, "ability ratings")
        self._usable = Interner[Any](MAX_HASHED_ID, "sets of usable abilities")
        self._groups = Interner[Any](MAX_HASHED_ID, "groups of targets")
        targets, get_state = self._targets, abilities.get_state
        self._get_target_id = LazyLookupTable(
            lambda key: key and targets.get_id(get_state(key).as_target), np.int32
        )
        self._get_opponent_id = LazyLookupTable(
            lambda key: targets.get_id(get_state(key).as_opponent), np.int32
        )
        self._get_attacker_id = LazyLookupTable(
            lambda key: targets.get_id(get_state(key).as_attacker), np.int32
        )
        self._rate_attack = HashedLookupTable(self._compute_attack_worth, np.float64)
        self._get_usable_id = HashedLookupTable(self._intern_usable)
        self._get_context = HashedLookupTable(self._intern_context)
        self._rate_single = HashedLookupTable(lambda *key: self._find_option(*key)[0], np.float64)
        self._get_single_use = HashedLookupTable(self._intern_single_use)
        self._count_group_abilities = LazyLookupTable(
            lambda key: len(self._chooser.group_abilities[get_state(key)])
        )
        self._get_group_context = HashedLookupTable(self._intern_group_context, (np.int32, 3))
        self._rate_member = HashedLookupTable(self._compute_member_worth, np.float64)
        self._get_user_context = HashedLookupTable(
            lambda strain, user_key, _: self._contexts.get_id((get_state(user_key), strain))
        )
        self._extend_group = HashedLookupTable(self._intern_group)
        self._get_group_use = HashedLookupTable(self._describe_group_use, (np.float64, 3))

    def choose_uses(self, decisions: Decisions) -> ChosenUses:
        users, attack_targets, strain, state_keys, health = decisions
        columns = np.arange(len(users))
        user_keys, aims = state_keys[users, columns], self._aims.take(users, axis=1)
        target_ids = self._get_target_id(state_keys)
        target_ids *= (aims != _ENEMY) | (health > 0)
        opponent_ids = self._get_opponent_id(state_keys[attack_targets, columns])
        attack_worths = self._rate_attack(
            health[attack_targets, columns],
            self._get_attacker_id(user_keys),
            target_ids[attack_targets, columns],
        )

        usable_ids = self._get_usable_id(strain, user_keys, target_ids * len(_AIMS) + aims)
        rival_ids = np.where(aims == _ENEMY, self._get_opponent_id(user_keys), opponent_ids)
        contexts = self._get_context(usable_ids, rival_ids)
        is_candidate = contexts != NULL_ID
        worths = self._rate_single(health * is_candidate, target_ids * is_candidate, contexts)
        # Among equals, enemies come first and fallen allies last.
        tie_ranks = (aims != _ENEMY).view(np.int8) + (health == 0)
        best = np.where(worths == worths.max(axis=0), tie_ranks, 3).argmin(axis=0), columns
        is_used = worths[best] > attack_worths
        use_ids = self._get_single_use(
            *(keys[best] * is_used for keys in (health, target_ids, contexts))
        )
        chosen = ChosenUses(use_ids, best[0][None])
        if (slot_counts := self._count_group_abilities(user_keys)).any():
            best_worths = np.maximum(worths[best], attack_worths)
            situation = user_keys, opponent_ids, strain, aims, target_ids, health, best_worths
            return self._choose_group_uses(chosen, slot_counts, *situation)
        return chosen

    def _choose_group_uses(
        self,
        chosen: ChosenUses,
        slot_counts: Array,
        user_keys: Array,
        opponent_ids: Array,
        strain: Array,
        aims: Array,
        target_ids: Array,
        health: Array,
        best_worths: Array,
    ) -> ChosenUses:
        """Replace each use in `chosen` that an ability with several targets beats.

        A slot is an index in the user's `AbilityChooser.group_abilities`.
        """
        columns, slots = (np.arange(slot_counts.max()) < slot_counts[:, None]).nonzero()
        contexts, is_hostile, max_targets = self._get_group_context(
            slots, user_keys.take(columns), opponent_ids.take(columns)
        ).T
        member_ids = target_ids.take(columns, axis=1)
        member_ids *= (aims.take(columns, axis=1) == _ENEMY) == is_hostile
        ratings = self._rate_member(health.take(columns, axis=1), member_ids, contexts)
        upper_bounds = np.minimum(ratings.sum(axis=0), ratings.max(axis=0) * max_targets)
        if not len(rivals := (upper_bounds > best_worths.take(columns)).nonzero()[0]):
            return chosen

        columns, slots, max_targets = columns[rivals], slots[rivals], max_targets[rivals]
        ratings = ratings.take(rivals, axis=1)
        members = np.argsort(-ratings, axis=0, kind="stable")[: max_targets.max()]
        ratings = ratings[members, np.arange(len(rivals))]
        ratings *= np.arange(len(members))[:, None] < max_targets
        group_ids = np.zeros(len(rivals), np.int32)
        for ids in member_ids[members, rivals] * (ratings > 0):
            group_ids = self._extend_group(group_ids, ids)
        users = self._get_user_context(strain.take(columns), user_keys.take(columns))
        use_ids, slopes, intercepts = self._get_group_use(slots, users, group_ids).T
        worths = slopes * ratings.sum(axis=0) + intercepts

        by_worth = np.argsort(-worths, kind="stable")
        best = by_worth[np.unique(columns[by_worth], return_index=True)[1]]
        best = best[worths[best] > best_worths[columns[best]]]
        targets = np.full((len(members), len(chosen.use_ids)), -1)
        targets[0] = chosen.targets[0]
        targets[:, columns[best]] = np.where(ratings > 0, members, -1)[:, best]
        chosen.use_ids[columns[best]] = use_ids[best]
        return ChosenUses(chosen.use_ids, targets)

    # Table entries

    def _compute_attack_worth(self, health: int, attacker_id: int, target_id: int) -> float:
        key = self._targets.values[attacker_id], self._targets.values[target_id], health
        return max(MIN_WORTH, float(self._chooser.tables.attack_worths[key]))

    def _intern_usable(self, strain: int, user_key: int, target_and_aim: int) -> int:
        target_id, aim = divmod(target_and_aim, len(_AIMS))
        if target_id == NULL_ID:
            return NULL_ID
        user, target = self._abilities.get_state(user_key), self._targets.values[target_id]
        usable = self._chooser.usable[user, target.representative, strain, _AIMS[aim]]
        return self._usable.get_id(usable)

    def _intern_context(self, usable_id: int, rival_id: int, _: int) -> int:
        if usable_id == NULL_ID:
            return NULL_ID
        context = self._usable.values[usable_id], self._targets.values[rival_id]
        return self._contexts.get_id(context)

    def _find_option(self, health: int, target_id: int, context_id: int) -> tuple[Any, ...]:
        """Return the best `(worth, ability, use)`, or only a worth of 0 if there is none."""
        if target_id == NULL_ID:
            return (0,)
        usable, rival = self._contexts.values[context_id]
        options = self._chooser.options[usable, self._targets.values[target_id], health, rival]
        return options[0] if options else (0,)

    def _intern_single_use(self, health: int, target_id: int, context_id: int) -> int:
        if target_id == NULL_ID:
            return NULL_ID
        _, ability, (_, profile_id) = self._find_option(health, target_id, context_id)
        return self._abilities.get_use_id(ability, profile_id)

    def _intern_group_context(self, slot: int, user_key: int, opponent_id: int) -> tuple[int, ...]:
        user = self._abilities.get_state(user_key)
        ability, worths = self._chooser.group_abilities[user][slot]
        is_hostile = ability.aimed_at == "enemy"
        rival = user.as_opponent if is_hostile else self._targets.values[opponent_id]
        context = worths, rival, -1 if is_hostile else 1
        context_id = self._contexts.get_id((id(worths), *context[1:]), context)
        return context_id, is_hostile, ability.max_targets

    def _compute_member_worth(self, health: int, target_id: int, context_id: int) -> float:
        if target_id == NULL_ID:
            return 0
        worths, rival, sign = self._contexts.values[context_id]
        return max(0, float(sign * worths[self._targets.values[target_id], health, rival]))

    def _intern_group(self, group_id: int, target_id: int, _: int) -> int:
        if target_id == NULL_ID:
            return group_id
        members = self._groups.values[group_id] or ()
        return self._groups.get_id((*members, self._targets.values[target_id].representative))

    def _describe_group_use(self, slot: int, context_id: int, group_id: int) -> tuple[float, ...]:
        """Return the use id, and the slope and intercept of its worth against the effect's."""
        user, strain = self._contexts.values[context_id]
        ability, _ = self._chooser.group_abilities[user][slot]
        probability, profile_id = self._chooser.tables.uses[
            ability, user, self._groups.values[group_id], strain
        ]
        intercept = rate_use(ability, probability, 0)
        slope = rate_use(ability._replace(price=0), probability, 1)
        return self._abilities.get_use_id(ability, profile_id), slope, intercept
