"""The `judge` command: one thin module for each subcommand, imported only when it is used."""

import errno
import os
import sys
from importlib import import_module
from typing import TYPE_CHECKING, Any

import click

from judge.cli.exits import ExitCode
from judge.cli.usage import CommandGroup, write_examples
from judge.errors import JudgeError, UsageError
from judge.reports.terminal.style import safe

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

# The summaries stand here, so that `judge --help` and Tab import no command.
_BY_TASK = {
    "Solve": {
        "list": "List the problems, and which you have solved.",
        "show": "Print a problem's statement, with drawn examples.",
        "run": "Judge files, and explain each failure.",
        "practice": "Write a starter, and judge it at every save.",
        "fuzz": "Hunt for a failing input, or compare two implementations.",
    },
    "Teach": {
        "grade": "Grade a class, or a model's samples.",
        "scoreboard": "Print the marks that `grade --db` stored.",
        "export": "Write a kit for students, or a Gradescope autograder.",
    },
    "Write problems": {
        "new": "Start a problem, or your own copy of another.",
        "verify": "Prove problems sound.",
        "harden": "Find wrong programs that the cases accept.",
    },
    "Set up": {
        "doctor": "Try the sandbox and the languages on this machine.",
        "completion": "Turn on Tab completion in bash, zsh or fish.",
    },
}
_COMMANDS = {name: summary for task in _BY_TASK.values() for name, summary in task.items()}
_OTHER_TOOLS_WORDS = {
    **dict.fromkeys(("test", "check", "submit"), "run"),
    **dict.fromkeys(("init", "create"), "new"),
    "mark": "grade",
    "validate": "verify",
    "watch": "practice",
    "help": "--help",
    "version": "--version",
}
_EXAMPLES = ("judge practice maze-ii", "judge run maze-ii mine.py", "judge grade --help")
_BAD_PATH = (errno.EACCES, errno.ELOOP, errno.ENAMETOOLONG, errno.ENOTDIR)


class _Commands(CommandGroup):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*_COMMANDS]  # once it is imported, `list` here is the module of that command

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = import_module(f"judge.cli.{cmd_name}").command
        return command

    def hint(self, ctx: click.Context, name: str) -> str:
        if meant := _OTHER_TOOLS_WORDS.get(name):
            return f"; did you mean '{meant}'?"
        return super().hint(ctx, name)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        widest = max(map(len, _COMMANDS))
        for title, task in _BY_TASK.items():
            with formatter.section(title):
                formatter.write_dl([(name.ljust(widest), text) for name, text in task.items()])

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        write_examples(_EXAMPLES, formatter)

    def shell_complete(self, ctx: click.Context, incomplete: str) -> "list[CompletionItem]":
        from click.shell_completion import CompletionItem

        names = (name for name in _COMMANDS if name.startswith(incomplete))
        options = click.Command.shell_complete(self, ctx, incomplete)
        return [*(CompletionItem(name, help=_COMMANDS[name]) for name in names), *options]

    def invoke(self, ctx: click.Context) -> Any:
        """Exit code 1 means a rejected solution, so no failure of ours may end in it."""
        try:
            return super().invoke(ctx)
        except (click.ClickException, click.exceptions.Exit):
            raise
        except BrokenPipeError:
            _drop_output()
            ctx.exit(ExitCode.UNREAD)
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
    """What could not be written would be tried again at exit, and change the exit code."""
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
