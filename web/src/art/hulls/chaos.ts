/** Broad, flat arrowheads with forked or bladed prows. */

import { box, chevron, type Design, type Hull, type Shipyard } from "./design";

const cruiser: Hull = {
  size: 1,
  frame: ["0,30 12,30 11,44 6,44 5,41 4,47 0,47", "0,-42 1.2,-34 0,-30"],
  plating: ["0,-33 3,-36 4.5,-51 10,-34 12,-24 9,-20 15.5,14 22,24 24,43 16,34 11,39 0,41"],
  decks: ["0,-29 3,-22 5,10 9.5,22 8,33 0,37"],
  armour: ["4.5,-51 10,-34 12,-24 6.2,-29", "16,17 22,24 24,43 18,29", "0,13 2.5,21 7,27 2.5,27 0,34"],
  seams: ["3,-22 9,-20", "5,10 15.5,14", "9.5,22 16,34", "3.7,-11 11,-8.5", "4.4,0 13,3"],
  lights: ["0,22 1.3,24.4 0,26.8"],
  engines: [
    [0, 47, 6.5],
    [8.5, 44, 4],
  ],
  bands: [chevron(-29, 9, 2.8), chevron(6, 13, 2.8)],
  flank: [
    [9.2, -19],
    [15.3, 13],
  ],
  dorsal: [-13, 1],
  prow: [0, -43],
};

/** One long blade in place of the fork. */
const heavyCruiser: Hull = {
  ...cruiser,
  frame: [cruiser.frame[0]],
  plating: ["0,-53 5,-39 13,-29 14.5,-20 9,-21 15.5,14 21,19 26,11 24,42 16,34 11,39 0,41"],
  armour: ["0,-53 5,-39 13,-29 14.5,-20 8,-29 0,-36", "21,19 26,11 24,42 19,29", cruiser.armour[2]],
  prow: [7.5, -42],
};

const raidingCruiser: Hull = {
  ...cruiser,
  frame: ["0,30 15,30 14,47 7,47 6,42 5,51 0,51", cruiser.frame[1]],
  engines: [
    [0, 51, 8.5],
    [10.5, 47, 5.6],
  ],
};

const battleship: Hull = {
  size: 0.96,
  frame: ["0,30 17,30 16,43 12,43 11,40 10,46 5,46 4.4,42 3.6,49 0,49"],
  plating: ["0,-53 3,-38 6,-36 9,-48 14,-32 15.5,-23 12,-20 19,13 24,17 28,9 28.5,27 26,45 19,34 13,39 0,41"],
  decks: ["0,-34 4.5,-24 7,9 13,21 11,33 0,38"],
  armour: [
    "0,-53 3,-38 0,-32",
    "9,-48 14,-32 15.5,-23 9.4,-29",
    "24,17 28,9 28.5,27 26,45 22.5,28",
    "0,13 3,20 10,19 5,26 7,33 2,30 0,36",
  ],
  seams: ["4.5,-24 12,-20", "7,9 19,13", "13,21 19,34", "5.2,-15 13.7,-12", "5.8,-7 15.4,-4", "6.4,1 17.2,4.5"],
  lights: ["0,22 1.5,24.6 0,27.2"],
  engines: [
    [0, 49, 6],
    [7.5, 46, 4],
    [14, 43, 3],
  ],
  bands: [chevron(-31, 12, 2.6), chevron(6, 17, 2.6)],
  flank: [
    [12.2, -19],
    [18.8, 12],
  ],
  dorsal: [-19, -8, 3],
  prow: [4.8, -43],
  calibre: 0.8,
};

/** The fork opens wide enough to launch from. */
const carrier: Hull = {
  ...battleship,
  plating: ["0,-35 6,-37 7.5,-52 15,-38 17,-24 12,-20 19,13 27,21 30,44 19,34 13,39 0,41"],
  armour: ["7.5,-52 15,-38 17,-24 10,-31", "20,16 27,21 30,44 23,29", battleship.armour[3]],
  prow: [2.6, -42],
};

const planetKiller: Hull = {
  ...battleship,
  size: 1.05,
  frame: [...battleship.frame, box(0, -52, 2.6, -20), box(4.4, -47, 7, -20), box(8.8, -42, 11, -20)],
  plating: ["0,-30 12,-30 14,-46 20,-30 21,-20 18,-17 21,13 30,17 32,7 33,28 28,45 20,35 13,39 0,41"],
  armour: ["14,-46 20,-30 21,-20 14.5,-26", "28,18 32,7 33,28 28,45", battleship.armour[3], box(0, -37, 11.6, -34.5)],
  lights: [box(0, -52, 1, -39), box(5.2, -47, 6.2, -39), "0,22 1.5,24.6 0,27.2"],
  flank: [
    [18, -16],
    [21, 12],
  ],
};

const spaceHulk: Hull = {
  size: 1.05,
  frame: ["10,-30 25,-44 29,-41 19,-20", "20,10 38,20 36,27 18,24", "0,30 18,30 19,47 11,47 9,41 5,50 0,50"],
  plating: ["0,-49 9,-46 13,-36 22,-30 21,-19 29,-11 27,1 31,11 25,22 27,31 16,39 7,38 0,43"],
  decks: ["0,-38 8,-33 7,-22 15,-15 12,-3 18,9 13,21 15,29 5,31 0,27"],
  armour: ["0,-49 9,-46 13,-36 6,-40 0,-42", "22,-30 25,-44 29,-41 23,-23", "0,14 5,20 3,27 0,31"],
  seams: ["8,-33 13,-36", "7,-22 21,-19", "12,-3 27,1", "13,21 25,22", "5,31 7,38", "17,-11 21,-12 23,-7 19,-5 17,-11"],
  lights: ["0,20 1.5,22.6 0,25.2"],
  engines: [
    [0, 50, 8],
    [15, 47, 6],
  ],
  bands: [chevron(-34, 18, 3), chevron(6, 24, 3)],
  flank: [
    [26, -14],
    [28, 18],
  ],
  dorsal: [-23, -10, 3],
  prow: [6, -50],
  calibre: 0.8,
};

const blackstone: Hull = {
  size: 0.95,
  frame: ["0,-30 21,-21 30,0 21,21 0,30"],
  plating: ["0,-50 11,-26 9,-15 15,-9 26,-11 50,0 26,11 15,9 9,15 11,26 0,50"],
  decks: ["0,-19 19,0 0,19", "14,-18 29,-29 18,-14", "14,18 29,29 18,14"],
  armour: ["0,-50 5,-29 0,-23", "50,0 29,5 23,0 29,-5", "0,23 5,29 0,50", "0,-10 10,0 0,10"],
  seams: ["11,-26 5,-29", "26,-11 29,-5", "26,11 29,5", "11,26 5,29"],
  lights: ["0,-5 5,0 0,5"],
  engines: [],
  bands: [chevron(-28, 9, 3), chevron(18, 9, 3)],
  flank: [
    [0, 0],
    [0, 0],
  ],
  dorsal: [],
  prow: [0, -50],
};

const raider: Hull = {
  size: 0.62,
  frame: ["1,25 11,25 10,44 2,44"],
  plating: ["0,-27 4,-31 6,-51 13,-25 11,-16 17,8 25,19 27,44 16,30 0,36"],
  decks: ["0,-22 4.5,-14 8,18 6,27 0,31"],
  armour: ["6,-51 13,-25 11,-16 7,-24", "17,8 25,19 27,44 19,24", "0,12 5,23 0,29"],
  seams: ["4.5,-14 11,-16", "8,18 16,30"],
  lights: ["0,19 1.8,22 0,25"],
  engines: [[6, 44, 6.5]],
  bands: [chevron(3, 16, 4.5)],
  flank: [
    [11, -14],
    [17, 7],
  ],
  dorsal: [-3],
  prow: [0, -42],
  calibre: 1.35,
};

const destroyer: Hull = {
  ...raider,
  size: 0.55,
  frame: ["0,25 7.5,25 6.5,45 0,45"],
  plating: ["0,-52 10,-22 8,-15 15,6 24,-2 26,22 22,44 14,29 0,36"],
  armour: ["0,-52 10,-22 0,-30", "19,10 24,-2 26,22 22,44", raider.armour[2]],
  engines: [[0, 45, 10]],
  prow: [7.5, -38],
};

const murder: Design = { hull: cruiser, flank: ["guns", "guns", "guns"], prow: ["lances"] };
const iconoclast: Design = { hull: destroyer, dorsal: ["guns"] };
const desolator: Design = {
  hull: battleship,
  flank: ["lances", "lances", "lances", "lances"],
  dorsal: ["guns", "guns"],
  prow: ["torpedoes"],
};
const pair: Design["dorsal"] = ["lances", "lances"];
const triple: Design["dorsal"] = ["lances", "lances", "lances"];

export const chaos: Shipyard = {
  classes: {
    murder,
    carnage: { hull: cruiser, flank: ["guns", "guns", "guns"], prow: ["guns"] },
    slaughter: { hull: raidingCruiser, flank: ["lances", "guns", "guns"], prow: ["guns"] },
    inferno: { hull: cruiser, flank: ["lances", "lances", "guns"], prow: ["guns"] },
    devastation: { hull: cruiser, flank: ["bays", "bays", "lances"], prow: ["guns"] },
    styx: { hull: heavyCruiser, flank: ["bays", "bays", "bays"], dorsal: pair, prow: ["guns"] },
    hecate: { hull: heavyCruiser, flank: ["bays", "bays", "guns"], dorsal: pair, prow: ["guns"] },
    hades: { hull: heavyCruiser, flank: ["guns", "guns", "guns"], dorsal: pair, prow: ["lances"] },
    acheron: { hull: heavyCruiser, flank: ["lances", "lances"], dorsal: pair, prow: ["guns"] },
    repulsive: { hull: battleship, flank: ["guns", "guns", "guns", "guns"], dorsal: triple, prow: ["torpedoes"] },
    desolator,
    despoiler: { hull: carrier, flank: ["bays", "bays", "bays", "guns"], dorsal: triple, prow: ["lances"] },
    "chaos battle barge": {
      hull: carrier,
      flank: ["guns", "bays", "bays", "guns"],
      dorsal: triple,
      prow: ["lances", "bays"],
    },
    "planet killer": { hull: planetKiller, flank: ["guns", "guns", "guns"], dorsal: triple },
    "space hulk": { hull: spaceHulk, flank: ["guns", "bays", "guns"], dorsal: triple, prow: ["torpedoes"], portrait: 0.8 },
    "blackstone fortress": { hull: blackstone, portrait: 0.65 },
    iconoclast,
    idolator: { hull: raider, dorsal: ["guns"], prow: ["lances"] },
    infidel: { hull: raider, dorsal: ["guns"], prow: ["torpedoes"] },
  },
  types: { battleship: desolator, cruiser: murder, escort: iconoclast },
};
