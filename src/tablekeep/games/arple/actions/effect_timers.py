"""Counts down conditions and delayed spells outside a fight, by rounds and by days."""

from collections.abc import Iterator
from dataclasses import replace

from tablekeep.games.arple.actions.effects import RULES, play_turn_effects
from tablekeep.games.arple.actions.spell_effects import play_pending_spells
from tablekeep.games.arple.mechanics.conditions import DEAD, FRENZIED, SURPRISED
from tablekeep.games.arple.state import (
    ArpleCharacter,
    ArplePlay,
    ArpleState,
    ArpleViewContext,
    MishapRequest,
)
from tablekeep.rules.fields import Field
from tablekeep.rules.offers import Offer
from tablekeep.rules.words import counted, format_list

MAX_ROUNDS = 99


def count_remaining_rounds(character: ArpleCharacter) -> int:
    """Return the turns left of the longest condition. Surprise is counted only in a fight."""
    return max(
        (item.turns or 0 for item in character.conditions if item.name != SURPRISED), default=0
    )


def pass_rounds(play: ArplePlay, state: ArpleState, character_id: str, count: int) -> ArpleState:
    """Play up to `count` turns of the character's timed conditions, unless they are in a fight."""
    if state.is_fighting(character_id):
        return state
    for _ in range(min(count, count_remaining_rounds(state[character_id]))):
        state = play_turn_effects(play, state, character_id)
        before = state[character_id]
        after = before.start_condition_timers().decrement_conditions()
        if before.has_condition(SURPRISED):
            after = after.add_condition(SURPRISED, 1).start_condition_timers()
        log_ended_conditions(play, before, after, FRENZIED)
        state = state.replace_characters(after)
    return state


def log_ended_conditions(
    play: ArplePlay, before: ArpleCharacter, after: ArpleCharacter, *ignored_names: str
) -> None:
    ended = [
        f"“{condition.name}”"
        for condition in before.conditions
        if not (after.has_condition(condition.name) or condition.name in ignored_names)
    ]
    if ended:
        text = f"{format_list(ended)} {'ends' if len(ended) == 1 else 'end'} for {before.name}."
        play.tell(text, rules=RULES, about=(before,))


def begin_days(play: ArplePlay, state: ArpleState, days: int) -> ArpleState:
    """Run out what lasts for rounds, add `days` to `days_dead`, and drop unused mishaps."""
    for character_id in [character.id for character in state.characters]:
        remaining_rounds = count_remaining_rounds(state[character_id])
        state = pass_rounds(play, state, character_id, remaining_rounds)
        if (character := state[character_id]).has_condition(DEAD):
            days_dead = character.days_dead + days
            state = state.replace_characters(replace(character, days_dead=days_dead))
    return state.close_requests(state.list_requests(MishapRequest))


def play_next_day_spells(play: ArplePlay, state: ArpleState) -> ArpleState:
    for caster in state.characters:
        state = play_pending_spells(play, state, caster.id, is_new_day=True)
    return state


def _pass_rounds_for_all(play: ArplePlay, state: ArpleState, rounds: int) -> ArpleState:
    play.tell(f"{counted(rounds, 'round')} {'passes' if rounds == 1 else 'pass'}.", rules=RULES)
    for character in state.characters:
        state = pass_rounds(play, state, character.id, rounds)
    return state


def list_round_offers(view_context: ArpleViewContext) -> Iterator[Offer]:
    """Yield `pass-rounds` while, with no fight, a condition is counted in turns."""
    state = view_context.state
    if state.fight is None and (
        longest := max(map(count_remaining_rounds, state.characters), default=0)
    ):
        longest = min(MAX_ROUNDS, longest)
        yield Offer(
            "pass-rounds",
            "Let rounds pass",
            _pass_rounds_for_all,
            fields=(
                Field("number", "rounds", "Rounds", longest, low=1, high=MAX_ROUNDS, tucked=True),
            ),
            detail=f"The longest condition has {counted(longest, 'round')} left",
            group="Between fights",
            rules=RULES,
        )
