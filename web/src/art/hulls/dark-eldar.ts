/** Needles between hooked blades. */

import { chevron, row, type Hull, type Point, type Shipyard } from "./design";
import { curve, haven, outline } from "./eldar";

/** A sickle that is rooted between `fore` and `aft`, and bellies out on its way to the tip. */
const blade = (fore: number, aft: number, belly: Point, tip: Point) =>
  outline(curve([3, aft], belly, tip), curve(tip, [belly[0] * 0.62, (belly[1] + fore) / 2], [3, fore]));

const torture: Hull = {
  size: 1.02,
  frame: [blade(24, 36, [20, 34], [22, 52]), "0,30 4,34 4,46 0,50"],
  plating: [blade(0, 22, [42, 14], [27, -26]), blade(-24, -12, [21, -20], [13, -50]), "0,-54 4,-30 7,-16 5,-6 9,14 5,38 0,42"],
  decks: ["0,-36 2.6,-16 2,-4 4.5,15 0,32"],
  armour: ["0,-54 4,-30 0,-36", ...row(-4, 9, 3, (y) => `4,${y} 12,${y + 9} 4,${y + 5}`)],
  lights: ["0,-22 1.6,-17 0,-12"],
  engines: [[0, 48, 6]],
  bands: [chevron(-28, 5, 4), chevron(20, 7, 4)],
  flank: [
    [5, -10],
    [5, 10],
  ],
  dorsal: [4],
  prow: [5.5, -40],
};

const corsair: Hull = {
  ...torture,
  size: 0.58,
  frame: [blade(22, 36, [17, 34], [18, 52])],
  plating: [blade(-2, 24, [42, 12], [20, -36]), "0,-52 5,-24 9,12 5,38 0,44"],
  armour: ["0,-52 5,-24 0,-31", "4,8 14,22 4,16"],
  engines: [[0, 43, 8]],
  prow: [6, -34],
  calibre: 1.3,
};

const thorns = [1, -1].map((way) => `5,${9 * way} 24,${34 * way} 41,${41 * way} 34,${24 * way} 9,${5 * way}`);

export const darkEldar: Shipyard = {
  classes: {},
  types: {
    cruiser: { hull: torture, prow: ["guns"] },
    escort: { hull: corsair, prow: ["guns"] },
    defence: { hull: { ...haven.hull, frame: thorns } },
  },
};
