"""A site's address with a token for it, from the environment or from the saved file."""

import json
import os
import re
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from judge import cache
from judge.errors import UsageError
from judge.files import write_whole

_FORMAT = 1
_PLAIN = "[!-~]+"  # what a header or a request's line can carry
_USUAL_PORTS = {"http": 80, "https": 443}


@dataclass(frozen=True)
class Login:
    url: str  # as `read_url` gives it
    token: str = field(repr=False)


def read_url(typed: str) -> str:
    """Return a site's address in its one spelling. A bad one is not quoted: it may be a secret."""
    with suppress(ValueError):
        parts = urlsplit(typed.strip())
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
        if parts.scheme in _USUAL_PORTS and host and "@" not in parts.netloc:
            host = f"[{host}]" if ":" in host else host
            place = host if port in (None, _USUAL_PORTS[parts.scheme]) else f"{host}:{port}"
            if re.fullmatch(_PLAIN, url := f"{parts.scheme}://{place}{parts.path.rstrip('/')}"):
                return url
    raise UsageError("a site's address must look like https://judge.example.edu")


def read_token(typed: str) -> str:
    if not re.fullmatch(_PLAIN, token := typed.strip()):
        raise UsageError("that is no token: a token is one word, made on your account's page")
    return token


def current_login() -> Login:
    """Return the login to use, or raise `UsageError`. A token goes only to its own site."""
    url, token = os.environ.get("JUDGE_URL"), os.environ.get("JUDGE_TOKEN")
    if token and not url:
        raise UsageError("JUDGE_TOKEN is set, but JUDGE_URL, the address of its site, is not")
    url = url and read_url(url)
    if url and token:
        return Login(url, read_token(token))
    if (saved := _saved()) and (not url or url == saved.url):
        return saved
    raise UsageError(
        f"you are not logged in to {url or 'a site'}: run `judge login {url or 'URL'}`, "
        "or set JUDGE_URL and JUDGE_TOKEN"
    )


def login_file() -> Path:
    return cache.config_folder() / "login.json"


def save(login: Login) -> None:
    """Replace the saved login. At no moment can another user read it."""
    content = json.dumps({"format": _FORMAT, "url": login.url, "token": login.token})
    usual = os.umask(0o077)
    try:
        (file := login_file()).parent.mkdir(parents=True, exist_ok=True)
        if file.is_file():
            file.chmod(0o600)  # its successor takes its mode
        write_whole(file, f"{content}\n".encode())
    finally:
        os.umask(usual)


def forget() -> bool:
    """Remove the saved login, and return whether there was one."""
    with suppress(FileNotFoundError):
        login_file().unlink()
        return True
    return False


def _saved() -> Login | None:
    if not (file := login_file()).exists():
        return None
    with suppress(ValueError, UsageError):
        match json.loads(file.read_bytes()):
            case {"format": version, "url": str(url), "token": str(token)} if version == _FORMAT:
                return Login(read_url(url), read_token(token))
    raise UsageError(f"{file} is damaged, or is from a later version: run `judge login URL` again")
