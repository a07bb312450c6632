"""ARPLE's checks, effects, rests and awards, as a scene's events use them."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from tablekeep.games.arple.actions import advancement, calendar, checks, effects, turns
from tablekeep.games.arple.content_models.values import ATTRIBUTES
from tablekeep.games.arple.effect_schema import EffectSpec
from tablekeep.games.arple.mechanics.checks import DIFFICULTIES
from tablekeep.games.arple.mechanics.conditions import DEAD
from tablekeep.games.arple.mechanics.derived_stats import compute_max_health
from tablekeep.games.arple.pack_schema import ArpleContext, ArplePack
from tablekeep.games.arple.state import (
    MAX_CHARACTER_LEVEL,
    ArpleCharacter,
    ArplePlay,
    ArpleState,
    CheckModifiers,
)
from tablekeep.rules.event_rules import EventRules
from tablekeep.rules.offers import Forecast
from tablekeep.rules.words import format_signed
from tablekeep.rules.written_checks import WrittenCheck

_MODIFIERS = range(4, -5, -1)


def _build_check_values(check: WrittenCheck) -> dict[str, Any]:
    values: dict[str, Any] = {**asdict(CheckModifiers()), **check.values}
    test = values.pop("test")
    return values | ({"attribute": test} if test in ATTRIBUTES else {"skill": test, "tools": True})


class ArpleEventRules(EventRules[ArpleCharacter, ArpleState, ArplePack]):
    rolls_checks = True
    effect_class = EffectSpec
    award_name = "level"

    def can_act(self, state: ArpleState, character: ArpleCharacter) -> bool:
        return not turns.COMBAT.is_out(character)

    def list_checks(self, content: ArplePack) -> dict[str, tuple[str, ...]]:
        options = {
            name: tuple(f"{name} ({format_signed(n)})" if n else f"{name} test" for n in _MODIFIERS)
            for name in map(str.title, ATTRIBUTES)
        }
        skills = sorted(content.skills)
        return options | {name: tuple(f"{name} ({d})" for d in DIFFICULTIES) for name in skills}

    def forecast_check(
        self, check: WrittenCheck, roller: ArpleCharacter, context: ArpleContext
    ) -> Forecast:
        values = _build_check_values(check)
        if "attribute" in values:
            return checks.forecast_attribute_check(roller, context, **values)
        return checks.forecast_skill_check(roller, context, **values)

    def roll_check(
        self, play: ArplePlay, state: ArpleState, check: WrittenCheck, roller_id: str
    ) -> tuple[ArpleState, bool]:
        values = _build_check_values(check)
        if "attribute" in values:
            return checks.resolve_attribute_check(play, state, roller_id, **values)
        return checks.resolve_skill_check(play, state, roller_id, **values)

    def apply_effect(
        self,
        play: ArplePlay,
        state: ArpleState,
        effect: EffectSpec,
        name: str,
        target_ids: Sequence[str],
    ) -> ArpleState:
        targets = [state[i] for i in target_ids if not state[i].has_condition(DEAD)]
        if effect.as_document.keys() == {"healing"}:
            targets = [c for c in targets if c.health < compute_max_health(c, play.context).value]
        if not targets:
            return state
        after = effects.play_effect(play, state, effect.build_effect(name), (c.id for c in targets))
        return turns.finish_effect(play, state, after)

    def rest_party(self, play: ArplePlay, state: ArpleState) -> ArpleState:
        return calendar.pass_days(play, state, 1, "rest", 0, test_recovery=False)

    def award_advancement(self, play: ArplePlay, state: ArpleState, count: int) -> ArpleState:
        for member in state.party:
            level_count = min(count, MAX_CHARACTER_LEVEL - member.level)
            for _ in range(0 if member.has_condition(DEAD) else level_count):
                state = state.replace_characters(advancement.award_level(play, state[member.id]))
        return state
