/** How the lab puts things. */

import { ApiError } from "../api/client";
import { inFormWords, messageOf } from "../lobby/words";
import type { Estimate, ExperimentCard, Inquiry } from "./requests";

export const INQUIRIES: Record<Inquiry, { name: string; question: string; blurb: string }> = {
  odds: {
    name: "Odds",
    question: "What are the odds?",
    blurb: "Take any position, from a file or one of your games. Weigh a shot, a turn or the rest of the battle.",
  },
  match: {
    name: "Fleet against fleet",
    question: "Is this fight fair?",
    blurb: "Bots play two fleets again and again. See who wins, which ships come home, and watch any game.",
  },
  comparison: {
    name: "With and without",
    question: "What does it change?",
    blurb: "Play the same battles with and without a rule, a card or some points, and measure the difference.",
  },
  "break-even": {
    name: "Even points",
    question: "What is it worth?",
    blurb: "Find how many points an enemy needs to give your fleet an even fight.",
  },
};

export const whole = (figure: number): string => Math.round(figure).toLocaleString("en").replace("-", "−");
export const plus = (figure: number): string => (Math.round(figure) > 0 ? "+" : "") + whole(Math.round(figure) || 0);
export const span = ({ low, high }: Estimate, word: (figure: number) => string): string => `${word(low)} to ${word(high)}`;
export const many = (figure: number, noun: string): string => `${whole(figure)} ${noun}${figure === 1 ? "" : "s"}`;

export function standing(card: ExperimentCard): string {
  const total = many(card.total, card.kind === "odds" ? "sample" : "game");
  const counts = `${whole(card.played)} of ${total}`;
  if (card.state === "finished") return total;
  return `${{ running: "Running", stopping: "Stopping", paused: "Stopped", failed: "Failed" }[card.state]} · ${counts}`;
}

export function duration(seconds: number): string {
  if (seconds < 90) return `${Math.max(5, Math.round(seconds / 5) * 5)} seconds`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} minutes` : `${Math.round(seconds / 3600)} hours`;
}

export const complaint = (error: unknown): string =>
  inFormWords(messageOf(error).replace(/^(setup|change|play_on)[.:] ?/, "")) + (error instanceof ApiError && error.rule ? ` (${error.rule})` : "");
