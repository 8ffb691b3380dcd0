"""Opens a site's data folder, which must happen before any model is imported."""

import os
import secrets
from pathlib import Path

import django
from django.core.management import call_command

from judge import cache
from judge.files import write_whole


def open_site(folder: Path | None, url: str = "") -> Path:
    """Create or upgrade a site, set Django up for it, and return its folder."""
    folder = (folder or cache.data_folder() / "site").absolute()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not (key := folder / "secret-key").exists():
        write_whole(key, secrets.token_urlsafe(50).encode(), sync=True)
    # The workers inherit these. The engine hides its data folder from every box.
    os.environ["JUDGE_SITE_DIR"] = os.environ["JUDGE_DATA_DIR"] = str(folder)
    os.environ.update(JUDGE_SITE_URL=url, DJANGO_SETTINGS_MODULE="judge.web.settings")
    django.setup()
    call_command("migrate", verbosity=0, skip_checks=True)
    return folder
