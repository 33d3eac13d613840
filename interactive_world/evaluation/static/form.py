"""A task put as one question with lettered options, whose answer is then carried out."""

from dataclasses import replace

from interactive_world.episode.adviser import Adviser
from interactive_world.episode.baselines.guess import Guess
from interactive_world.episode.oracle import Oracle
from interactive_world.episode.speech import as_reply
from interactive_world.errors import InputError
from interactive_world.evaluation.playthrough import Playthrough, failure_of
from interactive_world.evaluation.result import Failure
from interactive_world.evaluation.runner import ask
from interactive_world.evaluation.static.letters import letter_in
from interactive_world.evaluation.static.question import NoQuestion, Question, question_for
from interactive_world.models.operator import operated_by
from interactive_world.protocol import Assistant, Human, Observation, Reply
from interactive_world.seeding import Draws

_GIVING_UP = Reply("done")


def require_static(assistant: Assistant | Adviser) -> None:
    if isinstance(assistant, Adviser) and not isinstance(assistant, Oracle | Guess):
        raise InputError(
            f"'{assistant.name}' cannot answer a static question. Use 'oracle', 'guess', 'silent' "
            "or a model, or leave out --static."
        )


def play_static(
    playthrough: Playthrough, assistant: Assistant | Adviser, human: Human
) -> tuple[Failure, str] | None:
    """Ask once, and play every turn. Returns what makes the episode invalid, if anything does."""
    require_static(assistant)
    try:
        with operated_by(playthrough.calls):
            _play(playthrough, assistant, human)
    except NoQuestion as cause:
        return "crash", str(cause)
    except Exception as error:
        return failure_of(error)
    return None


def _play(playthrough: Playthrough, assistant: Assistant | Adviser, human: Human) -> None:
    engine = playthrough.engine
    question = engine.do(lambda: question_for(playthrough.episode))
    for reply in question.lead_in:
        _play_unseen(playthrough, reply, human)
    noted = playthrough.notes["question"] = {
        "turn": len(question.lead_in) + 1,
        "text": question.text,
        "options": {letter: option.text for letter, option in question.options.items()},
        "right": question.right,
        "chosen": None,
    }
    playthrough.present(engine.do(lambda: question.observation(playthrough.film)))
    answer = _answer(playthrough, assistant, question)
    letter = noted["chosen"] = letter_in(answer, "".join(question.options))
    # The turn keeps what the assistant wrote and spent, but the person hears the option's words.
    answer = replace(answer, raw=answer.text if answer.raw is None else answer.raw)
    if letter:
        first, *rest = question.options[letter].replies
        answer = replace(answer, decision=first.decision, text=first.text, fault=None)
    else:
        fault = answer.fault or ("malformed" if answer.text else "empty")
        answer, rest = replace(answer, decision="silent", text="", fault=fault), [_GIVING_UP]
    playthrough.play(answer, human)
    for reply in rest:
        if not playthrough.episode.ended_by:
            _play_unseen(playthrough, reply, human)


def _answer(playthrough: Playthrough, assistant: Assistant | Adviser, question: Question) -> Reply:
    if isinstance(assistant, Oracle):
        return Reply("done", question.right)
    if isinstance(assistant, Guess):
        instance = playthrough.episode.instance
        draws = Draws(instance.task, instance.seed, "static guess")
        return Reply("done", draws.choice(list(question.options)))
    return as_reply(ask(assistant, playthrough))


def _play_unseen(playthrough: Playthrough, reply: Reply, human: Human) -> None:
    """A turn in which the assistant is not asked, and so is sent no frames."""
    episode = playthrough.episode
    playthrough.present(Observation(episode.instance.request, (), (), episode.turns_left))
    playthrough.play(reply, human)
