"""Beginning, stopping and running the person's actions within an episode."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace

from interactive_world.episode.episode import Action, Episode, Source
from interactive_world.episode.finding_out import grounds_of, response_to
from interactive_world.motion.refusal import AlreadySo, Reason, Refusal
from interactive_world.motion.timeline import Timeline
from interactive_world.protocol import Command, Utterance
from interactive_world.semantics import processes
from interactive_world.semantics.world import Outcome, World

UNKNOWN = "I don't know where that is."

_BY_ITSELF = frozenset((*processes.EVENTS, "FallToFloor", "Break"))


class _AlreadySo(Outcome):
    """A refusal after which the rest of an instruction can still go ahead."""

    __slots__ = ()


def plan_as_person(episode: Episode, command: Command) -> Timeline | Refusal:
    """A plan that uses only what the person could know."""
    scene, awareness = episode.world.scene, episode.awareness
    for name in command.targets:
        if name not in scene.rooms and not (name in scene.things and awareness.knows(scene[name])):
            return Refusal(Reason.NO_OBJECT, UNKNOWN)
    return episode.world.plan(command, awareness.ignorance(scene))


def attempt(episode: Episode, command: Command, source: Source) -> Episode:
    return begin(episode, command, source, plan_as_person(episode, command))


def begin(episode: Episode, command: Command, source: Source, plan: Timeline | Refusal) -> Episode:
    """Start an action, or note its refusal. That may have to wait until the person has looked."""
    turn, now, outcome = len(episode.turns), episode.now_ms, Outcome(True)
    if isinstance(plan, Refusal):
        look, refusal = response_to(episode.world, episode.awareness, command, plan)
        if refusal:
            kind = _AlreadySo if isinstance(refusal, AlreadySo) else Outcome
            outcome = kind(False, refusal.reason, refusal.detail)
        if look is None:
            refused = Action(command, source, turn, now, outcome, after=episode.world)
            return _failing(replace(episode, actions=(*episode.actions, refused)), refused)
        plan = look
    if plan.mishap:
        outcome = Outcome(False, Reason.PATH_BLOCKED, plan.mishap)
    doing = Action(command, source, turn, now, outcome, tuple(now + ms for ms in plan.moments_ms))
    world = episode.world.begin(plan)
    return replace(episode, world=world, history=(*episode.history, world), doing=doing)


def _failing(episode: Episode, action: Action) -> Episode:
    """The person says why, and remembers the state that they have spoken of."""
    outcome, told, world = action.outcome, action.source == "told", action.after
    assert world
    if grounds := grounds_of(world, action.command, outcome.detail):
        episode = replace(episode, awareness=grounds.learnt(episode.awareness, world))
    if isinstance(outcome, _AlreadySo):
        return say(episode, outcome.detail) if told else episode
    # A routine goes on with its next step, but never without a word.
    episode = say(episode, outcome.detail)
    return _giving_up(episode) if told or action.moments_ms else episode


def stop(episode: Episode) -> Episode:
    """Cut the present action short. A step of the routine is taken up again later."""
    doing = episode.doing
    if doing is None or doing.stopped:
        return episode
    world = episode.world.stop()
    if world.free_at_ms == episode.world.free_at_ms:
        return episode
    moments = (*(ms for ms in doing.moments_ms if ms < world.free_at_ms), world.free_at_ms)
    return replace(
        episode,
        world=world,
        history=(*episode.history, world),
        doing=replace(doing, moments_ms=moments, stopped=True, outcome=Outcome(True)),
        routine=(*_resumption(episode, doing, world), *episode.routine),
    )


def _resumption(episode: Episode, doing: Action, stopped: World) -> tuple[Command, ...]:
    """How the routine takes up a stopped step. A thing lifted only for a look still goes back."""
    if doing.source != "routine":
        return ()
    before = episode.world_at(doing.start_ms).state.held().values()
    after = stopped.advance(stopped.free_at_ms).state.held().values()
    lifted = [key for key in after if key not in before and doing.command.verb == "LookAt"]
    return doing.command, *(Command("Put", (key,)) for key in lifted)


def pass_time(episode: Episode, until_ms: int) -> Episode:
    """Advance the world. The person notices things at each of an action's moments."""
    world, awareness, doing = episode.world, episode.awareness, episode.doing
    ends_ms, started_ms = world.free_at_ms, world.now_ms
    if doing and doing.source != "warmup":
        for moment_ms in doing.moments_ms:
            if started_ms <= moment_ms <= until_ms:
                world = world.advance(moment_ms)
                done = moment_ms == ends_ms and doing.outcome.ok and not doing.stopped
                handled = (*_touched(world, doing), *(doing.command.targets if done else ()))
                awareness = awareness.noticing(world.scene, world.state, handled)
    actions = episode.actions
    finished = doing if ends_ms <= until_ms else None
    if finished:
        world = world.advance(ends_ms)
        actions, doing = (*actions, replace(finished, after=world)), None
    world = world.advance(until_ms)
    if awareness.withheld:
        awareness = awareness.following_contents(episode.world.state, world.state)
    episode = replace(episode, world=world, awareness=awareness, actions=actions, doing=doing)
    episode = _voice_events(episode, started_ms)
    if finished and not finished.outcome.ok:
        return _failing(episode, actions[-1])
    return episode


def _touched(world: World, doing: Action) -> Iterator[str]:
    """The things that an action has dealt with so far. What happens by itself may go unnoticed."""
    first = bisect_left(world.events, doing.start_ms, key=lambda event: event.time_ms)
    for event in world.events[first:]:
        own = event.name not in _BY_ITSELF
        yield from (key for key in event.targets if own or key in doing.command.targets)


def say(episode: Episode, words: str, time_ms: int | None = None) -> Episode:
    spoken = Utterance("person", words, (episode.now_ms if time_ms is None else time_ms) / 1000)
    return replace(episode, dialogue=(*episode.dialogue, spoken))


def _giving_up(episode: Episode) -> Episode:
    """The rest of an instruction counted on the step that failed."""
    return replace(episode, pending=(), look_again=False)


def _voice_events(episode: Episode, since_ms: int) -> Episode:
    if not episode.turns:
        return episode
    for event in episode.instance.events:
        due_ms = episode.requested_ms + max(event.after_ms, 1)
        if event.say and since_ms < due_ms <= episode.now_ms:
            episode = say(episode, event.say, due_ms)
    return episode
