/** Other tables lie far off in the engine's plane, but are drawn in a row beside the main one. */
import type { Board, Point, Surface } from "../api/types";

const GAP = 16;

/** From `seam` on, the engine's x is drawn `shift` further left. `edge` is where that begins in the drawing. */
let folds = $state.raw<{ seam: number; edge: number; shift: number }[]>([]);

export const surfaces = (board: Board): Surface[] => [
  { name: "Main table", left: 0, width: board.table[0], height: board.table[1] },
  ...board.surfaces,
];

export function arrange(board: Board): void {
  let [right, drawnRight] = [board.table[0], board.table[0]];
  const wanted = board.surfaces.map(({ left, width }) => {
    const fold = { seam: (right + left) / 2, edge: drawnRight + GAP / 2, shift: left - drawnRight - GAP };
    [right, drawnRight] = [left + width, drawnRight + GAP + width];
    return fold;
  });
  if (JSON.stringify(wanted) !== JSON.stringify(folds)) folds = wanted;
}

const shiftAt = (x: number) => folds.findLast(({ seam }) => x >= seam)?.shift ?? 0;

/** A place in the drawing, whose +y is down. */
export const drawn = ([x, y]: Point): Point => [x - shiftAt(x), -y];

/** The reverse. With `near`, the place is reckoned from the table that holds that point. */
export function undrawn([x, y]: Point, near?: Point): Point {
  return [x + (near ? shiftAt(near[0]) : (folds.findLast(({ edge }) => x >= edge)?.shift ?? 0)), -y];
}
