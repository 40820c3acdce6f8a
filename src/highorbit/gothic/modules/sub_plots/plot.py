"""What every sub-plot has, and the measures that their objectives share."""

from typing import Final

from highorbit.core.run import Run
from highorbit.core.schema.messages import Ban, Choice, Modifier, Question
from highorbit.gothic.battle import Battle
from highorbit.gothic.pieces import Piece, Ship

RULE: Final = "sub-plots"


class SubPlot:
    """`side` is always the side whose sub-plot it is. `gain` and `loss` are in renown."""

    def __init__(self, id: str, name: str, effect: str, objective: str, gain: int, loss: int) -> None:
        self.id = id
        self.name = name
        self.effect = effect
        self.objective = objective
        self.gain = gain
        self.loss = loss
        # Whether it has a choice to make before deployment.
        self.asks = False

    def why_not(self, battle: Battle, side: str) -> str | None:
        """What it needs and these fleets lack."""
        return None

    def fleets_chosen(self, battle: Battle, run: Run, side: str) -> None:
        pass

    def begin(self, battle: Battle, run: Run, side: str) -> None:
        pass

    def choose(self, battle: Battle, run: Run, side: str) -> None:
        pass

    def achieved(self, battle: Battle, side: str) -> bool:
        """As things stand. Without an objective of its own, a sub-plot is achieved by winning."""
        return battle.result is not None and battle.result.winner == side

    def progress(self, battle: Battle, side: str) -> str:
        return ""

    def badge(self, battle: Battle, side: str, ship: Ship) -> str:
        return self.name if subject(battle, side) is ship else ""

    def leadership_modifier(self, battle: Battle, side: str, ship: Ship) -> Modifier | None:
        """For one of the side's ships, in every test."""
        return None

    def order_modifier(self, side: str, ship: Ship, order: str) -> Modifier | None:
        return None

    def may_reroll(self, battle: Battle, commander: Ship, ship: Ship) -> bool:
        return True

    def why_no_enemy_orders(self, battle: Battle, side: str) -> Ban | None:
        return None

    def start_of_turn(self, battle: Battle, run: Run, side: str) -> None:
        """Of either side's turn."""

    def before_fire(self, battle: Battle, run: Run, side: str, ship: Ship, target: Piece) -> None:
        pass

    def attacked(self, battle: Battle, run: Run, side: str, ship: Ship, attacker: Piece | None) -> None:
        pass

    def attacks_over(self, battle: Battle, side: str) -> None:
        """Whatever damage comes next is no ship's doing, unless it follows a new attack."""

    def damaged(self, battle: Battle, run: Run, side: str, ship: Ship, hits_before: int) -> None:
        pass

    def boarded(self, battle: Battle, run: Run, side: str, target: Ship) -> None:
        """The side is boarding the target."""

    def raided(self, battle: Battle, run: Run, side: str, target: Ship) -> None:
        pass

    def end_of_battle(self, battle: Battle, run: Run, side: str) -> None:
        pass


def key(side: str, what: str = "") -> str:
    """Of the battle's note."""
    return f"sub-plot-{side}-{what}" if what else f"sub-plot-{side}"


def noted_number(battle: Battle, side: str, what: str) -> int:
    note = battle.notes.get(key(side, what), 0)
    return note if isinstance(note, int) else 0


def subject(battle: Battle, side: str) -> Ship | None:
    """The ship that the side's sub-plot is about."""
    found = battle.find(str(battle.notes.get(key(side, "ship"), "")))
    return found if isinstance(found, Ship) else None


def is_capital(ship: Ship) -> bool:
    return ship.profile.type in ("battleship", "cruiser") and not ship.has("transport")


def ships_of(battle: Battle, side: str) -> list[Ship]:
    return [ship for ship in battle.ships if ship.side == side]


def capital_ships(battle: Battle, side: str) -> list[Ship]:
    return [ship for ship in battle.ships if ship.side == side and is_capital(ship)]


def flagship(battle: Battle, side: str) -> Ship | None:
    """A fleet without a commander is led from its dearest ship."""
    best: Ship | None = None
    for ship in battle.ships:
        if ship.side == side:
            if ship.flagship:
                return ship
            if best is None or ship.profile.points > best.profile.points:
                best = ship
    return best


def survives(ship: Ship) -> bool:
    return ship.hits > 0 and ship.status != "lost"


def beaten(ship: Ship) -> bool:
    """Crippled or destroyed."""
    return ship.crippled or not survives(ship)


def newly_beaten(ship: Ship, hits_before: int) -> bool:
    return ship.hits == 0 or (ship.crippled and hits_before * 2 > ship.profile.hits)


def points_of(ships: list[Ship]) -> int:
    return sum([ship.profile.points for ship in ships])


def points_lost(battle: Battle, side: str) -> int:
    return points_of([ship for ship in ships_of(battle, side) if beaten(ship)])


def condition(ship: Ship | None) -> str:
    if ship is None:
        return ""
    state = "is lost" if not survives(ship) else "is crippled" if ship.crippled else "is still fit to fight"
    return f"{ship.name} {state}."


def d3(run: Run, purpose: str) -> int:
    return (run.total(purpose, 1) + 1) // 2


def at_random(run: Run, ships: list[Ship]) -> Ship:
    return ships[0] if len(ships) == 1 else ships[run.roll("sub-plot-ship", 1, sides=len(ships))[0] - 1]


def nominate(battle: Battle, run: Run, side: str, kind: str, text: str, ships: list[Ship]) -> Ship:
    """The first of the ships is the one advised."""
    choices = [Choice(ship.id, f"{ship.name} ({ship.profile.name})") for ship in ships]
    id = run.ask(Question(side, kind, "", text, choices, ships[0].id, ships[0].id))
    battle.note(key(side, "ship"), id)
    return battle.ship(id)


def by_toughness(ships: list[Ship]) -> list[Ship]:
    """The easiest to cripple comes first."""
    return sorted(ships, key=lambda ship: (ship.hits + 2 * ship.profile.shields) * ship.profile.armour)


def needs_capital_ship(battle: Battle, side: str) -> str | None:
    return None if capital_ships(battle, side) else f"a capital ship in side {side}'s fleet"
