export type Route = { page: "start" | "new" } | { page: "game" | "replay"; id: string } | { page: "cards"; game: string };

export const links = {
  start: "#/",
  new: "#/new",
  game: (id: string) => `#/game/${id}`,
  replay: (id: string) => `#/game/${id}/replay`,
  cards: (game = "") => (game ? `#/game/${game}/cards` : "#/cards"),
};

function parse(hash: string): Route {
  const cards = /^#(?:\/game\/([\w-]+))?\/cards$/.exec(hash);
  if (cards) return { page: "cards", game: cards[1] ?? "" };
  const game = /^#\/game\/([\w-]+)(\/replay)?$/.exec(hash);
  if (game) return { page: game[2] ? "replay" : "game", id: game[1] };
  return { page: hash === links.new ? "new" : "start" };
}

let hash = $state(location.hash);
addEventListener("hashchange", () => (hash = location.hash));

export const route = (): Route => parse(hash);

export function go(link: string): void {
  location.hash = link;
}
