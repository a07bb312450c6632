"""The server's addresses, the hosts and origins that it accepts, and links to it."""

import ipaddress
import socket
from dataclasses import dataclass
from urllib.parse import urlencode, urlsplit

import idna

from tablekeep.web.hosting.adapters import list_lan_addresses

_DEFAULT_PORTS = {"http": 80, "https": 443}


@dataclass(frozen=True, slots=True)
class PlayerUrl:
    """A base URL, and its source: an adapter's name or a few words."""

    url: str
    source: str


@dataclass(slots=True)
class ServerAddress:
    """The listening port, whether the LAN is served, and any configured `url` or `tunnel_url`."""

    port: int
    lan: bool = False
    url: str = ""
    tunnel_url: str = ""

    @property
    def local_url(self) -> str:
        return f"http://127.0.0.1:{self.port}/"

    @property
    def public_urls(self) -> list[str]:
        return [url.rstrip("/") + "/" for url in (self.tunnel_url, self.url) if url]

    def list_player_urls(self) -> list[PlayerUrl]:
        """Return the base URLs for other devices, the most likely to be reachable first."""
        return [
            *(PlayerUrl(url, "the internet") for url in self.public_urls),
            *(
                PlayerUrl(f"http://{address.ip}:{self.port}/", address.adapter_name)
                for address in (list_lan_addresses() if self.lan else ())
            ),
        ]

    def is_allowed_host(self, host: str) -> bool:
        """Return whether the Host header `host` names this server.

        Other names are rejected to prevent DNS rebinding.
        """
        try:
            hostname = urlsplit(f"//{host}").hostname or ""
        except ValueError:
            return False
        machine_name = socket.gethostname().lower().removesuffix(".local")
        allowed_names = (
            "localhost",
            machine_name,
            f"{machine_name}.local",
            *(urlsplit(get_origin(url)).hostname for url in self.public_urls),
        )
        return hostname in allowed_names or _is_ip_address(hostname)

    def is_allowed_origin(self, origin: str, host: str) -> bool:
        """Return whether the Origin header `origin` matches `host` or a public URL."""
        allowed_origins = f"http://{host}", f"https://{host}", *map(get_origin, self.public_urls)
        return origin.lower() in map(str.lower, allowed_origins)


def build_link(base_url: str, **parameters: str) -> str:
    """Return `base_url` with `parameters` in the fragment.

    Browsers do not send the fragment, so keys in it reach no server log or Referer header.
    """
    return f"{base_url}#{urlencode(parameters)}"


def get_origin(url: str) -> str:
    """Return the origin that a browser sends for `url`. Raises `ValueError` if it is invalid."""
    parts = urlsplit(url)
    if parts.scheme not in _DEFAULT_PORTS or not (hostname := parts.hostname):
        raise ValueError(f"{url!r} is not an http or https URL.")
    if ":" in hostname:
        hostname = f"[{hostname}]"
    elif not hostname.isascii():
        hostname = idna.encode(hostname, uts46=True).decode()
    has_port = parts.port not in (None, _DEFAULT_PORTS[parts.scheme])
    return f"{parts.scheme}://{hostname}" + (f":{parts.port}" if has_port else "")


def _is_ip_address(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return False
    return True
