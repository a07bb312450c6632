"""Attribute checks, skill checks, saves, and the GM's requests for them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial, reduce

from tablekeep.games.arkana.content_models.values import ATTRIBUTES, CASTING_SKILLS
from tablekeep.games.arkana.mechanics import rolls
from tablekeep.games.arkana.mechanics.derived_stats import compute_target_number, get_attribute_term
from tablekeep.games.arkana.mechanics.rolls import compute_pass_probability
from tablekeep.games.arkana.pack_schema import canonicalize_skill_name
from tablekeep.games.arkana.state import (
    ArkanaCharacter,
    ArkanaCheckRequest,
    ArkanaContext,
    ArkanaPlay,
    ArkanaState,
    ArkanaViewContext,
)
from tablekeep.games.arkana.views.messages import format_terms, log_check
from tablekeep.rules.combat.turn_loop import make_characters_field
from tablekeep.rules.fields import Field, InvalidChoiceError, Option
from tablekeep.rules.identity_cache import cache_by_identity
from tablekeep.rules.offers import Chance, Forecast, Offer
from tablekeep.rules.views import Term
from tablekeep.rules.words import find_name, format_list, format_signed

_NO_SUBJECT_MESSAGE = "Both “attribute” and “skill” are empty. Give at least one."

MODIFIER_FIELD = Field("number", "modifier", "Extra modifier", 0, low=-100, high=100, tucked=True)
ATTRIBUTE_FIELD = Field(
    "choice",
    "attribute",
    "Attribute",
    "AWA",
    options=tuple(Option(attribute, name) for attribute, name in ATTRIBUTES.items()),
    rule="Attributes",
)


def roll_save(play: ArkanaPlay, character: ArkanaCharacter, threat: str, modifier: int = 0) -> bool:
    """Roll and log a Willpower check against `threat`, and return whether it passed."""
    target = compute_target_number(
        character, play.context, get_attribute_term(character, play.context, "WIL"), modifier
    )
    result = rolls.roll_check(play.dice.by(character), target.number, "a save")
    outcome = f"{character.name} {'saves' if result.passed else 'fails to save'} against {threat}"
    log_check(play, character, outcome, target, result, "Saves")
    return result.passed


@cache_by_identity
def list_skill_offers(character: ArkanaCharacter, context: ArkanaContext) -> tuple[Offer, ...]:
    """Omit the casting skills, whose offers are in `spells`."""
    return tuple(
        _make_check_offer(f"skill:{name}", "Skills", character, context, Term(name, percent))
        for name, percent in character.skills.items()
        if name not in CASTING_SKILLS
    )


@cache_by_identity
def list_attribute_offers(character: ArkanaCharacter, context: ArkanaContext) -> tuple[Offer, ...]:
    return tuple(
        _make_check_offer(
            f"check:{attribute}",
            "Attributes",
            character,
            context,
            get_attribute_term(character, context, attribute),
        )
        for attribute in ATTRIBUTES
    )


def make_any_attribute_offer(character: ArkanaCharacter, context: ArkanaContext) -> Offer:
    get_term = partial(get_attribute_term, character, context)

    def resolve_check(
        play: ArkanaPlay, state: ArkanaState, attribute: str, modifier: int
    ) -> ArkanaState:
        return _resolve_check(play, state, character.id, get_term(attribute), modifier)

    def forecast_attribute(attribute: str, modifier: int) -> Forecast:
        return forecast_check(
            character, context, get_term(attribute), modifier, ATTRIBUTES[attribute]
        )

    return Offer(
        "check",
        "Check an attribute",
        resolve_check,
        fields=(ATTRIBUTE_FIELD, MODIFIER_FIELD),
        forecast=forecast_attribute,
        group="Checks",
        rules=("Checks",),
    )


def list_requested_check_offers(
    view_context: ArkanaViewContext, character: ArkanaCharacter
) -> Iterator[Offer]:
    for request in view_context.state.list_requests(ArkanaCheckRequest):
        if request.asked_id == character.id:
            yield _make_requested_check_offer(request, character, view_context.context)


def list_check_gm_offers(view_context: ArkanaViewContext) -> Iterator[Offer]:
    state, context = view_context.state, view_context.context

    def forecast_request(
        who: tuple[str, ...], attribute: str, modifier: int, reason: str, skill: str
    ) -> Forecast:
        return Forecast(
            tuple(
                _compute_request_chance(state[character_id], context, attribute, skill, modifier)
                for character_id in who
            )
        )

    if conscious := [character for character in state.party if not character.is_down]:
        yield Offer(
            "call-for-check",
            "Call for a check or a save",
            _request_checks,
            fields=(
                make_characters_field("who", "Who rolls", conscious, select_all=True),
                replace(
                    ATTRIBUTE_FIELD,
                    options=(*ATTRIBUTE_FIELD.options, Option("", "Only the skill")),
                    help="A save against fear or a spell is a check of Willpower.",
                ),
                replace(MODIFIER_FIELD, label="Modifier", tucked=False),
                Field("text", "reason", "What for", ""),
                Field(
                    "text",
                    "skill",
                    "Skill",
                    "",
                    tucked=True,
                    help="Each rolls the higher of this and the attribute.",
                ),
            ),
            forecast=forecast_request,
            group="The party",
            rules=("Checks", "Saves"),
        )
    if state.list_requests(ArkanaCheckRequest):
        yield Offer(
            "withdraw-calls", "Never mind the checks", _withdraw_requests, group="The party"
        )


def format_check_subject(attribute: str, skill: str) -> str:
    """Return text such as "Agility", "Climbing" or "Climbing or Agility"."""
    return " or ".join(filter(None, (skill, ATTRIBUTES.get(attribute))))


def get_requested_term(
    character: ArkanaCharacter, context: ArkanaContext, attribute: str, skill: str
) -> Term:
    terms = [get_attribute_term(character, context, attribute)] if attribute else []
    if skill:
        name = find_name(skill, character.skills) or skill
        terms.append(Term(name, character.skills.get(name, 0)))
    if not terms:
        raise InvalidChoiceError(_NO_SUBJECT_MESSAGE)
    return max(terms, key=lambda term: compute_target_number(character, context, term, 0).number)


def _compute_request_chance(
    character: ArkanaCharacter, context: ArkanaContext, attribute: str, skill: str, modifier: int
) -> Chance:
    base_term = get_requested_term(character, context, attribute, skill)
    target = compute_target_number(character, context, base_term, modifier)
    return Chance(character.name, compute_pass_probability(target.number))


def _make_check_offer(
    offer_id: str, group: str, character: ArkanaCharacter, context: ArkanaContext, base_term: Term
) -> Offer:
    return Offer(
        offer_id,
        base_term.label,
        partial(_resolve_check, character_id=character.id, base_term=base_term),
        fields=(MODIFIER_FIELD,),
        forecast=partial(forecast_check, character, context, base_term),
        group=group,
        rules=("Checks",),
    )


def _make_requested_check_offer(
    request: ArkanaCheckRequest, character: ArkanaCharacter, context: ArkanaContext
) -> Offer:
    base_term = get_requested_term(character, context, request.attribute, request.skill)

    def resolve_request(play: ArkanaPlay, state: ArkanaState, modifier: int) -> ArkanaState:
        state = state.close_requests([request])
        return _resolve_check(play, state, character.id, base_term, request.modifier + modifier)

    return Offer(
        f"called:{request.skill or request.attribute}",
        f"Roll {base_term.label}",
        resolve_request,
        fields=(MODIFIER_FIELD,),
        forecast=lambda modifier: forecast_check(
            character, context, base_term, request.modifier + modifier
        ),
        detail=request.reason,
        group="The GM calls for a check",
        urgent=True,
        rules=("Checks",),
    )


def forecast_check(
    character: ArkanaCharacter,
    context: ArkanaContext,
    base_term: Term,
    modifier: int,
    label: str = "Pass",
) -> Forecast:
    target = compute_target_number(character, context, base_term, modifier)
    line = f"{format_terms(target)}: roll {target.number} or under on a d100."
    return Forecast((Chance(label, compute_pass_probability(target.number)),), (line,))


def _resolve_check(
    play: ArkanaPlay, state: ArkanaState, character_id: str, base_term: Term, modifier: int
) -> ArkanaState:
    play_check(play, state[character_id], base_term, modifier)
    return state


def play_check(
    play: ArkanaPlay, character: ArkanaCharacter, base_term: Term, modifier: int
) -> bool:
    """Roll and log a check, and return whether it passed."""
    target = compute_target_number(character, play.context, base_term, modifier)
    result = rolls.roll_check(play.dice.by(character), target.number)
    outcome = (
        f"{character.name} {'passes' if result.passed else 'fails'} a check of {base_term.label}"
    )
    log_check(play, character, outcome, target, result, "Checks")
    return result.passed


def _request_checks(
    play: ArkanaPlay,
    state: ArkanaState,
    who: tuple[str, ...],
    attribute: str,
    modifier: int,
    reason: str,
    skill: str = "",
) -> ArkanaState:
    """Add a request for each id in `who`, replacing an open one for the same skill or attribute."""
    skill = skill and canonicalize_skill_name(skill, play.context.content)
    if not (subject := format_check_subject(attribute, skill)):
        raise InvalidChoiceError(_NO_SUBJECT_MESSAGE)
    names = format_list(state[character_id].name for character_id in who)
    modifier_text = f" at {format_signed(modifier)}" if modifier else ""
    text = f"The GM calls for a check of {subject}{modifier_text} from {names}. {reason}"
    play.tell(text.strip(), rules=("Checks",), tone="warn")
    state = state.close_requests(
        request
        for request in state.list_requests(ArkanaCheckRequest)
        if request.asked_id in who and (request.skill or request.attribute) == (skill or attribute)
    )
    new_requests = (
        ArkanaCheckRequest(
            asked_id=character_id,
            attribute=attribute,
            modifier=modifier,
            reason=reason,
            skill=skill,
        )
        for character_id in who
    )
    return reduce(play.open_request, new_requests, state)


def _withdraw_requests(play: ArkanaPlay, state: ArkanaState) -> ArkanaState:
    play.tell("The GM no longer needs those checks.")
    return state.close_requests(state.list_requests(ArkanaCheckRequest))
