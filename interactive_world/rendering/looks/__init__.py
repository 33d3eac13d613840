"""How each state shows: from a thing and its state to materials, extras and puffs."""
