"""Picks where a grading runs."""

from contextlib import AbstractContextManager, nullcontext
from importlib.util import find_spec

from judge.engine.executor import Executor
from judge.engine.local import LocalExecutor
from judge.errors import UsageError
from judge.sandbox.policy import Isolation


def open_executor(
    cluster: str | None, jobs: int | None, isolation: str
) -> AbstractContextManager[Executor]:
    if cluster is None:
        return nullcontext(LocalExecutor(jobs))
    if jobs is not None:
        raise UsageError("--jobs does not go with --cluster: each worker's thread judges one file")
    if isolation == Isolation.PORTABLE:
        raise UsageError("--isolation portable does not go with --cluster: workers isolate fully")
    if not find_spec("distributed"):
        raise UsageError("--cluster needs Dask: install the judge with its extra, `cluster`")
    from judge.cluster.connecting import open_cluster

    return open_cluster(cluster)
