"""Reading a problem file. Whatever is not understood is an error or a note, never dropped."""

import re
from collections.abc import Collection, Iterator, Mapping
from importlib.util import find_spec
from pathlib import Path

from interactive_world.authoring.activities.problem import (
    CONNECTIVES,
    QUANTIFIERS,
    Activity,
    Fact,
    binders_of,
    noun_of,
    parts_of,
)
from interactive_world.errors import InputError, did_you_mean
from interactive_world.semantics.formula.syntax import (
    MAX_DEPTH,
    MAX_TERMS,
    Formula,
    excerpt,
    parse,
    words_in,
)
from interactive_world.textfile import MAX_BYTES, decoded

MAX_OBJECTS = 200

_SECTIONS = ("problem", ":domain", ":objects", ":init", ":goal")
_NAME = re.compile(r"[a-z0-9][a-z0-9_.'*-]{0,79}")


def installed_activities() -> dict[str, Path]:
    """The problem files of the ``bddl`` package, by name. There are none without it."""
    spec = find_spec("bddl")
    if spec is None or spec.origin is None:
        return {}
    paths = Path(spec.origin).parent.glob("activity_definitions/*/problem0.bddl")
    return dict(sorted((path.parent.name.lower(), path) for path in paths))


def read_activity(source: str | Path) -> Activity:
    """A problem file by its path, or an installed activity by its name."""
    path = Path(source)
    try:
        if not path.is_file():
            path = _installed(str(source))
        with path.open("rb") as stream:
            text = decoded(stream.read(MAX_BYTES + 1), path)
    except OSError as fault:
        raise InputError(f"{str(path)[:200]} cannot be read: {fault.strerror}.") from None
    try:
        return _activity(text.lower().replace("\r", "\n"))
    except InputError as fault:
        raise InputError(f"{path}: {fault}") from None


def _installed(name: str) -> Path:
    known = installed_activities()
    if path := known.get(name.lower()):
        return path
    if Path(name).is_dir():
        raise InputError(f"{name} is a folder. Name a .bddl file.")
    if Path(name).suffix or len(Path(name).parts) > 1:
        raise InputError(f"There is no file {name}. Check the path.")
    hint = did_you_mean(name, known) if known else " Activities come with the 'behavior' extra."
    raise InputError(f"There is no file or activity '{name[:80]}'.{hint}")


def _activity(text: str) -> Activity:
    notes: list[str] = []
    sections = _sections(text, notes)
    name = noun_of(re.sub(r"-\d+$", "", " ".join(words_in(sections["problem"]))))
    kinds = _objects(sections[":objects"], notes)
    goals = [part for each in sections[":goal"] for part in _conjuncts(_condition(each, kinds, ()))]
    if not goals:
        raise InputError("The :goal section is empty.")
    if sum(_size(goal, kinds) for goal in goals) > MAX_TERMS:
        raise InputError(f"The goal may have at most {MAX_TERMS} terms once written out.")
    facts = _facts(sections[":init"], kinds)
    return Activity(name or "activity", kinds, facts, tuple(goals), tuple(notes))


def _sections(text: str, notes: list[str]) -> dict[str, Formula]:
    try:
        whole = parse(text)
    except InputError:
        whole = ()
    if whole[:1] != ("define",):
        raise InputError(
            "This is not a BDDL problem. Expected one (define (problem ...) ...), "
            f"with matching brackets nested at most {MAX_DEPTH} deep."
        )
    if len(words_in(whole)) > 4 * MAX_TERMS:
        raise InputError(f"An activity may have at most {4 * MAX_TERMS} words.")
    sections: dict[str, Formula] = {}
    for section in whole[1:]:
        if section == "\\":
            notes.append("A stray backslash between the file's sections was passed over.")
        elif isinstance(section, str) or not section or section[0] not in _SECTIONS:
            raise InputError(f"Expected one of {', '.join(_SECTIONS)}, not {excerpt(section)}.")
        elif section[0] in sections:
            raise InputError(f"There are two {section[0]} sections. Join them.")
        else:
            sections[str(section[0])] = section[1:]
    for name in _SECTIONS:
        if name not in sections and name != ":domain":
            raise InputError(f"There is no {name} section.")
    return sections


def _objects(words: Formula, notes: list[str]) -> dict[str, str]:
    kinds: dict[str, str] = {}
    waiting: list[str] = []
    rest = iter(words)
    for word in rest:
        if word != "-":
            waiting.append(_name(word))
            continue
        kind = _name(next(rest, "-"))
        for name in waiting:
            if name in kinds:
                notes.append(f"{name} is declared twice, and is one object.")
            if kinds.setdefault(name, kind) != kind:
                raise InputError(f"{name} is declared as both {kinds[name]} and {kind}.")
        waiting = []
    if waiting:
        raise InputError(f"{waiting[0]} has no kind. Write it as in 'apple.n.01_1 - apple.n.01'.")
    if len(kinds) > MAX_OBJECTS:
        raise InputError(f"An activity may have at most {MAX_OBJECTS} objects.")
    return kinds


def _name(word: Formula | str) -> str:
    if not isinstance(word, str) or not _NAME.fullmatch(word):
        raise InputError(f"Expected a name, such as apple.n.01_1, not {excerpt(word)}.")
    return word


def _facts(literals: Formula, kinds: Mapping[str, str]) -> tuple[Fact, ...]:
    """What is not stated is false, so a denied fact need only not be stated as well."""
    stated, denied = dict[Fact, None](), dict[Fact, None]()
    for literal in literals:
        is_denial = len(literal) == 2 and literal[0] == "not"
        atom = literal[1] if is_denial else literal
        if isinstance(atom, str) or not 2 <= len(atom) <= 3:
            raise InputError(f"Expected a fact in :init, not {excerpt(literal)}.")
        fact = tuple(map(_name, atom))
        for name in fact[1 : 2 if fact[0] == "inroom" else 3]:
            _declared(name, kinds)
        (denied if is_denial else stated)[fact] = None
    for fact in denied:
        if fact in stated:
            raise InputError(f"{excerpt(fact)} is both stated and denied in :init.")
    return tuple(stated)


def _declared(name: str, kinds: Mapping[str, str]) -> str:
    if name not in kinds:
        raise InputError(f"{name} is not among the :objects.{did_you_mean(name, kinds)}")
    return name


def _condition(formula: Formula | str, kinds: Mapping[str, str], bound: Collection[str]) -> Formula:
    """The same condition, checked, and with the question marks of constants taken off."""
    if isinstance(formula, str) or len(formula) < 2:
        raise InputError(f"Expected a condition in :goal, not {excerpt(formula)}.")
    head, rest = _name(formula[0]), formula[1:]
    if head in CONNECTIVES and len(rest) == {"not": 1, "imply": 2}.get(head, len(rest)):
        return head, *(_condition(part, kinds, bound) for part in rest)
    if head in QUANTIFIERS and _is_quantified(head, rest):
        binders = binders_of(formula)
        for _, kind in binders:
            if kind not in kinds.values():
                raise InputError(f"The goal ranges over {kind[:80]}, but no object is one.")
        return *formula[:-1], _condition(rest[-1], kinds, [*bound, *dict(binders)])
    if head in CONNECTIVES or head in QUANTIFIERS or parts_of(formula):
        raise InputError(f"{excerpt(formula)} is not how '{head}' is written.")
    names = map(str, rest)
    return head, *(n if n in bound else _declared(_name(n.lstrip("?")), kinds) for n in names)


def _is_quantified(head: str, rest: Formula) -> bool:
    if head.startswith("forn"):
        if not re.fullmatch(r"\([0-9]{1,3}\)", excerpt(rest[0])) or isinstance(rest[0], str):
            return False
        rest = rest[1:]
    return len(rest) == QUANTIFIERS[head] + 1 and all(
        re.fullmatch(r"\(\?[^\s()]+ - [^\s()]+\)", _spelt(binder)) for binder in rest[:-1]
    )


def _spelt(binder: Formula | str) -> str:
    return "" if isinstance(binder, str) else f"({' '.join(map(str, binder))})"


def _conjuncts(formula: Formula) -> Iterator[Formula]:
    if formula[0] != "and":
        yield formula
        return
    for part in parts_of(formula):
        yield from _conjuncts(part)


def _size(formula: Formula, kinds: Mapping[str, str]) -> int:
    if formula[0] not in QUANTIFIERS:
        return 1 + sum(_size(part, kinds) for part in parts_of(formula))
    size = _size(parts_of(formula)[-1], kinds)
    for _, kind in binders_of(formula):
        size *= list(kinds.values()).count(kind)
    return 1 + size
