/** Fits a design's weapons to its hull, and merges the shapes into one path for each colour. */

import { box, type Design, type Half, type Hull, type Layer } from "./hulls/design";
import { circle, line, mirrored, points, polygon, toPort } from "./paths";

export type Drawing = Record<Layer, string>;

const both = (halves: Half[] = []) => halves.map(mirrored).join("");

function drawHull(hull: Hull): Drawing {
  const flames = hull.engines.map(([x, y, width]) =>
    x
      ? `${x - width / 2},${y} ${x + width / 2},${y} ${x},${y + width * 1.3}`
      : `0,${y} ${width / 2},${y} 0,${y + width * 1.1}`,
  );
  const seams = (hull.seams ?? []).map(points);
  return {
    exhaust: both(flames),
    frame: both(hull.frame),
    plating: both(hull.plating),
    decks: both(hull.decks),
    armour: both(hull.armour),
    bands: both(hull.bands),
    shade: [...hull.plating, ...hull.armour].map((half) => polygon(points(half))).join(""),
    seams: [...seams, ...seams.map(toPort)].map(line).join(""),
    panels: "",
    cells: "",
    embers: "",
    barrels: "",
    mounts: "",
    lights: both(hull.lights),
  };
}

function fitFlanks(drawing: Drawing, { hull, flank = [] }: Design): void {
  const [[foreX, foreY], [aftX, aftY]] = hull.flank;
  const bore = hull.calibre ?? 1;
  const reach = Math.min((aftY - foreY) / flank.length / 2 - 1.2, 4.4 * bore);
  flank.forEach((fitting, n) => {
    const share = (n + 0.5) / flank.length;
    const [x, y] = [foreX + (aftX - foreX) * share, foreY + (aftY - foreY) * share];
    if (fitting === "guns") {
      const muzzles = [-0.68, 0, 0.68].map((step) => y + step * reach);
      drawing.barrels += both(muzzles.map((at) => box(x, at - 0.65 * bore, x + 4.4 * bore, at + 0.65 * bore)));
      drawing.mounts += mirrored(box(x - 2.2, y - reach, x + 1.2, y + reach));
    } else if (fitting === "lances") {
      drawing.barrels += mirrored(`${x},${y - 1} ${x + 9 * bore},${y - 4} ${x + 9.3 * bore},${y - 3} ${x},${y + 1}`);
      drawing.mounts += circle(x, y, 3.1 * bore) + circle(-x, y, 3.1 * bore);
      drawing.lights += circle(x, y, 0.9 * bore) + circle(-x, y, 0.9 * bore);
    } else {
      const edge = x + 5.5 * bore;
      const [fore, aft] = [y - reach, y + reach];
      drawing.mounts += mirrored(`${x - 2},${fore} ${edge},${fore + 1} ${edge},${aft - 1} ${x - 2},${aft}`);
      drawing.lights += mirrored(box(edge - 2.3, fore + 2, edge - 1, aft - 2));
    }
  });
}

function fitDorsal(drawing: Drawing, { hull, dorsal = [] }: Design): void {
  const bore = hull.calibre ?? 1;
  dorsal.forEach((fitting, n) => {
    const y = hull.dorsal[n];
    if (fitting === "lances") {
      drawing.barrels += mirrored(box(0, y - 9.5 * bore, 0.8 * bore, y));
      drawing.mounts += circle(0, y, 3.4 * bore);
      drawing.lights += circle(0, y, bore);
    } else {
      drawing.barrels += mirrored(box(0.6 * bore, y - 6.5 * bore, 1.8 * bore, y));
      drawing.mounts += mirrored(
        `0,${y - 2.8 * bore} ${2.3 * bore},${y - 2.8 * bore} ${3.3 * bore},${y + 2.4 * bore} 0,${y + 3 * bore}`,
      );
    }
  });
}

function fitProw(drawing: Drawing, { hull, prow = [] }: Design): void {
  const [x, y] = hull.prow;
  const bore = hull.calibre ?? 1;
  const tube = (at: number, width: number, from: number, to: number) =>
    mirrored(box(Math.max(0, at - width * bore), y + from, at + width * bore, y + to));
  for (const fitting of prow) {
    if (fitting === "nova-cannon") {
      drawing.mounts += mirrored("0,-56 2.9,-56 2.9,-51 1.9,-50 1.9,-38 3.2,-36 3.2,-28 0,-27");
      drawing.lights += mirrored(box(0, -55, 1.3, -52.5)) + mirrored(box(0, -35, 0.7, -30));
    } else if (fitting === "torpedoes") {
      drawing.mounts += tube(x, 1.3, 0, 9);
      drawing.lights += tube(x, 0.6, 0.7, 2.4);
    } else if (fitting === "lances") {
      drawing.barrels += tube(x, 0.8, -6, 10);
      drawing.mounts += tube(x, 1.7, 7, 13);
      drawing.lights += tube(x, 0.6, 9, 11);
    } else if (fitting === "guns") {
      drawing.barrels += tube(x + 1.1, 0.55, 3, 10) + (x ? tube(x - 1.1, 0.55, 3, 10) : "");
      drawing.mounts += tube(x, 2.6, 8, 13);
    } else {
      drawing.mounts += tube(0, 3.4 / bore, 4, 12);
      drawing.lights += tube(0, 2.2 / bore, 5, 6.4);
    }
  }
}

const drawings = new Map<Design, Drawing>();

export function draw(design: Design): Drawing {
  let drawing = drawings.get(design);
  if (!drawing) {
    drawing = drawHull(design.hull);
    for (const fit of [fitFlanks, fitDorsal, fitProw]) fit(drawing, design);
    for (const [layer, path] of Object.entries(design.paths ?? {})) drawing[layer as Layer] += path;
    drawings.set(design, drawing);
  }
  return drawing;
}
