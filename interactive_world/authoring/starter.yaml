# A TaskPack is a family of tasks: each seed draws the scene, the values and the answer.
#   iworld task check FILE    says what to mend
#   iworld task freeze FILE   records that it passed
format: 1
id: STARTER
title: The milk that is still in date
# One of guidance, planning, accessibility, decision, prevention and finding.
category: decision
# `iworld scene list` names the scenes. Each seed draws one of these.
scene: {name: [home_01, flat_03, house_04]}

# Roles are drawn in order, and each may use those above it. `iworld objects` lists what can be added.
roles:
  # Draw the answer first, and build the distractors round it.
  answer: {between: [0, 5]}
  today:  {between: [11, 19]}
  gaps:   {between: [2, 9], count: 6}
  colors: {draw: [red, orange, yellow, green, blue, purple], count: 6}
  cartons:
    add: carton
    count: 6
    ontop: {pick: dining_table}
    along: [0.1, 0.9]
    # With a count, `index` runs from 0. Quote a value that starts with a brace.
    color: "{{ colors[index] }}"
    text:
      name: Milk
      date: Use by {{ today + gaps[index] * (1 if index == answer else -1) }} May
  fresh: {is: "cartons[answer]"}
  stale: {is: "cartons | reject('eq', fresh)"}

# The roles that decide the answer. Drawing them again may change nothing but the pictures.
hidden: answer
# What the person cannot make out, so that the assistant has to look.
withheld:
  - {facts: date, of: cartons, because: I can't read it without my glasses.}

# The assistant sees the warm-up. `iworld actions` lists the verbs.
warmup: |
  [Walk] <{{ cartons[2] }}>
request: It's {{ today }} May and I've mislaid my glasses. Help me pick up the milk that is still in date.

# What must show in the frames, and the capabilities that it tests.
evidence:
  - {see: cartons, tests: [reading]}

# Goals hold at the end, and `never` throughout. `iworld predicates` lists what they can ask.
goals:
  - holds: (and (held fresh) (forall (?carton - stale) (not (held ?carton))))
    means: The person holds the fresh milk, and no other.
# At least twice the turns that the oracle takes.
limits: {turns: 20}

# One way to solve it. The oracle says each step in English, and looks before it acts.
oracle: |
  {% for carton in cartons %}
  [LookAt] <{{ carton }}>
  {% endfor %}
  [Grab] <fresh>
