"""Body states as SMPL+H pose sequences, in the layout of AMASS's files."""

import io
import re
from collections.abc import Iterable
from math import isfinite
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from interactive_world.errors import InputError
from interactive_world.physics.body.appearance import Appearance
from interactive_world.physics.body.figure import figure_of
from interactive_world.physics.body.skeleton import JOINT_NAMES
from interactive_world.physics.body.state import Body

_DMPLS = 8


def pose_sequence(
    bodies: Iterable[Body], appearance: Appearance, fps: float
) -> dict[str, NDArray[Any]]:
    """The arrays of a pose file, with a row of ``poses`` and of ``trans`` for each body."""
    if not (isfinite(fps) and fps > 0):
        raise InputError(f"The frame rate is {fps}. Give a number above 0.")
    figure, poses = figure_of(appearance), []
    for body in bodies:
        if body.stature != figure.stature:
            raise InputError(
                f"The body is {body.stature} mm tall and the appearance {figure.stature} mm. "
                "Export with the appearance that the person had."
            )
        poses.append(figure.pose(body))
    return {
        "poses": np.reshape([pose.values for pose in poses], (-1, 3 * len(JOINT_NAMES))),
        "trans": np.reshape([pose.translation for pose in poses], (-1, 3)),
        "betas": figure.betas.copy(),
        "gender": np.array(_gender(appearance.body_file or "")),
        "mocap_framerate": np.array(float(fps)),
        # Soft tissue is not simulated, but readers of AMASS expect its values.
        "dmpls": np.zeros((len(poses), _DMPLS)),
        "rest_joints": figure.rest_joints.copy(),
    }


def write_poses(
    path: str | Path, bodies: Iterable[Body], appearance: Appearance, fps: float
) -> None:
    """Write ``pose_sequence`` as an .npz file."""
    arrays: dict[str, Any] = pose_sequence(bodies, appearance, fps)
    packed = io.BytesIO()
    np.savez_compressed(packed, **arrays)
    try:
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        Path(path).write_bytes(packed.getvalue())
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}. Choose another file.") from error


def _gender(body_file: str) -> str:
    """Models say it only in their names: SMPLH_FEMALE.pkl, or female/model.npz."""
    named = re.findall("female|male|neutral", "/".join(Path(body_file).parts[-2:]).lower())
    return named[-1] if named else "neutral"
