export type Route =
  | { page: "start" | "fleets" }
  | { page: "new" | "builder" | "sheets"; fleet: string }
  | { page: "game" | "replay"; id: string }
  | { page: "cards"; game: string };

export const links = {
  start: "#/",
  new: "#/new",
  fleets: "#/fleets",
  fleet: (id: string, page: "" | "/sheets" | "/battle" = "") => `#/fleets/${id}${page}`,
  game: (id: string) => `#/game/${id}`,
  replay: (id: string) => `#/game/${id}/replay`,
  cards: (game = "") => (game ? `#/game/${game}/cards` : "#/cards"),
};

function parse(hash: string): Route {
  const cards = /^#(?:\/game\/([\w-]+))?\/cards$/.exec(hash);
  if (cards) return { page: "cards", game: cards[1] ?? "" };
  const game = /^#\/game\/([\w-]+)(\/replay)?$/.exec(hash);
  if (game) return { page: game[2] ? "replay" : "game", id: game[1] };
  const fleet = /^#\/fleets\/([\w-]+)(?:\/(sheets|battle))?$/.exec(hash);
  if (fleet) return { page: fleet[2] === "sheets" ? "sheets" : fleet[2] ? "new" : "builder", fleet: fleet[1] };
  if (hash === links.new) return { page: "new", fleet: "" };
  return { page: hash === links.fleets ? "fleets" : "start" };
}

let hash = $state(location.hash);
addEventListener("hashchange", () => (hash = location.hash));

export const route = (): Route => parse(hash);

export function go(link: string): void {
  location.hash = link;
}
