"""Changes what a ship is in the middle of a game, as a scenario or a sub-plot may."""

from highorbit.gothic.battle import Battle
from highorbit.gothic.pieces import Ship
from highorbit.gothic.profile import Profile


def refit(battle: Battle, ship: Ship, options: tuple[str, ...], ship_class: str = "") -> None:
    """Gives the ship just those options, and perhaps another of the game's classes.

    It keeps its damage, but is not destroyed by having fewer hits. Its leadership and commander do not change.
    """
    _fit(ship, battle.setting.profile(ship_class or ship.profile.name, options))
    battle.regrouped()


def _fit(ship: Ship, profile: Profile) -> None:
    if ship.hits > 0:
        ship.hits = max(1, profile.hits - (ship.profile.hits - ship.hits))
    if len(profile.weapons) != len(ship.profile.weapons):
        ship.spent = ship.rolled = ship.weapon_losses = ()
    ship.profile = profile
    ship.radius = profile.radius
    sheet = profile.quadrant
    if sheet is not None:
        for quadrant in ship.quadrants:
            _fit(quadrant, sheet)
        ship.gather()


def add_option(battle: Battle, ship: Ship, option: str) -> None:
    refit(battle, ship, (*ship.profile.options, option))
