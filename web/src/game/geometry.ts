/** Drawing helpers. The table's +y is up and SVG's is down, so `xy` and `place` flip it. */
import type { Point } from "../api/types";
import { drawn } from "./layout.svelte";

export interface Pose {
  at: Point;
  heading: number;
}

const DEGREE = Math.PI / 180;

export const distance = (a: Point, b: Point) => Math.hypot(b[0] - a[0], b[1] - a[1]);
export const bearing = (from: Point, to: Point) => Math.atan2(to[0] - from[0], to[1] - from[1]) / DEGREE;
export const clamp = (value: number, low = 0, high = 1) => Math.min(high, Math.max(low, value));
export const between = (a: Point, b: Point, t: number): Point => [a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t];

/** The shorter turn from one heading to another, positive to starboard. */
export const swing = (from: number, to: number) => ((((to - from) % 360) + 540) % 360) - 180;

export const ahead = (from: Point, heading: number, cm: number): Point => [
  from[0] + cm * Math.sin(heading * DEGREE),
  from[1] + cm * Math.cos(heading * DEGREE),
];

export const xy = (point: Point) => drawn(point).join();
export const line = (points: Point[]) => `M${points.map(xy).join("L")}`;
export const place = (at: Point, heading = 0, scale = 1) => `translate(${xy(at)}) rotate(${heading}) scale(${scale})`;

/** A wedge from the origin, `spread` degrees to each side of `centre`. */
export function wedge(centre: number, spread: number, radius: number): string {
  const [from, to] = [centre - spread, centre + spread].map((edge) => xy(ahead([0, 0], edge, radius)));
  return `M0,0L${from}A${radius},${radius} 0 ${+(spread > 90)} 1 ${to}Z`;
}

/** The point a fraction `t` of the way along a track. */
export function along(track: Point[], t: number): Point {
  const legs = track.slice(1).map((point, i) => distance(track[i], point));
  let left = t * legs.reduce((sum, leg) => sum + leg, 0);
  for (const [i, leg] of legs.entries()) {
    if (left < leg) return between(track[i], track[i + 1], left / leg);
    left -= leg;
  }
  return track[track.length - 1];
}

export function nearest<T>(items: T[], measure: (item: T) => number, limit = Infinity): T | undefined {
  return items.filter((item) => measure(item) <= limit).sort((a, b) => measure(a) - measure(b))[0];
}
