"""The movement phase: flying, falling, crashing, ramming and towing."""

from typing import Final

from highorbit.bombardment.courses import MOVING, Course, chart, crash_strength, in_tow, ram_strength
from highorbit.bombardment.figures import GUNNERY, LEVELS, LOWER, SURFACE, counted, inches
from highorbit.bombardment.harm import batter, lose, need_to_hit, release, successes
from highorbit.bombardment.hiding import overfly
from highorbit.bombardment.schema.commands import FlyShip
from highorbit.bombardment.schema.state import Piece
from highorbit.bombardment.siege import Siege, distance, spot
from highorbit.core.geometry import TOLERANCE, heading_of
from highorbit.core.run import Run
from highorbit.core.schema.messages import Choice, Question

_ENDINGS: Final = {"hold": "in", "climb": "and climbs to", "descend": "and descends to", "fall": "and falls into"}


def unmoved(siege: Siege) -> list[Piece]:
    return [ship for ship in siege.of(siege.side, "ship") if "move" not in ship.used]


def fly(siege: Siege, run: Run, move: FlyShip) -> None:
    ship = siege.own(move.ship, MOVING)
    course = chart(siege, ship, move)
    if course.fate == "flee":
        how = "jumps into interspace" if move.drive == "interspatial" else "leaves the table"
        lose(siege, run, ship, "fled", f"{ship.name} {how}, and has fled.")
        return
    ship.used += ("move",)
    if move.drive == "blast-off":
        ship.dark, ship.shields = True, 0
        release(siege, ship)
    elif move.drive != "main":
        ship.boosted = siege.turn
    towed = in_tow(siege, ship) if move.carry else None
    dx, dy, level = course.x - ship.x, course.y - ship.y, ship.level
    if level != SURFACE or course.level != SURFACE:
        _travel(siege, run, ship, course, _telling(ship, move, course), move.drive == "tunnelling")
    if towed is not None:
        if towed.side == ship.side:
            towed.used += ("move",)
        carried = Course(towed.x + dx, towed.y + dy, course.distance, course.level, "hold")
        _travel(siege, run, towed, carried, f"{towed.name} is carried along.", False)
    if move.ram:
        _ram(siege, run, ship, siege.pieces[move.ram])
    if course.fate == "crash" and ship.status == "active":
        design = siege.design(ship)
        text = f"{ship.name} crashes, for {counted(design.size, 'hit')} of strength {crash_strength(design)}."
        run.tell("crash", text, ship.side, target=ship.id, points=[spot(ship)])
        batter(siege, run, ship, design.size, crash_strength(design))
    if course.level < level and ship.held_by:
        _follow_down(siege, run, siege.pieces[ship.held_by], ship)
    _cut_beams(siege, run)


def hold_still(siege: Siege, run: Run) -> None:
    """At the end of the phase, gravity takes every ship that has not moved."""
    for ship in unmoved(siege):
        fly(siege, run, FlyShip(ship.id))


def _telling(ship: Piece, move: FlyShip, course: Course) -> str:
    if move.drive == "blast-off":
        return f"{ship.name} shuts everything down and blasts off to {LEVELS[course.level]}."
    if course.fate == "land":
        return f"{ship.name} lands."
    verb = "tunnels" if move.drive == "tunnelling" else "thrusts" if move.drive == "thrusters" else "flies"
    went = f"{verb} {inches(course.distance)}" if course.distance > TOLERANCE else "stays put"
    if course.fate == "crash":
        return f"{ship.name} {went}, and drops out of the sky."
    return f"{ship.name} {went} {_ENDINGS[course.fate]} {LEVELS[course.level]}."


def _travel(siege: Siege, run: Run, ship: Piece, course: Course, text: str, tunnelled: bool) -> None:
    """A ship flies at the level on which it began, or just above the ground, and changes level at the end."""
    start, low = spot(ship), ship.level <= LOWER and not tunnelled
    if course.distance > TOLERANCE:
        ship.heading = heading_of(course.x - ship.x, course.y - ship.y)
    if course.level != ship.level:
        ship.shifted = siege.turn
    ship.x, ship.y, ship.level = course.x, course.y, course.level
    run.tell("land" if course.fate == "land" else "move", text, ship.side, ship.id, points=[start, spot(ship)])
    if low or ship.level <= LOWER:
        overfly(siege, run, ship, start if low else spot(ship))


def _ram(siege: Siege, run: Run, ship: Piece, target: Piece) -> None:
    design, struck = siege.design(ship), siege.design(target)
    if not successes(run, ship.name, "ram", 1, need_to_hit(struck.aspect)):
        run.tell("miss", f"{ship.name} tries to ram {target.name}, and misses.", ship.side, ship.id, target.id)
        return
    strength = ram_strength(design)
    text = f"{ship.name} rams {target.name}, for {counted(design.size, 'hit')} of strength {strength}."
    run.tell("ram", text, ship.side, ship.id, target.id)
    batter(siege, run, target, design.size, strength)
    batter(siege, run, ship, struck.size, strength)


def _follow_down(siege: Siege, run: Run, holder: Piece, ship: Piece) -> None:
    if ship.level == SURFACE or holder.shifted == siege.turn or _stretched(holder, ship):
        return
    text = f"{ship.name} has dropped to {LEVELS[ship.level]}. Does {holder.name} drop with it?"
    choices = [Choice("follow", "Drop, and keep hold"), Choice("let-go", "Let go")]
    if run.ask(Question(holder.side, "follow", holder.id, text, choices, "let-go", "let-go")) == "follow":
        course = Course(holder.x, holder.y, 0.0, ship.level, "descend")
        _travel(siege, run, holder, course, f"{holder.name} drops with it.", False)


def _stretched(holder: Piece, ship: Piece) -> bool:
    return distance(holder, ship) > GUNNERY.tractor_range + TOLERANCE


def _cut_beams(siege: Siege, run: Run) -> None:
    for ship in siege.pieces.values():
        if ship.held_by:
            holder = siege.pieces[ship.held_by]
            if holder.level != ship.level or _stretched(holder, ship):
                ship.held_by = ""
                run.tell("released", f"The tractor beam on {ship.name} is cut.", holder.side, holder.id, ship.id)
