"""A student's side of the course server."""

import io
import re
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.parse import quote, urlencode
from urllib.request import Request, urlopen

import msgspec

from grader.errors import Refusal, Unreadable
from grader.intake.documents import File, helpers_of, read_file, recorded_assignment, worded
from grader.result import Result

POLLS = 8


def with_helpers(path: Path) -> dict[str, bytes]:
    """The file, and the modules beside it that it imports. One that cannot be judged is not sent."""
    try:
        return {each.name: each.path.read_bytes() for each in helpers_of(read_file(path), path.parent) if each.path}
    except Unreadable as problem:
        raise Refusal(worded(problem)) from None


def hand_in(link: str, files: dict[str, bytes], assignment: str | None, tell: Callable[[str], None]) -> Result | None:
    """Tells the receipt at once, and then waits a little for the self-check."""
    if not (parts := re.fullmatch(r"(https?://\S+)/in/([\w-]+)", link.strip(), re.ASCII)):
        raise Refusal("That is not a personal link. Paste the whole link that you were sent; it has /in/ in it.")
    server, token = parts.groups()
    files = {name: data.replace(token.encode(), b"...") for name, data in files.items()}
    assignment = assignment or recorded_assignment([File(*each) for each in files.items()]) or "-"
    name, data = next(iter(files.items())) if len(files) == 1 else ("work.zip", _zipped(files))
    receipt = _ask(f"{server}/submit/{quote(assignment, safe='')}?{urlencode({'name': name})}", token, data)
    tell(
        f"Receipt {receipt['attempt']}: {', '.join(files)} for {receipt['assignment']}, received {receipt['received']}."
    )
    tell(f"SHA-256 {receipt['digest']}")
    for _ in range(POLLS):
        if result := _ask(f"{server}/attempts/{receipt['attempt']}.json", token, None)["result"]:
            return msgspec.convert(result, Result)
    tell("It is handed in. Its feedback is not ready yet; your link will show it later.")
    return None


def _zipped(files: dict[str, bytes]) -> bytes:
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def _ask(url: str, token: str, data: bytes | None) -> Any:
    request = Request(url, data, {"Content-Type": "application/octet-stream"})
    request.add_unredirected_header("Authorization", f"Bearer {token}")
    try:
        with urlopen(request, timeout=120) as response:
            return msgspec.json.decode(response.read())
    except HTTPError as error:
        is_ours = error.headers.get_content_type() == "application/json"
        raise Refusal(msgspec.json.decode(error.read())["error"] if is_ours else f"The server says: {error}.") from None
    except (OSError, msgspec.DecodeError) as error:
        outcome = "Assume that nothing was handed in, and try again" if data else "Your receipt holds"
        raise Refusal(f"The course server did not answer ({getattr(error, 'reason', error)}). {outcome}.") from None
