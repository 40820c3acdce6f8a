"""The state of a battle."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Final

from highorbit.core.dice import Dice
from highorbit.core.run import Run
from highorbit.core.schema.errors import Refused
from highorbit.core.schema.messages import Ban, Result
from highorbit.gothic.listeners import listeners_among
from highorbit.gothic.markers import Marker
from highorbit.gothic.pieces import NO_NOTES, BlastMarker, Piece, Ship, noted
from highorbit.gothic.profile import Profile
from highorbit.gothic.register import Register, by_squadron
from highorbit.gothic.schema.deployment import Ground, Staging, Zone
from highorbit.gothic.schema.terrain import Terrain
from highorbit.gothic.shipyard import Shipyard
from highorbit.gothic.surface import LOW_ORBIT, Surface, is_low_orbit

if TYPE_CHECKING:
    from highorbit.gothic.hooks import Module, Scenario
    from highorbit.gothic.kept import Kept

SIDES: Final = ("a", "b")
# The battle's note that the Ordnance Phase has come to its last step, in which ships move again.
SECOND_MOVE: Final = "second-move"
# Up to this many are quicker to look through than to look up.
_FEW_SHIPS: Final = 16


def other_side(side: str) -> str:
    return "b" if side == "a" else "a"


def with_quadrants(ships: list[Ship]) -> list[Ship]:
    """The ships, and the quadrants of any that have them."""
    return ships + [quadrant for ship in ships for quadrant in ship.quadrants]


def among(ship: Ship, ships: list[Ship]) -> bool:
    """As `in`, which is far slower when compiled."""
    return any(other is ship for other in ships)


class Setting:
    """What no command changes. `modules` holds the scenario, the optional `rules` and the ships' special rules.

    `hooks` holds the same modules by hook, for the loops that run most often.
    """

    def __init__(
        self,
        scenario: Scenario,
        rules: list[str],
        modules: list[Module],
        table: tuple[float, float],
        fleets: dict[str, str],
        shipyard: Shipyard,
        find_special_rule: Callable[[str], Module],
        options: dict[str, str],
    ) -> None:
        self.scenario = scenario
        self.rules = rules
        self.modules = modules
        self.hooks = listeners_among(tuple(modules))
        self.width, self.height = table
        self.fleets = fleets
        self.shipyard = shipyard
        self._find_special_rule = find_special_rule
        self._standing = modules
        self._in_use: set[str] = set()
        self.has_vortex = False
        self.has_spores = False
        # Where in `battle.ships` each id was last found. It is only a hint, which `Battle.find` checks.
        self.places: dict[str, int] = {}
        self.options = options
        self.table = Surface(0.0, self.width, self.height)

    def profile(self, ship_class: str, options: tuple[str, ...] = ()) -> Profile:
        """One of the game's classes with options. Its special rules join `modules` if no ship had them before."""
        profile = self.shipyard.profile(ship_class, options)
        if not self._in_use.issuperset(profile.special):
            self._in_use.update(profile.special)
            self.has_vortex = self.has_vortex or profile.vortex > 0.0
            self.has_spores = self.has_spores or profile.spores
            self._gather_modules()
        return profile

    def add(self, module: Module) -> None:
        """Brings in a module that the set-up does not name. A save does not record it."""
        self._standing = [*self._standing, module]
        self._gather_modules()

    def uses(self, special_rule: str) -> bool:
        """False if no ship can have it."""
        return special_rule in self._in_use

    def _gather_modules(self) -> None:
        rules = [self._find_special_rule(id) for id in sorted(self._in_use)]
        # New lists, as this may be called from a hook.
        self.modules = self._standing + [rule for rule in rules if rule not in self._standing]
        self.hooks = listeners_among(tuple(self.modules))

    def surface(self, x: float) -> Surface:
        """The table on which a point lies."""
        return LOW_ORBIT if is_low_orbit(x) else self.table


class Survey:
    """What is worked out about a battle. It lasts only for a `with Survey(battle)`, in which nothing may change.

    One that is opened within another leaves the first in use.
    """

    def __init__(self, battle: Battle, listing: bool = False) -> None:
        self._battle = battle
        # Whether it is for listing options, which happens only between commands.
        self.listing = listing
        self._outer = battle.survey
        self._squadrons: dict[str, list[Ship]] | None = None
        self._hulks: list[Ship] | None = None
        self.members: dict[Ship, list[Ship]] = {}
        self.under_way: list[Ship] | None = None
        self.markers_in_contact: dict[Ship, int] = {}
        self.lagging: dict[Ship, bool] = {}
        # By side, where it may deploy its divisions.
        self.divisions: dict[str, Ground] = {}
        # The side whose kept options have been brought up to date.
        self.caught_up = ""

    @property
    def squadrons(self) -> dict[str, list[Ship]]:
        squadrons = self._squadrons
        if squadrons is None:
            register = self._battle.registered()
            squadrons = self._squadrons = by_squadron(self._battle.ships) if register is None else register.squadrons
        return squadrons

    @squadrons.setter
    def squadrons(self, squadrons: dict[str, list[Ship]]) -> None:
        self._squadrons = squadrons

    @property
    def hulks(self) -> list[Ship]:
        hulks = self._hulks
        if hulks is None:
            hulks = self._hulks = [ship for ship in self._battle.ships if ship.hulk]
        return hulks

    @hulks.setter
    def hulks(self, hulks: list[Ship]) -> None:
        self._hulks = hulks

    def __enter__(self) -> None:
        self._battle.survey = self._outer or self

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        self._battle.survey = self._outer


class Battle:
    """`schema.state.Moment` stores the fields of the turn sequence under the same names."""

    def __init__(self, setting: Setting, dice: Dice) -> None:
        self.setting = setting
        self.dice = dice
        self.ships: list[Ship] = []
        self.ordnance: list[Marker] = []
        self.blast_markers: list[BlastMarker] = []
        self.markers_made = 0
        self.result: Result | None = None
        self.phase = "deployment"
        self.turn = 1
        # `side` has the turn, but in the Ordnance Phase and while deploying the other may be acting.
        self.side = "a"
        self.first_side = "a"
        self.acting_side = "a"
        # The ship that must now move on its new order, or that is in the middle of firing.
        self.acting_ship = ""
        self.orders_failed = False
        self.launching = False
        # These are replaced, never changed, so that copies can share them. `notes` is for modules.
        self.zones: dict[str, Zone] = _NO_ZONES
        self.notes: dict[str, int | float | str | bool] = NO_NOTES
        self.staging = _NO_STAGING
        self.terrain = _NO_TERRAIN
        self.survey: Survey | None = None
        # Only a battle that is played in place has these. The views that it lends share the register.
        self.register: Register | None = None
        self.kept: Kept | None = None

    def copy(self) -> Battle:
        other = self.sharing_pieces(self.dice.copy())
        other.ships = [ship.copy() for ship in self.ships]
        other.ordnance = [marker.copy() for marker in self.ordnance]
        other.blast_markers = self.blast_markers.copy()
        other.register = None
        return other

    def sharing_pieces(self, dice: Dice) -> Battle:
        """A copy that has the very same lists of ships and markers."""
        other = Battle(self.setting, dice)
        other.ships = self.ships
        other.register = self.register
        other.ordnance = self.ordnance
        other.blast_markers = self.blast_markers
        other.markers_made = self.markers_made
        other.result = self.result
        other.phase = self.phase
        other.turn = self.turn
        other.side = self.side
        other.first_side = self.first_side
        other.acting_side = self.acting_side
        other.acting_ship = self.acting_ship
        other.orders_failed = self.orders_failed
        other.launching = self.launching
        other.zones = self.zones
        other.notes = self.notes
        other.staging = self.staging
        other.terrain = self.terrain
        return other

    @property
    def second_move(self) -> bool:
        return self.phase == "ordnance" and SECOND_MOVE in self.notes

    @property
    def moving(self) -> bool:
        """Whether ships are being moved."""
        return self.phase == "movement" or self.second_move

    def find(self, id: str) -> Piece | None:
        ships, place = self.ships, self.setting.places.get(id)
        if place is not None and place < len(ships) and ships[place].id == id:
            return ships[place]
        register = self.registered()
        if register is None or id in register.ids:
            for index, ship in enumerate(ships):
                if ship.id == id:
                    self.setting.places[id] = index
                    return ship
        for marker in self.ordnance:
            if marker.id == id:
                return marker
        return None

    def piece(self, id: str) -> Piece:
        found = self.find(id)
        if found is None:
            raise Refused("The Battlefield", f"There is no ship or marker {id!r}.")
        return found

    def ship(self, id: str) -> Ship:
        found = self.find(id)
        if not isinstance(found, Ship):
            raise Refused("The Battlefield", f"There is no ship {id!r}.")
        return found

    def registered(self) -> Register | None:
        """Another package's module may regroup ships without saying so, and so rules the register out."""
        register = self.register
        if register is None or self.setting.hooks.foreign:
            return None
        register.read(self.ships)
        return register

    def regrouped(self) -> None:
        """A rule calls this once it has changed a ship's id, side, squadron, profile or place in the list."""
        if self.register is not None:
            self.register.forget()

    def unsettle(self, ship: Ship) -> None:
        """Says that the ship's options depend on more than a vouched hook may read, so they must not be kept."""
        if self.kept is not None and self.survey is not None and self.survey.listing:
            self.kept.unsettled.add(ship.id)

    def begin_command(self) -> None:
        if self.kept is not None:
            self.kept.lookout.suspects.commands += 1
        if self.register is not None:
            self.register.likenesses = None

    def involve(self, piece: Piece) -> None:
        """Says that the command may change the piece or its squadron, in case it turns out to be confined."""
        if self.kept is not None:
            self.kept.lookout.suspects.ids.append(piece.id)

    def confine(self, ship: Ship) -> None:
        """Says that the whole command has changed no ships but this one's squadron and those that were involved."""
        if self.kept is not None:
            self.involve(ship)
            self.kept.lookout.suspects.confined = True

    def ships_of(self, side: str) -> list[Ship]:
        """All of them, whatever has become of them. The list must not be changed."""
        register = self.registered()
        if register is None:
            return [ship for ship in self.ships if ship.side == side]
        ships = register.sides.get(side)
        return [] if ships is None else ships

    def ships_by(self, piece: Piece) -> list[Ship]:
        """At least the ships whose bases touch the piece, in their order. The list must not be changed."""
        register = self.registered() if len(self.ships) > _FEW_SHIPS else None
        return self.ships if register is None else register.neighbours().touching(piece)

    def ships_with(self, special_rule: str) -> list[Ship]:
        """All that have it, whatever has become of them. The list must not be changed."""
        register = self.registered()
        if register is None:
            return [ship for ship in self.ships if ship.has(special_rule)]
        return register.bearers(special_rule)

    def fleet(self, side: str) -> list[Ship]:
        """The side's ships that are on the table and can fight."""
        ships = self.ships if self.register is None else self.ships_of(side)
        return [ship for ship in ships if ship.side == side and ship.active and not ship.profile.scenery]

    def hulks(self) -> list[Ship]:
        """The list must not be changed."""
        survey = self.survey
        return [ship for ship in self.ships if ship.hulk] if survey is None else survey.hulks

    def whole(self, ship: Ship) -> Ship:
        """The ship, or the station of which it is a quadrant."""
        return self.ship(ship.id) if ship.quadrant else ship

    def struck(self, ship: Ship, source: Piece | None) -> Ship:
        """What is harmed: the ship, or its quadrant that faces the source, which if unknown is the nearest enemy."""
        if not ship.quadrants:
            return ship
        if source is None:
            pieces: list[Piece] = [other for other in self.ships if other.on_table]
            pieces.extend(self.ordnance)
            enemies = [piece for piece in pieces if piece.side != ship.side]
            source = min(enemies or [ship], key=ship.range_to)
        return ship.facing(source.x, source.y)

    def fleet_name(self, side: str) -> str:
        return self.setting.fleets[side]

    def new_id(self, prefix: str) -> str:
        while True:
            self.markers_made += 1
            id = f"{prefix}-{self.markers_made}"
            if self.find(id) is None:
                return id

    def note(self, key: str, value: int | float | str | bool | None) -> None:
        """Remembers something for a module, or with None forgets it.

        A key that starts `a:` or `b:` is that side's secret, and one that starts `?:` is the referee's.
        """
        self.notes = noted(self.notes, key, value)

    def why_not_act(self, ship: Ship, act: str) -> Ban | None:
        if self.second_move and act in ("move", "board") and not self.moves_again(ship):
            return _ONE_MOVE
        for module in self.setting.hooks.why_not_act:
            ban = module.why_not_act(self, ship, act)
            if ban is not None:
                return ban
        return None

    def moves_again(self, ship: Ship) -> bool:
        return any(module.moves_again(self, ship) for module in self.setting.hooks.moves_again)

    def announce_attack(self, run: Run, ship: Ship, attacker: Piece | None) -> None:
        for module in self.setting.modules:
            module.attacked(self, run, self.whole(ship), attacker)

    def interruption(self) -> Module | None:
        """The module whose step must be taken before anything else."""
        for module in self.setting.hooks.interrupts:
            if module.interrupts(self):
                return module
        return None


_ONE_MOVE: Final = Ban("Second Move", "This ship has no second move.")
_NO_ZONES: Final[dict[str, Zone]] = {}
_NO_STAGING: Final = Staging()
_NO_TERRAIN: Final = Terrain()
