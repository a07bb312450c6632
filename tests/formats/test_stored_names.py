import json

from tests.formats.stored_names import MANIFEST_PATH, list_stored_names


def test_stored_field_names_match_the_manifest():
    """Renaming or removing a stored field takes a migration. Adding one takes a default."""
    assert list_stored_names() == json.loads(MANIFEST_PATH.read_text("utf-8"))
