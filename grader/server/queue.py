"""Grades uploads in the background. The queue is only a list of what the gradebook lacks, so a crash loses nothing."""

import logging
import multiprocessing
import threading
import time
from collections import Counter, defaultdict, deque
from concurrent.futures import BrokenExecutor
from contextlib import closing

import msgspec

from grader.batch.jobs import Job, Order, judge, outdated, version_of, warm_up
from grader.course.folder import Course
from grader.gradebook import attempts
from grader.gradebook.attempts import Receipt
from grader.gradebook.database import Book, open_book
from grader.workers import pool_of

SLOW = 1.5
"""Seconds. A student whose last job took longer waits behind everyone else."""
TRIES = 3
Line = dict[str, deque[Receipt]]


class Queue:
    """Self-checks go before marks. No student has two jobs running, and students take turns."""

    def __init__(self, course: Course, lanes: int) -> None:
        self._course = course
        self._orders = {name: Order.of(course, name) for name in course.assignments}
        self._lanes = lanes
        self._lines: dict[bool, Line] = {False: defaultdict(deque), True: defaultdict(deque)}
        self._running: dict[str, bool] = {}
        """By student, whether the job is one that may wait."""
        self._slow: set[str] = set()
        self._failures: Counter[tuple[int, bool]] = Counter()
        self._stopped = False
        self._changed = threading.Condition()

    def start(self, book: Book) -> None:
        for receipt in attempts.unchecked_uploads(book):
            self.add(receipt, hidden=False)
        for name in self._orders:
            for receipt in outdated(self._course, book, name, failed_too=True):
                self.add(receipt, hidden=True)
        for _ in range(self._lanes):
            threading.Thread(target=self._work, daemon=True).start()

    def stop(self) -> None:
        """Without waiting for the jobs in hand: the next start takes them up."""
        self._stopped = True
        for worker in multiprocessing.active_children():
            worker.terminate()

    def add(self, receipt: Receipt, hidden: bool) -> None:
        if receipt.assignment in self._orders:
            with self._changed:
                self._lines[hidden][receipt.student].append(receipt)
                self._changed.notify_all()

    def wait_for_check(self, book: Book, attempt: int, seconds: float) -> bytes | None:
        deadline = time.monotonic() + seconds
        while not (found := attempts.stored_result(book, attempt, hidden=False)) and time.monotonic() < deadline:
            time.sleep(0.02)
        return found

    def _take(self) -> tuple[Receipt, bool] | None:
        # Half of the lanes are kept for the self-checks of students who have not been slow.
        crowded = sum(self._running.values()) >= max(1, self._lanes // 2)
        for hidden, slow in [(False, False), (True, False), (False, True), (True, True)][: 1 if crowded else 4]:
            line = self._lines[hidden]
            for student in line:
                if student not in self._running and (student in self._slow) == slow:
                    waiting = line.pop(student)
                    receipt = waiting.pop()  # The newest is the one that they are waiting for.
                    line.update({student: waiting} if waiting else {})
                    self._running[student] = hidden or slow
                    return receipt, hidden
        return None

    def _work(self) -> None:
        pool = pool_of(1, "spawn")
        pool.submit(warm_up, next(iter(self._orders.values())))
        with closing(open_book(self._course)) as book:
            while True:
                with self._changed:
                    taken = self._changed.wait_for(self._take)
                assert taken
                receipt, hidden = taken
                started, order = time.monotonic(), self._orders[receipt.assignment]
                try:
                    result = pool.submit(judge, order, Job.of(self._course, book, receipt, hidden)).result()
                    attempts.save_result(
                        book, receipt.id, hidden, version_of(order, result), msgspec.json.encode(result)
                    )
                except Exception as error:
                    if self._stopped:
                        return
                    logging.getLogger("grader").error("Attempt %d was not graded: %s", receipt.id, error)
                    pool = pool_of(1, "spawn") if isinstance(error, BrokenExecutor) else pool
                    self._failures[receipt.id, hidden] += 1
                    if self._failures[receipt.id, hidden] < TRIES:
                        time.sleep(1)
                        self.add(receipt, hidden)
                with self._changed:
                    (self._slow.add if time.monotonic() - started > SLOW else self._slow.discard)(receipt.student)
                    del self._running[receipt.student]
                    self._changed.notify_all()
