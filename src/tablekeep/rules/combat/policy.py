"""The hooks through which the policy plays a game's fighters, at the table and in the lab."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from fractions import Fraction
from typing import Any, Generic

from tablekeep.rules.combat.battlefield import Unit, get_battlefield
from tablekeep.rules.combat.model import CombatModel
from tablekeep.rules.combat.movement import MovementTracker
from tablekeep.rules.combat.planner import Situation, TacticalProfile
from tablekeep.rules.combat.sightings import read_sightings
from tablekeep.rules.content import P
from tablekeep.rules.context import RulesContext
from tablekeep.rules.dice_source import DiceSource
from tablekeep.rules.map.board import Board
from tablekeep.rules.play import Play
from tablekeep.rules.state import C, S
from tablekeep.rules.tactics import Tactics

_NERVE_DIVISORS = {"timid": 2, "steady": 4}


class Policy(ABC, Generic[C, S, P]):
    """Override the hooks, up to `adjust_attack_profile`, and set it as `Game.policy`.

    The decisions are `Planner`'s. The lab caches the hooks that have no `play`, so they may read
    only constants of the fighter and what is in `CombatModel.get_state_key`.
    """

    def __init__(self, tracker: MovementTracker[C, S, P], model: CombatModel[C, S, P]) -> None:
        self.combat, self.tracker, self.model = tracker.combat, tracker, model

    @abstractmethod
    def infer_tactics(self, fighter: C, context: RulesContext[P]) -> Tactics:
        """Return the `style`, `doors` and `nerve` that follow from the stats, none "auto"."""

    @abstractmethod
    def describe_abilities(
        self, fighter: C, context: RulesContext[P], feet_per_square: int
    ) -> dict[str, Any]:
        """Return the keywords of `TacticalProfile` for movement and missiles."""

    @abstractmethod
    def count_steps_taken(self, fighter: C, feet_per_square: int) -> int:
        """Return the squares that `fighter` has moved since their last turn began."""

    @abstractmethod
    def wield_weapon(self, fighter: C, context: RulesContext[P], is_ranged: bool) -> C:
        """Return `fighter` holding their best weapon for a shot, or for an adjacent enemy."""

    @abstractmethod
    def roll_nerve(self, dice: DiceSource, fighter: C, context: RulesContext[P]) -> bool:
        """Return whether `fighter` passes a test of nerve, and so stays in the fight."""

    def can_flee(self, fighter: C) -> bool:
        """Whether the fighter's present conditions allow a test of nerve."""
        return True

    def begin_run(self, fighter: C) -> C:
        """Return `fighter` after giving up the action for `TacticalProfile.run_steps`."""
        return fighter

    def get_up(self, fighter: C) -> C:
        """Return `fighter` after spending a spare action to stand, or itself if it need not."""
        return fighter

    def draw_weapon(self, play: Play[P], state: S, fighter_id: str, is_ranged: bool) -> S:
        """Apply `wield_weapon` at the table. An override may log it."""
        return state.replace_characters(
            self.wield_weapon(state[fighter_id], play.context, is_ranged)
        )

    @abstractmethod
    def take_attack(
        self, play: Play[P], state: S, fighter_id: str, target_id: str, is_ranged: bool
    ) -> S:
        """As `CombatModel.take_turn`, but shoot only if `is_ranged`."""

    @abstractmethod
    def compute_hit_probability(
        self, attacker: C, target: C, context: RulesContext[P], board: Board, is_ranged: bool
    ) -> Fraction:
        """Return the probability that `take_attack` hits."""

    def get_attack_profile(self, fighter: C, context: RulesContext[P], is_ranged: bool) -> Hashable:
        """As `CombatModel.get_attack_profile`, for `take_attack`."""
        return self.model.get_attack_profile(fighter, context)

    def adjust_attack_profile(
        self,
        attack_profile: Hashable,
        attacker: C,
        target: C,
        context: RulesContext[P],
        board: Board,
        target_steps: int,
    ) -> Hashable:
        """Return `attack_profile` with the modifiers that follow from `board`.

        `target_steps` replaces the target's own count of squares moved. The lab caches the result
        by it, by cover, by whether the target is lit and seen, and by an opening attack's distance.
        """
        return attack_profile

    def build_profile(
        self, fighter: C, context: RulesContext[P], feet_per_square: int
    ) -> TacticalProfile:
        """Resolve the fighter's tactics. A player character's "auto" nerve is fearless."""
        tactics, inferred = fighter.tactics, self.infer_tactics(fighter, context)
        abilities = self.describe_abilities(fighter, context, feet_per_square)
        style = inferred.style if tactics.style == "auto" else tactics.style
        if style == "auto" or (style == "skirmish" and not abilities.get("missile_range")):
            style = "charge"
        nerve = inferred.nerve if tactics.nerve == "auto" and fighter.npc else tactics.nerve
        nerve_health = 0
        if nerve in _NERVE_DIVISORS and self.can_flee(fighter):
            full_health = self.model.get_health(self.model.restore_fighter(fighter, context))
            nerve_health = full_health // _NERVE_DIVISORS[nerve]
        return TacticalProfile(
            style=style,
            targets_weakest=tactics.target == "weakest",
            opens_doors=(inferred.doors if tactics.doors == "auto" else tactics.doors) == "opens",
            nerve_health=nerve_health,
            passes_enemies=self.combat.can_pass_enemies(fighter),
            **abilities,
        )

    def create_situation(self, state: S, board: Board, fighters: Sequence[C]) -> Situation:
        """Return the situation of those `fighters` that have a token on `board`.

        If all are of one side, each fights the others.
        """
        fighter_ids = {fighter.id for fighter in fighters}
        is_free_for_all = len({fighter.side for fighter in fighters}) == 1
        units, bystanders, light_bearers = [], [], []
        for character in state.characters:
            if character.id not in board.squares:
                continue
            unit = Unit(
                character.id,
                character.id if is_free_for_all else character.side,
                board.squares[character.id],
                board.get_size(character.id),
                board.get_vision(character.id),
                self.model.get_health(character),
            )
            if character.id in fighter_ids:
                units.append(unit)
            elif not (character.hidden or character.inactive or self.combat.is_out(character)):
                bystanders.append(unit)
            if unit.vision.light_squares:
                light_bearers.append(unit)
        return Situation(
            get_battlefield(board.terrain, board.lighting),
            units,
            bystanders,
            light_bearers,
            {unit.side: {} for unit in units} | read_sightings(state.fight),
        )
