"""Apprentice's checks, effects, rests and awards, as a scene's events use them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from tablekeep.games.apprentice.actions import attempts, challenges, chapters, fate
from tablekeep.games.apprentice.attributes import ATTRIBUTES
from tablekeep.games.apprentice.mechanics import rolls
from tablekeep.games.apprentice.pack_schema import ApprenticeEffect, ApprenticePack
from tablekeep.games.apprentice.state import (
    ApprenticeCharacter,
    ApprenticeContext,
    ApprenticePlay,
    ApprenticeState,
    Approach,
    Challenge,
)
from tablekeep.rules.event_rules import EventRules
from tablekeep.rules.offers import Forecast
from tablekeep.rules.state import replace_at_path
from tablekeep.rules.words import counted
from tablekeep.rules.written_checks import WrittenCheck

_DIFFICULTIES = range(2, 8)


def _build_challenge(check: WrittenCheck) -> Challenge:
    """Return a challenge that is tried once and is never open, so it needs no id."""
    values: dict[str, Any] = dict(check.values)
    approaches = (Approach(values.pop("attribute")),)
    return Challenge(id=0, approaches=approaches, **values)


class ApprenticeEventRules(EventRules[ApprenticeCharacter, ApprenticeState, ApprenticePack]):
    rolls_checks = True
    effect_class = ApprenticeEffect
    award_name = "attribute point"

    def can_act(self, state: ApprenticeState, character: ApprenticeCharacter) -> bool:
        return not character.current_stats.is_out

    def list_checks(self, content: ApprenticePack) -> dict[str, tuple[str, ...]]:
        names = map(str.title, ATTRIBUTES)
        return {name: tuple(f"{name} ({number})" for number in _DIFFICULTIES) for name in names}

    def forecast_check(
        self, check: WrittenCheck, roller: ApprenticeCharacter, context: ApprenticeContext
    ) -> Forecast:
        return attempts.build_forecast((roller,), _build_challenge(check), 0, 0)

    def roll_check(
        self, play: ApprenticePlay, state: ApprenticeState, check: WrittenCheck, roller_id: str
    ) -> tuple[ApprenticeState, bool]:
        team = (state[roller_id],)
        passed, losses = attempts.roll_attempt(play, team, _build_challenge(check), 0, 0)
        if not passed:
            state = fate.apply_fate_losses(play, state, team, losses)
        return chapters.reconcile_chapter(play, state), passed

    def apply_effect(
        self,
        play: ApprenticePlay,
        state: ApprenticeState,
        effect: ApprenticeEffect,
        name: str,
        target_ids: Sequence[str],
    ) -> ApprenticeState:
        for _ in range(effect.fate_loss):
            targets = [member for member in state.active_members if member.id in target_ids]
            losses = rolls.lose_fate_each(
                [play.dice.by(target) for target in targets],
                [target.current_stats for target in targets],
                effect.attribute,
            )
            state = fate.apply_fate_losses(play, state, targets, losses)
        return chapters.reconcile_chapter(play, state)

    def rest_party(self, play: ApprenticePlay, state: ApprenticeState) -> ApprenticeState:
        play.tell("The apprentices rest, and have all their Fate.", rules=("Fate",), tone="good")
        return state.replace_characters(
            *(
                replace_at_path(member, ("current_stats", "fate"), member.base_stats.fate)
                for member in state.active_members
            )
        )

    def award_advancement(
        self, play: ApprenticePlay, state: ApprenticeState, count: int
    ) -> ApprenticeState:
        points = counted(count, self.award_name)
        for member in state.party:
            play.tell(f"{member.name} earns {points}.", rules=("Growing up",), tone="good")
            play.record_award(member, f"{member.name} earned {points}.")
            total = member.points_to_spend + count
            state = state.replace_characters(replace(member, points_to_spend=total))
        return state

    def pose_challenge(
        self, play: ApprenticePlay, state: ApprenticeState, name: str
    ) -> ApprenticeState:
        prepared = next((challenge for challenge in state.prepared if challenge.name == name), None)
        if prepared is None or challenges.get_pose_refusal(state):
            return state
        return challenges.pose_prepared(play, state, prepared)

    def count_overcome(self, state: ApprenticeState, name: str) -> int:
        return state.overcome.count(name)
