"""`highorbit resolve`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from highorbit.cli.inputs import blaming, read
from highorbit.cli.text import print_json
from highorbit.core.documents import parse
from highorbit.core.game import Game
from highorbit.core.schema.messages import Roll
from highorbit.gothic.battle import Battle
from highorbit.gothic.positions import outcome, play_position, read_position


def run(path: Path, as_json: bool) -> None:
    with blaming(path):
        game = play_position(read_position(parse(read(path))))
    if as_json:
        print_json(outcome(game))
    else:
        _show(game)


def _show(game: Game[Battle]) -> None:
    from highorbit.cli.layout import say, show_table

    for entry in game.entries():
        if entry.event.text:
            say(entry.event.text)
        for roll in entry.event.rolls:
            say(f"    {_describe(roll)}", "dim")
    result = outcome(game)
    rows = [
        (
            name,
            ship["state"],
            ship["hits"],
            ", ".join(f"{round(part, 1):g}" for part in ship["at"]),
            f"{round(ship['heading'], 1):g}°",
            ship["order"] or "",
            ", ".join(ship["criticals"]),
        )
        for name, ship in _with_quadrants(result["ships"])
    ]
    say()
    show_table(["Ship", "State", ">Hits", "At", ">Heading", "Order", "Criticals"], rows)
    say(f"Blast markers: {len(result['blast_markers'])}")


def _with_quadrants(ships: dict[str, Any]) -> Iterator[tuple[str, dict[str, Any]]]:
    for name, ship in ships.items():
        yield name, ship
        for index, (part, quadrant) in enumerate(ship.get("quadrants", {}).items()):
            yield f"{name} ({part})", {"at": [], "heading": (ship["heading"] + 90 * index) % 360, **quadrant}


def _describe(roll: Roll) -> str:
    need = {"each": f" ({roll.need}+)", "at-most": f" ({roll.need} or less)", "total": ""}[roll.reading]
    modifiers = "".join(f"; {modifier.amount:+} {modifier.reason}" for modifier in roll.modifiers)
    return f"{roll.purpose}{need}: {' '.join(map(str, roll.dice))}{modifiers}"
