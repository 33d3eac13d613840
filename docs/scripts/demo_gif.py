"""Film FIND_03 from the head camera, for the README."""

import textwrap
from pathlib import Path

from PIL import Image, ImageDraw

from interactive_world import Episode, start, step
from interactive_world.episode.film import Film
from interactive_world.episode.oracle import Oracle
from interactive_world.human_agent.literal import LiteralHuman
from interactive_world.rendering.renderer import Optics
from interactive_world.scenes.lettering import font

SEED = 0
OPTICS = Optics(width=400, height=300, supersample=3)
CAPTION_HEIGHT = 40
FRAME_MS = 110
GIF = Path(__file__).parents[1] / "media" / "find_03.gif"


def cuts(episode: Episode) -> list[tuple[int, str, int]]:
    """Each frame's time in the episode, its caption, and how long it stays up."""
    answered = episode.actions[1].after.now_ms
    index = next(i for i, a in enumerate(episode.actions) if a.command.verb == "PutInside")
    opening, closing = episode.actions[index - 1], episode.actions[index + 1]
    request, advice, *_ = episode.dialogue
    told, grab = episode.since_request
    found = (
        range(told.start_ms, told.moments_ms[0], 480),
        range(told.moments_ms[0], grab.after.now_ms, 300),
    )
    earlier = "Earlier, the assistant watches."
    return [
        *((ms, earlier, FRAME_MS) for ms in range(episode.actions[0].moments_ms[0], answered, 420)),
        *(
            (ms, earlier, FRAME_MS)
            for ms in range(opening.moments_ms[0], closing.after.now_ms, 450)
        ),
        (episode.requested_ms, f"Person: {request.text}", 2600),
        *((ms, f"Assistant: {advice.text}", FRAME_MS) for part in found for ms in part),
        (episode.now_ms, f"Person: {episode.dialogue[-1].text}", 1800),
    ]


def captioned(picture: Image.Image, caption: str) -> Image.Image:
    frame = Image.new("RGB", (picture.width, picture.height + CAPTION_HEIGHT), (24, 27, 31))
    frame.paste(picture)
    middle = frame.width / 2, picture.height + CAPTION_HEIGHT / 2
    lines = "\n".join(textwrap.wrap(caption, 56))
    ImageDraw.Draw(frame).text(middle, lines, "white", font(14), "mm", spacing=1, align="center")
    return frame


def main() -> None:
    episode, film = start("FIND_03", SEED), Film(optics=OPTICS)
    while not episode.ended_by:
        episode = step(episode, Oracle().advise(episode), LiteralHuman())
    frames, durations = [], []
    for time_ms, caption, duration_ms in cuts(episode):
        picture = Image.fromarray(film.picture(episode.world_at(time_ms)).color)
        frames.append(
            captioned(picture, caption).quantize(
                255, Image.Quantize.MEDIANCUT, kmeans=2, dither=Image.Dither.NONE
            )
        )
        durations.append(duration_ms)
    frames[0].save(GIF, save_all=True, append_images=frames[1:], duration=durations, loop=0)


if __name__ == "__main__":
    main()
