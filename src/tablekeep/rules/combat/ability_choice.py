"""The policy's choice of a spell or a potion in place of an attack.

The table, its preview and the lab all call this module. It rolls no dice. A fighter takes the
action with the highest mean worth, less the price of what it uses up.
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from operator import itemgetter
from typing import Any, NamedTuple

from tablekeep.rules.combat.abilities import Ability
from tablekeep.rules.combat.ability_tables import TURN_WEIGHTS, AbilityTables, FighterState
from tablekeep.rules.combat.battlefield import Unit
from tablekeep.rules.combat.model import AnyCombatModel
from tablekeep.rules.combat.planner import Plan, Planner
from tablekeep.rules.context import RulesContext
from tablekeep.rules.lazy_dict import LazyDict
from tablekeep.rules.map.board import UNLIMITED_SQUARES

MIN_WORTH = 0.25
"""An ability must be worth more than this, even if the alternative is a losing exchange."""

StateGetter = Callable[[Unit], FighterState]
_WorthTable = LazyDict[tuple[FighterState, int, FighterState], float]
"""One user's effect's benefit to its target, by `(target, health, opponent)`."""


@dataclass(frozen=True, slots=True, eq=False)
class UsableAbilities:
    """`(ability, use, effect id)` for each ability that a user can try on one target.

    It is interned and hashed by identity, so all users with equal entries share their rankings.
    """

    entries: Sequence[tuple[Ability, tuple[float, int], int]]


class AbilityUse(NamedTuple):
    """`targets` is everyone affected. With `is_area`, the first is the centre.

    `profile_id` is that of the use in `AbilityTables`, and `probability` that of its working.
    """

    ability: Ability
    targets: Sequence[Unit]
    probability: float
    profile_id: int
    is_area: bool = False


class Surroundings(NamedTuple):
    """What a fighter chooses from. `allies` includes the fighter and the fallen, at 0 health."""

    enemies: Sequence[Unit]
    allies: Sequence[Unit]
    get_state: StateGetter
    strain: int


class AbilityChooser:
    """Caches its ratings in `tables`, so see there for how long it is valid.

    `usable` lists the abilities with one target and `options` ranks them. `group_abilities` lists
    the others.
    """

    def __init__(
        self,
        model: AnyCombatModel,
        context: RulesContext[Any],
        feet_per_square: int = 5,
        tables_class: type[AbilityTables] = AbilityTables,
    ) -> None:
        self.tables = tables_class(model, context)
        self._units_per_square = feet_per_square if self.tables.abilities.measures_in_feet else 1
        self.options = LazyDict(self._rank_options)
        self.usable = LazyDict(self._find_usable)
        self._single_abilities = LazyDict(self._list_single_abilities)
        self._ability_ids: dict[Ability, int] = {}
        self._interned_usable: dict[Hashable, UsableAbilities] = {}
        self._effect_id_tables = LazyDict(self._create_effect_id_table)
        self._worth_tables = LazyDict(self._create_worth_table)
        self.group_abilities = LazyDict[FighterState, list[tuple[Ability, _WorthTable]]](
            lambda user: [
                (ability, self._worth_tables[ability.effect, user.representative])
                for ability in user.abilities
                if _can_affect_several(ability)
            ]
        )

    def choose_use(
        self,
        user: Unit,
        attack_target: Unit | None,
        surroundings: Surroundings,
        planner: Planner | None = None,
        may_move: bool = False,
    ) -> AbilityUse | None:
        """Return the best use, or None if none is worth more than attacking `attack_target`.

        Without `planner` there is no map, and everyone is in range.
        """
        enemies, allies, get_state, strain = surroundings
        state, best, best_worth = get_state(user), None, MIN_WORTH
        enemy_state = get_state(attack_target or (enemies[0] if enemies else user))
        opponent, user_as_opponent = enemy_state.as_opponent, state.as_opponent
        if attack_target:
            key = state.as_attacker, enemy_state.as_target, attack_target.health
            best_worth = max(best_worth, self.tables.attack_worths[key])
        rated_enemies = [(unit, get_state(unit).as_target) for unit in enemies]
        rated_allies = [(unit, get_state(unit).as_target) for unit in allies]
        options, usable_by_key = self.options, self.usable
        for candidates, rival, role in (
            (rated_enemies, user_as_opponent, "enemy"),
            (rated_allies, opponent, "ally"),
        ):
            for target, target_state in candidates:
                aim = "self" if target is user else role
                if not (usable := usable_by_key[state, target_state.representative, strain, aim]):
                    continue
                for worth, ability, use in options[usable, target_state, target.health, rival]:
                    if worth <= best_worth:
                        break
                    if not planner or planner.can_reach(target, self._get_range(ability), may_move):
                        best, best_worth = AbilityUse(ability, (target,), *use), worth
                        break
        for ability, worths in self.group_abilities[state]:
            is_area, is_hostile = bool(planner and ability.radius), ability.aimed_at == "enemy"
            ratings = {}
            if is_area or not is_hostile:
                for unit, unit_state in rated_allies:
                    ratings[unit] = worths[unit_state, unit.health, opponent]
            if is_area or is_hostile:
                for unit, unit_state in rated_enemies:
                    ratings[unit] = -worths[unit_state, unit.health, user_as_opponent]
            max_effect_worth = sum([rating for rating in ratings.values() if rating > 0])
            if max_effect_worth - ability.price <= best_worth:
                continue
            targets = self._select_group(
                ability, enemies if is_hostile else allies, ratings, planner
            )
            if (effect_worth := sum([ratings.get(unit, 0) for unit in targets])) > best_worth:
                target_states = tuple([get_state(unit).representative for unit in targets])
                use = self.tables.uses[ability, state, target_states, strain]
                if (worth := rate_use(ability, use[0], effect_worth)) > best_worth:
                    best, best_worth = AbilityUse(ability, targets, *use, is_area), worth
        return best

    def plan_action(
        self, planner: Planner, fallen: Sequence[Unit], get_state: StateGetter, strain: int
    ) -> tuple[Plan, AbilityUse | None]:
        """Plan a move on a map, and any use that replaces the plan's attack."""
        user = planner.mover
        allies = [unit for unit in (*planner.situation.units, *fallen) if unit.side == user.side]

        def choose_use(attack_target: Unit | None, may_move: bool) -> AbilityUse | None:
            if planner.has_run:
                return None
            surroundings = Surroundings(planner.list_targets(), allies, get_state, strain)
            return self.choose_use(user, attack_target, surroundings, planner, may_move)

        use = choose_use(planner.predict_target(), may_move=True)
        if use and planner.approach_unit(use.targets[0], self._get_range(use.ability)):
            return planner.plan, use
        plan = planner.plan_attack()
        return plan, choose_use(plan.target, may_move=False) if plan.legs else None

    def _get_range(self, ability: Ability) -> int:
        return (
            UNLIMITED_SQUARES if ability.range is None else ability.range // self._units_per_square
        )

    def _list_single_abilities(
        self, key: tuple[FighterState, str]
    ) -> list[tuple[int, Ability, LazyDict[FighterState, int]]]:
        """Return `(ability id, ability, effect ids by target)` for each with one target."""
        (user, aim), ability_ids = key, self._ability_ids
        aims = ("ally", "self") if aim == "self" else (aim,)
        return [
            (
                ability_ids.setdefault(ability, len(ability_ids)),
                ability,
                self._effect_id_tables[ability.effect, user.representative],
            )
            for ability in user.abilities
            if ability.aimed_at in aims and not _can_affect_several(ability)
        ]

    def _find_usable(
        self, key: tuple[FighterState, FighterState, int, str]
    ) -> UsableAbilities | None:
        """`key` is `(user, target's representative, strain, aim)`. Return None for no ability."""
        user, target, strain, aim = key
        entries, entry_ids = [], []
        for ability_id, ability, effect_ids in self._single_abilities[user, aim]:
            if (use := self.tables.describe_use(ability, user, (target,), strain))[0]:
                entries.append((ability, use, effect_ids[target]))
                entry_ids.append((ability_id, use, effect_ids[target]))
        if not entries:
            return None
        return self._interned_usable.setdefault(tuple(entry_ids), UsableAbilities(entries))

    def _rank_options(
        self, key: tuple[UsableAbilities, FighterState, int, FighterState]
    ) -> list[tuple[float, Ability, tuple[float, int]]]:
        """Return `(worth, ability, use)` by descending worth."""
        usable, target, health, opponent = key
        effect_worths, options = self.tables.effect_worths, []
        for ability, use, effect_id in usable.entries:
            benefit = effect_worths[effect_id, target, health, opponent]
            effect_worth = -benefit if ability.aimed_at == "enemy" else benefit
            if (worth := rate_use(ability, use[0], effect_worth)) > MIN_WORTH:
                options.append((worth, ability, use))
        options.sort(key=itemgetter(0), reverse=True)
        return options

    def _create_effect_id_table(
        self, key: tuple[Hashable, FighterState]
    ) -> LazyDict[FighterState, int]:
        """Return a table by the target's representative, for the effect and the user in `key`."""
        return LazyDict(lambda target: self.tables.effect_ids[*key, target])

    def _create_worth_table(self, key: tuple[Hashable, FighterState]) -> _WorthTable:
        effect_ids, worths = self._effect_id_tables[key], self.tables.effect_worths
        return LazyDict(lambda key: worths[effect_ids[key[0].representative], *key])

    def _select_group(
        self,
        ability: Ability,
        candidates: Sequence[Unit],
        ratings: dict[Unit, float],
        planner: Planner | None,
    ) -> Sequence[Unit]:
        """Return those to affect. An enemy who is unseen, and so has no rating, counts as 0."""
        if planner:
            range_squares = self._get_range(ability)
            candidates = [u for u in candidates if planner.can_reach(u, range_squares, False)]
            if ability.radius:
                radius = ability.radius // self._units_per_square
                groups = (planner.situation.list_in_blast(unit, radius) for unit in candidates)
                return max(groups, key=lambda g: sum(ratings.get(u, 0) for u in g), default=[])
        ranked = sorted(candidates, key=ratings.__getitem__, reverse=True)
        return [unit for unit in ranked[: ability.max_targets] if ratings[unit] > 0]


def _can_affect_several(ability: Ability) -> bool:
    return ability.radius > 0 or ability.max_targets > 1


def rate_use(ability: Ability, probability: float, effect_worth: float) -> float:
    delay_weight = TURN_WEIGHTS[1] if ability.is_delayed else 1
    return probability * effect_worth * delay_weight - ability.price
