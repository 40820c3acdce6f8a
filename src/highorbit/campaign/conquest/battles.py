"""Where hostile fleets meet: the engagement, what its outcome does to the map, and the loser's retreat."""

from itertools import combinations
from typing import Final

from msgspec.structs import replace

from highorbit.campaign.aftermath import apply_outcome, captors, survivors
from highorbit.campaign.arranging import arranged, arrangement, open_engagement
from highorbit.campaign.conquest.economy import remove_improvement
from highorbit.campaign.conquest.fleets import attach, cargo_in, lose_ship, new_fleet, tell_cargo_lost
from highorbit.campaign.conquest.landings import storm
from highorbit.campaign.conquest.rewards import reward_captors
from highorbit.campaign.conquest.schema import Beachhead, Flotilla, Hex
from highorbit.campaign.conquest.state import Campaign, armed, station_id
from highorbit.campaign.register import is_hulk, is_transport, is_warship, profile_of, promoted, strength
from highorbit.campaign.reports import ORDER
from highorbit.campaign.schema import BattleCommand, Engagement, Force, Outcome, TableResult, Vessel
from highorbit.core.run import Run
from highorbit.gothic.modules.house_rules.self_destruct import ROLLS
from highorbit.gothic.scenarios.fast_assault import FAST_ASSAULT
from highorbit.gothic.words import count

PITCHED_BATTLE: Final = "campaign-battle"


def find_engagements(state: Campaign, run: Run) -> None:
    """One in each hex where enemies have met. Any third party there fights the winner."""
    for at in dict.fromkeys(fleet.at for fleet in state.fleets.values()):
        _overrun(state, run, at)
        forces = state.forces_at(at)
        for defender, attacker in combinations(_by_precedence(state, at, list(forces)), 2):
            if state.hostile(attacker, defender) and armed(forces[attacker] + forces[defender]):
                _engage(state, run, at, attacker, defender, forces)
                break


def play_battle(state: Campaign, run: Run, seat: str, command: BattleCommand | TableResult) -> None:
    engagement = open_engagement(state.engagements, command.engagement, seat)
    engagement = state.engagements[engagement.id] = arranged(engagement, seat, command, state.terms.estimated)
    at = state.sites[engagement.id]
    audience = state.watchers(at)
    if engagement.outcome is not None:
        _book(state, run, engagement, engagement.outcome, audience)
    elif engagement.withdrew:
        text = f"{state.names[seat]} gives up {engagement.place} without a fight."
        run.tell("withdraw", text, seat, engagement.id, audience=audience)
        _abandon(state, run, at, seat, audience, True)
    else:
        text = arrangement(engagement, state.names[seat])
        run.tell(ORDER, text, seat, engagement.id, audience=list(engagement.seats))


def clear_fields(state: Campaign, run: Run) -> None:
    """Every engagement is settled. Captors are rewarded, the losers fall back, and a fast assault's troops attack.

    The rewards wait until now because they are questions, and a result must be booked without one.
    """
    sites, state.sites = state.sites, {}
    for id, at in sites.items():
        loser, outcome = _loser(state.engagements[id]), state.engagements[id].outcome
        if outcome is not None:
            reward_captors(state, run, outcome)
        for fleet in state.fleets_at(at):
            if fleet.owner == loser:
                _retreat(state, run, fleet)
            elif fleet.owner in state.engagements[id].seats:
                state.change_fleet(fleet.id, fast_assault=False)
    beachheads, state.beachheads = state.beachheads, {}
    for planet, beachhead in beachheads.items():
        storm(state, run, planet, beachhead)


def _by_precedence(state: Campaign, at: Hex, seats: list[str]) -> list[str]:
    """The planet's owner defends, or else whoever was there first."""
    planet = state.atlas.planet_at.get(at)
    owner = "" if planet is None else state.planets[planet].owner
    waiting = {fleet.owner for fleet in state.fleets_at(at) if fleet.came_from is None}
    return sorted(seats, key=lambda seat: (seat != owner, seat not in waiting, state.precedence(seat)))


def _overrun(state: Campaign, run: Run, at: Hex) -> None:
    """Hulks and unready prizes are lost to an armed enemy if nothing is with them."""
    forces = state.forces_at(at)
    for fleet in state.fleets_at(at):
        enemies = [other for other in forces if state.hostile(fleet.owner, other) and armed(forces[other])]
        for ship in state.ships_in(fleet) if enemies and fleet.owner not in forces else []:
            text = f"{ship.name} cannot fight, and is lost at {state.atlas.place(at)}."
            lose_ship(state, run, ship.id, text, state.watchers(at))


def _engage(state: Campaign, run: Run, at: Hex, attacker: str, defender: str, forces: dict[str, list[Vessel]]) -> None:
    planet, options, scenario = state.atlas.planet_at.get(at), {}, PITCHED_BATTLE
    if state.terms.self_destruct_rolls_each_hit:
        options[ROLLS.id] = ROLLS.values[1]
    if at in state.atlas.body_at:
        options["phenomenon"] = str(state.atlas.body_at[at])
    if planet is not None:
        options["planet"] = "medium" if state.atlas.is_home(planet) else "small"
        fleets = [fleet for fleet in state.fleets_at(at) if fleet.owner == attacker]
        rushing = any(fleet.fast_assault and fleet.troops and not fleet.route for fleet in fleets)
        if rushing and state.planets[planet].owner == defender:
            scenario = FAST_ASSAULT
    # It says nothing of how many battles there are elsewhere.
    stem = f"t{state.turn}q{at[0]}r{at[1]}-"
    id = f"{stem}{1 + sum(each.startswith(stem) for each in state.engagements)}"
    larger, most = max(strength(forces[attacker]), strength(forces[defender])), state.figures.battle_points
    share = most / larger if 0 < most < larger else 1.0
    first = Force(attacker, state.names[attacker], _van(forces[attacker], share, scenario == FAST_ASSAULT))
    second = Force(defender, state.names[defender], _van(forces[defender], share, False))
    seed, place = run.dice.below(1 << 31), state.atlas.place(at)
    state.engagements[id] = Engagement(id, state.turn, place, scenario, first, second, state.terms.rules, options, seed)
    state.sites[id] = at
    verb = "launches a fast assault on" if scenario == FAST_ASSAULT else "attacks"
    text = f"{first.name} ({strength(first.ships)} points) {verb} {second.name} ({strength(second.ships)}) at {place}."
    run.tell("engagement", text, attacker, id, audience=state.watchers(at))


def _van(ships: list[Vessel], share: float, with_transports: bool) -> tuple[Vessel, ...]:
    """The ships that fight for a fleet which can bring only that share of its strength: its station and its soundest.

    Both sides bring the same share, so the odds stay as they were.
    """
    if share < 1 and armed(ships):
        wanted = share * strength(ships)
        van = [ship for ship in ships if profile_of(ship).stationary or (with_transports and is_transport(ship))]
        for ship in sorted(filter(is_warship, ships), key=lambda ship: (ship.damage, -ship.leadership)):
            if not armed(van) or strength(van) + strength([ship]) / 2 <= wanted:
                van.append(ship)
        ships = [ship for ship in ships if ship in van]
    return tuple(replace(ship, record=()) for ship in ships)


def _loser(engagement: Engagement) -> str:
    """A fast assault leaves the orbit to be fought for again, unless only one side's warships are left on the table."""
    if engagement.outcome is None:
        return engagement.withdrew
    if engagement.scenario == FAST_ASSAULT:
        fates = engagement.outcome.fates
        gone = [
            force.seat
            for force in engagement.forces.values()
            if not any(is_warship(ship) and fates[ship.id].state == "active" for ship in force.ships)
        ]
        return gone[0] if len(gone) == 1 else ""
    return engagement.defender.seat if engagement.outcome.winner == "a" else engagement.attacker.seat


def _book(state: Campaign, run: Run, engagement: Engagement, outcome: Outcome, audience: list[str]) -> None:
    at, loser = state.sites[engagement.id], _loser(engagement)
    planet = state.atlas.planet_at.get(at, "")
    state.battles += 1
    landed = _unload(state, run, at, outcome)
    text = f"The fast assault on {engagement.place} lands {count(landed, 'army unit')}."
    if engagement.scenario != FAST_ASSAULT:
        text = f"{state.names[engagement.enemy_of(loser)]} defeats {state.names[loser]} at {engagement.place}."
    elif landed:
        state.beachheads[planet] = Beachhead(engagement.attacker.seat, landed)
    for id, fate in outcome.fates.items():
        if fate.state == "captured":
            captor = engagement.enemy_of(state.ships[id].owner)
            fleets = [fleet.id for fleet in state.fleets_at(at) if fleet.owner == captor]
            attach(state, fleets[0] if fleets else new_fleet(state, captor, at), [id])
        elif id == station_id(planet) and fate.state == "destroyed":
            remove_improvement(state, planet, "station")
    run.tell("battle", text, engagement.enemy_of(loser) if loser else "", engagement.id, audience=audience)
    apply_outcome(state.ships, run, engagement, outcome, audience)
    if station_id(planet) in state.ships and is_hulk(state.ships[station_id(planet)]):
        _lose_station(state, run, planet, audience)
    if loser:
        _abandon(state, run, at, loser, audience, engagement.scenario != FAST_ASSAULT)
    _after_action(state, run, outcome)


def _unload(state: Campaign, run: Run, at: Hex, outcome: Outcome) -> int:
    """Takes lost ships out of their fleets, with their cargo. Gives the troops that have landed."""
    landed = 0
    for fleet in state.fleets_at(at):
        states = {id: outcome.fates[id].state for id in fleet.ships if id in outcome.fates}
        troops = cargo_in(state, fleet, [id for id in states if states[id] == "landed"])[0]
        lost = {id: cargo_in(state, fleet, [id]) for id in states if states[id] in ("hulk", "destroyed", "captured")}
        left = tuple(id for id in fleet.ships if id not in lost or states[id] == "hulk")
        squads = fleet.infiltrators - sum(cargo[1] for cargo in lost.values())
        aboard = fleet.troops - troops - sum(cargo[0] for cargo in lost.values())
        state.change_fleet(fleet.id, ships=left, troops=aboard, infiltrators=squads)
        if not left:
            del state.fleets[fleet.id]
        for id, cargo in lost.items():
            tell_cargo_lost(run, state.ships[id], sum(cargo))
        landed += troops
    return landed


def _abandon(state: Campaign, run: Run, at: Hex, seat: str, audience: list[str], station_too: bool) -> None:
    """The side that gives up the field leaves its hulks, and its station unless that was to be taken by storm."""
    for ship in state.ships_in(*[fleet for fleet in state.fleets_at(at) if fleet.owner == seat]):
        if is_hulk(ship):
            lose_ship(state, run, ship.id, f"The hulk of {ship.name} is left behind.", audience)
    planet = state.atlas.planet_at.get(at, "")
    if station_too and station_id(planet) in state.ships and state.planets[planet].owner == seat:
        _lose_station(state, run, planet, audience)


def _lose_station(state: Campaign, run: Run, planet: str, audience: list[str]) -> None:
    remove_improvement(state, planet, "station")
    lose_ship(state, run, station_id(planet), f"The station of {state.atlas.name(planet)} is lost.", audience)


def _after_action(state: Campaign, run: Run, outcome: Outcome) -> None:
    """Experience, and the critical hits that crews can mend by themselves. A captor's reward replaces its roll."""
    rewarded = captors(state.ships, outcome)
    for seat in state.seats:
        notes = []
        ships = [ship for ship in survivors(state.ships, outcome) if ship.owner == seat]
        for ship in ships:
            learns = not profile_of(ship).leadership and all(ship.id != each.id for each in rewarded)
            if learns and run.successes("experience", 1, state.figures.experience_need):
                state.ships[ship.id] = promoted(ship, state.turn, 1)
                notes.append(f"{ship.name} has leadership {state.ships[ship.id].leadership}.")
            need = state.figures.field_repair_need
            left = tuple(each for each in ship.criticals if not run.successes("field-repair", 1, need))
            state.change_ship(ship.id, criticals=left)
            if len(left) < len(ship.criticals):
                notes.append(f"{ship.name} mends {count(len(ship.criticals) - len(left), 'critical hit')}.")
        if ships:
            run.tell("experience", " ".join(notes) or "No crew gains a rank.", seat, audience=[seat])


def _retreat(state: Campaign, run: Run, fleet: Flotilla) -> None:
    """Away from enemies if it can: back the way it came, or else towards its nearest other planet."""
    seat, atlas = fleet.owner, state.atlas
    havens = [atlas.at(id) for id in state.homes(seat) or state.holdings(seat) if atlas.at(id) != fleet.at]
    toward = atlas.moves(min(havens, key=atlas.moves(fleet.at).__getitem__) if havens else fleet.at)

    def danger(at: Hex) -> tuple[bool, bool, int]:
        return any(state.hostile(seat, other) for other in state.forces_at(at)), at != fleet.came_from, toward[at]

    to = min(atlas.steps[fleet.at], key=danger)
    state.change_fleet(fleet.id, at=to, route=(), fast_assault=False, beaten=True)
    run.tell("retreat", f"{fleet.name} falls back to {atlas.place(to)}.", seat, fleet.id, audience=[seat])
