"""Skills and refits that bear on leadership tests."""

from typing import Final

from highorbit.core.run import Run
from highorbit.core.schema.messages import Choice, Modifier, Question
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle
from highorbit.gothic.formation import members, squadron
from highorbit.gothic.hooks import Module
from highorbit.gothic.leadership import UNDER_FIRE
from highorbit.gothic.pieces import Ship
from highorbit.gothic.words import ORDER_NAMES, listed, percent

WARLOCK: Final = "warlock"
# The ship's note that its own command check has failed in this phase.
_FAILED: Final = "check-failed"
# The chance of failing at which an elite crew is worth its one use.
_WORTH_SPENDING: Final = 0.25


def _holders(battle: Battle, ship: Ship, id: str, command_check: bool) -> list[Ship]:
    """Any ship in the formation lends its skill to a command check, but to no other test."""
    ship = battle.whole(ship)
    return [each for each in (members(battle, ship) if command_check else [ship]) if each.has(id)]


def _unspent(battle: Battle, ship: Ship, id: str, command_check: bool) -> list[Ship]:
    return [each for each in _holders(battle, ship, id, command_check) if f"{id}-spent" not in each.notes]


def _spend(battle: Battle, ship: Ship, id: str) -> None:
    """An escort squadron has one use between all its ships."""
    for each in squadron(battle, ship) if ship.profile.escort else [ship]:
        each.note(f"{id}-spent", True)


def _test(check: str) -> str:
    return f"command check for {check}" if check else "leadership test"


class Drilled(Module):
    """With no `orders`, it serves in every test."""

    def __init__(self, id: str, name: str, orders: list[str]) -> None:
        self.checks: list[str] = [ORDER_NAMES[order] for order in orders]
        tests = listed(self.checks) if orders else "every leadership test"
        super().__init__(id, name, f"For {tests} it rolls an extra die and drops the highest.")

    def discards_highest(self, battle: Battle, ship: Ship, check: str) -> bool:
        return (not self.checks or check in self.checks) and len(_holders(battle, ship, self.id, check != "")) > 0


class OrderBonus(Module):
    def __init__(self, id: str, name: str, orders: list[str]) -> None:
        super().__init__(id, name, f"+1 leadership for {listed([ORDER_NAMES[order] for order in orders])}.")
        self.orders = orders

    def command_check(self, battle: Battle, ship: Ship, order: str, modifiers: list[Modifier]) -> None:
        if order in self.orders and _holders(battle, ship, self.id, True):
            modifiers.append(Modifier(1, self.name.lower()))


class LogicEngines(Module):
    def __init__(self) -> None:
        super().__init__("improved-logic-engines", "Improved logic engines", "Blast markers cost it no leadership.")

    def command_check(self, battle: Battle, ship: Ship, order: str, modifiers: list[Modifier]) -> None:
        if UNDER_FIRE in modifiers and all(
            each.has(self.id) or not blast.in_contact(battle, each) for each in members(battle, ship)
        ):
            modifiers.remove(UNDER_FIRE)


class Mask(Module):
    def __init__(self) -> None:
        summary = "The enemy gains no leadership from its special orders."
        super().__init__("mask-of-the-laughing-god", "Mask of the Laughing God", summary)

    def hides_orders(self, battle: Battle, ship: Ship) -> bool:
        return ship.has(self.id)


class DisciplinedCrew(Module):
    def __init__(self) -> None:
        super().__init__("disciplined-crew", "Disciplined crew", "Once in a battle it may re-roll a failed test.")

    def rerolls_test(self, battle: Battle, run: Run, ship: Ship, check: str, chance: float) -> bool:
        crews = _unspent(battle, ship, self.id, check != "")
        if not crews or chance <= 0.0:
            return False
        failure = f"The dice go against {ship.name} in its {_test(check)}."
        run.tell("test", failure, ship.side, ship.id)
        text = f"{failure} Its crew's one re-roll passes {percent(chance)} of the time."
        choices = [Choice("yes", "Use the re-roll"), Choice("no", "Keep it")]
        if run.ask(Question(ship.side, self.id, ship.id, text, choices, "no", "yes", chance)) == "no":
            return False
        _spend(battle, crews[0], self.id)
        run.tell("reroll", f"The disciplined crew of {crews[0].name} tries again.", ship.side, crews[0].id, ship.id)
        return True


class Foresight(Module):
    """Lets a ship take an order after another has failed its check."""

    def outlasts_failed_check(self, battle: Battle, ship: Ship) -> bool:
        return _FAILED not in ship.notes and len(_unspent(battle, ship, self.id, True)) > 0

    def order_checked(self, battle: Battle, run: Run, ship: Ship, order: str, dice: list[int], passed: bool) -> None:
        if not passed and _holders(battle, ship, self.id, True):
            ship.note(_FAILED, True)

    def end_of_phase(self, battle: Battle, run: Run) -> None:
        for ship in battle.ships:
            if _FAILED in ship.notes:
                ship.note(_FAILED, None)


class EliteCrew(Foresight):
    def __init__(self, id: str, after_failure: bool) -> None:
        late = ", even after another ship's command check has failed" if after_failure else ""
        super().__init__(id, "Elite command crew", f"Once in a battle it may pass a test without rolling{late}.")
        self.after_failure = after_failure

    def outlasts_failed_check(self, battle: Battle, ship: Ship) -> bool:
        return self.after_failure and super().outlasts_failed_check(battle, ship)

    def passes_unrolled(self, battle: Battle, run: Run, ship: Ship, check: str, chance: float) -> bool:
        crews = _unspent(battle, ship, self.id, check != "")
        if not crews:
            return False
        if not self._is_the_only_way(battle, ship, check):
            text = (
                f"{ship.name} would pass its {_test(check)} {percent(chance)} of the time. Its crew can pass it, once."
            )
            choices = [Choice("yes", "Pass without rolling"), Choice("no", "Roll")]
            advice = "yes" if 1.0 - chance >= _WORTH_SPENDING else "no"
            if run.ask(Question(ship.side, "elite-crew", ship.id, text, choices, "no", advice, 1.0 - chance)) == "no":
                return False
        _spend(battle, crews[0], self.id)
        run.tell("reroll", f"The elite crew of {crews[0].name} needs no roll.", ship.side, crews[0].id, ship.id)
        return True

    def _is_the_only_way(self, battle: Battle, ship: Ship, check: str) -> bool:
        too_late = battle.orders_failed and check != "" and check != ORDER_NAMES["brace-for-impact"]
        return self.after_failure and too_late and not _holders(battle, ship, WARLOCK, True)
