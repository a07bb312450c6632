"""Draws a mishap when the thread breaks, for the GM to apply, change or drop."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from tablekeep.games.arple.actions import effects, turns
from tablekeep.games.arple.actions.effect_fields import KIND, MODIFIERS, resolve_condition
from tablekeep.games.arple.content_models.houses import HOUSES
from tablekeep.games.arple.content_models.magic import MishapVictims
from tablekeep.games.arple.effect_model import Effect
from tablekeep.games.arple.mechanics.conditions import is_out
from tablekeep.games.arple.mechanics.modifier_parser import parse_modifiers
from tablekeep.games.arple.state import (
    ArpleCharacter,
    ArplePlay,
    ArpleState,
    ArpleViewContext,
    MishapRequest,
)
from tablekeep.games.arple.views.effect_descriptions import describe_effect, format_effect_modifiers
from tablekeep.rules.combat.gm_effects import make_who_field
from tablekeep.rules.fields import Field
from tablekeep.rules.offers import Forecast, Offer
from tablekeep.rules.validation.field_types import validate_damage_dice
from tablekeep.rules.words import format_list

RULES = ("The thread breaks",)
NEARBY_SQUARES = 2
DEFAULT_EFFECT = Effect("Mishap", damage="1d6", magical=True)
"""For the caster, from a table entry that names no mishap."""


def draw_mishap(
    play: ArplePlay, state: ArpleState, caster: ArpleCharacter, house: str, target_id: str
) -> ArpleState:
    content = play.context.content
    entries = content.tables[f"{HOUSES[house].kind} mishaps"].entries
    text = play.dice.as_secret.pick(entries, "mishap")
    effect, victim_ids = DEFAULT_EFFECT, [caster.id]
    if mishap := content.mishaps.get(text.partition(":")[0]):
        effect = replace(mishap.effect.build_effect(mishap.name), magical=True)
        victim_ids = _list_victim_ids(play, state, caster, target_id, mishap.victims)
    play.whisper(f"A mishap, if you want one. {text}", rules=RULES, tone="magic")
    request = MishapRequest(
        asker_id=caster.id, text=text, effect=effect, victim_ids=tuple(victim_ids)
    )
    return play.open_request(state, request)


def _list_victim_ids(
    play: ArplePlay,
    state: ArpleState,
    caster: ArpleCharacter,
    target_id: str,
    victims: MishapVictims,
) -> list[str]:
    """Return the ids for `victims`. Without a map, the caster's side is nearby."""
    others = [
        character
        for character in state.characters
        if not (character.id == caster.id or character.inactive or is_out(character))
    ]
    ally_ids = [other.id for other in others if other.side == caster.side and not other.hidden]
    if victims == "nearby":
        if caster.id not in play.board.actual.squares:
            return [caster.id, *ally_ids]
        nearby_ids = play.board.actual.list_in_blast(caster.id, NEARBY_SQUARES)
        return [caster.id, *(other.id for other in others if other.id in nearby_ids)]
    if victims == "bystander" and ally_ids:
        return [play.dice.as_secret.pick(ally_ids, "bystander")]
    return [target_id if victims == "target" and target_id else caster.id]


def _edit_effect(
    view_context: ArpleViewContext,
    effect: Effect,
    damage: str,
    kind: str,
    condition: str,
    modifiers: str,
    rounds: str,
) -> Effect:
    content = view_context.context.content
    return replace(
        effect,
        damage=validate_damage_dice("Damage", damage),
        kind=kind,
        condition=resolve_condition(condition, content),
        modifiers=parse_modifiers(modifiers, content),
        rounds=validate_damage_dice("Rounds", rounds),
        days=0 if rounds else effect.days,
    )


def _drop_mishap(play: ArplePlay, state: ArpleState, request: MishapRequest) -> ArpleState:
    play.whisper(f"The mishap “{request.effect.name}” is not applied.", rules=RULES)
    return state.close_requests([request])


def _make_mishap_offer(view_context: ArpleViewContext, request: MishapRequest) -> Offer:
    state, content, default = view_context.state, view_context.context.content, request.effect

    def apply_mishap(
        play: ArplePlay, state: ArpleState, who: tuple[str, ...], **values: str
    ) -> ArpleState:
        effect = _edit_effect(view_context, default, **values)
        play.tell(request.text, rules=RULES, tone="magic", about=(state[request.asker_id],))
        after = effects.play_effect(play, state.close_requests([request]), effect, who, rules=RULES)
        return turns.finish_effect(play, state, after)

    def format_summary(who: tuple[str, ...], **values: str) -> str:
        description = describe_effect(_edit_effect(view_context, default, **values), content)
        return f"{format_list(state[key].name for key in who)}: {description or 'no effect'}"

    victim_ids = tuple(key for key in request.victim_ids if key in state) or (request.asker_id,)
    fields = (
        make_who_field(state.characters, victim_ids),
        Field("dice", "damage", "Damage", default.damage),
        replace(KIND, default=default.kind),
        Field("text", "condition", "Condition", default.condition),
        replace(MODIFIERS, default=format_effect_modifiers(default.modifiers, content)),
        Field("dice", "rounds", "Lasts, in rounds", default.rounds),
    )
    names = format_list(state[key].name for key in victim_ids)
    return Offer(
        f"mishap:{request.id}",
        f"Apply the mishap: {default.name}",
        apply_mishap,
        fields=tuple(replace(field, tucked=True) for field in fields),
        forecast=lambda **values: Forecast(lines=(request.text, f"{format_summary(**values)}.")),
        detail=f"{names}: {describe_effect(default, content) or 'no effect'}",
        group="The thread breaks",
        involved_ids=victim_ids,
        urgent=True,
        rules=RULES,
    )


def list_mishap_offers(view_context: ArpleViewContext) -> Iterator[Offer]:
    for request in view_context.state.list_requests(MishapRequest):
        yield _make_mishap_offer(view_context, request)
        yield Offer(
            f"drop-mishap:{request.id}",
            f"Skip the mishap: {request.effect.name}",
            partial(_drop_mishap, request=request),
            group="The thread breaks",
            urgent=True,
            rules=RULES,
        )
