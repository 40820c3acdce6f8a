"""Setting up celestial phenomena: the battlezone generators, rolled for each 60 cm square of the table."""

from typing import Any, Final

from highorbit.core.geometry import direction, length
from highorbit.core.names import look_up
from highorbit.core.run import Run
from highorbit.core.schema.errors import BadInput
from highorbit.gothic.battle import Battle
from highorbit.gothic.schema.terrain import Feature, Generator, Phenomenon
from highorbit.gothic.terrain.features import add_feature, change_terrain, obstructed, planet
from highorbit.gothic.terrain.region import ASTEROIDS, BATTLEFIELD, CLOUD, MOON, PLANET, RIFT, Region
from highorbit.gothic.words import count, figure

GENERATORS: Final[dict[str, Generator]] = {generator.id: generator for generator in BATTLEFIELD.battlezones}
BATTLEZONES: Final[list[str]] = list(GENERATORS)
# The set-up's word for method 3, and the battle's note until the bids are in.
CONTESTED: Final = "contested"

_AREA: Final = 60.0
_SUNWARD: Final = ["west", "north", "north", "south", "south", "east"]
_RINGS_NEED: Final = 5
# The space left between features, and the places tried for each before it is left out.
_CLEARANCE: Final = 2.0
_TRIES: Final = 30


class PlanetRequest:
    """A planet that a scenario puts on the table. With `low_orbit`, that table is shown from the start."""

    def __init__(self, x: float, y: float, size: str, low_orbit: bool = False) -> None:
        self.x = float(x)
        self.y = float(y)
        self.size = size
        self.low_orbit = low_orbit


class _Area:
    def __init__(self, left: float, bottom: float, width: float, height: float) -> None:
        self.left = left
        self.bottom = bottom
        self.width = width
        self.height = height

    def spot(self, run: Run, margin_x: float, margin_y: float) -> tuple[float, float]:
        return _anywhere(run, self.left, self.width, margin_x), _anywhere(run, self.bottom, self.height, margin_y)


def lay_out(battle: Battle, run: Run, battlezones: list[str], planet: PlanetRequest | None = None) -> None:
    """Sets up the table in one of the scenario's `battlezones`, or in none, unless the set-up names its own.

    In no battlezone there is only the scenario's planet, without moons or rings.
    """
    zone = _choose_battlezone(battle, run, battlezones)
    if zone == CONTESTED:
        battle.note(CONTESTED, True)
    elif zone:
        _name_battlezone(battle, run, zone)
    if planet is not None:
        _place_planet(battle, run, planet.x, planet.y, planet.size, zone != "")
        change_terrain(battle, low_orbit=planet.low_orbit)
    if zone in GENERATORS:
        _generate(battle, run, GENERATORS[zone])


def add_planet(battle: Battle, run: Run, size: str) -> None:
    """Puts a planet on a table that is already laid out, as near the middle as the other features let it."""
    radius: float = BATTLEFIELD.bodies[size].diameter / 2
    x, y = battle.setting.width / 2, battle.setting.height / 2
    steps = [(10.0 * across, 10.0 * up) for across in range(-6, 7) for up in range(-3, 4)]
    steps.sort(key=lambda step: length(step[0], 2 * step[1]))
    free = [step for step in steps if not obstructed(battle, x + step[0], y + step[1], radius + _CLEARANCE)]
    dx, dy = (free or steps)[0]
    _place_planet(battle, run, x + dx, y + dy, size, False)


def roll_sunward(run: Run) -> str:
    return _SUNWARD[run.total("sunward", 1) - 1]


def contest_battlezone(run: Run, ratings: dict[str, int], choices: dict[str, str]) -> str:
    """Method 3: each side adds the number of the battlezone that it chose to its attack rating. A tie is rolled for."""
    first, second = [ratings[side] + BATTLEZONES.index(choices[side]) + 1 for side in ("a", "b")]
    winner = "a" if first > second or (first == second and run.total("battlezone", 1) <= 3) else "b"
    run.tell("set-up", f"The fleets bid {first} and {second}, and meet in the {GENERATORS[choices[winner]].name}.")
    return choices[winner]


def band_heading(battle: Battle) -> float:
    """Clouds and asteroid fields lie parallel to the sunward edge."""
    return 0.0 if battle.terrain.sunward in ("east", "west") else 90.0


def roll_feature(battle: Battle, run: Run, kind: str, x: float, y: float) -> Feature:
    """A gas cloud, asteroid field or warp rift of a rolled size, for `add_feature`."""
    heading = band_heading(battle)
    if kind == CLOUD:
        width, long = run.total("feature-size", 1) * 2.0, run.total("feature-size", 1) * 5.0
    else:
        width, long = _d3(run, "feature-size") * 5.0, _d3(run, "feature-size") * (10.0 if kind == RIFT else 5.0)
    if kind == RIFT:
        heading = 15.0 * run.dice.below(12)
    word: Any = kind
    return Feature(word, (x, y), long, width, heading)


def fill_battlezone(battle: Battle, run: Run, zone: str) -> None:
    """Finishes a table that has waited for its battlezone."""
    _name_battlezone(battle, run, zone)
    _generate(battle, run, GENERATORS[zone])


def _name_battlezone(battle: Battle, run: Run, zone: str) -> None:
    sunward = _SUNWARD[run.total("sunward", 1) - 1]
    change_terrain(battle, battlezone=zone, sunward=sunward)
    run.tell("set-up", f"The battlezone is the {GENERATORS[zone].name}, and the {sunward} edge is sunward.")


def _choose_battlezone(battle: Battle, run: Run, usual: list[str]) -> str:
    wanted = battle.setting.options.get("battlezone", "").strip()
    zones = usual
    if wanted:
        known: dict[str, list[str]] = {"none": [], "random": BATTLEZONES, CONTESTED: [CONTESTED]}
        known["outer-system"] = BATTLEZONES[-2:]
        for zone in BATTLEZONES:
            known[zone] = [zone]
        try:
            zones = look_up(wanted, known, "battlezone")
        except BadInput as error:
            raise BadInput(f"options.battlezone: {error}") from None
    if len(zones) < 2:
        return "".join(zones)
    sides = 6 if 6 % len(zones) == 0 else len(zones)
    return zones[(run.roll("battlezone", 1, sides=sides)[0] - 1) * len(zones) // sides]


def _generate(battle: Battle, run: Run, generator: Generator) -> None:
    # The planet goes down first, so that nothing ends up under its rings.
    later: list[tuple[_Area, str]] = []
    for area in _areas(battle):
        if not run.successes("phenomena", 1, 4):
            run.tell("set-up", "An area of the table is empty.")
            continue
        row: Phenomenon = generator.rows[run.total("generator", 1) - 1]
        while row.kind == [PLANET] and planet(battle) is not None:
            row = generator.rows[run.total("generator", 1) - 1]
        kind = _pick(run, list(row.kind))
        if kind == PLANET:
            size = _pick(run, list(row.size))
            radius: float = BATTLEFIELD.bodies[size].diameter / 2
            x, y = area.spot(run, radius, radius)
            _place_planet(battle, run, x, y, size, True)
        elif kind == "solar-flare":
            change_terrain(battle, solar_flares=battle.terrain.solar_flares + 1)
            run.tell("set-up", "The sun may flare during the battle.")
        elif kind == "radiation-burst":
            change_terrain(battle, radiation_bursts=battle.terrain.radiation_bursts + 1)
            run.tell("set-up", "Bursts of radiation may sweep the battlefield.")
        else:
            number: int = _d3(run, "feature-number") + row.plus if row.d3 else 1
            run.tell("set-up", f"An area of the table has {count(number, kind.replace('-', ' '))}.")
            later.extend([(area, kind)] * number)
    for area, kind in later:
        _place_band(battle, run, area, kind)


def _areas(battle: Battle) -> list[_Area]:
    """From west to east along the south edge, and so on northwards."""
    width, height = battle.setting.width, battle.setting.height
    across, up = max(1, round(width / _AREA)), max(1, round(height / _AREA))
    return [
        _Area(width * column / across, height * row / up, width / across, height / up)
        for row in range(up)
        for column in range(across)
    ]


def _place_band(battle: Battle, run: Run, area: _Area, kind: str) -> None:
    rolled = roll_feature(battle, run, kind, 0.0, 0.0)
    shape = Region(0, rolled)
    margin_x, margin_y = max([abs(x) for x, _ in shape.corners()]), max([abs(y) for _, y in shape.corners()])
    size = f"{figure(rolled.length)} × {figure(rolled.width)} cm"
    for _ in range(_TRIES):
        feature = Feature(rolled.kind, area.spot(run, margin_x, margin_y), rolled.length, rolled.width, rolled.heading)
        if has_room_for(battle, Region(0, feature)):
            add_feature(battle, feature)
            run.tell("set-up", f"The {shape.name} measures {size}.")
            return
    run.tell("set-up", f"There is no room for the {size} {shape.name}.")


def has_room_for(battle: Battle, band: Region) -> bool:
    """Covers the band with a row of discs, and tries each."""
    discs = int(band.half_length / 2.5) + 1
    step = band.half_length / discs
    radius = length(step, band.half_width) + _CLEARANCE
    for index in range(discs):
        along = step * (2 * index + 1) - band.half_length
        if obstructed(battle, band.x + band.ux * along, band.y + band.uy * along, radius):
            return False
    return True


def _place_planet(battle: Battle, run: Run, x: float, y: float, size: str, satellites: bool) -> None:
    word: Any = size
    world = add_feature(battle, Feature("planet", (x, y), size=word))
    run.tell("set-up", f"There is a {size} planet.")
    if not satellites or size == "small":
        return
    if size == "large":
        rings = _d3(run, "rings") if run.successes("rings", 1, _RINGS_NEED) else 0
        run.tell("set-up", f"It has {count(rings, 'ring')}.")
        for _ in range(rings):
            _place_ring(battle, run, world)
    moons = max(0, run.total("moons", 1) - 2 if size == "large" else _d3(run, "moons") - 1)
    run.tell("set-up", f"It has {count(moons, 'moon')}.")
    for _ in range(moons):
        _place_moon(battle, run, world)


def _place_ring(battle: Battle, run: Run, world: Region) -> None:
    kind: Any = CLOUD if run.total("rings", 1) <= 4 else ASTEROIDS
    width, gap = run.total("rings", 1), run.total("rings", 1) * 5
    inner = world.radius + gap
    add_feature(battle, Feature(kind, (world.x, world.y), radius=inner + width, inner=inner))
    made_of = "gas and dust" if kind == CLOUD else "asteroids"
    run.tell("set-up", f"A ring of {made_of}, {width} cm wide, begins {gap} cm from the planet.")


def _place_moon(battle: Battle, run: Run, world: Region) -> None:
    gap = run.total("moons", 2) * 10
    radius: float = BATTLEFIELD.bodies[MOON].diameter / 2
    for _ in range(_TRIES):
        ux, uy = direction(float(run.dice.below(360)))
        distance = world.radius + gap + radius
        x, y = round(world.x + ux * distance, 1), round(world.y + uy * distance, 1)
        if battle.setting.table.holds(x, y) and not obstructed(battle, x, y, radius):
            add_feature(battle, Feature("moon", (x, y)))
            run.tell("set-up", f"A moon is {gap} cm from the planet.")
            return
    run.tell("set-up", f"A moon is {gap} cm from the planet, which puts it off the table.")


def _pick(run: Run, results: list[str]) -> str:
    return results[0] if len(results) == 1 else results[run.total("generator", 1) - 1]


def _d3(run: Run, purpose: str) -> int:
    return (run.total(purpose, 1) + 1) // 2


def _anywhere(run: Run, start: float, size: float, margin: float) -> float:
    room = int(size - 2 * margin)
    return round(start + size / 2 if room <= 0 else start + margin + run.dice.below(room + 1), 1)
