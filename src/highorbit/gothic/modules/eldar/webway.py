"""Ships bought at half price, which a Haven calls through the webway."""

from typing import ClassVar, Final

from highorbit.core.geometry import clamp
from highorbit.core.run import Run
from highorbit.core.schema.errors import BadInput
from highorbit.core.schema.messages import Ban, Choice, Question
from highorbit.gothic.battle import Battle
from highorbit.gothic.formation import squadron, unit_name
from highorbit.gothic.ground import entry, suggest
from highorbit.gothic.hooks import Module
from highorbit.gothic.modules.eldar.haven import HAVEN
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.deployment import Ground
from highorbit.gothic.staging import SUMMONED, hold_back, unit_of, waiting

_FIRST_TURN: Final = 2
_NEED: Final = 5
# The ship's note that it has arrived in this turn.
_ARRIVED: Final = "from-the-webway"
_JUST_ARRIVED: Final = Ban("Webway Portal", "It cannot move in the turn in which it arrives.")


class WebwayReserve(Module):
    vouches_for: ClassVar[tuple[str, ...]] = ("why_not_act",)

    def __init__(self) -> None:
        summary = f"Starts off the table. From turn {_FIRST_TURN}, one unit a turn arrives near the Haven on {_NEED}+."
        super().__init__(SUMMONED, "Webway reserve", summary)

    def fleets_chosen(self, battle: Battle, run: Run) -> None:
        for ship in [ship for ship in battle.ships if ship.has(SUMMONED)]:
            if not _havens(battle, ship.side):
                raise BadInput(f"fleets.{ship.side}: {ship.name} waits in the webway, which needs a Haven in the fleet")
            if not all(mate.has(SUMMONED) for mate in squadron(battle, ship)):
                raise BadInput(f"fleets.{ship.side}: all of {ship.squadron} must wait in the webway, or none of it")
            hold_back([ship])

    def why_not_act(self, battle: Battle, ship: Ship, act: str) -> Ban | None:
        return _JUST_ARRIVED if act == "move" and _ARRIVED in ship.notes else None

    def end_of_phase(self, battle: Battle, run: Run) -> None:
        if battle.phase == "movement" and battle.turn >= _FIRST_TURN:
            _summon(battle, run, battle.side)
        elif battle.phase == "end":
            for ship in battle.ships:
                if _ARRIVED in ship.notes:
                    ship.note(_ARRIVED, None)


def _havens(battle: Battle, side: str) -> list[Ship]:
    return [ship for ship in battle.ships if ship.side == side and ship.has(HAVEN)]


def _summon(battle: Battle, run: Run, side: str) -> None:
    """The portal is near the Haven and not part of it, so it outlasts the Haven."""
    ships = [ship for ship in battle.ships if ship.side == side and ship.status == "reserve" and ship.has(SUMMONED)]
    havens = [haven for haven in _havens(battle, side) if not waiting(haven)]
    if not ships or not havens:
        return
    if not run.successes("webway", 1, _NEED):
        run.tell("test", "Nothing comes through the webway.", side)
        return
    units = list({unit[0].id: unit for unit in [unit_of(battle, ship.id) for ship in ships]}.values())
    units.sort(key=lambda unit: -sum([ship.profile.points for ship in unit]))
    chosen = units[0][0].id
    if len(units) > 1:
        choices = [Choice(unit[0].id, unit_name(unit)) for unit in units]
        text = "The webway opens. Which comes through?"
        chosen = run.ask(Question(side, "webway", "", text, choices, chosen, chosen))
    _arrive(battle, run, unit_of(battle, chosen), havens[0])


def _arrive(battle: Battle, run: Run, unit: list[Ship], haven: Ship) -> None:
    area = entry(battle, battle.setting.table.nearest_edge(haven.x, haven.y))
    x, y = clamp(haven.x, area.left, area.right), clamp(haven.y, area.bottom, area.top)
    for berth in suggest(battle, Ground("", (area,), (x, y), area.heading), unit, x, y):
        ship = battle.ship(berth.ship)
        ship.status = "active"
        ship.place(berth.at[0], berth.at[1], berth.heading)
        ship.note(_ARRIVED, True)
    text = f"{unit_name(unit)} comes through the webway."
    run.tell("arrive", text, haven.side, unit[0].id, points=[ship.at for ship in unit])
