"""Each of the gate's checks rejects a pack that was made to break it, and says what to mend."""

import re

import pytest

from interactive_world.authoring.gate import check_pack
from interactive_world.episode.loop import start
from interactive_world.errors import InputError
from interactive_world.semantics.predicates import PREDICATES
from interactive_world.semantics.predicates.users import predicate
from interactive_world.tasks.pack import load_task
from support.packs import starter
from support.playing import altered

LOOKS = "{% for carton in cartons %}[LookAt] <{{ carton }}>\n{% endfor %}"
ONLY_FRESH = "(and (held fresh) (forall (?c - stale) (not (held ?c))))"
OUTSIDE = {"before": {"pick": "dining_table"}, "distance": 50}
COLORS = "['red', 'orange', 'yellow', 'green', 'blue', 'purple']"

# The check, words of its message, and what is changed in the starter pack.
BROKEN = {
    "a goal that holds already": (
        "start",
        "holds before any help",
        {"goals": [ONLY_FRESH, "(closed fridge)"]},
    ),
    "an oracle that stops short": ("oracle", "The oracle fails", {"oracle": LOOKS}),
    "too few turns": ("turns", "Allow at least 16 turns", {"limits": {"turns": 12}}),
    "a routine that solves it": ("silence", "keeps silent", {"routine": "[Grab] <fresh>"}),
    "a slip that cannot be undone": (
        "recovery",
        "Allow for such a slip",
        {"goals": ["(and (held fresh) (= (times Turn) 0))"]},
    ),
    "a needless step": (
        "steps",
        "without step 7, [Open]",
        {"oracle": LOOKS + "[Open] <fridge>\n[Grab] <fresh>"},
    ),
    "a goal that any carton meets": (
        "distractors",
        "in place of [Grab]",
        {"goals": ["(exists (?c - cartons) (held ?c))"]},
    ),
    "a code in the request": ("speech", "'use_by'", {"request": "Which has a good use_by date?"}),
    "the answer in the request": (
        "words",
        "says changes with the answer",
        {"request": "I think it may be number {{ answer + 1 }}."},
    ),
    "the answer in the frames' times": (
        "words",
        "times change",
        {"warmup": "[Wait] {{ answer + 1 }}s\n[Walk] <{{ cartons[2] }}>"},
    ),
    "a date that the person can read": ("person", "by the carton's text", {"withheld": []}),
    "a colour that gives it away": (
        "person",
        "by the carton's color",
        {"cartons": {"color": "{{ 'red' if index == answer else 'blue' }}"}},
    ),
    "no evidence": ("evidence", "Say under 'evidence'", {"evidence": []}),
    "print that is never shown": ("evidence", "date is not in", {"oracle": "[Grab] <fresh>"}),
    "print that is too small from afar": (
        "evidence",
        "pixels high, of the 6 needed",
        {"oracle": "[Grab] <fresh>", "evidence": [{"see": "cartons", "read": "name"}]},
    ),
    "evidence that flashes by": (
        "evidence",
        "in view for under 0.5 s",
        {
            "warmup": "[Walk] <fresh> takes 9s\n[LookAt] <fresh> takes 0.8s",
            "evidence": [{"see": "fresh", "tests": ["reading"]}],
            "oracle": "[Grab] <fresh>",
        },
    ),
    "an answer that shows nowhere": (
        "frames",
        "the frames so far are the same",
        {"cartons": {"text": {"name": "Milk", "date": "Use by 25 May"}}},
    ),
    "two options": ("variety", "the same answer", {"roles": {"answer": {"between": [0, 1]}}}),
    "no hidden role": ("variety", "100% of the time", {"hidden": []}),
    "an answer that favours a place": (
        "pattern",
        "carton is number",
        {"roles": {"answer": {"draw": [0, 0, 0, 0, 0, 1, 2, 3, 4, 5]}}},
    ),
    "an answer that follows a colour": (
        "pattern",
        "the red one",
        {"cartons": {"color": "{{ " + COLORS + "[index - answer] }}"}},
    ),
    "no room": ("draw", "could not be built", {"cartons": {"ontop": None, "floor": OUTSIDE}}),
}


def messages(report, check):
    return " ".join(fault.message for fault in report.faults if fault.check == check)


def test_a_sound_pack_has_no_fault(tmp_path):
    report = check_pack(starter(tmp_path), range(2), range(3))
    assert (report.faults, report.oracle_actions, report.chance_seeds) == ((), (7, 7), 3)
    assert report.chance == max(report.baselines.values())


@pytest.mark.parametrize("flaw", BROKEN)
def test_each_check_rejects_the_pack_made_to_break_it(flaw, tmp_path):
    check, words, changes = BROKEN[flaw]
    seeds = range(3 if check == "pattern" else 1)
    report = check_pack(starter(tmp_path, **changes), seeds, ())
    assert words in messages(report, check), report.faults
    assert re.match(r".*pack\.json:\d+: ", messages(report, check))
    assert not report.passed


def test_a_warning_must_still_work_a_turn_late(tmp_path):
    hasty = load_task("PREVENT_01").spec.routine.replace("[Walk] <jug>\n", "")
    report = check_pack(altered(tmp_path, "PREVENT_01", routine=hasty), [0], ())
    assert "one turn late" in messages(report, "warning"), report.faults


def test_a_predicate_with_a_mind_of_its_own_is_caught(tmp_path):
    scenes = {}

    @predicate
    def first_drawn(facts, thing) -> bool:
        return scenes.setdefault("first", facts.scene) is facts.scene

    try:
        pack = starter(tmp_path, goals=[f"(and {ONLY_FRESH} (first_drawn fresh))"])
        assert "another episode or score" in messages(check_pack(pack, [0], ()), "repeat")
    finally:
        del PREDICATES["first_drawn"]


def test_a_pack_that_is_often_drawn_again_is_rejected(tmp_path):
    far = {"before": {"pick": "dining_table"}, "distance": "{{ luck }}"}
    roles = {"luck": {"draw": [1.5, 50]}, "basket": {"add": "laundry_basket", "floor": far}}
    pack = starter(tmp_path, roles)
    report = check_pack(pack, [0], range(8))
    assert "had to be drawn again" in messages(report, "redraws"), report.faults
    seeds = [seed for seed in range(8) if start(pack, seed).instance.attempt]
    cause = rf"In home_01 \(seeds {seeds[0]}, {seeds[1]}.*\), the floor spot .* is in no room"
    assert re.search(cause, messages(report, "redraws"))


def test_a_pack_that_a_baseline_passes_is_rejected(tmp_path):
    report = check_pack(altered(tmp_path, "FIND_03", limits={"turns": 30}), [0], range(4))
    assert "passes 4 of 4 seeds" in messages(report, "enumerate"), report.faults
    assert report.chance == 1


def test_the_gate_needs_a_seed(tmp_path):
    with pytest.raises(InputError, match="at least one seed"):
        check_pack(starter(tmp_path), ())


def test_an_oracle_that_fails_on_a_later_seed_is_caught(tmp_path):
    days = [start(starter(tmp_path), seed).instance.roles["today"] for seed in range(4)]
    unlucky = next(day for day in days if day != days[0])
    slip = f"<{{{{ stale[0] if today == {unlucky} else fresh }}}}>"
    pack = starter(tmp_path, oracle=starter(tmp_path).spec.oracle.replace("<fresh>", slip))
    faults = check_pack(pack, [0], range(4)).faults
    assert [(fault.check, fault.seed) for fault in faults] == [("oracle", days.index(unlucky))]
