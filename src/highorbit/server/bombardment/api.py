"""The API's operations on bombardments."""

from collections import Counter

from highorbit.bombardment.designs import points
from highorbit.bombardment.figures import ARRIVALS, FIGURES, FORCES, SCENARIO, SUMMARY, TITLE
from highorbit.bombardment.muster import muster
from highorbit.bombardment.rules import new_game
from highorbit.bombardment.schema.commands import FinishPhase, FlyOption, SendOption, SystemOption
from highorbit.bombardment.schema.state import Seat, SiegeSetup
from highorbit.bombardment.schema.table import SiegePreview
from highorbit.bombardment.siege import SETTING_UP, Siege
from highorbit.bombardment.table.previews import preview
from highorbit.bots.bombardment.layouts import suggest
from highorbit.core.bot import step
from highorbit.core.dice import Dice
from highorbit.core.schema.errors import Refused
from highorbit.core.schema.messages import Option
from highorbit.server.bombardment.kind import DEPUTY, SIEGE, sheets
from highorbit.server.bombardment.schema import (
    NewSiege,
    SiegeCommandRequest,
    SiegeDelegateRequest,
    SiegeForce,
    SiegeForces,
    SiegeForcesRequest,
    SiegePreviewRequest,
    SiegeTable,
    SuggestLayout,
)
from highorbit.server.match import Match, dice_secret, new_match, seated
from highorbit.server.operations import TABLE_QUERY, Access, Operation
from highorbit.server.playing import Playing
from highorbit.server.schema import PERSON, AdvanceRequest, GameSummary, Named, SeatRequest

ALL = "/api/bombardments"
ONE = f"{ALL}/{{id}}"


def _acting(
    route: str, handler: str, summary: str, body: type, reply: type = SiegeTable, access: Access = "seat"
) -> Operation:
    return Operation(
        "POST", f"{ONE}/{route}", f"bombardment_{handler}", summary, reply, body, handler=handler, access=access
    )


OPERATIONS = [
    Operation("POST", ALL, "create_bombardment", "Starts a Planetary Bombardment", GameSummary, NewSiege),
    Operation("POST", f"{ALL}/forces", "bombardment_forces", "Its forces and designs", SiegeForces, SiegeForcesRequest),
    Operation(
        "GET", ONE, "get_bombardment", "It as one seat sees it", SiegeTable, None, TABLE_QUERY, "get_table", "spectator"
    ),
    _acting("commands", "play", "Plays a command", SiegeCommandRequest),
    _acting("undo", "undo", "Takes back the seat's last command", SeatRequest),
    _acting("delegate", "delegate", "Has the computer play for the seat", SiegeDelegateRequest),
    _acting("advance", "advance", "Lets the bots play on", AdvanceRequest, access="spectator"),
    _acting("preview", "preview", "The legal command nearest to an aim", SiegePreviewRequest, SiegePreview),
]


class Bombardments(Playing[Siege, SiegeTable]):
    kind = SIEGE

    def create_bombardment(self, body: NewSiege) -> GameSummary:
        setup = _setup(body)
        setup.seed, setup.secret = body.seed or 0, dice_secret() if body.seed is None else ""
        game = new_game(setup)
        players = seated(SIEGE, game, {"a": PERSON, "b": DEPUTY, **body.players}, "players")
        match = new_match(SIEGE, body.name.strip() or TITLE, players, game, body.seed)
        if body.real_dice:
            game.use_real_dice(match.people())
        if match.people():
            match.play_on()
        return self.matches.add(match)

    def bombardment_forces(self, body: SiegeForcesRequest) -> SiegeForces:
        siege = muster(_setup(body))
        scale = siege.theatre.scale
        forces = [_force(siege, "a", 0, "Fleet", scale.attackers), _force(siege, "b", 0, "Defences", scale.defences)]
        forces += [_force(siege, "b", n, f"Reserve {n}", scale.reserve) for n in range(1, ARRIVALS.groups + 1)]
        sizes = [Named(id, size.name, f"{size.attackers} points") for id, size in FIGURES.scales.items()]
        players = [PERSON, *SIEGE.bots]
        return SiegeForces(Named(SCENARIO, TITLE, SUMMARY), FORCES, sizes, players, forces, sheets(siege))

    def delegate(self, id: str, body: SiegeDelegateRequest) -> SiegeTable:
        return self.act(id, body, lambda match: _delegate(match, body))

    def preview(self, id: str, body: SiegePreviewRequest) -> SiegePreview:
        with self.matches.reading(id, SIEGE) as match:
            match.check_seat(body.seat)
            view = match.game.view(body.seat)
        if isinstance(body.aim, SuggestLayout) and view.phase in SETTING_UP and view.side == body.seat:
            return preview(view, body.seat, suggest(view, Dice(body.aim.seed)))
        return preview(view, body.seat, body.aim)


def _setup(request: SiegeForcesRequest) -> SiegeSetup:
    return SiegeSetup(request.size, files={"forces": request.forces.encode(errors="replace")} if request.forces else {})


def _force(siege: Siege, side: Seat, group: int, name: str, budget: int) -> SiegeForce:
    pieces = [piece for piece in siege.pieces.values() if piece.side == side and piece.group == group and piece.design]
    total = sum(points(siege.design(piece)) for piece in pieces)
    return SiegeForce(side, name, total, budget, Counter(piece.design for piece in pieces))


def _subject(option: Option) -> str:
    if isinstance(option, FlyOption):
        return option.ship
    return option.piece if isinstance(option, SystemOption | SendOption) else ""


def _delegate(match: Match[Siege], request: SiegeDelegateRequest) -> None:
    game, seat = match.game, request.seat
    if game.question is not None or seat not in game.waiting():
        raise Refused("The Turn", "It is not this side's turn to act, or a question is open.")
    deputy = match.bot(DEPUTY, seat)
    if request.task == "piece":
        played = False
        while game.question is None and seat in game.waiting():
            options = [option for option in game.options(seat) if request.piece and _subject(option) == request.piece]
            command = deputy.decide(game.view(seat), seat, options)
            if isinstance(command, FinishPhase):
                break
            game.play(seat, command)
            played = True
        if not played:
            raise Refused("The Turn", "The computer would do nothing with that piece now.")
        return

    def moment() -> tuple[object, ...]:
        return *SIEGE.stage(game.state), game.state.phase if request.task == "phase" else ""

    began, bots = moment(), match.bots() | {seat: deputy}
    # Real dice are the person's to roll.
    while moment() == began and (game.question is None or game.question.throw is None) and step(game, bots):
        pass
