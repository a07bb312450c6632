"""Arkana's stored types: characters, pending requests and the game state."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from tablekeep.games.arkana.content_models.values import DEFAULT_RACE
from tablekeep.games.arkana.pack_schema import ArkanaPack
from tablekeep.rules.context import RulesContext, ViewContext
from tablekeep.rules.play import Play
from tablekeep.rules.requests import Request
from tablekeep.rules.state import Character, State
from tablekeep.rules.validation.field_types import StoredDamage

STARTING_COINS = 100
MAX_INJURY_POINTS = 9999
MAX_ACTIONS = 10
MAX_SKILLS = 100
MAX_LIST_ENTRIES = 200
MAX_ITEM_COUNT = 9999
MAX_CAST_COUNT = 200
MAX_NAME_LENGTH = 80

Light = Literal["day", "dim", "dark"]


@dataclass(frozen=True, slots=True)
class ArkanaStatLine:
    """An NPC's values, which replace gear, skills and those derived from attributes.

    `venom` names the gear whose effect comes with each wound from its own attack, and `immune`
    lists kinds of effect.
    """

    injury_points: int
    attack: int
    damage: StoredDamage
    armour: int = 0
    actions: int = 1
    range: int = 0
    venom: str = ""
    immune: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class TurnState:
    """`actions` remaining and feet `moved_feet` in this turn.

    `wait_turns` is the number of turns until an encumbered character has an action again.
    `is_dodging` lasts until the next turn begins.
    """

    actions: int = 0
    moved_feet: int = 0
    wait_turns: int = 0
    is_dodging: bool = False


@dataclass(frozen=True, kw_only=True)
class ArkanaCharacter(Character):
    """`scores` excludes racial modifiers. `inventory` includes the equipped `weapon` and `armour`,
    and `weights` holds the pounds of each item whose weight is not the catalogue's.

    `accumulated_injury` is this adventure's injury, and `lingering_injury` the unhealed injury of
    earlier ones. For `injury_point_deficit`, see `adjust_health_to_maximum`.

    `spells` limits the listed spells that the character casts, unless it is empty. `cast_count` is
    the number of casts since a night's rest. `coating` names the poison on their weapon.
    """

    scores: Mapping[str, int]
    injury_points: int
    injury_point_deficit: int = 0
    race: str = DEFAULT_RACE
    occupation: str = ""
    level: int = 1
    arkana: tuple[str, ...] = ()
    spells: tuple[str, ...] = ()
    cast_count: int = 0
    had_first_aid: bool = False
    coating: str = ""
    skills: Mapping[str, int] = field(default_factory=dict)
    inventory: Mapping[str, int] = field(default_factory=dict)
    weights: Mapping[str, float] = field(default_factory=dict)
    weapon: str = ""
    armour: str = ""
    coins: int = STARTING_COINS
    accumulated_injury: int = 0
    lingering_injury: int = 0
    dead: bool = False
    extra_injury_points: int = 0
    extra_actions: int = 0
    skill_slots: int = 0
    notes: str = ""
    stat_line: ArkanaStatLine | None = None
    turn: TurnState = field(default_factory=TurnState)

    @property
    def is_down(self) -> bool:
        return self.dead or self.injury_points == 0


@dataclass(frozen=True, kw_only=True)
class AttributeRolls:
    """A seat's rolls for a new character.

    The player assigns `totals`; `fixed_scores` maps the other attributes to their scores.
    `reroll_status` is the status of a request to reroll.
    """

    player: str
    totals: tuple[int, ...]
    fixed_scores: Mapping[str, int]
    reroll_status: Literal["no", "asked", "allowed"] = "no"


@dataclass(frozen=True, kw_only=True)
class ArkanaCheckRequest(Request):
    """A check that the GM has requested. `attribute` is an abbreviation, such as "WIL".

    With a `skill`, the higher of the two is rolled, and `attribute` may be empty.
    """

    kind: str = "arkana.check"
    attribute: str
    modifier: int
    reason: str
    skill: str = ""


@dataclass(frozen=True, kw_only=True)
class PendingSpell(Request):
    """The asker's successful spell, for the GM's ruling. `target_ids` excludes those who saved."""

    kind: str = "arkana.spell"
    effect: str
    target_ids: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class ArkanaState(State[ArkanaCharacter]):
    characters: tuple[ArkanaCharacter, ...] = ()
    adventure: int = 1
    light: Light = "day"
    rolls: Mapping[str, AttributeRolls] = field(default_factory=dict)


ArkanaContext = RulesContext[ArkanaPack]
ArkanaPlay = Play[ArkanaPack]
ArkanaViewContext = ViewContext[ArkanaCharacter, ArkanaState, ArkanaPack]
