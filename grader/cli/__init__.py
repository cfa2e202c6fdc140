"""The `grader` command. Each subcommand imports what it needs when it runs, to keep a self-check quick."""

import io
import os
import signal
import sys
from typing import Any

import click

from grader.cli import author, grading, serving, staff, student
from grader.errors import Refusal
from grader.places import HOME
from grader.sandbox.starters import ONE_THREAD

SECTIONS = {"Students": student, "Grading": grading, "Marking": staff, "The course server": serving, "Authors": author}


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            click.echo("\nStopped.", err=True)
            ctx.exit(130)
        except BrokenPipeError:
            raise
        except Exception as error:
            if (explained := _explained(error)) is None:
                raise
            click.echo(f"Error: {explained}", err=True)
            ctx.exit(2)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, module in SECTIONS.items():
            with formatter.section(title):
                formatter.write_dl([(str(each.name), each.get_short_help_str(90)) for each in module.COMMANDS])


def _explained(error: Exception) -> str | None:
    if isinstance(error, OSError) and error.strerror:
        return f"{error.strerror}{f': {error.filename}' if error.filename else ''}. Put that right, and run again."
    if hasattr(error, "sqlite_errorname"):
        return f"The gradebook cannot be used: {error}. Put that right, and run again."
    return str(error) if isinstance(error, Refusal | OSError) else None


@click.group(cls=Commands, commands=[command for module in SECTIONS.values() for command in module.COMMANDS])
@click.version_option(package_name="descent-grader")
@click.pass_context
def main(context: click.Context) -> None:
    """Grade numerical Python, and name each mistake."""
    if context.invoked_subcommand not in ("check", "submit") and not (HOME / "exercises").is_dir():
        raise Refusal("This is the checker that came with a handout. Other commands need the full install.")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # Not every console can show θ.
    os.environ.update(ONE_THREAD)  # The arrays are tiny, and starting a thread for each core is not free.
