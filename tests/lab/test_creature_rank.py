"""Creature ranks: the measurement, and the shipped values."""

import pytest

from tablekeep.lab.creature_rank import estimate_win_share, measure_rank
from tablekeep.lab.fight_sources import create_resolver
from tablekeep.rules.creature_fields import MAX_RANK

SAMPLE_SIZE = 40
CREATURE_STRIDE = 6
"""Measuring every creature takes half a minute, which `scripts.creature_ranks` does."""


@pytest.mark.parametrize("game", ["arple", "arkana"])
def test_shipped_ranks_are_within_one_of_the_measured_rank(game):
    """To update the ranks, run `python -m scripts.creature_ranks --write`."""
    resolver, errors = create_resolver([], game), []
    templates = resolver.context.content.creatures
    assert [name for name, template in templates.items() if not template.rank] == []
    for name, template in list(templates.items())[::CREATURE_STRIDE]:
        creature, rank = resolver.resolve_template(name), template.rank
        if rank > 1 and estimate_win_share(resolver, creature, rank - 1, SAMPLE_SIZE) < 0.3:
            errors.append(f"{name} is weaker than rank {rank}")
        if rank < MAX_RANK and estimate_win_share(resolver, creature, rank + 1, SAMPLE_SIZE) > 0.7:
            errors.append(f"{name} is stronger than rank {rank}")
    assert errors == []


@pytest.mark.parametrize(
    ("stat_line", "expected_rank"),
    [
        ("Gnat: health 1, attack 1, defence 1, damage 1", 1),
        ("God: health 900, attack 9, defence 9, damage 50", MAX_RANK),
    ],
)
def test_rank_is_clamped_to_the_scale(stat_line, expected_rank):
    resolver = create_resolver([], "arple")
    assert measure_rank(resolver, resolver.resolve_character(stat_line), 20) == expected_rank
