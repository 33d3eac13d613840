"""What an assistant returns, as a reply and as the words that are heard."""

from dataclasses import replace
from typing import get_args

from interactive_world.lookup import load_object
from interactive_world.protocol import MAX_SPEECH_CHARS, Decision, Reply


def as_reply(output: object) -> Reply:
    """Text is read as a model's would be, except that no text at all is plain silence."""
    if isinstance(output, str):
        parse = load_object("interactive_world.assistants.replies:parse_reply")
        parsed: Reply = parse(output) if output.strip() else Reply("silent")
        return parsed
    if isinstance(output, Reply) and output.decision in get_args(Decision):
        text: object = output.text
        if isinstance(text, str):
            return replace(output, text=text.encode(errors="replace").decode())
    return Reply(fault="malformed", raw=ascii(output)[:MAX_SPEECH_CHARS])


def heard_words(reply: Reply) -> str:
    """One character past the limit is kept, so that the person can tell that speech was cut."""
    if reply.fault or reply.decision == "silent":
        return ""
    return reply.text.strip()[: MAX_SPEECH_CHARS + 1]
