"""The folders that hold the courses' problems, in the site's data folder."""

import os
import secrets
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings

from judge.languages.folder import is_unlisted
from judge.web.pages.refusals import Refusal

_HIDDEN_CLUTTER = (".DS_Store", "._", ".git", ".venv", ".idea", ".vscode", ".ipynb_checkpoints")


def is_clutter(name: str) -> bool:
    """Return whether a tool left this file or folder. Another hidden one may be a problem's."""
    if name.startswith("."):
        return name.startswith(_HIDDEN_CLUTTER) or name.endswith("_cache")
    return is_unlisted(name) or name == "Icon\r"


def names_in(folder: Path) -> list[str]:
    """Return the paths of a problem's files from its folder, those nearest the top first."""
    found: list[str] = []
    for parent, folders, files in os.walk(folder, followlinks=True):
        folders[:] = (name for name in folders if not is_clutter(name))
        paths = (Path(parent, name) for name in files if not is_clutter(name))
        found += (path.relative_to(folder).as_posix() for path in paths if path.is_file())
    return sorted(found, key=lambda name: (name.count("/"), name))


def copy_files(source: Path, names: Iterable[str], folder: Path) -> None:
    for name in names:
        (target := folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(source / name, target)


@contextmanager
def new_place() -> Iterator[Path]:
    """Yield an empty folder, in which to put one problem's. It is removed if the block fails."""
    place = Path(settings.SITE_DIR, "problems", secrets.token_hex(8))
    try:
        place.mkdir(parents=True)
        yield place
    except BaseException as error:
        shutil.rmtree(place, ignore_errors=True)
        if isinstance(error, OSError):
            raise Refusal(f"The site cannot store these files: {error.strerror}.", 503) from error
        raise


def made_durable(file: Path) -> str:
    """Wait until a problem's folder is on the disk, and return the `path` of its main file."""
    place = file.parent.parent
    for path in (*place.rglob("*"), place, place.parent, place.parent.parent):
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
    return str(file.relative_to(settings.SITE_DIR))


def remove_folder_of(file: Path) -> None:
    shutil.rmtree(file.parent.parent, ignore_errors=True)
