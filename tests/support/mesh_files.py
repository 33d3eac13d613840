"""Small OBJ and glTF files, written as exporters write them. Shapes are given with Z up."""

import base64
import io
import json
import struct
from itertools import product

import numpy as np
import yaml
from PIL import Image

_QUADS = ((0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3))


def block(low, high):
    """Six quads, facing out."""
    corners = np.array(list(product(*zip(low, high, strict=True))), float)
    return [corners[list(quad)] for quad in _QUADS]


def table(x=0.0, y=0.0, width=1.2, depth=0.8, height=0.75):
    west, east, south, north = x - width / 2, x + width / 2, y - depth / 2, y + depth / 2
    quads = block((west, south, height - 0.04), (east, north, height))
    for a, b in product((west + 0.03, east - 0.08), (south + 0.03, north - 0.08)):
        quads += block((a, b, 0), (a + 0.05, b + 0.05, height - 0.04))
    return quads


def bookcase(levels=(0.08, 0.5, 0.9, 1.3)):
    quads = block((-0.4, 0.14, 0), (0.4, 0.15, levels[-1]))
    for x in (-0.4, 0.38):
        quads += block((x, -0.15, 0), (x + 0.02, 0.14, levels[-1]))
    for level in levels:
        quads += block((-0.38, -0.15, level - 0.02), (0.38, 0.14, level))
    return quads


def y_up(points):
    return np.asarray(points, float)[..., [0, 2, 1]] * (1, 1, -1)


def obj_text(faces, up="y", scale=1):
    points = np.concatenate(faces) * scale
    lines = [f"v {x:.5f} {y:.5f} {z:.5f}" for x, y, z in (y_up(points) if up == "y" else points)]
    numbers = iter(range(1, len(points) + 1))
    lines += ["f " + " ".join(str(next(numbers)) for _ in face) for face in faces]
    return "\n".join(lines) + "\n"


def png(*rows):
    """A picture of 8 by 8 pixels for each colour given."""
    stream = io.BytesIO()
    Image.fromarray(np.array(rows, np.uint8).repeat(8, 0).repeat(8, 1)).save(stream, "PNG")
    return stream.getvalue()


def data_uri(raw):
    return "data:application/octet-stream;base64," + base64.b64encode(raw).decode()


def gltf_tree(quads, **attributes):
    """The JSON and the buffer. Each attribute has a row for each corner of each quad."""
    starts = 4 * np.arange(len(quads))[:, None]
    arrays = {
        "POSITION": y_up(np.concatenate(quads)).astype("f4"),
        **attributes,
        "indices": (starts + np.array([0, 1, 2, 0, 2, 3])).astype("u4").reshape(-1, 1),
    }
    binary, views, accessors = b"", [], []
    for index, rows in enumerate(arrays.values()):
        views.append({"buffer": 0, "byteOffset": len(binary), "byteLength": rows.nbytes})
        binary += rows.tobytes()
        accessors.append(
            {
                "bufferView": index,
                "count": len(rows),
                "type": f"VEC{rows.shape[1]}".replace("VEC1", "SCALAR"),
                "componentType": {"f": 5126, "I": 5125, "H": 5123, "B": 5121}[rows.dtype.char],
            }
        )
    named = {name: index for index, name in enumerate(arrays)}
    tree = {
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"indices": named.pop("indices"), "attributes": named}]}],
        "accessors": accessors,
        "bufferViews": views,
        "buffers": [{"byteLength": len(binary)}],
    }
    return tree, binary


def write_gltf(path, tree, binary):
    """A .glb carries its buffer; a .gltf embeds it, unless the tree names a file."""
    if path.suffix == ".glb":
        text = json.dumps(tree).encode()
        text += b" " * (-len(text) % 4)
        chunks = struct.pack("<I", len(text)) + b"JSON" + text
        chunks += struct.pack("<I", len(binary)) + b"BIN\0" + binary
        path.write_bytes(b"glTF" + struct.pack("<2I", 2, 12 + len(chunks)) + chunks)
    else:
        tree["buffers"][0].setdefault("uri", data_uri(binary))
        path.write_text(json.dumps(tree))
    return path


def write_scene(folder, *things, **room):
    """A 5 by 4 m room, unless it is given a scan."""
    scene = {"format": 1, "kind": "home", "rooms": {"study": {**room, "things": list(things)}}}
    if "scan" not in room:
        scene["start"] = [2.5, 0.7, 90]
        scene["rooms"]["study"]["outline"] = [[0, 0], [5, 0], [5, 4], [0, 4]]
    (folder / "study.yaml").write_text(yaml.safe_dump(scene))
    return folder / "study.yaml"


def room_quads(height=2.5):
    """An L of 5 by 4 m less 2 by 1.5 m, facing in, with a desk, a counter and a bookcase."""
    corners = [(0, 0), (5, 0), (5, 2.5), (3, 2.5), (3, 4), (0, 4)]
    quads = [
        np.array([(*a, 0), (*a, height), (*b, height), (*b, 0)], float)
        for a, b in zip(corners, [*corners[1:], corners[0]], strict=True)
    ]
    for low, high in (((0, 0), (5, 2.5)), ((0, 2.5), (3, 4))):
        quads += [face[::-1] for face in block((*low, 0), (*high, height))[4:]]
    quads += table(1.5, 3.4) + block((4.4, 0.5, 0), (5, 2, 0.9))
    return quads + [quad[:, [1, 0, 2]] * (-1, 1, 1) + (0.16, 1.5, 0) for quad in bookcase()]


def scanned(quads, step=0.1, noise=0.003, turn_deg=23.0):
    """Cut into small quads, roughened, turned and moved, as a scanner gives a room."""
    small = []
    for a, b, _, d in quads:
        across, up = (
            np.linspace(0, 1, round(np.linalg.norm(end - a) / step + 0.51) + 1) for end in (b, d)
        )
        grid = a + across[:, None, None] * (b - a) + up[None, :, None] * (d - a)
        tiles = np.stack([grid[:-1, :-1], grid[1:, :-1], grid[1:, 1:], grid[:-1, 1:]], axis=2)
        small.append(tiles.reshape(-1, 4, 3))
    points = np.concatenate(small)
    points += noise * np.sin(points @ np.array([[91, 57, 33], [47, 83, 71], [29, 61, 97]]))
    cos, sin = np.cos(np.radians(turn_deg)), np.sin(np.radians(turn_deg))
    return points @ np.array([[cos, sin, 0], [-sin, cos, 0], [0, 0, 1]]) + (-2, -1, -1.4)
