"""The stored state of an ARPLE table and its characters, and the limits on their values."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, Self

from tablekeep.games.arple.content_models.values import ATTRIBUTES
from tablekeep.games.arple.effect_model import ActiveEffect, Effect, PendingSpell, Spell
from tablekeep.games.arple.pack_schema import ArplePack
from tablekeep.rules.context import ViewContext
from tablekeep.rules.copying import replace
from tablekeep.rules.dice_source import StandingOrder
from tablekeep.rules.play import Play
from tablekeep.rules.requests import Request
from tablekeep.rules.state import Character, State
from tablekeep.rules.validation.field_types import StoredDamage

MAX_ITEM_NAME_LENGTH = 60
MAX_HEALTH = 9999
MAX_ITEM_COUNT = 99_999
MAX_CHARACTER_LEVEL = 50
MAX_MANA = 99
MAX_TRAIT_COUNT = 60
MAX_WEAPON_COUNT = 60
MAX_SPELL_COUNT = 40

AVERAGE_SCORE = 5

BACKSTAB = "Backstab"
BODY_BUILDING = "Body Building"
DEADLY_AIM = "Deadly Aim"
DIE_HARD = "Die Hard"
DIRTY_FIGHTING = "Dirty Fighting"
FAERIE_BLOOD = "Faerie Blood"
FRENZY = "Frenzy"
GO_TO_GUY = "The Go-To Guy"
INFRAVISION = "Infravision"
LIGHTNING_FAST = "Lightning Fast"
MAGICALLY_GIFTED = "Magically Gifted"
PICK_WEAKNESS = "Pick Weakness"
RESISTANCE = "Superhuman Resistance"
SPECIALISATION = "Specialisation"
TOOLS_OF_THE_TRADE = "Tools of the Trade"
WELL_INFORMED = "Well Informed"

Size = Literal["small", "medium", "large"]
ShieldMode = Literal["armour", "dice"]
Decision = Literal["pick_weakness", "knock_out", "die_hard", "frenzy", "opening_shot"]


AutomaticRoll = Literal[
    "turn-order", "nerve", "frenzy", "die-hard", "pick-weakness", "opening-shot"
]
AUTOMATIC_ROLLS: dict[AutomaticRoll, str] = {
    "turn-order": "",
    "nerve": "",
    "frenzy": FRENZY,
    "die-hard": DIE_HARD,
    "pick-weakness": PICK_WEAKNESS,
    "opening-shot": DEADLY_AIM,
}
"""The rolls that have no form to take a modifier, each with the trait that it needs."""

DECISIONS_BY_TRAIT: dict[str, tuple[Decision, str]] = {
    FRENZY: ("frenzy", "Fly into a frenzy"),
    PICK_WEAKNESS: ("pick_weakness", "Pick a weakness on a hit"),
    DIRTY_FIGHTING: ("knock_out", "Put out of action in place of damage"),
    DIE_HARD: ("die_hard", "Fight on at 0 health"),
    DEADLY_AIM: ("opening_shot", "Take the opening shot"),
}


@dataclass(frozen=True, slots=True)
class CharacterTrait:
    """A trait as one character has it.

    `detail` is the weapon skill, damage type or mutation. `price` is the cost that the GM sets
    for a trait without a fixed one. A trait has no effect while it is `awaiting` that price or
    has `lapsed`. One `granted` in play costs no points. A mutation may have a `natural_weapon`
    and `modifiers`, keyed by the normalised name of the modified value. One that is `concealed`
    frightens nobody.
    """

    name: str
    detail: str = ""
    price: int | None = None
    awaiting: bool = False
    lapsed: bool = False
    granted: bool = False
    shown: bool = False
    modifiers: Mapping[str, int] = field(default_factory=dict)
    natural_weapon: StoredDamage = ""
    concealed: bool = False

    @property
    def active(self) -> bool:
        return not (self.awaiting or self.lapsed)

    def __str__(self) -> str:
        return f"{self.name}: {self.detail}" if self.detail else self.name


@dataclass(frozen=True, slots=True)
class StandingOrders:
    """The policy for each optional combat decision. For Frenzy, "ask" shows an offer."""

    pick_weakness: StandingOrder = "always"
    knock_out: StandingOrder = "ask"
    die_hard: StandingOrder = "always"
    frenzy: StandingOrder = "ask"
    opening_shot: StandingOrder = "always"


NPC_ORDERS = StandingOrders(knock_out="never", frenzy="always")


@dataclass(frozen=True, slots=True)
class StatLine:
    """An NPC's fixed stats. With `missile_damage` it can shoot, rolling d6 + `missile`.

    `venom` is the name of the poison that each of its wounding blows and missiles carries.
    """

    health: int
    attack: int = 1
    defence: int = 1
    damage: StoredDamage = "1d3"
    armour: int = 0
    ignores_armour: bool = False
    missile: int = 0
    missile_damage: StoredDamage = ""
    range: int = 20
    silent: bool = False
    venom: str = ""
    no_vitals: bool = False
    no_knock_out: bool = False


@dataclass(frozen=True, kw_only=True)
class CombatState:
    """A character's per-fight state, apart from health and conditions.

    `die_hard_active` means that only Die Hard keeps them up, and `die_hard_passes` counts the Die
    Hard tests passed. `just_rallied` holds until the end of the round in which Die Hard became
    active. `off_guard` leaves them open to Backstab until the end of the round in which surprise
    cost them a turn.

    `knocked_out_by` holds the ids of those who have put them out of action with Dirty Fighting.
    `defence_count` and `squares_moved` count from the start of their last turn. `burn_damage` is
    the damage notation of the fire on them.

    Two fields outlast the fight: `lodged_arrows`, the damage notation for pulling out each one,
    and `spent_missiles`, the counts of those not yet recovered.
    """

    frenzy_spent: bool = False
    die_hard_active: bool = False
    just_rallied: bool = False
    off_guard: bool = False
    die_hard_passes: int = 0
    knocked_out_by: tuple[str, ...] = ()
    defence_count: int = 0
    squares_moved: int = 0
    ran: bool = False
    aim_rounds: int = 0
    aim_target_id: str = ""
    burn_damage: str = ""
    lodged_arrows: tuple[str, ...] = ()
    spent_missiles: Mapping[str, int] = field(default_factory=dict)

    def reset_after_fight(self) -> "CombatState":
        """Return a new state with only the fields that outlast a fight."""
        return CombatState(lodged_arrows=self.lodged_arrows, spent_missiles=self.spent_missiles)


@dataclass(frozen=True, slots=True)
class PointAllocation:
    """The values bought with points. Later changes are advancement and cost none."""

    attributes: Mapping[str, int] = field(default_factory=dict)
    skills: Mapping[str, int] = field(default_factory=dict)
    houses: Mapping[str, int] = field(default_factory=dict)
    mana: int = 0


@dataclass(frozen=True, slots=True)
class Study:
    """A skill or house being studied. `instructor` is a level, or 0 for self-study.

    `waived` means that the GM has overridden the instructor requirements. `wounds` is the penalty
    for the student's health as this week began.
    """

    subject: str
    instructor: int = 0
    days: int = 0
    waived: bool = False
    wounds: int = 0


@dataclass(frozen=True, slots=True)
class Training:
    """A character's current studies and attribute training, and their history.

    `days` counts the days spent training `attribute`, and `waived` means that the GM has
    overridden its limits. `raised` lists the attributes that have had their one increase.
    `former` holds the scores that attributes had before a loss. `failures` is keyed by study
    goal, such as "Axe 3".
    """

    studies: tuple[Study, ...] = ()
    attribute: str = ""
    days: int = 0
    waived: bool = False
    raised: tuple[str, ...] = ()
    former: Mapping[str, int] = field(default_factory=dict)
    failures: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class BodyBuildingUpkeep:
    """The state of Body Building's 10% fee: the amount `owed` and the `days` overdue."""

    withholding: bool = False
    owed: int = 0
    days: int = 0


@dataclass(frozen=True, kw_only=True)
class ArpleCharacter(Character):
    """A character, built with points or, if `stat_line` is set, from an NPC stat line.

    Scores and levels exclude trait modifiers, which `derived_stats` applies. `in_hand` holds
    zero, one or two of `weapons`. `loaded` is the ammunition last selected. `enchanted` maps a
    weapon's name to its magical bonus. For `health_deficit`, see `adjust_health_to_maximum`.
    """

    attributes: Mapping[str, int] = field(
        default_factory=lambda: dict.fromkeys(ATTRIBUTES, AVERAGE_SCORE)
    )
    skills: Mapping[str, int] = field(default_factory=dict)
    skill_attributes: Mapping[str, str] = field(default_factory=dict)
    traits: tuple[CharacterTrait, ...] = ()
    level: int = 1
    health: int = 0
    health_deficit: int = 0
    size: Size = "medium"
    stat_line: StatLine | None = None

    weapons: tuple[str, ...] = ()
    in_hand: tuple[str, ...] = ()
    enchanted: Mapping[str, int] = field(default_factory=dict)
    suit: str = ""
    spiked: bool = False
    shield: str = ""
    shield_mode: ShieldMode = "armour"
    mounted: bool = False
    ammunition: Mapping[str, int] = field(default_factory=dict)
    loaded: str = ""
    gear: Mapping[str, int] = field(default_factory=dict)
    money: int = 0
    coatings: Mapping[str, str] = field(default_factory=dict)
    """By the name of a weapon or of ammunition, the poison that its next hit carries."""
    brewing: str = ""
    """The name of the item that the next day at rest is spent on brewing."""
    roll_modifiers: Mapping[str, int] = field(default_factory=dict)
    """The GM's modifiers to the `AUTOMATIC_ROLLS`."""

    houses: Mapping[str, int] = field(default_factory=dict)
    mana: int = 0
    max_mana: int = 0
    spells: tuple[Spell, ...] = ()
    pending_spells: tuple[PendingSpell, ...] = ()
    effects: tuple[ActiveEffect, ...] = ()
    days_dead: int = 0

    orders: StandingOrders = field(default_factory=StandingOrders)
    combat_state: CombatState = field(default_factory=CombatState)

    point_allocation: PointAllocation = field(default_factory=PointAllocation)
    training: Training = field(default_factory=Training)
    upkeep: BodyBuildingUpkeep = field(default_factory=BodyBuildingUpkeep)
    age: int | None = None
    notes: str = ""

    def find_trait(self, name: str) -> CharacterTrait | None:
        """Return the first active trait called `name`, or None."""
        return next((trait for trait in self.traits if trait.name == name and trait.active), None)

    def has_trait(self, name: str) -> bool:
        return self.find_trait(name) is not None

    def get_roll_modifier(self, roll: AutomaticRoll) -> int:
        return self.roll_modifiers.get(roll, 0)

    def find_effect(self, condition: str) -> ActiveEffect | None:
        return next((active for active in self.effects if active.name == condition), None)

    def remove_conditions(self, *names: str) -> Self:
        return super().remove_conditions(*names)._remove_ended_effects()

    def decrement_conditions(self) -> Self:
        return super().decrement_conditions()._remove_ended_effects()

    def _remove_ended_effects(self) -> Self:
        if not self.effects:
            return self
        effects = tuple(active for active in self.effects if self.has_condition(active.name))
        return self if effects == self.effects else replace(self, effects=effects)

    def get_standing_order(self, decision: Decision) -> StandingOrder:
        """Return the order for `decision`. For an NPC, `NPC_ORDERS` replaces "ask"."""
        order: StandingOrder = getattr(self.orders, decision)
        return getattr(NPC_ORDERS, decision) if self.npc and order == "ask" else order


@dataclass(frozen=True, slots=True)
class CheckModifiers:
    """The GM's parameters for a check.

    With `movement`, armour penalties apply. `beauty` is subtracted from Charisma. `harm` is the
    damage type that the check is against, for Superhuman Resistance.
    """

    difficulty: str = "Medium"
    successes: int = 1
    modifier: int = 0
    stress: int = 0
    movement: bool = False
    beauty: int = 0
    harm: str = ""


@dataclass(frozen=True, kw_only=True)
class CheckRequest(Request):
    """A skill or attribute check that the GM has requested."""

    kind: str = "arple.check"
    test: str
    modifiers: CheckModifiers
    reason: str = ""


@dataclass(frozen=True, kw_only=True)
class ProcurementRequest(Request):
    """An open Go-To Guy purchase. It asks the GM for `price`, and then the asker for payment."""

    kind: str = "arple.procurement"
    item: str
    price: int | None = None


@dataclass(frozen=True, kw_only=True)
class MishapRequest(Request):
    """A mishap of the asker's, for the GM to apply to `victim_ids`, change or drop."""

    kind: str = "arple.mishap"
    text: str
    effect: Effect
    victim_ids: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Dud:
    character_id: str
    item: str


@dataclass(frozen=True, slots=True)
class HagglingResult:
    """On `day`, the shop's prices move `percent` in the character's favour."""

    character_id: str
    scene_id: str
    shop_id: str
    day: int
    percent: int


@dataclass(frozen=True, kw_only=True)
class ArpleState(State[ArpleCharacter]):
    """The state of an ARPLE table.

    `strain` counts the spells attempted in this scene, and `hidden_strain` those of hidden NPCs.
    `strain_by_scene` holds both counts for each other scene with spells today. `treated_ids` holds
    the ids of characters treated today. `duds` is visible only to the GM.
    """

    characters: tuple[ArpleCharacter, ...] = ()
    day: int = 1
    scene: str = ""
    strain: int = 0
    hidden_strain: int = 0
    strain_by_scene: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    treated_ids: tuple[str, ...] = ()
    duds: tuple[Dud, ...] = ()
    haggling: tuple[HagglingResult, ...] = ()


ArplePlay = Play[ArplePack]
ArpleViewContext = ViewContext[ArpleCharacter, ArpleState, ArplePack]
