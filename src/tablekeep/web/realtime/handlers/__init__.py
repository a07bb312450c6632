"""One handler function for each WebSocket request, registered when its module is imported."""

from tablekeep.web.realtime.handlers import commands, discord, ephemeral, journal, queries, seats

__all__ = ["commands", "discord", "ephemeral", "journal", "queries", "seats"]
