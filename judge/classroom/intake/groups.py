"""Finds the hand-ins that belong to a group, and the students who share each.

Canvas names a group's hand-in after the group, with the id of one member. Moodle does so with the
group's own id, which may also be the number of some participant.
"""

import html
from collections import Counter, defaultdict
from collections.abc import Collection
from itertools import chain

from judge.classroom.intake.joining import Roster
from judge.classroom.intake.layouts import Bundle
from judge.classroom.sheets import folded
from judge.standings.points import Absence
from judge.verdicts import Verdict

UNKNOWN_GROUP = Absence(Verdict.PENDING, "it is not known whether a group handed in this work")


def enrol(bundles: list[Bundle], roster: Roster) -> None:
    """Gives each bundle the key of its student, or that of the first member of its group."""
    authors = [bundle for bundle in bundles if not bundle.stray]
    _drop_assignment_prefix(authors, roster)
    groups = _groups_of(authors, roster)
    _doubt_ids(authors, groups, roster)
    roster.enrol([bundle for bundle in authors if bundle not in groups])
    # A member's own hand-in outranks the group's.
    taken = {bundle.key for bundle in authors if bundle not in groups}
    for bundle, group in groups.items():
        if members := [key for key in roster.groups[group] if key not in taken]:
            roster.share(bundle, members)
        else:
            bundle.key, bundle.is_group = f"{group} (group)", False
    for bundle in authors:
        if bundle.system == "Moodle" and bundle.key in roster.students and bundle not in groups:
            bundle.is_group = False  # its name has led to its student


def undecided(authors: list[Bundle], present: Collection[str], roster: Roster) -> set[str]:
    """The students with no hand-in whose work may be in somebody else's.

    `present` holds the keys of all who have one.
    """
    absent = {key for key in roster.students if key not in present}
    has_unknown_group = any(b.is_group and b.key not in roster.members for b in authors)
    if has_unknown_group or (present and absent == roster.students.keys()):
        return absent
    # A roster's groups may be mere tutorials. If most have a single hand-in, they may not be.
    teams = [keys for keys in roster.groups.values() if len(keys) > 1]
    numbers = [(keys, sum(key in present for key in keys)) for keys in teams]
    single = [keys for keys, number in numbers if number == 1]
    several = [keys for keys, number in numbers if number > 1 and keys[0] not in roster.members]
    return absent.intersection(chain(*single)) if len(single) > len(several) else set()


def _drop_assignment_prefix(authors: list[Bundle], roster: Roster) -> None:
    """GitHub Classroom puts the assignment's name and a hyphen before each login or team."""
    keys = {bundle.key for bundle in authors}
    slugs = set(map(folded, roster.groups))
    found: dict[str, list[Bundle]] = defaultdict(list)
    for bundle in authors:
        if not (bundle.system or roster.find(bundle.key) or folded(bundle.key) in slugs):
            for end in (index + 1 for index, mark in enumerate(bundle.key) if mark == "-"):
                rest = bundle.key[end:]
                # The 3 of `team-3` is no student's id.
                is_known = not rest.isdigit() if roster.has_alias(rest) else folded(rest) in slugs
                if is_known and rest not in keys:
                    found[bundle.key[:end]].append(bundle)
    prefix = max(found, key=lambda each: (len(found[each]), -len(each)), default="")
    if 2 * sum(key.startswith(prefix) for key in keys) > len(keys):
        for bundle in found[prefix]:
            bundle.key = bundle.key.removeprefix(prefix)


def _groups_of(authors: list[Bundle], roster: Roster) -> dict[Bundle, str]:
    """The roster's group for each bundle that certainly belongs to one."""
    # Moodle escapes a group's name for HTML before it makes a file name of it.
    by_slug = defaultdict(set)
    for group in roster.groups:
        for spelling in (group, html.escape(group, quote=False)):
            by_slug[folded(spelling)].add(group)
    ids = Counter(roster.students[b.key].group for b in authors if b.key in roster.students)
    has_one_each = all(number == 1 for group, number in ids.items() if group)
    names = {bundle: bundle.name if bundle.system else bundle.key for bundle in authors}
    are_all_groups = all(by_slug[folded(name)] for name in names.values())
    found = {}
    for bundle, name in names.items():
        named = {name} if name in roster.groups else by_slug[folded(name)]
        if bundle.system == "Canvas" and (member := roster.students.get(bundle.key)):
            is_theirs = member.group in named if named else has_one_each
            is_of_group = _is_misnamed(bundle, roster) or (named and not roster.bearers(name))
            if member.group and is_theirs and is_of_group:
                found[bundle] = member.group
        elif len(named) == 1 and (are_all_groups or not roster.find(name)):
            [found[bundle]] = named
    claims = Counter(found.values())
    for bundle in found:
        bundle.is_group = True
    return {bundle: group for bundle, group in found.items() if claims[group] == 1}


def _doubt_ids(authors: list[Bundle], groups: Collection[Bundle], roster: Roster) -> None:
    """Marks the other bundles that may be a group's, and takes Moodle's number from them."""
    bearers = Counter(bundle.name for bundle in authors)  # in blind marking, all share one
    for bundle in authors:
        if bundle in groups or not bundle.system:
            continue
        if bundle.system == "Canvas":
            bundle.is_group |= _is_misnamed(bundle, roster)
        elif (
            groups
            or bundle.is_group
            or (bearers[bundle.name] == 1 and roster.contradicts(bundle.key, bundle.name))
        ):
            bundle.key, bundle.is_group = f"{bundle.name}_{bundle.key}", True


def _is_misnamed(bundle: Bundle, roster: Roster) -> bool:
    """Whether a Canvas hand-in has a student's id, and the name of no student."""
    student = roster.students.get(bundle.key)
    if not student or bundle.name == f"anon_{bundle.key}" or roster.bearers(bundle.name):
        return False
    # Canvas's own sheet spells each name as its files do. Another roster may use a nickname.
    return student.system == "Canvas" or roster.contradicts(bundle.key, bundle.name)
