"""A fault names its cause, in the pack's own terms and at the line that must change."""

import pytest

from interactive_world.authoring.gate import check_pack
from interactive_world.authoring.oracle_run import run_oracle
from interactive_world.authoring.story import tell
from interactive_world.episode.loop import start
from interactive_world.errors import InputError
from interactive_world.tasks.pack import load_task
from support.packs import starter
from support.running import write_pack

HEAD = """\
format: 1
id: SLIP
title: A pack with a mistake
category: guidance
scene: {name: home_01}
request: Help me with this.
roles:
  table: {pick: dining_table, clear: true}
"""


def written(folder, text):
    path = folder / "pack.yaml"
    path.write_text(HEAD + text)
    return path


def fault_and_line(path, check):
    """The message of a check, and the text of the line that it points to."""
    (fault,) = (each for each in check_pack(path, [0], ()).faults if each.check == check)
    number = int(fault.message.removeprefix(f"{path}:").partition(":")[0])
    return fault.message, path.read_text().splitlines()[number - 1].strip()


def test_a_refused_step_of_the_routine_is_named_with_its_rule(tmp_path):
    text = """\
  tool: {add: drill, ontop: table}
routine: |
  [Grab] <tool>
  [TurnOn] <tool>
goals: (running tool)
oracle: "[Avoid] <table>"
"""
    message, line = fault_and_line(written(tmp_path, text), "oracle")
    assert "the routine's [TurnOn] <tool> was refused" in message
    assert "Only a phone or a timer" in message
    assert line == "[TurnOn] <tool>"


def test_a_label_that_cannot_be_read_has_a_cause(tmp_path):
    text = """\
  oven: {pick: microwave}
  box: {add: lunch_box, ontop: table}
  note: {add: sticky_note, near: oven}
known: [note, box]
goals: (held box)
oracle: |
  [Walk] <table>
  [LookAt] <note>
  [Grab] <box>
"""
    message, line = fault_and_line(written(tmp_path, text), "oracle")
    assert "the oracle's [LookAt] <note> was refused" in message
    assert "lifted to be read, and that fails" in message
    assert line == "[LookAt] <note>"


def test_a_missed_amount_is_given_and_a_loop_is_not_quoted(tmp_path):
    text = """\
  cartons: {add: carton, count: 3, ontop: table, state: {contents: {milk: 100ml}}}
  pan: {add: pot, ontop: table, along: 1}
warmup: "[Walk] <table>"
goals: (and (not (empty pan)) (<= 390ml (amount pan milk) 410ml))
oracle: |
  {% for carton in cartons %}
  [Grab] <{{ carton }}>
  [Pour] <pan> <{{ carton }}>
  {% endfor %}
limits: {turns: 30}
"""
    path = written(tmp_path, text)
    message, _ = fault_and_line(path, "oracle")
    assert "(amount pan milk) is 300 ml" in message
    assert "only repeats itself" in message
    assert "Pour" in message.partition("Before that")[2]
    ending = tell(run_oracle(load_task(path))).panels[-1]
    assert "(amount pan milk) is 300 ml" in ending.lines[-1].text


def test_a_warm_up_that_is_refused_gives_the_scene_the_roles_and_the_rule(tmp_path):
    text = """\
  dish: {add: bowl, ontop: table, along: 0.2}
  boiled: {add: egg, ontop: table, along: 0.7}
warmup: |
  [Grab] <boiled>
  [PutInside] <boiled> <dish>
goals: (held boiled)
oracle: "[Grab] <boiled>"
"""
    message, line = fault_and_line(written(tmp_path, text), "draw")
    assert "in home_01, [PutInside] <boiled> <dish> was refused" in message
    assert "The bowl has 'fill'" in message
    assert line == "[PutInside] <boiled> <dish>"


@pytest.mark.parametrize(("support", "words"), [("bowl", "has 'fill'"), ("pot", "Use 'inside'")])
def test_a_support_that_takes_nothing_says_what_it_does_take(support, words, tmp_path):
    roles = {
        "base": {"add": support, "ontop": {"pick": "dining_table"}},
        "prize": {"add": "keys", "ontop": "base"},
    }
    with pytest.raises(InputError, match=words):
        start(write_pack(tmp_path, roles=roles))


def test_print_that_does_not_fit_is_blamed_on_its_own_line(tmp_path):
    text = """\
  milk:
    add: carton
    ontop: table
    text:
      name: Milk
      weight: a good deal more than a litre
goals: (held milk)
oracle: "[Grab] <milk>"
"""
    message, line = fault_and_line(written(tmp_path, text), "draw")
    assert "at most 1 line of about" in message
    assert "larger" not in message
    assert line.startswith("weight:")


def test_a_leak_is_quoted_in_words(tmp_path):
    wet = {"state": {"wet": "{{ index == answer }}"}}
    faults = check_pack(starter(tmp_path, cartons=wet), [0], ()).faults
    (message,) = (fault.message for fault in faults if fault.check == "person")
    assert "by the carton's state: " in message
    assert "wet" in message
    assert "('" not in message
