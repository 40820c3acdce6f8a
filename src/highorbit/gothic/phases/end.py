"""The End Phase: damage control, fires, and blast markers fading."""

from typing import Final

from highorbit.core.geometry import NEVER, length
from highorbit.core.run import Run
from highorbit.core.schema.messages import Choice, Modifier, Question
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle, other_side, with_quadrants
from highorbit.gothic.criticals import lasting
from highorbit.gothic.damage import lose_hits
from highorbit.gothic.pieces import BlastMarker, Ship
from highorbit.gothic.profile import half
from highorbit.gothic.words import count, figure, listed

_MOST_URGENT: Final = [
    "orbit",
    "fire",
    "reactors",
    "spore-cysts",
    "synapse",
    "weapons",
    "mainsail-shredded",
    "engine-room",
    "mast-lines",
    "leech",
    "thrusters",
    "batteries",
    "main-armament",
    "ordnance-bays",
    "lances",
    "port",
    "starboard",
    "prow",
    "dorsal",
    "keel",
    "solar-sails",
    "thorax",
    "mainsail-scarred",
    "polarization",
    "fins",
    "superstructure",
    "manoeuvring",
    "infinity-circuit",
    "shields",
    "bridge",
]


def finish_turn(battle: Battle, run: Run) -> None:
    for side in (battle.side, other_side(battle.side)):
        for ship in with_quadrants(battle.fleet(side)):
            if ship.criticals and ship.active:
                _damage_control(battle, run, ship)
                _burn(battle, run, ship)
    _remove_blast_markers(battle, run)
    for ship in with_quadrants(battle.ships):
        if ship.braced:
            ship.braced_turns -= 1
            if ship.braced_turns <= 0:
                ship.order = ""
                ship.braced_turns = 0
    for marker in battle.ordnance:
        marker.attacked_last_turn, marker.attacked = marker.attacked, ()
    battle.orders_failed = False


def _damage_control(battle: Battle, run: Run, ship: Ship) -> None:
    damaged = [row for row in lasting(battle, ship) if row.repairable]
    if not damaged or (ship.profile.escort and not ship.suffers("leech")):
        return
    hampered = blast.in_contact(battle, ship) > 0
    dice, notes = half(ship.hits) if hampered else ship.hits, ["halved by blast markers"] if hampered else []
    changes: list[Modifier] = []
    for module in battle.setting.modules:
        module.repair_dice(battle, ship, changes)
    for change in changes:
        dice += change.amount
        notes.append(
            f"{count(abs(change.amount), 'die', 'dice')} {'up' if change.amount > 0 else 'down'} for {change.reason}"
        )
    repairs = run.successes("repair", max(0, dice), 6, by=ship.name)
    if repairs < len(damaged) and any(module.rerolls_repairs(battle, ship) for module in battle.setting.modules):
        repairs += run.successes(
            "repair", max(0, dice - repairs), 6, [Modifier(0, "the failures are re-rolled")], by=ship.name
        )
    repairs = min(len(damaged), repairs)
    crews = "The repair crews" + (f", {listed(notes)}," if notes else "")
    run.tell("damage-control", f"{crews} make {count(repairs, 'repair')} aboard {ship.name}.", ship.side, ship.id)
    make_repairs(battle, run, ship, repairs)


def make_repairs(battle: Battle, run: Run, ship: Ship, repairs: int) -> None:
    """No more than the ship has repairable critical hits."""
    damaged = [row for row in lasting(battle, ship) if row.repairable]
    damaged.sort(key=lambda row: _MOST_URGENT.index(str(row.id)))
    for left in range(repairs, 0, -1):
        row = damaged[0]
        if left < len(damaged):
            choices = list({Choice(str(each.id), each.name): 0 for each in damaged})
            text = f"{ship.name} can make {count(left, 'repair')}. Which comes first?"
            chosen = run.ask(Question(ship.side, "repair", ship.id, text, choices, choices[0].id, choices[0].id))
            row = next(each for each in damaged if each.id == chosen)
        damaged.remove(row)
        criticals = list(ship.criticals)
        criticals.remove(str(row.id))
        ship.criticals = tuple(criticals)
        run.tell("repair", f"Put right aboard {ship.name}: {row.name.lower()}.", ship.side, ship.id, ship.id)


def _burn(battle: Battle, run: Run, ship: Ship) -> None:
    fires = ship.criticals.count("fire")
    if fires:
        run.tell("fire", f"{ship.name} still has {count(fires, 'fire')} burning.", target=ship.id)
        lose_hits(battle, run, ship, fires, 0)


def _remove_blast_markers(battle: Battle, run: Run) -> None:
    ships = [ship for ship in battle.ships if ship.on_table]
    loose = [marker for marker in battle.blast_markers if not any(blast.touching(marker, ship) for ship in ships)]
    if not loose:
        return
    number = min(len(loose), run.total("blast-removal", 1, by=battle.fleet_name(battle.side)))
    run.tell("blast-removal", f"{battle.fleet_name(battle.side)} clears {count(number, 'blast marker')}.", battle.side)
    # The markers nearest to a side's ships are those most likely to slow them and spoil their aim.
    fleet = battle.fleet(battle.side)
    loose.sort(key=lambda marker: _nearest(marker, fleet)[0])
    choices = [Choice(marker.id, _nearest(marker, fleet)[1], (marker.x, marker.y)) for marker in loose]
    for left in range(number, 0, -1):
        chosen = choices[0].id
        if left < len(choices):
            text = f"Choose a blast marker to remove ({left} to go)."
            chosen = run.ask(Question(battle.side, "blast-marker", str(left), text, choices, chosen, chosen))
        choices = [choice for choice in choices if choice.id != chosen]
        battle.blast_markers = [marker for marker in battle.blast_markers if marker.id != chosen]


def _nearest(marker: BlastMarker, fleet: list[Ship]) -> tuple[float, str]:
    least, name = NEVER, ""
    for ship in fleet:
        distance = length(ship.x - marker.x, ship.y - marker.y)
        if distance < least:
            least, name = distance, ship.name
    return least, f"{figure(least)} cm from {name}" if name else "Blast marker"
