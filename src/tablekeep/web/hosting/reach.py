"""Switches who can reach a running server: this computer, its network or the internet."""

import asyncio
from collections.abc import Callable
from typing import Literal

from tablekeep.web.hosting.addresses import ServerAddress
from tablekeep.web.hosting.listener import Listener
from tablekeep.web.hosting.tunnel import Tunnel, TunnelStatus, find_cloudflared

Reach = Literal["computer", "network", "internet"]


class ReachController:
    """Keeps `address` up to date. `on_tunnel_change` is called in the tunnel's thread."""

    def __init__(
        self, listener: Listener, url: str, on_tunnel_change: Callable[[TunnelStatus], None]
    ) -> None:
        self.listener = listener
        self.address = ServerAddress(listener.port, listener.is_lan, url)
        self.tunnel_error = ""
        self._on_tunnel_change = on_tunnel_change
        self._tunnel: Tunnel | None = None
        self._lock = asyncio.Lock()

    @property
    def reach(self) -> Reach:
        if self._tunnel:
            return "internet"
        return "network" if self.listener.is_lan else "computer"

    async def set_reach(self, reach: Reach, *, includes_lan: bool = False) -> None:
        """With `includes_lan`, the network is served beside a tunnel.

        Raises `TunnelError` or `PortError`, and then changes nothing.
        """
        async with self._lock:
            if reach == "internet":
                find_cloudflared()
            await self.listener.set_lan(
                reach == "network" or (reach == "internet" and includes_lan)
            )
            self.address.lan = self.listener.is_lan
            if reach == "internet":
                self.start_tunnel()
            else:
                await asyncio.to_thread(self.stop_tunnel)

    def start_tunnel(self) -> None:
        self._tunnel = self._tunnel or Tunnel(self.address.local_url, self._update_tunnel_status)

    def stop_tunnel(self) -> None:
        if self._tunnel:
            self._tunnel.stop()
        self._tunnel, self.address.tunnel_url, self.tunnel_error = None, "", ""

    def _update_tunnel_status(self, status: TunnelStatus) -> None:
        self.address.tunnel_url, self.tunnel_error = status.url, status.error
        self._on_tunnel_change(status)
