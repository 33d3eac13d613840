"""Noticing that kernels need compiling, which takes long enough to be worth a word."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

COMPILING = "Compiling kernels. This takes a minute or two, on the first run only."


@contextmanager
def on_first_compile(announce: Callable[[], None]) -> Iterator[None]:
    from numba.core import event

    class Announcer(event.Listener):  # type: ignore[misc]
        announced = False

        def on_start(self, _: object) -> None:
            if not self.announced:
                self.announced = True
                announce()

        def on_end(self, _: object) -> None:
            pass

    with event.install_listener("numba:compile", Announcer()):
        yield
