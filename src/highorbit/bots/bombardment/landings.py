"""The captain's troops."""

from highorbit.bombardment.city import gap
from highorbit.bombardment.figures import ATTACKER, DEFENDER, INFANTRY
from highorbit.bombardment.schema.commands import Means, SendOption, SendSquads
from highorbit.bombardment.schema.state import Piece
from highorbit.bombardment.siege import Siege, distance, size_of
from highorbit.bombardment.troops import destinations, why_not_to
from highorbit.bots.bombardment.worth import section_worth


def _appeal(view: Siege, section: Piece) -> float:
    """A rich section with a thin garrison, best of all one that friends already hold."""
    garrison = view.theatre.scale.troops / 10 if section.uncounted else float(size_of(section.troops))
    return section_worth(view, section) * 8 - garrison + size_of(section.boarders) / 2


def best_section(view: Siege, piece: Piece, among: list[Piece]) -> Piece | None:
    standing = [section for section in among if section.kind == "section" and section.hull]
    return (
        max(standing, key=lambda section: _appeal(view, section) - distance(piece, section) / 2) if standing else None
    )


def orders_for(view: Siege, option: SendOption) -> SendSquads | None:
    piece = view.pieces[option.piece]
    if view.side != ATTACKER and not _invaded(view):
        return None
    found = destinations(view, piece, option.by)
    for prize in found:
        squads = _enough_for(prize, option)
        if prize.side != view.side and prize.kind != "section" and squads:
            return None if size_of(prize.boarders) else SendSquads(piece.id, squads, option.by, prize.id)
    if view.side == ATTACKER:
        return _attack(view, piece, option, found)
    return _defend(view, piece, option, found) if piece.kind == "section" else None


def _enough_for(prize: Piece, option: SendOption) -> int:
    """The squads to board it with, or none if too few can go."""
    garrison = size_of(prize.troops)
    return min(option.squads, 3 * garrison + 6) if option.squads > 2 * garrison + 4 else 0


def _invaded(view: Siege) -> bool:
    return any(size_of(p.boarders) or (p.side == ATTACKER and not p.level) for p in view.active())


def _attack(view: Siege, piece: Piece, option: SendOption, found: list[Piece]) -> SendSquads | None:
    section = best_section(view, piece, found)
    if section is None and piece.kind == "ship" and not piece.level and found:
        section = found[0]
    if section is None and option.by != "foot":
        return _put_down(view, piece, option)
    if section is None:
        return None if piece.kind == "section" else _march(view, piece, option)
    if piece.kind == "section" and piece.hull and section_worth(view, piece) >= section_worth(view, section):
        return None
    return SendSquads(piece.id, option.squads, option.by, section.id)


def _put_down(view: Siege, ship: Piece, option: SendOption) -> SendSquads | None:
    """In the open: beside a battery whose shields keep transporters out, or out of a ship that may not last."""
    turns_left = view.theatre.scale.turns - view.turn
    for battery in view.of(DEFENDER, "battery") if turns_left else []:
        apart, squads = distance(ship, battery), _enough_for(battery, option)
        beset = size_of(battery.boarders) > 0 or any(_beside(party, battery) for party in view.of(ATTACKER, "troops"))
        if battery.shields and squads and not beset and apart <= INFANTRY.drop_range:
            return _towards(view, ship, battery, apart - INFANTRY.march * 0.9, squads, option.by)
    goal = _nearest_section(view, ship)
    in_time = gap(goal, ship.x, ship.y) - INFANTRY.drop_range < turns_left * INFANTRY.march
    if in_time and ship.hull * 2 < view.design(ship).hull:
        return _towards(view, ship, goal, INFANTRY.drop_range, option.squads, option.by)
    return None


def _beside(party: Piece, battery: Piece) -> bool:
    return distance(party, battery) <= INFANTRY.march


def _march(view: Siege, piece: Piece, option: SendOption) -> SendSquads | None:
    return _towards(view, piece, _nearest_section(view, piece), INFANTRY.march, option.squads, "foot")


def _nearest_section(view: Siege, piece: Piece) -> Piece:
    return min(view.sections(), key=lambda section: distance(piece, section))


def _towards(view: Siege, piece: Piece, goal: Piece, step: float, squads: int, by: Means) -> SendSquads | None:
    part = step / max(distance(piece, goal), step) if step > 0.0 else 0.0
    to = (round(piece.x + (goal.x - piece.x) * part, 3), round(piece.y + (goal.y - piece.y) * part, 3))
    return None if why_not_to(view, piece, by, to) else SendSquads(piece.id, squads, by, to=to)


def _defend(view: Siege, piece: Piece, option: SendOption, found: list[Piece]) -> SendSquads | None:
    """Marches on the nearest invaded section, but goes in only where it will not be badly outnumbered."""
    invaded = [section for section in view.sections() if size_of(section.boarders) and section.hull]
    steps = [section for section in found if section.kind == "section"]
    if not invaded or not steps:
        return None
    goal = min(invaded, key=lambda section: distance(piece, section))
    step = min(steps, key=lambda section: distance(section, goal))
    if distance(step, goal) >= distance(piece, goal):
        return None
    if 2 * (option.squads + size_of(step.troops)) < size_of(step.boarders):
        return None
    return SendSquads(piece.id, option.squads, target=step.id)
