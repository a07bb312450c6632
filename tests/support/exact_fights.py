"""Exact distributions of a fight, from a game's real offers with every roll enumerated."""

from collections import defaultdict
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import NamedTuple

import numpy as np

from tablekeep.games.arple.simulation.policy import choose_replacement_weapon
from tablekeep.rules.context import GM, ViewContext
from tablekeep.rules.enumeration import enumerate_uncached
from tablekeep.rules.fields import validate_values
from tablekeep.rules.play import Play
from tablekeep.rules.replay_dice import RollRecorder
from tablekeep.rules.turn_order import Fight, InitiativeEntry

ATTACK_KINDS = ("shoot", "backstab", "attack")


class ActionOutcome(NamedTuple):
    """`state` is in round 1, and `round_count` is the number of new rounds that the action began.

    `winner` is the side that is active when the fight ends, or None.
    """

    state: object
    round_count: int
    winner: str | None
    probability: Fraction


class FightOdds(NamedTuple):
    """`wins` is by side. `falls` and the mean `health_left` are in roster order."""

    wins: dict[str, float]
    rounds: float
    falls: list[float]
    health_left: list[float]


def choose_offer(game, context, state, target_id):
    """Return the current fighter's offer under the tactics of docs/lab.md."""
    actor = state[state.fight.turn]
    offers = {
        offer.id: offer
        for offer in game.offers(ViewContext(state, context, GM), actor)
        if not offer.refusal
    }
    preferred_ids = [f"{kind}:{target_id}" for kind in ATTACK_KINDS]
    if game.name == "arple":
        shot_offer = offers.get(f"shoot:{target_id}")
        if shot_offer and shot_offer.group == "Throw" and len(actor.weapons) == 1:
            preferred_ids.remove(shot_offer.id)
        wield_ids = [f"wield:{name}" for name in choose_replacement_weapon(actor, context)]
        preferred_ids = ["frenzy", *wield_ids, *preferred_ids]
    return next(offers[key] for key in (*preferred_ids, "end-turn") if key in offers)


def list_enemy_ids(game, state):
    """Return the ids of the current fighter's active enemies, in roster order."""
    side = state[state.fight.turn].side
    return [c.id for c in state.characters if c.side != side and not game.combat.is_out(c)]


def enumerate_offer(game, context, state, offer, **values):
    """Return each distinct `ActionOutcome` of `offer`. Fields not in `values` have defaults."""
    handler = partial(offer.run, **validate_values(offer.fields, values))
    return enumerate_handler(game, context, state, handler)


def enumerate_handler(game, context, state, handler):
    """Return each distinct `ActionOutcome` of `handler(play, state)`."""
    states_by_key = {}

    def run_handler(dice):
        play = Play(RollRecorder(None), context)
        play.dice = dice
        new_state, winner = handler(play, state), None
        last_fight = new_state.fight or play.checkpoint.fight
        if new_state.fight:
            order = tuple(InitiativeEntry(who, ()) for who in last_fight.fighters)
            new_state = replace(new_state, fight=Fight(order, last_fight.turn))
        elif active := game.combat.list_active_fighters(play.checkpoint):
            winner = active[0].side
        key = repr(new_state)  # A state contains dicts, so it is not hashable.
        states_by_key[key] = new_state
        return key, last_fight.round - 1, winner

    outcomes, total = enumerate_uncached(run_handler)
    return [
        ActionOutcome(states_by_key[key], round_count, winner, Fraction(weight, total))
        for (key, round_count, winner), weight in outcomes
    ]


def solve_fight(game, context, state, list_target_ids, **start_values):
    """Return the `FightOdds` of the Markov chain whose first transition is `start-fight`.

    Each attack is on a uniform choice from `list_target_ids(state)`.
    """
    sides = list(dict.fromkeys(character.side for character in state.characters))
    states, indexes, transitions, rewards = [state], {}, defaultdict(float), []

    def list_outcomes(state):
        if state.fight is None:
            offer = game.combat.make_start_offer(ViewContext(state, context, GM))
            return enumerate_offer(game, context, state, offer, **start_values)
        target_ids = list_target_ids(state)
        return [
            outcome._replace(probability=outcome.probability / len(target_ids))
            for target_id in target_ids
            for outcome in enumerate_offer(
                game, context, state, choose_offer(game, context, state, target_id)
            )
        ]

    def build_reward(outcome):
        is_over, fighters = outcome.state.fight is None, outcome.state.characters
        return [
            outcome.round_count,
            *(outcome.winner == side for side in sides),
            *(is_over and game.combat.is_out(fighter) for fighter in fighters),
            *(is_over * game.sparring.get_health(fighter) for fighter in fighters),
        ]

    for index, state in enumerate(states):  # `states` grows as the loop finds new ones.
        outcomes = list_outcomes(state)
        probabilities = np.array([float(outcome.probability) for outcome in outcomes])
        rewards.append(probabilities @ [build_reward(outcome) for outcome in outcomes])
        for outcome in outcomes:
            if outcome.state.fight:
                next_index = indexes.setdefault(repr(outcome.state), len(states))
                if next_index == len(states):
                    states.append(outcome.state)
                transitions[index, next_index] += float(outcome.probability)
    matrix = np.eye(len(states))
    for cell, probability in transitions.items():
        matrix[cell] -= probability
    round_count, *totals = np.linalg.solve(matrix, rewards)[0].tolist()
    wins, falls, health_left = np.split(totals, [len(sides), -len(state.characters)])
    return FightOdds(dict(zip(sides, wins, strict=True)), 1 + round_count, falls, health_left)
