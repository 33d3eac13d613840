import io
import pickle
import sys
import types

import numpy as np
import pytest
from scipy import sparse

from interactive_world.physics.body import archives
from interactive_world.physics.body.archives import read_arrays

CUBE = np.arange(24.0).reshape(2, 3, 4)
MATRIX = np.array([[0, 2.5, 0, 0], [0, 0, 0, 0], [1, 0, 0, -3]])
PLAIN = {
    "rows": CUBE,
    "columns": np.asfortranarray(CUBE),
    "shuffled": CUBE.transpose(1, 0, 2),
    "big_endian": CUBE.astype(">f4"),
    "unsigned": CUBE.astype(np.uint32),
}
SPARSE = {k: getattr(sparse, k)(MATRIX) for k in ("csc_matrix", "csr_array", "coo_matrix")}


def assert_reads(path, expected):
    found = read_arrays(path, [*expected, "absent"])
    assert {k: v.tolist() for k, v in found.items()} == {k: v.tolist() for k, v in expected.items()}


@pytest.mark.parametrize("protocol", range(6))
def test_arrays_and_sparse_matrices_are_read_from_any_pickle(tmp_path, protocol):
    stored = PLAIN | SPARSE | {"bs_style": "lbs", "unused": {1, 2}}
    (tmp_path / "model").write_bytes(pickle.dumps(stored, protocol))
    assert_reads(tmp_path / "model", PLAIN | dict.fromkeys(SPARSE, MATRIX))


@pytest.mark.parametrize("save", [np.savez, np.savez_compressed])
def test_they_are_read_from_an_npz_too(tmp_path, save):
    save(tmp_path / "model.npz", **PLAIN, **SPARSE, bs_style="lbs")
    assert_reads(tmp_path / "model.npz", PLAIN | dict.fromkeys(SPARSE, MATRIX))


def test_python_2_wrote_an_arrays_bytes_as_text(tmp_path):
    (tmp_path / "model").write_bytes(
        b"(dS'f'\ncnumpy.core.multiarray\n_reconstruct\n(cnumpy\nndarray\n(I0\ntS'b'\ntR"
        b"(I1\n(L2L\ntcnumpy\ndtype\n(S'u2'\nI0\nI1\ntR(I3\nS'<'\nNNNI-1\nI-1\nI0\ntb"
        b"I00\nS'\\xff\\x00\\x01\\x80'\ntbs."
    )
    assert_reads(tmp_path / "model", {"f": np.array([255, 32769])})


@pytest.mark.parametrize("protocol", [0, 2])
def test_chumpy_arrays_are_read_without_chumpy(tmp_path, monkeypatch, protocol):
    chumpy = types.ModuleType("chumpy")

    def node(name, **state):
        kind = vars(chumpy).setdefault(name, type(name, (), {"__module__": "chumpy"}))
        made = kind()
        vars(made).update(state, _dirty_vars={"x"}, _itr=None)
        return made

    whole, first_two = node("Ch", x=CUBE), np.arange(24).reshape(2, 3, 4)[:, :, :2]
    stored = {
        "whole": whole,
        "slice": node("Select", a=whole, idxs=first_two.ravel(), preferred_shape=(2, 3, 2)),
        "turned": node("transpose", a=whole, axes=None),
        "sine": node("sin", x=whole),
    }
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "chumpy", chumpy)
        (tmp_path / "model").write_bytes(pickle.dumps(stored, protocol))
    assert_reads(tmp_path / "model", {"whole": CUBE, "slice": CUBE[:, :, :2], "turned": CUBE.T})
    with pytest.raises(ValueError, match="'sin'"):
        read_arrays(tmp_path / "model", ["sine"])


@pytest.mark.parametrize("zipped", [False, True])
def test_nothing_that_a_pickle_names_is_called(tmp_path, zipped):
    class MakesAFile:
        def __reduce__(self):
            return io.open, (str(tmp_path / "made"), "w")

    path = tmp_path / "model.npz"
    if zipped:
        np.savez(path, f=MakesAFile(), rows=CUBE)
    else:
        path.write_bytes(pickle.dumps({"f": MakesAFile(), "rows": CUBE}))
    assert_reads(path, {"rows": CUBE})
    with pytest.raises(ValueError, match="'open'"):
        read_arrays(path, ["f"])
    assert not (tmp_path / "made").exists()


def test_what_would_fill_the_memory_is_refused(tmp_path, monkeypatch):
    np.savez_compressed(tmp_path / "a.npz", f=np.zeros(300_000))
    np.savez(tmp_path / "b.npz", f=sparse.coo_matrix((10**6, 10**6)))
    monkeypatch.setattr(archives, "MOST_BYTES", 1 << 21)
    for name, message in (("a.npz", "more than 2 MB"), ("b.npz", "sparse matrix")):
        with pytest.raises(ValueError, match=message):
            read_arrays(tmp_path / name, ["f"])
