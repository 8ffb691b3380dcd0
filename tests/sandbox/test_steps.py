"""The server works out once what its boxes do first, so no box may get another's settings."""

from judge.languages.executable import execute
from judge.languages.python.language import Python
from judge.model.submission import Submission, SubmissionRules
from judge.programs.python_call import hosts_for
from judge.sandbox.policy import Limits, Policy
from judge.sandbox.sandbox import Sandbox

SOURCE = b"""
import os, resource
os.kill(os.getpid(), 0)
print(resource.getrlimit(resource.RLIMIT_AS)[0] >> 20)
"""


def test_each_box_gets_its_own_limits_and_may_signal_itself():
    with Sandbox(Policy(hosts_for())) as sandbox:
        script = Python().build(sandbox, Submission("a.py", SOURCE), (), SubmissionRules())
        for megabytes in (100, 100, 100, 200, 200, 100):
            run = execute(sandbox, script, Limits(memory=megabytes << 20))
            assert (run.failure, int(run.stdout)) == (None, 2 * megabytes + 4096)
