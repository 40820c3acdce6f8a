"""Makes a new game's pieces from the forces."""

from typing import Final

from highorbit.bombardment.designs import points, read_forces, stock_designs, stock_forces
from highorbit.bombardment.figures import ARRIVALS, CITY, FIGURES
from highorbit.bombardment.schema.data import Design
from highorbit.bombardment.schema.state import Piece, Seat, SiegeSetup, Squads, Theatre
from highorbit.bombardment.siege import Siege
from highorbit.core.dice import Dice
from highorbit.core.names import look_up, slug
from highorbit.core.schema.errors import BadInput

_ALLOWED: Final = {"attackers": ["ship"], "defences": ["satellite", "battery"], "reserves": ["ship", "satellite"]}


def muster(setup: SiegeSetup) -> Siege:
    scale = look_up(setup.scale, FIGURES.scales, "size")
    designs = dict(stock_designs())
    usual = stock_forces(slug(setup.scale))
    forces = {"attackers": [usual.attackers], "defences": [usual.defences], "reserves": usual.reserves}
    # A changed design can put even a usual force over its points, so the last file answers for those.
    sources: dict[str, str] = {}
    last = ""
    for last, data in setup.files.items():
        try:
            given = read_forces(data)
        except BadInput as error:
            raise BadInput(f"{last}: {error}") from None
        designs.update({slug(design.name): design for design in given.designs})
        lists = {"attackers": [given.attackers], "defences": [given.defences], "reserves": given.reserves}
        for role, groups in lists.items():
            if any(groups):
                forces[role], sources[role] = groups, last
    theatre = Theatre(scale, FIGURES.table[0], FIGURES.table[1], FIGURES.mountains, {})
    siege = Siege(theatre, Dice(setup.seed, setup.secret))
    budgets = {"attackers": scale.attackers, "defences": scale.defences, "reserves": scale.reserve}
    for role, groups in forces.items():
        where = f"{sources.get(role, last)}: {role}"
        if role == "reserves" and len(groups) != ARRIVALS.groups:
            raise BadInput(f"{where}: there must be {ARRIVALS.groups} battlegroups, not {len(groups)}")
        for index, names in enumerate(groups):
            field = f"{where}[{index}]" if role == "reserves" else where
            for design in _bought(names, designs, role, budgets[role], field):
                _enlist(siege, design, "a" if role == "attackers" else "b", index + 1 if role == "reserves" else 0)
    for focus, count in CITY.sections.items():
        for number in range(1, count + 1):
            name = f"{focus.title()} {number}"
            siege.add(Piece(slug(name), name, "b", "section", hull=scale.section_hull, focus=focus))
    return siege


def _bought(names: list[str], designs: dict[str, Design], role: str, budget: int, field: str) -> list[Design]:
    bought: list[Design] = []
    for index, name in enumerate(names):
        try:
            design = look_up(name, designs, "design")
        except BadInput as error:
            raise BadInput(f"{field}[{index}]: {error}") from None
        if design.kind not in _ALLOWED[role]:
            raise BadInput(f"{field}[{index}]: {design.name} is a {design.kind}, which cannot be among the {role}")
        bought.append(design)
    total = sum([points(design) for design in bought])
    if not 0 < total <= budget:
        raise BadInput(f"{field}: it comes to {total} points, and must be from 1 to {budget}")
    return bought


def _enlist(siege: Siege, design: Design, side: Seat, group: int) -> None:
    key = slug(design.name)
    siege.theatre.designs[key] = design
    alike = [piece for piece in siege.pieces.values() if piece.design == key and piece.side == side]
    name = f"{'Guard ' if side == 'b' and design.kind == 'ship' else ''}{design.name} {len(alike) + 1}"
    piece = siege.add(Piece(f"{side}-{key}-{len(alike) + 1}", name, side, design.kind, key, group=group))
    piece.hull, piece.shields, piece.troops = design.hull, design.shields, Squads(design.troops, design.heavy_troops)
    if design.kind == "battery":
        blanks = len([other for other in siege.pieces.values() if other.kind == "blank"])
        siege.add(Piece(f"blank-{piece.id}", f"Blank {blanks + 1}", side, "blank"))
