import type { Point, Schemas } from "../api/types";
import type { Battle } from "./battle.svelte";
import { Previewer } from "./previewer.svelte";

export type Shop = Schemas["Shop"];
export type Ware = Schemas["WareCard"];
export type Work = Schemas["WorkCard"];

/** The defence in hand while a world is being fortified: a ware to buy, or a work to move. */
export class Builder {
  shop = $state.raw<Shop>()!;
  #ware = $state("");
  #work = $state("");
  /** Whether what is placed joins a squadron, where it can. */
  squadron = $state(false);
  /** Which table the camera is on. */
  low = $state(false);
  readonly previewer: Previewer;

  readonly work = $derived(this.shop.works.find(({ id }) => id === this.#work));
  readonly ware = $derived(this.shop.wares.find(({ id }) => id === (this.work?.ware ?? this.#ware)));
  readonly inHand = $derived(this.work ?? this.ware);

  constructor(readonly battle: Battle) {
    this.shop = battle.table!.controls.shop!;
    this.previewer = new Previewer(battle);
  }

  /** Takes up a new table. A ware stays in hand while more of it can be bought. */
  begin(shop: Shop): void {
    const again = this.work ? undefined : shop.wares.find(({ id, ban }) => id === this.#ware && !ban);
    const waiting = shop.works.find(({ placed }) => !placed);
    this.shop = shop;
    if (again) this.take(again);
    else if (waiting) this.lift(waiting);
    else this.drop();
  }

  take(ware: Ware): void {
    if (ware.ban) return void (this.battle.notice = ware.ban);
    this.#hold(ware.id, "", ware.ground);
  }

  lift(work: Work): void {
    this.squadron = !!work.squadron;
    this.#hold("", work.id, work.ground);
  }

  drop(): void {
    this.#ware = this.#work = "";
    this.previewer.clear();
  }

  aim(change: Partial<Schemas["DefenceAim"]>): void {
    const { aim } = this.previewer;
    if (aim?.aim === "defence") this.previewer.point({ ...aim, ...change });
  }

  nudge(dx: number, dy: number): void {
    const { aim, preview, pending } = this.previewer;
    const from = (pending && aim?.aim === "defence" ? aim.to : null) ?? preview?.at;
    if (from) this.aim({ to: [from[0] + dx, from[1] + dy] });
  }

  turn(degrees: number): void {
    const { aim, preview } = this.previewer;
    if (aim?.aim === "defence" && preview) this.aim({ heading: (aim.heading ?? preview.heading) + degrees });
  }

  place(at?: Point): Promise<void> {
    if (at) this.aim({ to: at });
    return this.previewer.confirm();
  }

  sell(work: Work): Promise<void> {
    this.previewer.clear();
    return this.battle.play({ do: "sell-defence", id: work.id });
  }

  #hold(defence: string, ship: string, ground: boolean): void {
    this.drop();
    [this.#ware, this.#work, this.low, this.battle.notice] = [defence, ship, ground, null];
    this.previewer.point({ aim: "defence", ship, defence, to: null, heading: null, squadron: this.squadron });
  }
}
