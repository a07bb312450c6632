"""Describes how a fight ended, for the recap."""

import re
from collections import Counter
from collections.abc import Callable, Sequence

from tablekeep.rules.state import PARTY, C, Character
from tablekeep.rules.tactics import FLED, SURRENDERED
from tablekeep.rules.words import counted, format_list

_NUMBER_SUFFIX_PATTERN = re.compile(r" \d+$")


def describe_fight_outcome(
    fighters: Sequence[C], round_count: int, is_out: Callable[[C], bool]
) -> str:
    """Return a summary that depends only on the `fighters` that players can see."""
    visible = [fighter for fighter in fighters if not fighter.is_secret]
    party = [fighter for fighter in visible if fighter.side == PARTY]
    foes = [fighter for fighter in visible if fighter.side != PARTY]
    rounds = counted(round_count, "round")
    if not (party and foes):
        text = f"A fight ended after {rounds}."
    elif all(map(is_out, party)):
        text = f"The party lost to {_format_names(foes)} in {rounds}."
    elif all(map(is_out, foes)):
        text = f"The party won against {_format_names(foes)} in {rounds}."
    else:
        text = f"The fight with {_format_names(foes)} ended after {rounds}, with no winner."
    out = [fighter for fighter in (*party, *foes) if is_out(fighter)]
    for verb in "fell", "fled", "surrendered":
        if group := [fighter for fighter in out if _get_exit_verb(fighter) == verb]:
            text += f" {_format_names(group)} {verb}."
    return text


def _get_exit_verb(fighter: Character) -> str:
    if fighter.has_condition(FLED):
        return "fled"
    return "surrendered" if fighter.has_condition(SURRENDERED) else "fell"


def _format_names(characters: Sequence[Character]) -> str:
    """Return text such as `Goblin ×3 and Ogre`."""
    stems = [_NUMBER_SUFFIX_PATTERN.sub("", character.name) for character in characters]
    names = dict(zip(stems, (character.name for character in characters), strict=True))
    return format_list(
        names[stem] if count == 1 else f"{stem} ×{count}" for stem, count in Counter(stems).items()
    )
