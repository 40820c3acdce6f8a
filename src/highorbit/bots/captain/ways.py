"""The ways in which a bank of tubes might launch, and the salvo that each gives on a bearing."""

from msgspec.structs import replace

from highorbit.bots.captain.backdrop import has_known_rules
from highorbit.bots.captain.salvo_worth import Tallies, Trial
from highorbit.gothic.battle import Battle
from highorbit.gothic.phases.launching import banks, kind_launched, lay_salvo, salvoes
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.ordnance import Launch, LaunchOption


class Way:
    """A launch on any bearing. It may be `only_far`: for marks that a straight run is unlikely to find."""

    def __init__(self, tallies: Tallies, ship: Ship, launch: Launch, only_far: bool = False) -> None:
        view = tallies.view
        self.only_far = only_far
        # The bearings that need not be weighed again for another mark.
        self.tried: set[float] = set()
        self._tallies = tallies
        self._ship = ship
        self._launch = launch
        self._partners = [view.ship(id) for id in launch.combine]
        self._trial: Trial | None = None
        self._arcs = 0
        # With more than one bank, the bearing decides which launches.
        self._steady = has_known_rules(view) and all(_has_one_bank(each) for each in [ship, *self._partners])

    def command(self, bearing: float) -> Launch:
        return replace(self._launch, bearing=bearing)

    def trial(self, bearing: float) -> Trial:
        """It serves until the next is asked for."""
        ship, trial = self._ship, self._trial
        if trial is not None and self._steady:
            lay_salvo(trial.salvo, ship, self._partners, bearing)
            if self._arcs == ship.arcs_to(ship.x + trial.salvo.ux, ship.y + trial.salvo.uy):
                return trial
        salvo = salvoes(self._tallies.view, ship, self.command(bearing))[0]
        self._arcs = ship.arcs_to(ship.x + salvo.ux, ship.y + salvo.uy)
        trial = self._trial = Trial(salvo, self._tallies)
        return trial


def ways_to_launch(view: Battle, ship: Ship, option: LaunchOption, tallies: Tallies) -> list[Way]:
    ways = [Way(tallies, ship, Launch(ship.id, 0.0))]
    if option.warhead:
        ways.append(Way(tallies, ship, Launch(ship.id, 0.0, special=True)))
    if option.partners:
        ways.append(Way(tallies, ship, Launch(ship.id, 0.0, combine=option.partners)))
    if option.boarding:
        ways.append(Way(tallies, ship, Launch(ship.id, 0.0, kind="boarding-torpedoes"), not kind_launched(view, ship)))
    return ways


def _has_one_bank(ship: Ship) -> bool:
    return len(ship.profile.tubes) == 1 or len(banks(ship)) == 1
