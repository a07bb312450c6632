"""Arkana's checks, effects, rests and awards, as a scene's events use them."""

from collections.abc import Sequence
from typing import Any

from tablekeep.games.arkana.actions import advancement, checks, effects, health
from tablekeep.games.arkana.actions.turns import COMBAT
from tablekeep.games.arkana.content_models.effects import ArkanaEffect
from tablekeep.games.arkana.content_models.values import ATTRIBUTES
from tablekeep.games.arkana.pack_schema import ArkanaPack, check_effect
from tablekeep.games.arkana.state import ArkanaCharacter, ArkanaContext, ArkanaPlay, ArkanaState
from tablekeep.rules.event_rules import EventRules
from tablekeep.rules.offers import Forecast
from tablekeep.rules.validation.models import KeyPath, ValidationReport
from tablekeep.rules.views import Term
from tablekeep.rules.words import format_signed
from tablekeep.rules.written_checks import WrittenCheck

_MODIFIERS = range(40, -50, -10)


def _parse_check(
    check: WrittenCheck, roller: ArkanaCharacter, context: ArkanaContext
) -> tuple[Term, int]:
    values: dict[str, Any] = {"skill": "", **check.values}
    modifier = values.pop("modifier")
    return checks.get_requested_term(roller, context, **values), modifier


class ArkanaEventRules(EventRules[ArkanaCharacter, ArkanaState, ArkanaPack]):
    rolls_checks = True
    effect_class = ArkanaEffect
    award_name = "skill slot"

    def can_act(self, state: ArkanaState, character: ArkanaCharacter) -> bool:
        return not COMBAT.is_out(character)

    def list_checks(self, content: ArkanaPack) -> dict[str, tuple[str, ...]]:
        return {
            name: tuple(
                f"{name} ({format_signed(n)})" if n else f"{name} check" for n in _MODIFIERS
            )
            for name in (*ATTRIBUTES.values(), *sorted(content.skills))
        }

    def forecast_check(
        self, check: WrittenCheck, roller: ArkanaCharacter, context: ArkanaContext
    ) -> Forecast:
        return checks.forecast_check(roller, context, *_parse_check(check, roller, context))

    def roll_check(
        self, play: ArkanaPlay, state: ArkanaState, check: WrittenCheck, roller_id: str
    ) -> tuple[ArkanaState, bool]:
        roller = state[roller_id]
        return state, checks.play_check(play, roller, *_parse_check(check, roller, play.context))

    def check_effect(
        self, effect: ArkanaEffect, path: KeyPath, content: ArkanaPack, report: ValidationReport
    ) -> None:
        check_effect(effect, path, content, report)
        if effect.special:
            report.add_error((*path, "special"), "An event’s effect cannot have a “special”.")

    def apply_effect(
        self,
        play: ArkanaPlay,
        state: ArkanaState,
        effect: ArkanaEffect,
        name: str,
        target_ids: Sequence[str],
    ) -> ArkanaState:
        after, use = state, effects.EffectUse(name, effect)
        only_heals = not (effect.damage or effect.condition or effect.cures)
        for target in map(state.__getitem__, target_ids):
            if not target.dead and (
                not only_heals or health.count_lost_points(target, play.context)
            ):
                after = effects.apply_effect(play, after, use, target.id, target.id)
        return COMBAT.reconcile_fight(play, COMBAT.add_revived_fighters(play, state, after))

    def rest_party(self, play: ArkanaPlay, state: ArkanaState) -> ArkanaState:
        injured = (c for c in state.party if health.count_unhealed_points(c, play.context))
        play.tell("The party rests for a day.", rules=("Rest",), tone="good")
        return health.rest_party(play, state, tuple(c.id for c in injured), days=1, modifier=0)

    def award_advancement(self, play: ArkanaPlay, state: ArkanaState, count: int) -> ArkanaState:
        living = (member for member in state.party if not member.dead)
        return state.replace_characters(
            *(advancement.award_skill_slots(play, member, count) for member in living)
        )
