"""Serves the site's pages."""

import errno
import signal
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from ipaddress import ip_address
from typing import Any

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from waitress.server import BaseWSGIServer, create_server

from judge.errors import UsageError
from judge.web import receiving

_THREADS = 8
_MAX_CONNECTIONS = 900  # below the usual limit on open files
_MAX_HEADER_BYTES = 32 << 10


class Server:
    """Listens from the start, and answers once it runs."""

    def __init__(self, host: str, port: int, proxy: str | None) -> None:
        listener = _listen(host.strip("[]"), port)
        bound, port = listener.getsockname()[:2]
        address = ip_address(bound)
        loopback = "::1" if address.version == 6 else "127.0.0.1"
        name = loopback if address.is_unspecified else host.strip("[]")
        name = f"[{name}]" if ":" in name else name
        self.address = f"http://{name}:{port}"
        self.is_open_in_plain = not address.is_loopback
        proxying: dict[str, Any] = {}
        if settings.SITE_URL:  # only the last address in the header counts: the proxy's own word
            proxying["trusted_proxy"] = proxy or loopback
            proxying["trusted_proxy_headers"] = "x-forwarded-for"
        else:  # on loopback, another name would be a web page's attempt at DNS rebinding
            settings.ALLOWED_HOSTS.append(name if address.is_loopback else "*")
        server = create_server(
            get_wsgi_application(),
            sockets=[listener],
            threads=_THREADS,
            connection_limit=_MAX_CONNECTIONS,
            asyncore_use_poll=True,
            max_request_header_size=_MAX_HEADER_BYTES,
            max_request_body_size=receiving.MAX_BYTES,
            recv_bytes=receiving.SMALL_BYTES,
            log_socket_errors=False,
            ident="judge",
            url_scheme="https" if settings.IS_HTTPS else "http",
            **proxying,
        )
        assert isinstance(server, BaseWSGIServer)
        server.channel_class = receiving.Channel
        self.run = server.run  # until it is interrupted; then it finishes the requests under way


@contextmanager
def until_stopped() -> Iterator[None]:
    """Let Ctrl-C or SIGTERM end the block, as its ordinary end."""
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        yield


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        address = socket.getaddrinfo(host, port, family, socket.SOCK_STREAM)[0][4]
        return socket.create_server(address, family=family)
    except (socket.gaierror, UnicodeError):
        cause = "there is no such address"
    except OSError as error:
        cause = {
            errno.EADDRINUSE: "another program is using that port; choose one with --port",
            errno.EADDRNOTAVAIL: "that is not an address of this machine",
            errno.EACCES: "only root may use that port; choose one above 1023",
        }.get(error.errno or 0, str(error))
    raise UsageError(f"cannot listen on {host}, port {port}: {cause}")
