"""Launching and moving ordnance."""

from highorbit.bots.captain.craft import best_craft_launch, next_flight
from highorbit.bots.captain.kept_lanes import KeptLanes
from highorbit.bots.captain.tubes import best_launch, best_release, best_turn
from highorbit.bots.specialists.menu import Menu
from highorbit.bots.specialists.specialist import Specialist, between, of_kind
from highorbit.core.dice import Dice
from highorbit.core.geometry import direction, first_contact
from highorbit.core.schema.messages import Command, Option, Ready
from highorbit.core.track import Track
from highorbit.gothic.battle import Battle
from highorbit.gothic.dogfights import fresh
from highorbit.gothic.markers import BOARDING_TORPEDOES, Marker
from highorbit.gothic.phases import flight_deck
from highorbit.gothic.phases.launching import SMALLEST_PART, kind_launched, why_not_launch
from highorbit.gothic.phases.ordnance import flight, why_not_fly
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.routes import find_route
from highorbit.gothic.schema.commands import GiveOrder
from highorbit.gothic.schema.ordnance import (
    CraftOption,
    Fly,
    FlyOption,
    Launch,
    LaunchCraft,
    LaunchOption,
    MoveOrdnance,
    Release,
    ReleaseOption,
    RunSalvoes,
    Spread,
    SteerOption,
)
from highorbit.gothic.torpedoes import expected_hits, may_attack
from highorbit.gothic.waves import in_the_way


class OrdnanceSpecialist(Specialist):
    def __init__(self, lanes: KeptLanes | None = None) -> None:
        self._lanes = lanes

    def own(self) -> Specialist:
        return OrdnanceSpecialist(KeptLanes())

    def sample(self, view: Battle, option: Option, dice: Dice) -> Command | None:
        if isinstance(option, LaunchOption):
            return _launch(dice, view, option)
        if isinstance(option, CraftOption):
            return _launch_craft(dice, view, option)
        if isinstance(option, FlyOption):
            return _fly(dice, view, option)
        if isinstance(option, SteerOption):
            return MoveOrdnance(option.marker, between(dice, -option.limit, option.limit), dice.below(2) == 0)
        if isinstance(option, ReleaseOption):
            return Release(option.marker, float(dice.below(360)), dice.below(option.squadrons + 1))
        return None

    def first(self, view: Battle, seat: str, options: list[Option], dice: Dice) -> Command | None:
        return self.first_from(view, seat, Menu(options), dice)

    def first_from(self, view: Battle, seat: str, menu: Menu, dice: Dice) -> Command | None:
        if view.phase == "movement":
            return _rearm(view, seat, menu.ready)
        if view.phase != "ordnance":
            return None
        options = menu.unusual
        for option in options:
            if isinstance(option, SteerOption):
                return best_turn(view, _marker(view, option.marker), option.limit)
        # Torpedoes run before any craft move, so that the craft can keep out of their way.
        for option in options:
            if isinstance(option, Ready) and isinstance(option.command, RunSalvoes):
                return option.command
        for option in options:
            release = best_release(view, _marker(view, option.marker)) if isinstance(option, ReleaseOption) else None
            if release is not None:
                return release
        return next_flight(view, of_kind(options, FlyOption))

    def last(self, view: Battle, seat: str, options: list[Option], dice: Dice) -> Command | None:
        salvo = best_launch(view, of_kind(options, LaunchOption), self._lanes)
        return salvo or best_craft_launch(view, of_kind(options, CraftOption))

    def appraise(self, view: Battle, ghost: Ship, track: Track) -> float:
        risk = 0.0
        for salvo in view.ordnance:
            if salvo.is_craft or salvo.is_mine:
                continue
            ahead = first_contact(ghost.x - salvo.x, ghost.y - salvo.y, salvo.ux, salvo.uy, ghost.radius + salvo.radius)
            if ahead <= salvo.speed and may_attack(view, salvo, ghost):
                risk += 1.3 * expected_hits(view, salvo, ghost, ghost.turrets, ghost.profile.armour)
        return -risk


def _marker(view: Battle, id: str) -> Marker:
    marker = view.piece(id)
    assert isinstance(marker, Marker)
    return marker


def _rearm(view: Battle, seat: str, ready: list[Command]) -> Command | None:
    """Empty carriers reload before any other order can fail."""
    empty = {ship.id for ship in view.ships_of(seat) if not ship.craft_loaded and flight_deck.capacity([ship])}
    for command in ready if empty else []:
        if type(command) is GiveOrder and command.ship in empty and command.order == "reload-ordnance":
            return command
    return None


def _launch(dice: Dice, view: Battle, option: LaunchOption) -> Launch:
    ship = view.ship(option.ship)
    low, high = option.centre - option.spread, option.centre + option.spread
    command = Launch(option.ship, between(dice, low, high))
    if option.may_split and dice.below(2):
        part = SMALLEST_PART + dice.below(max(1, option.strength - 2 * SMALLEST_PART + 1))
        command.split = Spread(between(dice, low, high), part)
    elif option.partners and dice.below(2):
        command.combine = option.partners
    if option.boarding and dice.below(2):
        command.kind = "boarding-torpedoes"
    elif option.warhead and dice.below(3):
        command.special = True
    if why_not_launch(view, ship, command) is None:
        return command
    boarding = kind_launched(view, ship) == BOARDING_TORPEDOES
    return Launch(
        option.ship, option.clear, kind="boarding-torpedoes" if boarding else "torpedoes", special=option.only_special
    )


def _launch_craft(dice: Dice, view: Battle, option: CraftOption) -> LaunchCraft:
    ship = view.ship(option.ship)
    waves = flight_deck.recallable(view, ship.side)
    mates: list[str] = option.partners if dice.below(2) else []
    number = 1 + dice.below(flight_deck.capacity([ship, *[view.ship(id) for id in mates]]))
    craft = [option.kinds[dice.below(len(option.kinds))] for _ in range(number)]
    singly = not mates and dice.below(3) == 0
    command = LaunchCraft(ship.id, craft, singly, mates, flight_deck.to_recall(waves, number - option.room))
    if flight_deck.why_not_launch_craft(view, ship, command) is None:
        return command
    return LaunchCraft(ship.id, craft[:1], recall=flight_deck.to_recall(waves, 1 - option.room))


def _fly(dice: Dice, view: Battle, option: FlyOption) -> Fly:
    """Mostly at something, since craft that only wander would test few rules."""
    wave = _marker(view, option.marker)
    if option.reach == 0.0:
        return Fly(wave.id)
    craft: list[str] = [] if dice.below(4) else [kind for kind in fresh(wave) if dice.below(2)]
    part = flight(wave, craft)
    marks: list[Piece] = in_the_way(view, part, 3 * option.reach)
    if part.all_fighters:
        marks.extend(view.fleet(wave.side))
    command = Fly(wave.id, craft=craft)
    if marks and dice.below(5):
        mark = marks[dice.below(len(marks))]
        route = find_route(view, part, mark.x, mark.y, mark)
        if isinstance(mark, Ship) and mark.side == wave.side:
            command.patrol = mark.id if route.arrives else ""
        else:
            command.target = mark.id
    else:
        ux, uy = direction(float(dice.below(360)))
        distance = between(dice, 0.0, option.reach)
        route = find_route(view, part, wave.x + ux * distance, wave.y + uy * distance)
    command.path = route.path
    return command if why_not_fly(view, wave, command) is None else Fly(wave.id)
