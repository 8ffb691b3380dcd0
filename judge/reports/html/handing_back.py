"""Writes students' pages into a folder, or into the zip that Canvas or Moodle takes back."""

import hashlib
import io
import os
import zipfile
import zlib
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from pathlib import Path

from judge.classroom.intake.addresses import FEEDBACK_FILE
from judge.classroom.intake.listing import FEEDBACK_SIGNATURE
from judge.classroom.model import ReturnAddress, label
from judge.errors import UsageError
from judge.files import write_whole
from judge.reports.html.feedback import feedback_pages, file_name, page_renderer
from judge.reports.tables import grouped
from judge.standings.points import Scoreboard
from judge.text import count

_NO_ADDRESS = "no upload to {} is known to return it to"
_DIFFERENT = "{} gives a group one page, and the members' pages differ"


def check_target(target: Path) -> None:
    """Refuse a file that is in the way, such as the download itself."""
    if _is_zip(target):
        _refuse_to_replace(target, [target], _is_our_zip)
    elif target.is_file():
        raise UsageError(f"--feedback {target}: cannot be written: it is neither folder nor zip")


def write_feedback(
    board: Scoreboard,
    target: Path,
    addresses: Sequence[ReturnAddress] = (),
    *,
    reveal: bool = False,
) -> list[str]:
    """Write the pages, and return what to tell the teacher.

    Nothing is written if that would replace any file but unedited earlier feedback.
    """
    try:
        check_target(target)
        if _is_zip(target):
            return _write_zip(board, target, addresses, reveal)
        _write_folder(board, target, reveal)
    except OSError as error:
        raise UsageError(f"--feedback {target}: cannot be written: {error.strerror}") from None
    return [f"wrote a page for each student into {target}"]


def _is_zip(target: Path) -> bool:
    return target.suffix.lower() == ".zip"


def _write_folder(board: Scoreboard, folder: Path, reveal: bool) -> None:
    files = [folder / file_name(standing.author) for standing in board.standings]
    _refuse_to_replace(folder, files, _is_our_page)
    folder.mkdir(parents=True, exist_ok=True)
    for name, page in feedback_pages(board, reveal=reveal):
        write_whole(folder / name, _signed(page))  # half a page would stop the next run


def _write_zip(
    board: Scoreboard, file: Path, addresses: Sequence[ReturnAddress], reveal: bool
) -> list[str]:
    """Pack the pages that will reach only their students, and put the others in a folder."""
    standings = {standing.author: standing for standing in board.standings}
    system = addresses[0].system if addresses else ""
    # Canvas names the page after the student's upload, so she opens it in her editor.
    page_of = page_renderer(board, reveal, with_text=system == "Canvas")
    packed, sent, reasons = io.BytesIO(), set[str](), dict[str, str]()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for address in (each for each in addresses if standings.keys() >= set(each.readers)):
            versions = {page_of(standings[author], address.group) for author in address.readers}
            if reason := address.doubt or _DIFFERENT.format(system) * (len(versions) > 1):
                reasons |= dict.fromkeys(address.readers, reason)
            else:
                archive.writestr(address.file, _signed(versions.pop()))
                sent.update(address.readers)
    folder = file.with_name(f"{file.stem}-by-hand")
    if rest := tuple(each for each in board.standings if each.author not in sent):
        _write_folder(replace(board, standings=rest), folder, reveal)
    for stale in filter(_is_our_page, (folder / file_name(author) for author in sent)):
        stale.unlink()
    if not system:
        raise UsageError(
            f"--feedback {file}: a zip needs the files that students uploaded, as Canvas or Moodle "
            f"names them, or Moodle's worksheet; the pages are in {folder} instead"
        )
    why = grouped(
        (reasons.get(each.author, _NO_ADDRESS.format(system)), label(each.author, each.name))
        for each in rest
    )
    told = [f"not in the zip, as {reason}: {'; '.join(who)}" for reason, who in why.items()]
    told += [f"wrote {count(len(rest), 'page')} to send by hand into {folder}"] if rest else []
    if not sent:
        file.unlink(missing_ok=True)  # it would hold an earlier run's marks
        cause = f"no page can go back through {system}, so there is no {file}"
        raise UsageError("\n".join([cause, *told]))
    file.parent.mkdir(parents=True, exist_ok=True)
    write_whole(file, packed.getvalue())
    return [*told, f"wrote {file}, which {system} hands to {count(len(sent), 'student')}"]


def _refuse_to_replace(
    target: Path, files: Collection[Path], is_ours: Callable[[Path], bool]
) -> None:
    if taken := [file.name for file in files if os.path.lexists(file) and not is_ours(file)]:
        more = f" and {len(taken) - 1} more" if len(taken) > 1 else ""
        raise UsageError(
            f"--feedback {target}: {taken[0]}{more} would be replaced, but is not as the "
            "judge wrote it; move it, or give another name"
        )


def _signed(page: str) -> bytes:
    content = page.encode()
    return content + _checksum_line(content)


def _checksum_line(page: bytes) -> bytes:
    """Return a page's last line, by which a later run knows that nobody has edited it."""
    return f"\n{FEEDBACK_SIGNATURE}{hashlib.sha256(page).hexdigest()} -->\n".encode()


def _is_signed(content: bytes) -> bool:
    length = len(_checksum_line(b""))
    return content[-length:] == _checksum_line(content[:-length])


def _is_our_page(file: Path) -> bool:
    return file.is_file() and not file.is_symlink() and _is_signed(file.read_bytes())


def _is_our_zip(file: Path) -> bool:
    if file.is_symlink() or not file.is_file():
        return False
    try:
        with zipfile.ZipFile(file) as archive:
            names = archive.namelist()
            are_pages = all(name.endswith(FEEDBACK_FILE) for name in names)
            return are_pages and all(_is_signed(archive.read(name)) for name in names)
    except (zipfile.BadZipFile, zlib.error, RuntimeError):  # the last, if it is encrypted
        return False
