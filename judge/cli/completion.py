"""Tab completion, by Click's mechanism, with the scripts in shells/ in place of Click's.

Those cannot offer ids beside paths, quote a name with spaces, or complete `--format=j`.
"""

import os
from pathlib import Path

import click
from click.shell_completion import (
    CompletionItem,
    ShellComplete,
    add_completion_class,
    split_arg_string,
)

from judge.cli.usage import Command

_SHELLS = ("bash", "zsh", "fish")


def _script(shell: str) -> str:
    return Path(__file__).with_name("shells").joinpath(f"judge.{shell}").read_text("utf-8")


class _Completion(ShellComplete):
    """A script sends the line up to the cursor, and gets a kind, a value and help for each item."""

    def source(self) -> str:
        return _script(os.environ[self.complete_var].partition("_")[0])

    def get_completion_args(self) -> tuple[list[str], str]:
        # The mark makes a word of the cursor's place, even after a space.
        *before, typed = split_arg_string(os.environ.get("_JUDGE_LINE", "") + "|")
        return before[1:], typed[:-1]

    def get_completions(self, args: list[str], incomplete: str) -> list[CompletionItem]:
        """A name with a control code could break the lines, or steer the terminal."""
        items = super().get_completions(args, incomplete)
        return [item for item in items if item.value.isprintable()]

    def format_completion(self, item: CompletionItem) -> str:
        summary = (item.help or "").partition("  [default")[0]
        return f"{item.type}\t{item.value}\t{summary}"


def register() -> None:
    for shell in _SHELLS:
        add_completion_class(_Completion, shell)


@click.command(
    "completion",
    cls=Command,
    examples=[
        "judge completion bash >> ~/.bashrc",
        "judge completion zsh >> ~/.zshrc",
        "judge completion fish >> ~/.config/fish/config.fish",
    ],
)
@click.argument("shell", type=click.Choice(_SHELLS))
def command(shell: str) -> None:
    """Print the script that turns on Tab completion.

    Run the example for your shell once, then open a new one. Tab will complete commands, options,
    problem ids, tags and case names.
    """
    click.echo(f"\n{_script(shell)}", nl=False)  # it may be appended to an unfinished line
