"""`highorbit campaign simulate`."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path
from typing import get_args

from highorbit.campaign.conquest.bots.roster import make_bot
from highorbit.campaign.conquest.charter import read_figures
from highorbit.campaign.conquest.economy import fleet_strength
from highorbit.campaign.conquest.rules import new_campaign
from highorbit.campaign.conquest.schema import Contender, Scope, Terms
from highorbit.campaign.conquest.simulation import play_out, stock_players
from highorbit.cli.inputs import blaming, read
from highorbit.cli.layout import say, show_table
from highorbit.cli.progress import progress_bar
from highorbit.cli.text import print_json
from highorbit.core.documents import parse
from highorbit.core.names import look_up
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
    for name in request.factions:
        find_faction(name, "--faction")
    players = tuple(islice(cycle([Contender(name) for name in request.factions]), request.players))
    figures = {}
    if request.figures is not None:
        with blaming(request.figures):
            figures = parse(read(request.figures))
            read_figures(figures)
    return Terms(
        players or stock_players(request.players, request.seed),
        scope,
        request.turns or 0,
        tuple(request.rules),
        estimated=request.estimate,
        figures=figures,
        seed=request.seed,
    )


KINDS: dict[str, Callable[[Request, bool], None]] = {"conquest": _conquest}
