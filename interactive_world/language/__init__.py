"""Words: the command grammar, the lexicon, and naming things so that a person can find them."""
