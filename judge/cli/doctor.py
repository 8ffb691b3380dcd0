import platform
import sys

import click

from judge import cache
from judge.cli import options
from judge.cli.exits import ExitCode
from judge.cli.output import say
from judge.grading.diagnosis import diagnose
from judge.grading.scheduler import usable_cores
from judge.reporting.documents import document
from judge.reporting.tables import Badge, Format, Table
from judge.reporting.terminal import labelled
from judge.verdicts import Verdict


@click.command("doctor")
@options.output_format
@options.isolation("auto")
def command(form: Format, isolation: str) -> None:
    """Try each of the sandbox's protections on this machine. Exits 1 if one is missing."""
    protections = dict(diagnose(isolation))
    system = {
        "system": platform.platform(),
        "python": platform.python_version(),
        "landlock": _landlock(),
        "cores": str(usable_cores()),
        "cache": str(cache.folder()),
    }
    if form is Format.JSON:
        say(document(system=system, protections=protections))
    else:
        badges = {True: Badge(Verdict.AC, "holds"), False: Badge(Verdict.WA, "MISSING")}
        rows = [(name, badges[holds]) for name, holds in protections.items()]
        say("\n".join([*labelled(system), ""]), err=form is not Format.TABLE)
        say(Table(["Protection", "Result"], rows).render(form))
    sys.exit(ExitCode.OK if all(protections.values()) else ExitCode.REJECTED)


def _landlock() -> str:
    try:
        from judge.sandbox import landlock
    except ImportError:
        return "absent"
    return f"version {version}" if (version := landlock.version()) else "absent"
