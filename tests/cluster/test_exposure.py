"""An open cluster is refused before any connection, and any look-up of a name."""

import json
import socket

import pytest

import judge
from judge.cluster import executor
from judge.cluster.exposure import require_private
from judge.cluster.opening import open_executor
from judge.sandbox.policy import Isolation, Policy

OPEN = [
    "tcp://192.0.2.1:8786",
    "192.0.2.1:8786",
    "tcp://scheduler.invalid:8786",
    "tcp://127.0.0.1.invalid:8786",
    "tcp://localhost.invalid:8786",
    "tcp://0.0.0.0:8786",
    "tcp://:8786",
    "tcp://[::]:8786",
    "tcp://[2001:db8::1]:8786",
    "tls://tcp://192.0.2.1:8786",
    "ws://192.0.2.1:8786",
]


@pytest.fixture(autouse=True)
def offline(monkeypatch):
    def forbidden(*_, **__):
        pytest.fail("it went for the network")

    monkeypatch.setattr(executor, "Client", forbidden)
    for name in ("getaddrinfo", "gethostbyname"):
        monkeypatch.setattr(socket, name, forbidden)
    monkeypatch.setattr(socket.socket, "connect", forbidden)


def open_at(address):
    return open_executor(Policy((), Isolation.FULL), None, str(address))


@pytest.mark.parametrize("address", OPEN)
def test_an_open_address_is_refused_with_the_remedies(address, write):
    for given in (address, write("scheduler.json", json.dumps({"address": address}))):
        with pytest.raises(judge.UsageError, match=r"is open at .*tls://.*SSH tunnel"):
            open_at(given)


@pytest.mark.parametrize(
    "address",
    ["tls://scheduler.invalid:1", "tcp://127.0.0.1:1", "127.0.0.2:1", "localhost:1", "[::1]:1"],
)
def test_tls_and_loopback_are_private(address):
    assert require_private("it", [address]) is None


@pytest.mark.parametrize("text", ["", "[]", "{}"])
def test_a_scheduler_file_with_no_address_is_named(write, text):
    with pytest.raises(judge.UsageError, match="gives no scheduler's address"):
        open_at(write("scheduler.json", text))
