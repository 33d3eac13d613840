"""Several places in a row that share one noun: "the first, second and fourth rings"."""

from interactive_world.language.amounts import read_ordinal
from interactive_world.language.lexicon import singular
from interactive_world.language.noun_phrases import read_phrase
from interactive_world.language.syntax import Phrase, replace
from interactive_world.language.tokens import Reader


def read_counted_off(reader: Reader) -> list[Phrase]:
    """One phrase for each place, or none if that is not what comes next."""
    start, places = reader.at, []
    while True:
        mark = reader.at
        reader.skip("the")
        place = read_ordinal(reader)
        if not (place and any([reader.skip(","), reader.skip("and")])):
            reader.at = mark
            break
        places.append(place)
    last = read_phrase(reader) if places and reader.words[start] == "the" else None
    rank = next((k for k in last.links if k.relation == "rank"), None) if last else None
    if last is None or rank is None:
        reader.at = start
        return []
    one = replace(last, noun=singular(last.noun), plural=False)
    return [
        replace(one, links=tuple(replace(k, value=place) if k is rank else k for k in last.links))
        for place in (*places, rank.value)
    ]
