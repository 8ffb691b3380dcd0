"""Single keys from standard input, be it a terminal or not."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress

END = "\x04"  # Ctrl-D, and the end of input
_STDIN = 0


def is_typed() -> bool:
    return os.isatty(_STDIN)


@contextmanager
def listening(on_key: Callable[[str], None]) -> Iterator[None]:
    """Calls `on_key` from another thread. On a terminal, keys need no Enter and are not echoed."""
    with ExitStack() as stack:
        stack.enter_context(_handling(signal.SIGTERM, _leave))
        if sys.platform != "win32":
            stack.enter_context(_handling(signal.SIGHUP, _leave))
            if is_typed():
                stack.enter_context(_key_by_key())
        threading.Thread(target=_read, args=[on_key], daemon=True).start()
        yield


def _read(on_key: Callable[[str], None]) -> None:
    with suppress(OSError):
        # Not through sys.stdin, whose lock this thread would still hold as Python exits.
        while sys.stdin and (typed := os.read(_STDIN, 1)):
            on_key(typed.decode("latin-1"))
    on_key(END)


def _leave(number: int) -> None:
    """By an exception, so that the terminal is restored and the sandboxes are closed."""
    sys.exit(128 + number)


@contextmanager
def _handling(number: int, action: Callable[[int], object]) -> Iterator[None]:
    before = signal.getsignal(number)
    if before is not signal.SIG_IGN:  # as under nohup
        signal.signal(number, lambda *_: action(number))
    try:
        yield
    finally:
        signal.signal(number, before)


@contextmanager
def _key_by_key() -> Iterator[None]:
    import termios
    import tty

    before = termios.tcgetattr(_STDIN)
    try:
        # After Ctrl-Z and `fg`, the shell has put its own settings back.
        with _handling(signal.SIGCONT, lambda _: tty.setcbreak(_STDIN, termios.TCSANOW)):
            tty.setcbreak(_STDIN, termios.TCSANOW)
            yield
    finally:
        with suppress(termios.error):  # the terminal may be gone
            termios.tcsetattr(_STDIN, termios.TCSAFLUSH, before)
