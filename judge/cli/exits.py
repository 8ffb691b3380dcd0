"""What the exit codes mean."""

from enum import IntEnum


class ExitCode(IntEnum):
    OK = 0
    REJECTED = 1
    USAGE = 2
    FAILED = 3
    INTERRUPTED = 130
    UNREAD = 141  # the reader of the output has gone, as after `| head`
