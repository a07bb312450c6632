"""`tablekeep chapter`: the exact odds of completing a list of challenges."""

from pathlib import Path

import click

from tablekeep.cli.completion import complete_files
from tablekeep.cli.lab_options import add_lab_options
from tablekeep.cli.rendering.json_output import serialize_chapter_odds
from tablekeep.cli.rendering.lab_results import (
    PercentBar,
    format_percent,
    print_assumptions,
    print_heading,
    print_paragraph,
    print_table,
)
from tablekeep.cli.rendering.output import echo_json
from tablekeep.lab.chapter import ChapterOdds, compute_chapter_odds
from tablekeep.lab.chapter_file import load_chapter
from tablekeep.lab.fight_sources import create_resolver
from tablekeep.rules.content import Pack


@click.command("chapter")
@click.argument("file", type=click.Path(path_type=Path))
@click.argument("party", nargs=-1, metavar="[CHARACTER]...", shell_complete=complete_files)
@click.option("--policy", default="", metavar="NAME", help="How the party plays.")
@add_lab_options
def command(
    file: Path,
    party: tuple[str, ...],
    policy: str,
    options: dict[str, str],
    packs: tuple[Pack, ...],
    as_json: bool,
) -> None:
    """Work out exactly how a list of challenges will go for a party.

    The file has the game, a name, the challenges and the party. Any characters given here, as
    files or by the names of ready-made ones, take that party’s place.
    """
    # Not `lab.chapter_odds`, which imports numpy and returns neither the name nor the policies.
    resolver = create_resolver([file], "", options, packs)
    chapter = load_chapter(file, resolver)
    members = resolver.resolve_characters(party) or chapter.party
    result = compute_chapter_odds(
        resolver.game, resolver.context, members, chapter.challenges, policy
    )
    if as_json:
        echo_json(serialize_chapter_odds(result, chapter.name))
        return
    _print_chapter_odds(chapter.name, result)
    policies = resolver.game.trials.policies if resolver.game.trials else ()
    for alternative in (option for option in policies if option.value != result.policy):
        print_paragraph(f"For “{alternative.label}”, add --policy {alternative.value}.", dim=True)


def _print_chapter_odds(name: str, odds: ChapterOdds) -> None:
    print_heading(name, "exact" if odds.exact else "within 0.01 percentage points")
    click.echo()
    outcomes = (
        ("They get through", odds.through, "green"),
        ("Someone is harmed", odds.harm, "yellow"),
        ("Someone drops out", odds.dropping_out, "red"),
        ("Everyone drops out", odds.all_out, "red"),
    )
    print_table(
        (label, format_percent(chance), PercentBar(chance, colour))
        for label, chance, colour in outcomes
    )
    cost, mishaps = f"{float(odds.cost):.1f} {odds.currency}", f"{float(odds.mishaps):.1f}"
    print_paragraph(f"On average it costs {cost}, with {mishaps} {odds.mishap_name}.")
    click.echo()
    challenge_rows = (
        (
            challenge.name,
            str(challenge.difficulty),
            f"{float(challenge.cost):.1f}",
            format_percent(challenge.through),
            PercentBar(challenge.through),
        )
        for challenge in odds.challenges
    )
    print_table(challenge_rows, "challenge", "difficulty", odds.currency, "past it")
    member_rows = (
        (
            member.name,
            f"{float(member.cost):.1f}",
            format_percent(member.harm),
            format_percent(member.dropping_out),
        )
        for member in odds.members
    )
    print_table(member_rows, "who", odds.currency, "harmed", "drops out")
    print_assumptions(odds.assumptions)
