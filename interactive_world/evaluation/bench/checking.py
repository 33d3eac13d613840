"""Trying each model's server with one full-size request before a run."""

from collections.abc import Sequence

from interactive_world.evaluation.bench.plan import Plan, opening_of
from interactive_world.evaluation.preparation import prepare
from interactive_world.evaluation.rehearsal import OnCheck, check_limits, roles_worth_checking
from interactive_world.models.connect import vendor_of


def check_servers(plans: Sequence[Plan], check: bool | None, on_check: OnCheck) -> None:
    """As ``iworld run`` does, for the longest task."""
    tried = []
    for plan in plans if check is not False else ():
        setup = plan.setup
        specs = {"assistant": setup.assistant, "human": setup.human}
        vendors = {vendor_of(spec.name) for spec in specs.values()} - {None}
        if not (vendors if check else "local" in vendors):
            continue
        pack = max(plan.packs, key=lambda each: each.spec.limits.turns)
        roles = setup.assistant, setup.human
        ready = prepare(pack, *roles, setup.frames, setup.renderer, None, setup.optics)
        opening = opening_of(setup, pack, plan.seeds[0])
        for role in roles_worth_checking(ready, opening, check):
            if (role, specs[role]) not in tried:
                tried.append((role, specs[role]))
                if usage := check_limits(ready, role, opening):
                    on_check(role, usage)
