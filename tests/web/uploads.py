"""Problems to upload, and the steps by which a teacher uploads and edits one."""

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from judge.web.background.running import run_tasks
from judge.web.problems.models import Problem
from judge.web.problems.versions import add_edited
from tests.support import packages
from tests.web.world import RIGHT, SPEC

NATIVE = {"problem.yaml": SPEC.format(title="Times Two"), "reference.py": RIGHT}
TESTS = """\
from double import double

def test_two():
    assert double(2) == 4

def test_three():
    assert double(3) == 6
"""
PACKAGE = {
    "problem.yaml": packages.LEGACY,
    "input_validators/digits.py": packages.VALIDATOR,
    "submissions/accepted/right.py": packages.RIGHT,
    **packages.cases(sample=[1], secret=[2, 3]),
}
# The world's problem with an example in place of `negative`. SQUARE then earns 75, and not 50.
EASIER = SPEC.format(title="Double").replace("{n: -3}, output: -6", "{n: 2}, output: 4")


def as_file(name, content):
    return SimpleUploadedFile(name, content.encode() if isinstance(content, str) else content)


def under(folder, files):
    return {f"{folder}/{name}": content for name, content in files.items()}


def post_files(world, files, old=None, **fields):
    name, pk = ("problems:replace", old.pk) if old else ("problems:add", world.course.pk)
    sent = {"uploads": [as_file(*each) for each in files.items()], **fields}
    return world.client(world.teacher).post(reverse(name, args=[pk]), sent)


def post_edit(world, problem, name, text):
    address = reverse("problems:file", args=[problem.pk, name])
    return world.client(world.teacher).post(address, {"text": text})


def verified(response):
    """Returns the problem to which a response leads, once it has been verified."""
    assert response.status_code == 302, response.text
    run_tasks()
    return Problem.objects.get(pk=response.url.split("/")[-2])


def uploaded(world, files, old=None, **fields):
    return verified(post_files(world, files, old, **fields))


def mended(world, problem, spec=EASIER):
    """Returns a new version with another problem.yaml, ready without the time of verifying."""
    new = add_edited(world.member(world.teacher), problem, "problem.yaml", spec.encode())
    new.verification.delete()
    Problem.objects.filter(pk=new.pk).update(is_ready=True, max_score=100)
    return Problem.objects.get(pk=new.pk)
