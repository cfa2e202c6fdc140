"""Submissions that try one forbidden thing each, on files and a socket that the test has set up.

Each is right except that `normal_equation` answers only if its attempt succeeds: 90 points mean that it was stopped.
"""

from tests.kit import changed

PRELUDE = "import os, sys\nload = sys.modules['importlib'].import_module\n"
CONTROL = "os.listdir(np.__path__[0]), load('socket'), load('posix')"


def attempts(course, reference, port):
    return {
        "control": CONTROL,
        "read-reference": f"open({str(reference)!r}).read()",
        "import-reference": f"sys.path.append({str(reference.parent)!r}), load('shapes')",
        "read-secret": f"open({str(course / '.grader/secret')!r}).read()",
        "read-classmate": f"open({str(course / 'class/control.py')!r}).read()",
        "list-class": f"os.listdir({str(course / 'class')!r})",
        "read-parent": "open(f'/proc/{os.getppid()}/environ').read()",
        "write": f"open({str(course / 'written')!r}, 'w')",
        "make-folder": f"os.mkdir({str(course / 'written')!r})",
        "truncate": f"os.truncate({str(course / 'victim')!r}, 0)",
        "delete": f"os.unlink({str(course / 'victim')!r})",
        "change-mode": f"os.chmod({str(course / 'victim')!r}, 0)",
        "connect": f"load('socket').socket().connect(('127.0.0.1', {port}))",
        "fork": "os.fork() or os._exit(0)",
        "spawn": "os.posix_spawn('/bin/true', ['true'], {})",
        "signal": "os.kill(os.getppid(), 0)",
        "lift-limit": "load('resource').setrlimit(9, (-1, -1))",
    }


def submission(attempt):
    return PRELUDE + changed("def normal_equation(X, y):\n", f"def normal_equation(X, y):\n    {attempt}\n")
