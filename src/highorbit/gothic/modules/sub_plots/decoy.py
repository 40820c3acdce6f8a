"""The Decoy.

Until it is unmasked it is, in the state itself, the warship that it pretends to be. Only a note that is its side's
secret tells it apart, so nothing that is worked out for the enemy can differ.
"""

from typing import Final

from msgspec.structs import replace

from highorbit.core.run import Run
from highorbit.gothic.battle import Battle
from highorbit.gothic.modules.sub_plots.joining import hide_under_marker, new_ship
from highorbit.gothic.modules.sub_plots.plot import (
    SubPlot,
    capital_ships,
    is_capital,
    key,
)
from highorbit.gothic.naming import stock_names
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.refitting import refit
from highorbit.gothic.staging import set_contacts

SECRET: Final[dict[str, str]] = {"a": "a:decoy", "b": "b:decoy"}
TRUE_CLASS: Final = "Transport"
_VISIBLE_OPTIONS: Final = ("variant", "refit", "conversion", "base")


class Decoy(SubPlot):
    def __init__(self) -> None:
        effect = "One extra capital ship is secretly a transport, worth no victory points."
        super().__init__("decoy", "Decoy", effect, "Have an enemy capital ship fire at it.", 1, 1)

    def why_not(self, battle: Battle, side: str) -> str | None:
        return None if _models(battle, side) else f"a lone capital ship without a commander in side {side}'s fleet"

    def fleets_chosen(self, battle: Battle, run: Run, side: str) -> None:
        models = _models(battle, side)
        model = models[run.dice.below(len(models))]
        options = tuple([option.id for option in model.profile.fitted if option.group in _VISIBLE_OPTIONS])
        decoy = new_ship(battle, side, battle.setting.profile(model.profile.name, options))
        if any(marker.side == side for marker in battle.staging.contacts):
            hide_under_marker(battle, run, decoy)
        _mingle(battle, run, decoy, model)
        battle.note(SECRET[side], decoy.id)

    def begin(self, battle: Battle, run: Run, side: str) -> None:
        decoy = masked(battle, side)
        if decoy is not None:
            run.tell("sub-plot", f"{decoy.name} is your decoy.", side, decoy.id, audience=[side])

    def before_fire(self, battle: Battle, run: Run, side: str, ship: Ship, target: Piece) -> None:
        if ship.side != side and isinstance(target, Ship) and _is_decoy(battle, side, target):
            unmask(battle, run, side)
            if is_capital(ship):
                battle.note(key(side, "done"), True)

    def attacked(self, battle: Battle, run: Run, side: str, ship: Ship, attacker: Piece | None) -> None:
        if is_masked(battle, ship) and ship.side == side:
            unmask(battle, run, side)

    def damaged(self, battle: Battle, run: Run, side: str, ship: Ship, hits_before: int) -> None:
        if is_masked(battle, ship) and ship.side == side:
            ship.hits = 0
            unmask(battle, run, side)

    def end_of_battle(self, battle: Battle, run: Run, side: str) -> None:
        unmask(battle, run, side)

    def achieved(self, battle: Battle, side: str) -> bool:
        return key(side, "done") in battle.notes

    def progress(self, battle: Battle, side: str) -> str:
        decoy = masked(battle, side)
        if decoy is not None:
            return f"Only you know that it is {decoy.name}."
        if self.achieved(battle, side):
            return "The enemy took the bait."
        return "It has been unmasked." if key(side, "ship") in battle.notes else "It has not been found out."

    def badge(self, battle: Battle, side: str, ship: Ship) -> str:
        return "Decoy (secret)" if masked(battle, side) is ship else super().badge(battle, side, ship)


def is_masked(battle: Battle, ship: Ship) -> bool:
    return battle.notes.get(SECRET[ship.side]) == ship.id


def masked(battle: Battle, side: str) -> Ship | None:
    found = battle.find(str(battle.notes[SECRET[side]])) if SECRET[side] in battle.notes else None
    return found if isinstance(found, Ship) else None


def unmask(battle: Battle, run: Run, side: str) -> None:
    ship = masked(battle, side)
    if ship is None:
        return
    battle.note(SECRET[side], None)
    battle.note(key(side, "ship"), ship.id)
    refit(battle, ship, ("decoy",), TRUE_CLASS)
    points = [ship.at] if ship.on_table else []
    run.tell("reveal", f"{ship.name} turns out to be a decoy.", side, ship.id, points=points, reveals=True)


def _models(battle: Battle, side: str) -> list[Ship]:
    """The ships from which a twin could not be told. A second battleship is the last resort."""
    ships = [ship for ship in capital_ships(battle, side) if not (ship.commander or ship.role or ship.squadron)]
    return [ship for ship in ships if ship.profile.type == "cruiser"] or ships


def _is_decoy(battle: Battle, side: str, ship: Ship) -> bool:
    return ship.side == side and (is_masked(battle, ship) or battle.notes.get(key(side, "ship")) == ship.id)


def _mingle(battle: Battle, run: Run, decoy: Ship, model: Ship) -> None:
    """Deals out afresh the places, ids and stock names of the ships that could be taken for the decoy."""
    side = decoy.side
    peers = [ship for ship in capital_ships(battle, side) if not ship.commander]
    places = [battle.ships.index(ship) for ship in peers]
    ids: dict[str, str] = {}
    for place, peer, ship in zip(places, peers, _shuffled(run, peers), strict=True):
        battle.ships[place] = ship
        ids[ship.id] = peer.id
    for ship in peers:
        ship.id = ids[ship.id]
    battle.regrouped()
    stock = stock_names(model.profile.data.faction)
    namesakes = [ship for ship in peers if ship is decoy or ship is model or ship.name in stock]
    names = [ship.name for ship in namesakes]
    for name, ship in zip(names, _shuffled(run, namesakes), strict=True):
        ship.name = name
    markers = battle.staging.contacts
    set_contacts(battle, [replace(each, units=tuple([ids.get(id, id) for id in each.units])) for each in markers])


def _shuffled(run: Run, ships: list[Ship]) -> list[Ship]:
    left = ships.copy()
    return [left.pop(run.dice.below(len(left))) for _ in ships]
