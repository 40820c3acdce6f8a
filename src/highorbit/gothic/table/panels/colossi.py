"""The Armageddon gun, the Blackstone Fortress's charged shot, and the state of a space hulk."""

from highorbit.core.game import forbid
from highorbit.core.geometry import heading_of, within
from highorbit.core.schema.errors import Refused
from highorbit.gothic.battle import Battle
from highorbit.gothic.modules.colossi import armageddon_gun as gun
from highorbit.gothic.modules.colossi import blackstone_fortress as fortress
from highorbit.gothic.modules.colossi import fortress_link, hulk_criticals, space_hulk, worlds
from highorbit.gothic.modules.colossi.counters import counter
from highorbit.gothic.modules.colossi.laying import best_heading, gun_worth
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.table import (
    Action,
    AnyAim,
    Board,
    Controls,
    Notice,
    Preview,
    Shape,
    ShipCard,
    Tool,
    ToolAim,
)
from highorbit.gothic.schema.templates import ChargeFortress, FireArmageddonGun, FireFortress, Overcharge
from highorbit.gothic.table.panels.panel import Panel
from highorbit.gothic.table.panels.templates import called, remind
from highorbit.gothic.template import HOLE_RADIUS, TEMPLATE_RADIUS, Beam, Struck, along, expected_damage, pieces
from highorbit.gothic.terrain.features import chart
from highorbit.gothic.turn import commanded
from highorbit.gothic.words import count, figure, listed

_OVERCHARGE = (
    "For three turns it has +2 shields but cannot turn, shoot or take orders. Then it destroys everything up to 60 cm "
    "ahead, a planet included, and fires nothing until it has reloaded twice."
)
_CHARGE = (
    "It neither moves nor fires for two turns. In the third it fires {range} cm in any direction, destroying a ship "
    "whose stem is under the hole, with {lances} lance shots for a near miss."
)


class ColossiPanel(Panel):
    def draw(self, view: Battle, board: Board) -> None:
        for ship in view.ships:
            if ship.active and (ship.notes or ship.weapon_losses or ship.has(gun.ARMAGEDDON_GUN)):
                _mark(ship, board.ships[ship.id])
            if ship.active and counter(ship, gun.CHARGE):
                lane = lane_of(gun.aim_overcharged(view, ship).beam, TEMPLATE_RADIUS)
                board.overlays[f"overcharge-{ship.id}"] = Shape("polygon", "danger", lane, label="Overcharge")
        for link in fortress_link.links(view):
            for index, ship in enumerate(link):
                for other in link[:index]:
                    beam = Beam(ship.x, ship.y, heading_of(other.x - ship.x, other.y - ship.y), ship.range_to(other))
                    detail = "It destroys ordnance and escorts. A capital ship disrupts the charge, at a price."
                    strip = Shape("polygon", "danger", lane_of(beam, ship.radius), detail=detail, side=ship.side)
                    board.overlays[f"link-{ship.id}-{other.id}"] = strip
        for body in chart(view).bodies:
            left = worlds.turns_left(view, body)
            if left:
                text = f"It breaks up into asteroids in {count((left + 1) // 2, 'turn')}."
                board.notices.append(Notice(f"The {body.name} is doomed", text))

    def offer(self, view: Battle, seat: str, controls: Controls) -> None:
        loaded: list[str] = []
        for ship in view.fleet(seat):
            entry = controls.ships[ship.id]
            if ship.has(gun.ARMAGEDDON_GUN) and view.phase == "movement":
                ban = gun.why_not_overcharge(view, ship)
                warning = "An overcharge cannot be stopped."
                entry.actions.append(Action("Overcharge", Overcharge(ship.id), ban, warning, detail=_OVERCHARGE))
            elif ship.has(gun.ARMAGEDDON_GUN) and view.phase == "shooting":
                ban = gun.why_not_fire(view, ship)
                hint = "It fires dead ahead, and hits friend and foe alike."
                entry.tools.append(Tool(gun.ARMAGEDDON_GUN, "Armageddon gun", hint, "Fire", ship.id, ban=ban))
                if ban is None and gun_worth(view, seat, gun.aim(view, ship).struck) > 0.0:
                    loaded.append(ship.id)
            elif ship.has(fortress_link.FORTRESS) and view.phase == "movement":
                entry.actions += _charges(view, ship)
        remind(view, controls, loaded, "Armageddon gun")

    def offer_in_interruption(self, view: Battle, seat: str, controls: Controls) -> None:
        link = fortress.charged(view)
        if not link or not isinstance(view.interruption(), fortress.BlackstoneFortress):
            return
        controls.prompt = f"The charge of {listed([ship.name for ship in link])} is full. Aim the shot."
        start = fortress_link.beam_of(view, link, best_heading(view, link)[0]).point(30.0)
        hint = "Point it in any direction. Only a ship's stem counts."
        tool = Tool(fortress_link.FORTRESS, "Charged shot", hint, "Fire", link[0].id, start, primary=True)
        controls.ships[link[0].id].tools.append(tool)

    def preview(self, view: Battle, seat: str, aim: AnyAim) -> Preview | None:
        if isinstance(aim, ToolAim) and aim.tool == gun.ARMAGEDDON_GUN:
            return _gun_preview(view, commanded(view, seat, aim.ship, "shooting"))
        if isinstance(aim, ToolAim) and aim.tool == fortress_link.FORTRESS:
            return _fortress_preview(view, commanded(view, seat, aim.ship, "shooting"), aim.to)
        return None


def _mark(ship: Ship, card: ShipCard) -> None:
    badges = [
        (counter(ship, gun.CHARGE), f"Overcharge {counter(ship, gun.CHARGE)} of {gun.FULL_CHARGE}"),
        (counter(ship, gun.LAST_SHOT), "One Armageddon shot left"),
        (counter(ship, gun.DRAINED), "Weapons drained"),
        (counter(ship, fortress_link.CHARGE), f"Charge {counter(ship, fortress_link.CHARGE)} of 3"),
        (counter(ship, fortress_link.STUNNED), "Disrupted"),
        (counter(ship, space_hulk.TURNED), "Cannot turn yet"),
        (counter(ship, hulk_criticals.THRUSTERS), f"Turns on {counter(ship, hulk_criticals.THRUSTERS) + 1}+"),
    ]
    card.badges += [text for value, text in badges if value]
    for weapon, shown in zip(ship.profile.weapons, card.weapons, strict=True):
        if weapon.kind == gun.ARMAGEDDON_GUN and gun.why_out_of_action(ship) is not None:
            reloads = f"needs {count(counter(ship, gun.RELOADS), 'reload')}"
            shown.ready = 0
            shown.note = "useless" if counter(ship, gun.USELESS) else reloads if gun.needs_reloading(ship) else "held"


def _charges(view: Battle, ship: Ship) -> list[Action]:
    ban = fortress.why_not_charge(view, [ship])
    commands = [each for each in fortress.charges(view, ship.side) if ship.id in (each.ship, *each.partners)]
    actions: list[Action] = []
    for command in commands or [ChargeFortress(ship.id)]:
        link = [view.ship(id) for id in (command.ship, *command.partners)]
        others = listed([other.name for other in link if other is not ship])
        detail = _CHARGE.format(range=figure(fortress_link.RANGE * len(link)), lances=fortress_link.LANCES * len(link))
        caught = [
            called(piece)
            for piece in pieces(view)
            if piece not in link and fortress_link.between(link, piece.x, piece.y, piece.radius)
        ]
        warning = f"The space between them holds {listed(caught)}." if caught else ""
        actions.append(Action(f"Charge with {others}" if others else "Charge", command, ban, warning, detail=detail))
    return actions


def lane_of(beam: Beam, half_width: float) -> list[tuple[float, float]]:
    (x, y), (to_x, to_y) = beam.points()
    dx, dy = beam.uy * half_width, -beam.ux * half_width
    return [(x + dx, y + dy), (to_x + dx, to_y + dy), (to_x - dx, to_y - dy), (x - dx, y - dy)]


def swept(preview: Preview, side: str, beam: Beam, fates: list[tuple[Struck, str]]) -> Preview:
    preview.shapes = [
        Shape("polygon", "template", lane_of(beam, TEMPLATE_RADIUS)),
        Shape("polygon", "danger", lane_of(beam, HOLE_RADIUS)),
    ]
    for struck, fate in fates:
        piece = struck.piece
        preview.shapes.append(Shape("circle", "danger", [piece.at], piece.radius, label=fate, side=piece.side))
        if piece.side == side:
            preview.warnings.append(f"It hits your own side: {called(piece)}.")
    hits = listed([f"{called(struck.piece)} ({fate})" for struck, fate in fates])
    preview.summary = f"It hits {hits or 'no ship'}. {preview.summary}".rstrip()
    return preview


def _gun_preview(view: Battle, ship: Ship) -> Preview:
    forbid(gun.why_not_fire(view, ship))
    shot = gun.aim(view, ship)
    fates = [
        (each, f"{'D6 hits' if each.hole else '1 hit'}, {figure(expected_damage(view, each.piece, each.hole))} damage")
        if isinstance(each.piece, Ship)
        else (each, "destroyed")
        for each in shot.struck
    ]
    stop = "" if shot.obstacle is None else f"The {shot.obstacle.region.name} stops it."
    return swept(Preview(FireArmageddonGun(ship.id), stop, ship.at, ship.heading), ship.side, shot.beam, fates)


def _fortress_preview(view: Battle, ship: Ship, to: tuple[float, float] | None) -> Preview:
    link = fortress.charged(view)
    if ship not in link:
        raise Refused(fortress_link.RULE, f"{ship.name} has no charged shot to fire now.")
    x, y = fortress_link.middle(link)
    heading = best_heading(view, link)[0]
    if to is not None:
        # At long range the hole is too narrow to aim by hand, so a pointer on an enemy's base means its stem.
        stems = [
            enemy.at
            for enemy in view.ships
            if enemy.on_table and enemy.side != ship.side and within(enemy.x - to[0], enemy.y - to[1], enemy.radius)
        ]
        to = stems[0] if stems else to
        heading = fortress_link.clear_heading(link, heading_of(to[0] - x, to[1] - y))
    beam = fortress_link.beam_of(view, link, heading)
    near_miss = f"{fortress_link.LANCES * len(link)} lance shots"
    fates = [
        (each, near_miss if isinstance(each.piece, Ship) and not each.hole else "destroyed")
        for each in along(view, beam, [each.id for each in link], stems=True)
    ]
    planet = "It destroys the planet on a 2+." if worlds.reaches_surface(view, beam) else ""
    return swept(Preview(FireFortress(ship.id, heading), planet, ship.at, ship.heading), ship.side, beam, fates)
