"""Conditions in BDDL's syntax, such as ``(forall (?box - boxes) (not (held ?box)))``.

A formula is grounded when it is read: names become keys and quantifiers are written out, so what
is stored and evaluated is plain nested tuples.
"""

from interactive_world.semantics.formula.evaluation import holds, value_of
from interactive_world.semantics.formula.grounding import plain_formula, plain_number, read_formula
from interactive_world.semantics.formula.syntax import Formula, format_formula, words_in

__all__ = [
    "Formula",
    "format_formula",
    "holds",
    "plain_formula",
    "plain_number",
    "read_formula",
    "value_of",
    "words_in",
]
