"""The commands of `judge`, and a way to run them without starting an interpreter."""

import shlex
from subprocess import CompletedProcess

from click.testing import CliRunner

from docs.tables import leaves
from judge.cli.main import commands

COMMANDS = dict(leaves())


def run_in_process(line):
    """Run a command line in this process. The result reads as that of the `cli` fixture does."""
    done = CliRunner().invoke(commands, shlex.split(line), prog_name="judge")
    return CompletedProcess(line, done.exit_code, done.stdout, done.stderr)
