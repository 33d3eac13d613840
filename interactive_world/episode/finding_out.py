"""A refusal tells of a state only once the person has perceived it, and never of a withheld one."""

import re
from dataclasses import replace
from typing import NamedTuple

from interactive_world.motion.refusal import AlreadySo, Reason, Refusal
from interactive_world.motion.rehearsal import Mishap, Rehearsal
from interactive_world.motion.timeline import Timeline
from interactive_world.physics.pose import ground_distance
from interactive_world.physics.scene import Thing
from interactive_world.protocol import Command
from interactive_world.semantics.impressions import impression, with_implied
from interactive_world.semantics.perception import Awareness
from interactive_world.semantics.primitives.moving import walk_to
from interactive_world.semantics.world import World

NO_LUCK = "I can't seem to do that."

_CHECKING_MS = 800
_PLACE = "place"
# What a refusal says of "the <noun>", by the state that this rests on.
_WORDINGS = {
    "on": "is already on|is already off",
    "open": "is already open|is already shut|is shut|won't start with its door open",
    "locked": "is locked|is already locked|on the way is locked",
    "unplugged": "isn't plugged in|is already plugged in|won't come on",
    "ringing": "isn't ringing",
    "cooked": "is already cooked",
    "burnt": "is burnt",
    "cut": "is already cut",
    "empty": "is empty",
    "full": "is full",
    "frozen": "is frozen solid",
    "broken": "is broken|is in pieces.*",
    "upside down": "is upside down",
    "fallen over": "has fallen over",
    "attached": "is already attached|is(n't)? attached to .*|won't come away.*",
    _PLACE: "is on the floor already|isn't (on|in) the .*",
}
_TELLING = [
    *(
        (fact, re.compile(rf"(?:The|What's in the) (.+?) (?:{words})\."))
        for fact, words in _WORDINGS.items()
    ),
    ("empty", re.compile(r"I'd have to empty the (.+) first\.")),
]


class Grounds(NamedTuple):
    """The state that a refusal rests on."""

    thing: Thing
    fact: str

    def learnt(self, awareness: Awareness, world: World) -> Awareness:
        """A lock is tried. Anything else is taken in, unless it is remembered rightly."""
        scene, state, key = world.scene, world.state, self.thing.key
        if self.fact == "locked":
            return (
                awareness if key in awareness.tried else awareness.having_tried(scene, state, key)
            )
        if _remembers(world, awareness, self):
            return awareness
        return awareness.noticing(scene, state, (key,))


class Response(NamedTuple):
    """What the person does, if anything, and then the refusal that they give, if any."""

    timeline: Timeline | None
    refusal: Refusal | None


def response_to(world: World, awareness: Awareness, command: Command, refusal: Refusal) -> Response:
    """Someone who would have to go and look does so, and goes ahead if by then they can."""
    grounds = grounds_of(world, command, refusal.detail)
    if grounds is None or _is_known(world, awareness, grounds):
        return Response(None, refusal)
    ignorance, body = awareness.ignorance(world.scene), world.state.body
    rehearsal = Rehearsal(world.scene, world.state, ignorance)
    try:
        if not rehearsal.carries(grounds.thing):
            walk_to(rehearsal, grounds.thing, stooping=True)
    except Refusal as blocked:
        if grounds_of(world, command, blocked.detail) in (None, grounds):
            return Response(None, blocked)
        return response_to(world, awareness, command, blocked)
    except Mishap as mishap:
        rehearsal.end_segment()
        return Response(Timeline.of(body, rehearsal.keyframes, str(mishap)), None)
    rehearsal.move(ms=_CHECKING_MS)
    rehearsal.end_segment()
    look = Timeline.of(body, rehearsal.keyframes)
    # What would upset a plan waits for the end of the whole action.
    calm = replace(world, schedule=tuple(e for e in world.schedule if not e.upsets_plans))
    there = calm.begin(look).advance(world.now_ms + look.duration_ms)
    plan = there.plan(command, ignorance)
    if isinstance(plan, Refusal):
        return Response(look, _as_found(there, awareness, command, plan))
    return Response(Timeline.of(body, (*rehearsal.keyframes, *plan.keyframes), plan.mishap), None)


def grounds_of(world: World, command: Command, detail: str) -> Grounds | None:
    for fact, wording in _TELLING:
        if match := wording.fullmatch(detail):
            thing = _meant(world, command, match[1], fact)
            return Grounds(thing, fact) if thing else None
    return None


def _meant(world: World, command: Command, noun: str, fact: str) -> Thing | None:
    """A target, what holds or belongs to one, or a locked door that stands in the way."""
    scene, state = world.scene, world.state
    keys = [key for name in command.targets for key in _keys(world, name)]
    keys += [holder for key in keys for holder in scene.holders(state, key)]
    keys += [part.key for key in keys for part in scene.parts_of(key)]
    if fact == "locked":
        keys = [key for key in (*keys, *scene.keys) if state[key].locked]
    return next((scene[key] for key in keys if scene[key].noun == noun), None)


def _keys(world: World, name: str) -> list[str]:
    """A bare noun means the one in hand, or else the nearest."""
    scene, state = world.scene, world.state

    def distance(key: str) -> float:
        gap = ground_distance(state.body.position, world.facts.centre(key))
        return 0 if state[key].hand else round(gap, 6)

    return sorted(scene.meant_by(name), key=distance)[:1]


def _is_withheld(awareness: Awareness, grounds: Grounds) -> bool:
    withheld = awareness.withheld.get(grounds.thing.key)
    return withheld is not None and grounds.fact in with_implied(withheld.facts)


def _is_known(world: World, awareness: Awareness, grounds: Grounds) -> bool:
    """Whether the person remembers it as it now is, or can perceive it from where they are."""
    if _is_withheld(awareness, grounds):
        return False
    if grounds.fact == "locked":
        return grounds.thing.key in awareness.tried
    return _remembers(world, awareness, grounds) or _remembers(
        world, awareness.noticing(world.scene, world.state), grounds
    )


def _remembers(world: World, awareness: Awareness, grounds: Grounds) -> bool:
    thing, fact = grounds
    glimpse = awareness.noticed.get(thing.key)
    if glimpse is None or glimpse.state is None:
        return False
    now = impression(thing, world.state[thing.key], awareness.sighted, True, False)
    if fact == _PLACE:
        return glimpse.state.support == now.support
    return (fact in glimpse.state.words) == (fact in now.words)


def _as_found(
    world: World, awareness: Awareness, command: Command, refusal: Refusal
) -> Refusal | None:
    """What can be said on the spot. Finding a withheld state already so is like making it so."""
    grounds = grounds_of(world, command, refusal.detail)
    if grounds is None:
        return refusal
    for key in world.scene.shut_in(world.state, grounds.thing.key):
        # Food is watched through an oven's door.
        if not world.scene[key].can("heat"):
            return Refusal(Reason.PRECONDITION_UNMET, f"The {world.scene[key].noun} is shut.")
    if not _is_withheld(awareness, grounds):
        return refusal
    return None if isinstance(refusal, AlreadySo) else Refusal(Reason.PRECONDITION_UNMET, NO_LUCK)
