"""The assault phase's moves: on foot, by transporter and by pod."""

from typing import Final

from highorbit.bombardment.city import connected, gap, section_at
from highorbit.bombardment.figures import DEFENDER, INFANTRY, ORBIT, SURFACE, counted, inches
from highorbit.bombardment.harm import need_to_hit, successes
from highorbit.bombardment.schema.commands import Means, SendSquads
from highorbit.bombardment.schema.state import Piece, Seat, Squads
from highorbit.bombardment.siege import Siege, distance, enemy_of, joined, size_of, spot, survivors, without
from highorbit.core.geometry import TOLERANCE, length
from highorbit.core.run import Run
from highorbit.core.schema.errors import Refused

RULE: Final = "Assault Troops"
MEANS: Final[list[Means]] = ["foot", "transporters", "pods"]
_VERBS: Final = {"foot": "on foot", "transporters": "by transporter", "pods": "by pod"}


def squads_of(piece: Piece, side: str) -> Squads:
    return piece.troops if piece.side == side else piece.boarders


def set_squads(piece: Piece, side: str, squads: Squads) -> None:
    if piece.side == side:
        piece.troops = squads
    else:
        piece.boarders = squads


def nearest_foe(siege: Siege, party: Piece) -> Piece | None:
    """The enemy troops in the open that a party must fight."""
    foes = [
        foe for foe in siege.of(enemy_of(party.side), "troops") if distance(party, foe) <= INFANTRY.march + TOLERANCE
    ]
    return min(foes, key=lambda foe: distance(party, foe)) if foes else None


def engaged(siege: Siege, piece: Piece) -> bool:
    if piece.kind == "troops":
        return nearest_foe(siege, piece) is not None
    return size_of(piece.boarders) > 0 and (piece.guarded or size_of(piece.troops) > 0)


def sendable(siege: Siege, piece: Piece, by: Means) -> int:
    """How many of the acting side's squads can leave a piece that way."""
    fresh = size_of(without(squads_of(piece, siege.side), piece.arrived))
    if not fresh or engaged(siege, piece):
        return 0
    if by == "foot":
        return fresh if piece.level == SURFACE and (piece.side == siege.side or piece.kind == "section") else 0
    if piece.side != siege.side or piece.dark or by in piece.used or piece.level == SURFACE:
        return 0
    design = siege.design(piece)
    if by == "pods":
        return min(fresh, design.pods)
    return 0 if piece.level == ORBIT else min(fresh, design.transporters)


def why_not_into(siege: Siege, piece: Piece, by: Means, target: Piece) -> str:
    hidden = target.hidden and target.side != siege.side
    enemy_craft = target.kind in ("ship", "satellite") and target.side != siege.side
    if target is piece or not (target.kind == "section" or enemy_craft or (target.kind == "battery" and not hidden)):
        return "Troops can enter only a city section, a revealed battery, or an enemy ship or satellite."
    if by != "foot":
        if target.level not in (SURFACE, piece.level):
            return f"{target.name} is neither on the ground nor on the same level."
        if by == "transporters" and target.shields:
            return f"{target.name}'s shields block transporters."
        return _why_not_drop(distance(piece, target))
    if target.level != SURFACE:
        return f"{target.name} is in flight."
    if piece.kind == "section" and target.kind == "section":
        return "" if connected(piece, target) else f"{target.name} is not connected to {piece.name}."
    around = section_at(siege, target.x, target.y) if target.kind == "ship" else None
    if around is not None:
        return "" if around is piece else f"{target.name} can be boarded only from {around.name}."
    around = section_at(siege, piece.x, piece.y) if piece.kind == "ship" else None
    if around is not None:
        return "" if around is target else f"{piece.name} can unload only into {around.name}."
    return _why_not_march(gap(target, piece.x, piece.y) if target.kind == "section" else _from(piece, spot(target)))


def why_not_to(siege: Siege, piece: Piece, by: Means, to: tuple[float, float]) -> str:
    if not siege.on_table(to[0], to[1]) or section_at(siege, to[0], to[1]) is not None:
        return "That is not open ground."
    if by != "foot":
        return _why_not_drop(_from(piece, to))
    around = section_at(siege, piece.x, piece.y) if piece.kind == "ship" else None
    return _why_not_march(_from(piece, to)) if around is None else f"{piece.name} can unload only into {around.name}."


def _from(piece: Piece, to: tuple[float, float]) -> float:
    return gap(piece, to[0], to[1]) if piece.kind == "section" else length(to[0] - piece.x, to[1] - piece.y)


def _why_not_march(apart: float) -> str:
    return f"Troops move {inches(INFANTRY.march)} a turn." if apart > INFANTRY.march + TOLERANCE else ""


def _why_not_drop(apart: float) -> str:
    return (
        f"Transporters and pods reach {inches(INFANTRY.drop_range)}." if apart > INFANTRY.drop_range + TOLERANCE else ""
    )


def destinations(siege: Siege, piece: Piece, by: Means) -> list[Piece]:
    near = [other for other in siege.active() if distance(piece, other) <= INFANTRY.drop_range + TOLERANCE]
    return [target for target in near if not why_not_into(siege, piece, by, target)]


def check_sending(siege: Siege, command: SendSquads) -> None:
    piece = siege.find(command.piece, RULE)
    most = sendable(siege, piece, command.by)
    if not most:
        raise Refused(RULE, f"No squad can leave {piece.name} {_VERBS[command.by]} now.")
    if not 1 <= command.squads <= most:
        raise Refused(RULE, f"From 1 to {most} squads can go.")
    if (command.to is None) == (not command.target):
        raise Refused(RULE, "Troops go either into a piece or to a point.")
    if command.to is None:
        reason = why_not_into(siege, piece, command.by, siege.find(command.target, RULE))
    else:
        reason = why_not_to(siege, piece, command.by, command.to)
    if reason:
        raise Refused(RULE, reason)


def send(siege: Siege, run: Run, command: SendSquads) -> None:
    check_sending(siege, command)
    side, piece, by = siege.side, siege.pieces[command.piece], command.by
    fresh = without(squads_of(piece, side), piece.arrived)
    # Heavy squads go first.
    going = survivors(fresh, size_of(fresh) - command.squads)
    set_squads(piece, side, without(squads_of(piece, side), going))
    if by != "foot":
        piece.used += (by,)
    target, start = siege.pieces.get(command.target), spot(piece)
    sent, missed = f"{counted(command.squads, 'squad')} from {piece.name}", 0
    if target is None:
        assert command.to is not None
        target = new_party(siege, side, float(command.to[0]), float(command.to[1]), piece)
        text = f"{sent} to open ground, {_VERBS[by]}."
    else:
        if by == "pods" and target.kind in ("ship", "satellite"):
            missed = command.squads - successes(
                run, piece.name, "ram", command.squads, need_to_hit(siege.design(target).aspect)
            )
        going = survivors(going, missed)
        text = f"{sent} into {target.name}, {_VERBS[by]}." + (f" {missed} miss, and are lost." if missed else "")
    set_squads(target, side, joined(squads_of(target, side), going))
    target.arrived = joined(target.arrived, going)
    if piece.kind == "troops" and not size_of(piece.troops):
        del siege.pieces[piece.id]
    secret = side == DEFENDER and target.side == DEFENDER and target.kind != "troops" and piece.kind != "troops"
    # Troops that go in learn whether anyone is there.
    reveals = target.side != side and target.uncounted
    kind, line = "march" if by == "foot" else by, [start, spot(target)]
    run.tell(kind, text, side, piece.id, target.id, line, command.squads, [DEFENDER] if secret else None, reveals)


def new_party(siege: Siege, side: Seat, x: float, y: float, source: Piece) -> Piece:
    """Empty, unless it is the source's own party that has moved whole."""
    if source.kind == "troops" and not size_of(source.troops):
        source.x, source.y = x, y
        return source
    return siege.add(Piece(siege.new_id("party"), f"Party {siege.made}", side, "troops", "", "active", x, y))
