"""MuJoCo's verdict on a resting pose. It shares no code with the model that settles falls."""

import itertools

import mujoco
import numpy as np

from interactive_world.motion.carrying import drawn_in
from interactive_world.motion.grip import carrying_grip
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.physics.geometry import geometry_of
from interactive_world.semantics.world import World

SIGNS = np.array(list(itertools.product((-1, 1), repeat=3)))


def drift_mm(scene, state, key, seconds=1.5):
    """How far any corner of a thing, or of what rests on it, moves when left to gravity."""
    geometry, loose = geometry_of(scene, state), [key]
    for each in loose:
        loose += [k for k in state.resting_on(each) if not scene[k].can("spill")]
    boxes, middle = geometry.boxes, np.array(geometry.centre(key))

    def geoms(flags):
        return "".join(
            f'<geom type="box" pos="{words(boxes.centre[i])}" size="{words(boxes.half[i])}" '
            f'xyaxes="{words(boxes.axes[i, :2])}"/>'
            for i in np.flatnonzero(flags)
        )

    near = ((boxes.low < middle + 0.8) & (boxes.high > middle - 0.8)).all(axis=1)
    own = [~geometry.solid([each]) for each in loose]
    bodies = "".join(f"<body><freejoint/>{geoms(flags)}</body>" for flags in own)
    model = mujoco.MjModel.from_xml_string(
        '<mujoco><option timestep="0.004"/><default><geom solref="0.01 1"/></default><worldbody>'
        f'<geom type="plane" size="0 0 1"/>{geoms(near & geometry.solid(loose))}{bodies}'
        "</worldbody></mujoco>"
    )
    data, free = mujoco.MjData(model), model.geom_bodyid > 0

    def corners():
        mujoco.mj_kinematics(model, data)
        turns = data.geom_xmat[free].reshape(-1, 3, 3).transpose(0, 2, 1)
        return data.geom_xpos[free, None] + (SIGNS * model.geom_size[free, None]) @ turns

    start = corners()
    mujoco.mj_step(model, data, round(seconds / model.opt.timestep))
    return 1000 * np.linalg.norm(corners() - start, axis=2).max()


def words(numbers):
    return " ".join(map(str, np.ravel(numbers).tolist()))


def holding(world, key, at, heading_deg):
    """The world with the person standing at a point, and carrying a thing ahead of them."""
    load = carrying_grip(world.scene[key].model, "right").load
    x, y = (round(along * 1000) for along in at)
    body = world.state.body._replace(x=x, y=y, heading=round(heading_deg * 100))
    state = world.state.changed({key: {"hand": "right", "support": None, "pose": load}}, body)
    rehearsal = Rehearsal(world.scene, state)
    body = drawn_in(rehearsal, rehearsal.looking_ahead(rehearsal.at_rest()))
    return World(world.scene, state.changed(body=body))
