"""Shields, armour saves and losses."""

from highorbit.bombardment.figures import D10, DEFENDER, GUNNERY, counted
from highorbit.bombardment.schema.state import Piece, Status
from highorbit.bombardment.siege import NOBODY, Siege, size_of, spot, survivors
from highorbit.core.run import Run
from highorbit.core.schema.messages import Modifier


def successes(run: Run, by: str, purpose: str, count: int, need: int, modifiers: list[Modifier] | None = None) -> int:
    return run.successes(purpose, count, need, modifiers, D10, by)


def need_to_hit(aspect: int, measured: float = 0.0) -> int:
    """A 1 always misses and a 10 always hits."""
    return max(2, min(D10, GUNNERY.hit - aspect + int(measured / GUNNERY.range_step)))


def strike(siege: Siege, run: Run, target: Piece, hits: int, strength: int) -> None:
    """Hits from beams or missiles, which shields can stop."""
    stopped = min(hits, target.shields)
    if stopped:
        target.shields -= stopped
        text = f"{target.name}'s shields stop {counted(stopped, 'hit')}."
        run.tell("shields", text, target.side, target=target.id, amount=stopped)
    batter(siege, run, target, hits - stopped, strength)


def batter(siege: Siege, run: Run, target: Piece, hits: int, strength: int) -> None:
    """Each hit does its strength in damage, or half of that if the armour saves."""
    if not hits:
        return
    saved = successes(run, target.name, "armour-save", hits, D10 + 1 - siege.design(target).armour)
    failed = hits - saved
    damage(siege, run, target, failed * strength + saved * (strength // 2))
    killed = min(failed, size_of(target.troops))
    if target.kind == "section" and killed:
        target.troops = survivors(target.troops, killed)
        text = f"{target.name} loses {counted(killed, 'squad')}."
        run.tell("casualties", text, DEFENDER, target=target.id, audience=[DEFENDER] if target.uncounted else None)


def damage(siege: Siege, run: Run, target: Piece, amount: int) -> None:
    amount = min(amount, target.hull)
    target.hull -= amount
    text = f"{target.name} takes {amount} damage, and has {target.hull} left."
    run.tell("damage", text, target.side, target=target.id, amount=amount)
    if target.hull or not amount:
        return
    if target.kind == "section":
        # Ruins still hold troops, and keep their secret.
        run.tell("destroyed", f"{target.name} lies in ruins.", target.side, target=target.id, points=[spot(target)])
    else:
        lose(siege, run, target, "destroyed", f"{target.name} is destroyed.")


def lose(siege: Siege, run: Run, piece: Piece, status: Status, text: str) -> None:
    """Takes a piece off the table, with everyone aboard."""
    piece.status, piece.held_by, piece.troops, piece.boarders = status, "", NOBODY, NOBODY
    release(siege, piece)
    kind = "destroyed" if status == "destroyed" else "capture" if status == "captured" else "disengaged"
    run.tell(kind, text, piece.side, target=piece.id, points=[spot(piece)])


def release(siege: Siege, holder: Piece) -> None:
    for piece in siege.pieces.values():
        if piece.held_by == holder.id:
            piece.held_by = ""
