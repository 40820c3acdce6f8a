/** Slender hulls under ribbed solar sails. */

import { mirrored, points, line, toPort } from "../paths";
import { chevron, type Design, type Half, type Hull, type Point, type Shipyard } from "./design";

const text = (corners: Point[]): Half => corners.map(([x, y]) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");

/** The curve from one point to another that is drawn towards `pull`. */
export function curve(from: Point, pull: Point, to: Point): Point[] {
  return Array.from({ length: 9 }, (_, n) => {
    const t = n / 8;
    const at = (axis: 0 | 1) => (1 - t) ** 2 * from[axis] + 2 * t * (1 - t) * pull[axis] + t ** 2 * to[axis];
    return [at(0), at(1)];
  });
}

export const outline = (...parts: Point[][]): Half => text(parts.flat());

/** A sail from the mast's foot at `y` out to its tip, and back to the hull at `aft`. */
type Sail = [y: number, tipX: number, tipY: number, aft: number];

function rig(sails: Sail[]): Design["paths"] {
  const paths = { frame: "", seams: "", barrels: "" };
  for (const [y, tipX, tipY, aft] of sails) {
    const mast = curve([2, y], [tipX * 0.75, y - 3], [tipX, tipY]);
    const leech = curve([tipX, tipY], [tipX * 0.5, (tipY + aft) / 2 - 7], [2, aft]);
    const spar = outline(mast, curve([tipX, tipY], [tipX * 0.7, y + 1], [2, y + 3.5]));
    const ribs = [2, 4, 6].map((n) => points(text([[2, y + 3], leech[n]])));
    paths.frame += mirrored(outline(mast, leech));
    paths.barrels += mirrored(spar);
    paths.seams += [...ribs, ...ribs.map(toPort)].map(line).join("");
  }
  return paths;
}

function hull(size: number, beam: number, calibre = 1): Hull {
  return {
    size,
    frame: [outline(curve([0, 22], [beam * 1.1, 36], [beam * 1.2, 50]), curve([beam * 1.2, 50], [3, 40], [0, 41]))],
    plating: [outline(curve([0, -50], [beam * 1.7, -32], [beam * 0.6, -8]), curve([beam * 0.6, -8], [beam, 16], [0, 44]))],
    decks: [outline(curve([0, -40], [beam * 0.8, -28], [1.5, -10]), curve([1.5, -10], [beam * 0.4, 14], [0, 30]))],
    armour: [outline(curve([0, -50], [beam * 0.9, -41], [beam, -29]), curve([beam, -29], [beam * 0.4, -38], [0, -39]))],
    lights: [outline(curve([0, -31], [4, -26], [0, -21]))],
    engines: [],
    bands: [chevron(-20, beam * 0.8, 4), chevron(12, beam * 0.65, 4)],
    flank: [
      [beam * 0.3, -14],
      [beam * 0.3, 6],
    ],
    dorsal: [-12, 4],
    prow: [beam * 0.4, -49],
    calibre,
  };
}

const [battleship, cruiser, light] = [hull(1.25, 11, 0.8), hull(1, 9), hull(0.84, 8.5)];
const [frigate, destroyer] = [hull(0.62, 11, 1.3), hull(0.54, 9, 1.3)];

const shadow: Design = { hull: cruiser, paths: rig([[-8, 33, 26, 30]]), prow: ["guns"] };
const aconite: Design = { hull: frigate, paths: rig([[-6, 34, 28, 28]]), prow: ["guns"] };
const voidStalker: Design = {
  portrait: 0.75,
  hull: battleship,
  paths: rig([
    [-22, 26, -8, -4],
    [-6, 38, 20, 18],
    [16, 25, 44, 36],
  ]),
  flank: ["bays"],
  prow: ["lances"],
};

const SPIRE = outline(curve([0, -50], [3, -24], [13, -13]), curve([13, -13], [24, -3], [50, 0]));
const FOOT = outline(curve([50, 0], [24, 3], [13, 13]), curve([13, 13], [3, 24], [0, 50]));
const petal = (way: number) =>
  mirrored(outline(curve([4, 8 * way], [8, 42 * way], [37, 37 * way]), curve([37, 37 * way], [42, 8 * way], [8, 4 * way])));

export const haven: Design = {
  hull: {
    ...cruiser,
    size: 1.1,
    frame: [],
    plating: [`${SPIRE} ${FOOT}`],
    decks: [outline(curve([0, -17], [17, -17], [17, 0]), curve([17, 0], [17, 17], [0, 17]))],
    armour: ["0,-11 11,0 0,11"],
    lights: ["0,-5 5,0 0,5"],
    bands: ["0,-27 6,-26 7,-22 0,-23", "0,27 6,26 7,22 0,23"],
  },
  paths: { frame: petal(1) + petal(-1) },
};

const hold = (size: number): Design => ({ hull: hull(size, 17), paths: rig([[6, 28, 30, 30]]) });

export const eldarTransports = { "eldar transport": hold(0.6), "eldar heavy transport": hold(0.78) };

export const eldar: Shipyard = {
  classes: {
    eclipse: {
      hull: cruiser,
      paths: rig([
        [-14, 30, 4, 8],
        [10, 27, 38, 34],
      ]),
      flank: ["bays"],
      prow: ["lances"],
    },
    aurora: { hull: light, paths: rig([[2, 29, -14, 28]]), prow: ["lances"] },
    solaris: { hull: light, paths: rig([[-2, 27, 36, 24]]), prow: ["guns"] },
    hellebore: {
      hull: frigate,
      paths: rig([
        [-14, 30, 4, 8],
        [10, 28, 38, 34],
      ]),
      prow: ["lances"],
    },
    hemlock: { hull: { ...destroyer, prow: [0, -56] }, paths: rig([[6, 31, -12, 32]]), prow: ["lances"] },
    nightshade: { hull: destroyer, paths: rig([[0, 26, 42, 26]]), prow: ["torpedoes"] },
  },
  types: { battleship: voidStalker, cruiser: shadow, escort: aconite, defence: haven },
};
