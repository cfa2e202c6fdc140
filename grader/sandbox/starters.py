"""The two ways to get a child process."""

import contextlib
import os
import socket
import subprocess
import sys
import threading
from pathlib import Path
from typing import BinaryIO

import msgspec

from grader.places import PACKAGE
from grader.sandbox.protocol import Settings

ONE_THREAD = dict.fromkeys(
    ["OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"], "1"
)
INHERITED = ("SYSTEMROOT", "PATH", "LD_LIBRARY_PATH", "OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE")
BOOT = "import gc, sys; gc.disable(); sys.path[:] = sys.argv[2:]; from grader.sandbox.start import main; main()"


class SandboxFault(Exception):
    """The sandbox itself failed. This never costs a student a mark."""


class Spawner:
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


class Forker:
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
