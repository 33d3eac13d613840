"""A user's SMPL+H file, checked and then loaded by ``smplx``."""

from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from interactive_world.errors import InputError
from interactive_world.physics.body.archives import read_arrays
from interactive_world.physics.body.skeleton import PARENTS, REST_JOINTS, Floats
from interactive_world.physics.body.skinning import Singles

_VERTICES, _JOINTS = 6890, len(PARENTS)
_SIZES: dict[str, tuple[int | None, ...]] = {
    "kintree_table": (2, _JOINTS),
    "v_template": (_VERTICES, 3),
    "f": (None, 3),
    "shapedirs": (_VERTICES, 3, None),
    "posedirs": (_VERTICES, 3, 9 * (_JOINTS - 1)),
    "J_regressor": (_JOINTS, _VERTICES),
    "weights": (_VERTICES, _JOINTS),
}
_RELATIVES = {16: "MANO", 24: "SMPL", 55: "SMPL-X"}
_MEND = "Give an SMPL+H model, such as SMPLH_FEMALE.pkl or neutral/model.npz."


@dataclass(frozen=True, eq=False)
class ModelFile:
    """``landmarks`` are the vertices of the eyes and fingertips, under ``smplx``'s names."""

    template: Floats
    triangles: NDArray[np.int64]
    shape_blends: Floats
    """Vertices x 3 x shape values."""
    pose_blends: Singles
    """459 x (vertices * 3)."""
    joint_regressor: Floats
    weights: Floats
    landmarks: dict[str, int]


def load_model(name: str) -> ModelFile:
    if not (find_spec("smplx") and find_spec("torch")):
        raise InputError(
            "A body file needs the smplx extra. In the checkout, run: pip install '.[smplx]'"
        )
    arrays = _checked(name, _read(name))

    import smplx
    from smplx.vertex_ids import vertex_ids

    # smplx keeps only ten shape values unless there is room for all, and it insists on the hands'
    # principal components, which AMASS's models lack and full poses do not use.
    count = min(arrays["shapedirs"].shape[2], smplx.SMPLH.SHAPE_SPACE_DIM)
    padded = np.zeros((_VERTICES, 3, smplx.SMPLH.SHAPE_SPACE_DIM), np.float32)
    padded[:, :, :count] = arrays["shapedirs"][:, :, :count]
    hands: dict[str, Floats] = {f"hands_components{side}": np.eye(45) for side in "lr"}
    hands |= {f"hands_mean{side}": np.zeros(45) for side in "lr"}
    model = smplx.SMPLH(
        name,
        data_struct=smplx.utils.Struct(**arrays | hands | {"shapedirs": padded}),
        num_betas=count,
        use_pca=False,
        flat_hand_mean=True,
    )
    return ModelFile(
        template=model.v_template.double().numpy(),
        triangles=model.faces_tensor.numpy(),
        shape_blends=model.shapedirs.double().numpy(),
        pose_blends=np.ascontiguousarray(model.posedirs.numpy()),
        joint_regressor=model.J_regressor.double().numpy(),
        weights=model.lbs_weights.double().numpy(),
        landmarks=vertex_ids["smplh"],
    )


def _read(name: str) -> dict[str, NDArray[Any]]:
    try:
        path = Path(name).expanduser()
        if path.is_file():
            return read_arrays(path, _SIZES)
    except Exception as error:  # what a damaged pickle or archive raises is not specified
        cause = error.strerror if isinstance(error, OSError) else str(error)[:120].rstrip(".")
        raise InputError(
            f"The body file {name} cannot be read as .npz or .pkl: {cause}. {_MEND}"
        ) from error
    raise InputError(f"{name!r} is {'a folder' if path.is_dir() else 'not a file'}. {_MEND}")


def _checked(name: str, arrays: dict[str, NDArray[Any]]) -> dict[str, NDArray[Any]]:
    def refusal(cause: str) -> InputError:
        return InputError(f"The body file {name} {cause}. {_MEND}")

    if missing := [key for key in _SIZES if key not in arrays]:
        raise refusal(f"has no {', '.join(missing)}")
    if relative := _RELATIVES.get(arrays["kintree_table"].size // 2):
        raise refusal(f"is of {relative}, not SMPL+H")
    for key, sizes in _SIZES.items():
        found = arrays[key].shape
        fits = all(n and size in (n, None) for n, size in zip(found, sizes, strict=False))
        if not fits or len(found) != len(sizes):
            raise refusal(f"has {key} of size {found}, not {str(sizes).replace('None', 'n')}")
        if not np.isfinite(arrays[key]).all():
            raise refusal(f"has a value in {key} that is not finite")
    if not np.array_equal(arrays["kintree_table"][0, 1:], PARENTS[1:]):
        raise refusal("has its joints in another order")
    if not 0 <= arrays["f"].min() <= arrays["f"].max() < _VERTICES:
        raise refusal("has a triangle whose corner is not one of its vertices")
    if not np.allclose(arrays["weights"].sum(axis=1), 1, atol=0.01):
        raise refusal("has a vertex whose weights do not add up to 1")
    joints = arrays["J_regressor"] @ arrays["v_template"]
    shortest = np.linalg.norm(joints[1:] - joints[PARENTS[1:]], axis=1).min()
    if (
        shortest < 0.001
        or np.abs((joints - joints[0]) - (REST_JOINTS - REST_JOINTS[0])).max() > 0.4
    ):
        raise refusal("is not a standing person in a T-pose, in metres with Y up")
    return arrays
