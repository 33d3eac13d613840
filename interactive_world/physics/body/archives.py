"""Arrays from .npz files and pickles, without running anything that a file names.

Every class or function in a pickle becomes a stand-in that only keeps its arguments. The arrays
of NumPy, SciPy and chumpy are then rebuilt from those by this module alone.
"""

import pickle
import re
import zipfile
from collections.abc import Iterable
from math import prod
from pathlib import Path
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray

MOST_BYTES = 1 << 30
_MOST_SPARSE_CELLS = 10_000_000


def read_arrays(path: Path, names: Iterable[str]) -> dict[str, NDArray[Any]]:
    """Those of the named arrays that the file has. A damaged file may raise any exception."""
    with path.open("rb") as file:
        zipped = file.read(2) == b"PK"
        file.seek(0)
        if not zipped:
            _check_size(path.stat().st_size)
            stored = _InertUnpickler(file, encoding="latin1").load()
            if not isinstance(stored, dict):
                raise ValueError("it does not hold a dictionary of arrays")
            return {name: _rebuilt(stored[name]) for name in names if name in stored}
        with zipfile.ZipFile(file) as archive:
            _check_size(sum(member.file_size for member in archive.infolist()))
            members = set(archive.namelist())
            return {n: _npy(archive.open(f"{n}.npy")) for n in names if f"{n}.npy" in members}


def _check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise ValueError(f"it holds more than {MOST_BYTES >> 20} MB")


def _npy(file: IO[bytes]) -> NDArray[Any]:
    npy = np.lib.format
    major, _ = npy.read_magic(file)
    read_header = npy.read_array_header_1_0 if major == 1 else npy.read_array_header_2_0
    shape, by_columns, dtype = read_header(file)
    if dtype.hasobject:
        return _rebuilt(_InertUnpickler(file, encoding="latin1").load())
    return _numbers(file.read(), dtype.str, shape, by_columns)


class _StandIn:
    name = ""
    arguments: tuple[Any, ...]
    state: Any = None

    def __new__(cls, *arguments: Any) -> "_StandIn":
        made = super().__new__(cls)
        made.arguments = arguments
        return made

    def __setstate__(self, state: Any) -> None:
        self.state = state


class _InertUnpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> type:
        return dict if name == "OrderedDict" else type("StandIn", (_StandIn,), {"name": name})


def _rebuilt(value: Any) -> NDArray[Any]:
    if not isinstance(value, _StandIn):
        raise ValueError(f"it has a {type(value).__name__} where an array should be")
    # The oldest protocols make every object through this one function.
    name = value.arguments[0].name if value.name == "_reconstructor" else value.name
    state = value.state
    match name:
        case "_reconstruct":
            shape, dtype, by_columns, data = state[-4:]
            if isinstance(data, list):  # np.savez wraps what is not an array in an array of one
                (only,) = data
                return _rebuilt(only)
            return _numbers(data, _type_code(dtype), shape, by_columns)
        case "_frombuffer":
            data, dtype, shape, order, *axes = value.arguments
            array = _numbers(data, _type_code(dtype), shape, order == "F")
            return array.transpose(axes[0]) if order == "K" else array
        case "scalar":
            return _numbers(value.arguments[1], _type_code(value.arguments[0]), (), False)
        case "Ch":
            return _rebuilt(state["x"])
        case "transpose":
            return _rebuilt(state["a"]).transpose(state.get("axes"))
        case "Select":
            chosen: NDArray[Any] = _rebuilt(state["a"]).ravel()[_rebuilt(state["idxs"])]
            return chosen.reshape(_shape(state.get("preferred_shape", chosen.shape)))
        case _ if re.fullmatch("(csc|csr|coo)_(matrix|array)", name):
            return _dense(name[:3], state)
    raise ValueError(f"it calls for {name[:40]!r} where an array should be")


def _type_code(dtype: _StandIn) -> str:
    return f"{dtype.state[1]}{dtype.arguments[0]}"


def _shape(sizes: Iterable[Any]) -> tuple[int, ...]:
    return tuple(size if isinstance(size, int) else int(_rebuilt(size)) for size in sizes)


def _numbers(data: Any, code: str, shape: Iterable[Any], by_columns: bool) -> NDArray[Any]:
    if not re.fullmatch(r"[<>|=][iuf][1248]", code):
        raise ValueError("it has an array that is not of numbers")
    # Python 2 wrote bytes as text, and Python 3 writes them as a call to encode when it must.
    text = data.arguments[0] if isinstance(data, _StandIn) else data
    buffer = text.encode("latin1") if isinstance(text, str) else text
    return np.frombuffer(buffer, code).reshape(_shape(shape), order="F" if by_columns else "C")


def _dense(layout: str, state: dict[str, Any]) -> NDArray[Any]:
    shape = _shape(state["_shape"] if "_shape" in state else state["shape"])
    if prod(shape) > _MOST_SPARSE_CELLS:
        raise ValueError(f"it has a sparse matrix of {shape}")
    values = _rebuilt(state["data"])
    if layout == "coo":
        cells = tuple(map(_rebuilt, state.get("coords") or (state["row"], state["col"])))
    else:
        lines = np.searchsorted(_rebuilt(state["indptr"]), np.arange(len(values)), "right") - 1
        across = _rebuilt(state["indices"])
        cells = (lines, across) if layout == "csr" else (across, lines)
    matrix = np.zeros(shape)
    np.add.at(matrix, cells, values)
    return matrix
