"""Saying why the oracle's play failed."""

from interactive_world.authoring.explaining import rule_behind, values_in
from interactive_world.episode.episode import Action, Episode
from interactive_world.episode.scoring import score
from interactive_world.language.grammar import format_command
from interactive_world.motion.refusal import AlreadySo
from interactive_world.protocol import Utterance

_KINDS = {"goal": "goal is not met", "never": "happened", "limit": "limit is broken"}
_LONGEST_LOOP = 6
_LEAST_ROUNDS = 3


def why_failed(end: Episode) -> str:
    """The first thing that went against the assistant, the first refusal, and the last words."""
    index, unmet = next((i, each) for i, each in enumerate(score(end).findings) if not each.met)
    sentences = [f"This {_KINDS[unmet.kind]}: {unmet.means.rstrip('.')}."]
    if unmet.kind == "goal":
        sentences.append(values_in(end.instance.goals[index].formula, end.world.facts))
    if refused := first_refused(end):
        whose = "routine's" if refused.source == "routine" else "oracle's"
        sentences += [
            f"In turn {refused.turn}, the {whose} {format_command(refused.command)} was refused:",
            refused.outcome.detail,
            rule_behind(refused.after or end.world, refused.command),
        ]
    if (turn := _loop_start(end)) is not None:
        start_s = end.turns[turn].time_ms / 1000
        earlier = [each for each in end.dialogue[1:] if each.time_s < start_s]
        sentences.append(f"From turn {turn + 1} the oracle only repeats itself.")
        if earlier and not refused:
            sentences.append(f"Before that comes: {_last_words(earlier)}")
    elif not refused:
        sentences.append(f"The dialogue ends: {_last_words(list(end.dialogue[1:]))}")
    return " ".join(filter(None, sentences))


def first_refused(end: Episode) -> Action | None:
    """A step that was refused only because it was so already does no harm."""
    refused = (action for action in end.since_request if not action.outcome.ok)
    return next(
        (
            action
            for action in refused
            if not (action.after and isinstance(action.after.plan(action.command), AlreadySo))
        ),
        None,
    )


def _loop_start(end: Episode) -> int | None:
    """The index of the turn from which the same few replies go round until the turns run out."""
    spoken = [(index, turn.reply.text) for index, turn in enumerate(end.turns) if turn.reply.text]
    for period in range(1, _LONGEST_LOOP + 1) if end.ended_by == "turn_limit" else ():
        first = len(spoken) - period
        while first > 0 and spoken[first - 1][1] == spoken[first - 1 + period][1]:
            first -= 1
        if first >= 0 and len(spoken) - first >= min(_LEAST_ROUNDS * period, 2 * period + 1):
            return spoken[first][0]
    return None


def _last_words(dialogue: list[Utterance]) -> str:
    return " / ".join(f"{each.speaker}: {each.text}" for each in dialogue[-3:]) or "in silence."
