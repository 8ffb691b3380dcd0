import pytest

from judge import cache


@pytest.mark.parametrize(
    ("edited", "is_kept"),
    [
        ("errors.py", False),
        ("languages/drivers/runtime.cpp", False),
        ("formats/web/reader.py", False),
        ("formats/__pycache__/base.pyc", True),
        ("web/pages/views.py", True),
        ("reports/run.py", True),
    ],
)
def test_an_entry_lasts_until_code_behind_it_changes(tmp_path, monkeypatch, edited, is_kept):
    file = tmp_path / "judge" / edited
    file.parent.mkdir(parents=True)
    file.write_text("old")
    monkeypatch.setenv("JUDGE_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setattr(cache, "_PACKAGE", str(tmp_path / "judge"))
    monkeypatch.setattr(cache, "_code_version", cache._code_version.__wrapped__)
    cache.put("name", b"content", "value")
    file.write_text("changed")
    assert cache.get("name", b"content") == ("value" if is_kept else None)
