"""Victory points and the result."""

from highorbit.bombardment.designs import points
from highorbit.bombardment.figures import ATTACKER, CITY, DEFENDER, FIGURES, SIDE_NAMES
from highorbit.bombardment.siege import Siege, size_of
from highorbit.core.schema.messages import Result


def score_lines(siege: Siege, side: str) -> list[tuple[str, str, int]]:
    """What scored, why, and how much. In a view, a section of unknown type counts as the least that it could be."""
    lines: list[tuple[str, str, int]] = []
    sections = siege.sections()
    if side == DEFENDER:
        lines.append(("The city", "hull left", sum([section.hull for section in sections])))
    else:
        for section in sections:
            lost = siege.theatre.scale.section_hull - section.hull
            rate = CITY.points[section.focus] if section.focus else min(CITY.points.values())
            lines.append((section.name, f"{section.focus or 'unknown'}, {lost} damage", lost * rate))
    for piece in siege.pieces.values():
        if piece.side != side and piece.design and piece.status in FIGURES.bounty:
            lines.append((piece.name, piece.status, int(points(siege.design(piece)) * FIGURES.bounty[piece.status])))
    return [line for line in lines if line[2]]


def score(siege: Siege, side: str) -> int:
    return sum([line[2] for line in score_lines(siege, side)])


def industry_destroyed(siege: Siege) -> bool:
    return not any(piece.hull for piece in siege.pieces.values() if piece.focus == "industrial")


def attack_spent(siege: Siege) -> bool:
    """The attacker has nothing left on the table, or on its way there."""
    for piece in siege.pieces.values():
        if piece.status in ("active", "waiting") and (piece.side == ATTACKER or size_of(piece.boarders)):
            return False
    return True


def result(siege: Siege) -> Result:
    scores = {ATTACKER: score(siege, ATTACKER), DEFENDER: score(siege, DEFENDER)}
    if industry_destroyed(siege):
        return Result(ATTACKER, scores, "The attacker destroys every industrial section, and wins.", "outright")
    high, low = max(scores.values()), min(scores.values())
    if high == low:
        return Result("", scores, f"The sides draw on {high} victory points each.")
    winner = ATTACKER if scores[ATTACKER] == high else DEFENDER
    verdict = "decisive" if high >= 2 * low else "marginal"
    reason = f"The {SIDE_NAMES[winner].lower()} wins a {verdict} victory, by {high} victory points to {low}."
    return Result(winner, scores, reason, verdict)
