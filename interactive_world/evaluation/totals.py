"""What each role's answers cost over an episode, and how many were faulty."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from interactive_world.episode.episode import Episode
from interactive_world.protocol import Fault, Usage


@dataclass(frozen=True)
class Totals(Usage):
    """``faults`` counts unusable outputs by kind, those that a second try mended included."""

    faults: dict[Fault, int] = field(default_factory=dict, hash=False)

    def __str__(self) -> str:
        within_input = {
            "cached": self.cached_tokens,
            "written to the cache": self.cache_write_tokens,
        }
        facts = [
            self.requests and f"{self.requests} answered in {self.response_s:.1f} s",
            _counted(self.input_tokens, "tokens in", within_input),
            _counted(self.output_tokens, "out", {"reasoning": self.reasoning_tokens}),
            _counted(sum(self.faults.values()), "unusable", dict(self.faults.items())),
        ]
        return "; ".join(fact for fact in facts if fact) or "no tokens"


def assistant_totals(episode: Episode) -> Totals | None:
    replies = [turn.reply for turn in episode.turns]
    return _totals((r.usage for r in replies), (r.fault for r in replies if r.fault))


def human_totals(episode: Episode) -> Totals | None:
    intents = [intent for turn in episode.turns for intent in turn.intents]
    faults = (each.fault for i in intents for each in i.rejected)
    return _totals((intent.usage for intent in intents), faults)


def _totals(usages: Iterable[Usage | None], faults: Iterable[Fault]) -> Totals | None:
    reported = [usage for usage in usages if isinstance(usage, Usage)]
    counts = Counter(faults)
    if not reported and not counts:
        return None
    total = Usage()
    for usage in reported:
        total += usage
    return Totals(**vars(total), faults=dict(counts))


def _counted(total: int, what: str, within: dict[str, int]) -> str:
    shares = ", ".join(f"{count:,} {name}" for name, count in within.items() if count)
    return f"{total:,} {what}{f' ({shares})' if shares else ''}" if total else ""
