"""Preferring a better stance, without ever refusing for want of one."""

from itertools import count

_FUSSY_TRIES = 48


class Fussiness:
    """A job insists on its nicest way from the first stances, and takes any way from the rest."""

    def __init__(self) -> None:
        self._tries = count()

    def lasts(self) -> bool:
        """Ask once for each stance."""
        return next(self._tries) < _FUSSY_TRIES
