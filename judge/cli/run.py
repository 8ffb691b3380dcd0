import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from judge.cli import options
from judge.cli.exits import ExitCode
from judge.cli.output import say, width, working
from judge.errors import UsageError
from judge.grading.batch import judge_all, policy_for
from judge.grading.catalogue import load_problem
from judge.grading.choosing import narrowed, with_own_cases
from judge.grading.files import lone_jobs
from judge.grading.results import Result
from judge.grading.tally import Job, Rules
from judge.reporting.documents import run_document
from judge.reporting.explanation import explain
from judge.reporting.ranking import ranking
from judge.reporting.tables import Format
from judge.reporting.terminal import one_line
from judge.verdicts import Verdict

if TYPE_CHECKING:
    from judge.practice.growth import Complexity


@click.command("run")
@click.argument("problem")
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=click.Path())
@click.option("--all", "run_all", is_flag=True, help="Go on after a file's first timeout.")
@click.option(
    "--cases",
    "own_cases",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Judge the cases in this YAML file in place of the problem's.",
)
@click.option("--case", "names", multiple=True, metavar="NAME", help="Run only this case.")
@click.option("--debug", is_flag=True, help="Run one case under pdb, unconfined and unlimited.")
@click.option("--complexity", is_flag=True, help="Time an accepted file on growing inputs.")
@options.html
@options.reveal
@options.output_format
@options.judging("auto")
def command(problem: str, files: list[str], form: Format, **given: Any) -> None:
    """Judge files, or folders of them, and explain each failure."""
    rules = Rules(
        max_timeouts=None if given["run_all"] else 1,
        reveal=given["reveal"],
        time_scale=given["time_scale"],
        show_passes=bool(given["names"]) or given["debug"],
        for_page=bool(given["html"]),
    )
    if given["complexity"] and form not in (Format.TABLE, Format.JSON):
        raise UsageError(f"--complexity is printed as a table or as JSON, not as {form}")
    isolation, cores = given["isolation"], given["jobs"]
    with working("judging") as progress:
        work = _jobs(problem, files, given["own_cases"], given["names"])
        if not given["debug"]:
            results = judge_all(work, rules, policy_for(work, isolation), cores, progress)
    if given["debug"]:
        if len(work) > 1 or form is not Format.TABLE or given["complexity"]:
            raise UsageError("--debug takes one file, and neither --format nor --complexity")
        results = [_debugged(work[0], rules, isolation, cores)]
    growths = _growths(work, results, rules, isolation) if given["complexity"] else {}
    say(_json(results, growths) if form is Format.JSON else _text(results, growths, form))
    if given["html"]:
        from judge.reporting.pages.run import run_page

        given["html"].write_text(run_page(results), encoding="utf-8")
    sys.exit(ExitCode.of(result.verdict for result in results))


def _jobs(name: str, files: list[str], own_cases: Path | None, names: Sequence[str]) -> list[Job]:
    problem = with_own_cases(name, own_cases) if own_cases else load_problem(name)
    return lone_jobs(narrowed(problem, names) if names else problem, map(Path, files))


def _debugged(job: Job, rules: Rules, isolation: str, cores: int | None) -> Result:
    from judge.practice.debugging import case_to_debug, debug

    name = case_to_debug(job, rules, isolation, cores)
    say(
        f"judge: debugging case '{name}' under pdb. The file runs unconfined, with your own "
        "rights, and with no time or memory limit. `help` lists the commands.",
        err=True,
    )
    if result := debug(job._replace(problem=narrowed(job.problem, [name])), rules, isolation):
        return result
    say("judge: the session ended before the call did, so there is no verdict", err=True)
    sys.exit(ExitCode.REJECTED)


def _growths(
    work: list[Job], results: list[Result], rules: Rules, isolation: str
) -> dict[str, "Complexity"]:
    from judge.practice.growth import measure_growth

    growths = {}
    for job, result in zip(work, results, strict=True):
        if result.verdict is not Verdict.AC:
            say(f"judge: {one_line(job.file)} is not accepted, so it is not timed", err=True)
            continue
        with working("timing", "rounds") as progress:
            growths[job.file] = measure_growth(
                job.problem,
                Path(job.file),
                isolation=isolation,
                time_scale=rules.time_scale,
                progress=progress,
            )
    return growths


def _json(results: list[Result], growths: dict[str, "Complexity"]) -> str:
    if not growths:
        return run_document(results)
    from judge.reporting.growth import growth_fields

    more = {file: {"complexity": growth_fields(growth)} for file, growth in growths.items()}
    return run_document(results, more)


def _text(results: list[Result], growths: dict[str, "Complexity"], form: Format) -> str:
    parts = []
    for result in results if form is Format.TABLE else ():
        parts.append(explain(result, width()))
        if result.file in growths:
            from judge.reporting.growth import growth_report

            parts.append(growth_report(growths[result.file], width()))
    if len(results) > 1 or not parts:
        parts.append(ranking(results, form).render(form))
    return "\n\n".join(parts)
