"""Simulates one party through several fights, carrying its wounds and resources between them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from tablekeep.files.character_resolver import make_numbered_copies
from tablekeep.lab.engines.stepped import SteppedFight, SteppedSimulation
from tablekeep.lab.fight_setup import build_fight_setup
from tablekeep.lab.transition_tables import OUT_STATE
from tablekeep.rules.context import RulesContext
from tablekeep.rules.game import AnyGame
from tablekeep.rules.lazy_dict import LazyDict
from tablekeep.rules.state import ENEMIES, PARTY, Character


class FightStage(NamedTuple):
    """A fight that happens with `probability`. `foe_names` has a name for each foe."""

    foe_names: tuple[str, ...]
    probability: float = 1.0


class HazardStage(NamedTuple):
    """Damage to one party member, as `(damage, probability)` pairs that sum to 1."""

    outcomes: tuple[tuple[int, float], ...]


Stage = FightStage | HazardStage


class FightSequence:
    """Runs stages on the stepped engine. All runs share its transition tables.

    After each stage, conditions end and the fallen return with 1 health, as when the table is GM.
    """

    def __init__(
        self,
        game: AnyGame,
        context: RulesContext[Any],
        party: Sequence[Character],
        foes: Mapping[str, Character],
        max_copies: int,
    ) -> None:
        """A `FightStage` can name each key of `foes` up to `max_copies` times."""
        enemies = [
            replace(copy, id=f"{name}/{index}")
            for name, foe in foes.items()
            for index, copy in enumerate(make_numbered_copies(foe, max_copies))
        ]
        members = [replace(member, id=f"member-{index}") for index, member in enumerate(party)]
        setup = build_fight_setup(game, context, {PARTY: members, ENEMIES: enemies}, "random")
        self._simulation = simulation = SteppedSimulation(setup, seed=0)
        self._initial_units = {unit.id: unit for unit in simulation.initial_units}
        self._initial_state_ids = dict(simulation.state_ids)
        self._member_ids = [fighter.id for fighter in setup.fighters if fighter.side == PARTY]
        self._state_after_fight = LazyDict[int, int](self._compute_state_after_fight)
        self._foe_ids = LazyDict[tuple[str, ...], list[str]](
            lambda names: [f"{n}/{i}" for n, count in Counter(names).items() for i in range(count)]
        )

    def estimate_survival(self, stages: Sequence[Stage], run_count: int, seed: int) -> float:
        """Return the share of `run_count` runs in which the party is never wholly out."""
        self._simulation.rng.seed(seed)
        return sum(self._run_stages(stages) for _ in range(run_count)) / run_count

    def _run_stages(self, stages: Sequence[Stage]) -> bool:
        simulation, member_ids = self._simulation, self._member_ids
        healths = {key: self._initial_units[key].health for key in member_ids}
        state_ids = {key: self._initial_state_ids[key] for key in member_ids}
        strain = 0
        for stage in stages:
            if isinstance(stage, HazardStage):
                victim_id = simulation.rng.choice(member_ids)
                health = healths[victim_id] - simulation.sample_outcome(stage.outcomes)[0]
                if health <= 0 and len(member_ids) == 1:
                    return False
                healths[victim_id] = max(1, health)
            elif stage.foe_names and simulation.rng.random() < stage.probability:
                ids = [*member_ids, *self._foe_ids[stage.foe_names]]
                simulation.initial_units = [self._initial_units[key] for key in ids]
                simulation.state_ids = {
                    key: self._initial_state_ids[key] for key in ids
                } | state_ids
                fight = SteppedFight(simulation)
                fight.strain = strain
                for key in member_ids:
                    fight.units[key].health = healths[key]
                fight.run_to_completion()
                survives = simulation.tables.survives_fight
                if not any(survives[fight.state_ids[key]] for key in member_ids):
                    return False
                strain = fight.strain
                for key in member_ids:
                    healths[key] = max(1, fight.units[key].health)
                    last_state_id = fight.get_last_active_state_id(key) or state_ids[key]
                    state_ids[key] = self._state_after_fight[last_state_id] or state_ids[key]
        return True

    def _compute_state_after_fight(self, state_id: int) -> int:
        if state_id == OUT_STATE:
            return OUT_STATE
        tables = self._simulation.tables
        fighter = tables.model.after_fight(tables.get_fighter(state_id), tables.context)
        fighter = tables.model.prepare_fighter(
            replace(fighter, conditions=()), tables.context, missiles=True
        )
        return tables.get_state_id(self._member_ids.index(fighter.id), fighter)
