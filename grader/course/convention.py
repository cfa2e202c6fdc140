"""The same exercise in another calling convention, with its checks and mistakes written only once."""

from collections.abc import Iterator, Sequence
from functools import cache, update_wrapper
from typing import Any

from msgspec.structs import replace

from grader.course.exercise import Check, Convert, Draw, Exercise, floats
from grader.course.forms import Function, Recipe

INHERITED = ("returns", "details", "steps", "tolerance", "resembles", "unlike")


class Restated(Exercise):
    """`base`, for students who write it as `solution`. Other options are Exercise's, and default to the base's.

    convert:  turns the base's arguments, by name, into this convention's.
    adapt:    takes a function of the base and this convention's arguments, short of callbacks, and calls the one
              with the others.
    without:  the ids, or single wrong solutions, that cannot happen here.
    pardoned: the ids of mistakes that are right here.
    axes:     where the outputs that the base's pictures name are found here.
    """

    def __init__(
        self,
        base: Exercise,
        solution: Function,
        convert: Convert,
        adapt: Function,
        *,
        without: Sequence[str | Function] = (),
        pardoned: Sequence[str] = (),
        axes: dict[str, str] | None = None,
        **options: Any,
    ) -> None:
        kept: dict[str, Any] = {name: getattr(base, name) for name in INHERITED}
        kept["names"] = " ".join(base.names)
        super().__init__(solution, **(kept | options))
        self._base, self._adapt, self._without, self._pardoned = base, adapt, without, pardoned
        self.checks = [Check(_converted(each.draw, convert), each.title, each.may_raise) for each in base.checks]
        self.examples = [convert(floats(example)) for example in base.examples]
        self.mistakes = {name: each for name, each in base.mistakes.items() if name not in (*without, *pardoned)}
        self.signs = [(sign, name) for sign, name in base.signs if name in self.mistakes]
        for picture in base.pictures:
            x, y = ((axes or {}).get(axis, axis) if isinstance(axis, str) else axis for axis in (picture.x, picture.y))
            self.picture(replace(picture, calls=[convert(call) for call in picture.calls], x=x, y=y))

    def derive(self) -> Iterator[Recipe]:
        yield from super().derive()
        known = self.known_mistakes()
        for form in self._base.recipes:
            mistakes = tuple(name for name in form.mistakes if name not in self._pardoned)
            parts = [*form.mistakes, form.written, *(form.swap or ())]
            if form.mistakes and known.keys() >= set(mistakes) and not any(each in self._without for each in parts):
                tier = form.tier if mistakes == form.mistakes else len(mistakes)
                yield Recipe(mistakes, tier, self._adapt, base=form)


@cache
def _converted(draw: Draw, convert: Convert) -> Draw:
    return update_wrapper(lambda rng: convert(draw(rng)), draw)  # type: ignore[arg-type]
