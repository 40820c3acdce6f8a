"""The pieces, designs and scores, as a seat sees them."""

from highorbit.bombardment.designs import points
from highorbit.bombardment.figures import CITY, GRAVITY, GUNNERY, SIDE_NAMES, TITLE, counted, inches
from highorbit.bombardment.schema.data import Design
from highorbit.bombardment.schema.state import Piece
from highorbit.bombardment.schema.table import (
    DesignSheet,
    Look,
    PieceCard,
    SiegeBoard,
    SiegeLine,
    SiegeNotice,
    SiegeSide,
)
from highorbit.bombardment.siege import SETTING_UP, Siege, size_of
from highorbit.bombardment.victory import score_lines

_RATES = ", ".join(f"{rate} if {focus}" for focus, rate in CITY.points.items())
NOTICES = [
    SiegeNotice("Attacker", f"Destroy all the industry to win at once. Each point of damage scores {_RATES}.", "a"),
    SiegeNotice("Defender", "Each point of hull left in the city scores 1. Both sides score the enemy's losses.", "b"),
    SiegeNotice(
        "Gravity",
        f"To stay up, fly {inches(GRAVITY.hold[3])} in low orbit, {inches(GRAVITY.hold[2])} in the upper atmosphere "
        f"and {inches(GRAVITY.hold[1])} in the lower. Beams add {inches(GUNNERY.across_levels[1])} across one level "
        f"and {inches(GUNNERY.across_levels[2])} across two.",
    ),
]


def board(view: Siege, seat: str) -> SiegeBoard:
    theatre = view.theatre
    return SiegeBoard(
        scenario=TITLE,
        table=(theatre.width, theatre.height),
        mountains=theatre.mountains,
        section_side=CITY.side,
        turn=view.turn,
        turns=theatre.scale.turns,
        phase="deployment" if view.phase in SETTING_UP else view.phase,
        side=view.side,
        pieces={id: _card(view, piece, seat) for id, piece in view.pieces.items()},
        sides={side: _side(view, side) for side in SIDE_NAMES},
        notices=NOTICES,
    )


def _side(view: Siege, side: str) -> SiegeSide:
    lines = [SiegeLine(*line) for line in score_lines(view, side)]
    return SiegeSide(SIDE_NAMES[side], SIDE_NAMES[side], sum(line.points for line in lines), lines)


def _card(view: Siege, piece: Piece, seat: str) -> PieceCard:
    full = view.theatre.scale.section_hull if piece.kind == "section" else view.design(piece).hull
    counts = not piece.uncounted or piece.side == seat or view.phase == "over"
    return PieceCard(
        id=piece.id,
        name=piece.name,
        side=piece.side,
        kind=piece.kind,
        design=piece.design,
        status=piece.status,
        at=(piece.x, piece.y),
        heading=piece.heading,
        level=piece.level,
        hull=piece.hull,
        full_hull=full if piece.kind in ("ship", "satellite", "battery", "section") else 0,
        shields=piece.shields,
        focus=piece.focus,
        hidden=piece.hidden and view.phase != "over",
        troops=size_of(piece.troops) if counts else -1,
        boarders=size_of(piece.boarders),
        held_by=piece.held_by,
        notes=_notes(view, piece),
    )


def _notes(view: Siege, piece: Piece) -> list[str]:
    waiting, target = piece.status == "waiting", view.pieces.get(piece.target)
    notes = [
        (waiting and piece.due, f"Due from the {piece.edge} on turn {piece.due}"),
        (waiting and piece.group, f"Reserve battlegroup {piece.group}"),
        (piece.dark, "Shut down for its blast-off"),
        (piece.held_by, "In a tractor beam"),
        (piece.guarded, "Its garrison is fighting"),
        (piece.troops.heavy, f"{piece.troops.heavy} of its squads are heavy"),
        (target, f"{counted(piece.hull, 'missile')} for {target.name if target else ''}"),
    ]
    return [text for holds, text in notes if holds]


def sheet(design: Design) -> DesignSheet:
    beams, missiles = design.beams, design.missiles
    figures = [("Size", design.size), ("Hull", design.hull), ("Armour", design.armour), ("Aspect", design.aspect)]
    systems = [
        (beams, f"{counted(beams.count, 'beam')} of strength {beams.strength}, range {beams.range}″" if beams else ""),
        (missiles, f"{counted(missiles.count, 'missile')} of strength {missiles.strength}" if missiles else ""),
        (design.shields, counted(design.shields, "shield")),
        (design.point_defence, f"Point defence {design.point_defence}"),
        (design.scanners, counted(design.scanners, "scanner")),
        (design.tractor, f"Tractor beam {design.tractor}"),
        (design.thrusters, f"Thrusters +{design.thrusters}″"),
        (design.tunnelling, f"Tunnelling drive {design.tunnelling}″"),
        (design.interspatial, "Interspatial drive"),
        (design.troops + design.heavy_troops, counted(design.troops + design.heavy_troops, "squad")),
        (design.transporters, f"Transporters for {design.transporters}"),
        (design.pods, f"Pods for {design.pods}"),
    ]
    return DesignSheet(
        design.name,
        design.kind,
        _look(design),
        points(design),
        design.interspatial,
        [(name, str(value)) for name, value in figures] + ([("Drive", f"{design.drive}″")] if design.drive else []),
        [text for fitted, text in systems if fitted],
    )


def _look(design: Design) -> Look:
    """Any design, a player's own too, is drawn as what it mostly is."""
    if design.kind != "ship":
        return "guns" if design.beams else "missiles"
    if design.transporters or design.pods:
        return "transport"
    if design.beams is None and design.missiles is None:
        return "lander"
    if design.size >= 32:
        return "capital"
    return "bomber" if design.missiles else "warship" if design.size >= 16 else "escort"
