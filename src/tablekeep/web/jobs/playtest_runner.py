"""Runs a playtest in a server's worker, and adds the maps that its report is drawn on."""

from dataclasses import dataclass

from tablekeep.geometry.model import Door, Wall
from tablekeep.playtesting import jobs
from tablekeep.playtesting.report import PlaytestReport, build_report
from tablekeep.playtesting.setup import PlaytestSetup
from tablekeep.table.model.drawings import MapDrawing
from tablekeep.table.model.scenes import BackgroundImage
from tablekeep.table.storage.serialization import encode_json
from tablekeep.workers.worker import ProgressCallback


@dataclass(frozen=True, slots=True)
class ReportMap:
    width: int
    height: int
    background: BackgroundImage | None
    drawings: tuple[MapDrawing, ...]
    walls: tuple[Wall, ...]
    doors: tuple[Door, ...]


@dataclass(frozen=True, slots=True)
class PlaytestResult:
    """`maps` has, by id, each scene on whose map the report marks something."""

    report: PlaytestReport
    maps: dict[str, ReportMap]


def run_playtest_job(
    setup: PlaytestSetup, runs: int, seed: int | None, report_progress: ProgressCallback
) -> str:
    """Return a `PlaytestResult` as JSON."""
    seed = jobs.generate_seed() if seed is None else seed
    report = build_report(setup, seed, jobs.run_playthroughs(setup, runs, seed, report_progress))
    marked_ids = {scene.id for scene in report.scenes if scene.fall_squares or scene.stuck_squares}
    marked_ids |= {f.scene_id for f in (*report.unreachable, *report.not_reached) if f.square}
    maps = {
        s.id: ReportMap(s.width, s.height, s.background, s.drawings, s.walls, s.doors)
        for s in setup.world.scenes
        if s.id in marked_ids
    }
    return encode_json(PlaytestResult(report, maps))
