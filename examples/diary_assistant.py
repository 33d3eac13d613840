"""An assistant that sees each frame once, and remembers by keeping a diary.

iworld run --task FIND_03 --frames stream:1 --assistant examples/diary_assistant.py:Diarist \
    --assistant-arg model=MODEL --assistant-arg url=http://127.0.0.1:8000/v1
"""

import base64

import numpy as np
import openai

from interactive_world import Frame, Observation, Outage

NOTE = "These frames are from a head camera. Note in a sentence what was moved, and where to."
HELP = "You guide the wearer of a head camera. Give their next step, or [silent], or [done]."
FRAMES_A_NOTE = 4
LEAST_CHANGE = 8  # Of 255, on average over the picture.


class Diarist:
    def __init__(self, model: str, url: str) -> None:
        self.model, self.server = model, openai.OpenAI(base_url=url, api_key="unused")
        self.diary: list[str] = []
        self.view: list[Frame] = []  # The latest frame that showed something new.

    def respond(self, observation: Observation) -> str:
        news = []
        for frame in observation.frames:
            if not self.view or change(self.view[0], frame) >= LEAST_CHANGE:
                self.view = [frame]
                news.append(frame)
        for start in range(0, len(news), FRAMES_A_NOTE):
            frames = news[start : start + FRAMES_A_NOTE]
            self.diary.append(f"{frames[0].time_s:.0f} s: {self.ask(NOTE, 'Note:', frames)}")
        said = [f"{line.speaker}: {line.text}" for line in observation.dialogue]
        return self.ask(HELP, "\n".join(["Your diary:", *self.diary, "", *said]), self.view)

    def ask(self, task: str, text: str, frames: list[Frame]) -> str:
        urls = (f"data:image/jpeg;base64,{base64.b64encode(f.jpeg).decode()}" for f in frames)
        pictures = [{"type": "image_url", "image_url": {"url": url}} for url in urls]
        messages = [
            {"role": "system", "content": task},
            {"role": "user", "content": [*pictures, {"type": "text", "text": text}]},
        ]
        try:
            answer = self.server.chat.completions.create(model=self.model, messages=messages)
        except (openai.APIConnectionError, openai.RateLimitError, openai.InternalServerError) as e:
            raise Outage(f"The diary's server failed: {e}") from e  # Not a bug in this class.
        return answer.choices[0].message.content or ""


def change(before: Frame, after: Frame) -> float:
    return float(np.abs(before.pixels.astype(int) - after.pixels).mean())
