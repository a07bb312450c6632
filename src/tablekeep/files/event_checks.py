"""Connects the validation of a scene's events to a game and its content."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from tablekeep.rules.adventure.event_validation import EventValidator
from tablekeep.rules.context import RulesContext
from tablekeep.rules.fields import InvalidChoiceError
from tablekeep.rules.game import AnyGame
from tablekeep.rules.validation.models import KeyPath, ValidationReport
from tablekeep.rules.written_checks import WrittenCheck


def create_event_validator(
    game: AnyGame, context: RulesContext[Any], report: ValidationReport
) -> EventValidator:
    inventory, content = game.inventory, context.content
    wallet = inventory.wallet if inventory else None
    handlers_by_key = {"give": inventory, "take": inventory, "money": wallet, "fight": game.combat}
    return EventValidator(
        report,
        partial(describe_check_error, game, context),
        partial(check_effect, game, context, report),
        [listing.name for listing in inventory.list_catalogue(content)] if inventory else (),
        lambda name: bool(inventory and inventory.find_listing(content, name)),
        [key for key, handler in handlers_by_key.items() if handler is None],
    )


def describe_check_error(game: AnyGame, context: RulesContext[Any], text: str) -> str:
    """Return why `text` cannot be an event's check, or ""."""
    if not game.event_rules.rolls_checks:
        return f"Events cannot have a check in {game.title}."
    try:
        parse_whole_check(game, context, text)
    except InvalidChoiceError as error:
        return str(error)
    return ""


def parse_whole_check(game: AnyGame, context: RulesContext[Any], text: str) -> WrittenCheck:
    """Raises `InvalidChoiceError` unless `text` is one check, apart from punctuation.

    Any other word or number may be a modifier, which would otherwise be ignored.
    """
    advice = f"Write one such as: {game.check_example}."
    if (check := next(iter(game.find_checks(text, context)), None)) is None:
        raise InvalidChoiceError(f"“{text[:60]}” is not a check. {advice}")
    if any(map(str.isalnum, text[: check.start] + text[check.end :])):
        recognized_text = text[check.start : check.end]
        raise InvalidChoiceError(f"Of “{text[:60]}”, only “{recognized_text}” is a check. {advice}")
    return check


def check_effect(
    game: AnyGame,
    context: RulesContext[Any],
    report: ValidationReport,
    document: Mapping[str, Any],
    path: KeyPath,
) -> None:
    """Add the errors of `document`, an outcome's effect at `path`, to `report`."""
    rules = game.event_rules
    if rules.effect_class is None:
        report.add_error(path, f"Events cannot have an effect in {game.title}.")
        return
    effect_report = ValidationReport(document, report)
    if (effect := effect_report.validate_document(rules.effect_class)) and not effect_report.errors:
        rules.check_effect(effect, (), context.content, effect_report)
    for diagnostic in effect_report.diagnostics:
        report.add_nested(path, diagnostic)
