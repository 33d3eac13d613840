"""The frames of a static question. Even thinning would lose the labels that were held up."""

import math

from interactive_world.episode.episode import Action, Episode
from interactive_world.episode.frames import Sampling
from interactive_world.physics.body.camera import head_camera
from interactive_world.protocol import MAX_FRAMES
from interactive_world.semantics.sight import visible

_STEADY_MS = 300


def telling_times_ms(episode: Episode) -> list[int]:
    """The present, then steady views of what is looked at, then each action's best, and so on.

    Only actions decide this, and not which thing is the answer, so the choice points to nothing.
    """
    if not episode.since_request:
        return Sampling().times_ms(episode)
    ranks: dict[int, list[int]] = {}
    for action in episode.actions:
        for rank, time_ms in _ranked(episode, action):
            ranks.setdefault(rank, []).append(time_ms)
    chosen = {episode.now_ms}
    for _, times in sorted(ranks.items()):
        left = sorted(set(times) - chosen)
        count = min(len(left), MAX_FRAMES - len(chosen))
        chosen.update(left[index * len(left) // count] for index in range(count))
    return sorted(chosen)


def _ranked(episode: Episode, action: Action) -> list[tuple[int, int]]:
    """An action's moments with their ranks. A thing held up has a steady view of each side."""
    keys = [key for key in action.command.targets if key in episode.world.scene.things]
    views = []
    postures: set[object] = set()
    for time_ms in action.moments_ms:
        world = episode.world_at(time_ms)
        state, earlier = world.state, episode.world_at(max(time_ms - _STEADY_MS, 0)).state
        seen = {*visible(world.scene, state), *state.held().values()}.intersection(keys)
        eye = head_camera(state.body)[:3, 3]
        away_m = min((math.dist(eye, world.facts.centre(key)) for key in seen), default=math.inf)
        steady = action.command.verb == "LookAt" and bool(seen) and state.body == earlier.body
        posture = state.body, *(state[key].pose for key in keys)
        steady, postures = steady and posture not in postures, postures | {posture}
        views.append((not steady, -len(seen), round(away_m, 3), time_ms))
    if action.command.verb in ("LookAround", "LookScan"):
        return [(1, time_ms) for time_ms in action.moments_ms]
    ordered = enumerate(sorted(views), 1)
    return [(place if moving else 0, time_ms) for place, (moving, *_, time_ms) in ordered]
