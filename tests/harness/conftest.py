import textwrap

import pytest

import judge


@pytest.fixture(scope="module")
def judge_each(tmp_path_factory):
    """Judge many sources in one run, which starts one server. Return the results by source."""

    def judge_each(spec, sources, suffix=".py"):
        folder = tmp_path_factory.mktemp("each")
        (problem := folder / "problem.yaml").write_text(spec)
        (folder / "class").mkdir()
        files = {source: folder / f"class/a{n}{suffix}" for n, source in enumerate(sources)}
        for source, file in files.items():
            file.write_text(textwrap.dedent(source), encoding="utf-8")
        return dict(zip(files, judge.run(problem, list(files.values())), strict=True))

    return judge_each
