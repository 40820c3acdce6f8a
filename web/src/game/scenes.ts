import type { Board, GameEvent, Point } from "../api/types";
import { isAwaited, locate, pieceOf } from "./board";
import { along, bearing, clamp, distance, swing, type Pose } from "./geometry";

/** An event being animated, with the boards on either side of it. The `travels` are all shown at once. */
export interface Scene<B = Board> {
  event: GameEvent;
  travels: GameEvent[];
  before: B;
  after: B;
}

/** The pieces that events can name, by id. */
export type Actors = Record<string, { name: string; squadron?: string }>;

/** Milliseconds at normal speed. Other kinds only go in the log. */
const DURATIONS: Record<string, number> = {
  turn: 550,
  deploy: 220,
  card: 2000,
  order: 450,
  "order-failed": 650,
  brace: 550,
  move: 480,
  drift: 400,
  batteries: 700,
  lances: 650,
  shields: 380,
  holofields: 380,
  damage: 520,
  saved: 450,
  critical: 750,
  crippled: 650,
  hulk: 850,
  wrecked: 850,
  destroyed: 850,
  explosion: 1000,
  "heavy-gunz": 700,
  "bombardment-cannon": 700,
  "warp-cannon": 650,
  "pyro-acid": 700,
  "bio-plasma": 800,
  contact: 650,
  template: 1000,
  beam: 1000,
  launch: 300,
  "ordnance-move": 450,
  turrets: 400,
  bombers: 600,
  dogfight: 450,
  torpedoes: 700,
  detonation: 450,
  repair: 450,
  disengaged: 600,
  ram: 650,
  boarding: 800,
  capture: 900,
  raid: 500,
  teleport: 600,
  flare: 1200,
  radiation: 1200,
  warp: 700,
  arrive: 350,
  reveal: 500,
  beams: 650,
  missiles: 500,
  scan: 550,
  tractor: 550,
  land: 450,
  crash: 850,
  march: 400,
  transporters: 600,
  pods: 600,
  fight: 700,
};

/** A phase that would take longer than this is played faster, up to a limit. */
const PHASE_MS = 8000;
const MOST_HASTE = 3;

export const duration = (event: GameEvent) => DURATIONS[event.kind] ?? 0;
export const isTold = (event: GameEvent) => event.text !== "" || event.rolls.length > 0;

export const isTravel = (event: GameEvent) =>
  ["move", "drift", "ordnance-move"].includes(event.kind) && event.points.length > 0;

/** How much faster to play the event at `index`, given all else in its phase. */
export function haste(events: GameEvent[], index: number): number {
  let total = 0;
  for (let i = index; events[i] && events[i].kind !== "phase"; i++) total += duration(events[i]);
  for (let i = index - 1; events[i] && events[i].kind !== "phase"; i--) total += duration(events[i]);
  return clamp(total / PHASE_MS, 1, MOST_HASTE);
}

/** The travels that set off together at the head of `events`: a run of markers or hulks, or a squadron. */
export function convoy(events: GameEvent[], actors: Actors): GameEvent[] {
  const [first] = events;
  if (!isTravel(first)) return [];
  const squadron = ({ actor }: GameEvent) => (first.kind === "move" ? actors[actor]?.squadron || actor : "");
  const travels: GameEvent[] = [];
  for (const event of events) {
    if (!duration(event) && event.kind !== "phase") continue;
    if (event.kind !== first.kind || !isTravel(event) || squadron(event) !== squadron(first)) break;
    if (travels.some(({ actor }) => actor === event.actor)) break;
    travels.push(event);
  }
  return travels;
}

/** Where a scene's target or actor is. It may have left the board by the end of the scene. */
export function whereIs({ before, after }: Scene, id: string): Point | undefined {
  return after.ships[id] && isAwaited(after.ships[id]) ? undefined : (locate(after, id) ?? locate(before, id));
}

/** The points that should be on screen. */
export function stage(scene: Scene): Point[] {
  const { actor, target } = scene.event;
  const points = [scene.event, ...scene.travels].flatMap((event) => event.points);
  return [...points, whereIs(scene, actor), whereIs(scene, target)].filter((point) => point !== undefined);
}

/** The pose of a travelling ship or marker. It swings through its turns instead of snapping. */
export function travel({ before, after }: Scene, event: GameEvent, t: number): Pose {
  const eased = t * t * (3 - 2 * t);
  const [behind, at, beyond] = [-0.12, 0, 0.12].map((lead) => along(event.points, clamp(eased + lead)));
  const first = pieceOf(before, event.actor)?.heading ?? 0;
  if (event.kind === "drift") return { at, heading: first };
  const course = distance(behind, beyond) > 0.01 ? bearing(behind, beyond) : first;
  const underWay = first + swing(first, course) * clamp(t * 5);
  const last = event.kind === "move" ? (after.ships[event.actor]?.heading ?? course) : course;
  return { at, heading: underWay + swing(underWay, last) * clamp(t * 4 - 3) };
}
