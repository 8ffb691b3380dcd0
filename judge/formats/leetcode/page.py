"""The parts of a copied page: its title, statement, examples, constraints and starter."""

import re
from itertools import accumulate, pairwise
from typing import NamedTuple

from judge.errors import UsageError
from judge.languages.drivers.text import code_only

MAX_CHARACTERS = 200_000
_SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789-")
_PLAIN = str.maketrans(
    {"\xa0": " ", "\u200b": "", "\u2212": "-", "\xd7": "*", "≤": "<=", "≥": ">=", "≠": "!="}
    | dict.fromkeys("\u2018\u2019", "'")
    | dict.fromkeys("\u201c\u201d", '"')
)
_DIFFICULTIES = ("easy", "medium", "hard")
_BUTTONS = ("solved", "attempted", "topics", "companies", "hint", "premium lock icon")
_CODE = re.compile(
    r"^(?:class \w+.*:\s*|# Definition for .*|\"\"\"\s*|from \w+ import .*|import \w+)$"
)
_PYTHON_CLASS = re.compile(r"^class \w+.*:$", re.M)
_HEAD = re.compile(
    r" ?(?:(?:public )?class \w+(?: (?:extends|implements|:) [\w <>]{1,100})? *(?:\{|$)"
    r"|type \w+ struct\b|func \w* *\(|function \w+ *\("
    r"|(?:(?:var|let|const) |\w+\.prototype\.)\w+ *= *(?:function\b|\(.*=>))",
    re.M,
)
_BRACED_CODE = re.compile(
    rf"{_HEAD.pattern}| ?/\*|//|#include|using namespace|import [\w\"]|package \w+;?$"
)
_MARKDOWN = re.compile(r"```\w*|`|(?<![\w*])\*\*(?=\w)|(?<=[\w:.])\*\*(?![\w*])")
_FOOTER = re.compile(r"Seen this question|Accepted\b|Acceptance Rate|Similar Questions|Topics$")
_LABEL = re.compile(
    r"(?:(example)(?: ?\d+)?|(input|output|explanation|constraints|follow[ -]?up|note))"
    r"(?: ?:\s*(.*)|$)",
    re.I,
)
# Copying flattens a power, so that 10^5 arrives as 105. No constraint means these as they stand.
_FLAT_POWER = re.compile(r"(?<![\w.'^])(10(?=[2-9]\b|1[0-8]\b)|2(?=(?:1[56]|3[012]|6[34])\b))(\d+)")


class Example(NamedTuple):
    input: str
    output: str


class Page(NamedTuple):
    number: str
    title: str
    difficulty: str
    statement: list[str]  # by line
    examples: list[Example]
    explanations: list[str]
    constraints: list[str]
    powers: list[str]  # those that were flattened, and have been restored
    code: str
    is_python: bool  # or else the code is taken for that of a language with braces


def read_page(text: str) -> Page:
    """Split a statement and a starter, which may come in either order."""
    if len(text) > MAX_CHARACTERS:
        raise UsageError(f"what was pasted has more than {MAX_CHARACTERS:,} characters")
    pasted = [line.replace("\xa0", " ").rstrip() for line in text.splitlines()]
    is_python = bool(_PYTHON_CLASS.search("\n".join(pasted)))
    prose, code = _apart(pasted) if is_python else _apart_by_braces(pasted)
    parts: list[tuple[str, list[str]]] = [("statement", [])]
    for line in prose:
        plain = _plain(line)
        if label := _LABEL.fullmatch(plain):
            parts.append(((label[1] or label[2]).lower(), []))
            plain = label[3] or ""
        elif _FOOTER.match(plain) and len(parts) > 1:
            break
        if plain:
            parts[-1][1].append(plain)
    constraints = [line for name, lines in parts if name == "constraints" for line in lines]
    notes = [line for name, lines in parts if name == "note" for line in lines]
    powers: list[str] = []
    if "^" not in "".join(constraints):
        constraints = [_FLAT_POWER.sub(r"\1^\2", line) for line in constraints]
        powers = list(dict.fromkeys(re.findall(r"\d+\^\d+", " ".join(constraints))))
    number, title, difficulty, statement = _headed(parts[0][1])
    examples = [
        Example("\n".join(given), _first_value(wanted))
        for (name, given), (following, wanted) in pairwise(parts)
        if (name, following) == ("input", "output")
    ]
    told = [line for name, lines in parts if name == "explanation" for line in lines]
    heading = number, title, difficulty
    return Page(*heading, statement + notes, examples, told, constraints, powers, code, is_python)


def _first_value(lines: list[str]) -> str:
    """Return the lines of an output, without an explanation that follows with no label."""
    depths = accumulate(it.count("[") - it.count("]") for it in map(code_only, lines))
    last = next((at for at, depth in enumerate(depths) if depth <= 0), len(lines))
    return "\n".join(lines[: last + 1])


def _apart(lines: list[str]) -> tuple[list[str], str]:
    """Return the lines of prose, and the code. Code goes on while it is indented or commented."""
    prose, code, is_code, is_quoted = list[str](), list[str](), False, False
    for line in lines:
        is_code = is_quoted or bool(_CODE.match(line)) or (is_code and line[:1] in ("", *" \t#"))
        if is_code and not code:  # the comments above it belong to it
            while prose and re.fullmatch("(?:#(?!#).*)?", prose[-1]):
                code.append(prose.pop())
            code.reverse()
        is_quoted ^= is_code and line.count('"""') % 2 == 1
        (code if is_code else prose).append(line)
    return prose, "\n".join(code)


def _apart_by_braces(lines: list[str]) -> tuple[list[str], str]:
    """Return the lines of prose, and the code. Code goes on until its comment or block ends."""
    prose, code, depth, is_comment, is_head = list[str](), list[str](), 0, False, False
    for line in lines:
        if not (depth > 0 or is_comment or is_head or _BRACED_CODE.match(line)):
            prose.append(line)
            continue
        code.append(line)
        bare = code_only("/*" * is_comment + line + "\n.")
        is_comment = not bare.endswith(".")  # an open comment swallows the next line
        depth = max(0, depth + bare.count("{") - bare.count("}"))
        is_head = bool(_HEAD.match(bare)) and "{" not in bare
    return prose, "\n".join(code)


def _plain(line: str) -> str:
    """Drop bullets, and the Markdown that some tools add, but leave strings as they are."""
    pieces = re.split(r'("(?>\\.|[^"\\])*+"?)', re.sub(r"^(?:#{1,6} |[-*•>] )", "", line.strip()))
    for at in range(0, len(pieces), 2):
        piece = re.sub(
            "[⁰¹²³⁴⁵⁶⁷⁸⁹⁻]+", lambda it: "^" + it[0].translate(_SUPERSCRIPTS), pieces[at]
        )
        pieces[at] = _MARKDOWN.sub("", piece.translate(_PLAIN))
    return "".join(pieces).strip()


def _headed(lines: list[str]) -> tuple[str, str, str, list[str]]:
    """Return the number, the title, the difficulty, and the lines without them."""
    title = re.fullmatch(r"(\d{1,5})\. (.{1,120})", lines[0]) if lines else None
    rest = lines[bool(title) :]
    difficulty = next((it.lower() for it in rest[:4] if it.lower() in _DIFFICULTIES), "")
    statement = [it for it in rest if it.lower() not in (*_DIFFICULTIES, *_BUTTONS)]
    return title[1] if title else "", title[2] if title else "", difficulty, statement
