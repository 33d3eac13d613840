"""Another answer changes only pixels: no words, no times, and nothing that the person can tell."""

import re
from collections import Counter

from interactive_world.authoring.gate.trial import Flaw, Flaws, Trial, doing, replayed
from interactive_world.episode.episode import Episode
from interactive_world.episode.frames import Sampling
from interactive_world.episode.twins import Impression, impressions, in_place_of
from interactive_world.physics.body.camera import head_camera
from interactive_world.protocol import Command, Intent
from interactive_world.tasks.instance import Instance

_CODE = re.compile(r"\w*[^\W_]_\w+|[<\[{][^\s>\]}]*[>\]}]")
# In metres for the camera's place, and about a degree for its axes.
_SAME_VIEW = 0.02
_MENDS = {
    "place": "Put it where they cannot see it, or let something else decide.",
    "color": "Withhold 'color', or draw it apart from the answer.",
    "look": "Use things of one kind, and withhold 'color' if that decides.",
    "text": "Withhold the label's field, or 'screen'.",
    "state": "Withhold that state.",
    "contents": "Withhold 'contents'.",
}


def speech_is_plain(trial: Trial) -> Flaws:
    for utterance in trial.end.dialogue:
        if utterance.speaker == "person" and (code := _CODE.search(utterance.text)):
            yield Flaw(f"The person says '{code[0]}' aloud. Use plain words.", ("request",))
            return


def answer_is_in_no_words(trial: Trial) -> Flaws:
    for rival in trial.rivals:
        for field, first in _words(trial.instance).items():
            second = _words(rival.instance)[field]
            if first != second:
                yield Flaw(
                    f"What the person says changes with the answer: {first!r}, or else "
                    f"{second!r}. Let no hidden role reach it.",
                    (field,),
                )
                return
        if Sampling("new").times_ms(trial.opening) != Sampling("new").times_ms(rival.opening):
            yield Flaw(
                "The frames' times change with the answer. Give the warm-up the same number of "
                "steps for each answer, and a 'takes' to each step that differs or follows one.",
                ("warmup",),
            )
            return


def _words(instance: Instance) -> dict[str, object]:
    return {
        "request": instance.request,
        "events": [(event.after_ms, event.say) for event in instance.events if event.say],
        "withheld": sorted({each.because for each in instance.withheld.values()}),
    }


def person_cannot_tell(trial: Trial) -> Flaws:
    """For as long as the right advice is the same, and after a good look at the evidence."""
    for rival in trial.rivals:
        shared = trial.first_difference(rival) + 1
        pairs = list(zip(trial.course[:shared], rival.course[:shared], strict=True))
        if trial.instance.sighted:
            pairs.append(_after_looking(trial, rival))
        for own, other in pairs:
            if flaw := _giveaway(own, other):
                yield flaw
                return


def _after_looking(trial: Trial, rival: Trial) -> tuple[Episode, Episode]:
    pair = trial.opening, rival.opening
    if trial.instance.routine:
        return pair
    things = trial.instance.scene.things
    shown = {key for each in pair for piece in each.instance.evidence for key in piece.things}
    # Like things may have changed places, and both must walk to the same spots and see the same.
    shown |= {in_place_of(key, pair[1], pair[0]) for key in shown}
    known = sorted(key for key in shown if key in things and pair[0].awareness.knows(things[key]))
    theirs = [in_place_of(key, *pair) for key in known]
    return _having_looked(pair[0], known), _having_looked(pair[1], theirs)


def _having_looked(episode: Episode, keys: list[str]) -> Episode:
    return replayed(episode, (doing(Intent(commands=(Command("LookAt", (k,)),))) for k in keys))


def _giveaway(own: Episode, other: Episode) -> Flaw | None:
    first, second = impressions(own), impressions(other)
    if first == second:
        said = [[each.text for each in episode.dialogue[1:]] for episode in (own, other)]
        if said[0] == said[1] or own.instance.events != other.instance.events:
            return None
        odd = next(iter([t for t in (*said[0], *said[1]) if (t in said[0]) != (t in said[1])]), "")
        return Flaw(f"The person says {odd!r} for one answer, and not for another.", ("withheld",))
    chanced_on = _noticed_by_one(own, other)
    for mine, theirs in ((first - second, second - first), (second - first, first - second)):
        for one in (each for each in mine if each.noun not in chanced_on):
            return _telling_thing(one, list(theirs), own.instance)
    nouns = sorted({each.noun for each in (first - second) + (second - first)})
    seen = f"the {', the '.join(nouns[:3])}"
    if _same_view(own, other):
        message = f"The person notices {seen} for one answer, and not for another."
        return Flaw(f"{message} {_MENDS['place']}", ("roles",))
    if own.turns:
        return Flaw(
            f"By turn {len(own.turns)}, where the person goes depends on the answer, so they "
            f"notice other things ({seen}). Keep the routine, and the places of what they look at, "
            "the same for every answer.",
            ("routine" if own.instance.routine else "evidence",),
        )
    return Flaw(
        "The warm-up leaves the person standing or looking in a way that depends on the answer, so "
        f"they notice other things ({seen}). End it with steps that are the same for every "
        "answer, such as a [Walk] to something else and one back.",
        ("warmup",),
    )


def _noticed_by_one(own: Episode, other: Episode) -> set[str]:
    """The nouns of which the person has noticed more in one episode than in the other."""
    counts = [
        Counter(each.world.scene[key].noun for key in each.awareness.noticed)
        for each in (own, other)
    ]
    nouns = {*(counts[0] - counts[1]), *(counts[1] - counts[0])}
    scene, odd = own.world.scene, own.awareness.noticed.keys() ^ other.awareness.noticed.keys()
    return nouns | {scene[key].noun for key in odd if key in scene.things and scene[key].fixed}


def _same_view(own: Episode, other: Episode) -> bool:
    first, second = (head_camera(each.world.state.body) for each in (own, other))
    return bool(abs(first - second).max() <= _SAME_VIEW)


def _telling_thing(one: Impression, others: list[Impression], instance: Instance) -> Flaw:
    alike = [each for each in others if (each.noun, each.place) == (one.noun, one.place)]
    if not alike:
        message = f"The person sees the {one.noun} in a place that depends on the answer."
        return Flaw(f"{message} {_MENDS['place']}", ("roles",))
    field, mine, theirs = next(
        each for each in zip(Impression._fields, one, alike[0], strict=True) if each[1] != each[2]
    )
    either = " or ".join(map(_in_words, (mine, theirs)))
    message = f"The person can tell the answer by the {one.noun}'s {field}: {either}."
    return Flaw(f"{message} {_MENDS[field]}", ("withheld" if instance.withheld else "hidden",))


def _in_words(value: object) -> str:
    text = ", ".join(map(str, value)) if isinstance(value, tuple) else str(value)
    return repr(text) if text else "nothing"
