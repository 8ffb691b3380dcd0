"""Refuses a cluster that strangers could reach: Dask runs whatever it is sent, with no password."""

from collections.abc import Iterable
from contextlib import suppress
from ipaddress import ip_address

from distributed.comm.addressing import parse_address, parse_host_port

from judge.errors import UsageError


def require_private(who: str, addresses: Iterable[str]) -> None:
    """Raise `UsageError` unless each address is of TLS or of loopback. No name is looked up."""
    for address in addresses:
        if not _is_private(address):
            raise UsageError(
                f"{who} is open at {address}: whoever reaches that can read hidden cases and forge "
                "marks. Use Dask's TLS and a tls:// address; or start Dask with --host 127.0.0.1, "
                "and reach it from another machine through an SSH tunnel"
            )


def _is_private(address: str) -> bool:
    scheme, location = parse_address(address)
    if scheme in ("tls", "inproc"):  # Dask's TLS wants a certificate of both sides
        return True
    with suppress(ValueError):
        host, _ = parse_host_port(location)
        return scheme == "tcp" and (host == "localhost" or ip_address(host).is_loopback)
    return False
