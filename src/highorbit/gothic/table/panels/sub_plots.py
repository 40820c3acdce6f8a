"""Each side's sub-plot and how it stands."""

from highorbit.gothic.battle import SIDES, Battle
from highorbit.gothic.modules.sub_plots.hazards import PLACING_RULE, in_hand, nearest_place
from highorbit.gothic.modules.sub_plots.plot import RULE
from highorbit.gothic.modules.sub_plots.rule import outcome, plot_of
from highorbit.gothic.schema.table import AnyAim, Board, Controls, Notice, Preview, Shape, Tool, ToolAim
from highorbit.gothic.schema.terrain import PlaceFeature
from highorbit.gothic.table.panels.panel import Panel, word
from highorbit.gothic.terrain.region import Region

_PLACE = "place-feature"


class SubPlotsPanel(Panel):
    def draw(self, view: Battle, board: Board) -> None:
        for side in SIDES if RULE in view.setting.rules else ():
            plot = plot_of(view, side)
            if plot is None:
                continue
            ending = outcome(view, side)
            words = [plot.effect, plot.objective, plot.progress(view, side), ending and f"{ending}."]
            board.notices.append(Notice(f"Sub-plot: {plot.name}", " ".join(filter(None, words)), side))
            for ship in view.ships:
                if badge := plot.badge(view, side, ship):
                    board.ships[ship.id].badges.append(badge)

    def offer_in_interruption(self, view: Battle, seat: str, controls: Controls) -> None:
        region = _hazard(view, seat, None)
        if region is not None:
            label = f"Place the {region.name}"
            controls.prompt = f"Navigational Hazards: {label.lower()}."
            controls.tools.append(
                Tool(_PLACE, label, PLACING_RULE, "Place here", "", (region.x, region.y), primary=True)
            )

    def preview(self, view: Battle, seat: str, aim: AnyAim) -> Preview | None:
        region = _hazard(view, seat, aim.to) if isinstance(aim, ToolAim) and aim.tool == _PLACE else None
        if region is None:
            return None
        at = (region.x, region.y)
        shapes = [Shape("polygon", style, region.corners()) for style in (word(region.kind), word("reach"))]
        return Preview(PlaceFeature(at), f"The {region.name} goes here.", at, 0.0, shapes=shapes)


def _hazard(view: Battle, seat: str, wish: tuple[float, float] | None) -> Region | None:
    if in_hand(view, seat) is None:
        return None
    feature = nearest_place(view, seat, *(wish or (view.setting.width / 2, view.setting.height / 2)))
    return None if feature is None else Region(0, feature)
