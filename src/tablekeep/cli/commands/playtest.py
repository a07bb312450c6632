"""`tablekeep playtest`: bots play an adventure many times."""

from collections.abc import Sequence
from dataclasses import asdict

import click

from tablekeep.cli.lab_options import add_lab_options, show_progress
from tablekeep.cli.rendering.lab_results import (
    PercentBar,
    ResultRow,
    format_interval,
    format_percent,
    print_heading,
    print_paragraph,
    print_table,
)
from tablekeep.cli.rendering.output import echo_json
from tablekeep.playtesting.api import MAX_PROCESSES, playtest
from tablekeep.playtesting.jobs import DEFAULT_RUNS, MAX_RUNS
from tablekeep.playtesting.report import Finding, PlaytestReport
from tablekeep.rules.content import Pack
from tablekeep.rules.words import counted


@click.command("playtest")
@click.argument("file", type=click.Path())
@click.option(
    "--runs",
    type=click.IntRange(1, MAX_RUNS),
    default=DEFAULT_RUNS,
    show_default=True,
    metavar="N",
    help="How many times to play it.",
)
@click.option("--seed", type=int, metavar="N", help="Make the run repeatable.")
@click.option(
    "--party",
    multiple=True,
    metavar="FILE",
    help="A character file, or a ready-made character’s name. Repeat it for more.",
)
@click.option("--adventure", default="", metavar="NAME", help="Which one, if there are several.")
@click.option(
    "--processes",
    type=click.IntRange(1, MAX_PROCESSES),
    metavar="N",
    help="How many processes to use. The default is one for each core.",
)
@add_lab_options
def command(
    file: str,
    runs: int,
    seed: int | None,
    party: tuple[str, ...],
    adventure: str,
    processes: int | None,
    options: dict[str, str],
    packs: tuple[Pack, ...],
    as_json: bool,
) -> None:
    """Have bots play an adventure many times, and see how it goes.

    FILE is a pack that holds the adventure, or a game’s name for its sample adventure. The party
    is the adventure’s ready-made one unless you give another.
    """
    with show_progress("Playing") as progress:
        report = playtest(
            file,
            runs,
            seed=seed,
            party=party,
            adventure=adventure,
            options=options,
            packs=packs,
            processes=processes,
            progress=progress,
        )
    if as_json:
        echo_json(asdict(report))
    else:
        _print_report(report)


def _print_report(report: PlaytestReport) -> None:
    print_heading(report.adventure, f"{counted(report.runs, 'playthrough')}, seed {report.seed}")
    click.echo()
    outcome_rows: list[ResultRow] = [
        (name, format_percent(share), interval, PercentBar(share, colour))
        for name, share, interval, colour in (
            ("completed", report.completed, format_interval(*report.completed_interval), "green"),
            ("defeated", report.defeated, "", "red"),
            ("stuck", report.stuck, "", "yellow"),
        )
    ]
    print_table(outcome_rows, "outcome", "share", "95% confidence")
    scene_rows = (
        (
            scene.name,
            format_percent(scene.reached),
            *(format_percent(share) if share else "" for share in (scene.defeated, scene.stuck)),
            f"{scene.falls:.2f}" if scene.falls else "",
        )
        for scene in report.scenes
    )
    print_table(scene_rows, "scene", "reached", "defeated", "stuck", "falls a visit")
    member_rows = (
        (m.name, format_percent(m.fell), PercentBar(m.fell, "red")) for m in report.party
    )
    print_table(member_rows, "character", "falls")
    if costs := (*report.resources_lost, *report.items_used):
        print_table(((cost.name, f"{cost.mean:.2f}") for cost in costs), "the party loses", "mean")
    _print_findings("No party can reach", report.unreachable)
    _print_findings("No bot reached", report.not_reached)
    if not (report.unreachable or report.not_reached):
        print_paragraph("The bots reached every scene, room and key.")


def _print_findings(title: str, findings: Sequence[Finding]) -> None:
    if not findings:
        return
    print_heading(f"{title}:")
    for finding in findings:
        location = f", in “{finding.scene}”" if finding.scene and finding.kind != "scene" else ""
        print_paragraph(f"{finding.name}{location}. {finding.reason}".strip(), "  - ")
    click.echo()
