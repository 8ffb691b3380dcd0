from subprocess import CompletedProcess

import pytest
from click.testing import CliRunner

from judge.cli.main import commands


@pytest.fixture
def command(tmp_path, monkeypatch):
    """Run a command as `cli` does, but in this process, which saves an interpreter's start."""
    monkeypatch.chdir(tmp_path)

    def command(*arguments):
        done = CliRunner().invoke(commands, list(map(str, arguments)), prog_name="judge")
        return CompletedProcess(arguments, done.exit_code, done.stdout, done.stderr)

    return command
