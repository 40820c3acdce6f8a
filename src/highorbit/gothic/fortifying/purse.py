"""What the side that holds the planet may spend, and how that is rolled."""

from typing import Final

from highorbit.core.run import Run
from highorbit.core.schema.messages import Ban
from highorbit.gothic.battle import SIDES, Battle
from highorbit.gothic.fortifying import terms
from highorbit.gothic.fortifying.lists import RULE, is_on_the_lists
from highorbit.gothic.fortifying.pooling import pooled
from highorbit.gothic.phases.deployment import roll_off
from highorbit.gothic.scenarios.forces import DEFENCE_ALLOWANCE, fleet_value, ships_of
from highorbit.gothic.scenarios.staged import counted
from highorbit.gothic.set_up_options import number
from highorbit.gothic.terrain.features import planet
from highorbit.gothic.words import count, listed

# The battle's notes: points taken from the fleet, the most defences that may be bought, and each rolled one's worth.
FROM_FLEET: Final = "defence-fleet-points"
MOST: Final = "defence-limit"
LOTS: Final = "defence-lots"
# More would not fit round a planet, or play at any speed.
MOST_DEFENCES: Final = 100


class Purse:
    """Either `points` to spend freely on up to `most` defences, or the `lots` that were rolled."""

    def __init__(self, battle: Battle) -> None:
        self.lots = [int(lot) for lot in str(battle.notes.get(LOTS, "")).split()]
        self.allowance = counted(battle, DEFENCE_ALLOWANCE)
        self.from_fleet = counted(battle, FROM_FLEET)
        self.points: int = sum(self.lots) or self.allowance + self.from_fleet
        self.most: int = len(self.lots) or counted(battle, MOST) or MOST_DEFENCES

    def why_not_pay(self, prices: list[int]) -> Ban | None:
        """The last of the prices is the new purchase's."""
        left = self.points - sum(prices[:-1])
        if len(prices) > self.most:
            return Ban(RULE, f"No more than {count(self.most, 'defence')} may be bought for this planet.")
        if prices[-1] > left:
            return Ban(RULE, f"It costs {prices[-1]} points, with {left} left to spend.")
        if self.lots and pooled(self.lots, prices) is None:
            return Ban(RULE, "Rolled defences can be pooled but not divided, and those left do not cover it.")
        return None


def holder(battle: Battle, run: Run, method: str) -> str:
    """Points from a fleet are set aside beforehand, so only rolled defences can go to the winner of a roll."""
    named = terms.choice(battle.setting.options, terms.HOLDER)
    if named in SIDES:
        return named
    if battle.setting.scenario.parts[1] or method in ("fleet-points", "bought"):
        return "b"
    side = roll_off(battle, run, "planet-control")
    run.tell("set-up", f"{battle.fleet_name(side)} controls the planet.", side)
    return side


def fill_purse(battle: Battle, run: Run, side: str, method: str) -> None:
    world = planet(battle)
    size = "medium" if world is None else world.size or "medium"
    if method == "planet-size":
        _roll_lots(battle, run, side, 6, terms.WORLDS.sizes[size].plus)
    elif method == "planet-type":
        kind = terms.choice(battle.setting.options, terms.PLANET_TYPE)
        if kind == "rolled":
            roll = run.total("planet-type", 2)
            kind = next(id for id, row in terms.WORLDS.types.items() if roll in row.rolls)
        run.tell("set-up", f"The planet is {terms.WORLDS.types[kind].name}.")
        _roll_lots(battle, run, side, terms.WORLDS.types[kind].die, terms.WORLDS.types[kind].plus)
    elif method != "none":
        _draw_on_fleet(battle, run, side)
        if method == "bought":
            most = terms.WORLDS.sizes[size].most
            room = most - len([ship for ship in ships_of(battle, side) if is_on_the_lists(ship)])
            battle.note(MOST, room if room > 0 else None)
            if room <= 0:
                battle.note(FROM_FLEET, None)
            run.tell("set-up", f"A {size} planet may have up to {most} defences.", side)


def allotment(battle: Battle, side: str) -> int:
    """The side's points for the battle. With no agreed size, the larger fleet sets it."""
    size = number(battle, "points") or max([fleet_value(battle, each) for each in SIDES])
    return battle.setting.scenario.budgets(size)[SIDES.index(side)]


def _draw_on_fleet(battle: Battle, run: Run, side: str) -> None:
    scenario, points = battle.setting.scenario, allotment(battle, side)
    brought = sum([ship.profile.points for ship in ships_of(battle, side) if is_on_the_lists(ship)])
    spare = min(
        points - fleet_value(battle, side), terms.fleet_share(scenario, battle.setting.options, points) - brought
    )
    if spare > 0:
        battle.note(FROM_FLEET, spare)
        run.tell("set-up", f"{battle.fleet_name(side)} may spend {spare} of its fleet's points on defences.", side)


def _times(battle: Battle) -> int:
    """A campaign's naval base has double defences."""
    return number(battle, "defences-worth") or 1


def _roll_lots(battle: Battle, run: Run, side: str, die: int, plus: int) -> None:
    roll = run.total("defence-number", 1)
    number = max(0, (roll if die == 6 else (roll + 1) // 2) + plus)
    run.tell("set-up", f"The planet has {count(number, 'defence')}.", side)
    worth = 5 * _times(battle)
    lots = _left_standing(battle, run, side, [worth * each for each in run.roll("defence-worth", number)])
    if lots:
        battle.note(LOTS, " ".join(lots))
        run.tell("set-up", f"{'It is' if len(lots) == 1 else 'They are'} worth up to {listed(lots)} points.", side)


def _left_standing(battle: Battle, run: Run, side: str, lots: list[int]) -> list[str]:
    """In a campaign, the attacker's allies may have struck first."""
    destroyed = number(battle, "defences-destroyed")
    if destroyed and lots:
        run.tell("set-up", f"Up to {destroyed} points of them have been destroyed before the battle.", side)
    left: list[str] = []
    for lot in lots:
        if lot > destroyed:
            left.append(str(lot - destroyed))
        destroyed = max(0, destroyed - lot)
    return left
