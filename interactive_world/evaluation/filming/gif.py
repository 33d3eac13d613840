"""A GIF written frame by frame, with one palette and a fixed dither so that nothing flickers."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

from interactive_world.evaluation.filming.paint import COLOURS

_UNCHANGED = 255
_BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]])
_DITHER = ((_BAYER - 7.5) * 0.4).round().astype(np.int16)


def palette_of(samples: Iterable[Image.Image]) -> Image.Image:
    """Rare colours count for more than their share, so a small red mug stays red."""
    counts = np.zeros(64**3, np.int64)
    for sample in samples:
        red, green, blue = (np.asarray(sample).reshape(-1, 3) // 4).T
        counts += np.bincount(np.ravel_multi_index((red, green, blue), (64,) * 3), minlength=64**3)
    weights = np.ceil(np.sqrt(counts / counts.sum() * 200_000)).astype(int)
    bins = np.unravel_index(np.repeat(np.arange(64**3), weights), (64,) * 3)
    pool = Image.fromarray((np.column_stack(bins) * 4 + 2).astype(np.uint8)[None])
    found = pool.quantize(_UNCHANGED - len(COLOURS), Image.Quantize.MAXCOVERAGE, kmeans=30)
    palette = Image.new("P", (1, 1))
    own = (found.getpalette() or [])[: 3 * (_UNCHANGED - len(COLOURS))]
    palette.putpalette([*(level for colour in COLOURS for level in colour), *own])
    return palette


def write_gif(path: Path, frames: Iterable[Image.Image], fps: int, palette: Image.Image) -> None:
    """Pillow's own writer would keep every frame in memory."""
    before, shown_cs = None, 0
    with path.open("wb") as file:
        for indices, end in _runs(frames, palette):
            if before is None:
                first = Image.fromarray(indices)
                first.putpalette([*(palette.getpalette() or []), *[0] * 768][:768])
                file.writelines(GifImagePlugin.getheader(first, info={"loop": 0})[0])
            # Delays are in hundredths of a second, and their rounding must not add up.
            delay_cs = round(100 * end / fps) - shown_cs
            patch, corner = _difference(before, indices)
            timing = {"duration": 10 * delay_cs, "disposal": 1, "transparency": _UNCHANGED}
            pieces = GifImagePlugin.getdata(patch, corner, **timing)
            file.writelines(pieces)
            # The list belongs to a class, which only the cycle collector would free.
            pieces.clear()
            before, shown_cs = indices, shown_cs + delay_cs
        file.write(b";")


def _runs(
    frames: Iterable[Image.Image], palette: Image.Image
) -> Iterator[tuple[NDArray[np.uint8], int]]:
    """Each picture that differs from the last, and the number of the frame at which it ends."""
    last, waiting, count = None, None, 0
    for frame in frames:
        if frame is not last:
            last, indices = frame, _indexed(frame, palette)
            if waiting is not None and not np.array_equal(waiting, indices):
                yield waiting, count
            waiting = indices
        count += 1
    if waiting is not None:
        yield waiting, count


def _indexed(frame: Image.Image, palette: Image.Image) -> NDArray[np.uint8]:
    tiled = np.tile(_DITHER, (frame.height // 4 + 1, frame.width // 4 + 1))
    dithered = np.asarray(frame) + tiled[: frame.height, : frame.width, None]
    image = Image.fromarray(dithered.clip(0, 255).astype(np.uint8))
    return np.asarray(image.quantize(palette=palette, dither=Image.Dither.NONE))


def _difference(
    before: NDArray[np.uint8] | None, after: NDArray[np.uint8]
) -> tuple[Image.Image, tuple[int, int]]:
    if before is None:
        return Image.fromarray(after), (0, 0)
    changed = before != after
    box = Image.fromarray(changed).getbbox() or (0, 0, 1, 1)
    # Scattered holes compress worse than the pixels that they stand for.
    patch = np.where(changed, after, np.uint8(_UNCHANGED)) if changed.mean() < 0.3 else after
    return Image.fromarray(patch).crop(box), box[:2]
