"""The listening socket, and the addresses at which people can reach it."""

import errno
import socket
from ipaddress import ip_address

from django.core.management import CommandError

from counterplay.network import network_addresses

BACKLOG = 2048
STALLED_MS = 30_000


def listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise CommandError("--port must be a number from 0 to 65535.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=BACKLOG)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CommandError(
                f"Port {port} is already in use. Stop the program that has it, "
                f"or choose another with --port."
            ) from error
        raise CommandError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from error
    # Accepted connections inherit this. Without it, every small reply can wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):  # drops a client that stops reading, and its buffers
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, STALLED_MS)
    return listener


def own_host(listener: socket.socket) -> str:
    """The host to type in a browser on this machine."""
    address = ip_address(listener.getsockname()[0])
    if address.is_unspecified:
        address = ip_address("127.0.0.1" if address.version == 4 else "::1")
    return f"[{address}]" if address.version == 6 else str(address)


def student_hosts(listener: socket.socket) -> list[str]:
    """The hosts to type on other devices; none if only this machine can connect."""
    address = ip_address(listener.getsockname()[0])
    if address.is_loopback:
        return []
    if address.is_unspecified:
        return network_addresses() if address.version == 4 else [socket.gethostname()]
    return [own_host(listener)]
