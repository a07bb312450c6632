"""The "live" engine: runs one fight at a time through the game's real actions, with their log."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from tablekeep.lab.fight_setup import (
    MAX_STALEMATE_ROUNDS,
    STALEMATE_ROUNDS,
    UNTRACKED_ROUNDS,
    FightSetup,
    SimulationCounters,
)
from tablekeep.lab.transition_tables import can_deal_damage, get_combat_rules
from tablekeep.rules.combat.ability_choice import AbilityChooser
from tablekeep.rules.combat.ability_turns import choose_unmapped_use, play_use
from tablekeep.rules.combat.npc_turns import NpcRunner
from tablekeep.rules.combat.targeting import TargetingPolicy, list_target_candidates
from tablekeep.rules.play import LogMessage, Play
from tablekeep.rules.replay_dice import RollRecorder
from tablekeep.rules.state import State


@dataclass(frozen=True, slots=True)
class FightResult:
    """The result of one fight. `winner` is a side's name, or None for a draw."""

    winner: str | None
    endless: bool
    rounds: int
    final_state: State[Any]


def run_fight(
    setup: FightSetup,
    rng: random.Random,
    on_messages: Callable[[int, list[LogMessage]], object] = lambda round_number, messages: None,
    chooser: AbilityChooser | None = None,
) -> FightResult:
    """Run one fight, calling `on_messages(round_number, messages)` after each action.

    The fights of one `setup` can share a `chooser`, and so its caches.
    """

    def draw_face(sides: int) -> int:
        return rng.randrange(sides) + 1

    combat, model = get_combat_rules(setup.game)
    state = setup.game.state(characters=setup.fighters, fight=setup.fight)
    if model.abilities:
        state = model.abilities.set_strain(state, setup.strain)
    chooser = chooser or _create_chooser(setup)
    play = Play(RollRecorder(draw_face), setup.context, board=setup.board)
    if setup.fight is None:
        state = combat.start_fight(play, state, [fighter.id for fighter in setup.fighters])
    elif not setup.fight.turn:
        state = combat.resume_fight(play, state)
    on_messages(1, play.messages)
    next_check_round, previous_health = STALEMATE_ROUNDS, sum(map(model.get_health, setup.fighters))
    stalemate_rounds, is_damage_possible = 0, False
    while fight := state.fight:
        if fight.round > next_check_round:
            health = sum(map(model.get_health, combat.list_active_fighters(state)))
            stalemate_rounds = (
                stalemate_rounds + STALEMATE_ROUNDS if health == previous_health else 0
            )
            round_limit = MAX_STALEMATE_ROUNDS if is_damage_possible else STALEMATE_ROUNDS
            if stalemate_rounds >= round_limit:
                return FightResult(None, True, next_check_round, state)
            next_check_round += STALEMATE_ROUNDS
            previous_health = health
            is_damage_possible = False
        actor = state[fight.turn]
        enemies = [
            fighter
            for fighter in state.characters
            if fighter.side != actor.side and not combat.is_out(fighter)
        ]
        candidates = list_target_candidates(
            setup.targeting, actor, enemies, play.board, model.get_health
        )
        # The lab's other policies are deterministic, and must not advance `rng`.
        is_random = setup.targeting is TargetingPolicy.RANDOM
        target = rng.choice(candidates) if is_random else candidates[0]
        if fight.round > UNTRACKED_ROUNDS and not is_damage_possible:
            attack_profile = model.get_attack_profile(actor, setup.context)
            is_damage_possible = can_deal_damage(
                model, attack_profile, model.get_defence_profile(target, setup.context)
            )
        play = Play(RollRecorder(draw_face), setup.context, board=play.board)
        if setup.board and setup.game.policy:
            runner = NpcRunner(setup.game.policy, shooting=setup.missiles, chooser=chooser)
            state = runner.play_turns(play, state, [actor.id])
        elif chooser and (
            use := choose_unmapped_use(chooser, combat, state, actor, target, enemies)
        ):
            state = play_use(chooser, play, state, actor.id, use)
        else:
            state = model.take_turn(play, state, actor.id, target.id)
        on_messages(fight.round, play.messages)
    # The checkpoint is the state just before the fight ends. Ending it may put a winner out.
    checkpoint = play.checkpoint
    assert checkpoint is not None and checkpoint.fight is not None
    winner = next((fighter.side for fighter in combat.list_active_fighters(checkpoint)), None)
    return FightResult(winner, False, checkpoint.fight.round, state)


def _create_chooser(setup: FightSetup) -> AbilityChooser | None:
    model = get_combat_rules(setup.game)[1]
    return AbilityChooser(model, setup.context) if setup.ability_user_ids else None


class LiveSimulation:
    batch_size = 10

    def __init__(self, setup: FightSetup) -> None:
        self._setup, self._chooser = setup, _create_chooser(setup)

    def run_batch(
        self, fight_count: int, seed: int, progress: Callable[[int], object]
    ) -> SimulationCounters:
        setup = self._setup
        combat, model = get_combat_rules(setup.game)
        counters, rng = SimulationCounters.create_empty(setup), random.Random(seed)
        for completed_count in range(fight_count):
            progress(completed_count)
            result = run_fight(setup, rng, chooser=self._chooser)
            if result.endless:
                counters.endless_count += 1
            else:
                counters.length_counts[result.rounds] += 1
            if result.winner is not None:
                counters.win_counts[result.winner] += 1
            for index, fighter in enumerate(result.final_state.characters):
                if result.endless:
                    fighter = model.after_fight(fighter, setup.context)
                has_fallen = combat.is_out(fighter)
                counters.fall_counts[index] += has_fallen
                counters.health_totals[index] += 0 if has_fallen else model.get_health(fighter)
        return counters
