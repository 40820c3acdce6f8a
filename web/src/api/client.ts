import { proof } from "./credentials";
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

export const requestText = async (method: string, path: string, body?: object): Promise<string> =>
  (await exchange(method, path, body)).text;

export async function download(path: string): Promise<void> {
  // Text would lose the byte order mark that spreadsheets need.
  const { bytes, headers } = await exchange("GET", path);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = decodeURIComponent(headers.get("Content-Disposition")?.split("''")[1] ?? "");
  link.click();
}

/** A change to a game that gets no reply is sent once more, under the same key, so that it applies once. */
async function exchange(method: string, path: string, body?: object) {
  const file = body instanceof Blob;
  const headers = {
    ...proof(path),
    ...(body && { "Content-Type": file ? "application/octet-stream" : "application/json" }),
    ...(method === "POST" && { "Idempotency-Key": crypto.getRandomValues(new Uint32Array(4)).join("-") }),
  };
  const send = async () => {
    const reply = await fetch(`/api${path}`, { method, headers, body: file ? body : JSON.stringify(body) });
    const bytes = await reply.arrayBuffer();
    return { status: reply.status, headers: reply.headers, bytes, text: new TextDecoder().decode(bytes) };
  };
  const reply = await send()
    .catch((error) => (body && "seat" in body ? send() : Promise.reject(error)))
    .catch(() => Promise.reject(new ApiError(0, "The High Orbit server is not answering. Check that it is still running.")));
  if (reply.status < 400) return reply;
  if (!reply.text.startsWith("{")) throw new ApiError(reply.status, `The server failed with error ${reply.status}.`);
  const problem: Schemas["Problem"] = JSON.parse(reply.text);
  throw new ApiError(reply.status, problem.message, problem.rule);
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
  hint: (id: string, seat: string, version: number) =>
    request<Schemas["Hint"]>("POST", `/games/${id}/hint`, { seat, version }),
  chances: (id: string, seat: string) => request<Schemas["Chances"]>("GET", `/games/${id}/chances?seat=${seat}`),
  dice: (id: string) => request<Schemas["DiceReport"]>("GET", `/games/${id}/dice`),
  fileUrl: (id: string, kind: "save" | "position") => `/api/games/${id}/${kind}`,
};
