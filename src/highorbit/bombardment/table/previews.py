"""The legal command nearest to what a player is aiming at, and what would come of it."""

from msgspec.structs import replace

from highorbit.bombardment.aiming import RULES
from highorbit.bombardment.arrivals import EDGES, on_edge
from highorbit.bombardment.city import HALF, gap, section_at
from highorbit.bombardment.courses import MOVING, chart, crash_strength, ram_strength, reach, why_not_fly
from highorbit.bombardment.designs import points
from highorbit.bombardment.figures import (
    GRAVITY,
    GUNNERY,
    INFANTRY,
    LEVELS,
    LOWER,
    ORBIT,
    SURFACE,
    counted,
    inches,
)
from highorbit.bombardment.firing import check_use
from highorbit.bombardment.harm import need_to_hit
from highorbit.bombardment.schema.commands import Arrange, FlyShip, Posting, SendSquads, UseSystem
from highorbit.bombardment.schema.state import Piece
from highorbit.bombardment.schema.table import RangeRing, SiegePreview
from highorbit.bombardment.setting_up import faults, interspatial_limit, may_start_at, spare_troops
from highorbit.bombardment.siege import SETTING_UP, Siege, spot
from highorbit.bombardment.table.controls import shot_detail
from highorbit.bombardment.troops import RULE, check_sending
from highorbit.core.geometry import clamp, length
from highorbit.core.schema.errors import Refused
from highorbit.core.schema.messages import Ban, Command, Point

_FATES = {"hold": "staying in", "climb": "climbing to", "descend": "descending to", "fall": "falling into"}
_VERBS = {"beams": "Fire at", "missiles": "Launch at", "scan": "Scan", "tractor": "Lock on to"}


def preview(view: Siege, seat: str, aim: Command) -> SiegePreview:
    if seat == view.side:
        if isinstance(aim, Arrange) and view.phase in SETTING_UP:
            return _arrangement(view, aim)
        if isinstance(aim, FlyShip) and view.phase == "movement":
            return _flight(view, view.own(aim.ship, MOVING), aim)
        if isinstance(aim, UseSystem) and view.phase == "fire":
            return _shot(view, aim)
        if isinstance(aim, SendSquads) and view.phase == "assault":
            return _sending(view, view.find(aim.piece, RULE), aim)
    raise Refused("The Turn", "That cannot be done now.")


def _arrangement(view: Siege, aim: Arrange) -> SiegePreview:
    postings = [_snapped(view, posting) for posting in aim.postings]
    found = faults(view, postings)
    if view.phase == "approach":
        jumping = [view.pieces[p.piece] for p in postings if p.turn and p.piece in view.pieces]
        spent = sum(points(view.design(ship)) for ship in jumping)
        summary = f"{spent} of at most {interspatial_limit(view)} points come by interspatial drive."
    else:
        left = spare_troops(view) - sum(posting.troops for posting in postings)
        summary = f"{counted(max(0, left), 'squad')} left {'for the batteries' if view.phase == 'city' else 'over'}."
    label = {"city": "Build the city", "defences": "Place the defences", "approach": "Begin the attack"}[view.phase]
    ban = found[0][1] if found else None
    return SiegePreview(Arrange(postings), label, summary, ban, blamed=[id for id, _ in found])


def _snapped(view: Siege, posting: Posting) -> Posting:
    """Sections go on whole inches, so that they meet. A ship too near the city goes back to the nearest edge."""
    inset, digits = (HALF, 0) if view.phase == "city" else (0.0, 1)
    x = clamp(round(posting.at[0], digits), inset, view.theatre.width - inset)
    y = clamp(round(posting.at[1], digits), inset, view.theatre.height - inset)
    at = (x, y)
    if posting.turn:
        at = on_edge(view, posting.edge, x, y)
    elif view.phase == "approach" and not may_start_at(view, x, y):
        at = min((on_edge(view, edge, x, y) for edge in EDGES), key=lambda to: length(to[0] - x, to[1] - y))
    return replace(posting, at=at)


def _within(view: Siege, piece: Piece, to: Point, most: float, notches: list[float]) -> Point:
    """On the table and within reach. A length just short of a notch is taken to mean it."""
    dx = clamp(to[0], 0.0, view.theatre.width) - piece.x
    dy = clamp(to[1], 0.0, view.theatre.height) - piece.y
    apart = length(dx, dy)
    if apart < 0.4:
        return spot(piece)
    wanted = min(most, next((notch for notch in notches if 0 < notch - apart < 0.3), apart))
    x, y = piece.x + dx * wanted / apart, piece.y + dy * wanted / apart
    return clamp(round(x, 3), 0.0, view.theatre.width), clamp(round(y, 3), 0.0, view.theatre.height)


def _flight(view: Siege, ship: Piece, aim: FlyShip) -> SiegePreview:
    speed, hold = reach(view, ship, aim.drive), GRAVITY.hold[ship.level]
    rings = []
    if aim.drive in ("main", "thrusters", "tunnelling"):
        climb = GRAVITY.climb[ship.level] if ship.level < ORBIT else 0.0
        rings.append(RangeRing(speed, f"Drive {inches(speed)}"))
        if aim.altitude == "up" and climb and aim.drive != "tunnelling":
            rings.append(RangeRing(climb, f"Climbs from {inches(climb)}", True))
        elif aim.altitude == "hold" and hold and ship.shifted != view.turn:
            rings.append(RangeRing(hold, f"{'Crashes' if ship.level == LOWER else 'Falls'} under {inches(hold)}", True))
        if aim.altitude == "down" and ship.level == LOWER:
            aim = replace(aim, to=None)
        elif aim.to is not None:
            aim = replace(aim, to=_within(view, ship, aim.to, speed, [hold, climb]))
    shown = SiegePreview(aim, "Move", at=aim.to or spot(ship), level=ship.level, rings=rings)
    shown.ban = why_not_fly(view, ship, aim)
    if shown.ban is None:
        _describe_flight(view, ship, aim, shown)
    return shown


def _describe_flight(view: Siege, ship: Piece, aim: FlyShip, shown: SiegePreview) -> None:
    course, design = chart(view, ship, aim), view.design(ship)
    shown.at, shown.level = (course.x, course.y), course.level
    if course.fate == "flee":
        shown.label = "Flee"
        shown.warnings.append(f"{ship.name} leaves the battle for good, and the enemy scores half its points.")
    elif course.fate == "land":
        under = section_at(view, ship.x, ship.y)
        shown.label, shown.summary = "Land", f"Lands safely in {under.name if under else 'the open'}."
    elif course.fate == "crash":
        shown.label = "Crash"
        harm = f"{counted(design.size, 'hit')} of strength {crash_strength(design)}"
        shown.warnings.append(f"Too slow: {ship.name} will crash, and take {harm}.")
    elif course.level == SURFACE:
        shown.label, shown.summary = "Stay on the ground", "To take off, climb."
    else:
        shown.summary = f"{inches(course.distance)}, {_FATES[course.fate]} {LEVELS[course.level]}."
        if course.fate == "fall":
            shown.label = "Move and fall"
            shown.warnings.append(f"Too slow: {ship.name} will fall into {LEVELS[course.level]}.")
        if design.drive < GRAVITY.hold[course.level]:
            shown.warnings.append(f"Its drive of {design.drive}″ cannot keep it there next turn.")
    if aim.drive == "blast-off":
        shown.label = "Blast off"
        shown.warnings.append("No weapons, shields or other systems until its next turn.")
    if aim.ram:
        struck = view.design(view.pieces[aim.ram])
        shown.label = "Ram"
        hits = f"deals {design.size} and takes {struck.size} hits of strength {ram_strength(design)}"
        shown.warnings.append(f"On {need_to_hit(struck.aspect)}+ it {hits}.")


def _shot(view: Siege, aim: UseSystem) -> SiegePreview:
    piece, target = view.own(aim.piece, RULES[aim.system]), view.find(aim.target, RULES[aim.system])
    shown = SiegePreview(aim, f"{_VERBS[aim.system]} {target.name}", at=spot(target), level=target.level)
    try:
        check_use(view, aim)
        shown.summary = f"{piece.name}: {shot_detail(view, piece, aim.system, target)}."
    except Refused as refusal:
        shown.ban = Ban(refusal.rule, refusal.reason)
    if piece.level <= LOWER and aim.system in ("beams", "scan"):
        shown.rings.append(RangeRing(GUNNERY.horizon, f"Horizon {inches(GUNNERY.horizon)}"))
    if piece.hidden:
        shown.warnings.append("Firing reveals this battery.")
    return shown


def _sending(view: Siege, piece: Piece, aim: SendSquads) -> SiegePreview:
    most = INFANTRY.march if aim.by == "foot" else INFANTRY.drop_range
    rings = [] if piece.kind == "section" else [RangeRing(most, inches(most))]
    if aim.to is not None:
        to = _out_of(piece, aim.to) if piece.kind == "section" else _within(view, piece, aim.to, most, [])
        under = section_at(view, to[0], to[1])
        aim = replace(aim, to=to, target="") if under is None else replace(aim, to=None, target=under.id)
    target = view.pieces.get(aim.target)
    shown = SiegePreview(
        aim, f"Send {counted(aim.squads, 'squad')}", at=spot(target) if target else aim.to, rings=rings
    )
    shown.summary = f"From {piece.name} to {target.name if target else 'open ground'}."
    try:
        check_sending(view, aim)
    except Refused as refusal:
        shown.ban = Ban(refusal.rule, refusal.reason)
    return shown


def _out_of(section: Piece, to: Point) -> Point:
    """No further from the section than a march."""
    x, y = clamp(to[0], section.x - HALF, section.x + HALF), clamp(to[1], section.y - HALF, section.y + HALF)
    part = INFANTRY.march / max(INFANTRY.march, gap(section, to[0], to[1]))
    return round(x + (to[0] - x) * part, 3), round(y + (to[1] - y) * part, 3)
