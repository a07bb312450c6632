"""Simulates many versions of one fighter in one batch, with common random numbers."""

import random
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from tablekeep.lab.engines.array_lookup import Array
from tablekeep.lab.engines.vectorized import VectorizedSimulation
from tablekeep.lab.engines.vectorized_abilities import AbilitySimulation
from tablekeep.lab.fight_setup import FightSetup
from tablekeep.lab.transition_tables import get_combat_rules
from tablekeep.workers.gc_threshold import raise_gc_threshold

_GOLDEN_GAMMA = np.uint64(0x9E3779B97F4A7C15)
_MIX_MULTIPLIERS = np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB)


class CommonRandomSource:
    """A SplitMix64 generator for each cell, seeded from its fighter index and its trial number.

    A fighter thus draws the same numbers in one trial of every variant, in any batch. An upgrade
    that changes nothing gains exactly 0, and other gains have less sampling error.
    """

    def __init__(self, seed: int, trials: range, stride: int, variant_count: int) -> None:
        streams = np.arange(trials.start * stride, trials.stop * stride, dtype=np.uint64)
        offset = np.uint64(random.Random(seed).getrandbits(64))
        self._states = np.tile(_mix_bits(streams * _GOLDEN_GAMMA + offset), variant_count)

    def __call__(self, cells: Array) -> Array:
        states = self._states.take(cells)
        states += _GOLDEN_GAMMA
        self._states[cells] = states
        return _mix_bits(states).astype(np.uint32)


def _mix_bits(states: Array) -> Array:
    """Apply SplitMix64's output function to `states`, in place."""
    for shift, multiplier in zip((30, 27), _MIX_MULTIPLIERS, strict=True):
        states ^= states >> np.uint64(shift)
        states *= multiplier
    states ^= states >> np.uint64(31)
    return states


def can_share_batch(setups: Sequence[FightSetup]) -> bool:
    """Whether `count_variant_wins` can take all of `setups` at once.

    It gives each variant a new id, so no other fighter may have a state that could hold the old.
    """
    setup, model = setups[0], get_combat_rules(setups[0].game)[1]
    return all(other.ability_user_ids == setup.ability_user_ids for other in setups) and all(
        model.get_state_key(f) == model.get_state_key(model.restore_fighter(f, setup.context))
        for f in setup.fighters[1:]
    )


@raise_gc_threshold()
def count_variant_wins(
    setups: Sequence[FightSetup], fight_count: int, seed: int, progress: Callable[[float], object]
) -> list[int]:
    """Return the wins of the first side in each of `setups`, which differ in the first fighter.

    `progress` gets the completed fraction. Raises `StateSpaceLimitError` if a table is full.
    """
    setup, first_id = setups[0], setups[0].fighters[0].id
    variants = [
        replace(other.fighters[0], id=f"{first_id}/{number}")
        for number, other in enumerate(setups[1:])
    ]
    if first_id in setup.ability_user_ids:
        user_ids = setup.ability_user_ids | {variant.id for variant in variants}
        setup = replace(setup, ability_user_ids=user_ids)
    simulation_class = AbilitySimulation if setup.ability_user_ids else VectorizedSimulation
    simulation = simulation_class(setup, variants)
    roster_indexes = np.array([0, *range(len(setup.fighters), len(simulation.roster))])
    trials_per_batch = max(1, simulation.batch_size // len(setups))

    def count_wins(trials: range) -> Array:
        draw_bits = CommonRandomSource(seed, trials, simulation.stride, len(setups))
        batch = simulation.create_batch(roster_indexes.repeat(len(trials)), draw_bits)
        batch.run_to_completion(
            lambda ended_count: progress((trials.start + ended_count / len(setups)) / fight_count)
        )
        return np.asarray(batch.find_wins(0).reshape(len(setups), -1).sum(axis=1))

    win_counts = np.zeros(len(setups), np.int64)
    for start in range(0, fight_count, trials_per_batch):
        win_counts += count_wins(range(start, min(fight_count, start + trials_per_batch)))
    return [*map(int, win_counts)]
