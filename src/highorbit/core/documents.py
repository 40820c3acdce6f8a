"""Reads the TOML and JSON files that people write, with errors that name the field."""

import io
import re
import tomllib
import unicodedata
from typing import Any, Final, TypeVar

import msgspec
import msgspec.inspect as types

from highorbit.core.names import hint, slug
from highorbit.core.schema.errors import BadInput

T = TypeVar("T")

MAX_BYTES: Final = 10_000_000
MAX_DEPTH: Final = 64
# What copying from a chat, a web page or a word processor leaves, which the parsers' messages do not name.
_PASTED: Final = [
    (r"^```", "a code fence, which must be deleted"),
    (r"^//", "a // comment, which must be deleted"),
    (r'^[^"\'#\n\xa0]*\xa0', "a no-break space, which must be a plain one"),
    (r'^[^"\'#\n“”„]*[“”„]', 'curly quotation marks, which must be plain ones (")'),
]


def parse(data: bytes) -> dict[str, Any]:
    """A UTF-8 file's top-level table. It is JSON if it starts with a brace, which TOML cannot."""
    if len(data) > MAX_BYTES:
        raise BadInput(f"the file is larger than the limit of {MAX_BYTES // 1_000_000} MB")
    try:
        text = io.TextIOWrapper(io.BytesIO(data), "utf-8-sig").read()
    except UnicodeDecodeError:
        raise BadInput("the file is not UTF-8 text; save it as UTF-8") from None
    if not text.strip():
        raise BadInput("the file is empty")
    is_json = text.lstrip().startswith("{")
    try:
        document: dict[str, Any] = msgspec.json.decode(text) if is_json else tomllib.loads(text)
    except (ValueError, msgspec.DecodeError) as error:
        raise BadInput(f"not valid {'JSON' if is_json else 'TOML'}: {error}{_pasting_hint(text)}") from None
    except RecursionError:
        raise BadInput("the file is nested too deeply") from None
    return document


def _pasting_hint(text: str) -> str:
    for pattern, remedy in _PASTED:
        if found := re.search(pattern, text, re.MULTILINE):
            line = text.count("\n", 0, found.start()) + 1
            return f"; line {line} has {remedy}"
    return ""


def convert(document: object, schema: type[T], where: str = "") -> T:
    """Checks data against a schema. `where` is the data's own place in its file."""
    try:
        return msgspec.convert(document, schema)
    except msgspec.ValidationError as error:
        problem, _, path = str(error).partition(" - at ")
        if "matching regex" in problem:
            problem = "Expected text without control characters; an id starts with a letter or digit"
        is_key = path.startswith("`key` in ")
        path = re.sub(r"^`key` in |`|\$", "", path)
        wrong = re.fullmatch(r"Invalid (?:enum )?value (.*)", problem)
        if wrong is not None:
            steps = re.findall(r"[a-z_]\w*|\[", path) + (["[key"] if is_key else [])
            choices = list(dict.fromkeys(_choices(types.type_info(schema), steps)))
            problem += f"; {hint(wrong[1], choices)}" if choices else ""
        field = (where + path).lstrip(".")
        raise BadInput(f"{field}: {problem}" if field else problem) from None


def _choices(info: types.Type, steps: list[str]) -> list[str]:
    """The values that a closed list allows at the end of a path. A step is a field's name, `[` or `[key`."""
    if isinstance(info, types.Metadata):
        return _choices(info.type, steps)
    if isinstance(info, types.UnionType):
        return [choice for each in info.types for choice in _choices(each, steps)]
    if not steps:
        return [str(value) for value in info.values if value != ""] if isinstance(info, types.LiteralType) else []
    if isinstance(info, types.StructType):
        if steps == [info.tag_field]:
            return [str(info.tag)]
        fields = [field for field in info.fields if field.encode_name == steps[0]]
        return _choices(fields[0].type, steps[1:]) if fields else []
    if isinstance(info, types.DictType):
        return _choices(info.key_type if steps[0] == "[key" else info.value_type, steps[1:])
    return _choices(info.item_type, steps[1:]) if isinstance(info, types.CollectionType) else []


def plain(value: object) -> dict[str, Any]:
    """A Struct as it would read back from JSON, so that it compares equal to a saved one."""
    document: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(value))
    return document


def tidied(document: dict[str, Any], words: set[str], verbatim: set[str] | None = None) -> dict[str, Any]:
    """Keys in lower case, text composed and without stray spaces, and the values of the keys in `words` as slugs."""
    result: dict[str, Any] = _tidy(document, "", words, verbatim or set())
    return result


def _tidy(value: Any, key: str, words: set[str], verbatim: set[str], depth: int = 0) -> Any:
    if depth > MAX_DEPTH:
        raise BadInput(f"{key}: it is nested more than {MAX_DEPTH} deep")
    if key in verbatim:
        return value
    if isinstance(value, str):
        return slug(value) if key in words else unicodedata.normalize("NFC", value.strip())
    if isinstance(value, list):
        return [_tidy(item, key, words, verbatim, depth + 1) for item in value]
    if not isinstance(value, dict):
        return value
    table: dict[str, Any] = {}
    for written, item in value.items():
        name = written.strip().lower()
        if name in table:
            raise BadInput(f"{name}: it is given twice")
        table[name] = _tidy(item, name, words, verbatim, depth + 1)
    return table
