import socket
from types import SimpleNamespace

import psutil
import pytest

from tablekeep.web.hosting.addresses import ServerAddress


def mock_adapters(monkeypatch, addresses, down_names=()):
    addresses = {"lo": "127.0.0.1", **addresses}
    records = {
        name: [SimpleNamespace(family=socket.AF_INET, address=ip)] for name, ip in addresses.items()
    }
    stats = {name: SimpleNamespace(isup=name not in down_names) for name in addresses}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: records)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: stats)


@pytest.mark.parametrize("wifi_name", ["en0", "wlp3s0", "Wi-Fi", "WLAN", "eth0"])
@pytest.mark.parametrize(
    ("other_name", "other_ip"),
    [
        ("bridge100", "192.168.64.1"),
        ("tailscale0", "100.101.102.103"),
        ("wg0", "10.0.0.2"),
        ("docker0", "172.17.0.1"),
        ("vEthernet (WSL)", "172.20.16.1"),
        ("Ethernet 2", "192.168.56.1"),
        ("my-own-mesh", "100.64.0.7"),
    ],
)
def test_physical_network_ranks_first(monkeypatch, wifi_name, other_name, other_ip):
    mock_adapters(monkeypatch, {other_name: other_ip, wifi_name: "10.1.2.3"})
    urls = ServerAddress(80, lan=True).list_player_urls()
    assert [url.url for url in urls] == ["http://10.1.2.3:80/", f"http://{other_ip}:80/"]


def test_down_and_link_local_adapters_are_omitted(monkeypatch):
    mock_adapters(monkeypatch, {"Wi-Fi": "192.168.1.5", "Ethernet": "169.254.3.4"}, ["Wi-Fi"])
    assert ServerAddress(80, lan=True).list_player_urls() == []


@pytest.mark.parametrize(
    ("url", "host"),
    [
        ("https://Würfel.example/", "xn--wrfel-kva.example"),
        ("https://straße.example:443/table/", "xn--strae-oqa.example"),
    ],
)
def test_non_ascii_url_accepts_host_that_browsers_send(url, host):
    address = ServerAddress(80, url=url)
    assert address.is_allowed_host(host)
    assert address.is_allowed_origin(f"https://{host}", "127.0.0.1")
    assert not address.is_allowed_host("other.example")
