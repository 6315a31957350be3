import ifaddr
import pytest

from armies.services import links
from config.commands.network import network_addresses
from tests.notation import sicherung
from tests.players import Player


def test_the_wifi_address_comes_first_and_those_no_phone_can_reach_are_left_out(monkeypatch):
    found = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "Hyper-V Virtual Ethernet Adapter": "192.168.80.1",
        "eth0": "172.20.0.4",
        "eth1": "169.254.3.3",
        "eth2": ("fe80::1", 0, 2),
        "wlan0": "192.168.1.20",
    }
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in found.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert network_addresses() == ["192.168.1.20", "172.20.0.4"]


@pytest.mark.parametrize(
    ("host", "shown"),
    [("localhost:8000", "http://192.168.1.20:8000"), ("club.test", "http://club.test")],
)
def test_a_link_made_on_the_hosts_own_page_has_the_network_address(db, settings, host, shown):
    settings.NETWORK_URL, settings.ALLOWED_HOSTS = "http://192.168.1.20:8000", ["*"]
    player = Player()
    saved = player.save(sicherung())
    token = links.make(saved.pk, links.READ)
    page = player.get(f"/forces/{saved.pk}/share/", HTTP_HOST=host).text
    assert f"{shown}/shared/{token}/" in page
    assert "only on this computer" not in page
