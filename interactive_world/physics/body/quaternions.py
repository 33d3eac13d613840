"""Unit quaternions (w, x, y, z) as tuples, which for one at a time are far quicker than arrays.

Nothing here changes a quaternion's sign, so rotations that are built smoothly stay smooth.
"""

from math import atan2, cos, hypot, sin

from interactive_world.scenes.visuals import Vec3

Quat = tuple[float, float, float, float]
IDENTITY: Quat = (1.0, 0.0, 0.0, 0.0)


def about_x(angle: float) -> Quat:
    return (cos(angle / 2), sin(angle / 2), 0.0, 0.0)


def about_y(angle: float) -> Quat:
    return (cos(angle / 2), 0.0, sin(angle / 2), 0.0)


def about_z(angle: float) -> Quat:
    return (cos(angle / 2), 0.0, 0.0, sin(angle / 2))


def product(first: Quat, *rest: Quat) -> Quat:
    """Rotations composed like matrices: the last is applied first."""
    w, x, y, z = first
    for a, b, c, d in rest:
        w, x, y, z = (
            w * a - x * b - y * c - z * d,
            w * b + x * a + y * d - z * c,
            w * c - x * d + y * a + z * b,
            w * d + x * c - y * b + z * a,
        )
    return (w, x, y, z)


def inverse(q: Quat) -> Quat:
    return (q[0], -q[1], -q[2], -q[3])


def rotate(q: Quat, vector: Vec3) -> Vec3:
    return product(q, (0.0, *vector), inverse(q))[1:]


def arc(start: Vec3, end: Vec3) -> Quat:
    """The shortest rotation from one direction to another. Neither need be of unit length."""
    (a, b, c), (x, y, z) = start, end
    w = hypot(a, b, c) * hypot(x, y, z) + a * x + b * y + c * z
    return _unit(w, b * z - c * y, c * x - a * z, a * y - b * x)


def blend(start: Quat, end: Quat, share: float) -> Quat:
    return _unit(*(a + (b - a) * share for a, b in zip(start, end, strict=True)))


def from_axis_angle(vector: Vec3) -> Quat:
    angle = hypot(*vector)
    scale = sin(angle / 2) / angle if angle else 0.0
    return (cos(angle / 2), vector[0] * scale, vector[1] * scale, vector[2] * scale)


def to_axis_angle(q: Quat) -> Vec3:
    size = hypot(q[1], q[2], q[3])
    scale = 2.0 * atan2(size, q[0]) / size if size else 0.0
    return (q[1] * scale, q[2] * scale, q[3] * scale)


def _unit(w: float, x: float, y: float, z: float) -> Quat:
    size = hypot(w, x, y, z)
    return (w / size, x / size, y / size, z / size) if size else (0.0, 0.0, 0.0, 1.0)
