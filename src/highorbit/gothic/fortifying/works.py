"""The defences that a side has, whether ships, mines or minefields, in one form."""

from typing import Final

from highorbit.core.run import Run
from highorbit.gothic.battle import Battle
from highorbit.gothic.fortifying.lists import entries, price
from highorbit.gothic.markers import BOARDING_TORPEDOES, SALVO_RADIUS, bought_marker
from highorbit.gothic.modules.defences.kinds import is_ground, is_stationary
from highorbit.gothic.modules.mines import laying
from highorbit.gothic.naming import unused_name
from highorbit.gothic.pieces import Ship
from highorbit.gothic.profile import Profile
from highorbit.gothic.scenarios.forces import BOUGHT
from highorbit.gothic.schema.fortifying import DefenceEntry
from highorbit.gothic.schema.terrain import Feature
from highorbit.gothic.terrain.features import change_terrain
from highorbit.gothic.terrain.region import Region

# With a ship's id, the battle's note that a defence which came with the fleet is placed in this step.
BROUGHT: Final = "defence-brought:"
# The battle's note of the length and width that were rolled for each minefield on sale.
FIELD_SIZES: Final = "minefield-sizes"


class Work:
    """A defence where it is, or where it might be. One that came with the fleet has no `entry`."""

    def __init__(self, id: str, name: str, entry: DefenceEntry | None, profile: Profile | None) -> None:
        self.id = id
        self.name = name
        self.entry = entry
        self.profile = profile
        self.kind: str = "ship" if entry is None else entry.kind
        self.ground = profile is not None and is_ground(profile)
        self.fixed = profile is not None and is_stationary(profile)
        self.radius = SALVO_RADIUS if profile is None else profile.radius
        self.placed = False
        self.x = 0.0
        self.y = 0.0
        self.heading = 0.0
        # A minefield's length and width.
        self.size = (0.0, 0.0)

    def at(self, x: float, y: float, heading: float) -> "Work":
        other = Work(self.id, self.name, self.entry, self.profile)
        other.placed, other.size = True, self.size
        other.x, other.y, other.heading = float(x), float(y), float(heading)
        return other

    @property
    def turns(self) -> bool:
        """Whether the way that it faces is the player's to choose, and matters."""
        if self.profile is None:
            return self.kind == "minefield" or (self.entry is not None and self.entry.marker == BOARDING_TORPEDOES)
        return not self.fixed or (not self.ground and any(0 < each.arcs < 15 for each in self.profile.weapons))

    def feature(self, side: str = "a") -> Feature:
        return laying.minefield(side, self.x, self.y, self.size, self.heading)

    def outline(self) -> Region:
        return Region(0, self.feature())


def works(battle: Battle, side: str) -> list[Work]:
    """In the order in which they were obtained, and then the minefields."""
    known = {entry.id: entry for entry in entries(battle, side)}
    found: list[Work] = []
    for key, value in battle.notes.items():
        if key.startswith((BOUGHT, BROUGHT)):
            work = _found(battle, key.partition(":")[2], known.get(str(value)))
            if work is not None:
                found.append(work)
    sold = [entry for entry in known.values() if entry.kind == "minefield"]
    for id, index in _fields(battle).items() if sold else []:
        feature = battle.terrain.features[index]
        if feature.side == side:
            work = Work(id, f"{sold[0].name} {id.rpartition('-')[2]}", sold[0], None)
            work.size = (feature.length, feature.width)
            found.append(work.at(feature.at[0], feature.at[1], feature.heading))
    return found


def spending(battle: Battle, owned: list[Work]) -> list[int]:
    return [price(battle, work.entry) for work in owned if work.entry is not None]


def blueprint(battle: Battle, entry: DefenceEntry, owned: list[Work]) -> Work:
    """The next of its kind that would be bought."""
    profile = battle.setting.shipyard.profile(entry.ship_class) if entry.kind == "ship" else None
    work = Work("", entry.name, entry, profile)
    if entry.kind == "minefield":
        figures = [float(each) for each in str(battle.notes.get(FIELD_SIZES, "")).split()]
        sizes = [(figures[index - 1], figures[index]) for index in range(1, len(figures), 2)]
        for each in owned:
            if each.size in sizes:
                sizes.remove(each.size)
        work.size = sizes[0] if sizes else (laying.MINEFIELD.step, laying.MINEFIELD.step)
    return work


def build(battle: Battle, run: Run, side: str, work: Work, entry: DefenceEntry) -> None:
    """Puts a new defence on the table, and gives it its id and name. A mine or a minefield tells the log itself."""
    if work.kind == "minefield":
        laying.lay_minefield(battle, run, work.feature(side))
        return
    if work.kind == "mine":
        work.id = laying.lay_mine(battle, run, side, work.x, work.y).id
    elif work.kind == "ordnance":
        marker = bought_marker(side, entry.marker)
        work.id = marker.id = battle.new_id("brood")
        marker.carrier = next((ship.id for ship in battle.ships if ship.side == side), "")
        marker.place(work.x, work.y, work.heading)
        battle.ordnance.append(marker)
        run.tell("set-up", f"{battle.fleet_name(side)} places a {marker.name}.", side, marker.id, points=[marker.at])
    else:
        profile = battle.setting.profile(entry.ship_class)
        work.id, work.name = battle.new_id("defence"), unused_name(profile.data, {each.name for each in battle.ships})
        battle.ships.append(Ship(work.id, work.name, side, profile))
        shift(battle, work)
    battle.note(BOUGHT + work.id, entry.id)


def shift(battle: Battle, work: Work) -> None:
    if work.kind == "minefield":
        features, index = list(battle.terrain.features), _fields(battle)[work.id]
        features[index] = work.feature(features[index].side)
        change_terrain(battle, features=tuple(features))
        return
    piece = battle.piece(work.id)
    piece.place(work.x, work.y, work.heading)
    if isinstance(piece, Ship):
        piece.status = "active"


def scrap(battle: Battle, work: Work) -> None:
    if work.kind == "minefield":
        features, index = battle.terrain.features, _fields(battle)[work.id]
        change_terrain(battle, features=features[:index] + features[index + 1 :])
        return
    for key in (BOUGHT, BROUGHT, laying.BOUGHT):
        battle.note(key + work.id, None)
    battle.ships = [ship for ship in battle.ships if ship.id != work.id]
    battle.ordnance = [marker for marker in battle.ordnance if marker.id != work.id]


def _fields(battle: Battle) -> dict[str, int]:
    """Features have no ids, so minefields are numbered. Each comes with its place among the features."""
    places = [index for index, feature in enumerate(battle.terrain.features) if feature.kind == "minefield"]
    return {f"minefield-{number + 1}": index for number, index in enumerate(places)}


def _found(battle: Battle, id: str, entry: DefenceEntry | None) -> Work | None:
    piece = battle.find(id)
    if isinstance(piece, Ship):
        work = Work(id, piece.name, entry if entry is not None and entry.kind == "ship" else None, piece.profile)
        return work.at(piece.x, piece.y, piece.heading) if piece.active else work
    if piece is None or entry is None or entry.kind not in ("mine", "ordnance"):
        return None
    return Work(id, entry.name, entry, None).at(piece.x, piece.y, piece.heading)
