"""A career: the master, each chapter's chore, and the attribute points that chapters earn."""

from collections.abc import Iterator
from dataclasses import replace

from tablekeep.games.apprentice.attributes import ATTRIBUTES, Attribute
from tablekeep.games.apprentice.state import (
    CHAPTERS_PER_POINT,
    MAX_ADVANCED_SCORE,
    ApprenticeCharacter,
    ApprenticePlay,
    ApprenticeState,
    Master,
)
from tablekeep.rules.fields import Field, Option, make_choice_field
from tablekeep.rules.gm_defaults import STORY_GROUP
from tablekeep.rules.offers import Offer
from tablekeep.rules.play import changing
from tablekeep.rules.random_tables import draw_entry
from tablekeep.rules.state import replace_at_path

_RANDOM_HELP = "Leave it empty for a random one."
CHORE_FIELD = Field("text", "chore", "The chore", "", help=_RANDOM_HELP, tucked=True)
_MASTER_TABLES = {
    "name": "Masters’ names",
    "field": "Masters’ fields",
    "temper": "Masters’ tempers",
    "sanctum": "Sanctums",
}


def credit_chapter(play: ApprenticePlay, state: ApprenticeState) -> ApprenticeState:
    """Count the chapter for each apprentice still in play, and award the points that are due."""
    for member in state.active_members:
        credited = replace(member, chapter_count=member.chapter_count + 1)
        if credited.chapter_count % CHAPTERS_PER_POINT == 0:
            credited = replace(credited, points_to_spend=credited.points_to_spend + 1)
            play.tell(
                f"{member.name} has seen {credited.chapter_count} chapters through, and earns an "
                "attribute point.",
                rules=("Growing up",),
                tone="good",
            )
        state = state.replace_characters(credited)
    return state


def list_advancement_offers(apprentice: ApprenticeCharacter) -> Iterator[Offer]:
    options = tuple(
        Option(attribute, f"{attribute.title()} to {score + 1}")
        for attribute in ATTRIBUTES
        if apprentice.points_to_spend
        and (score := apprentice.base_stats[attribute]) < MAX_ADVANCED_SCORE
    )
    if options:
        yield Offer(
            "raise-attribute",
            "Raise an attribute",
            changing(apprentice.id, _raise_attribute),
            fields=(make_choice_field("attribute", "Attribute", options),),
            group="Career",
            rules=("Growing up",),
        )


def make_master_offer(state: ApprenticeState) -> Offer:
    fields = tuple(
        Field("text", key, key.title(), getattr(state.master, key, ""), help=_RANDOM_HELP)
        for key in _MASTER_TABLES
    )
    label = "Change the master" if state.master else "Name the master"
    return Offer(
        "set-master", label, _set_master, fields=fields, group=STORY_GROUP, rules=("The master",)
    )


def make_chore_offer() -> Offer:
    return Offer(
        "set-chore",
        "Set the chore",
        set_chore,
        fields=(CHORE_FIELD,),
        detail="At random, unless you write one.",
        group=STORY_GROUP,
        rules=("The master",),
    )


def set_chore(play: ApprenticePlay, state: ApprenticeState, chore: str) -> ApprenticeState:
    """Set the chapter's `chore`, or a random one if it is empty. A missing master is random too."""
    if state.master is None:
        state = _set_master(play, state)
    assert state.master is not None
    chore = chore or draw_entry(play.dice, play.context.content.tables, "Chores")
    play.tell(f"{state.master.name} sets a chore: {chore}", rules=("The master",), tone="magic")
    return replace(state, chore=chore)


def _set_master(play: ApprenticePlay, state: ApprenticeState, **values: str) -> ApprenticeState:
    master = Master(
        **{
            key: values.get(key) or draw_entry(play.dice, play.context.content.tables, table_name)
            for key, table_name in _MASTER_TABLES.items()
        }
    )
    play.tell(
        f"Your master is {master.name}.",
        calculation=(f"{key.title()}: {getattr(master, key)}" for key in [*_MASTER_TABLES][1:]),
        rules=("The master",),
    )
    return replace(state, master=master)


def _raise_attribute(
    play: ApprenticePlay, apprentice: ApprenticeCharacter, attribute: Attribute
) -> ApprenticeCharacter:
    score = apprentice.base_stats[attribute] + 1
    play.tell(
        f"{apprentice.name}’s {attribute.title()} rises to {score}.",
        rules=("Growing up",),
        tone="good",
    )
    raised = replace_at_path(apprentice, ("base_stats", attribute), score)
    if current_score := apprentice.current_stats[attribute]:
        raised = replace_at_path(raised, ("current_stats", attribute), current_score + 1)
    return replace(raised, points_to_spend=apprentice.points_to_spend - 1)
