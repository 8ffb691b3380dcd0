"""Atomic writes: a crash or a full disk leaves the old file whole."""

import os
from contextlib import suppress
from pathlib import Path


def write_whole(file: Path, content: bytes, *, sync: bool = False) -> None:
    """Replace a file, or a link's target, and keep its mode. `sync` guards against a power cut."""
    if file.exists() and not file.is_file():  # such as /dev/stdout
        file.write_bytes(content)
        return
    target = Path(os.path.realpath(file))
    draft = target.with_name(f".{os.urandom(6).hex()}.draft")
    try:
        with draft.open("wb") as stream:
            stream.write(content)
            if sync:
                stream.flush()
                os.fsync(stream.fileno())
        with suppress(FileNotFoundError):
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(file)) from None
    finally:
        with suppress(OSError):
            draft.unlink()
