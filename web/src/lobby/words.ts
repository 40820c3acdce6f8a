/** How the start and new-game pages put things. */

import type { ClassData, GameSummary, Side } from "../api/types";
import { isCampaign } from "../campaign/links";

export const SIDES: Side[] = ["a", "b"];

export const sideName = (side: string): string => `Side ${side.toUpperCase()}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** The server starts a refusal with the request's field, such as `fleets.a.ships[0]`, which the form calls otherwise. */
export const inFormWords = (message: string): string =>
  capitalised(
    message.replace(/^options\.sub-plot-([ab]): /, "fleets.$1: ").replace(/^fleets(?:\.([ab])(?:\.ships\[(\d+)\])?)?[\w.]*: /, (_, side?: string, index?: string) =>
      side ? `${sideName(side)}${index ? `, ship ${Number(index) + 1}` : ""}: ` : "",
    ),
  );

export const fleetName = (game: GameSummary, side: string): string => game.fleets[side] || sideName(side);

export function progress(game: GameSummary): string {
  if (!game.result) return game.turn ? `Turn ${game.turn}` : isCampaign(game) ? "Mustering" : "Deploying";
  const { winner, scores } = game.result;
  const score = Object.values(scores)
    .sort((one, other) => other - one)
    .join("–");
  return `${winner ? `${fleetName(game, winner)} won` : "Drawn"} ${score}`;
}

/** A strength as a data sheet writes it: 6, D6 or 2D6+2. */
const rating = ({ strength, dice, die }: ClassData["weapons"][number]): string =>
  dice ? `${dice > 1 ? dice : ""}D${die}${strength ? `+${strength}` : ""}` : `${strength}`;

/** A class's weapons, with each matching port and starboard pair on one line. */
export function armament({ weapons }: ClassData): { name: string; strength: string; range: string }[] {
  const flank = (mount: string) =>
    weapons.flatMap((weapon) => (weapon.mount === mount ? [`${weapon.kind} ${weapon.range} ${rating(weapon)}`] : []));
  const paired = flank("port").sort().join() === flank("starboard").sort().join();
  return weapons
    .filter(({ mount }) => !(paired && mount === "starboard"))
    .map((weapon) => {
      const { mount, range } = weapon;
      const named = weapon.kind === "lances" ? `${weapon.pattern} lances`.trim() : weapon.kind;
      const kind = weapon.pattern === "gunz" ? "gunz" : named;
      const place = paired && mount === "port" ? "broadside" : mount;
      const name = capitalised((mount === "hull" ? kind : `${place} ${kind}`).replaceAll("-", " "));
      return { name, strength: rating(weapon), range: kind === "launch-bays" ? "" : `${range} cm` };
    });
}
