"""Which apprentices have the best chance at a challenge, and who should cast."""

from collections.abc import Sequence
from fractions import Fraction

from tablekeep.games.apprentice.attributes import Attribute
from tablekeep.games.apprentice.mechanics import rolls
from tablekeep.games.apprentice.state import Stats


def compute_team_probability(
    party: Sequence[Stats], team: Sequence[int], attribute: Attribute, difficulty: int
) -> Fraction:
    """Return the probability that the members of `party` at the indexes `team` succeed."""
    profile = rolls.build_attempt_profile([party[index] for index in team], attribute, difficulty)
    return rolls.compute_success_probability(profile)


def choose_helpers(party: tuple[Stats, ...], owner_index: int, difficulty: int) -> tuple[int, ...]:
    """Return the smallest of the best teams for a complication, beginning with `owner_index`."""
    attribute = rolls.MAGIC_ATTRIBUTE
    helper_indexes = sorted(
        (index for index in list_active_indexes(party) if index != owner_index),
        key=lambda index: (party[index][attribute], party[index].fate),
        reverse=True,
    )
    teams = ((owner_index, *helper_indexes[:count]) for count in range(len(helper_indexes) + 1))
    return max(teams, key=lambda team: compute_team_probability(party, team, attribute, difficulty))


def choose_teams(
    party: tuple[Stats, ...], attribute: Attribute, difficulty: int
) -> list[tuple[int, ...]]:
    """Return the teams that can succeed, as indexes into `party`, the most probable first.

    The candidates are each apprentice alone, and the best n for each group size n.
    """

    def get_rank(index: int) -> tuple[int, int]:
        return rolls.compute_score((party[index],), attribute) or 0, party[index].fate

    ranked_indexes = sorted(list_active_indexes(party), key=get_rank, reverse=True)
    solo_teams = [(index,) for index in ranked_indexes]
    group_teams = [tuple(ranked_indexes[:size]) for size in range(2, len(ranked_indexes) + 1)]
    probabilities = {
        team: compute_team_probability(party, team, attribute, difficulty)
        for team in solo_teams + group_teams
    }
    viable_teams = [team for team, probability in probabilities.items() if probability]
    return sorted(viable_teams, key=probabilities.__getitem__, reverse=True)


def choose_caster(party: tuple[Stats, ...], attribute: Attribute) -> int | None:
    """Return the index in `party` of the best caster, or None if all are out of play.

    Prefers one whom the spell leaves in play, then the most Fate, then the highest Soul.
    """

    def get_rank(index: int) -> tuple[bool, int, int]:
        stats = party[index]
        return not rolls.predict_fate_loss(stats, attribute).stats.is_out, stats.fate, stats.soul

    active_indexes = list_active_indexes(party)
    return max(active_indexes, key=get_rank) if active_indexes else None


def list_active_indexes(party: Sequence[Stats]) -> list[int]:
    return [index for index, stats in enumerate(party) if not stats.is_out]
