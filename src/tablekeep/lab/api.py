"""The lab's public functions. Each resolves its fighters and passes them to an engine.

A fighter is a file path, a loaded character, the name of a creature or ready-made character, or
an NPC on one line. `game` is required only if no argument identifies one. `options` sets the
game's optional rules, and `packs` adds homebrew. `progress(completed_count, total_count)` is
called periodically, and may raise to cancel. An invalid argument raises `LabError`, which names
the parameter and the value. A fighter that cannot be resolved raises `CharacterSourceError`.
"""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Literal, TypedDict, Unpack

from tablekeep.files.character_resolver import CharacterResolver, CharacterSource, FilePath
from tablekeep.files.encounters import Encounter
from tablekeep.lab import simulation, upgrade_advice
from tablekeep.lab.balance import BalanceResult, find_max_enemy_count
from tablekeep.lab.chapter import ChapterOdds, compute_chapter_odds
from tablekeep.lab.chapter_file import load_chapter
from tablekeep.lab.duel import DUEL_SAMPLE_SIZE, compute_duel_odds
from tablekeep.lab.errors import LabError
from tablekeep.lab.exact.duel import DuelResult
from tablekeep.lab.fight_setup import CountProgressCallback
from tablekeep.lab.fight_sources import create_resolver, resolve_encounter, split_sides
from tablekeep.lab.parameters import (
    convert_duel_side,
    convert_party_or_encounter,
    validate_arguments,
)
from tablekeep.lab.simulation import FightTranscript, SimulationResult
from tablekeep.lab.upgrade_advice import Advice
from tablekeep.rules.content import Pack
from tablekeep.rules.state import Character
from tablekeep.rules.validation.models import Document

Fighters = CharacterSource | Sequence[CharacterSource]
Sides = FilePath | Encounter | Mapping[str, Fighters]


class RulesKeywords(TypedDict, total=False):
    game: str
    options: Mapping[str, object]
    packs: Iterable[Pack | FilePath]


@validate_arguments(surprised=convert_duel_side)
def duel_odds(
    a: CharacterSource,
    b: CharacterSource,
    first: Literal["a", "b"] | None = None,
    *,
    melee: bool = False,
    distance: int = 1,
    surprised: Literal["a", "b"] | None = None,
    fights: int = DUEL_SAMPLE_SIZE,
    seed: int = 0,
    progress: CountProgressCallback | None = None,
    **rules: Unpack[RulesKeywords],
) -> DuelResult:
    """Return the odds of `a` against `b`, with the tactics that `simulate` uses.

    If `first` is None, turn order is rolled. With `melee`, each fighter uses only their best
    melee weapon. `distance` is in squares. `fights` and `seed` apply if the result is not `exact`.
    """
    resolver = create_resolver([a, b], **rules)
    return compute_duel_odds(
        resolver.game,
        resolver.context,
        resolver.resolve_character(a),
        resolver.resolve_character(b),
        first,
        melee=melee,
        distance=distance,
        surprised=surprised,
        fights=fights,
        seed=seed,
        progress=progress,
    )


@validate_arguments()
def simulate(
    sides: Sides,
    fights: int | None = None,
    *,
    seed: int | None = None,
    targeting: str = "random",
    distance: int = 1,
    surprised: str | None = None,
    progress: CountProgressCallback | None = None,
    **rules: Unpack[RulesKeywords],
) -> SimulationResult:
    """Simulate `fights` fights. `sides` is an encounter, or maps side names to fighters.

    The sides begin `distance` squares apart, and `surprised` names a side.
    """
    resolver, resolved_sides = _resolve_sides(sides, rules)
    return simulation.run_simulation(
        resolver.game,
        resolver.context,
        resolved_sides,
        fights,
        seed,
        targeting,
        progress,
        distance=distance,
        surprised=surprised,
    )


@validate_arguments()
def narrate(
    sides: Sides,
    *,
    seed: int | None = None,
    targeting: str = "random",
    distance: int = 1,
    surprised: str | None = None,
    **rules: Unpack[RulesKeywords],
) -> FightTranscript:
    """Simulate one fight, and return its log messages. `sides` is as for `simulate`."""
    resolver, resolved_sides = _resolve_sides(sides, rules)
    return simulation.narrate_fight(
        resolver.game,
        resolver.context,
        resolved_sides,
        seed,
        targeting,
        distance=distance,
        surprised=surprised,
    )


@validate_arguments(party=convert_party_or_encounter)
def how_many(
    party: Fighters | Encounter,
    foe: CharacterSource | None = None,
    chance: float = 0.9,
    *,
    fights: int | None = None,
    seed: int | None = None,
    targeting: str = "random",
    progress: CountProgressCallback | None = None,
    **rules: Unpack[RulesKeywords],
) -> BalanceResult:
    """Find the largest count of `foe` at which the party's win probability is at least `chance`.

    `party` can be an encounter, which then also supplies `foe` and any other enemies.
    """
    sources: Sequence[CharacterSource | Encounter] = (
        [party] if isinstance(party, Encounter) else _ensure_sequence(party)
    )
    resolver = create_resolver(sources if foe is None else [*sources, foe], **rules)
    members, counted_foe, other_foes = split_sides(resolver, sources, foe)
    return find_max_enemy_count(
        resolver.game,
        resolver.context,
        members,
        counted_foe,
        chance,
        other_foes=other_foes,
        fights=fights,
        seed=seed,
        targeting=targeting,
        progress=progress,
    )


@validate_arguments()
def advise(
    character: CharacterSource,
    opponents: Fighters,
    *,
    allies: Fighters = (),
    points: int | None = None,
    money: int | None = None,
    melee: bool = False,
    fights: int | None = None,
    seed: int | None = None,
    targeting: str = "random",
    progress: CountProgressCallback | None = None,
    **rules: Unpack[RulesKeywords],
) -> Advice:
    """Rank the upgrades that `points` and `money` can buy by their gain in win probability.

    With `melee`, every fighter uses only their best melee weapon.
    """
    resolver = create_resolver(
        [character, *_ensure_sequence(opponents), *_ensure_sequence(allies)], **rules
    )
    return upgrade_advice.rank_upgrades(
        resolver.game,
        resolver.context,
        resolver.resolve_character(character),
        resolver.resolve_characters(_ensure_sequence(opponents)),
        allies=resolver.resolve_characters(_ensure_sequence(allies)),
        points=points,
        money=money,
        melee=melee,
        fights=fights,
        seed=seed,
        targeting=targeting,
        progress=progress,
    )


@validate_arguments()
def chapter_odds(
    challenges: FilePath | Sequence[Document],
    party: Fighters = (),
    policy: str = "",
    **rules: Unpack[RulesKeywords],
) -> ChapterOdds:
    """Return the exact odds of `challenges`: a chapter file, or a list of challenge mappings.

    A non-empty `party` replaces the file's party. `policy` defaults to the game's first policy.
    """
    if isinstance(challenges, Sequence) and not isinstance(challenges, str):
        resolver = create_resolver(_ensure_sequence(party), **rules)
        return compute_chapter_odds(
            resolver.game,
            resolver.context,
            resolver.resolve_characters(_ensure_sequence(party)),
            challenges,
            policy,
        )
    resolver = create_resolver([Path(challenges), *_ensure_sequence(party)], **rules)
    chapter = load_chapter(Path(challenges), resolver)
    members = resolver.resolve_characters(_ensure_sequence(party)) or chapter.party
    return compute_chapter_odds(
        resolver.game, resolver.context, members, chapter.challenges, policy
    )


def _ensure_sequence(fighters: Fighters) -> Sequence[CharacterSource]:
    is_sequence = isinstance(fighters, Sequence) and not isinstance(fighters, str)
    return fighters if is_sequence else [fighters]  # type: ignore[return-value,list-item]


def _resolve_sides(
    sides: Sides, rules: RulesKeywords
) -> tuple[CharacterResolver, Mapping[str, Sequence[Character]]]:
    if isinstance(sides, Mapping):
        resolver = create_resolver(
            (fighter for side in sides.values() for fighter in _ensure_sequence(side)), **rules
        )
        return resolver, {
            name: resolver.resolve_characters(_ensure_sequence(side))
            for name, side in sides.items()
        }
    source: Path | Encounter = sides if isinstance(sides, Encounter) else Path(sides)
    resolver = create_resolver([source], **rules)
    if (encounter := resolve_encounter(resolver, source)) is None:
        raise LabError(f"{sides} is not an encounter: it has no “sides” key.")
    return resolver, encounter.sides
