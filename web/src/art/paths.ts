/** Turns points into SVG path data. */

import type { Half, Point } from "./hulls/design";

const round = (value: number) => Math.round(value * 100) / 100;

export const points = (half: Half): Point[] => half.split(" ").map((pair) => pair.split(",").map(Number) as Point);

export const line = (corners: Point[]): string => `M${corners.map(([x, y]) => `${round(x)} ${round(y)}`).join(" ")}`;

/** Always wound one way, so that shapes which overlap in one path leave no hole. */
export function polygon(corners: Point[]): string {
  const area = corners.reduce((sum, [x, y], n) => {
    const [nextX, nextY] = corners[(n + 1) % corners.length];
    return sum + x * nextY - nextX * y;
  }, 0);
  return `${line(area < 0 ? corners.toReversed() : corners)}Z`;
}

export function circle(x: number, y: number, radius: number): string {
  const arc = `a${radius} ${radius} 0 1 1`;
  return `M${round(x - radius)} ${round(y)}${arc} ${2 * radius} 0${arc} ${-2 * radius} 0Z`;
}

export const toPort = (corners: Point[]): Point[] => corners.map(([x, y]) => [-x, y]);

export function withMirror(half: Half): Point[][] {
  const corners = points(half);
  const onKeel = corners[0][0] === 0 && corners[corners.length - 1][0] === 0;
  return onKeel ? [[...corners, ...toPort(corners).reverse()]] : [corners, toPort(corners)];
}

/** A starboard shape with its mirror image. */
export const mirrored = (half: Half): string => withMirror(half).map(polygon).join("");

/** A stream of numbers from 0 to 1 that is always the same for the same text. */
export function scatter(seed: string): () => number {
  let state = 2166136261;
  for (const letter of seed) state = Math.imul(state ^ letter.charCodeAt(0), 16777619);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return (Math.imul(state ^ (state >>> 15), 2246822507) >>> 0) / 2 ** 32;
  };
}

/** A horned sphere of radius 10. */
export const MINE = polygon(
  Array.from({ length: 32 }, (_, n) => {
    const radius = n % 4 ? 6 : n % 8 ? 8.6 : 10;
    const angle = (Math.floor(n / 4) + [0, 0.24, 0.5, 0.76][n % 4]) * (Math.PI / 4);
    return [radius * Math.sin(angle), radius * Math.cos(angle)];
  }),
);
