"""The program that meets students' code. It is the same on every route."""

import contextlib
import io
import marshal
import os
import signal
import sys
import threading
import time
import traceback
import warnings
from collections import namedtuple
from functools import partial
from types import CodeType, FrameType
from typing import Any, BinaryIO, Literal, NoReturn

import numpy as np

from grader.sandbox import protocol
from grader.sandbox.namespace import Namespace
from grader.sandbox.probe import attempt_escapes
from grader.sandbox.protocol import Array, Ask, Call, Done, Function, Outcome, Probe, Probed, Run, Settings, Value
from grader.sandbox.values import as_paths, keys, opened, pack, parts, printable, unpack

MAX_PRINTED = 5_000_000
MAX_SLEEP = 600


class Child:
    def __init__(self, settings: Settings, requests: BinaryIO, replies: BinaryIO) -> None:
        self._settings = settings
        self._requests = requests
        self._replies = replies
        self._slept = 0.0
        self._lines = 0
        self._during = 0
        self._deadline = float("inf")

    def serve(self) -> NoReturn:
        time.sleep = self._sleep  # type: ignore[assignment]
        while True:
            request = protocol.REQUESTS.decode(protocol.receive(self._requests))
            if isinstance(request, Probe):
                protocol.send(self._replies, Probed(attempt_escapes(request)))
            elif isinstance(request, Run):
                # As in a new notebook, whatever an earlier function has set. Warnings are not shown.
                with np.errstate(all="warn", under="ignore"), warnings.catch_warnings():
                    done = self.run(request)
                protocol.send(self._replies, done)

    def run(self, run: Run) -> Done:
        program = {name: [marshal.loads(code) for code in codes] for name, codes in run.program.items()}
        replaced = {name: partial(self._ask, helper) for helper, names in run.served.items() for name in names}
        if any("random" in code.co_names for code in _all_code(program)):
            import random

            random.seed(0)  # A regrade must repeat.
            np.random.seed(0)
        outcomes = []
        for index, call in enumerate(run.calls):
            self._during = index
            given = {name: unpack(value) for name, value in call.given.items()}
            namespace = Namespace(program, self._settings.imports, replaced, given, run.own_file)
            sys.stdout = sys.stderr = screen = _Screen(self)
            self._slept = 0.0
            self._start_clock(run.seconds)
            if run.twice:
                self._call(namespace, run.function, call)
            self._lines, start = 0, time.process_time()
            sys.settrace(self._count_line if run.count_lines else None)
            outcome = self._call(namespace, run.function, call)
            sys.settrace(None)
            self._start_clock(0)
            outcome.lines, outcome.seconds = self._lines, time.process_time() - start
            outcome.printed = printable(screen.start)
            outcomes.append(outcome)
        return Done(outcomes)

    def give_up(self, limit: Literal["time", "memory", "output"]) -> NoReturn:
        """Leave without an exception, which the student's code could catch."""
        protocol.send(self._replies, Done([Outcome(limit)]))
        os._exit(0)

    def _call(self, namespace: Namespace, function: Function, call: Call) -> Outcome:
        sent, live = [*call.args, *call.kwargs.values()], []
        try:
            live = [namespace.lookup(value) if isinstance(value, Function) else unpack(value) for value in sent]
            keywords = dict(zip(call.kwargs, live[len(call.args) :], strict=True))
            value = namespace.lookup(function)(*live[: len(call.args)], **keywords)
            whole, repeated = opened(as_paths(value) if namespace.own_file else value)
            kind, changed = printable(type(value).__name__), _changes(sent, live)
            return Outcome("returned", parts(whole), kind, keys(value), changed=changed, repeated=repeated)
        except MemoryError:
            pass  # Answer outside this block, where the traceback no longer holds the memory.
        except BaseException as error:
            outcome = _raised(error, namespace)
            with contextlib.suppress(Exception):
                outcome.changed = _changes(sent, live)
            return outcome
        return self.give_up("memory")

    def _ask(self, helper: str, /, *args: Any, **kwargs: Any) -> Any:
        def plain(value: Any) -> Value:
            if isinstance(value, dict):
                raise ValueError(f"{helper} {protocol.REFUSED}")
            return None if callable(value) else pack(value)

        call = Call([plain(value) for value in args], {name: plain(value) for name, value in kwargs.items()})
        protocol.send(self._replies, Ask(helper, call, self._during))
        answer = protocol.REQUESTS.decode(protocol.receive(self._requests))
        assert isinstance(answer, protocol.Served)
        if answer.error:
            raise ValueError(answer.error)
        values = tuple(np.float64(value) if isinstance(value, float) else unpack(value) for value in answer.values)
        if answer.container == "dict":
            return dict(zip(answer.keys, values, strict=False))
        if answer.container == "record":
            return namedtuple("Record", answer.keys, rename=True)(*values)  # type: ignore[arg-type]
        return np.hstack(values) if answer.container == "ndarray" else values if answer.container else values[0]

    def _count_line(self, frame: FrameType, event: str, value: object) -> Any:
        if frame.f_code.co_filename.startswith("<student"):
            self._lines += 1
            return self._count_line
        return None

    def _sleep(self, seconds: float) -> None:
        """A pause for an animation takes no time, and a pause without end stalls nobody."""
        self._slept += seconds
        if self._slept > MAX_SLEEP:
            self.give_up("time")

    def _start_clock(self, seconds: float) -> None:
        if self._settings.route == "portable":
            self._deadline = time.process_time() + (seconds or float("inf"))
            if seconds and threading.active_count() == 1:
                threading.Thread(target=self._watch_clock, daemon=True).start()
        else:
            signal.setitimer(signal.ITIMER_PROF, seconds)  # The signal has no handler, so it ends the process.

    def _watch_clock(self) -> None:
        while time.process_time() < self._deadline:
            threading.Event().wait(0.05)
        os._exit(protocol.OUT_OF_TIME)


class _Screen(io.TextIOBase):
    """Keeps the start of what is printed, and counts the rest."""

    def __init__(self, child: Child) -> None:
        self._child = child
        self._count = 0
        self.start = ""

    def write(self, text: str) -> int:
        if self._count < protocol.MAX_TEXT:
            self.start += text[: protocol.MAX_TEXT]
        self._count += len(text)
        if self._count > MAX_PRINTED:
            self._child.give_up("output")
        return len(text)


def _all_code(program: dict[str, list[CodeType]]) -> list[CodeType]:
    codes = [code for statements in program.values() for code in statements]
    for code in codes:
        codes.extend(inner for inner in code.co_consts if isinstance(inner, CodeType))
    return codes


def _changes(sent: list[Value], live: list[Any]) -> list[int]:
    return [index for index, pair in enumerate(zip(sent, live, strict=False)) if _changed(*pair)]


def _changed(sent: Value, live: Any) -> bool:
    if not isinstance(sent, Array) or not sent.data:  # An empty list is there to be filled.
        return False
    now = np.asarray(live)
    return bool(now.shape != sent.shape or now.tobytes() != sent.data)


def _raised(error: BaseException, namespace: Namespace) -> Outcome:
    undefined = (error.name or "") if type(error) is NameError else ""
    cause = namespace.failures.get(undefined)
    if isinstance(cause, ImportError):
        error = cause
    outcome = Outcome("raised", kind=printable(type(error).__name__), undefined=printable(str(undefined)))
    with contextlib.suppress(Exception):
        outcome.message = printable(str(error))
    for frame, line in traceback.walk_tb(error.__traceback__):
        if frame.f_code.co_filename.startswith("<student"):
            outcome.place = frame.f_code.co_filename, line or 0
    return outcome
