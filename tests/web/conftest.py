import os
import tempfile
from contextlib import closing

import django
import pytest
from django.conf import settings

# Django is set up here, and not by a variable, which every command under test would inherit.
with pytest.MonkeyPatch.context() as patch:
    patch.setenv("JUDGE_SITE_DIR", tempfile.gettempdir())
    patch.setenv("JUDGE_SITE_URL", "")
    patch.setenv("DJANGO_SETTINGS_MODULE", "judge.web.settings")
    patch.setenv("DATABASE_URL", os.environ.get("JUDGE_TEST_DATABASE_URL", ""))
    settings.SECRET_KEY = "only for tests"
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    settings.LOGGING_CONFIG = None
    settings.WHITENOISE_AUTOREFRESH = True  # or each new client would list every static file
    settings.DATABASES["default"]["CONN_MAX_AGE"] = 0
    django.setup()

from judge.engine.local import LocalExecutor
from judge.engine.pool import policy_for
from judge.engine.review import Reviewer
from judge.web.submissions.worker import Worker
from tests.web.browser import browser, visitor, working  # noqa: F401
from tests.web.world import World, write_problems


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    write_problems(folder / "problems")
    return folder


@pytest.fixture(scope="session")
def django_db_modify_db_settings(django_db_modify_db_settings_parallel_suffix, site_folder):
    """SQLite gets a file, as on a real site, so that threads have connections of their own."""
    database = settings.DATABASES["default"]
    if database["ENGINE"].endswith("sqlite3"):
        database["TEST"]["NAME"] = str(site_folder / "test.sqlite3")
        database["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"


@pytest.fixture(autouse=True)
def site(site_folder, monkeypatch):
    """Runs each test beside ./problems, with a data folder that the tests share."""
    monkeypatch.chdir(site_folder)
    monkeypatch.setattr(settings, "SITE_DIR", site_folder / "data")
    monkeypatch.setattr("judge.web.contests.keeping.SECONDS", 0)  # scoreboards are always new


@pytest.fixture(scope="package")
def engine():
    policy = policy_for("full")
    with closing(LocalExecutor(policy, 2)) as executor, closing(Reviewer(policy, 1)) as reviewer:
        yield executor, reviewer


@pytest.fixture
def worker(engine):
    return Worker(*engine)


@pytest.fixture
def world(db, site, worker):
    return World(worker)
