"""Reaches a Dask scheduler, or says quickly and plainly why not."""

import logging
import warnings
from contextlib import ExitStack, closing
from pathlib import Path

import dask.config
from distributed import Client
from distributed.versions import VersionMismatchWarning

from judge.cluster import worker
from judge.cluster.executor import ClusterExecutor
from judge.errors import UsageError
from judge.sandbox.policy import Policy

_TIMEOUT = "distributed.comm.timeouts.connect"
_CONNECT_SECONDS = 5  # Dask's own default is 30


def open_cluster(address: str, policy: Policy) -> ClusterExecutor:
    """Connect to a scheduler by its address, or by the file that `--scheduler-file` wrote."""
    with ExitStack() as stack:
        # Dask logs tracebacks for what is retried, or reported here in a line.
        for logger in map(logging.getLogger, ("distributed", "distributed.client")):
            stack.callback(logger.setLevel, logger.level)
            logger.setLevel(logging.CRITICAL)
        stack.enter_context(
            warnings.catch_warnings(action="ignore", category=VersionMismatchWarning)
        )
        client = stack.enter_context(closing(_connect(address)))
        try:
            client.run_on_scheduler(worker.software)  # any version will do: it only reads the tasks
        except (ImportError, AttributeError) as error:
            cause = f"the scheduler at {address} needs the judge installed too: {error}"
            raise UsageError(cause) from None
        return ClusterExecutor(client, address, policy, stack)


def _connect(address: str) -> Client:
    is_file = address.endswith(".json")
    if is_file and not Path(address).is_file():  # Dask would wait for it for ever
        raise UsageError(f"{address}: no such scheduler file")
    if not is_file and not address.rpartition(":")[2].isdigit():
        raise UsageError(f"--cluster '{address}' lacks a port, as in tcp://scheduler:8786")
    where = {"scheduler_file" if is_file else "address": address}
    try:
        return Client(**where, timeout=_timeout(), set_as_default=False, name="judge")
    except Exception as error:
        raise UsageError(f"cannot reach a Dask scheduler at {address}: {_cause(error)}") from None


def _cause(error: Exception) -> str:
    """Say why a connection failed. Dask's last try is refused or cut short, as luck has it."""
    last = error.__cause__ or error
    if isinstance(last, TimeoutError) or "ConnectionRefusedError" in str(last):
        return "nothing answers there"
    return str(last).rpartition(">: ")[2]  # a repr comes first


def _timeout() -> object:
    usual = dask.config.get(_TIMEOUT, config=dask.config.merge(*dask.config.defaults))
    return _CONNECT_SECONDS if (chosen := dask.config.get(_TIMEOUT)) == usual else chosen
