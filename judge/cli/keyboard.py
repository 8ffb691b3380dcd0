"""Reads single keys from standard input, whether or not it is a terminal."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

END = "\x04"  # Ctrl-D, and the end of input
STDIN = 0


@contextmanager
def listening(on_key: Callable[[str], None]) -> Iterator[None]:
    """Call `on_key` from another thread. On a terminal, keys need no Enter and are not echoed.

    `click.getchar` does not fit: while it waits, its raw mode garbles output and disables Ctrl-C.
    """

    def handle(number: int, action: Callable[[int], object]) -> None:
        if signal.getsignal(number) is not signal.SIG_IGN:  # as SIGHUP is under nohup
            stack.callback(signal.signal, number, signal.signal(number, lambda *_: action(number)))

    with ExitStack() as stack:
        # Exiting by an exception restores the terminal and closes the sandboxes.
        handle(signal.SIGTERM, lambda number: sys.exit(128 + number))
        if sys.platform != "win32":
            handle(signal.SIGHUP, lambda number: sys.exit(128 + number))
            if os.isatty(STDIN):
                import termios
                import tty

                def restore(settings: list[Any]) -> None:
                    with suppress(termios.error):  # the terminal may be gone
                        termios.tcsetattr(STDIN, termios.TCSAFLUSH, settings)

                stack.callback(restore, termios.tcgetattr(STDIN))
                tty.setcbreak(STDIN, termios.TCSANOW)
                # After Ctrl-Z and `fg`, the shell has put its own settings back.
                handle(signal.SIGCONT, lambda _: tty.setcbreak(STDIN, termios.TCSANOW))
        threading.Thread(target=_read, args=[on_key], daemon=True).start()
        yield


def _read(on_key: Callable[[str], None]) -> None:
    with suppress(OSError):
        # Reading sys.stdin would take its lock, which this thread would still hold at exit.
        while sys.stdin and (typed := os.read(STDIN, 1)):
            on_key(typed.decode("latin-1"))
    on_key(END)
