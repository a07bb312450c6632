"""The request that sets a table's Discord webhook. Its address is never sent to a client."""

from tablekeep.web.discord import DiscordPoster, check_webhook_url
from tablekeep.web.realtime import protocol
from tablekeep.web.realtime.connection import ClientConnection
from tablekeep.web.realtime.handlers.base import handle_request
from tablekeep.web.realtime.table_session import HandlerResult, TableSession


@handle_request.register
def configure_discord(
    request: protocol.ConfigureDiscordRequest, session: TableSession, connection: ClientConnection
) -> HandlerResult[protocol.DiscordStatus]:
    if (url := request.webhook_url) is not None:
        if url:
            check_webhook_url(url)
        database = session.table.database
        with database.open_transaction():
            database.write_metadata({"webhook": url})
        if session.discord:
            session.discord.stop()
        session.discord = DiscordPoster(url) if url else None
    poster = session.discord
    return HandlerResult(protocol.DiscordStatus(bool(poster), poster.error if poster else ""))
