"""Counters that lie beside a ship, kept in its notes."""

from highorbit.core.schema.errors import BadInput
from highorbit.gothic.pieces import Ship


def counter(ship: Ship, key: str) -> int:
    value = ship.notes.get(key, 0)
    return int(value) if isinstance(value, int) else 0


def set_counter(ship: Ship, key: str, value: int) -> None:
    ship.note(key, value if value > 0 else None)


def check_counters(ship: Ship, limits: dict[str, int]) -> None:
    for key, most in limits.items():
        value = ship.notes.get(key, 0)
        if not isinstance(value, int) or not 0 <= value <= most:
            raise BadInput(f"ships[{ship.id}].notes.{key}: it must be a whole number from 0 to {most}")
