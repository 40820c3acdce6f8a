"""The admiral's counsel: a hint for the player, and the chance of winning through a replay."""

from msgspec import Struct

from highorbit.bots.admiral.chances import chance_of_winning
from highorbit.bots.roster import make_live_bot
from highorbit.core.schema.errors import Refused
from highorbit.core.schema.messages import Answer, Event
from highorbit.gothic.battle import Battle
from highorbit.gothic.table.hints import Hint, hint_for
from highorbit.lab.seeds import derive
from highorbit.server.matches import Matches
from highorbit.server.operations import GAME, Operation
from highorbit.server.schema import SeatRequest
from highorbit.server.tables import BATTLE, player_turn

ADVISER = "admiral"
# The least swing within one player's turn that is a turning point.
_SWING = 0.1
_TURNING_POINTS = 3
_EVENTFUL = 0.002


class ChanceAt(Struct):
    """Side a's chance of winning once that many of the seat's `events` have been shown."""

    events: int
    chance: float


class TurningPoint(Struct):
    """A player's turn in which side a's chance moved by `swing`. `text` tells the event that moved it most."""

    events: int
    turn: int
    chance: float
    swing: float
    text: str


class Chances(Struct):
    points: list[ChanceAt]
    turning_points: list[TurningPoint]


OPERATIONS = [
    Operation(
        "POST", f"{GAME}/hint", "hint", "What the admiral would do next", Hint, SeatRequest, access="seat", heavy=True
    ),
    Operation(
        "GET",
        f"{GAME}/chances",
        "chances",
        "The chance of winning through the game",
        Chances,
        query={"seat": str},
        access="spectator",
        heavy=True,
    ),
]


class Advice:
    """Each takes what it needs and lets go of the game, so that play can go on while it thinks."""

    def __init__(self, matches: Matches) -> None:
        self.matches = matches

    def hint(self, id: str, body: SeatRequest) -> Hint:
        with self.matches.reading(id, BATTLE) as match:
            match.check_seat(body.seat, body.version)
            game = match.game
            view, options, question = game.view(body.seat), game.options(body.seat), game.question
            adviser = make_live_bot(ADVISER, derive(0, body.seat, game.version(body.seat)))
        if not options:
            raise Refused("The Turn", "It is not this side's turn to act.")
        if question is not None:
            return hint_for(view, Answer(adviser.answer(view, question)), question)
        return hint_for(view, adviser.decide(view, body.seat, options), None)

    def chances(self, id: str, seat: str | None = None) -> Chances:
        with self.matches.reading(id, BATTLE) as match:
            if seat:
                match.check_seat(seat)
            first, later = match.game.replay(match.seat_to_show() if seat is None else seat)
        return chart(first, later)


def chart(first: Battle, later: list[tuple[Event, Battle]]) -> Chances:
    """The set-up is drawn level with the first turn, as the forces may not be known until then."""
    opening = next((view for _, view in later if view.phase != "deployment"), later[-1][1] if later else first)
    points = [ChanceAt(0, round(chance_of_winning(opening), 3))]
    turns: dict[tuple[int, str], list[TurningPoint]] = {}
    shown = first
    for count, (event, view) in enumerate(later, 1):
        if view is shown or view.phase == "deployment":
            continue
        shown, chance = view, round(chance_of_winning(view), 3)
        swing = chance - points[-1].chance
        if abs(swing) >= _EVENTFUL:
            points.append(ChanceAt(count, chance))
            # The result only confirms what came before it, and the passing of a turn has nothing to tell.
            if view.result is None and event.text and event.kind not in ("turn", "phase"):
                turns.setdefault(player_turn(view), []).append(
                    TurningPoint(count, view.turn, chance, swing, event.text)
                )
    points.append(ChanceAt(len(later), points[-1].chance))
    swings = sorted(map(_summed_up, turns.values()), key=lambda point: -abs(point.swing))
    marked = [point for point in swings[:_TURNING_POINTS] if abs(point.swing) >= _SWING]
    return Chances(points, sorted(marked, key=lambda point: point.events))


def _summed_up(steps: list[TurningPoint]) -> TurningPoint:
    swing = round(sum(step.swing for step in steps), 3)
    key = max(steps, key=lambda step: step.swing * swing)
    return TurningPoint(key.events, key.turn, key.chance, swing, key.text)
