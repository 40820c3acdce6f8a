/** Path data for shapes that repeat around a centre. */

import type { Half, Point } from "./hulls/design";
import { circle, line, polygon, withMirror } from "./paths";

function turned([x, y]: Point, degrees: number): Point {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return [x * cos - y * sin, x * sin + y * cos];
}

const around = (count: number, from: number, shape: (degrees: number) => string) =>
  Array.from({ length: count }, (_, n) => shape(from + (360 * n) / count)).join("");

/** Mirrored shapes, repeated evenly around the centre, the first turned by `from` degrees. */
export const radial = (count: number, halves: Half[], from = 0): string =>
  around(count, from, (degrees) =>
    halves
      .flatMap(withMirror)
      .map((corners) => polygon(corners.map((corner) => turned(corner, degrees))))
      .join(""),
  );

/** A whole ring, or `count` pieces of one that each span `sweep` degrees. */
export function ring(inner: number, outer: number, count = 1, sweep = 360, from = 0): string {
  const steps = Math.ceil(sweep / 6);
  return around(count, from, (middle) => {
    const edge = (radius: number) =>
      Array.from({ length: steps + 1 }, (_, n) => turned([0, -radius], middle + sweep * (n / steps - 0.5)));
    return polygon([...edge(outer), ...edge(inner).reverse()]);
  });
}

export const spokes = (count: number, inner: number, outer: number): string =>
  around(count, 0, (degrees) => line([turned([0, -inner], degrees), turned([0, -outer], degrees)]));

export const studs = (count: number, distance: number, radius: number, from = 0): string =>
  around(count, from, (degrees) => circle(...turned([0, -distance], degrees), radius));
