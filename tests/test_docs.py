"""The manual is true: its examples run, its links lead somewhere, its references are whole."""

import dataclasses
import inspect
import re
import shutil
from urllib.parse import unquote, urlsplit

import click
import pytest

import judge
from docs.tables import with_tables
from judge import toolkit
from judge.cli.main import commands
from tests.support.manual import DOCS, ROOT, Page
from tests.support.manual_files import FILES, TOOLS, lay_out
from tests.support.manual_reader import SCHEMAS, Reader, options, parse, subcommand

README = ROOT / "README.md"
PAGES = [README, *sorted(DOCS.rglob("*.md"))]
each_page = pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)


def follow(path, tmp_path):
    lay_out(FILES.get(path.name, {}), tmp_path / "work")
    Reader(tmp_path / "work", tmp_path / "home").follow(Page(path))


def check_command_lines(page):
    """Those that are not run, and those in running text, where arguments may be left out."""
    for block in page.blocks:
        for program, *words in (each.words for each in block.commands if block.exemption):
            if program == "judge":
                parse(words)
    for program, *words in map(str.split, filter(str.strip, page.code_spans)):
        if program == "judge" and words and not words[0].isupper():
            for choice in words[1].split("|") if words[0] == "export" and words[1:] else [None]:
                known = options(subcommand([words[0], choice] if choice else words[:1])[0])
                assert set(re.findall(r"--[a-z-]+", " ".join(words))) <= known, words
        elif program.startswith("--") and page.path.name != "cluster.md":  # which has Dask's too
            assert program in options(commands), f"no command has {program}"


def check_links(page):
    for link in map(urlsplit, page.links):
        if not link.scheme:
            target = page.path.parent / unquote(link.path) if link.path else page.path
            assert target.exists(), f"{link.path} is not there"
            assert not link.fragment or link.fragment in Page(target).anchors, link.geturl()


@pytest.mark.slow
@each_page
def test_the_examples_work(path, tmp_path):
    if missing := [tool for tool in TOOLS.get(path.name, ()) if not shutil.which(tool)]:
        pytest.skip(f"{', '.join(missing)} is not installed")
    follow(path, tmp_path)


@each_page
def test_the_commands_and_options_exist(path):
    check_command_lines(Page(path))


@each_page
def test_the_links_lead_somewhere(path):
    check_links(Page(path))


@each_page
def test_the_tables_are_as_make_docs_writes_them(path):
    page = path.read_text(encoding="utf-8")
    assert with_tables(page) == page


def test_the_readme_lists_every_page():
    assert {path.relative_to(ROOT).as_posix() for path in PAGES[1:]} <= set(Page(README).links)


def test_the_readme_names_targets_that_make_has():
    lines = [command.words for block in Page(README).blocks for command in block.commands]
    targets = {words[1] for words in lines if words[0] == "make"}
    assert {"demo", "test"} <= targets
    assert targets <= set(re.findall(r"(?m)^(\w+):", (ROOT / "Makefile").read_text()))


def test_the_pages_that_the_code_names_exist():
    files = [file for end in ("py", "yaml", "html") for file in ROOT.glob(f"judge/**/*.{end}")]
    texts = (file.read_text(encoding="utf-8") for file in files)
    named = {name for text in texts for name in re.findall(r"docs/[\w/-]+\.md", text)}
    assert named <= {path.relative_to(ROOT).as_posix() for path in PAGES}


def keys_of(schema):
    if isinstance(schema, list):
        return set().union(*map(keys_of, schema))
    if not isinstance(schema, dict):
        return set()
    return set(schema.get("properties", ())) | keys_of(list(schema.values()))


def words_in(spans):
    return {word for span in spans for word in re.findall(r"\w+", span)}


def test_every_key_of_a_spec_has_its_row():
    entries = Page(DOCS / "reference/problem-keys.md").entries
    defined = {entry.rpartition(".")[2] for entry in entries}
    assert keys_of(SCHEMAS["problem.schema.json"]) - defined == set()


@pytest.mark.parametrize("name", SCHEMAS)
def test_every_schema_is_listed_and_its_keys_are_described(name):
    homes = {"problem": "problem-keys", "assignment": "assignment-keys", "languages": "languages"}
    home = Page(DOCS / "reference" / f"{homes.get(name.partition('.')[0], 'json')}.md")
    assert f"../../judge/schemas/{name}" in Page(DOCS / "reference/json.md").links
    assert keys_of(SCHEMAS[name]) - words_in(home.code_spans) == set()


@pytest.mark.parametrize("module", [judge, toolkit, toolkit.shapes], ids=lambda each: each.__name__)
def test_every_public_name_has_its_row(module):
    page = Page(DOCS / "reference" / ("generators.md" if module is toolkit.shapes else "python.md"))
    defined = {entry.partition("(")[0] for entry in page.entries}
    assert set(module.__all__) - defined == set()


@pytest.mark.parametrize(
    "name", ["breaking", "calls", "graphs", "lists", "rolling", "schedules", "trees"]
)
def test_every_generator_has_its_row(name):
    defined = {entry.partition("(")[0] for entry in Page(DOCS / "reference/generators.md").entries}
    assert set(getattr(toolkit, name).__all__) - defined == set()


def test_every_parameter_and_field_of_the_api_is_in_its_row():
    lines = (DOCS / "reference/python.md").read_text(encoding="utf-8").splitlines()
    parts = "file interface scoring display sources checker limits cases options rules authoring"
    parts += " checker_code checker_digest is_trusted is_provisional"
    private = {"Problem": set(parts.split())}
    for name in judge.__all__:
        public = getattr(judge, name)
        if inspect.isfunction(public) or dataclasses.is_dataclass(public):
            [row] = (line for line in lines if re.match(rf"\| `{name}[`(]", line))
            wanted = {each for each in inspect.signature(public).parameters if each[0] != "_"}
            assert wanted - words_in([row]) == private.get(name, set()), name


SPEC = "```yaml\n# p.yaml\nfunction: f\nparameters: {}\nreturns: int\n%s```"
DRY_RUN = '```json\n{"format": 1, "dry_run": true, "reused": 0, "pending": [], %s}\n```'
EXEMPT = "<!-- not run: why -->\n```sh\n%s\n```"


@pytest.mark.parametrize(
    ("template", "true", "false"),
    [
        ("```sh\ntrue\n%s\n```", "true", "false"),
        ("```sh\nfalse   # exit %s\n```", "1", "2"),
        ("```sh\n%s | cat\n```", "true", "false"),
        ("```console\n$ echo 2 cases in 3 ms\n%s\n```", "2 ... in 9.1 s", "3 ... in 3 ms"),
        ("```console\n$ seq 2\n%s\n```", "1\n2", "2\n1"),
        ("```python\n# f.py\n%s\n```\n```sh\npython f.py\n```", "pass", "1 / 0"),
        ("```python\n# f.py\n%s\n```", "pass", "def"),
        ("```python\nassert %s\n```", "1", "0"),
        (SPEC, "title: T\n", "titel: T\n"),
        (SPEC % "" + "\n```yaml\n# p.yaml, continued\n%s: 5\n```", "points", "pints"),
        ("```yaml\nproblems: [%s]\n```", "maze-ii", "maze-iv"),
        ("```yaml\n# languages.yaml\nc: {%s: C}\n```", "name", "nom"),
        ("```yaml\n# from problems/maze-ii/problem.yaml\nreturns: %s\n```", "int", "str"),
        (DRY_RUN, '"changes": []', '"changes": 0'),
        (DRY_RUN, '"changes": []', '"changes": [], "more": 1'),
        ("```%s\nanything\n```", "text", "ruby"),
        ("    %s list", "a", "judge"),
        (EXEMPT, "judge run maze-ii mine.py --all", "judge run maze-ii mine.py --every"),
        (EXEMPT, "judge show maze-ii", "judge show"),
        ("`judge %s`", "run --all", "list --all"),
        ("`judge %s`", "run", "walk"),
        ("`%s`", "--reveal", "--conceal"),
        ("[a](%s.md)", "page", "other"),
        ("# What `verify` proves\n[a](#%s)", "what-verify-proves", "verify"),
    ],
)
def test_a_false_page_fails(template, true, false, write, tmp_path):
    def check(claim):
        path = write("page.md", (template % claim).encode())
        follow(path, tmp_path)
        check_command_lines(Page(path))
        check_links(Page(path))

    check(true)
    with pytest.raises((AssertionError, SyntaxError, judge.UsageError, click.UsageError)):
        check(false)
