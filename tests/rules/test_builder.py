"""`CharacterDraft` replaces an invalid answer with the default, and records which field it was."""

from tablekeep.rules.builder import CharacterDraft
from tablekeep.rules.fields import Field


def test_error_of_invalid_answer_has_field_name_as_key():
    draft = CharacterDraft({"name": "x" * 201})
    draft.step("Identity")
    assert draft.text(Field("text", "name", "Name", "Ann")) == "Ann"
    draft.add_error("Name your skill.")
    assert [(error.key, error.message) for error in draft.errors] == [
        ("name", "Name: Keep it to 200 characters. The value has 201."),
        ("", "Name your skill."),
    ]
