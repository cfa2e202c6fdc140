"""Errors that a user is meant to read."""


class Refusal(Exception):
    """The command cannot go on. The message gives the cause and the next step."""


class Unreadable(Exception):
    """A submission cannot be judged. `reason` is a key in templates/words.toml, filled from `values`."""

    def __init__(self, reason: str, **values: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.values = values
