"""Evolution of the Hive Mind: the bio-enhancements that Tyranids take in place of refits."""

from typing import Final

from msgspec.structs import replace

from highorbit.campaign.register import fitted, profile_of, with_deed
from highorbit.campaign.renown.duties import NONE, Act, Duty, Pick
from highorbit.campaign.renown.figures import FIGURES
from highorbit.campaign.renown.fitting import OPTIONS, refit_ship
from highorbit.campaign.renown.schema import Step
from highorbit.campaign.renown.state import Campaign
from highorbit.campaign.renown.yards import designs, list_allows
from highorbit.campaign.schema import Deed, Vessel

_GROUP: Final = "bio-enhancement"
_ROLL: Final = "roll"
# A cruiser that rolls one more carapace than it can carry matures.
_THICKEST: Final = "reinforced-carapace-3"
_ADULT: Final = "Hive Ship"


def enhancements(state: Campaign, ship: Vessel) -> dict[str, Vessel]:
    """What each would make of it. One between games; a carapace or spore cysts grow a step at a time."""
    if any(deed.kind == "refit" and deed.turn == state.turn for deed in ship.record):
        return {}
    most, found = min((slot.most for slot in profile_of(ship).data.slots if slot.group == _GROUP), default=0), {}
    for option in OPTIONS.values():
        if option.group == _GROUP and all(last in ship.options for last in option.excludes[-1:]):
            grown = fitted(ship, [option.id], option.excludes)
            if grown and sum(each.group == _GROUP for each in profile_of(grown).fitted) <= most:
                found[option.id] = grown
    return found


def _choices(state: Campaign, seat: str, id: str) -> list[Pick]:
    ship = state.ships[id]
    picks = [
        Pick(option, OPTIONS[option].name, f"It will cost {profile_of(grown).points} points.", ship=id)
        for option, grown in enhancements(state, ship).items()
    ]
    matures = bool(picks and _adults(state, ship))
    reason = "On a 7 it matures into a hive ship." if matures else "A result that it cannot take is rolled again."
    return [*picks, Pick(_ROLL, "Roll 2D6 for it", reason, ship=id)] if matures or len(picks) > 1 else picks


def _evolve(act: Act) -> None:
    ship, choice = act.state.ships[act.subject], act.choice
    if choice == _ROLL:
        possible = {*enhancements(act.state, ship), *([_THICKEST] if _adults(act.state, ship) else [])}
        row = act.roll_on("bio-enhancement", FIGURES.bio_enhancements, possible.intersection, 2)
        assert row is not None
        (choice,) = possible.intersection(row)
    if choice in ship.options:
        act.state.next(act.seat, Step("mature", ship.id))
    else:
        refit_ship(act, ship.id, [choice], OPTIONS[choice].excludes)


def _adults(state: Campaign, ship: Vessel) -> dict[str, Vessel]:
    """The hive ships that it could become, with its other enhancement."""
    if _THICKEST not in ship.options or ship.ship_class == _ADULT:
        return {}
    kept = [each.id for each in profile_of(ship).fitted if each.group == _GROUP and each.id != _THICKEST]
    found = {}
    for key, profile in designs(state.lists[ship.owner].id).items():
        if profile.name == _ADULT and list_allows(state, ship.owner, [profile], ship.id):
            adult = replace(ship, ship_class=_ADULT, options=profile.options, leadership=profile.leadership)
            found[key] = fitted(adult, kept) or adult
    return found


def _forms(state: Campaign, seat: str, id: str) -> list[Pick]:
    picks = [
        Pick(key, ", ".join(each.name for each in profile.fitted), f"It will cost {profile.points} points.", ship=id)
        for key, adult in _adults(state, state.ships[id]).items()
        for profile in [profile_of(adult)]
    ]
    return [*picks, Pick(NONE, "Stay a cruiser", "Its bio-enhancement is chosen or rolled again.", ship=id)]


def _mature(act: Act) -> None:
    state, ship = act.state, act.state.ships[act.subject]
    if act.choice == NONE:
        state.next(act.seat, Step("evolve", ship.id))
        return
    state.ships[ship.id] = with_deed(_adults(state, ship)[act.choice], Deed(state.turn, "refit", "Matured"))
    act.tell("refit", f"{ship.name} matures into a hive ship.", ship.id)


DUTIES: Final = {
    "evolve": Duty(_evolve, "Choose a bio-enhancement", _choices),
    "mature": Duty(_mature, "The cruiser matures: choose the hive ship's weapons", _forms),
}
