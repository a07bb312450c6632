"""The policy's decisions on a map: where a fighter moves, and whom it attacks.

The table, its preview and the lab all call this module. It rolls no dice. A fighter knows the
map's walls and doors, the enemies that it perceives, and where its side last saw the others.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Literal, NamedTuple

from tablekeep.geometry.model import Square
from tablekeep.rules.combat.battlefield import Battlefield, Unit

SAFETY_MARGIN_SQUARES = 2
"""A skirmisher keeps this much more than its own move between itself and its enemies."""


@dataclass(frozen=True, slots=True, kw_only=True)
class TacticalProfile:
    """A fighter's tactics with "auto" resolved, and what it can do. Distances are in squares.

    It can move `move_steps` and attack, or `run_steps` more in place of attacking. Its
    `missile_range` is 0 if it cannot shoot, and `is_missile_ready` means that it can shoot without
    giving up its melee weapon. It tests its nerve at `nerve_health` or less, so never if that is 0.
    """

    style: Literal["charge", "skirmish", "hold"] = "charge"
    targets_weakest: bool = False
    opens_doors: bool = True
    nerve_health: int = 0
    move_steps: int
    run_steps: int = 0
    missile_range: int = 0
    is_missile_ready: bool = False
    passes_enemies: bool = False

    def remove_missiles(self) -> "TacticalProfile":
        style = "charge" if self.style == "skirmish" else self.style
        return replace(self, style=style, missile_range=0)


class Leg(NamedTuple):
    """A path, with both ends, and the doors to open at its end."""

    path: list[Square]
    door_ids: tuple[str, ...] = ()


@dataclass(slots=True)
class Plan:
    """One action: a move of `step_count` squares along `legs`, then any attack on `target`."""

    legs: list[Leg] = field(default_factory=list)
    step_count: int = 0
    target: Unit | None = None
    is_ranged: bool = False
    is_run: bool = False


@dataclass(slots=True)
class Situation:
    """A fight on a map. Planning moves its units, opens its doors and updates its `sightings`.

    `units` are the active fighters, and `bystanders` the other standing tokens. `light_bearers`
    may include the fallen. `sightings` has each side's last known square of each enemy, by id.
    """

    battlefield: Battlefield
    units: list[Unit]
    bystanders: list[Unit]
    light_bearers: list[Unit]
    sightings: dict[str, dict[str, Square]]

    def list_enemies(self, unit: Unit) -> list[Unit]:
        side = unit.side
        return [other for other in self.units if other.side != side]

    def can_perceive(self, unit: Unit, other: Unit) -> bool:
        battlefield = self.battlefield
        return battlefield.is_adjacent(unit, other) or battlefield.can_see(
            unit, other, self.light_bearers
        )

    def list_in_blast(self, centre: Unit, radius: int) -> list[Unit]:
        """Return `centre`, and then the other units that a blast of `radius` around it reaches."""
        is_in_blast = self.battlefield.is_in_blast
        return [
            centre,
            *(u for u in self.units if u is not centre and is_in_blast(centre, u, radius)),
        ]

    def reveal_attacker(self, attacker: Unit, targets: Sequence[Unit]) -> None:
        """Locate `attacker` for the side of each of `targets` that is an enemy."""
        for target in targets:
            if target.side != attacker.side:
                self.sightings[target.side][attacker.id] = attacker.square

    def observe_enemies(self, unit: Unit) -> list[Unit]:
        """Return the enemies that `unit` perceives, and update its side's sightings.

        A sighting is dropped when `unit` stands on its square and does not perceive that enemy.
        """
        sightings, perceived = self.sightings[unit.side], []
        for enemy in self.list_enemies(unit):
            if self.can_perceive(unit, enemy):
                perceived.append(enemy)
                sightings[enemy.id] = enemy.square
            elif (square := sightings.get(enemy.id)) and (
                0 <= square[0] - unit.square[0] < unit.size
                and 0 <= square[1] - unit.square[1] < unit.size
            ):
                del sightings[enemy.id]
        return perceived


class Planner:
    """Plans one action of `mover`, which has already moved `steps_taken` squares in its turn.

    `ordered_id` names an enemy to prefer to all others.
    """

    __slots__ = (
        "_ordered_id",
        "_perceived",
        "_steps_left",
        "mover",
        "plan",
        "profile",
        "situation",
    )

    def __init__(
        self,
        situation: Situation,
        mover: Unit,
        profile: TacticalProfile,
        steps_taken: int = 0,
        ordered_id: str = "",
    ) -> None:
        self.situation, self.mover, self.profile = situation, mover, profile
        self._steps_left = profile.move_steps - steps_taken
        self._ordered_id = ordered_id
        self._perceived = situation.observe_enemies(mover)
        self.plan = Plan()

    def plan_attack(self) -> Plan:
        """Move as the style says, and select a target. With none, a fighter that can run does."""
        plan, profile = self.plan, self.profile
        if profile.style != "hold":
            while self._steps_left > 0 and self._advance_token(self._steps_left):
                pass
        may_attack = self._steps_left >= 0 or not profile.run_steps
        if may_attack and self._select_attack(
            profile.style != "charge" or profile.is_missile_ready
        ):
            return plan
        if profile.style != "hold" and profile.run_steps:
            while (limit := self._steps_left + profile.run_steps) > 0 and self._advance_token(
                limit
            ):
                pass
            plan.is_run = self._steps_left < 0
        if not plan.is_run and may_attack:
            self._select_attack(may_shoot=True)
        return plan

    def find_escape_path(self) -> list[Square] | None:
        """Return the move that ends farthest from the perceived enemies.

        It is None if no test of nerve is due: health is above `nerve_health`, no enemy is
        perceived, or the fighter is cornered.
        """
        if (
            self.mover.health > self.profile.nerve_health
            or not self._perceived
            or self._steps_left <= 0
        ):
            return None
        layers, destinations = self._list_destinations(self._steps_left)
        distance, farthest = min(map(self.mover.get_distance, self._perceived)), 0
        while destinations := destinations & ~self._merge_boxes(self._perceived, distance):
            distance, farthest = distance + 1, destinations
        return self._find_first_path(layers, farthest, lambda square: True)

    # Spells and items

    @property
    def has_run(self) -> bool:
        """Whether the mover has given up its action to move further."""
        return self._steps_left < 0 < self.profile.run_steps

    def list_targets(self) -> list[Unit]:
        """Return the enemies that the mover perceives, or only the one that it was ordered to."""
        return [e for e in self._perceived if e.id == self._ordered_id] or self._perceived

    def predict_target(self) -> Unit | None:
        """Return the enemy that an attack would probably be on, judging by distance alone."""
        steps = 0 if self.profile.style == "hold" else max(0, self._steps_left)
        reach = steps + max(1, self.profile.missile_range)
        targets = [enemy for enemy in self._perceived if self.mover.get_distance(enemy) <= reach]
        return min(targets, key=self._rank_target) if targets else None

    def can_reach(self, other: Unit, range_squares: int, may_move: bool) -> bool:
        """Whether `other` is in range and perceived or, if `may_move`, within a move to touch."""
        mover = self.mover
        return (
            other is mover
            or self.situation.battlefield.is_adjacent(mover, other)
            or (
                mover.get_distance(other) <= range_squares
                and self.situation.can_perceive(mover, other)
            )
            or (may_move and self._find_approach(other) is not None)
        )

    def approach_unit(self, other: Unit, range_squares: int) -> bool:
        """Move until `other` is in range, if it is not. Return whether it then is."""

        def is_in_range() -> bool:
            return self.can_reach(other, range_squares, may_move=False)

        if not is_in_range() and (path := self._find_approach(other)):
            self._follow_path(path, self._steps_left, is_in_range)
        return is_in_range()

    def _find_approach(self, other: Unit) -> list[Square] | None:
        max_steps = 0 if self.profile.style == "hold" else self._steps_left
        if self.mover.get_distance(other) > max_steps + 1:
            return None
        path = self._find_melee_path([other], max_steps)
        return path if path and len(path) <= max_steps + 1 else None

    # Attacks

    def _select_attack(self, may_shoot: bool) -> bool:
        mover, plan, battlefield = self.mover, self.plan, self.situation.battlefield
        targets = [enemy for enemy in self._perceived if battlefield.is_adjacent(mover, enemy)]
        if not targets and may_shoot:
            targets = self._list_in_range(self._perceived)
            plan.is_ranged = bool(targets)
        if targets:
            plan.target = targets[0] if len(targets) == 1 else min(targets, key=self._rank_target)
        return bool(targets)

    def _rank_target(self, enemy: Unit) -> tuple[int, ...]:
        (x, y), (enemy_x, enemy_y) = self.mover.square, enemy.square
        return (
            enemy.id != self._ordered_id,
            enemy.health if self.profile.targets_weakest else 0,
            self.mover.get_distance(enemy),
            (x - enemy_x) ** 2 + (y - enemy_y) ** 2,
        )

    def _list_in_range(self, enemies: list[Unit]) -> list[Unit]:
        if not (missile_range := self.profile.missile_range):
            return []
        return [enemy for enemy in enemies if self.mover.get_distance(enemy) <= missile_range]

    def _has_shot(self, enemies: list[Unit]) -> bool:
        can_perceive, mover = self.situation.can_perceive, self.mover
        return any(can_perceive(mover, enemy) for enemy in self._list_in_range(enemies))

    # Choosing a path

    def _advance_token(self, max_steps: int) -> bool:
        """Move up to `max_steps`. Return whether something has changed that needs a new plan."""
        perceived, situation, mover = self._perceived, self.situation, self.mover
        unseen = [enemy for enemy in situation.list_enemies(mover) if enemy not in perceived]
        ordered = [enemy for enemy in perceived if enemy.id == self._ordered_id]
        is_skirmisher = self.profile.style == "skirmish"
        path = None
        if any(enemy.id == self._ordered_id for enemy in unseen):
            path = self._find_search_path([e for e in unseen if e.id == self._ordered_id])
        if path is None and is_skirmisher and perceived:
            if firing_path := self._find_firing_path(
                ordered or perceived, max(0, self._steps_left)
            ):
                self._follow_path(firing_path, max_steps, lambda: False)
                return False
            if self._list_in_range(ordered or perceived):
                return False
        path = (
            path
            or self._find_melee_path(ordered, max_steps)
            or self._find_melee_path(perceived, max_steps)
            or self._find_search_path(unseen)
        )
        if path is None or len(path) == 1:
            return False

        def should_stop() -> bool:
            return any(situation.can_perceive(mover, enemy) for enemy in unseen) or (
                is_skirmisher and self._has_shot(ordered or perceived)
            )

        is_search = not perceived
        return self._follow_path(path, max_steps, should_stop) or (
            is_search and mover.square == path[-1]
        )

    def _find_melee_path(self, enemies: list[Unit], max_steps: int) -> list[Square] | None:
        """Return a path to a free square beside one of `enemies` or, failing that, an occupied one.

        The weakest is preferred only among those within `max_steps`.
        """
        if not enemies:
            return None
        mover, battlefield = self.mover, self.situation.battlefield
        if self.profile.targets_weakest:
            enemies = sorted(enemies, key=self._rank_target)
        if any(
            battlefield.is_adjacent(mover, enemy)
            for enemy in (enemies[:1] if self.profile.targets_weakest else enemies)
        ):
            return [mover.square]
        blocked, occupied = self._find_obstacles(self._perceived)
        goal_sets = [battlefield.reach_sets[mover.size, e.square, e.size] for e in enemies]
        if self.profile.targets_weakest:
            through_doors = self.profile.opens_doors
            layers = [
                *islice(battlefield.iterate_layers(mover, blocked, through_doors), max_steps + 1)
            ]
            for goals in goal_sets:
                for step_count, layer in enumerate(layers):
                    if found := layer & goals & ~occupied:
                        return self._trace_path(layers[: step_count + 1], found)
        all_goals = 0
        for goals in goal_sets:
            all_goals |= goals
        return self._search_path(all_goals, blocked, occupied)

    def _find_search_path(self, enemies: list[Unit]) -> list[Square] | None:
        """Return a path to the nearest square on which the side last saw one of `enemies`."""
        sightings, box_sets = (
            self.situation.sightings[self.mover.side],
            self.situation.battlefield.box_sets,
        )
        goals = 0
        for enemy in enemies:
            if square := sightings.get(enemy.id):
                goals |= box_sets[self.mover.size, square, 1, 0]
        return self._search_path(goals, *self._find_obstacles(self._perceived)) if goals else None

    def _search_path(self, goals: int, blocked: int, occupied: int) -> list[Square] | None:
        """Return a path to the nearest of `goals` that is free or, if none is, occupied."""
        layers: list[int] = []
        free_goals, fallback_length = goals & ~occupied, 0
        battlefield = self.situation.battlefield
        for layer in battlefield.iterate_layers(self.mover, blocked, self.profile.opens_doors):
            layers.append(layer)
            if layer & free_goals:
                return self._trace_path(layers, free_goals)
            if not fallback_length and layer & goals:
                fallback_length = len(layers)
                if not free_goals:
                    break
        return self._trace_path(layers[:fallback_length], goals) if fallback_length else None

    def _trace_path(self, layers: list[int], goals: int) -> list[Square]:
        battlefield, (x, y) = self.situation.battlefield, self.mover.square
        goal = min(
            battlefield.iterate_squares(layers[-1] & goals),
            key=lambda square: (square[0] - x) ** 2 + (square[1] - y) ** 2,
        )
        return battlefield.trace_path(self.mover, layers, goal, self.profile.opens_doors)

    def _find_firing_path(self, targets: list[Unit], max_steps: int) -> list[Square] | None:
        """Return the shortest move to a square with a shot, as far from enemies as is useful."""
        mover, profile, battlefield = self.mover, self.profile, self.situation.battlefield
        start = mover.square
        safe_distance = min(profile.missile_range, profile.move_steps + SAFETY_MARGIN_SQUARES)
        distance = min(map(mover.get_distance, self._perceived))
        has_shot = distance > 1 and bool(self._list_in_range(targets))
        if has_shot and distance >= safe_distance:
            return [start]
        layers, destinations = self._list_destinations(max_steps)
        firing_squares = 0
        for target in targets:
            key = mover.size, target.square, target.size
            in_range = battlefield.box_sets[*key, profile.missile_range]
            firing_squares |= battlefield.sight_sets[key] & in_range
        destinations &= firing_squares

        def has_shot_from(square: Square) -> bool:
            mover.square = square
            result = self._has_shot(targets)
            mover.square = start
            return result

        for radius in range(safe_distance - 1, distance - 1 if has_shot else 0, -1):
            if candidates := destinations & ~self._merge_boxes(self._perceived, radius):
                if path := self._find_first_path(layers, candidates, has_shot_from):
                    return path
                destinations ^= candidates
        return [start] if has_shot else None

    def _list_destinations(self, max_steps: int) -> tuple[list[int], int]:
        """Return the layers of a move that opens no door, and the free squares in them."""
        blocked, occupied = self._find_obstacles(self._perceived)
        layers = self.situation.battlefield.iterate_layers(self.mover, blocked, False)
        reachable_layers = [*islice(layers, max_steps + 1)]
        return reachable_layers, sum(reachable_layers) & ~occupied

    def _find_first_path(
        self, layers: list[int], goals: int, is_acceptable: Callable[[Square], bool]
    ) -> list[Square] | None:
        battlefield = self.situation.battlefield
        for step_count, layer in enumerate(layers):
            for square in battlefield.iterate_squares(layer & goals):
                if is_acceptable(square):
                    return battlefield.trace_path(
                        self.mover, layers[: step_count + 1], square, False
                    )
        return None

    def _find_obstacles(self, enemies: list[Unit]) -> tuple[int, int]:
        """Return the squares that the mover cannot enter, and those on which it cannot stop."""
        situation, mover = self.situation, self.mover
        friends = [
            unit for unit in situation.units if unit.side == mover.side and unit is not mover
        ]
        if situation.bystanders:
            friends += [unit for unit in situation.bystanders if unit.side == mover.side]
            enemies = enemies + [unit for unit in situation.bystanders if unit.side != mover.side]
        enemy_squares = self._merge_boxes(enemies, 0)
        occupied = enemy_squares | self._merge_boxes(friends, 0)
        occupied &= ~situation.battlefield.get_bit(mover.square)
        return 0 if self.profile.passes_enemies else enemy_squares, occupied

    def _merge_boxes(self, units: list[Unit], radius: int) -> int:
        box_sets, size, squares = self.situation.battlefield.box_sets, self.mover.size, 0
        for unit in units:
            squares |= box_sets[size, unit.square, unit.size, radius]
        return squares

    # Moving

    def _follow_path(
        self, path: list[Square], max_steps: int, should_stop: Callable[[], bool]
    ) -> bool:
        """Move along `path`, as far as a free square before any shut door or unperceived enemy.

        Return whether the mover opened that door, or `should_stop()` held on a free square.
        """
        situation, mover, plan = self.situation, self.mover, self.plan
        battlefield = situation.battlefield
        blocked, occupied = self._find_obstacles(situation.list_enemies(mover))
        step_count, door_ids, is_interrupted = 0, tuple[str, ...](), False
        for index, square in enumerate(path[1 : max_steps + 1]):
            if battlefield.has_shut_doors and (
                crossed_ids := battlefield.crossed_door_ids[path[index], square, mover.size]
            ):
                door_ids = crossed_ids if step_count == index else ()
                break
            if (bit := battlefield.get_bit(square)) & blocked:
                break
            if not bit & occupied:
                mover.square, step_count = square, index + 1
                if is_interrupted := should_stop():
                    break
        if not (step_count or door_ids):
            return False
        walked = path[: step_count + 1]
        if plan.legs and not plan.legs[-1].door_ids:
            walked = plan.legs.pop().path + walked[1:]
        plan.legs.append(Leg(walked, door_ids))
        plan.step_count += step_count
        self._steps_left -= step_count
        for door_id in door_ids:
            situation.battlefield = situation.battlefield.open_door(door_id)
        self._perceived = situation.observe_enemies(mover)
        return is_interrupted or bool(door_ids)
