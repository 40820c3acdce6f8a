"""The Secret Ploys table."""

from typing import Final

from highorbit.core.run import Run
from highorbit.core.schema.messages import Ban
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.modules.sub_plots.decoy import Decoy
from highorbit.gothic.modules.sub_plots.plot import (
    SubPlot,
    at_random,
    beaten,
    by_toughness,
    capital_ships,
    condition,
    d3,
    flagship,
    key,
    needs_capital_ship,
    nominate,
    noted_number,
    subject,
)
from highorbit.gothic.pieces import Ship
from highorbit.gothic.refitting import refit
from highorbit.gothic.words import count, listed

# Each improvement, and the side effect that contradicts it.
_IMPROVEMENTS: Final = [
    ("long-range", "short-range"),
    ("more-shields", "fewer-shields"),
    ("faster", "slower"),
    ("tougher", "frailer"),
    ("agile", ""),
    ("better-leadership", "worse-leadership"),
]
_SIDE_EFFECTS: Final = ["fewer-shields", "short-range", "frailer", "slower", "worse-leadership", "weak-guns"]


class SurpriseAttack(SubPlot):
    def __init__(self) -> None:
        effect = "The enemy can take no special orders for the first D3 turns."
        super().__init__("surprise-attack", "Surprise Attack", effect, "Win the battle.", 2, 2)

    def begin(self, battle: Battle, run: Run, side: str) -> None:
        turns = d3(run, "sub-plot-effect")
        battle.note(key(side, "turns"), turns)
        run.tell("set-up", f"{battle.fleet_name(other_side(side))} has no special orders for {count(turns, 'turn')}.")

    def why_no_enemy_orders(self, battle: Battle, side: str) -> Ban | None:
        turns = noted_number(battle, side, "turns")
        if battle.turn > turns:
            return None
        return Ban("Sub-Plots", f"The fleet is surprised, and can take no special orders before turn {turns + 1}.")

    def progress(self, battle: Battle, side: str) -> str:
        turns = noted_number(battle, side, "turns")
        return f"The surprise lasts to the end of turn {turns}." if battle.turn <= turns else ""


class SecretIntelligence(SubPlot):
    def __init__(self) -> None:
        objective = "Board, or make a hit-and-run attack on, the ship where your informant hides."
        effect = "The fleet commander has an extra re-roll."
        super().__init__("secret-intelligence", "Secret Intelligence", effect, objective, 0, 1)
        self.asks = True

    def why_not(self, battle: Battle, side: str) -> str | None:
        return needs_capital_ship(battle, other_side(side))

    def begin(self, battle: Battle, run: Run, side: str) -> None:
        leader = flagship(battle, side)
        if leader is not None:
            leader.flagship, leader.commander = True, leader.commander or "Senior captain"
            leader.rerolls += 1
            run.tell("set-up", f"{leader.name} has {count(leader.rerolls, 're-roll')}.", side, leader.id)

    def choose(self, battle: Battle, run: Run, side: str) -> None:
        enemies = by_toughness(capital_ships(battle, other_side(side)))
        text = "Secret Intelligence: aboard which ship is your informant?"
        ship = nominate(battle, run, side, "informant", text, enemies)
        run.tell("sub-plot", f"{battle.fleet_name(side)} has an informant aboard {ship.name}.", side, target=ship.id)

    def boarded(self, battle: Battle, run: Run, side: str, target: Ship) -> None:
        self.raided(battle, run, side, target)

    def raided(self, battle: Battle, run: Run, side: str, target: Ship) -> None:
        if target is subject(battle, side) and not self.achieved(battle, side):
            battle.note(key(side, "done"), True)
            run.tell("sub-plot", f"The informant is brought off {target.name}.", side, target=target.id)

    def achieved(self, battle: Battle, side: str) -> bool:
        return key(side, "done") in battle.notes

    def progress(self, battle: Battle, side: str) -> str:
        ship = subject(battle, side)
        if ship is None:
            return ""
        return "The informant is safe." if self.achieved(battle, side) else f"The informant is aboard {ship.name}."

    def badge(self, battle: Battle, side: str, ship: Ship) -> str:
        return "Informant aboard" if subject(battle, side) is ship and not self.achieved(battle, side) else ""


class _Safekeeping(SubPlot):
    """Its ship must end neither crippled nor destroyed."""

    def why_not(self, battle: Battle, side: str) -> str | None:
        return needs_capital_ship(battle, side)

    def achieved(self, battle: Battle, side: str) -> bool:
        ship = subject(battle, side)
        return ship is not None and not beaten(ship)

    def progress(self, battle: Battle, side: str) -> str:
        return condition(subject(battle, side))


class ExperimentalShip(_Safekeeping):
    def __init__(self) -> None:
        effect = "One capital ship has an improvement and a side effect."
        objective = "Keep it from being crippled or destroyed."
        super().__init__("experimental-ship", "Experimental Ship", effect, objective, 1, 1)

    def begin(self, battle: Battle, run: Run, side: str) -> None:
        ship = at_random(run, capital_ships(battle, side))
        improvement, opposite = _IMPROVEMENTS[run.total("sub-plot-effect", 1) - 1]
        side_effect = _SIDE_EFFECTS[run.total("sub-plot-effect", 1) - 1]
        while side_effect == opposite:
            side_effect = _SIDE_EFFECTS[run.total("sub-plot-effect", 1) - 1]
        ids = [f"experimental-{improvement}", f"experimental-{side_effect}"]
        refit(battle, ship, tuple([id for id in ship.profile.options if id not in ids] + ids))
        battle.note(key(side, "ship"), ship.id)
        changes = [option.name.removeprefix("Experimental: ") for option in ship.profile.fitted if option.id in ids]
        run.tell("set-up", f"{ship.name} is experimental: {listed(changes)}.", side, ship.id)


class DesperateMission(_Safekeeping):
    def __init__(self) -> None:
        objective = "Keep the capital ship that you name from being crippled or destroyed."
        super().__init__("desperate-mission", "Desperate Mission", "", objective, 1, 1)
        self.asks = True

    def choose(self, battle: Battle, run: Run, side: str) -> None:
        ships = by_toughness(capital_ships(battle, side))[::-1]
        ship = nominate(battle, run, side, "desperate-mission", "Which ship carries out the desperate mission?", ships)
        run.tell("sub-plot", f"{ship.name} is on a desperate mission.", side, ship.id)


class HitAndRun(SubPlot):
    def __init__(self) -> None:
        super().__init__("hit-and-run", "Hit-and-Run", "", "Win the battle within 2D6 turns.", 1, 1)

    def begin(self, battle: Battle, run: Run, side: str) -> None:
        turns = run.total("sub-plot-effect", 2)
        battle.note(key(side, "turns"), turns)
        run.tell("set-up", f"{battle.fleet_name(side)} has {turns} turns in which to win.", side)

    def achieved(self, battle: Battle, side: str) -> bool:
        return super().achieved(battle, side) and battle.turn <= noted_number(battle, side, "turns")

    def progress(self, battle: Battle, side: str) -> str:
        turns = noted_number(battle, side, "turns")
        return f"The last turn for that {'is' if battle.turn <= turns else 'was'} turn {turns}."


PLOYS: Final[list[SubPlot]] = [
    SurpriseAttack(),
    SecretIntelligence(),
    ExperimentalShip(),
    DesperateMission(),
    Decoy(),
    HitAndRun(),
]
