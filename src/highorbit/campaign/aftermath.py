"""Books an outcome in the register: losses, damage, prizes and service records."""

from typing import Final

from msgspec.structs import replace

from highorbit.campaign.register import Register, profile_of, with_deed, without
from highorbit.campaign.schema import Deed, Engagement, Fate, Outcome, Vessel
from highorbit.core.run import Run
from highorbit.gothic.modules.house_rules.figures import FIGURES
from highorbit.gothic.words import count

# The kinds of event by which a ship joins a register, leaves it, or changes hands. `actor` is its id.
SHIP_JOINED: Final = "ship-joined"
SHIP_LOST: Final = "ship-lost"
SHIP_TAKEN: Final = "ship-taken"
CAPTORS_RANKS: Final = 2
# The groups of options that go with the old crew.
_CREW_OPTIONS: Final = ("commander", "re-rolls", "retinue", "mark", "rank", "crew-skill", "appeal")


def apply_outcome(
    register: Register, run: Run, engagement: Engagement, outcome: Outcome, audience: list[str] | None
) -> None:
    """Call it once, on the engagement that `arranged` has just settled. Hulks stay, for the campaign to deal with."""
    for ship in list(register.values()):
        if ship.idle and ship.owner in engagement.seats:
            register[ship.id] = replace(ship, idle=ship.idle - 1)
    ships = {ship.id: ship for force in engagement.forces.values() for ship in force.ships}
    for side, force in engagement.forces.items():
        result = "Draw" if not outcome.winner else "Victory" if outcome.winner == side else "Defeat"
        for ship in force.ships:
            deeds = [Deed(engagement.turn, "battle", f"{result} at {engagement.place}")]
            deeds += _credits(engagement.turn, ship, ships, outcome)
            register[ship.id] = _scarred(register[ship.id], engagement.turn, outcome.fates[ship.id], deeds)
    for id, fate in outcome.fates.items():
        ship = register[id]
        if fate.state == "destroyed":
            strike_off(register, run, id, f"{ship.name} is destroyed at {engagement.place}.", audience)
        elif fate.state == "captured":
            register[id] = prize = _prize(ship, engagement)
            run.tell(SHIP_TAKEN, f"{ship.name} is taken as a prize.", prize.owner, id, audience=audience)


def strike_off(register: Register, run: Run, id: str, text: str, audience: list[str] | None) -> None:
    ship = register.pop(id)
    run.tell(SHIP_LOST, text, ship.owner, id, audience=audience)


def survivors(register: Register, outcome: Outcome) -> list[Vessel]:
    """Those that fought, and still have their own crews."""
    states = ("active", "disengaged", "landed")
    return [register[id] for id, fate in outcome.fates.items() if fate.state in states and id in register]


def captors(register: Register, outcome: Outcome) -> list[Vessel]:
    """The survivors that took a prize which was kept."""
    ids = {id for fate in outcome.fates.values() if fate.state == "captured" for id in fate.by}
    return [ship for ship in survivors(register, outcome) if ship.id in ids]


def _credits(turn: int, ship: Vessel, ships: dict[str, Vessel], outcome: Outcome) -> list[Deed]:
    return [
        Deed(turn, "prize" if fate.state == "captured" else "kill", f"{ships[id].name} ({ships[id].ship_class})")
        for id, fate in outcome.fates.items()
        if ship.id in fate.by
    ]


def _scarred(ship: Vessel, turn: int, fate: Fate, deeds: list[Deed]) -> Vessel:
    hits = profile_of(ship).hits
    if fate.damage > ship.damage:
        state = ", hulked" if fate.damage == hits else ", crippled" if 2 * fate.damage >= hits else ""
        deeds.append(Deed(turn, "scar", f"{count(fate.damage - ship.damage, 'hit')} lost{state}"))
    record = (*ship.record, *deeds)
    return replace(ship, damage=fate.damage, quadrants=fate.quadrants, criticals=fate.criticals, record=record)


def _prize(ship: Vessel, engagement: Engagement) -> Vessel:
    prize = replace(
        without(ship, _CREW_OPTIONS),
        owner=engagement.enemy_of(ship.owner),
        leadership=FIGURES.boarding_to_capture.prize_leadership,
        squadron="",
        role="",
        prize=True,
        idle=1,
    )
    return with_deed(prize, Deed(engagement.turn, "scar", f"Captured at {engagement.place}"))
