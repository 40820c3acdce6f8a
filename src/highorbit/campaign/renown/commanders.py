"""A commander's flagship, and what his rank brings aboard it."""

from typing import Final

from msgspec.structs import replace

from highorbit.campaign.register import BEST_LEADERSHIP, fitted, is_hulk, is_transport, profile_of, without
from highorbit.campaign.renown.duties import NONE, Act, Duty, Pick
from highorbit.campaign.renown.figures import FAVOURS, FIGURES
from highorbit.campaign.renown.fitting import LORD, OPTIONS, install
from highorbit.campaign.renown.schema import Step
from highorbit.campaign.renown.state import Campaign
from highorbit.campaign.schema import Vessel
from highorbit.gothic.registry import find_special_rule
from highorbit.gothic.shipyard import commander_of

_BY_REROLLS: Final = ("campaign-commander", "second-re-roll", "third-re-roll", "fourth-re-roll")
_PERSONAL: Final = ("rank", "commander", "mark")
_UPGRADE: Final = "warlord-upgrade"


def as_commanded(state: Campaign, ship: Vessel) -> Vessel:
    """As it goes into battle. A Chaos Lord has the leadership that he has earned, and not that of the fleet list."""
    if LORD in ship.options:
        ship = fitted(ship, ["campaign-lord"], [LORD]) or ship
    return replace(ship, leadership=battle_leadership(state, ship), record=())


def battle_leadership(state: Campaign, ship: Vessel) -> int:
    """The register keeps the crew's own, which goes on gaining experience."""
    if state.commanders[ship.owner].flagship != ship.id or profile_of(ship).leadership:
        return ship.leadership
    rank = state.rank(ship.owner)
    return rank.leadership or min(BEST_LEADERSHIP, ship.leadership + rank.bonus)


def embark(state: Campaign, seat: str) -> None:
    """Brings the flagship's options, and the lords', into line with his rank and his favours."""
    commander = state.commanders[seat]
    favours = [FAVOURS[id] for id in commander.favours if FAVOURS[id].lasts]
    for before in state.fleet(seat):
        ship, wanted = before, []
        if ship.id == commander.flagship:
            ship = without(ship, _PERSONAL)
            wanted += [*_BY_REROLLS[: state.rank(seat).rerolls], *state.factions[seat].retinue, *commander.marks]
            wanted += [each.options[0] for each in favours if each.on != "choice"]
            # What needs him aboard comes back with him. A ship lists such an option before the one that it needs.
            lost = [each for each in profile_of(before).fitted if each.id not in ship.options]
            wanted += [each.id for each in reversed(lost) if each.group not in _PERSONAL]
        elif commander_of(profile_of(ship)) is not None:
            wanted += [each.options[0] for each in favours if each.on == "lords"]
        for option in wanted:
            ship = fitted(ship, [option]) or ship
        state.ships[ship.id] = before if ship.options == before.options else ship


def mark_pick(mark: str, ship: str = "") -> Pick:
    """Also for a Warlord's upgrade."""
    option = OPTIONS[mark]
    summary = find_special_rule(option.special[0]).summary if option.special else "One more shield."
    return Pick(mark, option.name, f"{summary} It adds {option.points} points to the ship.", ship=ship)


def _flagships(state: Campaign, seat: str, _: str) -> list[Pick]:
    if state.commanders[seat].flagship in state.ships or not state.rank(seat).rerolls:
        return []
    ships = [ship for ship in state.fleet(seat) if not (ship.prize or is_hulk(ship) or is_transport(ship))]
    ships = [ship for ship in ships if not profile_of(ship).stationary]
    best = [ship for ship in ships if not ship.squadron and commander_of(profile_of(ship)) is None]
    reason = "{}, {} points. His leadership and re-rolls count only when it fights."
    return [
        Pick(ship.id, ship.name, reason.format(ship.ship_class, profile_of(ship).points), ship=ship.id)
        for ship in best or ships
    ]


def _hoist_flag(act: Act) -> None:
    act.state.change(act.seat, flagship=act.choice)
    embark(act.state, act.seat)
    act.tell("flagship", f"{act.name} takes {act.state.ships[act.choice].name} for a flagship.", act.choice)
    act.state.next(act.seat, Step("upgrade"))


def _upgrades(state: Campaign, seat: str, _: str) -> list[Pick]:
    ship = state.ships.get(state.commanders[seat].flagship)
    if ship is None:
        return []
    ids = [id for id, option in OPTIONS.items() if option.group == _UPGRADE and fitted(ship, [id])]
    return [*(mark_pick(id, ship.id) for id in ids), Pick(NONE, "No upgrade", "The ship costs no more.", ship=ship.id)]


def _upgrade(act: Act) -> None:
    if act.choice != NONE:
        id = act.state.commanders[act.seat].flagship
        install(act, id, [act.choice])
        act.tell("refit", f"{act.state.ships[id].name}: {OPTIONS[act.choice].name}.", id)


def _marks(state: Campaign, seat: str, _: str) -> list[Pick]:
    marks = state.commanders[seat].marks
    return [mark_pick(mark) for mark in FIGURES.marks if mark not in marks and len(marks) < state.rank(seat).marks]


def _take_mark(act: Act) -> None:
    act.state.change(act.seat, marks=(*act.state.commanders[act.seat].marks, act.choice))
    embark(act.state, act.seat)
    act.tell("promotion", f"{act.name} receives the {OPTIONS[act.choice].name}.")
    act.state.next(act.seat, Step("mark"))


DUTIES: Final = {
    "flagship": Duty(_hoist_flag, "Choose your flagship", _flagships),
    "upgrade": Duty(_upgrade, "Choose the Warlord's upgrade", _upgrades),
    "mark": Duty(_take_mark, "Choose a Mark of Chaos", _marks),
}
