"""The files that a box may touch, as a Landlock ruleset. See the kernel's `linux/landlock.h`."""

import os
import stat
import struct
from collections.abc import Iterable, Iterator

from judge.sandbox import libc

_EXECUTE, _WRITE_FILE, _READ_FILE, _READ_DIR = 1, 2, 4, 8
_REMOVE_DIR, _REMOVE_FILE, _MAKE_DIR, _MAKE_FILE = 1 << 4, 1 << 5, 1 << 7, 1 << 8
_REFER, _TRUNCATE = 1 << 13, 1 << 14
_FOR_FILES = _EXECUTE | _WRITE_FILE | _READ_FILE | _TRUNCATE

READ = _READ_FILE | _READ_DIR
RUN = READ | _EXECUTE
WRITE = (
    READ | _WRITE_FILE | _REMOVE_DIR | _REMOVE_FILE | _MAKE_DIR | _MAKE_FILE | _REFER | _TRUNCATE
)

_ASK_VERSION = 1
_PATH_BENEATH = 1
_FILE_RIGHTS_BY_VERSION = {1: 13, 2: 14, 3: 15, 4: 15}  # 16 from version 5
_TCP_SINCE, _SCOPES_SINCE = 4, 6

Grant = tuple[str, int]


def version() -> int:
    """Return the kernel's Landlock version, or 0."""
    try:
        return libc.call("landlock_create_ruleset", None, 0, _ASK_VERSION)
    except OSError:
        return 0


def grants(roots: Iterable[str], rights: int, private: Iterable[str]) -> list[Grant]:
    """Grant `rights` on each root, except on the private paths inside it.

    Landlock can only add rights, so a folder that holds something private is granted entry by
    entry. It stays listable, which imports need.
    """
    secrets = {os.path.realpath(path) for path in private}

    def beneath(path: str, seen: frozenset[str]) -> Iterator[Grant]:
        inside = path.rstrip("/") + "/"
        if not any(secret.startswith(inside) for secret in secrets):
            yield path, rights
            return
        yield path, _READ_DIR
        try:
            entries = list(os.scandir(path))
        except OSError:
            return
        for entry in entries:
            target = entry.path
            if entry.is_symlink():
                target = os.path.realpath(target)
                if any(target.startswith(secret + "/") for secret in secrets):
                    continue
            if target not in secrets and target not in seen:
                yield from beneath(target, seen | {target})

    real_roots = {os.path.realpath(root) for root in roots}
    return [grant for root in real_roots for grant in beneath(root, frozenset({root}))]


def ruleset(allowed: Iterable[Grant]) -> int:
    """Return a ruleset that denies all other files and, where it can, TCP and signals."""
    level = version()
    handled = (1 << _FILE_RIGHTS_BY_VERSION.get(level, 16)) - 1
    tcp = 0b11 if level >= _TCP_SINCE else 0
    scopes = 0b11 if level >= _SCOPES_SINCE else 0
    attributes = struct.pack("=QQQ", handled, tcp, scopes)
    try:
        rules = libc.call("landlock_create_ruleset", attributes, len(attributes))
    except OSError:  # some vendors' kernels lack part of their version; seccomp covers the rest
        rules = libc.call("landlock_create_ruleset", attributes, struct.calcsize("=Q"))
    for path, rights in allowed:
        _add(rules, path, rights & handled)
    return rules


def _add(rules: int, path: str, rights: int) -> None:
    try:
        target = os.open(path, os.O_PATH)
    except OSError:
        return  # what is absent or out of reach needs no rule
    try:
        if not stat.S_ISDIR(os.fstat(target).st_mode):
            rights &= _FOR_FILES
        libc.call("landlock_add_rule", rules, _PATH_BENEATH, struct.pack("=Qi", rights, target))
    finally:
        os.close(target)
