/** Blocky hammerheads on a narrow neck. */

import { box, chevron, row, type Design, type Hull, type Shipyard } from "./design";

const cruiser: Hull = {
  size: 0.92,
  frame: [box(0, -30, 4, 20), box(0, 36, 4, 49), box(6, 36, 13, 46)],
  plating: ["0,-46 16,-46 16,-31 7,-25 7,-14 10,-14 10,16 13,16 13,41 0,41"],
  decks: ["0,-41 4.5,-41 4.5,-27 3,-25 3,15 7,19 7,35 0,37"],
  armour: ["9,-49 21,-46 21,-26 16,-26 16,-32 9,-35", "0,21 3,21 3,24 10,24 10,29 3,29 3,33 0,33"],
  seams: ["9,-41 21,-38", "7,33 13,33", ...row(-22, 2.6, 3, (y) => `3,${y} 6,${y}`)],
  lights: [box(0, 25.7, 2, 27.2)],
  engines: [
    [0, 49, 6.5],
    [9.5, 46, 5.5],
  ],
  bands: [chevron(-43, 17, 4)],
  flank: [
    [9, -10],
    [9, 13],
  ],
  dorsal: [-8, 6],
  prow: [4.5, -49],
};

const barge: Hull = {
  ...cruiser,
  size: 0.96,
  frame: [box(0, -30, 5, 20), box(0, 36, 4, 50), box(5.5, 36, 11.5, 48), box(13, 34, 18, 45)],
  plating: ["0,-47 20,-47 20,-31 8,-25 8,-20 12,-20 12,18 18,18 18,42 0,42"],
  decks: ["0,-43 7,-43 7,-29 4.2,-26 4.2,15 10,20 10,36 0,38"],
  armour: ["11,-51 26,-47 26,-23 20,-23 20,-30 11,-34", "0,19 4,19 4,24 14,24 14,29 4,29 4,35 0,35"],
  seams: ["11,-45 26,-41", "11,-39 26,-35", "10,33 18,33", ...row(-9, 8, 3, (y) => `4.2,${y} 11.5,${y}`)],
  engines: [
    [0, 50, 6.5],
    [8.5, 48, 4.6],
    [15.5, 45, 3.8],
  ],
  bands: [chevron(-44, 21, 4)],
  flank: [
    [11.5, -17],
    [11.5, 15],
  ],
  dorsal: [-17, -5, 7],
  prow: [5.5, -50],
  calibre: 0.85,
};

const escort: Hull = {
  size: 0.58,
  frame: [box(1.5, 34, 12, 48)],
  plating: ["0,-44 17,-44 17,-28 9,-22 9,14 13,14 13,39 0,39"],
  decks: ["0,-38 4,-38 4,13 8,18 8,33 0,35"],
  armour: ["9,-47 23,-43 23,-19 17,-19 17,-28 9,-32", box(0, 21, 9, 28)],
  lights: [box(0, 23.5, 2.4, 25.5)],
  engines: [[6.7, 48, 8]],
  bands: [chevron(-41, 18, 6)],
  flank: [
    [7.5, -15],
    [7.5, 8],
  ],
  dorsal: [-11, 5],
  prow: [4.5, -48],
  calibre: 1.35,
};

const gladius: Design = { hull: escort, dorsal: ["guns", "guns"] };
const strikeCruiser: Design = { hull: cruiser, flank: ["guns", "guns"], dorsal: ["guns"], prow: ["bays"] };
const battleBarge: Design = {
  hull: barge,
  flank: ["guns", "guns", "guns", "guns"],
  dorsal: ["guns", "guns", "guns"],
  prow: ["torpedoes", "bays"],
};

export const spaceMarines: Shipyard = {
  classes: {
    "battle barge": battleBarge,
    "strike cruiser": strikeCruiser,
    gladius,
    nova: { hull: { ...escort, prow: [0, -54] }, dorsal: ["guns"], prow: ["lances"] },
    hunter: { hull: { ...escort, size: 0.53 }, dorsal: ["guns"], prow: ["torpedoes"] },
  },
  types: { battleship: battleBarge, cruiser: strikeCruiser, escort: gladius },
};
