"""Drawing a script's frames, one at a time."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PIL import Image, ImageDraw

from interactive_world.evaluation.filming import captions, cards, paint
from interactive_world.evaluation.filming.brackets import draw_marks
from interactive_world.evaluation.filming.cards import Card
from interactive_world.evaluation.filming.following import Viewpoint, follow
from interactive_world.evaluation.filming.marks import (
    Mark,
    Sighting,
    Tracker,
    sightings,
)
from interactive_world.evaluation.filming.script import Beat
from interactive_world.evaluation.filming.treatment import Treatment
from interactive_world.evaluation.replay import Replay
from interactive_world.physics.body.camera import head_camera
from interactive_world.semantics.world import World

_DISSOLVE_S = 0.3
_INSET_SHARE = 0.085
"""Of the picture's area."""


class Take(NamedTuple):
    """A picture with nothing over it, and where the evidence is in it."""

    image: Image.Image
    seen: dict[str, Sighting]


class Shoot:
    """``ends`` are the title card and the end card, if the film has them."""

    def __init__(
        self,
        replayed: Replay,
        beats: Sequence[Beat],
        treatment: Treatment,
        ends: tuple[Card, Card] | None = None,
    ) -> None:
        self._episode, self._sent, self._beats = replayed.episode, replayed.optics, beats
        self._treatment, self._ends = treatment, ends
        self._film = replayed.film(treatment.renderer)
        self._times_ms = sorted({beat.time_ms for beat in beats})
        self._viewpoints: dict[int, Viewpoint] = {}
        if treatment.view == "third":
            shape = treatment.width / treatment.height
            path = follow(self._episode, self._times_ms, treatment.fps, shape)
            self._viewpoints = dict(zip(self._times_ms, path, strict=True))

    def __len__(self) -> int:
        return len(self._beats) + sum(map(self._length_of, self._ends or ()))

    def frames(self) -> Iterator[Image.Image]:
        """A frame that is the same as the one before it is the very same object."""
        for index, frame in enumerate(self._story(self._beats)):
            if self._ends and index == 0:
                yield from reversed(self._dissolve(frame, self._beats[0], self._ends[0]))
            yield frame
        if self._ends:
            yield from self._dissolve(frame, self._beats[-1], self._ends[1])

    def samples(self, count: int) -> Iterator[Image.Image]:
        """Frames from all through the film, and its cards."""
        spread = self._times_ms[:: math.ceil(len(self._times_ms) / count)]
        beats = {beat.time_ms: beat for beat in self._beats}
        for index, frame in enumerate(self._story([beats[time] for time in spread])):
            yield frame
            if self._ends and index in (0, len(spread) - 1):
                yield cards.draw_card(frame, self._ends[index > 0])

    def _story(self, beats: Sequence[Beat]) -> Iterator[Image.Image]:
        worlds = self._episode.worlds_at(beat.time_ms for beat in beats)
        trackers = [Tracker(self._treatment.fps), Tracker(self._treatment.fps)]
        drawn_ms = composed = leg = None
        for beat, world in zip(beats, worlds, strict=True):
            if beat.time_ms != drawn_ms:
                drawn_ms, takes = beat.time_ms, self._takes(world)
            if (viewpoint := self._viewpoints.get(beat.time_ms)) and viewpoint.leg != leg:
                leg, trackers[0] = viewpoint.leg, Tracker(self._treatment.fps)
            marks = [each.follow(take.seen) for each, take in zip(trackers, takes, strict=False)]
            if (beat, marks) != composed:
                composed, frame = (beat, marks), self._compose(beat, takes, marks)
            yield frame

    def _takes(self, world: World) -> list[Take]:
        """The main picture, and then any inset."""
        treatment, sent = self._treatment, self._sent
        if treatment.view == "first":
            return [self._take(world, treatment.size, treatment.head_fov_deg(sent))]
        viewpoint = self._viewpoints[world.now_ms]
        takes = [self._take(world, treatment.size, viewpoint.fov_deg, viewpoint)]
        if treatment.inset:
            takes.append(self._take(world, self._inset_size(), sent.fov_deg))
        return takes

    def _take(
        self, world: World, size: tuple[int, int], fov_deg: float, outside: Viewpoint | None = None
    ) -> Take:
        episode, camera = self._episode, outside.camera if outside else None
        optics = self._treatment.optics(size, fov_deg)
        picture = self._film.picture(world, episode.appearance, camera, optics)
        seen = {}
        if self._treatment.marks:
            camera = head_camera(world.state.body) if camera is None else camera
            seen = sightings(episode.instance.evidence, world, picture, camera, fov_deg)
        return Take(Image.fromarray(picture.color), seen)

    def _inset_size(self) -> tuple[int, int]:
        """In the shape of the frames that the assistant was sent."""
        (width, height), shape = self._treatment.size, self._sent.width / self._sent.height
        across = min(math.sqrt(_INSET_SHARE * width * height * shape), width * 0.4)
        across = min(across, height * 0.4 * shape)
        return max(round(across), 2), max(round(across / shape), 2)

    def _compose(
        self, beat: Beat, takes: Sequence[Take], marks: Sequence[Sequence[Mark]]
    ) -> Image.Image:
        frame, overlays = takes[0].image.copy(), []
        margin = captions.margin_px(frame.size)
        free_width = frame.width - 2 * margin
        if len(takes) > 1:
            inset = takes[1].image.copy()
            draw_marks(inset, marks[1], None)
            rim = 0, 0, inset.width - 1, inset.height - 1
            ImageDraw.Draw(inset).rectangle(rim, None, paint.WHITE, max(margin // 8, 1))
            corner = frame.width - margin - inset.width, margin
            overlays.append(paint.Overlay(inset.convert("RGBA"), corner))
            free_width -= inset.width + margin
        spoken = [captions.caption_overlay(beat.caption, frame.size)] if beat.caption else []
        # In a tiny picture, labels give way to speech.
        free_height = spoken[0].at[1] if spoken else frame.height
        labels = captions.label_overlays(beat.label, beat.flagged, frame.size, free_width)
        overlays += [*(each for each in labels if each.box[3] <= free_height), *spoken]
        draw_marks(frame, marks[0], captions.small_px(frame.size), [each.box for each in overlays])
        for overlay in overlays:
            paint.lay(frame, *overlay)
        return frame

    def _length_of(self, card: Card) -> int:
        return math.ceil((cards.reading_s(card) + _DISSOLVE_S) * self._treatment.fps)

    def _dissolve(self, frame: Image.Image, beat: Beat, card: Card) -> list[Image.Image]:
        """From a frame into a card, and on for as long as that takes to read."""
        behind = self._takes(self._episode.world_at(beat.time_ms))[0].image
        drawn, steps = cards.draw_card(behind, card), int(_DISSOLVE_S * self._treatment.fps)
        blends = [Image.blend(frame, drawn, (step + 1) / (steps + 1)) for step in range(steps)]
        return blends + [drawn] * (self._length_of(card) - steps)
