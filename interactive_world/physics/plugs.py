"""Mains cords and the sockets that they reach."""

import math

import numpy as np

from interactive_world.physics.geometry import Geometry
from interactive_world.physics.pose import Vec2
from interactive_world.physics.scene import Scene, Thing
from interactive_world.physics.state import Patch, WorldState
from interactive_world.scenes.model import Mount
from interactive_world.scenes.visuals import Vec3

CORD_M = 1.5
"""How far the middle of a device can be from its socket."""

PULLED_OUT: Patch = {"socket": None, "unplugged": True, "running": False}


def outlets(socket: Thing) -> list[Mount]:
    return [mount for mount in socket.part.mounts if mount.connector == "plug"]


def plugged_into(state: WorldState, socket: str) -> list[str]:
    return [k for k, now in state.things.items() if now.socket == socket and not now.unplugged]


def has_room(state: WorldState, socket: Thing) -> bool:
    return len(plugged_into(state, socket.key)) < len(outlets(socket))


def cord_reaches(geometry: Geometry, device: str, socket: str) -> bool:
    """Cords go through no walls."""
    scene, ends = geometry.scene, (geometry.centre(device), geometry.centre(socket))
    same_room = scene.room_at(ends[0]) == scene.room_at(ends[1])
    return same_room and round(math.dist(*ends), 6) <= CORD_M


def loose_plug(device: Thing) -> Vec3:
    """Where a plug that is out lies, in its device's frame: on the same surface, just in front."""
    half_width, half_depth, _ = device.part.bounds.half
    return 0.6 * min(half_width, 0.26) - 0.04, -min(half_depth, 0.2) - 0.05, 0.025


def sockets_of(scene: Scene) -> list[Thing]:
    return [thing for thing in scene.things.values() if thing.can("socket")]


def slack_m(geometry: Geometry, device: str, socket: str, direction: Vec2) -> float:
    """How far a device can move along the floor before its cord is taut."""
    x, y, z = np.subtract(geometry.centre(device), geometry.centre(socket)).tolist()
    along = x * direction[0] + y * direction[1]
    spare = along * along + (CORD_M - 0.005) ** 2 - (x * x + y * y + z * z)
    return float(max(math.sqrt(max(spare, 0)) - along, 0))
