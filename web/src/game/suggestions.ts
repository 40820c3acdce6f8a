/** What is in hand before the player has touched anything. The server makes it legal. */
import type { Aim, Board, Point, Question, Schemas, ShipCard, ShotPreview, Table, Tool } from "../api/types";
import { ahead, bearing, distance, nearest, swing } from "./geometry";

const BERTH = 14;

/** Bracing costs a turn's firepower, so it is only suggested from this much expected damage. */
export const WORTH_BRACING = 1.5;

export function firstChoice({ kind, stake, advice, default: declined }: Question): string {
  return kind === "brace" && stake < WORTH_BRACING ? declined : advice;
}

/** The ship's place in a line abreast across the middle of its zone. */
export function deployAim(board: Board, ship: ShipCard, { zone }: Schemas["DeployOption"]): Aim {
  const fleet = Object.values(board.ships).filter((other) => other.side === ship.side);
  const middle: Point = [(zone.left + zone.right) / 2, (zone.bottom + zone.top) / 2];
  const berth = fleet.findIndex((other) => other.id === ship.id) - (fleet.length - 1) / 2;
  return { aim: "deploy", ship: ship.id, to: ahead(middle, zone.heading + 90, berth * BERTH) };
}

export function moveAim(ship: ShipCard, option: Schemas["MoveOption"]): Aim {
  return { aim: "move", ship: ship.id, to: ahead(ship.at, ship.heading, option.maximum), heading: null };
}

/** At the nearest enemy within the tubes' arc, or else down its middle. */
export function launchAim(board: Board, ship: ShipCard, option: Schemas["LaunchOption"]): Aim {
  const centre = ship.heading + option.centre;
  const enemies = Object.values(board.ships)
    .filter((other) => other.side !== ship.side && other.status === "active")
    .filter((other) => Math.abs(swing(centre, bearing(ship.at, other.at))) <= option.spread);
  const to = nearest(enemies, (other) => distance(ship.at, other.at))?.at ?? ahead(ship.at, centre, option.speed);
  return { aim: "launch", ship: ship.id, to, split_to: null, split_strength: Math.ceil(option.strength / 2) };
}

export function toolAim({ id, subject, start, heading, dials }: Tool): Aim {
  const settings = Object.fromEntries(dials.map((dial) => [dial.id, dial.value]));
  return { aim: "tool", tool: id, ship: subject, to: start, heading, dials: settings, adjusted: {} };
}

export const bearingStrength = (shot: ShotPreview, weapon: string) =>
  shot.volleys.reduce((sum, volley) => sum + (volley.weapon === weapon ? volley.strength : 0), 0);

/** Half of one kind of weapon. */
export function splitAim(ship: string, shot: ShotPreview, weapon: Schemas["FireAim"]["weapon"]): Aim {
  return { aim: "fire", ship, target: shot.target, weapon, strength: Math.ceil(bearingStrength(shot, weapon) / 2) };
}

/** The choices that the prompt offers. Cards are played from the hand, which may be face down. */
export function spoken(table: Table, question: Question): Question["choices"] {
  const plays = table.hand.flatMap(({ plays }) => plays.map(({ command }) => command.do === "answer" && command.choice));
  return question.choices.filter(({ id }) => !plays.includes(id));
}
