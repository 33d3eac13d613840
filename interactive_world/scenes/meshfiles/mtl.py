"""The materials of an OBJ file."""

import codecs
import math
import re
from dataclasses import replace

from interactive_world.errors import InputError
from interactive_world.scenes.meshfiles.folder import Folder
from interactive_world.scenes.meshfiles.soup import GREY, Paint, Picture

_OPTIONS = re.compile(r"(?:-(?:[ost]|mm)(?:\s+[-+.\d]+(?=\s)){1,3}\s+|-[a-zA-Z]+\s+\S+\s+)*")
_STATEMENT = re.compile(rb"^[ \t]*(newmtl|kd|ks|ns|map_kd)[ \t](.*)", re.M | re.I)
_NO_MATERIAL = (b"", b"none", b"(null)", b"default")


def plain(raw: bytes) -> bytes:
    """With no byte-order mark, and one newline at the end of each whole statement."""
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raw = raw.decode("utf-16", "replace").encode()
    raw = raw.removeprefix(codecs.BOM_UTF8).rstrip(b"\0\x1a")
    if b"\0" in raw:
        raise InputError("It is not text, as OBJ and MTL files are. Export it again.")
    raw = raw.replace(b"\r\n", b"\n").replace(b"\r", b"\n").replace(b"\xc2\xa0", b" ")
    return raw.replace(b" \\\n", b" ") + b"\n"


def read_paints(libraries: list[bytes], names: list[bytes], folder: Folder) -> tuple[Paint, ...]:
    """A paint for each name. One that no library defines is grey."""
    defined: dict[str, dict[bytes, str]] = {}
    is_needed = any(name.lower() not in _NO_MATERIAL for name in names)
    for line in map(_text, dict.fromkeys(libraries)):
        # A line may list several files, or one with spaces in its name.
        for library in [line] if folder.find(line) else re.split(r"(?<=\.mtl)\s+", line):
            if is_needed or folder.find(library):
                current: dict[bytes, str] = {}
                for key, value in _STATEMENT.findall(plain(folder.named(library, "material file"))):
                    if key.lower() == b"newmtl":
                        current = defined[_text(value)] = {}
                    else:
                        current[key.lower()] = _text(value)
    if libraries and is_needed and not defined:
        raise InputError(
            f"Its material file '{_text(libraries[0])[:200]}' defines nothing. Export it again."
        )
    if names == [b""] and len(defined) == 1:
        return (_paint(*defined.popitem(), folder),)
    return tuple(_paint(name, defined.get(name, {}), folder) for name in map(_text, names))


def _text(raw: bytes) -> str:
    try:
        return raw.decode().strip()
    except UnicodeDecodeError:
        return raw.decode("cp1252", "replace").strip()


def _paint(name: str, values: dict[bytes, str], folder: Folder) -> Paint:
    def numbers(key: bytes, default: float) -> list[float]:
        words = values.get(key, "").partition("#")[0].replace(",", ".").split()
        try:
            found = [float(word) for word in words] or [default]
        except ValueError:
            found = [math.nan]
        if not all(map(math.isfinite, found)):
            raise InputError(
                f"Its material '{name}' has {key.decode().title()} {values[key][:60]!r}. "
                "Write plain numbers there."
            )
        return [max(number, 0) for number in (found * 3)[:3]]

    gloss = min(numbers(b"ks", 0)[0], 1) * min(numbers(b"ns", 0)[0] / 500, 1)
    reference = _OPTIONS.sub("", values.get(b"map_kd", ""), count=1)
    if reference.strip("."):
        # Exporters leave Kd at black or grey beside a texture, and don't mean it as a tint.
        picture = Picture(reference, folder.named(reference, "texture"))
        return Paint(replace(GREY, color=(1, 1, 1), gloss=gloss), picture)
    color = numbers(b"kd", GREY.color[0])
    red, green, blue = (min(each / (255 if max(color) > 2 else 1), 1) for each in color)
    return Paint(replace(GREY, color=(red, green, blue), gloss=gloss))
