import pytest

from judge.errors import UsageError
from judge.web.workers import Workers
from tests.support.sandbox import needs_confinement


@needs_confinement
def test_the_site_does_not_start_on_an_open_cluster(monkeypatch):
    monkeypatch.setattr("judge.cluster.executor.Client", lambda *_, **__: pytest.fail("connected"))
    with pytest.raises(UsageError, match=r"is open at .*SSH tunnel"):
        Workers(None, "tcp://192.0.2.1:8786")
