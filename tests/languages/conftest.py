import pytest

from judge.languages.python.client import HOSTS
from judge.sandbox.policy import Policy
from judge.sandbox.sandbox import Sandbox
from tests.support.languages import SUM


@pytest.fixture(scope="package")
def sandbox():
    with Sandbox(Policy(HOSTS)) as sandbox:
        yield sandbox


@pytest.fixture
def problem(write):
    return write("sum/problem.yaml", SUM)
