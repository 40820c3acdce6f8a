import type { Point, ShipCard } from "../api/types";

const HEIGHT = 24;
const SMALLEST = { escort: 16, cruiser: 17, battleship: 23 };

/** The radius in pixels at which a ship is drawn: its base's, but never too small to read. */
export const drawnRadius = (ship: ShipCard, unit: number) => Math.max(ship.radius / unit, SMALLEST[ship.type]);

interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

const overlap = (a: Box, b: Box) =>
  Math.max(0, (a.width + b.width) / 2 - Math.abs(a.x - b.x)) *
  Math.max(0, (a.height + b.height) / 2 - Math.abs(a.y - b.y));

/** Each label's offset in pixels, on the side of its ship where it covers least. */
export function placeLabels(ships: ShipCard[], unit: number): Point[] {
  const hulls = ships.map((ship) => {
    const size = 2.2 * drawnRadius(ship, unit);
    return { x: ship.at[0] / unit, y: -ship.at[1] / unit, width: size, height: size };
  });
  const taken: Box[] = [...hulls];
  return ships.map((ship, i) => {
    const { x, y, height: hull } = hulls[i];
    const width = Math.max(shortName(ship).length * 6, ship.starting_hits * 6) + 4;
    const [dx, dy] = [(hull + width) / 2 + 5, (hull + HEIGHT) / 2 + 5];
    const sides: Point[] = [[0, dy], [0, -dy], [dx, 0], [-dx, 0], [dx, dy], [-dx, dy], [dx, -dy], [-dx, -dy]];
    const boxes = sides.map((side) => ({ x: x + side[0], y: y + side[1], width, height: HEIGHT }));
    const costs = boxes.map((box, n) => taken.reduce((sum, other) => sum + overlap(box, other), n * 8));
    const best = costs.indexOf(Math.min(...costs));
    taken.push(boxes[best]);
    return sides[best];
  });
}

export const shortName = (ship: ShipCard) => (ship.name.length > 22 ? `${ship.name.slice(0, 21)}…` : ship.name);
