"""`tablekeep serve`: run the server."""

import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tablekeep.cli.hangup import interrupt_on_hangup
from tablekeep.cli.options import data_option

if TYPE_CHECKING:
    from tablekeep.table.data_directory import Shelf
    from tablekeep.web.hosting.addresses import ServerAddress
    from tablekeep.web.hosting.listener import Listener
    from tablekeep.web.hosting.tunnel import TunnelStatus

DEFAULT_PORTS = range(8765, 8775)
_TUNNEL_NOTICE = "Players' traffic will pass through Cloudflare, which can read it."


def _validate_url(_: click.Context, __: click.Parameter, url: str) -> str:
    from tablekeep.web.hosting.addresses import get_origin

    with suppress(ValueError):
        if not url or get_origin(url):
            return url
    raise click.BadParameter(
        f"expected an http or https URL, such as https://example.org/table/; got {url!r}."
    )


@click.command()
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    help=f"By default {DEFAULT_PORTS[0]}, or the next that is free.",
)
@data_option
@click.option("--lan", is_flag=True, help="Let phones and laptops on this network in.")
@click.option("--tunnel", is_flag=True, help="Let players in from the internet, by Cloudflare.")
@click.option("--url", default="", callback=_validate_url, help="The address that players use.")
@click.option("--no-browser", is_flag=True, help="Print the GM's link without opening it.")
def command(
    port: int | None,
    data_directory: Path | None,
    lan: bool,
    tunnel: bool,
    url: str,
    no_browser: bool,
) -> None:
    """Start the table, and open the GM's link. If it is running already, open that."""
    from tablekeep.table.data_directory import Shelf
    from tablekeep.web.app_state import AppState
    from tablekeep.web.hosting.reach import ReachController
    from tablekeep.web.hosting.tunnel import find_cloudflared
    from tablekeep.web.server import run_server

    shelf = Shelf(data_directory)
    if tunnel:
        find_cloudflared()
        click.echo(_TUNNEL_NOTICE)
    reach = "internet" if tunnel else "network" if lan else ""
    if not url and (gm_link := _reuse_running_server(shelf, port, reach, lan)):
        click.echo(f"Tablekeep is running already. The GM's link:\n\n    {gm_link}\n")
        if reach:
            scope = "the internet" if tunnel else "this network"
            click.echo(f"It is now open to {scope}. Invite, at your table, has the players' link.")
        if not no_browser:
            webbrowser.open(gm_link)
        return
    # A proxy is configured for one port, so with --url there is no fallback to another.
    ports = [port] if port is not None else [*DEFAULT_PORTS[: 1 if url else None]]
    hosting = ReachController(_bind_first_free_port(ports, lan), url, _print_tunnel_status)
    app_state = AppState(shelf, hosting)
    gm_link = _build_gm_link(shelf, hosting.address.port)
    click.echo(f"Tablekeep is running. The GM's link, to keep to yourself:\n\n    {gm_link}\n")
    if not tunnel:
        _print_player_address(hosting.address)
    click.echo(f"Tables are kept in {shelf.directory}. Press Ctrl+C to stop.")
    if not no_browser:
        threading.Thread(target=webbrowser.open, args=[gm_link], daemon=True).start()
    with suppress(KeyboardInterrupt), interrupt_on_hangup():
        if tunnel:
            hosting.start_tunnel()
        run_server(app_state)


def _reuse_running_server(shelf: "Shelf", port: int | None, reach: str, is_lan: bool) -> str:
    """Set any `reach` on the data directory's server and return its GM's link, or return ""."""
    from tablekeep.cli.server_client import ServerClient, ServerUnreachableError
    from tablekeep.web.discovery import list_registered_servers

    for identity in list_registered_servers(shelf.directory):
        if port in (None, identity.port):
            server = ServerClient(identity, shelf.get_host_key())
            with suppress(ServerUnreachableError):
                server.send_request("GET", "/api/reach")
                if reach:
                    server.send_request(
                        "PUT", "/api/reach", {"reach": reach, "includes_lan": is_lan}
                    )
                return _build_gm_link(shelf, identity.port)
    return ""


def _bind_first_free_port(ports: list[int], is_lan: bool) -> "Listener":
    from tablekeep.web.hosting.listener import Listener, PortError

    for port in ports[:-1]:
        with suppress(PortError):
            return Listener(port, is_lan=is_lan)
    return Listener(ports[-1], is_lan=is_lan)


def _build_gm_link(shelf: "Shelf", port: int) -> str:
    from tablekeep.web.hosting.addresses import ServerAddress, build_link

    return build_link(ServerAddress(port).local_url, host=shelf.get_host_key())


def _print_player_address(address: "ServerAddress") -> None:
    if player_urls := address.list_player_urls():
        url = player_urls[0].url
        click.echo(f"Players come in at {url} with the link or QR code of your table.")
    elif address.lan:
        click.echo("This computer is on no network. Join the players' Wi-Fi to let them in.")
    else:
        click.echo("Only this computer can join. To let phones in, open Invite at your table.")
    if address.lan:
        click.echo("They must be on the same Wi-Fi. If your firewall asks, allow Python.")


def _print_tunnel_status(status: "TunnelStatus") -> None:
    if status.url:
        click.echo(f"Players come in at {status.url}/ with the link or QR code of your table.")
    else:
        click.echo(f"The tunnel is down, and will be tried again: {status.error!r}", err=True)
