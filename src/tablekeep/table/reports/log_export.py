"""The log as Markdown."""

from collections.abc import Iterable
from datetime import datetime

from tablekeep.markdown import escape_markdown
from tablekeep.table.model.log_entries import LogLine

SESSION_GAP_SECONDS = 6 * 60 * 60
"""A gap of this length between log entries separates two sessions."""


class MarkdownLogWriter:
    """Formats the log page by page, with a heading for each session, in the server's time zone."""

    def __init__(self) -> None:
        self._previous_timestamp: int | None = None

    def format_title(self, table_name: str, reader_name: str) -> str:
        title, reader = escape_markdown(table_name), escape_markdown(reader_name)
        return f"# {title}\n\nThe log, as read by: {reader}.\n"

    def format_page(self, lines: Iterable[LogLine]) -> str:
        return "".join(map(self._format_line, lines))

    def _format_line(self, line: LogLine) -> str:
        local_time, heading = datetime.fromtimestamp(line.timestamp), ""
        if (
            self._previous_timestamp is None
            or line.timestamp - self._previous_timestamp >= SESSION_GAP_SECONDS
        ):
            heading = f"\n## {local_time:%A} {local_time.day} {local_time:%B %Y}\n\n"
        self._previous_timestamp = line.timestamp
        text = escape_markdown(line.text)
        if line.kind == "chat":
            text = f"**{escape_markdown(line.author)}:** {text}"
        flags = {
            "undone": line.undone,
            "private": line.private,
            "real dice": any(roll.is_manual for roll in line.throws),
        }
        annotation = ", ".join(flag for flag, is_set in flags.items() if is_set)
        text = f"~~{text}~~" if line.undone else text
        suffix = f" *({annotation})*" if annotation else ""
        return f"{heading}- {local_time.hour:02}:{local_time.minute:02} {text}{suffix}\n"
