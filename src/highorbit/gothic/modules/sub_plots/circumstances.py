"""The Chance Circumstances table."""

from typing import Final

from highorbit.core.geometry import within
from highorbit.core.run import Run
from highorbit.core.schema.messages import Modifier
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.criticals import critical_hit
from highorbit.gothic.formation import members
from highorbit.gothic.markers import Marker
from highorbit.gothic.modules.sub_plots.hazards import NavigationalHazards
from highorbit.gothic.modules.sub_plots.help import UnexpectedHelp
from highorbit.gothic.modules.sub_plots.plot import (
    SubPlot,
    at_random,
    capital_ships,
    flagship,
    is_capital,
    key,
    needs_capital_ship,
    newly_beaten,
    points_of,
    ships_of,
    subject,
    survives,
)
from highorbit.gothic.pieces import Piece, Ship

_WIN: Final = "Win the battle."
_SIGNAL_RANGE: Final = 30.0
_COMMANDER_ABOARD: Final = Modifier(1, "the fleet commander's ship")


class MeteorStorm(SubPlot):
    def __init__(self) -> None:
        super().__init__("meteor-storm", "Meteor Storm", "Some capital ships start with a critical hit.", _WIN, 3, 2)

    def why_not(self, battle: Battle, side: str) -> str | None:
        return needs_capital_ship(battle, side)

    def begin(self, battle: Battle, run: Run, side: str) -> None:
        for ship in capital_ships(battle, side):
            struck = run.total("sub-plot-effect", 1) <= 3
            run.tell("set-up", f"The meteors {'strike' if struck else 'miss'} {ship.name}.", side, ship.id)
            if struck:
                critical_hit(battle, run, ship)
                if ship.hits == 0 and ship.status in ("undeployed", "reserve"):
                    ship.hits = 1
                    run.tell("set-up", f"{ship.name} limps to the battle with 1 hit left.", side, ship.id)


class SignallingProblems(SubPlot):
    def __init__(self) -> None:
        effect = "The fleet commander's re-rolls reach only ships and squadrons within 30 cm of him."
        objective = "At least half your escorts must survive."
        super().__init__("signalling-problems", "Signalling Problems", effect, objective, 1, 1)

    def may_reroll(self, battle: Battle, commander: Ship, ship: Ship) -> bool:
        return not commander.flagship or any(
            within(each.x - commander.x, each.y - commander.y, _SIGNAL_RANGE) for each in members(battle, ship)
        )

    def achieved(self, battle: Battle, side: str) -> bool:
        escorts = _escorts(battle, side)
        return 2 * len([ship for ship in escorts if survives(ship)]) >= len(escorts)

    def progress(self, battle: Battle, side: str) -> str:
        escorts = _escorts(battle, side)
        return f"Surviving: {len([ship for ship in escorts if survives(ship)])} of {len(escorts)}."


class FreshCaptain(SubPlot):
    """A ship is beaten by whoever attacked it last, so each enemy notes whether that was the new captain."""

    def __init__(self) -> None:
        objective = "That ship must cripple or destroy enemies worth its own points."
        super().__init__("fresh-captain", "Fresh Captain", "One capital ship loses 1 leadership.", objective, 1, 1)

    def why_not(self, battle: Battle, side: str) -> str | None:
        return None if _subordinates(battle, side) else f"a capital ship besides the flagship in side {side}'s fleet"

    def begin(self, battle: Battle, run: Run, side: str) -> None:
        ship = at_random(run, _subordinates(battle, side))
        battle.note(key(side, "ship"), ship.id)
        ship.leadership = max(1, ship.leadership - 1)
        run.tell("set-up", f"{ship.name} has a new captain, and leadership {ship.leadership}.", side, ship.id)

    def attacked(self, battle: Battle, run: Run, side: str, ship: Ship, attacker: Piece | None) -> None:
        captain = subject(battle, side)
        if ship.side == side or attacker is None or captain is None:
            return
        if isinstance(attacker, Marker):
            launched = str(battle.notes.get(key(side, "salvoes"), "")).split("\n")
            his = captain.id in (attacker.carrier, attacker.launcher) or attacker.id in launched
        else:
            # A squadron fires as one.
            his = isinstance(attacker, Ship) and captain in members(battle, attacker)
        ship.note("under-his-guns", his or None)

    def attacks_over(self, battle: Battle, side: str) -> None:
        # A salvo forgets its launcher once it has moved.
        captain = battle.notes.get(key(side, "ship"))
        launched = str(battle.notes.get(key(side, "salvoes"), "")).split("\n")
        salvoes = [marker.id for marker in battle.ordnance if marker.launcher == captain or marker.id in launched]
        battle.note(key(side, "salvoes"), "\n".join(salvoes) or None)
        for ship in battle.ships:
            if ship.side != side and "under-his-guns" in ship.notes:
                ship.note("under-his-guns", None)

    def damaged(self, battle: Battle, run: Run, side: str, ship: Ship, hits_before: int) -> None:
        if ship.side != side and "under-his-guns" in ship.notes and newly_beaten(ship, hits_before):
            ship.note("his-prize", True)

    def achieved(self, battle: Battle, side: str) -> bool:
        captain = subject(battle, side)
        return captain is not None and _prizes(battle, side) >= captain.profile.points

    def progress(self, battle: Battle, side: str) -> str:
        captain = subject(battle, side)
        return "" if captain is None else f"{captain.name}: {_prizes(battle, side)} of {captain.profile.points}."


class EnemyPlans(SubPlot):
    def __init__(self) -> None:
        effect = "Boarding a capital ship finds the enemy's plans on 4+, or 3+ aboard the flagship."
        super().__init__("enemy-plans", "Enemy Plans", effect, "Capture the plans.", 1, 1)

    def why_not(self, battle: Battle, side: str) -> str | None:
        return needs_capital_ship(battle, other_side(side))

    def boarded(self, battle: Battle, run: Run, side: str, target: Ship) -> None:
        if not is_capital(target) or self.achieved(battle, side):
            return
        modifiers = [_COMMANDER_ABOARD] if target is flagship(battle, target.side) else []
        found = run.successes("sub-plot-effect", 1, 4 - len(modifiers), modifiers) > 0
        battle.note(key(side, "done"), found or None)
        run.tell("sub-plot", f"The boarders {'seize the' if found else 'find no'} plans aboard {target.name}.", side)

    def achieved(self, battle: Battle, side: str) -> bool:
        return key(side, "done") in battle.notes

    def progress(self, battle: Battle, side: str) -> str:
        return "They are captured." if self.achieved(battle, side) else "They have not been found."


def _escorts(battle: Battle, side: str) -> list[Ship]:
    return [ship for ship in ships_of(battle, side) if ship.profile.escort and not ship.has("transport")]


def _subordinates(battle: Battle, side: str) -> list[Ship]:
    return [ship for ship in capital_ships(battle, side) if ship is not flagship(battle, side)]


def _prizes(battle: Battle, side: str) -> int:
    return points_of([ship for ship in ships_of(battle, other_side(side)) if "his-prize" in ship.notes])


CIRCUMSTANCES: Final[list[SubPlot]] = [
    MeteorStorm(),
    SignallingProblems(),
    UnexpectedHelp(),
    NavigationalHazards(),
    FreshCaptain(),
    EnemyPlans(),
]
