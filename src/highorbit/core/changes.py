"""JSON merge patches (RFC 7386), in which a null removes a key."""

from typing import Any

from highorbit.core.documents import MAX_DEPTH
from highorbit.core.schema.errors import BadInput


def difference(before: dict[str, Any], after: dict[str, Any]) -> dict[str, Any]:
    changes: dict[str, Any] = {key: None for key in before if key not in after}
    for key, value in after.items():
        old = before.get(key)
        if old != value:
            changes[key] = difference(old, value) if isinstance(old, dict) and isinstance(value, dict) else value
    return changes


def patched(document: dict[str, Any], changes: dict[str, Any], depth: int = 0) -> dict[str, Any]:
    """A new document, which shares its unchanged parts with the old."""
    if depth > MAX_DEPTH:
        raise BadInput(f"changes: they are nested more than {MAX_DEPTH} deep")
    result = dict(document)
    for key, value in changes.items():
        if value is None:
            result.pop(key, None)
        elif isinstance(value, dict):
            old = result.get(key)
            result[key] = patched(old if isinstance(old, dict) else {}, value, depth + 1)
        else:
            result[key] = value
    return result
