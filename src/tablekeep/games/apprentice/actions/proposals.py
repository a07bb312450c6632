"""Players' proposals of simplifications and new approaches, and the GM's rulings on them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Literal

from tablekeep.games.apprentice.actions import challenges
from tablekeep.games.apprentice.actions.challenges import (
    ATTRIBUTE_FIELD,
    DEFAULT_REDUCTION_DETAIL,
    DIFFICULTY_FIELD,
    REDUCTION_FIELD,
)
from tablekeep.games.apprentice.attributes import UNNAMED, Attribute
from tablekeep.games.apprentice.state import (
    ApprenticeCharacter,
    ApprenticePlay,
    ApprenticeState,
    Challenge,
    Proposal,
    SimplificationEffect,
)
from tablekeep.rules.fields import Field
from tablekeep.rules.offers import Offer
from tablekeep.rules.state import replace_at_path

_SIMPLIFICATION_FIELDS = (
    Field("text", "text", "How would you make it easier?", "", required=True),
)
_APPROACH_FIELDS = (
    Field("text", "text", "How do you go about it?", "", required=True),
    replace(ATTRIBUTE_FIELD, label="What you think it takes", help="The GM has the last word."),
)
_NO_ROLL_FIELD = Field("toggle", "no_roll", "If it works, no roll is needed", False)


def list_proposal_offers(
    state: ApprenticeState, actor: ApprenticeCharacter, challenge: Challenge
) -> Iterator[Offer]:
    yield from _list_prepared_offers(state, actor, challenge)
    submit_proposal = partial(_submit_proposal, character_id=actor.id, challenge_id=challenge.id)
    for proposal in state.list_requests(Proposal):
        if (proposal.asker_id, proposal.challenge_id) == (actor.id, challenge.id):
            yield Offer(
                f"withdraw:{proposal.id}",
                "Take back your idea",
                partial(_withdraw_proposal, proposal=proposal),
                detail=proposal.text,
                group=challenge.name,
            )
    yield Offer(
        f"simplify:{challenge.id}",
        "Make it easier",
        partial(submit_proposal, category="simplification"),
        fields=_SIMPLIFICATION_FIELDS,
        detail="Put an idea to the GM.",
        group=challenge.name,
        rules=("Simplifying",),
    )
    yield Offer(
        f"approach:{challenge.id}",
        "Go about it another way",
        partial(submit_proposal, category="approach"),
        fields=_APPROACH_FIELDS,
        detail="It may use another attribute.",
        group=challenge.name,
        refusal=challenges.get_approach_refusal(challenge),
        rules=("Approaches",),
    )


def list_proposal_gm_offers(state: ApprenticeState) -> Iterator[Offer]:
    for proposal in state.list_requests(Proposal):
        yield from _list_ruling_offers(state, proposal)


def _list_prepared_offers(
    state: ApprenticeState, actor: ApprenticeCharacter, challenge: Challenge
) -> Iterator[Offer]:
    for index, idea in enumerate(challenge.prepared_simplifications):
        if idea.is_used:
            continue
        detail = f"Lowers the difficulty by {idea.reduction}."
        if idea.difficulty:
            detail = f"A challenge of its own, {idea.attribute.title()} {idea.difficulty}. {detail}"
        yield Offer(
            f"use-idea:{challenge.id}:{index + 1}",
            idea.text,
            partial(_use_prepared_idea, name=actor.name, challenge=challenge, index=index),
            detail=detail,
            group=challenge.name,
            refusal=challenges.get_pose_refusal(state) if idea.difficulty else "",
            rules=("Simplifying",),
        )


def _use_prepared_idea(
    play: ApprenticePlay, state: ApprenticeState, name: str, challenge: Challenge, index: int
) -> ApprenticeState:
    idea = challenge.prepared_simplifications[index]
    play.tell(f"{name} has an idea for “{challenge.name}”: {idea.text}", rules=("Simplifying",))
    path = ("prepared_simplifications", index, "is_used")
    state = state.replace_challenge(replace_at_path(challenge, path, True))
    effect = SimplificationEffect(challenge.id, idea.reduction)
    if not idea.difficulty:
        return challenges.simplify_challenge(play, state, effect)
    return challenges.pose_challenge(
        play, state, idea.text, idea.difficulty, idea.attribute, simplification=effect
    )


def _submit_proposal(
    play: ApprenticePlay,
    state: ApprenticeState,
    character_id: str,
    challenge_id: int,
    category: Literal["simplification", "approach"],
    text: str,
    attribute: Attribute = UNNAMED,
) -> ApprenticeState:
    """Add a proposal. It replaces the character's last of this `category` for the challenge."""
    proposer_name, challenge_name = state[character_id].name, state.get_challenge(challenge_id).name
    if category == "approach":
        play.tell(
            f"{proposer_name} would go about “{challenge_name}” another way: {text}",
            rules=("Approaches",),
        )
    else:
        play.tell(
            f"{proposer_name} has an idea for “{challenge_name}”: {text}", rules=("Simplifying",)
        )
    state = state.close_requests(
        existing
        for existing in state.list_requests(Proposal)
        if (existing.asker_id, existing.category, existing.challenge_id)
        == (character_id, category, challenge_id)
    )
    proposal = Proposal(
        asker_id=character_id,
        category=category,
        challenge_id=challenge_id,
        text=text,
        attribute=attribute,
    )
    return play.open_request(state, proposal)


def _withdraw_proposal(
    play: ApprenticePlay, state: ApprenticeState, proposal: Proposal
) -> ApprenticeState:
    play.tell(f"{state[proposal.asker_id].name} takes back an idea: {proposal.text}")
    return state.close_requests([proposal])


def _list_ruling_offers(state: ApprenticeState, proposal: Proposal) -> Iterator[Offer]:
    challenge_id, subject = proposal.challenge_id, f"{state[proposal.asker_id].name}’s idea"

    def close_proposal(
        play: ApprenticePlay, state: ApprenticeState, verdict: str
    ) -> ApprenticeState:
        play.tell(f"The GM {verdict}.")
        return state.close_requests([proposal])

    def grant_simplification(
        play: ApprenticePlay, state: ApprenticeState, by: int | None = None
    ) -> ApprenticeState:
        return challenges.simplify_challenge(
            play,
            close_proposal(play, state, f"likes {subject}"),
            SimplificationEffect(challenge_id, by),
        )

    def grant_as_challenge(
        play: ApprenticePlay,
        state: ApprenticeState,
        difficulty: int,
        attribute: Attribute,
        by: int,
        no_roll: bool,
    ) -> ApprenticeState:
        state = close_proposal(play, state, f"makes {subject} a challenge of its own")
        effect = SimplificationEffect(challenge_id, None if no_roll else by)
        return challenges.pose_challenge(
            play, state, proposal.text, difficulty, attribute, simplification=effect
        )

    def allow_approach(
        play: ApprenticePlay, state: ApprenticeState, attribute: Attribute
    ) -> ApprenticeState:
        state = close_proposal(play, state, f"allows {subject}")
        return challenges.add_approach(play, state, challenge_id, proposal.text, attribute)

    make_offer = partial(Offer, group=f"{subject}: {proposal.text}", urgent=True)
    if proposal.category == "approach":
        attribute_field = replace(
            ATTRIBUTE_FIELD, label="The attribute that it uses", default=proposal.attribute
        )
        yield make_offer(
            f"allow:{proposal.id}",
            "Allow it",
            allow_approach,
            fields=(attribute_field,),
            refusal=challenges.get_approach_refusal(state.get_challenge(challenge_id)),
            rules=("Approaches",),
        )
    else:
        make_offer = partial(make_offer, rules=("Simplifying",))

        yield make_offer(
            f"grant:{proposal.id}",
            "It gets easier",
            grant_simplification,
            fields=(replace(REDUCTION_FIELD, tucked=True),),
            detail=DEFAULT_REDUCTION_DETAIL,
        )
        yield make_offer(f"grant-outright:{proposal.id}", "No roll needed", grant_simplification)
        yield make_offer(
            f"grant-as-challenge:{proposal.id}",
            "Make it a challenge",
            grant_as_challenge,
            fields=(
                replace(DIFFICULTY_FIELD, default=3),
                ATTRIBUTE_FIELD,
                replace(REDUCTION_FIELD, label="If it works, lower the difficulty by", default=2),
                _NO_ROLL_FIELD,
            ),
            refusal=challenges.get_pose_refusal(state),
        )
    yield make_offer(
        f"refuse:{proposal.id}",
        "Turn it down",
        partial(close_proposal, verdict=f"rejects {subject}"),
    )
