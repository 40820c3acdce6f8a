"""The options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

MAX_SEED = 2**53
MAX_GAMES = 1_000_000_000
MAX_JOBS = 256
MAX_SAMPLES = 10_000_000

Json = Annotated[bool, Option("--json", help="Print one JSON value instead.")]
Seed = Annotated[int, Option(min=0, max=MAX_SEED, help="The same seed gives the same result.")]
Scenario = Annotated[str, Argument(help="A scenario, such as cruiser-clash.", metavar="SCENARIO")]
Position = Annotated[Path, Argument(help="A position, in TOML or JSON.", metavar="POSITION")]
Jobs = Annotated[int, Option(min=1, max=MAX_JOBS, help="How many processes play.")]
Cluster = Annotated[str, Option(metavar="ADDRESS", help="Play on the Dask scheduler at this address instead.")]
Bots = Annotated[str, Option(metavar="A,B", help="The bots of sides a and b.")]
Fleets = Annotated[list[Path] | None, Option(metavar="FILE", help="Side a's fleet, then again for b's.")]
Points = Annotated[int | None, Option(min=100, max=20_000, help="The size of the battle.")]
Factions = Annotated[list[str] | None, Option(metavar="NAME", help="Side a's faction, then again for b's.")]
SetUpOptions = Annotated[
    list[str] | None, Option(metavar="KEY=VALUE", help="A choice such as battlezone=none; repeat it for more.")
]
Rules = Annotated[list[str] | None, Option(metavar="MODULE", help="An optional rule; repeat it for more.")]
Deck = Annotated[Path | None, Option(metavar="FILE", help="Play with this deck of advantage cards.")]
MaxCommands = Annotated[int, Option(min=1, max=MAX_GAMES, help="A longer game counts as unfinished.")]
