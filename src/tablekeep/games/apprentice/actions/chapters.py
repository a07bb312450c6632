"""Dropping out, and the beginning and end of a chapter."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from tablekeep.games.apprentice.actions import career, challenges
from tablekeep.games.apprentice.state import (
    ApprenticeCharacter,
    ApprenticePlay,
    ApprenticeState,
    ApprenticeViewContext,
    Challenge,
    Proposal,
)
from tablekeep.rules.fields import Field
from tablekeep.rules.offers import Offer
from tablekeep.rules.words import counted

CAREER_OPTION = Field(
    "toggle",
    "career",
    "Career play",
    True,
    help="The story runs over many chapters, and whoever drops out is back for the next.",
    rule="Chapters",
)


def format_heading(state: ApprenticeState) -> str:
    return f"Chapter {state.chapter}" + (f": {state.title}" if state.title else "")


def list_unexplained_dropouts(state: ApprenticeState) -> list[ApprenticeCharacter]:
    """Return the party members who are out of play and have no `dropout_reason` yet."""
    return [
        apprentice
        for apprentice in state.party
        if apprentice.current_stats.is_out and not apprentice.dropout_reason
    ]


def reconcile_chapter(
    play: ApprenticePlay, state: ApprenticeState, leaving_id: str = ""
) -> ApprenticeState:
    """Remove the proposals, help and own challenges of those out of play or with `leaving_id`.

    Also clears `dropout_reason` for those back in play, and ends the chapter if all who remain are
    out.
    """
    returned = (
        member
        for member in state.characters
        if member.dropout_reason and not member.current_stats.is_out
    )
    state = state.replace_characters(*(replace(member, dropout_reason="") for member in returned))
    active_ids = {member.id for member in state.active_members} - {leaving_id}

    def remove_inactive_helpers(challenge: Challenge) -> Challenge:
        helper_ids = tuple(
            helper_id for helper_id in challenge.helper_ids if helper_id in active_ids
        )
        return replace(challenge, helper_ids=helper_ids)

    for challenge in state.challenges:
        if challenge.owner_id and challenge.owner_id not in active_ids:
            state = challenges.remove_challenge(state, challenge.id)
    state = replace(state, challenges=tuple(map(remove_inactive_helpers, state.challenges)))
    state = state.close_requests(
        proposal
        for proposal in state.list_requests(Proposal)
        if proposal.asker_id not in active_ids
    )
    has_party = any(member.id != leaving_id for member in state.party)
    if has_party and not active_ids and not state.ended:
        play.tell("Every apprentice is out.", rules=("Dropping out",), tone="bad")
        return end_chapter(play, state)
    return state


def end_chapter(play: ApprenticePlay, state: ApprenticeState) -> ApprenticeState:
    overcome_text = counted(len(state.overcome), "challenge")
    is_career = play.context.is_option_enabled("career")
    subject = format_heading(state) if is_career else "The story"
    play.tell(f"{subject} is over, with {overcome_text} overcome.", rules=("Chapters",))
    if is_career:
        state = career.credit_chapter(play, state)
    return replace(state, ended=True, challenges=()).close_requests(state.list_requests(Proposal))


def _restore_apprentices(state: ApprenticeState) -> ApprenticeState:
    restored = (
        replace(apprentice, current_stats=apprentice.base_stats, dropout_reason="", may_cast=False)
        for apprentice in state.characters
    )
    return replace(state, characters=tuple(restored))


def _begin_chapter(
    play: ApprenticePlay, state: ApprenticeState, title: str, chore: str
) -> ApprenticeState:
    state = replace(
        _restore_apprentices(state),
        chapter=state.chapter + 1,
        title=title,
        ended=False,
        overcome=(),
        chore="",
    )
    heading = format_heading(state)
    text = f"{heading} begins. Everyone is back, with every attribute and all their Fate."
    play.tell(text, rules=("Chapters",), tone="good")
    return career.set_chore(play, state, chore) if chore or state.master else state


def recover_party(play: ApprenticePlay, state: ApprenticeState) -> ApprenticeState:
    """Begin the next chapter if this one has ended, and otherwise restore the party's stats."""
    if state.ended:
        return _begin_chapter(play, state, "", "")
    return _restore_apprentices(state)


def is_chapter_unstarted(state: ApprenticeState) -> bool:
    return not (state.ended or state.chore or state.challenges or state.prepared or state.overcome)


def list_chapter_gm_offers(view_context: ApprenticeViewContext) -> Iterator[Offer]:
    state, is_career = view_context.state, view_context.context.is_option_enabled("career")
    make_offer = partial(Offer, group="Chapters", rules=("Chapters",))
    for apprentice in list_unexplained_dropouts(state):
        default_reason = _suggest_dropout_reason(apprentice)
        yield make_offer(
            f"explain:{apprentice.id}",
            f"Say why {apprentice.name} is out",
            partial(_explain_dropout, character_id=apprentice.id),
            fields=(Field("text", "text", "What happened", default_reason, required=True),),
            urgent=True,
            rules=("Dropping out",),
        )
    if state.ended:
        yield make_offer(
            "begin-chapter",
            f"Begin chapter {state.chapter + 1}",
            _begin_chapter,
            fields=(Field("text", "title", "Its title", ""), career.CHORE_FIELD),
            refusal="" if is_career else "Without career play there is only one chapter.",
        )
    else:
        if is_chapter_unstarted(state):
            yield career.make_chore_offer()
        yield make_offer(
            "end-chapter", "End the chapter" if is_career else "End the story", end_chapter
        )


def _explain_dropout(
    play: ApprenticePlay, state: ApprenticeState, character_id: str, text: str
) -> ApprenticeState:
    play.tell(f"Why {state[character_id].name} is out: {text}", rules=("Dropping out",))
    return state.replace_characters(replace(state[character_id], dropout_reason=text))


def _suggest_dropout_reason(apprentice: ApprenticeCharacter) -> str:
    if apprentice.current_stats.body == 0:
        return "Sent to bed with a poultice."
    if apprentice.current_stats.mind == 0:
        return "Too muddled to tell a broom from a badger."
    return "Hiding in the linen chest, and not coming out."
