"""The queue of judgings, with fair turns between users and leases for workers.

A judging's turn is the one after that of its user's last waiting one, or else the one after the
turn that is being served. So users take turns, however many each sends. Rejudgings come last.

A worker holds a lease on what it judges, and renews it. If the worker dies, the lease runs out and
the judging is claimed again. An outcome is written only under the lease, and so only once.
"""

import threading
from collections.abc import Collection, Iterable, Mapping
from datetime import timedelta

from django.db import transaction
from django.db.models import F, Max, Min, Q
from django.utils import timezone

from judge.web.problems.models import Problem
from judge.web.submissions.models import Judging, JudgingQuerySet, Submission

LEASE = timedelta(seconds=10)
_LAST_TURN = 1 << 60
_TRIES_IN_COMPANY = 2  # after these it is judged alone, in case it is what kills the worker

arrival = threading.Event()  # the server passes this on to its worker, which otherwise polls


def enqueue(submission: Submission, problem: Problem) -> Judging:
    own = Max("turn", filter=Q(submission__user=submission.user_id))
    turns = (
        Judging.objects.waiting().filter(turn__lt=_LAST_TURN).aggregate(now=Min("turn"), own=own)
    )
    turn = (turns["own"] or turns["now"] or 0) + 1
    transaction.on_commit(arrival.set)
    return Judging.objects.create(submission=submission, problem=problem, turn=turn)


def enqueue_again(submission_ids: Iterable[int], problem: Problem) -> list[Judging]:
    """Queue judgings that do not count until somebody makes them current."""
    transaction.on_commit(arrival.set)
    return Judging.objects.bulk_create(
        Judging(submission_id=pk, problem=problem, is_current=False, turn=_LAST_TURN)
        for pk in submission_ids
    )


def ahead_of(judging: Judging) -> int:
    earlier = Q(turn__lt=judging.turn) | Q(turn=judging.turn, pk__lt=judging.pk)
    return Judging.objects.waiting().filter(earlier).count()


def claim(worker: str, most: int, running: Collection[Judging] = ()) -> list[Judging]:
    """Lease judgings, with their files, to a worker that is `running` some and can run `most`.

    Endless loops must not crowd out others' work: a worker runs one judging of each user at a
    time, and takes a rejudging only while it is less than half full.
    """
    if len(running) >= most or any(each.tries > _TRIES_IN_COMPANY for each in running):
        return []
    now = timezone.now()
    free = Judging.objects.waiting().filter(Q(leased_until=None) | Q(leased_until__lt=now))
    busy = [each.submission.user_id for each in running if each.turn < _LAST_TURN]
    wanted = Q(turn__lt=_LAST_TURN) & ~Q(submission__user__in=busy)
    if len(running) < most / 2:
        wanted |= Q(turn=_LAST_TURN)
    free = free.filter(wanted).exclude(pk__in=[each.pk for each in running]).order_by("turn", "pk")
    if not free.exists():  # an idle worker takes no lock
        return []
    with transaction.atomic():
        locked = free.select_for_update(skip_locked=True, of=["self"])
        rows = locked.values_list("pk", "turn", "tries", "submission__user")[: most - len(running)]
        claimed = Judging.objects.filter(pk__in=_choose(rows, len(running), most))
        claimed.update(worker=worker, leased_until=now + LEASE, tries=F("tries") + 1, progress="")
        whole = claimed.select_related("problem", "submission__task__problem_set")
        return list(whole.order_by("turn", "pk").prefetch_related("submission__files"))


def _choose(rows: Iterable[tuple[int, int, int, int]], running: int, most: int) -> list[int]:
    chosen: list[int] = []
    users: set[int] = set()
    for pk, turn, tries, user in rows:
        if tries >= _TRIES_IN_COMPANY:
            return chosen if chosen or running else [pk]
        if user not in users if turn < _LAST_TURN else running + len(chosen) < most / 2:
            chosen.append(pk)
            users.add(user)
    return chosen


def held_by(worker: str) -> JudgingQuerySet:
    return Judging.objects.waiting().filter(worker=worker)


def renew(worker: str, pks: Collection[int]) -> None:
    held_by(worker).filter(pk__in=pks).update(leased_until=timezone.now() + LEASE)


def release(held: JudgingQuerySet, *, counts_as_try: bool) -> None:
    tries = F("tries") - (0 if counts_as_try else 1)
    held.update(worker="", leased_until=None, progress="", tries=tries)


def finish(worker: str, pk: int, outcome: Mapping[str, object]) -> bool:
    """Write an outcome, and return whether it was written: another worker may have the lease."""
    held = held_by(worker).filter(pk=pk)
    return bool(held.update(finished=timezone.now(), progress="", **outcome))
