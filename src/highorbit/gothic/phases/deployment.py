"""Before the first turn: the sides take turns to set up a ship, then roll for who begins."""

from typing import Final

from highorbit.core.game import forbid
from highorbit.core.geometry import TOLERANCE, turn_between
from highorbit.core.run import Run
from highorbit.core.schema.messages import Ban, Choice, Option, Question
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.deployment import Deploy, DeployOption

_FIRST_OR_SECOND: Final = [Choice("first", "Take the first turn"), Choice("second", "Take the second turn")]


def roll_off(battle: Battle, run: Run, purpose: str) -> str:
    """The side that rolls higher. Ties are rolled again."""
    while True:
        first, second = run.roll(purpose, 2)
        text = f"{battle.fleet_name('a')} rolls {first} and {battle.fleet_name('b')} rolls {second}"
        run.tell("set-up", f"For {purpose.replace('-', ' ')}, {text}.")
        if first != second:
            return "a" if first > second else "b"


def undeployed(battle: Battle, side: str) -> list[Ship]:
    return [ship for ship in battle.ships if ship.side == side and ship.status == "undeployed"]


def deploy_options(battle: Battle, side: str) -> list[Option]:
    return [DeployOption(ship.id, battle.zones[side]) for ship in undeployed(battle, side)]


def why_not_deploy(battle: Battle, ship: Ship, command: Deploy) -> Ban | None:
    if ship.status != "undeployed":
        return Ban("Set-up", f"{ship.name} is already deployed.")
    zone = battle.zones[ship.side]
    x, y = command.at
    if not (
        zone.left - TOLERANCE <= x <= zone.right + TOLERANCE and zone.bottom - TOLERANCE <= y <= zone.top + TOLERANCE
    ):
        return Ban("Set-up", "A ship is set up inside its own deployment zone.")
    if command.heading is not None and abs(turn_between(zone.heading, command.heading)) > TOLERANCE:
        return Ban("Set-up", "A ship is set up facing the opposite table edge.")
    return None


def deploy(battle: Battle, run: Run, ship: Ship, command: Deploy) -> None:
    forbid(why_not_deploy(battle, ship, command))
    ship.status = "active"
    ship.place(command.at[0], command.at[1], battle.zones[ship.side].heading)
    if undeployed(battle, other_side(ship.side)):
        battle.acting_side = other_side(ship.side)
    run.tell("deploy", f"{ship.name} deploys.", ship.side, ship.id, points=[ship.at])


def decide_first_turn(battle: Battle, run: Run) -> None:
    winner = roll_off(battle, run, "first-turn")
    text = f"{battle.fleet_name(winner)} won the roll. Go first or second?"
    choice = run.ask(Question(winner, "first-turn", "", text, _FIRST_OR_SECOND, "first", "first"))
    battle.side = battle.first_side = winner if choice == "first" else other_side(winner)
    battle.zones = {}
    run.tell("set-up", f"{battle.fleet_name(winner)} chooses to go {choice}.", winner)
