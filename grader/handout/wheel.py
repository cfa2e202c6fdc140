"""Packs the part of the engine that a self-check needs, with recordings in place of the course."""

import base64
import hashlib
import io
import zipfile
from importlib import metadata

from grader.course.assignment import Assignment
from grader.course.key import quietly
from grader.course.recording import FOLDER, record
from grader.judge.compare import slack
from grader.places import PACKAGE, TEMPLATES

# Named one by one, so that nothing else that lies in the package, such as the solutions, can get in.
ENGINE = ["*.py", "*.toml", "cli/*.py", "course/*.py", "intake/*.py", "judge/*.py", "report/*.py", "sandbox/*.py"]
# NumPy has no version here, so that installing leaves the student's own alone.
REQUIRES = ["numpy", "charset-normalizer>=3.3", "click>=8.1", "jinja2>=3.1", "msgspec>=0.19"]
REQUIRES += [f"{name}; sys_platform == 'linux'" for name in ("landlockpy>=0.2", "pyseccomp>=0.1.2")]


def build_wheel(assignments: list[Assignment], built_in: bool) -> tuple[str, bytes]:
    """Its file name and its contents."""
    files = {
        f"grader/{path.relative_to(PACKAGE).as_posix()}": path.read_bytes()
        for pattern in ENGINE
        for path in sorted(PACKAGE.glob(pattern))
    }
    files |= {f"grader/templates/{path.name}": path.read_bytes() for path in sorted(TEMPLATES.glob("*.*"))}
    for number, assignment in enumerate(assignments):
        files[f"grader/{FOLDER}/{number}.{assignment.name}.msgpack"] = _recorded(assignment)
    # The label makes pip replace the wheel of another handout.
    label = f"{'built.in' if built_in else 'course'}.h{hashlib.sha256(b''.join(files.values())).hexdigest()[:6]}"
    version = f"{metadata.version('descent-grader')}+{label}"
    info = f"descent_grader-{version}.dist-info"
    about = ["Metadata-Version: 2.1", "Name: descent-grader", f"Version: {version}", "License: MIT"]
    texts = {
        "METADATA": [*about, "Requires-Python: >=3.11", *(f"Requires-Dist: {each}" for each in REQUIRES)],
        "WHEEL": ["Wheel-Version: 1.0", "Generator: grader", "Root-Is-Purelib: true", "Tag: py3-none-any"],
        "entry_points.txt": ["[console_scripts]", "grader = grader.cli:main"],
    }
    files |= {f"{info}/{name}": "\n".join([*lines, ""]).encode() for name, lines in texts.items()}
    listed = [f"{name},sha256={_digest(data)},{len(data)}" for name, data in files.items()]
    files[f"{info}/RECORD"] = "\n".join([*listed, f"{info}/RECORD,,", ""]).encode()
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return f"descent_grader-{version}-py3-none-any.whl", buffer.getvalue()


@quietly()
def _recorded(assignment: Assignment) -> bytes:
    for showcase in (key.showcase for key in (*assignment.exercises, *assignment.optional)):
        for cases in (showcase.public, showcase.tiny, showcase.steps, *(cases for _, cases in showcase.loose)):
            for case in cases:
                slack(case)
    return record(assignment)


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
