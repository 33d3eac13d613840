"""What Attach and Detach do with a mains device."""

import math

from interactive_world.motion.plugging import work_plug
from interactive_world.motion.refusal import Reason, Refusal
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.motion.timeline import Deed
from interactive_world.physics import plugs
from interactive_world.physics.geometry import geometry_of
from interactive_world.physics.mounts import Site
from interactive_world.physics.scene import Thing
from interactive_world.physics.state import Changes
from interactive_world.semantics.primitives.hands import require_set_down, require_uncovered
from interactive_world.semantics.primitives.registry import require_change


def plug_in(rehearsal: Rehearsal, device: Thing, socket: Thing | None) -> None:
    now, targets = (
        rehearsal.state[device.key],
        (device.key, socket.key) if socket else (device.key,),
    )
    if socket and not socket.can("socket"):
        raise Refusal(Reason.MISSING_AFFORDANCE, f"I can't plug anything into the {socket.noun}.")
    in_place = not now.unplugged and (socket is None or now.socket == socket.key)
    require_change(in_place, f"The {device.noun} is already plugged in.")
    require_set_down(rehearsal, device)
    require_uncovered(rehearsal, device)
    socket = socket or _usual_socket(rehearsal, device)
    if socket and not plugs.cord_reaches(rehearsal.geometry, device.key, socket.key):
        raise Refusal(Reason.OUT_OF_REACH, f"The cord of the {device.noun} won't reach.")
    if socket and not plugs.has_room(rehearsal.state, socket):
        raise Refusal(Reason.NO_FREE_PLACEMENT, f"The {socket.noun} is full.")
    if not now.unplugged:
        _pull(rehearsal, device, None)
    changes: Changes = {device.key: {"unplugged": False, "socket": socket.key if socket else None}}
    outlet = _outlet(rehearsal, device, socket) if socket else None
    work_plug(rehearsal, device, outlet, changes, Deed("Attach", targets))


def unplug(rehearsal: Rehearsal, device: Thing) -> None:
    require_change(rehearsal.state[device.key].unplugged, f"The {device.noun} isn't plugged in.")
    require_set_down(rehearsal, device)
    require_uncovered(rehearsal, device)
    _pull(rehearsal, device, Deed("Detach", (device.key,)))


def _pull(rehearsal: Rehearsal, device: Thing, deed: Deed | None) -> None:
    socket = rehearsal.state[device.key].socket
    outlet = _outlet(rehearsal, device, rehearsal.scene[socket]) if socket else None
    work_plug(rehearsal, device, outlet, {device.key: {"unplugged": True, "socket": None}}, deed)


def _outlet(rehearsal: Rehearsal, device: Thing, socket: Thing) -> Site:
    """Plugs fill a socket's outlets in the order of their devices."""
    devices = {*plugs.plugged_into(rehearsal.state, socket.key), device.key}
    place = sum(rehearsal.scene[key].index < device.index for key in devices)
    outlets = plugs.outlets(socket)
    return Site(socket, outlets[place % len(outlets)])


def _usual_socket(rehearsal: Rehearsal, device: Thing) -> Thing | None:
    """The nearest socket with room. Failing that, none, for the hidden one where it first stood."""
    scene, geometry, key = rehearsal.scene, rehearsal.geometry, device.key
    here = geometry.centre(key)
    near = [each for each in plugs.sockets_of(scene) if plugs.cord_reaches(geometry, key, each.key)]
    near.sort(key=lambda each: round(math.dist(here, geometry.centre(each.key)), 6))
    if free := [each for each in near if plugs.has_room(rehearsal.state, each)]:
        return free[0]
    at_first = geometry_of(scene, scene.initial).centre(key)
    at_home = scene.room_at(here) == scene.room_at(at_first)
    if (
        at_home
        and scene.initial[key].socket is None
        and math.dist(here, at_first) < plugs.CORD_M / 2
    ):
        return None
    if near:
        return near[0]
    raise Refusal(Reason.OUT_OF_REACH, f"There's no socket near the {device.noun}.")
