from types import SimpleNamespace

import pytest

from support.benching import arguments, contents, serving
from support.running import iworld, write_pack


@pytest.fixture(scope="session")
def pack(tmp_path_factory):
    """Each seed has a request of its own, so no two episodes send a model the same."""
    roles = {
        "number": {"between": [1, 10**6]},
        "prize": {"add": "keys", "ontop": {"pick": "dining_table"}},
    }
    request = "I'm off to number {{ number }}. What should I take with me?"
    return write_pack(tmp_path_factory.mktemp("pack"), roles=roles, request=request)


@pytest.fixture(scope="session")
def undisturbed(pack, tmp_path_factory):
    out = tmp_path_factory.mktemp("undisturbed")
    with serving() as model:
        ran = iworld(*arguments(pack, out, model, "--jobs", 1, "--in-flight", 1, "--json"))
    assert ran.status == 0, ran.err
    return SimpleNamespace(out=out, summary=ran.json, contents=contents(out), calls=model.calls)


@pytest.fixture
def out(tmp_path):
    return tmp_path / "run"
