"""The zip of feedback, read as Canvas and Moodle read it: who gets which page."""

import json
import re
import zipfile

import pytest

from tests.classroom.test_course_systems import (
    GROUPS,
    HALF,
    ON_TIME,
    RIGHT,
    SPEC,
    canvas,
    group_set,
    moodle,
    text_of,
)

SUBMITTED = ("Submitted for grading", ON_TIME)
OVERRIDE = "overrides: [{author: '%s', problem: double, score: 7, reason: In hospital.}]"


def canvas_reads(name):
    """Return the user and the upload that Canvas finds in a name."""
    words = [word for word in name.split("_") if word != "LATE"]
    assert not words[-1].startswith("link")
    return tuple(words[1:3] if words[0] == "anon" else [w for w in words if w.isdigit()][:2])


def moodle_reads(name):
    """Return the number that Moodle finds in a name. Versions before 4.1 want all five parts."""
    _, number, *plugin, file = name.split("_", 4)
    assert (plugin, file) == (["assignsubmission", "file"], "feedback.html")
    assert name[0] not in ".~"
    return number


@pytest.fixture(scope="module")
def problem(tmp_path_factory):
    file = tmp_path_factory.mktemp("problems") / "double.yaml"
    file.write_text(SPEC.format("double"))
    return file


@pytest.fixture
def hand_back(command, write, tmp_path, problem):
    def hand_back(reads, files, rules="", **sheets):
        """Return the zip's pages by address, the ids of those to send by hand, and the run."""
        for name, source in files.items():
            write(f"class/{name}", source)
        write("week.yaml", f"problems: [{json.dumps(str(problem))}]\n{rules}")
        given = [f"--{option}={write(f'{option}.csv', text)}" for option, text in sheets.items()]
        done = command("grade", "class", "--assignment=week.yaml", "--feedback=back.zip", *given)
        pages = {}
        if (tmp_path / "back.zip").exists():
            with zipfile.ZipFile(tmp_path / "back.zip") as archive:
                assert all(re.fullmatch(r"[\w.-]+", name, re.ASCII) for name in archive.namelist())
                pages = {reads(name): archive.read(name).decode() for name in archive.namelist()}
        return pages, {file.stem for file in tmp_path.glob("back-by-hand/*")}, done

    return hand_back


def test_canvas_finds_each_student_whatever_her_name(hand_back):
    owners = {
        "oneann_LATE_101_91_a.py": ("101", "91"),
        "żółćzoë_102_92_7_8.py": ("102", "92"),
        "王芳_103_93_link.py": ("103", "93"),
        "2024_104_94_a.py": ("104", "94"),
        "anon_105_95_a.py": ("105", "95"),
        "LATE_anon_aB3x9_96_a.py": ("aB3x9", "96"),
        "anon_12345_97_a.py": ("12345", "97"),
    }
    files = {name: f"{RIGHT}  # by {owner}" for name, (owner, _) in owners.items()}
    roster = 'id,name\n101,"One, Ann"\n102,Zoë Żółć\n103,王芳\n104,2024\n105,Anon\n'
    pages, by_hand, done = hand_back(canvas_reads, files, roster=roster)
    assert (set(pages), by_hand, done.returncode) == (set(owners.values()), set(), 0)
    for (owner, _), page in pages.items():
        assert re.findall(r"# by (\w+)", page) == [owner]
        assert "rename it to feedback.html" in page.split("\n")[0]


def test_canvas_gets_text_that_can_be_read_under_the_name_of_a_source_file(hand_back):
    shouting = "def double(n):\n    raise ValueError('--> <img> --!> <img>')"
    files = {"oneann_101_9_a.py": shouting, "oneann_101_10_notes.pdf": "%PDF"}
    pages, _, _ = hand_back(canvas_reads, files, OVERRIDE % 101, gradebook=canvas())
    text, rest = re.split("--!?>", pages["101", "9"], maxsplit=1)
    assert text.startswith("\ufeff<!--")
    assert rest.lstrip().startswith("<!doctype html>")
    for part in ("One, Ann: 7 of 10\n", "Set by the teacher, 0 to 7: In hospital.", "-- > <img>"):
        assert part in text


def test_canvas_takes_the_latest_upload_and_nothing_without_one(hand_back):
    files = {"oneann_101_9_a.py": HALF, "oneann_101_10_a-1.py": RIGHT, "twoben_102_text.html": ""}
    pages, by_hand, done = hand_back(canvas_reads, files, gradebook=canvas())
    assert (set(pages), by_hand) == ({("101", "10")}, {"102", "103", "104", "105"})
    assert "Two, Ben (102)" in done.stderr


def test_the_systems_number_is_used_where_the_roster_has_other_ids(hand_back):
    files = {
        "Ann One_2_assignsubmission_file/a.py": RIGHT,
        "Zoë O'Two_1_assignsubmission_file_a.py": HALF,
    }
    roster = "id,name\n1,Ann One\n2,Zoë O'Two\n3,Cat Three\n"
    pages, by_hand, _ = hand_back(moodle_reads, files, roster=roster)
    assert "Ann One 1 Total 10" in text_of(pages.pop("2"))
    assert "Two 2 Total 5" in text_of(pages.pop("1"))
    assert (pages, by_hand) == ({}, {"3"})


def test_moodle_reaches_everybody_on_its_worksheet_also_in_blind_marking(hand_back):
    files = {f"Participant_{n}_assignsubmission_file/a.py": f"{RIGHT} # by {n}" for n in "12"}
    sheet = moodle(SUBMITTED, SUBMITTED)
    sheet = re.sub(r"Full name,|[A-E]\w\w \w+,", "", sheet)
    pages, by_hand, _ = hand_back(moodle_reads, files, gradebook=sheet)
    found = {number: re.findall(r"# by (\d)", page) for number, page in pages.items()}
    assert (found, by_hand) == ({"1": ["1"], "2": ["2"], "3": [], "4": [], "5": []}, set())


def test_blind_numbers_are_not_trusted_to_be_the_ids_of_another_roster(hand_back):
    files = {f"Participant_{n}_assignsubmission_file/a.py": RIGHT for n in "12"}
    pages, by_hand, done = hand_back(moodle_reads, files, roster="id,name\n1,Ann\n2,Ben\n")
    assert (pages, by_hand) == ({}, {"1", "2"})
    assert "different names" in done.stderr


def test_the_numbers_of_another_assignments_worksheet_are_not_used(hand_back):
    files = {"Ann One_71_assignsubmission_file/a.py": RIGHT}
    pages, by_hand, _ = hand_back(moodle_reads, files, roster=moodle())
    assert (set(pages), by_hand) == ({"71"}, {"2", "3", "4", "5"})


def test_a_canvas_group_gets_one_page_unless_a_member_has_a_reason_of_her_own(hand_back):
    files = {"reds_102_91_a.py": RIGHT, "rd_2_103_92_a.py": HALF}
    sheets = {"gradebook": canvas(), "roster": group_set()}
    pages, by_hand, done = hand_back(canvas_reads, files, OVERRIDE % 104, **sheets)
    assert (set(pages), by_hand) == ({("102", "91")}, {"103", "104", "105"})
    assert "Reds Total 10 / 10" in text_of(pages["102", "91"])
    assert not re.search("Ann|Ben", text_of(pages["102", "91"]))
    assert "the members' pages differ" in done.stderr
    pages, by_hand, _ = hand_back(canvas_reads, files, **sheets)
    assert (set(pages), by_hand) == ({("102", "91"), ("103", "92")}, {"105"})


@pytest.mark.parametrize(
    ("files", "roster", "reason"),
    [
        (["oneann_101_91_a.py", "twoben_102_91_a.py"], None, "page to the whole group"),
        (["reds_101_91_a.py"], None, "members are not known"),
        (["reds_101_91_a.py", "twoben_102_92_a.py"], group_set(), "could give the page to a group"),
    ],
    ids=["graded individually", "no group set", "a member's own"],
)
def test_canvas_gets_no_page_that_a_group_would_read(hand_back, files, roster, reason):
    sheets = {"gradebook": canvas()} | ({"roster": roster} if roster else {})
    files = dict.fromkeys(files, RIGHT)
    pages, by_hand, done = hand_back(canvas_reads, files, OVERRIDE % 101, **sheets)
    assert (pages, len(by_hand)) == ({}, 5)
    assert reason in done.stderr


@pytest.mark.parametrize(
    ("file", "roster"),
    [
        ("reds_101_91_a.py", None),
        ("reds_101_91_a.py", "id\n101\n"),
        ("annsteam_101_91_a.py", "id,name\n101,Ann One\n"),
        ("reds_101_91_a.py", "id,name\n7,Ben Two\n"),
        ("Reds_101_assignsubmission_file/a.py", None),
        ("Reds_101_assignsubmission_file_a.py", "id\n101\n"),
    ],
)
def test_a_hand_in_that_is_not_known_to_be_one_students_gets_no_page(hand_back, file, roster):
    sheets = {"roster": roster} if roster else {}
    pages, by_hand, done = hand_back(str, {file: RIGHT}, OVERRIDE % 101, **sheets)
    assert (pages, "101" in by_hand, done.returncode) == ({}, True, 2)
    assert re.search("may be a group's|different names", done.stderr)


def test_an_anonymous_hand_in_is_never_a_groups(hand_back):
    pages, by_hand, _ = hand_back(canvas_reads, {"anon_aB3x9_96_a.py": RIGHT})
    assert (set(pages), by_hand) == ({("aB3x9", "96")}, set())


def test_no_moodle_number_can_be_taken_for_somebody_elses(hand_back):
    # 3 is also Cat, who is not in Reds. Eve handed in nothing, and her 5 could be a group's.
    files = {
        "Reds_3_assignsubmission_file/a.py": RIGHT,
        "Ramp;D 2_40_assignsubmission_file/a.py": HALF,
    }
    sheet = moodle(*[SUBMITTED] * 4, between=[GROUPS], headings=["Group"])
    pages, by_hand, done = hand_back(moodle_reads, files, gradebook=sheet)
    assert (set(pages), by_hand) == ({"40"}, {"1", "2", "5"})
    assert "R&amp;D_2 Total 5 / 10" in text_of(pages["40"])
    assert "also a participant's" in done.stderr


def test_a_zip_that_no_longer_holds_is_removed(hand_back):
    files, sheets = {"reds_102_91_a.py": RIGHT}, {"gradebook": canvas(), "roster": group_set()}
    assert hand_back(canvas_reads, files, **sheets)[0]
    pages, _, done = hand_back(canvas_reads, files, OVERRIDE % 101, **sheets)
    assert not pages
    assert "there is no back.zip" in done.stderr


def test_without_a_course_system_the_pages_are_kept_in_a_folder(hand_back):
    pages, by_hand, done = hand_back(canvas_reads, {"ada/a.py": RIGHT})
    assert (pages, by_hand, done.returncode) == ({}, {"ada"}, 2)
    assert "the pages are in back-by-hand" in done.stderr


@pytest.mark.parametrize("entry", ["oneann_101_91_a.py", "for-oneann_101_91_feedback.html", None])
def test_no_other_file_is_replaced_and_nothing_is_judged_first(command, write, problem, entry):
    write("class/oneann_101_91_a.py", RIGHT)
    file = write("back.zip", "not a zip")
    if entry:
        with zipfile.ZipFile(file, "w") as archive:
            archive.writestr(entry, "somebody's work")
    before = file.read_bytes()
    done = command("grade", "class", f"--problem={problem}", "--feedback=back.zip")
    assert (done.returncode, done.stdout, file.read_bytes()) == (2, "", before)
    assert "back.zip would be replaced" in done.stderr
