"""Casting a new effect: the caster names it and rolls, targets save, and the GM rules."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import partial

from tablekeep.games.arkana.actions import checks, gm_effects
from tablekeep.games.arkana.actions.checks import MODIFIER_FIELD
from tablekeep.games.arkana.actions.effect_targets import list_area_ids
from tablekeep.games.arkana.actions.turns import COMBAT
from tablekeep.games.arkana.content_models.values import ARKANA, CASTING_SKILLS
from tablekeep.games.arkana.mechanics import casting, rolls
from tablekeep.games.arkana.mechanics.derived_stats import (
    TargetNumber,
    compute_stats,
    compute_target_number,
    get_attribute_term,
)
from tablekeep.games.arkana.state import (
    ArkanaCharacter,
    ArkanaContext,
    ArkanaPlay,
    ArkanaState,
    ArkanaViewContext,
    PendingSpell,
)
from tablekeep.games.arkana.views.messages import format_terms, log_check
from tablekeep.rules.combat.movement import get_line_of_sight_refusal
from tablekeep.rules.combat.turn_loop import make_characters_field
from tablekeep.rules.fields import Field
from tablekeep.rules.map.board import Board
from tablekeep.rules.offers import Answer, Chance, Forecast, Offer, Question
from tablekeep.rules.words import format_list

SAVE_MODIFIER_FIELD = replace(MODIFIER_FIELD, name="save_modifier", label="Modifier to saves")
_RADIUS_FIELD = Field(
    "number",
    "radius",
    "Also everyone within this many feet of them",
    0,
    high=500,
    help="Walls stop it.",
    rule="Spells",
    tucked=True,
)


def list_spell_offers(view_context: ArkanaViewContext, caster: ArkanaCharacter) -> Iterator[Offer]:
    state, context = view_context.state, view_context.context
    for skill, arkana in CASTING_SKILLS.items():
        if arkana not in caster.arkana:
            continue
        candidates = (
            character
            for character in view_context.visible
            if not (character.inactive or character.hidden or character.dead)
        )
        refusal = "" if skill in caster.skills else f"That takes the skill {skill}."
        yield Offer(
            f"cast:{arkana}",
            f"Improvise a spell: {arkana}",
            partial(_cast_spell, caster_id=caster.id, arkana=arkana),
            fields=(
                Field("text", "effect", "The effect", "", required=True, help=ARKANA[arkana]),
                make_characters_field("targets", "On whom, if anyone", candidates),
                MODIFIER_FIELD,
                SAVE_MODIFIER_FIELD,
                _RADIUS_FIELD,
            ),
            forecast=partial(_forecast_spell, view_context, caster, arkana),
            group="Magic",
            refusal=refusal or get_casting_refusal(state, caster, context),
            rules=("Spells",),
        )


def get_casting_refusal(state: ArkanaState, caster: ArkanaCharacter, context: ArkanaContext) -> str:
    if any(spell.asker_id == caster.id for spell in state.list_requests(PendingSpell)):
        return "The GM has yet to say what the last spell does."
    return COMBAT.get_action_refusal(state, caster, context)


def roll_casting(
    play: ArkanaPlay,
    state: ArkanaState,
    caster: ArkanaCharacter,
    spell_text: str,
    target_ids: tuple[str, ...],
    target_number: TargetNumber,
) -> tuple[ArkanaState, bool]:
    """Roll and log the check to cast, and count the cast. Return whether it passed."""
    result = casting.roll_cast(play.dice.by(caster), target_number.number)
    targets = [state[target_id] for target_id in target_ids]
    targets_text = f" on {format_list(target.name for target in targets)}" if targets else ""
    verb = "casts" if result.passed else "fails to cast"
    outcome = f"{caster.name} {verb} {spell_text}{targets_text}"
    log_check(play, caster, outcome, target_number, result, "Spells", targets)
    return state.replace_characters(casting.count_cast(caster)), result.passed


def list_spell_gm_offers(view_context: ArkanaViewContext) -> Iterator[Offer]:
    for spell in view_context.state.list_requests(PendingSpell):
        yield from _list_ruling_offers(view_context, spell)


def remove_spell_target(state: ArkanaState, character_id: str) -> ArkanaState:
    for spell in state.list_requests(PendingSpell):
        target_ids = tuple(target_id for target_id in spell.target_ids if target_id != character_id)
        state = state.replace_request(replace(spell, target_ids=target_ids))
    return state


def _list_ruling_offers(view_context: ArkanaViewContext, spell: PendingSpell) -> Iterator[Offer]:
    state = view_context.state

    def close_spell(play: ArkanaPlay, state: ArkanaState) -> ArkanaState:
        state = state.close_requests([spell])
        return COMBAT.end_turn_if_finished(play, state, spell.asker_id)

    def resolve_as_described(play: ArkanaPlay, state: ArkanaState) -> ArkanaState:
        caster = state[spell.asker_id]
        text = f"{caster.name}’s spell does as they meant it to."
        play.tell(text, rules=("Spells",), tone="magic", about=(caster,))
        return close_spell(play, state)

    candidates = [character for character in state.characters if not character.inactive]
    luck_bonus = compute_stats(state[spell.asker_id], view_context.context).luck_bonus
    for offer in (
        *gm_effects.list_effect_offers(
            view_context, candidates, spell.target_ids, close_spell, luck_bonus
        ),
        Offer("describe", "No dice: just as described", resolve_as_described, rules=("Spells",)),
    ):
        group = f"{state[spell.asker_id].name}’s spell: {spell.effect}"
        yield replace(offer, id=f"spell-{offer.id}:{spell.id}", group=group, urgent=True)


def _get_resistance(caster: ArkanaCharacter, target: ArkanaCharacter) -> bool | None:
    """Return whether `target` tries to save, or None for a conscious ally, whose player decides."""
    if target.id == caster.id or target.is_down:
        return False
    return target.side != caster.side or None


def _compute_save_probability(
    character: ArkanaCharacter, context: ArkanaContext, modifier: int
) -> Fraction:
    willpower = get_attribute_term(character, context, "WIL")
    target_number = compute_target_number(character, context, willpower, modifier)
    return rolls.compute_pass_probability(target_number.number)


def _get_target_refusal(
    state: ArkanaState, board: Board, caster: ArkanaCharacter, targets: tuple[str, ...], radius: int
) -> str:
    if radius and not any(target_id in board.squares for target_id in targets):
        return "An area needs a target that is on the map."
    refusals = (get_line_of_sight_refusal(board, caster, state[key]) for key in targets)
    return next(filter(None, refusals), "")


def _forecast_spell(
    view_context: ArkanaViewContext,
    caster: ArkanaCharacter,
    arkana: str,
    effect: str,
    targets: tuple[str, ...],
    modifier: int,
    save_modifier: int,
    radius: int,
) -> Forecast:
    target_number = casting.compute_cast_target(
        caster, view_context.context, arkana, None, modifier
    )
    cast_probability = rolls.compute_pass_probability(target_number.number)
    chances = [Chance("Cast", cast_probability, "magic")]
    lines = [f"{format_terms(target_number)}."]
    state, board = view_context.state, view_context.board
    area_ids = list_area_ids(state, board, targets, radius)
    if nearby_ids := area_ids[len(targets) :]:
        lines.append(f"It also takes in {format_list(state[key].name for key in nearby_ids)}.")
    for target in map(state.__getitem__, area_ids):
        resists = _get_resistance(caster, target)
        if resists and view_context.viewer.can_see_stats(target):
            save_probability = _compute_save_probability(
                target, view_context.context, save_modifier
            )
            effect_probability = cast_probability * (1 - save_probability)
            chances.append(Chance(f"Takes hold of {target.name}", effect_probability))
        elif resists is not False:
            lines.append(f"{target.name} may save with Willpower.")
    refusal = _get_target_refusal(state, board, caster, targets, radius)
    return Forecast(tuple(chances), tuple(lines), refusal=refusal)


def _cast_spell(
    play: ArkanaPlay,
    state: ArkanaState,
    caster_id: str,
    arkana: str,
    effect: str,
    targets: tuple[str, ...],
    modifier: int,
    save_modifier: int,
    radius: int,
) -> ArkanaState:
    caster, board = state[caster_id], play.board.actual
    play.refuse_once(_get_target_refusal(state, board, caster, targets, radius))
    target_number = casting.compute_cast_target(caster, play.context, arkana, None, modifier)
    state, is_cast = roll_casting(play, state, caster, f"“{effect}”", targets, target_number)
    if is_cast:
        affected_ids = tuple(
            target_id
            for target_id in list_area_ids(state, board, targets, radius)
            if not _resolve_resistance(play, caster, state[target_id], save_modifier)
        )
        if affected_ids or not targets:
            spell = PendingSpell(asker_id=caster_id, effect=effect, target_ids=affected_ids)
            state = play.open_request(state, spell)
    return COMBAT.spend_action(play, state, caster_id)


def _resolve_resistance(
    play: ArkanaPlay, caster: ArkanaCharacter, target: ArkanaCharacter, modifier: int
) -> bool:
    """Return whether `target` both resists the spell and passes the save."""

    def build_question() -> Question:
        forecast = Forecast(
            (Chance("Save", _compute_save_probability(target, play.context, modifier)),)
        )
        answers = (Answer("no", "Let it happen"), Answer("yes", "Resist", forecast))
        return Question("{opponent} casts a spell on {who}. Resist it?", answers, ("Saves",))

    resists = _get_resistance(caster, target)
    if resists is None:
        resists = play.dice.by(target, caster).decide("ask", "resist", False, build_question)
    return resists and checks.roll_save(play, target, "the spell", modifier)
