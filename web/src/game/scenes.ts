import type { Board, GameEvent, Point } from "../api/types";
import { locate } from "./board";
import { along, bearing, clamp, distance, swing, type Pose } from "./geometry";

/** An event being animated, with the boards on either side of it. */
export interface Scene {
  event: GameEvent;
  before: Board;
  after: Board;
}

/** Milliseconds at normal speed. Other kinds only go in the log. */
const DURATIONS: Record<string, number> = {
  turn: 550,
  deploy: 220,
  order: 450,
  "order-failed": 650,
  brace: 550,
  move: 480,
  drift: 400,
  batteries: 700,
  lances: 650,
  shields: 380,
  damage: 520,
  saved: 450,
  critical: 750,
  crippled: 650,
  hulk: 850,
  destroyed: 850,
  explosion: 1000,
  launch: 350,
  "ordnance-move": 450,
  turrets: 500,
  torpedoes: 700,
  detonation: 450,
  repair: 450,
  disengaged: 600,
};

export const duration = (event: GameEvent) => DURATIONS[event.kind] ?? 0;
export const isTold = (event: GameEvent) => event.text !== "" || event.rolls.length > 0;

export const isTravel = (event: GameEvent) =>
  ["move", "drift", "ordnance-move"].includes(event.kind) && event.points.length > 0;

/** Where a scene's target or actor is. It may have left the board by the end of the scene. */
export const whereIs = (scene: Scene, id: string) => locate(scene.after, id) ?? locate(scene.before, id);

/** The points that should be on screen. */
export function stage(scene: Scene): Point[] {
  const { actor, target, points } = scene.event;
  return [...points, whereIs(scene, actor), whereIs(scene, target)].filter((point) => point !== undefined);
}

/** The pose of a travelling ship or marker. It swings through its turns instead of snapping. */
export function travel({ event, before, after }: Scene, t: number): Pose {
  const eased = t * t * (3 - 2 * t);
  const [behind, at, beyond] = [-0.12, 0, 0.12].map((lead) => along(event.points, clamp(eased + lead)));
  const first = (before.ships[event.actor] ?? before.ordnance[event.actor])?.heading ?? 0;
  if (event.kind !== "move") return { at, heading: first };
  const course = distance(behind, beyond) > 0.01 ? bearing(behind, beyond) : first;
  const underWay = first + swing(first, course) * clamp(t * 5);
  return { at, heading: underWay + swing(underWay, after.ships[event.actor].heading) * clamp(t * 4 - 3) };
}
