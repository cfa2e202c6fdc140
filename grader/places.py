"""Where the project's own files are: inside the package once installed, beside it in a checkout."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
HOME = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent
TEMPLATES = HOME / "templates"
OUTPUT_MARKER = ".grader-files.json"
"""Lists what the grader wrote into an output folder."""
