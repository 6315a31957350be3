import ifaddr
import pytest

from armies.services import links
from config.commands.network import network_addresses
from tests.notation import sicherung
from tests.players import Player

# fmt: off
VIRTUAL = [
    # Linux
    "vboxnet0", "vmnet8", "virbr0", "vnet3", "lxcbr0", "lxdbr0", "incusbr0", "mpqemubr0", "docker0",
    "br-5c1f0a", "podman1", "cni0", "cni-podman0", "flannel.1", "cali12ab", "cilium_host",
    "kube-ipvs0", "veth9f2", "waydroid0", "tun0", "tap0", "wg0", "ppp0", "tailscale0", "ztks5abcde",
    "ham0", "nordlynx", "proton0", "cscotun0", "gpd0", "CloudflareWARP", "dummy0",
    # macOS
    "bridge100", "bridge101", "vmenet0", "vnic0", "utun4", "ipsec0", "feth1234",
    # Windows
    "VirtualBox Host-Only Ethernet Adapter", "VMware Virtual Ethernet Adapter for VMnet8",
    "Hyper-V Virtual Ethernet Adapter #2", "Microsoft Wi-Fi Direct Virtual Adapter",
    "TAP-Windows Adapter V9", "TAP-NordVPN Windows Adapter V9", "OpenVPN Data Channel Offload",
    "WireGuard Tunnel", "Wintun Userspace Tunnel", "Tailscale Tunnel", "ZeroTier Virtual Port",
    "Cisco AnyConnect Secure Mobility Client Virtual Miniport Adapter for Windows x64",
    "PANGP Virtual Ethernet Adapter", "Famatech Radmin VPN Ethernet Adapter",
    "Npcap Loopback Adapter",
]
REAL = [
    "eth0", "enp3s0", "wlp2s0", "wlan0", "usb0", "bond0", "br0", "br-lan", "vmbr0", "en0",
    "bridge0", "Intel(R) Wi-Fi 6 AX201 160MHz", "Realtek PCIe GbE Family Controller",
    "ZTE Wireless Ethernet Adapter",
    # Inside a virtual machine, these are the way to the network.
    "Microsoft Hyper-V Network Adapter", "vmxnet3 Ethernet Adapter",
    "Red Hat VirtIO Ethernet Adapter",
]
# fmt: on


def addresses(monkeypatch, *found):
    """Each of `found` is an adapter's name, its address and the length of its prefix."""
    adapters = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, prefix, n)]) for n, ip, prefix in found]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    return network_addresses()


def test_only_real_adapters_give_an_address(monkeypatch):
    kept = [name for name in VIRTUAL + REAL if addresses(monkeypatch, (name, "192.168.56.1", 24))]
    assert kept == REAL


def test_a_vpn_that_its_user_named_comes_after_the_wifi(monkeypatch):
    found = [("office", "192.168.9.2", 32), ("wlan0", "10.0.0.7", 24)]
    assert addresses(monkeypatch, *found) == ["10.0.0.7", "192.168.9.2"]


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
    listed = addresses(monkeypatch, *((name, ip, 24) for name, ip in found.items()))
    assert listed == ["192.168.1.20", "172.20.0.4"]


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
