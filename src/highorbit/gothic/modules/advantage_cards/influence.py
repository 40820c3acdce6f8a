"""The hooks through which the cards in effect on a ship change the rules."""

from typing import Final

from highorbit.core.run import Run
from highorbit.core.schema.messages import Ban, Modifier
from highorbit.gothic.battle import Battle
from highorbit.gothic.gunnery import BLAST_SHIFT, LONG_SHIFT
from highorbit.gothic.hooks import Module
from highorbit.gothic.markers import Marker
from highorbit.gothic.modules.advantage_cards.deck import TITLE
from highorbit.gothic.modules.advantage_cards.playing import amount, in_effect
from highorbit.gothic.pieces import Piece, Ship

_SHARPEST_TURN: Final = 180.0


class Influence(Module):
    def speed(self, battle: Battle, ship: Ship, speed: float) -> float:
        return speed + amount(battle, ship, "speed") if ship.notes and ship.profile.speed else speed

    def least_move(self, battle: Battle, ship: Ship, distance: float) -> float:
        return 0.0 if amount(battle, ship, "no-minimum-move") else distance

    def run_up(self, battle: Battle, ship: Ship, distance: float) -> float:
        return 0.0 if amount(battle, ship, "no-run-up") else distance

    def turn_limit(self, battle: Battle, ship: Ship, degrees: float) -> float:
        extra = amount(battle, ship, "turn")
        return max(0.0, min(_SHARPEST_TURN, degrees + extra)) if extra and degrees else degrees

    def slowed_by_blast_markers(self, battle: Battle, ship: Ship) -> bool:
        return not amount(battle, ship, "ignore-blast-markers")

    def all_ahead_full_dice(self, battle: Battle, ship: Ship, dice: int) -> int:
        # More could roll a distance that a save cannot hold.
        return max(min(dice, 1), min(12, dice + amount(battle, ship, "full-ahead")))

    def leadership_modifiers(self, battle: Battle, ship: Ship, modifiers: list[Modifier]) -> None:
        _add(battle, ship, "leadership", 1, modifiers)

    def disengage_modifiers(self, battle: Battle, ships: list[Ship], modifiers: list[Modifier]) -> None:
        _add(battle, max(ships, key=lambda ship: abs(amount(battle, ship, "disengage"))), "disengage", 1, modifiers)

    def passes_every_test(self, battle: Battle, ship: Ship) -> bool:
        return amount(battle, ship, "pass-tests") > 0

    def why_not_order(self, battle: Battle, ship: Ship, order: str) -> Ban | None:
        if order == "brace-for-impact":
            return _ban(battle, ship, "no-brace", "it cannot brace")
        return _ban(battle, ship, "no-orders", "it can take no order but Brace for Impact")

    def why_not_act(self, battle: Battle, ship: Ship, act: str) -> Ban | None:
        if act == "launch-torpedoes" or act == "launch-craft":
            return _ban(battle, ship, "no-launch", "it can launch nothing")
        return None

    def gunnery_shifts(self, battle: Battle, ship: Ship, target: Piece, shifts: list[Modifier]) -> None:
        if amount(battle, ship, "ignore-long-range") and LONG_SHIFT in shifts:
            shifts.remove(LONG_SHIFT)
        if amount(battle, ship, "ignore-blast-markers") and BLAST_SHIFT in shifts:
            shifts.remove(BLAST_SHIFT)
        _add(battle, ship, "gunnery", -1, shifts)
        if isinstance(target, Ship):
            _add(battle, target, "evasion", 1, shifts)

    def always_a_target(self, battle: Battle, ship: Ship, target: Piece) -> bool:
        return amount(battle, ship, "free-targeting") > 0

    def takes_critical(self, battle: Battle, run: Run, ship: Ship) -> bool:
        for card in in_effect(battle, ship):
            if "no-criticals" in card.amounts:
                run.tell("saved", f"{card.name} spares {ship.name} a critical hit.", target=ship.id, amount=1.0)
                return True
        return False

    def boarding_value(self, battle: Battle, ship: Ship, value: int) -> int:
        extra = amount(battle, ship, "boarding")
        return max(1, value + extra) if extra else value

    def raid_modifiers(self, battle: Battle, raider: Ship | None, target: Ship, modifiers: list[Modifier]) -> None:
        if raider is not None:
            _add(battle, raider, "raids", 1, modifiers)

    def rerolls_misses(self, battle: Battle, salvo: Marker) -> bool:
        return any(ship.side == salvo.side and amount(battle, ship, "guided-torpedoes") > 0 for ship in battle.ships)


def _add(battle: Battle, ship: Ship, effect: str, sign: int, modifiers: list[Modifier]) -> None:
    for card in in_effect(battle, ship):
        if effect in card.amounts:
            modifiers.append(Modifier(sign * card.amounts[effect], card.name))


def _ban(battle: Battle, ship: Ship, effect: str, outcome: str) -> Ban | None:
    for card in in_effect(battle, ship):
        if effect in card.amounts:
            return Ban(TITLE, f"While {card.name} is in effect, {outcome}.")
    return None
