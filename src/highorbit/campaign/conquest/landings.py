"""What a fleet that commands an orbit can do to the planet: invade it, bombard it, or destroy its colony."""

from typing import Final

from highorbit.campaign.aftermath import SHIP_TAKEN
from highorbit.campaign.conquest.commands import Bombard, Invade, InvadeOption, RazeColony
from highorbit.campaign.conquest.economy import book, planet_output, points, remove_improvement
from highorbit.campaign.conquest.fleets import lose_ship
from highorbit.campaign.conquest.ground import fight_on_the_ground, kill_defenders, odds_against
from highorbit.campaign.conquest.schema import Beachhead, Flotilla, Improvement, Line
from highorbit.campaign.conquest.state import Campaign, station_id
from highorbit.campaign.conquest.views import remember
from highorbit.campaign.register import hits_left, is_warship, profile_of
from highorbit.campaign.schema import Vessel
from highorbit.core.run import Run
from highorbit.core.schema.errors import Refused
from highorbit.core.schema.messages import Choice, Option, Question, Ready
from highorbit.gothic.words import count, listed

RULE: Final = "Taking Planets"
ON_THE_GROUND: Final[tuple[Improvement, ...]] = ("mine", "installation")
_BOMBARD: Final = [Choice("no", "Leave it to the garrison"), Choice("yes", "Bombard the planet")]


def army(state: Campaign, fleets: list[Flotilla]) -> tuple[int, int]:
    """The most units that they can land, and the most that leaves each warship its last hit."""
    crews = [hits_left(ship) for ship in state.ships_in(*fleets) if is_warship(ship)]
    most = sum(crews) + sum(fleet.troops for fleet in fleets)
    return most, most - len(crews)


def besieged_by(state: Campaign, seat: str) -> list[str]:
    """The planets of its enemies, and the neutral ones, whose orbits the seat commands."""
    below = dict.fromkeys(state.atlas.planet_at.get(fleet.at, "") for fleet in state.fleets_of(seat))
    return [
        id for id in below if id and state.hostile(seat, state.planets[id].owner) and state.commands_orbit(seat, id)
    ]


def landing_options(state: Campaign, seat: str, odds: bool = True) -> list[Option]:
    options: list[Option] = []
    for id in besieged_by(state, seat):
        planet, fleets = state.planets[id], _fleets(state, seat, id)
        most, usual = army(state, fleets)
        guns = bool(_warships(state, fleets))
        if most and id not in state.acted:
            chance = odds_against(state, id, usual or most).chance if odds else 0.0
            options.append(InvadeOption(id, most, usual or most, chance))
        if guns and id not in state.acted and (planet.militia + planet.troops or _complexes(state, id)):
            options.append(Ready(Bombard(id)))
        if guns and "colony" in planet.improvements:
            options.append(Ready(RazeColony(id)))
    return options


def land(state: Campaign, run: Run, seat: str, command: Invade | Bombard | RazeColony) -> None:
    id = command.planet
    state.planet(id)
    name, audience = state.atlas.name(id), state.watchers(state.atlas.at(id))
    if id not in besieged_by(state, seat):
        raise Refused(RULE, f"This side must command the orbit of {name}, and the planet must not be a friend's.")
    if id in state.acted and not isinstance(command, RazeColony):
        raise Refused(RULE, f"{name} has already been invaded or bombarded in this turn.")
    if isinstance(command, Invade):
        _invade(state, run, seat, command)
    elif Ready(command) not in landing_options(state, seat, odds=False):
        raise Refused(RULE, f"It takes a warship, and something on {name} to destroy.")
    elif isinstance(command, Bombard):
        _bombard(state, run, seat, id)
    else:
        remove_improvement(state, id, "colony")
        run.tell("bombard", f"{state.names[seat]} destroys the colony of {name}.", seat, target=id, audience=audience)


def storm(state: Campaign, run: Run, id: str, beachhead: Beachhead) -> None:
    """The ground battle of a fast assault. A defender with warships overhead may bombard its own planet first."""
    owner, name = state.planets[id].owner, state.atlas.name(id)
    if _warships(state, _fleets(state, owner, id)):
        chance = odds_against(state, id, beachhead.troops).chance
        text = (
            f"{count(beachhead.troops, 'army unit')} landed on {name}. "
            "A bombardment would destroy them, with your own army, mine and installation."
        )
        if run.ask(Question(owner, "bombard", id, text, _BOMBARD, "no", "yes" if chance > 0.5 else "no")) == "yes":
            _bombard(state, run, owner, id)
            # The attacker's fleet may yet win the orbit and land.
            state.acted.remove(id)
            return
    left = _ground_battle(state, run, beachhead.seat, id, beachhead.troops)
    if left:
        _capture(state, run, beachhead.seat, id, left)


def _invade(state: Campaign, run: Run, seat: str, command: Invade) -> None:
    id = command.planet
    fleets = _fleets(state, seat, id)
    if command.units > (most := army(state, fleets)[0]):
        raise Refused(RULE, f"The fleet can land at most {count(most, 'army unit')}.")
    state.acted.append(id)
    troops = 0
    for fleet in fleets:
        sent = min(fleet.troops, command.units - troops)
        state.change_fleet(fleet.id, troops=fleet.troops - sent)
        troops += sent
    left = _ground_battle(state, run, seat, id, command.units)
    fallen = command.units - left
    if left:
        _capture(state, run, seat, id, max(0, troops - fallen))
    if fallen > troops:
        _lose_crew(state, run, _warships(state, fleets), fallen - troops, id)


def _ground_battle(state: Campaign, run: Run, seat: str, id: str, attackers: int) -> int:
    name, audience = state.atlas.name(id), state.watchers(state.atlas.at(id))
    text = f"{state.names[seat]} lands {count(attackers, 'army unit')} on {name}."
    run.tell("invade", text, seat, target=id, amount=attackers, audience=sorted({seat, *audience}))
    _offer_to_scuttle(state, run, id, attackers, audience)
    planet = state.planets[id]
    defenders = planet.militia + planet.troops
    left, standing = fight_on_the_ground(run, state.terms, attackers, defenders, "installation" in planet.improvements)
    kill_defenders(state, id, defenders - standing)
    text = f"On {name} the attackers lose {attackers - left} of {attackers}, and the defenders {defenders - standing}"
    text += f" of {defenders}. {'The planet falls' if left else 'The planet holds'}."
    run.tell("ground", text, seat, target=id, audience=sorted({seat, *audience}))
    return left


def _offer_to_scuttle(state: Campaign, run: Run, id: str, attackers: int, audience: list[str]) -> None:
    owner, complexes = state.planets[id].owner, _complexes(state, id)
    if not complexes:
        return
    titles = {each: f"the {state.title(owner, each).lower()}" for each in complexes}
    choices = [Choice("keep", "Destroy nothing"), *[Choice(each, f"Destroy {titles[each]}") for each in complexes]]
    choices += [Choice("both", "Destroy both")] * (len(complexes) > 1)
    chance = odds_against(state, id, attackers).chance
    advice = "keep" if chance < 0.7 else choices[-1].id if chance > 0.99 else "mine" if "mine" in titles else "keep"
    text = f"{state.atlas.name(id)} will fall with a chance of {chance:.0%}. Deny the enemy its improvements?"
    choice = run.ask(Question(owner, "scuttle", id, text, choices, "keep", advice, chance))
    doomed = [each for each in complexes if choice in (each, "both")]
    for each in doomed:
        remove_improvement(state, id, each)
    if doomed:
        text = f"The defenders destroy {listed([titles[each] for each in doomed])}."
        run.tell("scuttle", text, owner, target=id, audience=audience)


def _capture(state: Campaign, run: Run, seat: str, id: str, garrison: int) -> None:
    planet, name = state.planets[id], state.atlas.name(id)
    audience = sorted({seat, *state.watchers(state.atlas.at(id))})
    spies = {other: squads for other, squads in planet.spies.items() if other != seat}
    changes = {"troops": garrison, "infiltrators": planet.spies.get(seat, 0), "spies": spies, "incoming": (0, 0)}
    state.change_planet(id, owner=seat, militia=0, **changes)
    if planet.owner:
        remember(state, planet.owner, [id])
    spoils = max(0, planet_output(state, id)) * state.figures.capture_percent // 100
    book(state, seat, Line("capture", name, spoils))
    if station_id(id) in state.ships:
        state.change_ship(station_id(id), owner=seat)
        run.tell(SHIP_TAKEN, f"The station of {name} changes hands.", seat, station_id(id), audience=audience)
    text = f"{state.names[seat]} captures {name}, and takes {points(state, spoils)}."
    run.tell("capture", text, seat, target=id, amount=spoils, audience=audience)


def _bombard(state: Campaign, run: Run, seat: str, id: str) -> None:
    state.acted.append(id)
    for each in _complexes(state, id):
        remove_improvement(state, id, each)
    state.change_planet(id, militia=0, troops=0)
    text = f"{state.names[seat]} bombards {state.atlas.name(id)}. Nothing on the ground is left standing."
    run.tell("bombard", text, seat, target=id, audience=state.watchers(state.atlas.at(id)))


def _lose_crew(state: Campaign, run: Run, ships: list[Vessel], number: int, planet: str) -> None:
    """Always from the ship with the most hits left. One that loses its last is a hulk, or if an escort is lost."""
    seat, audience = ships[0].owner, state.watchers(state.atlas.at(planet))
    for _ in range(number):
        ship = max((state.ships[each.id] for each in ships), key=hits_left)
        state.change_ship(ship.id, damage=ship.damage + 1)
    run.tell("crew", f"The fallen crews cost the fleet {count(number, 'hit')}.", seat, target=planet, audience=[seat])
    for ship in ships:
        if profile_of(ship).fragile and not hits_left(state.ships[ship.id]):
            lose_ship(state, run, ship.id, f"{ship.name} is abandoned, with no crew left.", audience)


def _fleets(state: Campaign, seat: str, planet: str) -> list[Flotilla]:
    return [fleet for fleet in state.fleets_at(state.atlas.at(planet)) if fleet.owner == seat]


def _warships(state: Campaign, fleets: list[Flotilla]) -> list[Vessel]:
    return [ship for ship in state.ships_in(*fleets) if is_warship(ship)]


def _complexes(state: Campaign, planet: str) -> list[Improvement]:
    return [each for each in ON_THE_GROUND if each in state.planets[planet].improvements]
