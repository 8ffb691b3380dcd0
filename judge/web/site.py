"""Opens a site's data folder, which must happen before any model is imported."""

import fcntl
import os
import secrets
import stat
from contextlib import ExitStack, suppress
from pathlib import Path

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, call_command
from django.db import Error as DatabaseError
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from judge import cache
from judge.errors import UsageError
from judge.files import write_whole

_KEY, _URL, _SQLITE, _ON_POSTGRESQL = "secret-key", "url", "site.sqlite3", "on-postgresql"


def open_site(folder: Path | None, url: str | None = None, *, to_serve: bool = False) -> Path:
    """Create or upgrade a site, set Django up for it, and return its folder.

    A server holds the folder until it ends, and leaves its `url` there for other commands.
    """
    folder = (folder or cache.data_folder() / "site").absolute()
    _make_private(folder)
    with ExitStack() as locks:
        locks.callback(os.close, opening := os.open(folder, os.O_RDONLY))
        fcntl.flock(opening, fcntl.LOCK_EX)  # commands that start at once take turns
        if to_serve:
            _hold(folder, f"another `judge serve` is using {folder}")
        _create_files(folder)
        known = (folder / _URL).read_text() if (folder / _URL).exists() else ""
        if to_serve and (given := url or "") != known:
            write_whole(folder / _URL, (known := given).encode())
        # The workers inherit these. The engine hides its data folder from every box.
        os.environ["JUDGE_SITE_DIR"] = os.environ["JUDGE_DATA_DIR"] = str(folder)
        os.environ["JUDGE_SITE_URL"] = known if url is None else url
        os.environ["DJANGO_SETTINGS_MODULE"] = "judge.web.settings"
        django.setup()
        try:
            if _lacks_migrations(folder):
                if not to_serve:
                    cause = f"an older release is serving {folder}: stop it before you use this one"
                    locks.callback(os.close, _hold(folder, cause))
                call_command("migrate", verbosity=0, skip_checks=True)
        except (DatabaseError, ImproperlyConfigured) as error:
            raise UsageError(_why_unusable(error)) from None
        if connection.vendor == "postgresql":
            (folder / _ON_POSTGRESQL).touch()
    return folder


def check_deployment() -> None:
    """Run Django's `check --deploy`, and raise `UsageError` if it has anything to say."""
    try:
        call_command("check", deploy=True, fail_level="DEBUG")
    except CommandError as error:
        advice = "" if settings.IS_HTTPS else "a public site needs a proxy, and --url https://...\n"
        raise UsageError(f"{advice}{error}") from None


def _make_private(folder: Path) -> None:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    status = folder.stat()
    is_new = not (folder / _KEY).exists()
    if is_new and status.st_mode & stat.S_ISVTX and any(folder.iterdir()):  # such as /tmp
        raise UsageError(f"{folder} is shared between users: give the site a folder of its own")
    if os.geteuid() not in (0, status.st_uid):
        raise UsageError(f"{folder} belongs to another user: run the command as that user")
    for path in (folder, folder / _KEY, *folder.glob(f"{_SQLITE}*")):
        with suppress(FileNotFoundError):
            if (mode := path.stat().st_mode) & 0o077:
                path.chmod(mode & 0o700)


def _hold(folder: Path, refusal: str) -> int:
    """Take the lock of the folder's server. It lasts until the returned descriptor is closed."""
    descriptor = os.open(folder / "server.lock", os.O_RDONLY | os.O_CREAT, 0o644)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        os.close(descriptor)
        raise UsageError(refusal) from None
    return descriptor


def _create_files(folder: Path) -> None:
    if not (folder / _KEY).exists():
        write_whole(folder / _KEY, secrets.token_urlsafe(50).encode(), sync=True)
        (folder / _KEY).chmod(0o600)
    if not (os.environ.get("DATABASE_URL") or (folder / _SQLITE).exists()):
        if (folder / _ON_POSTGRESQL).exists():
            raise UsageError(f"the site in {folder} is on PostgreSQL: set DATABASE_URL")
        (folder / _SQLITE).touch(0o600)  # SQLite gives its other files the same mode


def _lacks_migrations(folder: Path) -> bool:
    executor = MigrationExecutor(connection)
    loader = executor.loader
    known = {*loader.disk_migrations}
    known.update(old for each in loader.disk_migrations.values() for old in each.replaces)
    if unknown := loader.applied_migrations.keys() - known:
        raise UsageError(
            f"a newer release of the judge has changed the database of {folder} "
            f"({'.'.join(min(unknown))}): upgrade the judge, or restore a backup"
        )
    return bool(executor.migration_plan(loader.graph.leaf_nodes()))


def _why_unusable(error: Exception) -> str:
    database, cause = connection.settings_dict, str(error).strip().partition("\n")[0]
    if connection.vendor == "sqlite":
        return f"cannot use the database {database['NAME']}: {cause}"
    if password := database["PASSWORD"]:
        cause = cause.replace(password, "***")
    return f"cannot use the database that DATABASE_URL names: {cause}"
