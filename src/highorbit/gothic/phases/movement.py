"""The Movement Phase. `helm` says which paths are legal, and `orders` gives the special orders."""

from functools import lru_cache
from typing import Final

from highorbit.core.game import forbid
from highorbit.core.geometry import NEVER, TOLERANCE
from highorbit.core.run import Run
from highorbit.core.schema.messages import Ban, Option, Ready
from highorbit.core.track import Track, straight
from highorbit.gothic import torpedoes
from highorbit.gothic.battle import Battle, Survey, with_quadrants
from highorbit.gothic.damage import catastrophe, mark_hulk, take_damage
from highorbit.gothic.formation import has_to_move, members, set_off
from highorbit.gothic.hazard import Hazard, special_hazards
from highorbit.gothic.helm import blast_here, blast_on, distances, move_option, trace, why_not_path
from highorbit.gothic.kept import by_ship, joined
from highorbit.gothic.orders import ORDERS, free_to_go, going_first, offer_brace, why_not_its_move, why_not_order
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.schema.commands import GiveOrder
from highorbit.gothic.schema.movement import Step
from highorbit.gothic.schema.terms import MAX_SHIPS
from highorbit.gothic.stragglers import why_it_waits, why_not_stray
from highorbit.gothic.surface import LOW_ORBIT
from highorbit.gothic.terrain import low_orbit
from highorbit.gothic.words import figure, listed

_MOVED: Final = Ban("Basic Moves", "A ship moves once in each of its turns.")


def start_movement(battle: Battle) -> None:
    for ship in with_quadrants(battle.ships):
        if ship.side == battle.side:
            ship.replaced_order = ""
            ship.extra_speed = 0
            if not ship.braced:
                ship.order = ""


def why_not_move(battle: Battle, ship: Ship) -> Ban | None:
    if ship.has_moved:
        return _MOVED
    ban = why_not_its_move(battle, ship) or battle.why_not_act(ship, "move") or why_it_waits(battle, ship)
    for module in battle.setting.hooks.why_not_move_yet:
        ban = ban or module.why_not_move_yet(battle, ship)
    return ban


def move_options(battle: Battle, side: str) -> list[Option]:
    if going_first(battle):
        return joined(_moves(battle, free_to_go(battle, side)))
    return by_ship(battle, side, _moves, squadron=True, touching=True)


def _moves(battle: Battle, ships: list[Ship]) -> list[list[Option]]:
    lists: list[list[Option]] = []
    # A squadron takes only the orders that all of it could take, so its ships have the same.
    allowed: dict[Ship, list[int]] = {}
    for ship in ships:
        options: list[Option] = []
        lists.append(options)
        if ship.profile.scenery:
            continue
        mobile = why_not_move(battle, ship) is None
        if mobile:
            options.append(move_option(battle, ship))
        if (mobile or ship.profile.stationary) and battle.phase == "movement":
            first = members(battle, ship)[0]
            if first not in allowed:
                allowed[first] = [
                    index for index, order in enumerate(ORDERS) if why_not_order(battle, ship, order) is None
                ]
            offers = _order_options(ship.id)
            options.extend([offers[index] for index in allowed[first]])
    return lists


@lru_cache(maxsize=2 * MAX_SHIPS)
def _order_options(id: str) -> list[Option]:
    """Shared, as they are offered again after every command."""
    return [Ready(GiveOrder(id, order)) for order in ORDERS]


def move(battle: Battle, run: Run, ship: Ship, path: list[Step]) -> bool:
    """Whether the move was uneventful, as `travel` says."""
    with Survey(battle):
        forbid(why_not_move(battle, ship) or why_not_path(battle, ship, path) or why_not_stray(battle, ship, path))
    return set_out(battle, run, ship, path)


def set_out(battle: Battle, run: Run, ship: Ship, path: list[Step]) -> bool:
    """The move itself, along a path that the caller has checked."""
    set_off(battle, ship)
    battle.acting_ship = ""
    for module in battle.setting.hooks.before_move:
        path = module.before_move(battle, run, ship, path)
    return travel(battle, run, ship, trace(ship, path), "move", describe(ship, path) if run.recording else "")


def describe(ship: Ship, path: list[Step]) -> str:
    steps = [_in_words(step) for step in path if step.turn or step.ahead]
    return f"{ship.name} {listed(steps) or 'holds station'}."


def _in_words(step: Step) -> str:
    if not step.turn:
        return f"moves {figure(step.ahead)} cm"
    turn = f"turns {figure(step.turn)}° to {'starboard' if step.turn > 0 else 'port'}"
    return f"{turn} with gravity" if step.free else turn


def travel(battle: Battle, run: Run, ship: Ship, track: Track, kind: str, text: str) -> bool:
    """Carries the ship along the track, pausing for each hazard on the way. True if it met none, nor the edge."""
    ship.moved = track.length
    surface = battle.setting.surface(ship.x)
    edge = surface.exit(track)
    was_hulk = ship.hulk
    reached, end, uneventful = 0.0, track.length, True
    for hazard in hazards(battle, ship, track):
        if hazard.distance > min(edge, end):
            break
        _advance(run, ship, track, reached, hazard.distance, kind, text)
        reached, text, uneventful = hazard.distance, "", False
        lost = hazard.resolve(battle, run, ship)
        if lost >= NEVER or not ship.on_table or ship.hulk != was_hulk:
            ship.moved, ship.has_moved = reached, True
            return False
        end = ship.moved = max(reached, end - lost)
    # Only now, so that its squadron counts as under way while the last ship meets its hazards.
    ship.has_moved = True
    _advance(run, ship, track, reached, min(edge, end), kind, text)
    if edge <= end:
        ship.moved = edge
        _leave_table(battle, run, ship, surface.exit_edge(track))
    if ship.active:
        for module in battle.setting.hooks.after_move:
            module.after_move(battle, run, ship)
    return uneventful and edge > end


def hazards(battle: Battle, ship: Ship, track: Track) -> list[Hazard]:
    """All that the ship would meet along the track, in order."""
    met = special_hazards(battle, ship, track)
    if track.length > TOLERANCE:
        if ship.active and ship.shields == 0:
            distance = blast_on(battle, ship, track)
            if distance < NEVER and not any(each.shrugs_off_debris(battle, ship) for each in battle.setting.modules):
                met.append(_Debris(distance, "Without shields it takes a hit from the debris on a roll of 6.", 1 / 6))
        met.extend(torpedoes.salvoes_in_the_way(battle, ship, track))
    if len(met) > 1:
        met.sort(key=_distance)
    return met


def _distance(hazard: Hazard) -> float:
    return hazard.distance


def why_not_end_movement(battle: Battle) -> Ban | None:
    for ship in battle.ships_of(battle.side):
        if ship.has_moved or not ship.active or ship.profile.scenery or not has_to_move(battle, ship):
            continue
        if distances(battle, ship, blast_here(battle, ship))[0] > TOLERANCE:
            return Ban("Minimum Move Distance", f"{ship.name} has yet to move, and only Burn Retros lets it stay.")
        ban = why_not_stray(battle, ship, [])
        if ban is not None:
            return ban
    return None


def finish_movement(battle: Battle, run: Run) -> None:
    for ship in battle.ships:
        if ship.side == battle.side and not ship.has_moved:
            if ship.hulk:
                _drift(battle, run, ship)
            elif ship.active:
                ship.moved = 0.0
    for ship in battle.ships:
        ship.has_moved = False


def _advance(run: Run, ship: Ship, track: Track, start: float, end: float, kind: str, text: str) -> None:
    x, y, heading = track.pose(end)
    ship.place(x, y, heading)
    if run.recording:
        run.tell(kind, text, ship.side, ship.id, points=track.points(start, end))


def _leave_table(battle: Battle, run: Run, ship: Ship, edge: str) -> None:
    if battle.setting.surface(ship.x) is LOW_ORBIT:
        low_orbit.leave(battle, run, ship, edge)
        return
    for module in battle.setting.modules:
        if module.leaves_table(battle, run, ship, edge):
            return
    outcome = "drifts off the table" if ship.hulk else "leaves the table and disengages"
    ship.status = "destroyed" if ship.hulk else "disengaged"
    ship.left_by = edge
    run.tell("disengaged", f"{ship.name} {outcome}.", ship.side, ship.id, ship.id, [ship.at])


class _Debris(Hazard):
    def resolve(self, battle: Battle, run: Run, piece: Piece) -> float:
        assert isinstance(piece, Ship)
        offer_brace(
            battle, run, piece, "(blast markers)", f"{piece.name} is among blast markers without shields.", 1 / 6
        )
        damage = run.successes("blast-damage", 1, 6, by=piece.name)
        outcome = "is struck by debris among" if damage else "comes safely through"
        run.tell("test", f"{piece.name}, without shields, {outcome} the blast markers.", piece.side, piece.id)
        take_damage(battle, run, piece, damage)
        return 0.0


def _drift(battle: Battle, run: Run, hulk: Ship) -> None:
    if hulk.profile.stationary:
        if hulk.status == "blazing-hulk":
            catastrophe(battle, run, hulk, marked=True)
        return
    distance = run.total("speed", 4, by=hulk.name)
    track = straight(hulk.x, hulk.y, hulk.heading, distance)
    travel(battle, run, hulk, track, "drift", f"The hulk of {hulk.name} drifts {distance} cm.")
    if hulk.on_table:
        mark_hulk(battle, hulk)
        if hulk.status == "blazing-hulk":
            catastrophe(battle, run, hulk, marked=True)
