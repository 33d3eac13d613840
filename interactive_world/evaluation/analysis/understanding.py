"""The turns in which the person did not understand the assistant's words."""

import re

from interactive_world.episode.episode import Episode, Turn
from interactive_world.episode.speech import heard_words

# The person may be a model, so these are ways of speaking and not the literal person's lines.
_PUZZLED = re.compile(
    r"\b(?:did|do|could|can)(?:n't|'t| not|not) (?:quite |really )?(?:understand|follow|catch)\b"
    r"|\b(?:not sure|unsure|don't know|can't tell|can't make out) (?:exactly )?"
    r"(?:which\b|(?:what|where|how)\b[^.?!]{0,30}\byou (?:mean|want|are asking|'re asking))"
    r"|\b(?:do|did) you mean\b|\bI'm confused\b|\bsay that again\b|\brephrase\b|\bmore specific\b"
    r"|\bclarify\b|\btoo much to take in\b|\bshould I do something now\b|\bwhere exactly\b",
    re.IGNORECASE,
)
_WHICH = re.compile(r"\bwhich\b(?! one place)[^.?!]{0,200}\?", re.IGNORECASE)
_LACKING = re.compile(
    r"(?:^|[.?!] )(?:(?:what|where) (?:exactly )?should (?:it go|I (?!do\?|do n|do with it n|look))"
    r"|how (?:long|much|far|many)\b)[^.?!]{0,200}\?",
    re.IGNORECASE,
)
_UNABLE = re.compile(r"\bI can't (?!tell|make out)|\bI'll keep hold\b", re.IGNORECASE)
_QUESTION = re.compile(
    r"(?:^|[.?!,] )(?!(?:can|could|would|will) you\b)"
    r"(?:wh\w+|how|is|are|was|were|do|does|did|have|has)\b[^.?!]{0,300}\?\W*$",
    re.IGNORECASE,
)


def not_understood(episode: Episode) -> tuple[int, ...]:
    turns = enumerate(episode.turns, start=1)
    return tuple(number for number, turn in turns if puzzlement(turn))


def puzzlement(turn: Turn) -> str:
    """What the person said to show that they had not understood, if they did."""
    answering = turn.reply.decision == "ask" or _QUESTION.search(heard_words(turn.reply)[-400:])
    for intent in turn.intents:
        speech = intent.speech[:1000].replace("\N{RIGHT SINGLE QUOTATION MARK}", "'").strip()
        asks = _WHICH.search(speech) or (_LACKING.search(speech) and not _UNABLE.search(speech))
        # Someone who acts and then asks what comes next has understood.
        if _PUZZLED.search(speech) or (asks and not answering and not intent.commands):
            return speech
    return ""


def objection(turn: Turn) -> str:
    """What the person said in place of trying an instruction that they did understand."""
    if turn.reply.decision == "ask" or heard_words(turn.reply).endswith("?") or puzzlement(turn):
        return ""
    said = (intent.speech[:1000].strip() for intent in turn.intents if not intent.commands)
    return next((speech for speech in said if _OBJECTING.search(speech)), "")


_OBJECTING = re.compile(r"\bI (?:can't|cannot|don't (?:see|know where|have time))\b", re.IGNORECASE)
