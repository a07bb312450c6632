"""`copying.replace` agrees with `dataclasses.replace`."""

import dataclasses

import pytest

from tablekeep.rules.copying import replace
from tablekeep.rules.state import Character, Condition, State
from tablekeep.table.model.scenes import Scene


@pytest.mark.parametrize(
    ("instance", "changes"),
    [
        (Character(name="Ann"), {"id": "ann", "npc": True}),
        (Condition("Prone"), {"turns": 2}),
        (Scene("a", "A", 1, 1, fog=("#",)), {"width": 3}),
    ],
)
def test_copy_equals_the_standard_one(instance, changes):
    assert replace(instance, **changes) == dataclasses.replace(instance, **changes) != instance


def test_copy_drops_cached_properties():
    state = State(characters=(Character(name="Ann", id="ann"),))
    assert "ann" in state
    assert "ann" not in replace(state, characters=())


def test_unknown_field_is_an_error():
    with pytest.raises(TypeError, match="nmae"):
        replace(Character(name="Ann"), nmae="Bo")
