"""Each attack has the same distribution in the lab's tables as in the game's real offers.

A step runs from one attack to the next, through the end of the turn and any lost turns. The
tables hold floats, so they must equal the offers' fractions to within rounding.
"""

import random
from collections import defaultdict
from dataclasses import replace
from fractions import Fraction
from itertools import product
from typing import NamedTuple

import pytest

from tablekeep.games.arkana.simulation.combat_model import ArkanaCombatModel
from tablekeep.games.arple.simulation.combat_model import ArpleCombatModel
from tablekeep.lab.transition_tables import NULL_ID, OUT_STATE, TransitionTables
from tablekeep.rules.turn_order import Fight, InitiativeEntry
from tests.support.exact_fights import (
    ATTACK_KINDS,
    choose_offer,
    enumerate_handler,
    enumerate_offer,
    list_enemy_ids,
)
from tests.support.seeded_fights import FIGHT_SPECS, set_up_fight

MAX_STEPS = 6
FALLEN = (OUT_STATE, 0)


class Node(NamedTuple):
    """`fighters` are `(state_id, health)` in turn order. `turn` is an index into them.

    When the fight is over, `turn` is None and `fighters` are only their final health.
    """

    turn: int | None
    fighters: tuple


def apply_step(distribution, step):
    """Return the distribution after `step(node)`, which yields `(node, probability)`."""
    result = defaultdict(float)
    for node, probability in distribution:
        for next_node, step_probability in step(node):
            result[next_node] += probability * step_probability
    return result.items()


def replace_fighter(node, index, fighter):
    return node._replace(fighters=(*node.fighters[:index], fighter, *node.fighters[index + 1 :]))


class TableStepper:
    """Composes `TransitionTables` in the order that `rules.combat.model` documents."""

    def __init__(self, game, context, fighters):
        self.tables = TransitionTables(game, context)
        self.ids = [fighter.id for fighter in fighters]
        self.sides = [fighter.side for fighter in fighters]

    def convert_state(self, state):
        fighters = [state[fighter_id] for fighter_id in self.ids]
        health = tuple(map(self.tables.model.get_health, fighters))
        if state.fight is None:
            return Node(None, health)
        state_ids = (self.tables.get_state_id(*indexed) for indexed in enumerate(fighters))
        turn = self.ids.index(state.fight.turn) if state.fight.turn else -1
        return Node(turn, tuple(zip(state_ids, health, strict=True)))

    def start_fight(self, node):
        distribution = [(node, 1)]
        for index in range(len(self.ids)):
            distribution = apply_step(
                distribution, lambda n, i=index: self._roll_opening_attack(n, i)
            )
        return apply_step(distribution, self._begin_next_turn)

    def take_attack(self, node, target):
        attack_id = self.tables.attack_ids[node.fighters[node.turn][0]]
        return apply_step(
            self._roll_attack(node, node.turn, target, attack_id), self._finish_attack
        )

    def _roll_opening_attack(self, node, index):
        targets = [
            other
            for other, fighter in enumerate(node.fighters)
            if fighter != FALLEN and self.sides[other] != self.sides[index]
        ]
        attack_id = self.tables.opening_attack_ids[node.fighters[index][0]]
        if attack_id == NULL_ID or not targets:
            return [(node, 1)]
        return apply_step(
            [(target, 1 / len(targets)) for target in targets],
            lambda target: self._roll_attack(node, index, target, attack_id),
        )

    def _roll_attack(self, node, attacker, target, attack_id):
        defence_id = self.tables.defence_ids[node.fighters[target][0]]
        for to_attacker, to_target, p in self.tables.attack_outcomes[attack_id, defence_id]:
            for (first, q), (second, r) in product(
                self._roll_effect(node.fighters[attacker], to_attacker),
                self._roll_effect(node.fighters[target], to_target),
            ):
                updated = replace_fighter(replace_fighter(node, attacker, first), target, second)
                yield updated, p * q * r

    def _roll_effect(self, fighter, effect_id):
        state_id, health = fighter
        return apply_step(
            [
                ((self.tables.state_after_effect[state_id, status_id], health - damage), p)
                for damage, status_id, p in self.tables.effect_outcomes[effect_id]
            ],
            self._resolve_health,
        )

    def _resolve_health(self, fighter):
        state_id, health = fighter
        outcomes = [(state_id, 1)] if health > 0 else self.tables.zero_health_outcomes[state_id]
        return [((new_id, max(1, health)) if new_id else FALLEN, p) for new_id, p in outcomes]

    def _is_decided(self, node):
        active = zip(self.sides, node.fighters, strict=True)
        return len({side for side, fighter in active if fighter != FALLEN}) < 2

    def _finish_attack(self, node):
        acts_again = self.tables.can_act_again[node.fighters[node.turn][0]]
        return self._await_attack(node) if acts_again else self._end_turn(node)

    def _await_attack(self, node):
        has_attack = self.tables.attack_ids[node.fighters[node.turn][0]] != NULL_ID
        return [(node, 1)] if has_attack and not self._is_decided(node) else self._end_turn(node)

    def _end_turn(self, node):
        state_id, health = node.fighters[node.turn]
        fighter = (self.tables.state_after_turn[state_id], health)
        return self._begin_next_turn(replace_fighter(node, node.turn, fighter))

    def _begin_next_turn(self, node):
        tables, (turn, fighters) = self.tables, node
        if self._is_decided(node):
            final_health = (
                health * tables.survives_fight[state_id] for state_id, health in fighters
            )
            return [(Node(None, tuple(final_health)), 1)]
        if (turn := turn + 1) == len(fighters):
            turn, fighters = (
                0,
                tuple(
                    (tables.state_after_round[state_id], health) for state_id, health in fighters
                ),
            )
        state_id, health = fighters[turn]
        started = apply_step(
            [
                ((new_id, health - damage), p)
                for new_id, damage, p in tables.turn_start_outcomes[state_id]
            ],
            self._resolve_health,
        )
        prepared = apply_step(
            started,
            lambda fighter: [
                ((new_id, fighter[1]), p) for new_id, p in tables.free_action_outcomes[fighter[0]]
            ],
        )
        nodes = [(replace_fighter(Node(turn, fighters), turn, f), p) for f, p in prepared]
        return apply_step(nodes, self._await_attack)


def advance_to_attack(game, context, outcomes):
    """Yield `(state, probability)` once each outcome's next offer is an attack, or it is over."""
    for state, _, _, probability in outcomes:
        offer = state.fight and choose_offer(game, context, state, list_enemy_ids(game, state)[0])
        if not offer or offer.id.startswith(ATTACK_KINDS):
            yield state, probability
            continue
        next_outcomes = enumerate_offer(game, context, state, offer)
        for next_state, next_probability in advance_to_attack(game, context, next_outcomes):
            yield next_state, probability * next_probability


def compare_steps(name, seed):
    """Compare a seeded sequence of steps, and return the ids of the attack offers taken.

    The hero is first in the turn order for an even `seed`, and otherwise last.
    """
    driver, _, sides = set_up_fight(FIGHT_SPECS[name], f"{name} {seed}")
    game, context, rng = driver.table.game, driver.context, random.Random(seed)
    fighters = [*sides["Party"], *sides["Enemies"]][:: -1 if seed % 2 else 1]
    fight = Fight(tuple(InitiativeEntry(fighter.id, ()) for fighter in fighters))
    state = replace(driver.state.replace_characters(*fighters), fight=fight)
    stepper, combat, offer_ids = TableStepper(game, context, fighters), game.combat, []
    actual = stepper.start_fight(stepper.convert_state(state))
    outcomes = enumerate_handler(
        game,
        context,
        state,
        lambda play, state: combat.resume_fight(play, combat.before_fight(play, state)),
    )
    while True:
        expected, next_states = defaultdict(Fraction), {}
        for state, probability in advance_to_attack(game, context, outcomes):
            expected[node := stepper.convert_state(state)] += probability
            if state.fight:
                next_states[node] = state
        assert sum(expected.values()) == 1
        message = f"The distributions differ after {offer_ids}."
        assert dict(actual) == pytest.approx(expected, rel=1e-12, abs=0), message
        if len(offer_ids) == MAX_STEPS or not next_states:
            return offer_ids
        # A uniform choice, unlike a weighted one, often reaches the rare states.
        node, state = rng.choice(list(next_states.items()))
        target_id = rng.choice(list_enemy_ids(game, state))
        offer = choose_offer(game, context, state, target_id)
        offer_ids.append(offer.id)
        outcomes = enumerate_offer(game, context, state, offer)
        actual = stepper.take_attack(node, stepper.ids.index(target_id))


@pytest.mark.parametrize("name", FIGHT_SPECS)
@pytest.mark.parametrize("seed", [0, 1])
def test_tables_equal_enumerated_offers(name, seed):
    offer_ids = compare_steps(name, seed)
    assert offer_ids
    assert offer_ids[0].startswith("backstab:") == name.startswith("Backstab")


@pytest.mark.parametrize(
    ("name", "model_class", "method_name", "mutant"),
    [
        ("Backstab with a dagger", ArpleCombatModel, "end_round", lambda _, fighter, __: fighter),
        ("Deadly Aim", ArpleCombatModel, "get_opening_attack", lambda *_: None),
        ("Arkana extra actions", ArkanaCombatModel, "can_act_again", lambda *_: False),
    ],
)
def test_comparison_detects_mutated_combat_model(
    name, model_class, method_name, mutant, monkeypatch
):
    monkeypatch.setattr(model_class, method_name, mutant)
    with pytest.raises(AssertionError, match="The distributions differ"):
        compare_steps(name, seed=0)
