"""Running every check on a pack, and gathering what they find."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from interactive_world.authoring.gate import ablation, evidence, playing, secrecy, variety
from interactive_world.authoring.gate.odds import MOST_CHANCE, baseline_passes, is_clearly_above
from interactive_world.authoring.gate.trial import Flaw, Flaws, Trial
from interactive_world.episode.episode import Episode
from interactive_world.episode.loop import start
from interactive_world.errors import InputError
from interactive_world.tasks.pack import TaskPack, load_task

SEEDS = range(5)
CHANCE_SEEDS = range(40)
MOST_REDRAWN = 0.1

# The others read the oracle's play, so they wait until that works.
_FIRST: dict[str, Callable[[Trial], Flaws]] = {
    "start": playing.goals_start_unmet,
    "oracle": playing.oracle_passes,
}
# A draw that is seldom made can break these, so they are tried on the baselines' seeds too.
_OF_EVERY_SEED = _FIRST | {"silence": playing.silence_fails}
_OF_A_SEED: dict[str, Callable[[Trial], Flaws]] = {
    "turns": playing.turns_suffice,
    "silence": playing.silence_fails,
    "repeat": playing.repeats,
    "warning": playing.leaves_time,
    "recovery": playing.oracle_recovers,
    "steps": ablation.every_step_is_needed,
    "distractors": ablation.distractors_fail,
    "speech": secrecy.speech_is_plain,
    "words": secrecy.answer_is_in_no_words,
    "person": secrecy.person_cannot_tell,
    "evidence": evidence.evidence_shows,
    "frames": evidence.answer_changes_frames,
}
_OF_ALL_SEEDS: dict[str, Callable[[Sequence[Trial]], Flaws]] = {
    "variety": variety.answer_varies,
    "pattern": variety.answer_follows_nothing,
}
_HOLES = {
    "guess": "Offer more options.",
    "enumerate": "Make a wrong try fail, with 'never', 'wrong_searches' or a stricter goal.",
    "delegate": "Withhold what the person can perceive of the answer, and make a wrong try fail.",
    "nag": "Limit 'interruptions', and add a goal that needs the harmless things used.",
}


@dataclass(frozen=True)
class Fault:
    """``message`` starts with the file and line, and says what to mend."""

    check: str
    seed: int | None
    message: str


@dataclass(frozen=True)
class Report:
    """The baselines play ``chance_seeds`` seeds, of which ``redrawn`` needed another draw.

    They are left out while there is any other fault.
    """

    task: str
    faults: tuple[Fault, ...]
    oracle_actions: tuple[int, ...] = ()
    chance_seeds: int = 0
    redrawn: int = 0
    baselines: dict[str, float] = field(default_factory=dict)

    @property
    def passed(self) -> bool:
        return not self.faults

    @property
    def chance(self) -> float | None:
        return max(self.baselines.values(), default=None)


def check_pack(
    task: str | Path | TaskPack,
    seeds: Sequence[int] = SEEDS,
    chance_seeds: Sequence[int] = CHANCE_SEEDS,
) -> Report:
    """Each check reports the first seed that it fails on. A pack that won't load is an error."""
    pack = load_task(task)
    if not seeds:
        raise InputError("The gate needs at least one seed.")
    faults: list[Fault] = []
    trials: list[Trial] = []
    for seed in seeds:
        try:
            trial = Trial(start(pack, seed))
            faults += _new_faults(trial, _FIRST, faults)
            if any(fault.check == "oracle" for fault in faults):
                return Report(pack.id, tuple(faults))
            faults += _new_faults(trial, _OF_A_SEED, faults)
        except InputError as error:
            return Report(pack.id, (*faults, Fault("draw", seed, str(error))))
        trials.append(trial)
    for name, check in _OF_ALL_SEEDS.items():
        faults += (_fault(pack, name, None, flaw) for flaw in check(trials))
    actions = (sum(bool(a.moments_ms) for a in trial.end.since_request) for trial in trials)
    report = Report(pack.id, tuple(faults), tuple(actions))
    return _with_chance(report, pack, chance_seeds) if chance_seeds and not faults else report


def _new_faults(
    trial: Trial, checks: dict[str, Callable[[Trial], Flaws]], known: list[Fault]
) -> list[Fault]:
    pack, failed = trial.instance.pack, {fault.check for fault in known}
    assert pack
    return [
        _fault(pack, name, trial.instance.seed, flaw)
        for name, check in checks.items()
        if name not in failed
        for flaw in dict.fromkeys(check(trial))
    ]


def _fault(pack: TaskPack, check: str, seed: int | None, flaw: Flaw) -> Fault:
    return Fault(check, seed, str(pack.document.error(flaw.message, *flaw.keys)))


def _with_chance(report: Report, pack: TaskPack, seeds: Sequence[int]) -> Report:
    attempts: list[int] = []
    faults: list[Fault] = []

    def openings() -> Iterator[Episode]:
        for seed in seeds:
            opening = start(pack, seed)
            attempts.append(opening.instance.attempt)
            faults.extend(_new_faults(Trial(opening), _OF_EVERY_SEED, faults))
            if faults:
                return
            yield opening

    try:
        passes = baseline_passes(openings())
    except InputError as error:
        return replace(report, faults=(Fault("draw", None, str(error)),))
    if faults:
        return replace(report, faults=tuple(faults))
    count, redrawn = len(seeds), sum(map(bool, attempts))
    for name, passed in passes.items():
        if is_clearly_above(passed, count, MOST_CHANCE):
            message = f"Without frames, '{name}' passes {passed} of {count} seeds. {_HOLES[name]}"
            faults.append(_fault(pack, name, None, Flaw(message, ("goals",))))
    if is_clearly_above(redrawn, count, MOST_REDRAWN):
        message = f"{redrawn} of {count} seeds had to be drawn again. Leave things more room."
        faults.append(_fault(pack, "redraws", None, Flaw(message, ("roles",))))
    rates = {name: passed / count for name, passed in passes.items()}
    return replace(
        report, faults=tuple(faults), chance_seeds=count, redrawn=redrawn, baselines=rates
    )
