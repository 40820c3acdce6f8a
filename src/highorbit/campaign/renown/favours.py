"""What other appeals bring: the help of the Space Marines, and the gifts of Chaos."""

from typing import Final

from highorbit.campaign.register import fitted, is_hulk, profile_of, without
from highorbit.campaign.renown.commanders import embark, mark_pick
from highorbit.campaign.renown.duties import NONE, Act, Duty, Pick
from highorbit.campaign.renown.figures import FAVOURS, FIGURES, Favour
from highorbit.campaign.renown.fitting import OPTIONS, install, seat_lord
from highorbit.campaign.renown.schema import Step
from highorbit.campaign.renown.state import Campaign

_POINTS_PER_PIP: Final = 30


def grant(act: Act) -> None:
    state, held = act.state, act.state.commanders[act.seat].favours

    def is_new(favour: Favour) -> bool:
        return favour.id not in held and (not favour.options or bool(_recipients(state, act.seat, favour.id)))

    favour = act.roll_on("other-appeal", FIGURES.favours[state.factions[act.seat].favours], is_new, 2)
    if favour is None:
        act.tell("appeal", "There is nothing more to send.")
        return
    state.change(act.seat, favours=(*held, favour.id))
    embark(state, act.seat)
    act.tell("favour", f"{favour.text}.")
    if favour.lasts and favour.on == "choice":
        state.next(act.seat, *[Step("bestow", favour.id)] * favour.ships)


def spend(state: Campaign, seat: str, favour: str) -> bool:
    """Whether he had it."""
    held = state.commanders[seat].favours
    state.change(seat, favours=tuple(each for each in held if each != favour))
    return favour in held


def sabotage(act: Act) -> int:
    return _POINTS_PER_PIP * act.run.total("sabotage", 1)


def call_in(act: Act) -> None:
    """A game begins, and the favours that were waiting for it take effect."""
    state = act.state
    if spend(state, act.seat, "supply-raids"):
        enemy, cut = state.enemy_of(act.seat), sabotage(act)
        state.change_mission(cuts={**state.game.cuts, enemy: cut})
        act.tell("favour", f"Raids on its supply lines take {cut} points off the fleet of {state.names[enemy]}.")
    for id in state.commanders[act.seat].favours:
        if FAVOURS[id].options and not FAVOURS[id].lasts:
            spend(state, act.seat, id)
            state.next(act.seat, Step("bestow", id))


def take_back(state: Campaign, seat: str) -> None:
    """The game is over."""
    for id, options in state.commanders[seat].gifts.items():
        if id in state.ships:
            state.ships[id] = without(state.ships[id], options)
    state.change(seat, gifts={})


def after_each_game(state: Campaign, seat: str) -> list[Step]:
    return [Step("bestow", id) for id in state.commanders[seat].favours if FAVOURS[id].each_game]


def _recipients(state: Campaign, seat: str, id: str) -> list[Pick]:
    favour = FAVOURS[id]
    ships = [ship for ship in state.fleet(seat) if not is_hulk(ship) and (favour.lasts or not ship.idle)]
    if favour.on != "choice":
        ships = [ship for ship in ships if ship.id == state.commanders[seat].flagship]
    return [
        Pick(f"{ship.id} {option}", f"{OPTIONS[option].name}: {ship.name}", f"{favour.text}.", ship=ship.id)
        for ship in sorted(ships, key=lambda ship: profile_of(ship).escort)
        for option in favour.options
        if fitted(ship, [option]) and not (ship.prize and favour.lasts)
    ]


def _bestow(act: Act) -> None:
    state, (id, option) = act.state, act.choice.split()
    if FAVOURS[act.subject].lasts:
        install(act, id, [option])
    else:
        gifts = state.commanders[act.seat].gifts
        state.change(act.seat, gifts={**gifts, id: (*gifts.get(id, ()), option)})
        state.ships[id] = fitted(state.ships[id], [option]) or state.ships[id]
    if OPTIONS[option].commander is not None:
        seat_lord(state, id)
        embark(state, act.seat)
        state.next(act.seat, Step("lord-mark", id))
    act.tell("favour", f"{state.ships[id].name}: {OPTIONS[option].name}.", id)


def _lord_marks(state: Campaign, seat: str, id: str) -> list[Pick]:
    marks = [mark_pick(mark, id) for mark in FIGURES.marks if fitted(state.ships[id], [mark])]
    return [*marks, Pick(NONE, "No Mark", "The ship costs no more.", ship=id)]


def _mark_lord(act: Act) -> None:
    if act.choice != NONE:
        install(act, act.subject, [act.choice])
        act.tell("favour", f"The Chaos Lord bears the {OPTIONS[act.choice].name}.", act.subject)


DUTIES: Final = {
    "bestow": Duty(_bestow, "Choose the ship that receives it", _recipients),
    "lord-mark": Duty(_mark_lord, "Give the Chaos Lord a Mark?", _lord_marks),
}
