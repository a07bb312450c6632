"""Styled text and the console, for the commands that use rich."""

from rich.console import Console
from rich.text import Text

from tablekeep.cli.rendering.output import MAX_WIDTH_COLUMNS, escape_control_characters
from tablekeep.rules.offers import Tone

TONE_COLOURS: dict[Tone, str] = {
    "plain": "",
    "good": "green",
    "bad": "red",
    "warn": "yellow",
    "magic": "magenta",
}


def make_text(text: str, style: str = "") -> Text:
    """Return `text` as a literal: no markup is parsed, and control characters are escaped."""
    return Text(escape_control_characters(text), style)


def create_console() -> Console:
    return Console(width=min(Console().width, MAX_WIDTH_COLUMNS), highlight=False)
