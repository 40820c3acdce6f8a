"""Where the governor sends its fleets."""

from typing import Final

from highorbit.campaign.conquest.bots.desk import Desk
from highorbit.campaign.conquest.bots.raids import worth_rushing
from highorbit.campaign.conquest.commands import Jump, Move, Regroup
from highorbit.campaign.conquest.economy import fleet_strength
from highorbit.campaign.conquest.gates import exits
from highorbit.campaign.conquest.ground import odds_against
from highorbit.campaign.conquest.schema import Flotilla, Hex
from highorbit.campaign.register import hits_left, is_warship, profile_of, strength
from highorbit.campaign.schema import Vessel

# It attacks with this much more than it expects to meet, and detaches no fleet weaker than the next figure.
_MARGIN: Final = 1.4
_SMALLEST_FLEET: Final = 300
# What it supposes to be at an enemy's home planet that is out of sight.
_UNSEEN_GUARD: Final = 500
# The share of each home planet's ships that stays there against an enemy who may be near.
_GARRISON: Final = 0.5
_HOPELESS: Final = 0.6
_HOME_WORTH: Final = 3.0
_WORN_OUT: Final = 0.55
_GATE_SAVES: Final = 3


def gather(desk: Desk) -> None:
    """One fleet to a hex, which stays until it is sent somewhere."""
    first: dict[Hex, str] = {}
    for fleet in desk.view.fleets_of(desk.seat):
        if fleet.at in first:
            desk.give(Regroup(fleet.ships, first[fleet.at]))
        elif first.setdefault(fleet.at, fleet.id) and fleet.route:
            desk.give(Move(fleet.id, fleet.at))


def deploy(desk: Desk) -> None:
    view = desk.view
    free = sorted(view.fleets_of(desk.seat), key=lambda fleet: -_power(desk, fleet))
    for home in view.homes(desk.seat):
        free = _defend(desk, view.atlas.at(home), free)
    targets = _targets(desk)
    rally = next((fleet.at for fleet in free), None)
    for fleet in free:
        if _needs_repair(desk, fleet):
            _send(desk, fleet, _nearest_home(desk, fleet.at))
        elif not _attack(desk, fleet, targets):
            _send(desk, fleet, rally if rally is not None and rally != fleet.at else _nearest_home(desk, fleet.at))


def _power(desk: Desk, fleet: Flotilla) -> int:
    return strength(filter(is_warship, desk.view.ships_in(fleet)))


def _defend(desk: Desk, at: Hex, free: list[Flotilla]) -> list[Flotilla]:
    """Keeps or calls in enough to hold the planet, if that is within one move. Gives the fleets that are still free."""
    threat = max(desk.threat(at), _supposed_threat(desk, at))
    near = sorted((fleet for fleet in free if desk.view.atlas.moves(at)[fleet.at] <= 1), key=lambda each: each.at != at)
    if sum(_power(desk, fleet) for fleet in near) < _HOPELESS * threat:
        return free
    for fleet in near:
        if threat <= 0:
            break
        split = _detach(desk, fleet.id, at, threat)
        if not split:
            _send(desk, fleet, at)
        threat -= threat if split else _power(desk, fleet)
        free = [desk.view.fleets[other.id] for other in free if split or other.id != fleet.id]
    return free


def _supposed_threat(desk: Desk, at: Hex) -> int:
    """A warp line may hide an enemy one move away, if it leads to a planet of theirs that is out of sight."""
    view = desk.view
    beyond = [view.planets[view.atlas.planet_at[step]] for step in view.atlas.steps[at] if step in view.atlas.planet_at]
    if not any(planet.owner and planet.seen is not None and view.hostile(desk.seat, planet.owner) for planet in beyond):
        return 0
    return int(_GARRISON * fleet_strength(view, desk.seat) / len(view.homes(desk.seat)))


def _targets(desk: Desk) -> dict[Hex, tuple[float, int]]:
    """What each place is worth, and the strength that it takes."""
    view, found = desk.view, {}
    for id, planet in view.planets.items():
        at, home = view.atlas.at(id), view.atlas.is_home(id)
        opposition = desk.opposition(at)
        if view.hostile(desk.seat, planet.owner):
            opposition += _UNSEEN_GUARD * (home and planet.seen is not None)
        elif planet.owner != desk.seat or not opposition:
            continue
        found[at] = (_HOME_WORTH if home else 1.0, int(_MARGIN * opposition))
    return found


def _attack(desk: Desk, fleet: Flotilla, targets: dict[Hex, tuple[float, int]]) -> bool:
    """Sends it to the best target that it can take, and first detaches what it can spare for others."""
    moves, power = desk.view.atlas.moves(fleet.at), _power(desk, fleet)
    within = [at for at, (_, need) in targets.items() if power > need]
    if not within:
        return False
    best, *others = sorted(within, key=lambda at: -targets[at][0] / (moves[at] + 1) ** 2)
    worth, need = targets.pop(best)
    # A home planet, or an enemy in sight, gets everything.
    for at in others if worth < _HOME_WORTH and not need and not desk.threat(fleet.at) else []:
        if targets[at] == (1.0, 0) and moves[at] <= moves[best] + 2 and _detach(desk, fleet.id, at, 0):
            del targets[at]
    _send(desk, fleet, best)
    return True


def _detach(desk: Desk, id: str, to: Hex, points: int) -> bool:
    ships = sorted(filter(is_warship, desk.view.ships_in(desk.view.fleets[id])), key=hits_left)
    party: list[Vessel] = []
    while ships and strength(party) < max(points, _SMALLEST_FLEET):
        party.append(ships.pop())
    before = set(desk.view.fleets)
    if strength(ships) < _SMALLEST_FLEET or not desk.give(Regroup(tuple(ship.id for ship in party))):
        return False
    return desk.give(Move((desk.view.fleets.keys() - before).pop(), to))


def _needs_repair(desk: Desk, fleet: Flotilla) -> bool:
    """It first finishes with a planet that lies open beneath it."""
    view = desk.view
    below = view.atlas.planet_at.get(fleet.at)
    if (
        below is not None
        and view.hostile(desk.seat, view.planets[below].owner)
        and odds_against(view, below, 1).chance == 1
    ):
        return False
    ships = view.ships_in(fleet)
    worn = sum(map(hits_left, ships)) < _WORN_OUT * sum(profile_of(ship).hits for ship in ships)
    return worn and bool(view.homes(desk.seat))


def _nearest_home(desk: Desk, at: Hex) -> Hex:
    atlas = desk.view.atlas
    return min((atlas.at(id) for id in desk.view.homes(desk.seat)), key=atlas.moves(at).__getitem__, default=at)


def _send(desk: Desk, fleet: Flotilla, to: Hex) -> None:
    atlas = desk.view.atlas
    for planet in exits(desk.view, desk.seat, atlas.planet_at.get(fleet.at, "")):
        if atlas.moves(atlas.at(planet))[to] + _GATE_SAVES <= atlas.moves(fleet.at)[to]:
            desk.give(Jump(fleet.id, planet))
            return
    if to != fleet.at:
        desk.give(Move(fleet.id, to, worth_rushing(desk, desk.view.fleets[fleet.id].troops, to)))
