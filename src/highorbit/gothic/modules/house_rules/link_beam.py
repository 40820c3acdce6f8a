"""What the beam between linked fortresses does to whatever touches it, and how a link ends."""

from highorbit.core.geometry import NEVER
from highorbit.core.run import Run
from highorbit.gothic.battle import Battle
from highorbit.gothic.damage import LANCE_NEED, destroy, lose_hits, take_damage
from highorbit.gothic.hazard import Hazard
from highorbit.gothic.markers import Marker
from highorbit.gothic.modules.colossi.counters import counter, set_counter
from highorbit.gothic.modules.house_rules.figures import FIGURES
from highorbit.gothic.modules.house_rules.links import (
    CHARGED,
    DISABLED,
    LINKED,
    disruption_lances,
    in_beam,
    link_with,
)
from highorbit.gothic.orders import offer_brace
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.template import pieces
from highorbit.gothic.words import count, listed


class BeamHazard(Hazard):
    def __init__(self, distance: float, link: list[Ship], piece: Piece) -> None:
        lances = disruption_lances(link)
        if isinstance(piece, Ship) and not piece.profile.escort:
            warning = f"It breaks the fortresses' link, and takes {lances} lance shots past its shields."
            super().__init__(distance, warning, lances / 2)
        else:
            super().__init__(distance, "The beam between the linked fortresses destroys it.", 4.0)
        self.fortress = link[0].id

    def resolve(self, battle: Battle, run: Run, piece: Piece) -> float:
        link = link_with(battle, battle.ship(self.fortress))
        if not link:
            return 0.0
        _burn(battle, run, link, piece)
        return NEVER if isinstance(piece, Marker) else 0.0


def caught(battle: Battle, link: list[Ship]) -> list[Piece]:
    """A hulk in the beam neither suffers nor disrupts it."""
    return [piece for piece in pieces(battle) if in_beam(link, piece) and not (isinstance(piece, Ship) and piece.hulk)]


def sweep(battle: Battle, run: Run, link: list[Ship]) -> None:
    """Deals with what stands in the beam. Capital ships come last, as the first of them puts it out."""
    found = caught(battle, link)
    for piece in sorted(found, key=lambda piece: isinstance(piece, Ship) and not piece.profile.escort):
        if LINKED in link[0].notes:
            _burn(battle, run, link, piece)


def unlink(link: list[Ship]) -> None:
    for ship in link:
        ship.note(LINKED, None)
        set_counter(ship, CHARGED, 0)


def break_link(run: Run, link: list[Ship], reason: str) -> None:
    unlink(link)
    text = f"{listed([ship.name for ship in link])} lose their link and its charge. {reason}"
    run.tell("test", text, link[0].side, link[0].id)


def recover(run: Run, ship: Ship) -> None:
    """One of its own End Phases has passed."""
    set_counter(ship, DISABLED, counter(ship, DISABLED) - 1)
    if not counter(ship, DISABLED):
        ship.shield_change += ship.profile.shields
        run.tell("test", f"{ship.name} has its shields, weapons and movement back.", ship.side, ship.id)


def _burn(battle: Battle, run: Run, link: list[Ship], piece: Piece) -> None:
    if isinstance(piece, Marker):
        battle.ordnance.remove(piece)
        run.tell("detonation", f"The fortresses' beam consumes a {piece.name}.", target=piece.id, points=[piece.at])
    elif isinstance(piece, Ship) and piece.profile.escort:
        destroy(battle, run, piece, f"The fortresses' beam consumes {piece.name}.")
    elif isinstance(piece, Ship):
        _disrupt(battle, run, link, piece)


def _disrupt(battle: Battle, run: Run, link: list[Ship], intruder: Ship) -> None:
    lances = disruption_lances(link)
    offer_brace(battle, run, intruder, link[0].id, f"{intruder.name} is in the fortresses' beam.", lances / 2)
    for ship in link:
        set_counter(ship, DISABLED, 2 if ship.side == battle.side else 1)
        ship.shield_change -= ship.profile.shields
    break_link(run, link, f"{intruder.name} is in the beam, which disables them for a turn.")
    hits = run.successes("hit", lances, LANCE_NEED)
    text = f"The beam fires {lances} lance shots through the shields of {intruder.name}: {count(hits, 'hit')}."
    run.tell("blast", text, target=intruder.id, amount=hits)
    take_damage(battle, run, intruder, hits)
    for ship in link:
        if ship.active:
            lose_hits(battle, run, ship, FIGURES.blackstone_link.backlash, 6)
