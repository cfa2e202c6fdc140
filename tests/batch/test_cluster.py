"""A real Dask scheduler and worker processes, on loopback."""

import json
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from distributed import Client

from tests.batch.test_grade import contents
from tests.kit import GRADER, SUBMISSIONS, changed, run, wait_for, write

DASK = str(Path(sys.executable).with_name("dask"))


def test_a_cluster_gives_the_local_results_even_when_a_worker_is_killed(tmp_path):
    with ExitStack() as stack:

        def start(*arguments):
            shared = ["--host", "127.0.0.1", "--no-dashboard", "--scheduler-file", tmp_path / "scheduler.json"]
            process = stack.enter_context(
                subprocess.Popen([DASK, *arguments, *shared], stderr=subprocess.DEVNULL, cwd=tmp_path)
            )
            stack.callback(process.kill)
            return process

        start("scheduler", "--port", "0", "--dashboard-address", "127.0.0.1:0")
        workers = [
            start("worker", "--nthreads", "2", "--no-nanny", "--dashboard-address", "127.0.0.1:0") for _ in range(2)
        ]
        wait_for(
            lambda: (tmp_path / "scheduler.json").exists() and (tmp_path / "scheduler.json").read_text().endswith("}")
        )
        about = json.loads((tmp_path / "scheduler.json").read_text())
        client = stack.enter_context(Client(about["address"]))
        client.wait_for_workers(2)

        files = {f"class/{path.name}": path.read_text() for path in SUBMISSIONS.glob("samples/mistakes/descent_*")}
        files |= {
            f"class/loop{number}.py": (SUBMISSIONS / "samples/runaway/cost_endless_loop.py").read_text()
            for number in range(2)
        }
        port = about["address"].rpartition(":")[2]
        reach = f"import sys\n    sys.modules['socket'].socket().connect(('127.0.0.1', {port}))\n    return X @ w + b"
        write(tmp_path, files | {"class/reach.py": changed("return X @ w + b", reach)})
        run("grade", "class", "--out", "local", cwd=tmp_path)
        write(tmp_path / "remote", {".grader/secret": (tmp_path / ".grader/secret").read_bytes()})
        command = [GRADER, "grade", tmp_path / "class", "--cluster", about["address"]]
        with subprocess.Popen(command, cwd=tmp_path / "remote") as grading:
            wait_for(lambda: all(client.processing().values()))
            workers[0].kill()
        assert grading.returncode == 0
    assert contents(tmp_path / "remote/graded/results") == contents(tmp_path / "local/results")
    assert "PermissionError" in (tmp_path / "remote/graded/results/reach.json").read_text()


@pytest.mark.parametrize(
    ("address", "cause"), [("nonsense://a:1", "no Dask scheduler"), ("tls://127.0.0.1:0", "TLS c")]
)
def test_a_missing_cluster_is_a_clear_error(tmp_path, address, cause):
    write(tmp_path, {"a.py": "x = 1"})
    said = run("grade", "a.py", "--cluster", address, cwd=tmp_path, status=2).stderr
    assert cause in said
    assert "Traceback" not in said
