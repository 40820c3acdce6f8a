"""The activated Blackstone Fortress. `fortress_link` has the geometry of its charged shot."""

from typing import Final

from highorbit.core.game import forbid
from highorbit.core.geometry import NEVER
from highorbit.core.run import Run
from highorbit.core.schema.errors import BadInput, Refused
from highorbit.core.schema.messages import Ban, Command, Option, Ready
from highorbit.core.track import Track
from highorbit.gothic.battle import Battle
from highorbit.gothic.damage import LANCE_NEED, destroy, lose_hits, take_damage
from highorbit.gothic.hazard import Hazard
from highorbit.gothic.hooks import Module
from highorbit.gothic.markers import Marker
from highorbit.gothic.modules.colossi.counters import check_counters, counter, set_counter
from highorbit.gothic.modules.colossi.fortress_link import (
    CHARGE,
    FORTRESS,
    FULL_CHARGE,
    LANCES,
    LINK,
    RANGE,
    RULE,
    STUNNED,
    beam_of,
    between,
    clear_heading,
    first_between,
    link_of,
    links,
    why_not_heading,
    why_unsound,
)
from highorbit.gothic.modules.colossi.worlds import reaches_surface, scorch
from highorbit.gothic.orders import offer_brace
from highorbit.gothic.phases.movement import why_not_move
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.schema.commands import Special
from highorbit.gothic.schema.data import CriticalHit
from highorbit.gothic.schema.templates import ChargeFortress, FireFortress, FortressOption
from highorbit.gothic.template import TEMPLATE_RADIUS, along, clear_ordnance, pieces
from highorbit.gothic.turn import commanded
from highorbit.gothic.words import count, listed

_NO_ORDERS: Final = Ban(RULE, "A Blackstone Fortress cannot go on special orders.")
_CHARGING: Final = Ban(RULE, "A fortress that is charging neither moves nor fires.")
_STUNNED: Final = Ban(RULE, "Its charging was disrupted, so it cannot move or shoot in its next turn.")
_ENGINE_ROOM: Final = CriticalHit("Engine room damaged", damage=1)


class BlackstoneFortress(Module):
    def __init__(self) -> None:
        summary = "Takes no orders, passes every test, moves in any direction, and can charge a shot over two turns."
        super().__init__(FORTRESS, "Blackstone Fortress", summary)

    def check(self, battle: Battle) -> None:
        for ship in battle.ships:
            check_counters(ship, {CHARGE: FULL_CHARGE, STUNNED: 2})
            if LINK in ship.notes and not isinstance(battle.find(str(ship.notes[LINK])), Ship):
                raise BadInput(f"ships[{ship.id}].notes.{LINK}: there is no ship {ship.notes[LINK]!r}")

    def why_not_order(self, battle: Battle, ship: Ship, order: str) -> Ban | None:
        return _NO_ORDERS if ship.has(FORTRESS) else None

    def passes_every_test(self, battle: Battle, ship: Ship) -> bool:
        return ship.has(FORTRESS)

    def has_crew(self, battle: Battle, ship: Ship) -> bool:
        return not ship.has(FORTRESS)

    def least_move(self, battle: Battle, ship: Ship, distance: float) -> float:
        return 0.0 if ship.has(FORTRESS) else distance

    def turn_limit(self, battle: Battle, ship: Ship, degrees: float) -> float:
        """It is the same from every side, so facing any way is moving any way."""
        return 180.0 if ship.has(FORTRESS) else degrees

    def may_turn_free(self, battle: Battle, ship: Ship, at_start: bool) -> bool:
        return not ship.has(FORTRESS)

    def critical_table(self, battle: Battle, ship: Ship, table: list[CriticalHit]) -> list[CriticalHit]:
        """It does not turn, so nothing can stop it turning."""
        return [_ENGINE_ROOM if row.id == "engine-room" else row for row in table] if ship.has(FORTRESS) else table

    def why_not_act(self, battle: Battle, ship: Ship, act: str) -> Ban | None:
        if not ship.notes:
            return None
        if counter(ship, CHARGE) and act in ("move", "shoot", "board", "disengage"):
            return _CHARGING
        return _STUNNED if counter(ship, STUNNED) and act in ("move", "shoot", "disengage") else None

    def hazards(self, battle: Battle, piece: Piece, track: Track) -> list[Hazard]:
        met: list[Hazard] = []
        for link in links(battle):
            distance = first_between(link, track, piece.radius) if len(link) > 1 and piece not in link else NEVER
            if distance < NEVER:
                met.append(_Arc(distance, link, piece))
        return met

    def interrupts(self, battle: Battle) -> str:
        return battle.side if charged(battle) else ""

    def options(self, battle: Battle, side: str) -> list[Option]:
        link = charged(battle)
        if link:
            return [FortressOption(link[0].id, RANGE * len(link), clear_heading(link, link[0].heading))]
        return [Ready(command) for command in charges(battle, side)]

    def handle(self, battle: Battle, run: Run, side: str, command: Command) -> bool:
        if isinstance(command, FireFortress):
            fire(battle, run, commanded(battle, side, command.ship, "shooting"), float(command.heading))
        elif isinstance(command, ChargeFortress):
            charge(battle, run, [commanded(battle, side, id, "movement") for id in [command.ship, *command.partners]])
        else:
            return False
        return True

    def commands(self, battle: Battle, side: str) -> list[tuple[str, Special]]:
        if battle.phase != "movement":
            return []
        halfway = [link[0] for link in links(battle) if link[0].side == side and counter(link[0], CHARGE) == 2]
        return [("Stop charging", Special(FORTRESS, "stop-charging", ship.id)) for ship in halfway]

    def play(self, battle: Battle, run: Run, side: str, command: Special) -> None:
        _lose_charge(run, link_of(battle, battle.ship(command.ship)), "It is let go.")

    def damaged(self, battle: Battle, run: Run, ship: Ship, hits_before: int) -> None:
        if counter(ship, CHARGE) and (ship.crippled or ship.hits == 0):
            _lose_charge(run, link_of(battle, ship), f"{ship.name} is too badly damaged.")

    def start_of_phase(self, battle: Battle, run: Run) -> None:
        for link in links(battle):
            ban = why_unsound(link)
            if ban is not None:
                _lose_charge(run, link, ban.reason)
            elif battle.phase == "movement" and link[0].side == battle.side:
                _add_charge(run, link)

    def end_of_phase(self, battle: Battle, run: Run) -> None:
        if battle.phase == "end":
            for ship in battle.fleet(battle.side):
                if counter(ship, STUNNED):
                    set_counter(ship, STUNNED, counter(ship, STUNNED) - 1)


def charged(battle: Battle) -> list[Ship]:
    """The link that must fire before anything else happens, if any."""
    if battle.phase == "shooting":
        for link in links(battle):
            if link[0].side == battle.side and counter(link[0], CHARGE) == FULL_CHARGE and why_unsound(link) is None:
                return link
    return []


def why_not_charge(battle: Battle, link: list[Ship]) -> Ban | None:
    if len({ship.id for ship in link}) < len(link):
        return Ban(RULE, "A fortress cannot be linked with itself.")
    ban = why_unsound(link)
    for ship in link:
        ban = ban or why_not_move(battle, ship) or battle.why_not_act(ship, "shoot")
    return ban


def charges(battle: Battle, side: str) -> list[ChargeFortress]:
    """Every way in which the side can begin to charge."""
    groups: list[list[Ship]] = []
    if battle.phase == "movement":
        for ship in battle.fleet(side):
            if ship.has(FORTRESS):
                tried = [[ship]] + [[*group, ship] for group in groups]
                groups += [group for group in tried if why_not_charge(battle, group) is None]
    return [ChargeFortress(group[0].id, tuple([ship.id for ship in group[1:]])) for group in groups]


def charge(battle: Battle, run: Run, link: list[Ship]) -> None:
    forbid(why_not_charge(battle, link))
    for ship in link:
        ship.note(LINK, link[0].id)
    _add_charge(run, link)
    for piece in pieces(battle):
        if counter(link[0], CHARGE) and piece not in link and between(link, piece.x, piece.y, piece.radius):
            _touch(battle, run, link, piece)


def fire(battle: Battle, run: Run, ship: Ship, heading: float) -> None:
    link = link_of(battle, ship)
    if counter(ship, CHARGE) < FULL_CHARGE:
        raise Refused(RULE, f"{ship.name} has not been charging for two turns.")
    forbid(why_unsound(link) or why_not_heading(link, heading))
    beam = beam_of(battle, link, heading)
    struck = along(battle, beam, [each.id for each in link], stems=True)
    lances = LANCES * len(link)
    for each in struck:
        if isinstance(each.piece, Ship) and not each.hole:
            threat = f"{each.piece.name} is in the path of the charged shot of {ship.name}."
            offer_brace(battle, run, each.piece, ship.id, threat, lances / 2)
    battle.acting_ship = ""
    for fortress in link:
        fortress.has_fired = True
        _uncharge(fortress)
    text = f"The charged shot of {_names(link)} tears through space."
    run.tell("beam", text, ship.side, ship.id, points=beam.points(), amount=2 * TEMPLATE_RADIUS)
    clear_ordnance(battle, run, struck)
    for each in struck:
        target = each.piece
        if not isinstance(target, Ship) or not target.on_table:
            continue
        if each.hole:
            destroy(battle, run, target, f"{target.name} is annihilated.")
        else:
            take_damage(battle, run, battle.struck(target, ship), _lance(run, target, lances))
    if reaches_surface(battle, beam):
        scorch(battle, run, ship)


class _Arc(Hazard):
    """The space between linked fortresses."""

    def __init__(self, distance: float, link: list[Ship], piece: Piece) -> None:
        capital = isinstance(piece, Ship) and not piece.profile.escort
        fate = f"takes {LANCES * len(link)} lance shots past its shields" if capital else "is destroyed"
        danger = LANCES * len(link) / 2 if capital else 4.0
        super().__init__(distance, f"It passes between charging fortresses, and {fate}.", danger)
        self.fortress = link[0].id

    def resolve(self, battle: Battle, run: Run, piece: Piece) -> float:
        link = link_of(battle, battle.ship(self.fortress))
        if link:
            _touch(battle, run, link, piece)
        return NEVER if link and isinstance(piece, Marker) else 0.0


def _touch(battle: Battle, run: Run, link: list[Ship], piece: Piece) -> None:
    if isinstance(piece, Marker):
        battle.ordnance.remove(piece)
        text = f"A {piece.name} burns up between the fortresses."
        run.tell("detonation", text, target=piece.id, points=[piece.at])
    elif isinstance(piece, Ship) and piece.profile.escort:
        destroy(battle, run, piece, f"{piece.name} burns up between the fortresses.")
    elif isinstance(piece, Ship) and piece.active:
        _disrupt(battle, run, link, piece)


def _disrupt(battle: Battle, run: Run, link: list[Ship], intruder: Ship) -> None:
    for fortress in link:
        set_counter(fortress, STUNNED, 2 if fortress.side == battle.side else 1)
    _lose_charge(run, link, f"{intruder.name} has come between them.")
    lose_hits(battle, run, intruder, _lance(run, intruder, LANCES * len(link)), 6)
    for fortress in link:
        if fortress.active:
            hits = run.total("disruption", 1)
            run.tell("blast", f"The backlash scores {count(hits, 'hit')} on {fortress.name}.", target=fortress.id)
            lose_hits(battle, run, fortress, hits, 6)


def _lance(run: Run, target: Ship, shots: int) -> int:
    hits = run.successes("hit", shots, LANCE_NEED)
    text = f"{target.name} takes {shots} lance shots that ignore shields: {count(hits, 'hit')}."
    run.tell("blast", text, target=target.id, amount=hits)
    return hits


def _names(link: list[Ship]) -> str:
    return listed([ship.name for ship in link])


def _add_charge(run: Run, link: list[Ship]) -> None:
    turns = min(FULL_CHARGE, counter(link[0], CHARGE) + 1)
    for ship in link:
        set_counter(ship, CHARGE, turns)
    state = "is full, and fires in this Shooting Phase" if turns == FULL_CHARGE else f"builds: turn {turns} of 2"
    run.tell("order", f"The charge of {_names(link)} {state}.", link[0].side, link[0].id)


def _uncharge(ship: Ship) -> None:
    set_counter(ship, CHARGE, 0)
    ship.note(LINK, None)


def _lose_charge(run: Run, link: list[Ship], reason: str) -> None:
    for ship in link:
        _uncharge(ship)
    run.tell("test", f"The charge of {_names(link)} is lost. {reason}", link[0].side, link[0].id)
