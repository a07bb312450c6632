"""The fields that describe a creature in any game: its rank, its sites and its token's icon."""

from fractions import Fraction
from typing import Annotated, Literal, get_args

from pydantic import Field

from tablekeep.rules.validation.models import OneOrMany, accept_names
from tablekeep.rules.words import counted

MATCHUPS_BY_RANK = dict(
    enumerate(
        [(creature_count, 4) for creature_count in (96, 64, 48, 32, 24, 16, 12, 8, 6, 4, 3, 2)]
        + [(1, hero_count) for hero_count in (3, 4, 6, 8)],
        start=1,
    )
)
"""The counts of creatures and of ready-made heroes that make an even fight."""
MAX_RANK = len(MATCHUPS_BY_RANK)

Site = Literal["wilds", "crypts", "caves", "towns", "ruins"]
SITES: tuple[Site, ...] = get_args(Site)

Icon = Literal[
    "archer",
    "caster",
    "undead",
    "winged",
    "serpent",
    "spider",
    "beast",
    "giant",
    "goblin",
    "soldier",
    "blade",
    "spirit",
    "ooze",
    "plant",
    "construct",
    "fish",
    "person",
]
ICONS: tuple[Icon, ...] = get_args(Icon)
"""The client's `token_icons.js` has a path for each."""

RankField = Annotated[
    Annotated[int, Field(ge=1, le=MAX_RANK)] | None,
    Field(
        title="Rank",
        description="At 10, it is an even match for one ready-made hero. Each 2 more doubles that.",
    ),
]
SitesField = Annotated[
    OneOrMany[Annotated[Site, accept_names(*SITES)]],
    Field(title="Found in", description="The kinds of place where it is met."),
]
IconField = Annotated[
    Annotated[Icon, accept_names(*ICONS)] | None,
    Field(title="Token icon", description="Drawn on its token if it has no portrait."),
]


def describe_rank(rank: int) -> str:
    """Return a phrase such as "Rank 12: 1 is an even match for 2 heroes"."""
    ratio = Fraction(*MATCHUPS_BY_RANK[rank])
    creatures = "1 is" if ratio.numerator == 1 else f"{ratio.numerator} are"
    heroes = counted(ratio.denominator, "hero", "heroes")
    return f"Rank {rank}: {creatures} an even match for {heroes}"
