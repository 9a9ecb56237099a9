from types import SimpleNamespace

import pytest

from counterplay.serving import listener


@pytest.mark.parametrize(
    ("bound_to", "own", "students"),
    [
        ("127.0.0.1", "127.0.0.1", []),
        ("::1", "[::1]", []),
        ("0.0.0.0", "127.0.0.1", ["192.0.2.7"]),
        ("192.0.2.9", "192.0.2.9", ["192.0.2.9"]),
    ],
)
def test_the_addresses_to_print(monkeypatch, bound_to, own, students):
    """No socket is opened: tests never listen beyond loopback."""
    monkeypatch.setattr(listener, "network_addresses", lambda: ["192.0.2.7"])
    bound = SimpleNamespace(getsockname=lambda: (bound_to, 8000))
    assert (listener.own_host(bound), listener.student_hosts(bound)) == (own, students)
