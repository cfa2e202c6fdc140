"""What students run."""

import gc
import sys
from pathlib import Path

import click
import msgspec

from grader.cli.options import FILE, FOLDER, LANGUAGE, NEW_FILE, here
from grader.errors import Refusal
from grader.result import Result
from grader.words import say


@click.command()
@click.argument("assignment", required=False)
@click.option("--to", type=FOLDER, help="[default: the assignment's name]")
@LANGUAGE
def start(assignment: str | None, to: Path | None, lang: str | None) -> None:
    """Write the handout: the lesson with stubs, as a notebook and as a script."""
    from grader.handout.folder import write_handout

    course = here()
    chosen = course.assignment(assignment)
    folder, lang = to or Path(chosen.name), lang or course.language(chosen.name)
    files = write_handout(course, chosen, folder, lang)
    for name, written in files.items():
        click.echo(say("wrote" if written else "kept", lang, file=folder / name))
    click.echo(say("begin", lang, file=folder / next(iter(files))))


@click.command()
@click.argument("file", type=click.Path(exists=True, readable=False, path_type=Path))
@click.option("--assignment", help="By default, the one that the handout records, or else what the file looks like.")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
@click.option("--html", type=NEW_FILE, help="Also write the feedback as a page.")
@LANGUAGE
@click.option("--watch", is_flag=True, help="Check again whenever the file is saved.")
def check(file: Path, assignment: str | None, as_json: bool, html: Path | None, lang: str | None, watch: bool) -> None:
    """Check your own notebook or script on public data.

    The exit status is 0 when all passes, 1 when something does not, and 2 when the file cannot be read.
    """
    if html and html.suffix.lower() in (".py", ".ipynb"):
        raise Refusal(f"--html would overwrite {html}. Give the page a name that ends in .html.")
    from grader.selfcheck import Checker, changes

    gc.disable()  # Nearly all of a check is importing, and nothing imported is garbage.
    with Checker() as checker:
        for _ in changes(file) if watch else [None]:
            result = checker.check_file(file, assignment, lang)
            if watch and not as_json:
                click.clear()
            _show(result, as_json, html)
            if watch:
                click.echo(say("watching", result.lang, file=file), err=True)
                gc.collect()
    gc.freeze()
    sys.exit(2 if not result.exercises else any(each.status != "passed" for each in result.exercises + result.others))


def _show(result: Result, as_json: bool, html: Path | None) -> None:
    from grader.report.terminal import feedback_text

    click.echo(msgspec.json.encode(result) if as_json else feedback_text(result))
    if html:
        from grader.report.pages import feedback_page

        html.write_text(feedback_page(result), encoding="utf-8")


@click.command()
@click.argument("file", type=FILE)
@click.option("--link", envvar="GRADER_LINK", prompt="Your personal link", hide_input=True, help="Or set GRADER_LINK.")
@click.option("--assignment", help="By default, the one that the handout records.")
def submit(file: Path, link: str, assignment: str | None) -> None:
    """Hand a file in to the course server, and show its receipt and feedback."""
    from grader.sending import hand_in, with_helpers

    if result := hand_in(link, with_helpers(file), assignment, click.echo):
        _show(result, False, None)


COMMANDS = [start, check, submit]
