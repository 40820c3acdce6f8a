import type { Point } from "../api/types";
import { clearestSide, overlap, type Box } from "../plot/labels";
import type { Piece } from "./siege.svelte";

const HEIGHT = 13;
const LETTER = 5.6;

export const isAloft = ({ kind }: Piece) => kind === "ship" || kind === "satellite";

/** Whether the table is close enough for names and garrisons. */
export const isRoomy = (unit: number) => unit < 0.055;

/** Pixels from the middle of a piece to its edge. `side` is a section's, in inches. */
export const radiusOf = ({ kind }: Piece, unit: number, side: number) =>
  kind === "section" ? side / 2 / unit : Math.min(17, Math.max(12, 0.8 / unit));

/** Each name's offset in pixels. The `chosen` piece always has one, and a name with no clear place is left out. */
export function placeNames(pieces: Piece[], chosen: string, unit: number, side: number): Map<string, Point> {
  const hull = (piece: Piece): Box => {
    const size = 2 * radiusOf(piece, unit, side);
    const rungs = isAloft(piece) ? 16 : 0;
    return { x: piece.at[0] / unit, y: -piece.at[1] / unit, width: size + rungs, height: size + rungs / 2 };
  };
  const taken = pieces.map(hull);
  const first = pieces.filter(({ id, kind }) => id === chosen && kind !== "section");
  const rest = pieces.filter((piece) => piece.id !== chosen && isAloft(piece) && isRoomy(unit));
  const offsets = new Map<string, Point>();
  const names: Box[] = [];
  for (const piece of [...first, ...rest]) {
    const width = piece.name.length * LETTER * (piece.id === chosen ? 1.15 : 1) + 4;
    const { box, offset, cost } = clearestSide(hull(piece), width, HEIGHT, 1, [...taken, ...names]);
    if (piece.id !== chosen && (cost > (width * HEIGHT) / 3 || names.some((name) => overlap(box, name)))) continue;
    names.push(box);
    offsets.set(piece.id, offset);
  }
  return offsets;
}
