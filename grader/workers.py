"""Spreads work over processes, each with a proved sandbox of its own."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from itertools import islice
from typing import TypeVar

from grader.course.assignment import Assignment
from grader.course.folder import Course
from grader.errors import Refusal
from grader.sandbox.host import Sandbox, default_route
from grader.sandbox.protocol import Settings

Job = TypeVar("Job")
Done = TypeVar("Done")
_sandboxes: dict[Settings, Sandbox] = {}


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def sandbox_for(course: Course, assignment: Assignment, confined: bool) -> Sandbox:
    """This process's own. It ends when this process does."""
    confinement = "required" if confined else "if possible"
    settings = Settings(tuple(assignment.imports), assignment.megabytes, confinement, default_route())  # type: ignore[arg-type]
    if settings not in _sandboxes or not _sandboxes[settings].alive:
        sandbox = Sandbox(settings)
        if confined:
            try:
                sandbox.prove(course.private_files())
            except BaseException:
                sandbox.close()
                raise
        _sandboxes[settings] = sandbox
    return _sandboxes[settings]


@contextmanager
def spread(work: Callable[[Job], Done], jobs: Sequence[Job], processes: int) -> Iterator[Iterator[Done]]:
    """The results, as they finish. However the block ends, no process outlives it."""
    processes = min(processes, len(jobs))
    if processes <= 1:
        try:
            yield map(work, jobs)
        finally:
            while _sandboxes:
                _sandboxes.popitem()[1].close()
        return
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(processes, context, initializer=_start_worker)
    size = max(1, min(8, len(jobs) // (8 * processes)))
    submitted = (pool.submit(_each, work, jobs[start : start + size]) for start in range(0, len(jobs), size))

    def results(running: set[Future[list[Done]]]) -> Iterator[Done]:
        while running:
            finished, running = wait(running, return_when=FIRST_COMPLETED)
            running.update(islice(submitted, len(finished)))
            for future in finished:
                yield from future.result()

    try:
        yield results(set(islice(submitted, 2 * processes)))
    except BrokenProcessPool:
        raise Refusal(
            "A grading process was killed, perhaps for lack of memory. Run again, with fewer --jobs."
        ) from None
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        pool.shutdown(cancel_futures=True)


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
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # Its sandbox sees the socket close, and ends.
    threading.Thread(target=follow_parent, daemon=True).start()
