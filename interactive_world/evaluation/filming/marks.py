"""Finding the deciding evidence in each picture, and following it steadily from one to the next."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy import ndimage

from interactive_world.physics.geometry import frame_index, frames_of
from interactive_world.physics.pose import Floats, localised, transformed
from interactive_world.rendering.renderer import Picture
from interactive_world.rendering.stage import object_id
from interactive_world.semantics.world import World
from interactive_world.tasks.instance import Evidence

FADE_S = 0.25

_SHRINKING_S = 0.25
_LEAST_SHARE = 1 / 25_000
"""How much of the picture a thing must fill to get a mark. A quarter of this keeps it."""


class Mark(NamedTuple):
    """``box`` is left, top, right and bottom, in pixels. Of like things, one has the ``label``."""

    key: str
    box: tuple[float, ...]
    opacity: float
    label: str


class Sighting(NamedTuple):
    """``anchor`` is where the thing's middle falls, which a hand in front of it does not move."""

    label: str
    box: Floats | None
    share: float
    anchor: Floats | None


def sightings(
    evidence: Sequence[Evidence], world: World, picture: Picture, camera: Floats, fov_deg: float
) -> dict[str, Sighting]:
    """Each piece of evidence, and the place that hides it once it has been put there."""
    scene, frames = world.scene, frames_of(world.scene, world.state)
    spans = ndimage.find_objects(picture.ids)
    height, width = picture.ids.shape
    focal_px = width / 2 / math.tan(math.radians(fov_deg / 2))

    def sighting(key: str, label: str) -> Sighting:
        numbers = [object_id(thing) for thing in (scene[key], *scene.parts_of(key))]
        found = {n: span for n in numbers if n <= len(spans) and (span := spans[n - 1])}
        area = sum(np.count_nonzero(picture.ids[span] == n) for n, span in found.items())
        boxes = np.array([(x.start, y.start, x.stop, y.stop) for y, x in found.values()], float)
        box = np.r_[boxes[:, :2].min(axis=0), boxes[:, 2:].max(axis=0)] if found else None
        middle = transformed(frames[frame_index(scene[key])], scene[key].part.bounds.centre)
        x, y, back = localised(camera, middle)
        anchor = None
        if max(abs(x) / width, abs(y) / height) * focal_px < -back:
            anchor = np.array([x, -y, x, -y]) * focal_px / -back
        return Sighting(label, box, area / picture.ids.size, anchor)

    seen = {k: sighting(k, f"Evidence: {scene[k].noun}") for each in evidence for k in each.things}
    for key, place in ((k, each.entering) for each in evidence for k in each.things):
        if place and place not in seen:
            seen[place] = sighting(place, f"Evidence: {scene[key].noun} inside")
            if seen[key].box is not None or place not in scene.shut_in(world.state, key):
                seen[place] = seen[place]._replace(box=None, share=0.0)
    return seen


@dataclass
class _Track:
    box: Floats
    anchor: Floats | None
    opacity: float


class Tracker:
    """Steadies marks: they fade in and out, move with their things at once, and shrink slowly."""

    def __init__(self, fps: int) -> None:
        self._fade, self._shrink = 1 / (FADE_S * fps), 1 - math.exp(-1 / (_SHRINKING_S * fps))
        self._tracks: dict[str, _Track] = {}
        self._begun = False

    def follow(self, seen: dict[str, Sighting]) -> tuple[Mark, ...]:
        """The marks of the next frame."""
        for key, now in seen.items():
            if track := self._tracks.get(key):
                self._move(track, now)
                if track.opacity <= 0:
                    del self._tracks[key]
            elif now.box is not None and now.share >= _LEAST_SHARE:
                opacity = min(self._fade, 1) if self._begun else 1
                self._tracks[key] = _Track(now.box, now.anchor, opacity)
        self._begun = True
        # The thing that came into view first keeps the label, so that it does not hop about.
        owners = {seen[key].label: key for key in reversed(self._tracks)}
        labels = {key: label for label, key in owners.items()}
        return tuple(
            Mark(key, tuple(track.box.round(1).tolist()), track.opacity, labels.get(key, ""))
            for key, track in self._tracks.items()
        )

    def _move(self, track: _Track, now: Sighting) -> None:
        anchored = track.anchor is not None and now.anchor is not None
        if track.anchor is not None and now.anchor is not None:
            track.box = track.box + now.anchor - track.anchor
        track.anchor = now.anchor
        if now.box is None or now.share < _LEAST_SHARE / 4:
            track.opacity = track.opacity - self._fade if anchored else 0
            return
        eased = track.box + (now.box - track.box) * (self._shrink if anchored else 1)
        track.box = np.r_[np.minimum(eased, now.box)[:2], np.maximum(eased, now.box)[2:]]
        track.opacity = min(track.opacity + self._fade, 1)
