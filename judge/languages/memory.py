"""Whether this machine can give a program the memory that its limit promises."""

import re
from contextlib import suppress
from pathlib import Path

from judge.errors import JudgeError
from judge.text import size

# Address space that a program reserves beyond the memory that it uses.
_USUAL_RESERVE = 256 << 20
RUNTIME_RESERVE = 4 << 30  # Java 17 and Node 20 need over 3 GB to start with the deep stack

_KERNEL_COUNTS = Path("/proc/vmstat")


def require_memory(limit: int, reserve: int = _USUAL_RESERVE) -> None:
    """Raise `JudgeError` if a ulimit could make a program fail within its memory limit."""
    if cause := inherited_shortage(limit + reserve):
        raise JudgeError(f"the memory limit cannot be granted: {cause}")


def inherited_shortage(needed: int) -> str:
    """Describe a limit of this process that leaves a box fewer bytes, or return "" if none."""
    try:
        import resource
    except ImportError:  # as on Windows
        return ""
    space, ceiling = resource.getrlimit(resource.RLIMIT_AS)
    if ceiling == resource.RLIM_INFINITY:  # a box sets its own limit in place of a soft one
        space = ceiling
    for option, most in (("-v", space), ("-d", resource.getrlimit(resource.RLIMIT_DATA)[0])):
        if most != resource.RLIM_INFINITY and most < needed:
            return f"`ulimit {option}` allows {size(most)}, and {size(needed)} may be needed"
    return ""


def system_shortage(needed: int) -> str:
    """Describe the system's refusal to promise that many bytes now, or return "" if it does."""
    import mmap

    try:
        mmap.mmap(-1, needed, mmap.MAP_PRIVATE).close()
    except OSError:
        return f"the system has no {size(needed)} to spare"
    return ""


def out_of_memory_kills() -> int:
    """Return how many processes Linux has killed for lack of memory, in any control group."""
    with suppress(OSError):
        if counted := re.search(rb"^oom_kill (\d+)", _KERNEL_COUNTS.read_bytes(), re.M):
            return int(counted[1])
    return 0
