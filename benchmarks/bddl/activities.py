"""Try to import every activity of the installed bddl package.

An import counts as passed if its goals do not all hold at the start, and the oracle passes the
written file with the literal person on a seed that the importer did not play.
"""

import argparse
import json
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from interactive_world.authoring.activities.importing import import_activity
from interactive_world.authoring.activities.reading import installed_activities, read_activity
from interactive_world.authoring.activities.refusal import Unsupported
from interactive_world.authoring.gate.trial import ending
from interactive_world.episode.loop import start
from interactive_world.episode.oracle import Oracle
from interactive_world.episode.scoring import goals_hold, score
from interactive_world.errors import InputError

UNSEEN_SEED = 7
COMMONEST = 6


def try_one(source: Path, out: Path, counts: Counter, refusals: dict[str, Counter]) -> str:
    try:
        activity = read_activity(source)
    except InputError as fault:
        return f"not parsed: {fault}"
    counts["parsed"] += 1
    try:
        imported = import_activity(activity)
    except Unsupported as refusal:
        refusals.setdefault(refusal.cause, Counter())[refusal.what] += 1
        return f"{refusal.cause}: {refusal}"
    counts["imported"] += 1
    counts["with_a_block"] += "add: small_block" in imported.text
    out.write_text(imported.text, encoding="utf-8")
    opening = start(out, UNSEEN_SEED)
    if goals_hold(opening, opening.world.facts):
        counts["done_at_start"] += 1
        return "DONE AT THE START"
    passed = score(ending(opening, Oracle())).passed
    counts["passed"] += passed
    return f"passed in {imported.steps} steps" if passed else "FAILED"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="only these activities")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="only every Nth")
    parser.add_argument("--out", type=Path, help="an empty folder in which to keep the packs")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    if options.out and options.out.exists() and any(options.out.iterdir()):
        parser.error(f"{options.out} is not empty")
    installed = installed_activities()
    names = (options.names or list(installed))[:: options.every]
    counts = Counter(tried=len(names), parsed=0, imported=0, passed=0, done_at_start=0)
    refusals: dict[str, Counter] = {}
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.out or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        for name in names:
            began = time.process_time()
            source = installed.get(name, Path(name))
            outcome = try_one(source, folder / f"{Path(name).stem}.yaml", counts, refusals)
            print(f"{name} ({time.process_time() - began:.1f} s) {outcome}", file=sys.stderr)
    counts["processor_s"] = round(time.process_time())
    if options.json:
        print(json.dumps({**counts, "refused": refusals}, indent=2))
        return
    for name, count in counts.items():
        print(f"{name:<20}{count:>6}")
    for cause, found in sorted(refusals.items()):
        commonest = ", ".join(f"{what} {count}" for what, count in found.most_common(COMMONEST))
        print(f"{f'refused: {cause}':<20}{found.total():>6}  {commonest}")


if __name__ == "__main__":
    main()
