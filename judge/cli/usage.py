"""The layout of `--help`: options under headings, then examples."""

import inspect
from collections.abc import Sequence
from typing import Any

import click

_PROBLEM = "PROBLEM is an id from `judge list`, or a problem's folder or file."
_WIDEST_FLAG = 22  # a longer one has its help on the next line, which leaves the rest more room
_SHARED_HEADINGS = {
    "Output": "--format --reveal --html --junit",
    "Running": "--jobs --time-limit --time-scale --max-timeouts --isolation --cluster",
}
_MOST_WITHOUT_HEADINGS = 9


class Command(click.Command):
    """A command with examples. `headings` maps a title of its help to space-separated flags."""

    def __init__(
        self, *, examples: Sequence[str], headings: dict[str, str] | None = None, **rest: Any
    ) -> None:
        super().__init__(**rest)
        self.examples, self._headings = examples, headings or {}
        usage = " ".join(self.collect_usage_pieces(click.Context(self)))
        if "PROBLEM" in usage and "PROBLEM is" not in (self.help or ""):
            self.help = f"{inspect.cleandoc(self.help or '')}\n\n{_PROBLEM}"

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        left = {
            option.opts[-1]: record
            for option in self.params
            if isinstance(option, click.Option) and (record := option.get_help_record(ctx))
        }
        headings = self._headings | _SHARED_HEADINGS if len(left) > _MOST_WITHOUT_HEADINGS else {}
        sections = {
            title: [left.pop(flag) for flag in flags.split() if flag in left]
            for title, flags in headings.items()
        }
        for title, rows in ({"Options": list(left.values())} | sections).items():
            if rows:
                with formatter.section(title):
                    formatter.write_dl(rows, col_max=_WIDEST_FLAG)

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        write_examples(self.examples, formatter)


class CommandGroup(click.Group):
    """A group whose help ends with the first example of each of its commands."""

    command_class = Command

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        commands = (each for each in self.commands.values() if isinstance(each, Command))
        write_examples([command.examples[0] for command in commands], formatter)


def write_examples(lines: Sequence[str], formatter: click.HelpFormatter) -> None:
    """Write example commands without wrapping them, so that they can be pasted."""
    with formatter.section("Examples" if len(lines) > 1 else "Example"):
        formatter.write("".join(f"  {line}\n" for line in lines))
