"""A package's statement as Markdown that reads well in a terminal. Unknown LaTeX stays visible."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pylatexenc import latex2text, latexwalker
from pylatexenc.macrospec import EnvironmentSpec, MacroSpec

from judge.formats.kattis.folder import Constants, with_constants
from judge.text import decode

# Each macro's arguments, and what it becomes; `{0}` is the text of the first.
_MACROS = {
    **dict.fromkeys(("section", "subsection", "subsubsection"), ("*[{", "\n\n## {2}\n\n")),
    **dict.fromkeys(("emph", "textit", "underline"), ("{", "*{0}*")),
    **dict.fromkeys(("problemname", "label", "cline"), ("{", "")),
    **dict.fromkeys(("vspace", "hspace"), ("*{", " ")),
    **dict.fromkeys(("multicolumn", "multirow"), ("{{{", "{2}")),
    **dict.fromkeys(("texttt", "textsc", "mbox", "url", "operatorname", "t"), ("{", "{0}")),
    **dict.fromkeys(("frac", "dfrac", "tfrac"), ("{{", "⟦{0}⟧/⟦{1}⟧")),
    "textbf": ("{", "**{0}**"),
    "paragraph": ("*[{", "\n\n**{2}** "),
    "sout": ("{", "~~{0}~~"),
    "href": ("{{", "{1}"),
    "footnote": ("[{", " ({1})"),
    "epigraph": ("{{", "\n\n> {0} ({1})\n\n"),
    "illustration": ("{{{", "\n\n(Picture {1}: {2})\n\n"),
    "includegraphics": ("[{", "\n\n(Picture {1})\n\n"),
    "caption": ("[{", "\n\n{1}\n\n"),
    "ref": ("{", "{0}"),
    "item": ("[", "\n- {0} "),
    "pmod": ("{", " (mod {0})"),
    "binom": ("{{", "C({0}, {1})"),
    "bmod": ("", " mod "),
    "par": ("", "\n\n"),
    "\\": ("*[", "\\\n"),
}
_LAYOUT = """
    noindent centering hline bf it tt em rm sc tiny scriptsize footnotesize small normalsize large
    Large LARGE huge Huge nextsample remainingsamples left right displaystyle smallskip medskip
    bigskip newpage clearpage pagebreak hfill vfill toprule midrule bottomrule limits big Big fi
"""
_SAMPLE_PLACES = (("nextsample", ""), ("remainingsamples", ""))
_TITLES = (r"%% *plainproblemname: *(.+)", r"\\problemname *\{(.+)\}")
_SECTIONS = ("Input", "Output", "Interaction")
_VERBATIM = re.compile(r"\\begin\{(verbatim|lstlisting)\}(?:\[.*?\])?\n?(.*?)\\end\{\1\}", re.S)
_LEFT_OUT = re.compile(
    r"^[ \t]*(?:\\begin\{comment\}.*?\\end\{comment\}|\\iffalse\b.*?\\(?:else|fi)\b)", re.S | re.M
)
_MATH = re.compile(r"```.*?```|`[^`]*`|(?<!\\)(\$\$.+?\$\$|\$[^\s$](?:[^$]*?[^\s$\\])?\$)", re.S)
_GRAMMAR = latexwalker.get_default_latex_context_db()
_GRAMMAR.add_context_category(
    "statements",
    macros=[MacroSpec(name, arguments) for name, (arguments, _) in _MACROS.items()],
    environments=[EnvironmentSpec("wrapfigure", "[{{"), EnvironmentSpec("minipage", "[{")],
    prepend=True,
)


def read_statement(file: Path | None, constants: Constants) -> tuple[str, str]:
    """Return a statement as Markdown, and the title that its LaTeX gives."""
    if not file or file.suffix == ".pdf":
        return f"The statement is in `{file}`." if file else "", ""
    source = decode(file.read_bytes())
    if file.suffix == ".md":
        source = with_constants(source, (*_SAMPLE_PLACES, *constants))
        return _MATH.sub(lambda found: _converted(found[1]) if found[1] else found[0], source), ""
    title = next((found[1].strip() for each in _TITLES if (found := re.search(each, source))), "")
    source = with_constants(source, constants, re.compile(r"\\constant\{([\w.]+)\}"))
    blocks: dict[str, str] = {}

    def set_aside(found: re.Match[str]) -> str:
        blocks[mark := f"⟪{len(blocks)}⟫"] = f"```\n{found[2].rstrip()}\n```"
        return f"\n\n{mark}\n\n"

    text = _converted(_LEFT_OUT.sub("", _VERBATIM.sub(set_aside, source)))
    text = re.sub(r"\\\n\s*(?=\n|$)", "\n", re.sub(r"^[ \t]+", "", text, flags=re.M))
    return re.sub(r"⟪\d+⟫", lambda found: blocks.get(found[0], found[0]), text).strip(), title


def sample_sections(samples: dict[str, dict[str, Path]]) -> Iterator[str]:
    """Yield the paragraphs for the samples that are shown by other files than their data."""
    for name, files in sorted(samples.items()):
        yield f"**Example: {name}**"
        for label, file in files.items():
            key = " (`<` is read, `>` is printed)" * (label == "interaction")
            yield f"{label}{key}:\n\n````\n{decode(file.read_bytes()).rstrip()}\n````"


def _converted(latex: str) -> str:
    try:
        nodes, _, _ = latexwalker.LatexWalker(latex, latex_context=_GRAMMAR).get_latex_nodes()
        text = _Converter().nodelist_to_text(nodes)
    except Exception:  # pylatexenc raises all kinds, and a statement must not stop the judging
        return latex
    while "⟦" in text and (bracketed := re.sub(r"⟦([^⟦⟧]*)⟧", _bracketed, text)) != text:
        text = bracketed
    return text


def _bracketed(found: re.Match[str]) -> str:
    part = found[1].strip()
    return part if re.fullmatch(r"[\w.]*", part) else f"({part})"


class _Converter(latex2text.LatexNodes2Text):  # type: ignore[misc]
    def nodelist_to_text(self, nodelist: Any) -> str:
        """Convert nodes, and bracket what is raised or lowered: `2^{n+1}` is not `2^n+1`."""
        text = ""
        for node in nodelist:
            part = self.node_to_text(node)
            is_script = text.endswith(("^", "_")) and isinstance(node, latexwalker.LatexGroupNode)
            text += f"⟦{part}⟧" if is_script else part
        return text

    def chars_node_to_text(self, node: Any, textcol: int = 0) -> str:
        return re.sub(r"[*<]", r"\\\g<0>", node.chars).replace("`", "'")

    def macro_node_to_text(self, node: Any) -> str:
        name = node.macroname
        if name in _MACROS:
            arguments = node.nodeargd.argnlist if node.nodeargd else []
            texts = [" ".join(self.node_to_text(argument).split()) for argument in arguments]
            return _MACROS[name][1].format(*texts, "", "", "")
        if name in _LAYOUT.split():
            return ""
        if name == "verb" and node.nodeargd:
            return f"`{node.nodeargd.verbatim_text}`"
        if self.latex_context.get_macro_spec(name) is None:
            return f"\\\\{name} "
        text: str = super().macro_node_to_text(node)
        return text + " " * bool(node.macro_post_space)

    def environment_node_to_text(self, node: Any) -> str:
        name = node.environmentname
        if name == "tabular":
            return self._table(node.nodelist)
        body = self.nodelist_to_text(node.nodelist).strip()
        if name == "enumerate":
            body = re.sub(r"^- ", "1. ", body, flags=re.M)
        return f"\n\n## {name}\n\n{body}\n\n" if name in _SECTIONS else f"\n\n{body}\n\n"

    def _table(self, nodes: list[Any]) -> str:
        rows: list[list[list[Any]]] = [[[]]]
        for node in nodes:
            if getattr(node, "macroname", "") == "\\":
                rows.append([[]])
            elif getattr(node, "specials_chars", "") == "&":
                rows[-1].append([])
            else:
                rows[-1][-1].append(node)
        cells = [[" ".join(self.nodelist_to_text(c).split()) for c in row] for row in rows]
        lines = [" | ".join(c.replace("|", "\\|") for c in row) for row in cells if any(row)]
        width = max(map(len, cells))
        if lines:
            lines[0] += " |" * (width - len(next(filter(any, cells))))
        lines.insert(1, " | ".join(["---"] * width))
        return "\n\n" + "\n".join(f"| {line} |" for line in lines) + "\n\n"
