/** Ships that any fleet may have, and plain hulls for factions without art of their own. */

import { box, chevron, row, type Hull, type Shipyard } from "./design";
import { eldarTransports } from "./eldar";

const transport: Hull = {
  size: 0.64,
  frame: [box(0, -35, 4, 35), box(0, 36, 6.5, 49)],
  plating: ["0,-48 5,-47 9,-41 9,-30 0,-28", ...row(-25, 17, 3, (y) => box(2.5, y, 15, y + 14)), box(0, 27, 10, 41)],
  decks: row(-22, 17, 3, (y) => box(5.5, y, 12, y + 8)),
  armour: ["0,-48 5,-47 9,-41 0,-39", box(0, 30, 6, 36)],
  lights: [box(0, 32, 2, 34)],
  engines: [[0, 49, 10]],
  bands: [box(0, -36, 9, -32), box(2.5, -3, 15, 1)],
  flank: [
    [15, -25],
    [15, 23],
  ],
  dorsal: [-30, 2],
  prow: [4, -50],
  calibre: 1.2,
};

const heavyTransport: Hull = {
  ...transport,
  size: 0.9,
  plating: [transport.plating[0], ...row(-27, 13.5, 4, (y) => box(2.5, y, 19, y + 11.5)), box(0, 27, 12, 41)],
  decks: [4.5, 11.5].flatMap((x) => row(-25, 13.5, 4, (y) => box(x, y, x + 5.5, y + 7.5))),
  flank: [
    [19, -14],
    [19, 12],
  ],
  calibre: 1,
};

const warship: Hull = {
  size: 0.96,
  frame: [box(1, 30, 9, 47)],
  plating: ["0,-50 7,-38 11,-20 11,16 15,26 12,40 0,42"],
  decks: ["0,-34 4,-24 4,18 7,26 5,35 0,37"],
  armour: ["0,-50 7,-38 9,-29 0,-37", "0,19 4,27 0,33"],
  engines: [[5, 47, 6]],
  bands: [chevron(-30, 9, 3.5), chevron(12, 11, 3.5)],
  flank: [
    [11, -18],
    [11, 14],
  ],
  dorsal: [-12, 3],
  prow: [5, -46],
};

const platform: Hull = {
  ...warship,
  size: 0.7,
  frame: [box(0, -46, 5, 46), box(0, -5, 46, 5)],
  plating: ["0,-30 12,-30 30,-12 30,12 12,30 0,30"],
  decks: ["0,-19 8,-19 19,-8 19,8 8,19 0,19"],
  armour: [box(0, -48, 10, -40), box(0, 40, 10, 48), box(40, -10, 48, 10)],
  seams: ["8,-19 12,-30", "19,-8 30,-12", "19,8 30,12", "8,19 12,30"],
  engines: [],
  bands: [box(0, -27, 12, -22), box(0, 22, 12, 27)],
  dorsal: [0],
  calibre: 2.4,
};

export const common: Shipyard = {
  classes: {
    ...eldarTransports,
    transport: { hull: transport },
    "armed freighter": { hull: transport, flank: ["guns", "guns", "guns"], dorsal: ["guns"] },
    "escort carrier": { hull: transport, flank: ["bays", "bays"], dorsal: ["guns"] },
    "q-ship": { hull: transport, flank: ["guns", "lances", "guns"] },
    "heavy transport": { hull: heavyTransport, flank: ["guns", "guns"], dorsal: ["guns"] },
  },
  types: {
    battleship: { hull: warship, flank: ["guns", "lances", "guns"], dorsal: ["guns", "guns"] },
    cruiser: { hull: warship, flank: ["guns", "guns"] },
    escort: { hull: { ...warship, size: 0.6, calibre: 1.35 }, dorsal: ["guns"] },
    defence: { hull: platform, dorsal: ["guns"] },
  },
};
