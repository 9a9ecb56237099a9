"""The names and addresses by which this machine can be reached."""

import socket
from ipaddress import ip_address

import ifaddr

LOOPBACK_HOSTS = ["localhost", "127.0.0.1", "[::1]"]


def network_addresses() -> list[str]:
    """The IPv4 addresses that other devices could use."""
    found = [
        ip_address(each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    return [str(each) for each in found if not (each.is_loopback or each.is_link_local)]


def own_hosts() -> list[str]:
    name = socket.gethostname()
    return [*LOOPBACK_HOSTS, name, f"{name}.local", *network_addresses()]
