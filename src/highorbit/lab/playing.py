"""Plays the games of a job."""

from dataclasses import dataclass

from highorbit.bots.roster import make_bot
from highorbit.core.bot import drive
from highorbit.core.game import Game
from highorbit.core.schema.errors import BadInput, Refused
from highorbit.gothic.battle import Battle
from highorbit.gothic.pieces import Ship
from highorbit.gothic.rules import new_game
from highorbit.gothic.scenarios.forces import BOUGHT, fleet_value
from highorbit.lab.arms import Arm, check, setup_of
from highorbit.lab.schema import BreakEven, GameLine, Job
from highorbit.lab.seeds import derive
from highorbit.lab.setups import SIDES

FATES = ("intact", "damaged", "crippled", "disengaged", "captured", "destroyed")
SURVIVING = FATES[:4]


@dataclass(frozen=True)
class Outcome:
    """`points` are the fleets' costs. `ships` has the fate and the hits lost of each of their ships, by id."""

    line: GameLine
    points: tuple[int, int]
    ships: dict[str, tuple[str, int]]


def replay(job: Job, number: int) -> Game[Battle]:
    """Plays one of the job's games again, with its history. `highorbit.core.saves.save_game` makes a file of it."""
    arms = check(job)
    if not 0 <= number < job.games * len(arms):
        raise BadInput(f"game: the job's games are numbered from 0 to {job.games * len(arms) - 1}")
    game = new_game(setup := setup_of(job, arms, number))
    _finish(job, game, setup.seed, number)
    game.responders.clear()
    return game


def play_games(job: Job, arms: list[Arm], numbers: range) -> list[Outcome]:
    return [_outcome(job, arms, number) for number in numbers]


def _outcome(job: Job, arms: list[Arm], number: int) -> Outcome:
    setup = setup_of(job, arms, number)
    game = new_game(setup, record=False)
    points = fleet_value(game.state, "a"), fleet_value(game.state, "b")
    # Ships that are dealt, bought or generated differ from game to game, so their ids mean nothing.
    listed = {} if isinstance(job, BreakEven) else setup.fleets
    owners = {f"{side}{index + 1}": side for side, fleet in listed.items() for index in range(len(fleet.ships))}
    _finish(job, game, setup.seed, number)
    battle, result, arm = game.state, game.result, number % len(arms)
    if result is None:
        return Outcome(GameLine(number, arm, "unfinished", (0, 0), battle.turn), points, {})
    scores = result.scores.get("a", 0), result.scores.get("b", 0)
    line = GameLine(number, arm, "a" if result.winner == "a" else "b" if result.winner else "draw", scores, battle.turn)
    ships = {
        ship.id: (fate_of(ship, owners[ship.id]), max(0, ship.profile.hits - ship.hits))
        for ship in battle.ships
        if ship.id in owners and BOUGHT + ship.id not in battle.notes
    }
    return Outcome(line, points, ships)


def _finish(job: Job, game: Game[Battle], seed: int, number: int) -> None:
    bots = {str(side): make_bot(name, derive(seed, side)) for side, name in zip(SIDES, job.bots, strict=True)}
    try:
        drive(game, bots, job.command_limit)
    except Refused as refusal:
        raise RuntimeError(f"game {number} (seed {seed}): a bot's command was refused: {refusal}") from refusal


def fate_of(ship: Ship, owner: str) -> str:
    if ship.hits == 0 or ship.status in ("destroyed", "lost"):
        return "destroyed"
    if ship.side != owner:
        return "captured"
    if ship.status == "disengaged":
        return "disengaged"
    return "crippled" if ship.crippled else "damaged" if ship.hits < ship.profile.hits else "intact"
