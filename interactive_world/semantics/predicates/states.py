"""Predicates of how things are."""

import re

from interactive_world.physics import warmth
from interactive_world.physics.devices import readout
from interactive_world.physics.state import volume_ml
from interactive_world.physics.stating import can_ring, has_screen
from interactive_world.semantics.facts import Facts
from interactive_world.semantics.predicates.registry import able_to, built_in

FULL_PERCENT = 90

_holds_substances = able_to("fill", "pour", "spill")


@built_in("open", "thing", applies_to=able_to("open"))
def is_open(facts: Facts, thing: str) -> bool:
    """It is open, however slightly."""
    return facts.state[thing].opening > 0


@built_in("closed", "thing", applies_to=able_to("open"))
def closed(facts: Facts, thing: str) -> bool:
    """It is fully shut."""
    return facts.state[thing].opening == 0


@built_in("locked", "thing", applies_to=able_to("open"))
def locked(facts: Facts, thing: str) -> bool:
    """It cannot be opened without its key."""
    return facts.state[thing].locked


@built_in("running", "thing", aliases=("toggled_on",), applies_to=able_to("switch"))
def running(facts: Facts, thing: str) -> bool:
    """It is switched on."""
    return facts.state[thing].running


@built_in("off", "thing", applies_to=able_to("switch"))
def off(facts: Facts, thing: str) -> bool:
    """It is switched off."""
    return not facts.state[thing].running


@built_in(
    "plugged_in",
    "thing",
    "thing",
    optional=1,
    applies_to=lambda device, socket=None: (
        device.can("plug") and (socket is None or socket.can("socket"))
    ),
)
def plugged_in(facts: Facts, device: str, socket: str | None = None) -> bool:
    """Its plug is in: in this socket, if one is given."""
    now = facts.state[device]
    return not now.unplugged and socket in (None, now.socket)


@built_in("ringing", "thing", applies_to=can_ring)
def ringing(facts: Facts, thing: str) -> bool:
    """The phone or timer is ringing."""
    return facts.state[thing].ringing


@built_in("showing", "thing", "text", applies_to=has_screen)
def showing(facts: Facts, thing: str, text: str) -> bool:
    """Its screen is lit and has these whole words on it, in any case and spacing."""
    shown = readout(facts.scene[thing], facts.state[thing])
    wanted = r"\s+".join(map(re.escape, text.casefold().split()))
    return bool(re.search(rf"(?<!\w){wanted}(?!\w)", shown.casefold()))


@built_in("cooked", "thing", applies_to=able_to("cook"))
def cooked(facts: Facts, food: str) -> bool:
    """It has been heated for long enough, and is not burnt."""
    return facts.scene[food].is_cooked(facts.state[food])


@built_in("burnt", "thing", aliases=("burned",), applies_to=able_to("cook"))
def burnt(facts: Facts, food: str) -> bool:
    """It has been heated for too long."""
    return facts.scene[food].is_burnt(facts.state[food])


@built_in("hot", "thing", gradual=True)
def hot(facts: Facts, thing: str) -> bool:
    """It is at 50 °C or more."""
    return facts.state[thing].temperature >= warmth.HOT_FROM


@built_in("cold", "thing", gradual=True)
def cold(facts: Facts, thing: str) -> bool:
    """It is below 10 °C."""
    return facts.state[thing].temperature < warmth.COLD_BELOW


@built_in("frozen", "thing", gradual=True)
def frozen(facts: Facts, thing: str) -> bool:
    """It is below 0 °C."""
    return facts.state[thing].temperature < warmth.FREEZING


@built_in("cut", "thing", aliases=("sliced",), applies_to=able_to("slice"))
def cut(facts: Facts, food: str) -> bool:
    """It has been cut up."""
    return facts.state[food].cut


@built_in("broken", "thing", applies_to=able_to("fragile"))
def broken(facts: Facts, thing: str) -> bool:
    """It is in pieces."""
    return facts.state[thing].broken


@built_in("dirty", "thing", aliases=("stained", "dusty"))
def dirty(facts: Facts, thing: str) -> bool:
    """It needs wiping or rinsing."""
    return facts.state[thing].dirty


@built_in("wet", "thing", aliases=("soaked",))
def wet(facts: Facts, thing: str) -> bool:
    """It is wet."""
    return facts.state[thing].wet


@built_in("contains", "thing", "substance", applies_to=_holds_substances, gradual=True)
def contains(facts: Facts, vessel: str, substance: str) -> bool:
    """It holds some of this substance."""
    return any(name == substance for name, _ in facts.state[vessel].contents)


@built_in("empty", "thing", applies_to=_holds_substances, gradual=True)
def empty(facts: Facts, vessel: str) -> bool:
    """It holds no substance."""
    return not facts.state[vessel].contents


@built_in(
    "full",
    "thing",
    "substance",
    aliases=("filled",),
    optional=1,
    applies_to=lambda thing: thing.part.vessel is not None,
    gradual=True,
)
def full(facts: Facts, thing: str, substance: str | None = None) -> bool:
    """It is at least 90% full: of this substance alone, if one is given."""
    vessel, contents = facts.scene[thing].part.vessel, facts.state[thing].contents
    assert vessel
    held_ml = dict(contents).get(substance, 0) if substance else volume_ml(contents)
    return 100 * held_ml >= FULL_PERCENT * vessel.capacity_ml


@built_in("stirred", "thing", applies_to=able_to("fill"))
def stirred(facts: Facts, vessel: str) -> bool:
    """It holds something, and has been stirred since anything was last poured in."""
    return facts.state[vessel].stirred and bool(facts.state[vessel].contents)


@built_in("spilled", "substance", aliases=("spilt",), optional=1, gradual=True)
def spilled(facts: Facts, substance: str | None = None) -> bool:
    """A spill is lying somewhere: with this substance in it, if one is given."""
    lying = (name for key in facts.scene.spills for name, _ in facts.state[key].contents)
    return any(substance in (None, name) for name in lying)
