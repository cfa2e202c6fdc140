"""The judge's side of the sandbox. It imports no NumPy, so that a command can start it first."""

import contextlib
import os
import signal
import socket
import subprocess
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, BinaryIO, Self

import msgspec

from grader.errors import Refusal
from grader.places import PACKAGE
from grader.sandbox import protocol
from grader.sandbox.protocol import Ask, Done, Outcome, Probe, Probed, Ready, Reply, Run, Served, Settings

ONE_THREAD = dict.fromkeys(
    ["OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"], "1"
)
INHERITED = ("SYSTEMROOT", "PATH", "LD_LIBRARY_PATH", "OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE")
WALL_SECONDS = 20
"""With ten times the CPU limit added, how long a child may stay silent. Only a blocked child gets this far."""
TICK = 0.25
BOOT = "import gc, sys; gc.disable(); sys.path[:] = sys.argv[2:]; from grader.sandbox.start import main; main()"
NOT_CONFINED = """\
Students' code cannot be confined on this machine: {cause}.
Grade on Linux 5.13 or later with Landlock and libseccomp (on Windows: in WSL 2).
If you trust every file, or this machine is disposable, add --unconfined."""


class SandboxFault(Exception):
    """The sandbox itself failed. This never costs a student a mark."""


class Overdrawn(Exception):
    """The student's code asked more of a served helper than any answer needs."""


def default_route() -> Any:
    native = {"linux": "fork", "darwin": "spawn"}.get(sys.platform, "portable")
    return os.environ.get("GRADER_ROUTE", native)


class Sandbox:
    """Runs one child at a time. A child lives from the first `run` until `discard`, a limit or a crash."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._starter = _Forker(settings) if settings.route == "fork" else _Spawner(settings)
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


class _Spawner:
    """A new Python for each child, where forking is unsafe or absent."""

    alive = True

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._process = _launch(settings, subprocess.PIPE)
        self._used = False

    def start(self) -> tuple[BinaryIO, BinaryIO]:
        if self._used:
            self._process = _launch(self._settings, subprocess.PIPE)
        self._used = True
        return self._process.stdin, self._process.stdout  # type: ignore[return-value]

    def kill(self) -> None:
        self._process.kill()

    def wait(self) -> int:
        assert self._process.stderr
        self._process.stderr.close()
        return self._process.wait()

    def last_words(self) -> str:
        return _last_words(self._process)

    def close(self) -> None:
        with contextlib.suppress(OSError), self._process:
            self._process.kill()


class _Forker:
    """One warm Python that forks each child."""

    def __init__(self, settings: Settings) -> None:
        self._control, theirs = socket.socketpair()
        with theirs:
            self._process = _launch(settings, theirs.fileno())
        self._running = threading.Lock()

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def start(self) -> tuple[BinaryIO, BinaryIO]:
        (their_requests, requests), (replies, their_replies) = os.pipe(), os.pipe()
        pipes = os.fdopen(requests, "wb"), os.fdopen(replies, "rb")
        try:
            socket.send_fds(self._control, [b"+"], [their_requests, their_replies])
        finally:
            os.close(their_requests)
            os.close(their_replies)
        self._running.acquire(blocking=False)
        return pipes

    def kill(self) -> None:
        # Both threads may ask, and the order must be sent once.
        with contextlib.suppress(RuntimeError, OSError):
            self._running.release()
            self._control.sendall(b"-")

    def wait(self) -> int:
        with contextlib.suppress(OSError):
            if status := self._control.recv(2, socket.MSG_WAITALL):
                return int.from_bytes(status, "big", signed=True)
        raise SandboxFault("the sandbox's process ended")

    def last_words(self) -> str:
        return _last_words(self._process)

    def close(self) -> None:
        with self._process:
            self._control.close()


def _launch(settings: Settings, requests: int) -> "subprocess.Popen[bytes]":
    environment = {name: os.environ[name] for name in INHERITED if name in os.environ}
    # The script's folder is left out: a student's copy.py or random.py there would shadow the real one.
    path = [entry for entry in sys.path[1:] if Path(entry).is_absolute() and Path(entry) != Path.cwd()]
    return subprocess.Popen(
        [sys.executable, "-SPBc", BOOT, msgspec.json.encode(settings).decode(), *path, str(PACKAGE.parent)],
        stdin=requests,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env=environment | ONE_THREAD | {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1"},
        cwd=Path(sys.executable).anchor,
        start_new_session=settings.route == "fork",
    )


def _last_words(process: "subprocess.Popen[bytes]") -> str:
    process.kill()
    assert process.stderr
    return process.stderr.read().decode(errors="replace").strip().rpartition("\n")[2] or "it gave no reason"
