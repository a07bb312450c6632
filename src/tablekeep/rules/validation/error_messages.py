"""Translates pydantic's validation errors into messages for the author of a file."""

from pydantic_core import ErrorDetails

from tablekeep.dice import DiceError

# Keyed by a prefix of pydantic's error type, and formatted with the error's context.
_MESSAGE_TEMPLATES = {
    "int": "should be a whole number",
    "float": "should be a number",
    "bool": "should be yes or no",
    "model": "should be keys with values, such as `name: Jack`",
    "dict": "should be names with values",
    "tuple": "should be a list",
    "string_type": "should be plain text",
    "string_too_short": "cannot be empty",
    "string_too_long": "is over {max_length:,} characters",
    "too_short": "cannot be empty",
    "too_long": "can have at most {max_length:,} entries",
    "greater_than_equal": "should be at least {ge}",
    "less_than_equal": "should be at most {le}",
}


def get_innermost_key(path: tuple[str | int, ...]) -> str:
    """Return the last mapping key in `path`, or "" if there is none."""
    # Pydantic appends "[key]" to the location of an invalid mapping key.
    keys = [step for step in path if isinstance(step, str) and step != "[key]"]
    return str(keys[-1]) if keys else ""


def format_validation_error(error: ErrorDetails) -> str:
    """Return a sentence that names the key and, where they apply, the limit and the value."""
    key = get_innermost_key(error["loc"])
    subject = f"“{key}”" if key else "The file"
    if error["type"] == "missing":
        return f"{subject} is missing."
    if error["type"] == "value_error":
        cause = error["ctx"]["error"]
        return f"{subject}: {_format_dice_error(cause) if isinstance(cause, DiceError) else cause}"
    for type_prefix, template in _MESSAGE_TEMPLATES.items():
        if error["type"].startswith(type_prefix):
            requirement = template.format_map(error.get("ctx", {}))
            return f"{subject} {requirement}{_describe_input(error)}."
    return f"{subject}: {error['msg']}."


def _describe_input(error: ErrorDetails) -> str:
    value = error["input"]
    if error["type"] == "string_too_long":
        return f": it has {len(str(value)):,}"
    if error["type"] == "too_long" and (length := error["ctx"].get("actual_length")):
        return f", not {length:,}"
    if isinstance(value, str | int) and error["type"] != "string_too_short":
        return f", not “{str(value)[:40]}”"
    return ""


def _format_dice_error(error: DiceError) -> str:
    """Return the error on one line, without the notation and its caret."""
    return error.message + (f" Try {' or '.join(error.suggestions)}." if error.suggestions else "")
