/** Long, narrow and buttressed, behind an armoured plough. */

import { box, chevron, row, type Design, type Hull, type Shipyard } from "./design";

const cruiser: Hull = {
  size: 1,
  frame: [
    box(0, -28, 4.5, 30),
    ...row(-19, 11, 4, (y) => `5,${y - 1.4} 10.5,${y - 0.5} 10.5,${y + 0.5} 5,${y + 1.4}`),
    "7,24 16,34 16,41 14,37 7,35",
    "0,40 3.2,40 3.8,49 0,49",
    "4.6,38 9.4,38 10,46.5 4,46.5",
  ],
  plating: ["0,-24 5,-24 7,-20 7,15 5.5,18 10.5,24 10.5,39 8,42 0,42"],
  decks: ["0,-24 2.2,-22 2.2,17 5,22 5,35 3,39 0,39"],
  armour: ["0,-52 1.3,-46 5.5,-40 9,-31 10.5,-21 6,-25 0,-23", "0,22 2,25 2,27 7.5,28 7.5,30.5 2,31.5 2,35 0,36"],
  seams: ["2,-42 4.2,-26", "4.5,-38 7.5,-25.5", "5,36 10.5,36", ...row(-13.5, 11, 3, (y) => `0,${y} 2.2,${y}`)],
  lights: [box(0, 28.6, 1.2, 29.8)],
  engines: [
    [0, 49, 6],
    [7, 46.5, 4.6],
  ],
  bands: [chevron(-39, 5.4, 3), chevron(-32.5, 7.6, 3)],
  flank: [
    [7, -19],
    [7, 14],
  ],
  dorsal: [-11, 4],
  prow: [4.2, -44],
};

const lightCruiser: Hull = {
  size: 0.88,
  frame: [box(0, -28, 3.5, 30), "5,20 15,36 15,44 12.5,38 5,35", "0,38 4.4,38 5.4,49 0,49"],
  plating: ["0,-26 4,-26 6,-19 6,8 4,12 4,17 8.5,24 8.5,38 6,42 0,42"],
  decks: ["0,-26 1.9,-24 1.9,19 4.2,24 4.2,35 2.5,39 0,39"],
  armour: ["0,-50 4,-43 7.5,-33 8,-24 4.5,-27 0,-25", "0,23 1.8,26 6,28.5 6,30.5 1.8,31.5 0,36"],
  seams: ["2,-41 3.6,-28"],
  lights: [box(0, 28.4, 1.2, 29.6)],
  engines: [[0, 49, 9]],
  bands: [chevron(-40, 4, 3), chevron(-33.5, 6.5, 3)],
  flank: [
    [6, -17],
    [6, 7],
  ],
  dorsal: [-6],
  prow: [4.4, -47],
};

const battleship: Hull = {
  size: 0.96,
  frame: [
    box(0, -28, 6, 30),
    ...row(-21, 9, 5, (y) => `7,${y - 1.3} 13,${y - 0.4} 13,${y + 0.4} 7,${y + 1.3}`),
    "10,19 20,27 20.5,24 21.5,38 19,34 10,33",
    "0,40 3,40 3.4,50 0,50",
    "4,40 8.4,40 8.8,48 3.8,48",
    "9.2,38 13,38 13.4,45.5 9,45.5",
  ],
  plating: ["0,-27 6.5,-27 9,-22 9,16 13.5,22 13.5,39 10,43 0,43"],
  decks: ["0,-27 3.6,-25 3.6,13 7,19 7,36 4,40 0,40", box(9, 24, 11.5, 37)],
  armour: [
    "0,-53 1.4,-47 7,-42 11,-34 13,-23 8,-27.5 0,-25.5",
    "0,17 2.4,21 2.4,25 10,26 10,28.5 2.4,29.5 3.4,34 0,38",
  ],
  seams: ["2,-44 3.5,-28", "4.8,-41 7,-29", "7.6,-38 10.2,-27.5", ...row(-21, 9, 5, (y) => `3.6,${y} 9,${y}`)],
  lights: [box(0, 26.6, 1.4, 27.8), box(5, 26.8, 6, 27.7)],
  engines: [
    [0, 50, 5.4],
    [6.3, 48, 3.8],
    [11.2, 45.5, 3.2],
  ],
  bands: [chevron(-43, 6, 2.6), chevron(-37, 10, 2.6)],
  flank: [
    [9, -21],
    [9, 15],
  ],
  dorsal: [-16, -4, 8],
  prow: [5, -46],
  calibre: 0.8,
};

/** A carrier gives up the plough for a cluster of sensor masts. */
const carrier: Hull = {
  ...battleship,
  frame: [...battleship.frame, "0,-54 0.8,-40 0,-40", "4,-40 4.6,-51 5.2,-40", "8.4,-34 9.6,-46 9.8,-34"],
  armour: ["0,-44 5,-42 10.5,-35 12,-24 8,-27.5 0,-25.5", battleship.armour[1]],
  seams: row(-21, 9, 5, (y) => `3.6,${y} 9,${y}`),
  bands: [chevron(-41, 6, 2.6), chevron(-35.5, 10, 2.6)],
  prow: [3, -43],
};

const frigate: Hull = {
  size: 0.64,
  frame: [box(0, -25, 5, 30), "8,14 19,28 19,39 15,33 8,31", "1,36 9,36 10,48 0.6,48"],
  plating: ["0,-22 6.5,-22 8,-17 8,10 12,17 12,35 9,40 0,40"],
  decks: ["0,-22 3.2,-20 3.2,13 6,18 6,32 3.5,36 0,36"],
  armour: ["0,-52 2,-44 8,-35 12.5,-17 7,-22 0,-20", "0,17 3,21 8,24 8,27 3,28 0,33"],
  seams: ["3,-38 5.6,-24"],
  lights: [box(0, 24, 1.6, 25.8)],
  engines: [[5.3, 48, 7]],
  bands: [chevron(-33, 9, 5)],
  flank: [
    [8, -14],
    [8, 9],
  ],
  dorsal: [-9, 6],
  prow: [5.5, -43],
  calibre: 1.35,
};

const destroyer: Hull = {
  ...frigate,
  size: 0.56,
  frame: [box(0, -25, 4, 30), "6,20 16,38 16,46 6,36", "0,36 6,36 7,49 0,49"],
  plating: ["0,-18 6,-18 6,16 9,22 9,36 7,41 0,41"],
  armour: ["0,-50 7,-39 10.5,-25 10.5,-13 6,-18 0,-16", "0,19 4,24 4,28 0,34"],
  engines: [[0, 49, 11]],
  dorsal: [2],
  prow: [6.5, -46],
};

const sword: Design = { hull: frigate, dorsal: ["guns", "guns"] };
const lunar: Design = { hull: cruiser, flank: ["lances", "guns", "guns"], prow: ["torpedoes"] };
const retribution: Design = {
  hull: battleship,
  flank: ["guns", "guns", "guns", "guns"],
  dorsal: ["lances", "lances", "lances"],
  prow: ["torpedoes"],
};

export const imperial: Shipyard = {
  classes: {
    lunar,
    gothic: { hull: cruiser, flank: ["lances", "lances", "lances"], prow: ["torpedoes"] },
    tyrant: { hull: cruiser, flank: ["guns", "guns", "guns"], prow: ["torpedoes"] },
    dominator: { hull: cruiser, flank: ["guns", "guns", "guns"], prow: ["nova-cannon"] },
    dictator: { hull: cruiser, flank: ["bays", "bays", "guns"], prow: ["torpedoes"] },
    mars: { hull: cruiser, flank: ["bays", "bays", "guns"], dorsal: ["lances", "lances"], prow: ["nova-cannon"] },
    dominion: { hull: cruiser, flank: ["bays", "bays", "lances"], dorsal: ["lances", "lances"], prow: ["torpedoes"] },
    overlord: { hull: cruiser, flank: ["guns", "guns", "guns"], dorsal: ["lances", "lances"], prow: ["torpedoes"] },
    dauntless: { hull: lightCruiser, flank: ["guns", "guns"], prow: ["lances"] },
    retribution,
    emperor: { hull: carrier, flank: ["bays", "bays", "bays", "guns"], dorsal: ["guns", "guns"], prow: ["guns"] },
    sword,
    firestorm: { hull: { ...frigate, prow: [0, -54] }, dorsal: ["guns"], prow: ["lances"] },
    cobra: { hull: destroyer, dorsal: ["guns"], prow: ["torpedoes"] },
  },
  types: { battleship: retribution, cruiser: lunar, escort: sword },
};
