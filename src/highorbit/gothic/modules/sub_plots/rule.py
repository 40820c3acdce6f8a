"""The optional rule: rolls each side's sub-plot, passes the hooks on to it, and judges it at the end."""

from typing import ClassVar, Final

from msgspec.structs import replace

from highorbit.core.geometry import within
from highorbit.core.names import look_up
from highorbit.core.run import Run
from highorbit.core.schema.errors import BadInput
from highorbit.core.schema.messages import Award, Ban, Command, Modifier, Option
from highorbit.gothic.battle import SIDES, Battle, other_side
from highorbit.gothic.classes import find_class
from highorbit.gothic.hooks import Module
from highorbit.gothic.modules.sub_plots.circumstances import CIRCUMSTANCES
from highorbit.gothic.modules.sub_plots.decoy import SECRET, TRUE_CLASS, is_masked, masked, unmask
from highorbit.gothic.modules.sub_plots.hazards import check_in_hand, in_hand, place
from highorbit.gothic.modules.sub_plots.help import MOST_POINTS, listed_classes
from highorbit.gothic.modules.sub_plots.legacies import LEGACIES
from highorbit.gothic.modules.sub_plots.plot import RULE, SubPlot, capital_ships, key, subject
from highorbit.gothic.modules.sub_plots.ploys import PLOYS
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.schema.commands import Special
from highorbit.gothic.schema.setup import ClassData
from highorbit.gothic.schema.terrain import FeatureOption, PlaceFeature

TABLES: Final[list[list[SubPlot]]] = [LEGACIES, CIRCUMSTANCES, PLOYS]
SUB_PLOTS: Final[dict[str, SubPlot]] = {plot.id: plot for table in TABLES for plot in table}
RANDOM: Final = "random"
NONE: Final = "none"

_KEYS: Final[dict[str, str]] = {"a": key("a"), "b": key("b")}
_CHOOSE: Final = Special(RULE, "choose")
_IN_DISGUISE: Final = Ban("Sub-Plots", "The decoy is only a transport, and must drop its disguise to fight.")


def plot_of(battle: Battle, side: str) -> SubPlot | None:
    id = battle.notes.get(_KEYS[side])
    return SUB_PLOTS.get(id) if isinstance(id, str) else None


def outcome(battle: Battle, side: str) -> str:
    """`Heroic victory: +1 renown`, once the battle is over."""
    result, renown = battle.notes.get(key(side, "result")), battle.notes.get(key(side, "renown"))
    if not isinstance(result, str) or not isinstance(renown, int):
        return ""
    change = f"{renown:+d} renown" if renown else "renown unchanged"
    return f"{result.replace('-', ' ').capitalize()}, {change}"


class SubPlots(Module):
    vouches_for: ClassVar[tuple[str, ...]] = ("conceal",)

    def __init__(self) -> None:
        super().__init__(RULE, "Sub-plots", "Each side has a twist of its own and a second objective.")

    def classes_needed(self, classes: list[ClassData]) -> list[ClassData]:
        listed = [find_class(name) for name in listed_classes([data.faction for data in classes])]
        return [data for data in listed if data.points <= MOST_POINTS]

    def fleets_chosen(self, battle: Battle, run: Run) -> None:
        # A ship that the scenario has dropped must leave the record before a decoy can take its id.
        run.tell("bookkeeping", "")
        ids = [_choose(battle, run, side) for side in SIDES]
        for side, id in zip(SIDES, ids, strict=True):
            if id != NONE:
                SUB_PLOTS[id].fleets_chosen(battle, run, side)
        # Only now may `conceal` let the fleets be seen.
        for side, id in zip(SIDES, ids, strict=True):
            battle.note(key(side), id)
        for side, plot in _plots(battle):
            words = [f"The sub-plot of {battle.fleet_name(side)} is {plot.name}.", plot.effect, plot.objective]
            run.tell("sub-plot", " ".join([text for text in words if text]), side)

    def begin(self, battle: Battle, run: Run) -> None:
        for side, plot in _plots(battle):
            plot.begin(battle, run, side)
            battle.note(key(side, "to-choose"), plot.asks or None)

    def check(self, battle: Battle) -> None:
        for side in SIDES:
            if battle.notes.get(key(side), NONE) != NONE and plot_of(battle, side) is None:
                raise BadInput(f"notes.{key(side)}: choose from {', '.join(SUB_PLOTS)} or none")
            if key(side, "ship") in battle.notes and subject(battle, side) is None:
                raise BadInput(f"notes.{key(side, 'ship')}: there is no such ship")
            check_in_hand(battle, side)
            decoy = masked(battle, side)
            if SECRET[side] in battle.notes and (decoy is None or decoy.side != side):
                raise BadInput(f"notes.{SECRET[side]}: side {side} has no such ship")
            if decoy is not None and battle.notes.get(key(side)) != "decoy":
                raise BadInput(f"notes.{SECRET[side]}: the sub-plot of side {side} is not the Decoy")
            if key(side, "to-choose") in battle.notes:
                plot = plot_of(battle, side)
                if battle.phase != "deployment" or plot is None or plot.why_not(battle, side) is not None:
                    raise BadInput(f"notes.{key(side, 'to-choose')}: that side has no choice to make now")

    def conceal(self, view: Battle, side: str) -> None:
        # The fleets as they were before a decoy could join would show which ship it is.
        if view.phase == "deployment" and _KEYS["a"] not in view.notes and not view.zones and not view.staging.calls:
            view.ships = [ship for ship in view.ships if ship.side == side or not capital_ships(view, ship.side)]

    def interrupts(self, battle: Battle) -> str:
        if battle.phase == "deployment":
            for side in SIDES:
                if key(side, "to-choose") in battle.notes:
                    return side
        return ""

    def commands(self, battle: Battle, side: str) -> list[tuple[str, Special]]:
        if battle.phase == "deployment":
            due = self.interrupts(battle) == side and in_hand(battle, side) is None
            return [("Settle the sub-plot", _CHOOSE)] if due else []
        decoy = masked(battle, side)
        if decoy is None or not decoy.active or battle.phase != "shooting" or battle.side != side:
            return []
        reach: float = battle.setting.shipyard.profile(TRUE_CLASS).reach
        if not any(within(ship.x - decoy.x, ship.y - decoy.y, reach) for ship in battle.fleet(other_side(side))):
            return []
        return [("Drop the disguise, to fire", Special(RULE, "unmask", decoy.id))]

    def play(self, battle: Battle, run: Run, side: str, command: Special) -> None:
        plot = plot_of(battle, side)
        if command.action == "unmask":
            unmask(battle, run, side)
        elif plot is not None:
            plot.choose(battle, run, side)
            _settle(battle, side)

    def options(self, battle: Battle, side: str) -> list[Option]:
        return [FeatureOption(side)] if battle.phase == "deployment" and in_hand(battle, side) is not None else []

    def handle(self, battle: Battle, run: Run, side: str, command: Command) -> bool:
        if not isinstance(command, PlaceFeature):
            return False
        place(battle, run, side, command.at)
        _settle(battle, side)
        return True

    def start_of_phase(self, battle: Battle, run: Run) -> None:
        if battle.phase == "movement":
            for side, plot in _plots(battle):
                plot.start_of_turn(battle, run, side)

    def before_end_of_phase(self, battle: Battle, run: Run) -> None:
        for side, plot in _plots(battle):
            plot.attacks_over(battle, side)

    def end_of_phase(self, battle: Battle, run: Run) -> None:
        self.before_end_of_phase(battle, run)

    def leadership_modifiers(self, battle: Battle, ship: Ship, modifiers: list[Modifier]) -> None:
        plot = plot_of(battle, ship.side)
        modifier = None if plot is None else plot.leadership_modifier(battle, ship.side, ship)
        if modifier is not None:
            modifiers.append(modifier)

    def command_check(self, battle: Battle, ship: Ship, order: str, modifiers: list[Modifier]) -> None:
        plot = plot_of(battle, ship.side)
        modifier = None if plot is None else plot.order_modifier(ship.side, ship, order)
        if modifier is not None:
            modifiers.append(modifier)

    def may_reroll(self, battle: Battle, commander: Ship, ship: Ship, command_check: bool) -> bool:
        plot = plot_of(battle, ship.side)
        return plot is None or plot.may_reroll(battle, commander, ship)

    def why_not_order(self, battle: Battle, ship: Ship, order: str) -> Ban | None:
        plot = plot_of(battle, other_side(ship.side))
        return None if plot is None else plot.why_no_enemy_orders(battle, other_side(ship.side))

    def speed(self, battle: Battle, ship: Ship, speed: float) -> float:
        return min(speed, battle.setting.shipyard.profile(TRUE_CLASS).speed) if is_masked(battle, ship) else speed

    def why_not_act(self, battle: Battle, ship: Ship, act: str) -> Ban | None:
        return _IN_DISGUISE if act != "move" and act != "disengage" and is_masked(battle, ship) else None

    def craft_limit(self, battle: Battle, ship: Ship, squadrons: int) -> int:
        return 0 if is_masked(battle, ship) else squadrons

    def before_fire(self, battle: Battle, run: Run, ship: Ship, target: Piece) -> None:
        for side, plot in _plots(battle):
            plot.before_fire(battle, run, side, ship, target)

    def attacked(self, battle: Battle, run: Run, ship: Ship, attacker: Piece | None) -> None:
        for side, plot in _plots(battle):
            plot.attacked(battle, run, side, ship, attacker)

    def damaged(self, battle: Battle, run: Run, ship: Ship, hits_before: int) -> None:
        for side, plot in _plots(battle):
            plot.damaged(battle, run, side, ship, hits_before)

    def boarded(self, battle: Battle, run: Run, attackers: list[Ship], target: Ship) -> None:
        plot = plot_of(battle, attackers[0].side)
        if plot is not None:
            plot.boarded(battle, run, attackers[0].side, target)

    def raided(self, battle: Battle, run: Run, side: str, target: Ship) -> None:
        plot = plot_of(battle, side)
        if plot is not None:
            plot.raided(battle, run, side, target)

    def end_of_battle(self, battle: Battle, run: Run) -> None:
        for side, plot in _plots(battle):
            plot.end_of_battle(battle, run, side)

    def after_result(self, battle: Battle, run: Run) -> None:
        for side, plot in _plots(battle):
            result = battle.result
            assert result is not None
            achieved = plot.achieved(battle, side)
            if result.winner == side:
                battle.note(key(side, "result"), "heroic-victory" if achieved else "victory")
            else:
                battle.note(key(side, "result"), "heroic-defeat" if achieved else "miserable-defeat")
            award = Award(RULE, side, "", plot.gain if achieved else -plot.loss)
            battle.note(key(side, "renown"), award.points)
            verb = "achieves" if achieved else "fails"
            text = f"{battle.fleet_name(side)} {verb} its sub-plot, {plot.name}. {outcome(battle, side)}."
            battle.result = replace(result, reason=f"{result.reason} {text}", awards=[*result.awards, award])
            run.tell("sub-plot", text, side)


def _settle(battle: Battle, side: str) -> None:
    if in_hand(battle, side) is None:
        battle.note(key(side, "to-choose"), None)


def _plots(battle: Battle) -> list[tuple[str, SubPlot]]:
    found: list[tuple[str, SubPlot]] = []
    for side in SIDES:
        plot = plot_of(battle, side)
        if plot is not None:
            found.append((side, plot))
    return found


def _choose(battle: Battle, run: Run, side: str) -> str:
    """The id that the set-up names, or else a rolled one. A sub-plot that these fleets cannot play is rolled again."""
    where = f"options.{key(side)}"
    known = {id: id for id in [RANDOM, NONE, *SUB_PLOTS]}
    try:
        id = look_up(battle.setting.options.get(key(side), "").strip() or RANDOM, known, "sub-plot")
    except BadInput as error:
        raise BadInput(f"{where}: {error}") from None
    while id == RANDOM:
        plot = TABLES[(run.total("sub-plot", 1) - 1) // 2][run.total("sub-plot", 1) - 1]
        if plot.why_not(battle, side) is None:
            return plot.id
    need = None if id == NONE else SUB_PLOTS[id].why_not(battle, side)
    if need is not None:
        raise BadInput(f"{where}: {SUB_PLOTS[id].name} needs {need}")
    return id
