"""Boarding to capture: a ship whose crew is overwhelmed may change sides."""

from typing import Final

from highorbit.core.run import Run
from highorbit.core.schema.errors import BadInput
from highorbit.core.schema.messages import Award, Modifier
from highorbit.gothic.battle import SIDES, Battle
from highorbit.gothic.boarding_action import OVERWHELMING, margins
from highorbit.gothic.chapters.boarding import BOARDING, GRAPPLED
from highorbit.gothic.formation import squadron
from highorbit.gothic.hooks import Module
from highorbit.gothic.modules.colossi.counters import check_counters, counter, set_counter
from highorbit.gothic.modules.house_rules.figures import FIGURES
from highorbit.gothic.pieces import Ship
from highorbit.gothic.refitting import refit
from highorbit.gothic.scenarios.surprise_attack import STANDBY
from highorbit.gothic.scenarios.victory import percent
from highorbit.gothic.schema.table import ScoreLine
from highorbit.gothic.terrain.rifts import LOST_FOREVER
from highorbit.gothic.words import listed

BOARDING_TO_CAPTURE: Final = "boarding-to-capture"
PRIZE: Final = "prize"
# A captured ship's notes: the side that it began on, its cost then, and its last captors' ids, one to a line.
FIRST_SIDE: Final = "prize-first-side"
COST: Final = "prize-cost"
CAPTORS: Final = "prize-captors"
# The leadership that a ship has lost by manning prizes.
CREW_AWAY: Final = "prize-crew-away"

_FIGURES: Final = FIGURES.boarding_to_capture
_PRIZE_CREW: Final = Modifier(_FIGURES.prize_modifier, "prize crew")
# The groups of options that go with the old crew.
_CREW_OPTIONS: Final = ("commander", "re-rolls", "retinue", "mark")
# What Cruiser Clash adds to a ship's hits for destroying it.
_KILL_BONUS: Final = 3


class BoardingToCapture(Module):
    def __init__(self) -> None:
        summary = "Boarders who overwhelm a crew take the ship on a 4+. It changes sides, and scores double."
        super().__init__(BOARDING_TO_CAPTURE, "Boarding to Capture", summary)

    def check(self, battle: Battle) -> None:
        for ship in battle.ships:
            check_counters(ship, {COST: 1_000_000, CREW_AWAY: 10})
            if first_side(ship) not in SIDES:
                raise BadInput(f"ships[{ship.id}].notes.{FIRST_SIDE}: it must be a or b")

    def overwhelmed(self, battle: Battle, run: Run, attackers: list[Ship], target: Ship) -> bool:
        if not can_be_taken(target):
            return False
        if run.successes("capture", 1, _FIGURES.need):
            _capture(battle, run, attackers, target)
            return True
        run.tell("test", f"The crew of {target.name} wrecks what it cannot hold: there is no prize.", target.side)
        return False

    def leadership_modifiers(self, battle: Battle, ship: Ship, modifiers: list[Modifier]) -> None:
        if FIRST_SIDE in ship.notes:
            modifiers.append(_PRIZE_CREW)

    def adjust_score(self, battle: Battle, side: str, lines: list[ScoreLine], scoring: str) -> list[ScoreLine]:
        for ship in battle.ships:
            if is_captured(ship):
                lines = [line for line in lines if line.ship != ship.id]
                if ship.side == side:
                    lines.append(_line(ship, ship.profile.hits + _KILL_BONUS if scoring == "damage" else _cost(ship)))
        return lines

    def awards(self, battle: Battle) -> list[Award]:
        return [
            Award(PRIZE, ship.side, ship.id, _line(ship, _cost(ship)).points, tuple(_captors(ship)))
            for ship in battle.ships
            if is_captured(ship) and survives(ship)
        ]


def first_side(ship: Ship) -> str:
    return str(ship.notes.get(FIRST_SIDE, ship.side))


def is_captured(ship: Ship) -> bool:
    """One that has been won back is not."""
    return first_side(ship) != ship.side


def survives(ship: Ship) -> bool:
    return ship.hits > 0 and ship.notes.get(LOST_FOREVER) is not True


def can_be_taken(ship: Ship) -> bool:
    return ship.profile.type != "defence"


def capture_chance(battle: Battle, attackers: list[Ship], target: Ship) -> float:
    outcomes = margins(battle, attackers, target) if can_be_taken(target) else [0]
    return len([margin for margin in outcomes if margin >= OVERWHELMING]) / len(outcomes) * (7 - _FIGURES.need) / 6


def _cost(ship: Ship) -> int:
    return counter(ship, COST) or ship.profile.points


def _captors(ship: Ship) -> list[str]:
    return str(ship.notes.get(CAPTORS, "")).splitlines()


def _line(ship: Ship, worth: int) -> ScoreLine:
    """`worth` is what destroying it would score."""
    if not survives(ship):
        return ScoreLine(ship.id, "captured, then destroyed", worth)
    if ship.crippled:
        return ScoreLine(ship.id, "captured, crippled", percent(worth, _FIGURES.crippled_percent))
    return ScoreLine(ship.id, "captured", percent(worth, _FIGURES.percent))


def _capture(battle: Battle, run: Run, attackers: list[Ship], prize: Ship) -> None:
    side = attackers[0].side
    prize.note(FIRST_SIDE, first_side(prize))
    set_counter(prize, COST, _cost(prize))
    prize.note(CAPTORS, "\n".join([ship.id for ship in attackers]))
    _change_crew(battle, prize, side)
    text = (
        f"{prize.name} is captured by {listed([ship.name for ship in attackers])}, and joins {battle.fleet_name(side)}."
    )
    run.tell("capture", text, side, attackers[0].id, prize.id, [prize.at])
    _man_the_prize(battle, run, attackers)


def _change_crew(battle: Battle, prize: Ship, side: str) -> None:
    for ship in battle.ships:
        if ship.notes.get(BOARDING) == prize.id:
            ship.note(BOARDING, None)
    for note in (BOARDING, GRAPPLED, STANDBY, CREW_AWAY):
        prize.note(note, None)
    for marker in battle.ordnance:
        if marker.patrol == prize.id:
            marker.patrol = ""
    refit(battle, prize, tuple([option.id for option in prize.profile.fitted if option.group not in _CREW_OPTIONS]))
    prize.side = side
    prize.leadership = _FIGURES.prize_leadership
    prize.squadron = prize.role = prize.commander = prize.order = prize.replaced_order = ""
    battle.regrouped()
    prize.flagship = False
    prize.rerolls = prize.braced_turns = 0


def _man_the_prize(battle: Battle, run: Run, attackers: list[Ship]) -> None:
    """An escort squadron has one leadership, so all of it pays."""
    units: list[list[Ship]] = []
    for ship in attackers:
        unit = squadron(battle, ship) if ship.profile.escort else [ship]
        if unit not in units:
            units.append(unit)
    change: int = _FIGURES.lone_captor if len(units) == 1 else _FIGURES.each_captor
    ships = [ship for unit in units for ship in unit if ship.active]
    for ship in ships:
        before = ship.leadership
        # A leadership of 0 is one that has yet to be rolled.
        ship.leadership = max(1, before + change)
        set_counter(ship, CREW_AWAY, counter(ship, CREW_AWAY) + before - ship.leadership)
    names = listed([ship.name for ship in ships])
    run.tell("test", f"Manning the prize costs {names} {-change} leadership.", ships[0].side, ships[0].id)
