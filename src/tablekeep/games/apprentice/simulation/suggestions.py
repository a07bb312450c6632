"""What sensible apprentices do about an open challenge."""

from collections.abc import Iterator

from tablekeep.games.apprentice.state import ApprenticeViewContext
from tablekeep.rules.suggestions import Suggestion

_SPELL_VALUES = {"text": "A spell for the task."}


def list_suggestions(view_context: ApprenticeViewContext) -> Iterator[Suggestion]:
    """For the newest challenge: a prepared idea, the best team, and after a miss a spell.

    An idea that is a challenge of its own is used only after a miss, and before the spell.
    """
    state = view_context.state
    if not (members := state.active_members):
        return
    lead_id = members[0].id
    for challenge in reversed(state.challenges):
        for index, idea in enumerate(challenge.prepared_simplifications):
            if not idea.is_used and (challenge.has_failed_attempt or not idea.difficulty):
                yield Suggestion(lead_id, f"use-idea:{challenge.id}:{index + 1}")
        best_try = Suggestion(lead_id, f"best-try:{challenge.id}")
        if not challenge.failures:
            yield best_try
        for caster in sorted(members, key=lambda member: -member.current_stats.fate):
            yield Suggestion(caster.id, f"spell:{challenge.id}", _SPELL_VALUES)
        yield best_try
