"""Takes away what a child may do: Landlock and seccomp on Linux, Seatbelt on macOS."""

import ctypes
import errno
import json
import os
import sys
from collections.abc import Callable
from pathlib import Path

# Enough to compute, to import from readable folders and to use the two pipes that are open already.
SYSTEM_CALLS = """
    read write readv writev pread64 lseek close getdents64 fstat newfstatat stat lstat statx getcwd
    mmap munmap mremap mprotect madvise brk futex sched_yield sched_getaffinity restart_syscall
    rt_sigreturn setitimer clock_gettime clock_getres gettimeofday time times getrusage
    getrandom getpid getppid gettid getuid geteuid getgid getegid uname exit exit_group
""".split()  # noqa: SIM905
Step = Callable[[], None]
PR_SET_PDEATHSIG, PR_SET_DUMPABLE, PR_SET_SECCOMP, PR_SET_NO_NEW_PRIVS = 1, 4, 22, 38
SECCOMP_MODE_FILTER = 2


def layers(imports: tuple[str, ...]) -> list[Callable[[], Step | None]]:
    """Each does its slow part once, and returns the part that every child must do for itself."""
    if sys.platform == "linux":
        return [_seccomp, lambda: _landlock(_readable(imports))]
    if sys.platform == "darwin":
        return [lambda: lambda: _seatbelt(_readable(imports))]
    return []


def as_user(user: int) -> None:
    """Where the kernel has no Landlock, but the private files are root's alone."""
    import resource

    os.setgroups([])
    os.setgid(user)
    os.setuid(user)
    resource.setrlimit(resource.RLIMIT_NPROC, (0, 0))


def resource_limits(megabytes: int) -> Step:
    """Measure this process now, while it may, and return what limits a child of it."""
    import resource

    limits = {resource.RLIMIT_CORE: 0}
    if sys.platform == "linux":  # macOS does not enforce a memory limit.
        used = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
        limits[resource.RLIMIT_AS] = used + megabytes * 2**20

    def apply() -> None:
        for kind, wanted in limits.items():
            hard = resource.getrlimit(kind)[1]
            value = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            resource.setrlimit(kind, (value, value))

    return apply


def _readable(imports: tuple[str, ...]) -> list[Path]:
    """The standard library and the allowed packages. Never all of site-packages, which may hold the solutions."""
    library = Path(os.__file__).parent
    paths = [path for path in library.iterdir() if not path.name.endswith("-packages")]
    for name in imports:
        paths += map(Path, getattr(sys.modules.get(name), "__path__", []))
    return [path for path in paths if path.exists()]


def _landlock(readable: list[Path]) -> None:
    from landlockpy import AccessFS, Ruleset

    with Ruleset() as rules:
        rules.allow_path(Path(os.__file__).parent, AccessFS.READ_DIR)
        for path in readable:
            rules.allow_path(path, AccessFS.READ_FILE | AccessFS.READ_DIR if path.is_dir() else AccessFS.READ_FILE)
        rules.restrict()


def _seccomp() -> Step:
    import fcntl

    import pyseccomp as seccomp

    rules = seccomp.SyscallFilter(seccomp.ERRNO(errno.EPERM))
    for name in SYSTEM_CALLS:
        rules.add_rule(seccomp.ALLOW, name)
    # Before Linux 6.2, Landlock lets O_TRUNC empty any file that may be read.
    writing = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC
    rules.add_rule(seccomp.ALLOW, "openat", seccomp.Arg(2, seccomp.MASKED_EQ, writing, 0))
    rules.add_rule(seccomp.ALLOW, "open", seccomp.Arg(1, seccomp.MASKED_EQ, writing, 0))
    # Not F_SETOWN, which would send signals.
    for command in (fcntl.F_GETFD, fcntl.F_SETFD, fcntl.F_GETFL):
        rules.add_rule(seccomp.ALLOW, "fcntl", seccomp.Arg(1, seccomp.EQ, command))
    outlet, inlet = os.pipe()  # conda's Python has no os.memfd_create. The filter fits in one page of a pipe.
    with os.fdopen(inlet, "wb") as sink:
        rules.export_bpf(sink)
    with os.fdopen(outlet, "rb") as file:
        instructions = file.read()

    class Program(ctypes.Structure):
        _fields_ = (("length", ctypes.c_ushort), ("instructions", ctypes.c_char_p))

    program = Program(len(instructions) // 8, instructions)
    prctl = ctypes.CDLL(None, use_errno=True).prctl
    prctl.argtypes = [ctypes.c_int, *[ctypes.c_ulong] * 4]

    def load() -> None:
        steps = [(PR_SET_PDEATHSIG, 9, 0), (PR_SET_DUMPABLE, 0, 0), (PR_SET_NO_NEW_PRIVS, 1, 0)]
        for step in [*steps, (PR_SET_SECCOMP, SECCOMP_MODE_FILTER, ctypes.addressof(program))]:
            if prctl(*step, 0, 0):
                raise OSError(ctypes.get_errno(), "seccomp is not available")

    return load


def _seatbelt(readable: list[Path]) -> None:
    def quoted(path: Path) -> str:
        return json.dumps(str(path.resolve()), ensure_ascii=False)

    places = [f"(literal {quoted(Path(os.__file__).parent)})", *(f"(subpath {quoted(path)})" for path in readable)]
    profile = f"(version 1) (deny default) (allow sysctl-read file-read-metadata) (allow file-read* {' '.join(places)})"
    error = ctypes.c_char_p()
    if ctypes.CDLL(None).sandbox_init(profile.encode(), ctypes.c_uint64(0), ctypes.byref(error)):
        raise OSError(f"Seatbelt refused the profile: {error.value!r}")
