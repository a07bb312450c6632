"""Saving a spell under a name, copying the examples from packs, and forgetting spells."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from tablekeep.games.arple.actions.effect_fields import SIZE, make_spell_fields, parse_spell
from tablekeep.games.arple.effect_model import Spell
from tablekeep.games.arple.mechanics.spells import get_design_refusal
from tablekeep.games.arple.pack_schema import ArplePack
from tablekeep.games.arple.state import MAX_SPELL_COUNT, ArpleCharacter, ArplePlay, ArpleViewContext
from tablekeep.games.arple.views.effect_descriptions import describe_spell
from tablekeep.rules.fields import Field, InvalidChoiceError, Option, make_options
from tablekeep.rules.identity_cache import cache_by_identity
from tablekeep.rules.offers import Forecast, Offer
from tablekeep.rules.play import changing
from tablekeep.rules.words import find_name, format_list

RULES = ("Saved spells",)

_NAME = Field("text", "name", "Name", "", required=True, help="It replaces a spell of this name.")


def add_spell(play: ArplePlay, caster: ArpleCharacter, spell: Spell) -> ArpleCharacter:
    """Save `spell`, in place of any with its name. Raises `InvalidChoiceError` if it is invalid."""
    others = tuple(other for other in caster.spells if not find_name(other.name, [spell.name]))
    if error := spell.get_definition_error():
        raise InvalidChoiceError(error)
    if len(others) >= MAX_SPELL_COUNT:
        raise InvalidChoiceError(
            f"{caster.name} has reached the limit of {MAX_SPELL_COUNT} saved spells."
        )
    text = f"{caster.name} saves the spell {spell.name}."
    play.tell_about(caster, text, rules=RULES, tone="magic", private=True)
    return replace(caster, spells=(*others, spell))


def list_example_options(caster: ArpleCharacter, content: ArplePack) -> Iterator[Option]:
    """Yield the packs' spells that are within the houses and the level of `caster`."""
    for spec in content.spells.values():
        if caster.houses.get(spec.house) and spec.severity <= caster.level:
            description = f"{spec.house}: {describe_spell(spec.spell, caster, content)}."
            yield Option(spec.name, spec.name, f"{spec.about} {description}".strip())


def _save_spell(play: ArplePlay, caster: ArpleCharacter, /, **values: Any) -> ArpleCharacter:
    spell = parse_spell(play.context.content, **values)
    if not play.viewer.gm:
        play.refuse_once(get_design_refusal(spell, play.context.content))
    return add_spell(play, caster, spell)


def _forecast_save(
    view_context: ArpleViewContext, caster: ArpleCharacter, /, **values: Any
) -> Forecast:
    content = view_context.context.content
    spell = parse_spell(content, **values)
    design_refusal = "" if view_context.viewer.gm else get_design_refusal(spell, content)
    return Forecast(
        lines=(f"If it works: {describe_spell(spell, caster, content)}.",),
        refusal=spell.get_definition_error() or design_refusal,
    )


def _copy_spells(
    play: ArplePlay, caster: ArpleCharacter, spells: tuple[str, ...]
) -> ArpleCharacter:
    for name in spells:
        caster = add_spell(play, caster, play.context.content.spells[name].spell)
    return caster


def _forget_spells(
    play: ArplePlay, caster: ArpleCharacter, spells: tuple[str, ...]
) -> ArpleCharacter:
    text = f"{caster.name} forgets {format_list(spells)}."
    play.tell_about(caster, text, rules=RULES, private=True)
    return replace(caster, spells=tuple(old for old in caster.spells if old.name not in spells))


@cache_by_identity
def _list_unsaved_options(caster: ArpleCharacter, content: ArplePack) -> tuple[Option, ...]:
    saved_names = {spell.name for spell in caster.spells}
    options = list_example_options(caster, content)
    return tuple(option for option in options if option.value not in saved_names)


def list_spellbook_offers(view_context: ArpleViewContext, actor: ArpleCharacter) -> Iterator[Offer]:
    content = view_context.context.content
    make_offer = partial(Offer, group="Magic", rules=RULES)
    make_spells_field = partial(Field, "many", "spells", "Spells", (), required=True)
    yield make_offer(
        "save-spell",
        "Create a spell",
        changing(actor.id, _save_spell),
        fields=(
            _NAME,
            *make_spell_fields(actor, content),
            *((SIZE,) if view_context.viewer.gm else ()),
        ),
        forecast=partial(_forecast_save, view_context, actor),
    )
    if options := _list_unsaved_options(actor, content):
        yield make_offer(
            "add-spells",
            "Add example spells",
            changing(actor.id, _copy_spells),
            fields=(make_spells_field(options=options),),
        )
    if actor.spells:
        options = make_options(*(spell.name for spell in actor.spells))
        yield make_offer(
            "forget-spells",
            "Remove spells",
            changing(actor.id, _forget_spells),
            fields=(make_spells_field(options=options),),
        )
