"""Archives that are old, damaged or hostile, and the folder into which they are unpacked."""

import errno
import gzip
import os
import random
import stat
import struct
import subprocess
import sys
import tarfile
import tempfile
import zipfile
import zlib
from pathlib import Path

import pytest

from judge.classroom.intake.opening import open_intake
from judge.errors import SandboxError, UsageError
from judge.formats.catalogue import describe
from tests.support.archives import patched, tarred, zip_entry, zipped
from tests.support.intake import SPEC

DOUBLE = b"def double(n): return 2 * n\n"
GOOD = ("ada/a.py", DOUBLE)


@pytest.fixture
def temporary(tmp_path, monkeypatch):
    (tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temporary"))
    return tmp_path / "temporary"


@pytest.fixture
def opened(write, tmp_path, monkeypatch, temporary):
    monkeypatch.chdir(tmp_path)
    spec = describe(write("double/problem.yaml", SPEC.format(id="Double", function="double")))

    def opened(content):
        write("export", content)
        return open_intake(Path("export"), [spec], named=True)

    yield opened
    assert not list(temporary.iterdir())


@pytest.fixture
def take(opened):
    """Return the sources by author, and the reasons by file."""

    def take(content):
        with opened(content) as intake:
            sources = {attempt.author: read().source for attempt, read in intake.hand_ins}
            return sources, {i.file.removeprefix("export/"): i.reason for i in intake.unmatched}

    return take


@pytest.mark.parametrize("mode", ["w", "w:gz", "w:bz2", "w:xz"])
def test_tarballs_are_known_by_their_content(take, mode):
    inner = tarred(("./a.py", DOUBLE), mode=mode)
    entries = [(".", tarfile.DIRTYPE), ("./bob/work", inner), ("./ada/a.py", DOUBLE)]
    assert take(tarred(*entries, mode=mode)) == ({"ada": DOUBLE, "bob": DOUBLE}, {})


@pytest.mark.parametrize("method", [zipfile.ZIP_STORED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA])
def test_zips_of_each_method(take, method):
    assert take(zipped(("ada\\src\\a.py", DOUBLE), method=method)) == ({"ada": DOUBLE}, {})


@pytest.mark.parametrize("encoding", ["utf-8", "cp850"])
def test_zip_names_that_do_not_say_their_encoding(take, encoding):
    name = "Søren Zoë".encode(encoding)
    archive = zipped(("?" * len(name) + "/a.py", DOUBLE)).replace(b"?" * len(name), name)
    assert list(take(archive)[0]) == ["Søren Zoë"]


def test_a_unicode_name_beside_an_old_one(take):
    info = zipfile.ZipInfo("__/a.py")
    field = struct.pack("<BL", 1, zlib.crc32(b"__/a.py")) + "李雷/a.py".encode()
    info.extra = struct.pack("<HH", 0x7075, len(field)) + field
    assert list(take(zipped((info, DOUBLE)))[0]) == ["李雷"]


def test_a_tarball_from_before_unicode(take):
    archive = tarred(("Zoë/a.py", DOUBLE), format=tarfile.GNU_FORMAT, encoding="latin-1")
    assert list(take(archive)[0]) == ["Zoë"]


@pytest.mark.parametrize("pack", [zipped, tarred])
def test_of_entries_with_one_name_the_last_counts(take, pack):
    sources, reasons = take(pack(("ada/a.py", b"old"), GOOD))
    assert sources == {"ada": DOUBLE}
    assert "superseded" in reasons["ada/a.py"]


@pytest.mark.parametrize("pack", [zipped, tarred])
@pytest.mark.parametrize("is_nested", [False, True])
def test_bad_names_are_refused_one_by_one(take, tmp_path, pack, is_nested):
    names = [
        *("../../x.py", f"{tmp_path}/x.py", "C:\\x.py", "eve/../ada/a.py", "eve\\..\\..\\x.py"),
        *(f"eve/{'x' * 300}.py", "eve/" * 2000 + "x.py", "eve/b.py/under a file"),
    ]
    entries = [("eve/b.py", DOUBLE), *((name, DOUBLE + b"#") for name in names)]
    sources, reasons = take(pack(GOOD, *([("eve/hw", pack(*entries))] if is_nested else entries)))
    assert sources == {"ada": DOUBLE, "eve": DOUBLE}
    assert reasons.keys() == {"eve/hw/" * is_nested + name for name in names}
    assert not list(tmp_path.rglob("x.py"))


def test_links_and_devices_are_refused(take):
    kinds = [tarfile.SYMTYPE, tarfile.LNKTYPE, tarfile.CHRTYPE, tarfile.FIFOTYPE]
    link = zip_entry("a.py")
    entries = [(f"eve/{number}.py", kind) for number, kind in enumerate(kinds)]
    sources, reasons = take(tarred(GOOD, *entries, ("eve/hw.zip", zipped((link, "../ada/a.py")))))
    assert list(sources) == ["ada"]
    assert ["link" in reason for reason in reasons.values()] == [True, True, False, False, True]


@pytest.mark.parametrize(
    ("offset", "form", "value", "reason"),
    [
        (8, "<H", 1, "is encrypted"),
        (10, "<H", 9, "method"),
        (16, "<L", 0, "damaged"),  # the checksum
        (24, "<L", 5, "damaged"),  # the size
        (24, "<L", 500, "damaged"),
        (24, "<L", 1 << 31, "expands absurdly"),
        (42, "<L", 7, "damaged"),  # where it lies
    ],
)
def test_a_bad_entry_spoils_no_other(take, offset, form, value, reason):
    archive = zipped(("pad/.keep", b""), GOOD, ("eve/a.py", DOUBLE))
    sources, reasons = take(patched(archive, offset, form, value))
    assert sources == {"ada": DOUBLE}
    assert reason in reasons["eve/a.py"]


def test_bzip2_cannot_expand_past_its_declared_size(take):
    archive = zipped(GOOD, ("eve/a.py", bytes(1 << 20)), method=zipfile.ZIP_BZIP2)
    assert "more than the archive says" in take(patched(archive, 24, "<L", 9))[1]["eve/a.py"]


NOISE = ("bob/noise.bin", random.Random(1).randbytes(5000))
CUT = {
    "zip": zipped(GOOD, NOISE)[:-30],
    "within a file": tarred(GOOD, NOISE)[:3000],
    "between files": tarred(GOOD, NOISE)[:1024],
    "within a header": tarred(GOOD, NOISE)[:1100],
    "bad header": tarred(GOOD, NOISE).replace(b"bob", b"bot"),
    "gzip": tarred(GOOD, NOISE, mode="w:gz")[:-4],
}


@pytest.mark.parametrize("cut", CUT)
def test_a_cut_export_stops_the_grading(take, cut):
    with pytest.raises(UsageError, match="export is damaged or cut short"):
        take(CUT[cut])


@pytest.mark.parametrize("cut", CUT)
def test_a_students_cut_archive_is_listed(take, cut):
    sources, reasons = take(zipped(GOOD, ("eve/hw", CUT[cut])))
    assert list(sources) == (["ada"] if cut == "zip" else ["ada", "eve"])
    assert reasons["eve/hw"] == "is damaged or cut short"


def test_what_is_no_archive_is_named(take):
    with pytest.raises(UsageError, match="not a folder, a zip or a tarball"):
        take(DOUBLE)
    with pytest.raises(UsageError, match="is a RAR archive"):
        take(b"Rar!\x1a\x07\x00")


def test_any_damage_to_a_students_archive_spares_the_class(take):
    rng = random.Random(7)
    entries = [("é/a.py", DOUBLE), ("b" * 120, DOUBLE)]
    originals = [tarred(*entries)[:4200], *(zipped(*entries, method=m) for m in (0, 8, 12, 14))]
    damaged = []
    for number in range(200):
        content = bytearray(rng.choice(originals))
        for _ in range(3):
            content[rng.randrange(len(content))] = rng.randrange(256)
        damaged.append((f"{number}/hw.zip", bytes(content)))
    sources, reasons = take(zipped(GOOD, *damaged))
    assert len(sources.keys() | {file.split("/")[0] for file in reasons}) == 201


def test_a_bomb_uses_up_only_its_authors_room(take, monkeypatch):
    monkeypatch.setattr("judge.classroom.intake.extract.AUTHOR_BYTES", 130_000)
    layer = zipped(*((f"{n}.bin", bytes(30_000)) for n in range(3)))
    bomb = zipped(*((f"{n}.zip", layer) for n in range(3)), ("a.py", DOUBLE))
    sources, reasons = take(zipped(("abe/hw.zip", bomb), GOOD, ("ada/big.bin", bytes(90_000))))
    assert sources == {"abe": DOUBLE, "ada": DOUBLE}
    assert sum("too large" in reason for reason in reasons.values()) == 6
    assert reasons["ada/big.bin"] == "is not a Python file, nor one in another known language"


@pytest.mark.parametrize("pack", [zipped, lambda *entries: gzip.compress(tarred(*entries), 1)])
def test_absurd_expansion_is_refused_and_the_rest_graded(take, pack):
    bomb = pack(("bomb.py", bytes(17 << 20)), ("a.py", DOUBLE))
    expected = {"eve/hw/bomb.py": "expands absurdly, to 17 MB"}
    assert take(zipped(("eve/hw", bomb))) == ({"eve": DOUBLE}, expected)


def test_archives_nest_only_so_deep(take):
    archive = zipped(("a.py", DOUBLE))
    for _ in range(9):
        archive = zipped(("z.zip", archive))
    reasons = take(zipped(GOOD, ("eve/z.zip", archive)))[1]
    assert reasons == {"eve" + "/z.zip" * 4: "is an archive within too many archives"}


@pytest.mark.parametrize("pack", [zipped, tarred])
def test_entries_are_counted(take, monkeypatch, pack):
    monkeypatch.setattr("judge.classroom.intake.extract.SCANNED_MEMBERS", 50)
    many = pack(*((f".{n}", b"") for n in range(60)))
    assert take(zipped(GOOD, ("eve/hw", many)))[1] == {"eve/hw": "holds too many files to unpack"}


def test_code_comes_before_a_flood_of_files(take):
    flood = [(f"eve/{n}.txt", b"") for n in range(2001)]
    sources, reasons = take(zipped(*flood, ("eve/z.py", DOUBLE), GOOD))
    assert list(sources) == ["ada", "eve"]
    assert sum("limit of 2000 data files" in reason for reason in reasons.values()) == 1


READER = b"def double(n): return n * int(open('input/two.txt').read())\n" + b"#" * 5000
WORK = [("src/answer.py", READER), ("input/two.txt", b"2" + b" " * 5000)]


@pytest.mark.parametrize(
    ("name", "is_listed"),
    [
        pytest.param("vendor/p{}/m.py", True, marks=pytest.mark.slow),
        ("data/{}.txt", True),
        ("node_modules/p{}/index.js", False),
    ],
)
def test_no_crowd_of_smaller_files_keeps_out_an_answer_or_its_data(opened, name, is_listed):
    crowd = [(name.format(number), b"") for number in range(2100)]
    with opened(zipped(GOOD, ("eve/hw.zip", zipped(*crowd, *WORK)))) as intake:
        assert intake.hand_ins[1].read().source == READER
        assert list(intake.folders[-1].glob("*/input/two.txt"))
    assert bool(intake.unmatched) == is_listed


@pytest.mark.parametrize("sizes", [[0] * 2100, [10_000] * 40], ids=["many", "large"])
def test_data_leaves_room_for_an_answer_that_is_still_packed(take, monkeypatch, sizes):
    if sizes[0]:
        monkeypatch.setattr("judge.classroom.intake.extract.AUTHOR_BYTES", 205_000)
    data = [(f"eve/{number}.bin", bytes(size)) for number, size in enumerate(sizes)]
    assert take(zipped(GOOD, *data, ("eve/hw.zip", zipped(*WORK))))[0]["eve"] == READER


def test_a_header_cannot_ask_for_gigabytes(take):
    header = tarfile.TarInfo("long")
    header.type, header.size = tarfile.GNUTYPE_LONGNAME, 1 << 40
    assert (
        "damaged" in take(zipped(GOOD, ("eve/hw", header.tobuf(tarfile.GNU_FORMAT))))[1]["eve/hw"]
    )


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
@pytest.mark.parametrize("victim", ["a.py", "inner.py"])
def test_a_full_disk_stops_the_grading(take, monkeypatch, victim):
    real = os.open

    def to_a_full_disk(path, *rest):
        return real("/dev/full", os.O_WRONLY) if str(path).endswith(victim) else real(path, *rest)

    monkeypatch.setattr(os, "open", to_a_full_disk)
    with pytest.raises(SandboxError, match=os.strerror(errno.ENOSPC)):
        take(zipped(GOOD, ("bob/hw.zip", zipped(("inner.py", DOUBLE)))))


def test_the_folder_is_private_and_outlives_another_run(opened):
    with opened(zipped(GOOD)) as first:
        assert stat.S_IMODE(first.folders[-1].stat().st_mode) == 0o700
        with opened(zipped(GOOD)):
            assert first.hand_ins[0].read().source == DOUBLE


def test_the_next_run_removes_what_a_killed_one_left(take, write, temporary):
    program = f"""
import os, pathlib
from judge.classroom.intake.opening import open_intake
with open_intake(pathlib.Path({str(write("first.zip", zipped(GOOD)))!r}), [], named=False):
    os._exit(0)
"""
    subprocess.run([sys.executable, "-c", program], env=os.environ | {"TMPDIR": str(temporary)})
    assert list(temporary.iterdir())
    take(zipped(GOOD))
    assert not list(temporary.iterdir())
