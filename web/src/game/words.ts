import type { Board, Modifier, ShipCard } from "../api/types";

export const sentence = (id: string) => id.charAt(0).toUpperCase() + id.slice(1).replaceAll("-", " ");
export const cm = (length: number) => `${+length.toFixed(1)} cm`;
export const signed = (amount: number) => `${amount < 0 ? "−" : "+"}${Math.abs(amount)}`;
export const modifier = ({ amount, reason }: Modifier) => (amount ? `${signed(amount)} ${reason}` : reason);
export const count = (n: number, one: string, many = `${one}s`) => `${n} ${n === 1 ? one : many}`;
export const nameOf = (board: Board, id: string) => (board.ships[id] ?? board.ordnance[id])?.name ?? id;

/** A shift on the gunnery table. */
export const shift = ({ amount, reason }: Modifier) =>
  amount ? `${count(Math.abs(amount), "column")} ${amount > 0 ? "right" : "left"}: ${reason}` : reason;

/** Never rounds a chance into a certainty. */
export function percent(chance: number): string {
  if (chance > 1e-9 && chance < 0.005) return "<1%";
  if (chance < 1 - 1e-9 && chance >= 0.995) return ">99%";
  return `${Math.round(chance * 100)}%`;
}

/** What is wrong with a ship, or nothing. */
export function condition(ship: ShipCard): string {
  if (ship.status !== "active" && ship.status !== "undeployed") return sentence(ship.status);
  return ship.crippled ? "Crippled" : "";
}
