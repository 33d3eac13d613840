"""Steps to be put into words: a person wanders through a place, and does what is in view."""

import itertools
import random
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from interactive_world import Command, InputError, start
from interactive_world.episode import acting
from interactive_world.episode.episode import Episode
from interactive_world.episode.film import Film
from interactive_world.motion.refusal import Refusal
from interactive_world.physics.things import Thing
from interactive_world.rendering.looks.subject import object_id
from interactive_world.rendering.renderer import Picture
from interactive_world.scenes.bundled import bundled_paths

SETTINGS = Path(__file__).with_name("settings")
CASES_A_VISIT = 6

_LEAST_PIXELS = 250
_MARGIN_PX = 45
_FARTHEST_M = 3.5
_WEIGHTS = {
    **{"Grab": 4, "Open": 3, "Put": 6, "PutInside": 5, "next to": 3, "move": 1.5, "LookAt": 1.2},
    **{"tool": 6, "Walk": 0.5, "Close": 5, "TurnOn": 1.5, "TurnOff": 5, "Sit": 0.7},
    **dict.fromkeys(("Pour", "Cut", "Stir", "Wipe"), 16),
}
_TOOLS = {"Pour": ("fill", "pour"), "Cut": ("slice", "cut"), "Stir": ("fill", "stir")}

Step = tuple[Command, ...]


@dataclass(frozen=True)
class Case:
    """``before`` leads from the setting's start to the moment at which ``step`` is wanted."""

    setting: str
    scene: str
    seed: int
    before: Step
    step: Step

    def episode(self) -> Episode:
        episode = start(SETTINGS / f"{self.setting}.yaml", self.seed, self.scene)
        for command in self.before:
            episode = carried_out(episode, command)
        return episode


def carried_out(episode: Episode, command: Command) -> Episode:
    episode = acting.attempt(episode, command, "told")
    return acting.pass_time(episode, episode.world.free_at_ms)


def cases(batch: int) -> Iterator[tuple[Case, Episode, Picture]]:
    """Without end, in places of every kind. A setting that finds no table there is passed over."""
    draw, film = random.Random(batch), Film()
    for setting in itertools.cycle(("as_found", "cooking", "as_found", "lookalikes", "cooking")):
        scene, seed = draw.choice(sorted(bundled_paths())), draw.randrange(1000, 10**6)
        try:
            episode = Case(setting, scene, seed, (), ()).episode()
        except InputError as error:
            if not re.search("could not be built|has no dining_table", str(error)):
                raise
            continue
        found = 0
        for attempt in range(3 * CASES_A_VISIT):
            for command in _wandering(episode, draw, stay=setting != "as_found" and attempt < 5):
                episode = carried_out(episode, command)
            picture = film.picture(episode.world)
            if step := _step(episode, picture, draw):
                before = tuple(action.command for action in episode.actions)
                yield Case(setting, scene, seed, before, step), episode, picture
                for command in step:
                    episode = carried_out(episode, command)
                if (found := found + 1) == CASES_A_VISIT:
                    break


def _wandering(episode: Episode, draw: random.Random, stay: bool) -> Iterator[Command]:
    scene, state = episode.world.scene, episode.world.state
    if stay:
        yield Command("LookAt", (str(episode.instance.roles["table"]),))
    elif draw.random() < 0.6:
        furniture = [key for key, thing in scene.things.items() if thing.fixed and not thing.owner]
        bearing = [key for key in furniture if any(state[k].support == key for k in scene.keys)]
        yield Command("Walk", (draw.choice(draw.choice((furniture, bearing))),))
        yield Command("Forward", amount=-draw.choice((0.3, 0.6, 0.9)))


def _step(episode: Episode, picture: Picture, draw: random.Random) -> Step:
    """Something that can be done with what is plainly in view."""
    inner = np.s_[_MARGIN_PX:-_MARGIN_PX, _MARGIN_PX:-_MARGIN_PX]
    near = picture.ids[inner][picture.depth[inner] < _FARTHEST_M]
    pixels = np.bincount(near.clip(0), minlength=10**4)
    state = episode.world.state
    things = episode.world.scene.things.values()
    seen = [t for t in things if pixels[object_id(t)] >= _LEAST_PIXELS and not state[t.key].hand]
    options = {kind: steps for kind, steps in _options(episode, seen).items() if steps}
    for _ in range(6 if options else 0):
        kind = draw.choices(list(options), [_WEIGHTS[kind] for kind in options])[0]
        step = draw.choice(options[kind])
        is_new = all(action.command != step[0] for action in episode.actions)
        if is_new and _is_possible(episode, step):
            return step
    return ()


def _options(episode: Episode, seen: list[Thing]) -> dict[str, list[Step]]:
    scene, state = episode.world.scene, episode.world.state

    def able(affordance: str) -> list[str]:
        return [thing.key for thing in seen if affordance in thing.part.affordances]

    def each(verb: str, keys: list[str], *more: str) -> list[Step]:
        return [(Command(verb, (key, *more)),) for key in keys]

    loose = able("grab")
    tools = [key for key in loose if scene[key].part.affordances & {"cut", "stir", "wipe"}]
    tools += [key for key in able("pour") if state[key].contents and not scene[key].can("fill")]
    tops = [key for key in able("support") if not scene[key].encloses]
    options = {
        "Open": each("Open", [key for key in able("open") if not state[key].opening]),
        "Close": each("Close", [key for key in able("open") if state[key].opening]),
        "TurnOn": each("TurnOn", [key for key in able("switch") if not state[key].running]),
        "TurnOff": each("TurnOff", [key for key in able("switch") if state[key].running]),
        "Walk": each("Walk", [t.key for t in seen if t.fixed and not t.owner]),
        "Sit": each("Sit", able("sit")),
    }
    if not (held := next(iter(state.held().values()), None)):
        return options | {
            "Grab": each("Grab", loose),
            "tool": each("Grab", tools),
            "LookAt": each("LookAt", [key for key in loose if scene[key].part.prints]),
            "move": [
                (Command("Grab", (key,)), Command("Put", (key, top)))
                for key in loose
                for top in tops
                if top not in (key, state[key].support)
            ],
        }
    for verb, (target, tool) in _TOOLS.items():
        if tool in scene[held].part.affordances:
            options[verb] = each(verb, able(target), held)
    if scene[held].can("wipe"):
        options["Wipe"] = each("Wipe", [t.key for t in seen if state[t.key].dirty], held)
    return options | {
        "Put": [(Command("Put", (held, top)),) for top in tops],
        "PutInside": [(Command("PutInside", (held, t.key)),) for t in seen if t.encloses],
        "next to": [(Command("Put", (held, key), option="next to"),) for key in loose],
    }


def _is_possible(episode: Episode, step: Step) -> bool:
    for command in step[:-1]:
        episode = carried_out(episode, command)
    return not isinstance(acting.plan_as_person(episode, step[-1]), Refusal)
