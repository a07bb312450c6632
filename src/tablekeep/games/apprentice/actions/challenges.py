"""The GM's actions on challenges: prepare, pose, simplify, overcome and close."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from tablekeep.games.apprentice.attributes import MAX_DIFFICULTY, UNNAMED, Attribute
from tablekeep.games.apprentice.mechanics.rolls import DIE_SIDES, MAGIC_ATTRIBUTE
from tablekeep.games.apprentice.pack_schema import ApprenticeChallengeSpec
from tablekeep.games.apprentice.state import (
    ApprenticePlay,
    ApprenticeState,
    Approach,
    Challenge,
    ChallengeKind,
    PreparedSimplification,
    Proposal,
    SimplificationEffect,
)
from tablekeep.rules.fields import Field, Option
from tablekeep.rules.offers import Forecast, Offer

MAX_OPEN_CHALLENGES = 8
MAX_PREPARED_CHALLENGES = 100
MAX_APPROACHES = 12

ATTRIBUTE_FIELD = Field(
    "choice",
    "attribute",
    "Attribute",
    "body",
    options=(
        Option("body", "Body", "Speed, health and force."),
        Option("mind", "Mind", "Knowledge and learning."),
        Option("soul", "Soul", "Personality and will, and resisting magic."),
        Option(UNNAMED, "Unnamed", "Nothing to compare: the die alone decides."),
    ),
    rule="Approaches",
)
DIFFICULTY_FIELD = Field(
    "number",
    "difficulty",
    "Difficulty",
    4,
    low=1,
    high=MAX_DIFFICULTY,
    help=f"3 is a bother and 5 is hard. Above {DIE_SIDES} takes a group, a good idea or a spell.",
    rule="Challenges",
)
REDUCTION_FIELD = Field("number", "by", "Lower the difficulty by", 1, low=1, high=MAX_DIFFICULTY)
DEFAULT_REDUCTION_DETAIL = "By 1, unless you say more."
_CHALLENGE_FIELDS = (
    Field("text", "name", "What must be done", "", required=True),
    DIFFICULTY_FIELD,
    replace(ATTRIBUTE_FIELD, help="For the obvious approach. Players can propose others."),
    Field("prose", "description", "To read aloud", "", tucked=True),
)


def format_requirements(challenge: Challenge) -> str:
    """Return text such as `Difficulty 4, Body or Soul`."""
    attributes = dict.fromkeys(
        approach.attribute for approach in challenge.approaches if approach.attribute != UNNAMED
    )
    attributes_text = " or ".join(map(str.title, attributes)) or "unnamed"
    return f"Difficulty {challenge.difficulty}, {attributes_text}"


def prepare_challenge(
    play: ApprenticePlay,
    state: ApprenticeState,
    name: str,
    difficulty: int,
    attribute: Attribute,
    description: str = "",
) -> ApprenticeState:
    return add_prepared(play, state, _create_challenge(0, name, difficulty, attribute, description))


def build_challenge(spec: ApprenticeChallengeSpec) -> Challenge:
    """Return the challenge of `spec`, for `add_prepared` or `open_challenge` to give an id."""
    challenge = _create_challenge(0, spec.name, spec.difficulty, spec.attribute, spec.description)
    approaches = (Approach(approach.attribute, approach.text) for approach in spec.approaches)
    return replace(
        challenge,
        approaches=(*challenge.approaches, *approaches),
        prepared_simplifications=tuple(
            PreparedSimplification(idea.text, idea.by, idea.difficulty, idea.attribute)
            for idea in spec.simplifications
        ),
    )


def add_prepared(
    play: ApprenticePlay, state: ApprenticeState, challenge: Challenge
) -> ApprenticeState:
    challenge = replace(challenge, id=state.last_prepared_id + 1)
    text = f"Prepared in secret: {challenge.name}. {format_requirements(challenge)}."
    play.whisper(text, rules=("Challenges",))
    return replace(state, prepared=(*state.prepared, challenge), last_prepared_id=challenge.id)


def get_prepare_refusal(state: ApprenticeState) -> str:
    if len(state.prepared) >= MAX_PREPARED_CHALLENGES:
        return f"At most {MAX_PREPARED_CHALLENGES} challenges can be prepared. Discard some."
    return ""


def pose_challenge(
    play: ApprenticePlay,
    state: ApprenticeState,
    name: str,
    difficulty: int,
    attribute: Attribute,
    description: str = "",
    simplification: SimplificationEffect | None = None,
) -> ApprenticeState:
    challenge = _create_challenge(0, name, difficulty, attribute, description)
    return open_challenge(play, state, replace(challenge, simplification=simplification))


def open_challenge(
    play: ApprenticePlay, state: ApprenticeState, challenge: Challenge
) -> ApprenticeState:
    challenge = replace(challenge, id=state.last_challenge_id + 1)
    requirements = format_requirements(challenge)
    text = f"A challenge: “{challenge.name}”. {requirements}. {challenge.description}"
    play.tell(text.strip(), rules=("Challenges",), tone="warn")
    return replace(state, challenges=(*state.challenges, challenge), last_challenge_id=challenge.id)


def add_own_challenge(
    state: ApprenticeState, kind: ChallengeKind, owner_id: str, name: str, difficulty: int
) -> ApprenticeState:
    """Open a challenge of `MAGIC_ATTRIBUTE` that the character `owner_id` must try once."""
    challenge = _create_challenge(
        state.last_challenge_id + 1, name, difficulty, MAGIC_ATTRIBUTE, ""
    )
    challenges = (*state.challenges, replace(challenge, kind=kind, owner_id=owner_id))
    return replace(state, challenges=challenges, last_challenge_id=challenge.id)


def get_pose_refusal(state: ApprenticeState) -> str:
    if state.ended:
        return "The chapter is over."
    if len(state.challenges) >= MAX_OPEN_CHALLENGES:
        return f"At most {MAX_OPEN_CHALLENGES} challenges can be open. Close one first."
    return ""


def add_approach(
    play: ApprenticePlay, state: ApprenticeState, challenge_id: int, text: str, attribute: Attribute
) -> ApprenticeState:
    challenge = state.get_challenge(challenge_id)
    attribute_text = "names no attribute" if attribute == UNNAMED else f"uses {attribute.title()}"
    play.tell(
        f"A new approach to “{challenge.name}”: “{text}”. It {attribute_text}.",
        rules=("Approaches",),
    )
    approaches = (*challenge.approaches, Approach(attribute, text))
    return state.replace_challenge(replace(challenge, approaches=approaches))


def get_approach_refusal(challenge: Challenge) -> str:
    is_full = len(challenge.approaches) >= MAX_APPROACHES
    return f"A challenge can have at most {MAX_APPROACHES} approaches." if is_full else ""


def simplify_challenge(
    play: ApprenticePlay, state: ApprenticeState, effect: SimplificationEffect
) -> ApprenticeState:
    """Apply `effect` to its challenge. Teams that have failed may then try again."""
    challenge = state.get_challenge(effect.challenge_id)
    if effect.reduction is None:
        play.tell(f"“{challenge.name}” needs no roll now.", rules=("Simplifying",), tone="good")
        return overcome_challenge(play, state, challenge.id)
    difficulty = max(1, challenge.difficulty - effect.reduction)
    play.tell(
        f"“{challenge.name}” drops from difficulty {challenge.difficulty} to {difficulty}.",
        rules=("Simplifying",),
        tone="good",
    )
    approach_index = challenge.get_last_tried_approach_index()
    simplified = replace(
        challenge, difficulty=difficulty, failures=(), last_approach_index=approach_index
    )
    return state.replace_challenge(simplified)


def overcome_challenge(
    play: ApprenticePlay, state: ApprenticeState, challenge_id: int
) -> ApprenticeState:
    """Close the challenge as overcome and, if it is a simplification, apply its effect."""
    challenge = state.get_challenge(challenge_id)
    state = remove_challenge(state, challenge_id)
    if challenge.kind == "ordinary":
        state = replace(state, overcome=(*state.overcome, challenge.name))
        play.record_event("fight", f"The apprentices overcame “{challenge.name}”.")
    return (
        simplify_challenge(play, state, challenge.simplification)
        if challenge.simplification
        else state
    )


def get_pose_offer_id(prepared: Challenge) -> str:
    return f"pose:{prepared.id}"


def list_challenge_gm_offers(state: ApprenticeState) -> Iterator[Offer]:
    make_offer = partial(Offer, rules=("Challenges",))
    for challenge in state.challenges:
        if challenge.kind != "resistance":
            yield from _list_open_challenge_offers(challenge)
    yield make_offer(
        "pose",
        "Pose a challenge",
        pose_challenge,
        fields=_CHALLENGE_FIELDS,
        forecast=_forecast_difficulty,
        group="Challenges",
        refusal=get_pose_refusal(state),
    )
    yield make_offer(
        "prepare",
        "Prepare one in secret",
        prepare_challenge,
        fields=_CHALLENGE_FIELDS,
        forecast=_forecast_difficulty,
        group="Challenges",
        refusal=get_prepare_refusal(state),
    )
    for challenge in state.prepared:
        yield make_offer(
            get_pose_offer_id(challenge),
            challenge.name,
            partial(pose_prepared, prepared=challenge),
            detail=format_requirements(challenge),
            group="Prepared in secret: tap to pose",
            refusal=get_pose_refusal(state),
        )


def list_challenge_gm_tools(state: ApprenticeState) -> Iterator[Offer]:
    for challenge in state.challenges:
        if challenge.kind == "resistance":
            group = f"{state[challenge.owner_id].name}: {challenge.name}"
            yield from (replace(o, group=group) for o in _list_open_challenge_offers(challenge))
    for challenge in state.prepared:
        yield Offer(
            f"revise:{challenge.id}",
            f"Change “{challenge.name}”",
            partial(_revise_prepared, challenge_id=challenge.id),
            fields=tuple(
                replace(field, default=getattr(challenge, field.name))
                for field in _CHALLENGE_FIELDS
            ),
            forecast=_forecast_difficulty,
            group="Prepared in secret",
        )
        yield Offer(
            f"discard:{challenge.id}",
            f"Discard “{challenge.name}”",
            partial(_discard_prepared, prepared=challenge),
            group="Prepared in secret",
        )


def _list_open_challenge_offers(challenge: Challenge) -> Iterator[Offer]:
    challenge_id = challenge.id

    def lower_difficulty(play: ApprenticePlay, state: ApprenticeState, by: int) -> ApprenticeState:
        return simplify_challenge(play, state, SimplificationEffect(challenge_id, by))

    def waive_roll(play: ApprenticePlay, state: ApprenticeState) -> ApprenticeState:
        return simplify_challenge(play, state, SimplificationEffect(challenge_id, None))

    def close_challenge(play: ApprenticePlay, state: ApprenticeState) -> ApprenticeState:
        play.tell(f"The GM closes “{challenge.name}”, unsolved.", rules=("Trying again",))
        play.record_event("fight", f"“{challenge.name}” was left unsolved.")
        return remove_challenge(state, challenge_id)

    make_offer = partial(Offer, group=challenge.name, rules=("Simplifying",))

    yield make_offer(
        f"ease:{challenge_id}",
        "Make it easier",
        lower_difficulty,
        fields=(replace(REDUCTION_FIELD, tucked=True),),
        detail=DEFAULT_REDUCTION_DETAIL,
    )
    yield make_offer(f"waive:{challenge_id}", "No roll needed", waive_roll)
    yield make_offer(
        f"approach:{challenge_id}",
        "Allow a new approach",
        partial(add_approach, challenge_id=challenge_id),
        fields=(
            Field("text", "text", "The approach", "Another way", required=True),
            ATTRIBUTE_FIELD,
        ),
        refusal=get_approach_refusal(challenge),
        rules=("Approaches",),
    )
    yield make_offer(
        f"close:{challenge_id}", "Close it unsolved", close_challenge, rules=("Trying again",)
    )


def _create_challenge(
    challenge_id: int, name: str, difficulty: int, attribute: Attribute, description: str
) -> Challenge:
    return Challenge(
        id=challenge_id,
        name=name,
        difficulty=difficulty,
        approaches=(Approach(attribute),),
        description=description,
    )


def _forecast_difficulty(difficulty: int, **_: object) -> Forecast:
    warning = "One apprentice cannot succeed at this by rolling."
    return Forecast(warning=warning if difficulty > DIE_SIDES else "")


def pose_prepared(
    play: ApprenticePlay, state: ApprenticeState, prepared: Challenge
) -> ApprenticeState:
    state = replace(
        state, prepared=tuple(existing for existing in state.prepared if existing.id != prepared.id)
    )
    return open_challenge(play, state, prepared)


def _revise_prepared(
    play: ApprenticePlay, state: ApprenticeState, challenge_id: int, **values: Any
) -> ApprenticeState:
    old = next(challenge for challenge in state.prepared if challenge.id == challenge_id)
    revised = _create_challenge(challenge_id, **values)
    revised = replace(
        revised,
        approaches=(*revised.approaches, *old.approaches[1:]),
        prepared_simplifications=old.prepared_simplifications,
    )
    play.whisper(f"Changed in secret: {revised.name}. {format_requirements(revised)}.")
    return replace(
        state,
        prepared=tuple(
            revised if existing.id == challenge_id else existing for existing in state.prepared
        ),
    )


def _discard_prepared(
    play: ApprenticePlay, state: ApprenticeState, prepared: Challenge
) -> ApprenticeState:
    play.whisper(f"Discarded: {prepared.name}.")
    return replace(
        state, prepared=tuple(existing for existing in state.prepared if existing.id != prepared.id)
    )


def remove_challenge(state: ApprenticeState, challenge_id: int) -> ApprenticeState:
    """Remove the challenge, its proposals and, recursively, its open simplifications."""
    for challenge in state.challenges:
        if challenge.simplification and challenge.simplification.challenge_id == challenge_id:
            state = remove_challenge(state, challenge.id)
    state = state.close_requests(
        proposal
        for proposal in state.list_requests(Proposal)
        if proposal.challenge_id == challenge_id
    )
    remaining = (existing for existing in state.challenges if existing.id != challenge_id)
    return replace(state, challenges=tuple(remaining))
