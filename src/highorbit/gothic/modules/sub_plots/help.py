"""Unexpected Help."""

from typing import Final

from highorbit.core.names import slug
from highorbit.core.run import Run
from highorbit.core.schema.messages import Choice, Question
from highorbit.gothic.battle import Battle
from highorbit.gothic.fleet_lists import fleet_lists
from highorbit.gothic.formation import unit_name
from highorbit.gothic.leadership import roll_starting_leadership
from highorbit.gothic.modules.sub_plots.joining import enlist, new_ship
from highorbit.gothic.modules.sub_plots.plot import SubPlot, beaten, d3, ships_of
from highorbit.gothic.pieces import Ship
from highorbit.gothic.profile import Profile
from highorbit.gothic.schema.setup import ClassData
from highorbit.gothic.words import listed

MOST_POINTS: Final = 150
_LARGEST_SQUADRON: Final = 6
_REINFORCEMENT: Final = "reinforcement"
_NONE: Final = "none"
_MIXED: Final = "mixed"


class UnexpectedHelp(SubPlot):
    def __init__(self) -> None:
        effect = "A capital ship or an escort squadron of D3 × 50 points joins the fleet."
        objective = "One of the newcomers must end neither crippled nor destroyed."
        super().__init__("unexpected-help", "Unexpected Help", effect, objective, 0, 2)
        self.asks = True

    def why_not(self, battle: Battle, side: str) -> str | None:
        return None if _classes(battle, side) else f"a faction with ships to spare for side {side}"

    def choose(self, battle: Battle, run: Run, side: str) -> None:
        points = 50 * d3(run, "sub-plot-effect")
        run.tell("sub-plot", f"Up to {points} points of ships can join {battle.fleet_name(side)}.", side)
        designs = _designs(battle, side, points)
        ids = sorted(designs, key=lambda id: -designs[id].points * _number(designs[id], points))
        choices = [Choice(id, _label(designs[id], _number(designs[id], points))) for id in ids]
        if any(_number(design, points) > 1 for design in designs.values()):
            choices.append(Choice(_MIXED, "Pick a squadron ship by ship"))
        choices.append(Choice(_NONE, "Send them on their way"))
        text = f"Unexpected Help: which ships, of up to {points} points, join you?"
        answer = run.ask(Question(side, "unexpected-help", "", text, choices, _NONE, choices[0].id))
        if answer == _NONE:
            run.tell("sub-plot", f"{battle.fleet_name(side)} goes without.", side)
            return
        if answer == _MIXED:
            picked = _pick_squadron(run, side, designs, points)
        else:
            picked = [designs[answer]] * _number(designs[answer], points)
        name = _squadron_name(battle)
        ships = [new_ship(battle, side, battle.setting.profile(each.name, each.options)) for each in picked]
        for ship in ships:
            ship.squadron = name if len(ships) > 1 else ""
            ship.note(_REINFORCEMENT, True)
        battle.regrouped()
        enlist(battle, run, ships[0])
        run.tell("sub-plot", f"{unit_name(ships)} joins {battle.fleet_name(side)}.", side, ships[0].id)
        roll_starting_leadership(battle, run, ships[0])

    def achieved(self, battle: Battle, side: str) -> bool:
        return any(not beaten(ship) for ship in _newcomers(battle, side))

    def progress(self, battle: Battle, side: str) -> str:
        ships = _newcomers(battle, side)
        return f"Fit to fight: {len([ship for ship in ships if not beaten(ship)])} of {len(ships)}." if ships else ""

    def badge(self, battle: Battle, side: str, ship: Ship) -> str:
        return self.name if ship.side == side and _REINFORCEMENT in ship.notes else ""


def listed_classes(factions: list[str]) -> list[str]:
    """Those of the fleet lists that ships of these factions sail under. Merchantmen count as the Navy's."""
    wanted = ["Imperial" if faction == "Merchant" else faction for faction in factions]
    return [name for fleet_list in fleet_lists() if fleet_list.faction in wanted for name in fleet_list.classes]


def _classes(battle: Battle, side: str) -> list[ClassData]:
    factions = [ship.profile.data.faction for ship in ships_of(battle, side)]
    names = listed_classes([faction for faction in factions if faction != "Merchant"][:1] or factions)
    known = battle.setting.shipyard.classes.values()
    return [data for data in known if data.name in names and 0 < data.points <= MOST_POINTS]


def _designs(battle: Battle, side: str, points: int) -> dict[str, Profile]:
    """Each class that those points can buy, and each of the variants on its data sheet. A bio-ship comes armed."""
    yard = battle.setting.shipyard
    found: dict[str, Profile] = {}
    for data in _classes(battle, side):
        if data.slots:
            for ids in _armaments(data):
                found["-".join([slug(data.name), *ids])] = yard.profile(data.name, ids)
            continue
        plain = found[slug(data.name)] = yard.profile(data.name)
        for option, _ in yard.choices(plain):
            if option.group == "variant" and option in data.options:
                found[f"{slug(data.name)}-{option.id}"] = yard.profile(data.name, (option.id,))
    return {id: design for id, design in found.items() if design.points <= points}


def _armaments(data: ClassData) -> list[tuple[str, ...]]:
    """Each way to fill the slots that it must."""
    ways: list[tuple[str, ...]] = [()]
    for slot in data.slots:
        if slot.least:
            ways = [(*way, option.id) for way in ways for option in data.options if option.group == slot.group]
    return ways


def _pick_squadron(run: Run, side: str, designs: dict[str, Profile], points: int) -> list[Profile]:
    picked: list[Profile] = []
    while len(picked) < _LARGEST_SQUADRON:
        left = points - sum([design.points for design in picked])
        choices = [Choice(id, _label(each, 1)) for id, each in designs.items() if each.escort and each.points <= left]
        choices += [Choice(_NONE, "That is all")] if picked else []
        so_far = f"So far: {listed([design.name for design in picked])}. " if picked else ""
        text = f"{so_far}Which escort joins the squadron? {left} points are left."
        answer = run.ask(Question(side, "unexpected-help", "", text, choices, choices[-1].id, choices[0].id))
        if answer == _NONE:
            break
        picked.append(designs[answer])
    return picked


def _number(design: Profile, points: int) -> int:
    return min(_LARGEST_SQUADRON, points // design.points) if design.escort else 1


def _label(design: Profile, number: int) -> str:
    variant = "".join([f", {option.name.lower()}" for option in design.fitted])
    return f"{number} × {design.name}{variant} ({number * design.points} points)"


def _squadron_name(battle: Battle) -> str:
    name, number = "Patrol Squadron", 1
    while any(ship.squadron == name for ship in battle.ships):
        number += 1
        name = f"Patrol Squadron {number}"
    return name


def _newcomers(battle: Battle, side: str) -> list[Ship]:
    return [ship for ship in ships_of(battle, side) if _REINFORCEMENT in ship.notes]
