"""Reading a file of commands, one a line."""

import re
import sys
from pathlib import Path

from interactive_world.errors import InputError
from interactive_world.language.grammar import MAX_COMMAND_CHARS
from interactive_world.textfile import MAX_BYTES, decoded

# A "#" within quotes is text to type, and not the start of a comment.
_QUOTE_OR_COMMENT = re.compile(r""""(?:\\.|[^"\\])*"|“[^“”]*”|(?<![^\s>])'[^']*'|(#.*)""")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u2060\x1a"))


def read_script(source: str) -> list[str]:
    """The commands in a file, or in standard input for "-", without comments and empty lines."""
    name = "standard input" if source == "-" else source
    lines = re.split(r"[\r\n]", decoded(_read_bytes(source), name).translate(_INVISIBLE))
    return [command for line in lines if (command := _uncommented(line.strip()))]


def _read_bytes(source: str) -> bytes:
    try:
        if source == "-":
            return sys.stdin.buffer.read(MAX_BYTES + 1)
        with Path(source).open("rb") as stream:
            return stream.read(MAX_BYTES + 1)
    except OSError as fault:
        raise InputError(
            f"{source} cannot be read: {fault.strerror}. Name a text file, or - for standard input."
        ) from None


def _uncommented(line: str) -> str:
    # Searching further is slow with unclosed quotes, and the command would be too long anyway.
    matches = _QUOTE_OR_COMMENT.finditer(line, 0, MAX_COMMAND_CHARS + 1)
    return line[: next((match.start() for match in matches if match[1]), None)].strip()
