from importlib.util import find_spec
from pathlib import Path

import click

from judge.cli import options
from judge.cli.output import say
from judge.cli.usage import Command
from judge.errors import UsageError


@click.command("serve", cls=Command, examples=["judge serve", "judge serve --demo"])
@click.option("--data", type=click.Path(file_okay=False, path_type=Path), metavar="DIR")
@click.option("--host", default="127.0.0.1", metavar="H")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, metavar="N")
@options.jobs
def command(data: Path | None, host: str, port: int, jobs: int | None) -> None:
    """Run a web site on which students submit, teachers mark and contests are held."""
    if not find_spec("django"):
        raise UsageError("a site needs Django: install the judge with its extra, `web`")
    from judge.web.site import open_site

    folder = open_site(data)
    from judge.web.server import require_full_isolation, serving

    require_full_isolation()
    with serving(host, port, [f"--jobs={jobs}"] if jobs else []) as port:
        say(f"Serving {folder} at http://{host}:{port}/")
