"""From a group's recipe to its members, and the room that each one takes up."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import product

import numpy as np

from interactive_world.authoring.places.blocks import Block, Frame
from interactive_world.authoring.places.clutter import VARIANTS, Stock, Stowed
from interactive_world.authoring.places.recipes import Group, Item, Style
from interactive_world.physics.body.state import FULL
from interactive_world.physics.geometry import leaf_matrix
from interactive_world.scenes.catalogue import build_model, colors_of
from interactive_world.scenes.entries import entry_of
from interactive_world.scenes.layout import Design
from interactive_world.scenes.model import Joint
from interactive_world.scenes.visuals import Vec3
from interactive_world.seeding import Draws

WINDOW = "window"
# Rugs are booked below the floor, where they meet only walls, doors and each other.
UNDERFOOT = (-1.0, -0.5)
HEAD_M = 1.9
_FLOOR_GAP_M, _HUNG_GAP_M = 0.015, 0.005
_OPENING_ROOM_M, _USING_ROOM_M, _ELBOW_M = 1.0, 0.6, 0.12
_DAYLIGHT_M = 0.45


@dataclass(frozen=True)
class Member:
    """One thing, at ``frame``. Its blocks are in its own frame.

    Nothing else may enter its ``voids``, and a person can get to each of its ``stands``.
    """

    item: Item
    design: Design
    size: Vec3
    frame: Frame
    backed: bool
    solids: tuple[Block, ...]
    voids: tuple[Block, ...] = ()
    stands: tuple[Block, ...] = ()
    stowed: tuple[Stowed, ...] = ()

    @property
    def is_window(self) -> bool:
        return self.design.category == WINDOW

    def moved(self, frame: Frame) -> "Member":
        return replace(self, frame=frame.then(self.frame))


class Outfitter:
    """Draws groups in one style. Throughout a place, furniture matches and pictures differ."""

    def __init__(self, style: Style, draws: Draws) -> None:
        self._style, self._draws = style, draws
        self._stock = Stock(draws)
        self._variants: dict[str, int] = {}

    def members(self, group: Group) -> list[Member]:
        """A group's things, with its back along the X axis and its middle at the origin."""
        hand = self._draws.choice((1, -1))
        members: list[Member] = []
        length = 0.0
        for item in self._drawn(group.row):
            member = self._member(item)
            length += item.space + member.size[0]
            x = hand * (length - member.size[0] / 2)
            member = replace(member, frame=Frame(x, _backed_y(member)), backed=True)
            members += self._with_company(member)
        return [member.moved(Frame(-hand * length / 2)) for member in members]

    def _drawn(self, items: tuple[Item, ...]) -> list[Item]:
        return [item for item in items if self._draws.uniform() < item.chance]

    def _with_company(self, host: Member) -> Iterator[Member]:
        yield host
        for item in self._drawn(host.item.around):
            member = self._member(item)
            frame = host.frame.then(_beside(host, member))
            if item.side == "wall":
                frame = frame._replace(y=_backed_y(member))
            member = replace(member, frame=frame, backed=item.side == "wall")
            yield from self._with_company(member)

    def _member(self, item: Item) -> Member:
        category = self._draws.choice(item.category)
        if category == WINDOW:
            return _window(item)
        design = self._design(category, item)
        model = build_model(design)
        size = width, depth, _ = model.size
        if "flat" in model.parts[0].affordances:
            x, y = width / 2 + item.sides, depth / 2 + item.sides
            rug = Block(-x, -y, UNDERFOOT[0], x, y, UNDERFOOT[1])
            return Member(item, design, size, Frame(), False, (rug,))
        stowed = self._stock.fill(model, item.holds)
        solids = [Block.standing(size, (0, 0, item.height))]
        if tall := [each.block for each in stowed if each.block.top > size[2]]:
            low, high = np.min(tall, axis=0)[:3].tolist(), np.max(tall, axis=0)[3:].tolist()
            solids.append(_raised(Block(*low, *high), item.height))
        voids = [_raised(swept(part.joint), item.height) for part in model.parts if part.joint]
        front = item.front
        if front is None:
            used = any(
                part.surface or part.control or "sit" in part.affordances for part in model.parts
            )
            front = _OPENING_ROOM_M if voids else _USING_ROOM_M if used else 0
        x, y, elbow = width / 2, depth / 2, _ELBOW_M if voids else 0
        stands = (
            (front, Block(-x - elbow, -y - front, 0, x + elbow, -y, HEAD_M)),
            (item.back, Block(-x, y, 0, x, y + item.back, HEAD_M)),
            (item.sides, Block(-x - item.sides, -y, 0, -x, 0, HEAD_M)),
            (item.sides, Block(x, -y, 0, x + item.sides, 0, HEAD_M)),
        )
        if item.tiled:  # No picture hangs over a worktop.
            voids.append(Block(-x, y - 0.1, item.tiled[1], x, y, HEAD_M))
        wanted = tuple(block for metres, block in stands if metres)
        return Member(
            item, design, size, Frame(), False, tuple(solids), tuple(voids), wanted, tuple(stowed)
        )

    def _design(self, category: str, item: Item) -> Design:
        variant = self._variants.setdefault(category, self._draws.integer(0, 2 * VARIANTS - 1))
        if not (item.color or entry_of(category).bays or "sit" in entry_of(category).can):
            self._variants[category] += 1
        color = self._style.colors.get(item.color or "", item.color)
        if color and color not in colors_of(category):
            color = None
        # Written out, so that the scene holds if the catalogue's sizes are reordered.
        sizes = entry_of(category).sizes
        size = item.size or (sizes[variant % len(sizes)] if len(sizes) > 1 else None)
        text = tuple((field, self._draws.choice(texts)) for field, texts in item.text.items())
        return Design(category, variant, size, color, text)


@lru_cache(maxsize=512)
def swept(joint: Joint) -> Block:
    """All that a door, lid or drawer passes through as it opens."""
    corners = np.array(
        [
            (*np.add(box.centre, np.multiply(box.half, signs)), 1)
            for box in joint.colliders
            for signs in product((-1, 1), repeat=3)
        ]
        or [(*joint.handle, 1)]
    )
    path = np.concatenate([corners @ leaf_matrix(joint, FULL * step // 6).T for step in range(7)])
    return Block(*path.min(axis=0)[:3].round(3).tolist(), *path.max(axis=0)[:3].round(3).tolist())


def _window(item: Item) -> Member:
    assert item.size, "A window needs a size."
    width, _, height = item.size
    frame = Block.standing((width + 0.2, 0.04, height + 0.1), (0, 0, item.height - 0.035))
    daylight = Block(-width / 2, -_DAYLIGHT_M, item.height + 0.12, width / 2, 0, frame.top)
    return Member(item, Design(WINDOW), (width, 0.04, height), Frame(), True, (frame,), (daylight,))


def _raised(block: Block, height: float) -> Block:
    return block._replace(bottom=block.bottom + height, top=block.top + height)


def _backed_y(member: Member) -> float:
    item = member.item
    gap = item.gap if item.gap is not None else _HUNG_GAP_M if item.height else _FLOOR_GAP_M
    return -gap - member.size[1] / 2


def _beside(host: Member, member: Member) -> Frame:
    """Where a thing goes in its host's frame."""
    item = member.item
    away = (item.gap or 0) + member.size[0 if item.yaw % 180 else 1] / 2
    across, deep = host.size[0] / 2 + away, host.size[1] / 2 + away
    x, y, yaw = {
        "front": (0, -deep, 180),
        "back": (0, deep, 0),
        "left": (-across, 0, 90),
        "right": (across, 0, 270),
    }.get(item.side, (0, 0, 0))
    return Frame(x + item.at[0], y + item.at[1], (yaw + item.yaw) % 360)
