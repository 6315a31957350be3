"""The addresses at which a server can be reached."""

import errno
import re
import socket
from ipaddress import IPv4Interface, IPv4Network, ip_address

import ifaddr

from ..environment import SetUpError

# Containers, virtual machines and VPNs have addresses too, which no phone can reach.
# Linux and macOS give an adapter a short name, and Windows a description.
VIRTUAL = re.compile(
    r"""
      ^(docker|podman|cni|flannel|cali|cilium|kube|veth|lx[cd]br|incusbr|waydroid)  # containers
    | ^br-[0-9a-f]+$                                             # Docker's, unlike br0 or br-lan
    | ^(vboxnet|vme?net|virbr|vnet|vnic|mpqemubr|dummy)          # virtual machines
    | ^bridge\d{3}                                               # macOS's, unlike bridge0
    | ^(u?tun|tap|wg|ppp|ipsec|feth|zt\w+$|ham\d|gpd|cscotun)    # VPNs
    | ^(tailscale|nordlynx|proton|cloudflarewarp)
    | virtual|vpn|tunnel|loopback
    """,
    re.IGNORECASE | re.VERBOSE,
)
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
        IPv4Interface((ip.ip, ip.network_prefix))
        for adapter in ifaddr.get_adapters()
        if not VIRTUAL.search(adapter.nice_name)
        for ip in adapter.ips
        if ip.is_IPv4
    ]
    usable = [each for each in found if not (each.is_loopback or each.is_link_local)]
    return [str(each.ip) for each in sorted(usable, key=_rank)]


def _rank(interface: IPv4Interface) -> tuple[bool, int]:
    # A VPN can have any name, but often has a network of one address.
    alone = interface.network.num_addresses == 1
    return alone, [interface.ip in block for block in LIKELIEST_FIRST].index(True)
