export type Route =
  | { page: "join"; game: string; secret: string }
  | { page: "new-campaign" }
  | { page: "lab"; place: string; game: string }
  | { page: "campaign"; campaign: string }
  | { page: "campaign-sheets"; campaign: string; of: string }
  | { page: "start" | "fleets" }
  | { page: "new" | "builder" | "sheets"; fleet: string }
  | { page: "game" | "replay"; id: string; ruleset: string }
  | { page: "cards"; game: string };

const table = (id: string, ruleset = "gothic") => `#/${ruleset === "gothic" ? "game" : ruleset}/${id}`;

export const links = {
  start: "#/",
  new: "#/new",
  newCampaign: "#/new-campaign",
  campaign: (id: string) => `#/campaign/${id}`,
  campaignSheets: (id: string, of: string) => `#/campaign/${id}/sheets/${of}`,
  join: (id: string, token: string) => `#/join/${id}/${token}`,
  fleets: "#/fleets",
  lab: (...steps: string[]) => ["#/lab", ...steps].join("/"),
  fleet: (id: string, page: "" | "/sheets" | "/battle" = "") => `#/fleets/${id}${page}`,
  game: table,
  replay: (id: string, ruleset?: string) => `${table(id, ruleset)}/replay`,
  cards: (game = "") => (game ? `#/game/${game}/cards` : "#/cards"),
};

function parse(hash: string): Route {
  const join = /^#\/(?:join\/([\w-]+)(?:\/([\w-]+))?|host\/(.+))/.exec(hash);
  if (join) return { page: "join", game: join[1] ?? "", secret: join[2] ?? join[3] ?? "" };
  const cards = /^#(?:\/game\/([\w-]+))?\/cards$/.exec(hash);
  if (cards) return { page: "cards", game: cards[1] ?? "" };
  const game = /^#\/(game|bombardment)\/([\w-]+)(\/replay)?$/.exec(hash);
  if (game) return { page: game[3] ? "replay" : "game", id: game[2], ruleset: game[1] };
  const fleet = /^#\/fleets\/([\w-]+)(?:\/(sheets|battle))?$/.exec(hash);
  if (fleet) return { page: fleet[2] === "sheets" ? "sheets" : fleet[2] ? "new" : "builder", fleet: fleet[1] };
  const campaign = /^#\/campaign\/(\w+)(?:\/sheets\/([\w-]+))?$/.exec(hash);
  if (campaign?.[2]) return { page: "campaign-sheets", campaign: campaign[1], of: campaign[2] };
  if (campaign) return { page: "campaign", campaign: campaign[1] };
  const lab = /^#\/lab(?:\/([\w-]+))?(?:\/([\w-]+))?$/.exec(hash);
  if (lab) return { page: "lab", place: lab[1] ?? "", game: lab[2] ?? "" };
  if (hash === links.newCampaign) return { page: "new-campaign" };
  if (hash === links.new) return { page: "new", fleet: "" };
  return { page: hash === links.fleets ? "fleets" : "start" };
}

let hash = $state(location.hash);
addEventListener("hashchange", () => (hash = location.hash));

export const route = (): Route => parse(hash);

export function go(link: string): void {
  location.hash = link;
}
