"""Casting a spell, and the GM's narration of its side effects."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from tablekeep.games.apprentice.actions import attempts, challenges, chapters, complications, fate
from tablekeep.games.apprentice.attributes import UNNAMED, Attribute
from tablekeep.games.apprentice.mechanics import rolls
from tablekeep.games.apprentice.state import (
    ApprenticeCharacter,
    ApprenticePlay,
    ApprenticeState,
    Challenge,
    SideEffect,
)
from tablekeep.rules.enumeration import chance_that, outcomes
from tablekeep.rules.fields import Field, Option, make_choice_field
from tablekeep.rules.offers import Chance, Forecast, Offer
from tablekeep.rules.random_tables import expand_entry
from tablekeep.rules.words import format_signed

MAX_SUGGESTED_IDEAS = 3

_SPELL_FIELDS = (
    Field("text", "text", "What does the spell do?", "", required=True),
    replace(
        attempts.MODIFIER_FIELD, help="Added to the roll for a side effect, where high is bad."
    ),
)


def is_last_resort(
    state: ApprenticeState, caster: ApprenticeCharacter, challenge: Challenge
) -> bool:
    """Return whether an attempt has failed, or `caster` cannot succeed even with the helpers."""
    teams = ((caster,), attempts.build_team_with_helpers(state, caster, challenge))
    return challenge.has_failed_attempt or not any(
        attempts.compute_approach_probability(team, challenge, approach_index)
        for team in teams
        for approach_index in range(len(challenge.approaches))
    )


def make_spell_offer(
    state: ApprenticeState, caster: ApprenticeCharacter, challenge: Challenge | None
) -> Offer:
    """Return the offer to cast at `challenge`. With None, casting needs the GM's permission."""
    if challenge is None:
        refusal, needs_permission = "Away from a challenge, a spell takes the GM’s leave.", True
    else:
        refusal = "A spell is the last resort: try a roll first, or ask the GM’s leave."
        needs_permission = not is_last_resort(state, caster, challenge)
    return Offer(
        f"spell:{challenge.id}" if challenge else "spell",
        "Cast a spell",
        partial(
            _cast_spell, caster_id=caster.id, challenge=challenge, needs_permission=needs_permission
        ),
        fields=_SPELL_FIELDS,
        forecast=partial(_forecast_spell, caster, challenge),
        group=challenge.name if challenge else "Magic",
        refusal=refusal if needs_permission and not caster.may_cast else "",
        rules=("Spells",),
    )


def list_spell_gm_offers(state: ApprenticeState) -> Iterator[Offer]:
    for effect in state.list_requests(SideEffect):
        ideas = tuple(Option(str(position), idea) for position, idea in enumerate(effect.ideas, 1))
        yield Offer(
            f"narrate:{effect.id}",
            f"Narrate {effect.caster_name}’s {'disaster' if effect.disastrous else 'side effect'}",
            partial(_narrate_side_effect, effect=effect),
            fields=(
                Field("choice", "idea", "Take one of these", "1", options=ideas),
                Field("text", "text", "Or write your own", ""),
            ),
            group="Magic",
            urgent=True,
            rules=("Side effects",),
        )


def list_spell_gm_tools(state: ApprenticeState) -> Iterator[Offer]:
    def allow_spell(play: ApprenticePlay, state: ApprenticeState, who: str) -> ApprenticeState:
        play.tell(f"The GM lets {state[who].name} cast a spell.", rules=("Spells",), tone="magic")
        return state.replace_characters(replace(state[who], may_cast=True))

    options = tuple(
        Option(member.id, member.name) for member in state.active_members if not member.may_cast
    )
    if options:
        who_field = make_choice_field("who", "Who", options)
        yield Offer(
            "allow-spell",
            "Allow a spell",
            allow_spell,
            fields=(who_field,),
            group="Magic",
            rules=("Spells",),
        )


def _get_attribute_and_difficulty(challenge: Challenge | None) -> tuple[Attribute, int]:
    """The attribute is that of the last failed approach, or else of the first approach."""
    if challenge is None:
        return UNNAMED, 0
    approach_index = challenge.get_last_tried_approach_index()
    return challenge.approaches[approach_index].attribute, challenge.difficulty


def _forecast_spell(
    caster: ApprenticeCharacter, challenge: Challenge | None, text: str, modifier: int
) -> Forecast:
    attribute, difficulty = _get_attribute_and_difficulty(challenge)
    results = outcomes(rolls.roll_spell, caster.current_stats, attribute, difficulty, modifier)
    side_effect_probability = chance_that(results, lambda result: result.side_effect)
    disaster_probability = chance_that(results, lambda result: result.disastrous)
    disaster_chance = (
        Chance("Disaster", disaster_probability, "bad") if disaster_probability else None
    )
    return Forecast(
        (
            Chance("No side effect", 1 - side_effect_probability, "magic"),
            disaster_chance or Chance("Side effect", side_effect_probability, "warn"),
        ),
        (
            "The spell always works. A disaster costs every other apprentice 1 Fate."
            if disaster_probability
            else "The spell always works, and costs 1 Fate. A side effect brings a complication.",
        ),
        fate.format_harm_warning(caster, attribute, "a spell"),
    )


def _cast_spell(
    play: ApprenticePlay,
    state: ApprenticeState,
    caster_id: str,
    challenge: Challenge | None,
    needs_permission: bool,
    text: str,
    modifier: int,
) -> ApprenticeState:
    caster, (attribute, difficulty) = state[caster_id], _get_attribute_and_difficulty(challenge)
    challenge_text = f" and overcomes “{challenge.name}”" if challenge else ""
    play.tell(
        f"{caster.name} casts a spell{challenge_text}: {text}", rules=("Spells",), tone="magic"
    )
    result = rolls.roll_spell(
        play.dice.by(caster), caster.current_stats, attribute, difficulty, modifier
    )
    _log_side_effect_roll(
        play, caster, result, rolls.compute_side_effect_modifier(difficulty), modifier
    )
    if needs_permission:
        caster = replace(caster, may_cast=False)
    state = state.replace_characters(fate.apply_fate_loss(play, caster, result.loss))
    if result.disastrous:
        state = complications.apply_disaster(play, state, caster_id, attribute)
    if result.side_effect:
        effect = SideEffect(
            caster_name=caster.name,
            disastrous=result.disastrous,
            ideas=_pick_ideas(play, "Disasters" if result.disastrous else "Side effects"),
        )
        play.pop_unlogged_rolls()  # An idea's rolls are already in its text.
        state = play.open_request(state, effect)
    if challenge:
        state = challenges.overcome_challenge(play, state, challenge.id)
    if result.side_effect and state.can_act(state[caster_id]):
        state = complications.pose_complication(play, state, caster_id)
    return chapters.reconcile_chapter(play, state)


def _log_side_effect_roll(
    play: ApprenticePlay,
    caster: ApprenticeCharacter,
    result: rolls.SpellResult,
    difficulty_modifier: int,
    modifier: int,
) -> None:
    log_message = partial(play.tell, rules=("Side effects",))
    if result.face is None:
        log_message("It was begun with no Fate left. Disaster follows.", tone="bad")
        return
    difficulty_text = (
        f", difficulty above {rolls.DIE_SIDES} {format_signed(difficulty_modifier)}"
        if difficulty_modifier
        else ""
    )
    modifier_text = f" with a modifier of {format_signed(modifier)}" if modifier else ""
    total = result.face + difficulty_modifier + modifier
    calculation = (
        f"d6 {result.face}{difficulty_text}{modifier_text}: "
        f"{total} against Soul {caster.current_stats.soul}",
    )
    if result.side_effect:
        log_message(
            f"Something else happens as well{modifier_text}.", calculation=calculation, tone="warn"
        )
    else:
        log_message(
            f"The magic behaves itself{modifier_text}.", calculation=calculation, tone="good"
        )


def _pick_ideas(play: ApprenticePlay, table_name: str) -> tuple[str, ...]:
    tables = play.context.content.tables
    remaining = list(dict.fromkeys(tables[table_name].entries))
    ideas: list[str] = []
    while remaining and len(ideas) < MAX_SUGGESTED_IDEAS:
        ideas.append(play.dice.pick(remaining, "an idea"))
        remaining.remove(ideas[-1])
    return tuple(expand_entry(play.dice.as_secret, tables, idea) for idea in ideas)


def _narrate_side_effect(
    play: ApprenticePlay, state: ApprenticeState, effect: SideEffect, idea: str, text: str
) -> ApprenticeState:
    subject = "The disaster" if effect.disastrous else "The side effect"
    play.tell(
        f"{subject} of {effect.caster_name}’s spell: {text or effect.ideas[int(idea) - 1]}",
        rules=("Side effects",),
        tone="magic",
    )
    return state.close_requests([effect])
