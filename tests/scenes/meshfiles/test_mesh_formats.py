import codecs
import io
import json

import numpy as np
import pytest
from PIL import Image

from interactive_world.errors import InputError
from interactive_world.scenes.catalogue import build_model
from interactive_world.scenes.loading import load_layout
from interactive_world.scenes.meshfiles import folder, soup
from interactive_world.scenes.meshfiles.soup import area_vectors
from support.mesh_files import block, data_uri, gltf_tree, obj_text, png, write_gltf, write_scene

RED, BLUE = (200, 20, 20), (20, 40, 200)
BRICK = block((0, 0, 0), (0.3, 0.1, 0.2))
CARD = """\
# A card whose top half is red
mtllib card.mtl
v 0 0 0
v 0.2 0 0
v 0.2 0.3 0
v 0 0.3 0
vt 0 0
vt 1 0
vt 1 1
vt 0 1
vn 0 0 1
usemtl Material #25
f 1/1/1 2/2/1 3/3/1 4/4/1
"""
MTL = "newmtl Material #25\nKd 0 0 0\nmap_Kd front.png\n"
CARD_QUAD = [np.array([(0, 0, 0), (0.2, 0, 0), (0.2, 0, 0.3), (0, 0, 0.3)])]
CARD_UVS = np.array([(0, 1), (1, 1), (1, 0), (0, 0)], "f4")


def model_of(path, **options):
    scene = write_scene(path.parent, {"mesh": {"file": path.name, **options}, "at": [2, 2]})
    return build_model(load_layout(scene).placements[0].design)


def refusal(path, **options):
    with pytest.raises(InputError) as caught:
        model_of(path, **options)
    assert path.name in str(caught.value)
    assert "study.yaml:" in str(caught.value)
    return str(caught.value)


def card(tmp_path, obj=CARD, mtl=MTL, texture="front.png"):
    (tmp_path / texture).parent.mkdir(exist_ok=True)
    (tmp_path / texture).write_bytes(png([RED], [BLUE]))
    for name, text in (("card.obj", obj), ("card.mtl", mtl)):
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return tmp_path / "card.obj"


def top_and_bottom(model):
    """The texture's colour a little way in from the highest and the lowest vertex."""
    (piece,) = model.parts[0].pieces
    mesh, pixels = piece.mesh, piece.material.texture.pixels
    uvs = mesh.uvs[[mesh.vertices[:, 2].argmax(), mesh.vertices[:, 2].argmin()]]
    uvs = (0.8 * uvs + 0.2 * mesh.uvs.mean(axis=0)) % 1
    return [tuple(pixels[int(v * len(pixels)), int(u * pixels.shape[1])]) for u, v in uvs]


def textured_gltf(image, **texture):
    tree, binary = gltf_tree(CARD_QUAD, TEXCOORD_0=CARD_UVS)
    tree["meshes"][0]["primitives"][0]["material"] = 0
    tree["materials"] = [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0, **texture}}}]
    return tree | {"textures": [{"source": 0}], "images": [image]}, binary


@pytest.mark.parametrize(
    "obj",
    [
        CARD,
        codecs.BOM_UTF8 + CARD.partition("\n")[2].replace("\n", "\r\n").encode(),
        CARD.encode("utf-16"),
        CARD.replace("\n", "\r").rstrip(),
        CARD.replace("v ", "  v\t").replace("f 1", "f  1").replace("4/4/1", "4/4/1  # last"),
        CARD.replace("0.", "0,").replace("A card", "Carte à jouer").encode("cp1252"),
        CARD.replace("2/2/1 ", "2/2/1 \\\n"),
        CARD.replace("/1 ", " ").replace("/1\n", "\n").replace("vn 0 0 1\n", ""),
        CARD.replace("vn 0 0 1", "vn -nan(ind) 1.#QNAN 0"),
        CARD.replace("1/1/1 2/2/1 3/3/1 4/4/1", "-4/-4/-1 -3/-3/-1 -2/-2/-1 -1/-1/-1") + "v 9 9 9",
        CARD.replace("card.mtl", "C:\\Models\\CARD.MTL"),
    ],
    ids=range(11),
)
def test_obj_loads_as_exporters_write_it(tmp_path, obj):
    model = model_of(card(tmp_path, obj))
    assert model.size == (0.2, 0.002, 0.3)
    assert top_and_bottom(model) == [RED, BLUE]
    assert model.parts[0].pieces[0].material.color == (1, 1, 1)
    assert np.abs(model.parts[0].pieces[0].mesh.normals[:, 1]) == pytest.approx(1)


@pytest.mark.parametrize(
    ("written", "stored"),
    [
        ("maps\\Front Side.PNG", "Maps/front side.png"),
        ("C:\\Users\\Public\\front.png", "front.png"),
        ("/home/export/front.png", "textures/front.png"),
        ("-bm 0.5 -clamp on -s 1 1 1 front.png", "front.png"),
    ],
)
def test_a_texture_is_found_by_the_path_that_its_exporter_wrote(tmp_path, written, stored):
    path = card(tmp_path, mtl=MTL.replace("front.png", written), texture=stored)
    assert top_and_bottom(model_of(path)) == [RED, BLUE]


def test_each_obj_material_has_its_own_colour_and_an_unknown_one_is_grey(tmp_path):
    first, second, *rest = obj_text(BRICK).split("\nf ")
    obj = f"mtllib card.mtl\n{first}\nusemtl a\nf {second}\nusemtl b\nf " + "\nf ".join(rest)
    pieces = model_of(card(tmp_path, obj, "newmtl a\n\tKd 1 0.5 0\n")).parts[0].pieces
    assert [piece.material.color for piece in pieces] == [(1, 0.5, 0), soup.GREY.color]


def test_a_notched_face_keeps_its_notch(tmp_path):
    corners = [(2, 1), (1, 1), (1, 2), (0, 2), (0, 0), (2, 0)]
    (tmp_path / "l.obj").write_text(obj_text([np.array([(x, 0, z) for x, z in corners])]))
    mesh = model_of(tmp_path / "l.obj").parts[0].pieces[0].mesh
    both_sides = np.linalg.norm(area_vectors(mesh.vertices, mesh.triangles), axis=1).sum()
    assert both_sides == pytest.approx(6)


@pytest.mark.parametrize("name", ["card.obj", "card.glb"])
def test_vertex_colours_are_kept(tmp_path, name):
    colors = np.array([(0, 0, 255), (0, 0, 255), (255, 0, 0), (255, 0, 0)], "u1")
    write_gltf(tmp_path / "card.glb", *gltf_tree(CARD_QUAD, COLOR_0=colors))
    (tmp_path / "card.obj").write_text(
        "v 0 0 0 0 0 1\nv .2 0 0 0 0 1\nv .2 .3 0 1 0 0\nv 0 .3 0 1 0 0\nf 1 2 3 4"
    )
    (piece,) = model_of(tmp_path / name).parts[0].pieces
    pixels = piece.material.texture.pixels
    x, y = (piece.mesh.uvs * len(pixels)).astype(int).T
    expected = [[255, 0, 0] if z > 0.1 else [0, 0, 255] for z in piece.mesh.vertices[:, 2]]
    assert pixels[y, x].tolist() == expected


@pytest.mark.parametrize("kind", ["embedded", "external", "binary"])
def test_gltf_buffers_and_textures_may_be_anywhere(tmp_path, kind):
    picture = png([RED], [BLUE])
    images = {"embedded": {"uri": data_uri(picture)}, "external": {"uri": "front%20side.png"}}
    tree, binary = textured_gltf(images.get(kind, {"bufferView": 3}))
    if kind == "external":
        (tmp_path / "front side.png").write_bytes(picture)
        (tmp_path / "card.bin").write_bytes(binary)
        tree["buffers"][0]["uri"] = "card.bin"
    view = {"buffer": 0, "byteOffset": len(binary), "byteLength": len(picture)}
    tree["bufferViews"] += [view] * (kind == "binary")
    path = tmp_path / ("card.glb" if kind == "binary" else "card.gltf")
    write_gltf(path, tree, binary + picture + bytes(-len(picture) % 4))
    if kind == "external":
        path.write_bytes(codecs.BOM_UTF8 + path.read_bytes())
    assert top_and_bottom(model_of(path)) == [RED, BLUE]


def test_a_gltf_texture_transform_applies(tmp_path):
    moved = {"KHR_texture_transform": {"offset": [0, 1], "scale": [1, -1]}}
    tree, binary = textured_gltf({"uri": data_uri(png([RED], [BLUE]))}, extensions=moved)
    assert top_and_bottom(model_of(write_gltf(tmp_path / "a.glb", tree, binary))) == [BLUE, RED]


def test_nodes_nest_repeat_and_mirror(tmp_path):
    tree, binary = gltf_tree(BRICK)
    tree["nodes"] = [
        {"children": [1, 2], "scale": [2, 2, 2], "rotation": [0, 0.5**0.5, 0, 0.5**0.5]},
        {"mesh": 0, "name": "brick"},
        {"mesh": 0, "name": "brick", "scale": [-1, 1, 1], "translation": [0, 0.2, 0]},
        {"mesh": 0, "translation": [9, 9, 9]},
    ]
    model = model_of(write_gltf(tmp_path / "a.glb", tree, binary), can=[])
    assert model.size == (0.2, 1.2, 0.8)
    mesh = model.parts[0].pieces[0].mesh
    front = mesh.triangles[:24]
    volume = (area_vectors(mesh.vertices, front) * mesh.vertices[front[:, 0]]).sum() / 3
    assert volume == pytest.approx(2 * 8 * 0.006, rel=1e-4)


@pytest.mark.parametrize(
    ("obj", "mtl", "cause"),
    [
        ("", MTL, "is empty"),
        ("v 0 0 0\nv 1 0 0\nl 1 2\n", MTL, "no faces"),
        ("v 0 0 0\nf 1 1 1\n", MTL, "no faces"),
        (png([RED]), MTL, "not text"),
        ("version https://git-lfs.github.com/spec/v1\n", MTL, "git lfs pull"),
        (CARD.replace("v 0.2 0 0", "v nan 0 0"), MTL, "Line 4 has a vertex that is NaN"),
        (CARD.replace("v 0.2 0 0", "v 0.2 zero 0"), MTL, "Line 4 has something that is not a"),
        (CARD.replace("v 0.2 0 0", "v 0.2 0"), MTL, "Line 4 has fewer than 3"),
        (CARD.replace("4/4/1", "5/4/1"), MTL, "Line 13 names 'v' 5, of 4"),
        (CARD.replace("4/4/1", "0/4/1"), MTL, "Line 13 names 'v' 0"),
        (CARD.replace("card.mtl", "lost.mtl"), MTL, "material file 'lost.mtl' is not in"),
        (CARD, MTL.replace("front", "back"), "texture 'back.png' is not in"),
        (CARD, MTL.replace("front.png", "card.mtl"), "texture 'card.mtl' is damaged"),
        (CARD, "newmtl Material #25\nKd red", "Kd 'red'"),
        (CARD, "", "'card.mtl' defines nothing"),
    ],
    ids=range(15),
)
def test_a_broken_obj_names_its_cause(tmp_path, obj, mtl, cause):
    assert cause in refusal(card(tmp_path, obj, mtl))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"extensionsRequired": ["KHR_draco_mesh_compression"]}, "Draco compression"),
        ({"asset": {"version": "1.0"}}, "glTF 1.0"),
        ({"nodes": [{"mesh": 0, "children": [0]}]}, "a loop"),
        ({"nodes": [{"mesh": 0, "scale": [1, float("nan"), 1]}]}, "NaN"),
        ({"nodes": [{"mesh": 3}]}, "damaged"),
        ({"nodes": [{}]}, "no faces"),
        ({"buffers": [{"uri": "lost.bin"}]}, "buffer 'lost.bin' is not in"),
        ({"buffers": [{"uri": "https://models.invalid/a.bin"}]}, "is a URL, and none is fetched"),
        ({"buffers": [{"uri": data_uri(b"1234")}]}, "cut short"),
    ],
)
def test_a_broken_gltf_names_its_cause(tmp_path, change, cause):
    tree, binary = gltf_tree(BRICK)
    assert cause in refusal(write_gltf(tmp_path / "a.gltf", tree | change, binary))


def test_a_glb_that_is_cut_short_or_holds_nan_is_refused(tmp_path):
    path = write_gltf(tmp_path / "a.glb", *gltf_tree([*BRICK, BRICK[0] * np.nan]))
    assert "NaN" in refusal(path)
    path.write_bytes(path.read_bytes()[:-20])
    assert "cut short" in refusal(path)


@pytest.mark.parametrize("reference", ["../front.png", "{outside}/front.png", "link.png"])
def test_nothing_outside_the_meshs_folder_is_read(tmp_path, reference):
    (tmp_path / "front.png").write_bytes(png([RED]))
    (inner := tmp_path / "model").mkdir()
    (inner / "link.png").symlink_to(tmp_path / "front.png")
    mtl = MTL.replace("front.png", reference.format(outside=tmp_path))
    assert "is not in its folder" in refusal(card(inner, mtl=mtl, texture="other.png"))


def test_what_is_past_a_limit_is_refused_before_it_is_decoded(tmp_path):
    with (tmp_path / "huge.obj").open("wb") as stream:
        stream.truncate(folder.MAX_BYTES + 1)
    assert "limit is 100 MB" in refusal(tmp_path / "huge.obj")

    (tmp_path / "dense.obj").write_bytes(b"f x y z\n" * (soup.MAX_TRIANGLES + 1))
    assert "limit is 500,000" in refusal(tmp_path / "dense.obj")

    tree, binary = gltf_tree(BRICK)
    tree["accessors"][1]["count"] = 3 * soup.MAX_TRIANGLES + 3
    assert "500,001 triangles" in refusal(write_gltf(tmp_path / "a.glb", tree, binary))

    path, wide = card(tmp_path), io.BytesIO()
    Image.new("RGB", (8193, 1)).save(wide, "PNG")
    (tmp_path / "front.png").write_bytes(wide.getvalue()[:60])
    assert "'front.png' is over 8,192 pixels" in refusal(path)


def test_a_wrong_name_or_format_is_refused(tmp_path):
    card(tmp_path)
    assert "Did you mean card.obj?" in refusal(tmp_path / "crad.obj")
    assert "not glTF or OBJ" in refusal(tmp_path / "card.fbx")


def test_a_gltf_may_write_whole_numbers_with_a_point(tmp_path):
    path = write_gltf(tmp_path / "a.gltf", *gltf_tree(BRICK))
    path.write_text(json.dumps(json.loads(path.read_text(), parse_int=float)))
    assert model_of(path).size == pytest.approx((0.3, 0.1, 0.2))
