"""Generates builder answers for a random legal character, from a random archetype."""

from dataclasses import dataclass, field

from tablekeep.games.arple.content_models.houses import MINOR_HOUSES, STARTING_MAGIC_POINTS
from tablekeep.games.arple.content_models.items import Weapon
from tablekeep.games.arple.content_models.values import ATTRIBUTES
from tablekeep.games.arple.creation.builder import make_field_name
from tablekeep.games.arple.pack_schema import ArpleContext
from tablekeep.games.arple.state import (
    BACKSTAB,
    BODY_BUILDING,
    DEADLY_AIM,
    DIE_HARD,
    DIRTY_FIGHTING,
    FAERIE_BLOOD,
    FRENZY,
    GO_TO_GUY,
    INFRAVISION,
    LIGHTNING_FAST,
    MAGICALLY_GIFTED,
    PICK_WEAKNESS,
    TOOLS_OF_THE_TRADE,
    WELL_INFORMED,
)
from tablekeep.rules.dice_source import DiceSource
from tablekeep.rules.fields import Value

FIRST_NAMES = (
    *("Aldith", "Bram", "Cerys", "Dunstan", "Edda", "Faolan", "Gisela", "Hob", "Ilse", "Joss"),
    *("Kestrel", "Lowri", "Maud", "Nils", "Orla", "Piers", "Runa", "Sabeth", "Tam", "Wystan"),
)
BYNAMES = (
    *("Ashdown", "Blackthorn", "Coldwell", "Dray", "Fenwick", "Harrow", "Larkin", "Marsh"),
    *("of the Weir", "Pike", "Quill", "Rook", "Stroud", "Thatcher", "the Younger", "Wren"),
)
STARTING_AMMUNITION_COUNT = 15


@dataclass(frozen=True, slots=True)
class Archetype:
    """A template. `scores` follow `ATTRIBUTES`, and `skills` and `traits` are sampled from."""

    scores: tuple[int, ...]
    weapon_skills: tuple[str, ...]
    weapon_level: int
    traits: tuple[str, ...]
    skills: tuple[str, ...]
    max_armour_rating: int
    gifted: bool = False


ARCHETYPES = (
    Archetype(
        (8, 4, 6, 4, 6),
        ("Axe", "Mace/Club", "Polearm", "Sword"),
        4,
        (FRENZY, DIE_HARD, BODY_BUILDING, DIRTY_FIGHTING),
        ("Climb", "Seamanship", "Blacksmithing", "Haggling", "Rope Use", "History"),
        5,
    ),
    Archetype(
        (4, 6, 9, 5, 5),
        ("Dagger",),
        4,
        (BACKSTAB, TOOLS_OF_THE_TRADE, LIGHTNING_FAST, GO_TO_GUY),
        ("Stealth", "Lockpicking", "Climb", "Trapping", "Blend In"),
        2,
    ),
    Archetype(
        (5, 6, 8, 4, 6),
        ("Bow",),
        4,
        (DEADLY_AIM, PICK_WEAKNESS, INFRAVISION),
        ("Stealth", "Herbalism", "Trapping", "Climb", "Lore: Biological"),
        2,
    ),
    Archetype(
        (5, 6, 6, 8, 5),
        ("Sword",),
        3,
        (WELL_INFORMED, GO_TO_GUY, DIRTY_FIGHTING),
        ("Etiquette", "Haggling", "Languages", "Blend In", "Lore: Sociology"),
        3,
    ),
    Archetype(
        (4, 7, 5, 5, 6),
        ("Polearm", "Dagger"),
        2,
        (INFRAVISION, WELL_INFORMED, FAERIE_BLOOD),
        ("Lore: Mysticism", "Reading/Writing", "Medicine", "History", "Lore: Mythology"),
        1,
        gifted=True,
    ),
)


@dataclass
class _BudgetAllocator:
    """Tracks the remaining points and money, and skips purchases that exceed them."""

    context: ArpleContext
    dice: DiceSource
    points: int
    money: int
    scores: dict[str, int] = field(default_factory=lambda: dict.fromkeys(ATTRIBUTES, 1))
    skills: dict[str, int] = field(default_factory=dict)
    traits: list[str] = field(default_factory=list)

    def spend_points(self, cost: int) -> bool:
        """Subtract `cost` and return True, or return False if too few points remain."""
        if cost > self.points:
            return False
        self.points -= cost
        return True

    def raise_score(self, name: str, maximum: int) -> None:
        if self.scores[name] < maximum and self.spend_points(1):
            self.scores[name] += 1

    def raise_skill(self, skill: str, maximum: int) -> None:
        level = self.skills.get(skill, 0)
        if level < maximum and self.spend_points(self.context.content.skills[skill].cost):
            self.skills[skill] = level + 1

    def add_trait(self, name: str) -> None:
        definition = self.context.content.traits[name]
        is_eligible = definition.cost is not None and not (definition.asks or definition.mutation)
        if is_eligible and name not in self.traits and self.spend_points(definition.cost or 0):
            self.traits.append(name)


def generate_random_answers(context: ArpleContext, dice: DiceSource) -> dict[str, Value]:
    archetype = dice.pick(ARCHETYPES, "calling")
    points = context.get_int_option("points") - len(ATTRIBUTES)
    money = context.get_int_option("starting-money")
    allocator = _BudgetAllocator(context, dice, points, money)
    weapon_skill = dice.pick(archetype.weapon_skills, "weapon skill")
    _allocate_points(allocator, archetype, weapon_skill)
    return {
        "name": f"{dice.pick(FIRST_NAMES, 'name')} {dice.pick(BYNAMES, 'byname')}",
        **allocator.scores,
        **{make_field_name("skill", skill): level for skill, level in allocator.skills.items()},
        "traits": tuple(allocator.traits),
        **(_allocate_magic(dice) if MAGICALLY_GIFTED in allocator.traits else {}),
        **_buy_equipment(allocator, archetype, weapon_skill),
    }


def _allocate_points(allocator: _BudgetAllocator, archetype: Archetype, weapon_skill: str) -> None:
    dice = allocator.dice
    for _ in range(max(archetype.scores)):
        for name, score in zip(ATTRIBUTES, archetype.scores, strict=True):
            allocator.raise_score(name, score)
    if archetype.gifted:
        allocator.add_trait(MAGICALLY_GIFTED)
    for _ in range(archetype.weapon_level):
        allocator.raise_skill(weapon_skill, archetype.weapon_level)
    for _ in range(1 if archetype.gifted else 2):
        allocator.add_trait(dice.pick(archetype.traits, "trait"))
    for _ in range(10):
        allocator.raise_skill(dice.pick(archetype.skills, "skill"), 3)
    # Distribute any remaining points evenly over all attributes, and then all skills.
    for maximum in range(1, 11):
        for name in ATTRIBUTES:
            allocator.raise_score(name, maximum)
    for maximum in range(1, 6):
        for skill in allocator.context.content.skills:
            if allocator.points:
                allocator.raise_skill(skill, maximum)


def _allocate_magic(dice: DiceSource) -> dict[str, Value]:
    primary, secondary = (dice.pick(MINOR_HOUSES, "house").file_key for _ in range(2))
    shares = {primary: 3, "mana": 1}
    remainder_key = secondary if secondary != primary else "mana"
    return {
        **shares,
        remainder_key: shares.get(remainder_key, 0) + STARTING_MAGIC_POINTS - sum(shares.values()),
    }


def _buy_equipment(
    allocator: _BudgetAllocator, archetype: Archetype, weapon_skill: str
) -> dict[str, Value]:
    content, level = allocator.context.content, allocator.skills.get(weapon_skill, 0)
    answers: dict[str, Value] = {}
    usable = [
        weapon
        for weapon in content.weapons.values()
        if content.skills[weapon.skill].name == weapon_skill
        and weapon.level <= level
        and weapon.cost <= allocator.money * 3 // 5
        and not (weapon.thrown or weapon.treasure)
    ]
    one_handed = True
    if usable:
        most_expensive = sorted(usable, key=lambda weapon: -weapon.cost)[:2]
        weapon = allocator.dice.pick(most_expensive, "weapon")
        answers |= _buy_weapon(allocator, weapon)
        one_handed = not (weapon.two_handed or weapon.paired_attack)
    suits = [
        suit
        for suit in content.armour.values()
        if not suit.treasure
        and suit.cost <= allocator.money
        and suit.rating <= archetype.max_armour_rating
    ]
    if suits:
        suit = max(suits, key=lambda suit: (suit.rating, suit.movement, not suit.gaps))
        answers["armour"], allocator.money = suit.name, allocator.money - suit.cost
    shields = [
        shield
        for shield in content.shields.values()
        if not shield.treasure and shield.cost <= allocator.money
    ]
    if shields and one_handed and archetype.max_armour_rating > 2:
        answers["shield"] = min(shields, key=lambda shield: shield.cost).name
    return answers


def _buy_weapon(allocator: _BudgetAllocator, weapon: Weapon) -> dict[str, Value]:
    answers: dict[str, Value] = {"weapon": weapon.name}
    allocator.money -= weapon.cost
    if weapon.paired_attack and weapon.cost <= allocator.money:
        answers[make_field_name("count", weapon.name)] = 2
        allocator.money -= weapon.cost
    compatible = [
        ammunition
        for ammunition in allocator.context.content.ammunition.values()
        if ammunition.fits_weapon(weapon)
    ]
    for ammunition in compatible[:1]:
        count = min(STARTING_AMMUNITION_COUNT, allocator.money // max(1, ammunition.cost))
        answers[make_field_name("count", ammunition.name)] = count
        allocator.money -= count * ammunition.cost
    return answers
