import numpy as np
import pytest


@pytest.fixture(scope="session")
def model_file(tmp_path_factory):
    from support.synthetic_smplh import model_arrays

    path = tmp_path_factory.mktemp("models") / "female" / "model.npz"
    path.parent.mkdir()
    np.savez(path, **model_arrays())
    yield str(path)
    path.unlink()
