import type { GameSummary } from "../api/types";
import { links } from "../router.svelte";

export const isCampaign = (game: GameSummary): boolean => ["conquest", "renown"].includes(game.ruleset);

/** A campaign's battle has the campaign's id before a hyphen. */
export const campaignOf = (battle: string): string => (battle.includes("-") ? battle.split("-")[0] : "");

export function linkTo(game: GameSummary): string {
  if (isCampaign(game)) return links.campaign(game.id);
  return (game.result ? links.replay : links.game)(game.id, game.ruleset);
}
