/** Planetary defences. Satellites are seen from above, and ground units from the side, as low orbit shows them. */

import { circle, mirrored } from "../paths";
import { radial, ring, spokes, studs } from "../radial";
import { box, chevron, row, type Design, type Hull, type Shipyard } from "./design";

const bare: Hull = {
  size: 0.84,
  frame: [],
  plating: [],
  decks: [],
  armour: [],
  engines: [],
  bands: [],
  flank: [
    [0, 0],
    [0, 0],
  ],
  dorsal: [],
  prow: [0, 0],
};

const built = (size: number, paths: Design["paths"]): Design => ({ hull: { ...bare, size }, paths });
const both = (...halves: string[]) => halves.map(mirrored).join("");
const disc = (radius: number) => circle(0, 0, radius);

/** Three lances around a reactor, with cooling vanes between them. */
const laserPlatform = built(0.84, {
  frame: radial(3, [box(0, -42, 1.6, -10)], 60),
  panels: radial(3, ["1.6,-21 9,-21 15,-41 1.6,-41"], 60),
  cells: radial(3, [box(1.6, -28, 11, -27.6), box(1.6, -35, 13, -34.6)], 60),
  plating: radial(3, ["0,-31 5,-31 9,-22 10,-8 0,-8"]) + disc(18),
  decks: disc(13),
  armour: ring(13, 16.5, 3, 76, 60),
  bands: radial(3, [box(0, -24, 8.6, -20.5)]),
  seams: spokes(12, 8, 13),
  barrels: radial(3, ["0,-54 1.5,-54 2.8,-18 0,-18", box(0, -47, 4, -44.5), box(0, -40, 4.8, -37)]),
  mounts: disc(7.5),
  lights: disc(4) + studs(3, 53, 1.8),
});

/** Six loaded cradles around a magazine. */
const torpedoLauncher = built(0.84, {
  frame: ring(24, 28),
  plating: radial(6, ["0,-38 8,-38 9.5,-35 9.5,-16 0,-16", "0,-20 11.5,-20 0,0"]),
  decks: radial(6, ["0,-14 8.1,-14 0,0"]),
  bands: radial(6, [box(0, -22, 9.5, -18.5)]),
  barrels: radial(6, ["4,-50 6.4,-44 6.4,-24 1.6,-24 1.6,-44"]),
  mounts: radial(6, [box(0, -35, 7.8, -32), "0,-7 4,-7 0,0"]),
  lights: radial(6, ["4,-50 5.9,-45.2 2.1,-45.2"]) + disc(2.4),
});

/** A gun deck with four twin turrets. */
const weaponsPlatform = built(0.84, {
  frame: radial(4, [box(0, -51, 1.6, -20)], 45),
  panels: radial(4, [box(1.6, -50, 10, -30)], 45),
  cells: radial(4, [box(1.6, -43.4, 10, -43), box(1.6, -36.8, 10, -36.4)], 45),
  plating: radial(4, ["0,-29 12,-29 20.5,-20.5 0,0"]),
  decks: radial(4, ["0,-13 5.4,-13 9.2,-9.2 0,0"]),
  armour: radial(4, ["0,-29 6,-29 4,-16 0,-16"], 45),
  bands: radial(4, [box(0, -24, 5.2, -21)], 45),
  barrels: radial(4, [box(1.4, -45, 4.4, -26), box(1, -47, 4.8, -43.5)]),
  mounts: radial(4, ["0,-31 6,-31 8.5,-20 6,-15.5 0,-15.5"]) + disc(5.5),
  lights: disc(2.6) + studs(4, 21, 1.5),
});

/** A spine with open slipways, and a lighter in each. */
const dock = built(1.05, {
  frame:
    both(...[-30, -11, 8, 27].map((y) => box(0, y, 41, y + 3)), box(0, -50, 1.2, 50), box(37, -30, 39, -11)) +
    both(box(37, 11, 39, 30)),
  panels: both(box(2, -48, 24, -39), box(2, 39, 24, 48)),
  cells: both(...[9, 16.5].flatMap((x) => [box(x, -48, x + 0.4, -39), box(x, 39, x + 0.4, 48)])),
  plating:
    both("0,-37 6,-37 10,-31 10,31 6,37 0,37", ...[-32, -13, 6, 25].map((y) => box(34, y, 44, y + 7))) + disc(16),
  decks: both(box(0, -33, 5, 33)) + disc(11),
  armour:
    both(...[-19, 19].map((y) => `15,${y - 3} 27,${y - 3} 33,${y} 27,${y + 3} 15,${y + 3}`)) + ring(11, 14, 4, 60, 45),
  bands: both(box(0, -28, 10, -24.5), box(0, 24.5, 10, 28)),
  barrels: both(box(16, -3, 27, -1), box(16, 1, 27, 3)),
  mounts: both(box(13, -4.5, 20, 4.5), box(7, -24, 12, -14), box(7, 14, 12, 24)) + disc(6),
  lights:
    both(...[-32, -13, 6, 25].map((y) => box(40.5, y + 2.2, 43, y + 4.8)), box(9, -22, 10.6, -16)) +
    both(box(9, 16, 10.6, 22)) +
    disc(2.6),
});

/** A wheel, with hangars and gun bastions by turns on its rim. */
const station = built(1.15, {
  frame: radial(6, [box(0, -34, 2.2, -12)]) + ring(21, 23),
  panels: ring(24.5, 29.5, 6, 38, 30),
  plating: ring(31, 40) + radial(3, ["0,-49 8,-49 11,-41 8,-28 0,-28"], 60) + disc(16),
  decks: ring(33.5, 37.5, 6, 32, 30) + disc(11.5),
  armour: radial(3, ["0,-44 6,-44 9,-36 6,-28 0,-28"]) + ring(11.5, 14.5, 3, 70, 60),
  bands: ring(31, 40, 6, 6, 30),
  seams: spokes(36, 37.5, 40),
  barrels: radial(3, [box(1, -51, 3, -38), box(0, -26, 1.1, -5)]),
  mounts: radial(3, [box(0, -49, 6, -40)], 60) + studs(3, 36.5, 4.4) + disc(7),
  lights:
    radial(3, [box(0, -47.5, 4.4, -45.6)], 60) +
    [19, 41].map((from) => studs(6, 35.5, 0.95, from)).join("") +
    disc(3),
});

/** The ancient star, dark at its heart, with the Navy's galleries and guns bolted on. */
const blackstone = built(0.95, {
  frame: ring(29, 33) + radial(4, [box(0, -38, 2, -15)], 45),
  plating: radial(4, ["0,-52 11,-26 9,-15 12,-12 0,0"]),
  decks: radial(4, [box(0, -39, 7, -28)], 45) + both("0,-19 19,0 0,19"),
  armour: radial(4, ["0,-52 5,-31 0,-26"]),
  bands: radial(4, [chevron(-28, 9, 3)]),
  seams: spokes(4, 10, 19),
  barrels: radial(4, [box(0.8, -26, 2.2, -14)], 45),
  mounts: both("0,-10 10,0 0,10") + radial(4, [box(0, -39, 5, -34)], 45) + studs(4, 16, 3.6, 45) + studs(4, 21, 2.4),
  lights: radial(4, [box(0, -38, 3.6, -36.6)], 45) + studs(4, 21, 0.9),
});

const dome = (x: number, y: number, radius: number) => `M${x - radius} ${y}a${radius} ${radius} 0 0 1 ${2 * radius} 0Z`;

const BEDROCK = "0,0 54,0 50,18 38,32 20,42 0,45";
const BUNKER = "0,-4 27,-4 38,10 38,15 0,15";
const groundworks = {
  // The dark ground keeps them distinct against the planet's bright limb.
  panels: both(BEDROCK),
  bands: both("0,3 32.5,3 35.2,6.5 0,6.5"),
  seams: "M-27-4-29 15M27-4 29 15M-14-4-15 15M14-4 15 15",
};

const laserSilo = built(0.84, {
  ...groundworks,
  plating: dome(0, -4, 20) + both(BUNKER),
  decks: both("0,-24 7,-24 10,-4 0,-4"),
  armour: both("21,-4 23,-19 27,-4"),
  barrels: both("0,-54 2.2,-54 3.8,-14 0,-14", box(0, -48, 5.5, -45), box(0, -40, 6.5, -37), box(0, -32, 7.5, -29)),
  mounts: circle(0, -11, 5.5) + both(box(0, 15, 3, 24)) + circle(0, 30, 8),
  lights: circle(0, -54, 2.6) + circle(0, -11, 2.2) + circle(0, 30, 4.2),
});

const missile = (x: number, top: number) =>
  `${x},${top} ${x + 3.6},${top + 10} ${x + 3.6},-15 ${x + 6.6},-8 ${x + 6.6},-4 ${x - 6.6},-4 ${x - 6.6},-8 ` +
  `${x - 3.6},-15 ${x - 3.6},${top + 10}`;
const warhead = (x: number, top: number) => `${x},${top} ${x + 2.9},${top + 8} ${x - 2.9},${top + 8}`;

const missileSilo = built(0.84, {
  ...groundworks,
  plating: both(BUNKER),
  armour: both("26,-4 37,-21 40,-19 30,-1"),
  barrels: both(missile(0, -50), missile(16, -38)),
  mounts: both(box(0, -30, 3.6, -27), box(12.4, -22, 19.6, -19), box(0, 15, 4, 37), box(12, 15, 20, 27)),
  lights: both(warhead(0, -50), warhead(16, -38), box(0, 31, 2, 34), box(14, 21, 18, 24)),
});

const flyer = (x: number, y: number) =>
  `${x},${y - 8} ${x + 2},${y - 1} ${x + 7},${y + 5} ${x},${y + 3} ${x - 7},${y + 5} ${x - 2},${y - 1}`;

const airBase = built(0.84, {
  ...groundworks,
  frame: both(box(0, -46, 0.9, -30)),
  plating: dome(24, -2, 15) + dome(-24, -2, 15) + both("0,-26 4,-26 7,-4 0,-4", "0,-2 42,-2 47,10 47,15 0,15"),
  bands: both("0,3 44,3 45.5,6.5 0,6.5"),
  decks: both("0,-35 8,-35 11,-29 6,-23 0,-23"),
  armour: both(flyer(26, -33)),
  mounts: both("14,-2 16,-9 24,-12.5 32,-9 34,-2", "0,-32 8,-32 9,-28.5 0,-28.5", box(0, 19, 22, 26)),
  lights:
    both(box(18, -5, 30, -3), box(0, -31, 6.5, -29.5), "24.5,-28.5 27.5,-28.5 26,-21") +
    both(...[2, 9, 16].map((x) => box(x, 21.5, x + 3, 23.5))) +
    circle(0, -46, 1.8),
});

const monitor: Hull = {
  size: 0.64,
  frame: [box(0, 28, 12, 42)],
  plating: ["0,-36 11,-34 22,-20 24,16 17,34 0,36"],
  decks: ["0,-22 8,-20 12,-8 12,20 7,29 0,30"],
  armour: ["0,-38 12,-36 24,-20 24,-13 10,-27 0,-29", "19,17 25,14 19,35 13,33", "0,17 5,22 0,28"],
  lights: ["0,21 1.8,23 0,25"],
  engines: [[6, 42, 7]],
  bands: [chevron(-24, 22, 4)],
  flank: [
    [22, -12],
    [23, 14],
  ],
  dorsal: [-6, 9],
  prow: [0, -45],
  calibre: 1.6,
};

const systemShip: Hull = {
  size: 0.54,
  frame: [box(0, 14, 20, 20)],
  plating: ["0,-50 4,-42 9,-18 9,14 6,36 0,40", "19,0 23,9 23,36 15,36 15,9"],
  decks: ["0,-34 3,-28 5,-14 5,14 3,28 0,30"],
  armour: ["0,-50 4,-42 6,-32 0,-38", "19,0 23,9 15,9"],
  lights: row(4, 6, 3, (y) => box(1.2, y, 3.2, y + 2.4)),
  engines: [[19, 36, 6]],
  bands: [chevron(-28, 8, 4), box(15, 22, 23, 26)],
  flank: bare.flank,
  dorsal: [-10],
  prow: [0, -50],
  calibre: 1.5,
};

const TANKS = [-20, 0, 20].flatMap((y) => [-12, 12].map((x) => [x, y]));
const tanks = (radius: number) => TANKS.map(([x, y]) => circle(x, y, radius)).join("");

/** An old freighter's keel, hung with plasma tanks. */
const fireShip: Design = {
  hull: {
    ...bare,
    size: 0.6,
    frame: [box(0, 38, 6, 48)],
    plating: ["0,-51 5,-45 11,-33 4,-30 4,30 10,31 9,41 0,41"],
    armour: ["0,-51 5,-45 8,-39 0,-42"],
    engines: [[0, 48, 10]],
    bands: [box(0, 33, 9.6, 37)],
  },
  paths: { decks: tanks(9.6), mounts: tanks(6.6), embers: tanks(5), lights: tanks(2.2) },
};

export const defences: Shipyard = {
  classes: {
    "orbital laser platform": laserPlatform,
    "orbital torpedo launcher": torpedoLauncher,
    "orbital weapons platform": weaponsPlatform,
    "orbital dock": dock,
    "civil dock": dock,
    "space station": station,
    "orbital defence station": station,
    "dormant blackstone fortress": blackstone,
    "defence laser silo": laserSilo,
    "missile silo": missileSilo,
    "air base": airBase,
    "defence monitor": { hull: monitor, flank: ["guns", "guns"], dorsal: ["guns", "guns"], prow: ["lances"] },
    "system ship": { hull: systemShip, dorsal: ["guns"] },
    "fire ship": fireShip,
  },
  types: {},
};
