"""The judge's side of the sandbox. It imports no NumPy, so that a command can start it first."""

import contextlib
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, BinaryIO, Self

import msgspec

from grader.errors import Refusal
from grader.sandbox import protocol
from grader.sandbox.protocol import Ask, Done, Outcome, Probe, Probed, Ready, Reply, Run, Served, Settings
from grader.sandbox.starters import Forker, SandboxFault, Spawner

WALL_SECONDS = 20
"""With ten times the CPU limit added, how long a child may stay silent. Only a blocked child gets this far."""
TICK = 0.25
NOT_CONFINED = """\
Students' code cannot be confined on this machine: {cause}.
Grade on Linux 5.13 or later with Landlock and libseccomp (on Windows: in WSL 2).
If you trust every file, or this machine is disposable, add --unconfined."""


class Overdrawn(Exception):
    """The student's code asked more of a served helper than any answer needs."""


def default_route() -> Any:
    native = {"linux": "fork", "darwin": "spawn"}.get(sys.platform, "portable")
    return os.environ.get("GRADER_ROUTE", native)


class Sandbox:
    """Runs one child at a time. A child lives from the first `run` until `discard`, a limit or a crash."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._starter = Forker(settings) if settings.route == "fork" else Spawner(settings)
        self._pipes: tuple[BinaryIO, BinaryIO] | None = None
        self._ticks_left: float = float("inf")
        self._overdue = False
        self._closed = threading.Event()
        threading.Thread(target=self._watch, daemon=True).start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    @property
    def alive(self) -> bool:
        return not self._closed.is_set() and self._starter.alive

    def close(self) -> None:
        self._closed.set()
        self._starter.close()
        self._close_pipes()

    def prove(self, private: Iterable[Path]) -> None:
        """Refuse to go on unless a child really cannot read these files, write, connect, start or signal."""
        import tempfile

        with tempfile.TemporaryDirectory() as scratch:
            (canary := Path(scratch, "canary")).touch()
            try:
                with self._deadline(0):
                    reply = self._exchange(Probe([str(path.resolve()) for path in (canary, *private)], scratch))
            except SandboxFault as error:
                if "did not start" in str(error):
                    raise Refusal(f"Nothing was graded, because {error}.") from None
                raise Refusal(NOT_CONFINED.format(cause=error)) from None
            except (EOFError, OSError) as error:
                raise Refusal(NOT_CONFINED.format(cause=str(error) or "the probe crashed")) from None
        self.discard()
        assert isinstance(reply, Probed)
        # Running as another user protects files, and promises no more.
        if allowed := [each for each in reply.allowed if not self.settings.user or each.startswith(("read", "write"))]:
            raise Refusal(NOT_CONFINED.format(cause="a probe could " + ", ".join(allowed)))

    def run(self, run: Run, serve: Callable[[Ask], Served]) -> list[Outcome]:
        """One outcome for each call. A limit or a crash is the outcome of them all."""
        used = self._pipes is not None
        outcomes = self._run(run, serve)
        # An earlier function may have left the child in a bad way.
        return self._run(run, serve) if used and outcomes and outcomes[0].status == "crashed" else outcomes

    def _run(self, run: Run, serve: Callable[[Ask], Served]) -> list[Outcome]:
        try:
            with self._deadline(run.seconds):
                reply = self._exchange(run)
                while isinstance(reply, Ask):
                    reply = self._exchange(serve(reply))
        except Overdrawn:
            self.discard()
            return [Outcome("time")] * len(run.calls)
        except (EOFError, OSError, msgspec.DecodeError, UnicodeError, RecursionError):
            reply = Done([])
        outcomes = reply.outcomes if isinstance(reply, Done) else []
        limit = next((outcome for outcome in outcomes if outcome.limited), None)
        if len(outcomes) == len(run.calls) and not limit:
            return outcomes
        status = self.discard()
        timed_out = status in (protocol.OUT_OF_TIME, -getattr(signal, "SIGPROF", -protocol.OUT_OF_TIME))
        return [limit or Outcome("time" if timed_out or self._overdue else "crashed")] * len(run.calls)

    def discard(self) -> int:
        """End the child, so that nothing it has seen can reach the next one. Returns its exit status."""
        if not self._pipes:
            return 0
        try:
            self._starter.kill()
            return self._starter.wait()
        finally:
            self._close_pipes()

    def _exchange(self, request: protocol.Request) -> Reply:
        if not self._pipes:
            self._start()
        assert self._pipes
        protocol.send(self._pipes[0], request)
        reply: Reply = protocol.REPLIES.decode(protocol.receive(self._pipes[1]))
        return reply

    def _start(self) -> None:
        try:
            self._pipes = self._starter.start()
            ready = protocol.REPLIES.decode(protocol.receive(self._pipes[1]))
        except (EOFError, OSError):
            raise SandboxFault(f"the sandbox did not start ({self._starter.last_words()})") from None
        assert isinstance(ready, Ready)
        if ready.fault:
            self.discard()
            raise SandboxFault(ready.fault)

    def _close_pipes(self) -> None:
        for pipe in self._pipes or ():
            with contextlib.suppress(OSError):
                pipe.close()
        self._pipes = None

    @contextlib.contextmanager
    def _deadline(self, cpu_seconds: float) -> Iterator[None]:
        self._overdue = False
        self._ticks_left = (WALL_SECONDS + 10 * cpu_seconds) / TICK
        try:
            yield
        finally:
            self._ticks_left = float("inf")

    def _watch(self) -> None:
        # Counting ticks, not reading a clock, means that a suspended grader blames nobody when it wakes.
        while not self._closed.wait(TICK):
            self._ticks_left -= 1
            if self._ticks_left <= 0:
                self._overdue = True
                self._starter.kill()
