/** Pointy-topped hexes in axial coordinates, and the seats' colours. */

import type { Hex } from "./types";

export const SIZE = 40;
const WIDTH = Math.sqrt(3) * SIZE;
const COLOURS = ["#6fb7f0", "#ef7d78", "#8fd6a4", "#c9a0f5", "#f2a65a", "#62d6d6", "#f29ad0", "#d6d66b"];

export const tint = (seat: string): string => (seat ? COLOURS[(seat.charCodeAt(0) - 97) % 8] : "#97a5b8");
export const same = (one: Hex, other: Hex): boolean => one[0] === other[0] && one[1] === other[1];
export const centre = ([q, r]: Hex): [number, number] => [WIDTH * (q + r / 2), 1.5 * SIZE * r];

export function nearest(hexes: Hex[], [x, y]: [number, number]): Hex | undefined {
  const away = (hex: Hex) => Math.hypot(centre(hex)[0] - x, centre(hex)[1] - y);
  const best = hexes.reduce((one, other) => (away(other) < away(one) ? other : one));
  return away(best) <= SIZE ? best : undefined;
}

export function outline(hexes: Hex[], size = SIZE): string {
  const [w, h] = [((Math.sqrt(3) * size) / 2).toFixed(1), size / 2];
  const one = ([x, y]: [number, number]) => `M${x.toFixed(1)} ${y - size}l${w} ${h}v${size}l-${w} ${h}l-${w}-${h}v-${size}z`;
  return hexes.map((hex) => one(centre(hex))).join("");
}

/** A jump bows, the same way from either end, so that it does not seem to call at the planets that lie between. */
function leg(from: Hex, to: Hex): string {
  const [[x, y], [toX, toY]] = [centre(from), centre(to)];
  const bow = Math.hypot(toX - x, toY - y) < 2 * WIDTH + 1 ? 0 : 0.14 * Math.sign(to[0] - from[0] || to[1] - from[1]);
  return `Q${(x + toX) / 2 + bow * (toY - y)} ${(y + toY) / 2 - bow * (toX - x)} ${toX} ${toY}`;
}

export const through = ([start, ...rest]: Hex[]): string =>
  `M${centre(start).join(" ")}${rest.map((hex, n) => leg(rest[n - 1] ?? start, hex)).join("")}`;

export const straight = (hexes: Hex[]): string => `M${hexes.map(centre).join("L")}`;

/** The neighbour in an arrow key's direction. Up and down zigzag, so that they keep to a column. */
export function beside([q, r]: Hex, key: string): Hex | undefined {
  const odd = Math.abs(r % 2);
  const steps: Record<string, Hex> = {
    ArrowLeft: [q - 1, r],
    ArrowRight: [q + 1, r],
    ArrowUp: [q + 1 - odd, r - 1],
    ArrowDown: [q - odd, r + 1],
  };
  return steps[key];
}
