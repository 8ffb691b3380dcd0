"""Opens the executor that a command asks for, and imports Dask only if it is needed."""

from importlib.util import find_spec

from judge.engine.executor import Executor
from judge.engine.local import LocalExecutor
from judge.errors import UsageError
from judge.sandbox.policy import Isolation, Policy


def open_executor(policy: Policy, jobs: int | None, cluster: str | None) -> Executor:
    if cluster is None:
        return LocalExecutor(policy, jobs)
    if jobs is not None:
        raise UsageError("--jobs does not go with --cluster: each worker's thread judges one file")
    if policy.isolation is Isolation.PORTABLE:
        raise UsageError("--isolation portable does not go with --cluster: workers isolate fully")
    if not find_spec("distributed"):
        raise UsageError("--cluster needs Dask: install the judge with its extra, `cluster`")
    from judge.cluster.executor import open_cluster

    return open_cluster(cluster, policy)
