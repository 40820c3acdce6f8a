"""The commands and their options. Each imports its work only when it runs, so that the others start quickly."""

import io
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, NoReturn

import typer
from typer import Argument, Option

from highorbit import build_info
from highorbit.cli import options
from highorbit.cli.lab_commands import lab_app
from highorbit.cli.options import MAX_GAMES, MAX_SAMPLES, Json, Position, Seed
from highorbit.core.schema.errors import BadInput, Refused

FleetPath = Annotated[Path, Argument(help="A fleet in TOML or JSON, or a .ros or .rosz roster.", metavar="FILE")]
Port = Annotated[int | None, Option(min=0, max=65535, help="The port to listen on; 0 is any that is free.")]
Data = Annotated[Path | None, Option(metavar="DIR", help="The folder that holds the games.")]
Database = Annotated[str, Option(metavar="URL", envvar="HIGHORBIT_DATABASE", help="A postgresql:// database.")]
Backup = Annotated[Path, Argument(help="The backup.", metavar="FILE")]

app = typer.Typer(
    add_completion=False, pretty_exceptions_enable=False, context_settings={"help_option_names": ["-h", "--help"]}
)
fleet_app = typer.Typer(help="Check, convert and generate fleets.")
app.add_typer(fleet_app, name="fleet")
app.add_typer(lab_app, name="lab")


@app.callback(invoke_without_command=True)
def table(
    context: typer.Context,
    port: Port = None,
    data: Data = None,
    version: Annotated[bool, Option("--version", help="Print the version, and whether it is compiled.")] = False,
) -> None:
    """A referee, a browser table and a computer opponent for Battlefleet Gothic.

    Without a command, starts the table and opens it in the browser.
    """
    if version:
        print(f"highorbit {build_info.VERSION} ({'compiled' if build_info.compiled() else 'interpreted'})")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from highorbit.cli.serve import run
        from highorbit.server.serving import Settings

        run(Settings(port, data), browser=True, as_json=False)
    elif port is not None or data is not None:
        raise BadInput("--port and --data go after `serve`, or alone")


@app.command()
def serve(
    port: Port = None,
    data: Data = None,
    host: Annotated[str, Option(metavar="ADDRESS", help="Where to listen; 0.0.0.0 lets others in.")] = "127.0.0.1",
    public_url: Annotated[str, Option(metavar="URL", help="Where others reach it, as through a proxy.")] = "",
    database: Database = "",
    webhook: Annotated[str, Option(metavar="URL", envvar="HIGHORBIT_WEBHOOK", help="Is told whose turn it is.")] = "",
    max_games: Annotated[int | None, Option(min=1, max=MAX_GAMES, help="The most games to keep.")] = None,
    as_json: Json = False,
) -> None:
    """Start the table without opening a browser, for yourself or for friends."""
    from highorbit.cli.serve import run
    from highorbit.server.serving import Settings

    run(Settings(port, data, host, public_url, database, webhook, max_games), browser=False, as_json=as_json)


@app.command()
def backup(file: Backup, data: Data = None, database: Database = "", as_json: Json = False) -> None:
    """Copy every game to a file, even while they are being played."""
    from highorbit.cli.serve import back_up
    from highorbit.server.serving import Settings

    back_up(Settings(data=data, database=database), file, as_json)


@app.command()
def restore(
    file: Backup,
    data: Data = None,
    database: Database = "",
    replace: Annotated[bool, Option("--replace", help="Also put back games that still exist.")] = False,
    as_json: Json = False,
) -> None:
    """Bring back the games in a backup, even while others are being played."""
    from highorbit.cli.serve import restore
    from highorbit.server.serving import Settings

    restore(Settings(data=data, database=database), file, replace, as_json)


@app.command()
def ships(as_json: Json = False) -> None:
    """List the ship classes."""
    from highorbit.cli.listings import list_ships

    list_ships(as_json)


@app.command()
def scenarios(as_json: Json = False) -> None:
    """List the scenarios."""
    from highorbit.cli.listings import list_scenarios

    list_scenarios(as_json)


@app.command()
def resolve(position: Position, as_json: Json = False) -> None:
    """Play a position's commands and show what happens."""
    from highorbit.cli.resolve import run

    run(position, as_json)


@app.command()
def odds(
    position: Position,
    samples: Annotated[int, Option(min=1, max=MAX_SAMPLES, help="Plays to sample if there are no exact odds.")] = 2000,
    seed: Seed = 0,
    as_json: Json = False,
) -> None:
    """Show the odds of a position's commands: exact for one shot, and otherwise sampled."""
    from highorbit.cli.odds import run

    run(position, samples, seed, as_json)


@app.command()
def simulate(
    scenario: options.Scenario,
    games: Annotated[int, Option(min=1, max=MAX_GAMES, help="How many games in all.")] = 100,
    seed: Seed = 0,
    jobs: options.Jobs = 1,
    cluster: options.Cluster = "",
    bots: options.Bots = "captain,captain",
    swap: Annotated[bool, Option("--swap", help="Play each seed twice, with the bots' sides exchanged.")] = False,
    fleet: options.Fleets = None,
    points: options.Points = None,
    faction: options.Factions = None,
    option: options.SetUpOptions = None,
    rule: options.Rules = None,
    deck: options.Deck = None,
    max_commands: options.MaxCommands = 20_000,
    as_json: Json = False,
) -> None:
    """Have two bots play a scenario many times."""
    from highorbit.cli.simulate import read_bots, read_setup, run
    from highorbit.lab.simulation import Plan

    setup = read_setup(scenario, fleet or [], rule or [], seed, points, faction or [], option or [], deck)
    run(Plan(setup, read_bots(bots), games, swap, max_commands), jobs, as_json, cluster)


@app.command()
def verify(
    game: Annotated[Path, Argument(help="A finished game, exported from the table.", metavar="GAME")],
    commitment: Annotated[str | None, Option(metavar="HASH", help="The commitment shown when it began.")] = None,
    as_json: Json = False,
) -> None:
    """Check every roll of a game against its secret. Exits 1 if one does not follow."""
    from highorbit.cli.verify import run

    if not run(game, commitment, as_json):
        raise typer.Exit(1)


@fleet_app.command("check")
def fleet_check(file: FleetPath, as_json: Json = False) -> None:
    """Read a fleet or a roster and check it against its fleet list. Exits 1 if it is illegal."""
    from highorbit.cli.fleet import check

    if not check(file, as_json):
        raise typer.Exit(1)


@fleet_app.command("convert")
def fleet_convert(file: FleetPath, as_json: Json = False) -> None:
    """Print a roster as a fleet file."""
    from highorbit.cli.fleet import fleet_to_play, print_fleet

    print_fleet(fleet_to_play(file), as_json)


@fleet_app.command("generate")
def fleet_generate(
    fleet_list: Annotated[str, Argument(help="A fleet list or a faction, such as Chaos.", metavar="LIST")],
    points: Annotated[int, Option(min=100, max=20_000, help="The most that it may cost.")] = 1500,
    seed: Seed = 0,
    as_json: Json = False,
) -> None:
    """Print a legal fleet for a budget."""
    from highorbit.cli.fleet import print_fleet
    from highorbit.fleets.generate import stock_fleet

    print_fleet(stock_fleet(fleet_list, points, seed), as_json)


campaign = typer.Typer(help="Campaigns.")
app.add_typer(campaign, name="campaign")


@campaign.command("simulate")
def simulate_campaign(
    kind: Annotated[str, Argument(help="conquest or renown.", metavar="KIND")],
    players: Annotated[int, Option(min=2, max=8, help="How many sides there are.")] = 2,
    seed: Seed = 0,
    scope: Annotated[str, Option(metavar="NAME", help="system, segmentum or galaxy.")] = "system",
    turns: Annotated[int | None, Option(min=1, max=1000, help="The turn limit.")] = None,
    bots: Annotated[str, Option(metavar="A,B", help="governor or random, dealt round the seats.")] = "governor",
    faction: Annotated[list[str] | None, Option(metavar="NAME", help="Repeat it to deal several round.")] = None,
    rule: Annotated[list[str] | None, Option(metavar="MODULE", help="An optional rule for the battles.")] = None,
    figures: Annotated[Path | None, Option(metavar="FILE", help="Prices and other figures to override.")] = None,
    estimate: Annotated[bool, Option("--estimate", help="Estimate the battles, which is far quicker.")] = False,
    save: Annotated[Path | None, Option(metavar="FILE", help="Save the campaign to a new file.")] = None,
    chart: Annotated[Path | None, Option("--map", metavar="MAP", help="A renown map, by file or name.")] = None,
    as_json: Json = False,
) -> None:
    """Have bots play a whole campaign."""
    from highorbit.cli.campaign import Request, run

    request = Request(players, seed, scope, turns, bots, faction or [], rule or [], figures, estimate, save, chart)
    run(kind, request, as_json)


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A pipe on Windows cannot carry every character of a ship's name.
        sys.stdout.reconfigure(errors="replace")
    try:
        sys.exit(app(arguments, prog_name="highorbit", standalone_mode=False) or 0)
    except typer.TyperException as error:
        _fail(f"{error.format_message().removesuffix('.')}; see --help")
    except (BadInput, Refused) as error:
        _fail(str(error))


def _fail(message: str) -> NoReturn:
    from highorbit.cli.text import printable

    print(f"highorbit: {printable(message)}", file=sys.stderr)
    sys.exit(2)
