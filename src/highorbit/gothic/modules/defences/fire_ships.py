"""Fire ships."""

from typing import Final

from highorbit.core.chance import total_at_most
from highorbit.core.game import forbid
from highorbit.core.geometry import TOLERANCE, length
from highorbit.core.run import Run
from highorbit.core.schema.messages import Ban, Command, Option, Ready
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle
from highorbit.gothic.criticals import apply_critical
from highorbit.gothic.damage import BRACE_NEED, destroy, suffer_criticals
from highorbit.gothic.helm import blast_on, distances, trace, why_not_path
from highorbit.gothic.hooks import Module
from highorbit.gothic.orders import offer_brace, why_not_its_move
from highorbit.gothic.phases.movement import set_out, why_not_move
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.plotting import plot, with_length
from highorbit.gothic.schema.fire_ships import Detonate
from highorbit.gothic.schema.movement import Step
from highorbit.gothic.turn import commanded
from highorbit.gothic.words import count

FIRE_SHIP: Final = "fire-ship"
BLAST_DICE: Final = 3
AVERAGE_FIRES: Final = 2.0

_RULE: Final = "Fire Ships"
# The score of Fire on the critical hits tables.
_FIRE: Final = 7
# By whole centimetres, the chance that the blast reaches at least that far.
_REACH: Final = [1.0 - total_at_most(BLAST_DICE, distance - 1) for distance in range(6 * BLAST_DICE + 1)]


class FireShip(Module):
    def __init__(self) -> None:
        summary = (
            "May detonate at any point of its Movement Phase. Within 3D6 cm, every ship catches D3 fires, "
            "and escorts and ordnance are destroyed."
        )
        super().__init__(FIRE_SHIP, "Fire ship", summary)

    def options(self, battle: Battle, side: str) -> list[Option]:
        options: list[Option] = []
        if battle.phase == "movement":
            for ship in battle.fleet(side):
                if ship.has(FIRE_SHIP) and why_not_detonate(battle, ship, []) is None:
                    options.append(Ready(Detonate(ship.id)))
        return options

    def handle(self, battle: Battle, run: Run, side: str, command: Command) -> bool:
        if not isinstance(command, Detonate):
            return False
        ship = commanded(battle, side, command.ship, "movement")
        forbid(why_not_detonate(battle, ship, command.path))
        if command.path:
            set_out(battle, run, ship, command.path)
        if ship.active:
            _detonate(battle, run, ship)
        return True


def why_not_detonate(battle: Battle, ship: Ship, path: list[Step]) -> Ban | None:
    if not ship.has(FIRE_SHIP):
        return Ban(_RULE, f"{ship.name} is not a fire ship.")
    if not path:
        return why_not_its_move(battle, ship) or battle.why_not_act(ship, "shoot")
    track = trace(ship, path)
    # It need not live to finish its minimum move.
    short = distances(battle, ship, blast_on(battle, ship, track))[0] - track.length
    whole = [*path, Step(short)] if short > TOLERANCE else path
    return why_not_move(battle, ship) or why_not_path(battle, ship, whole) or battle.why_not_act(ship, "shoot")


def run_in(battle: Battle, ship: Ship, x: float, y: float) -> list[Step]:
    """As much of a legal move as brings the ship nearest to (x, y)."""
    path = plot(battle, ship, x, y).path
    if len(path) > 1 and path[-1].free:
        path = path[:-1]
    track = trace(ship, path)
    best, least = 0.0, length(x - ship.x, y - ship.y)
    for tenths in range(1, int(track.length * 10.0) + 2):
        distance = min(tenths / 10.0, track.length)
        here_x, here_y, _ = track.pose(distance)
        if length(x - here_x, y - here_y) < least:
            best, least = distance, length(x - here_x, y - here_y)
    return with_length(path, best) if best else []


def chance_to_catch(x: float, y: float, piece: Piece) -> float:
    """That a blast at (x, y) reaches the piece's base."""
    gap = _gap(x, y, piece)
    return _REACH[gap] if gap < len(_REACH) else 0.0


def in_danger(battle: Battle, ship: Ship, x: float, y: float) -> list[Piece]:
    """Everything that the ship's blast at (x, y) could harm."""
    pieces: list[Piece] = [other for other in battle.ships if other.active and other.id != ship.id]
    pieces.extend(battle.ordnance)
    return [piece for piece in pieces if _gap(x, y, piece) < len(_REACH)]


def _gap(x: float, y: float, piece: Piece) -> int:
    """The least roll that reaches the piece."""
    gap = length(piece.x - x, piece.y - y) - piece.radius - TOLERANCE
    return int(gap) + 1 if gap > 0.0 else 0


def _detonate(battle: Battle, run: Run, ship: Ship) -> None:
    radius = run.total("explosion", BLAST_DICE)
    caught = [piece for piece in in_danger(battle, ship, ship.x, ship.y) if _gap(ship.x, ship.y, piece) <= radius]
    text = f"{ship.name} detonates, engulfing everything within {radius} cm."
    run.tell("explosion", text, ship.side, ship.id, ship.id, [ship.at], radius)
    for marker in [marker for marker in battle.ordnance if marker in caught]:
        battle.ordnance.remove(marker)
        run.tell("ordnance-lost", f"The blast destroys a {marker.name}.", marker.side, marker.id, points=[marker.at])
    destroy(battle, run, ship, "")
    for victim in caught:
        if isinstance(victim, Ship) and victim.active:
            _set_alight(battle, run, battle.struck(victim, ship), ship)
    blast.place(battle, ship.x, ship.y)


def _set_alight(battle: Battle, run: Run, victim: Ship, ship: Ship) -> None:
    battle.announce_attack(run, victim, ship)
    threat = f"The blast of {ship.name} is about to set {victim.name} alight."
    offer_brace(battle, run, victim, ship.id, threat, 1.0 if victim.profile.fragile else AVERAGE_FIRES)
    fires = (run.total("fires", 1) + 1) // 2
    run.tell("blast", f"The blast starts {count(fires, 'fire')} aboard {victim.name}.", target=victim.id)
    if victim.saves:
        saved = run.successes("brace", fires, BRACE_NEED)
        fires -= saved
        run.tell("saved", f"{victim.name} is braced, and smothers {saved or 'none'}.", target=victim.id, amount=saved)
    hits_before = victim.hits
    for _ in range(fires):
        if victim.hits:
            apply_critical(battle, run, victim, _FIRE)
    suffer_criticals(battle, run, victim, 0, hits_before)
