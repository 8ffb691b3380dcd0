"""Reaches a Dask scheduler, or says quickly and plainly why not."""

import logging
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import dask.config
from distributed import Client
from distributed.versions import VersionMismatchWarning

from judge.cluster import worker
from judge.cluster.executor import ClusterExecutor
from judge.errors import UsageError

_TIMEOUT = "distributed.comm.timeouts.connect"
_CONNECT_SECONDS = 5  # Dask's own default is 30


@contextmanager
def open_cluster(address: str) -> Iterator[ClusterExecutor]:
    """`address` is the scheduler's, or the file that `dask scheduler --scheduler-file` wrote."""
    with _quiet():
        client = _connect(address)
        try:
            _check_scheduler(client, address)
            yield ClusterExecutor(client, address)
        finally:
            client.close()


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
    """Dask gives that of its last try, which is refused or cut short as luck has it."""
    last = error.__cause__ or error
    if isinstance(last, TimeoutError) or "ConnectionRefusedError" in str(last):
        return "nothing answers there"
    return str(last).rpartition(">: ")[2]  # a repr comes first


def _timeout() -> object:
    usual = dask.config.get(_TIMEOUT, config=dask.config.merge(*dask.config.defaults))
    return _CONNECT_SECONDS if (chosen := dask.config.get(_TIMEOUT)) == usual else chosen


def _check_scheduler(client: Client, address: str) -> None:
    """It judges nothing, so any version will do; but it reads each task."""
    try:
        client.run_on_scheduler(worker.software)
    except (ImportError, AttributeError) as error:
        cause = f"the scheduler at {address} needs the judge installed too: {error}"
        raise UsageError(cause) from None


@contextmanager
def _quiet() -> Iterator[None]:
    """Dask logs tracebacks for what is retried, or reported here in a line."""
    logger = logging.getLogger("distributed")
    loggers = {each: each.level for each in (logger, logger.getChild("client"))}
    try:
        for each in loggers:
            each.setLevel(logging.CRITICAL)
        with warnings.catch_warnings(action="ignore", category=VersionMismatchWarning):
            yield
    finally:
        for each, level in loggers.items():
            each.setLevel(level)
