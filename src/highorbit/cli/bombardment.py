"""Planetary Bombardment in `highorbit scenarios` and `highorbit simulate`."""

from collections.abc import Mapping
from pathlib import Path

from highorbit.bombardment.figures import FIGURES, FORCES, SCENARIO, SUMMARY, TITLE
from highorbit.bombardment.schema.state import SiegeSetup
from highorbit.cli.inputs import blaming, read
from highorbit.core.names import look_up
from highorbit.core.schema.errors import BadInput

FULL = FIGURES.scales["full"]
SIZES = {scale.attackers: id for id, scale in FIGURES.scales.items()}


def card() -> dict[str, object]:
    about = {"id": SCENARIO, "name": TITLE, "summary": SUMMARY, "forces": FORCES}
    options = {"size": list(FIGURES.scales)}
    return about | {"sizes": sorted(SIZES), "size": FULL.attackers, "turns": FULL.turns, "options": options}


def row() -> tuple[str, list[str], list[str], list[str]]:
    sizes = [f"{'*' if size == FULL.attackers else ''}{size}" for size in sorted(SIZES)]
    return SCENARIO, [TITLE, SUMMARY], [FORCES, f"size={' | '.join(FIGURES.scales)}"], sizes


def siege_setup(
    files: list[Path], seed: int, points: int | None, options: dict[str, str], unused: Mapping[str, object]
) -> SiegeSetup:
    """`unused` holds the values of the flags that only Battlefleet Gothic takes."""
    for flag, value in unused.items():
        if value:
            raise BadInput(f"{flag}: {TITLE} is a game of its own, and does not take it")
    if points is not None and points not in SIZES:
        raise BadInput(f"--points: {TITLE} is played at {' or '.join(map(str, sorted(SIZES)))}")
    scale = SIZES[points or FULL.attackers]
    for name, value in options.items():
        with blaming("--option"):
            scale = look_up(value, look_up(name, {"size": {id: id for id in FIGURES.scales}}, "option"), "size")
    if points is not None and scale != SIZES[points]:
        raise BadInput("--points: it disagrees with --option size")
    texts = {}
    for path in files:
        with blaming(path):
            texts[str(path)] = read(path)
    return SiegeSetup(scale, seed, files=texts)
