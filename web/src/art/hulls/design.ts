/** Hulls are drawn about 100 units long, centred on 0,0 with the prow towards −y. */

/**
 * A polygon on the starboard side, as "x,y x,y …", which is mirrored to port.
 * One that starts and ends on the keel (x = 0) joins its mirror image.
 */
export type Half = string;

export type Point = [x: number, y: number];

export type Fitting = "guns" | "lances" | "bays";

/** The shapes are listed from the lowest layer to the highest. */
export interface Hull {
  /** The drawn length, as a share of a cruiser's on the same base. */
  size: number;
  frame: Half[];
  plating: Half[];
  decks: Half[];
  armour: Half[];
  seams?: Half[];
  lights?: Half[];
  engines: [x: number, y: number, width: number][];
  /** Where the markings of the second side cross the hull. */
  bands: Half[];
  /** The two ends of the starboard weapon deck. */
  flank: [Point, Point];
  /** The y of each dorsal mount. */
  dorsal: number[];
  /** The muzzle of the starboard prow weapon. */
  prow: Point;
  /** Enlarges the weapons of a small ship, so that they can still be seen. */
  calibre?: number;
}

export type Layer =
  | "exhaust"
  | "frame"
  | "panels"
  | "cells"
  | "plating"
  | "decks"
  | "armour"
  | "bands"
  | "shade"
  | "seams"
  | "barrels"
  | "mounts"
  | "embers"
  | "lights";

/** A ship class. `flank` runs from fore to aft, and `paths` are added to the hull's as they are. */
export interface Design {
  hull: Hull;
  paths?: Partial<Record<Layer, string>>;
  flank?: Fitting[];
  dorsal?: Exclude<Fitting, "bays">[];
  prow?: (Fitting | "torpedoes" | "nova-cannon")[];
  /** Shrinks the portrait of a ship that is too broad for it. */
  portrait?: number;
}

/** A faction's designs by short class name, and by type for the classes that have none. */
export interface Shipyard {
  classes: Record<string, Design>;
  types: Record<string, Design>;
}

export const box = (left: number, top: number, right: number, bottom: number): Half =>
  `${left},${top} ${right},${top} ${right},${bottom} ${left},${bottom}`;

/** A shape for each of `count` values of y, `step` apart. */
export const row = (from: number, step: number, count: number, shape: (y: number) => Half): Half[] =>
  Array.from({ length: count }, (_, n) => shape(from + n * step));

/** A bar that points forwards, `width` to each side of the keel. */
export const chevron = (y: number, width: number, depth: number): Half =>
  `0,${y} ${width},${y + width * 0.6} ${width},${y + width * 0.6 + depth} 0,${y + depth}`;
