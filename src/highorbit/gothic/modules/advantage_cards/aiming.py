"""When a card may be played, and on what. Nothing here changes the battle, or depends on the other side's hand."""

from typing import Final

from highorbit.core.geometry import TOLERANCE
from highorbit.core.schema.messages import Ban
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.criticals import lasting
from highorbit.gothic.formation import members
from highorbit.gothic.gunnery import bearing_guns
from highorbit.gothic.markers import Marker
from highorbit.gothic.modules.advantage_cards.deck import TITLE, Card
from highorbit.gothic.modules.advantage_cards.effects import PLAYER, SALVO, SHIP
from highorbit.gothic.modules.advantage_cards.hands import held, left_to_draw
from highorbit.gothic.modules.advantage_cards.wording import MOMENTS
from highorbit.gothic.phases.launching import launch_options
from highorbit.gothic.phases.movement import why_not_move
from highorbit.gothic.phases.shooting import fire_options
from highorbit.gothic.pieces import Piece, Ship

REACTION: Final = "enemy-shooting"
NO_USE: Final = Ban(TITLE, "There is nothing that this card could affect now.")
# However many cards are stacked on a piece, its figures must stay within what a save can hold.
_MOST_STACKED: Final = 50
_HELM: Final = ("speed", "turn", "no-run-up", "no-minimum-move", "full-ahead")


def not_now(card: Card) -> Ban:
    words = MOMENTS[card.when]
    return Ban(TITLE, f"Play it {words[0].lower()}{words[1:]}")


def is_moment(battle: Battle, side: str, when: str) -> bool:
    """Only while the side has something else to do. A phase that waited just for a card would give it away."""
    if when != battle.phase or side != battle.side:
        return False
    if when == "movement":
        return any(why_not_move(battle, ship) is None for ship in battle.fleet(side))
    return len(launch_options(battle, side)) > 0 or len(fire_options(battle, side)) > 0


def under_fire(battle: Battle, side: str) -> bool:
    """Whether an enemy's guns bear on one of its ships. Whether they may fire can be a secret, as a decoy's is."""
    fleet = battle.fleet(side)
    for enemy in battle.fleet(other_side(side)):
        for ship in fleet:
            if enemy.range_to(ship) <= enemy.profile.reach + TOLERANCE and bearing_guns(enemy, ship, "all"):
                return True
    return False


def targets(battle: Battle, side: str, card: Card) -> list[str]:
    """The ids of the pieces that it can be played on, or one empty id if it can be played and takes none."""
    first = card.effects[0]
    if first.subject == PLAYER and not _serves(battle, side, first.id):
        return []
    if card.subject == PLAYER:
        return [""]
    owner = other_side(side) if card.hostile else side
    if card.subject != SHIP:
        return [marker.id for marker in battle.ordnance if marker.side == owner and _takes(battle, side, card, marker)]
    ids = [ship.id for ship in battle.fleet(owner) if _fits(battle, side, card, ship) and _changes(battle, card, ship)]
    return [""] if ids and card.whole_fleet else ids


def affected(battle: Battle, side: str, card: Card, target: str) -> list[Ship]:
    if card.subject != SHIP:
        return []
    if card.whole_fleet:
        return [
            ship for ship in battle.fleet(other_side(side) if card.hostile else side) if _fits(battle, side, card, ship)
        ]
    ship = battle.ship(target)
    ships = members(battle, ship) if card.target.endswith("-squadron") else [ship]
    return [each for each in ships if _is_kind(card, each)]


def repairable(battle: Battle, ship: Ship) -> list[str]:
    return [str(row.id) for row in lasting(battle, ship) if row.repairable] if ship.criticals else []


def _serves(battle: Battle, side: str, effect: str) -> bool:
    if effect == "draw":
        return left_to_draw(battle, side) > 0
    return held(battle, other_side(side)) > 0 if effect == "discard" else battle.orders_failed and side == battle.side


def _near(battle: Battle, side: str, card: Card, piece: Piece) -> bool:
    return not card.range or any(ship.range_to(piece) <= card.range + TOLERANCE for ship in battle.fleet(side))


def _takes(battle: Battle, side: str, card: Card, marker: Marker) -> bool:
    if card.subject == SALVO:
        return marker.is_salvo and not marker.is_mine and marker.strength < _MOST_STACKED
    return _near(battle, side, card, marker)


def _is_kind(card: Card, ship: Ship) -> bool:
    if ship.quadrants or max(abs(ship.shield_change), abs(ship.turret_change), ship.rerolls) >= _MOST_STACKED:
        return False
    if card.only == "crippled":
        return ship.crippled
    if card.only == "capital-ship":
        return not ship.profile.escort and ship.profile.type != "defence"
    return card.only == "any" or ship.profile.escort


def _fits(battle: Battle, side: str, card: Card, ship: Ship) -> bool:
    return _is_kind(card, ship) and _near(battle, side, card, ship)


def _changes(battle: Battle, card: Card, ship: Ship) -> bool:
    """Whether the card's first effect, which is its point, could do anything for the ship."""
    effect = card.effects[0].id
    if effect in _HELM:
        too_late = card.lasts == "turn" and (ship.has_moved or ship.side != battle.side or battle.phase != "movement")
        return ship.profile.speed > 0.0 and not too_late
    if effect == "repair":
        return len(repairable(battle, ship)) > 0
    if effect == "restore":
        return ship.hits < ship.profile.hits
    if effect == "reload":
        return not ship.loaded or not ship.craft_loaded
    if effect == "stand-down":
        return ship.braced
    if effect == "clear-blast-markers":
        return any(blast.touching(marker, ship) for marker in battle.blast_markers)
    return True
