"""glTF 2, as .gltf or .glb.

trimesh decodes the geometry and the nodes, from buffers that are read here. It is given no path,
and so can open nothing.
"""

import base64
import io
import json
import math
import struct
from typing import Any

import numpy as np

from interactive_world.errors import InputError
from interactive_world.scenes.meshfiles.folder import Folder
from interactive_world.scenes.meshfiles.gltf_materials import (
    base_of,
    look_of,
    mapped,
    srgb,
    transform_of,
)
from interactive_world.scenes.meshfiles.soup import (
    MAX_TRIANGLES,
    Array,
    Paint,
    Picture,
    Soup,
    check_triangles,
)

MAX_NODES = 5000

_TRIANGLES, _STRIP, _FAN = 4, 5, 6
_COMPRESSIONS = {
    "KHR_draco_mesh_compression": "Draco",
    "EXT_meshopt_compression": "meshopt",
    "KHR_meshopt_compression": "meshopt",
    "KHR_texture_basisu": "KTX2",
}
_READABLE = (
    "KHR_materials_",
    "KHR_texture_transform",
    "KHR_mesh_quant",
    "KHR_lights",
    "EXT_texture_webp",
)
_AGAIN = "Export it again."


def read_gltf(raw: bytes, folder: Folder) -> Soup:
    try:
        return _Reader(*_unpacked(raw), folder).soup()
    except InputError:
        raise
    except (
        ArithmeticError,
        AssertionError,
        AttributeError,
        LookupError,
        TypeError,
        ValueError,
    ) as fault:
        cause = f"{fault} is missing" if isinstance(fault, KeyError) else str(fault)[:100]
        raise InputError(f"Its glTF is damaged: {cause or 'sizes disagree'}. {_AGAIN}") from None


def _unpacked(raw: bytes) -> tuple[Any, bytes]:
    """The JSON, and the buffer that a .glb carries."""
    binary = b""
    if raw.startswith(b"glTF"):
        version, length, json_length = struct.unpack("<3I", raw[4:16].ljust(12, b"\xff"))
        if len(raw) < length:
            raise InputError(f"It is cut short, at {len(raw):,} bytes. Copy or export it again.")
        if version != 2:
            raise InputError(f"It is glTF {version}. Export it as glTF 2.")
        raw, binary = raw[20 : 20 + json_length].rstrip(b"\0"), raw[28 + json_length :]
    try:
        tree = json.loads(raw, parse_float=_number)
    except json.JSONDecodeError as fault:
        raise InputError(f"It is not glTF: line {fault.lineno}: {fault.msg}. {_AGAIN}") from None
    except (UnicodeDecodeError, RecursionError):
        raise InputError(f"It is not glTF. {_AGAIN}") from None
    if not (version := str(tree["asset"]["version"])).startswith("2"):
        raise InputError(f"It is glTF {version[:10]}. Export it as glTF 2.")
    for name in tree.get("extensionsRequired", ()):
        if name in _COMPRESSIONS:
            raise InputError(f"It uses {_COMPRESSIONS[name]} compression. Export it uncompressed.")
        if not name.startswith(_READABLE):
            raise InputError(f"It needs the extension {name[:60]}. Export it without.")
    return tree, binary


def _number(digits: str) -> float:
    """glTF allows an index or a count to be written as 2.0."""
    number = float(digits)
    return int(number) if number.is_integer() and abs(number) < 2**32 else number


class _Reader:
    def __init__(self, tree: Any, binary: bytes, folder: Folder) -> None:
        self._tree, self._binary, self._folder = tree, binary, folder
        self._accessors: list[Any] = []
        self._buffers: dict[str, bytes] = {}
        self._pictures: dict[int, Picture] = {}
        self._paints: dict[Paint, int] = {}

    def soup(self) -> Soup:
        nodes, primitives = self._flattened()
        tree = {
            "scenes": [{"nodes": [0]}],
            "nodes": nodes,
            "meshes": [
                {"name": str(i), "primitives": [self._bare(p)]} for i, p in enumerate(primitives)
            ],
            "accessors": self._accessors,
            "bufferViews": self._tree["bufferViews"],
            "buffers": [{"uri": str(index)} for index in range(len(self._tree["buffers"]))],
        }
        buffers = {each["uri"]: self._buffer(int(each["uri"])) for each in tree["buffers"]}
        for view in tree["bufferViews"]:
            if view.get("byteOffset", 0) + view["byteLength"] > len(buffers[str(view["buffer"])]):
                raise InputError("One of its buffers is cut short. Copy or export it again.")

        import trimesh

        stream = io.BytesIO(json.dumps(tree).encode())
        scene = trimesh.load_scene(stream, "gltf", buffers, skip_materials=True)
        parts = []
        for node in sorted(scene.graph.nodes_geometry, key=int):
            matrix, name = scene.graph[node]
            part = self._part(scene.geometry[name], primitives[int(name)])
            parts.append(part.transformed(matrix[:3, :3], matrix[:3, 3]))
        starts = np.cumsum([0, *(len(part.vertices) for part in parts)])
        rows = [
            (p.vertices, p.normals, p.uvs, p.colors, p.triangles + start, p.paint_of)
            for p, start in zip(parts, starts, strict=False)
        ]
        vertices, normals, uvs, colors, triangles, paint_of = map(
            np.concatenate, zip(*rows, strict=True)
        )
        return Soup(vertices, normals, uvs, colors, triangles, paint_of, tuple(self._paints))

    def _flattened(self) -> tuple[list[Any], list[Any]]:
        """The scene's nodes, with a leaf for each use of a primitive, and those primitives."""
        tree, primitives = self._tree, list[Any]()
        given = tree.get("nodes") or [{"mesh": i} for i in range(len(tree.get("meshes", ())))]
        if tree.get("scenes"):
            roots = tree["scenes"][tree.get("scene", 0)].get("nodes", ())
        else:
            roots = sorted({*range(len(given))} - {c for n in given for c in n.get("children", ())})
        nodes: list[Any] = [{"name": "0", "children": []}]
        waiting, triangles, vertices = [(0, given[root]) for root in roots], 0, 0
        for parent, node in waiting:
            nodes[parent]["children"].append(own := len(nodes))
            pose = {k: node[k] for k in ("matrix", "translation", "rotation", "scale") if k in node}
            if not all(math.isfinite(number) for numbers in pose.values() for number in numbers):
                raise InputError(f"A node's transform is NaN or infinite. {_AGAIN}")
            nodes.append({"name": str(own), "children": [], **pose})
            waiting += [(own, given[child]) for child in node.get("children", ())]
            if "mesh" in node:
                listed = tree["meshes"][node["mesh"]]["primitives"]
                waiting += [(own, {"_": p}) for p in listed if p.get("mode", 4) >= _TRIANGLES]
            elif primitive := node.get("_"):
                nodes[own]["mesh"] = len(primitives)
                primitives.append(primitive)
                points = tree["accessors"][primitive["attributes"]["POSITION"]]
                indices = (
                    tree["accessors"][primitive["indices"]] if "indices" in primitive else points
                )
                triangles += indices["count"] // (
                    3 if primitive.get("mode", 4) == _TRIANGLES else 1
                )
                vertices += points["count"]
            if len(waiting) > MAX_NODES:
                raise InputError(
                    f"It has over {MAX_NODES:,} nodes, or a loop of them. Join its parts."
                )
        check_triangles(triangles)
        if vertices > 4 * MAX_TRIANGLES:
            raise InputError(
                f"It has over {4 * MAX_TRIANGLES:,} vertices. Export it with less detail."
            )
        return nodes, primitives

    def _bare(self, primitive: Any) -> Any:
        """trimesh hands back untouched the attributes whose names start with an underscore."""
        given, texture = primitive["attributes"], base_of(self._material(primitive))[1]
        uv_set = transform_of(texture).get("texCoord", texture.get("texCoord", 0))
        wanted = {
            "POSITION": "POSITION",
            "_normal": "NORMAL",
            "_color": "COLOR_0",
            "_uv": f"TEXCOORD_{uv_set}",
        }
        bare = {
            "mode": primitive.get("mode", _TRIANGLES),
            "attributes": {
                new: self._keep(given[old]) for new, old in wanted.items() if old in given
            },
        }
        if bare["mode"] == _FAN:
            raise InputError("It has triangle fans. Export it as plain triangles.")
        return bare | (
            {"indices": self._keep(primitive["indices"])} if "indices" in primitive else {}
        )

    def _keep(self, index: int) -> int:
        accessor = self._tree["accessors"][index]
        if "bufferView" not in accessor or "sparse" in accessor:
            raise InputError("Its vertices are compressed or sparse. Export it uncompressed.")
        self._accessors.append(accessor)
        return len(self._accessors) - 1

    def _part(self, mesh: Any, primitive: Any) -> Soup:
        vertices, faces = np.asarray(mesh.vertices), np.asarray(mesh.faces)
        if not np.isfinite(vertices).all():
            raise InputError(f"It has a vertex that is NaN or infinite. {_AGAIN}")
        if faces.size and not 0 <= faces.min() <= faces.max() < len(vertices):
            raise InputError(f"A face names vertex {faces.max()}, of {len(vertices)}. {_AGAIN}")
        points = self._tree["accessors"][primitive["attributes"]["POSITION"]]
        if points.get("normalized"):
            vertices = (
                vertices / {5120: 127, 5121: 255, 5122: 32767, 5123: 65535}[points["componentType"]]
            )
        used, triangles = np.unique(faces, return_inverse=True)

        def attribute(name: str, width: int, default: float) -> Array:
            if (rows := mesh.vertex_attributes.get(name)) is None:
                return np.full((len(used), width), default, np.float32)
            full = np.iinfo(rows.dtype).max if rows.dtype.kind in "iu" else 1
            return np.asarray(
                np.nan_to_num(rows[used, :width] / full, posinf=0, neginf=0), np.float32
            )

        factor, texture = base_of(self._material(primitive))
        paint = self._paints.setdefault(self._paint(self._material(primitive)), len(self._paints))
        return Soup(
            vertices[used],
            attribute("_normal", 3, 0),
            mapped(attribute("_uv", 2, 0), transform_of(texture)),
            srgb(attribute("_color", 3, np.nan) * np.array(factor, np.float32)),
            triangles.reshape(-1, 3),
            np.full(len(faces), paint),
            (),
        )

    def _material(self, primitive: Any) -> Any:
        return self._tree["materials"][primitive["material"]] if "material" in primitive else {}

    def _paint(self, material: Any) -> Paint:
        if not material:
            return Paint()
        texture = base_of(material)[1]
        picture = self._picture(self._tree["textures"][texture["index"]]) if texture else None
        return Paint(look_of(material), picture, bool(material.get("doubleSided")))

    def _picture(self, texture: Any) -> Picture:
        index = texture.get("extensions", {}).get("EXT_texture_webp", texture)["source"]
        if index not in self._pictures:
            image = self._tree["images"][index]
            if "bufferView" in image:
                view = self._tree["bufferViews"][image["bufferView"]]
                start = view.get("byteOffset", 0)
                encoded = self._buffer(view["buffer"])[start : start + view["byteLength"]]
            else:
                encoded = self._fetched(image["uri"], "texture")
            is_file = not image.get("uri", "data:").startswith("data:")
            name = image["uri"] if is_file else image.get("name", f"image {index}")
            self._pictures[index] = Picture(str(name)[:200], encoded)
        return self._pictures[index]

    def _buffer(self, index: int) -> bytes:
        uri = self._tree["buffers"][index].get("uri")
        return self._fetched(uri, "buffer") if uri else self._binary

    def _fetched(self, uri: str, what: str) -> bytes:
        if uri not in self._buffers:
            if uri.startswith("data:"):
                self._buffers[uri] = base64.b64decode(uri.partition(",")[2])
            else:
                self._buffers[uri] = self._folder.named(uri, what)
        return self._buffers[uri]
