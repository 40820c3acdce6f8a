"""Turns a card's forces into ships, with the player's choice of classes and substitutions."""

from typing import Final

from highorbit.core.run import Run
from highorbit.core.schema.messages import Choice, Question
from highorbit.gothic.battle import Battle
from highorbit.gothic.modules.defences.kinds import is_ground
from highorbit.gothic.naming import stock_names, unused_name
from highorbit.gothic.pieces import Ship
from highorbit.gothic.profile import Profile
from highorbit.gothic.scenarios.forces import half_loads
from highorbit.gothic.scenarios.invasion.decks import DECKS, MISSION_RULES, force_text, forces_text
from highorbit.gothic.scenarios.invasion.missions import MISSION, Mission
from highorbit.gothic.schema.missions import ForceKind, Substitution
from highorbit.gothic.schema.setup import ClassData
from highorbit.gothic.words import figure

QUESTION: Final = "mission-forces"
SUBSTITUTE: Final = "substitute"
MIX: Final = "mix"


def eligible(kind: ForceKind, faction: str, classes: list[ClassData]) -> list[ClassData]:
    """The dearest first, unless the kind names them."""
    if kind.classes:
        return [data for name in kind.classes for data in classes if data.name == name]
    found = [
        data
        for data in classes
        if data.faction == (kind.faction or faction)
        and (data.category or data.type) in kind.categories
        and data.points <= kind.most_points
    ]
    return sorted(found, key=lambda data: -data.points)


def leadership_of(profile: Profile) -> int:
    return 6 if "transport" in profile.special else 8 if profile.data.faction == "Space Marines" else 7


class Muster:
    def __init__(self, battle: Battle, run: Run, mission: Mission, low_orbit: bool) -> None:
        self.battle = battle
        self.run = run
        self.mission = mission
        self.side = mission.side
        self.low_orbit = low_orbit
        self.units: list[list[Ship]] = []

    def raise_forces(self, forces: dict[str, int]) -> None:
        for kind, number in forces.items():
            self._raise(kind, number)

    def _raise(self, kind: str, number: int) -> None:
        setting, force = self.battle.setting, MISSION_RULES.forces[kind]
        classes = eligible(force, DECKS[self.side].faction, list(setting.shipyard.classes.values()))
        profiles = [setting.profile(data.name) for data in classes]
        if not profiles or (is_ground(profiles[0]) and not self.low_orbit):
            return
        # Counted in halves, since an armed freighter is half a transport point.
        room = 2 * number
        uniform = [profile for profile in profiles if room % _size(profile) == 0]
        choices = [Choice(profile.name, _label(profile, room // _size(profile))) for profile in uniform]
        if len(profiles) > 1 and room > min([_size(profile) for profile in profiles]):
            choices.append(Choice(MIX, "Mix classes"))
        swap = next((each for each in MISSION_RULES.substitutions if each.give == kind and each.number <= number), None)
        if swap is not None:
            choices.append(Choice(SUBSTITUTE, _swap_label(swap, number)))
        answer = self._ask(f"brings {force_text(kind, number)}. Which?", choices)
        if swap is not None and answer == SUBSTITUTE:
            self._substitute(swap)
            if number > swap.number:
                self._raise(kind, number - swap.number)
            return
        picked: list[Profile] = []
        while room > 0:
            fitting = [Choice(profile.name, _label(profile, 1)) for profile in profiles if _size(profile) <= room]
            text = f"has {figure(room / 2)} of its {force_text(kind, number)} to fill. Which ship is next?"
            picked.append(setting.profile(self._ask(text, fitting) if answer == MIX else answer))
            room -= _size(picked[-1])
        self._enlist(picked, force.squadron)

    def _ask(self, text: str, choices: list[Choice]) -> str:
        text, first = f"{self.mission.card.name} {text}", choices[0].id
        return self.run.ask(Question(self.side, QUESTION, self.mission.slot, text, choices, first, first))

    def _substitute(self, swap: Substitution) -> None:
        comes = swap.need == 0 or self.run.successes("substitution", 1, swap.need) > 0
        given = f"{self.battle.fleet_name(self.side)} gives up {force_text(swap.give, swap.number)}"
        self.run.tell("set-up", f"{given} for {forces_text(swap.take) if comes else 'nothing'}.", self.side)
        if comes:
            self.raise_forces(swap.take)

    def _enlist(self, profiles: list[Profile], as_squadron: bool) -> None:
        battle = self.battle
        ships: list[Ship] = []
        squadron = self._squadron_name(profiles[0]) if as_squadron and len(profiles) > 1 else ""
        for profile in profiles:
            id = f"{self.side}{len(battle.ships)}"
            while battle.find(id) is not None:
                id += "x"
            ship = Ship(id, unused_name(profile.data, {each.name for each in battle.ships}), self.side, profile)
            ship.status, ship.leadership, ship.squadron = "reserve", leadership_of(profile), squadron
            ship.note(MISSION, self.mission.slot)
            battle.ships.append(ship)
            ships.append(ship)
        self.units += [ships] if squadron else [[ship] for ship in ships]

    def _squadron_name(self, profile: Profile) -> str:
        taken = [ship.squadron for ship in self.battle.ships]
        names = stock_names(f"{profile.data.faction} squadrons") + stock_names(f"{DECKS[self.side].faction} squadrons")
        free = [f"{name} Squadron" for name in names if f"{name} Squadron" not in taken]
        return free[0] if free else f"Squadron {len(taken)}"


def _size(profile: Profile) -> int:
    return half_loads(profile) or 2


def _label(profile: Profile, number: int) -> str:
    return profile.name if number == 1 else f"{number} × {profile.name}"


def _swap_label(swap: Substitution, number: int) -> str:
    some = f" {swap.number}" if number > swap.number else ""
    return f"Swap{some} for {forces_text(swap.take)}{f', on a {swap.need}+' if swap.need else ''}"
