"""The course server, as a real process on loopback."""

import http.client
import json
import re
import sqlite3
import subprocess
import sys
import zipfile
from contextlib import closing

import nbformat
import pytest
from nbclient import NotebookClient

from grader.course.folder import Course
from grader.server.app import MAX_UPLOAD_MB, make_app
from grader.server.site import Site
from grader.server.students import PER_MINUTE
from tests.kit import GRADER, HALF, LOOP, RIGHT, notebook, rows, run, wait_for, write
from tests.sandbox.test_sandbox import WITHOUT_LANDLOCK

ROSTER = "id,name,role\n01,<i>One</i>,\n02,Two,\n03,Three,\nta,Helper,assistant\n"
STAFF = "/staff/many-features/"


class Server:
    def __init__(self, folder, command=(GRADER,)):
        self.folder, self.command = folder, command
        run(
            "roster",
            "roster.csv",
            cwd=write(folder, {"roster.csv": ROSTER, "course.toml": "assignments.theta.open = false"}),
        )
        self.start()
        run("links", "--url", self.url, cwd=folder)
        self.links |= {row["id"]: row["link"] for row in rows(folder / "links.csv")}

    def start(self):
        self.log = (self.folder / "log").open("a")
        options = {"cwd": self.folder, "stdout": subprocess.PIPE, "stderr": self.log, "text": True}
        self.process = subprocess.Popen([*self.command, "serve", "--port", "0", "--jobs", "2"], **options)
        found = next(
            filter(None, (re.search(r"(http://127.0.0.1:(\d+))/in/\S+", line) for line in self.process.stdout))
        )
        self.url, self.port = found[1], int(found[2])
        self.links = getattr(self, "links", {}) | {"instructor": found[0]}

    def kill(self):
        with self.process, self.log:
            self.process.kill()

    def token(self, who):
        return self.links[who].rpartition("/")[2]

    def ask(self, who, path, body=None, headers=None):
        headers = headers or ({"Authorization": f"Bearer {self.token(who)}"} if who else {})
        form = (
            {"Content-Type": "application/x-www-form-urlencoded"} if body is not None and "/submit/" not in path else {}
        )
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            connection.request("GET" if body is None else "POST", path, body, headers | form)
            response = connection.getresponse()
            return response.status, response.read().decode(errors="replace"), response.headers

    def submit(self, who, code):
        status, text, _ = self.ask(who, "/submit/many-features?name=lab.py", code.encode())
        assert status == 200, text
        return json.loads(text)["attempt"]

    def checked(self, who, attempt):
        return wait_for(lambda: json.loads(self.ask(who, f"/attempts/{attempt}.json")[1])["result"])

    def settled(self):
        wait_for(lambda: "Not graded yet" not in self.ask("ta", STAFF + "grades.csv")[1])


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path)
    yield server
    server.kill()


def signed_in(browser, server, who):
    page = browser.new_context().new_page()
    page.errors = []
    page.on("console", lambda message: page.errors.append(message.text) if "Content Security" in message.text else None)
    page.goto(server.links[who])
    return page


def test_the_whole_path_in_a_browser(browser, server, tmp_path):
    student, teacher = signed_in(browser, server, "01"), signed_in(browser, server, "instructor")
    card = student.locator("#many-features")
    with student.expect_download() as download:
        card.get_by_role("link", name="Download the handout").click()
    assert "many-features/many_features.ipynb" in zipfile.ZipFile(download.value.path()).namelist()
    assert not student.locator("#theta, i").count()
    card.get_by_label("Your notebook or script").set_input_files(
        write(tmp_path, {"lab.ipynb": notebook(HALF)}) / "lab.ipynb"
    )
    card.get_by_role("button", name="Hand in").click()
    student.get_by_role("heading", name="The ½ is missing").first.wait_for()
    assert re.search("SHA-256 [0-9a-f]{64}", student.locator("#receipt").inner_text())
    server.settled()

    teacher.locator("#many-features").get_by_role("link", name="The class").click()
    teacher.get_by_label("Comment").fill("Mind the half.")
    teacher.get_by_role("button", name="Save for the group").click()
    teacher.get_by_label("Student's id").fill("02")
    teacher.get_by_label("New due date").fill("2099-01-01T12:00")
    teacher.get_by_role("button", name="Grant the extension").click()
    teacher.get_by_role("searchbox").fill("one")
    teacher.locator("#marks").get_by_role("link", name="01").click()
    teacher.get_by_label("For").select_option("compute_cost")
    teacher.get_by_label("Points").fill("13.75")
    teacher.get_by_role("button", name="Save").click()
    teacher.get_by_role("link", name="View the work").click()
    assert "def predict" in teacher.frame_locator("iframe").locator("body").inner_text()

    student.reload()
    assert not re.search("98.75|Mind the half", student.content())
    teacher.goto(server.url + STAFF)
    teacher.get_by_role("button", name="Release the marks").click()
    with teacher.expect_download() as download:
        teacher.get_by_role("link", name="grades.csv").click()
    assert rows(download.value.path())[0]["score"] == "98.75"
    student.goto(server.url)
    student.get_by_role("link", name="Your mark: 98.75 out of 100").click()
    assert "Mind the half." in student.locator("#compute_cost").inner_text()
    assert student.errors == teacher.errors == []

    assert server.ask("03", "/submit/many-features", b"x")[0] == 403
    assert "hidden data" not in server.ask("02", f"/attempts/{server.submit('02', RIGHT)}")[1]


# For a stranger, another student and the instructor. Attempt 1 is student 01's.
ROUTES = {
    "/": ("/", None, 200, 200),
    "/handout/<name>.zip": ("/handout/theta.zip", None, 404, 200),
    "/submit/<name>": ("/submit/theta", "x", 404, 403),
    "/attempts/<number>": ("/attempts/1", None, 404, 200),
    "/attempts/<number>.json": ("/attempts/1.json", None, 404, 200),
    "/attempts/<number>/files/<index>": ("/attempts/1/files/0", None, 404, 200),
    "/staff/<name>/": (STAFF, None, 403, 200),
    "/staff/<name>/grades.csv": (STAFF + "grades.csv", None, 403, 200),
    "/staff/<name>/student": (STAFF + "student?id=01", None, 403, 200),
    "/staff/<name>/view/<number>": (STAFF + "view/1", None, 403, 200),
    "/staff/<name>/mark": (STAFF + "mark", "student=01&score=5", 403, 303),
    "/staff/<name>/extend": (STAFF + "extend", "student=02&until=2099-01-01", 403, 303),
    "/staff/<name>/release": (STAFF + "release", "released=yes", 403, 303),
    "/in/<token>": ("/in/guess", None, 401, 401),
    "/out": ("/out", "", 303, 303),
}


def test_every_route_as_a_stranger_another_student_and_the_instructor(server):
    app = make_app(Site(Course(server.folder), None, https=False))
    assert {re.sub(r"<[^>]*:", "<", rule.rule) for rule in app.url_map.iter_rules()} == ROUTES.keys()
    server.checked("01", server.submit("01", HALF + "# private words"))
    server.settled()
    for path, body, other, instructor in ROUTES.values():
        for who, expected in ((None, 401), ("02", other), ("instructor", instructor)):
            status, text, headers = server.ask(who, path, body)
            assert status == expected, (who, path, text)
            assert "default-src 'none'" in headers["Content-Security-Policy"]
            assert who == "instructor" or not re.search("private words|One|missing-half", text)
    assert server.ask("ta", STAFF + "release", "released=no")[0] == 403


def test_forms_tokens_and_links(server):
    cookie = {"Cookie": server.ask(None, f"/in/{server.token('ta')}")[2]["Set-Cookie"].partition(";")[0]}
    token = re.search(r'name="form_token" value="(\w+)"', server.ask(None, "/", headers=cookie)[1])[1]
    for sent, status in (("", 403), ("é", 403), (token, 303)):
        assert (
            server.ask(None, STAFF + "extend", f"student=01&until=2099-01-01&form_token={sent}".encode(), cookie)[0]
            == status
        )
    run("links", "ta", "--revoke", cwd=server.folder)
    assert server.ask(None, "/", headers=cookie)[0] == 401
    kept = b"".join(path.read_bytes() for path in [*server.folder.glob(".grader/*"), server.folder / "log"])
    assert not any(server.token(who).encode() in kept for who in server.links)


def test_limits_give_a_clear_refusal(server):
    status, text, _ = server.ask("01", "/submit/many-features", bytes(MAX_UPLOAD_MB * 2**20 + 1))
    assert (status, "not stored" in text) == (413, True)
    answers = [server.ask("01", "/submit/many-features", b"x = 1") for _ in range(PER_MINUTE + 1)]
    assert [status for status, _, _ in answers] == [200] * PER_MINUTE + [429]
    assert "handout of theta" in server.ask("02", "/submit/many-features", b"# grader assignment: theta")[1]


def test_submit_from_a_terminal_and_from_a_notebook(server, tmp_path):
    work = write(
        tmp_path / "work", {"lab.py": "# grader assignment: many-features\nfrom tools import *", "tools.py": HALF}
    )
    said = run("submit", "lab.py", cwd=work, env={"GRADER_LINK": server.links["01"]}).stdout
    assert "Receipt 1: lab.py, tools.py" in said
    assert "The ½ is missing" in said
    cells = [RIGHT, f"import grader; grader.submit({server.links['02']!r}, assignment='many-features')"]
    session = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in cells])
    NotebookClient(session, resources={"metadata": {"path": work}}).execute()
    assert "Every exercise passes" in session.cells[1].outputs[-1].data["text/html"]
    assert server.token("02") not in server.ask("ta", "/attempts/2/files/0")[1]


def test_endless_loops_wait_behind_other_students(server):
    loops = [server.submit("01", f"{LOOP}# {number}") for number in range(8)]
    assert server.checked("02", server.submit("02", RIGHT))["score"] == 100
    with closing(sqlite3.connect(server.folder / ".grader/gradebook.sqlite")) as book:
        assert book.execute("SELECT count(*) FROM results WHERE attempt <= ?", (loops[-1],)).fetchone()[0] < 8


def test_a_crash_loses_no_receipt(server):
    receipts = {who: server.submit(who, f"{LOOP}# {who}") for who in ("01", "02")}
    server.kill()
    server.start()
    for who, attempt in receipts.items():
        assert server.ask(who, f"/attempts/{attempt}/files/0")[1] == f"{LOOP}# {who}"
        assert server.checked(who, attempt)["score"] == 90
    server.settled()


def test_without_confinement_it_stores_and_serves_staff_but_runs_nothing(tmp_path):
    server = Server(tmp_path, [sys.executable, "-c", WITHOUT_LANDLOCK])
    try:
        attempt = server.submit("01", RIGHT)
        assert "no feedback here yet" in server.ask("01", f"/attempts/{attempt}")[1]
        assert "cannot be confined" in server.ask("ta", STAFF)[1]
        assert server.ask("ta", STAFF + "mark", "student=01&score=70")[0] == 303
        assert "01,70," in server.ask("ta", STAFF + "grades.csv")[1]
    finally:
        server.kill()
