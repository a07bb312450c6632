"""Monte Carlo simulation of a fight: engine selection and result statistics."""

import math
import random
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

from tablekeep.lab.batches import SimulationFactory, run_batches
from tablekeep.lab.engines import sequential
from tablekeep.lab.engines.mapped import MapSimulation
from tablekeep.lab.engines.stepped import SteppedSimulation
from tablekeep.lab.engines.vectorized import VectorizedSimulation
from tablekeep.lab.engines.vectorized_abilities import AbilitySimulation
from tablekeep.lab.errors import LabError, StateSpaceLimitError
from tablekeep.lab.fight_setup import (
    DEFAULT_SAMPLE_SIZE,
    MAX_STALEMATE_ROUNDS,
    STALEMATE_ROUNDS,
    TARGETING_DESCRIPTIONS,
    CountProgressCallback,
    FightSetup,
    SimulationCounters,
    build_fight_setup,
    list_assumptions,
)
from tablekeep.lab.open_field import MARGIN_SQUARES
from tablekeep.lab.transition_tables import get_combat_rules
from tablekeep.rules.context import RulesContext
from tablekeep.rules.game import AnyGame
from tablekeep.rules.play import LogMessage, MessageText
from tablekeep.rules.state import Character
from tablekeep.rules.turn_order import Fight
from tablekeep.workers.task_sharing import run_shared_tasks
from tablekeep.workers.worker import ProgressCallback

Engine = Literal["tables", "stepped", "live"]

MAX_FIGHTS = 1_000_000_000
MIN_VECTORIZED_ABILITY_FIGHTS = 500
"""For fewer fights with spells or potions, numpy's call overhead outweighs its speed."""
Z_SCORE_95 = 1.959964


@dataclass(frozen=True, slots=True)
class ProportionEstimate:
    """A sample proportion, with the bounds of its 95% Wilson score interval."""

    value: float
    low: float
    high: float

    @classmethod
    def from_counts(cls, success_count: int, sample_size: int) -> "ProportionEstimate":
        z_squared = Z_SCORE_95**2
        centre = (success_count + z_squared / 2) / (sample_size + z_squared)
        half_width = (
            Z_SCORE_95
            * math.sqrt(success_count * (1 - success_count / sample_size) + z_squared / 4)
            / (sample_size + z_squared)
        )
        low = centre - half_width if success_count else 0.0
        high = centre + half_width if success_count < sample_size else 1.0
        return cls(success_count / sample_size, low, high)


@dataclass(frozen=True, slots=True)
class FighterStatistics:
    """One fighter's initial `health`, probability of falling, and mean final health.

    `health_left` counts a fallen fighter's health as 0.
    """

    id: str
    name: str
    side: str
    health: int
    fall_probability: float
    health_left: float


@dataclass(frozen=True, slots=True)
class SimulationResult:
    """Aggregate results. `wins` and `draws` sum to 1; in a draw all fall, or it is `endless`.

    `rounds` is the mean length of the fights that ended, or None if none did. `lengths` maps a
    round to the proportion of all fights that ended in it. `fighters` omits those who began out
    of the fight.
    """

    fights: int
    seed: int
    targeting: str
    wins: Mapping[str, ProportionEstimate]
    draws: float
    endless: float
    rounds: float | None
    lengths: Mapping[int, float]
    fighters: tuple[FighterStatistics, ...]
    assumptions: tuple[str, ...]
    engine: Engine | Literal["map"]


@dataclass(frozen=True, slots=True)
class FightTranscript:
    """One fight's log as the GM sees it.

    `messages` are `(round, message)` pairs. `winner` is a side's name, or None for a draw.
    """

    seed: int
    messages: tuple[tuple[int, MessageText], ...]
    winner: str | None
    rounds: int
    endless: bool


def run_simulation(
    game: AnyGame,
    context: RulesContext[Any],
    sides: Mapping[str, Sequence[Character]],
    fights: int | None = None,
    seed: int | None = None,
    targeting: str = "random",
    progress: CountProgressCallback | None = None,
    *,
    fight: Fight | None = None,
    missiles: bool = True,
    distance: int = 1,
    surprised: str | None = None,
    strain: int = 0,
    default_fights: int = DEFAULT_SAMPLE_SIZE,
    engine: Engine = "tables",
) -> SimulationResult:
    """Simulate `fights` fights from the characters' current state. Equal seeds give equal results.

    `targeting` is a key of `TARGETING_DESCRIPTIONS`. With `fight`, the fighters in its order resume
    from its current turn, which is in round 1. Without `missiles`, fighters use only the melee
    weapon in hand. For `fights` of None, see `FightSetup.choose_sample_size`. The other parameters
    are those of `build_fight_setup` and `simulate_setup`. Raises `LabError` for invalid input.
    """
    setup = build_fight_setup(
        game,
        context,
        sides,
        targeting,
        fight,
        missiles,
        distance=distance,
        surprised=surprised,
        strain=strain,
    )
    fights = setup.choose_sample_size(fights, default_fights)
    return simulate_setup(setup, fights, _choose_seed(seed), progress, engine)


def simulate_setup(
    setup: FightSetup,
    fights: int,
    seed: int,
    progress: CountProgressCallback | None = None,
    engine: Engine = "tables",
    max_cores: int | None = None,
    max_live_fights: int = MAX_FIGHTS,
) -> SimulationResult:
    """Run `fights` fights on `engine` or, if that cannot hold them, on the next slower one.

    "tables" is vectorised, and has no positions. "stepped" runs one fight at a time, and is "map"
    with positions. "live" plays the game's real actions. A long run uses up to `max_cores`
    processes, by default one for each core, and the result does not depend on their number. On
    "live", it runs at most `max_live_fights`.
    """
    if not 1 <= fights <= MAX_FIGHTS:
        raise LabError(f"The number of fights must be from 1 to {MAX_FIGHTS:,}, not {fights:,}.")
    report_progress = progress or (lambda completed_count, total_count: None)

    def run_on_engine(create_simulation: SimulationFactory) -> SimulationCounters:
        return run_batches(create_simulation, setup, fights, seed, report_progress, max_cores)

    counters, notes = None, []
    is_too_small = setup.ability_user_ids and fights < MIN_VECTORIZED_ABILITY_FIGHTS
    if engine == "tables" and not (setup.board or is_too_small):
        with suppress(StateSpaceLimitError):
            counters = run_on_engine(
                AbilitySimulation if setup.ability_user_ids else VectorizedSimulation
            )
    if counters is None and engine != "live":
        try:
            engine = "stepped"
            counters = run_on_engine(_create_stepped_simulation)
        except StateSpaceLimitError:
            if setup.first_side:
                raise
            notes.append("This fight is too intricate for the tables, so it ran on the live loop.")
    if counters is None:
        fights = min(fights, max_live_fights)
        engine, counters = "live", run_on_engine(sequential.LiveSimulation)
    report_progress(fights, fights)
    assumptions = (*list_simulation_assumptions(setup, counters), *notes)
    is_mapped = engine == "stepped" and setup.board
    return summarize_counters(
        setup, counters, fights, seed, assumptions, "map" if is_mapped else engine
    )


def simulate_setups(
    setups: Sequence[FightSetup],
    fights: int,
    seed: int,
    progress: CountProgressCallback | None = None,
) -> list[SimulationResult]:
    """Return `simulate_setup`'s result for each of `setups`, sharing them among the cores.

    `progress` counts setups.
    """
    results: dict[int, SimulationResult] = {}
    run_shared_tasks(
        partial(_simulate_indexed_setup, setups, fights, seed),
        len(setups),
        results.__setitem__,
        lambda _: progress(len(results), len(setups)) if progress else None,
    )
    return [results[index] for index in range(len(setups))]


def _simulate_indexed_setup(
    setups: Sequence[FightSetup], fights: int, seed: int, index: int, progress: ProgressCallback
) -> SimulationResult:
    return simulate_setup(
        setups[index], fights, seed, lambda count, total: progress(count / total), max_cores=1
    )


def _create_stepped_simulation(setup: FightSetup) -> SteppedSimulation:
    if setup.board is None:
        return SteppedSimulation(setup)
    return MapSimulation(setup, setup.game.state(characters=setup.fighters), setup.board, seed=0)


def summarize_counters(
    setup: FightSetup,
    counters: SimulationCounters,
    fights: int,
    seed: int,
    assumptions: tuple[str, ...],
    engine: Engine | Literal["map"],
) -> SimulationResult:
    finished_count = fights - counters.endless_count
    lengths = sorted(counters.length_counts.items())
    round_total = sum(rounds * fight_count for rounds, fight_count in lengths)
    return SimulationResult(
        fights=fights,
        seed=seed,
        targeting="tactics" if engine == "map" else setup.targeting.value,
        wins={
            side: ProportionEstimate.from_counts(counters.win_counts[side], fights)
            for side in setup.sides
        },
        draws=(fights - counters.win_counts.total()) / fights,
        endless=counters.endless_count / fights,
        rounds=round_total / finished_count if finished_count else None,
        lengths={rounds: fight_count / fights for rounds, fight_count in lengths},
        fighters=_compute_fighter_statistics(setup, counters, fights),
        assumptions=assumptions,
        engine=engine,
    )


def narrate_fight(
    game: AnyGame,
    context: RulesContext[Any],
    sides: Mapping[str, Sequence[Character]],
    seed: int | None = None,
    targeting: str = "random",
    *,
    fight: Fight | None = None,
    missiles: bool = True,
    distance: int = 1,
    surprised: str | None = None,
) -> FightTranscript:
    """Run one fight on the sequential engine. The parameters are those of `run_simulation`."""
    setup = build_fight_setup(
        game, context, sides, targeting, fight, missiles, distance=distance, surprised=surprised
    )
    seed = _choose_seed(seed)
    messages: list[tuple[int, MessageText]] = []

    def record_messages(round_number: int, log_messages: list[LogMessage]) -> None:
        gm_texts = (entry.private or entry.public for entry in log_messages)
        messages.extend((round_number, text) for text in gm_texts if text)

    result = sequential.run_fight(setup, random.Random(seed), record_messages)
    return FightTranscript(seed, tuple(messages), result.winner, result.rounds, result.endless)


def _choose_seed(seed: int | None) -> int:
    return random.SystemRandom().randrange(1_000_000) if seed is None else seed


def _compute_fighter_statistics(
    setup: FightSetup, counters: SimulationCounters, fights: int
) -> tuple[FighterStatistics, ...]:
    get_health = get_combat_rules(setup.game)[1].get_health
    return tuple(
        FighterStatistics(
            fighter.id,
            fighter.name,
            fighter.side,
            get_health(fighter),
            fall_count / fights,
            health_total / fights,
        )
        for fighter, fall_count, health_total in zip(
            setup.fighters, counters.fall_counts, counters.health_totals, strict=True
        )
    )


def list_simulation_assumptions(setup: FightSetup, counters: SimulationCounters) -> Iterator[str]:
    if setup.board:
        yield (
            f"The sides begin {setup.distance} squares apart on an open field, with "
            f"{MARGIN_SQUARES} squares of room behind them. They move and choose targets by their "
            "tactics, as NPCs do at the table, but nobody flees."
        )
    elif len(setup.fighters) == 2:
        yield "There is no map: the two begin adjacent, and fight to the last."
    else:
        yield "There is no map: everyone can reach everyone, and all sides fight to the last."
        yield TARGETING_DESCRIPTIONS[setup.targeting]
    yield from list_assumptions(setup)
    if counters.endless_count and setup.board:
        yield f"A fight is a draw if nobody is hurt for {STALEMATE_ROUNDS} rounds."
    elif counters.endless_count:
        yield (
            f"A fight is a draw if no attack can do harm for {STALEMATE_ROUNDS} rounds, or none "
            f"does for {MAX_STALEMATE_ROUNDS:,}."
        )
