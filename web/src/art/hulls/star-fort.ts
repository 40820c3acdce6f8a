/** The Ramilies in three parts. Its base is 38.5 units in radius, and each part is drawn as it stands to the north. */

import { box, row, type Design, type Hull } from "./design";

const bare: Hull = {
  size: 1,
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

/** A bastion behind a curtain wall, with gun decks facing out and hangars in its shoulders. */
export const quadrant: Design = {
  hull: {
    ...bare,
    frame: [
      "0,-33 12,-31 22.5,-25.5 9,-11 0,-11",
      ...[4.2, 7.2, 10.2].map((x) => box(x - 0.6, -44 + x * 0.6, x + 0.6, -32)),
      ...[15, 18].map((x) => box(x - 0.55, -41 + x * 0.42, x + 0.55, -26)),
      box(0, -46, 0.8, -38),
    ],
    plating: ["0,-41 12.5,-33 11,-24 6,-19 5,-11 0,-11", "12.5,-31.5 21.5,-26.5 16,-19.5 11.5,-23"],
    decks: ["0,-36 8,-31 7,-25 3,-21 2.6,-12 0,-12"],
    armour: ["0,-41 12.5,-33 12.1,-30.5 0,-38", "13,-31.2 21.5,-26.5 20.3,-25 12.8,-29.2"],
    seams: ["8,-31 12,-30", "7,-25 11,-24", "3,-21 6,-19", ...row(-17.5, 2, 3, (y) => `2.7,${y} 5.3,${y}`)],
    lights: ["13.6,-27.3 18,-24.8 17.4,-24 13.2,-26.4", "12.8,-25 16.4,-22.9 15.8,-22.1 12.4,-24.1"],
    bands: [box(0, -20, 5.5, -18)],
    dorsal: [-26],
    calibre: 0.95,
  },
  dorsal: ["lances"],
};

/** A gantry that ends in a berth, between two quadrants. */
export const pier: Design = {
  hull: {
    ...bare,
    frame: [box(0, -39, 1.5, -12), ...row(-36, 3.4, 2, (y) => box(0, y, 3.4, y + 0.9))],
    plating: ["0,-40.5 3,-40.5 3.6,-46 5,-46 5,-38.5 0,-37.5"],
    lights: [box(3.7, -46.4, 4.9, -44.8), ...row(-32, 4, 4, (y) => box(0, y, 0.45, y + 1.2))],
  },
};

/** One arm of the cathedral at the centre, with its towers and an eighth of the dome to each side. */
export const basilica: Design = {
  hull: {
    ...bare,
    frame: ["0,-15.5 6.4,-15.5 11,-11 0,0"],
    plating: ["0,-13.5 5.6,-13.5 9.6,-9.6 0,0"],
    decks: ["0,-18.5 3.2,-14.5 3.2,-5 0,-5", "8.6,-12 12,-12 12,-8.6 8.6,-8.6"],
    armour: ["0,-6.6 2.7,-6.6 4.7,-4.7 0,0", "0,-18.5 0.9,-14 0.9,-7 0,-7"],
    seams: ["0,0 2.7,-6.6", "8.6,-12 12,-8.6"],
    lights: ["0,-1.9 1.9,0 0,0.01", box(5, -10.6, 6.2, -9.4), box(1.5, -13, 2.3, -11), box(1.5, -10, 2.3, -8)],
  },
};
