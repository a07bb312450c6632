import json
from dataclasses import dataclass

from hypothesis import given, settings

from tablekeep.rules.fields import Field, make_options
from tablekeep.table.storage.serialization import encode_json
from tablekeep.web.realtime.view_patch import ViewDiffer
from tests.support.random_views import VIEW_PAIRS
from tests.support.view_patch import apply_patch


@dataclass
class View:
    section: object


def make_patch(old, new):
    return json.loads(encode_json(ViewDiffer().diff_views(View(old), View(new)))).get("section")


@settings(derandomize=True, max_examples=500, database=None, deadline=None)
@given(VIEW_PAIRS)
def test_patch_turns_old_view_into_new_view(views):
    old, new, patch = (
        json.loads(encode_json(value)) for value in (*views, ViewDiffer().diff_views(*views))
    )
    assert apply_patch(old, patch) == new


def test_equal_views_have_empty_patch():
    assert ViewDiffer().diff_views(View({"a": (1, 2)}), View({"a": (1, 2)})) == {}


def test_moved_and_removed_items_are_not_sent_again():
    options = make_options(*(f"Item {index}" for index in range(1000)))
    reordered = (options[-1], *options[:500], *options[501:-1])
    assert make_patch(options, reordered) == {"ranges": [[999, 1000], [0, 500], [501, 999]]}


def test_false_is_not_taken_for_zero():
    number, toggle = Field("number", "a", "A", 0), Field("toggle", "a", "A", False)
    assert make_patch(number, toggle)["default"] is False


def test_small_mapping_keeps_key_order():
    old, new = {"Attack": "5", "Armour": "2"}, {"Attack": "5", "Defence": "3", "Armour": "2"}
    assert list(apply_patch(old, make_patch(old, new))) == ["Attack", "Defence", "Armour"]
