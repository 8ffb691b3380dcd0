"""The group of subcommands. Each is imported only when it is used."""

import errno
import os
import sys
from importlib import import_module
from typing import Any

import click

from judge.cli.exits import ExitCode
from judge.cli.usage import write_examples
from judge.errors import JudgeError, UsageError
from judge.reports.style import safe
from judge.text import suggestion

# The summaries are kept here, so that `judge --help` and Tab import no command.
_BY_TASK = {
    "Solve": {
        "list": "List the problems, and which you have solved.",
        "show": "Print a problem's statement, with drawn examples.",
        "run": "Judge files, and explain each failure.",
        "submit": "Submit a file to a site, and explain its verdict.",
        "practice": "Write a starter, and judge it at every save.",
        "interview": "Solve unseen problems against the clock.",
        "fuzz": "Search for a failing input, or compare two implementations.",
    },
    "Teach": {
        "grade": "Grade a class, or a model's samples.",
        "scoreboard": "Print the marks that `grade --db` stored.",
        "export": "Write a kit for students, or a Gradescope autograder.",
    },
    "Host": {
        "serve": "Run a web site for courses and contests.",
        "accounts": "Create a user of that site, or reset a password.",
    },
    "Write problems": {
        "new": "Start a problem, or your own copy of another.",
        "verify": "Check that problems are sound.",
        "harden": "Find wrong programs that the cases accept.",
    },
    "Set up": {
        "doctor": "Try the sandbox and the languages on this machine.",
        "login": "Save a site's address and your token, for `submit`.",
        "completion": "Turn on Tab completion in bash, zsh or fish.",
    },
}
_COMMANDS = {name: summary for task in _BY_TASK.values() for name, summary in task.items()}
_SYNONYMS = {  # what other tools call the same commands
    **dict.fromkeys(("test", "check"), "run"),
    **dict.fromkeys(("init", "create"), "new"),
    "mark": "grade",
    "validate": "verify",
    "watch": "practice",
    "help": "--help",
    "version": "--version",
}
_EXAMPLES = ("judge practice maze-ii", "judge run maze-ii mine.py", "judge grade --help")
_BAD_PATH = (errno.EACCES, errno.ELOOP, errno.ENAMETOOLONG, errno.ENOTDIR)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> Any:
        return import_module(f"judge.cli.{cmd_name}").command if cmd_name in _COMMANDS else None

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        name = args[0]
        if not (ctx.resilient_parsing or name.startswith("-") or name in _COMMANDS):
            meant = _SYNONYMS.get(name)
            hint = f"; did you mean '{meant}'?" if meant else suggestion(name, _COMMANDS)
            ctx.fail(f"there is no command {name!r}{hint}")
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        widest = max(map(len, _COMMANDS))
        for title, task in _BY_TASK.items():
            with formatter.section(title):
                formatter.write_dl([(name.ljust(widest), text) for name, text in task.items()])
        write_examples(_EXAMPLES, formatter)

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[Any]:
        from click.shell_completion import CompletionItem

        names = (name for name in _COMMANDS if name.startswith(incomplete))
        options = click.Command.shell_complete(self, ctx, incomplete)
        return [*(CompletionItem(name, help=_COMMANDS[name]) for name in names), *options]

    def invoke(self, ctx: click.Context) -> Any:
        """Run a command, and give each error its exit code. That is never 1, a rejection's code."""
        try:
            return super().invoke(ctx)
        except (click.ClickException, click.exceptions.Exit):
            raise
        except BrokenPipeError:
            _drop_output()
            ctx.exit(ExitCode.BROKEN_PIPE)
        except KeyboardInterrupt:
            click.echo("\njudge: interrupted", err=True)
            ctx.exit(ExitCode.INTERRUPTED)
        except JudgeError as error:
            click.echo(f"judge: {safe(str(error))}".replace("\n", "\n       "), err=True)
            ctx.exit(ExitCode.USAGE if isinstance(error, UsageError) else ExitCode.FAILED)
        except OSError as error:
            cause = f"{error.filename}: {error.strerror}" if error.filename else str(error)
            click.echo(f"judge: {safe(cause)}", err=True)
            _drop_output()
            ctx.exit(ExitCode.USAGE if error.errno in _BAD_PATH else ExitCode.FAILED)
        except Exception:
            sys.excepthook(*sys.exc_info())
            ctx.exit(ExitCode.FAILED)


def _drop_output() -> None:
    """Discard unwritten output. Python would try it again at exit, and change the exit code."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)


@click.group(
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name="judge-harness", prog_name="judge")
def commands() -> None:
    """Judge solutions to programming problems, in a sandbox, and say why they fail.

    PROBLEM is a folder, a YAML file, a Kattis package, or an id from `judge list`.

    Exit codes: 0 success, 1 something was rejected, 2 a mistake in the command or a spec,
    3 the judge or a problem's own code failed.
    """
