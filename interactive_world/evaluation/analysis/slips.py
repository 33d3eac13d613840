"""Wrong steps: deeds that stand in for one of the oracle's, and what became of them."""

from dataclasses import dataclass
from typing import Literal

from interactive_world.evaluation.analysis.deeds import LOOKS, Deed
from interactive_world.evaluation.analysis.trace import Trace
from interactive_world.tasks.instance import AVOID

Kind = Literal["thing", "place", "setting", "repeat", "extra"]

_UNDONE_BY = {
    "Grab": ("Put",),
    "Put": ("Grab", "Put"),
    "Open": ("Close",),
    "Close": ("Open",),
    "TurnOn": ("TurnOn", "TurnOff"),
    "TurnOff": ("TurnOn",),
    "Attach": ("Detach", "Attach"),
    "Detach": ("Attach",),
    "UseComputer": ("UseComputer",),
    "Push": ("Push",),
    "Flip": ("Flip",),
    AVOID: ("Grab", "Put", "Pour"),
}
_POSTURES = ("Walk", "Sit", "Squat", "StandUp")


@dataclass(frozen=True)
class Slip:
    """``instead_of`` is the oracle's deed that it resembles. An ``extra`` resembles none.

    ``turn`` is that of picking the thing up, if the mistake began there.
    """

    deed: Deed
    kind: Kind
    instead_of: Deed | None
    turn: int
    undone: bool

    @property
    def things(self) -> frozenset[str]:
        return frozenset((*self.deed.things, *(self.instead_of.things if self.instead_of else ())))


def slips_of(trace: Trace) -> list[Slip]:
    slips = []
    for deed in trace.strays:
        kind, instead_of = _resemblance(trace, deed)
        # What could not be done is a wrong choice only if it was aimed at a look-alike.
        senseless = deed.refusal and not (instead_of and _are_alike(trace, deed, instead_of))
        if not (senseless or _is_innocent(trace, deed, kind)):
            turn = picked_up_in(trace, deed) if kind == "thing" else deed.turn
            slips.append(Slip(deed, kind, instead_of, turn, _is_undone(trace, deed)))
    return slips


def had_to_be_mended(trace: Trace, slip: Slip) -> bool:
    """Whether it was wrong even if all came right. Another way to the goal is no slip."""
    deed, wanted = slip.deed, slip.instead_of
    if slip.kind in ("extra", "repeat") or deed.verb in ("Walk", "Flip", "Push"):
        return False
    if deed.verb in ("Open", AVOID) or deed.refusal:
        return wanted in trace.done or wanted is None or not trace.score.passed
    if deed.verb == "Grab":
        return wanted in trace.done and not any(e.taken == deed.subject for e in _uses(trace, deed))
    return slip.undone


def picked_up_in(trace: Trace, deed: Deed) -> int:
    """The turn in which the thing that a deed uses was chosen, if that choice was wrong."""
    earlier = trace.deeds[: trace.deeds.index(deed)]
    grabs = [each for each in earlier if each.verb == "Grab" and each.subject == deed.taken]
    chosen = grabs and grabs[-1] in trace.strays and not _is_shown(trace, grabs[-1])
    return grabs[-1].turn if chosen else deed.turn


def _resemblance(trace: Trace, deed: Deed) -> tuple[Kind, Deed | None]:
    """Of the oracle's deeds with the same verb, the nearest, and how this one differs from it."""
    undone = [w for w in trace.still_wanted(deed.start_ms) if w.verb == deed.verb]
    peers = [*undone, *(w for w in trace.wanted if w.verb == deed.verb and w not in undone)]
    for wanted in peers:
        if wanted.things == deed.things:
            repeats = wanted not in undone and (deed.verb == "Pour" or deed.fulfils(wanted))
            return "repeat" if repeats else "setting", wanted
    if deed.verb in ("Put", "Attach", "Push"):
        for wanted in peers:
            if wanted.subject == deed.subject and (not deed.things[1:] or _is_a_goal(trace, deed)):
                return "place", wanted
    for wanted in peers:
        shared = any(own == other for own, other in _pairs(deed, wanted)[deed.verb == "Put" :])
        if shared or _are_alike(trace, deed, wanted):
            return "thing", wanted
    if deed.verb in ("Open", AVOID) and undone:
        return "thing", undone[0]
    return "extra", None


def _pairs(deed: Deed, wanted: Deed) -> list[tuple[str, str]]:
    return list(zip(deed.things, wanted.things, strict=False))


def _are_alike(trace: Trace, deed: Deed, wanted: Deed) -> bool:
    pairs = _pairs(deed, wanted)
    return bool(pairs) and all(trace.are_alike(*pair) for pair in pairs)


def _is_a_goal(trace: Trace, deed: Deed) -> bool:
    """Whether the place is one that things are meant to go to, and not just somewhere handy."""
    places = [w.things[1] for w in trace.wanted if w.verb == deed.verb and w.things[1:]]
    return any(
        place == deed.things[1] or trace.are_alike(place, deed.things[1]) for place in places
    )


def _is_innocent(trace: Trace, deed: Deed, kind: Kind) -> bool:
    """Putting a thing back, picking it up to be seen, and opening the way to something used."""
    if deed.verb == "Grab":
        return _is_shown(trace, deed)
    if deed.verb == "Open" and not deed.refusal:
        scene = trace.instance.scene
        if deed.subject in scene.things and scene[deed.subject].can("passage"):
            return deed.subject not in trace.named
        state = trace.course[0].world.state
        return any(
            deed.subject in (*scene.holders(state, each.subject), *each.things[1:])
            for each in trace.after(deed)
            if each.subject in scene.things and each.verb != "Grab"
        )
    return deed.puts_back or (deed.verb in (*_POSTURES, "Flip") and kind == "extra")


def _is_shown(trace: Trace, grab: Deed) -> bool:
    """Whether a thing was picked up to be looked at: it was, or it is evidence and went back."""
    put = next((each for each in trace.after(grab) if each.taken == grab.subject), None)
    looked = any(
        action.command.verb in (*LOOKS, "Flip") and grab.subject in action.command.targets
        for action in trace.end.since_request
        if grab.end_ms <= action.start_ms < (put.start_ms if put else trace.end.now_ms)
    )
    evidence = any(grab.subject in piece.things for piece in trace.instance.evidence)
    return put is not None and (looked or (evidence and put.puts_back))


def _uses(trace: Trace, grab: Deed) -> list[Deed]:
    return [each for each in trace.after(grab) if not each.puts_back]


def _is_undone(trace: Trace, deed: Deed) -> bool:
    if deed.refusal:
        return True
    if deed.verb in _POSTURES:
        return any(each.verb == deed.verb for each in trace.after(deed))
    undoing = _UNDONE_BY.get(deed.verb, ())
    return any(
        each.verb in undoing and deed.subject in (each.subject, each.taken)
        for each in trace.after(deed)
    )
