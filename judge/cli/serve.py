import os
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import click

from judge.cli import options, site
from judge.cli.output import note, say
from judge.cli.usage import Command


def _public_address(typed: str) -> str:
    """Return an address as a browser writes it in `Origin`."""
    with suppress(ValueError):
        url = urlsplit(typed.lower())
        usual_port = {"http": 80, "https": 443}.get(url.scheme)
        has_more = url.path.strip("/") or url.query or url.fragment or "@" in url.netloc
        if usual_port and url.hostname and url.port != 0 and not has_more and " " not in typed:
            name = url.netloc.removesuffix(f":{usual_port}").encode("idna").decode()
            return f"{url.scheme}://{name}"
    raise ValueError("expected an address with no path, such as https://judge.example.edu")


@click.command(
    "serve",
    cls=Command,
    examples=[
        "judge serve",
        "judge serve --demo",
        "judge serve --data /var/lib/judge --url https://judge.example.edu",
    ],
)
@site.data
@click.option(
    "--host",
    default="127.0.0.1",
    metavar="H",
    help="The address to listen on; 0.0.0.0 lets other machines in.  [default: 127.0.0.1]",
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    metavar="N",
    help="The port to listen on; 0 takes a free one.  [default: 8000]",
)
@click.option(
    "--url", type=_public_address, metavar="URL", help="The site's public address, behind a proxy."
)
@click.option(
    "--proxy",
    type=lambda typed: str(ip_address(typed)),
    metavar="IP",
    help="With --url: the proxy's own address.  [default: this machine]",
)
@options.jobs
@click.option("--cluster", metavar="ADDRESS", help="Judge on the workers of this Dask scheduler.")
@click.option("--demo", is_flag=True, help="Fill a sample course; without --data, it is not kept.")
@click.option("--check", is_flag=True, help="Only check that the site is fit to be made public.")
def command(
    data: Path | None,
    host: str,
    port: int,
    url: str | None,
    proxy: str | None,
    jobs: int | None,
    cluster: str | None,
    demo: bool,
    check: bool,
) -> None:
    """Run a web site on which students submit, teachers mark and contests are held.

    It offers the bundled problems and those in ./problems. Ctrl-C stops it.
    """
    if proxy and not url:
        raise click.UsageError("--proxy needs --url")
    site.require_web()
    from judge.web.site import check_deployment, open_site

    if demo and not data:
        os.environ.pop("DATABASE_URL", None)
        data = Path(click.get_current_context().with_resource(TemporaryDirectory(prefix="demo-")))
    folder = open_site(data, url, to_serve=not check)
    from judge.web.accounts.links import setup_path
    from judge.web.server import Server, until_stopped
    from judge.web.workers import Workers

    workers = Workers(jobs, cluster)
    if check:
        check_deployment()
        say(f"The site in {folder} is fit to be made public.")
        return
    server = Server(host, port, proxy)
    with until_stopped(), workers:
        logins = _fill_demo() if demo else []
        lines = [f"Listening at {server.address}/", f"The data folder is {folder}"]
        if url:
            lines.append(f"The public address is {url}/")
        if path := setup_path():
            lines.append(f"This link creates the administrator: {url or server.address}{path}")
        if server.is_open_in_plain:
            note(
                "Other machines can reach this port by plain HTTP, so passwords and code travel "
                "unencrypted. docs/guides/site-hosting.md shows how to add a proxy with TLS."
            )
        say("\n".join([*lines, *logins]))
        server.run()


def _fill_demo() -> list[str]:
    """Create the sample course, and return the lines that say how to log in to it."""
    from judge.web.demo import ASSISTANT, STUDENTS, TEACHER, fill

    click.echo("Filling the sample course...", err=True)
    users = f"{TEACHER}, {ASSISTANT}, or a student: {', '.join(STUDENTS)}"
    return [f"Log in as {users}", f"Their password is {fill()}"]
