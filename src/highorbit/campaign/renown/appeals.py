"""Appeals: declaring them, rolling for them, and reinforcements."""

from typing import Any, Final

from highorbit.campaign.aftermath import SHIP_JOINED
from highorbit.campaign.renown import favours, hideouts, refits
from highorbit.campaign.renown.duties import Act, Duty, Pick
from highorbit.campaign.renown.figures import FIGURES, band
from highorbit.campaign.renown.fitting import commission
from highorbit.campaign.renown.schema import Appeal, Step
from highorbit.campaign.renown.state import Campaign, unit_name
from highorbit.campaign.renown.yards import designs, list_allows
from highorbit.gothic.profile import Profile
from highorbit.gothic.schema.setup import FleetShip

_ASKED: Final[dict[Appeal, tuple[str, str]]] = {
    "reinforcements": ("reinforcements", "a new capital ship, or a squadron of up to five escorts"),
    "refit": ("a refit", "an improvement to one capital ship, which adds to its points"),
    "other": ("other aid", "a roll on your fleet's table of allies and gifts"),
    "fort": ("a star fort", "a Ramilies, which gives repair points and can hurry a withdrawn ship back"),
    "haven": ("a Haven", "a hidden space station, which gives the repair points of a pirate base"),
}
_MOST_ALIKE: Final = 2


def _appeals(state: Campaign, seat: str, _: str) -> list[Pick]:
    declared, allowed = state.commanders[seat].appeals, FIGURES.appeals[band(state.renown(seat))]
    may_ask: dict[Appeal, bool] = {
        "reinforcements": True,
        "refit": bool(refits.candidates(state, seat, "")),
        "other": bool(state.factions[seat].favours),
        "fort": hideouts.may_gain_fort(state, seat) and state.renown(seat) >= FIGURES.fort.renown,
        "haven": hideouts.havens_to_gain(state, seat) > declared.count("haven")
        and state.renown(seat) >= FIGURES.fort.renown,
    }
    return [
        Pick(
            kind,
            f"Appeal for {name}",
            f"On a {FIGURES.granted[kind]} or more: {gain}. This is appeal {len(declared) + 1} of {allowed}.",
        )
        for kind, (name, gain) in _ASKED.items()
        if may_ask[kind] and declared.count(kind) < (1 if kind == "fort" else _MOST_ALIKE)
    ]


def _declare(act: Act) -> None:
    """All are declared before any is rolled for."""
    state = act.state
    declared = (*state.commanders[act.seat].appeals, act.choice)
    state.change(act.seat, appeals=declared)
    if len(declared) < FIGURES.appeals[band(state.renown(act.seat))] and _appeals(state, act.seat, ""):
        state.next(act.seat, Step("appeal"))
    else:
        state.change(act.seat, appeals=())
        state.next(act.seat, *[Step("hearing", kind) for kind in declared])


def _hear(act: Act) -> None:
    kind: Any = act.subject
    granted = act.run.successes("appeal", 1, FIGURES.granted[kind])
    act.tell("appeal", f"The appeal of {act.name} for {_ASKED[kind][0]} is {'granted' if granted else 'refused'}.")
    if granted and kind == "fort":
        hideouts.gain_fort(act)
    elif granted and kind == "haven":
        hideouts.gain_haven(act)
    elif granted and kind == "other":
        favours.grant(act)
    elif granted:
        act.state.next(act.seat, Step(kind))


def _squadron_sizes(state: Campaign, seat: str, profile: Profile) -> list[int]:
    least = min(state.lists[seat].escort_squadrons[0], FIGURES.reinforcing_escorts)
    numbers = range(FIGURES.reinforcing_escorts, least - 1, -1) if profile.escort else range(1, 2)
    return [number for number in numbers if list_allows(state, seat, [profile] * number)]


def _reinforcements(state: Campaign, seat: str, _: str) -> list[Pick]:
    picks = []
    for key, profile in designs(state.lists[seat].id).items():
        if _squadron_sizes(state, seat, profile):
            fittings = f" ({', '.join(option.name for option in profile.fitted)})" if profile.fitted else ""
            label = f"{profile.name}{' squadron' if profile.escort else ''}{fittings}"
            reason = f"{profile.points} points{' each' if profile.escort else ''}. A new crew has -1 leadership."
            picks.append(Pick(key, label, reason))
    return picks


def _numbers(state: Campaign, seat: str, key: str) -> list[Pick]:
    profile = designs(state.lists[seat].id)[key]
    numbers = _squadron_sizes(state, seat, profile)
    return [Pick(str(each), f"{each} × {profile.name}", f"{each * profile.points} points.") for each in numbers]


def _reinforce(act: Act) -> None:
    profile = designs(act.state.lists[act.seat].id)[act.subject]
    ships = commission(act, [FleetShip(profile.name, options=profile.options)] * int(act.choice), penalty=1)
    text = f"{unit_name(ships)} ({profile.name}) joins {act.name}, with leadership {ships[0].leadership}."
    act.tell(SHIP_JOINED, text, ships[0].id)


DUTIES: Final = {
    "appeal": Duty(_declare, "Make an appeal", _appeals),
    "hearing": Duty(_hear),
    "reinforcements": Duty(
        lambda act: act.state.next(act.seat, Step("squadron", act.choice)),
        "Choose your reinforcements",
        _reinforcements,
    ),
    "squadron": Duty(_reinforce, "How many escorts?", _numbers),
}
