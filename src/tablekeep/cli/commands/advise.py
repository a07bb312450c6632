"""`tablekeep advise`: rank the upgrades that a character can buy."""

from collections.abc import Sequence

import click

from tablekeep import lab
from tablekeep.cli.completion import complete_files
from tablekeep.cli.lab_options import (
    FIGHTERS_EPILOG,
    add_lab_options,
    add_sampling_options,
    game_option,
    melee_option,
    show_progress,
)
from tablekeep.cli.rendering.json_output import serialize_advice
from tablekeep.cli.rendering.lab_results import (
    PercentBar,
    ResultRow,
    format_percent,
    print_assumptions,
    print_heading,
    print_paragraph,
    print_table,
)
from tablekeep.cli.rendering.output import echo_json
from tablekeep.lab.upgrade_advice import Advice, EvaluatedUpgrade
from tablekeep.rules.content import Pack

MAX_ROWS = 8
_BUDGET_RANGE = click.IntRange(0, 10**9)


@click.command("advise", epilog=FIGHTERS_EPILOG)
@click.argument("character", metavar="FILE", shell_complete=complete_files)
@click.argument(
    "opponents", nargs=-1, required=True, metavar="OPPONENT...", shell_complete=complete_files
)
@click.option(
    "--ally",
    "allies",
    multiple=True,
    metavar="FIGHTER",
    shell_complete=complete_files,
    help="Who fights beside them.",
)
@click.option("--points", type=_BUDGET_RANGE, metavar="N", help="Points, or skill slots, to spend.")
@click.option("--money", type=_BUDGET_RANGE, metavar="N", help="Money to spend.")
@click.option("--all", "show_all", is_flag=True, help=f"List all, not the best {MAX_ROWS} of each.")
@melee_option
@add_sampling_options(default_fights=10_000)
@game_option
@add_lab_options
def command(
    character: str,
    opponents: tuple[str, ...],
    allies: tuple[str, ...],
    points: int | None,
    money: int | None,
    show_all: bool,
    melee: bool,
    fights: int | None,
    seed: int | None,
    targeting: str,
    game: str,
    options: dict[str, str],
    packs: tuple[Pack, ...],
    as_json: bool,
) -> None:
    """Rank what a character’s next points or money would buy.

    Each thing is tried against the opponents: exactly if it is one against one, and otherwise by
    simulation. Weapons and armour are also compared side by side, at any price.
    """
    with show_progress("Trying things on") as progress:
        result = lab.advise(
            character,
            opponents,
            allies=allies,
            points=points,
            money=money,
            melee=melee,
            fights=fights,
            seed=seed,
            targeting=targeting,
            progress=progress,
            game=game,
            options=options,
            packs=packs,
        )
    if as_json:
        echo_json(serialize_advice(result))
    else:
        _print_advice(result, None if show_all else MAX_ROWS)


def _print_advice(advice: Advice, max_rows: int | None) -> None:
    method_note = "exact" if advice.exact else f"{advice.fights:,} fights each, seed {advice.seed}"
    print_heading(
        f"As {advice.name} stands, the chance to win is {format_percent(advice.chance)}.",
        method_note,
    )
    if not advice.exact:
        print_paragraph(
            f"A gain may be out by {advice.margin:.1%}, so smaller ones are not ranked."
        )
    click.echo()
    for budget_advice in advice.spending:
        print_heading(f"The next {budget_advice.title}")
        if best := budget_advice.best:
            print_paragraph(
                f"Best found: {best.label}, for {best.price}: {format_percent(best.chance)}.", "  "
            )
            _print_upgrades(budget_advice.ranked, max_rows)
        else:
            print_paragraph("Nothing within this would clearly help.", "  ")
            click.echo()
    for category, upgrades in advice.categories.items():
        print_heading(category, "side by side, at any price")
        _print_upgrades(upgrades, max_rows)
    print_assumptions(advice.assumptions)


def _print_upgrades(upgrades: Sequence[EvaluatedUpgrade], max_rows: int | None) -> None:
    listed_upgrades = [
        upgrade
        for index, upgrade in enumerate(upgrades)
        if max_rows is None or index < max_rows or upgrade.in_use
    ]
    rows: list[ResultRow] = [
        (
            upgrade.label,
            "in use" if upgrade.in_use else upgrade.price if upgrade.cost else "owned",
            "" if upgrade.in_use else f"{round(upgrade.gain, 3) + 0:+.1%}",
            format_percent(upgrade.chance),
            PercentBar(
                upgrade.chance, "cyan" if upgrade.in_use else "green" if upgrade.gain > 0 else "red"
            ),
        )
        for upgrade in listed_upgrades
    ]
    if omitted_count := len(upgrades) - len(listed_upgrades):
        rows.append([f"({omitted_count} more with --all)"])
    print_table(rows, "", "costs", "gain", "wins")
