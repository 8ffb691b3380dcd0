import platform
import sys

import click

from judge import cache
from judge.cli import options
from judge.cli.exits import ExitCode
from judge.cli.output import note, say
from judge.cli.usage import Command
from judge.engine.diagnosis import check_languages, check_protections, landlock_version
from judge.engine.pool import policy_for, usable_cores
from judge.reports.documents import document
from judge.reports.style import labelled
from judge.reports.tables import Badge, Format, Table
from judge.sandbox.sandbox import Sandbox
from judge.verdicts import Verdict

_BADGES = {
    True: Badge(Verdict.AC, "holds"),
    False: Badge(Verdict.WA, "MISSING"),
    "works": Badge(Verdict.AC, "works"),
    "missing": Badge(Verdict.SKIP, "not installed"),
    "broken": Badge(Verdict.WA, "BROKEN"),
}


@click.command("doctor", cls=Command, examples=["judge doctor"])
@options.output_format
@options.isolation("auto")
def command(form: Format, isolation: str) -> None:
    """Try each of the sandbox's protections, and each language, on this machine.

    Exits 1 if a protection is missing, or if a language is installed but fails its self-test.
    """
    # No solution runs here, so no consent is needed.
    with Sandbox(policy_for(isolation)._replace(needs_consent=False)) as sandbox:
        languages, protections = check_languages(sandbox), check_protections(sandbox)
    broken = [each for each in languages.values() if each["status"] == "broken"]
    system = {
        "system": platform.platform(),
        "python": platform.python_version(),
        "landlock": landlock_version(),
        "cores": str(usable_cores()),
        "cache": str(cache.folder()),
    }
    if form is Format.JSON:
        say(document(system=system, protections=protections, languages=languages))
    else:
        say("\n".join([*labelled(system), ""]), err=form is not Format.TABLE)
        rows = [(name, _BADGES[holds]) for name, holds in protections.items()]
        say(Table(["Protection", "Result"], rows).render(form))
        tools = [
            (each["name"], _BADGES[each["status"]], None if each in broken else each["detail"])
            for each in languages.values()
        ]
        table = Table(["Language", "Result", "Toolchain"], tools)
        say(f"\n{table.render(form)}", err=form is Format.CSV)
    for each in broken:
        note(f"\n{each['detail']}")
    sys.exit(ExitCode.OK if all(protections.values()) and not broken else ExitCode.REJECTED)
