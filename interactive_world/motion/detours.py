"""Ways round an obstacle for a hand on its way to its work, or back."""

from collections.abc import Iterator

from interactive_world.physics.body.state import Hand

_OVER_MM = (120, 260)
_ROUND_MM = (160, -160)


def detours(near: Hand, far: Hand) -> Iterator[tuple[Hand, ...]]:
    """Stops between a hand that is near the body and one at its work, the least effort first."""
    yield (far._replace(x=min(near.x, far.x)),)
    yield (far._replace(z=max(near.z, far.z)),)
    for over in _OVER_MM:
        height = max(near.z, far.z + over)
        yield near._replace(z=height), far._replace(z=height)
    for aside in _ROUND_MM:
        yield far._replace(x=min(near.x, far.x), y=far.y + aside), far._replace(y=far.y + aside)
    yield (far._replace(x=near.x // 3),)
