"""Renders a table's log, situation, roster and forecasts for a terminal."""

from collections.abc import Iterable, Iterator

from rich.text import Text

from tablekeep.cli.rendering.rich_text import TONE_COLOURS, make_text
from tablekeep.cli.rendering.terminal import Terminal
from tablekeep.rules.offers import Forecast
from tablekeep.rules.replay_dice import LoggedRoll
from tablekeep.rules.views import ResourceBar, Stage
from tablekeep.table.model.log_entries import LogLine
from tablekeep.table.offers.adventures import SceneGuideView
from tablekeep.table.views.card_view import CharacterCardView


def print_log_lines(
    terminal: Terminal, lines: Iterable[LogLine], *, show_calculation: bool = False
) -> None:
    for line in (line for line in lines if not line.undone):
        privacy_note = make_text("  (not told to all)" if line.private else "", "dim")
        terminal.print_items(
            Text.assemble("» ", make_text(str(line), TONE_COLOURS[line.tone]), privacy_note)
        )
        terminal.print_items(*map(render_roll, line.throws), indent=4)
        terminal.print_items(
            *(make_text(step, "dim") for step in line.working if show_calculation), indent=4
        )


def render_roll(roll: LoggedRoll) -> Text:
    """Dimmed dice are also in parentheses, for terminals without colour."""
    faces = (
        make_text(f"({die.face})", "dim")
        if die.dimmed
        else make_text(str(die.face), f"bold {TONE_COLOURS[die.tone]}")
        for die in roll.dice
    )
    label = ", ".join(filter(None, (roll.name, roll.purpose)))
    omit_total = roll.total is None or [die.face for die in roll.dice] == [roll.total]
    total = "" if omit_total else f" = {roll.total}"
    return Text.assemble(
        make_text(f"{label}, {roll.notation}: ", "dim"), Text(" ").join(faces), total
    )


def print_situation(terminal: Terminal, situation: Stage) -> None:
    terminal.print_heading(situation.title, situation.detail)
    for block in (block for block in situation.blocks if block.rows):
        terminal.print_items(make_text(block.title, "underline"), indent=2)
        rows = (
            (
                make_text(row.label),
                make_text(row.value, TONE_COLOURS[row.tone]),
                make_text(row.note, "dim"),
            )
            for row in block.rows
        )
        terminal.print_columns(rows, indent=4)


def print_scene_guide(terminal: Terminal, guide: SceneGuideView, *, include_text: bool) -> None:
    """`include_text` adds the read-aloud text, which is redundant if the log has just shown it."""
    sections = {
        guide.adventure: guide.introduction if guide.first else "",
        guide.scene: guide.text if include_text else "",
        f"Your notes on {guide.scene}": guide.notes,
    }
    for title, text in sections.items():
        if text:
            terminal.print_items(make_text(title, "underline"), indent=2)
            terminal.print_items(*text.splitlines(), indent=4)


def print_roster(terminal: Terminal, cards: Iterable[CharacterCardView], actor_id: str) -> None:
    terminal.print_columns(
        (
            make_text(
                f"{'▸' if card.id == actor_id else ' '} {card.name}",
                "dim" if card.status.down else "",
            ),
            make_text(card.side, "dim"),
            Text("  ").join(_render_status(card)),
        )
        for card in cards
    )


def _render_status(card: CharacterCardView) -> Iterator[Text]:
    yield from map(render_resource_bar, card.status.bars)
    yield from (make_text(f"{name} {value}", "dim") for name, value in card.status.stats.items())
    yield from (make_text(f"[{tag.text}]", TONE_COLOURS[tag.tone]) for tag in card.status.tags)
    flags = {"hidden": card.hidden, "out of sight": card.out_of_sight, "sitting out": card.inactive}
    yield from (make_text(f"[{flag}]", "dim") for flag, applies in flags.items() if applies)


def render_resource_bar(bar: ResourceBar) -> Text:
    return make_text(f"{bar.label} {bar.value}/{bar.maximum}", TONE_COLOURS[bar.tone])


def render_odds_summary(forecast: Forecast | None, detail: str = "", refusal: str = "") -> Text:
    """Return an offer's probabilities, `detail` and warning, or only the reason for its refusal."""
    forecast = forecast or Forecast()
    if reason := refusal or forecast.refusal:
        return make_text(f"Not now: {reason}", "dim")
    chances = (
        make_text(f"{chance.percent} {chance.label}", TONE_COLOURS[chance.tone])
        for chance in forecast.chances
    )
    parts = (
        Text(", ").join(chances),
        make_text(detail, "dim"),
        make_text(forecast.warning, "yellow"),
    )
    return Text("  ").join(filter(None, parts))


def print_forecast(terminal: Terminal, forecast: Forecast) -> None:
    terminal.print_columns(
        (
            make_text(chance.percent, f"bold {TONE_COLOURS[chance.tone]}"),
            make_text(chance.label),
            make_text(str(chance.probability), "dim"),
        )
        for chance in forecast.chances
    )
    terminal.print_items(*(make_text(line, "dim") for line in forecast.lines), indent=2)
    terminal.print_items(
        *(make_text(text, "yellow") for text in (forecast.warning, forecast.refusal) if text)
    )
