"""The tools that launch torpedoes and attack craft."""

from highorbit.core.game import forbid
from highorbit.core.geometry import clamp, direction, heading_of, turn_between
from highorbit.core.schema.messages import Ban, Point
from highorbit.gothic.battle import Battle
from highorbit.gothic.craft import CRAFT, described
from highorbit.gothic.markers import BOARDING_TORPEDOES, WAVE, Marker
from highorbit.gothic.phases import flight_deck
from highorbit.gothic.phases.launching import (
    bank_towards,
    banks,
    kind_launched,
    only_boarding,
    only_special,
    partners,
    salvoes,
    tube_options,
    why_no_torpedoes,
    why_not_launch,
)
from highorbit.gothic.phases.shooting import fire_options
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.ordnance import Launch, LaunchCraft, Spread
from highorbit.gothic.schema.table import Dial, LaunchAim, Preview, Shape, ShipControls, Tool, ToolAim
from highorbit.gothic.table.forecasts import salvo_forecast
from highorbit.gothic.warheads import WARHEADS, in_magazine, title
from highorbit.gothic.words import count, listed

_HULK = Ban("Catastrophic Damage", "A friendly hulk is in the way.")
_NO_ROOM = Ban("Fleet Ordnance Limits", "The fleet has as many squadrons in play as it has launch bays.")


def offer(view: Battle, ship: Ship, entry: ShipControls) -> None:
    options = tube_options(view, ship)
    if options:
        entry.launch = first = options[0]
        dials: list[Dial] = []
        if first.boarding and not only_boarding(ship):
            usual = int(_boards(view, ship, bool(first.partners)))
            dials.append(Dial("boarding", "Torpedoes", usual, labels=["Ordinary", "Boarding"]))
        warhead = WARHEADS[first.warhead] if first.warhead and not first.only_special else None
        if warhead is not None:
            dials.append(Dial("special", "Warheads", 1, labels=["Ordinary", title(warhead)]))
        if first.partners:
            together = f"With {listed([view.ship(id).name for id in first.partners])}"
            dials.append(Dial("combine", "Salvo", int(warhead is None), labels=["This ship's alone", together]))
        if dials:
            label = "Combined salvo" if first.partners else "Boarding torpedoes"
            hint = "Point where it should run."
            if warhead is not None:
                label, hint = title(warhead), f"{hint} {warhead.effect}"
            ux, uy = direction(ship.heading + first.clear)
            start = ship.x + ux * first.speed, ship.y + uy * first.speed
            entry.tools.append(Tool("torpedoes", label, hint, "Launch", ship.id, start, None, dials))
    elif ship.profile.tubes:
        entry.launch_ban = why_no_torpedoes(view, ship) or _HULK
    if flight_deck.bays(ship):
        entry.tools.append(_craft_tool(view, ship))


def aimed_salvo(view: Battle, ship: Ship, aim: LaunchAim) -> Preview:
    forbid(why_no_torpedoes(view, ship))
    split = None if aim.split_to is None else Spread(_bearing(ship, aim.split_to), aim.split_strength)
    command = Launch(ship.id, _bearing(ship, aim.to), split, special=only_special(ship))
    if kind_launched(view, ship) == BOARDING_TORPEDOES:
        command.kind = "boarding-torpedoes"
    return _salvo_preview(view, ship, command)


def _special_salvo(view: Battle, ship: Ship, aim: ToolAim) -> Preview:
    forbid(why_no_torpedoes(view, ship))
    command = Launch(ship.id, banks(ship)[0].centre if aim.to is None else _bearing(ship, aim.to))
    mates = [mate.id for mate in partners(view, ship)]
    if aim.dials.get("boarding", _boards(view, ship, bool(mates))):
        command.kind = "boarding-torpedoes"
    choice = in_magazine(ship) is not None and not only_special(ship)
    wanted = choice and command.kind != BOARDING_TORPEDOES and aim.dials.get("special", 1) > 0
    command.special = wanted or only_special(ship)
    if aim.dials.get("combine", not choice):
        command.combine = mates
    return _salvo_preview(view, ship, command)


def _boards(view: Battle, ship: Ship, may_combine: bool) -> bool:
    """A ship that cannot combine takes up the tool only for boarding torpedoes."""
    launched = kind_launched(view, ship)
    return launched == BOARDING_TORPEDOES if launched else not may_combine and in_magazine(ship) is None


def _salvo_preview(view: Battle, ship: Ship, command: Launch) -> Preview:
    result = Preview(command, "", ship.at, ship.heading, why_not_launch(view, ship, command))
    salvo_forecast(view, salvoes(view, ship, command), result)
    rating = bank_towards(ship, command.bearing).rating
    if rating:
        whole = " Unless it is over 6, the salvo is not split." if command.split else ""
        result.warnings.append(f"Its strength is rolled on {rating} at the launch; this shows a likely roll.{whole}")
    warhead = in_magazine(ship) if command.special else None
    if warhead is not None and warhead.one_use:
        result.warnings.append(f"This is its only salvo of {title(warhead).lower()}.")
    result.warnings += last_chance(view, ship)
    return result


def _bearing(ship: Ship, to: Point) -> float:
    bearing = turn_between(ship.heading, heading_of(to[0] - ship.x, to[1] - ship.y))
    bank = bank_towards(ship, bearing)
    return bank.centre + clamp(round(turn_between(bank.centre, bearing), 1), -bank.spread, bank.spread)


def last_chance(view: Battle, ship: Ship) -> list[str]:
    if fire_options(view, ship.side):
        return ["Launching ends this turn's direct fire, and some of your ships can still fire."]
    return []


def _craft_tool(view: Battle, ship: Ship) -> Tool:
    tool = Tool("launch-craft", "Launch attack craft", "Choose the squadrons.", "Launch", ship.id)
    option = flight_deck.craft_option(view, ship)
    if option is None:
        tool.ban = flight_deck.why_no_craft(view, ship) or _NO_ROOM
        return tool
    mates = [view.ship(id) for id in option.partners]
    most = flight_deck.capacity([ship, *mates])
    spare = option.room + sum(wave.strength for wave in flight_deck.recallable(view, ship.side))
    mix = flight_deck.usual_mix(view, [ship], min(option.bays, option.room if option.room > 0 else spare))
    for kind in flight_deck.carried([ship, *mates]):
        name = CRAFT[kind].name
        tool.dials.append(Dial(kind, f"{name[0].upper()}{name[1:]}s", mix.count(kind), 0, most))
    if most > 1:
        labels = ["As one wave", "Singly"]
        if mates:
            labels.append(f"As one wave with {listed([mate.name for mate in mates])}")
        tool.dials.append(Dial("formation", "Formation", 0, 0, len(labels) - 1, labels))
    waves = flight_deck.recallable(view, ship.side)
    if option.room < most and len(waves) > 1:
        labels = ["Those furthest from the enemy", *[f"{wave.id}: {wave.name}" for wave in waves]]
        tool.dials.append(Dial("recall", "If need be, recall first", 0, 0, len(waves), labels))
    tool.hint = f"It can launch {count(option.bays, 'squadron')}, and the fleet has room for {max(0, option.room)}."
    return tool


def _craft(view: Battle, ship: Ship, aim: ToolAim) -> Preview:
    tool = _craft_tool(view, ship)
    forbid(tool.ban)
    set_to = {dial.id: min(dial.most, max(dial.least, aim.dials.get(dial.id, dial.value))) for dial in tool.dials}
    craft = [kind for kind in CRAFT for _ in range(set_to.get(kind, 0))]
    command = LaunchCraft(ship.id, craft, singly=set_to.get("formation") == 1)
    option = flight_deck.craft_option(view, ship)
    assert option is not None
    if set_to.get("formation") == 2:
        command.combine = option.partners
    waves = flight_deck.recallable(view, ship.side)
    if set_to.get("recall"):
        waves.insert(0, waves.pop(set_to["recall"] - 1))
    command.recall = flight_deck.to_recall(waves, len(craft) - option.room)
    ban = flight_deck.why_not_launch_craft(view, ship, command)
    result = Preview(command, "No squadrons are chosen.", ship.at, ship.heading, ban, warnings=last_chance(view, ship))
    if craft:
        wave = Marker("", ship.side, WAVE, 0, 0.0)
        wave.form(craft)
        speeds = {CRAFT[kind].speed for kind in craft} if command.singly else {wave.speed}
        result.shapes = [Shape("circle", "reach", [ship.at], speed, label=f"{speed:g} cm") for speed in sorted(speeds)]
        how = "" if len(craft) == 1 else ", singly" if command.singly else ", in one wave"
        result.summary = f"Launches {described(craft)}{how}."
    for recalled in waves[: len(command.recall)]:
        result.warnings.append(f"A {recalled.name} is recalled to make room.")
        result.shapes.append(Shape("circle", "danger", [recalled.at], recalled.radius + 1.0, label="Recalled"))
    return result


TOOLS = {"torpedoes": _special_salvo, "launch-craft": _craft}
