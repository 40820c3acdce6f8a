"""`highorbit campaign simulate`."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path
from time import perf_counter
from typing import get_args

from highorbit.campaign.conquest.bots.roster import make_bot
from highorbit.campaign.conquest.charter import read_figures
from highorbit.campaign.conquest.economy import fleet_strength
from highorbit.campaign.conquest.rules import new_campaign
from highorbit.campaign.conquest.schema import Contender, Scope, Terms
from highorbit.campaign.conquest.simulation import play_out, stock_players
from highorbit.campaign.renown import bots as renown_bots
from highorbit.campaign.renown import rules as renown_rules
from highorbit.campaign.renown import schema as renown
from highorbit.campaign.renown.hideouts import FORT_ATTACKED, FORT_GAINED, FORT_LOST
from highorbit.campaign.renown.maps import PRINTED_MAPS, read_map
from highorbit.campaign.renown.state import points
from highorbit.cli.inputs import blaming, read
from highorbit.cli.layout import say, show_table
from highorbit.cli.progress import progress_bar
from highorbit.cli.text import print_json
from highorbit.core.bot import drive
from highorbit.core.documents import parse
from highorbit.core.names import look_up, slug
from highorbit.core.saves import save_game
from highorbit.core.schema.errors import BadInput
from highorbit.gothic.words import count
from highorbit.lab.seeds import derive
from highorbit.lab.setups import find_faction


@dataclass(frozen=True)
class Request:
    players: int
    seed: int
    scope: str
    turns: int | None
    bots: str
    factions: list[str]
    rules: list[str]
    figures: Path | None
    estimate: bool
    save: Path | None
    chart: Path | None


def run(kind: str, request: Request, as_json: bool) -> None:
    if request.save is not None and (request.save.exists() or not request.save.parent.is_dir()):
        raise BadInput(f"--save: {request.save} must be a new file in a folder that exists")
    look_up(kind, KINDS, "campaign")(request, as_json)


def write_save(path: Path, data: bytes) -> None:
    try:
        path.write_bytes(data)
    except OSError as error:
        raise BadInput(f"--save: {path} cannot be written: {error.strerror}") from None


def _conquest(request: Request, as_json: bool) -> None:
    if request.chart is not None:
        raise BadInput("--map: only a renown campaign takes one")
    game = new_campaign(_terms(request), record=request.save is not None)
    names = dict(zip(game.seats(), cycle(request.bots.split(","))))
    with blaming("--bots"):
        bots = {seat: make_bot(name, derive(request.seed, seat)) for seat, name in names.items()}
    with progress_bar("Turns", game.state.terms.turn_limit) as progress:
        seconds = play_out(game, bots, progress)
    if request.save is not None:
        write_save(request.save, save_game(game))
    state, result = game.state, game.result
    assert result is not None
    if as_json:
        timing = {"seconds": round(sum(seconds), 3), "slowest_turn": round(max(seconds), 3)}
        summary = {"turns": state.turn, "battles": state.battles, "winner": result.winner}
        print_json(summary | {"players": state.names, "output": result.scores, "planets": len(state.planets)} | timing)
        return
    rows = [
        [
            seat,
            state.names[seat],
            names[seat].strip(),
            len(state.homes(seat)),
            len(state.holdings(seat)),
            f"{result.scores[seat]:,}",
            f"{fleet_strength(state, seat):,}",
        ]
        for seat in state.seats
    ]
    say(f"{result.reason} {result.verdict}.", "bold")
    show_table(["Seat", "Player", "Bot", ">Homes", ">Planets", ">Output", ">Fleet"], rows)
    say(f"{count(state.turn, 'turn')} and {count(state.battles, 'battle')} in {sum(seconds):.1f} s.", "dim")


def _terms(request: Request) -> Terms:
    scopes: dict[str, Scope] = {f"{prefix}{scope}": scope for prefix in ("", "inter-") for scope in get_args(Scope)}
    scopes["inter-segmental"] = "segmentum"
    with blaming("--scope"):
        scope = look_up(request.scope, scopes, "scope")
    figures = {}
    if request.figures is not None:
        with blaming(request.figures):
            figures = parse(read(request.figures))
            read_figures(figures)
    return Terms(
        _players(request),
        scope,
        request.turns or 0,
        tuple(request.rules),
        estimated=request.estimate,
        figures=figures,
        seed=request.seed,
    )


def _players(request: Request) -> tuple[Contender, ...]:
    for name in request.factions:
        find_faction(name, "--faction")
    players = tuple(islice(cycle([Contender(name) for name in request.factions]), request.players))
    return players or stock_players(request.players, request.seed)


def _renown(request: Request, as_json: bool) -> None:
    game, started = renown_rules.new_campaign(_renown_terms(request)), perf_counter()
    names = dict(zip(game.seats(), cycle(request.bots.split(","))))
    with blaming("--bots"):
        bots = {seat: renown_bots.make_bot(name, derive(request.seed, seat)) for seat, name in names.items()}
    with progress_bar("Turns", game.state.terms.turn_limit) as progress:
        while drive(game, bots, 1):
            progress(game.state.battles)
    if request.save is not None:
        write_save(request.save, save_game(game))
    state, result, seconds = game.state, game.result, perf_counter() - started
    assert result is not None
    told = Counter(event.kind for event in game.events(""))
    forts = {"gained": told[FORT_GAINED], "attacked": told[FORT_ATTACKED], "lost": told[FORT_LOST]}
    if as_json:
        summary = {"turns": state.turn, "battles": state.battles, "winner": result.winner, "players": state.names}
        print_json(summary | {"renown": result.scores, "forts": forts, "seconds": round(seconds, 3)})
        return
    rows = [
        [
            seat,
            state.names[seat],
            names[seat].strip(),
            state.rank(seat).title,
            commander.renown,
            f"{commander.wins} of {commander.games}",
            len(state.holdings(seat)),
            f"{points(state.fleet(seat)):,}",
        ]
        for seat, commander in state.commanders.items()
    ]
    say(f"{result.reason} {result.verdict}.", "bold")
    show_table(["Seat", "Player", "Bot", "Rank", ">Renown", ">Won", ">Systems", ">Fleet"], rows)
    say(f"Star forts: {', '.join(f'{number} {what}' for what, number in forts.items())}.")
    say(f"{count(state.turn, 'turn')} and {count(state.battles, 'battle')} in {seconds:.1f} s.", "dim")


def _renown_terms(request: Request) -> renown.Terms:
    if request.figures is not None or request.scope != "system":
        raise BadInput("--scope and --figures: only a conquest campaign takes them")
    chart = b""
    if request.chart is not None and slug(str(request.chart)) in PRINTED_MAPS and not request.chart.is_file():
        chart = str(request.chart).encode()
    elif request.chart is not None:
        with blaming(request.chart):
            chart = read(request.chart)
            read_map(chart)
    players = tuple(renown.Contender(each.faction) for each in _players(request))
    rules = (*renown.Terms(players).rules, *request.rules)
    turns = request.turns or 0
    return renown.Terms(players, chart.decode("utf-8-sig"), turns, 0, rules, False, request.estimate, request.seed)


KINDS: dict[str, Callable[[Request, bool], None]] = {"conquest": _conquest, "renown": _renown}
