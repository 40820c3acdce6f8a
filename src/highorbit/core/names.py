"""Matches names as people type them."""

import re
import unicodedata
from difflib import get_close_matches
from typing import Final, TypeVar

from highorbit.core.schema.errors import BadInput

T = TypeVar("T")

_BETWEEN_WORDS: Final = re.compile(r"[\W_]+")


def slug(name: str) -> str:
    """`Brace For Impact!` as `brace-for-impact`."""
    return _BETWEEN_WORDS.sub("-", unicodedata.normalize("NFKC", name).casefold()).strip("-")


def look_up(name: str, known: dict[str, T], what: str) -> T:
    """The entry whose key is the name's slug, or an error that suggests one."""
    key = slug(name)
    if key in known:
        return known[key]
    raise BadInput(f"unknown {what} {name!r}; {hint(name, list(known))}")


def hint(name: str, choices: list[str]) -> str:
    """The choice that was probably meant, or else the first dozen."""
    close = get_close_matches(slug(name), choices, n=1)
    more = ", …" if len(choices) > 12 else ""
    return f"did you mean {close[0]!r}?" if close else f"choose from {', '.join(choices[:12]) or 'none'}{more}"
