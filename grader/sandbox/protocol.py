"""The messages between the judge and a child. Nothing that a child sends is trusted."""

import math
from typing import Annotated, BinaryIO, Literal

import msgspec
from msgspec import Meta, Struct

MAX_FRAME = 32 * 2**20
MAX_NUMBERS = 250_000
MAX_PARTS = 8
MAX_TEXT = 2_000
REFUSED = "cannot use the arguments that it was given here"
"""Said of a served helper."""
OUT_OF_TIME = 86
"""The exit status of a child that timed itself, where the system has no timer signal."""

ShortText = Annotated[str, Meta(max_length=MAX_TEXT)]


class Settings(Struct, frozen=True):
    """What a child knows before it meets a submission."""

    imports: tuple[str, ...]
    megabytes: int = 512
    confinement: Literal["required", "if possible", "none"] = "required"
    route: Literal["fork", "spawn", "portable"] = "fork"
    user: int = 0
    """If not 0, a grader that is root runs each child as this user."""


class Array(Struct, tag=True, array_like=True):
    shape: Annotated[tuple[Annotated[int, Meta(ge=0, le=MAX_NUMBERS)], ...], Meta(max_length=8)]
    data: bytes
    kind: Literal["float", "integer", "matrix", "list", "frame"] = "float"

    def __post_init__(self) -> None:
        if math.prod(self.shape) * 8 != len(self.data) or math.prod(size or 1 for size in self.shape) > MAX_NUMBERS:
            raise ValueError("the shape does not fit the data")


class Function(Struct, tag=True, array_like=True, frozen=True):
    """A global name in one of the student's files."""

    module: str
    name: str


Value = Array | Function | bool | int | float | ShortText | None


class Call(Struct, array_like=True):
    args: list[Value]
    kwargs: dict[str, Value]
    given: dict[str, Value] = {}
    """Extra global names, for code that the judge has edited."""


class Run(Struct, tag=True):
    program: dict[str, list[bytes]]
    """Each file's needed statements, compiled and marshalled."""
    function: Function
    calls: list[Call]
    served: dict[str, list[Function]]
    """The helpers that the judge answers for, each with the names that it takes over."""
    seconds: float
    count_lines: bool = False
    twice: bool = False
    own_file: bool = False
    """Whether SciPy and pandas have stand-ins."""


class Probe(Struct, tag=True):
    private: list[str]
    scratch: str


class Served(Struct, tag=True):
    values: list[Value]
    container: Literal["", "tuple", "dict", "record", "ndarray"] = ""
    keys: list[str] = []
    error: str = ""


class Outcome(Struct, omit_defaults=True):
    """How one call ended."""

    status: Literal["returned", "raised", "crashed", "time", "memory", "output"]
    parts: Annotated[list[Array | ShortText | None], Meta(max_length=MAX_PARTS + 1)] = []
    """The whole value, then its items if it is a short tuple, list or dict. None where there is no number or text."""
    kind: ShortText = ""
    """The type of the value or of the exception."""
    keys: Annotated[list[ShortText], Meta(max_length=MAX_PARTS)] = []
    """If the value is a short dict, or a record such as a named tuple."""
    message: ShortText = ""
    undefined: ShortText = ""
    """The name in a NameError."""
    repeated: Annotated[int, Meta(ge=0, le=MAX_PARTS)] = 0
    """How many of the last parts are no items of the value, but stand inside one."""
    place: tuple[ShortText, int] | None = None
    changed: Annotated[list[int], Meta(max_length=64)] = []
    """The arguments that the call modified, counted through `args` and then `kwargs`."""
    printed: ShortText = ""
    lines: int = 0
    """How many of the student's lines ran, if that was asked."""
    seconds: Annotated[float, Meta(ge=0)] = 0.0

    @property
    def limited(self) -> bool:
        return self.status in ("time", "memory", "output")


class Ready(Struct, tag=True):
    fault: str = ""


class Ask(Struct, tag=True):
    helper: str
    call: Call
    during: Annotated[int, Meta(ge=0)] = 0
    """Which of the run's calls asks."""


class Done(Struct, tag=True):
    outcomes: list[Outcome]


class Probed(Struct, tag=True):
    allowed: list[str]


Request = Run | Probe | Served
Reply = Ready | Ask | Done | Probed
REQUESTS = msgspec.msgpack.Decoder(Request)
REPLIES = msgspec.msgpack.Decoder(Reply)


def send(pipe: BinaryIO, message: Request | Reply) -> None:
    frame = msgspec.msgpack.encode(message)
    pipe.write(len(frame).to_bytes(4, "big") + frame)
    pipe.flush()


def receive(pipe: BinaryIO) -> bytes:
    size = int.from_bytes(pipe.read(4), "big")
    if not 0 < size <= MAX_FRAME or len(frame := pipe.read(size)) < size:
        raise EOFError
    return frame
