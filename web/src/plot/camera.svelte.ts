import { select, type Selection } from "d3-selection";
import "d3-transition";
import { zoom, zoomIdentity, type ZoomTransform } from "d3-zoom";
import type { Board, Point, Surface } from "../api/types";
import { onTable } from "../game/board";
import { clamp } from "../game/geometry";
import { drawn, surfaces, undrawn } from "../game/layout.svelte";
import { settings } from "../game/settings.svelte";

/** Pixels kept clear around what is framed, for labels and handles. */
const MARGIN = 70;
/** Centimetres around the fleets, so that there is room to move them. */
const SEA_ROOM = 12;
const CLOSEST_FRAMING = 12;
const GLIDE_MS = 320;
/** How long zooming must pause before the table is drawn afresh. */
const REDRAW_MS = 120;

function bounds(points: Point[], pad = 0) {
  const [xs, ys] = [points.map((point) => drawn(point)[0]), points.map((point) => -point[1])];
  const [left, right] = [Math.min(...xs) - pad, Math.max(...xs) + pad];
  return { left, right, top: Math.min(...ys) - pad, bottom: Math.max(...ys) + pad };
}

const corners = ({ left, width, height }: Surface): Point[] => [[left, 0], [left + width, height]];

/** Pan and zoom. Until the player takes it in hand, it keeps the fleets framed. */
export abstract class Lens {
  view = $state.raw(zoomIdentity);
  /** Centimetres per pixel, as last drawn. Panning and zooming only slide and stretch that picture. */
  unit = $state(1);
  /** The CSS transform that does so. Whole pixels keep it sharp, and 3D gives it a layer of its own. */
  readonly slide = $derived(
    `translate3d(${Math.round(this.view.x)}px, ${Math.round(this.view.y)}px, 0) scale(${this.view.k * this.unit})`,
  );
  readonly stretched = $derived(Math.abs(this.view.k * this.unit - 1) > 1e-6);
  /** The same view as an SVG transform. */
  readonly transform = $derived(
    `translate(${Math.round(this.view.x)} ${Math.round(this.view.y)}) scale(${this.view.k})`,
  );
  #redraw = 0;
  #manual = false;
  #goal = zoomIdentity;
  #frame?: Selection<HTMLElement, unknown, null, undefined>;
  #size = { width: 0, height: 0 };
  #zoom = zoom<HTMLElement, unknown>()
    .extent((): [Point, Point] => [[0, 0], [this.#size.width, this.#size.height]])
    .scaleExtent([1, 50])
    .clickDistance(6)
    .filter((event) => !event.button && (event.type === "wheel" || !event.target.closest("[data-grip]")))
    .on("zoom", ({ transform, sourceEvent }) => {
      this.view = transform;
      clearTimeout(this.#redraw);
      this.#redraw = window.setTimeout(() => (this.unit = 1 / transform.k), REDRAW_MS);
      if (sourceEvent) [this.#manual, this.#goal] = [true, transform];
    });

  attach = (frame: HTMLElement) => {
    this.#frame = select(frame).call(this.#zoom).on("dblclick.zoom", null);
    const observer = new ResizeObserver(([{ contentRect }]) => {
      // A prompt that grows by a line must not move the table under the pointer.
      const reshaped = contentRect.width !== this.#size.width || Math.abs(contentRect.height - this.#size.height) > 90;
      this.#size = contentRect;
      if (reshaped) this.reframe("fleets", false);
    });
    observer.observe(frame);
    return () => observer.disconnect();
  };

  /** The place on the table under a pointer. With `near`, it is reckoned from the table that holds that point. */
  under(event: MouseEvent, near?: Point): Point {
    const box = this.#frame!.node()!.getBoundingClientRect();
    return undrawn(this.view.invert([event.clientX - box.left, event.clientY - box.top]), near);
  }

  focus(): void {
    this.#frame?.node()?.focus({ preventScroll: true });
  }

  zoom(factor: number): void {
    const { width, height } = this.#size;
    const [x, y] = this.#goal.invert([width / 2, height / 2]);
    this.#manual = true;
    this.#go(this.#centred(x, y, clamp(this.#goal.k * factor, ...this.#zoom.scaleExtent())));
  }

  pan(dx: number, dy: number): void {
    this.#manual = true;
    this.#go(this.#goal.translate(dx / this.#goal.k, dy / this.#goal.k));
  }

  abstract reframe(what: "fleets" | "table", glide?: boolean): void;

  /** Shows the points, with `pad` of table and `margin` pixels around them, at no more than the `closest` scale. */
  protected frame(points: Point[], pad: number, margin: number, closest: number, manual: boolean, glide: boolean): void {
    const box = bounds(points, pad);
    const k = Math.min(this.#fit(box, margin), closest);
    this.#manual = manual;
    this.#go(this.#centred((box.left + box.right) / 2, (box.top + box.bottom) / 2, k), glide);
  }

  follow(): void {
    if (!this.#manual) this.reframe("fleets");
  }

  /** Pans, and zooms out if it must, just enough to bring the points on screen. */
  reveal(points: Point[]): void {
    if (!points.length || !this.#size.width) return;
    const box = bounds(points);
    const k = Math.min(this.#goal.k, this.#fit(box, MARGIN));
    const { width, height } = this.#size;
    const [x, y] = this.#goal.invert([width / 2, height / 2]);
    const [dx, dy] = [(width / 2 - MARGIN) / k, (height / 2 - MARGIN) / k];
    const [toX, toY] = [clamp(x, box.right - dx, box.left + dx), clamp(y, box.bottom - dy, box.top + dy)];
    if (k !== this.#goal.k || toX !== x || toY !== y) this.#go(this.#centred(toX, toY, k));
  }

  #fit(box: ReturnType<typeof bounds>, margin: number): number {
    const { width, height } = this.#size;
    const across = (width - 2 * margin) / (box.right - box.left);
    return Math.max(0.1, Math.min(across, (height - 2 * margin) / (box.bottom - box.top)));
  }

  #centred(x: number, y: number, k: number): ZoomTransform {
    return zoomIdentity.translate(this.#size.width / 2 - k * x, this.#size.height / 2 - k * y).scale(k);
  }

  #go(goal: ZoomTransform, glide = true): void {
    if (!this.#frame || !this.#size.width) return;
    this.#goal = goal;
    this.unit = 1 / goal.k;
    if (glide && settings.speed !== "off") this.#frame.transition().duration(GLIDE_MS).call(this.#zoom.transform, goal);
    else this.#frame.call(this.#zoom.transform, goal);
  }
}

export class Camera extends Lens {
  /** With `home`, those points are framed in place of the fleets. */
  constructor(
    private readonly board: () => Board,
    private readonly home?: () => Point[],
  ) {
    super();
  }

  reframe(what: "fleets" | "table" | Surface, glide = true): void {
    const board = this.board();
    // Ground units alone do not bring low orbit into the frame, which would halve the size of the battle.
    const afloat = onTable(board).filter(({ at, speed }) => speed || at[0] <= board.table[0]);
    const ships = afloat.map(({ at }) => at);
    const whole = what !== "fleets" || board.phase === "deployment" || !ships.length;
    const tables = typeof what === "object" ? [what] : surfaces(board).slice(0, what === "table" ? undefined : 1);
    const home = what === "fleets" ? this.home?.() : undefined;
    const outline = home?.length ? home : tables.flatMap(corners);
    const [pad, margin] = whole ? [typeof what === "object" ? 4 : 0, 22] : [SEA_ROOM, MARGIN / 2];
    this.frame(whole ? outline : ships, pad, margin, CLOSEST_FRAMING, what !== "fleets", glide);
  }
}
