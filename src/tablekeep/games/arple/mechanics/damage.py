"""Resolves a hit to an injury: damage, armour, Pick Weakness and ammunition effects."""

from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import lru_cache, partial

from tablekeep.dice import odds, parse
from tablekeep.dice.syntax_tree import OperatorChainNode, evaluate_constant
from tablekeep.games.arple.mechanics.checks import roll_attribute_check
from tablekeep.games.arple.mechanics.derived_stats import normalize_damage_types
from tablekeep.games.arple.state import AVERAGE_SCORE, DIRTY_FIGHTING, PICK_WEAKNESS
from tablekeep.rules.dice_source import DiceSource, StandingOrder
from tablekeep.rules.enumeration import outcomes
from tablekeep.rules.offers import Answer, Chance, Forecast, Question

CATCH_FIRE_PURPOSE = "catching fire"
DAMAGE_PURPOSE = "damage"
KNOCK_OUT_PURPOSE = "rounds out"
PICK_WEAKNESS_PURPOSE = f"{PICK_WEAKNESS} roll"
POISON_CHECK_PURPOSE = "test against poison"
DIRTY_FIGHTING_ROUNDS = "1d6"


@dataclass(frozen=True, slots=True)
class PickWeaknessParameters:
    """A d20 below `threshold` succeeds. With `stats_hidden`, the roll is secret."""

    threshold: int
    order: StandingOrder
    stats_hidden: bool = False


@dataclass(frozen=True, slots=True)
class DirtyFightingParameters:
    """The id of a fighter with Dirty Fighting, and their knock-out order."""

    fighter_id: str
    order: StandingOrder


@dataclass(frozen=True, slots=True)
class Venom:
    """A poison that deals `damage` at each of `turns`, unless a Strength test is passed.

    `modifier` is added to that test.
    """

    damage: str
    turns: int
    modifier: int = 0


@dataclass(frozen=True, slots=True)
class MissileEffects:
    """A missile's extra effects. `burns`, `barbs` and `poison` are dice notation."""

    burns: str = ""
    barbs: str = ""
    poison: str = ""
    stuns: int = 0
    knocks_down: bool = False


NO_MISSILE_EFFECTS = MissileEffects()


@dataclass(frozen=True, slots=True)
class DamageProfile:
    """A weapon's damage parameters for one wielder. `damage_types` are normalised."""

    damage: str
    bonus: int = 0
    damage_types: tuple[str, ...] = ()
    ignores_armour: bool = False
    doubles_armour: bool = False
    finds_gaps: bool = False
    doubles_unarmoured: bool = False
    pick_weakness: PickWeaknessParameters | None = None
    missile_effects: MissileEffects = NO_MISSILE_EFFECTS
    venom: Venom | None = None

    def add_bonus(self, damage: int) -> "DamageProfile":
        return replace(self, bonus=self.bonus + damage)


@dataclass(frozen=True, slots=True)
class ArmourProfile:
    """A fighter's armour, and `resistances` as pairs of damage type and amount.

    `poison_target` is the highest 2d6 that resists a poison.
    """

    suit: int = 0
    shield: int = 0
    natural: int = 0
    gaps: bool = False
    is_unarmoured: bool = True
    resistances: tuple[tuple[str, int], ...] = ()
    poison_target: int = AVERAGE_SCORE
    no_vitals: bool = False
    no_knock_out: bool = False

    def compute_armour(self, damage_profile: DamageProfile) -> int:
        suit = 0 if self.gaps and damage_profile.finds_gaps else self.suit
        rating = max(0, suit + self.shield + self.natural)
        if damage_profile.doubles_armour:
            return 2 * rating
        return 0 if damage_profile.ignores_armour else rating

    def get_resistance(self, *damage_types: str) -> int:
        return sum(
            amount for damage_type, amount in self.resistances if damage_type in damage_types
        )


@dataclass(frozen=True, slots=True)
class Hit:
    """The inputs of the damage roll for an attack that has hit.

    `dice_multiplier` applies to the dice of `damage`, and `total_multiplier` to the dice and
    bonuses. If `knock_out_rounds` holds dice notation, that is rolled instead of damage.
    """

    damage: str
    dice_multiplier: int = 1
    bonus: int = 0
    total_multiplier: int = 1
    armour: int = 0
    resistance: int = 0
    poison_resistance: int = 0
    pick_weakness: PickWeaknessParameters | None = None
    dirty_fighting: DirtyFightingParameters | None = None
    knock_out_rounds: str = ""
    missile_effects: MissileEffects = NO_MISSILE_EFFECTS
    venom: Venom | None = None
    poison_target: int = 0


@dataclass(frozen=True, slots=True)
class Injury:
    """The result of a hit. The last three fields are only for the log."""

    damage: int = 0
    knock_out_rounds: int = 0
    tricked_by: str = ""
    stun_turns: int = 0
    knocked_down: bool = False
    burns: str = ""
    barb: str = ""
    pinned: bool = False
    venom: Venom | None = None
    damage_roll: int = field(default=0, compare=False)
    weakness_found: bool | None = field(default=None, compare=False)
    poison: int = field(default=0, compare=False)


def build_hit(
    damage_profile: DamageProfile,
    armour_profile: ArmourProfile,
    *,
    dice_multiplier: int = 1,
    total_multiplier: int = 1,
    allow_pick_weakness: bool = True,
    dirty_fighting: DirtyFightingParameters | None = None,
) -> Hit:
    if damage_profile.doubles_unarmoured and armour_profile.is_unarmoured:
        total_multiplier *= 2
    effects = damage_profile.missile_effects
    poison_types = normalize_damage_types("poison") if effects.poison else ()
    return Hit(
        damage_profile.damage,
        dice_multiplier,
        damage_profile.bonus,
        total_multiplier,
        armour_profile.compute_armour(damage_profile),
        armour_profile.get_resistance(*damage_profile.damage_types),
        armour_profile.get_resistance(*poison_types) if poison_types else 0,
        damage_profile.pick_weakness if allow_pick_weakness else None,
        dirty_fighting,
        missile_effects=effects,
        venom=damage_profile.venom,
        poison_target=armour_profile.poison_target if damage_profile.venom else 0,
    )


def roll_injury(dice: DiceSource, hit: Hit) -> Injury:
    """Roll the damage or knock-out of `hit`. `dice` must be bound to whoever made the hit."""
    if hit.knock_out_rounds:
        return Injury(knock_out_rounds=dice.roll(hit.knock_out_rounds, KNOCK_OUT_PURPOSE))
    if hit.dirty_fighting and dice.decide(
        hit.dirty_fighting.order, DIRTY_FIGHTING, True, _build_dirty_fighting_question
    ):
        return Injury(
            knock_out_rounds=dice.roll(DIRTY_FIGHTING_ROUNDS, KNOCK_OUT_PURPOSE),
            tricked_by=hit.dirty_fighting.fighter_id,
        )
    weakness_found = _resolve_pick_weakness(dice, hit.pick_weakness)
    roll_total = dice.roll(hit.damage, DAMAGE_PURPOSE)
    damage = compute_damage(hit, roll_total, weakness_found)
    effects = hit.missile_effects
    # Poison is rolled even at 0 damage, because omitting the roll would reveal the armour.
    poison_roll = dice.roll(effects.poison, "poison") if effects.poison else 0
    poison = max(0, poison_roll - hit.poison_resistance) if damage else 0
    catches_fire = bool(effects.burns) and dice.roll_and_classify(
        "1d6", CATCH_FIRE_PURPOSE, lambda face: face >= 4
    )
    is_poisoned = hit.venom and not roll_poison_check(
        dice.for_opponent, hit.venom, hit.poison_target
    )
    return Injury(
        damage + poison,
        venom=hit.venom if is_poisoned and damage else None,
        stun_turns=effects.stuns,
        knocked_down=effects.knocks_down,
        burns=effects.burns if catches_fire else "",
        barb=effects.barbs if damage else "",
        damage_roll=roll_total,
        weakness_found=weakness_found,
        poison=poison,
    )


def roll_poison_check(dice: DiceSource, venom: Venom, target: int) -> bool:
    """Return whether the victim, to whom `dice` is bound, resists `venom`."""
    return roll_attribute_check(dice, target + venom.modifier, POISON_CHECK_PURPOSE)


def forecast_poison_check(venom: Venom, target: int) -> Forecast:
    probability = outcomes(roll_poison_check, venom, target).get(True, Fraction(0))
    return Forecast((Chance("Resist", probability),))


def compute_damage(hit: Hit, roll_total: int, weakness_found: bool | None) -> int:
    """Return the damage in the book's order: dice, flat bonuses, multipliers, armour."""
    flat_bonus = get_flat_bonus(hit.damage)
    amount = (
        max(0, (roll_total - flat_bonus) * hit.dice_multiplier + flat_bonus + hit.bonus)
        * hit.total_multiplier
    )
    if weakness_found is not None:
        amount = amount * 3 if weakness_found else amount // 3
    return max(0, amount - hit.armour - hit.resistance)


def can_deal_damage(dice: DiceSource, hit: Hit) -> bool:
    """Return whether the maximum roll of `hit` deals damage, ignoring Dirty Fighting."""
    weakness_found = dice.run_subrule(_resolve_pick_weakness, hit.pick_weakness)
    return (
        not hit.knock_out_rounds
        and compute_damage(hit, _get_max_roll(hit.damage), weakness_found) > 0
    )


@lru_cache(maxsize=1024)
def _get_max_roll(notation: str) -> int:
    return max(odds(notation).weights)


@lru_cache(maxsize=1024)
def get_flat_bonus(notation: str) -> int:
    """Return the constant term of `notation`, such as 1 for `1d6+1`. It counts as a bonus."""
    root = parse(notation).root
    if not isinstance(root, OperatorChainNode) or root.steps[0][0] not in ("+", "-"):
        return 0
    parts = [("+", root.first), *((sign, node) for sign, node, _ in root.steps)]
    return int(
        sum((evaluate_constant(node) or 0) * (1 if sign == "+" else -1) for sign, node in parts)
    )


def roll_pick_weakness(dice: DiceSource, threshold: int) -> bool:
    return dice.roll_and_classify(
        "1d20", PICK_WEAKNESS_PURPOSE, lambda roll_total: roll_total < threshold
    )


def forecast_pick_weakness(pick_weakness: PickWeaknessParameters) -> Forecast:
    probability = outcomes(roll_pick_weakness, pick_weakness.threshold).get(True, Fraction(0))
    return Forecast(
        (Chance("Triple damage", probability), Chance("A third", 1 - probability, "bad"))
    )


def _resolve_pick_weakness(
    dice: DiceSource, pick_weakness: PickWeaknessParameters | None
) -> bool | None:
    """Return whether Pick Weakness succeeds, or None if it is not attempted."""
    if pick_weakness is None:
        return None
    if not dice.decide(
        pick_weakness.order,
        PICK_WEAKNESS,
        True,
        partial(_build_pick_weakness_question, pick_weakness),
    ):
        return None
    return roll_pick_weakness(
        dice.as_secret if pick_weakness.stats_hidden else dice, pick_weakness.threshold
    )


def _build_pick_weakness_question(pick_weakness: PickWeaknessParameters) -> Question:
    answers = (
        Answer("yes", "Pick a weakness", forecast_pick_weakness(pick_weakness)),
        Answer("no", "Take ordinary damage"),
    )
    return Question("{who} has hit {opponent}. Go for a weak spot?", answers, (PICK_WEAKNESS,))


def _build_dirty_fighting_question() -> Question:
    answers = (
        Answer("yes", f"Out of action for {DIRTY_FIGHTING_ROUNDS} rounds"),
        Answer("no", "Wound them"),
    )
    text = "{who} has {opponent} wide open. Put them out of action, or wound them?"
    return Question(text, answers, (DIRTY_FIGHTING,))
