"""What judging one submission gives. It holds no hidden data, so any of it may be shown to the student."""

from typing import Literal

from msgspec import Struct

FORMAT = 1
Status = Literal["passed", "failed", "error", "limit", "missing"]


class Place(Struct, frozen=True):
    file: str
    cell: int | None
    line: int


class Listing(Struct, frozen=True):
    start: Place
    text: str


class Finding(Struct, frozen=True):
    """A named mistake."""

    id: str
    title: str
    explanation: str
    credit: float
    detail: str = ""
    place: Place | None = None


class Proof(Struct, frozen=True):
    """A public case on which the student's code was run, and what it did."""

    inputs: list[tuple[str, str]]
    expected: list[tuple[str, str]]
    got: list[tuple[str, str]]
    call: str
    tiny: bool
    same_fault: bool
    """Whether it went wrong here in the same way as on the graded cases."""
    error: str = ""
    place: Place | None = None
    source: str = ""
    """The line at `place`."""
    printed: str = ""


class Series(Struct, frozen=True):
    style: Literal["expected", "yours", "data", "contour"]
    x: list[float]
    y: list[float]
    joined: bool = True
    dots: bool = False


class Plot(Struct, frozen=True):
    title: str
    x_label: str
    y_label: str
    series: list[Series]


class ExerciseResult(Struct, frozen=True):
    name: str
    function: str | None
    status: Status
    score: float
    max_score: float
    mistakes: list[str] = []
    title: str = ""
    findings: list[Finding] = []
    observations: list[str] = []
    notes: list[str] = []
    checks: list[tuple[str, bool]] = []
    proof: Proof | None = None
    plots: list[Plot] = []
    code: list[Listing] = []
    tolerance: float = 0.0
    waiting: bool = False
    """Whether it could not be judged, because a handout cannot stand in for its broken helper."""
    group: str = ""
    """The same for unexplained answers that give the same outputs on the public cases."""
    automatic: float | None = None
    """The grader's own score, where a person has replaced it."""
    comment: str = ""


class Result(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    student: str
    assignment: str
    score: float | None
    max_score: float
    problem: str | None = None
    our_fault: bool = False
    exercises: list[ExerciseResult] = []
    others: list[ExerciseResult] = []
    """In a learner's own file, further functions that answer one of the exercises. They earn no points."""
    unchecked: list[str] = []
    """In such a file, the functions that look like an exercise, and could not be checked."""
    notes: list[str] = []
    comment: str = ""
    files: list[str] = []
    title: str = ""
    lang: str = "en"
    hidden: bool = True
    """Whether the mark comes from hidden data, or from a self-check."""
