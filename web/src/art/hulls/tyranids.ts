/** Living ships: ribbed shells, with tentacles and claws in front and no engines. */

import { circle, points } from "../paths";
import { row, type Design, type Half, type Hull, type Point, type Shipyard } from "./design";

const half = (corners: Point[]): Half => corners.map(([x, y]) => `${x},${y}`).join(" ");

/** Cuts the corners of a line three times over, and keeps its ends. */
function curve(rough: Half): Point[] {
  let line = points(rough);
  for (let pass = 0; pass < 3; pass++) {
    const cut = line.slice(1).flatMap(([x, y], n): Point[] => {
      const [fromX, fromY] = line[n];
      return [0.25, 0.75].map((part) => [fromX + (x - fromX) * part, fromY + (y - fromY) * part]);
    });
    line = [line[0], ...cut, line[line.length - 1]];
  }
  return line;
}

const round = (rough: Half): Half => half(curve(rough));

/** A limb along a line, `width` to each side at its root and tapering to a point. */
function limb(rough: Half, width: number): Half {
  const line = curve(rough);
  const edge = (hand: number) =>
    line.slice(0, -1).map(([x, y], n): Point => {
      const [dx, dy] = [line[n + 1][0] - x, line[n + 1][1] - y];
      const reach = (hand * width * (1 - n / line.length)) / Math.hypot(dx, dy);
      return [x - dy * reach, y + dx * reach];
    });
  return half([...edge(1), line[line.length - 1], ...edge(-1).reverse()]);
}

/** A plate of the shell, whose points sweep aft. */
const plate = (y: number, width: number, depth: number): Half =>
  `${round(`0,${y} ${width * 0.8},${y + depth * 0.1} ${width},${y + depth * 1.35}`)} ${round(
    `${width},${y + depth * 1.35} ${width * 0.5},${y + depth * 0.6} 0,${y + depth * 0.8}`,
  )}`;

const shell = (from: number, step: number, widths: number[]): Half[] =>
  widths.map((width, n) => plate(from + n * step, width, step));

/** Spore cysts glow in pairs, each at x, y with a radius. */
const cysts = (...pairs: [number, number, number][]) => ({
  lights: pairs.map(([x, y, radius]) => circle(x, y, radius) + circle(-x, y, radius)).join(""),
});

const body = (hull: Omit<Hull, "engines" | "flank" | "dorsal" | "prow">): Hull => ({
  engines: [],
  flank: [
    [0, 0],
    [0, 0],
  ],
  dorsal: [],
  prow: [0, 0],
  ...hull,
});

const hiveShip: Design = {
  hull: body({
    size: 1,
    frame: [
      limb("2,-28 5,-38 1,-45 4,-53", 2.2),
      limb("6,-28 11,-36 7,-44 11,-50", 2),
      ...row(-8, 9, 4, (y) => limb(`15,${y} 26,${y} 29,${y + 11}`, 2.4)),
      limb("5,34 12,42 9,52", 2.4),
    ],
    plating: [round("0,-35 13,-33 14,-20 24,-10 24,14 14,32 4,42 0,54")],
    decks: [round("0,-32 9,-30 9,-18 16,-8 16,14 8,32 0,42")],
    armour: [limb("11,-22 25,-27 24,-42 15,-50", 4), plate(-31, 11, 9), ...shell(-18, 9, [15, 17, 16, 13, 9, 5])],
    bands: [plate(-18, 15, 9)],
  }),
  paths: cysts([18.5, -8, 1.7], [20, 1, 1.7], [19, 11, 1.7], [15, 20, 1.5]),
};

const cruiser: Design = {
  hull: body({
    size: 1,
    frame: [
      limb("1.5,-26 4,-35 1,-41 3,-48", 1.8),
      ...row(-8, 10, 3, (y) => limb(`8,${y} 17,${y + 1} 19,${y + 12}`, 2.2)),
      limb("2,32 8,40 7,50", 2),
    ],
    plating: [round("0,-33 10,-30 8,-18 14,-8 13,12 4,30 2,44 0,54")],
    decks: [round("0,-30 6,-27 5,-16 8,-6 7,12 0,36")],
    armour: [limb("6,-20 21,-25 19,-42 7,-53", 4.4), ...shell(-27, 10, [8, 9, 11, 10, 7, 4])],
    bands: [plate(-7, 11, 10)],
  }),
  paths: cysts([10, -9, 1.7], [9, 12, 1.5]),
};

const kraken: Design = {
  hull: body({
    size: 0.66,
    frame: [
      limb("2,10 6,26 1,38 5,55", 3.4),
      limb("6,8 15,22 10,36 17,50", 3.4),
      limb("9,4 22,12 21,28 28,38", 3),
    ],
    plating: [round("0,-52 6,-36 15,-16 14,8 7,17 0,17")],
    decks: [round("0,-40 8,-16 8,6 0,12")],
    armour: ["0,-54 9,-30 21,-20 8,-22 0,-27", ...shell(-21, 11, [13, 13, 10])],
    bands: [plate(-10, 13, 11)],
  }),
};

const vanguardDrone: Design = {
  hull: body({
    size: 0.56,
    frame: [limb("2,-24 6,-42 16,-54", 2.6), round("5,-16 22,-12 36,20 16,4 5,8")],
    plating: [round("0,-34 11,-28 9,-4 5,20 2,36 0,54")],
    decks: [round("0,-30 6,-24 4,10 0,24")],
    armour: [limb("6,-16 24,-14 37,22", 3.4), ...shell(-14, 13, [8, 7, 5])],
    bands: [plate(-14, 8, 13)],
  }),
  paths: cysts([4.5, -23, 2.8]),
};

const escortDrone: Design = {
  hull: body({
    size: 0.48,
    frame: [limb("4,-26 10,-40 4,-52", 4), ...row(-10, 15, 3, (y) => limb(`16,${y} 31,${y} 33,${y + 14}`, 3.6))],
    plating: [round("0,-36 20,-32 28,-4 21,26 6,38 0,50")],
    decks: [round("0,-30 14,-26 18,0 11,26 0,34")],
    armour: shell(-27, 17, [19, 22, 15]),
    bands: [plate(-10, 22, 17)],
  }),
  paths: cysts([6, 28, 3]),
};

export const tyranids: Shipyard = {
  classes: { kraken, "vanguard drone": vanguardDrone },
  types: { battleship: hiveShip, cruiser, escort: escortDrone },
};
