import type { Board, Frame, GameEvent } from "../api/types";
import { patched } from "./patch";
import { convoy, duration, haste, type Actors, type Scene } from "./scenes";
import { settings, SPEEDS } from "./settings.svelte";

/** What the boards of all rulesets have in common. */
export interface Moment {
  turn: number;
  phase: string;
}

/** A game's events, and how many of them have been shown. The battle and the replay both draw from it. */
export class Playback<B extends Moment = Board> {
  events = $state.raw<GameEvent[]>([]);
  /** `boards[n]` is the board after n events. */
  boards = $state.raw<B[]>([]);
  cursor = $state(0);
  playing = $state(false);
  scene = $state.raw<Scene<B> | null>(null);
  /** How far through the scene the animation is, from 0 to 1. */
  progress = $state(0);
  #frame = 0;
  readonly #actors: () => Actors;

  constructor(actors: (board: B) => Actors) {
    this.#actors = () => actors(this.board);
  }

  readonly board = $derived(this.scene?.travels.length ? this.scene.before : this.boards[this.cursor]);

  /** The ship that last did or suffered something. */
  readonly protagonist = $derived.by(() => {
    const ship = ({ actor, target }: GameEvent) => [actor, target].find((id) => Object.hasOwn(this.#actors(), id));
    const event = this.events.slice(0, this.cursor).findLast(ship);
    return (event && ship(event)) ?? "";
  });

  /** Replaces the events from `table.since` on. */
  load(table: { since: number; before: B; frames: Frame[]; board: B }): void {
    const boards = [...this.boards.slice(0, table.since), table.before];
    for (const frame of table.frames) boards.push(patched(boards[boards.length - 1], frame.patch));
    boards[boards.length - 1] = table.board;
    this.seek(Math.min(this.cursor, table.since));
    this.boards = boards;
    this.events = [...this.events.slice(0, table.since), ...table.frames.map((frame) => frame.event)];
  }

  seek(cursor: number): void {
    this.pause();
    this.cursor = cursor;
  }

  skip(): void {
    this.seek(this.events.length);
  }

  pause(): void {
    cancelAnimationFrame(this.#frame);
    this.playing = false;
    this.scene = null;
  }

  /** Shows the events up to `end`. With animation off they go by as stills. */
  play(end = this.events.length): void {
    this.pause();
    while (this.cursor < end) {
      const event = this.events[this.cursor++];
      if (duration(event)) return this.#animate(event, end);
    }
  }

  #animate(event: GameEvent, end: number): void {
    const speed = SPEEDS[settings.speed];
    const before = this.boards[this.cursor - 1];
    const length = duration(event) / haste(this.events, this.cursor - 1);
    const travels = convoy(this.events.slice(this.cursor - 1, end), this.#actors());
    if (travels.length) this.cursor = this.events.indexOf(travels[travels.length - 1]) + 1;
    const start = performance.now();
    const tick = () => {
      this.progress = ((performance.now() - start) * (speed || 1)) / (travels.length > 1 ? duration(event) : length);
      if (this.progress >= 1) this.play(end);
      else this.#frame = requestAnimationFrame(tick);
    };
    this.playing = true;
    this.progress = 0;
    if (speed) this.scene = { event, travels, before, after: this.boards[this.cursor] };
    this.#frame = requestAnimationFrame(tick);
  }
}
