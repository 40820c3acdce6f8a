"""Reads the TOML and JSON files that people write, with errors that name the field."""

import io
import re
import tomllib
from typing import Any, Final, TypeVar

import msgspec

from highorbit.core.names import slug
from highorbit.core.schema.errors import BadInput

T = TypeVar("T")

MAX_BYTES: Final = 10_000_000
MAX_DEPTH: Final = 64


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
        raise BadInput(f"not valid {'JSON' if is_json else 'TOML'}: {error}") from None
    except RecursionError:
        raise BadInput("the file is nested too deeply") from None
    return document


def convert(document: object, schema: type[T], where: str = "") -> T:
    """Checks data against a schema. `where` is the data's own place in its file."""
    try:
        return msgspec.convert(document, schema)
    except msgspec.ValidationError as error:
        problem, _, path = str(error).partition(" - at ")
        if "matching regex" in problem:
            problem = "Expected text without control characters; an id starts with a letter or digit"
        field = (where + re.sub(r"`|\$", "", path)).lstrip(".")
        raise BadInput(f"{field}: {problem}" if field else problem) from None


def plain(value: object) -> dict[str, Any]:
    """A Struct as it would read back from JSON, so that it compares equal to a saved one."""
    document: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(value))
    return document


def tidied(document: dict[str, Any], words: set[str], verbatim: set[str] | None = None) -> dict[str, Any]:
    """Keys in lower case, text without stray spaces, and the values of the keys in `words` as slugs."""
    result: dict[str, Any] = _tidy(document, "", words, verbatim or set())
    return result


def _tidy(value: Any, key: str, words: set[str], verbatim: set[str], depth: int = 0) -> Any:
    if depth > MAX_DEPTH:
        raise BadInput(f"{key}: it is nested more than {MAX_DEPTH} deep")
    if key in verbatim:
        return value
    if isinstance(value, str):
        return slug(value) if key in words else value.strip()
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
