"""How authors are joined to the students of a roster."""

from datetime import UTC, datetime

import pytest

from judge.classroom.model import Student
from tests.support.intake import DOUBLE


def test_a_roster_joins_by_key_alias_or_unambiguous_name(take):
    noon = datetime(2025, 3, 1, 12, tzinfo=UTC)
    students = [
        Student("007", "Ada Lovelace", handed_in=noon),
        Student("2", "Bob Ross", ("BRoss",)),
        Student("3", "Peña, Raúl de la"),
        Student("4", "Jo Smith"),
        Student("5", "Jo Smith"),
    ]
    folders = ["007", "Ada Lovelace", "bross", "Raul de la Pena", "Jo Smith"]
    taken = take({f"{folder}/a.py": DOUBLE for folder in folders}, students=students)
    assert {a.author: (a.file.split("/")[1], a.time) for a in taken.attempts} == {
        "007": ("007", noon),
        "2": ("bross", None),
        "3": ("Raul de la Pena", None),
        "Ada Lovelace": ("Ada Lovelace", None),
        "Jo Smith": ("Jo Smith", None),
    }
    assert (taken.names["2"], taken.names["5"]) == ("Bob Ross", "Jo Smith")
    assert taken.notices == ("not on the roster: Ada Lovelace; Jo Smith",)


def test_a_roster_with_other_ids(take):
    students = [Student("s1", "Ada Lovelace"), Student("s2", "Jo Smith"), Student("4", "Al Ng")]
    names = ["lovelaceada_1_9_a.py", "smithjo_2_8_a.py", "smithjo_3_7_a.py", "team_4_6_a.py"]
    taken = take(dict.fromkeys(names, DOUBLE), students=students)
    assert {attempt.author for attempt in taken.attempts} == {"s1", "2", "3", "4"}
    assert taken.notices[:2] == (
        "not on the roster: smithjo (2); smithjo (3)",
        "named after no known student or group: Al Ng (4)",
    )


def test_an_id_that_the_roster_gives_to_another_name_is_pointed_out(take):
    students = [Student("1", "Ada Lovelace"), Student("2", "Jo Smith")]
    taken = take({"smithjo_1_9_a.py": DOUBLE}, students=students)
    assert taken.notices == ("the roster has another name for the id: Ada Lovelace (1)",)


@pytest.mark.parametrize("wrapper", ["", "week-1-submissions/"])
def test_github_classrooms_folders_join_by_login(take, wrapper):
    logins = {"s1": "ann-lee", "s2": "Lee", "s3": "bo"}
    students = [Student(key, key, (login,)) for key, login in logins.items()]
    folders = ["week-1-ann-lee", "week-1-lee", "week-1-guest"]
    taken = take({f"{wrapper}{folder}/a.py": DOUBLE for folder in folders}, students=students)
    assert {a.author: a.file.split("/")[-2] for a in taken.attempts} == dict(
        zip(["s1", "s2", "week-1-guest"], folders, strict=True)
    )


@pytest.mark.parametrize("folders", [["mary-ann", "bo", "cy"], ["team-1", "team-2"]])
def test_the_end_of_a_name_is_not_taken_for_a_login(take, folders):
    students = [Student("1", "A", ("ann",)), Student("2", "B")]
    taken = take({f"{folder}/a.py": DOUBLE for folder in folders}, students=students)
    assert {attempt.author for attempt in taken.attempts} == set(folders)


def test_a_namesake_stays_apart_where_the_roster_has_the_courses_ids(take):
    students = [Student("1", "Ada Lovelace"), Student("2", "Jo Smith")]
    names = ["lovelaceada_1_9_a.py", "smithjo_3_8_a.py"]
    taken = take(dict.fromkeys(names, DOUBLE), students=students)
    assert [attempt.author for attempt in taken.attempts] == ["1", "3"]
