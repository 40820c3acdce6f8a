import type { Action, Point } from "../api/types";
import type { Helm } from "../game/helm.svelte";
import { online } from "../online/online.svelte";
import { pieceAt } from "../plot/picking";

/** The seat's cards, and the one that is lifted to be read or played. */
export class Hand {
  #lifted = $state("");
  /** The seat that has turned its cards over. */
  #looking = $state("");

  constructor(readonly helm: Helm) {}

  /** With two people at one screen, a hand lies face down until its player asks for it. */
  get covered(): boolean {
    return this.shared && this.#looking !== this.helm.table.seat;
  }

  get shared(): boolean {
    return online.sharesScreen(this.helm.table);
  }

  get lifted() {
    return this.covered ? undefined : this.helm.table.hand.find(({ face }) => face.id === this.#lifted);
  }

  /** The ways to play the lifted card. */
  get plays(): Action[] {
    return (this.helm.live && this.lifted?.plays) || [];
  }

  turnOver(): void {
    [this.#looking, this.#lifted] = [this.covered ? this.helm.table.seat : "", ""];
  }

  /** Called as the screen passes to another player. */
  cover(): void {
    this.#looking = this.#lifted = "";
  }

  /** Lifts a card, or puts it back. */
  toggle(id = this.#lifted): void {
    this.#lifted = id === this.#lifted ? "" : id;
  }

  play(action: Action): void {
    this.#lifted = "";
    this.helm.act(action);
  }

  /** A tap plays the lifted card on a target, and anywhere else puts it back. False if no card is lifted. */
  tap(at: Point, unit: number): boolean {
    if (!this.lifted) return false;
    const piece = pieceAt(this.helm.table.board, at, unit);
    const play = this.plays.find(({ subject }) => piece && subject === piece);
    if (play) this.play(play);
    else this.toggle();
    return true;
  }

  /** V steps through the cards. While one is lifted, the keys of the helm do nothing. Says whether it used the key. */
  key(key: string): boolean {
    const ids = this.helm.table.hand.map(({ face }) => face.id);
    if (key === "v" && this.covered) this.turnOver();
    else if (key === "v") this.#lifted = ids[ids.indexOf(this.#lifted) + 1] ?? "";
    else if (!this.lifted || !key || key === "tab") return false;
    else if (key === "escape") this.toggle();
    else if (key === "enter" && this.plays.length === 1) this.play(this.plays[0]);
    else if (this.plays[Number(key) - 1]) this.play(this.plays[Number(key) - 1]);
    return true;
  }
}
