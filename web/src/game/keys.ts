import type { Lens } from "../plot/camera.svelte";
import type { Helm } from "./helm.svelte";

export const BATTLE_KEYS = [
  ["Enter", "Confirm the move, shot or answer"],
  ["N P", "Next or previous ship or marker that can act"],
  ["← ↑ → ↓", "Move the ghost (finely with Shift), or step through targets and answers"],
  ["Q E", "Turn the ghost or swing the aim (finely with Shift)"],
  ["A D", "Swing the second half of a split salvo"],
  ["1 – 6", "Give a special order"],
  ["T", "Step through the guns, torpedoes, attack craft and other tools"],
  ["G", "Step through a squadron’s ghosts, to place one on its own"],
  ["V", "Step through your advantage cards"],
  ["H", "Hold course for the rest"],
  ["B", "Fire all at best targets"],
  ["O", "Let the computer fly the ordnance"],
  ["C", "Let the computer fly this ship, squadron or marker (with Shift, the phase)"],
  ["M", "Ask the admiral for a hint, and again to follow it"],
  ["X", "End the phase"],
  ["U", "Undo"],
  ["Space", "Skip the animation"],
  ["Esc", "Close a card, and put the ghost back"],
  ["+ −", "Zoom"],
  ["I J K L", "Pan"],
  ["F", "Frame the fleets (with Shift, the whole table)"],
  ["Tab", "Reach any button"],
  ["?", "Show these keys"],
];

export const ARROWS: Record<string, [number, number]> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, 1],
  arrowdown: [0, -1],
};
const PANS: Record<string, [number, number]> = { j: [1, 0], l: [-1, 0], i: [0, 1], k: [0, -1] };

/** The key in lower case, or nothing if it belongs to the browser, a dialog or the focused control. */
export function shortcut(event: KeyboardEvent): string {
  const within = (selector: string) => event.target instanceof Element && event.target.closest(selector);
  if (event.ctrlKey || event.metaKey || event.altKey || within("dialog[open], input, select, :popover-open")) return "";
  if (["Enter", " "].includes(event.key) && within("button, a, summary")) return "";
  return event.key.toLowerCase();
}

/** After a click on a button, Enter should confirm instead of pressing that button again. */
export function refocus(camera: Lens, event: MouseEvent): void {
  const button = event.composedPath().find((node) => node instanceof HTMLButtonElement);
  if (event.detail && button && !button.popoverTargetElement) camera.focus();
}

/** Each of these handlers says whether it used the key. */
export function cameraKey(camera: Lens, key: string, shift: boolean): boolean {
  if (key === "+" || key === "=") camera.zoom(1.4);
  else if (key === "-") camera.zoom(1 / 1.4);
  else if (key === "f") camera.reframe(shift ? "table" : "fleets");
  else if (key in PANS) camera.pan(PANS[key][0] * 80, PANS[key][1] * 80);
  else return false;
  return true;
}

/** Keys that only change what is in hand, and so may be held down. */
export function aimKey(helm: Helm, key: string, shift: boolean): boolean {
  const aim = helm.previewer.aim?.aim;
  const degrees = shift ? 1 : aim === "launch" || helm.tool?.heading === null ? 5 : 15;
  if (key in ARROWS) {
    const [dx, dy] = ARROWS[key];
    const step = shift ? 0.5 : 2;
    if (aim && aim !== "fire") helm.nudge(dx * step, dy * step);
    else helm.cycleOption(dx - dy);
  } else if (key === "q" || key === "e") helm.turn(key === "e" ? degrees : -degrees);
  else if (aim === "launch" && (key === "a" || key === "d")) helm.turn(key === "d" ? degrees : -degrees, true);
  else if (key === "n" || key === "p") helm.cycleShip(key === "n" ? 1 : -1);
  else if (key === "t") helm.cycleTool();
  else if (key === "g") helm.cycleGhost();
  else if (key === "escape" && helm.tool?.primary) helm.takeUp(helm.tool);
  else if (key === "escape") helm.select(helm.selected);
  else return false;
  return true;
}

export function commandKey(helm: Helm, key: string, shift: boolean): boolean {
  const { battle, selected, table } = helm;
  const order = helm.controls?.orders[Number(key) - 1];
  const end = table.controls.actions.find((action) => action.command.do === "end-phase");
  const acting = table.controls.ready.length + table.controls.tools.length > 0;
  const { phase } = table.board;
  if (key === "enter" && helm.primary) helm.primary.run();
  else if (key === "enter" && helm.lastAction) battle.play(helm.lastAction.command);
  else if (key === "enter" && helm.tasks.length) helm.select(helm.tasks[0]);
  else if (key === "u") battle.undo();
  else if (key === "h" && Object.values(table.controls.ships).some(({ move }) => move)) battle.delegate("hold-course");
  else if (key === "b" && helm.guns) battle.delegate("fire");
  else if (key === "o" && acting && !helm.guns && ["shooting", "ordnance"].includes(phase)) battle.delegate("ordnance");
  else if (key === "c" && acting && shift) battle.delegate("phase");
  else if (key === "c" && table.controls.ready.includes(selected)) battle.delegate("ship", selected);
  else if (key === "x" && end) helm.act(end);
  else if (order?.ban) battle.notice = order.ban;
  else if (order) battle.play({ do: "order", ship: selected, order: order.order });
  else return false;
  return true;
}
