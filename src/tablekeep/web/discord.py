"""Posts a table's public log to a Discord webhook, from a thread of its own."""

import json
import re
import threading
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import closing
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from urllib.parse import urlsplit

from tablekeep.markdown import escape_markdown
from tablekeep.rules.fields import InvalidChoiceError
from tablekeep.table.model.log_entries import LogLine

MAX_MESSAGE_UNITS = 2000
"""Discord's limit on a message, in UTF-16 code units."""
MAX_QUEUED_LINES = 1000
MIN_INTERVAL_SECONDS = 2.0
"""A channel's webhooks may post 30 messages a minute."""
RETRY_DELAY_SECONDS = 15.0
REQUEST_TIMEOUT_SECONDS = 15
_SUPPRESS_EMBEDS_FLAG = 1 << 2
_WEBHOOK_PATTERN = re.compile(
    r"https://(?:(?:ptb|canary)\.)?discord(?:app)?\.com/api(?:/v\d+)?/webhooks/\d+/[\w-]+"
    r"(?:\?thread_id=\d+)?",
    re.ASCII,
)


def check_webhook_url(url: str) -> None:
    if not _WEBHOOK_PATTERN.fullmatch(url):
        raise InvalidChoiceError(
            "That is not a Discord webhook. Its address begins https://discord.com/api/webhooks/ "
            "and comes from a channel’s settings, under Integrations."
        )


def open_connection(host: str) -> HTTPConnection:
    """`http.client` follows no redirects, so nothing is sent to any other host."""
    return HTTPSConnection(host, timeout=REQUEST_TIMEOUT_SECONDS)


class DiscordPoster:
    """`error` says why the latest attempt failed, or is "". Raises `InvalidChoiceError`."""

    def __init__(self, url: str) -> None:
        check_webhook_url(url)
        self.error = ""
        self._url = urlsplit(url)
        self._queue: deque[str] = deque(maxlen=MAX_QUEUED_LINES)
        self._wake_event = threading.Event()
        self._stop_event = threading.Event()
        threading.Thread(target=self._run_send_loop, daemon=True).start()

    def enqueue_lines(self, lines: Iterable[LogLine]) -> None:
        """Queue public `lines` without blocking. When the queue is full, the oldest are dropped."""
        for line in lines:
            if not line.undone:
                self._queue.extend(_format_line(line))
                self._wake_event.set()

    def stop(self) -> None:
        self._stop_event.set()
        self._wake_event.set()

    def _run_send_loop(self) -> None:
        content, delay_seconds = "", 0.0
        while not self._stop_event.wait(delay_seconds):
            self._wake_event.clear()
            if content := content or self._dequeue_message():
                is_finished, delay_seconds = self._post_message(content)
                content = "" if is_finished else content
            else:
                delay_seconds = 0
                if not self._stop_event.is_set():
                    self._wake_event.wait()

    def _dequeue_message(self) -> str:
        content = ""
        while self._queue:
            line = self._queue.popleft()
            if len(f"{content}\n{line}".encode("utf-16-le")) > 2 * MAX_MESSAGE_UNITS:
                self._queue.appendleft(line)
                break
            content = f"{content}\n{line}" if content else line
        return content

    def _post_message(self, content: str) -> tuple[bool, float]:
        """Return whether `content` needs no retry, and the delay before the next request."""
        body = {
            "content": content,
            "allowed_mentions": {"parse": []},
            "flags": _SUPPRESS_EMBEDS_FLAG,
        }
        headers = {"Content-Type": "application/json", "User-Agent": "Tablekeep"}
        target = self._url._replace(scheme="", netloc="").geturl()
        try:
            with closing(open_connection(self._url.netloc)) as connection:
                connection.request("POST", target, json.dumps(body), headers)
                response = connection.getresponse()
            is_exhausted = response.getheader("X-RateLimit-Remaining") == "0"
            reset_seconds = response.getheader("X-RateLimit-Reset-After") if is_exhausted else 0
            delay_seconds = float(response.getheader("Retry-After") or reset_seconds or 0)
        except (OSError, HTTPException, ValueError) as error:
            self.error = f"Discord cannot be reached: {type(error).__name__}."
            return False, RETRY_DELAY_SECONDS
        status = response.status
        self.error = f"Discord answered with HTTP {status}." if status >= 300 else ""
        if status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND):
            # Discord bans a client that keeps using an invalid webhook.
            self.error = "Discord no longer accepts this webhook. Nothing more is posted."
            self.stop()
        if status >= HTTPStatus.INTERNAL_SERVER_ERROR:
            return False, RETRY_DELAY_SECONDS
        return status != HTTPStatus.TOO_MANY_REQUESTS, max(MIN_INTERVAL_SECONDS, delay_seconds)


def _format_line(line: LogLine) -> Iterator[str]:
    """Yield `line` as plain text in Markdown, in parts that each fit a message."""
    # Escaping at most doubles a character's length, and a character is at most two code units.
    part_length = MAX_MESSAGE_UNITS // 4
    text = str(line)
    for start in range(0, len(text), part_length):
        # A zero-width space keeps a name from displaying as a mention.
        yield escape_markdown(text[start : start + part_length]).replace("@", "@\u200b")
