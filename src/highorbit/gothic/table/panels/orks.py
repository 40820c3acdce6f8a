"""The Orks: a rok's thrust, a hulk's re-roll, and attack craft that are short of fuel."""

from highorbit.gothic.battle import Battle
from highorbit.gothic.modules.orks import fuel
from highorbit.gothic.modules.orks.roks import NEW_COURSE, ROK_ENGINES, final_heading, thrusting
from highorbit.gothic.modules.orks.warlords import NOMINATED
from highorbit.gothic.schema.movement import Move
from highorbit.gothic.schema.table import AnyAim, Board, Controls, Preview
from highorbit.gothic.table.panels.panel import Panel
from highorbit.gothic.words import count, figure

_THRUST = "Ends its move with 2D6 cm in any direction. Guns at half strength. It needs no command check."


class OrksPanel(Panel):
    def draw(self, view: Battle, board: Board) -> None:
        for ship in view.ships:
            if NOMINATED in ship.notes:
                board.ships[ship.id].badges.append(f"Re-roll: {ship.notes[NOMINATED]}")

    def offer(self, view: Battle, seat: str, controls: Controls) -> None:
        if seat == view.side and (excess := fuel.excess(view)):
            warning = f"{count(excess, 'squadron')} will run out of fuel when this turn ends."
            controls.prompt = f"{controls.prompt} {warning}".strip()
        for ship in view.fleet(seat):
            entry = controls.ships[ship.id]
            for order in entry.orders if ship.has(ROK_ENGINES) else []:
                if order.order == "all-ahead-full":
                    order.effect = _THRUST
            if entry.move is not None and thrusting(ship):
                course = "which becomes its course" if ship.extra_speed >= NEW_COURSE else "keeping its old course"
                ahead = figure(ship.profile.speed)
                entry.move_note = f"Moves {ahead} cm ahead, then {ship.extra_speed} cm in any direction, {course}."

    def annotate(self, view: Battle, aim: AnyAim, preview: Preview) -> None:
        if isinstance(preview.command, Move) and thrusting(ship := view.ship(preview.command.ship)):
            preview.heading = final_heading(ship, preview.command.path)
