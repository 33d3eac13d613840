"""Trying out a static question's two parts, with the oracle to find the words for each step."""

from dataclasses import replace

from interactive_world.episode import loop
from interactive_world.episode.agents import AgentSpec, make_agent
from interactive_world.episode.episode import Episode
from interactive_world.episode.oracle import Oracle, next_step
from interactive_world.episode.person import percept_of
from interactive_world.episode.twins import twin_instances
from interactive_world.evaluation.static.scripts import Plan, Scripts
from interactive_world.language.phrasing import say_command
from interactive_world.protocol import Reply
from interactive_world.semantics.formula import holds
from interactive_world.tasks.instance import Step

_SILENCE, _DONE = Reply("silent"), Reply("done")


def led_in(episode: Episode, scripts: Scripts, due_ms: int) -> Episode:
    """The episode once the evidence has been seen, and at least ``due_ms`` after the request."""
    if preview := scripts.preview:
        # In one breath, since each utterance during a routine counts as an interruption.
        percept = percept_of(episode)
        words = " ".join(say_command(look, percept) for look in preview)
        episode = _step(episode, Reply("interrupt", words))
    lead_in, cue = scripts.lead_in, scripts.cue
    while not episode.ended_by:
        scripted = _following(episode, lead_in)
        step = next_step(scripted)
        if _is_busy(episode) or any(step is each for each in lead_in):
            reply = Oracle().advise(scripted)
        elif _is_early(episode, due_ms) or (cue and not holds(cue, episode.world.facts)):
            reply = _SILENCE
        else:
            break
        episode = _step(episode, reply)
    return episode


def carried_out(episode: Episode, lead_in: tuple[Step, ...], plan: Plan) -> Episode:
    """The end of an episode in which a plan is followed for as long as it can be."""
    script, last = (*lead_in, *plan.steps), None
    while not episode.ended_by:
        scripted = _following(episode, script)
        step = next_step(scripted)
        if _is_early(episode, plan.due_ms) or _is_busy(episode):
            reply = _SILENCE
        elif step and any(is_hidden(episode, key) for key in step.command.targets):
            # The oracle would go and fetch it from where it really is.
            reply = _DONE
        else:
            reply = Oracle().advise(scripted)
            attempt = reply, step, sum(a.completed and a.source == "told" for a in episode.actions)
            reply, last = _DONE if attempt == last else reply, attempt
        episode = _step(episode, reply)
    return episode


def is_hidden(episode: Episode, key: str) -> bool:
    """Whether the person doesn't know of a thing, and where it is may be part of the answer."""
    scene = episode.world.scene
    if key not in scene.things or episode.awareness.knows(scene[key]):
        return False
    deeds = (step.command for step in episode.instance.warmup if step.command.verb != "LookAt")
    firsts = (twin.scene.initial.things.get(key) for twin in twin_instances(episode.instance))
    return (
        any(key in deed.targets for deed in deeds)
        or any(scene.shut_in(episode.world.state, key))
        or any(first and first.pose != scene.initial[key].pose for first in firsts)
    )


def _following(episode: Episode, script: tuple[Step, ...]) -> Episode:
    return replace(episode, instance=replace(episode.instance, oracle=script))


def _is_busy(episode: Episode) -> bool:
    return bool(episode.pending or (episode.doing and episode.doing.source == "told"))


def _is_early(episode: Episode, due_ms: int) -> bool:
    return episode.now_ms < episode.requested_ms + due_ms


def _step(episode: Episode, reply: Reply) -> Episode:
    return loop.step(episode, reply, make_agent(AgentSpec("literal"), "human"))
