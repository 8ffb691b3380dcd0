"""The steps from a judged score to a mark, each of which is kept with its reason."""

from dataclasses import replace
from decimal import Decimal

from judge.classroom.assignment import Assignment, Task, weighted
from judge.classroom.model import Attempt
from judge.model.results import Result, adjusted, judged_score
from judge.standings.points import NOT_HANDED_IN
from judge.text import count
from judge.verdicts import Verdict

NO_REVIEW = "the code has no review to mark its style by"


def mark(assignment: Assignment, attempt: Attempt | None, result: Result) -> Result:
    """Mark one result by every rule but overrides. This reads no file and no clock.

    `attempt` has the time of handing in: if no file answers the problem, that of the other work.
    A result that `needs_review` gets no mark unless it has its `review`.
    """
    task, passed = assignment.task(result.problem), _share_passed(result)
    if assignment.tasks:  # without an assignment file, a mark is the unrounded score
        result = _scaled(task, result)
    if attempt and result.file:
        result = replace(result, submitted=attempt.time)
    if result.score is not None:
        if attempt:
            result = _with_teachers_file(attempt, result)
        result, unreviewed = _with_style(assignment, task, result, passed)
        result, unmarked = _with_rubric(assignment, task, result)
        result = _with_adjustments(assignment, result)
        waiting = [NO_REVIEW] if unreviewed else []
        waiting += [f"the marking of {', '.join(unmarked)} is not finished"] if unmarked else []
        if not (result.file or result.score):
            attempt = None  # there is nothing to be late with
        if attempt:
            result = _with_lateness(assignment, attempt, result)
        if attempt and attempt.is_draft and assignment.drafts != "accept":
            score = 0 if assignment.drafts == "reject" else None
            result = adjusted(result, "draft", score, "it is a draft that was never submitted")
        elif waiting:
            result = adjusted(result, "unmarked", None, ", and ".join(waiting))
    return replace(result, max_score=0) if task.is_bonus else result


def needs_review(assignment: Assignment, result: Result) -> bool:
    """Return whether the mark of a judged result depends on a review of its code."""
    return bool(assignment.task(result.problem).style and _share_passed(result))


def _share_passed(result: Result) -> float:
    """Return the share of the tests' points that a judged result has, before any rule's cost."""
    if result.verdict is Verdict.AC:
        return 1
    score = judged_score(result)
    return min(max(score / result.max_score, 0), 1) if score and result.max_score else 0


def _scaled(task: Task, result: Result) -> Result:
    """Scale the tests' score to their points, and give the result the problem's maximum."""
    full, most = result.max_score, task.most(result.max_score)
    score = None if result.score is None else task.scaled(result.score, full)
    if result.file and score is not None:
        if task.points is not None or task.style or task.rubric or task.is_bonus:
            worth = count(task.scaled(full, full), "bonus point" if task.is_bonus else "point")
            reason = f"the tests are scored out of {full:g}, and are worth {worth}"
            result = adjusted(result, "tests", score, reason)
        elif task.weight != 1:
            reason = f"with a weight of {task.weight:g}, the problem is marked out of {most:g}"
            result = adjusted(result, "weight", score, reason)
    return replace(result, score=score, max_score=most)


def _with_teachers_file(attempt: Attempt, result: Result) -> Result:
    if attempt.chosen:
        result = _added(result, "file", 0, f"the teacher chose {attempt.chosen} as the answer")
    if not attempt.mending:
        return result
    (amount, is_percent), reason, _ = attempt.mending
    cost = f"{amount:f}% of the tests' points" if is_percent else count(float(amount), "point")
    lost = _share(result.score, amount) if is_percent else amount
    reason = f"a mended copy was judged, which costs {cost if amount else 'nothing'}: {reason}"
    return _added(result, "mended", -lost, reason)


def _with_style(
    assignment: Assignment, task: Task, result: Result, passed: float
) -> tuple[Result, bool]:
    """Add the style points, and return whether they are still to be given.

    They count as far as the tests are `passed`: an empty function draws no remark and must earn
    nothing, while one failed case must not cost them all.
    """
    whose = result.author, result.problem
    if given := next((each for each in assignment.style_marks if each[:2] == whose), None):
        points, reason = given.points, f"the teacher decided: {given.reason}"
    elif not (task.style and result.file):
        return result, False
    elif not passed:
        points, reason = 0, "style counts only as far as the tests are passed"
    elif review := result.review:
        most = weighted(task.style, passed)
        points = weighted(most, review.score)
        costs = ", ".join(f"{it.cost:.0%} ({it.place})" for it in review.remarks)
        reason = f"the review's remarks take {costs}" if costs else "the review has no remarks"
        if passed < 1:
            share = f"{weighted(passed, 100):g}% of the tests' points"
            reason = f"{share} allow {most:g}, and {reason}"
    else:
        return result, True
    return _added(result, "style", points, f"{points:g} of {task.style:g}, as {reason}"), False


def _with_rubric(assignment: Assignment, task: Task, result: Result) -> tuple[Result, list[str]]:
    """Add the markers' points, and return the names of the items that still need some."""
    unmarked = []
    for item in task.rubric:
        if given := assignment.hand_marks.get((result.author, task.id, item.name)):
            reason = f"{item.name}, {given.points:g} of {item.points:g}"
            reason += f": {given.comment}" if given.comment else ""
            result = _added(result, "bonus" if item.is_bonus else "rubric", given.points, reason)
        else:
            unmarked.append(item.name)
    has_no_work = not result.file and result.message == NOT_HANDED_IN.message
    return result, [] if has_no_work and len(unmarked) == len(task.rubric) else unmarked


def _with_adjustments(assignment: Assignment, result: Result) -> Result:
    whose = result.author, result.problem
    own = [each for each in assignment.adjustments if each[:2] == whose]
    # A mark stops at 0, so with a deduction first the order in the file would matter.
    for each in sorted(own, key=lambda each: each.points < 0):
        move = f"{count(abs(each.points), 'point')} {'off' if each.points < 0 else 'more'}"
        result = _added(result, "adjustment", each.points, f"{move}: {each.reason}")
    return result


def _with_lateness(assignment: Assignment, attempt: Attempt, result: Result) -> Result:
    late = assignment.late
    if late and (loss := late.loss(attempt, assignment.due(attempt), assignment.zone)):
        whole = result.max_score if late.of == "maximum" else result.score
        return _added(result, "late", -_share(whole, loss.percent), loss.reason)
    return result


def _share(whole: float | None, percent: Decimal) -> Decimal:
    return Decimal(str(whole)) * percent / 100


def _added(result: Result, kind: str, points: float | Decimal, reason: str) -> Result:
    total = Decimal(str(result.score)) + Decimal(str(points))
    return adjusted(result, kind, weighted(max(total, Decimal())), reason)
