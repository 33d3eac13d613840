import json

import pytest
import yaml
from pydantic import BaseModel

from interactive_world import yamlfile
from interactive_world.errors import InputError
from interactive_world.yamlfile import read_document

BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{level + 1}: &a{level + 1} [{', '.join([f'*a{level}'] * 9)}]\n" for level in range(12)
)


class Step(BaseModel, extra="forbid"):
    minutes: int


class Recipe(BaseModel, extra="forbid"):
    title: str
    steps: list[Step]


@pytest.fixture(params=[yamlfile._LOADER, yaml.SafeLoader], ids=["fastest", "pure"])
def read(request, tmp_path, monkeypatch):
    monkeypatch.setattr(yamlfile, "_LOADER", request.param)

    def read_bytes(content):
        path = tmp_path / "file.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_document(path)

    return read_bytes


def test_only_plain_numbers_and_true_and_false_are_not_text(read):
    data = read("on: [no, yes, 12:30, 2024-03-14, 007, '1', true, false, null, -2, .5]").data
    assert data == {
        "on": ["no", "yes", "12:30", "2024-03-14", "007", "1", True, False, None, -2, 0.5]
    }


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_windows_files_are_read(read, encoding):
    document = read("a: café\r\nb: |\r\n  one\r\n  two\r\n".encode(encoding))
    assert document.data == {"a": "café", "b": "one\ntwo\n"}
    assert document.line("b") == 2


def test_json_is_read_even_with_tabs(read):
    data = {"a": [1, 1e-07, None, {"b": "é\n"}]}
    assert read(json.dumps(data, indent="\t")).data == data


def test_aliases_and_merges_are_copies(read):
    data = read("a: &a {x: [1], y: 2}\nb: {<<: *a, y: 3}").data
    assert data["b"] == {"x": [1], "y": 3}
    assert data["b"]["x"] is not data["a"]["x"]


def test_a_line_is_that_of_the_nearest_node(read):
    document = read("title: Tea\nsteps:\n  - minutes: 1\n  - minutes: 2\n")
    assert [document.line("steps", 1, "minutes"), document.line("steps", 9)] == [4, 2]
    assert document.within("steps").line(1) == 4
    assert str(document.error("Too hot.", "steps", 0)) == f"{document.path}:3: Too hot."


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("title: Tea\nsteps:\n  - minuts: 1\n", ":3: Unknown field 'minuts'. Did you mean minutes"),
        ("title: Tea\nsteps:\n  - minutes: few\n", ":3: steps.0.minutes: Input should be"),
        ("steps: []\n", ":1: The field 'title' is missing"),
        ("- 1\n", ":1: Expected fields"),
    ],
)
def test_validation_names_the_line(read, content, message):
    with pytest.raises(InputError, match=message):
        read(content).validate(Recipe)


BAD_FILES = {
    ":3: 'a' is already set on line 1": "a: 1\nb: 2\na: 3\n",
    ":2: This is not valid YAML": "a: 1\n\tb: 2\n",
    "counting aliases": BOMB,
    "must come after": "a: &a [*a]",
    "nested more than|nesting depth": "[" * 100_000,
    "more than 40 deep": "[" * 50 + "]" * 50,
    "limit of 1 MB": "a: " + "x" * 1_000_000,
    "empty": "# nothing\n",
    "second document": "a: 1\n---\nb: 2\n",
    "Tags are not supported": "a: !!set {b}",
    "A key must be text": "a: {{ name }}",
    ":2: This is not UTF-8": b"a: 1\nb: caf\xe9",
    "control character": b"a: \x00",
}


@pytest.mark.parametrize("message", BAD_FILES)
def test_a_bad_file_is_refused(read, message):
    with pytest.raises(InputError, match=message):
        read(BAD_FILES[message])


def test_a_path_must_be_a_file(tmp_path):
    with pytest.raises(InputError, match="is a folder"):
        read_document(tmp_path)
    with pytest.raises(InputError, match="There is no file"):
        read_document(tmp_path / "missing.yaml")


def test_json_may_escape_an_emoji(tmp_path):
    data = {"note": "Back soon \U0001f642", "path": "C:\\ud83d\\ude42"}
    (path := tmp_path / "a.json").write_text(json.dumps(data))
    assert read_document(path).data == data


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("```yaml\na: 1\n```\n", ":1: .* code fence"),
        ("a:\n\xa0\xa0b: 1\n", ":2: .* no-break space"),
    ],
)
def test_marks_of_pasting_are_named(tmp_path, text, message):
    (path := tmp_path / "a.yaml").write_text(text, encoding="utf-8")
    with pytest.raises(InputError, match=message):
        read_document(path)
