"""The folder that a language's programs share."""

import shutil

import pytest

from judge.languages.drivers.base import driver_of
from judge.languages.drivers.support import support_for
from judge.languages.toolchain import toolchain_of
from tests.support.drivers import CALLABLE, needs

pytestmark = needs("go")


@pytest.fixture
def support(monkeypatch):
    """Return Go's folder in a cache. Like the real one, it holds its own path."""
    language = CALLABLE["go"]
    monkeypatch.setattr(
        "judge.languages.drivers.go.tools.install",
        lambda _, folder: (folder / "importcfg").write_text(str(folder)),
    )

    def support(cache):
        monkeypatch.setenv("JUDGE_CACHE_DIR", str(cache))
        return support_for(driver_of(language), toolchain_of(language), is_public=False)

    return support


@pytest.mark.parametrize("carry", [shutil.move, shutil.copytree])
def test_a_cache_that_is_moved_or_copied_needs_nothing_of_the_old(support, tmp_path, carry):
    support(tmp_path / "old")
    carry(tmp_path / "old", tmp_path / "new")
    folder = support(tmp_path / "new")
    assert folder.is_relative_to(tmp_path / "new")
    assert (folder / "importcfg").read_text() == str(folder)


def test_only_the_first_use_is_announced(support, tmp_path, capsys):
    assert support(tmp_path) == support(tmp_path)
    assert capsys.readouterr().err == "judge: setting up Go, which takes a while the first time\n"


def test_a_cache_that_cannot_be_written_is_named(support, write, capsys):
    file = write("file", "")
    support(file)
    assert f"at each start, since {file}" in capsys.readouterr().err
