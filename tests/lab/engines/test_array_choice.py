"""The numpy choice of an ability equals `AbilityChooser.choose_use`."""

import pytest

from tablekeep.geometry.model import Square
from tablekeep.lab.engines.array_abilities import FALLEN_OFFSET
from tablekeep.lab.engines.vectorized_abilities import AbilitySimulation
from tablekeep.lab.fight_setup import build_fight_setup
from tablekeep.rules.combat.ability_choice import Surroundings
from tablekeep.rules.combat.battlefield import Unit
from tests.support.casters import make_random_sides


def choose_with_shared_policy(simulation, user_index, target_index, strain, state_keys, healths):
    """Return the use id and the targets' indexes."""
    units = [
        Unit(index, fighter.side, Square(0, 0), health=health)
        for index, (fighter, health) in enumerate(
            zip(simulation.setup.fighters, healths, strict=True)
        )
    ]
    user, abilities = units[user_index], simulation.abilities
    surroundings = Surroundings(
        [u for u in units if u.side != user.side and 0 < state_keys[u.id] < FALLEN_OFFSET],
        sorted(
            (u for u in units if u.side == user.side and state_keys[u.id]),
            key=lambda unit: unit.health == 0,
        ),
        lambda unit: abilities.get_state(state_keys[unit.id]),
        strain,
    )
    if (use := abilities.chooser.choose_use(user, units[target_index], surroundings)) is None:
        return 0, []
    return abilities.get_use_id(use.ability, use.profile_id), [unit.id for unit in use.targets]


@pytest.mark.parametrize("game_name", ["arple", "arkana"])
def test_every_choice_in_random_fights_is_the_shared_policy_choice(game_name):
    target_counts = set()
    for seed in range(2):
        setup = build_fight_setup(*make_random_sides(game_name, seed, 3), "random")
        simulation = AbilitySimulation(setup)

        def check_choices(decisions, run=simulation, choose_uses=simulation.chooser.choose_uses):
            chosen = choose_uses(decisions)
            columns = (array.T.tolist() for array in (*chosen, *decisions))
            for use_id, targets, *decision in zip(*columns, strict=True):
                targets = [index for index in targets if index >= 0 and use_id]
                assert (use_id, targets) == choose_with_shared_policy(run, *decision)
                target_counts.add(len(targets))
            return chosen

        simulation.chooser.choose_uses = check_choices
        simulation.run_batch(10, seed, lambda _: None)
    assert target_counts >= ({0, 1, 2} if game_name == "arkana" else {0, 1})
