import { api } from "../api/client";
import { loadLibrary } from "../fleets/library";
import { Draft } from "../lobby/draft.svelte";

let kept: Draft | undefined;

/** The new-game form's choices, with only bots to play. They are kept, so that one set-up can answer several questions. */
export async function loadDraft(): Promise<Draft> {
  const library = await loadLibrary();
  if (kept) {
    Object.assign(kept.library, library);
    return kept;
  }
  const catalogue = await api.catalogue();
  const draft = new Draft({ ...catalogue, players: catalogue.players.filter(({ id }) => id !== "person") }, library);
  [draft.sides.a.player, draft.seed] = [draft.sides.b.player, "1"];
  // It takes any ships, so points can be added and taken away.
  await draft.chooseScenario(catalogue.scenarios.find(({ id }) => id === "fleet-engagement") ?? draft.scenario);
  draft.points = draft.scenario.sizes[0]?.points ?? 0;
  await draft.restock();
  return (kept = draft);
}
