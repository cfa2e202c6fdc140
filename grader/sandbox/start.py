"""The first code of the sandbox's process: load NumPy, confine, and become a child or fork children.

This process never holds a solution, a secret or a submission, so no child inherits one.
"""

import contextlib
import gc
import importlib
import io
import marshal
import os
import signal
import socket
import sys
import warnings
from collections.abc import Callable
from functools import partial
from typing import NoReturn

import msgspec

from grader.sandbox import confine, protocol
from grader.sandbox.child import Child
from grader.sandbox.protocol import Call, Function, Ready, Run, Settings
from grader.sandbox.standins import restore_numpy_1

WARM_UP = """
def warm_up():
    A = np.eye(2)
    print(np.linalg.pinv(A) @ np.linalg.lstsq(A, A.std(axis=0), rcond=None)[0], np.linalg.inv(A), np.median(A))
    return A, [1.0]
"""


def main() -> None:
    settings = msgspec.json.decode(sys.argv[1], type=Settings)
    # The pipes move out of the way, so that nothing printed can reach them.
    requests, replies = os.dup(0), os.dup(1)
    nowhere = os.open(os.devnull, os.O_RDWR)
    _warm_up(settings)
    for stream in (0, 1, 2):
        os.dup2(nowhere, stream)
    enter = _prepare(settings)
    gc.freeze()
    gc.enable()
    if settings.route == "fork":
        os.close(replies)
        _fork_children(settings, enter, socket.socket(fileno=requests))
    else:
        _become_child(settings, enter, requests, replies)


def _warm_up(settings: Settings) -> None:
    # Packages load now, with the system libraries that they need. The standard library can wait until it is used.
    later = set() if settings.user else sys.stdlib_module_names  # Another user may be unable to read it.
    for name in set(settings.imports) - later:
        importlib.import_module(name)
    restore_numpy_1()
    warnings.simplefilter("ignore")
    program = {"lab": [marshal.dumps(compile(WARM_UP, "<warm-up>", "exec"))]}
    with contextlib.redirect_stderr(sys.stderr):
        Child(settings, io.BytesIO(), io.BytesIO()).run(Run(program, Function("lab", "warm_up"), [Call([], {})], {}, 0))


def _prepare(settings: Settings) -> Callable[[], str]:
    """What each child does first. It returns the fault that must stop the child, if there is one."""
    native = settings.route != "portable"
    steps = [confine.resource_limits(settings.megabytes)] if native else []
    steps += [partial(confine.as_user, settings.user)] if settings.user else []
    layers = confine.layers(settings.imports) if native and settings.confinement != "none" else []
    faults = [] if layers else ["this system has no confinement"]
    for layer in layers:
        try:
            steps += filter(None, [layer()])
        except Exception as error:
            faults.append(str(error))

    def enter() -> str:
        for step in steps:
            try:
                step()
            except OSError as error:
                faults.append(str(error))
        fatal = settings.confinement == "required" or (settings.user and os.getuid() != settings.user)
        return "; ".join(faults) if fatal else ""

    return enter


def _fork_children(settings: Settings, enter: Callable[[], str], control: socket.socket) -> None:
    """One child at a time. If the grader dies, the socket closes, and that ends the child and this process."""
    with contextlib.suppress(ConnectionError):
        while pipes := socket.recv_fds(control, 1, 2)[1]:
            if not (child := os.fork()):
                control.close()
                _become_child(settings, enter, *pipes)
            try:
                for pipe in pipes:
                    os.close(pipe)
                control.recv(1)
            finally:
                os.kill(child, signal.SIGKILL)
                status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
            control.sendall(status.to_bytes(2, "big", signed=True))
    os._exit(0)


def _become_child(settings: Settings, enter: Callable[[], str], requests: int, replies: int) -> NoReturn:
    try:
        reader, writer = os.fdopen(requests, "rb"), os.fdopen(replies, "wb")
        fault = enter()
        protocol.send(writer, Ready(fault))
        if not fault:
            Child(settings, reader, writer).serve()
    finally:
        os._exit(1)
