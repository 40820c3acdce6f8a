/** Jawed scrap heaps, with too many engines and lopsided patches. */

import { circle, line, points, polygon } from "../paths";
import { box, chevron, row, type Design, type Hull, type Shipyard } from "./design";

/** Shapes that are not mirrored. */
const patches = (...shapes: string[]) => shapes.map((shape) => polygon(points(shape))).join("");

const kroozer: Hull = {
  size: 0.96,
  frame: [box(0, 30, 5, 50), box(7, 28, 13, 47), box(14, 18, 20, 40), box(0, -24, 7, -14)],
  plating: ["0,-40 15,-38 17,-24 11,-19 13,-15 13,14 17,16 16,32 10,33 9,40 0,40"],
  decks: ["0,-33 6,-32 7,-20 4,-17 4,13 8,15 8,33 0,35"],
  armour: ["0,-43 3,-51 5.5,-42 9,-50 11,-41 16,-47 19,-36 19,-27 14,-33 0,-36", box(0, 19, 5, 27)],
  seams: ["7,-20 11,-19", "8,24 16,23", ...row(-9, 8, 3, (y) => `4,${y} 12,${y + 1}`)],
  lights: ["3.5,-30 9,-32 8,-28", box(0, 21, 3, 23)],
  engines: [
    [0, 50, 8],
    [10, 47, 5],
    [17, 40, 4.5],
  ],
  bands: [chevron(-27, 13, 3.5), chevron(8, 13, 3.5)],
  flank: [
    [12.5, -14],
    [12.5, 12],
  ],
  dorsal: [-10, 4],
  prow: [7, -52],
};

const battleship: Hull = {
  ...kroozer,
  size: 1,
  frame: [box(0, 30, 5, 50), box(6.5, 28, 13, 48), box(14.5, 24, 21, 44), box(22, 14, 27, 35)],
  plating: ["0,-40 20,-38 23,-22 15,-18 17,-15 17,12 24,14 23,29 15,31 13,40 0,40"],
  decks: ["0,-33 9,-32 10,-20 6,-17 6,11 12,14 11,33 0,35"],
  armour: [
    "0,-43 3,-51 6,-42 10,-50 13,-41 17,-48 20,-39 25,-45 26,-33 25,-22 19,-32 0,-36",
    "0,17 7,17 7,22 10,22 10,29 0,29",
  ],
  engines: [
    [0, 50, 8],
    [9.7, 48, 5.4],
    [17.7, 44, 5.4],
    [24.5, 35, 4],
  ],
  bands: [chevron(-28, 17, 3.5), chevron(3, 17, 3.5)],
  flank: [
    [16.5, -15],
    [16.5, 11],
  ],
  dorsal: [-14, -3, 8],
  prow: [8, -52],
  calibre: 0.9,
};

const raider: Hull = {
  size: 0.56,
  frame: [box(0, 26, 7, 49), box(10, 18, 19, 42)],
  plating: ["0,-36 16,-34 18,-14 12,-10 13,10 20,13 19,28 9,36 0,36"],
  decks: ["0,-24 6,-22 6,14 10,18 8,29 0,30"],
  armour: ["0,-40 5,-50 9,-38 16,-47 21,-32 20,-17 14,-27 0,-30"],
  lights: ["4,-22 12,-25 10,-18"],
  engines: [
    [0, 49, 11],
    [14.5, 42, 7],
  ],
  bands: [chevron(-14, 13, 6)],
  flank: [
    [12, -8],
    [12, 10],
  ],
  dorsal: [0, 18],
  prow: [8, -54],
  calibre: 1.5,
};

const brute: Hull = {
  ...raider,
  plating: ["0,-30 13,-20 12,10 20,13 19,28 9,36 0,36"],
  armour: ["0,-56 6,-42 10,-45 12,-32 17,-35 18,-22 24,-24 22,-8 12,-15 0,-19"],
  seams: ["0,-44 6,-38", "0,-35 11,-28", "0,-27 17,-18"],
  lights: [],
  dorsal: [12],
};

const grunt: Hull = {
  ...raider,
  size: 0.44,
  plating: ["0,-30 18,-28 22,-6 20,28 9,36 0,36"],
  armour: ["0,-50 5,-34 0,-24", "13,-26 19,-40 12,-53 27,-44 30,-28 22,-12"],
  dorsal: [8],
};

const rok: Hull = {
  size: 1,
  frame: [box(4, 30, 12, 45), box(34, -3, 45, 4), "22,-26 31,-35 35,-31 27,-21"],
  plating: [],
  decks: [],
  armour: ["0,-30 3,-38 6,-29 11,-35 12,-23 0,-21"],
  engines: [[8, 45, 6.5]],
  bands: [chevron(8, 26, 4)],
  flank: [
    [30, -10],
    [30, 10],
  ],
  dorsal: [-4, 20],
  prow: [0, -40],
  calibre: 1.6,
};

const boulder = {
  plating: patches("-8,-39 10,-36 24,-29 29,-15 38,-7 36,12 28,21 24,34 6,37 -10,39 -25,30 -30,18 -39,6 -35,-12 -26,-20 -22,-33"),
  decks: circle(-19, -8, 7) + circle(19, -12, 5) + circle(17, 21, 6.5) + circle(-16, 22, 4),
  seams: line(points("-35,-12 -27,4 -30,18")) + line(points("38,-7 26,3 28,21")),
};

const hulk: Hull = {
  ...rok,
  size: 1.08,
  frame: [box(0, 34, 6, 50), box(10, 30, 19, 47), box(23, 20, 30, 39)],
  armour: ["0,-43 4,-52 7,-41 12,-49 14,-39 20,-44 21,-30 15,-34 0,-36"],
  lights: ["4,-28 12,-31 11,-25"],
  engines: [
    [0, 50, 9],
    [14.5, 47, 7],
    [26.5, 39, 5],
  ],
  bands: [chevron(-22, 22, 3), chevron(14, 26, 3)],
  flank: [
    [27, -14],
    [27, 16],
  ],
  dorsal: [-12, 2, 16],
  prow: [9, -50],
  calibre: 0.9,
};

const wreckage = {
  frame: patches("-24,-20 -40,-36 -44,-31 -29,-11", "26,-24 37,-30 41,-22 29,-16", "-28,14 -42,21 -39,28 -24,24"),
  plating: patches("-16,-40 17,-40 25,-27 31,-18 28,0 33,14 27,28 15,38 -4,41 -20,35 -30,22 -27,6 -32,-8 -24,-26"),
  decks:
    patches("-20,-20 -9,-23 -7,-5 -18,-2", "8,6 21,2 23,16 11,21", "-9,25 8,26 7,36 -8,35") +
    circle(15, -14, 6) +
    circle(-16, 13, 5.5),
};

const scrap = { armour: patches("-11,-6 -5,-7 -5,1 -10,2"), frame: patches("-13,-24 -23,-19 -22,-15 -12,-17") };

const killKroozer: Design = { hull: kroozer, paths: scrap, flank: ["guns", "guns", "guns"], prow: ["guns"] };
const flagship = (flank: Design["flank"], prow: Design["prow"]): Design => ({
  hull: battleship,
  paths: { armour: patches("-15,-8 -8,-9 -8,0 -14,1"), frame: patches("-17,-18 -30,-13 -29,-8 -16,-11") },
  flank,
  dorsal: ["guns", "guns"],
  prow,
});
const kroolboy = flagship(["guns", "guns", "guns"], ["guns"]);
const onslaught: Design = { hull: raider, dorsal: ["guns", "guns"] };
const rokDesign: Design = { hull: rok, paths: boulder, dorsal: ["guns", "guns"], portrait: 0.65 };
const hulkDesign: Design = {
  portrait: 0.65,
  hull: hulk,
  paths: wreckage,
  flank: ["guns", "bays", "guns"],
  dorsal: ["lances", "lances", "guns"],
  prow: ["torpedoes"],
};

export const orks: Shipyard = {
  classes: {
    "ork hulk": hulkDesign,
    "orbital hulk": { ...hulkDesign, hull: { ...hulk, engines: [] } },
    "gorbag's revenge": flagship(["bays", "guns", "bays"], ["torpedoes"]),
    slamblasta: flagship(["guns", "guns", "guns", "guns"], ["lances"]),
    dethdeala: { ...flagship(["guns", "guns"], ["nova-cannon"]), dorsal: [] },
    hammer: { ...flagship(["guns", "guns"], ["torpedoes"]), hull: { ...battleship, size: 1.06 }, dorsal: ["guns"] },
    "terror ship": { ...killKroozer, flank: ["bays", "guns", "bays"] },
    ravager: { hull: { ...raider, prow: [11, -44], calibre: 2.3 }, prow: ["torpedoes"] },
    savage: { hull: { ...raider, size: 0.52, prow: [0, -66], calibre: 3 }, prow: ["guns"] },
    brute: { hull: brute, dorsal: ["guns"] },
    grunt: { hull: grunt, dorsal: ["guns"] },
    "orbital rok": { ...rokDesign, hull: { ...rok, engines: [] } },
  },
  types: { battleship: kroolboy, cruiser: killKroozer, escort: onslaught, defence: rokDesign },
};
