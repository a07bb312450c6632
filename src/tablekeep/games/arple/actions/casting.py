"""One attempt at a spell: its refusals, its forecast, and its resolution at the table."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial

from tablekeep.games.arple.actions import effect_timers, mishaps, strain
from tablekeep.games.arple.actions.effects import offer_effect_retries
from tablekeep.games.arple.actions.mana import offer_mana_retry, spend_mana
from tablekeep.games.arple.actions.spell_effects import apply_spell_effect
from tablekeep.games.arple.actions.turns import finish_action, finish_effect
from tablekeep.games.arple.content_models.houses import HOUSES
from tablekeep.games.arple.effect_model import PendingSpell, Spell
from tablekeep.games.arple.mechanics import spell_areas, spells
from tablekeep.games.arple.mechanics.conditions import DEAD, is_out
from tablekeep.games.arple.mechanics.derived_stats import ItemizedTotal, sum_terms
from tablekeep.games.arple.mechanics.effects import can_be_raised, roll_effect
from tablekeep.games.arple.mechanics.spells import SpellOutcome
from tablekeep.games.arple.mechanics.traits import is_secret
from tablekeep.games.arple.pack_schema import ArpleContext, ArplePack
from tablekeep.games.arple.state import ArpleCharacter, ArplePlay, ArpleState, ArpleViewContext
from tablekeep.games.arple.views.effect_descriptions import DELAY_PHRASES, describe_effect
from tablekeep.games.arple.views.messages import format_breakdown
from tablekeep.rules.combat.movement import get_line_of_sight_refusal
from tablekeep.rules.enumeration import outcomes
from tablekeep.rules.map.board import Board
from tablekeep.rules.offers import Chance, Forecast, Tone
from tablekeep.rules.play import SecretText
from tablekeep.rules.views import Term
from tablekeep.rules.words import format_list, format_signed

RULES = ("Casting a spell",)

_OUTCOME_TEXTS: dict[SpellOutcome, tuple[str, Tone]] = {
    "works": ("It works.", "magic"),
    "fails": ("It fails.", "bad"),
    "breaks": ("It fails, and the thread breaks!", "bad"),
}


@dataclass(frozen=True, slots=True)
class CastAttempt:
    """A spell, and the field values for casting it once. `centre` is a key of `CENTRE_OFFSETS`."""

    spell: Spell
    target: str = ""
    mana: int = 0
    force: bool = False
    modifier: int = 0
    centre: str = ""

    @property
    def is_unseen(self) -> bool:
        """Whether onlookers cannot tell who casts it."""
        return HOUSES[self.spell.house].delay == "turn"

    def is_untrained(self, caster: ArpleCharacter) -> bool:
        return not caster.houses.get(self.spell.house)

    def get_mana_cost(self, caster: ArpleCharacter) -> int:
        return self.mana + (self.force and self.is_untrained(caster))

    def compute_bonus(self, caster: ArpleCharacter, context: ArpleContext) -> ItemizedTotal:
        return spells.compute_casting_bonus(caster, context, self.spell, self.mana, self.modifier)

    def list_target_ids(self, state: ArpleState, board: Board) -> list[str]:
        """Return the target or, for an area, those in it who are not out of the fight."""
        if not (self.spell.area and self.target in board.squares):
            return [self.target] if self.target else []
        area_ids = spell_areas.list_in_area(board, self.target, self.centre)
        return [
            key
            for key in sorted(area_ids, key=lambda key: key != self.target)
            if key == self.target or not is_out(state[key])
        ]

    def get_target_refusal(self, state: ArpleState, board: Board, caster: ArpleCharacter) -> str:
        target = state[self.target] if self.target else None
        if self.spell.effect == "raise" and not (target and target.has_condition(DEAD)):
            return "Aim it at someone who is dead."
        if self.spell.effect == "raise" and target and not can_be_raised(target):
            return f"{target.name} has been dead for {target.days_dead} days; the limit is 1."
        if self.spell.area and self.centre and self.target in board.squares:
            is_in_sight = spell_areas.is_centre_in_sight(board, caster.id, self.target, self.centre)
            return "" if is_in_sight else f"A wall or a door hides that point from {caster.name}."
        if self.spell.area and board.squares and self.target not in board.squares:
            return "An area needs a target that is on the map."
        return get_line_of_sight_refusal(board, caster, target) if target else ""


def _hide_secret_traits(target: ArpleCharacter | None, content: ArplePack) -> ArpleCharacter | None:
    """Return `target` as any player knows it, or None if its stats are hidden."""
    if target is None or target.stats_hidden:
        return None
    traits = tuple(trait for trait in target.traits if not is_secret(trait, content))
    return target if traits == target.traits else replace(target, traits=traits)


def _compute_opposition(
    state: ArpleState,
    context: ArpleContext,
    attempt: CastAttempt,
    *,
    include_hidden_strain: bool,
    include_secret_traits: bool,
) -> ItemizedTotal:
    target = state[attempt.target] if attempt.target else None
    if not include_secret_traits:
        target = _hide_secret_traits(target, context.content)
    terms = spells.compute_opposition(attempt.spell, state.strain, target, context).terms
    hidden_strain = state.hidden_strain if include_hidden_strain else 0
    return sum_terms((*terms, Term("Strain from hidden casters", hidden_strain)))


def _build_chances(probabilities: Mapping[SpellOutcome, Fraction]) -> tuple[Chance, ...]:
    works = Chance("Works", probabilities.get("works", Fraction(0)), "magic")
    return (
        (works, Chance("Thread breaks", probabilities["breaks"], "bad"))
        if "breaks" in probabilities
        else (works,)
    )


def _forecast_retry(
    probabilities: Mapping[SpellOutcome, Fraction], first_outcome: SpellOutcome
) -> Forecast:
    if first_outcome == "breaks" and "works" not in probabilities:
        return Forecast((Chance("Thread holds", probabilities.get("fails", Fraction(0))),))
    return Forecast(_build_chances(probabilities))


def _format_contest(bonus: ItemizedTotal, opposition: ItemizedTotal) -> tuple[str, str]:
    return (
        format_breakdown(f"The caster rolls d6 {format_signed(bonus.value)}", bonus),
        format_breakdown(f"The GM rolls d6 {format_signed(opposition.value)}", opposition),
    )


def _get_delay(state: ArpleState, caster: ArpleCharacter, spell: Spell) -> str:
    """Return the house's delay. Outside a fight, the caster's next turn is at once."""
    delay = HOUSES[spell.house].delay
    return "" if delay == "turn" and not state.is_fighting(caster.id) else delay


def forecast_cast(
    view_context: ArpleViewContext, caster: ArpleCharacter, attempt: CastAttempt
) -> Forecast:
    state, context, viewer = view_context.state, view_context.context, view_context.viewer
    spell, board = attempt.spell, view_context.board
    refusal = spells.get_spell_refusal(caster, spell)
    if attempt.is_untrained(caster) and not attempt.force:
        warning = f"With no level in {spell.house} the spell fails, unless mana buys a roll."
        return Forecast(_build_chances({}), warning=warning, refusal=refusal)
    bonus = attempt.compute_bonus(caster, context)
    opposition = _compute_opposition(
        state,
        context,
        attempt,
        include_hidden_strain=viewer.gm,
        include_secret_traits=bool(attempt.target) and viewer.can_control(state[attempt.target]),
    )
    if not refusal and (cost := attempt.get_mana_cost(caster)) > caster.mana:
        refusal = f"That takes {cost} mana, and {caster.name} has {caster.mana}."
    others = [state[key] for key in attempt.list_target_ids(state, board) if key != attempt.target]
    allies = format_list(other.name for other in others if other.side == caster.side)
    is_friendly_fire = allies and spells.is_hostile(spell, context.content)
    return Forecast(
        _build_chances(outcomes(spells.roll_spell, bonus.value - opposition.value)),
        (
            *_format_contest(bonus, opposition),
            *_list_result_lines(view_context, caster, spell, others),
        ),
        warning=f"It also hits {allies}." if is_friendly_fire else "",
        refusal=refusal or attempt.get_target_refusal(state, board, caster),
    )


def _list_result_lines(
    view_context: ArpleViewContext,
    caster: ArpleCharacter,
    spell: Spell,
    other_targets: list[ArpleCharacter],
) -> Iterator[str]:
    effect = spells.build_spell_effect(spell, caster)
    if description := describe_effect(effect, view_context.context.content):
        yield f"If it works: {description}."
    if delay := _get_delay(view_context.state, caster, spell):
        yield f"It takes effect {DELAY_PHRASES[delay]}."
    if other_targets:
        yield f"It also takes in {format_list(other.name for other in other_targets)}."


def play_cast(
    play: ArplePlay, state: ArpleState, character_id: str, attempt: CastAttempt
) -> ArpleState:
    """Roll, log and apply `attempt`, and finish the caster's action."""
    spell, caster, before = attempt.spell, state[character_id], state
    play.refuse_once(spells.get_spell_refusal(caster, spell))
    play.refuse_once(attempt.get_target_refusal(state, play.board.actual, caster))
    if attempt.is_untrained(caster) and not attempt.force:
        text = f"{caster.name} tries {spell.house} magic with no level in it, and nothing stirs."
        public_text = f"{caster.name} tries {spell.house} magic, and nothing stirs."
        play.tell_about(
            caster,
            text,
            redacted_text="" if attempt.is_unseen else public_text,
            rules=RULES,
            tone="bad",
            private=attempt.is_unseen,
        )
        return finish_action(play, state, character_id)
    caster = spend_mana(play, caster, attempt.get_mana_cost(caster))
    outcome = _play_contest(play, state, caster, attempt)
    state = strain.add_strain(state, caster, is_unseen=attempt.is_unseen)
    state = effect_timers.pass_rounds(play, state.replace_characters(caster), character_id, 1)
    if outcome == "works":
        state = _play_effect(play, state, state[character_id], attempt)
    elif outcome == "breaks":
        state = mishaps.draw_mishap(play, state, caster, spell.house, attempt.target)
    return finish_effect(play, before, state, character_id)


def _play_contest(
    play: ArplePlay, state: ArpleState, caster: ArpleCharacter, attempt: CastAttempt
) -> SpellOutcome:
    bonus = attempt.compute_bonus(caster, play.context)
    compute_opposition = partial(_compute_opposition, state, play.context, attempt)
    opposition = compute_opposition(include_hidden_strain=True, include_secret_traits=True)
    public_opposition = compute_opposition(include_hidden_strain=False, include_secret_traits=False)
    caster_face, gm_face = spells.roll_spell_faces(play.dice.by(caster))
    caster_total, gm_total = caster_face + bonus.value, gm_face + opposition.value
    margin = caster_total - gm_total
    outcome = spells.classify_margin(margin)

    target = state[attempt.target] if attempt.target else None
    outcome_text, tone = _OUTCOME_TEXTS[outcome]
    text = f"{_format_attempt(caster, attempt.spell, target, outcome)} {outcome_text}"
    public_lines = () if caster.stats_hidden else _format_contest(bonus, public_opposition)
    totals = f"{caster_total} against {gm_total}: {format_signed(margin)}."
    secret = SecretText(text, (*_format_contest(bonus, opposition), totals))
    about = tuple(filter(None, (caster, target)))
    if attempt.is_unseen:
        # The caster's player gets a message of their own, without the GM's die.
        play.whisper(text, calculation=secret.calculation, rules=RULES, tone=tone)
        if not any(character.is_secret for character in about):
            unseen_text = f"Nobody sees {caster.name} cast {attempt.spell.name or 'a spell'}."
            play.whisper(
                f"{unseen_text} {outcome_text}",
                to=(caster.id,),
                calculation=(f"The caster’s d6 shows {caster_face}.", *public_lines),
                rules=("Houses",),
                tone=tone,
            )
        if outcome == "breaks":
            play.tell("The thread breaks!", rules=mishaps.RULES, tone=tone, about=about)
    else:
        play.tell(
            text, calculation=public_lines, rules=RULES, tone=tone, secret=secret, about=about
        )
    if outcome != "works":
        probabilities = spells.compute_retry_probabilities(
            bonus.value - public_opposition.value, caster_face, outcome
        )
        forecast = partial(_forecast_retry, probabilities, outcome)
        offer_mana_retry(play, caster, spells.SPELL_PURPOSE, forecast)
    return outcome


def _format_attempt(
    caster: ArpleCharacter, spell: Spell, target: ArpleCharacter | None, outcome: SpellOutcome
) -> str:
    """A saved spell's description tells of its success, so a failure omits it."""
    action = f"casts {spell.name}" if spell.name else f"weaves {spell.house} magic"
    target_text = f" on {'themself' if target.id == caster.id else target.name}" if target else ""
    is_described = spell.about and (outcome == "works" or not spell.name)
    about = f": “{spell.about.rstrip('.')}”" if is_described else ""
    return f"{caster.name} {action}{target_text}{about}."


def _play_effect(
    play: ArplePlay, state: ArpleState, caster: ArpleCharacter, attempt: CastAttempt
) -> ArpleState:
    effect, dice = spells.build_spell_effect(attempt.spell, caster), play.dice.by(caster)
    roll = roll_effect(dice.as_secret if caster.is_secret else dice, effect)
    offer_effect_retries(play, caster, effect, roll)
    target_ids = attempt.list_target_ids(state, play.board.actual)
    if attempt.spell.area and attempt.target not in play.board.actual.squares:
        text = "Without a map, the area is yours to judge: apply the same to those beside it."
        play.tell_about(caster, text, rules=("Houses",), private=True)
    delay = HOUSES[attempt.spell.house].delay
    if not delay:
        return apply_spell_effect(play, state, caster, effect, roll, target_ids)
    # This message takes the effect's roll, which would name an unseen caster in a public one.
    is_delayed = bool(_get_delay(state, caster, attempt.spell))
    text = f"It takes effect {DELAY_PHRASES[delay] if is_delayed else 'within moments'}."
    play.tell_about(caster, text, rules=("Houses",), tone="magic", private=attempt.is_unseen)
    if not is_delayed:
        return apply_spell_effect(play, state, caster, effect, roll, target_ids)
    pending = PendingSpell(effect, roll, tuple(target_ids), delay)
    return state.replace_characters(spells.add_pending_spell(caster, pending))
