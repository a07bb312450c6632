"""Keeps characters that are out of sight out of the players' log, whatever a game writes."""

import re
from collections.abc import Iterable
from dataclasses import replace

from tablekeep.rules.play import LogMessage
from tablekeep.rules.state import Character


class MessageFilter:
    """Recognises `unseen` characters by name. `seen` ones may have names that contain theirs."""

    def __init__(self, unseen: Iterable[Character], seen: Iterable[Character]) -> None:
        self._unseen_ids = {character.name: character.id for character in unseen}
        self._seen_ids = {character.name: character.id for character in seen}
        names = sorted(self._unseen_ids | self._seen_ids, key=len, reverse=True)
        # Quoted text, such as a handout's title, is the GM's own.
        self._pattern = re.compile(rf"“[^”]*”|(?<!\w)({'|'.join(map(re.escape, names))})(?!\w)")

    def list_seen_ids(self, text: str) -> list[str]:
        names = self._pattern.findall(text)
        return [self._seen_ids[name] for name in names if name in self._seen_ids]

    def filter_message(self, message: LogMessage, *, is_actor_unseen: bool) -> LogMessage:
        """Return `message` for the GM only if it names an unseen character.

        So is a message of an unseen actor that names nobody who is seen.
        """
        public, private = message.public, message.private
        texts = (public, private) if message.recipient_ids or message.seats else (public,)
        text = "\n".join(line for t in texts if t for line in (t.text, *t.calculation))
        if any(map(self._is_unseen, self._pattern.findall(text))) or (
            is_actor_unseen and not self.list_seen_ids(text)
        ):
            return LogMessage(None, private or public)
        unseen_ids = self._unseen_ids.values()
        if public is None or not any(roll.roller_id in unseen_ids for roll in public.rolls):
            return message
        rolls = tuple(roll for roll in public.rolls if roll.roller_id not in unseen_ids)
        return LogMessage(replace(public, rolls=rolls), private or public)

    def _is_unseen(self, name: str | None) -> bool:
        return name in self._unseen_ids and name not in self._seen_ids
