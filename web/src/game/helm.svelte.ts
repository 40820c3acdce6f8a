import type { Point, Schemas, ShotPreview, Table } from "../api/types";
import type { Battle } from "./battle.svelte";
import { ahead, bearing } from "./geometry";
import { Previewer } from "./previewer.svelte";
import { deployAim, firstChoice, launchAim, moveAim, splitAim } from "./suggestions";
import { nameOf } from "./words";

const CONFIRM = { deploy: "Deploy here", move: "Confirm move", launch: "Launch torpedoes", fire: "Fire this part" };

function cycled(ids: string[], current: string, step: number): string {
  const index = ids.indexOf(current);
  return ids.at(index < 0 ? Math.min(step, 0) : (index + step) % ids.length) ?? current;
}

/** What the player has in hand: a ship, its aim or target, or an answer. Pointer and keyboard both act through it. */
export class Helm {
  /** The table that the controls are for. It lags behind the battle's until the animation has caught up. */
  table = $state.raw<Table>()!;
  selected = $state("");
  /** Another ship, whose card is open. */
  inspected = $state("");
  target = $state("");
  choice = $state("");
  readonly previewer: Previewer;

  readonly ship = $derived(this.table.board.ships[this.selected] as Schemas["ShipCard"] | undefined);
  readonly controls = $derived(this.owns(this.selected) ? this.table.controls.ships[this.selected] : undefined);
  readonly question = $derived(this.table.question?.seat === this.table.seat ? this.table.question : null);
  readonly shots = $derived(
    (this.controls?.shots ?? []).filter((shot) => shot.command && !shot.ban).sort((a, b) => b.expected - a.expected),
  );

  constructor(
    readonly battle: Battle,
    table: Table,
  ) {
    this.table = table;
    this.previewer = new Previewer(battle);
  }

  get live(): boolean {
    return this.battle.idle && this.table === this.battle.table;
  }

  /** Where the ship in hand would be after the move or deployment being plotted. */
  get ghost(): Schemas["Preview"] | null {
    const { preview } = this.previewer;
    return preview?.command.do === "move" || preview?.command.do === "deploy" ? preview : null;
  }

  /** What the main button and the Enter key do. */
  get primary(): { label: string; run: () => void } | null {
    const { aim } = this.previewer;
    const choice = this.question?.choices.find(({ id }) => id === this.choice);
    const shot = this.shots.find(({ target }) => target === this.target);
    if (choice) return { label: choice.label, run: () => this.answer(choice.id) };
    if (aim) return { label: CONFIRM[aim.aim], run: () => this.previewer.confirm() };
    if (!shot) return null;
    return { label: `Fire at ${nameOf(this.table.board, shot.target)}`, run: () => this.battle.play(shot.command!) };
  }

  /** The button that Enter presses when no ship has anything left to do. */
  get lastAction(): Schemas["Action"] | undefined {
    const { ready, actions } = this.table.controls;
    return this.primary || ready.length ? undefined : actions.find((action) => !action.ban);
  }

  owns(id: string): boolean {
    return Object.hasOwn(this.table.controls.ships, id);
  }

  /** Takes up a new table, keeping the ship in hand while it can still move or fire its guns. */
  begin(table: Table): void {
    const { ready } = table.controls;
    const { board, question } = this.table;
    const samePhase = board.phase === table.board.phase && board.turn === table.board.turn && !question;
    this.table = table;
    this.choice = this.question ? firstChoice(this.question) : "";
    const subject = table.question?.subject ?? "";
    if (subject in table.board.ships) this.select(subject);
    else if (samePhase && ready.includes(this.selected) && (this.controls?.move || this.shots.length)) {
      this.select(this.selected);
    } else this.select(ready[0] ?? this.selected);
  }

  select(id: string): void {
    this.selected = id;
    this.inspected = "";
    this.previewer.clear();
    const { ship, controls } = this;
    this.target = this.shots[0]?.target ?? "";
    if (!ship || !controls || this.question) return;
    if (controls.deploy) this.previewer.point(deployAim(this.table.board, ship, controls.deploy));
    else if (controls.move) this.previewer.point(moveAim(ship, controls.move));
    else if (!this.target) this.aimTorpedoes();
  }

  /** A click on a ship or marker: takes the player's own in hand, and targets or inspects any other. */
  pick(id: string): void {
    const own = this.owns(id) && this.live && !this.question;
    if (own && id !== this.selected) return this.select(id);
    this.inspected = id === this.selected ? "" : id;
    if (this.previewer.aim?.aim === "launch" || !this.shots.some((shot) => shot.target === id)) return;
    this.previewer.clear();
    this.target = id;
  }

  setTarget(id: string): void {
    this.previewer.clear();
    this.target = id;
    this.inspected = "";
  }

  splitFire(shot: ShotPreview, weapon: Schemas["FireAim"]["weapon"] = shot.volleys[0].weapon): void {
    this.target = shot.target;
    this.previewer.clear();
    this.previewer.point(splitAim(this.selected, shot, weapon));
  }

  answer(choice: string): void {
    this.battle.play({ do: "answer", choice });
  }

  cycleShip(step: number): void {
    const { ready } = this.table.controls;
    if (ready.length) this.select(cycled(ready, this.selected, step));
  }

  /** Steps through the question's choices, or else the targets. */
  cycleOption(step: number): void {
    if (this.question) this.choice = cycled(this.question.choices.map(({ id }) => id), this.choice, step);
    else if (this.shots.length) this.setTarget(cycled(this.shots.map(({ target }) => target), this.target, step));
  }

  aimTorpedoes(): void {
    if (!this.ship || !this.controls?.launch) return;
    this.previewer.clear();
    this.previewer.point(launchAim(this.table.board, this.ship, this.controls.launch));
  }

  /** Points the ghost or the salvo at a place. */
  pointAt(to: Point): void {
    const { aim } = this.previewer;
    this.inspected = "";
    if (aim?.aim === "move") this.previewer.point({ ...aim, to, heading: null });
    else if (aim && aim.aim !== "fire") this.previewer.point({ ...aim, to });
  }

  /** Ends the move on a heading, as near to `to` as the ship can. */
  face(to: Point, heading: number): void {
    const { aim } = this.previewer;
    if (aim?.aim === "move") this.previewer.point({ ...aim, to, heading });
  }

  splitSalvo(change: Partial<Schemas["LaunchAim"]>): void {
    const { aim } = this.previewer;
    if (aim?.aim === "launch") this.previewer.point({ ...aim, ...change });
  }

  /** Shifts the aim. It starts from the ghost, so that pushing against a limit builds up no slack. */
  nudge(dx: number, dy: number): void {
    const from = this.#aimedAt();
    if (from) this.pointAt([from[0] + dx, from[1] + dy]);
  }

  /** Turns the ghost, or swings the salvo (with `second`, the other half of a split one), to starboard. */
  turn(degrees: number, second = false): void {
    const { aim, preview, pending } = this.previewer;
    const from = this.#aimedAt();
    if (!aim || !from || !this.ship) return;
    if (aim.aim === "move") {
      const heading = (pending ? aim.heading : null) ?? preview?.heading ?? this.ship.heading;
      this.face(from, heading + degrees);
    } else if (aim.aim === "launch") {
      const { at } = this.ship;
      const swung = (to: Point) => ahead(at, bearing(at, to) + degrees, this.controls!.launch!.speed);
      if (second && aim.split_to) this.splitSalvo({ split_to: swung(preview?.lanes[1]?.end ?? aim.split_to) });
      else this.pointAt(swung(from));
    }
  }

  #aimedAt(): Point | undefined {
    const { aim, preview, pending } = this.previewer;
    if (!aim || aim.aim === "fire") return;
    return pending || !preview ? aim.to : (preview.lanes[0]?.end ?? preview.at);
  }
}
