"""Chooses the creatures of a site's rooms, and tunes their strength in the lab."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from tablekeep.dice import odds
from tablekeep.files.character_resolver import CharacterResolver
from tablekeep.generator.brief import Brief
from tablekeep.generator.sites.model import Room, Site
from tablekeep.generator.story_book import GeneratorError, Trap
from tablekeep.lab.fight_sequence import FightSequence, FightStage, HazardStage, Stage
from tablekeep.rules.creature_fields import MATCHUPS_BY_RANK

GUARDED_ORDINARY_ROOM_COUNTS = {"short": 0, "medium": 1, "long": 2}
MAX_GROUP_SIZE = 6
OPTIONAL_FIGHT_PROBABILITY = 0.8
"""How often an exploring party enters a room that is off the shortest route."""

_GUARD_SHARE = 0.5
"""The strength of a room's guards, as a share of the final fight's."""
_STRENGTHS = [2 ** (step / 8) for step in range(-48, 17)]
"""Strengths of a fight, in ready-made heroes for each party member."""
_COARSE_RUN_COUNT, _FINE_RUN_COUNT = 60, 300
_TOLERANCE = 0.03
_LURKER_KIND_COUNT = 3

Foes = tuple[str, ...]
"""A creature's name for each foe in a room. In the goal room, the first is the villain."""
Roster = tuple[Foes, ...]
"""The foes of each guarded room, in the order of meeting them. The goal room is last."""


@dataclass(frozen=True)
class Garrison:
    """`foes_by_room` is keyed by room number, and omits empty rooms."""

    foes_by_room: dict[int, Foes]
    token_sizes: dict[str, int]
    completion_rate: float


def tune_garrison(brief: Brief, site: Site, traps: Sequence[Trap]) -> Garrison:
    """Return the foes whose estimated completion rate is nearest to `brief.target_rate`.

    The first search scales all rooms together. Since one more foe can change the final fight a
    great deal, a second scales only the other rooms.
    """
    builder = _RosterBuilder(brief, site)
    sequence = FightSequence(
        brief.game, brief.context, brief.party, builder.creatures, MAX_GROUP_SIZE + 1
    )
    hazards = [_build_hazard(brief, trap) for trap in traps]
    seed, target = brief.rng.getrandbits(32), brief.target_rate
    fine_rates: dict[Roster, float] = {}

    @cache
    def estimate_rate(roster: Roster, run_count: int) -> float:
        brief.report_progress(1 - 0.85 ** estimate_rate.cache_info().currsize)
        stages: list[Stage] = [*hazards]
        stages += (
            FightStage(foes, 1.0 if room.number in site.route else OPTIONAL_FIGHT_PROBABILITY)
            for room, foes in zip(builder.rooms, roster, strict=True)
        )
        rate = sequence.estimate_survival(stages, run_count, seed)
        if run_count == _FINE_RUN_COUNT:
            fine_rates[roster] = rate
        return rate

    def get_error(roster: Roster) -> float:
        return abs(fine_rates[roster] - target)

    _search_ladder((builder.build_roster(s) for s in _STRENGTHS), estimate_rate, target)
    best = min(fine_rates, key=get_error)
    if get_error(best) > _TOLERANCE:
        easier = [roster for roster, rate in fine_rates.items() if rate > target]
        final_foes = min(easier or [best], key=get_error)[-1]
        rosters = ((*builder.build_roster(s)[:-1], final_foes) for s in _STRENGTHS)
        _search_ladder(rosters, estimate_rate, target)
        best = min(fine_rates, key=get_error)
    foes_by_room = {
        room.number: foes for room, foes in zip(builder.rooms, best, strict=True) if foes
    }
    return Garrison(foes_by_room, builder.token_sizes, fine_rates[best])


def _search_ladder(
    rosters: Iterable[Roster], estimate_rate: Callable[[Roster, int], float], target: float
) -> None:
    """Bisect `rosters`, which get harder, with small samples. Then step with large samples."""
    ladder = list(dict.fromkeys(rosters))
    low, high = 0, len(ladder) - 1
    while low < high:
        middle = (low + high + 1) // 2
        if estimate_rate(ladder[middle], _COARSE_RUN_COUNT) >= target:
            low = middle
        else:
            high = middle - 1
    is_too_easy = estimate_rate(ladder[low], _FINE_RUN_COUNT) > target
    for previous, roster in pairwise(ladder[low:] if is_too_easy else ladder[low::-1]):
        rate = estimate_rate(previous, _FINE_RUN_COUNT)
        if abs(rate - target) <= _TOLERANCE or (rate > target) != is_too_easy:
            return
        estimate_rate(roster, _FINE_RUN_COUNT)


def _build_hazard(brief: Brief, trap: Trap) -> HazardStage:
    game, context = brief.game, brief.context
    check = next(iter(game.find_checks(trap.check, context)))
    pass_probability = sum(
        game.event_rules.forecast_check(check, member, context).chances[0].share
        for member in brief.party
    ) / len(brief.party)
    damage_odds = odds(trap.effect.get("damage", "0"))
    outcomes = [
        (row.total, float(damage_odds.probability(row.total)) * (1 - pass_probability))
        for row in damage_odds.rows()
    ]
    return HazardStage(((0, pass_probability), *outcomes))


class _RosterBuilder:
    """Fixes each guarded room's order of preference among creatures, so only strength varies."""

    def __init__(self, brief: Brief, site: Site) -> None:
        rng, plot = brief.rng, brief.plot
        templates = brief.context.content.creatures
        self._party_size = len(brief.party)
        self._strengths = {
            template.name: MATCHUPS_BY_RANK[rank][1] / MATCHUPS_BY_RANK[rank][0]
            for template in templates.values()
            if (rank := template.rank)
        }
        self._villains = [name for name in plot.villains if name in self._strengths]
        minions = [name for name in plot.minions if name in self._strengths]
        if not (self._villains and minions):
            raise GeneratorError(f"The plot “{plot.name}” names no creature that has a rank.")
        natives = [
            name
            for name in self._strengths
            if brief.theme_name in templates[name].sites
            and name not in (*plot.villains, *minions)
            and self._strengths[name] <= self._party_size / 2
        ]
        ordinary_rooms = [room for room in site.rooms if room.role == "ordinary" and room.is_lair]
        ordinary_rooms.sort(key=lambda room: (room.number not in site.route, -room.depth))
        self.rooms = sorted(
            [
                site.get_room("avoidable"),
                site.get_room("key"),
                site.get_room("goal"),
                *ordinary_rooms[: GUARDED_ORDINARY_ROOM_COUNTS[brief.length]],
            ],
            key=lambda room: room.number,
        )
        lurkers = rng.sample(natives, min(len(natives), _LURKER_KIND_COUNT))
        first_index = rng.randrange(len(minions))
        self._preferences: dict[int, list[str]] = {}
        for index, room in enumerate(self.rooms, first_index):
            rotated = minions[index % len(minions) :] + minions[: index % len(minions)]
            self._preferences[room.number] = lurkers * (room.role == "avoidable") + rotated
        self._shares = {room.number: _GUARD_SHARE * rng.uniform(0.8, 1.2) for room in self.rooms}
        resolver = CharacterResolver(brief.game, brief.context)
        self.creatures = {
            name: resolver.resolve_template(name) for name in (*self._villains, *minions, *lurkers)
        }
        self.token_sizes = {
            name: brief.game.get_token_size(creature) for name, creature in self.creatures.items()
        }

    def build_roster(self, strength: float) -> Roster:
        *guarded_rooms, goal = self.rooms
        budget = strength * self._party_size
        guards = (self._fill_room(r, budget * self._shares[r.number]) for r in guarded_rooms)
        fitting = [name for name in self._villains if goal.place_tokens([self.token_sizes[name]])]
        villain = next(
            (name for name in fitting if self._strengths[name] <= budget),
            min(fitting, key=self._strengths.__getitem__),
        )
        return (*guards, self._fill_room(goal, budget - self._strengths[villain], (villain,)))

    def _fill_room(self, room: Room, budget: float, leaders: Foes = ()) -> Foes:
        """Add the most preferred creature that fills `budget`, or else the one that is nearest."""
        groups = []
        for name in self._preferences[room.number]:
            count = int(budget / self._strengths[name] + 0.25)
            foes = (*leaders, *[name] * min(count, MAX_GROUP_SIZE, self._party_size + 2))
            foes = foes[: len(room.place_tokens(self.token_sizes[foe] for foe in foes))]
            if 0 < count == len(foes) - len(leaders):
                return foes
            groups.append(foes)
        return max(groups, key=lambda foes: sum(self._strengths[foe] for foe in foes))
