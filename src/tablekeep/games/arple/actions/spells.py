"""The offers to cast: any spell that a player describes, and each saved spell in one tap."""

from collections.abc import Iterator
from dataclasses import fields as list_dataclass_fields
from dataclasses import replace
from functools import partial
from typing import Any

from tablekeep.games.arple.actions import spellbook
from tablekeep.games.arple.actions.casting import RULES, CastAttempt, forecast_cast, play_cast
from tablekeep.games.arple.actions.combat_offers import list_enemies
from tablekeep.games.arple.actions.effect_fields import SIZE, make_spell_fields, parse_spell
from tablekeep.games.arple.actions.fields import MODIFIER
from tablekeep.games.arple.actions.turns import get_action_refusal
from tablekeep.games.arple.effect_model import AREA_HOUSE, Spell
from tablekeep.games.arple.mechanics import spells
from tablekeep.games.arple.mechanics.conditions import DEAD, is_out
from tablekeep.games.arple.mechanics.derived_stats import compute_max_health
from tablekeep.games.arple.mechanics.effects import can_be_raised
from tablekeep.games.arple.mechanics.spell_areas import CENTRE_OFFSETS
from tablekeep.games.arple.pack_schema import ArplePack
from tablekeep.games.arple.state import (
    MAGICALLY_GIFTED,
    MAX_MANA,
    ArpleCharacter,
    ArplePlay,
    ArpleState,
    ArpleViewContext,
)
from tablekeep.games.arple.views.effect_descriptions import describe_spell
from tablekeep.rules.fields import Field, Option, get_option, make_choice_field
from tablekeep.rules.offers import Forecast, Offer
from tablekeep.rules.validation.field_types import validate_damage_dice

GROUP = "Magic"
MAX_MAIN_SPELLS = 8

_MANA = Field("number", "mana", "Mana put in", 0, help="Each point adds 1.", rule="Mana")
_FORCE = Field(
    "toggle",
    "force",
    "Spend 1 mana to try a house with no level",
    False,
    rule="Mana",
    tucked=True,
)
_CENTRE = Field(
    "choice",
    "centre",
    "Centre of the area",
    "",
    options=tuple(
        Option(name, f"The square {name} of the target" if name else "The target")
        for name in CENTRE_OFFSETS
    ),
    rule="Houses",
    tucked=True,
)
_NAME = Field(
    "text",
    "name",
    "Save it as",
    "",
    help="With a name, it can be cast again in one tap.",
    rule="Saved spells",
    tucked=True,
)
_ATTEMPT_KEYS = frozenset(field.name for field in list_dataclass_fields(CastAttempt))


def list_spell_offers(view_context: ArpleViewContext, actor: ArpleCharacter) -> Iterator[Offer]:
    """Yield the main screen's offers. In a fight, a hostile spell has one for each enemy."""
    if not actor.has_trait(MAGICALLY_GIFTED):
        return
    state, content = view_context.state, view_context.context.content
    refusal, target_field = _get_refusal(state, actor), _make_target_field(view_context)
    enemies = list_enemies(view_context, actor) if state.is_fighting(actor.id) else None
    has_targets = any(
        other.side != actor.side and not is_out(other) for other in view_context.visible
    )
    usable_spells = [
        spell
        for spell in actor.spells
        if actor.houses.get(spell.house)
        and spell.severity <= actor.level
        and (has_targets or enemies or not spells.is_hostile(spell, content))
        and (enemies is None or spell.effect != "story")
    ]
    for spell in usable_spells[:MAX_MAIN_SPELLS]:
        if enemies is not None and spells.is_hostile(spell, content):
            offer = _make_saved_offer(view_context, actor, spell, refusal)
            yield from (_aim_offer(offer, enemy.id) for enemy in enemies)
        else:
            yield _make_general_offer(view_context, actor, spell, refusal, target_field)
    yield _make_free_form_offer(view_context, actor, refusal, target_field)


def list_spell_sheet_offers(
    view_context: ArpleViewContext, actor: ArpleCharacter
) -> Iterator[Offer]:
    """Yield `cast:NAME` for every saved spell, and the offers that change which are saved."""
    if not actor.has_trait(MAGICALLY_GIFTED):
        return
    refusal = _get_refusal(view_context.state, actor)
    target_field = _make_target_field(view_context)
    for spell in actor.spells:
        yield _make_general_offer(view_context, actor, spell, refusal, target_field)
    yield from spellbook.list_spellbook_offers(view_context, actor)


def _get_refusal(state: ArpleState, actor: ArpleCharacter) -> str:
    return get_action_refusal(state, actor) or spells.get_casting_refusal(actor)


def _make_target_field(view_context: ArpleViewContext) -> Field:
    targets = (
        get_option(character.id, character.name)
        for character in view_context.visible
        if not character.inactive
    )
    return make_choice_field("target", "Aimed at", (get_option("", "Nobody"), *targets))


def _make_mana_field(caster: ArpleCharacter) -> Field:
    return replace(_MANA, high=min(MAX_MANA, max(caster.mana, caster.max_mana)))


# Free-form casting


def _make_free_form_offer(
    view_context: ArpleViewContext, actor: ArpleCharacter, refusal: str, target_field: Field
) -> Offer:
    fields = (
        *make_spell_fields(actor, view_context.context.content),
        target_field,
        *((_CENTRE,) if actor.houses.get(AREA_HOUSE) else ()),
        _make_mana_field(actor),
        _NAME,
        _FORCE,
        MODIFIER,
        *((SIZE,) if view_context.viewer.gm else ()),
    )
    return Offer(
        "cast",
        "Cast a spell",
        partial(_cast_free_form, character_id=actor.id),
        fields=fields,
        forecast=partial(_forecast_free_form, view_context, actor),
        detail=f"Mana {actor.mana}, strain {view_context.state.strain}",
        group=GROUP,
        refusal=refusal,
        rules=RULES,
    )


def _parse_attempt(content: ArplePack, values: dict[str, Any]) -> CastAttempt:
    spell_values = {key: value for key, value in values.items() if key not in _ATTEMPT_KEYS}
    attempt_values = {key: value for key, value in values.items() if key in _ATTEMPT_KEYS}
    return CastAttempt(parse_spell(content, **spell_values), **attempt_values)


def _forecast_free_form(
    view_context: ArpleViewContext, caster: ArpleCharacter, **values: Any
) -> Forecast:
    content = view_context.context.content
    attempt = _parse_attempt(content, values)
    forecast = forecast_cast(view_context, caster, attempt)
    if forecast.refusal or view_context.viewer.gm:
        return forecast
    return replace(forecast, refusal=spells.get_design_refusal(attempt.spell, content))


def _cast_free_form(
    play: ArplePlay, state: ArpleState, /, character_id: str, **values: Any
) -> ArpleState:
    attempt = _parse_attempt(play.context.content, values)
    if not play.viewer.gm:
        play.refuse_once(spells.get_design_refusal(attempt.spell, play.context.content))
    if attempt.spell.name:
        caster = spellbook.add_spell(play, state[character_id], attempt.spell)
        state = state.replace_characters(caster)
    return play_cast(play, state, character_id, attempt)


# Saved spells


def _make_saved_offer(
    view_context: ArpleViewContext, actor: ArpleCharacter, spell: Spell, refusal: str
) -> Offer:
    """Return `cast:NAME` without its `target`, which the caller binds or adds as a field."""

    def build_attempt(size: str = "", **values: Any) -> CastAttempt:
        size = validate_damage_dice(SIZE.label, size) or spell.size
        return CastAttempt(replace(spell, size=size), **values)

    fields = (
        replace(_make_mana_field(actor), tucked=True),
        *((_CENTRE,) if spell.area else ()),
        *(() if actor.houses.get(spell.house) else (_FORCE,)),
        MODIFIER,
        *((SIZE,) if view_context.viewer.gm else ()),
    )
    return Offer(
        f"cast:{spell.name}",
        spell.name,
        lambda play, state, **values: play_cast(play, state, actor.id, build_attempt(**values)),
        fields=fields,
        forecast=lambda **values: forecast_cast(view_context, actor, build_attempt(**values)),
        detail=describe_spell(spell, actor, view_context.context.content),
        group=GROUP,
        refusal=refusal,
        rules=("Saved spells", *RULES),
    )


def _aim_offer(offer: Offer, target_id: str) -> Offer:
    assert offer.forecast is not None
    return replace(
        offer,
        id=f"{offer.id}:{target_id}",
        run=partial(offer.run, target=target_id),
        forecast=partial(offer.forecast, target=target_id),
        target=target_id,
    )


def _make_general_offer(
    view_context: ArpleViewContext,
    actor: ArpleCharacter,
    spell: Spell,
    refusal: str,
    target_field: Field,
) -> Offer:
    """Return `cast:NAME`. It takes one tap if the spell has an evident target, or needs none."""
    offer = _make_saved_offer(view_context, actor, spell, refusal)
    if target := _find_evident_target(view_context, actor, spell):
        target_field = replace(target_field, default=target.id, tucked=True)
        offer = replace(offer, detail=f"On {target.name} · {offer.detail}")
    elif spell.effect == "story":
        target_field = replace(target_field, tucked=True)
    return replace(offer, fields=(target_field, *offer.fields))


def _find_evident_target(
    view_context: ArpleViewContext, actor: ArpleCharacter, spell: Spell
) -> ArpleCharacter | None:
    """Return whom a helpful spell best serves, or the only possible enemy for a hostile one."""
    present = [character for character in view_context.visible if not character.inactive]
    if spells.is_hostile(spell, view_context.context.content):
        enemies = [other for other in present if other.side != actor.side and not is_out(other)]
        is_fighting = view_context.state.is_fighting(actor.id)
        return enemies[0] if is_fighting and len(enemies) == 1 else None
    allies = [other for other in present if other.side == actor.side]
    match spell.effect:
        case "raise":
            return next((ally for ally in allies if can_be_raised(ally)), None)
        case "cure":
            return next((ally for ally in allies if ally.has_condition(spell.condition)), None)
        case "healing":
            wounds = {
                ally.id: compute_max_health(ally, view_context.context).value - ally.health
                for ally in allies
                if view_context.viewer.can_see_stats(ally) and not ally.has_condition(DEAD)
            }
            worst_id = max(wounds, key=wounds.__getitem__, default="")
            return view_context.state[worst_id] if wounds.get(worst_id) else None
        case "lasting":
            return None if actor.inactive else actor
    return None
