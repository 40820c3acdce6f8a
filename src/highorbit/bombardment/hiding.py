"""What each side may know, and how hidden things come to light."""

from typing import Final

from msgspec.structs import replace

from highorbit.bombardment.city import passes_over
from highorbit.bombardment.figures import ATTACKER, DEFENDER, counted
from highorbit.bombardment.schema.state import Piece
from highorbit.bombardment.siege import NOBODY, Siege, size_of, spot
from highorbit.core.dice import Dice
from highorbit.core.geometry import crosses
from highorbit.core.run import Run

# A counter is overflown by a ship that passes this close to its centre.
OVERFLIGHT: Final = 1.0


def view_of(siege: Siege, seat: str) -> Siege:
    pieces: dict[str, Piece] = {}
    for id, piece in siege.pieces.items():
        if piece.side == seat or siege.phase == "over":
            pieces[id] = replace(piece)
        elif piece.status != "waiting":
            pieces[id] = _seen(siege, piece)
    return siege.holding(pieces, Dice())


def _seen(siege: Siege, piece: Piece) -> Piece:
    if piece.hidden and piece.kind != "section":
        return Piece(piece.id, piece.name, "b", "counter", "", "active", piece.x, piece.y, hidden=True, uncounted=True)
    seen = replace(piece)
    if piece.hidden:
        seen.focus = ""
    if piece.uncounted:
        seen.guarded = piece.guarded or (size_of(piece.boarders) > 0 and size_of(piece.troops) > 0)
        seen.troops = NOBODY
        if siege.side == DEFENDER:
            seen.arrived = NOBODY
    return seen


def reveal(siege: Siege, run: Run, piece: Piece, how: str) -> None:
    if not piece.hidden:
        return
    piece.hidden, was = False, piece.name
    if piece.kind == "section":
        truth = str(piece.focus)
    elif piece.kind == "blank":
        piece.status, truth = "removed", "a blank"
    else:
        truth = f"a {siege.design(piece).name.lower()}"
        piece.name = f"{siege.design(piece).name} {was.split()[-1]}"
    run.tell("reveal", f"{was} {how}: it is {truth}.", DEFENDER, target=piece.id, points=[spot(piece)], reveals=True)


def scan(siege: Siege, run: Run, scanner: Piece, target: Piece) -> None:
    text = f"{scanner.name} scans {target.name}."
    run.tell("scan", text, scanner.side, scanner.id, target.id, [spot(scanner), spot(target)], reveals=True)
    reveal(siege, run, target, "is scanned")
    target.uncounted = False
    if target.status == "active":
        run.tell("garrison", f"{target.name} holds {counted(size_of(target.troops), 'squad')}.", target=target.id)


def overfly(siege: Siege, run: Run, ship: Piece, start: tuple[float, float]) -> None:
    """Reveals what lies under a flight through the lower atmosphere, from `start` to where the ship now is."""
    if ship.side != ATTACKER:
        return
    for piece in siege.active():
        if not piece.hidden:
            continue
        if piece.kind == "section":
            under = passes_over(piece, start, spot(ship))
        else:
            under = crosses(piece.x - start[0], piece.y - start[1], ship.x - start[0], ship.y - start[1], OVERFLIGHT)
        if under:
            reveal(siege, run, piece, "is overflown")
