"""How the governor spends."""

from typing import Final

from highorbit.campaign.conquest.bots.desk import Desk
from highorbit.campaign.conquest.buying import price, stock_designs
from highorbit.campaign.conquest.commands import (
    Build,
    Improve,
    Infiltrate,
    Load,
    PlaceGate,
    RazeGate,
    Recrew,
    Repair,
    Sabotage,
    Scrap,
    Train,
    Treaty,
)
from highorbit.campaign.conquest.gates import builds_gates
from highorbit.campaign.conquest.infiltrators import targets
from highorbit.campaign.conquest.schema import Improvement
from highorbit.campaign.register import is_hulk
from highorbit.core.dice import Dice

# What each opening builds on every home planet with its starting points. The rest go on ships.
OPENINGS: Final[dict[str, tuple[Improvement, ...]]] = {
    "fleet": (),
    "mine": ("mine",),
    "orbital-mine": ("orbital-mine",),
    "colony": ("colony",),
    "boom": ("orbital-mine", "colony"),
    "fortress": ("mine", "station", "installation"),
}
USUAL_OPENING: Final = "orbital-mine"
_INVESTMENTS: Final[tuple[Improvement, ...]] = ("orbital-mine", "mine", "colony")
_GATE_SPAN: Final = 4
_RICH: Final = 500


def muster(desk: Desk, dice: Dice, opening: str) -> None:
    homes = desk.view.homes(desk.seat)
    for home in homes:
        for improvement in OPENINGS[opening]:
            desk.give(Improve(home, improvement))
    for index, home in enumerate(homes):
        _build_ships(desk, dice, home, desk.funds() // (len(homes) - index), True)


def refit(desk: Desk) -> None:
    for ship in list(desk.view.ships.values()):
        if ship.owner == desk.seat and is_hulk(ship):
            desk.give(Scrap(ship.id))
        elif ship.owner == desk.seat and (ship.damage or ship.criticals):
            mended = desk.give(Repair(ship.id)) or desk.give(Repair(ship.id, "hits"))
            if not mended and ship.damage >= desk.view.figures.crew_restores:
                desk.give(Recrew(ship.id))
    for fleet in desk.view.fleets_of(desk.seat):
        # Troops aboard cost no upkeep.
        while desk.give(Load(fleet.id, 1)):
            pass


def spend(desk: Desk, dice: Dice) -> None:
    view = desk.view
    homes = view.homes(desk.seat)
    if not homes:
        return
    for home in homes:
        at = view.atlas.at(home)
        # Ships that could not tip the balance would only be lost one by one.
        if desk.guard(at) < desk.threat(at) < 2 * (desk.guard(at) + desk.funds()):
            desk.give(Improve(home, "station"))
            _build_ships(desk, dice, home, min(desk.funds(), desk.threat(at)), True)
    safe = [home for home in homes if desk.threat(view.atlas.at(home)) <= desk.guard(view.atlas.at(home))]
    if not _invest(desk, safe):
        return
    front = min(safe or homes, key=lambda home: _turns_to_the_enemy(desk, home))
    if desk.funds() >= _RICH:
        if desk.guard(view.atlas.at(front)):
            desk.give(Improve(front, "station"))
        _open_gates(desk, front)
    if desk.funds() >= 2 * _RICH and _turns_to_the_enemy(desk, front) == 1:
        desk.give(Improve(front, "installation"))
        desk.give(Train(front, "infiltrators"))
    _build_ships(desk, dice, front, desk.funds(), False)


def intrigue(desk: Desk) -> None:
    """It accepts one alliance while there is a third party to fight, and sabotages whatever it can reach."""
    view, seat = desk.view, desk.seat
    if len(view.seats) > 2 and not any(view.allied(seat, other) for other in view.seats):
        for other in [other for other in view.seats if view.stance(other, seat).alliance][:1]:
            desk.give(Treaty(other, alliance=True, gate_sites=True))
    for gate in view.gates.values():
        if view.hostile(seat, gate.owner):
            desk.give(RazeGate(gate.planet, gate.owner))
    for id, planet in view.planets.items():
        if seat in planet.spies and planet.improvements and view.hostile(seat, planet.owner):
            desk.give(Sabotage(id, targets(view, id)[0]))
        for at in view.atlas.steps[view.atlas.at(id)] if planet.owner == seat and planet.infiltrators else []:
            target = view.atlas.planet_at.get(at)
            if target is not None and view.planets[target].owner:
                desk.give(Infiltrate(id, target))


def _invest(desk: Desk, homes: list[str]) -> bool:
    """Whatever pays for itself before the end, the quickest first. False if it is saving up for one."""
    view, figures = desk.view, desk.view.figures
    turns = view.terms.turn_limit - view.turn
    worth = {each: figures.improvements[each].output / figures.io_per_fp for each in _INVESTMENTS}
    gains = {each: worth[each] * turns - figures.improvements[each].price for each in _INVESTMENTS}
    wanted = [each for each in _INVESTMENTS if gains[each] > 0]
    if not view.terms.both_mines and {"mine", "orbital-mine"} <= set(wanted):
        wanted.remove("mine" if gains["mine"] <= gains["orbital-mine"] else "orbital-mine")
    for each in sorted(wanted, key=lambda each: figures.improvements[each].price / worth[each]):
        for home in homes:
            has = desk.view.planets[home].improvements
            mined = each != "colony" and not view.terms.both_mines and {"mine", "orbital-mine"} & set(has)
            if each not in has and not mined and not desk.give(Improve(home, each)):
                return False
    return True


def _turns_to_the_enemy(desk: Desk, home: str) -> int:
    view = desk.view
    moves = view.atlas.moves(view.atlas.at(home))
    others = [id for id, planet in view.planets.items() if view.hostile(desk.seat, planet.owner)]
    return min((moves[view.atlas.at(id)] for id in others), default=0)


def _open_gates(desk: Desk, home: str) -> None:
    """One pair, from its shipyard to its farthest planet."""
    view = desk.view
    if builds_gates(view, desk.seat) and not any(gate.owner == desk.seat for gate in view.gates.values()):
        moves = view.atlas.moves(view.atlas.at(home))
        far = max(view.holdings(desk.seat), key=lambda id: moves[view.atlas.at(id)])
        if moves[view.atlas.at(far)] >= _GATE_SPAN and desk.give(PlaceGate(home)):
            desk.give(PlaceGate(far, home))


def _build_ships(desk: Desk, dice: Dice, home: str, budget: int, to_the_last: bool) -> None:
    """Capital ships, whose crews can take planets. Escorts only use up what cannot wait."""
    view = desk.view
    warships = stock_designs(view.lists[desk.seat].id)
    for kinds in (("cruiser", "battleship"), ("escort",))[: 1 + to_the_last]:
        while choices := [each for each in warships if each.type in kinds and price(view, each) <= budget]:
            # The better of a few at random, which gives a mixed fleet: for crew if poor, and for weight if rich.
            few = [choices[dice.below(len(choices))] for _ in range(3)]
            chosen = max(few, key=lambda each: each.points if budget > 2 * _RICH else each.hits / each.points)
            if not desk.give(Build(home, chosen.name, 1, chosen.options)):
                return
            budget -= price(view, chosen)
