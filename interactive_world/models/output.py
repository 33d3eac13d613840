"""Finds the answer in whatever a model wrote, in time proportional to its length."""

import json
import re
from itertools import islice

from interactive_world.protocol import MAX_SPEECH_CHARS

MAX_JSON_TOKENS = 20_000

_THOUGHT_START = re.compile(r"<think(?:ing)?>", re.IGNORECASE)
_THROUGH_LAST_THOUGHT = re.compile(r".*</think(?:ing)?>", re.IGNORECASE | re.DOTALL)
_OBJECT_START = re.compile(r"""\{\s*+(?:["'“}]|\w++\s*+:|\Z)""")
_STRING_OR_BRACE = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[{}]', re.DOTALL)
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u200b\ufeff]")


class MalformedError(ValueError):
    """Output that set out to be an answer and is not one. The message is for the model."""


def encodable(text: str) -> str:
    """Text without lone surrogates, which JSON can spell but UTF-8 cannot."""
    return text.encode("utf-8", "replace").decode("utf-8")


def speakable(text: str) -> str:
    """One line of at most ``MAX_SPEECH_CHARS``, free of control characters."""
    start = encodable(text.lstrip()[: 2 * MAX_SPEECH_CHARS])
    return " ".join(_CONTROLS.sub(" ", start).split())[:MAX_SPEECH_CHARS]


def without_thoughts(text: str) -> str:
    """What follows the last ``</think>``. Some chat templates leave out the opening tag."""
    if thoughts := _THROUGH_LAST_THOUGHT.match(text):
        text = text[thoughts.end() :]
    if _THOUGHT_START.search(text):
        raise MalformedError("The thinking never ended.")
    return text.strip()


def last_object(text: str) -> dict[str, object] | None:
    """The last outermost JSON object, with its keys in lower case, or ``None`` for plain prose.

    The last one counts because a model that reasons aloud quotes the format and drafts first.
    """
    source, at, tokens_left = None, 0, MAX_JSON_TOKENS
    while start := _OBJECT_START.search(text, at):
        depth = 0
        for token in islice(_STRING_OR_BRACE.finditer(text, start.start()), tokens_left):
            tokens_left -= 1
            depth += (token[0] == "{") - (token[0] == "}")
            if depth == 0:
                source, at = text[start.start() : token.end()], token.end()
                break
        else:
            raise MalformedError("The JSON object was not finished.")
    if source is None:
        return None
    try:
        fields = json.loads(source, strict=False)
    except (ValueError, RecursionError):
        raise MalformedError("That was not valid JSON.") from None
    return {name.strip().lower(): value for name, value in fields.items()}
