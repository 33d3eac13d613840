# Words that the literal person listens for outside the grammar. Lists are comma-separated.

# What a question is about, going by any one word of it.
topic:
  hands: holding, hand, hands, carrying
  touch: feel, touch, reach
  room: room
  past: remember, did, last, earlier
  readiness: ready, okay, ok
  print: say, says, read, written
whereabouts: where are you
# How their own words differ when they say something back.
echo: {your: my, you: me}
likewise: too, as well
in_hand: this, this one
several: them, those, these
both: both, them both, both of them
one_by_one: both, each
look_for: look for, search for
tap_level: hot, warm
counting: counting from, starting from, count from, start from
excepting: but, except
