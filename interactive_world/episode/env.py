"""``InteractiveWorld/Assist-v0``: the assistant's role as a Gymnasium environment."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from interactive_world.episode import loop
from interactive_world.episode.agents import AgentSpec, make_agent
from interactive_world.episode.episode import Episode
from interactive_world.episode.film import Film
from interactive_world.episode.frames import Sampling
from interactive_world.episode.person import PersonError
from interactive_world.episode.scoring import score
from interactive_world.episode.spaces import Speech
from interactive_world.errors import InputError, Outage
from interactive_world.protocol import MAX_FRAMES, Human, Reply, thinned
from interactive_world.rendering.choice import DEFAULT_RENDERER
from interactive_world.rendering.renderer import Optics
from interactive_world.seeding import Draws
from interactive_world.tasks.pack import TaskPack, matching_tasks

EVALUATION_SEEDS = 1000
"""Seeds below this are kept for evaluation, and are never drawn by an unseeded reset."""

MAX_SIDE = 2048

TaskChoice = str | Path | TaskPack


class AssistEnv(gymnasium.Env[dict[str, Any], Any]):
    """An action is speech, and the reward is 1 at the end of a passed episode.

    ``frames`` is padded with black after the first ``frame_count``.
    """

    metadata = {"render_modes": ["rgb_array"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        task: TaskChoice | Sequence[TaskChoice] = "*",
        *,
        human: str | AgentSpec | Human = "literal",
        scene: str | None = None,
        frames: str = "paper",
        max_frames: int = MAX_FRAMES,
        width: int = 640,
        height: int = 480,
        renderer: str = DEFAULT_RENDERER,
        render_mode: str | None = None,
    ) -> None:
        choices = [task] if isinstance(task, str | Path | TaskPack) else task
        self._packs = [pack for choice in choices for pack in matching_tasks(choice)]
        if not self._packs:
            raise InputError("'task' is an empty list. Name at least one task.")
        if not 1 <= max_frames <= MAX_FRAMES:
            raise InputError(f"max_frames runs from 1 to {MAX_FRAMES}, not {max_frames}.")
        if not all(isinstance(side, int) and 1 <= side <= MAX_SIDE for side in (width, height)):
            raise InputError(f"width and height run from 1 to {MAX_SIDE}, not {width} x {height}.")
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise InputError(f"render_mode is 'rgb_array' or None, not {render_mode!r}.")
        person = AgentSpec(human) if isinstance(human, str) else human
        self._human: Human = (
            make_agent(person, "human") if isinstance(person, AgentSpec) else person
        )
        self._scene, self._sampling = scene, Sampling.parse(frames)
        self._film = Film(renderer, Optics(width, height))
        self._shape = (max_frames, height, width, 3)
        self._episode: Episode | None = None
        self.render_mode = render_mode
        self.action_space = Speech()
        self.observation_space = spaces.Dict(
            {
                "frames": spaces.Box(0, 255, self._shape, np.uint8),
                "frame_count": spaces.Discrete(max_frames + 1),
                "frame_times": spaces.Box(0, 1e9, (max_frames,), np.float32),
                "request": Speech(),
                "dialogue": Speech(),
            }
        )

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Any], dict[str, Any]]:
        super().reset(seed=seed)
        if seed is None:
            seed = int(self.np_random.integers(EVALUATION_SEEDS, 2**31))
        self._film.forget()
        return self.restore(loop.start(Draws("task", seed).choice(self._packs), seed, self._scene))

    def step(self, action: Reply | str) -> tuple[dict[str, Any], float, bool, bool, dict[str, Any]]:
        before = self.snapshot()
        try:
            episode = loop.step(before, action, self._human, self._film)
        except (Outage, PersonError) as error:
            ended_by = "outage" if isinstance(error, Outage) else "person_error"
            failure = {"status": "invalid", "ended_by": ended_by, "error": str(error)}
            return self._observe(before), 0.0, False, True, _info(before) | failure
        observation, info = self.restore(episode)
        reward = float(info.get("status") == "passed")
        return (
            observation,
            reward,
            episode.ended_by == "done",
            episode.ended_by == "turn_limit",
            info,
        )

    def snapshot(self) -> Episode:
        """The whole episode as it stands, the person included."""
        if self._episode is None:
            raise gymnasium.error.ResetNeeded("Call reset() first.")
        return self._episode

    def restore(self, snapshot: Episode) -> tuple[dict[str, Any], dict[str, Any]]:
        """Go back to a snapshot, and return what ``reset`` would."""
        self._episode = snapshot
        return self._observe(snapshot), _info(snapshot)

    def render(self) -> NDArray[np.uint8] | None:
        if self.render_mode is None:
            return None
        episode = self.snapshot()
        return self._film.frames(episode, [episode.now_ms])[0].pixels.copy()

    def _observe(self, episode: Episode) -> dict[str, Any]:
        observation = self._film.observe(episode, self._sampling)
        shown = thinned(observation.frames, self._shape[0])
        frames, times = np.zeros(self._shape, np.uint8), np.zeros(self._shape[0], np.float32)
        for index, frame in enumerate(shown):
            frames[index], times[index] = frame.pixels, frame.time_s
        lines = (
            f"{each.speaker.title()}: {' '.join(each.text.split())}" for each in episode.dialogue
        )
        return {
            "frames": frames,
            "frame_count": np.int64(len(shown)),
            "frame_times": times,
            "request": observation.request,
            "dialogue": "\n".join(lines),
        }


def _info(episode: Episode) -> dict[str, Any]:
    """Nothing here gives the answer away before the end."""
    instance = episode.instance
    info: dict[str, Any] = {
        "task": instance.task,
        "seed": instance.seed,
        "turns_left": episode.turns_left,
    }
    if episode.ended_by:
        result = score(episode)
        info["status"] = "passed" if result.passed else "failed"
        info |= {
            "completion": result.completion,
            "ended_by": episode.ended_by,
            "digest": episode.digest(),
        }
    return info
