import { select, type Selection } from "d3-selection";
import "d3-transition";
import { zoom, zoomIdentity, type ZoomTransform } from "d3-zoom";
import type { Board, Point } from "../api/types";
import { onTable } from "../game/board";
import { clamp } from "../game/geometry";
import { settings } from "../game/settings.svelte";

/** Pixels kept clear around what is framed, for labels and handles. */
const MARGIN = 70;
/** Centimetres around the fleets, so that there is room to move them. */
const SEA_ROOM = 12;
const CLOSEST_FRAMING = 12;
const GLIDE_MS = 320;

function bounds(points: Point[], pad = 0) {
  const [xs, ys] = [points.map((point) => point[0]), points.map((point) => -point[1])];
  const [left, right] = [Math.min(...xs) - pad, Math.max(...xs) + pad];
  return { left, right, top: Math.min(...ys) - pad, bottom: Math.max(...ys) + pad };
}

/** Pan and zoom. Until the player takes it in hand, it keeps the fleets framed. */
export class Camera {
  view = $state.raw(zoomIdentity);
  /** Centimetres per pixel. Panning leaves it alone, and so redraws nothing. */
  readonly unit = $derived(1 / this.view.k);
  #manual = false;
  #goal = zoomIdentity;
  #svg?: Selection<SVGSVGElement, unknown, null, undefined>;
  #size = { width: 0, height: 0 };
  #zoom = zoom<SVGSVGElement, unknown>()
    .extent((): [Point, Point] => [[0, 0], [this.#size.width, this.#size.height]])
    .scaleExtent([1, 50])
    .clickDistance(6)
    .filter((event) => !event.button && (event.type === "wheel" || !event.target.closest("[data-grip]")))
    .on("zoom", ({ transform, sourceEvent }) => {
      this.view = transform;
      if (sourceEvent) [this.#manual, this.#goal] = [true, transform];
    });

  constructor(private readonly board: () => Board) {}

  attach = (svg: SVGSVGElement) => {
    this.#svg = select(svg).call(this.#zoom).on("dblclick.zoom", null);
    const observer = new ResizeObserver(([{ contentRect }]) => {
      // A prompt that grows by a line must not move the table under the pointer.
      const reshaped = contentRect.width !== this.#size.width || Math.abs(contentRect.height - this.#size.height) > 90;
      this.#size = contentRect;
      if (reshaped) this.reframe("fleets", false);
    });
    observer.observe(svg);
    return () => observer.disconnect();
  };

  /** The place on the table under a pointer. */
  under(event: MouseEvent): Point {
    const box = this.#svg!.node()!.getBoundingClientRect();
    const [x, y] = this.view.invert([event.clientX - box.left, event.clientY - box.top]);
    return [x, -y];
  }

  focus(): void {
    this.#svg?.node()?.focus({ preventScroll: true });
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

  reframe(what: "fleets" | "table", glide = true): void {
    const board = this.board();
    const ships = onTable(board).map((ship) => ship.at);
    const whole = what === "table" || board.phase === "deployment" || !ships.length;
    const box = whole ? bounds([[0, 0], board.table]) : bounds(ships, SEA_ROOM);
    const k = Math.min(this.#fit(box, whole ? 18 : MARGIN / 2), CLOSEST_FRAMING);
    this.#manual = what === "table";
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
    if (!this.#svg || !this.#size.width) return;
    this.#goal = goal;
    if (glide && settings.speed !== "off") this.#svg.transition().duration(GLIDE_MS).call(this.#zoom.transform, goal);
    else this.#svg.call(this.#zoom.transform, goal);
  }
}
