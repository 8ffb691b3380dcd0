"""Questions, answers and announcements."""

import pytest

from judge.web.contests.models import Clarification
from tests.web.contests import MINUTE, POLL, address, contest_of, team_of, text_of
from tests.web.world import HOUR


@pytest.fixture
def mate(world):
    team_of(world, world.contest, "Owls", world.student, mate := world.enrol("mate"))
    return mate


def say(world, user, text, contest=None, **more):
    page = address("clarifications", contest or world.contest)
    return world.client(user).post(page, {"text": text, **more})


def reply(world, user, text, **more):
    page = address("answer", world.contest, Clarification.objects.first().pk)
    return world.client(user).post(page, {"text": text, **more})


def listed(world, user, name="clarifications"):
    return text_of(world, user, name, world.contest)


def test_a_private_answer_reaches_only_the_team_that_asked(world, mate):
    say(world, world.student, "Is <n> whole?", task=world.contest.tasks.get().pk)
    page = listed(world, world.assistant)
    assert "1 unanswered" in page
    assert "<bdi>The Student</bdi> of <bdi>Owls</bdi>" in page
    reply(world, world.assistant, "It <is>.")
    for words in ("Problem A", "Is &lt;n&gt; whole?", "It &lt;is&gt;."):
        assert words in listed(world, mate)
        assert words not in listed(world, world.classmate) + listed(world, world.classmate, "show")
    assert "unanswered" not in listed(world, world.assistant)


@pytest.mark.parametrize("name", ["clarifications", "show"])
def test_an_answer_for_everybody_does_not_say_who_asked(world, mate, name):
    say(world, world.student, "Is n whole?")
    reply(world, world.teacher, "It is.", is_public="on")
    page = listed(world, world.classmate, name)
    assert [it in page for it in ("Is n whole?", "It is.")] == [True, True]
    assert [it in page for it in ("The Student", "Owls")] == [False, False]


def test_an_answer_does_not_replace_a_colleagues_unseen(world):
    say(world, world.student, "Is n whole?")
    reply(world, world.assistant, "Yes.")
    assert reply(world, world.assistant, "Yes.").status_code == 302  # a double click
    page, stored = reply(world, world.teacher, "No.").text, Clarification.objects.get()
    assert "The Assistant has just answered" in page
    assert (stored.answer, stored.version in page) == ("Yes.", True)
    reply(world, world.teacher, "No.", replaces=stored.version)
    assert Clarification.objects.get().answer == "No."


def test_a_team_may_ask_five_questions_in_ten_minutes(world, mate):
    for number in (1, 1, 2, 3, 4, 5):  # the second is a double click
        assert say(world, world.student, f"Question {number}").status_code == 302
    page = say(world, mate, "One more").text
    assert ("You may ask 5 questions in 10 minutes" in page, "One more" in page) == (True, True)
    say(world, world.classmate, "Mine")
    assert Clarification.objects.count() == 6
    Clarification.objects.update(asked=world.now - 10 * MINUTE)
    assert say(world, mate, "One more").status_code == 302


def test_unsound_questions_are_refused(world):
    later = contest_of(world, start=world.now + HOUR)
    for text, more in [
        (" ", {}),
        ("x" * 1001, {}),
        ("a\0", {}),
        ("Why?", {"task": world.task.pk}),
        ("Why?", {"task": "9" * 30}),
        ("Why?", {"task": later.tasks.first().pk, "contest": later}),
    ]:
        assert 'class="fault"' in say(world, world.student, text, **more).text
    assert not Clarification.objects.exists()
    assert say(world, world.student, "x\r\n" * 499 + "xx").status_code == 302


def test_news_lasts_until_the_page_of_clarifications_is_opened(world, mate):
    client, news = world.client(mate), address("news", world.contest)
    assert news in client.get(world.contest.tasks.get().get_absolute_url()).text
    say(world, world.student, "Is n whole?")
    assert client.get(f"{news}?shown=0").status_code == 204
    assert "1 unanswered question" in listed(world, world.assistant, "news")
    reply(world, world.assistant, "Yes.")
    for _ in range(2):
        say(world, world.teacher, "Lunch is at one.")
    client.get(address("clarifications", world.contest), headers=POLL)
    assert "2 new clarifications" in client.get(news).text
    assert "1 new clarification<" in listed(world, world.classmate, "news")
    client.get(address("clarifications", world.contest))
    assert "new clarification" not in client.get(news).text
    reply(world, world.assistant, "No.", replaces=Clarification.objects.first().version)
    assert "1 new clarification<" in client.get(news).text
