"""The warning before a loss of Fate, and its application and logging."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from tablekeep.games.apprentice.attributes import Attribute
from tablekeep.games.apprentice.mechanics.rolls import (
    FateLossResult,
    list_harmable_attributes,
    predict_fate_loss,
)
from tablekeep.games.apprentice.state import ApprenticeCharacter, ApprenticePlay, ApprenticeState
from tablekeep.rules.words import format_list


def format_harm_warning(apprentice: ApprenticeCharacter, attribute: Attribute, cause: str) -> str:
    """Return the harm that `cause`, such as "a miss", would do, or "" if it costs only Fate."""
    loss = predict_fate_loss(apprentice.current_stats, attribute)
    if not loss.harmed_attribute:
        return ""
    attributes = format_list(
        map(str.title, list_harmable_attributes(apprentice.current_stats, attribute)), "or"
    )
    dropout_text = ", which puts them out of play" if loss.stats.is_out else ""
    return f"{apprentice.name} has no Fate left: {cause} costs 1 {attributes}{dropout_text}."


def apply_fate_losses(
    play: ApprenticePlay,
    state: ApprenticeState,
    members: Iterable[ApprenticeCharacter],
    losses: Iterator[FateLossResult],
) -> ApprenticeState:
    """Apply the next of `losses` to each of `members`."""
    for member in members:
        # The checkpoint comes first, because `next(losses)` can suspend the action.
        play.set_checkpoint(state)
        state = state.replace_characters(apply_fate_loss(play, member, next(losses)))
    return state


def apply_fate_loss(
    play: ApprenticePlay, apprentice: ApprenticeCharacter, loss: FateLossResult
) -> ApprenticeCharacter:
    """Log `loss`, and return `apprentice` with the stats that result from it."""
    name, stats = apprentice.name, loss.stats
    if loss.harmed_attribute:
        play.tell(
            f"{name} has no Fate to lose, and loses 1 {loss.harmed_attribute.title()} instead, "
            f"down to {stats[loss.harmed_attribute]}. Fate refills to {stats.fate}.",
            rules=("Harm",),
            tone="bad",
        )
    elif stats.fate == 0:
        text = f"{name} loses their last point of Fate. The next loss will hurt."
        play.tell(text, rules=("Fate",), tone="warn")
    else:
        play.tell(f"{name} loses 1 Fate, and has {stats.fate} left.", rules=("Fate",))
    if stats.is_out:
        play.tell(f"{name} is out of play.", rules=("Dropping out",), tone="bad")
    return replace(apprentice, current_stats=stats)
