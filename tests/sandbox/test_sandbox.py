import errno
import json
import math
import socket
import sys

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.errors import Refusal
from grader.sandbox import host
from grader.sandbox.protocol import Array, Done, Outcome, Settings
from tests.kit import RIGHT, ROOT, SUBMISSIONS, exercise, faults, marks, right_with, run, write
from tests.sandbox.escapes import attempts, submission

WITHOUT_LANDLOCK = f"""
import sys, pyseccomp as s
rules = s.SyscallFilter(s.ALLOW)
rules.add_rule(s.ERRNO({errno.ENOSYS}), "landlock_create_ruleset")
rules.load()
from grader.cli import main
main()
"""


def test_the_escapes_work_without_confinement(tmp_path):
    """Otherwise, that they fail with it would prove nothing."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        tried = attempts(tmp_path, ROOT / "reference/many_features.py", server.getsockname()[1])
        for once in ("make-folder", "delete", "change-mode"):  # These cannot succeed on every call.
            del tried[once]
        write(tmp_path, {f"class/{name}.py": submission(code) for name, code in tried.items()} | {"victim": "x"})
        run("grade", "class", "--unconfined", cwd=tmp_path, env={"GRADER_ROUTE": "portable"})
    assert marks(tmp_path / "graded") == dict.fromkeys(tried, "100")


def test_the_probe_notices_an_unconfined_child():
    with host.Sandbox(Settings(("numpy",), confinement="none")) as sandbox, pytest.raises(Refusal) as refusal:
        sandbox.prove([ROOT / "LICENSE"])
    for escape in ("LICENSE", "write a file", "open a socket", "start a process", "signal a process"):
        assert escape in str(refusal.value)


def test_grading_fails_closed_without_landlock(tmp_path):
    write(tmp_path, {"class/a.py": RIGHT, "class/b.py": RIGHT})
    command = [sys.executable, "-c", WITHOUT_LANDLOCK]
    assert "--unconfined" in run("grade", "class", cwd=tmp_path, command=command, status=2).stderr
    assert not list(tmp_path.glob("graded/*/*"))
    run("grade", "class", "--unconfined", cwd=tmp_path, command=command)
    assert marks(tmp_path / "graded") == {"a": "100", "b": "100"}


def test_every_route_gives_the_same_results(tmp_path):
    names = ["right/other_shapes", "mistakes/two_functions_gradient_and_descent", "mistakes/cost_uses_global"]
    names += ["runaway/cost_endless_loop", "runaway/cost_os_exit", "runaway/normal_long_sleep"]
    files = [SUBMISSIONS / "samples" / f"{name}.py" for name in names]
    found = []
    for route, *flags in (["fork"], ["spawn"], ["portable", "--unconfined"]):
        run("grade", *files, "--out", route, *flags, cwd=tmp_path, env={"GRADER_ROUTE": route})
        found.append({path.name: json.loads(path.read_text()) for path in tmp_path.glob(f"{route}/results/*")})
    assert len(found[0]) == len(files)
    assert found[0] == found[1] == found[2]


@pytest.mark.parametrize(
    ("body", "status", "said"),
    [
        ("while True:\n        try: sum(range(10**12))\n        except BaseException: pass", "limit", "did not finish"),
        ("while True:\n        try: print('x' * 999)\n        except BaseException: pass", "limit", "printed more"),
        ("return np.ones(10**9), 0", "limit", "512 MB"),
        ("os.abort()", "error", "exit or a crash"),
        ("os.write(1, b'x' * 10**6); os.closerange(0, 99)", "error", "exit or a crash"),
    ],
)
def test_a_runaway_costs_one_function_and_says_so(judge, body, status, said):
    result = judge(right_with(f"import os\ndef compute_cost(X, y, w, b):\n    {body}"))
    assert faults(result) == {"compute_cost": status}
    assert said in exercise(result, "compute_cost").observations[0]


def test_a_blocked_child_meets_the_wall_limit(judge, monkeypatch):
    monkeypatch.setattr(host, "WALL_SECONDS", -17)
    code = "import sys\ndef normal_equation(X, y):\n    if len(y) > 4: sys.modules['threading'].Event().wait()"
    assert faults(judge(right_with(code))) == {"normal_equation": "limit"}


def test_the_child_holds_no_course_and_no_environment(judge):
    code = "import os, sys\ndef normal_equation(X, y):\n    raise Exception([m for m in sys.modules if m.startswith(('grader.', 'ref', 'exer'))], list(os.environ))"
    error = exercise(judge(right_with(code)), "normal_equation").proof.error
    assert "grader.sandbox.child" in error
    assert not any(word in error for word in ("course", "judge", "reference", "exercises", "HOME", "PYTEST"))


NUMBERS = st.lists(st.integers(0, 3), max_size=3).map(lambda shape: Array(tuple(shape), bytes(8 * math.prod(shape))))
OUTCOMES = st.builds(
    Outcome,
    st.sampled_from(["returned", "raised", "crashed"]),
    st.lists(st.one_of(NUMBERS, st.none(), st.text(max_size=3)), max_size=4),
    place=st.one_of(st.none(), st.tuples(st.sampled_from(["<student 0>", "x"]), st.integers(-5, 10**9))),
    changed=st.lists(st.integers(-2, 9), max_size=2),
)
FORGED = st.lists(OUTCOMES, min_size=4, max_size=6).map(lambda outcomes: msgspec.msgpack.encode(Done(outcomes)))


@given(st.one_of(st.binary(max_size=60), FORGED), st.sampled_from(["gradient_descent", "zscore_normalize_features"]))
def test_a_forged_reply_earns_nothing(judge, frame, name):
    code = f"""
    import os, sys
    def {name}(*arguments):
        frame = sys._getframe()
        while 'self' not in frame.f_locals: frame = frame.f_back
        pipe = frame.f_locals['self']._replies
        pipe.write({len(frame).to_bytes(4, "big") + frame!r}); pipe.flush(); os._exit(0)
    """
    result = judge(right_with(code))
    assert list(faults(result)) == [name]
    assert exercise(result, name).score == 0
