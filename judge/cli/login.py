import sys
from contextlib import closing
from getpass import getpass
from urllib.parse import urlsplit

import click

from judge.cli.output import note, say
from judge.cli.usage import Command
from judge.errors import UsageError
from judge.remote.connection import Connection
from judge.remote.login import Login, forget, login_file, read_token, read_url, save
from judge.remote.site import caller
from judge.reports.style import one_line

_LONGEST_TOKEN = 1000


@click.command(
    "login", cls=Command, examples=["judge login https://judge.example.edu", "judge login --forget"]
)
@click.argument("url", required=False)
@click.option("--forget", "forgets", is_flag=True, help="Remove the saved login.")
def command(url: str | None, forgets: bool) -> None:
    """Save a site's address and your token, for `judge submit`.

    Make the token on your account's page. It is asked for, or read from standard input.
    """
    if forgets == (url is not None):
        raise UsageError("give either a site's address or --forget")
    if url is None:
        done = "The login is removed. Its token works until you revoke it on your account's page."
        say(done if forget() else "No login was saved.")
        return
    parts = urlsplit(url := read_url(url))
    if parts.scheme == "http" and parts.hostname not in ("localhost", "127.0.0.1", "::1"):
        note("judge: this address is not https, so others on the network can read the token")
    login = Login(url, read_token(_typed_token(url)))
    with closing(Connection(login)) as site:
        username = caller(site).username
    save(login)
    say(one_line(f"Logged in to {url} as {username}. The token is saved in {login_file()}."))


def _typed_token(url: str) -> str:
    if not sys.stdin.isatty():
        return sys.stdin.buffer.readline(_LONGEST_TOKEN).decode("utf-8-sig", "replace")
    note(f"Make a token at {url}/account/ and paste it here. It is not shown.")
    try:
        return getpass("Token: ")
    except EOFError:
        return ""
