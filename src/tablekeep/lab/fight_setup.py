"""The validated input of a simulation, and the counters that the engines accumulate."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from operator import add
from typing import Any

from tablekeep.lab.errors import LabError
from tablekeep.lab.open_field import MAX_DISTANCE_SQUARES, create_open_field
from tablekeep.lab.transition_tables import get_combat_rules
from tablekeep.rules.combat.targeting import TargetingPolicy
from tablekeep.rules.context import RulesContext
from tablekeep.rules.game import AnyGame
from tablekeep.rules.map.board import Board
from tablekeep.rules.state import Character, State
from tablekeep.rules.turn_order import Fight
from tablekeep.rules.words import find_name, format_list, format_unknown_name

TARGETING_DESCRIPTIONS = {
    TargetingPolicy.RANDOM.value: "Each attack is on a standing enemy chosen by lot.",
    TargetingPolicy.FIRST_WEAKEST.value: (
        "Each attack is on the standing enemy with the least health."
    ),
    TargetingPolicy.FIRST.value: "Each attack is on the first enemy listed who is still standing.",
}

STALEMATE_ROUNDS = 100
"""The interval between stalemate checks. A fight is a draw if, since the previous check, no fighter
has lost health or made an attack that could deal damage."""
UNTRACKED_ROUNDS = 20
"""Attacks in this many initial rounds are not checked for damage, so most fights skip that cost."""
MAX_STALEMATE_ROUNDS = 3_000
"""After this many rounds with no health lost, a fight is a draw even if damage is possible."""

DEFAULT_SAMPLE_SIZE = 10_000
SLOW_FIGHT_SAMPLE_DIVISOR = 5
MAX_LAB_FIGHTERS = 500
MAX_LISTED_STATES = 8

CountProgressCallback = Callable[[int, int], object]
"""Called periodically with `(completed_count, total_count)`. It may raise to cancel the run."""


@dataclass(frozen=True)
class FightSetup:
    """Validated engine input. `fighters` are active and prepared, with unique names and ids.

    `fight` is the fight in progress to resume, or None to start a new one. Without `missiles`,
    nobody shoots, casts or uses an item. `ability_user_ids` are the fighters with a spell or an
    item to use, and `strain` is that of `AbilityModel.get_strain`. If the sides begin over 1 square
    apart, they fight on `board`. Any `first_side` precedes the others in the turn order.
    """

    game: AnyGame
    context: RulesContext[Any]
    sides: tuple[str, ...]
    fighters: tuple[Character, ...]
    targeting: TargetingPolicy
    fight: Fight | None
    missiles: bool = True
    ability_user_ids: frozenset[str] = frozenset()
    strain: int = 0
    distance: int = 1
    board: Board | None = None
    first_side: str = ""

    def choose_sample_size(self, requested_size: int | None, default_size: int) -> int:
        """Return `requested_size` or, if that is None, a default that suits the engine's speed."""
        if requested_size is not None:
            return requested_size
        return default_size // (
            SLOW_FIGHT_SAMPLE_DIVISOR if self.ability_user_ids or self.board else 1
        )


def build_fight_setup(
    game: AnyGame,
    context: RulesContext[Any],
    sides: Mapping[str, Sequence[Character]],
    targeting: str,
    fight: Fight | None = None,
    missiles: bool = True,
    *,
    distance: int = 1,
    surprised: str | None = None,
    strain: int = 0,
) -> FightSetup:
    """Validate `sides` and prepare their fighters, omitting any who are out or not in `fight`.

    `distance` is in squares, and `surprised` names a side. Raises `LabError` for an invalid
    argument, too many fighters, or fewer than two active sides.
    """
    combat, model = get_combat_rules(game)
    if (policy := find_name(targeting, TARGETING_DESCRIPTIONS)) is None:
        raise LabError(format_unknown_name("targeting policy", targeting, TARGETING_DESCRIPTIONS))
    if (fighter_count := sum(map(len, sides.values()))) > MAX_LAB_FIGHTERS:
        raise LabError(f"The lab takes at most {MAX_LAB_FIGHTERS} fighters, not {fighter_count:,}.")
    active_fighters = [
        replace(fighter, side=side, hidden=False, inactive=False)
        for side, members in sides.items()
        for fighter in members
        if not combat.is_out(fighter) and (fight is None or fighter.id in fight)
    ]
    if (side_count := len({fighter.side for fighter in active_fighters})) < 2:
        raise LabError(
            f"A fight needs at least two sides with an active fighter, not {side_count}."
        )
    fighters = [
        model.prepare_fighter(fighter, context, missiles=missiles)
        for fighter in _assign_unique_identities(active_fighters)
    ]
    if surprised:
        fighters = _surprise_side(game, fighters, sides, surprised)
    if distance != 1:
        fighters = _prepare_for_open_field(game, fighters, distance, policy)
    abilities = model.abilities if missiles else None
    return FightSetup(
        game,
        context,
        tuple(sides),
        tuple(fighters),
        TargetingPolicy(policy),
        _restrict_turn_order(fight, fighters),
        missiles,
        frozenset(
            f.id for f in fighters if abilities and any(abilities.list_abilities(f, context))
        ),
        strain,
        distance,
        create_open_field(fighters, distance) if distance > 1 else None,
    )


def _surprise_side(
    game: AnyGame, fighters: list[Character], sides: Collection[str], surprised: str
) -> list[Character]:
    if (side := find_name(surprised, sides)) is None:
        raise LabError(format_unknown_name("side", surprised, sides))
    model = get_combat_rules(game)[1]
    if not model.has_surprise:
        raise LabError(f"{game.title} has no rule for surprise.")
    return [model.surprise_fighter(f) if f.side == side else f for f in fighters]


def _prepare_for_open_field(
    game: AnyGame, fighters: list[Character], distance: int, targeting: str
) -> list[Character]:
    """Nobody flees, so that `distance` alone separates the result from an adjacent start's."""
    if not 1 <= distance <= MAX_DISTANCE_SQUARES:
        raise LabError(
            f"distance must be from 1 to {MAX_DISTANCE_SQUARES} squares; got {distance:,}."
        )
    if game.policy is None:
        raise LabError(f"{game.title} has no rules for movement, so distance must be 1.")
    if (side_count := len({fighter.side for fighter in fighters})) != 2:
        raise LabError(f"A starting distance needs two sides, not {side_count}.")
    if targeting == TargetingPolicy.FIRST:
        raise LabError(f"Targeting “{targeting}” needs a distance of 1; got {distance}.")
    changes: dict[str, Any] = {"nerve": "fearless"}
    if targeting == TargetingPolicy.FIRST_WEAKEST:
        changes["target"] = "weakest"
    return [replace(fighter, tactics=replace(fighter.tactics, **changes)) for fighter in fighters]


def get_strain(game: AnyGame, state: State[Any]) -> int:
    abilities = get_combat_rules(game)[1].abilities
    return abilities.get_strain(state) if abilities else 0


def equip_for_melee(
    game: AnyGame,
    context: RulesContext[Any],
    side: Sequence[Character],
    enemies: Sequence[Character],
) -> list[Character]:
    """Return the fighters of `side`, each holding their best melee weapon against `enemies`."""
    wield_best_weapon = get_combat_rules(game)[1].wield_best_melee_weapon
    armed_enemies = [wield_best_weapon(enemy, (), context) for enemy in enemies]
    return [wield_best_weapon(fighter, armed_enemies, context) for fighter in side]


def list_assumptions(setup: FightSetup) -> Iterator[str]:
    """Yield the assumptions that duels and simulations share."""
    if not setup.missiles:
        yield (
            "Each fighter uses only their best melee weapon, and nobody shoots or throws. "
            "No spell or potion is used."
        )
    yield from list_starting_states(setup.game, setup.context, setup.fighters)
    yield from describe_abilities(setup)
    if not setup.board:
        yield from get_combat_rules(setup.game)[1].list_assumptions(setup.fighters, setup.context)


def describe_abilities(setup: FightSetup) -> Iterator[str]:
    """Yield sentences about the fighters' spells and potions, if they have any."""
    users = [fighter for fighter in setup.fighters if fighter.id in setup.ability_user_ids]
    if users and (abilities := get_combat_rules(setup.game)[1].abilities):
        names = format_list(dict.fromkeys(user.group or user.name for user in users))
        yield f"Spells and items are used when they are worth more than an attack, by {names}."
        yield from abilities.list_assumptions(users, setup.context)


def list_starting_states(
    game: AnyGame, context: RulesContext[Any], fighters: Sequence[Character]
) -> Iterator[str]:
    """Yield a sentence about the `fighters` that are hurt or otherwise not fresh, if any."""
    model = get_combat_rules(game)[1]
    states = [
        f"{fighter.name} ({state})"
        for fighter in fighters
        if (state := ", ".join(model.describe_state(fighter, context)))
    ]
    if len(states) > MAX_LISTED_STATES:
        states[MAX_LISTED_STATES:] = [f"{len(states) - MAX_LISTED_STATES} more"]
    if states:
        yield f"Not everyone begins fresh: {format_list(states)}."


def _assign_unique_identities(fighters: list[Character]) -> list[Character]:
    """Number duplicate names, and replace all ids unless they are unique and non-empty."""
    name_counts, occurrence_counts = Counter(fighter.name for fighter in fighters), Counter[str]()
    has_unique_ids = len({fighter.id for fighter in fighters} - {""}) == len(fighters)
    renamed = []
    for number, fighter in enumerate(fighters, 1):
        name = fighter.name
        occurrence_counts[name] += 1
        unique_name = f"{name} {occurrence_counts[name]}" if name_counts[name] > 1 else name
        renamed.append(
            replace(fighter, name=unique_name, id=fighter.id if has_unique_ids else f"f{number}")
        )
    return renamed


def _restrict_turn_order(fight: Fight | None, fighters: list[Character]) -> Fight | None:
    """Return `fight` with only `fighters` in its order. Its `turn` has begun, unless it is ""."""
    if fight is None:
        return None
    ids = {fighter.id for fighter in fighters}
    if not ids <= set(fight.fighters):
        raise LabError(
            "The fighters of a fight in progress must have unique, non-empty ids; "
            f"its turn order has {list(fight.fighters)}."
        )
    order = tuple(entry for entry in fight.order if entry.fighter_id in ids)
    return Fight(order, fight.turn if fight.turn in ids else "")


@dataclass
class SimulationCounters:
    """Totals over all fights. The lists are indexed like `FightSetup.fighters`.

    `length_counts` maps a number of rounds to the number of fights that ended in that round.
    """

    fall_counts: list[int]
    health_totals: list[int]
    win_counts: Counter[str] = field(default_factory=Counter)
    length_counts: Counter[int] = field(default_factory=Counter)
    endless_count: int = 0

    @classmethod
    def create_empty(cls, setup: FightSetup) -> "SimulationCounters":
        return cls([0] * len(setup.fighters), [0] * len(setup.fighters))

    def add_counters(self, other: "SimulationCounters") -> None:
        self.fall_counts = [*map(add, self.fall_counts, other.fall_counts)]
        self.health_totals = [*map(add, self.health_totals, other.health_totals)]
        self.win_counts += other.win_counts
        self.length_counts += other.length_counts
        self.endless_count += other.endless_count
