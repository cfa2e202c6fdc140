"""The course server and its links."""

from pathlib import Path

import click

from grader.cli.options import FOLDER, JOBS, NEW_FILE, gradebook, here
from grader.errors import Refusal


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@click.option("--host", default="127.0.0.1", show_default=True)
@click.option("--url", help="The address that people use, behind an HTTPS proxy.")
@JOBS
def serve(port: int, host: str, url: str | None, jobs: int | None) -> None:
    """Take uploads, give feedback, and let staff mark in the browser."""
    from grader.server.app import run

    run(here(), host, port, url, jobs, click.echo)


@click.command()
@click.argument("ids", nargs=-1)
@click.option("--url", default="http://127.0.0.1:8000", show_default=True, help="The server's address.")
@click.option("--out", type=NEW_FILE, default="links.csv", show_default=True)
@click.option("--revoke", is_flag=True, help="End these people's links, and make no new ones.")
@click.option("--instructor", is_flag=True, help="Sign the instructor out everywhere, and print a new sign-in link.")
def links(ids: tuple[str, ...], url: str, out: Path, revoke: bool, instructor: bool) -> None:
    """Write personal links as a sheet for a mail merge.

    Everyone on the roster who has none gets one. Those named by id get a new one, and their old one ends.
    """
    from grader.gradebook import people
    from grader.staff.roster import instructor_link, write_links

    with gradebook() as (_, book):
        if instructor:
            people.revoke(book, people.INSTRUCTOR)
            return click.echo(instructor_link(book, url))
        roster = {each.id: each for each in people.roster(book)}
        if unknown := [each for each in ids if each not in roster] or ["Nobody"] * (not roster):
            raise Refusal(f"{unknown[0]} is {'not ' * bool(ids)}on the roster. Set it with: grader roster FILE.csv")
        if revoke:
            for each in ids:
                people.revoke(book, roster[each])
            return click.echo(f"Links ended: {len(ids)}.")
        chosen = [roster[each] for each in dict.fromkeys(ids) or sorted(roster.keys() - people.with_links(book))]
        if not chosen:
            return click.echo("Everyone has a link already. To replace someone's, name their id.")
        write_links(book, chosen, url, out)
    return click.echo(f"{out} has {len(chosen):,} links. Send each to its owner alone, and then delete the file.")


@click.command()
@click.argument("folder", type=FOLDER)
def backup(folder: Path) -> None:
    """Copy the gradebook and the secret into a new folder, even while the server runs."""
    from grader.gradebook.database import back_up

    if not here().state.is_dir():
        raise Refusal("There is no gradebook here. Go to the course's folder.")
    with gradebook() as (course, book):
        back_up(course, book, folder)
    click.echo(f"To restore, stop the server and put {folder} in place of the course's .grader folder.")


COMMANDS = [serve, links, backup]
