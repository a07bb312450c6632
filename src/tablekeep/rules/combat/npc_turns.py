"""Plays NPCs' turns at the table, by the policy."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Generic

from tablekeep.geometry.model import Square
from tablekeep.rules.combat.ability_choice import AbilityChooser, AbilityUse
from tablekeep.rules.combat.ability_turns import choose_unmapped_use, plan_mapped_use, play_use
from tablekeep.rules.combat.planner import Plan, Planner, Situation
from tablekeep.rules.combat.policy import Policy
from tablekeep.rules.combat.shared_ratings import get_shared_chooser, intern_fighter
from tablekeep.rules.combat.sightings import write_sightings
from tablekeep.rules.combat.targeting import TargetingPolicy, list_target_candidates
from tablekeep.rules.content import P
from tablekeep.rules.context import RulesContext
from tablekeep.rules.copying import replace
from tablekeep.rules.identity_cache import cache_by_identity
from tablekeep.rules.map.board import Board
from tablekeep.rules.play import Play
from tablekeep.rules.state import C, S
from tablekeep.rules.tactics import FLED

BY_TACTICS = "tactics"
NEAREST = TargetingPolicy.NEAREST.value
WEAKEST = TargetingPolicy.WEAKEST.value
RULES = ("Running NPCs",)

_build_profile = cache_by_identity(Policy.build_profile)


@dataclass(frozen=True)
class NpcRunner(Generic[C, S, P]):
    """`policy` under the GM's orders.

    `target` is `BY_TACTICS`, `NEAREST`, `WEAKEST` or a character's id. Without `shooting`, NPCs
    use no missiles. Without a `chooser`, the one that the rules context shares is used.
    """

    policy: Policy[C, S, P]
    target: str = BY_TACTICS
    shooting: bool = True
    chooser: AbilityChooser | None = None

    def play_turns(self, play: Play[P], state: S, npc_ids: Collection[str]) -> S:
        """Play turns for as long as they are those of `npc_ids`, and at most one for each."""
        remaining_ids = set(npc_ids)
        while (fight := state.fight) and fight.turn in remaining_ids:
            remaining_ids.remove(fight.turn)
            while state.fight and (state.fight.turn, state.fight.round) == (
                fight.turn,
                fight.round,
            ):
                play.set_checkpoint(state)
                previous_state, state = state, self._take_action(play, state, state[fight.turn])
                if state is previous_state:  # A handler that did nothing would be called for ever.
                    state = self.policy.combat.pass_turn(play, state)
        return state

    def is_on_map(self, state: S, board: Board, npc: C) -> bool:
        """Whether `npc` and at least one of its enemies have a token."""
        enemies = self.policy.combat.list_opponents(state, npc)
        return any(board.are_placed(npc.id, enemy.id) for enemy in enemies)

    def list_unmapped_targets(self, state: S, board: Board, npc: C) -> Sequence[C]:
        """Return the enemies among which `npc` draws lots, if it is not on the map."""
        enemies = self.policy.combat.list_opponents(state, npc)
        if named := [enemy for enemy in enemies if enemy.id == self.target]:
            return named
        targeting = TargetingPolicy.WEAKEST if self.target == WEAKEST else TargetingPolicy.NEAREST
        return list_target_candidates(targeting, npc, enemies, board, self.policy.model.get_health)

    def create_planner(
        self, situation: Situation, npc: C, context: RulesContext[P], board: Board, is_current: bool
    ) -> Planner:
        """A target that the GM names is located for the NPC's side, even if it is unseen."""
        fighter = intern_fighter(self.policy.model, npc)
        profile = _build_profile(self.policy, fighter, context, board.feet_per_square)
        if self.target in (NEAREST, WEAKEST):
            profile = replace(profile, targets_weakest=self.target == WEAKEST)
        if not self.shooting:
            profile = profile.remove_missiles()
        unit = next(unit for unit in situation.units if unit.id == npc.id)
        for enemy in situation.list_enemies(unit):
            if enemy.id == self.target:
                situation.sightings[unit.side][enemy.id] = enemy.square
        steps_taken = self.policy.count_steps_taken(npc, board.feet_per_square) if is_current else 0
        return Planner(situation, unit, profile, steps_taken, self.target)

    def create_chooser(
        self, npc: C, context: RulesContext[P], board: Board
    ) -> AbilityChooser | None:
        """Return None if `npc` has no spell or item to use."""
        model = self.policy.model
        if model.abilities is None:
            return None
        chooser = self.chooser or get_shared_chooser(model, context, board.feet_per_square)
        return chooser if chooser.tables.get_state(npc).abilities else None

    def choose_unmapped_use(
        self, chooser: AbilityChooser | None, state: S, npc: C, victim: C
    ) -> AbilityUse | None:
        """Return the use that replaces an attack on `victim`, if any."""
        if chooser is None:
            return None
        combat = self.policy.combat
        enemies = [victim] if victim.id == self.target else combat.list_opponents(state, npc)
        return choose_unmapped_use(chooser, combat, state, npc, victim, enemies)

    def plan_action(
        self, chooser: AbilityChooser | None, state: S, board: Board, planner: Planner
    ) -> tuple[Plan, AbilityUse | None]:
        if chooser is None:
            return planner.plan_attack(), None
        return plan_mapped_use(chooser, state, board, planner)

    def _take_action(self, play: Play[P], state: S, npc: C) -> S:
        policy, combat, fight = self.policy, self.policy.combat, state.fight
        assert fight is not None
        if combat.is_out(npc) or combat.is_decided(state):
            return combat.reconcile_fight(play, state)
        if combat.get_lost_turn_reason(npc, fight, play.context):
            return combat.pass_turn(play, state)
        chooser = self.create_chooser(npc, play.context, play.board)
        if not self.is_on_map(state, play.board, npc):
            candidates = self.list_unmapped_targets(state, play.board, npc)
            victim = play.dice.by(npc).pick(candidates, "target")
            if chooser and (use := self.choose_unmapped_use(chooser, state, npc, victim)):
                return play_use(chooser, play, state, npc.id, use)
            return policy.take_attack(play, state, npc.id, victim.id, self.shooting)

        situation = policy.create_situation(state, play.board, combat.list_active_fighters(state))
        planner = self.create_planner(situation, npc, play.context, play.board, is_current=True)
        if npc.id not in fight.nerve_tested_ids and (escape_path := planner.find_escape_path()):
            tested_ids = (*fight.nerve_tested_ids, npc.id)
            state = replace(state, fight=replace(fight, nerve_tested_ids=tested_ids))
            if not policy.roll_nerve(play.dice.by(npc).as_secret, npc, play.context):
                return self._flee_along_path(
                    play, write_sightings(state, situation.sightings), npc, escape_path
                )
            play.whisper(f"{npc.name} passes a test of nerve, and fights on.", rules=("Nerve",))
        plan, use = self.plan_action(chooser, state, play.board, planner)
        if use:
            situation.reveal_attacker(planner.mover, use.targets)
        state = self._move_npc(play, write_sightings(state, situation.sightings), npc.id, plan)
        if chooser and use:
            play.set_checkpoint(state)
            return play_use(chooser, play, state, npc.id, use)
        if plan.target:
            state = policy.draw_weapon(play, state, npc.id, plan.is_ranged)
            play.set_checkpoint(state)
            return policy.take_attack(play, state, npc.id, plan.target.id, plan.is_ranged)
        verb = "runs" if plan.is_run else "moves" if plan.step_count else "waits"
        if not plan.is_run and (standing := policy.get_up(state[npc.id])) is not state[npc.id]:
            state, verb = state.replace_characters(standing), "gets up"
        play.tell(f"{npc.name} {verb}.", rules=RULES, about=(state[npc.id],))
        return combat.pass_turn(play, state)

    def _move_npc(self, play: Play[P], state: S, npc_id: str, plan: Plan) -> S:
        if plan.is_run:
            state = state.replace_characters(self.policy.begin_run(state[npc_id]))
        for leg in plan.legs:
            state = self.policy.tracker.walk_path(play, state, npc_id, leg.path)
            for door_id in leg.door_ids:
                state = play.open_door(state, door_id)
            if leg.door_ids:
                npc = state[npc_id]
                play.tell(f"{npc.name} opens a door.", rules=RULES, about=(npc,))
        return state

    def _flee_along_path(self, play: Play[P], state: S, npc: C, path: list[Square]) -> S:
        text = f"{npc.name} fails a test of nerve, and flees!"
        play.tell(text, rules=("Nerve",), tone="warn", about=(npc,))
        state = self.policy.tracker.walk_path(play, state, npc.id, path)
        state = state.replace_characters(state[npc.id].add_condition(FLED))
        return self.policy.combat.end_turn_if_current(play, state, npc.id)
