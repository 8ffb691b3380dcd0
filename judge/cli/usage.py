"""What `--help` looks like: options under headings, then examples."""

from collections.abc import Mapping, Sequence
from typing import Any

import click

from judge.text import suggestion

_PROBLEM = "PROBLEM is an id from `judge list`, or a problem's folder or file."
_WIDEST_FLAG = 22  # a longer one has its help on the next line, which leaves the rest more room
_SHARED_HEADINGS = {
    "Output": "--format --reveal --html --junit",
    "Running": "--jobs --time-limit --time-scale --max-timeouts --isolation --cluster",
}
_MOST_WITHOUT_HEADINGS = 9


class Command(click.Command):
    """`headings` gives the flags, apart by spaces, to list under each of a long help's titles."""

    def __init__(
        self,
        *args: Any,
        examples: Sequence[str],
        headings: Mapping[str, str] | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(*args, **kwargs)
        self.examples = examples
        self._headings = dict(headings or {})

    def format_help_text(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        super().format_help_text(ctx, formatter)
        if "PROBLEM" in " ".join(self.collect_usage_pieces(ctx)):
            formatter.write_paragraph()
            with formatter.indentation():
                formatter.write_text(_PROBLEM)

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
    command_class = Command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name = args[0]
        if not (ctx.resilient_parsing or name.startswith("-") or name in self.list_commands(ctx)):
            ctx.fail(f"there is no command {name!r}{self.hint(ctx, name)}")
        return super().resolve_command(ctx, args)

    def hint(self, ctx: click.Context, name: str) -> str:
        return suggestion(name, self.list_commands(ctx))

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        commands = (each for each in self.commands.values() if isinstance(each, Command))
        write_examples([command.examples[0] for command in commands], formatter)


def write_examples(lines: Sequence[str], formatter: click.HelpFormatter) -> None:
    """They are never wrapped, so that they can be pasted."""
    with formatter.section("Examples" if len(lines) > 1 else "Example"):
        formatter.write("".join(f"  {line}\n" for line in lines))
