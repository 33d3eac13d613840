"""Places that are said before the verb: "under the sink, open the left door"."""

from interactive_world.language.clauses import Clause, place_of
from interactive_world.language.heads import as_side
from interactive_world.language.lexicon import stem
from interactive_world.language.syntax import Link, Phrase, replace


def take_fronted(clause: Clause, fronted: tuple[Link, ...]) -> None:
    if clause.objects:
        clause.objects[-1] = _placed(clause.objects[-1], fronted)
    elif clause.typed or clause.frame in ("Sit", "look"):
        at = next((at for at, link in enumerate(clause.links) if link.anchors), None)
        if at is not None and fronted[0].relation == "of":
            link = clause.links[at]
            clause.links[at] = replace(link, anchors=(_placed(link.anchors[0], fronted),))
        elif at is not None or clause.frame != "look":
            clause.links += fronted
    elif clause.frame == "walk" and any(link.relation == "to" for link in clause.links):
        # "From the sink, go to the table" says where to start.
        clause.links += (link for link in fronted if link.relation == "bearing")


def _placed(thing: Phrase, fronted: tuple[Link, ...]) -> Phrase:
    among = place_of(fronted) if fronted[0].relation in ("of", "from") else None
    if among and among.plural and stem(thing.noun) in ("", stem(among.noun)) and not thing.pronoun:
        return one_of(among, thing)
    among = place_of(fronted)
    for at, link in enumerate(thing.links if among and among.plural else ()):
        if among and len(link.anchors) == 1 and _is_one_of(link.anchors[0], among):
            # "At the filing cabinets, open the top drawer of the left one".
            whole = replace(link, anchors=(one_of(among, link.anchors[0]),))
            return replace(thing, links=(*thing.links[:at], whole, *thing.links[at + 1 :]))
    return replace(thing, links=thing.links + fronted)


def _is_one_of(one: Phrase, several: Phrase) -> bool:
    return bool(one.links) and not one.pronoun and stem(several.noun).endswith(stem(one.noun))


def one_of(several: Phrase, one: Phrase) -> Phrase:
    """ "The left one", of "the two red lockers"."""
    links = tuple(map(as_side, one.links)) if several.count else one.links
    name = several.noun or one.noun
    return replace(
        one,
        noun=name,
        colors=one.colors or several.colors,
        states=one.states + several.states,
        links=links + several.links,
        unclear=one.unclear or several.unclear,
        text=one.text.replace(" one", f" {stem(name)}", 1) if name else one.text,
    )
