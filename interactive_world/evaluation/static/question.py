"""An episode as one question, whose options are its own help and its twins'."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass

from interactive_world.episode.episode import Episode
from interactive_world.episode.film import Film
from interactive_world.episode.scoring import score
from interactive_world.evaluation.static.frames import telling_times_ms
from interactive_world.evaluation.static.playing import carried_out, led_in
from interactive_world.evaluation.static.scripts import Plan, Scripts
from interactive_world.evaluation.static.wording import option_text, question_text
from interactive_world.protocol import Observation, Reply, Utterance
from interactive_world.seeding import Draws
from interactive_world.tasks.pack import Unbuildable

LETTERS = "ABCD"


class NoQuestion(Exception):
    """This draw of a pack cannot be put as a fair question."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"This task has no static form: {cause}. Leave it out of the run.")


@dataclass(frozen=True)
class Option:
    """``replies`` carry it out, from the question's turn to the end of the episode."""

    text: str
    replies: tuple[Reply, ...]


@dataclass(frozen=True)
class Question:
    """``episode`` stands where the question is asked. ``heard`` is the dialogue given with it."""

    episode: Episode
    heard: tuple[Utterance, ...]
    text: str
    frames_ms: tuple[int, ...]
    options: Mapping[str, Option]
    right: str

    @property
    def lead_in(self) -> tuple[Reply, ...]:
        return tuple(turn.reply for turn in self.episode.turns)

    def observation(self, film: Film) -> Observation:
        now_s = self.episode.now_ms / 1000
        return Observation(
            request=self.episode.instance.request,
            dialogue=(*self.heard, Utterance("person", self.text, now_s)),
            frames=film.frames(self.episode, self.frames_ms),
            turns_left=1,
            time_s=now_s,
        )


def question_for(opening: Episode) -> Question:
    """Each option has been played out: the right one passes and the others fail."""
    instance, scripts = opening.instance, Scripts(opening)
    own = scripts.plan(instance)
    rivals = _rival_plans(opening, scripts, own)
    if scripts.is_timed:
        episode, right, wrong = _now_or_later(opening, scripts, own, rivals)
    else:
        episode = _led_in(opening, scripts, 0)
        right = _right_option(episode, scripts, own)
        wrong = _wrong_options(episode, scripts, rivals, right)
    if not wrong:
        raise NoQuestion("no twin's help fails here")
    drawn = Draws(instance.task, instance.seed, "static options").shuffled([right, *wrong])
    options = dict(zip(LETTERS, drawn, strict=False))
    heard, frames_ms = _heard(episode, scripts), tuple(telling_times_ms(episode))
    text = question_text({k: option.text for k, option in options.items()}, bool(scripts.preview))
    return Question(episode, heard, text, frames_ms, options, LETTERS[drawn.index(right)])


def _rival_plans(opening: Episode, scripts: Scripts, own: Plan) -> Iterator[Plan]:
    """Each different plan that names only what exists here."""
    scene, met = opening.world.scene, {own}
    for twin in scripts.twins:
        with suppress(Unbuildable):
            plan = scripts.plan(twin)
            keys = (key for step in plan.steps for key in step.command.targets)
            if plan not in met and all(key in scene.things or key in scene.rooms for key in keys):
                met.add(plan)
                yield plan


def _led_in(opening: Episode, scripts: Scripts, due_ms: int) -> Episode:
    episode = led_in(opening, scripts, due_ms)
    if episode.ended_by:
        raise NoQuestion("it ends before its evidence has been seen")
    return episode


def _right_option(episode: Episode, scripts: Scripts, plan: Plan) -> Option:
    option, passed = _tried(episode, scripts, plan)
    if not passed:
        raise NoQuestion("the oracle's steps fail when all its looks come first")
    return option


def _wrong_options(
    episode: Episode, scripts: Scripts, plans: Iterator[Plan], right: Option
) -> list[Option]:
    wrong: list[Option] = []
    for plan in plans:
        if option_text(plan, episode) not in (each.text for each in (right, *wrong)):
            option, passed = _tried(episode, scripts, plan)
            wrong += [] if passed else [option]
        if len(wrong) == len(LETTERS) - 1:
            break
    return wrong


def _now_or_later(
    opening: Episode, scripts: Scripts, own: Plan, rivals: Iterator[Plan]
) -> tuple[Episode, Option, list[Option]]:
    """Two moments, with the question at the earlier.

    At the right moment, "now" would always be right. Before it, no frame could tell two later
    moments apart.
    """
    for rival in rivals:
        episode = _led_in(opening, scripts, min(own.due_ms, rival.due_ms))
        right = _right_option(episode, scripts, own)
        if wrong := _wrong_options(episode, scripts, iter([rival]), right):
            return episode, right, wrong
    raise NoQuestion("no twin's help fails here")


def _tried(episode: Episode, scripts: Scripts, plan: Plan) -> tuple[Option, bool]:
    end = carried_out(episode, scripts.lead_in, plan)
    replies = tuple(turn.reply for turn in end.turns[len(episode.turns) :])
    return Option(option_text(plan, episode), replies), score(end).passed


def _heard(episode: Episode, scripts: Scripts) -> tuple[Utterance, ...]:
    """The words that asked for each look say which thing it shows, but may not point to one."""
    if scripts.looks_are_shared:
        return episode.dialogue
    remarks = {episode.instance.request, *(event.say for event in episode.instance.events)}
    return tuple(said for said in episode.dialogue if said.text in remarks)
