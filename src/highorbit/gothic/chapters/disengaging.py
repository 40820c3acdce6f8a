"""Disengaging from combat."""

from typing import ClassVar, Final

from highorbit.core.game import forbid
from highorbit.core.geometry import TOLERANCE, direction, within
from highorbit.core.run import Run
from highorbit.core.schema.messages import Ban, Command, Modifier, Option, Ready
from highorbit.core.track import Track
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.formation import leave_squadron, members, squadron
from highorbit.gothic.ground import INWARD
from highorbit.gothic.helm import trace
from highorbit.gothic.hooks import Module
from highorbit.gothic.kept import by_ship
from highorbit.gothic.leadership import leadership_test, needed
from highorbit.gothic.pieces import BLAST_RADIUS, Piece, Ship
from highorbit.gothic.scenarios.victory import ESCAPED
from highorbit.gothic.schema.boarding import Disengage
from highorbit.gothic.schema.movement import Step
from highorbit.gothic.turn import commanded
from highorbit.gothic.words import count, listed

FAILED_TO_DISENGAGE: Final = "failed-to-disengage"
_FLEEING: Final = "making-for-the-edge"
_RULE: Final = "Disengaging from Combat"
_POWERED_DOWN: Final = Ban(_RULE, "It tried to disengage and failed, so it cannot fire, launch or try again this turn.")
_NOT_MOVED: Final = Ban(_RULE, "A ship or escort squadron disengages at the end of its move.")
_COVER_RANGE: Final = 5.0
_ENEMY_RANGE: Final = 15.0


class Disengaging(Module):
    vouches_for: ClassVar[tuple[str, ...]] = ("before_move", "why_not_act")

    def __init__(self) -> None:
        super().__init__("disengaging", _RULE, "After its move a ship may test its leadership to slip away.")

    def why_not_act(self, battle: Battle, ship: Ship, act: str) -> Ban | None:
        failed = len(ship.notes) > 0 and FAILED_TO_DISENGAGE in ship.notes
        return _POWERED_DOWN if failed and act not in ("move", "board", "teleport") else None

    def options(self, battle: Battle, side: str) -> list[Option]:
        return by_ship(battle, side, _departures, squadron=True) if battle.phase == "movement" else []

    def handle(self, battle: Battle, run: Run, side: str, command: Command) -> bool:
        if not isinstance(command, Disengage):
            return False
        ship = commanded(battle, side, command.ship, "movement")
        forbid(why_not_disengage(battle, ship))
        _attempt(battle, run, ship)
        battle.confine(ship)
        return True

    def before_move(self, battle: Battle, run: Run, ship: Ship, path: list[Step]) -> list[Step]:
        if is_leaderless(battle, ship) and makes_for_the_edge(battle, ship, trace(ship, path)):
            ship.note(_FLEEING, True)
        return path

    def before_end_of_phase(self, battle: Battle, run: Run) -> None:
        if battle.phase != "movement":
            return
        for ship in battle.fleet(battle.side):
            reason = why_it_must(battle, ship) if ship.active else ""
            if reason and battle.why_not_act(ship, "disengage") is None:
                run.tell("test", f"{ship.name} must try to disengage: {reason}.", ship.side, ship.id)
                _attempt(battle, run, ship)
        for ship in battle.ships:
            if _FLEEING in ship.notes:
                ship.note(_FLEEING, None)

    def end_of_phase(self, battle: Battle, run: Run) -> None:
        if battle.phase == "end":
            for ship in battle.ships:
                if FAILED_TO_DISENGAGE in ship.notes:
                    ship.note(FAILED_TO_DISENGAGE, None)


def _departures(battle: Battle, ships: list[Ship]) -> list[list[Option]]:
    return [
        [Ready(Disengage(ship.id))] if ship.has_moved and why_not_disengage(battle, ship) is None else []
        for ship in ships
    ]


def leavers(battle: Battle, ship: Ship) -> list[Ship]:
    """Escorts go as a squadron, and capital ships one by one."""
    return members(battle, ship) if ship.profile.escort else [ship]


def why_not_disengage(battle: Battle, ship: Ship) -> Ban | None:
    for each in leavers(battle, ship):
        ban = battle.why_not_act(each, "disengage")
        if ban is not None:
            return ban
        if not each.has_moved:
            return _NOT_MOVED
    return None


def why_it_must(battle: Battle, ship: Ship) -> str:
    ships = squadron(battle, ship) if ship.profile.escort else []
    if any(each.status == "disengaged" and ESCAPED not in each.notes for each in ships):
        return "part of its squadron has gone"
    if not is_leaderless(battle, ship) or _FLEEING in ship.notes:
        return ""
    return "its leadership is down to 1 or less, and it has not made for the nearest edge"


def is_leaderless(battle: Battle, ship: Ship) -> bool:
    # Its squadron's leadership is no worse than its own, which is quicker to find.
    return needed(battle, ship, [], True) <= 1 and needed(battle, ship, []) <= 1


def makes_for_the_edge(battle: Battle, ship: Ship, track: Track) -> bool:
    """Whether the track ends closer to the edge that is nearest to where it starts."""
    start_x, start_y, _ = track.pose(0.0)
    x, y, _ = track.end()
    ux, uy = direction(INWARD[battle.setting.surface(ship.x).nearest_edge(start_x, start_y)])
    return (x - start_x) * ux + (y - start_y) * uy < -TOLERANCE


def disengage_modifiers(battle: Battle, ship: Ship) -> list[Modifier]:
    """Whatever is near any of a squadron counts, once."""
    ships = leavers(battle, ship)
    modifiers: list[Modifier] = []
    cover = len(
        [marker for marker in battle.blast_markers if _near(ships, marker.x, marker.y, _COVER_RANGE + BLAST_RADIUS)]
    )
    if cover:
        modifiers.append(Modifier(cover, f"{count(cover, 'blast marker')} within 5 cm"))
    pieces: list[Piece] = [other for other in battle.ships_of(other_side(ship.side)) if other.active]
    for marker in battle.ordnance:
        # On a real table each squadron of a wave is a marker.
        pieces.extend([marker] * max(1, len(marker.craft)))
    enemies = len([each for each in pieces if each.side != ship.side and _near(ships, each.x, each.y, _ENEMY_RANGE)])
    if enemies:
        modifiers.append(Modifier(-enemies, f"{count(enemies, 'enemy', 'enemies')} within 15 cm"))
    for module in battle.setting.modules:
        module.disengage_modifiers(battle, ships, modifiers)
    return modifiers


def _near(ships: list[Ship], x: float, y: float, reach: float) -> bool:
    return any(within(x - ship.x, y - ship.y, reach) for ship in ships)


def _attempt(battle: Battle, run: Run, ship: Ship) -> None:
    ships = leavers(battle, ship)
    names = listed([each.name for each in ships])
    if leadership_test(battle, run, ship, disengage_modifiers(battle, ship), alone=not ship.profile.escort):
        for each in ships:
            each.status = "disengaged"
            run.tell(
                "disengaged", f"{each.name} cuts its power and disengages.", each.side, each.id, each.id, [each.at]
            )
        return
    for each in ships:
        each.note(FAILED_TO_DISENGAGE, True)
    if not ship.profile.escort:
        leave_squadron(battle, ship)
    run.tell("order-failed", f"{names} cannot slip away, and will not fire this turn.", ship.side, ship.id)
