import type { Aim, Catalogue, GameSummary, NewGame, Preview, Schemas, Side } from "./types";

/** A failed request. `status` is 0 if the server did not answer, and `rule` is set if the rules refused. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly rule = "",
  ) {
    super(message);
  }
}

export async function request<T>(method: string, path: string, body?: object): Promise<T> {
  const text = await requestText(method, path, body);
  return (text ? JSON.parse(text) : undefined) as T;
}

export async function requestText(method: string, path: string, body?: object): Promise<string> {
  const file = body instanceof Blob;
  let status: number, text: string;
  try {
    const reply = await fetch(`/api${path}`, {
      method,
      headers: body && { "Content-Type": file ? "application/octet-stream" : "application/json" },
      body: file ? body : JSON.stringify(body),
    });
    [status, text] = [reply.status, await reply.text()];
  } catch {
    throw new ApiError(0, "The High Orbit server is not answering. Check that it is still running.");
  }
  if (status < 400) return text;
  if (!text.startsWith("{")) throw new ApiError(status, `The server failed with error ${status}.`);
  const problem: Schemas["Problem"] = JSON.parse(text);
  throw new ApiError(status, problem.message, problem.rule);
}

export const api = {
  catalogue: () => request<Catalogue>("GET", "/catalogue"),
  forces: (body: Schemas["ForcesRequest"]) => request<Schemas["Forces"]>("POST", "/forces", body),
  checkFleet: (fleet: Schemas["FleetCheck"]) => request<Schemas["FleetReport"]>("POST", "/fleets/check", fleet),
  attackRoll: (body: Schemas["AttackRollRequest"]) => request<Schemas["AttackRoll"]>("POST", "/attack-roll", body),
  decks: (game: string) => request<Schemas["DeckSheet"][]>("GET", game ? `/games/${game}/decks` : "/decks"),
  checkDeck: (file: Blob) => request<Schemas["DeckSheet"]>("POST", "/decks/check", file),
  games: () => request<GameSummary[]>("GET", "/games"),
  create: (game: NewGame = {}) => request<GameSummary>("POST", "/games", game),
  open: (file: Blob) => request<GameSummary>("POST", "/games/import", file),
  remove: (id: string) => request<void>("DELETE", `/games/${id}`),
  preview: (id: string, seat: Side, aim: Aim) => request<Preview>("POST", `/games/${id}/preview`, { seat, aim }),
  dice: (id: string) => request<Schemas["DiceReport"]>("GET", `/games/${id}/dice`),
  fileUrl: (id: string, kind: "save" | "position") => `/api/games/${id}/${kind}`,
};
