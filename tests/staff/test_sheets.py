import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.errors import Refusal
from grader.gradebook.people import Person
from grader.staff.roster import read_roster
from grader.staff.sheets import as_number, read_sheet
from tests.kit import write

NAMES = {
    "utf-8": "Zoë, 甲",
    "utf-8-sig": "Zoë",
    "utf-16": "学生",
    "cp1252": "Müller-Léa",
    "gbk": "学生甲",
    "cp1251": "Студент Один",
}


def saved(rows, delimiter):
    csv.writer(text := io.StringIO(), delimiter=delimiter).writerows(rows)
    return text.getvalue()


@pytest.mark.parametrize("encoding", NAMES)
@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("top", [[], [["Roster, spring"], []]])
def test_a_roster_as_spreadsheets_save_it(tmp_path, encoding, delimiter, top):
    rows = [
        *top,
        ["STUDENT ID ", "Name", "E-mail", "Role"],
        ["007", NAMES[encoding], "a@x.org", ""],
        ["", "", "", ""],
        ['="08"', "B", "", "TA"],
    ]
    path = write(tmp_path, {"r.csv": saved(rows, delimiter).encode(encoding)}) / "r.csv"
    assert read_roster(read_sheet(path)) == [
        Person("007", NAMES[encoding], "a@x.org"),
        Person("08", "B", "", "assistant"),
    ]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("a,b\n1,2", "no header row"),
        ("id,name\n1,A\n1,B", "row 3"),
        ("id,name\n,A", "needs an id"),
        ("PK\x03\x04", "Save it as CSV"),
    ],
)
def test_a_bad_roster_names_its_cause(tmp_path, text, said):
    with pytest.raises(Refusal, match=said):
        read_roster(read_sheet(write(tmp_path, {"r.csv": text}) / "r.csv"))


@given(
    st.lists(st.lists(st.text('a1, "éî🎨\n', max_size=4), min_size=3, max_size=3), max_size=5), st.sampled_from(",;\t")
)
def test_a_sheet_is_written_back_as_it_was(tmp_path_factory, rows, delimiter):
    data = saved([["id", "name", "mark"], *rows], delimiter).encode()
    sheet = read_sheet(write(tmp_path_factory.mktemp("sheet"), {"s.csv": data}) / "s.csv")
    assert (sheet.rows[1:], sheet.encoded()) == (rows, data)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("7,5", 7.5),
        (" 7.50", 7.5),
        ("1,000.00", 1000),
        ("1,000", None),
        ("nan", None),
        ("5.0E+01", 50),
        ("７．５", 7.5),
        ("-1", None),
    ],
)
def test_numbers(text, value):
    assert as_number(text) == value
