"""Why an activity is not imported."""

from typing import Literal

from interactive_world.errors import InputError

Cause = Literal["predicate", "substance", "object", "room", "start", "plan"]


class Unsupported(InputError):
    """The activity is well formed, but cannot be done here. ``what`` names the obstacle."""

    def __init__(self, cause: Cause, what: str, message: str) -> None:
        super().__init__(message)
        self.cause = cause
        self.what = what
