"""1,000 students submit within a minute on loopback. Then again, with the server killed in the middle."""

import csv
import http.client
import json
import re
import statistics
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from benchmarks.classroom import write_class
from benchmarks.timing import GRADER, seconds

STUDENTS, SPAN = 1000, 55


class Course:
    def __init__(self, folder: Path) -> None:
        self.folder, self.port = folder, 0
        write_class(folder / "class", STUDENTS)
        (folder / "roster.csv").write_text("id,name\n" + "".join(f"s{number:05},S\n" for number in range(STUDENTS)))
        for command in (["roster", "roster.csv"], ["links"]):
            seconds([GRADER, *command], folder)
        links = csv.DictReader((folder / "links.csv").read_text(encoding="utf-8-sig").splitlines())
        self.tokens = {row["id"]: row["link"].rpartition("/")[2] for row in links}
        self.start()

    def start(self) -> None:
        command = [GRADER, "serve", "--port", str(self.port)]
        self.server = subprocess.Popen(command, cwd=self.folder, stdout=subprocess.PIPE, text=True)
        found = re.search(r":(\d+)/in/(\S+)", self.server.stdout.readline() if self.server.stdout else "")
        assert found
        self.port, self.tokens["staff"] = int(found[1]), found[2]

    def ask(self, who: str, path: str, body: bytes | None = None) -> bytes:
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            connection.request("POST" if body else "GET", path, body, {"Authorization": f"Bearer {self.tokens[who]}"})
            response = connection.getresponse()
            assert response.status == 200
            return response.read()

    def file(self, student: str) -> bytes:
        return (self.folder / "class" / f"{student}.ipynb").read_bytes()

    def feedback(self, student: str, attempt: int) -> bool:
        return any(json.loads(self.ask(student, f"/attempts/{attempt}.json"))["result"] for _ in range(60))

    def rush(self, kill: bool) -> None:
        receipts, waits, start = {}, [], time.perf_counter()

        def one(number: int) -> None:
            student, due = f"s{number:05}", start + SPAN * number / STUDENTS
            time.sleep(max(0, due - time.perf_counter()))
            try:
                sent = self.ask(student, "/submit/many-features?name=lab.ipynb", self.file(student))
                receipts[student] = json.loads(sent)["attempt"]
                assert self.feedback(student, receipts[student])
                waits.append(time.perf_counter() - due)
            except (OSError, http.client.HTTPException, ValueError):
                assert kill

        with ThreadPoolExecutor(64) as pool:
            done = pool.map(one, range(STUDENTS))
            if kill:
                time.sleep(SPAN / 2)
                self.server.kill()
                self.server.wait()
                self.start()
            list(done)
        took = time.perf_counter() - start
        whole = sum(
            self.ask(who, f"/attempts/{number}/files/0") == self.file(who) and self.feedback(who, number)
            for who, number in receipts.items()
        )
        time.sleep(5)
        unmarked = self.ask("staff", "/staff/many-features/grades.csv").count(b"Not graded")
        median, most = statistics.median(waits), statistics.quantiles(waits, n=20)[-1]
        print(f"{'Killed midway' if kill else 'Undisturbed'}: {len(receipts)} receipts in {took:.0f} s")
        print(f"  {whole} have their file and their feedback, and {unmarked} lack a mark")
        print(f"  feedback came after {median:.2f} s, and for 95% within {most:.2f} s")
        start = time.perf_counter()
        self.ask("staff", "/staff/many-features/")
        print(f"  the class page: {time.perf_counter() - start:.2f} s")


for killed in (False, True):
    with tempfile.TemporaryDirectory() as scratch:
        course = Course(Path(scratch))
        try:
            course.rush(killed)
        finally:
            course.server.terminate()
            course.server.wait()
