"""One connection to a site's API. It follows no redirect, and repeats no request."""

import http.client
import json
import os
from collections.abc import Iterable
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from judge.errors import JudgeError, UsageError
from judge.remote.login import Login
from judge.text import cut, printable

_SECONDS_TO_CONNECT, _SECONDS_TO_ANSWER = 10, 120  # a site may have to build the problem first
_MAX_ANSWER_BYTES = 64 << 20
_LONGEST_MESSAGE = 1000


class Unavailable(JudgeError):
    """The site did not answer, or failed. The same request may work later."""


class Unconfirmed(Unavailable):
    """A request was sent, and nothing says whether the site acted on it."""


class Connection:
    def __init__(self, login: Login) -> None:
        self.url, self._token = login.url, login.token
        parts = urlsplit(login.url)
        is_secure, self._root = parts.scheme == "https", f"{parts.path}/api/"
        kind = http.client.HTTPSConnection if is_secure else http.client.HTTPConnection
        self._http = kind(parts.netloc, timeout=_SECONDS_TO_CONNECT)

    def close(self) -> None:
        self._http.close()

    def get(self, path: str) -> dict[str, Any]:
        return self._request("GET", path, None, {})

    def post(self, path: str, fields: Iterable[tuple[str, str | bytes]]) -> dict[str, Any]:
        """Send a form, in which each field of bytes is a file."""
        boundary, body = os.urandom(16).hex(), bytearray()
        for name, value in fields:
            head = f'--{boundary}\r\nContent-Disposition: form-data; name="{name}"'
            if isinstance(value, bytes):
                body += f'{head}; filename="file"\r\n\r\n'.encode() + value + b"\r\n"
            else:
                body += f"{head}\r\n\r\n{value}\r\n".encode(errors="replace")
        body += f"--{boundary}--\r\n".encode()
        kind = f"multipart/form-data; boundary={boundary}"
        return self._request("POST", path, bytes(body), {"Content-Type": kind})

    def no_judge(self, cause: str) -> UsageError:
        return UsageError(f"{self.url} is not the address of a judge site: {self._quoted(cause)}")

    def _request(
        self, method: str, path: str, body: bytes | None, headers: dict[str, str]
    ) -> dict[str, Any]:
        self._connect()
        headers = headers | {"Authorization": f"Bearer {self._token}", "User-Agent": "judge"}
        try:
            self._http.request(method, self._root + path, body, headers)
            with self._http.getresponse() as response:
                content = response.read(_MAX_ANSWER_BYTES)
                if response.length and len(content) < _MAX_ANSWER_BYTES:
                    raise http.client.IncompleteRead(b"")
        except (OSError, http.client.IncompleteRead) as error:
            self.close()
            raise Unconfirmed(f"{self.url} stopped answering: {_cause(error)}") from None
        except http.client.HTTPException:
            raise self.no_judge("it does not speak HTTP") from None
        data = None
        with suppress(ValueError, RecursionError):
            data = json.loads(content)
        if response.status in (200, 201) and isinstance(data, dict):
            return data
        raise self._error(response, data)

    def _connect(self) -> None:
        if self._http.sock:
            return
        try:
            self._http.connect()
        except OSError as error:
            self.close()
            raise Unavailable(f"cannot reach {self.url}: {_cause(error)}") from None
        self._http.sock.settimeout(_SECONDS_TO_ANSWER)

    def _error(self, response: http.client.HTTPResponse, data: object) -> JudgeError:
        status = response.status
        match data:
            case {"format": int(), "detail": str()} if status == 401:
                return UsageError(
                    f"{self.url} does not know this token; make another at {self.url}/account/"
                )
            case {"format": int(), "detail": str(detail)} if status != 500:
                wait = response.getheader("Retry-After")
                detail += f" Try again in {wait} s." if wait else ""
                return (UsageError if status < 500 else Unavailable)(self._quoted(detail))
        if status >= 500:
            return Unconfirmed(f"{self.url} failed, or is down (HTTP {status})")
        if status == 413:
            return UsageError(f"{self.url} does not take so large a request")
        if 300 <= status < 400 and (location := response.getheader("Location")):
            return self.no_judge(f"it redirects to {location}, where the token is not sent")
        return self.no_judge(f"it has no API (HTTP {status})")

    def _quoted(self, text: str) -> str:
        """Make the server's words fit to print, on one line and without the token."""
        return cut(printable(text.replace(self._token, "[token]")), _LONGEST_MESSAGE)


def _cause(error: Exception) -> str:
    if isinstance(error, TimeoutError):
        return "it took too long"
    return getattr(error, "strerror", None) or "the connection was closed"
