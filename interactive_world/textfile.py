"""Text as people save it."""

import codecs
import re
from pathlib import Path

from interactive_world.errors import InputError

MAX_BYTES = 1_000_000


def decoded(raw: bytes, name: object) -> str:
    """UTF-8, or UTF-16 with a byte-order mark. Read ``MAX_BYTES`` and one more to pass here."""
    if len(raw) > MAX_BYTES:
        raise InputError(f"{name} is larger than the limit of 1 MB. Split or shorten it.")
    wide = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = raw.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as fault:
        line = raw.count(b"\n", 0, fault.start) + 1
        raise InputError(f"{name}:{line}: This is not UTF-8 text. Save it as UTF-8.") from None
    if "\0" in text:
        line = text.count("\n", 0, text.find("\0")) + 1
        raise InputError(
            f"{name}:{line}: This is not UTF-8 text: it has a control character. Save it as UTF-8."
        )
    return text


def read_text(path: Path) -> str:
    """The text of a YAML or JSON file, in which a control character is an error."""
    try:
        if path.is_dir():
            raise InputError(f"{path} is a folder. Name a YAML file.")
        if not path.is_file():
            raise InputError(f"There is no file {path}. Check the path.")
        with path.open("rb") as stream:
            raw = stream.read(MAX_BYTES + 1)
    except OSError as fault:
        raise InputError(f"{path} cannot be read: {fault.strerror}.") from None
    text = decoded(raw, path)
    if control := re.search("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]", text):
        line = text.count("\n", 0, control.start()) + 1
        raise InputError(f"{path}:{line}: There is a control character. Save it as plain UTF-8.")
    return text
