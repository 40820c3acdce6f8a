"""The three steps before the first turn: the city, its defences and the attacker's approach."""

from typing import Final

from msgspec.structs import replace

from highorbit.bombardment.city import HALF, city_centre, connected, gap, overlapping, section_at
from highorbit.bombardment.designs import points
from highorbit.bombardment.figures import ARRIVALS, ATTACKER, DEFENDER, ORBIT, counted, inches
from highorbit.bombardment.schema.commands import Posting
from highorbit.bombardment.schema.state import Piece, Squads
from highorbit.bombardment.siege import Siege, distance, size_of, spot
from highorbit.core.geometry import TOLERANCE, heading_of, normal
from highorbit.core.run import Run
from highorbit.core.schema.messages import Ban

# Two counters on one spot could be told apart by their order.
COUNTER_SPACING: Final = 1.0
_KINDS: Final = {"city": ["section"], "defences": ["satellite", "battery", "blank"], "approach": ["ship"]}
_RULES: Final = {"city": "City Sections", "defences": "Defender's Set-up", "approach": "Attacker's Set-up"}


def to_place(siege: Siege) -> list[Piece]:
    kinds = _KINDS[siege.phase]
    return [p for p in siege.pieces.values() if p.side == siege.side and p.kind in kinds and not p.group]


def spare_troops(siege: Siege) -> int:
    if siege.side != DEFENDER:
        return 0
    return siege.theatre.scale.troops - sum([size_of(section.troops) for section in siege.sections()])


def interspatial_limit(siege: Siege) -> int:
    fleet = [points(siege.design(piece)) for piece in siege.pieces.values() if piece.side == ATTACKER]
    return int(sum(fleet) * ARRIVALS.interspatial_share)


def faults(siege: Siege, postings: list[Posting]) -> list[tuple[str, Ban]]:
    """What is wrong with an arrangement, each with the piece to blame, if there is one."""
    return [(id, Ban(_RULES[siege.phase], reason)) for id, reason in _faults(siege, postings)]


def _faults(siege: Siege, postings: list[Posting]) -> list[tuple[str, str]]:
    due = {piece.id: piece for piece in to_place(siege)}
    placed: list[Piece] = []
    for posting in postings:
        if posting.piece not in due:
            return [("", f"{posting.piece!r} is not waiting to be placed, or is placed twice.")]
        placed.append(_posted(due.pop(posting.piece), posting))
    found = [(piece.id, f"{piece.name} must be placed.") for piece in due.values() if piece.kind != "blank"]
    for index, piece in enumerate(placed):
        reason = _fault(siege, piece, postings[index], [other for other in placed if other is not piece])
        if reason:
            found.append((piece.id, reason))
    troops, spare = sum([posting.troops for posting in postings]), spare_troops(siege)
    if troops > spare:
        found.append(("", f"That is {counted(troops, 'squad')}, and there are only {spare} to place."))
    jumping = sum([points(siege.design(piece)) for piece in placed if piece.due])
    if jumping > interspatial_limit(siege):
        found.append(("", f"{jumping} points come by interspatial drive; the most is {interspatial_limit(siege)}."))
    return found


def _fault(siege: Siege, piece: Piece, posting: Posting, others: list[Piece]) -> str:
    name, x, y = piece.name, piece.x, piece.y
    if posting.troops and piece.kind not in ("section", "battery"):
        return f"{name} cannot take a garrison."
    if posting.turn:
        if not siege.design(piece).interspatial:
            return f"{name} has no interspatial drive."
        return f"The game ends before turn {posting.turn}." if posting.turn > siege.theatre.scale.turns else ""
    if siege.to_edge(x, y) < (HALF if piece.kind == "section" else 0.0) - TOLERANCE:
        return f"{name} must be on the table."
    if piece.kind == "section":
        if any(overlapping(piece, other) for other in others):
            return f"{name} overlaps another section."
        homes = [other for other in others if other.focus == "residential" and connected(piece, other)]
        return "" if homes or piece.focus == "residential" else f"{name} must share a side with a residential section."
    if piece.kind == "ship":
        if not may_start_at(siege, x, y):
            return f"{name} must start {inches(ARRIVALS.stand_off)} from the city, or on the table's edge."
    elif piece.kind != "satellite":
        if section_at(siege, x, y) is not None:
            return f"{name} cannot stand in a city section."
        if any(other.kind != "satellite" and distance(piece, other) < COUNTER_SPACING - TOLERANCE for other in others):
            return f"{name} must be {inches(COUNTER_SPACING)} from every other counter."
    return ""


def may_start_at(siege: Siege, x: float, y: float) -> bool:
    if siege.to_edge(x, y) <= TOLERANCE:
        return True
    return all(gap(section, x, y) >= ARRIVALS.stand_off - TOLERANCE for section in siege.sections())


def _posted(waiting: Piece, posting: Posting) -> Piece:
    piece = replace(waiting)
    if posting.turn:
        piece.due, piece.edge = posting.turn, posting.edge
        return piece
    piece.status, piece.x, piece.y = "active", float(posting.at[0]), float(posting.at[1])
    if piece.kind in ("ship", "satellite"):
        piece.level, piece.heading = ORBIT, normal(float(posting.heading))
    else:
        piece.hidden, piece.uncounted, piece.troops = True, True, Squads(posting.troops, 0)
    return piece


def arrange(siege: Siege, run: Run, postings: list[Posting]) -> None:
    """The postings have no faults."""
    placed = [_posted(siege.pieces[posting.piece], posting) for posting in postings]
    for piece in to_place(siege):
        if piece.kind not in ("ship", "satellite"):
            del siege.pieces[piece.id]
    # Hidden pieces are named and listed by where they stand, and by nothing else.
    hidden = sorted([piece for piece in placed if piece.hidden], key=lambda piece: (-piece.y, piece.x))
    for number, piece in enumerate(hidden, 1):
        stem = "Section" if piece.kind == "section" else "Counter"
        piece.id, piece.name = f"{stem.lower()}-{number}", f"{stem} {number}"
        siege.add(piece)
    x, y = city_centre(siege)
    for piece in placed:
        if piece.kind == "ship" and not piece.due:
            piece.heading = heading_of(x - piece.x, y - piece.y)
        siege.add(piece)
    shown = [piece for piece in placed if piece.status == "active" and not piece.hidden]
    if siege.phase == "city":
        text = "The defender lays out the city."
    elif siege.phase == "defences":
        text = f"The defender places {counted(len(shown), 'satellite')} and {counted(len(hidden), 'counter')}."
    else:
        text = f"The attacker brings {counted(len(shown), 'ship')} into low orbit."
    run.tell("deploy", text, siege.side, points=[spot(piece) for piece in hidden])
    for piece in placed:
        if piece.due:
            text = f"In secret, {piece.name} will come from the {piece.edge} on turn {piece.due}."
            run.tell("written", text, ATTACKER, audience=[ATTACKER])
