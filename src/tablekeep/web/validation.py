"""Validation that HTTP bodies and WebSocket messages share."""

from typing import Annotated

from pydantic import StringConstraints, ValidationError

from tablekeep.rules.fields import InvalidChoiceError

ShortString = Annotated[str, StringConstraints(max_length=300)]


def convert_validation_error(
    error: ValidationError, *, is_tagged: bool = False
) -> InvalidChoiceError:
    """Return a user-facing error that names the first invalid field.

    With `is_tagged`, `error` is from a discriminated union, whose tag is left out of the path.
    """
    first_error = error.errors(include_url=False)[0]
    location = first_error["loc"][1:] if is_tagged else first_error["loc"]
    field_path = ".".join(map(str, location))[:100] or "message"
    return InvalidChoiceError(f"Invalid {field_path}: {first_error['msg']}.")
