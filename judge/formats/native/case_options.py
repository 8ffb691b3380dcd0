"""The keys that surround a case's input: `files`, `arguments`, `exit`, `writes` and `dialogue`."""

import re
import shlex
from collections.abc import Iterator
from functools import partial
from pathlib import Path, PurePosixPath

from judge import text
from judge.formats.native.includes import Includes
from judge.formats.native.yaml_values import flow, spell_stream, word
from judge.model.cases import CaseOptions, DataFiles
from judge.model.console import ANYTHING, END_OF_INPUT, NONZERO, WAITS, Turn
from judge.model.interfaces import Console, Stdio
from judge.yamlio.nodes import MappingNode, Node, ScalarNode, SequenceNode, Style, child, is_empty
from judge.yamlio.schema import Section

# Half of what a working folder may hold, so that the solution has room to write.
_MAX_BYTES, _MAX_FILES = 32 << 20, 1000
_LONGEST_NAME, _LONGEST_COMMAND_LINE = 200, 100_000
AS_BLOCK = "write a literal block (`|`)"
_TYPED = re.compile(r">(?: (.*))?")
_CONSOLE_KEYS = ["exit", "writes", "dialogue"]
_ESCAPED = re.compile(r"^\\(?=\\*>)")


def read_options(
    section: Section, keyword: str, includes: Includes, usual: CaseOptions
) -> CaseOptions:
    """Read a case's options, or a spec's for all of its cases. Each has its default in `usual`."""
    if keyword != Console.keyword:
        section.forbid(_CONSOLE_KEYS, "needs `interface: console`")
    if keyword not in (Console.keyword, Stdio.keyword):
        section.forbid(["arguments"], "is a program's command line; a function's go in `input`")
    dialogue = section.read("dialogue", partial(_dialogue, includes)) or ()
    status, waits = section.read("exit", _status) or 0, dialogue and dialogue[-1].typed == WAITS
    if waits:
        section.forbid(["exit", "writes"], f"the dialogue ends with {WAITS}, before any exit")
    arguments = section.read("arguments", _arguments)
    writes = section.read("writes", partial(_writes, includes))
    return CaseOptions(
        arguments=usual.arguments if arguments is None else arguments,
        files=section.read("files", partial(_files, includes, usual.files)) or usual.files,
        status=status,
        writes=usual.writes if writes is None and not (status or waits) else writes or (),
        dialogue=dialogue,
    )


def _files(includes: Includes, usual: DataFiles, node: Node, path: str) -> DataFiles:
    """Return the usual data files and the stated ones, which replace any of their name."""
    files = dict(usual) | dict(_data_files(includes, node, path))
    if len(files) > _MAX_FILES or sum(file.stat().st_size for file in files.values()) > _MAX_BYTES:
        most = f"{_MAX_FILES:,} files and {text.size(_MAX_BYTES)}"
        raise node.error(path, f"a case may be given at most {most}")
    for name in files:
        if folder := next((it for it in PurePosixPath(name).parents if str(it) in files), None):
            raise node.error(path, f"{folder} would be both a file and a folder")
    return tuple(sorted(files.items()))


def _data_files(includes: Includes, node: Node, path: str) -> Iterator[tuple[str, Path]]:
    for key, source, place in _named(node, path):
        name = _name(key, place)
        source = source or key
        if not isinstance(source, ScalarNode) or "\n" in source.text:
            raise source.error(place, "expected the path of a file or folder beside the spec")
        for inner, file in includes.files_at(source, place):
            yield str(PurePosixPath(name, inner)), file


def _named(node: Node, path: str) -> Iterator[tuple[Node, Node | None, str]]:
    """Yield each name with any value, and its path, from a name, a mapping, or a list of either."""
    if isinstance(node, SequenceNode):
        for index, item in enumerate(node.items):
            yield from _named(item, child(path, index))
    elif isinstance(node, MappingNode):
        for name, (key, value) in node.named().items():
            yield key, None if is_empty(value) else value, child(path, name)
    else:
        yield node, None, path


def _name(node: Node, path: str) -> str:
    """Return a name in the working folder."""
    name = PurePosixPath(node.text.strip().replace("\\", "/"))
    is_inside = name.parts and not name.is_absolute() and ".." not in name.parts
    if not (is_inside and str(name).isprintable() and len(str(name).encode()) <= _LONGEST_NAME):
        cause = "expected a name inside the working folder, such as data/scores.csv"
        raise node.error(path, f"{cause}, found {text.brief(node.text)}")
    return str(name)


def _arguments(node: Node, path: str) -> tuple[str, ...]:
    """Read a list of words, or a line that is split as a shell would split it."""
    items = node.items if isinstance(node, SequenceNode) else [node]
    if not all(isinstance(it, ScalarNode) and it.style is not Style.FILE for it in items):
        raise node.error(path, "expected a command line, or a list of its words")
    try:
        words = [it.text for it in items] if items != [node] else shlex.split(node.text)
    except ValueError as error:
        raise node.error(path, f"{str(error).lower()}; or write the words as a list") from None
    if "\0" in (line := " ".join(words)) or len(text.to_bytes(line)) > _LONGEST_COMMAND_LINE:
        raise node.error(path, f"takes at most {_LONGEST_COMMAND_LINE:,} bytes, and no NUL")
    return tuple(words)


def _status(node: Node, path: str) -> int:
    if re.fullmatch(r"non[- ]?zero", typed := node.text.strip().lower()):
        return NONZERO
    if not (re.fullmatch(r"[0-9]{1,3}", typed) and int(typed) < 256):
        raise node.error(path, f"expected a number from 0 to 255 or `nonzero`, found {typed!r}")
    return int(typed)


def _writes(includes: Includes, node: Node, path: str) -> tuple[tuple[str, str | None], ...]:
    found = {}
    for key, value, place in _named(node, path):
        found[_name(key, place)] = None if value is None else read_text(includes, value, place)
    return tuple(found.items())


def read_text(includes: Includes, node: Node, path: str) -> str:
    """Return lines of text, however their file was saved. A file of other bytes keeps them."""
    if not isinstance(node, ScalarNode):
        raise node.error(path, f"expected text; put it in quotes, or {AS_BLOCK}")
    if node.style is Style.FILE:
        saved = includes.read_bytes(node, path)
        lines = text.decode(saved)
        return text.to_text(saved) if "\0" in lines else lines
    if node.style is Style.FOLDED or (node.style is Style.PLAIN and node.wrapped):
        raise node.error(path, f"YAML joins these lines into one; {AS_BLOCK}")
    return node.text


def _dialogue(includes: Includes, node: Node, path: str) -> tuple[Turn, ...]:
    turns, printed = list[Turn](), ""
    specials = {key.lower(): key for key in (END_OF_INPUT, WAITS)}
    for number, line in enumerate(read_text(includes, node, path).rstrip("\n").split("\n"), 1):
        place, typed = f"line {number} of the dialogue", _TYPED.fullmatch(line)
        last = turns[-1].typed if turns else ""
        if last == WAITS or (typed and last == END_OF_INPUT):
            raise node.error(path, f"{place} comes after {last}")
        if typed:
            key = typed[1] or ""
            turns.append(Turn(printed, specials.get(key.strip().lower(), f"{key}\n")))
            printed = ""
        elif line.startswith(">"):
            cause = "put a space after `>` if it is typed, or write `\\>` if it is printed"
            raise node.error(path, f"{place}: {cause}")
        elif printed.rstrip().endswith(ANYTHING) and line.strip():
            raise node.error(path, f"{place} comes after {ANYTHING}, so it would not be checked")
        else:
            printed += _ESCAPED.sub("", line) + "\n"
    if not turns:
        raise node.error(path, "nothing is typed; start such a line with `> `, or use `output`")
    return tuple(turns if turns[-1].typed == WAITS else [*turns, Turn(printed)])


def option_fields(options: CaseOptions, usual: CaseOptions, folder: Path) -> Iterator[str]:
    """Yield each `key: value` that gives a case these options, in a spec in `folder`."""
    if options.arguments != usual.arguments:
        yield f"arguments: {flow(list(options.arguments))}"
    if own := [pair for pair in options.files if pair not in usual.files]:
        paths = ((name, file.relative_to(folder).as_posix()) for name, file in own)
        yield "files: {" + ", ".join(f"{word(name)}: {word(path)}" for name, path in paths) + "}"
    if options.status:
        yield f"exit: {'nonzero' if options.status == NONZERO else options.status}"
    may_inherit = usual.writes and not any(turn.typed == WAITS for turn in options.dialogue)
    if options.writes or may_inherit:
        texts = dict(options.writes)
        yield f"writes: {flow(list(texts) if None in texts.values() else texts)}"


def dialogue_field(turns: tuple[Turn, ...], *, blocks: bool) -> str:
    lines = (
        re.sub(r"(?m)^(?=\\*>)", r"\\", printed) + (typed and f"> {typed.removesuffix(chr(10))}\n")
        for printed, typed in turns
    )
    return f"dialogue: {spell_stream(''.join(lines), blocks=blocks)}"
