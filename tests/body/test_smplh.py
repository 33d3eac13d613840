"""Loading, skinning and export, checked against ``smplx`` on a synthetic model."""

import pickle
import sys
from pathlib import Path

import numpy as np
import pytest
from scipy import sparse

from interactive_world.errors import InputError
from interactive_world.physics.body import model_file as loading
from interactive_world.physics.body.appearance import Appearance
from interactive_world.physics.body.export import pose_sequence, write_poses
from interactive_world.physics.body.figure import figure_of, stature_mm
from interactive_world.physics.body.skeleton import JOINT_NAMES, PARENTS, Pose, forward_kinematics
from interactive_world.physics.body.state import Body
from support.bodies import frames, random_bodies
from support.synthetic_smplh import hand_components, model_arrays

smplx, torch = pytest.importorskip("smplx"), pytest.importorskip("torch")
SMPLX_NAMES = pytest.importorskip("smplx.joint_names").JOINT_NAMES

SHAPE = (0.5, 1.5, -1.0, 0.8, -2.0, 1.0, 0.3, -0.7, 1.2, -1.5)


@pytest.fixture(scope="module")
def pickled(tmp_path_factory):
    arrays = model_arrays() | hand_components()
    arrays["J_regressor"] = sparse.csc_matrix(arrays["J_regressor"])
    path = tmp_path_factory.mktemp("models") / "SMPLH_MALE.pkl"
    path.write_bytes(pickle.dumps(arrays))
    yield str(path)
    path.unlink()


def floats(*arrays):
    return [torch.tensor(np.asarray(array), dtype=torch.float32) for array in arrays]


def test_the_joints_have_smplxs_names_in_its_order():
    face = ("jaw", "left_eye_smplhf", "right_eye_smplhf")
    assert [name for name in SMPLX_NAMES if name not in face][:52] == list(JOINT_NAMES)


@pytest.mark.parametrize("height", [None, 1.6])
def test_smplx_reproduces_our_joints_and_vertices_from_an_export(pickled, tmp_path, height):
    appearance = Appearance(height, body_file=pickled, shape=SHAPE)
    figure = figure_of(appearance)
    bodies = [body._replace(stature=stature_mm(appearance)) for body in random_bodies(4)]
    write_poses(tmp_path / "poses.npz", bodies, appearance, 30)

    saved = np.load(tmp_path / "poses.npz")
    assert (saved["gender"], saved["mocap_framerate"]) == ("male", 30)
    poses, betas, trans = floats(saved["poses"], [saved["betas"][:10]] * 4, saved["trans"])
    model = smplx.SMPLH(pickled, use_pca=False, flat_hand_mean=True)
    theirs = model(betas, *poses.split([3, 63, 45, 45], dim=1), trans)
    for body, joints, vertices in zip(bodies, theirs.joints, theirs.vertices, strict=True):
        pose = figure.pose(body)
        ours = forward_kinematics(pose, figure.rest_joints)[:, :, 3]
        assert np.abs(ours - joints[:52].numpy()).max() < 1e-5
        assert np.abs(figure.surface(pose)[0] - vertices.numpy()).max() < 1e-5


def test_skinning_agrees_with_smplx_for_sixteen_shape_values_and_any_pose(model_file):
    random, arrays = np.random.default_rng(1), model_arrays()
    betas, values = random.uniform(-1, 1, 16), random.normal(0, 0.6, 156)
    ours, _ = figure_of(Appearance(body_file=model_file, shape=betas)).surface(
        Pose(values, np.zeros(3))
    )

    def theirs(betas=betas, posedirs=arrays["posedirs"]):
        blends = arrays["shapedirs"], posedirs.reshape(-1, 459).T
        model = floats([betas], [values], arrays["v_template"], *blends, arrays["J_regressor"])
        return smplx.lbs.lbs(*model, torch.tensor(PARENTS), *floats(arrays["weights"]))[0][
            0
        ].numpy()

    assert np.abs(ours - theirs()).max() < 1e-5
    # The agreement would mean little if the blend shapes did nothing.
    assert np.abs(ours - theirs(posedirs=0 * arrays["posedirs"])).max() > 1e-3
    assert np.abs(ours - theirs(betas=betas * (np.arange(16) < 10))).max() > 1e-3


def test_smplx_reproduces_the_built_in_joints_from_an_export():
    bodies = [body._replace(stature=1600) for body in random_bodies(3)]
    saved = pose_sequence(bodies, Appearance(1.6), 25)
    poses, rest = floats(saved["poses"], [saved["rest_joints"]] * 3)
    turns = smplx.lbs.batch_rodrigues(poses.view(-1, 3)).view(3, 52, 3, 3)
    joints, _ = smplx.lbs.batch_rigid_transform(turns, rest, torch.tensor(PARENTS))
    ours = [[frame[:, 3] for frame in frames(body).values()] for body in bodies]
    assert np.abs(joints.numpy() + saved["trans"][:, None] - ours).max() < 1e-5
    assert saved["gender"] == "neutral"


def test_a_wrong_export_is_refused_and_writes_nothing(tmp_path):
    for path, bodies, fps, message in (
        (tmp_path / "a.npz", [Body()], 0, "frame rate"),
        (tmp_path / "a.npz", [Body(stature=1600)], 30, "1600 mm tall"),
        (tmp_path, [Body()], 30, "Cannot write"),
    ):
        with pytest.raises(InputError, match=message):
            write_poses(path, bodies, Appearance(), fps)
    assert list(tmp_path.iterdir()) == []
    assert pose_sequence([], Appearance(), 30)["poses"].shape == (0, 156)


def test_stature_follows_the_shape_unless_a_height_is_given(model_file, capsys):
    mean = stature_mm(Appearance(body_file=model_file))
    assert stature_mm(Appearance(body_file=model_file, shape=(1,))) / mean == pytest.approx(
        1.04, abs=0.005
    )
    figure = figure_of(Appearance(1.85, body_file=model_file, shape=(0, 2)))
    standing = figure.surface(figure.pose(Body(stature=1850, gaze_pitch=0)))[0]
    assert standing[:, 2].max() == pytest.approx(1.85, abs=0.03)
    assert figure.betas[1] == pytest.approx(2, abs=0.2)
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    ("shape", "message"),
    [((0,) * 17, "up to 16"), ((5,), "give a height"), ((0, 1e30), "from -10 to 10")],
)
def test_a_shape_that_the_model_cannot_take_is_refused(model_file, shape, message):
    with pytest.raises(InputError, match=message):
        figure_of(Appearance(body_file=model_file, shape=shape))


@pytest.mark.parametrize(
    ("key", "spoil", "message"),
    [
        ("kintree_table", lambda table: table[:, :24], "is of SMPL, not"),
        ("kintree_table", lambda table: table[::-1], "another order"),
        ("posedirs", lambda blends: blends[:, :, :207], r"posedirs of size \(6890, 3, 207\)"),
        ("v_template", lambda points: points * np.nan, "not finite"),
        ("v_template", lambda points: points * 0, "not a standing person"),
        ("v_template", lambda points: points * 100, "not a standing person"),
        ("v_template", lambda points: points[:, [0, 2, 1]], "not a standing person"),
        ("J_regressor", lambda regressor: regressor * 0, "not a standing person"),
        ("shapedirs", lambda blends: blends * 0, "No shape near this one"),
        ("f", lambda triangles: triangles + 7000, "not one of its vertices"),
        ("weights", lambda weights: weights * 2, "add up to 1"),
    ],
)
def test_a_model_that_is_not_smplh_is_refused(monkeypatch, key, spoil, message):
    arrays = model_arrays()
    monkeypatch.setattr(loading, "read_arrays", lambda *_: arrays | {key: spoil(arrays[key])})
    with pytest.raises(InputError, match=message):
        figure_of(Appearance(1.8, body_file=__file__))


def test_a_file_that_is_no_model_is_refused(model_file, tmp_path):
    write_poses(tmp_path / "poses.npz", [Body()], Appearance(), 30)
    (tmp_path / "cut.npz").write_bytes(Path(model_file).read_bytes()[:5000])
    (tmp_path / "page.pkl").write_text("<html>Please sign in</html>")
    (tmp_path / "empty.pkl").touch()
    for name, message in {
        "poses.npz": "has no kintree_table, v_template",
        "cut.npz": "cannot be read",
        "page.pkl": "cannot be read",
        "empty.pkl": "cannot be read",
        "absent.npz": "not a file",
        "": "a folder",
    }.items():
        with pytest.raises(InputError, match=f"{message}.*Give an SMPL"):
            figure_of(Appearance(body_file=str(tmp_path / name)))


def test_the_extra_names_itself_when_it_is_missing(model_file, monkeypatch):
    monkeypatch.setitem(sys.modules, "smplx", None)
    with pytest.raises(InputError, match=r"pip install '\.\[smplx\]'"):
        figure_of(Appearance(skin="olive", body_file=model_file))
