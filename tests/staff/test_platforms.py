"""Each platform, from its zip to its filled sheet."""

import tracemalloc
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.errors import Refusal
from grader.intake import entries
from grader.intake.documents import read_files
from grader.intake.students import find_students
from grader.platforms import built_in
from tests.kit import HALF, RIGHT, marks, notebook, run, write, zipped

PDF = "%PDF-1.4"
METADATA = """\
submission_1:
  :submitters:
  - :name: Student A
    :sid: '007'
    :email: a@example.org
  - :name: Student A
    :sid:
    :email: b@example.org
  :created_at: 2027-01-05 10:00:00.000000000 Z
submission_2:
  :submitters:
  - {':name': Student C, ':sid': '009', ':email': c@example.org}
"""
# The zip, the marks, the sheet with {} where each mark goes, those marks, and the feedback's names.
PLATFORMS = {
    "canvas": (
        {
            "studenta_11_900_lab.py": "def predict(X, w, b): return 0",
            "studenta_11_1000_lab-1.py": HALF,
            "studenta_LATE_12_902_lab.ipynb": notebook(RIGHT),
            "studenta_LATE_12_903_report.pdf": PDF,
            "studentc_13_text.html": "<html>",
            "studentd_14_904_lab.py": RIGHT,
            "__MACOSX/._x": "",
        },
        {"studenta_11": "97", "studenta_12": "100", "studentc_13": "", "studentd_14": "100"},
        "Student,ID,SIS User ID,SIS Login ID,Section,Lab (55),Current Score\r\n    Points Possible,,,,,20.00,(read only)\r\n"
        '"A, Student",11,012,a,S,{},1\r\n"A, Student",12,11,b,S,{},\r\nC,13,,c,S,3,\r\nD,14,,d,S,EX,\r\nE,15,,e,S,,\r\n',
        ["19.4", "20"],
        [
            "studenta_11_1000_feedback.html",
            "studenta_LATE_12_903_feedback.html",
            "studentc_13_feedback.html",
            "studentd_14_904_feedback.html",
        ],
    ),
    "moodle": (
        {
            "Kurs/学生 甲_21_assignsubmission_file/lab.py": HALF,
            "Kurs/学生 甲_22_assignsubmission_file_/work.zip": zipped({"work/lab (1).ipynb.txt": notebook(RIGHT)}),
            "Kurs/Student C_23_assignsubmission_file_lab.py": RIGHT,
            "Kurs/stray.py": RIGHT,
        },
        {"学生 甲_21": "97", "学生 甲_22": "100", "Student C_23": "100", "stray": "100"},
        "\ufeffID;Vollständiger Name;Status;Bewertung;Bestwertung;Bewertung kann geändert werden;Zuletzt geändert (Bewertung)\n"
        + "".join(f"Teilnehmer/in2{number};学生 甲;Abgegeben;{{}};10,00;Ja;-\n" for number in (1, 2, 3)),
        ["9,7", "10", "10"],
        [
            "Student C_23_assignsubmission_file_feedback.html",
            "学生 甲_21_assignsubmission_file/feedback.html",
            "学生 甲_22_assignsubmission_file_/feedback.html",
        ],
    ),
    "blackboard": (
        {
            "Lab_1_student_a_attempt_2027-01-09-08-00-00_lab.py": HALF,
            "Lab_1_student_a_attempt_2027-01-02-08-00-00_lab.py": RIGHT,
            "Lab_1_student_a_attempt_2027-01-09-08-00-00.txt": "Name: A",
            "Lab_1_0042_attempt_2027-01-02-08-00-00_lab.py": RIGHT,
        },
        {"1_student_a": "97", "1_0042": "100"},
        '"Last Name"\t"First Name"\t"Username"\t"Total [Total Pts: up to 50 Score] |1"\t"Lab 1 [Total Pts: 50 Score] |6"\r\n'
        '"A"\t"É"\t"student_a"\t""\t"{}"\r\n"B"\t"B"\t"0042"\t""\t"{}"\r\n',
        ["48.5", "50"],
        None,
    ),
    "brightspace": (
        {
            "31-7 - Student A - Sep 24, 2026 1126 AM/lab.py": RIGHT,
            "31-7 - Student A - Sep 24, 2026 126 PM/lab.py": HALF,
            "32-7 - Student B - Oct 2, 2026 926 PM/lab.py": RIGHT,
            "33-7 - Student C - Oct 2, 2026 926 PM/lab.py": RIGHT,
            "index.html": "<html>",
        },
        {"Student A_31": "97", "Student B_32": "100", "Student C_33": "100"},
        "OrgDefinedId,Last Name,First Name,Lab Points Grade <Numeric MaxPoints:10 Weight:5>,End-of-Line Indicator\r\n"
        "#32,A,Student,{},#\r\n#0502,B,Student,{},#\r\n#0503,C,Student,,#\r\n#0504,C,Student,,#\r\n",
        ["9.7", "10"],
        None,
    ),
    "gradescope": (
        {
            "export/submission_1/lab.py": HALF,
            "export/submission_2/lab.py": RIGHT,
            "export/submission_metadata.yml": METADATA,
        },
        {"Student A_007": "97", "Student A_b@example.org": "97", "Student C_009": "100"},
        "Name,SID,Email,Total Score,Max Points\nA,007,a@example.org,{},50.0\nA,,b@example.org,{},50.0\nC,9,,{},50.0\n",
        ["48.5", "48.5", "50"],
        None,
    ),
}


@pytest.mark.parametrize("platform", PLATFORMS)
def test_from_zip_to_filled_sheet(tmp_path, platform):
    files, graded, sheet, filled, feedback = PLATFORMS[platform]
    encoding = "utf-16" if platform == "blackboard" else "utf-8"
    write(tmp_path, {"class.zip": zipped(files), "sheet.csv": sheet.replace("{}", "").encode(encoding)})
    run("grade", "class.zip", cwd=tmp_path)
    assert marks(tmp_path / "graded") == graded
    said = run("export", "sheet.csv", cwd=tmp_path).stdout
    assert (tmp_path / "upload/sheet.csv").read_bytes() == sheet.format(*filled).encode(encoding)
    packed = tmp_path / "upload/feedback-many-features.zip"
    assert (sorted(zipfile.ZipFile(packed).namelist()) if packed.exists() else None) == feedback
    listed = {"canvas": ["studentc_13", "studentd_14", "E, 15"], "moodle": ["stray"], "brightspace": ["Student C_33"]}
    assert all(name in said for name in listed.get(platform, []))


def test_an_unclear_sheet_is_asked_about(tmp_path):
    sheet = "Student,ID,Lab 1 (5),Lab 10 (6)\nA,11,,\n"
    write(tmp_path, {"class/a_11_90_lab.py": HALF, "class/b_12_91_lab.py": HALF, "sheet.csv": sheet})
    run("grade", "class", cwd=tmp_path)
    assert "Lab 10 (6)" in run("export", "sheet.csv", cwd=tmp_path, status=2).stderr
    assert "--maximum" in run("export", "sheet.csv", "--column", "Lab 1", cwd=tmp_path, status=2).stderr
    run("export", "sheet.csv", "--column", "Lab 1", "--maximum", 200, cwd=tmp_path)
    assert (tmp_path / "upload/sheet.csv").read_text().endswith("A,11,194,\n")


def test_a_course_can_add_a_platform(tmp_path):
    row = "[platforms.campus]\nmember = 'u(?P<id>\\d+)--(?P<file>.+)'\nid_columns = ['Matrikel']\ngrade_column = 'Punkte/(?P<maximum>\\d+)'"
    write(
        tmp_path,
        {
            "course.toml": row,
            "class.zip": zipped({"u01--a.py": HALF, "u02--a.py": RIGHT}),
            "s.csv": "Matrikel;Punkte/10\n01;\n",
        },
    )
    run("grade", "class.zip", cwd=tmp_path)
    run("export", "s.csv", cwd=tmp_path)
    assert (tmp_path / "upload/s.csv").read_text() == "Matrikel;Punkte/10\n01;9,7\n"


def students(tmp_path, files):
    return find_students([write(tmp_path, {"class.zip": zipped(files)}) / "class.zip"], built_in())


@pytest.mark.parametrize(
    ("files", "names"),
    [
        (["lab/a.py", "lab/b/x.py"], ["a", "b"]),
        (["hw_2024_1_a.py", "hw_2024_2_b.py"], ["hw_2024_1_a", "hw_2024_2_b"]),
        (["LATE_anon_x7Kq2_5_a.py", "anon_ab3_6_a.py"], ["anon_x7Kq2", "anon_ab3"]),
        (["a\\lab.py", "b\\lab.py"], ["a", "b"]),
    ],
)
def test_names_in_a_zip(tmp_path, files, names):
    assert [each.student for each in students(tmp_path, dict.fromkeys(files, RIGHT))] == names


@pytest.mark.parametrize("member", ["../x.py", "/x.py", "a/../../x.py", "C:\\x.py"])
def test_a_zip_that_escapes_is_refused(tmp_path, member):
    with pytest.raises(Refusal, match="points outside"):
        students(tmp_path, {"a.py": RIGHT, member: RIGHT})


def test_a_students_bad_zip_costs_only_that_student(tmp_path, monkeypatch):
    monkeypatch.setattr(entries, "MAX_STUDENT_BYTES", 2**20)
    inner = {
        "a.zip": zipped({"../x.py": RIGHT}),
        "b.zip": zipped({"x.py": bytes(2**21)}),
        "c.zip": b"PK",
        "d.py": RIGHT,
    }
    loaded = [entries.load(each.entries) for each in students(tmp_path, inner)]
    assert [files[0].fault for files in loaded] == ["escaping-zip", "huge-zip", "damaged-zip", ""]
    assert read_files(loaded[3])


def test_a_zip_past_the_stated_size_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("grader.intake.students.MAX_CLASS_BYTES", 2**20)
    with pytest.raises(Refusal, match="unpacks to more than 1 MB"):
        students(tmp_path, {"a.py": bytes(2**21)})


PIECES = [
    "a",
    "_",
    "/",
    "12",
    "_LATE",
    "_assignsubmission_file",
    "_attempt_2027-01-09-08-00-00",
    "-1",
    ".py",
    ".txt",
    " - ",
    "Sep 24, 2026 926 PM",
    "é",
    "submission_1",
]


@given(
    st.lists(
        st.lists(st.sampled_from(PIECES), min_size=1, max_size=9).map("".join), min_size=1, max_size=5, unique=True
    )
)
def test_any_names_give_students_or_a_refusal(tmp_path_factory, names):
    try:
        found = students(tmp_path_factory.mktemp("names"), dict.fromkeys(names, "x"))
    except Refusal as refusal:
        assert "points outside" in str(refusal) or "no submissions" in str(refusal)
    else:
        assert all(each.student and "/" not in each.student for each in found)
        assert sum(len(each.entries) for each in found) >= sum(
            not name.endswith("/") and "/." not in "/" + name for name in names
        )


def exported(tmp_path, sheet, *options):
    run("export", "sheet.csv", *options, cwd=write(tmp_path, {"sheet.csv": sheet}))
    return [line.rpartition(",")[2] for line in (tmp_path / "upload/sheet.csv").read_text().splitlines()[1:]]


def graded(tmp_path, files, *options):
    return run("grade", "class.zip", *options, cwd=write(tmp_path, {"class.zip": zipped(files)})).stdout


def test_a_late_zip_of_one_keeps_its_whole_username(tmp_path):
    graded(tmp_path, {f"Lab 1_{name}_attempt_2027-01-02-08-00-00_a.py": RIGHT for name in ("doe", "j_doe")})
    graded(tmp_path, {"Lab 1_j_doe_attempt_2027-01-03-08-00-00_a.py": HALF})
    assert exported(tmp_path, "Username,Lab [Total Pts: 100] |1\ndoe,\nj_doe,\n") == ["100", "97"]


def test_a_platforms_id_is_not_someone_elses_roster_id(tmp_path):
    run("roster", "r.csv", cwd=write(tmp_path, {"r.csv": "id,name\n4711,Student One\n5000,Pupil Two\n"}))
    assert "Student One (4711)" in graded(tmp_path, {"twopupil_4711_1_lab.py": HALF, "twopupil_4711_2_report.pdf": PDF})
    sheet = "Student,ID,SIS User ID,Lab 10 (9)\nPoints Possible,,,100\nOne,88,4711,\n"
    assert exported(tmp_path, sheet) == ["100", ""]
    assert "Which column" in run("export", "sheet.csv", "--column", "Lab 1", cwd=tmp_path, status=2).stderr


def test_the_latest_attempt_counts_however_it_arrives(tmp_path):
    write(tmp_path, {"course.toml": "due = 2026-12-14\nlate.percent_per_day = 10", "a_1.py": HALF})
    for number, code in enumerate([RIGHT, HALF, RIGHT], 10):
        graded(tmp_path, {f"a_1_{number}_lab.py": code})
    graded(tmp_path, {"a_1_12_lab.py": RIGHT, "b_2_20_lab.py": RIGHT}, "--received", "2026-12-15")
    assert marks(tmp_path / "graded") == {"a_1": "100", "b_2": "90"}
    assert "A later attempt" in graded(tmp_path, {"a_1_11_lab.py": HALF})
    for typed in ("2026-12-25", "2026-12-15"):
        run("grade", "a_1.py", "--received", typed, cwd=tmp_path)
    assert exported(tmp_path, "Student,ID,Lab (9)\nPoints Possible,,100\nA,1,\n") == ["100", "87.3"]


def test_an_extension_by_roster_id_waits_for_the_attempt(tmp_path):
    write(tmp_path, {"course.toml": "due = 2026-12-14\nlate.percent_per_day = 10", "r.csv": "id,name\n007,Student A"})
    run("roster", "r.csv", cwd=tmp_path)
    run("extend", "007", "2026-12-20", cwd=tmp_path)
    graded(tmp_path, {"31-7 - Student A - Dec 17, 2026 926 PM/lab.py": RIGHT})
    assert marks(tmp_path / "graded") == {"Student A_31": "100"}


def test_sections_and_single_students_in_zips(tmp_path):
    sections = {f"{name}.zip": zipped({f"x_{name}{each}_9_lab.py": RIGHT for each in "12"}) for name in "12"}
    assert [each.student for each in students(tmp_path, sections)] == ["x_11", "x_12", "x_21", "x_22"]
    write(
        tmp_path, {"s07.zip": zipped({"work/lab.py": "import tools", "work/tools.py": RIGHT, "work/report.pdf": PDF})}
    )
    assert [each.student for each in find_students([tmp_path / "s07.zip"], built_in())] == ["s07"]


def test_a_zip_cannot_unpack_past_the_size_that_it_declares():
    data = zipped({"x.py": bytes(2**24)}).replace((2**24).to_bytes(4, "little"), (100).to_bytes(4, "little"))
    tracemalloc.start()
    (file,) = entries.load([entries.Entry("a.zip", len(data), data.__bytes__)])
    assert (file.fault, tracemalloc.get_traced_memory()[1] < 2**22) == ("cannot-open", True)
    tracemalloc.stop()
