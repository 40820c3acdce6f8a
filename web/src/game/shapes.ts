import type { Point, Shape } from "../api/types";
import { distance, line, xy } from "./geometry";

export function contains({ form, points, radius, inner }: Shape, [x, y]: Point): boolean {
  if (form === "line") return false;
  if (form === "circle") return distance(points[0], [x, y]) <= radius && distance(points[0], [x, y]) >= inner;
  const crossings = points.filter(([ax, ay], i) => {
    const [bx, by] = points[(i + 1) % points.length];
    return ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay);
  });
  return crossings.length % 2 === 1;
}

export function area({ form, points, radius, inner }: Shape): number {
  if (form === "circle") return Math.PI * (radius ** 2 - inner ** 2);
  const cross = ([x, y]: Point, [nextX, nextY]: Point) => x * nextY - nextX * y;
  return Math.abs(points.reduce((sum, point, i) => sum + cross(point, points[(i + 1) % points.length]), 0)) / 2;
}

export const middle = (points: Point[]): Point => [
  points.reduce((sum, [x]) => sum + x, 0) / points.length,
  points.reduce((sum, [, y]) => sum + y, 0) / points.length,
];

/** Path data. A ring needs the even-odd fill rule. */
export function outline({ form, points, radius, inner }: Shape): string {
  if (form !== "circle") return line(points) + (form === "polygon" ? "Z" : "");
  const disc = (r: number) => `M${xy(points[0])}m${-r},0a${r},${r} 0 1 1 ${2 * r},0a${r},${r} 0 1 1 ${-2 * r},0Z`;
  return disc(radius) + (inner ? disc(inner) : "");
}

/** Up to `number` places inside a shape. They fall on a jittered grid, which leaves no bald patches. */
export function sprinkle(shape: Shape, number: number, next: () => number): Point[] {
  const { points, radius } = shape;
  const span = (axis: 0 | 1) => points.flatMap((point) => [point[axis] - radius, point[axis] + radius]);
  const [left, right] = [Math.min(...span(0)), Math.max(...span(0))];
  const [bottom, top] = [Math.min(...span(1)), Math.max(...span(1))];
  const step = Math.max(Math.sqrt(area(shape) / number), (right - left + top - bottom) / 300, 0.1);
  const places: Point[] = [];
  for (let x = left; x < right; x += step) {
    for (let y = bottom; y < top; y += step) places.push([x + next() * step, y + next() * step]);
  }
  return places.filter((place) => contains(shape, place));
}

/** The smallest shape at a place that has something to say. */
export function shapeAt(shapes: Shape[], at: Point): Shape | undefined {
  return shapes.filter((shape) => shape.detail && contains(shape, at)).sort((a, b) => area(a) - area(b))[0];
}
