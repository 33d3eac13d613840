"""What a person makes of one thing's state, by sight and by touch."""

from typing import NamedTuple

from interactive_world.physics import warmth
from interactive_world.physics.body.state import FULL
from interactive_world.physics.devices import readout
from interactive_world.physics.liquids import is_liquid
from interactive_world.physics.scene import Thing
from interactive_world.physics.state import ThingState, volume_ml

_FULL_PERCENT = 95
_BY_BAND = ("frozen", "cold", "", "warm", "hot", "hot")
_WITHHELD_WITH = {
    "temperature": ("frozen", "cold", "warm", "hot", "boiling"),
    "hot": ("boiling",),
    "contents": ("full", "empty"),
    "empty": ("full", "contents"),
    "on": ("off", "screen"),
    "off": ("on", "screen"),
    "open": ("closed",),
    "closed": ("open",),
}

STATE_WORDS = (
    *("open", "closed", "locked", "on", "off", "unplugged", "ringing", "calling"),
    *("cooked", "burnt", "cut", "empty", "full", *_WITHHELD_WITH["temperature"]),
    *("wet", "dirty", "broken", "upside down", "fallen over", "attached"),
)
WITHHOLDABLE = ("color", "contents", "screen", "temperature", *STATE_WORDS)
"""What a task can withhold of a thing, besides the fields of its label."""


class Impression(NamedTuple):
    """It holds words and no measures, so it stays the same while a temperature drifts."""

    words: tuple[str, ...]
    support: str | None
    held: bool
    lifted: bool
    contents: tuple[str, ...]
    readout: str


def impression(
    thing: Thing, now: ThingState, sighted: bool, felt: bool, lock_tried: bool
) -> Impression:
    """Frost and steam can be seen. Any other warmth or cold must be ``felt``."""
    vessel, volume = thing.part.vessel, volume_ml(now.contents)
    switched = thing.can("switch") or thing.can("call")
    liquid = is_liquid(now.contents)
    feel = _BY_BAND[warmth.band(now.temperature)]
    shows = feel == "frozen" or (feel == "hot" and liquid)
    loose = not (now.hand or now.mount)
    applies = {
        "open": thing.part.joint and now.opening,
        "closed": thing.part.joint and not now.opening,
        "locked": now.locked and lock_tried,
        "on": switched and now.running,
        "off": thing.can("switch") and not now.running,
        "unplugged": now.unplugged,
        "ringing": now.ringing,
        "calling": now.calling,
        "cooked": sighted and thing.is_cooked(now),
        "burnt": thing.is_burnt(now),
        "cut": now.cut,
        "empty": thing.can("pour") and not (volume or now.broken) and (vessel or now.taken_from),
        "full": vessel and 100 * volume >= _FULL_PERCENT * vessel.capacity_ml,
        feel: felt or (sighted and shows),
        "boiling": liquid and now.temperature >= warmth.BOILING,
        "wet": now.wet,
        "dirty": now.dirty and sighted,
        "broken": now.broken,
        "upside down": 2 * now.flip > FULL,
        "fallen over": loose and not (now.pose.is_level or now.broken),
        "attached": now.mount,
    }
    open_to_view = sighted and (vessel or thing.can("spill"))
    return Impression(
        tuple(word for word in STATE_WORDS if applies.get(word)),
        now.support,
        now.hand is not None,
        now.taken_from is not None,
        tuple(name for name, _ in now.contents) if open_to_view else (),
        readout(thing, now) if sighted else "",
    )


def with_implied(withheld: tuple[str, ...]) -> set[str]:
    """Withheld facts, and the words that would give them away."""
    return {*withheld, *(word for fact in withheld for word in _WITHHELD_WITH.get(fact, ()))}
