"""Text as people save it."""

import codecs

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
