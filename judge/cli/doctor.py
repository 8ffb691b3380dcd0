import platform
import sys

import click

from judge import cache
from judge.cli import options
from judge.cli.diagnosis import Checkup, Health, check_languages, diagnose
from judge.cli.exits import ExitCode
from judge.cli.output import note, say
from judge.cli.usage import Command
from judge.engine.pool import usable_cores
from judge.reports.documents import document
from judge.reports.tables import Badge, Format, Table
from judge.reports.terminal.style import labelled
from judge.verdicts import Verdict


@click.command("doctor", cls=Command, examples=["judge doctor"])
@options.output_format
@options.isolation("auto")
def command(form: Format, isolation: str) -> None:
    """Try each of the sandbox's protections, and each language, on this machine.

    Exits 1 if a protection is missing, or if a language is installed but fails its self-test.
    """
    checkups = check_languages(isolation)
    protections = dict(diagnose(isolation))
    system = {
        "system": platform.platform(),
        "python": platform.python_version(),
        "landlock": _landlock(),
        "cores": str(usable_cores()),
        "cache": str(cache.folder()),
    }
    if form is Format.JSON:
        languages = {
            language.id: {"name": language.name, "status": health, "detail": detail}
            for language, health, detail in checkups
        }
        say(document(system=system, protections=protections, languages=languages))
    else:
        badges = {True: Badge(Verdict.AC, "holds"), False: Badge(Verdict.WA, "MISSING")}
        rows = [(name, badges[holds]) for name, holds in protections.items()]
        say("\n".join([*labelled(system), ""]), err=form is not Format.TABLE)
        say(Table(["Protection", "Result"], rows).render(form))
        say(f"\n{_languages(checkups).render(form)}", err=form is Format.CSV)
    broken = [checkup.detail for checkup in checkups if checkup.health is Health.BROKEN]
    for detail in broken:
        note(f"\n{detail}")
    sys.exit(ExitCode.OK if all(protections.values()) and not broken else ExitCode.REJECTED)


def _languages(checkups: list[Checkup]) -> Table:
    badges = {
        Health.WORKS: Badge(Verdict.AC, "works"),
        Health.MISSING: Badge(Verdict.SKIP, "not installed"),
        Health.BROKEN: Badge(Verdict.WA, "BROKEN"),
    }
    rows = [
        (language.name, badges[health], None if health is Health.BROKEN else detail)
        for language, health, detail in checkups
    ]
    return Table(["Language", "Result", "Toolchain"], rows)


def _landlock() -> str:
    try:
        from judge.sandbox import landlock
    except ImportError:
        return "absent"
    return f"version {version}" if (version := landlock.version()) else "absent"
