"""The addresses at which a server can be reached."""

import errno
import socket
from ipaddress import IPv4Address, IPv4Network, ip_address

import ifaddr

from ..environment import SetUpError

# Containers, virtual machines and VPNs have addresses too, which no phone can reach.
VIRTUAL = ("br-", "docker", "podman", "tailscale", "tun", "utun", "veth", "virbr", "vmnet", "wg")
VIRTUAL_ON_WINDOWS = ("hyper-v", "virtualbox", "vmware")
LIKELIEST_FIRST = [IPv4Network(block) for block in ("192.168.0.0/16", "10.0.0.0/8", "0.0.0.0/0")]


def free_address(host: str, number: int) -> tuple[str, int]:
    """Tried here first, because granian would share the port with another granian in silence."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.create_server((host, number), family=family) as probe:
            address, number, *_ = probe.getsockname()
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise SetUpError(
                f"Port {number} is in use, perhaps by another Rivoli. Stop that program, or "
                f"choose another port: rivoli serve --port {number % 65535 + 1}"
            ) from error
        raise SetUpError(f"Can't listen on {host}, port {number}: {error.strerror}.") from error
    return address, number


def allowed_hosts(host: str, address: str) -> str:
    """On every interface, the server can't know by which name it will be called."""
    if ip_address(address).is_unspecified:
        return "*"
    return " ".join(["localhost", in_url(host), in_url(address)])


def in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def local_address(address: str) -> str:
    if ip_address(address).is_unspecified:
        return "::1" if ":" in address else "127.0.0.1"
    return address


def network_addresses() -> list[str]:
    """This computer's addresses on its networks, the likeliest for a club's Wi-Fi first."""
    found = [
        IPv4Address(ip.ip)
        for adapter in ifaddr.get_adapters()
        if not adapter.nice_name.lower().startswith(VIRTUAL + VIRTUAL_ON_WINDOWS)
        for ip in adapter.ips
        if ip.is_IPv4
    ]
    usable = [ip for ip in found if not (ip.is_loopback or ip.is_link_local)]
    usable.sort(key=lambda ip: [ip in block for block in LIKELIEST_FIRST].index(True))
    return [str(ip) for ip in usable]
