"""A playtest's report, summed from its playthroughs."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tablekeep.geometry.model import Square
from tablekeep.lab.simulation import ProportionEstimate
from tablekeep.playtesting.goals import Goal, GoalKind, list_goals
from tablekeep.playtesting.playthrough import Playthrough
from tablekeep.playtesting.reachability import find_unreachable_goals
from tablekeep.playtesting.setup import PlaytestSetup
from tablekeep.table.model.scenes import Scene


@dataclass(frozen=True, slots=True)
class SquareCount:
    """How often something happened on a square, in all the playthroughs."""

    x: int
    y: int
    count: int


@dataclass(frozen=True, slots=True)
class SceneResult:
    """`reached`, `defeated` and `stuck` are shares of all the playthroughs.

    `falls` is the mean number of times that a party member fell here, in those that reached it.
    """

    id: str
    name: str
    reached: float
    defeated: float
    stuck: float
    falls: float
    fall_squares: tuple[SquareCount, ...]
    stuck_squares: tuple[SquareCount, ...]


@dataclass(frozen=True, slots=True)
class MemberResult:
    """`fell` is the share of playthroughs in which the character fell at least once."""

    name: str
    fell: float


@dataclass(frozen=True, slots=True)
class Cost:
    """The mean amount of a resource or an item that the whole party loses in a playthrough."""

    name: str
    mean: float


@dataclass(frozen=True, slots=True)
class Finding:
    """Something that no bot reached. `scene_id` and `scene` are "" for a flag or an item.

    `reason` says why no party can, or is "" if one could.
    """

    kind: GoalKind
    name: str
    scene_id: str
    scene: str
    square: Square | None
    reason: str


@dataclass(frozen=True, slots=True)
class PlaytestReport:
    """`completed`, `defeated` and `stuck` are shares of `runs`, and sum to 1.

    `completed_interval` is the 95% confidence interval of `completed`, and `falls` the mean number
    of times that a party member falls. `unreachable` is proved from the adventure's structure.
    `not_reached` is the rest of what no bot reached.
    """

    adventure: str
    game: str
    runs: int
    seed: int
    completed: float
    defeated: float
    stuck: float
    completed_interval: tuple[float, float]
    falls: float
    party: tuple[MemberResult, ...]
    resources_lost: tuple[Cost, ...]
    items_used: tuple[Cost, ...]
    scenes: tuple[SceneResult, ...]
    unreachable: tuple[Finding, ...]
    not_reached: tuple[Finding, ...]


def build_report(
    setup: PlaytestSetup, seed: int, playthroughs: Sequence[Playthrough]
) -> PlaytestReport:
    """The result does not depend on the order of `playthroughs`."""
    runs, outcomes = len(playthroughs), Counter(run.outcome for run in playthroughs)
    completed = ProportionEstimate.from_counts(outcomes["completed"], runs)
    fallen = Counter(
        index for run in playthroughs for index in {fall.member_index for fall in run.falls}
    )
    reached = Counter(goal for run in playthroughs for goal in run.reached_goals)
    reasons = find_unreachable_goals(setup)
    findings = [
        Finding(
            goal.kind,
            description.name,
            goal.scene_id,
            setup.world.get_scene(goal.scene_id).name if goal.scene_id else "",
            description.square,
            reasons.get(goal, ""),
        )
        for goal, description in list_goals(setup.world).items()
        # What is in a scene that nobody entered goes without saying.
        if goal not in reached
        and (goal.kind in ("scene", "flag", "item") or Goal("scene", goal.scene_id) in reached)
    ]
    return PlaytestReport(
        setup.adventure.name,
        setup.game.name,
        runs,
        seed,
        completed.value,
        outcomes["defeated"] / runs,
        outcomes["stuck"] / runs,
        (completed.low, completed.high),
        sum(len(run.falls) for run in playthroughs) / runs,
        tuple(MemberResult(c.name, fallen[index] / runs) for index, c in enumerate(setup.party)),
        _average_costs([run.resources_lost for run in playthroughs]),
        _average_costs([run.items_used for run in playthroughs]),
        tuple(
            _summarize_scene(scene, reached[Goal("scene", scene.id)], playthroughs)
            for scene in setup.world.scenes
        ),
        tuple(finding for finding in findings if finding.reason),
        tuple(finding for finding in findings if not finding.reason),
    )


def _summarize_scene(
    scene: Scene, reached_count: int, playthroughs: Sequence[Playthrough]
) -> SceneResult:
    runs = len(playthroughs)
    ended_here = [run for run in playthroughs if run.last_scene_id == scene.id]
    stuck_squares = [run.last_square for run in ended_here if run.outcome == "stuck"]
    fall_squares = [f.square for run in playthroughs for f in run.falls if f.scene_id == scene.id]
    return SceneResult(
        scene.id,
        scene.name,
        reached_count / runs,
        sum(run.outcome == "defeated" for run in ended_here) / runs,
        len(stuck_squares) / runs,
        len(fall_squares) / max(1, reached_count),
        _count_squares(fall_squares),
        _count_squares(stuck_squares),
    )


def _count_squares(squares: Iterable[Square | None]) -> tuple[SquareCount, ...]:
    counts = Counter(square for square in squares if square is not None)
    return tuple(SquareCount(x, y, count) for (x, y), count in sorted(counts.items()))


def _average_costs(counters: Sequence[Counter[str]]) -> tuple[Cost, ...]:
    totals = Counter[str]()
    for counter in counters:
        totals.update(counter)
    ranked = sorted(totals.items(), key=lambda item: (-item[1], item[0]))
    return tuple(Cost(name, total / len(counters)) for name, total in ranked)
