/** The host's key and the seats' tokens that this browser holds. */

const KEY = "highorbit.host-key";
const TOKEN = "highorbit.token.";

export const hostKey = (): string => localStorage.getItem(KEY) ?? "";
export const keepHostKey = (key: string): void => localStorage.setItem(KEY, key);

/** A campaign's battle has the campaign's id before a hyphen, and opens to its tokens. */
export const tokenFor = (game: string): string =>
  localStorage.getItem(TOKEN + game) ?? localStorage.getItem(TOKEN + game.split("-")[0]) ?? "";

export function keepToken(game: string, token: string): void {
  if (token) localStorage.setItem(TOKEN + game, token);
  else localStorage.removeItem(TOKEN + game);
}

export function tokens(): Record<string, string> {
  const games = Object.keys(localStorage).flatMap((key) => (key.startsWith(TOKEN) ? [key.slice(TOKEN.length)] : []));
  return Object.fromEntries(games.map((game) => [game, tokenFor(game)]));
}

/** `path` is a route, whose second step may be a game's id. */
export function proof(path: string): Record<string, string> {
  const [key, token] = [hostKey(), tokenFor(path.split(/[/?]/)[2] ?? "")];
  return { ...(key && { "X-Host-Key": key }), ...(token && { Authorization: `Bearer ${token}` }) };
}
