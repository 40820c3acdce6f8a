"""The scenario's set-up, arrivals and ending."""

from typing import Final

from msgspec.structs import replace

from highorbit.core.geometry import direction
from highorbit.core.run import Run
from highorbit.core.schema.errors import BadInput
from highorbit.core.schema.messages import Ban
from highorbit.gothic.battle import SIDES, Battle
from highorbit.gothic.classes import find_class, ship_classes
from highorbit.gothic.formation import unit_name
from highorbit.gothic.ground import nearest
from highorbit.gothic.modules.defences.kinds import is_ground, is_stationary
from highorbit.gothic.phases.deployment import lower_roll_deploys
from highorbit.gothic.pieces import Ship
from highorbit.gothic.rerolls import rerolls_left
from highorbit.gothic.scenarios import arrivals
from highorbit.gothic.scenarios.invasion import objectives
from highorbit.gothic.scenarios.invasion.assaults import has_low_orbit, offer_assault, why_busy, why_no_orders
from highorbit.gothic.scenarios.invasion.decks import CARDS, DECKS, MISSION_RULES, objective_text
from highorbit.gothic.scenarios.invasion.missions import (
    CARDS_EACH,
    DOCK,
    SLOTS,
    Mission,
    credit,
    dock,
    draw,
    missions,
    to_come,
    turn_over,
    undrawn,
)
from highorbit.gothic.scenarios.invasion.muster import Muster, eligible
from highorbit.gothic.scenarios.planetary_assault import LANDING
from highorbit.gothic.scenarios.staged import BIOSPHERES, Staged, random_edge
from highorbit.gothic.scenarios.worlds import world
from highorbit.gothic.schema.deployment import Area, Call, Contact, Ground, SetUpChoice
from highorbit.gothic.schema.setup import ClassData
from highorbit.gothic.schema.table import ScoreLine
from highorbit.gothic.set_up_options import chosen
from highorbit.gothic.staging import (
    as_side,
    call_for,
    contact,
    contacts_of,
    due,
    invite,
    put_contact,
    remove_contact,
    set_contacts,
    waiting,
)
from highorbit.gothic.surface import LOW_ORBIT
from highorbit.gothic.terrain.features import obstructed
from highorbit.gothic.terrain.generate import PlanetRequest, lay_out
from highorbit.gothic.terrain.low_orbit import ENTER
from highorbit.gothic.words import count, listed

_DOCK_CLASS: Final = "Civil Dock"
_ARRIVAL_NEED: Final = 4
_SLIDE: Final = 25.0
_NO_LOW_ORBIT: Final = Ban("Invasion", "This battle is played without a low orbit table.")
# With a side, the battle's note that its re-roll has been used.
_REROLL_SPENT: Final = "reroll-spent-"
_LABELS: Final = {
    "vanguard": "Place your first mission card",
    "approach": "Place the next mission card",
    "shift": "Slide the mission card",
    "emplace": "Site the ground defence",
}


class Invasion(Staged):
    def __init__(self) -> None:
        super().__init__(
            "invasion",
            "Invasion",
            "Two scattered navies stumble into each other over an Imperial world, each ship with orders of its own.",
            "No fleets are chosen. Each side draws five mission cards, which bring its ships and its objectives.",
            0,
            0,
        )
        self.parts = ("Invaders", "Defenders")
        self.dealt_factions = [DECKS[side].faction for side in SIDES]
        self.dealt_points = 250 * CARDS_EACH
        self.marker_name = "mission card"
        self.choices = [
            SetUpChoice("low-orbit", "Low orbit table", ("with", "without")),
            SetUpChoice("face-down", "Your own face-down cards", ("known", "unknown")),
        ]

    def classes_needed(self, classes: list[ClassData]) -> list[ClassData]:
        kinds = MISSION_RULES.forces.values()
        found = [
            data for name in self.dealt_factions for kind in kinds for data in eligible(kind, name, ship_classes())
        ]
        return [*found, find_class(_DOCK_CLASS)]

    def check_forces(self, battle: Battle) -> None:
        if "sub-plots" in battle.setting.rules:
            raise BadInput("rules: sub-plots cannot be used in Invasion, where the mission cards set every objective")

    def check(self, battle: Battle) -> None:
        for side in SIDES:
            for key in [f"{owner}{slot}" for slot in SLOTS[side] for owner in ("", f"{side}:", "?:")]:
                if key in battle.notes and battle.notes[key] not in CARDS[side]:
                    raise BadInput(f"notes.{key}: the {DECKS[side].faction} deck has no card {battle.notes[key]!r}")
        for marker in battle.staging.contacts:
            if marker.id not in SLOTS[marker.side]:
                raise BadInput(f"staging.contacts[{marker.id}].id: choose from {', '.join(SLOTS[marker.side])}")

    def set_up(self, battle: Battle, run: Run) -> None:
        width, height = battle.setting.width, battle.setting.height
        lay_out(battle, run, BIOSPHERES, PlanetRequest(width / 2, height / 2, "large", has_low_orbit(battle)))
        _place_dock(battle, run)
        lower_roll_deploys(battle, run)
        for side in SIDES:
            _draw(battle, run, side, "", "vanguard")

    def call_kinds(self) -> dict[str, str]:
        return {"vanguard": "contact", "approach": "contact", "shift": "contact", "join": "unit", "emplace": "unit"}

    def call_label(self, battle: Battle, call: Call) -> str:
        return _LABELS.get(call.kind, "Deploy" if battle.phase == "deployment" else "Move on")

    def ground(self, battle: Battle, call: Call) -> Ground | None:
        if call.kind == "emplace":
            edge = Area(LOW_ORBIT.left, 0.0, LOW_ORBIT.left + LOW_ORBIT.width, 0.0, 0.0, 0.0)
            rule = "Ground defences stand on the planet's edge of the low orbit table."
            return Ground(rule, (edge,), (LOW_ORBIT.left + LOW_ORBIT.width / 2, 0.0))
        found, berth = arrivals.ground(battle, call, _SLIDE), dock(battle)
        if call.kind != "approach" or berth is None:
            return found
        # Most missions lead to the dock or the planet, so the suggestion is the shortest way there.
        return replace(found, wish=nearest(battle, found, berth.x, berth.y))

    def placed(self, battle: Battle, run: Run, call: Call, ships: list[Ship]) -> None:
        if call.kind == "vanguard" and not due(battle):
            # Both are face up before either side chooses its ships.
            for mission in [_reveal(battle, run, marker) for marker in battle.staging.contacts]:
                _bring_on(battle, run, mission)
        elif ships:
            arrivals.tick_off(battle, call.side)
            _pass_on_reroll(battle, call.side)

    def start_of_phase(self, battle: Battle, run: Run) -> None:
        side = battle.side
        # A captured ship loses its commander, and with him the record of the re-roll.
        for ship in battle.ships:
            if ship.flagship and ship.rerolls == 0:
                battle.note(_REROLL_SPENT + ship.side, True)
        if battle.phase == "movement":
            _pass_on_reroll(battle, side)
            for marker in contacts_of(battle, side, "face-down"):
                _roll_to_arrive(battle, run, marker)
        elif battle.phase == "end" and undrawn(battle, side):
            _draw(battle, run, side, random_edge(run), "approach")

    def end_of_phase(self, battle: Battle, run: Run) -> None:
        if battle.phase == "movement":
            for ship in battle.ships:
                if ship.side == battle.side:
                    offer_assault(battle, run, ship)
        elif battle.phase == "end":
            objectives.ended_turn(battle, run, battle.side)
            for ship in battle.ships:
                if LANDING in ship.notes:
                    ship.note(LANDING, None)

    def why_not_act(self, battle: Battle, ship: Ship, act: str) -> Ban | None:
        return _NO_LOW_ORBIT if act == ENTER and not has_low_orbit(battle) else why_busy(battle, ship, act)

    def why_not_order(self, battle: Battle, ship: Ship, order: str) -> Ban | None:
        return why_no_orders(battle, ship)

    def after_move(self, battle: Battle, run: Run, ship: Ship) -> None:
        if ship.active:
            objectives.moved(battle, run, ship)

    def leaves_table(self, battle: Battle, run: Run, ship: Ship, edge: str) -> bool:
        objectives.left_table(battle, run, ship, edge)
        return False

    def damaged(self, battle: Battle, run: Run, ship: Ship, hits_before: int) -> None:
        objectives.harmed(battle, run, ship, hits_before)
        _pass_on_reroll(battle, ship.side)

    def raided(self, battle: Battle, run: Run, side: str, target: Ship) -> None:
        if not target.profile.scenery:
            credit(battle, run, side, "raid", 1.0)

    def boarding_won(self, battle: Battle, run: Run, attackers: list[Ship], target: Ship) -> None:
        if target.id == DOCK:
            credit(battle, run, attackers[0].side, "board-dock", 1.0)

    def objective(self, battle: Battle, side: str) -> str:
        coming = to_come(battle, side)
        yet = f" Yet to arrive: {count(coming, 'card')}." if coming else ""
        return f"Only mission cards score. {self.standing(battle, side)}{yet}"

    def score(self, battle: Battle, side: str) -> list[ScoreLine]:
        return [
            ScoreLine("", mission.card.name, mission.points) for mission in missions(battle, side) if mission.points
        ]

    def why_over(self, battle: Battle) -> str | None:
        for side in SIDES:
            if not to_come(battle, side) and not any(_fights_on(ship) for ship in battle.ships if ship.side == side):
                return f"{battle.fleet_name(side)} has no ships left on the table."
        return None


def _fights_on(ship: Ship) -> bool:
    return (ship.active or waiting(ship)) and not is_stationary(ship.profile)


def _place_dock(battle: Battle, run: Run) -> None:
    planet, well = world(battle)
    ux, uy = direction(60.0 * run.total("dock", 1) + 30.0)
    ship = Ship(DOCK, "The Dock", "b", battle.setting.profile(_DOCK_CLASS))
    halfway = (planet.radius + well) / 2
    orbits = [halfway + sign * step for step in range(int(well - halfway)) for sign in (1, -1)]
    places = [(round(planet.at[0] + ux * orbit, 1), round(planet.at[1] + uy * orbit, 1)) for orbit in orbits]
    x, y = next((at for at in places if not obstructed(battle, at[0], at[1], ship.radius)), places[0])
    ship.place(x, y, 0.0)
    battle.ships.append(ship)
    run.tell("deploy", "An orbital dock circles the planet.", "b", DOCK, points=[ship.at])


def _draw(battle: Battle, run: Run, side: str, edge: str, kind: str) -> None:
    slot = undrawn(battle, side)[0]
    draw(battle, run, side, slot, chosen(battle, "face-down", "unknown"))
    set_contacts(battle, [*battle.staging.contacts, replace(Contact(slot, as_side(side)), edge=edge)])
    call_for(battle, side, kind, slot)
    where = f", which nears the {edge} edge" if edge else ""
    run.tell("set-up", f"{battle.fleet_name(side)} draws a mission card{where}.", side, reveals=True)


def _roll_to_arrive(battle: Battle, run: Run, marker: Contact) -> None:
    if run.successes("arrival", 1, _ARRIVAL_NEED):
        _bring_on(battle, run, _reveal(battle, run, marker))
    else:
        invite(battle, marker.side, "shift", marker.id)
        run.tell("set-up", f"The card on the {marker.edge} edge has yet to arrive.", marker.side, points=[marker.at])


def _reveal(battle: Battle, run: Run, marker: Contact) -> Mission:
    side = marker.side
    mission = turn_over(battle, run, side, marker.id)
    put_contact(battle, replace(marker, state="face-up"))
    objectives.lay_out_objective(battle, run, mission, marker)
    text = f"{battle.fleet_name(side)} turns over {mission.card.name}. {objective_text(mission.card)}"
    run.tell("reveal", text, side, points=[marker.at], reveals=True)
    return mission


def _bring_on(battle: Battle, run: Run, mission: Mission) -> None:
    side, marker = mission.side, contact(battle, mission.slot)
    muster = Muster(battle, run, mission, has_low_orbit(battle))
    muster.raise_forces(mission.card.forces)
    if not muster.units:
        remove_contact(battle, marker.id)
        return
    put_contact(battle, replace(marker, units=tuple([unit[0].id for unit in muster.units])))
    for unit in muster.units:
        call_for(battle, side, "emplace" if is_ground(unit[0].profile) else "join", unit[0].id, 0, marker.id)
    run.tell("set-up", f"{mission.card.name} brings {listed([unit_name(unit) for unit in muster.units])}.", side)


def _pass_on_reroll(battle: Battle, side: str) -> None:
    """The re-roll is the fleet's and not a commander's, so it goes to whichever ship can still use it."""
    own = [ship for ship in battle.ships if ship.side == side]
    holder = next((ship for ship in own if ship.flagship), None)
    if holder is not None and (holder.rerolls == 0 or (holder.active and rerolls_left(holder))):
        return
    able = [ship for ship in own if ship.active and ship.hits and not ship.suffers("bridge") and _fights_on(ship)]
    if able and (holder is not None or _REROLL_SPENT + side not in battle.notes):
        heir = max(able, key=lambda ship: ship.hits)
        heir.flagship, heir.commander, heir.rerolls = True, "Senior captain", 1 if holder is None else holder.rerolls
        if holder is not None:
            holder.flagship, holder.commander, holder.rerolls = False, "", 0
