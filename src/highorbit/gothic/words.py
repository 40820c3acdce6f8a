"""Phrases that the log and the refusals share."""

from typing import Final

ORDER_NAMES: Final = {
    "all-ahead-full": "All Ahead Full",
    "come-to-new-heading": "Come to New Heading",
    "burn-retros": "Burn Retros",
    "lock-on": "Lock On",
    "reload-ordnance": "Reload Ordnance",
    "brace-for-impact": "Brace for Impact",
}


def count(number: int, noun: str, plural: str = "") -> str:
    """`no hits`, `1 hit`, `2 hits`."""
    if number == 1:
        return f"1 {noun}"
    return f"{number or 'no'} {plural or noun + 's'}"


def figure(value: float) -> str:
    """A distance or angle to one decimal place, without a trailing `.0`."""
    tenths = int(abs(value) * 10.0 + 0.5)
    return str(tenths // 10) if tenths % 10 == 0 else f"{tenths // 10}.{tenths % 10}"


def percent(chance: float) -> str:
    return f"{int(chance * 100.0 + 0.5)}%"


def listed(items: list[str]) -> str:
    return "".join(items) if len(items) < 2 else f"{', '.join(items[:-1])} and {items[-1]}"


def singular(faction: str) -> str:
    """A faction's name as it stands before a noun or a singular verb."""
    return {"Orks": "Ork", "Tyranids": "Tyranid", "Space Marines": "Space Marine"}.get(faction, faction)
