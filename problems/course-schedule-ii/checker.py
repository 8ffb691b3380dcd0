"""Takes the courses in the given order, and names the first step that cannot be taken."""

from typing import Any

from judge.toolkit import BeatsReference, Reason, Rejected


def check(input: dict[str, Any], got: list[int], expected: list[int]) -> bool:
    if not got:
        if expected:
            raise Rejected("got an empty list, but every course can be taken", Reason.NOT_OPTIMAL)
        return True
    if fault := _first_fault(input["numCourses"], input["prerequisites"], got):
        advice = "" if expected else "; no order exists, so the answer is []"
        raise Rejected(fault + advice, Reason.ILLEGAL)
    if not expected:
        raise BeatsReference("the order is legal, but the expected answer says that none exists")
    return True


def _first_fault(courses: int, prerequisites: list[list[int]], order: list[int]) -> str | None:
    needs: list[list[int]] = [[] for _ in range(courses)]
    for course, needed in prerequisites:
        needs[course].append(needed)
    step_of: dict[int, int] = {}
    for step, course in enumerate(order, 1):
        if not 0 <= course < courses:
            return f"step {step} takes a course that is not among 0 to {courses - 1}"
        if course in step_of:
            return f"step {step} takes course {course} again, after step {step_of[course]}"
        if unmet := [needed for needed in needs[course] if needed not in step_of]:
            return f"step {step} takes course {course} before course {unmet[0]}, which it requires"
        step_of[course] = step
    if missing := [course for course in range(courses) if course not in step_of]:
        return f"the order ends after step {len(order)} of {courses}, without course {missing[0]}"
    return None
