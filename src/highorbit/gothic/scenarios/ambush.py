"""Convoy's attackers: rolling for them, hiding them under contact markers, and springing them."""

from typing import Final

from msgspec.structs import replace

from highorbit.core.geometry import direction, length
from highorbit.core.run import Run
from highorbit.core.schema.errors import Refused
from highorbit.core.schema.messages import Option
from highorbit.gothic.battle import Battle
from highorbit.gothic.classes import ship_classes
from highorbit.gothic.formation import unit_name
from highorbit.gothic.ground import around, facing, has_room, interior, middle
from highorbit.gothic.hazard import Hazard
from highorbit.gothic.markers import make_salvo, make_wave
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.scenarios.forces import unfit
from highorbit.gothic.scenarios.victory import value
from highorbit.gothic.schema.deployment import Call, Circle, ClusterOption, Contact, Ground, SpringCluster
from highorbit.gothic.staging import (
    call_for,
    contact,
    contacts_of,
    drop_subject,
    open_calls,
    put_contact,
    remove_contact,
    set_contacts,
    shuffle_contacts,
    unit_of,
    units_with,
)
from highorbit.gothic.words import count

SENSOR_RANGE: Final = 30.0
CRAFT_KINDS: Final = ["fighters", "bombers", "assault-boats"]
_TORPEDO_SPEED: Final = 30.0
# By roll: whether the force is of escorts, and the most that it may cost.
_FORCES: Final = {4: (True, 100), 5: (True, 150), 6: (False, 200)}


def check_list(battle: Battle) -> None:
    units = units_with(battle, "a", "undeployed")
    for unit in units:
        if not _fits(unit, 5) and not _fits(unit, 6):
            limits = "an escort squadron costs up to 150 points and a lone capital ship up to 200"
            raise unfit(battle, "a", f"{limits}, and {unit_name(unit)} costs {value(unit)}")
    capital = any(_fits(unit, 6) for unit in units) or (len(units) > 0 and _too_dear(units[0][0].profile.data.faction))
    if not any(_fits(unit, 4) for unit in units) or not capital:
        raise unfit(battle, "a", "the attackers' list needs an escort squadron of up to 100 points and a capital ship")


def _too_dear(faction: str) -> bool:
    """Whether even its cheapest capital ship is over the limit."""
    prices = [data.points for data in ship_classes() if data.faction == faction and data.type == "cruiser"]
    return min(prices, default=0) > _FORCES[6][1]


def roll_attackers(battle: Battle, run: Run, pairs: int) -> None:
    """Each force is the dearest on the attacker's list that fits, and has a sister if it is rolled again."""
    listed = units_with(battle, "a", "undeployed")
    rolls = run.roll("attack-rolls", 1, sides=3)[0] + pairs
    run.tell("set-up", f"{battle.fleet_name('a')} has {count(rolls, 'roll')} for its forces.", "a")
    taken: list[Ship] = []
    markers: list[Contact] = []
    for _ in range(rolls):
        roll = run.total("attackers", 1)
        if roll <= 3:
            markers += [Contact("new", "a", holds="torpedoes")] * roll
            run.tell("set-up", f"It gains {count(roll, 'cluster')} of ordnance.", "a")
            continue
        if roll == 6 and not any(_fits(unit, 6) for unit in listed):
            roll = 5
        fitting = [unit for unit in listed if _fits(unit, roll)]
        unit = max([unit for unit in fitting if unit[0] not in taken] or fitting, key=value)
        dearest = max(fitting, key=value)
        # An unused design is preferred, unless it belongs to the cheaper row of the table.
        unit = dearest if roll == 5 and _fits(unit, 4) else unit
        unit = _sisters(battle, unit) if unit[0] in taken else unit
        taken += unit
        markers.append(Contact("new", "a", holds="ships", units=(unit[0].id,)))
        run.tell("set-up", f"It gains {unit_name(unit)}.", "a")
    battle.ships = [ship for ship in battle.ships if ship.side == "b" or ship in taken]
    set_contacts(battle, [replace(marker, id=f"contact-{index + 1}") for index, marker in enumerate(markers)])
    shuffle_contacts(battle, run, "a")


def contents(battle: Battle, marker: Contact) -> str:
    if marker.units:
        return unit_name(unit_of(battle, marker.units[0]))
    if marker.state == "held":
        return "a cluster of ordnance"
    return "attack craft" if marker.holds == "attack-craft" else "deadfall torpedoes"


def ground(battle: Battle, call: Call) -> Ground | None:
    if call.kind == "lurk":
        return _hiding_places(battle)
    if call.kind != "ambush":
        return None
    found = [marker.at for marker in battle.staging.contacts if marker.id == call.detail]
    at = found[0] if found else middle(interior(battle, 0.0))
    enemies = battle.fleet("b")
    gap = min([length(ship.x - at[0], ship.y - at[1]) for ship in enemies], default=0.0)
    rule = "One ship starts on the marker. The rest face the same way, in formation and no closer to the enemy."
    near, away = (Circle(at, 0.0),), around(enemies, gap)
    return Ground(rule, (interior(battle, 0.0),), at, aim(battle, at), near, away, anchored=True, parallel=True)


def aim(battle: Battle, at: tuple[float, float]) -> float:
    """The heading to the nearest transport."""
    ships = [ship for ship in battle.fleet("b") if ship.has("transport")] or battle.fleet("b")
    if not ships:
        return 0.0
    return facing(at, min(ships, key=lambda ship: length(ship.x - at[0], ship.y - at[1])).at)


class Tripwire(Hazard):
    def __init__(self, distance: float, id: str) -> None:
        super().__init__(distance, "It comes within 30 cm of a contact marker, and activates it.", 0.0)
        self.id = id

    def resolve(self, battle: Battle, run: Run, piece: Piece) -> float:
        turn_up(battle, run, self.id)
        return 0.0


def turn_up(battle: Battle, run: Run, id: str) -> None:
    marker = replace(contact(battle, id), state="face-up")
    put_contact(battle, marker)
    run.tell("reveal", f"The contact is {contents(battle, marker)}.", "a", points=[marker.at], reveals=True)


def spring(battle: Battle, run: Run, marker: Contact) -> None:
    if marker.units:
        call_for(battle, "a", "ambush", marker.units[0], 0, marker.id)
        return
    if marker.holds == "attack-craft":
        strength = run.roll("cluster", 1, sides=3)[0] + 1
        text = f"The cluster holds {strength} squadrons."
    else:
        strength = run.total("cluster", 1) + 2
        text = f"The deadfall salvo has strength {strength}."
    put_contact(battle, replace(marker, strength=strength))
    call_for(battle, "a", "cluster", marker.id)
    run.tell("set-up", text, "a")


def cluster_options(battle: Battle, side: str) -> list[Option]:
    return [
        ClusterOption(call.subject, _squadrons(contact(battle, call.subject)), CRAFT_KINDS)
        for call in open_calls(battle, side)
        if call.kind == "cluster"
    ]


def launch_cluster(battle: Battle, run: Run, side: str, command: SpringCluster) -> None:
    if not any(call.kind == "cluster" and call.subject == command.contact for call in open_calls(battle, side)):
        raise Refused("Convoy", "That contact marker is not a cluster that has just been activated.")
    marker = contact(battle, command.contact)
    if len(command.craft) != _squadrons(marker) or any(kind not in CRAFT_KINDS for kind in command.craft):
        wanted = count(_squadrons(marker), "squadron")
        raise Refused("Convoy", f"The cluster holds {wanted} of fighters, bombers or assault boats.")
    x, y = marker.at
    if not command.craft:
        made = [make_salvo(battle, side, x, y, command.heading, max(1, marker.strength), _TORPEDO_SPEED)]
    elif command.singly:
        offsets = [direction(90.0 * index) for index in range(len(command.craft))]
        made = [
            make_wave(battle, side, x + 1.5 * offsets[index][0], y + 1.5 * offsets[index][1], [kind])
            for index, kind in enumerate(command.craft)
        ]
    else:
        made = [make_wave(battle, side, x, y, command.craft)]
    drop_subject(battle, marker.id)
    remove_contact(battle, marker.id)
    run.tell("arrive", f"The {contents(battle, marker)} come to life.", side, made[0].id, points=[marker.at])


def _squadrons(marker: Contact) -> int:
    return int(marker.strength) if marker.holds == "attack-craft" else 0


def _fits(unit: list[Ship], roll: int) -> bool:
    escorts, most = _FORCES[roll]
    return unit[0].profile.escort == escorts and (escorts or len(unit) == 1) and value(unit) <= most


def _sisters(battle: Battle, unit: list[Ship]) -> list[Ship]:
    names = {ship.name for ship in battle.ships} | {ship.squadron for ship in battle.ships}
    squadron = _numbered(unit[0].squadron, names) if unit[0].squadron else ""
    ships: list[Ship] = []
    for model in unit:
        id = f"a{len([ship for ship in battle.ships if ship.side == 'a']) + 1}"
        ship = Ship(id, _numbered(model.profile.name, names), "a", model.profile)
        ship.status, ship.squadron, ship.leadership = "undeployed", squadron, 0
        battle.ships.append(ship)
        ships.append(ship)
    return ships


def _numbered(stem: str, names: set[str]) -> str:
    number = 2
    while f"{stem[:70]} {number}" in names:
        number += 1
    names.add(f"{stem[:70]} {number}")
    return f"{stem[:70]} {number}"


def _hiding_places(battle: Battle) -> Ground:
    area = interior(battle, 30.0)
    places = [marker.at for marker in contacts_of(battle, "a", "face-down")]
    rule = "A marker goes at least 30 cm from every edge and every other marker."
    spaced = Ground(rule, (area,), middle(area), away=tuple([Circle(at, 30.0) for at in places]))
    if has_room(battle, spaced):
        return spaced
    fewest = min([places.count(at) for at in places])
    stacks = tuple([Circle(at, 0.0) for at in places if places.count(at) == fewest])
    return Ground("The table is full, so a marker goes on top of another.", (area,), middle(area), near=stacks)
