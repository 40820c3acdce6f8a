"""Output that needs no layout."""

import json
import re


def print_json(value: object) -> None:
    print(json.dumps(value))


def printable(text: str) -> str:
    """One line, without the control characters by which a file's text could steer the terminal."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text)


def percent(chance: float) -> str:
    """Never rounds the possible to 0% or the uncertain to 100%."""
    if 0 < chance < 0.0005:
        return "<0.1%"
    return ">99.9%" if 0.9995 <= chance < 1 - 1e-12 else f"{chance:.1%}"
