"""Scenario Seven: Planetary Assault."""

from typing import ClassVar, Final

from highorbit.core.run import Run
from highorbit.core.schema.messages import Ban, Choice, Question
from highorbit.gothic.battle import Battle
from highorbit.gothic.formation import unit_name
from highorbit.gothic.ground import interior
from highorbit.gothic.pieces import Ship
from highorbit.gothic.profile import Profile
from highorbit.gothic.scenarios.forces import fleet_value, half_transports, per, ships_of, unfit
from highorbit.gothic.scenarios.staged import Staged, begins_turn
from highorbit.gothic.scenarios.victory import in_being, losses, victory_points
from highorbit.gothic.scenarios.worlds import attackers_ground, base_destroyed, set_up_siege, under_altitude, world
from highorbit.gothic.schema.commands import Special
from highorbit.gothic.schema.deployment import Call, Circle, Ground, SetUpChoice
from highorbit.gothic.schema.table import ScoreLine
from highorbit.gothic.schema.terms import MAX_SHIPS
from highorbit.gothic.set_up_options import chosen
from highorbit.gothic.staging import call_for, call_for_fleet, drop_subject, open_calls, unit_of
from highorbit.gothic.words import count

DROP_ALTITUDE: Final = 30.0
LANDING: Final = "landing-troops"
_SCORED: Final = "assault-points"
_LAST_DROP: Final = "last-drop"
_ENOUGH: Final = 10
_BUSY: Final = Ban("Planetary Assault", "A ship that lands troops or bombards the planet does nothing else that turn.")
ASSAULT_CHOICES: Final = [Choice("yes", "Assault the planet"), Choice("no", "Keep the guns free")]
_LABELS: Final = {"standby": "Deploy in high orbit", "patrol": "Place the patrol", "face": "Set the patrol's heading"}


def seeds_worlds(profile: Profile) -> bool:
    """Whether it is of a fleet that assaults with spores and broods, and brings no transports."""
    return "tyranids" in profile.special


def drop_value(ship: Ship) -> int:
    """The assault points that the ship scores in a turn."""
    if ship.has("transport"):
        return half_transports(ship)
    if seeds_worlds(ship.profile):
        return ship.turrets
    return 0 if ship.profile.escort else 2 if ship.has("drop-pods") else 1


class PlanetaryAssault(Staged):
    vouches_for: ClassVar[tuple[str, ...]] = ("why_not_act",)

    def __init__(self) -> None:
        super().__init__(
            "planetary-assault",
            "Planetary Assault",
            "An invasion fleet must fight its way down to low orbit, and stay there long enough to land an army.",
            "Equal points a side. For every 500 points or part, the attacker adds two free transports and the "
            "defender D6×10 points of defences.",
            MAX_SHIPS,
            0,
        )
        self.sizes, self.size, self.parts = [750, 1000, 1500, 2000], 1000, ("Invaders", "Defenders")
        self.defended = True
        self.choices = [SetUpChoice("undefended", "When the defending fleet is gone", ("end", "play-on"))]

    def check_forces(self, battle: Battle) -> None:
        super().check_forces(battle)
        allowed = 2 * max(1, per(fleet_value(battle, "a"), 500))
        if any(seeds_worlds(ship.profile) for ship in ships_of(battle, "a")):
            allowed = 0
        if sum([half_transports(ship) for ship in ships_of(battle, "a")]) > 2 * allowed:
            raise unfit(battle, "a", f"a fleet of {fleet_value(battle, 'a')} points has up to {allowed} transports")

    def set_up(self, battle: Battle, run: Run) -> None:
        set_up_siege(battle, run, 120.0)
        call_for_fleet(battle, "b", "standby", 1)
        call_for_fleet(battle, "a", "attacker", 2)

    def call_kinds(self) -> dict[str, str]:
        return {"standby": "unit", "patrol": "unit", "face": "unit", "attacker": "unit"}

    def call_label(self, battle: Battle, call: Call) -> str:
        return _LABELS.get(call.kind, "Deploy")

    def commands(self, battle: Battle, side: str) -> list[tuple[str, Special]]:
        label = "Send on patrol: on 1 to 3 the attacker places it"
        calls = [call for call in open_calls(battle, side) if call.kind == "standby"]
        return [(label, Special(self.id, "patrol", call.subject)) for call in calls]

    def play(self, battle: Battle, run: Run, side: str, command: Special) -> None:
        placer = "a" if run.total("patrol", 1) <= 3 else "b"
        drop_subject(battle, command.ship)
        call_for(battle, placer, "patrol", command.ship)
        name = unit_name(unit_of(battle, command.ship))
        run.tell("set-up", f"{name} is on patrol, and {battle.fleet_name(placer)} places it.", side, command.ship)

    def ground(self, battle: Battle, call: Call) -> Ground | None:
        if call.kind == "attacker":
            return attackers_ground(battle)
        planet, well = world(battle)
        x, y = planet.at
        table = (interior(battle, 0.0),)
        if call.kind == "standby":
            rule = "Ships on standby start within the planet's gravity well."
            return Ground(rule, table, (x + (planet.radius + well) / 2, y), 90.0, (Circle(planet.at, well),))
        if call.kind == "face":
            rule = "The patrol stays where the attacker put it, and may only turn."
            return Ground(rule, table, battle.ship(call.subject).at, 90.0, pinned=True)
        rule = "A patrol starts at least 30 cm from every edge, and outside celestial phenomena."
        wish = (0.0, 0.0) if call.side == "a" else (battle.setting.width / 2, y)
        return Ground(rule, (interior(battle, 30.0),), wish, 90.0, clear=True)

    def placed(self, battle: Battle, run: Run, call: Call, ships: list[Ship]) -> None:
        if call.kind == "patrol" and call.side == "a":
            call_for(battle, "b", "face", call.subject)

    def end_of_phase(self, battle: Battle, run: Run) -> None:
        if begins_turn(battle, "a"):
            for ship in ships_of(battle, "a"):
                _assault(battle, run, ship)
        elif battle.phase == "end":
            for ship in battle.ships:
                if LANDING in ship.notes:
                    ship.note(LANDING, None)

    def bombarded(self, battle: Battle, run: Run, ship: Ship, points: int) -> None:
        if ship.side == "a":
            ship.note(_SCORED, _scored(ship) + points)
            what = "broods" if seeds_worlds(ship.profile) else "bombs"
            text = f"The {what} of {ship.name} score {count(points, 'assault point')}, for {_landed(battle)} in all."
            run.tell("assault", text, "a", ship.id, amount=points)

    def why_not_act(self, battle: Battle, ship: Ship, act: str) -> Ban | None:
        return _BUSY if LANDING in ship.notes else None

    def score(self, battle: Battle, side: str) -> list[ScoreLine]:
        """Assault points, which only the attacker has."""
        if side == "b":
            return []
        lines = [ScoreLine(ship.id, "assault", _scored(ship)) for ship in ships_of(battle, "a")]
        dealt = sum([line.points for line in losses(battle, "b") if not line.reason.endswith("disengaged")])
        lines.append(ScoreLine("", f"{dealt} victory points scored", dealt // 500))
        suffered = sum([line.points for line in victory_points(battle, "b")])
        lines.append(ScoreLine("", f"{suffered} victory points conceded", -per(suffered, 500)))
        return [line for line in lines if line.points]

    def why_over(self, battle: Battle) -> str | None:
        if base_destroyed(battle):
            return "The space hulk is no more."
        if _landed(battle) >= _ENOUGH:
            return f"{battle.fleet_name('a')} has scored {_landed(battle)} assault points."
        if any(_has_just_landed(ship) for ship in ships_of(battle, "a")) and begins_turn(battle, "a"):
            return None
        if chosen(battle, "undefended", "play-on") and in_being(battle, "a"):
            return None
        return super().why_over(battle)

    def verdict(self, battle: Battle) -> tuple[str, str] | None:
        if base_destroyed(battle):
            return "a", "The pirate base is destroyed"
        total = sum([line.points for line in self.score(battle, "a")])
        if total >= 6:
            return "a", "Attacker's victory" if total >= 10 else "Attacker's marginal win"
        return "b", "Defender's marginal win" if total >= 2 else "Defender's victory"

    def objective(self, battle: Battle, side: str) -> str:
        total = sum([line.points for line in self.score(battle, "a")])
        progress = f"So far: {_landed(battle)}, or {total} with victory points counted."
        if side == "b":
            return f"Hold the invaders to 5 assault points. {progress}"
        hurry = "" if chosen(battle, "undefended", "play-on") else ", before either fleet is gone"
        return f"Score 6 assault points within 30 cm of the planet in low orbit{hurry}. {progress}"


def _scored(ship: Ship) -> int:
    points = ship.notes.get(_SCORED, 0)
    return points if isinstance(points, int) else 0


def _landed(battle: Battle) -> int:
    return sum([_scored(ship) for ship in ships_of(battle, "a")])


def _has_just_landed(ship: Ship) -> bool:
    return ship.status == "landed" and _LAST_DROP not in ship.notes


def _assault(battle: Battle, run: Run, ship: Ship) -> None:
    points = drop_value(ship)
    if _has_just_landed(ship):
        ship.note(_LAST_DROP, True)
    elif not under_altitude(ship, DROP_ALTITUDE):
        return
    if points == 0 or (ship.active and battle.why_not_act(ship, "assault") is not None):
        return
    worth = count(points, "assault point")
    if not ship.has("transport"):
        text = f"{ship.name} can score {worth}, if it does nothing else this turn."
        if run.ask(Question("a", "assault", ship.id, text, ASSAULT_CHOICES, "no", "yes", float(points))) == "no":
            return
    ship.note(LANDING, True)
    ship.note(_SCORED, _scored(ship) + points)
    run.tell("assault", f"{ship.name} scores {worth}, for {_landed(battle)} in all.", "a", ship.id, amount=points)
