"""What a shot would roll, and its odds."""

from highorbit.core.chance import mean
from highorbit.core.schema.messages import Ban
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle
from highorbit.gothic.odds import shot_odds
from highorbit.gothic.phases.shooting import targets, why_not_fire
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.schema.shooting import Fire
from highorbit.gothic.schema.table import ShotPreview, VolleyPreview
from highorbit.gothic.table.panels.panel import word

_NO_DICE = Ban("Gunnery Table", "So little firepower rolls no dice against this target.")


def shot(view: Battle, ship: Ship, target: Piece, weapon: str = "all", strength: int | None = None) -> ShotPreview:
    distance = ship.range_to(target)
    ban = why_not_fire(view, ship, target, weapon, strength or 0)
    if ban is not None:
        return ShotPreview(target.id, distance, ban=ban)
    odds = shot_odds(view, ship, target, weapon, strength or 0)
    if odds.dice == 0:
        return ShotPreview(target.id, distance, ban=_NO_DICE)
    return ShotPreview(
        target=target.id,
        range=distance,
        command=Fire(ship.id, target.id, word(weapon), strength),
        volleys=[
            VolleyPreview(word(each.kind), each.strength, each.column, each.shifts, each.dice, each.need, each.reroll)
            for each in odds.volleys
        ],
        shields=blast.shields_up(view, target) if isinstance(target, Ship) else 0,
        braced=isinstance(target, Ship) and target.braced,
        test=odds.test,
        damage=odds.damage,
        chance=max(0.0, 1.0 - odds.damage[0]),
        expected=mean(odds.damage),
    )


def all_shots(view: Battle, ship: Ship) -> list[ShotPreview]:
    """One for each enemy: those that can be fired first, nearest first."""
    shots = [shot(view, ship, target) for target in targets(view, ship.side)]
    return sorted(shots, key=lambda each: (each.ban is not None, each.range))
