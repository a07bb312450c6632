"""Chooses, checks and affects the targets of a listed spell or a usable item."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from tablekeep.games.arkana.actions import map_effects
from tablekeep.games.arkana.actions.effects import EffectUse, apply_effect, forecast_effect
from tablekeep.games.arkana.actions.movement import MOVEMENT_TRACKER
from tablekeep.games.arkana.actions.turns import COMBAT
from tablekeep.games.arkana.content_models.effects import ArkanaEffect, Targeting
from tablekeep.games.arkana.mechanics.derived_stats import compute_stats
from tablekeep.games.arkana.mechanics.positioning import get_range_refusal
from tablekeep.games.arkana.state import (
    ArkanaCharacter,
    ArkanaPlay,
    ArkanaState,
    ArkanaViewContext,
)
from tablekeep.rules.combat.movement import ApproachPlanner
from tablekeep.rules.combat.sightings import record_sightings
from tablekeep.rules.combat.targeting import list_nearest
from tablekeep.rules.fields import Field, Option, get_option
from tablekeep.rules.map.board import Board
from tablekeep.rules.offers import Forecast
from tablekeep.rules.words import counted, format_list


@dataclass(frozen=True)
class TargetSelector:
    """Builds the target fields and forecasts of one character's offers, for one viewer."""

    view_context: ArkanaViewContext
    user: ArkanaCharacter

    def make_fields(self, targeting: Targeting, effect: ArkanaEffect) -> tuple[Field, ...]:
        """Return `target` for one target, `targets` for several, and `destination` to teleport."""
        fields = []
        if not targeting.self_only:
            default, options = self._choose_default(effect).id, self._options
            field = Field("choice", "target", "Target", default, options=options)
            if targeting.count > 1:
                limit = _get_max_targets(targeting, self.view_context.board, self.user.id)
                label = "Centred on" if limit == 1 else f"Up to {limit} targets"
                field = Field("many", "targets", label, (default,), options=options, required=True)
            fields.append(field)
        if effect.special == "teleport" and self.user.id in self.view_context.board.squares:
            fields.append(map_effects.make_destination_field(self.view_context, self.user))
        return tuple(fields)

    def forecast_targets(
        self, use: EffectUse, targeting: Targeting, target_ids: Sequence[str], probability: Fraction
    ) -> Forecast:
        """For `probability`, see `forecast_effect`."""
        state, board = self.view_context.state, self.view_context.board
        area_ids = _list_affected_ids(state, board, self.user.id, targeting, target_ids)
        affected = list(filter(self.view_context.viewer.can_see, map(state.__getitem__, area_ids)))
        forecasts = [
            forecast_effect(self.view_context, use, self.user, target, probability)
            for target in affected
        ]
        bystanders = [target for target in affected if target.id not in target_ids]
        allies = [target.name for target in affected if target.side == self.user.side]
        lines = [f"It also takes in {format_list(c.name for c in bystanders)}."] * bool(bystanders)
        refusal = _get_targets_refusal(state, board, self.user, targeting, target_ids)
        if _is_touch(targeting) and not refusal:
            refusal = self.get_reach_refusal(state[target_ids[0]])
        is_friendly_fire = allies and use.effect.is_harmful
        return Forecast(
            tuple(chance for forecast in forecasts for chance in forecast.chances),
            (*lines, *(line for forecast in forecasts for line in forecast.lines)),
            warning=f"It would harm {format_list(allies)}." if is_friendly_fire else "",
            refusal=refusal,
        )

    def get_reach_refusal(self, target: ArkanaCharacter) -> str:
        if target.id == self.user.id:
            return ""
        view = self.view_context
        planner = ApproachPlanner(MOVEMENT_TRACKER, view.state, view.context, view.board, self.user)
        return planner.plan_approach(target).refusal

    @cached_property
    def candidates(self) -> list[ArkanaCharacter]:
        """The user, and every living character in the viewer's sight."""
        return [
            character
            for character in self.view_context.visible
            if character.id == self.user.id
            or not (character.inactive or character.hidden or character.dead)
        ]

    @cached_property
    def most_hurt_ally(self) -> ArkanaCharacter:
        """Of the allies whose stats the viewer sees. It is the user if none is hurt."""
        context, viewer = self.view_context.context, self.view_context.viewer
        allies = (
            character
            for character in self.candidates
            if character.side == self.user.side and viewer.can_see_stats(character)
        )
        return min(
            (self.user, *allies),
            key=lambda ally: ally.injury_points / compute_stats(ally, context).max_injury_points,
        )

    @cached_property
    def _options(self) -> tuple[Option, ...]:
        return tuple(get_option(character.id, character.name) for character in self.candidates)

    @cached_property
    def _nearest_enemy(self) -> ArkanaCharacter | None:
        board, user = self.view_context.board, self.user
        enemies = [c for c in self.candidates if c.side != user.side and not COMBAT.is_out(c)]
        return next(iter(list_nearest(user, enemies, board)), None)

    def _choose_default(self, effect: ArkanaEffect) -> ArkanaCharacter:
        if effect.is_harmful:
            return self._nearest_enemy or self.user
        return self.most_hurt_ally if effect.healing else self.user


def list_target_ids(user_id: str, target: str, targets: tuple[str, ...]) -> tuple[str, ...]:
    """Return the ids that the values of the fields from `make_fields` select."""
    return targets or (target or user_id,)


def reach_targets(
    play: ArkanaPlay,
    state: ArkanaState,
    user_id: str,
    targeting: Targeting,
    target_ids: Sequence[str],
) -> tuple[ArkanaState, bool]:
    """Refuse invalid targets, and walk to one that needs a touch. False means stopped short."""
    play.refuse_once(
        _get_targets_refusal(state, play.board.actual, state[user_id], targeting, target_ids)
    )
    if _is_touch(targeting) and target_ids[0] != user_id:
        return MOVEMENT_TRACKER.approach_target(play, state, user_id, target_ids[0])
    return state, True


def affect_targets(
    play: ArkanaPlay,
    state: ArkanaState,
    user_id: str,
    use: EffectUse,
    targeting: Targeting,
    target_ids: Sequence[str],
    destination: str,
) -> ArkanaState:
    """Apply `use` to the targets and their area. Anyone whom it revives joins the fight."""
    before, board = state, play.board.actual
    for target_id in _list_affected_ids(state, board, user_id, targeting, target_ids):
        if use.effect.is_harmful and state[target_id].side != state[user_id].side:
            state = record_sightings(state, board, state[target_id], [user_id])
        state = apply_effect(play, state, use, user_id, target_id)
    if use.effect.special == "teleport":
        state = map_effects.teleport_token(play, state, user_id, targeting.range, destination)
    elif use.effect.special == "open-door":
        state = map_effects.open_nearest_door(play, state, user_id, targeting.range)
    return COMBAT.add_revived_fighters(play, before, state)


def list_area_ids(
    state: ArkanaState, board: Board, target_ids: Sequence[str], radius_feet: int
) -> tuple[str, ...]:
    """Return `target_ids`, then the living within `radius_feet` of one, unless behind a wall."""
    nearby_ids = (
        other_id
        for target_id in (target_ids if radius_feet else ())
        for other_id in board.list_in_blast(target_id, radius_feet // board.feet_per_square)
        if not (state[other_id].dead or state[other_id].inactive)
    )
    return tuple(dict.fromkeys((*target_ids, *nearby_ids)))


def _list_affected_ids(
    state: ArkanaState, board: Board, user_id: str, targeting: Targeting, target_ids: Sequence[str]
) -> tuple[str, ...]:
    if targeting.self_only:
        return (user_id,)
    return list_area_ids(state, board, target_ids, targeting.radius)


def _is_touch(targeting: Targeting) -> bool:
    return not (targeting.range or targeting.self_only or targeting.count > 1)


def _get_max_targets(targeting: Targeting, board: Board, user_id: str) -> int:
    return 1 if targeting.radius and user_id in board.squares else targeting.count


def _get_targets_refusal(
    state: ArkanaState,
    board: Board,
    user: ArkanaCharacter,
    targeting: Targeting,
    target_ids: Sequence[str],
) -> str:
    if len(target_ids) > (limit := _get_max_targets(targeting, board, user.id)):
        return f"Choose at most {counted(limit, 'target')}, not {len(target_ids)}."
    if _is_touch(targeting):
        return ""
    refusals = (
        get_range_refusal(board, user, state[target_id], targeting.range)
        for target_id in target_ids
        if target_id != user.id
    )
    return next(filter(None, refusals), "")
