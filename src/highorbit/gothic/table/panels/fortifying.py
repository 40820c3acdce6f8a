"""The shop for planetary defences, the ground that is open to them, and the ghost of the one in hand."""

from highorbit.core.geometry import clamp, direction, heading_of, length
from highorbit.core.schema.errors import Refused
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.fortifying import advice
from highorbit.gothic.fortifying.lists import RULE, entries, find_entry, price, sheet
from highorbit.gothic.fortifying.opening import FORTIFYING
from highorbit.gothic.fortifying.pooling import pooled
from highorbit.gothic.fortifying.purse import MOST_DEFENCES, Purse
from highorbit.gothic.fortifying.rule import find_work, number_owned, why_not_buy, why_not_finish, why_not_put
from highorbit.gothic.fortifying.sites import RIFT_GAP, orbits, why_not_site
from highorbit.gothic.fortifying.works import Work, blueprint, spending, works
from highorbit.gothic.schema.fortifying import BuyDefence, DefenceEntry, PlaceDefence, Shop, WareCard, WorkCard
from highorbit.gothic.schema.table import AnyAim, Board, Controls, DefenceAim, Preview, Shape
from highorbit.gothic.surface import LOW_ORBIT, is_low_orbit
from highorbit.gothic.table.coverage import covers, surround
from highorbit.gothic.table.panels.panel import Panel, word
from highorbit.gothic.terrain.features import chart, field_around
from highorbit.gothic.words import count, figure, listed

# A near miss is drawn onto legal ground. Anything wider is shown where it is, with the reason.
_SNAP = 2.0
_GROUND_SNAP = 12.0
_MARGIN = 30.0
_ALL_SPENT = "There is nothing more to buy. Move or sell any defence, or finish."


class FortifyingPanel(Panel):
    def draw(self, view: Battle, board: Board) -> None:
        if FORTIFYING not in view.notes:
            return
        side = str(view.notes[FORTIFYING])
        board.side = word(side)
        # The ships' ground can wait until it is their turn.
        board.overlays = {id: shape for id, shape in board.overlays.items() if not id.startswith("ground-")}
        for number, shape in enumerate(_ground(view, side)):
            board.overlays[f"defence-ground-{number}"] = shape

    def offer_in_interruption(self, view: Battle, seat: str, controls: Controls) -> None:
        if view.notes.get(FORTIFYING) == seat:
            shop = controls.shop = _shop(view, seat)
            done = shop.finish_ban is None and all(ware.ban is not None for ware in shop.wares)
            controls.prompt = _ALL_SPENT if done else "Buy and place your planetary defences."

    def preview(self, view: Battle, seat: str, aim: AnyAim) -> Preview | None:
        if not isinstance(aim, DefenceAim):
            return None
        if view.notes.get(FORTIFYING) != seat:
            raise Refused(RULE, "This side has no defences to place now.")
        owned = works(view, seat)
        entry = None if aim.ship else find_entry(view, seat, aim.defence)
        work = _aimed(
            view, seat, find_work(owned, aim.ship) if entry is None else blueprint(view, entry, owned), owned, aim
        )
        at, join = (work.x, work.y), advice.squadron_mate(view, work, owned) if aim.squadron else ""
        shapes = [
            Shape("polygon", "reach" if each.kind == "guns" else "danger", each.points) for each in covers(view, work)
        ]
        if work.kind == "minefield":
            shapes.append(Shape("polygon", "template", work.outline().corners()))
        if join:
            shapes.append(Shape("line", "link", [at, view.ship(join).at], side=seat))
        blind = work.profile is not None and field_around(view, *at) is not None
        return Preview(
            PlaceDefence(work.id, at, work.heading, join)
            if entry is None
            else BuyDefence(entry.id, at, work.heading, join),
            _summary(view, work, join),
            at,
            work.heading,
            (None if entry is None else why_not_buy(view, entry, owned)) or why_not_put(view, work, join, owned),
            warnings=["Among asteroids it can fire at nothing outside them."] if blind else [],
            shapes=shapes,
        )


def _shop(view: Battle, side: str) -> Shop:
    purse, owned, home = Purse(view), works(view, side), orbits(view)[:1]
    spent = spending(view, owned)
    reach = [
        (orbit.x + way * (orbit.outer + _MARGIN), orbit.y + way * (orbit.outer + _MARGIN))
        for orbit in home
        for way in (-1, 1)
    ]
    return Shop(
        terms=_terms(purse),
        budget=purse.points,
        left=purse.points - sum(spent),
        lots=purse.lots,
        spent=pooled(purse.lots, spent) or [],
        wares=[_ware(view, entry, owned) for entry in entries(view, side)],
        works=[_work(view, work) for work in owned],
        view=[(clamp(x, 0.0, view.setting.width), clamp(y, 0.0, view.setting.height)) for x, y in reach],
        finish_ban=why_not_finish(view, owned),
    )


def _terms(purse: Purse) -> str:
    if purse.lots:
        return f"{count(len(purse.lots), 'defence')} rolled. Pool several to buy a dearer one; no change is given."
    sources = [(purse.allowance, "the scenario"), (purse.from_fleet, "your fleet's points")]
    parts = listed([f"{points} from {source}" for points, source in sources if points]) or "Nothing to spend"
    return f"{parts}{f', for up to {purse.most} defences' if purse.most < MOST_DEFENCES else ''}."


def _ware(view: Battle, entry: DefenceEntry, owned: list[Work]) -> WareCard:
    work = blueprint(view, entry, owned)
    return WareCard(
        id=entry.id,
        name=entry.name,
        summary=entry.summary,
        kind=entry.kind,
        ground=work.ground,
        points=price(view, entry),
        most=entry.most,
        owned=number_owned(entry, owned),
        sheet=sheet(view, entry),
        radius=work.radius,
        turns=work.turns,
        ban=why_not_buy(view, entry, owned),
        marker=entry.marker,
    )


def _work(view: Battle, work: Work) -> WorkCard:
    return WorkCard(
        id=work.id,
        name=work.name,
        ware="" if work.entry is None else work.entry.id,
        points=0 if work.entry is None else price(view, work.entry),
        placed=work.placed,
        ground=work.ground,
        turns=work.turns,
        at=(work.x, work.y),
        heading=work.heading,
        squadron="" if work.profile is None else view.ship(work.id).squadron,
        covers=covers(view, work) if work.placed else [],
    )


def _aimed(view: Battle, side: str, work: Work, owned: list[Work], aim: DefenceAim) -> Work:
    if aim.to is None:
        start = work if work.placed else advice.best_site(view, side, work, owned) or work
        return start.at(start.x, start.y, aim.heading if aim.heading is not None and work.turns else start.heading)
    x, y = round(aim.to[0], 1), round(aim.to[1], 1)
    if work.ground and is_low_orbit(x) and y < _GROUND_SNAP:
        x, y = clamp(x, LOW_ORBIT.left, LOW_ORBIT.left + LOW_ORBIT.width), 0.0
    heading = aim.heading if work.turns else 0.0
    if heading is None:
        heading = advice.facing(view, work, x, y, advice.threat(view, side))
    near = [at for at in _rims(view, work, owned, x, y) if length(at[0] - x, at[1] - y) <= _SNAP]
    trials = [work.at(*at, heading) for at in [(x, y), *near]]
    return next((trial for trial in trials if why_not_site(view, trial) is None), trials[0])


def _rims(view: Battle, work: Work, owned: list[Work], x: float, y: float) -> list[tuple[float, float]]:
    """The nearest points on the edges of the legal ground, and in base contact with each neighbour."""
    circles = [(each.x, each.y, each.radius + work.radius) for each in owned if each.placed and each.id != work.id]
    for orbit in orbits(view):
        circles += [(orbit.x, orbit.y, orbit.outer - 0.01), (orbit.x, orbit.y, orbit.inner + work.radius + 0.01)]
    return [_beyond((cx, cy), heading_of(x - cx, y - cy), radius) for cx, cy, radius in circles]


def _summary(view: Battle, work: Work, join: str) -> str:
    size = f", {figure(work.size[0])} × {figure(work.size[1])} cm" if work.kind == "minefield" and work.size[0] else ""
    mate = f", in a squadron with {view.ship(join).name}" if join else ""
    return f"{work.name}{size}{mate}."


def _ground(view: Battle, side: str) -> list[Shape]:
    detail = "High orbit defences may be placed here."
    shapes = [
        Shape("circle", "objective", [(each.x, each.y)], each.outer, each.inner, "", detail, side)
        for each in orbits(view)
    ]
    if view.terrain.low_orbit:
        left, right = LOW_ORBIT.left, LOW_ORBIT.left + LOW_ORBIT.width
        edge = [(left, -2.0), (right, -2.0), (right, 3.0), (left, 3.0)]
        shapes.append(Shape("polygon", "objective", edge, detail="Silos and air bases stand on this edge.", side=side))
    for rift in chart(view).rifts:
        shapes.append(
            Shape("polygon", "forbidden", surround(rift, RIFT_GAP), detail="Too near the warp rift for defences.")
        )
    area = None if view.zones else advice.enemy_ground(view, side)
    if area is not None:
        corners = [(area.left, area.bottom), (area.right, area.bottom), (area.right, area.top), (area.left, area.top)]
        shapes.append(Shape("polygon", "zone", corners, side=other_side(side)))
    return shapes + _approach(view, side)


def _approach(view: Battle, side: str) -> list[Shape]:
    """An arrow from the way that the enemy will come, who is otherwise out of sight."""
    danger, home = advice.threat(view, side), orbits(view)[:1]
    if danger is None or not home:
        return []
    way = heading_of(danger[0] - home[0].x, danger[1] - home[0].y)
    tip = _beyond((home[0].x, home[0].y), way, home[0].outer + 14.0)
    head = [_beyond(tip, way + 25.0, 3.0), tip, _beyond(tip, way - 25.0, 3.0)]
    shaft = Shape("line", "link", [tip, _beyond(tip, way, 18.0)], label="Enemy", side=other_side(side))
    return [shaft, Shape("line", "link", head, side=other_side(side))]


def _beyond(start: tuple[float, float], heading: float, distance: float) -> tuple[float, float]:
    ux, uy = direction(heading)
    return round(start[0] + ux * distance, 3), round(start[1] + uy * distance, 3)
