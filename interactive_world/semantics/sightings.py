"""Putting what the person has noticed into the terms of a percept."""

import functools
from collections import deque
from collections.abc import Mapping
from typing import Literal, NamedTuple

from interactive_world.physics.scene import Scene, Thing, room_at
from interactive_world.protocol import Sighting
from interactive_world.scenes.layout import Layout
from interactive_world.scenes.look_words import looks_of
from interactive_world.scenes.visuals import Vec3
from interactive_world.semantics.impressions import Impression, with_implied

_NO_SIGHT = "I can't see it"
_THERMOSTATS = ("oven", "hob", "kettle")


class Withheld(NamedTuple):
    """Label fields or states of one thing that the person cannot make out, and their reason."""

    facts: tuple[str, ...]
    because: str


class Glimpse(NamedTuple):
    """A thing as it was when last noticed. Furniture that is only known of has no ``state``."""

    state: Impression | None
    centre: Vec3
    facing_deg: float


class Knowledge(NamedTuple):
    """All that sightings are made from."""

    known: Mapping[str, Glimpse]
    sighted: bool
    withheld: Mapping[str, Withheld]
    in_view: set[str]
    in_reach: set[str]


class _Survey(NamedTuple):
    """``adrift`` are the things that lie on something which is not known."""

    knowledge: Knowledge
    sightings: dict[str, Sighting]
    adrift: set[str]


def sightings_of(scene: Scene, now: Knowledge) -> tuple[Sighting, ...]:
    """One for each known thing, by handle. Only what differs from last time is worked out."""
    latest, known, layout = _latest(scene), now.known, (scene.place or scene).layout
    found, stale = _still_good(latest[0], now) if latest else ({}, set(known))
    adrift = set()
    for key in stale:
        thing, glimpse = scene[key], known[key]
        parent = thing.owner or (glimpse.state.support if glimpse.state else None)
        bearer = (parent, scene[parent].bears) if parent and parent in known else None
        if parent and not bearer:
            adrift.add(key)
        senses = now.sighted, now.withheld.get(key), key in now.in_view, key in now.in_reach
        found[key] = thing.remembered(_sighting, layout, glimpse, bearer, *senses)
    latest.append(_Survey(now, found, adrift))
    return tuple(map(found.__getitem__, sorted(known)))


@functools.lru_cache(maxsize=8)
def _latest(scene: Scene) -> deque[_Survey]:
    return deque(maxlen=1)


def _still_good(last: _Survey, now: Knowledge) -> tuple[dict[str, Sighting], set[str]]:
    """The sightings to start from, and the keys of those that must be made afresh."""
    then = last.knowledge
    same_senses = (then.sighted, then.withheld) == (now.sighted, now.withheld)
    if not (same_senses and then.known.keys() <= now.known.keys()):
        return {}, set(now.known)
    stale = {key for key, glimpse in now.known.items() if then.known.get(key) is not glimpse}
    sensed = (then.in_view ^ now.in_view) | (then.in_reach ^ now.in_reach)
    return dict(last.sightings), stale | last.adrift | (sensed & now.known.keys())


def _sighting(
    thing: Thing,
    layout: Layout,
    glimpse: Glimpse,
    bearer: tuple[str, Literal["on", "inside"]] | None,
    sighted: bool,
    withheld: Withheld | None,
    in_view: bool,
    in_reach: bool,
) -> Sighting:
    """``bearer`` is the known thing that holds it, and how that bears things."""
    parent, relation = bearer or (None, None)
    part, state = thing.part, glimpse.state
    hidden = with_implied(withheld.facts if withheld else ())
    handled = bool(state and state.lifted)
    prints = [each for each in part.prints if sighted and (each.side != "back" or handled)]
    lines = [each.text for each in prints if each.field not in hidden]
    unread = "screen" in hidden or ("temperature" in hidden and thing.part.device in _THERMOSTATS)
    if state and state.readout and not unread:
        lines.append(state.readout)
    width, depth, height = (round(2 * half, 3) for half in part.bounds.half)
    has_text = part.prints or part.device in ("screen", "phone")
    sees_color = sighted and "color" not in hidden
    return Sighting(
        handle=thing.key,
        noun=part.noun,
        room=room_at(layout, glimpse.centre),
        position=glimpse.centre,
        size=(width, depth, height),
        names=part.names,
        color=part.color if sees_color else "",
        facing_deg=glimpse.facing_deg if thing.model.has_front else None,
        parent=parent,
        relation="held" if state and state.held else "part" if parent and thing.owner else relation,
        states=tuple(word for word in state.words if word not in hidden) if state else (),
        contents=state.contents if state and "contents" not in hidden else (),
        affordances=tuple(sorted(part.affordances)),
        text="\n".join(lines),
        unreadable=withheld.because if withheld else _NO_SIGHT * (not sighted and bool(has_text)),
        in_view=in_view,
        within_reach=in_reach,
        looks=looks_of(part) if sees_color else (),
    )
