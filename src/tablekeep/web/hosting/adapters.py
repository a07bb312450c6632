"""This computer's IPv4 addresses, ranked by how likely a phone is to reach them."""

import ipaddress
import re
import socket
from dataclasses import dataclass

import psutil

# Adapters of containers, virtual machines and VPNs, as Linux, macOS and Windows name them.
_VIRTUAL_NAME_PATTERN = re.compile(
    r"^(br-|bridge|cni|docker|feth|ham|ipsec|lx[cd]|podman|ppp|tap|u?tun|veth|virbr|vmenet|wg|zt)"
    r"|bluetooth|hyper-v|nordlynx|tailscale|vbox|virtual|vmnet|vpn|wireguard|zerotier",
    re.IGNORECASE,
)
_WIFI_NAME_PATTERN = re.compile(r"^(wl|en0$)|wi-?fi|wireless", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class AdapterAddress:
    adapter_name: str
    ip: ipaddress.IPv4Address


def list_lan_addresses() -> list[AdapterAddress]:
    """Return the addresses of the adapters that are up, best first.

    The result is not cached, because a laptop's address changes.
    """
    up_names = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    addresses = (
        AdapterAddress(name, ipaddress.IPv4Address(address.address))
        for name, adapter_addresses in psutil.net_if_addrs().items()
        for address in adapter_addresses
        if name in up_names and address.family == socket.AF_INET
    )
    routable = (a for a in addresses if not (a.ip.is_loopback or a.ip.is_link_local))
    return sorted(routable, key=_rank_address)


def _rank_address(address: AdapterAddress) -> tuple[bool, ...]:
    return (
        bool(_VIRTUAL_NAME_PATTERN.search(address.adapter_name)),
        not address.ip.is_private,
        not _WIFI_NAME_PATTERN.search(address.adapter_name),
        # A router has .1, so a computer with it is probably the host of a virtual network.
        address.ip.packed[-1] == 1,
    )
