"""The captain's troops."""

from highorbit.bombardment.figures import ATTACKER, INFANTRY
from highorbit.bombardment.schema.commands import SendOption, SendSquads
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
        if prize.side != view.side and prize.kind != "section" and option.squads > 2 * size_of(prize.troops) + 4:
            squads = min(option.squads, 3 * size_of(prize.troops) + 6)
            return None if size_of(prize.boarders) else SendSquads(piece.id, squads, option.by, prize.id)
    if view.side == ATTACKER:
        return _attack(view, piece, option, found)
    return _defend(view, piece, option, found) if piece.kind == "section" else None


def _invaded(view: Siege) -> bool:
    return any(size_of(p.boarders) or (p.side == ATTACKER and not p.level) for p in view.active())


def _attack(view: Siege, piece: Piece, option: SendOption, found: list[Piece]) -> SendSquads | None:
    section = best_section(view, piece, found)
    if section is None and piece.kind == "ship" and not piece.level and found:
        section = found[0]
    if section is None:
        return _march(view, piece, option) if option.by == "foot" and piece.kind != "section" else None
    if piece.kind == "section" and piece.hull and section_worth(view, piece) >= section_worth(view, section):
        return None
    return SendSquads(piece.id, option.squads, option.by, section.id)


def _march(view: Siege, piece: Piece, option: SendOption) -> SendSquads | None:
    goal = min(view.sections(), key=lambda section: distance(piece, section))
    part = INFANTRY.march / max(distance(piece, goal), INFANTRY.march)
    to = (round(piece.x + (goal.x - piece.x) * part, 3), round(piece.y + (goal.y - piece.y) * part, 3))
    return None if why_not_to(view, piece, "foot", to) else SendSquads(piece.id, option.squads, to=to)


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
