"""Spreads work over processes or a cluster. Whatever runs students' code has a proved sandbox of its own."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

from grader.course.assignment import Assignment
from grader.errors import Refusal
from grader.sandbox.host import Sandbox, default_route
from grader.sandbox.protocol import Settings

Job = TypeVar("Job")
Done = TypeVar("Done")
_sandboxes: dict[Settings, Sandbox] = {}


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def sandbox_for(assignment: Assignment, private: Sequence[Path], confined: bool, user: int = 0) -> Sandbox:
    """This process's own. It ends when this process does."""
    confinement: Any = "required" if confined and not user else "if possible"
    settings = Settings(tuple(assignment.imports), assignment.megabytes, confinement, default_route(), user)
    if settings not in _sandboxes or not _sandboxes[settings].alive:
        sandbox = Sandbox(settings)
        try:
            if confined:
                sandbox.prove(path for path in private if os.access(path, os.R_OK))
        except BaseException:
            sandbox.close()
            raise
        _sandboxes[settings] = sandbox
    return _sandboxes[settings]


def pool_of(processes: int, method: str) -> ProcessPoolExecutor:
    """Its processes ignore Ctrl-C, and end when this one does."""
    return ProcessPoolExecutor(processes, multiprocessing.get_context(method), initializer=_start_worker)


@contextmanager
def spread(work: Callable[[Job], Done], jobs: Iterable[Job], count: int, where: int | str) -> Iterator[Iterator[Done]]:
    """The results, as they finish, from that many processes or from the cluster at that address.

    Jobs are taken only as they are needed. However the block ends, no process outlives it.
    """
    if isinstance(where, str):
        with _cluster(where) as (submit, first_done, processes):
            yield _results(submit, first_done, work, jobs, count, processes)
    elif min(where, count) <= 1:
        try:
            yield map(work, jobs)
        finally:
            while _sandboxes:
                _sandboxes.popitem()[1].close()
    else:
        others = set(multiprocessing.active_children())
        pool = pool_of(min(where, count), "fork" if sys.platform == "linux" else "spawn")
        try:
            pool.submit(int)  # The processes are forked now, before any thread or any student's file is here.
            yield _results(
                pool.submit, lambda running: wait(running, return_when=FIRST_COMPLETED).done, work, jobs, count, where
            )
        except BrokenProcessPool:
            raise Refusal("A grading process was killed, perhaps for lack of memory. Run again to finish.") from None
        finally:
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
            pool.shutdown(cancel_futures=True)


def _results(
    submit: Callable[..., Any],
    first_done: Callable[[set[Any]], set[Any]],
    work: Callable[[Job], Done],
    jobs: Iterable[Job],
    count: int,
    processes: int,
) -> Iterator[Done]:
    size, waiting = max(1, min(8, count // (8 * processes))), iter(jobs)
    submitted = (submit(_each, work, batch) for batch in iter(lambda: list(islice(waiting, size)), []))
    running = set(islice(submitted, 2 * processes))
    while running:
        finished = first_done(running)
        running = (running - finished) | set(islice(submitted, len(finished)))
        for future in finished:
            yield from future.result()


@contextmanager
def _cluster(address: str) -> Iterator[tuple[Callable[..., Any], Callable[[set[Any]], set[Any]], int]]:
    try:
        import distributed
    except ImportError:
        raise Refusal('--cluster needs Dask. In the grader\'s clone, run: pip install ".[cluster]"') from None
    from concurrent.futures import CancelledError
    from functools import partial

    if address.startswith("tls:") and not distributed.Security().get_connection_args("client")["ssl_context"]:
        raise Refusal("Dask has no TLS certificate on this machine. docs/cluster.md shows how to give it one.")
    try:
        distributed.comm.registry.get_backend(distributed.comm.addressing.parse_address(address)[0])
        client = distributed.Client(address, timeout=15, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise Refusal(f"There is no Dask scheduler at {address} ({error}). Give it as tls://HOST:8786.") from None
    try:
        with client:
            # Workers that join later, as they do from a batch queue, find work waiting for them.
            threads = max(16, sum(client.nthreads().values()))
            with client.as_current():
                submit = partial(client.submit, pure=False)
                yield submit, lambda running: distributed.wait(running, return_when=FIRST_COMPLETED).done, threads
    except (CancelledError, distributed.KilledWorker) as error:
        raise Refusal(f"The cluster failed ({type(error).__name__}). Run again to finish.") from None


def _each(work: Callable[[Job], Done], jobs: Sequence[Job]) -> list[Done]:
    return [work(job) for job in jobs]


def _start_worker() -> None:
    def follow_parent() -> None:
        parent = multiprocessing.parent_process()
        assert parent
        while parent.is_alive() and (os.name != "posix" or os.getppid() == parent.pid):
            parent.join(0.5)
        os._exit(1)

    _sandboxes.clear()
    gc.freeze()
    gc.set_threshold(50_000)  # Syntax trees are many small objects, and short-lived.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # Its sandbox sees the socket close, and ends.
    threading.Thread(target=follow_parent, daemon=True).start()
