"""Checks that the GM requests: queued for each player, or rolled at once in secret."""

from collections.abc import Callable, Iterator
from dataclasses import asdict, replace
from functools import partial, reduce
from typing import Any

from tablekeep.games.arple.actions import checks
from tablekeep.games.arple.actions.fields import ATTRIBUTE_OPTIONS, MODIFIER, make_party_field
from tablekeep.games.arple.content_models.values import ATTRIBUTES
from tablekeep.games.arple.mechanics.checks import (
    compute_attribute_target,
    prepare_skill_check,
    roll_attribute_check,
    roll_skill_check,
)
from tablekeep.games.arple.mechanics.conditions import is_fallen
from tablekeep.games.arple.pack_schema import ArpleContext, ArplePack
from tablekeep.games.arple.state import (
    ArpleCharacter,
    ArplePlay,
    ArpleState,
    ArpleViewContext,
    CheckModifiers,
    CheckRequest,
)
from tablekeep.rules.fields import Field, Option, make_choice_field
from tablekeep.rules.identity_cache import cache_by_identity
from tablekeep.rules.offers import Forecast, Offer, Tone, make_empty_forecast
from tablekeep.rules.views import AwaitedInput
from tablekeep.rules.words import format_list

RULES = ("Asking for a test",)

_REASON = Field(
    "text", "reason", "What for", "", help="Such as: to keep your footing.", tucked=True
)
_SECRET = Field(
    "toggle",
    "secret",
    "Roll it in secret",
    False,
    help="You roll at once, and the players are told nothing.",
)


def _format_title(request: CheckRequest) -> str:
    if request.test in ATTRIBUTES:
        return request.test.title()
    return f"{request.test} ({request.modifiers.difficulty})"


def _build_check_values(
    request: CheckRequest, modifier: int = 0, **choices: bool
) -> dict[str, Any]:
    """Return the field values that the check's own offer would receive."""
    modifiers = replace(request.modifiers, modifier=request.modifiers.modifier + modifier)
    if request.test in ATTRIBUTES:
        return {"attribute": request.test, **asdict(modifiers)}
    return {"skill": request.test, "tools": True, **choices, **asdict(modifiers)}


def _forecast_request(
    roller: ArpleCharacter, context: ArpleContext, request: CheckRequest, **choices: Any
) -> Forecast:
    forecast_check: Callable[..., Forecast] = checks.forecast_skill_check
    if request.test in ATTRIBUTES:
        forecast_check = checks.forecast_attribute_check
    return forecast_check(roller, context, **_build_check_values(request, **choices))


def _resolve_request(
    play: ArplePlay, state: ArpleState, request: CheckRequest, **choices: Any
) -> ArpleState:
    run_check: Callable[..., ArpleState] = checks.run_skill_check
    if request.test in ATTRIBUTES:
        run_check = checks.run_attribute_check
    state = state.close_requests([request])
    return run_check(play, state, request.asked_id, **_build_check_values(request, **choices))


def _resolve_all_requests(play: ArplePlay, state: ArpleState) -> ArpleState:
    for request in _list_open_requests(state):
        state = _resolve_request(play, state, request)
    return state.close_requests(state.list_requests(CheckRequest))


def _list_open_requests(state: ArpleState) -> list[CheckRequest]:
    """Return the requests whose character has not fallen since the GM asked."""
    requests = state.list_requests(CheckRequest)
    return [request for request in requests if not is_fallen(state[request.asked_id])]


def _resolve_secret_request(play: ArplePlay, roller: ArpleCharacter, request: CheckRequest) -> None:
    """Roll with the GM's dice, so that the player's dice statistics do not reveal it."""
    dice = play.dice.as_secret
    tone: Tone
    if request.test in ATTRIBUTES:
        target = compute_attribute_target(roller, play.context, request.test, request.modifiers)
        passed = roll_attribute_check(dice, target.value, f"{roller.name}’s test")
        outcome, tone = "passes" if passed else "fails", "good" if passed else "bad"
        calculation = _forecast_request(roller, play.context, request).lines
    else:
        check = prepare_skill_check(
            roller, play.context, **_build_check_values(request, tools=False)
        )
        result = roll_skill_check(dice, check.parameters)
        outcome, tone = checks.describe_result(result)
        calculation = tuple(checks.format_check_calculation(check, result))
    text = f"In secret, {roller.name} tests {_format_title(request)} and {outcome}."
    play.whisper(text, calculation=calculation, rules=RULES, tone=tone)


def _build_requests(
    who: tuple[str, ...], test: str, reason: str, **modifier_values: Any
) -> list[CheckRequest]:
    return [
        CheckRequest(
            asked_id=character_id,
            test=test,
            modifiers=CheckModifiers(**modifier_values),
            reason=reason,
        )
        for character_id in who
    ]


def _request_checks(play: ArplePlay, state: ArpleState, secret: bool, **values: Any) -> ArpleState:
    new_requests = []
    for request in _build_requests(**values):
        roller = state[request.asked_id]
        if secret or roller.is_secret:
            _resolve_secret_request(play, roller, request)
        elif roller.npc or roller.inactive:
            state = _resolve_request(play, state, request)
        else:
            new_requests.append(request)
    if not new_requests:
        return state
    first, names = (
        new_requests[0],
        format_list(state[request.asked_id].name for request in new_requests),
    )
    reason = f": {first.reason.rstrip('.')}" if first.reason else ""
    play.tell(f"The GM asks {names} to test {_format_title(first)}{reason}.", rules=RULES)
    new_keys = {(request.asked_id, request.test) for request in new_requests}
    state = state.close_requests(
        request
        for request in state.list_requests(CheckRequest)
        if (request.asked_id, request.test) in new_keys
    )
    return reduce(play.open_request, new_requests, state)


def _forecast_requests(view_context: ArpleViewContext, secret: bool, **values: Any) -> Forecast:
    chances = []
    for request in _build_requests(**values):
        roller = view_context.state[request.asked_id]
        pass_chance = _forecast_request(
            roller, view_context.context, request, tools=not secret
        ).chances[0]
        chances.append(replace(pass_chance, label=f"{roller.name} passes"))
    return Forecast(tuple(chances))


@cache_by_identity
def _make_test_field(content: ArplePack) -> Field:
    skills = (Option(name, name) for name in sorted(content.skills))
    return make_choice_field("test", "Skill or attribute", (*skills, *ATTRIBUTE_OPTIONS))


def _cancel_requests(play: ArplePlay, state: ArpleState) -> ArpleState:
    play.tell("The GM calls off the tests that were still to be rolled.", rules=RULES)
    return state.close_requests(state.list_requests(CheckRequest))


def list_request_offers(view_context: ArpleViewContext, actor: ArpleCharacter) -> Iterator[Offer]:
    for request in _list_open_requests(view_context.state):
        if request.asked_id != actor.id:
            continue
        is_skill = request.test not in ATTRIBUTES
        roller_fields = (
            checks.list_roller_fields(actor, view_context.context, request.test) if is_skill else ()
        )
        yield Offer(
            f"asked:{request.test}",
            f"Roll {_format_title(request)}",
            partial(_resolve_request, request=request),
            fields=(*(replace(field, tucked=True) for field in roller_fields), MODIFIER),
            forecast=partial(_forecast_request, actor, view_context.context, request),
            detail=request.reason,
            group="The GM asks",
            urgent=True,
            rules=("Skill tests" if is_skill else "Attribute tests",),
        )


def list_gm_request_offers(view_context: ArpleViewContext) -> Iterator[Offer]:
    state = view_context.state
    make_offer = partial(Offer, group="Tests", rules=RULES)
    if conscious := [character for character in state.characters if not is_fallen(character)]:
        fields = (
            make_party_field(conscious),
            _make_test_field(view_context.context.content),
            replace(checks.DIFFICULTY, help="An attribute test takes only a modifier."),
            _SECRET,
            _REASON,
            *(MODIFIER, checks.STRESS, checks.SUCCESSES, checks.MOVEMENT, checks.BEAUTY),
            *checks.make_harm_fields(*state.characters),
        )
        forecast = partial(_forecast_requests, view_context)
        yield make_offer(
            "ask-test",
            "Ask for a test",
            _request_checks,
            fields=fields,
            forecast=forecast,
            preview_forecast=make_empty_forecast,
        )
    if asked_ids := tuple(request.asked_id for request in state.list_requests(CheckRequest)):
        make_offer = partial(make_offer, involved_ids=asked_ids)
        yield make_offer("roll-asked", "Roll for those who have not", _resolve_all_requests)
        yield make_offer("call-off", "Call off the tests", _cancel_requests)


def list_awaited_checks(state: ArpleState) -> Iterator[AwaitedInput]:
    for request in _list_open_requests(state):
        yield AwaitedInput(request.asked_id, f"to test {_format_title(request)}")
