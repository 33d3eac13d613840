"""The time of one 640x480 frame on one core, with effects off as the baseline.

The frames are those of FIND_03's warm-up, in order, so drawers move and the hands are in view.
Posing the scene and skinning the body are included.
"""

from functools import partial

from _measure import median_ms, pin_to_one_core, report

from interactive_world import start
from interactive_world.episode.film import Film
from interactive_world.episode.frames import Sampling
from interactive_world.rendering.renderer import Optics

SETTINGS = {
    "frame_ms": Optics(supersample=1),
    "plain_frame_ms": Optics(supersample=1, effects=False),
    "supersampled_frame_ms": Optics(supersample=2),
}


def main() -> None:
    pin_to_one_core()
    episode = start("FIND_03")
    worlds = [episode.world_at(time_ms) for time_ms in Sampling("new").times_ms(episode)]
    figures = {}
    for name, optics in SETTINGS.items():
        film = Film(optics=optics)
        film.picture(worlds[0])
        figures[name] = median_ms(partial(film.picture, world) for world in worlds * 3)
    report("Rendering", figures)


if __name__ == "__main__":
    main()
