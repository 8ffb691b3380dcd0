"""What a large contest's live scoreboard costs the server: `python -m benchmarks.scoreboard`."""

import os
import random
import re
import tempfile
import time
from datetime import timedelta
from statistics import median
from typing import Any

import django
from django.conf import settings
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

TEAMS, TEAM_SIZE, PROBLEMS, SUBMISSIONS, MINUTES = 200, 3, 15, 5000, 300
POLL = {"HX-Request": "true"}


def fill() -> tuple[Any, Any]:
    """Return a frozen contest whose submissions are all judged, and one of its students."""
    from judge.web.accounts.models import User
    from judge.web.courses.models import Course, Member
    from judge.web.submissions.models import Judging, Submission

    dice, course = random.Random(0), Course.objects.create(title="Regional")
    start = timezone.now() - timedelta(minutes=MINUTES - 1)
    end, freeze = (start + timedelta(minutes=MINUTES + more) for more in (60, -60))
    contest = course.problem_sets.create(is_contest=True, start=start, deadline=end, freeze=freeze)
    tasks = [contest.tasks.create(problem=course.problems.create()) for _ in range(PROBLEMS)]
    entrants = []
    for number in range(TEAMS):
        team = contest.teams.create(name=f"Team {number}")
        for seat in range(TEAM_SIZE):
            user = User.objects.create(username=f"{number}-{seat}")
            team.members.add(Member.objects.create(course=course, user=user))
            entrants.append((user, team))
    sent = Submission.objects.bulk_create(
        Submission(
            user=user,
            team=team,
            task=dice.choice(tasks),
            arrived=start + timedelta(minutes=dice.uniform(0, MINUTES - 1)),
        )
        for user, team in dice.choices(entrants, k=SUBMISSIONS)
    )
    outcomes = dice.choices([("AC", 100), ("WA", 50), ("TLE", 25)], k=SUBMISSIONS)
    Judging.objects.bulk_create(
        Judging(submission=it, problem=tasks[0].problem, verdict=word, score=score, max_score=100)
        for it, (word, score) in zip(sent, outcomes, strict=True)
    )
    return contest, user


def measure(client: Client, what: str, address: str, headers: dict[str, str], runs: int) -> None:
    times = []
    for _ in range(runs):
        began = time.process_time()
        response = client.get(address, headers=headers)
        times.append(time.process_time() - began)
    size = len(response.content) / 1000
    print(f"  {what:<28}{1000 * median(times):7.1f} ms of CPU{size:6.0f} kB")


def main() -> None:
    from judge.web.contests import keeping

    call_command("migrate", verbosity=0)
    contest, user = fill()
    client = Client(SERVER_NAME="localhost")
    client.force_login(user, "django.contrib.auth.backends.ModelBackend")
    board = f"{contest.get_absolute_url()}scoreboard/"
    for scoring in ("icpc", "points"):
        print(scoring)
        contest.scoring, keeping.SECONDS = scoring, 0
        contest.save()
        measure(client, "a poll that makes the board", board, POLL, 5)
        keeping.SECONDS = 3600
        measure(client, "a poll that gets it", board, POLL, 50)
        (version,) = re.findall(r'"X-Shown": "(\w+)"', client.get(board).content.decode())
        measure(client, "a poll that finds no change", board, POLL | {"X-Shown": version}, 50)
        measure(client, "a poll of the problems", contest.get_absolute_url(), POLL, 50)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(JUDGE_SITE_DIR=folder, DJANGO_SETTINGS_MODULE="judge.web.settings")
        os.environ.update(DATABASE_URL="", JUDGE_SITE_URL="")
        settings.SECRET_KEY = "only for this benchmark"
        django.setup()
        main()
