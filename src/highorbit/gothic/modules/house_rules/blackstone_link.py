"""Blackstone Fortresses that pool their warp cannons. `links` measures a link, and `link_beam` has its beam."""

from typing import Final

from highorbit.core.game import forbid
from highorbit.core.geometry import NEVER
from highorbit.core.run import Run
from highorbit.core.schema.errors import BadInput
from highorbit.core.schema.messages import Ban, Command, Option, Ready
from highorbit.core.track import Track
from highorbit.gothic.battle import Battle
from highorbit.gothic.classes import find_class
from highorbit.gothic.damage import take_damage
from highorbit.gothic.gun_kinds import GUN_KINDS
from highorbit.gothic.hazard import Hazard
from highorbit.gothic.hooks import Module
from highorbit.gothic.modules.colossi.counters import check_counters, counter, set_counter
from highorbit.gothic.modules.colossi.fortress_link import FORTRESS
from highorbit.gothic.modules.house_rules import links
from highorbit.gothic.modules.house_rules.link_beam import BeamHazard, break_link, recover, sweep, unlink
from highorbit.gothic.modules.house_rules.links import BLACKSTONE_LINK, CHARGED, DISABLED, LINKED, RULE
from highorbit.gothic.orders import offer_brace
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.schema.commands import Special
from highorbit.gothic.schema.house_rules import FireLink, LinkFortresses
from highorbit.gothic.schema.setup import FleetShip
from highorbit.gothic.turn import commanded
from highorbit.gothic.words import count, figure, listed

_CLASS: Final = "Blackstone Fortress"
_CANNON: Final = GUN_KINDS["warp-cannon"]
_LINKED: Final = Ban(RULE, "A linked fortress fires nothing but the combined shot.")
_DISABLED: Final = Ban(RULE, "Its link was disrupted, so for a turn it has no weapons, shields or movement.")
_TOO_LATE: Final = Ban(
    RULE, "A link is announced at the beginning of the turn, before any ship moves or takes an order."
)


class BlackstoneLink(Module):
    def __init__(self) -> None:
        summary = "Fortresses within 15 cm charge together, then fire as one: two have strength 20 at 105 cm."
        super().__init__(BLACKSTONE_LINK, RULE, summary)

    def default_ships(self, scenario: str, side: str, faction: str, budget: int) -> list[FleetShip]:
        return [FleetShip(_CLASS), FleetShip(_CLASS)] if faction == "Chaos" else []

    def points_needed(self) -> int:
        return 2 * find_class(_CLASS).points

    def check(self, battle: Battle) -> None:
        for ship in battle.ships:
            check_counters(ship, {CHARGED: 100, DISABLED: 2})
        for link in links.all_links(battle):
            if len(link) < 2 or any(not ship.has(FORTRESS) or ship.side != link[0].side for ship in link):
                raise BadInput(f"ships[{link[0].id}].notes.{LINKED}: a link is two or more fortresses of one side")

    def options(self, battle: Battle, side: str) -> list[Option]:
        options: list[Option] = []
        if battle.phase == "movement":
            for link in possible_links(battle, side):
                if why_not_link(battle, link) is None:
                    options.append(Ready(link_command(link)))
        elif battle.phase == "shooting":
            for ship in battle.fleet(side):
                if LINKED in ship.notes and why_not_fire(battle, ship) is None:
                    options.append(Ready(FireLink(ship.id)))
        return options

    def handle(self, battle: Battle, run: Run, side: str, command: Command) -> bool:
        if isinstance(command, LinkFortresses):
            _link(battle, run, [commanded(battle, side, id, "movement") for id in [command.ship, *command.partners]])
        elif isinstance(command, FireLink):
            _fire(battle, run, commanded(battle, side, command.ship, "shooting"))
        else:
            return False
        return True

    def commands(self, battle: Battle, side: str) -> list[tuple[str, Special]]:
        if battle.phase != "movement":
            return []
        linked = [ship for ship in battle.fleet(side) if LINKED in ship.notes]
        if not linked or not _turn_is_young(battle):
            return []
        return [("Let the link go", Special(BLACKSTONE_LINK, "unlink", ship.id)) for ship in linked]

    def play(self, battle: Battle, run: Run, side: str, command: Special) -> None:
        break_link(run, links.link_with(battle, battle.ship(command.ship)), "It is let go.")

    def why_not_act(self, battle: Battle, ship: Ship, act: str) -> Ban | None:
        if DISABLED in ship.notes and act in ("move", "shoot", "disengage"):
            return _DISABLED
        return _LINKED if act == "shoot" and LINKED in ship.notes else None

    def hazards(self, battle: Battle, piece: Piece, track: Track) -> list[Hazard]:
        met: list[Hazard] = []
        for link in [] if isinstance(piece, Ship) and piece.hulk else links.all_links(battle):
            distance = links.meets_beam(link, piece, track)
            if distance < NEVER:
                met.append(BeamHazard(distance, link, piece))
        return met

    def damaged(self, battle: Battle, run: Run, ship: Ship, hits_before: int) -> None:
        if ship.hits == 0 and LINKED in ship.notes:
            break_link(run, links.link_with(battle, ship), f"{ship.name} is destroyed.")

    def end_of_phase(self, battle: Battle, run: Run) -> None:
        for link in links.all_links(battle):
            if LINKED not in link[0].notes:
                continue
            if links.holds_together(link):
                sweep(battle, run, link)
            else:
                break_link(run, link, f"They are no longer within {figure(links.GAP)} cm of one another.")
        if battle.phase == "end":
            for link in links.all_links(battle):
                if link[0].side == battle.side and links.turns_left(link):
                    _add_charge(run, link)
            for ship in battle.fleet(battle.side):
                if counter(ship, DISABLED):
                    recover(run, ship)


def link_command(link: list[Ship]) -> LinkFortresses:
    return LinkFortresses(link[0].id, tuple([ship.id for ship in link[1:]]))


def possible_links(battle: Battle, side: str) -> list[list[Ship]]:
    """Each pair of free fortresses that is close enough, and each larger group as a whole."""
    free = [ship for ship in battle.fleet(side) if ship.has(FORTRESS) and battle.why_not_act(ship, "shoot") is None]
    found = links.beams(free)
    for ship in free:
        group = links.joined(free, ship)
        if len(group) > 2 and group[0] is ship:
            found.append(group)
    return found


def why_not_link(battle: Battle, link: list[Ship]) -> Ban | None:
    if len(link) < 2 or len({ship.id for ship in link}) < len(link) or not all(ship.has(FORTRESS) for ship in link):
        return Ban(RULE, "A link takes two or more different Blackstone Fortresses.")
    if not links.holds_together(link):
        return Ban(RULE, f"Each fortress must be within {figure(links.GAP)} cm of another in the link.")
    ban = None if _turn_is_young(battle) else _TOO_LATE
    for ship in link:
        ban = ban or battle.why_not_act(ship, "shoot")
    return ban


def why_not_fire(battle: Battle, ship: Ship) -> Ban | None:
    link = links.link_with(battle, ship)
    if not link:
        return Ban(RULE, f"{ship.name} is not linked.")
    if links.turns_left(link):
        return Ban(RULE, f"The link must charge for {count(links.turns_left(link), 'more full turn')}.")
    if battle.launching:
        return Ban("Launching Ordnance", "Direct fire is over, as launching has begun.")
    for module in battle.setting.modules:
        ban = None if module.id == BLACKSTONE_LINK else module.why_not_act(battle, ship, "shoot")
        if ban is not None:
            return ban
    if not links.targets(battle, ship, links.reach(link)):
        return Ban(RULE, f"No enemy ship is in its sight within {figure(links.reach(link))} cm.")
    return None


def _turn_is_young(battle: Battle) -> bool:
    moved = any(ship.has_moved for ship in battle.ships if ship.side == battle.side)
    return not (moved or battle.acting_ship or battle.orders_failed)


def _link(battle: Battle, run: Run, link: list[Ship]) -> None:
    forbid(why_not_link(battle, link))
    for ship in link:
        ship.note(LINKED, link[0].id)
    text = f"{listed([ship.name for ship in link])} link, and charge for {count(links.turns_left(link), 'turn')}."
    run.tell("order", text, link[0].side, link[0].id)
    sweep(battle, run, link)


def _add_charge(run: Run, link: list[Ship]) -> None:
    for ship in link:
        set_counter(ship, CHARGED, counter(ship, CHARGED) + 1)
    left = links.turns_left(link)
    state = f"needs {count(left, 'more turn')}" if left else f"is charged to strength {links.strength(link)}"
    run.tell("order", f"The link of {listed([ship.name for ship in link])} {state}.", link[0].side, link[0].id)


def _fire(battle: Battle, run: Run, ship: Ship) -> None:
    forbid(why_not_fire(battle, ship))
    link = links.link_with(battle, ship)
    left, reach = links.strength(link), links.reach(link)
    unlink(link)
    battle.acting_ship = ""
    for fortress in link:
        fortress.has_fired = True
        fortress.spent = tuple([weapon.strength for weapon in fortress.profile.weapons])
    text = f"{ship.name} looses the link's charge: strength {left}, range {figure(reach)} cm."
    run.tell("order", text, ship.side, ship.id)
    while left and ship.active and (enemies := links.targets(battle, ship, reach)):
        left = _pour_on(battle, run, ship, enemies[0], left)


def _pour_on(battle: Battle, run: Run, ship: Ship, target: Ship, left: int) -> int:
    """Fires until the target is destroyed, and returns the strength that remains."""
    for module in battle.setting.modules:
        module.before_fire(battle, run, ship, target)
    target = battle.struck(target, ship)
    offer_brace(
        battle, run, target, ship.id, f"{ship.name} is about to fire its link's charge at {target.name}.", left / 2
    )
    while left and target.active:
        # No more shots at once than the target has hits, so that none is wasted.
        shots = min(left, target.hits)
        left -= shots
        hits = run.successes("hit", shots, _CANNON.need)
        text = f"{ship.name} fires {count(shots, 'shot')} at {target.name}: {count(hits, 'hit')}, {left} to come."
        run.tell(_CANNON.id, text, ship.side, ship.id, target.id, [ship.at, target.at], hits)
        take_damage(battle, run, target, hits, _CANNON.critical_need)
    return left
