"""From one command's options to its runs: each assistant with each person, and the studies."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

from interactive_world.episode.agents import PERSONA_ARGS, AgentSpec, is_built_in
from interactive_world.errors import InputError
from interactive_world.evaluation.bench.messages import Setup
from interactive_world.evaluation.bench.plan import MAX_EPISODES, Plan
from interactive_world.evaluation.runs import CEILING_FOLDER
from interactive_world.models.connect import vendor_of
from interactive_world.models.vendors import LOCAL
from interactive_world.tasks.pack import TaskPack

STUDIES = ("memory", "static")
LITERAL = AgentSpec("literal")

_ORACLE = AgentSpec("oracle")


def specs_of(names: Sequence[str], url: str | None, args: dict[str, str]) -> list[AgentSpec]:
    """Of several agents, each gets the URL and settings only if it is of a kind that takes them."""
    names = list(dict.fromkeys(names))
    plain = {name: value for name, value in args.items() if name in PERSONA_ARGS}
    has_local = any(vendor_of(name) == LOCAL.name for name in names)
    all_built_in = all(map(is_built_in, names))
    return [
        AgentSpec(
            name,
            url if vendor_of(name) == LOCAL.name or not has_local else None,
            plain if is_built_in(name) and not all_built_in else args,
        )
        for name in names
    ]


def plans_of(
    out: Path,
    setups: Sequence[Setup],
    packs: Sequence[TaskPack],
    seeds: Sequence[int],
    studies: Collection[str],
    ceiling: bool,
) -> list[Plan]:
    """One run lies in ``out`` itself. Several lie in folders there, named by what they vary."""
    arms = [*setups]
    if "memory" in studies:
        arms += _with_memory(setups)
    if "static" in studies:
        arms += [replace(each, human=LITERAL, static=True) for each in setups]
    oracles = [replace(each, assistant=_ORACLE) for each in setups if ceiling and not each.static]
    folders: dict[Path, Setup] = {}
    if len(arms) == 1:
        folders = dict(zip((out, out / CEILING_FOLDER), (*arms, *oracles), strict=False))
    for setup in [*arms, *oracles] if len(arms) > 1 else ():
        if folders.setdefault(folder := out / _name(setup), setup) != setup:
            raise InputError(f"Two of these runs would share {folder}. Give them an --out each.")
    if len(folders) * len(packs) * len(seeds) > MAX_EPISODES:
        raise InputError(f"There can be at most {MAX_EPISODES:,} episodes. Name fewer seeds.")
    return [Plan(folder, setup, packs, seeds) for folder, setup in folders.items()]


def _with_memory(setups: Sequence[Setup]) -> list[Setup]:
    models = [each for each in setups if vendor_of(each.assistant.name)]
    if not models or any("memory" in each.assistant.args for each in models):
        raise InputError(
            "--study memory plays a model with its memory off and on. "
            "Name a model as --assistant, and leave out --assistant-arg memory."
        )
    return [
        replace(s, assistant=replace(s.assistant, args={**s.assistant.args, "memory": "true"}))
        for s in models
    ]


def _name(setup: Setup) -> str:
    remembers = setup.assistant.args.get("memory", "").lower() in ("true", "on")
    words = [setup.assistant.name, "static" if setup.static else setup.human.name]
    slugs = (re.sub(r"[^a-z0-9.]+", "-", word.lower())[-60:].strip("-.") for word in words)
    return "--".join([*slugs, *["memory"] * remembers])
