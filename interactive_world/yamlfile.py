"""Reading a user's YAML or JSON file, with errors that name the line."""

import json
import re
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, get_args

import yaml

from interactive_world.errors import InputError, did_you_mean
from interactive_world.textfile import read_text

if TYPE_CHECKING:
    from pydantic import BaseModel

MAX_DEPTH = 40
MAX_VALUES = 200_000

M = TypeVar("M", bound="BaseModel")
Keys = tuple[str | int, ...]

_MOST_BLOCK_LINES = 2000
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_INTEGER = re.compile(r"[-+]?(0|[1-9][0-9]{0,17})")
_DECIMAL = re.compile(r"[-+]?([0-9]+\.[0-9]*|\.[0-9]+|[0-9]+(?=[eE]))([eE][-+]?[0-9]{1,2})?")
_ESCAPES = re.compile(r"(\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2})|\\\\", re.IGNORECASE)
_PASTED = re.compile(r"^(```)|^\xa0", re.MULTILINE)
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}


@dataclass(frozen=True, eq=False)
class Document:
    """Plain data, and the line that each part of it came from. Mapping keys are always text.

    The keys of a ``|`` block may go on with ``"line", n``. ``spellings`` has each number and
    boolean as it was typed, and ``text`` is the whole file.
    """

    data: Any
    path: Path
    lines: dict[Keys, int]
    prefix: Keys = ()
    spellings: dict[Keys, str] = field(default_factory=dict)
    text: str = field(default="", repr=False)

    def within(self, key: str | int) -> "Document":
        """One item of this document, with its own lines."""
        return replace(self, data=self.data[key], prefix=(*self.prefix, key))

    def line(self, *keys: str | int) -> int:
        """The line of the nearest existing node on a path of keys and indices."""
        keys = (*self.prefix, *keys)
        while keys and keys not in self.lines:
            keys = keys[:-1]
        return self.lines.get(keys, 1)

    def error(self, message: str, *keys: str | int) -> InputError:
        return InputError(f"{self.path}:{self.line(*keys)}: {message}")

    def validate(self, model: type[M]) -> M:
        """The data as a pydantic model, or its first fault as an InputError."""
        from pydantic import ValidationError

        try:
            return model.model_validate(self.data)
        except ValidationError as failure:
            faults = failure.errors(include_url=False)
        # A misspelt field is also a missing one, and the misspelling is the more useful news.
        fault = next((each for each in faults if each["type"] == "extra_forbidden"), faults[0])
        keys = self._written(fault["loc"])
        where = ".".join(map(str, keys))
        if fault["type"] == "extra_forbidden":
            name = str(fault["loc"][-1])
            hint = did_you_mean(name, _fields_at(model, fault["loc"][:-1]))
            raise self.error(f"Unknown field '{name}'.{hint}", *keys)
        if fault["type"] == "missing" and isinstance(fault["loc"][-1], str):
            message = f"The field '{fault['loc'][-1]}' is missing"
        elif fault["type"] in ("model_type", "dict_type"):
            message = "Expected fields, written as 'name: value'"
        elif fault["input"] is None or fault["input"] == "":
            message = "This is empty. Give it a value"
        elif fault["type"] == "literal_error" and isinstance(fault["input"], str):
            choices = re.findall("'(.*?)'", fault["ctx"]["expected"])
            message = f"{fault['msg']}.{did_you_mean(fault['input'], choices)}"
            message = message.partition(" Choose from")[0]
        else:
            message = fault["msg"].removeprefix("Value error, ")
        message += "" if message.endswith((".", "?")) else "."
        raise self.error(f"{where}: {message}" if where else message, *keys)

    def _written(self, location: Keys) -> Keys:
        """A pydantic location without the steps that are not in the file, such as union tags."""
        keys: Keys = ()
        for step in location:
            if (*self.prefix, *keys, step) in self.lines:
                keys = (*keys, step)
        return keys


def read_document(path: Path) -> Document:
    """Read one YAML or JSON document. Only true and false are booleans, and dates stay text."""
    return parse_document(read_text(path), path)


def parse_document(written: str, path: Path) -> Document:
    """The text of the file at ``path``, which need no longer be there."""
    text = written
    if text.lstrip().startswith(("{", "[")):
        # JSON may be indented with tabs, which YAML forbids.
        text = re.sub(r"(?m)^\t+", lambda tabs: " " * len(tabs[0]), text)
        # It also writes an emoji as two escapes, and YAML as one.
        text = _ESCAPES.sub(
            lambda found: json.loads(f'"{found[1]}"') if found[1] else found[0], text
        )
    if odd := _PASTED.search(text):
        line = text.count("\n", 0, odd.end()) + 1
        what = "a code fence. Remove it" if odd[1] else "a no-break space. Indent with plain spaces"
        raise InputError(f"{path}:{line}: This line starts with {what}.")
    loader = _LOADER(text)
    try:
        return replace(_Reader(path, loader).document(), text=written)
    except yaml.MarkedYAMLError as fault:
        line = fault.problem_mark.line + 1 if fault.problem_mark else 1
        advice = _advice_on(text, line)
        raise InputError(
            f"{path}:{line}: This is not valid YAML: {fault.problem}. {advice}"
        ) from None
    finally:
        loader.dispose()


def _advice_on(text: str, line: int) -> str:
    """The parser often stops a line or two after the mistake."""
    near = "\n".join(text.split("\n")[max(line - 3, 0) : line])
    if ":\xa0" in near:
        return "A colon here or just above is followed by a no-break space. Type a plain one."
    if re.search(r"(?m)^\s*//", near):
        return "A comment starts with '#', not with '//'."
    return (
        "Check the indentation (spaces, not tabs), and put quotes around text that holds ': ' "
        "or starts with a sign."
    )


class _Reader:
    """Builds data from parser events, so that limits apply before any work piles up."""

    def __init__(self, path: Path, loader: Any) -> None:
        self._path = path
        self._next = loader.get_event
        self._lines: dict[Keys, int] = {}
        self._spellings: dict[Keys, str] = {}
        self._anchors: dict[str, Any] = {}

    def document(self) -> Document:
        self._next()
        if isinstance(self._next(), yaml.StreamEndEvent):
            raise InputError(f"{self._path}:1: The file is empty.")
        data = self._value(self._next(), ())
        self._next()
        if not isinstance(event := self._next(), yaml.StreamEndEvent):
            raise self._error("A second document starts here. Keep one to a file.", event)
        return Document(data, self._path, self._lines, spellings=self._spellings)

    def _error(self, message: str, event: Any) -> InputError:
        return InputError(f"{self._path}:{event.start_mark.line + 1}: {message}")

    def _note(self, keys: Keys, event: Any) -> None:
        self._lines.setdefault(keys, event.start_mark.line + 1)
        if len(keys) > MAX_DEPTH:
            raise self._error(f"This is nested more than {MAX_DEPTH} deep. Flatten it.", event)
        if len(self._lines) > MAX_VALUES:
            message = f"There are more than {MAX_VALUES} values, counting aliases. Use fewer."
            raise self._error(message, event)

    def _value(self, event: Any, keys: Keys) -> Any:
        self._note(keys, event)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._error(f"*{event.anchor} must come after &{event.anchor}.", event)
            return self._copy(self._anchors[str(event.anchor)], keys, event)
        if event.tag is not None:
            raise self._error("Tags are not supported. Quote text that starts with '!'.", event)
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = self._scalar(event, keys)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = []
            while not isinstance(item := self._next(), yaml.SequenceEndEvent):
                value.append(self._value(item, (*keys, len(value))))
        else:
            value = self._mapping(keys)
        if event.anchor:
            self._anchors[event.anchor] = value
        return value

    def _scalar(self, event: Any, keys: Keys) -> Any:
        if event.style == "|":
            for number in range(1, min(event.value.count("\n") + 1, _MOST_BLOCK_LINES) + 1):
                self._lines[*keys, "line", number] = event.start_mark.line + 1 + number
        value = event.value if event.style else _plain(event.value)
        if isinstance(value, int | float):
            self._spellings[keys] = event.value
        return value

    def _mapping(self, keys: Keys) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        while not isinstance(key := self._next(), yaml.MappingEndEvent):
            if not isinstance(key, yaml.ScalarEvent):
                raise self._error("A key must be text. Quote a value that starts with '{'.", key)
            here = (*keys, key.value)
            if key.value in mapping:
                message = f"'{key.value}' is already set on line {self._lines[here]}. Keep one."
                raise self._error(message, key)
            self._note(here, key)
            mapping[key.value] = self._value(self._next(), here)
        if isinstance(mapping.get("<<"), dict):
            return {**mapping.pop("<<"), **mapping}
        return mapping

    def _copy(self, value: Any, keys: Keys, alias: Any) -> Any:
        self._note(keys, alias)
        if isinstance(value, dict):
            return {key: self._copy(item, (*keys, key), alias) for key, item in value.items()}
        if isinstance(value, list):
            return [self._copy(item, (*keys, index), alias) for index, item in enumerate(value)]
        return value


def _plain(text: str) -> Any:
    if _INTEGER.fullmatch(text):
        return int(text)
    if len(text) < 40 and _DECIMAL.fullmatch(text):
        return float(text)
    return _WORDS.get(text.lower(), text)


def _models_in(annotation: Any) -> list[Any]:
    if hasattr(annotation, "model_fields"):
        return [annotation]
    return [model for argument in get_args(annotation) for model in _models_in(argument)]


def _fields_at(model: Any, location: Keys) -> list[str]:
    """The names of the fields that a model allows at a location within it."""
    models = [model]
    for step in location:
        fields = [
            info
            for each in models
            for name, info in each.model_fields.items()
            if step == (info.alias or name)
        ]
        models = [inner for info in fields for inner in _models_in(info.annotation)] or models
    return [info.alias or name for each in models for name, info in each.model_fields.items()]
