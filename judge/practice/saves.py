"""Notices when a solution is saved."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from judge.languages.sources import read_lone

_SETTLE_MS = 200  # the longest wait for an editor's burst of writes to end
_LOOK_MS = 1000


@contextmanager
def watching(file: Path, on_save: Callable[[], None]) -> Iterator[None]:
    """Calls `on_save`, from another thread, for changes to the file or to modules that it imports.

    Events only say when to look, so it does not matter how an editor saves, nor if one is missed.
    """
    stop = threading.Event()

    def watch(last: object) -> None:
        for _ in _times_to_look(file.resolve().parent, stop):
            if (state := _state(file)) and state != last:
                last = state
                on_save()

    thread = threading.Thread(target=watch, args=[_state(file)])
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()


def _state(file: Path) -> object:
    """None while the file is away, as it is for a moment under editors that save by renaming."""
    try:
        return file.stat().st_mtime_ns, read_lone(file)
    except OSError:
        return None


def _times_to_look(folder: Path, stop: threading.Event) -> Iterator[object]:
    """At each event, and now and then without one: shared and network folders may send none."""
    from watchfiles import watch

    with suppress(OSError, RuntimeError):  # such as when the system has no watches left
        yield from watch(
            folder,
            watch_filter=None,
            recursive=False,
            debounce=_SETTLE_MS,
            rust_timeout=_LOOK_MS,
            yield_on_timeout=True,
            stop_event=stop,
        )
    while not stop.wait(_LOOK_MS / 1000):
        yield None
