"""The end of the Shooting Phase: launching torpedoes."""

from functools import lru_cache
from math import asin, degrees, sqrt
from typing import Final

from highorbit.core.game import forbid
from highorbit.core.geometry import NEVER, TOLERANCE, direction, heading_of, length, turn_between, within
from highorbit.core.run import Run
from highorbit.core.schema.messages import Ban, Option
from highorbit.gothic.battle import Battle
from highorbit.gothic.formation import squadron
from highorbit.gothic.gunnery import effective
from highorbit.gothic.kept import by_ship
from highorbit.gothic.markers import BOARDING_TORPEDOES, SALVO_RADIUS, TORPEDOES, Marker
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.profile import FRONT, LEFT, REAR, RIGHT, Weapon
from highorbit.gothic.random_strength import roll_strength, unrolled
from highorbit.gothic.schema.ordnance import Launch, LaunchOption
from highorbit.gothic.surface import is_low_orbit
from highorbit.gothic.torpedoes import contacts, run_of
from highorbit.gothic.warheads import SPENT, in_magazine
from highorbit.gothic.words import figure, listed

LARGEST_WHOLE_SALVO: Final = 6
SMALLEST_PART: Final = 3

_NO_TUBES: Final = Ban("Launching Ordnance", "This ship has no torpedo tubes.")
_EMPTY: Final = Ban("Reload Ordnance", "The tubes are empty until the ship takes the Reload Ordnance order.")
_DAMAGED: Final = Ban("Critical Hits", "The torpedo tubes are damaged.")
_AT_HULK: Final = Ban("Catastrophic Damage", "Torpedoes cannot be aimed at a friendly hulk.")
_MIXED: Final = Ban("Boarding Torpedoes", "A ship cannot launch ordinary and boarding torpedoes in the same turn.")


class Bank:
    """The tubes that share an arc, and so a salvo. The whole marker ends in arc within `spread` of its `centre`."""

    def __init__(self, ship: Ship, tubes: list[Weapon]) -> None:
        self.tubes = tubes
        self.strength: int = sum([effective(ship, each) for each in tubes])
        # How much more the dice that are yet to be rolled could give.
        self.luck: int = sum([each.most - each.strength for each in tubes if unrolled(ship, each)])
        self.rating = "+".join([each.data.rating for each in tubes]) if self.luck else ""
        self.speed: float = min([each.range for each in tubes])
        self.boarding: bool = all(BOARDING_TORPEDOES in each.data.ordnance for each in tubes)
        width, centre, spread = _arc_of(tubes[0].arcs, self.speed)
        self.width: float = width
        self.centre: float = centre
        self.spread: float = spread

    def miss(self, bearing: float) -> float:
        """How many degrees a bearing is outside the spread, or less than 0."""
        return abs(turn_between(self.centre, bearing)) - self.spread


@lru_cache
def _arc_of(arcs: int, speed: float) -> tuple[float, float, float]:
    """A bank's width, centre and spread."""
    x = y = width = 0.0
    for quarter, arc in enumerate((FRONT, RIGHT, REAR, LEFT)):
        if arcs & arc:
            ux, uy = direction(90.0 * quarter)
            x, y, width = x + ux, y + uy, width + 45.0
    if width == 180.0:
        return width, 0.0, width
    margin = degrees(asin(SALVO_RADIUS / max(SALVO_RADIUS, speed - SALVO_RADIUS)))
    return width, turn_between(0.0, heading_of(x, y)), max(0.0, int((width - margin) * 10.0) / 10.0)


def salvo_strength(ship: Ship) -> int:
    """That of the strongest salvo that its tubes hold when they are loaded."""
    tubes, most = ship.profile.tubes, 0
    for one in tubes:
        most = max(most, sum(effective(ship, each) for each in tubes if each.arcs == one.arcs))
    return most


def _ready_tubes(ship: Ship) -> list[Weapon]:
    """Those that can launch. One launch empties them all, but only once the phase is over."""
    tubes = ship.profile.tubes
    unused = [each for each in tubes if not ship.spent or not ship.spent[each.index]]
    if not ship.loaded and len(unused) == len(tubes):
        return []
    return [each for each in unused if effective(ship, each)]


def banks(ship: Ship) -> list[Bank]:
    """Those that can launch."""
    groups: dict[tuple[int, bool], list[Weapon]] = {}
    for each in _ready_tubes(ship):
        # Tubes in the thorax launch a salvo of their own.
        groups.setdefault((each.arcs, each.mount == "thorax"), []).append(each)
    return [Bank(ship, group) for group in groups.values()]


def bank_towards(ship: Ship, bearing: float) -> Bank:
    """The one that comes nearest to bearing. The ship must have one."""
    able = banks(ship)
    return able[0] if len(able) == 1 else min(able, key=lambda bank: bank.miss(bearing))


def why_no_torpedoes(battle: Battle, ship: Ship) -> Ban | None:
    if not ship.profile.tubes:
        return _NO_TUBES
    if not _ready_tubes(ship):
        return _DAMAGED if ship.loaded else _EMPTY
    return battle.why_not_act(ship, "launch-torpedoes")


def in_contact(battle: Battle, ship: Ship, others: list[Ship]) -> list[Ship]:
    """Those of the others in its squadron that touch its base, or touch one that does."""
    if not ship.squadron or not _may_combine(battle, ship):
        return []
    mates = [each for each in others if each.squadron == ship.squadron and each.side == ship.side and each.active]
    chain = [ship]
    reached = 0
    while reached < len(chain):
        for mate in mates:
            if mate not in chain and mate.touches(chain[reached]) and _may_combine(battle, mate):
                chain.append(mate)
        reached += 1
    return chain[1:]


def why_not_together(battle: Battle, ship: Ship, ids: list[str]) -> Ban | None:
    if len(in_contact(battle, ship, [battle.ship(id) for id in ids])) < len(ids):
        return Ban("Launching Ordnance", "Only ships of one squadron in base contact can combine their ordnance.")
    return None


def partners(battle: Battle, ship: Ship) -> list[Ship]:
    """The ships that could add their torpedoes to its own."""
    if not ship.squadron or not _combines_torpedoes(battle, ship):
        return []
    mates = [each for each in squadron(battle, ship) if each.active]
    return in_contact(battle, ship, [each for each in mates if why_no_torpedoes(battle, each) is None])


def salvoes(battle: Battle, ship: Ship, command: Launch) -> list[Marker]:
    """The markers that the command would put on the ship's base, as yet without ids."""
    first = _salvo(ship, command.kind, command.bearing)
    for module in battle.setting.modules:
        module.load_salvo(battle, ship, first)
    for id in command.combine:
        partner = battle.ship(id)
        bank = bank_towards(partner, turn_between(partner.heading, first.heading))
        first.strength += bank.strength
        first.speed = min(first.speed, bank.speed)
        first.boost = min(first.boost, partner.profile.launch_boost)
    warhead = in_magazine(ship) if command.special else None
    if warhead is not None:
        first.arm(warhead.id)
        first.carrier = ship.id
    first.partners = tuple(command.combine)
    for id in command.combine:
        first.lag = max(first.lag, _lag(first, battle.ship(id)))
    split = command.split
    if split is None:
        return [first]
    luck = bank_towards(ship, command.bearing).luck
    if luck:
        # The split is planned for the least roll that allows it.
        wanted = max(LARGEST_WHOLE_SALVO + 1, split.strength + SMALLEST_PART)
        first.strength = max(first.strength, min(first.strength + luck, wanted))
    second = first.copy()
    second.place(ship.x, ship.y, ship.heading + split.bearing)
    first.strength, second.strength = first.strength - split.strength, split.strength
    return [first, second]


def lay_salvo(salvo: Marker, ship: Ship, mates: list[Ship], bearing: float) -> None:
    """Turns one of `salvoes` to another bearing, on which the ship and its `mates` would use the same banks."""
    salvo.place(ship.x, ship.y, ship.heading + bearing)
    salvo.lag = 0.0
    for mate in mates:
        salvo.lag = max(salvo.lag, _lag(salvo, mate))


def in_lane(battle: Battle, salvo: Marker) -> list[Piece]:
    return [contact[1] for contact in contacts(battle, salvo, run_of(salvo))]


def tube_options(battle: Battle, ship: Ship) -> list[LaunchOption]:
    if why_no_torpedoes(battle, ship) is not None:
        return []
    options: list[LaunchOption] = []
    kind = kind_launched(battle, ship)
    for bank in banks(ship):
        for part in (0.0, 0.5, -0.5, 1.0, -1.0):
            clear = bank.centre + bank.spread * part
            if kind == BOARDING_TORPEDOES and not bank.boarding:
                break
            command = Launch(ship.id, clear, special=only_special(ship))
            if kind == BOARDING_TORPEDOES:
                command.kind = "boarding-torpedoes"
            if not _has_hulk(battle, ship.side) or not _aimed_at_own_hulk(battle, salvoes(battle, ship, command)[0]):
                may_split = bank.strength + bank.luck > LARGEST_WHOLE_SALVO
                option = LaunchOption(ship.id, bank.strength, bank.speed, bank.centre, bank.spread, clear, may_split)
                warhead = None if kind == BOARDING_TORPEDOES else in_magazine(ship)
                option.warhead, option.only_special = "" if warhead is None else warhead.id, command.special
                option.boarding = bank.boarding and kind != TORPEDOES and not command.special
                option.rating = bank.rating
                option.partners = [each.id for each in partners(battle, ship)]
                options.append(option)
                break
    return options


def launch_options(battle: Battle, side: str) -> list[Option]:
    return by_ship(battle, side, _launches, squadron=True, hulks=True)


def _launches(battle: Battle, ships: list[Ship]) -> list[list[Option]]:
    lists: list[list[Option]] = []
    for ship in ships:
        options: list[Option] = []
        if ship.profile.tubes and not ship.profile.scenery:
            options.extend(tube_options(battle, ship))
        lists.append(options)
    return lists


def only_boarding(ship: Ship) -> bool:
    return all(tubes.ordnance == [BOARDING_TORPEDOES] for tubes in ship.profile.tubes)


def kind_launched(battle: Battle, ship: Ship) -> str:
    """The kind of torpedo to which the ship is held: its only kind, or one that it has launched in this turn."""
    if only_boarding(ship):
        return BOARDING_TORPEDOES
    if not ship.loaded:
        battle.unsettle(ship)
        for marker in battle.ordnance:
            if marker.is_salvo and not marker.is_mine and (marker.launcher == ship.id or ship.id in marker.partners):
                return marker.kind
    return ""


def why_not_launch(battle: Battle, ship: Ship, command: Launch) -> Ban | None:
    if command.combine and not all(_combines_torpedoes(battle, each) for each in _launchers(battle, ship, command)):
        return Ban("Launching Ordnance", "These ships cannot combine their torpedoes.")
    ban = why_not_together(battle, ship, command.combine)
    if ban is not None:
        return ban
    for each in _launchers(battle, ship, command):
        ban = why_no_torpedoes(battle, each) or _why_not_kind(battle, each, ship.heading + command.bearing, command)
        ban = ban or _why_not_warhead(each, ship, command)
        if ban is not None:
            return ban
    bank = bank_towards(ship, command.bearing)
    markers = salvoes(battle, ship, command)
    for salvo in markers:
        if bank.miss(salvo.heading - ship.heading) > TOLERANCE:
            spread = figure(bank.spread)
            return Ban("Torpedo Rules", f"The whole marker must end in arc: within {spread}° of its middle.")
        if _aimed_at_own_hulk(battle, salvo):
            return _AT_HULK
    for id in command.combine:
        partner = battle.ship(id)
        if not _ends_in_arc(partner, markers[0]):
            return Ban("Launching Ordnance", f"A combined salvo must end in the arc of {partner.name} too.")
    return None if len(markers) == 1 else _why_not_split(battle, markers[0], markers[1])


def launch(battle: Battle, run: Run, ship: Ship, command: Launch) -> None:
    forbid(why_not_launch(battle, ship, command))
    battle.launching = True
    ships = _launchers(battle, ship, command)
    used = [bank_towards(each, ship.heading + command.bearing - each.heading) for each in ships]
    markers = _rolled_salvoes(battle, run, ships, used, command)
    for index, each in enumerate(ships):
        spent = list(each.spent) or [0] * len(each.profile.weapons)
        for tubes in used[index].tubes:
            spent[tubes.index] = max(1, effective(each, tubes))
        each.spent = tuple(spent)
        each.loaded = False
        warhead = in_magazine(each) if command.special else None
        if warhead is not None and warhead.one_use:
            each.note(SPENT, True)
    who = f"{listed([each.name for each in ships])} {'launch' if command.combine else 'launches'}"
    for salvo in markers:
        salvo.id = battle.new_id("salvo")
        battle.ordnance.append(salvo)
        text = f"{who} a strength {salvo.strength} {salvo.name}."
        run.tell("launch", text, ship.side, ship.id, salvo.id, [ship.at], salvo.strength)


def _rolled_salvoes(battle: Battle, run: Run, ships: list[Ship], used: list[Bank], command: Launch) -> list[Marker]:
    """The markers once any dice for their strength are rolled. A salvo that proves too weak to split goes whole."""
    planned = salvoes(battle, ships[0], command)
    if not any(bank.luck for bank in used):
        return planned
    strength = 0
    for index, ship in enumerate(ships):
        for tubes in used[index].tubes:
            roll_strength(battle, run, ship, tubes)
            strength += effective(ship, tubes)
    if len(planned) == 2 and strength > LARGEST_WHOLE_SALVO:
        planned[1].strength = min(planned[1].strength, strength - SMALLEST_PART)
        planned[0].strength = strength - planned[1].strength
        return planned
    planned[0].strength = strength
    return planned[:1] if strength else []


def _launchers(battle: Battle, ship: Ship, command: Launch) -> list[Ship]:
    return [ship, *[battle.ship(id) for id in command.combine]]


def _may_combine(battle: Battle, ship: Ship) -> bool:
    return all(module.may_combine(battle, ship) for module in battle.setting.modules)


def _combines_torpedoes(battle: Battle, ship: Ship) -> bool:
    return all(module.may_combine_torpedoes(battle, ship) for module in battle.setting.modules)


def _why_not_kind(battle: Battle, ship: Ship, heading: float, command: Launch) -> Ban | None:
    if command.kind == BOARDING_TORPEDOES and not bank_towards(ship, heading - ship.heading).boarding:
        return Ban("Boarding Torpedoes", f"{ship.name} carries none.")
    if command.kind != BOARDING_TORPEDOES and only_boarding(ship):
        return Ban("Boarding Torpedoes", f"{ship.name} carries no other kind.")
    return None if kind_launched(battle, ship) in ("", command.kind) else _MIXED


def only_special(ship: Ship) -> bool:
    """A ship that can launch at all in low orbit has barrage bombs."""
    return is_low_orbit(ship.x) and ship.profile.speed > 0.0


def _why_not_warhead(ship: Ship, leader: Ship, command: Launch) -> Ban | None:
    rule = "Special Torpedoes"
    if not command.special:
        return Ban(rule, "In low orbit a ship can launch only barrage bombs.") if only_special(ship) else None
    if in_magazine(ship) is None:
        return Ban(rule, f"{ship.name} has none{' left' if SPENT in ship.notes else ''}.")
    if in_magazine(ship) is not in_magazine(leader):
        return Ban(rule, "A combined salvo is all of one kind.")
    return None if command.kind == TORPEDOES else Ban(rule, "Boarding torpedoes have no warheads.")


def _salvo(ship: Ship, kind: str, bearing: float) -> Marker:
    bank = bank_towards(ship, bearing)
    salvo = Marker("", ship.side, kind, bank.strength, bank.speed)
    salvo.place(ship.x, ship.y, ship.heading + bearing)
    salvo.launcher = ship.id
    salvo.boost = ship.profile.launch_boost
    salvo.carrier = ship.id if kind == BOARDING_TORPEDOES else ""
    return salvo


def _lag(salvo: Marker, partner: Ship) -> float:
    """What the first move loses so that the marker's far edge is within its speed of the partner's stem."""
    full = salvo.speed - salvo.radius
    dx, dy = partner.x - salvo.x, partner.y - salvo.y
    ahead, aside = dx * salvo.ux + dy * salvo.uy, dx * salvo.uy - dy * salvo.ux
    return max(0.0, full - ahead - sqrt(max(0.0, full * full - aside * aside)))


def _ends_in_arc(ship: Ship, salvo: Marker) -> bool:
    bank = bank_towards(ship, salvo.heading - ship.heading)
    x, y, _ = run_of(salvo).end()
    margin = degrees(asin(salvo.radius / max(salvo.radius, length(x - ship.x, y - ship.y))))
    off_centre = abs(turn_between(ship.heading + bank.centre, heading_of(x - ship.x, y - ship.y)))
    return bank.width == 180.0 or off_centre + margin <= bank.width + TOLERANCE


def _has_hulk(battle: Battle, side: str) -> bool:
    return any(hulk.side == side for hulk in battle.hulks())


def _aimed_at_own_hulk(battle: Battle, salvo: Marker) -> bool:
    track = run_of(salvo)
    hulks = [hulk for hulk in battle.hulks() if hulk.side == salvo.side]
    if all(track.contact(hulk.x, hulk.y, hulk.radius + salvo.radius) >= NEVER for hulk in hulks):
        return False
    battle.unsettle(battle.ship(salvo.launcher))
    met = in_lane(battle, salvo)
    first = met[0] if met else None
    return isinstance(first, Ship) and first.hulk and first.side == salvo.side


def _why_not_split(battle: Battle, first: Marker, second: Marker) -> Ban | None:
    rule = "Splitting Torpedo Salvoes"
    if first.partners:
        return Ban(rule, "A combined salvo cannot be split. The ships can launch separately instead.")
    if first.strength + second.strength <= LARGEST_WHOLE_SALVO:
        return Ban(rule, f"Only a salvo stronger than {LARGEST_WHOLE_SALVO} can be split.")
    if min(first.strength, second.strength) < SMALLEST_PART:
        return Ban(rule, f"Each part needs a strength of at least {SMALLEST_PART}.")
    one, other = run_of(first).end(), run_of(second).end()
    if within(one[0] - other[0], one[1] - other[1], 2 * SALVO_RADIUS):
        return Ban(rule, "The two salvoes must go in different directions.")
    struck = in_lane(battle, first)
    if any(piece in struck for piece in in_lane(battle, second)):
        return Ban(rule, "The two salvoes cannot attack the same target.")
    return None
