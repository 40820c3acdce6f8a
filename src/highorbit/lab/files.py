"""Reads and writes the lab's files."""

import os
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, TypeVar
from uuid import uuid4

import msgspec

from highorbit.core.schema.errors import BadInput

T = TypeVar("T")

VERSION = 1
_LARGEST = 100_000_000


def read_stored(path: Path, formats: dict[str, type[T]]) -> T:
    """A JSON file in one of these formats."""
    try:
        with path.open("rb") as file:
            text = file.read(_LARGEST).decode("utf-8-sig")
        head = msgspec.json.decode(text, type=dict[str, Any])
    except OSError as error:
        raise BadInput(f"{path}: cannot be read: {error.strerror}") from None
    except (ValueError, msgspec.DecodeError, RecursionError):
        text, head = "", {}
    if (name := str(head.get("format"))) not in formats:
        kinds = " or ".join(each.rpartition("-")[2] for each in formats)
        raise BadInput(f"{path}: it is not a {kinds} of the lab in JSON, or it is cut short")
    if head.get("version") != VERSION:
        raise BadInput(f"{path}: this release reads version {VERSION}, not {head.get('version')}; update High Orbit")
    try:
        return msgspec.json.decode(text, type=formats[name])
    except msgspec.ValidationError as error:
        raise BadInput(f"{path}: it is damaged: {error}") from None


def check_writable(path: Path) -> None:
    """So that a long job does not find it out at its end."""
    try:
        if not path.parent.is_dir() or path.is_dir():
            raise BadInput(f"{path}: {'it is a folder' if path.is_dir() else 'there is no such folder'}")
        TemporaryFile(dir=path.parent).close()
    except OSError as error:
        raise BadInput(f"{path}: cannot be written: {error.strerror}") from None


def write_whole(path: Path, data: bytes) -> None:
    """A crash leaves the old file or the new one."""
    draft = path.parent / f".{uuid4().hex}.part"
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise BadInput(f"{path}: cannot be written: {error.strerror}") from None
    finally:
        with suppress(OSError):
            draft.unlink()
