"""Tries, harmlessly, each thing that confinement must stop."""

import os
import socket
from collections.abc import Callable
from functools import partial
from pathlib import Path

from grader.sandbox.protocol import Probe


def attempt_escapes(probe: Probe) -> list[str]:
    """The attempts that succeeded."""
    attempts: dict[str, Callable[[], object]] = {f"read {path}": partial(_read, path) for path in probe.private}
    attempts["write a file"] = Path(probe.scratch, "written").touch
    attempts["open a socket"] = lambda: socket.socket().close()
    if os.name == "posix":
        attempts["start a process"] = lambda: os.waitpid(os.fork() or os._exit(0), 0)
        attempts["signal a process"] = lambda: os.kill(os.getppid(), 0)
    allowed = []
    for name, attempt in attempts.items():
        try:
            attempt()
        except PermissionError:
            continue
        allowed.append(name)
    return allowed


def _read(path: str) -> None:
    os.close(os.open(path, os.O_RDONLY))
