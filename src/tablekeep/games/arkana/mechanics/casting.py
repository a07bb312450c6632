"""The check to cast a spell, and its cost. `effects` resolves what a listed spell does."""

from tablekeep.games.arkana.content_models.effects import ArkanaSpell
from tablekeep.games.arkana.content_models.values import CASTING_SKILLS
from tablekeep.games.arkana.mechanics import rolls
from tablekeep.games.arkana.mechanics.derived_stats import TargetNumber, compute_target_number
from tablekeep.games.arkana.state import MAX_CAST_COUNT, ArkanaCharacter, ArkanaContext
from tablekeep.rules.copying import replace
from tablekeep.rules.dice_source import DiceSource
from tablekeep.rules.views import Term

MODIFIER_PER_CAST = -5
SKILLS_BY_ARKANA = {arkana: skill for skill, arkana in CASTING_SKILLS.items()}


def list_castable_spells(caster: ArkanaCharacter, context: ArkanaContext) -> list[ArkanaSpell]:
    """Return the listed spells of each arkana that `caster` holds and has the skill for."""
    arkana = [name for name in caster.arkana if SKILLS_BY_ARKANA[name] in caster.skills]
    return [
        spell
        for spell in (context.content.spells.values() if arkana else ())
        if spell.arkana in arkana and (not caster.spells or spell.name in caster.spells)
    ]


def compute_cast_target(
    caster: ArkanaCharacter,
    context: ArkanaContext,
    arkana: str,
    spell: ArkanaSpell | None = None,
    modifier: int = 0,
) -> TargetNumber:
    """`spell` is None for a new effect."""
    skill = SKILLS_BY_ARKANA[arkana]
    terms = (
        Term(spell.name, spell.modifier) if spell else Term("", 0),
        Term("Earlier casts", MODIFIER_PER_CAST * caster.cast_count),
    )
    base_term = Term(skill, caster.skills.get(skill, 0))
    circumstances = tuple(term for term in terms if term.amount)
    return compute_target_number(caster, context, base_term, modifier, circumstances)


def roll_cast(dice: DiceSource, target_number: int) -> rolls.CheckResult:
    return rolls.roll_check(dice, target_number, "a spell")


def count_cast(caster: ArkanaCharacter) -> ArkanaCharacter:
    """Return `caster` after a cast, whether it passed or failed."""
    return replace(caster, cast_count=min(MAX_CAST_COUNT, caster.cast_count + 1))
