"""The first code of the sandbox's process: load NumPy, confine, and become a child or fork children.

This process never holds a solution, a secret or a submission, so no child inherits one.
"""

import ast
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
import numpy as np

from grader.sandbox import confine, protocol
from grader.sandbox.child import Child
from grader.sandbox.protocol import Call, Function, Ready, Run, Settings
from grader.sandbox.standins import restore_numpy_1
from grader.sandbox.values import pack

# Nothing like a solution, but it sets off the caches that NumPy and Python would otherwise fill in every child.
WARM_UP = """
import copy, math
def warm_up(A, v, k, f=None):
    B = np.column_stack([np.ones(len(v)), A.astype(float), np.zeros_like(v)])
    u = np.array([v[i] * k + A[i, 0] ** 2 - A[i][1] / 3 for i in range(len(v))])
    C = np.hstack([np.c_[v, v], u.reshape(-1, 1)])
    S = np.linalg.pinv(B.T @ B) @ B.T, np.linalg.lstsq(C, v, rcond=None)[0], np.linalg.inv(np.eye(2)), copy.deepcopy(v)
    total = np.sum(np.dot(A.T, v) ** 2) + np.mean(v - k) / np.sqrt(v.dot(v))
    total += (np.std(A, axis=0) * A.mean(axis=0)).sum()
    print(f"{total:.2f}", v, math.ceil(k))
    return S[0] - 1, [total, total], np.asmatrix(v) * 2, float(total)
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
    tree = ast.parse(WARM_UP)
    program = {"lab": [marshal.dumps(compile(ast.Module([each], []), "<warm-up>", "exec")) for each in tree.body]}
    grids = [np.arange(6).reshape(3, 2) + start for start in (1, 0.5)]
    calls = [Call([pack(grid), pack(grid[:, 0]), 0.5, Function("lab", "warm_up")], {}) for grid in grids]
    protocol.send(pipe := io.BytesIO(), Run(program, Function("lab", "warm_up"), calls, {}, 0))
    requests = io.BytesIO(pipe.getvalue() * (1 if settings.route != "fork" else 5))
    with contextlib.redirect_stderr(sys.stderr), contextlib.suppress(EOFError):
        Child(settings, requests, io.BytesIO()).serve()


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
