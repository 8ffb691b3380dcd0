"""A package's statement as Markdown, with the samples that are not shown as their data."""

import re
from collections.abc import Iterator
from pathlib import Path

from judge.formats.kattis.folder import Constants, with_constants
from judge.formats.kattis.latex import to_markdown, with_plain_math
from judge.formats.kattis.model import Package
from judge.text import decode, shown

_SAMPLE_PLACES = (("nextsample", ""), ("remainingsamples", ""))


def task_of(package: Package, constants: Constants) -> str:
    return "\n\n".join(filter(None, [_prose(package, constants), *_displays(package)]))


def _prose(package: Package, constants: Constants) -> str:
    if not (file := package.statement):
        return ""
    if file.suffix == ".pdf":
        return f"The statement is in `{shown(file)}`."
    if file.suffix == ".md":
        return with_plain_math(with_constants(_text(file), (*_SAMPLE_PLACES, *constants)))
    values = dict(constants)
    latex = re.sub(r"\\constant\{([\w.]+)\}", lambda m: values.get(m[1], m[0]), _text(file))
    return to_markdown(latex)


def _displays(package: Package) -> Iterator[str]:
    for name, files in package.displays:
        yield f"**Example: {name}**"
        for label, file in files:
            key = " (`<` is read, `>` is printed)" * (label == "interaction")
            yield f"{label}{key}:\n\n````\n{_text(file).rstrip()}\n````"


def _text(file: Path) -> str:
    return decode(file.read_bytes())[0]
