"""The `judge` command: one thin module for each subcommand, imported only when it is used."""

import errno
import os
import sys
from importlib import import_module
from typing import Any

import click

from judge.cli.exits import ExitCode
from judge.errors import JudgeError, UsageError
from judge.reporting.terminal import safe

_COMMANDS = (
    "run",
    "grade",
    "scoreboard",
    "fuzz",
    "list",
    "show",
    "practice",
    "new",
    "export",
    "verify",
    "harden",
    "doctor",
)
_BAD_PATH = (errno.EACCES, errno.ELOOP, errno.ENAMETOOLONG, errno.ENOTDIR)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = import_module(f"judge.cli.{cmd_name}").command
        return command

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


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="judge-harness", prog_name="judge")
def commands() -> None:
    """Judge solutions to programming problems, in a sandbox, and say why they fail.

    PROBLEM is a folder, a YAML file, a Kattis package, or an id from `judge list`.

    Exit codes: 0 success, 1 something was rejected, 2 a mistake in the command or a spec,
    3 the judge or a problem's own code failed.
    """
