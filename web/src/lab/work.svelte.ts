/** The lab's two ways of waiting for the server. */

import { onMount } from "svelte";
import { ApiError } from "../api/client";
import { complaint } from "./words";

const BUSY_MS = 700;
const IDLE_MS = 5000;

/** Something that the player asks for. It runs once at a time, and keeps the reason for a failure. */
export class Errand {
  busy = $state(false);
  problem = $state("");

  run = async (work: () => Promise<unknown>): Promise<void> => {
    if (this.busy) return;
    this.busy = true;
    await this.attempt(work);
    this.busy = false;
  };

  /** For work that may overlap. */
  attempt = async (work: () => Promise<unknown>): Promise<void> => {
    this.problem = "";
    await work().catch((error) => (this.problem = complaint(error)));
  };
}

/** Fetches for as long as the component is shown, and often while the value is `changing`. It outlasts a restart. */
export class Watch<T> {
  value = $state.raw<T>();
  problem = $state("");
  #timer = 0;
  #latest = 0;

  constructor(
    private readonly fetch: () => Promise<T>,
    private readonly changing: (value: T) => boolean,
  ) {
    onMount(() => {
      this.refresh();
      return () => {
        this.#latest = NaN;
        clearTimeout(this.#timer);
      };
    });
  }

  refresh = async (): Promise<void> => {
    const number = ++this.#latest;
    clearTimeout(this.#timer);
    try {
      const value = await this.fetch();
      if (number === this.#latest) [this.value, this.problem] = [value, ""];
    } catch (error) {
      this.problem = complaint(error);
      if (error instanceof ApiError && error.status >= 400 && error.status < 429) return;
    }
    if (number === this.#latest) this.#timer = window.setTimeout(this.refresh, this.value && this.changing(this.value) ? BUSY_MS : IDLE_MS);
  };
}
