import { ARROWS } from "../game/keys";
import type { Orders } from "./orders.svelte";
import type { Sight } from "./sight.svelte";

export const SIEGE_KEYS = [
  ["Enter", "Confirm the move, shot, layout or answer"],
  ["N P", "Next or previous piece"],
  ["← ↑ → ↓", "Move the ghost or the piece being placed, or step through targets and answers"],
  ["W S", "End the move higher or lower"],
  ["Q E", "Turn the satellite being placed"],
  ["T", "Step through the piece’s weapons and other systems"],
  ["1 – 4", "Fade a level in or out, from the surface up"],
  ["C", "Let the computer play this piece (with Shift, the phase)"],
  ["X", "End the phase"],
  ["U", "Undo"],
  ["Space", "Skip the animation"],
  ["+ − I J K L F", "Zoom, pan and frame"],
];

export const ALTITUDES = ["down", "hold", "up"] as const;

/** Each of these handlers says whether it used the key. */
export function levelKey(sight: Sight, key: string): boolean {
  if (!/^[1-4]$/.test(key)) return false;
  sight.filter(Number(key) - 1);
  return true;
}

export function orderKey(orders: Orders, key: string, shift: boolean, repeat: boolean): boolean {
  const { siege, command, task, table } = orders;
  const posting = orders.postings.find(({ piece }) => piece === orders.selected);
  if (key in ARROWS) {
    const [dx, dy] = ARROWS[key];
    if (command?.do === "fly" || posting) orders.nudge(dx, dy);
    else orders.cycleOption(dx - dy);
  } else if (key === "n" || key === "p") orders.cyclePiece(key === "n" ? 1 : -1);
  else if (key === "t") orders.cycleTask();
  else if (posting && (key === "q" || key === "e")) {
    orders.post(posting.piece, { heading: (posting.heading + (key === "e" ? 15 : 345)) % 360 });
  } else if (command?.do === "fly" && (key === "w" || key === "s")) {
    orders.amend({ altitude: ALTITUDES[ALTITUDES.indexOf(command.altitude) + (key === "w" ? 1 : -1)] ?? command.altitude });
  } else if (repeat) return false;
  else if (key === "escape") orders.takeUp(task);
  else if (key === "enter" && orders.primary) orders.primary.run();
  else if (key === "u" && table.seat) siege.undo();
  else if (key === "x" && table.controls.can_end) orders.endPhase();
  else if (key === "c" && task) siege.delegate(shift || !task.piece ? "phase" : "piece", task.piece);
  else return false;
  return true;
}
