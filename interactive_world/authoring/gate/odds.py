"""How often an assistant without eyes passes."""

from collections import Counter
from collections.abc import Iterable

from interactive_world.authoring.gate.trial import ending
from interactive_world.episode.agents import AgentSpec, make_agent
from interactive_world.episode.baselines import BASELINES
from interactive_world.episode.episode import Episode
from interactive_world.episode.scoring import score

MOST_CHANCE = 0.25


def baseline_passes(openings: Iterable[Episode]) -> dict[str, int]:
    passes: Counter[str] = Counter()
    for opening in openings:
        for name in BASELINES:
            passes[name] += score(ending(opening, make_agent(AgentSpec(name), "assistant"))).passed
    return {name: passes[name] for name in BASELINES}


def is_clearly_above(count: int, draws: int, rate: float, false_alarms: float = 0.05) -> bool:
    """Whether so high a count would be rarer than ``false_alarms`` at that true rate."""
    from scipy.special import bdtrc

    return bool(bdtrc(count - 1, draws, rate) < false_alarms)
