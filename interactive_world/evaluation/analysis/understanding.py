"""The turns in which the person did not understand the assistant's words."""

import re

from interactive_world.episode.episode import Episode, Turn
from interactive_world.episode.speech import heard_words
from interactive_world.protocol import Intent

# The person may be a model, so these are ways of speaking and not the literal person's lines.
_LOST = re.compile(
    r"\b(?:did|do|could|can)(?:n't|'t| not|not) (?:quite |really )?(?:understand|follow|catch)"
    r"(?: (?:that|you|what|\")|[.,!?]|$)"
    r"|\b(?:do|did) you mean\b|\bsay that again\b|\brephrase\b",
    re.IGNORECASE,
)
_PUZZLED = re.compile(
    r"\b(?:not sure|unsure|don't know|can't tell|can't make out) (?:exactly )?"
    r"(?:which\b|(?:what|where|how)\b[^.?!]{0,30}\byou (?:mean|want|are asking|'re asking))"
    r"|\bI'm confused\b|\bmore specific\b"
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
_OBJECTING = re.compile(r"\bI (?:can't|cannot|don't (?:see|know where|have time))\b", re.IGNORECASE)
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
    for intent in turn.intents:
        speech = _speech(intent)
        asks = _WHICH.search(speech) or (_LACKING.search(speech) and not _UNABLE.search(speech))
        # Someone who acts and then asks what comes next has understood.
        asks_instead = asks and not intent.commands
        if _LOST.search(speech) or (
            (asks_instead or _PUZZLED.search(speech)) and not _is_question(turn)
        ):
            return speech
    return ""


def objection(turn: Turn) -> str:
    """What the person said in place of trying an instruction that they did understand."""
    acted = any(intent.commands or intent.corrections for intent in turn.intents)
    if acted or not heard_words(turn.reply) or _is_question(turn) or puzzlement(turn):
        return ""
    return next((said for said in map(_speech, turn.intents) if _OBJECTING.search(said)), "")


def _is_question(turn: Turn) -> bool:
    """ "Can you open it?" is an instruction."""
    return turn.reply.decision == "ask" or bool(_QUESTION.search(heard_words(turn.reply)[-400:]))


def _speech(intent: Intent) -> str:
    return intent.speech[:1000].replace("\N{RIGHT SINGLE QUOTATION MARK}", "'").strip()
