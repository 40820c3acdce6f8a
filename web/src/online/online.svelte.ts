import { ApiError, request } from "../api/client";
import { hostKey, tokenFor, tokens } from "../api/credentials";
import type { Schemas } from "../api/types";

export type Room = Schemas["Room"];

const MOST_WATCHED = 100;
const RETRY_MS = [500, 1000, 2000, 5000];
/** The server speaks at least every 20 seconds. */
const SILENCE_MS = 50_000;

export const myTurn = ({ seats, game }: Room): boolean => seats.some((seat) => game.waiting.includes(seat));

/** The browser's shared games, kept up to date by one socket. With no shared game, there is no socket. */
class Online {
  lobby = $state.raw<Omit<Schemas["Lobby"], "rooms">>();
  rooms = $state.raw<Record<string, Room>>({});
  /** Whether the socket has dropped, and is being reopened. */
  dropped = $state(false);
  /** Whether the server has yet to say who this is, though it was asked. */
  unanswered = $state(false);
  problem = $state("");
  onturn: (room: Room) => void = () => {};
  #at = "";
  #socket?: WebSocket;
  #timer = 0;
  #failures = 0;

  constructor() {
    addEventListener("online", () => this.#reopen());
    addEventListener("offline", () => this.#socket && this.#drop());
    document.addEventListener("visibilitychange", () => this.#greet());
  }

  /** Call it again after gaining a key or a token. */
  async start(): Promise<void> {
    const { rooms, ...lobby } = await request<Schemas["Lobby"]>("POST", "/lobby", { tokens: this.#tokens() });
    [this.lobby, this.rooms, this.unanswered] = [lobby, {}, false];
    this.take(rooms);
    this.#greet();
  }

  /** Counts the player as present at a game, until the returned function is called. */
  sit(game: string): () => void {
    this.#at = game;
    this.#greet();
    return () => {
      if (this.#at === game) this.#at = "";
      this.#greet();
    };
  }

  take(rooms: Room[], closed: string[] = []): void {
    const before = this.rooms;
    const kept = Object.entries(before).filter(([id]) => !closed.includes(id));
    this.rooms = Object.fromEntries([...kept, ...rooms.map((room) => [room.game.id, room])]);
    for (const room of rooms) {
      const { id } = room.game;
      if (before[id] && !myTurn(before[id]) && myTurn(room) && (document.hidden || id !== this.#at)) this.onturn(room);
    }
    if (!this.#socket && !this.dropped && rooms.some(({ shared }) => shared)) this.#open();
  }

  async change(game: string, route: string, body: object): Promise<boolean> {
    const room = await this.attempt(() => request<Room>("POST", `/games/${game}/${route}`, body));
    if (room) this.take([room]);
    return !!room;
  }

  async attempt<T>(ask: () => Promise<T>): Promise<T | undefined> {
    this.problem = "";
    try {
      return await ask();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.problem = error.message;
    }
  }

  /** Whether two people take turns at this screen, and so must hide their secrets from each other. */
  sharesScreen({ id, players }: { id: string; players: Record<string, string> }): boolean {
    const mine = this.rooms[id]?.seats ?? (tokenFor(id) ? [] : Object.keys(players));
    return mine.filter((seat) => players[seat] === "person").length > 1;
  }

  #tokens(): Record<string, string> {
    const here = (game: string) => Number(this.#at.startsWith(game));
    const held = Object.entries(tokens()).sort(([one], [other]) => here(other) - here(one));
    return Object.fromEntries(held.slice(0, MOST_WATCHED));
  }

  #greet(): void {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify({ key: hostKey(), tokens: this.#tokens(), at: document.hidden ? "" : this.#at }));
  }

  #open(): void {
    const socket = (this.#socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/live`));
    socket.onopen = () => this.#greet();
    socket.onclose = () => this.#drop();
    socket.onmessage = ({ data }) => {
      const { rooms, closed }: Schemas["News"] = JSON.parse(data);
      [this.dropped, this.#failures] = [false, 0];
      this.#after(SILENCE_MS, () => this.#drop());
      this.take(rooms, closed);
    };
    this.#after(SILENCE_MS, () => this.#drop());
  }

  #drop(): void {
    if (this.#socket) this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket?.close();
    [this.#socket, this.dropped] = [undefined, true];
    this.#after(RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)], () => this.#reopen());
  }

  #reopen(): void {
    if (this.dropped && !this.#socket && navigator.onLine) this.#open();
  }

  #after(delay: number, then: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, delay);
  }
}

export const online = new Online();
