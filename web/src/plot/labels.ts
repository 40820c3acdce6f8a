import type { MarkerCard, Point, ShipCard } from "../api/types";
import { isShip } from "../game/board";
import { clamp, distance } from "../game/geometry";

export const MOST_PIPS = 16;
const HEIGHT = 24;
const MARGIN = 40;
/** With more ships than this, a label that would be half covered is left out. */
const CROWD = 12;
/** Centimetres per pixel, and centimetres. */
const FAR = 1 / 11;
const NEAR = 35;
const SMALLEST = { escort: 16, cruiser: 17, battleship: 23, defence: 17 };
const SMALLEST_FORT = 29;

/** From far off, even the smallest sizes give way. */
export const shrink = (unit: number) => clamp(0.22 / unit, 0.55, 1);

/** The radius in pixels at which a ship is drawn: its base's, but never too small to read. */
export const drawnRadius = (ship: ShipCard, unit: number) =>
  Math.max(ship.radius / unit, (ship.quadrants.length ? SMALLEST_FORT : SMALLEST[ship.type]) * shrink(unit));

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const overlap = (a: Box, b: Box) =>
  Math.max(0, (a.width + b.width) / 2 - Math.abs(a.x - b.x)) *
  Math.max(0, (a.height + b.height) / 2 - Math.abs(a.y - b.y));

/** The radius in pixels of the ring around a ghost. */
export const ringRadius = (piece: ShipCard | MarkerCard | undefined, unit: number) =>
  piece && isShip(piece) ? drawnRadius(piece, unit) * 1.3 + 4 : Math.max((piece?.radius ?? 0) / unit, 12) + 6;

/** `offset` is in pixels from the ship. */
export interface Label {
  text: string;
  offset: Point;
}

/** Where around a hull a label covers least of what is `taken`. All are in pixels. */
export function clearestSide(hull: Box, width: number, height: number, gap: number, taken: Box[]) {
  const [dx, dy] = [(hull.width + width) / 2 + gap, (hull.height + height) / 2 + gap];
  const sides: Point[] = [[0, dy], [0, -dy], [dx, 0], [-dx, 0], [dx, dy], [-dx, dy], [dx, -dy], [-dx, -dy]];
  const boxes = sides.map((side) => ({ x: hull.x + side[0], y: hull.y + side[1], width, height }));
  const costs = boxes.map((box, n) => taken.reduce((sum, other) => sum + overlap(box, other), n * 8));
  const best = costs.indexOf(Math.min(...costs));
  return { box: boxes[best], offset: sides[best], cost: costs[best] };
}

/** Each label goes on the side of its ship where it covers least. From far off, escorts share their squadron's. */
export function placeLabels(ships: ShipCard[], unit: number, tableWidth: number): Map<string, Label> {
  const hulls = ships.map((ship) => {
    // A fort has a ring of figures around it.
    const size = (ship.quadrants.length ? 3.5 : 2.2) * drawnRadius(ship, unit);
    return { x: ship.at[0] / unit, y: -ship.at[1] / unit, width: size, height: size };
  });
  // The camera leaves little room beyond the table's sides.
  const margins = [-MARGIN, tableWidth / unit + MARGIN].map((x) => ({ x, y: 0, width: MARGIN * 1.5, height: 1e6 }));
  const taken: Box[] = [...hulls, ...margins];
  const shares = (ship: ShipCard) => unit > FAR && (ship.type === "escort" || ship.starting_hits === 1) && ship.squadron;
  const labels = new Map<string, Label>();
  for (const [i, ship] of ships.entries()) {
    const spokenFor = (other: ShipCard) =>
      other.side === ship.side && shares(other) === ship.squadron && distance(other.at, ship.at) < NEAR;
    if (shares(ship) && ships.some((other) => labels.has(other.id) && spokenFor(other))) continue;
    const text = short(shares(ship) || ship.name);
    const width = Math.max(text.length * 6, Math.min(ship.starting_hits, MOST_PIPS) * 6 * shrink(unit)) + 4;
    const { box, offset, cost } = clearestSide(hulls[i], width, HEIGHT, 5, taken);
    if (cost > (width * HEIGHT) / 2 && ships.length > CROWD) continue;
    taken.push(box);
    labels.set(ship.id, { text, offset });
  }
  return labels;
}

const short = (name: string) => (name.length > 22 ? `${name.slice(0, 21)}…` : name);
