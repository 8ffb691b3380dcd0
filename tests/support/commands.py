"""The commands of `judge`, and a way to run them without starting an interpreter."""

import shlex
from subprocess import CompletedProcess

import click
from click.testing import CliRunner

from judge.cli.main import commands


def _leaves(group, prefix=""):
    ctx = click.Context(group)
    for name in group.list_commands(ctx):
        command = group.get_command(ctx, name)
        if isinstance(command, click.Group):
            yield from _leaves(command, f"{name} ")
        else:
            yield prefix + name, command


COMMANDS = dict(_leaves(commands))


def run_in_process(line):
    """Run a command line in this process. The result reads as that of the `cli` fixture does."""
    done = CliRunner().invoke(commands, shlex.split(line), prog_name="judge")
    return CompletedProcess(line, done.exit_code, done.stdout, done.stderr)
