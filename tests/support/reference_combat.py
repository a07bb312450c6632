"""An independent implementation of ARPLE combat, as an oracle and a benchmark for the lab."""

import random
from dataclasses import dataclass, replace

import icepool

from tablekeep.games.arple.mechanics import combat_stats, missiles
from tablekeep.games.arple.state import DECISIONS_BY_TRAIT


def solve_duel_with_icepool(a, b):
    """Return exact win probabilities for two stat lines, with `a` attacking first."""
    melee_die = icepool.Die([icepool.Vector(face) for face in ((0, 0), (0, 1), (1, 0))])

    def get_damage_die(striker, victim):
        count, sides = map(int, striker["damage"].split("d"))
        return (count @ icepool.d(sides) - victim["armour"]).clip(0)

    def get_exchange_die(attacker, defender):
        def get_damage_pair(attack, defence):
            taken = get_damage_die(defender, attacker) if defence[0] > attack[1] else 0
            dealt = get_damage_die(attacker, defender) if attack[0] > defence[1] else 0
            return icepool.tupleize(taken, dealt)

        pools = attacker["attack"] @ melee_die, defender["defence"] @ melee_die
        return icepool.map(get_damage_pair, *pools, star=False)

    exchanges = (
        get_exchange_die(a, b),
        get_exchange_die(b, a).map(lambda taken, dealt: (dealt, taken)),
    )

    def play_turn(turn, health_a, health_b):
        if not (health_a and health_b):
            return health_a, health_b
        return exchanges[turn].map(lambda x, y: (max(0, health_a - x), max(0, health_b - y)))

    def play_round(*health):
        return icepool.Die([play_turn(0, *health)]).map(
            lambda *after: play_turn(1, *after), star=True
        )

    end = icepool.Die([(a["health"], b["health"])]).map(play_round, star=True, repeat=None)
    winner = end.map(lambda x, y: "a" if x else "b" if y else "neither")
    return {name: winner.probability(name) for name in ("a", "b", "neither")}


@dataclass(eq=False)
class ReferenceFighter:
    """A fighter's mutable state. Only the initial stats come from the game's code."""

    side: str
    attributes: dict
    health: int
    enabled_decisions: set
    profiles_by_frenzy: list
    fallback_profiles_by_frenzy: list
    shot: object
    opening_shot: object
    ammunition_count: int
    frenzy_spent: bool = False
    frenzy: int = 0
    knock_out_rounds: int = 0
    passes: int = 0
    die_hard_active: bool = False
    just_rallied: bool = False
    tricked_by: tuple = ()

    @classmethod
    def from_character(cls, side, character, context):
        def build_profiles(armed):
            return [
                [
                    combat_stats.build_melee_profile(variant, context, role, 0)
                    for role in ("attack", "defence")
                ]
                for variant in (armed, armed.add_condition("Frenzied"))
            ]

        enabled_decisions = {
            decision
            for trait, (decision, _) in DECISIONS_BY_TRAIT.items()
            if character.has_trait(trait) and character.get_standing_order(decision) != "never"
        }
        melee_weapon = next(
            (
                weapon
                for weapon in combat_stats.list_carried_weapons(character, context)
                if not weapon.shoots
            ),
            None,
        )
        return cls(
            side,
            character.attributes,
            character.health,
            enabled_decisions,
            build_profiles(character),
            build_profiles(combat_stats.equip_weapons(character, melee_weapon)),
            missiles.prepare_equipped_shot(character, context, "")
            if character.ammunition
            else None,
            missiles.prepare_opening_shot(character, context),
            sum(character.ammunition.values()),
        )

    @property
    def profiles(self):
        return self.profiles_by_frenzy[bool(self.frenzy)]


def make_reference_fighters(sides, context):
    return [
        ReferenceFighter.from_character(side, character, context)
        for side, members in sides.items()
        for character in members
    ]


def run_reference_fight(initial_fighters, roll):
    """Return the winning side of one fight with random targets, or None for a draw.

    `roll` is `d20.roll`. This supports the melee traits, bows and the opening shot, but no
    option, thrown weapon or special ammunition.
    """
    fighters = [replace(fighter) for fighter in initial_fighters]

    def roll_initiative(fighter):
        dexterity = fighter.attributes["dexterity"]
        return roll("1d6").total + dexterity, dexterity, random.random()

    def list_enemies(fighter):
        return [
            candidate
            for candidate in fighters
            if candidate.health and candidate.side != fighter.side
        ]

    order = sorted(fighters, key=roll_initiative, reverse=True)
    for fighter in order:
        if fighter.opening_shot and fighter.health and list_enemies(fighter):
            _resolve_shot(roll, fighter, random.choice(list_enemies(fighter)), fighter.opening_shot)
    for _ in range(1000):
        for fighter in order:
            active_sides = {candidate.side for candidate in fighters if candidate.health}
            if len(active_sides) < 2:
                return next(iter(active_sides), None)
            if fighter.health:
                _take_turn(roll, fighter, random.choice(list_enemies(fighter)))
        for fighter in order:
            fighter.just_rallied = False
    return None


def _take_turn(roll, fighter, target):
    if fighter.die_hard_active and not fighter.just_rallied:
        _apply_damage(roll, fighter, 1)
    if fighter.health and not fighter.knock_out_rounds:
        if "frenzy" in fighter.enabled_decisions and not fighter.frenzy_spent:
            fighter.frenzy, fighter.frenzy_spent = roll("1d6").total, True
        if fighter.shot and not fighter.ammunition_count:
            fighter.shot, fighter.profiles_by_frenzy = None, fighter.fallback_profiles_by_frenzy
        if fighter.shot:
            _resolve_shot(roll, fighter, target, fighter.shot)
        elif fighter.profiles[0].dice_count > fighter.passes:
            _resolve_exchange(roll, fighter, target)
    fighter.frenzy, fighter.knock_out_rounds = (
        max(0, fighter.frenzy - 1),
        max(0, fighter.knock_out_rounds - 1),
    )


def _resolve_shot(roll, shooter, target, shot):
    shooter.ammunition_count -= 1
    if roll("1d6").total + shot.to_hit > (0 if target.knock_out_rounds else roll("1d6").total):
        _apply_damage(roll, target, _roll_damage(roll, shot.damage_profile, target, True))


def _resolve_exchange(roll, attacker, defender):
    attack = _roll_pool(roll, attacker.profiles[0].dice_count - attacker.passes)
    defence = _roll_pool(roll, 0 if defender.knock_out_rounds else defender.profiles[1].dice_count)
    hits = {attacker: attack[0] > defence[1], defender: defence[0] > attack[1]}
    damage_by_victim = {}
    for striker, victim in ((attacker, defender), (defender, attacker)):
        profile, unopposed = striker.profiles[0], not hits[victim]
        knocks_out = "knock_out" in striker.enabled_decisions and striker not in victim.tricked_by
        if hits[striker] and unopposed and knocks_out:
            # The attacker's turn is about to end, and must not count towards the duration.
            victim.knock_out_rounds = max(
                victim.knock_out_rounds, roll("1d6").total + (victim is attacker)
            )
            victim.tricked_by += (striker,)
        elif hits[striker]:
            damage_by_victim[victim] = _roll_damage(roll, profile.damage_profile, victim, True)
        elif (
            unopposed
            and profile.dirty_fighting
            and not (victim.profiles[0].dirty_fighting or striker.knock_out_rounds)
        ):
            damage_by_victim[victim] = _roll_damage(roll, profile.damage_profile, victim, False)
    for victim, amount in damage_by_victim.items():
        _apply_damage(roll, victim, amount)


def _roll_pool(roll, count):
    faces = [die.number for die in roll(f"{count}d6").expr.roll.values] if count else []
    return sum(face >= 5 for face in faces), sum(face in (3, 4) for face in faces)


def _roll_damage(roll, damage_profile, victim, allow_pick_weakness):
    armour_profile = victim.profiles[1].armour_profile
    amount = max(0, roll(damage_profile.damage).total + damage_profile.bonus)
    if damage_profile.doubles_unarmoured and armour_profile.is_unarmoured:
        amount *= 2
    if damage_profile.pick_weakness and allow_pick_weakness:
        amount = (
            amount * 3
            if roll("1d20").total < damage_profile.pick_weakness.threshold
            else amount // 3
        )
    return max(0, amount - armour_profile.compute_armour(damage_profile))


def _apply_damage(roll, fighter, amount):
    fighter.health = max(0, fighter.health - amount)
    if fighter.health or "die_hard" not in fighter.enabled_decisions:
        return
    if roll("2d6").total <= fighter.attributes["strength"] - fighter.passes:
        fighter.just_rallied |= not fighter.die_hard_active
        fighter.health, fighter.passes, fighter.die_hard_active = 1, fighter.passes + 1, True
