"""The reader of zips and tarballs on its own: its limits, and links where they are allowed."""

import os
import stat
import tarfile

import pytest

from judge.archives import ArchiveError, ReadLimit, read_archive, unpack_all
from tests.support.archives import tarred, zip_entry, zipped


@pytest.fixture
def members(write):
    def members(content, count=100, size=1 << 20, **options):
        with write("archive", content).open("rb") as file:
            return list(read_archive(file, ReadLimit(count, size), **options))

    return members


@pytest.fixture
def unpack(write, tmp_path):
    def unpack(*entries):
        with write("archive", zipped(*entries)).open("rb") as file:
            unpack_all(list(read_archive(file, ReadLimit(100, 0), links=True)), tmp_path / "root")
        return tmp_path / "root"

    return unpack


def test_links_are_a_fault_unless_they_are_asked_for(members):
    archive = zipped((zip_entry("short"), "a"), (zip_entry("long"), "a" * 5000))
    assert [bool(member.fault) for member in members(archive)] == [True, True]
    assert [bool(member.fault) for member in members(archive, links=True)] == [False, True]
    assert members(tarred(("link", tarfile.SYMTYPE)), links=True)[0].fault


def test_a_link_within_is_kept_and_only_the_executable_bit_of_a_mode(unpack):
    root = unpack((zip_entry("a/link"), "../run"), (zip_entry("run", 0o4777), "x"), ("data", ""))
    assert (os.readlink(root / "a/link"), (root / "a/link").read_text()) == ("../run", "x")
    modes = [stat.S_IMODE((root / name).stat().st_mode) for name in ("run", "data")]
    assert modes == [0o700, 0o600]


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        ([(zip_entry("a"), "..")], "link that leads out"),
        ([(zip_entry("d/a"), ".."), (zip_entry("b"), "d/a/..")], "link that leads out"),
        ([(zip_entry("a"), ".."), ("a/escaped", "x")], "one name to two"),
        ([(zip_entry("a"), ".."), (zip_entry("a/escaped"), "x")], "one name to two"),
        ([(zip_entry("a"), "../escaped"), ("a", "x")], "one name to two"),
        ([(zip_entry("a"), "")], "damaged"),
        ([(zip_entry("a"), "\0")], "damaged"),
    ],
)
def test_nothing_gets_out_through_a_link(unpack, tmp_path, entries, cause):
    with pytest.raises(ArchiveError, match=cause):
        unpack(*entries)
    assert not os.path.lexists(tmp_path / "escaped")


def test_what_a_tarball_skips_counts_towards_the_limit(members):
    archive = tarred(("big", bytes(50_000)), mode="w:gz")
    assert [member.size for member in members(archive)] == [50_000]
    with pytest.raises(ArchiveError, match="expands absurdly"):
        members(archive, size=40_000)


def test_long_headers_count_as_members(members):
    with pytest.raises(ArchiveError, match="too many files"):
        members(tarred(("a" * 50_000, b"")), count=10)


def test_a_flood_of_global_headers_is_refused(members):
    archive = tarred(("a", b""), pax_headers={f"key{n}": "" for n in range(101)})
    with pytest.raises(ArchiveError, match="damaged"):
        members(archive)


def test_a_huge_directory_is_refused_before_zipfile_reads_it(members):
    without_an_end = zipped(*((str(n), "") for n in range(11)))[:-22]
    with pytest.raises(ArchiveError, match="too many files"):
        members(without_an_end, count=10)
