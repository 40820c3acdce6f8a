"""Matches names as people type them."""

import re
import unicodedata
from difflib import get_close_matches
from typing import TypeVar

from highorbit.core.schema.errors import BadInput

T = TypeVar("T")


def slug(name: str) -> str:
    """`Brace For Impact!` as `brace-for-impact`."""
    return re.sub(r"[\W_]+", "-", unicodedata.normalize("NFKC", name).casefold()).strip("-")


def look_up(name: str, known: dict[str, T], what: str) -> T:
    """The entry whose key is the name's slug, or an error that suggests one."""
    key = slug(name)
    if key in known:
        return known[key]
    close = get_close_matches(key, list(known), n=1)
    hint = f"did you mean {close[0]!r}?" if close else f"choose from {', '.join(list(known)[:12]) or 'none'}"
    raise BadInput(f"unknown {what} {name!r}; {hint}")
