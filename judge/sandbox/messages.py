"""What the judge and a fork server say to each other: fixed records of numbers.

FORK (host, scratch number, CPU seconds, address space) carries a box's ends of its five pipes, and
is answered by (pid). REAP (pid) is answered by (exit code, CPU microseconds, peak bytes).
"""

import struct

FORK, REAP = 1, 2
REQUEST = struct.Struct("=5q")
REPLY = struct.Struct("=3q")
PIPES = struct.Struct("=5i")

# Plus a process id, this is a user or group id that is far above any account's.
FIRST_UNPRIVILEGED_ID = 0x70000000
