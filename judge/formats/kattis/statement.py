"""A package's statement as Markdown, with the samples that are not shown as their data."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from judge.formats.kattis.cases import ShownSample
from judge.formats.kattis.folder import Constants, with_constants
from judge.formats.kattis.latex import to_markdown, with_plain_math
from judge.text import decode

_SAMPLE_PLACES = (("nextsample", ""), ("remainingsamples", ""))


def statement_of(file: Path | None, samples: Iterable[ShownSample], constants: Constants) -> str:
    return "\n\n".join(filter(None, [_prose(file, constants), *_displays(samples)]))


def _prose(file: Path | None, constants: Constants) -> str:
    if not file:
        return ""
    if file.suffix == ".pdf":
        return f"The statement is in `{file}`."
    if file.suffix == ".md":
        return with_plain_math(with_constants(_text(file), (*_SAMPLE_PLACES, *constants)))
    values = dict(constants)
    latex = re.sub(r"\\constant\{([\w.]+)\}", lambda m: values.get(m[1], m[0]), _text(file))
    return to_markdown(latex)


def _displays(samples: Iterable[ShownSample]) -> Iterator[str]:
    for name, files in sorted(samples):
        yield f"**Example: {name}**"
        for label, file in files:
            key = " (`<` is read, `>` is printed)" * (label == "interaction")
            yield f"{label}{key}:\n\n````\n{_text(file).rstrip()}\n````"


def _text(file: Path) -> str:
    return decode(file.read_bytes())[0]
