import type { Action, Point, Schemas, ShipControls, ShotPreview, Table, Tool } from "../api/types";
import type { Battle } from "./battle.svelte";
import { locate, pieceOf } from "./board";
import { ahead, bearing, distance } from "./geometry";
import { Previewer } from "./previewer.svelte";
import { deployAim, firstChoice, launchAim, moveAim, splitAim, spoken, toolAim } from "./suggestions";
import { nameOf } from "./words";

const CONFIRM = {
  defence: "Place here",
  deploy: "Deploy here",
  move: "Confirm move",
  launch: "Launch torpedoes",
  fire: "Fire this part",
};

const isOpen = (shot: ShotPreview) => shot.command && !shot.ban;
const primaryTool = (tools: Tool[] = []) => tools.find(({ primary, ban }) => primary && !ban);
const hasTask = ({ move, deploy, launch, shots, tools }: ShipControls) =>
  Boolean(move || deploy || launch || shots.some(isOpen) || primaryTool(tools));

function cycled(ids: string[], current: string, step: number): string {
  const index = ids.indexOf(current);
  return ids.at(index < 0 ? Math.min(step, 0) : (index + step) % ids.length) ?? current;
}

/** What the player has in hand: a piece, its aim, tool or target, or an answer. Pointer and keys act through it. */
export class Helm {
  /** The table that the controls are for. It lags behind the battle's until the animation has caught up. */
  table = $state.raw<Table>()!;
  selected = $state("");
  /** Another piece, whose card is open. */
  inspected = $state("");
  target = $state("");
  choice = $state("");
  tool = $state.raw<Tool | null>(null);
  /** The one of the tool's ghosts that is being placed on its own. */
  adjusting = $state("");
  readonly previewer: Previewer;

  readonly ship = $derived(this.table.board.ships[this.selected] as Schemas["ShipCard"] | undefined);
  readonly marker = $derived(this.table.board.ordnance[this.selected] as Schemas["MarkerCard"] | undefined);
  /** The pieces that have more to do than an optional extra. */
  readonly pressing = $derived(this.table.controls.ready.filter((id) => !this.table.controls.extras.includes(id)));
  /** Those of them that have something to plot or aim. */
  readonly tasks = $derived(this.pressing.filter((id) => hasTask(this.table.controls.ships[id])));
  /** Whether any ship has a shot left. */
  readonly guns = $derived(Object.values(this.table.controls.ships).some(({ shots }) => shots.some(isOpen)));
  readonly controls = $derived(this.owns(this.selected) ? this.table.controls.ships[this.selected] : undefined);
  readonly question = $derived(this.table.question?.seat === this.table.seat ? this.table.question : null);
  readonly shots = $derived(
    (this.controls?.shots ?? []).filter(isOpen).sort((a, b) => {
      const { ships } = this.table.board;
      return +(b.target in ships) - +(a.target in ships) || b.expected - a.expected;
    }),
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
  get ghost(): Schemas["Preview"] | Schemas["Ghost"] | null {
    const { aim, preview } = this.previewer;
    if (aim?.aim === "move" || aim?.aim === "deploy") return preview;
    return preview?.ghosts.find(({ id }) => id === this.selected) ?? null;
  }

  /** The place that the preview has made of the aim: the end of a lane or line, a template or a ghost. */
  get aimPoint(): Point | undefined {
    const { aim, preview } = this.previewer;
    if (!aim || aim.aim === "fire") return;
    if (!preview) return aim.to ?? undefined;
    if (preview.lanes.length) return preview.lanes[0].end;
    if (aim.aim !== "tool" || preview.ghosts.length) return preview.at;
    const run = preview.shapes.find(({ form, points }) => form === "line" && distance(points[0], preview.at) === 0);
    if (run) return run.points.at(-1);
    const from = locate(this.table.board, aim.ship);
    if (!from || distance(from, preview.at) > 0) return preview.at;
    const template = preview.shapes.findLast(({ style, form }) => style === "template" && form !== "polygon");
    return template?.points.at(-1) ?? aim.to ?? undefined;
  }

  /** What the main button and the Enter key do. */
  get primary(): { label: string; run: () => void } | null {
    const { aim } = this.previewer;
    const choice = this.question?.choices.find(({ id }) => id === this.choice);
    const shot = this.shots.find(({ target }) => target === this.target);
    if (choice) return { label: choice.label, run: () => this.answer(choice.id) };
    const run = () => this.previewer.confirm();
    if (aim) return { label: aim.aim === "tool" ? this.tool!.confirm : CONFIRM[aim.aim], run };
    if (!shot) return null;
    return { label: `Fire at ${nameOf(this.table.board, shot.target)}`, run: () => this.battle.play(shot.command!) };
  }

  /** The button that Enter presses when no ship has anything left to do. */
  get lastAction(): Schemas["Action"] | undefined {
    const open = this.primary || this.tasks.length ? [] : this.table.controls.actions.filter(({ ban }) => !ban);
    return open.find(({ command }) => command.do === "end-phase") ?? open[0];
  }

  owns(id: string): boolean {
    return Object.hasOwn(this.table.controls.ships, id);
  }

  /** Takes up a new table, keeping the ship in hand while it can still move or fire its guns. */
  begin(table: Table): void {
    const { ready, tools } = table.controls;
    const { board, question } = this.table;
    const samePhase = board.phase === table.board.phase && board.turn === table.board.turn && !question;
    this.table = table;
    this.choice = this.question ? firstChoice(this.question) : "";
    const subject = table.question?.subject ?? "";
    if (pieceOf(table.board, subject)) this.select(subject);
    else if (samePhase && ready.includes(this.selected) && this.#unfinished()) {
      this.select(this.selected);
    } else this.select(this.tasks[0] ?? this.pressing[0] ?? ready[0] ?? this.selected);
    const tool = primaryTool(tools);
    if (tool && !this.previewer.aim && !this.question) this.takeUp(tool);
  }

  select(id: string): void {
    this.selected = id;
    const tool = this.question ? undefined : primaryTool(this.controls?.tools);
    if (tool) this.takeUp(tool);
    else this.putDown();
  }

  takeUp(tool: Tool): void {
    if (tool.ban) return void (this.battle.notice = tool.ban);
    this.#empty();
    this.tool = tool;
    this.previewer.point(toolAim(tool));
  }

  /** Goes back to the ship's own move, guns or torpedoes. */
  putDown(): void {
    this.#empty();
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
    if (this.tool || this.previewer.aim?.aim === "launch" || !this.shots.some((shot) => shot.target === id)) return;
    this.previewer.clear();
    this.target = id;
  }

  setTarget(id: string): void {
    this.#empty();
    this.target = id;
  }

  act(action: Action): void {
    if (action.ban) this.battle.notice = action.ban;
    else this.battle.play(action.command);
  }

  splitFire(shot: ShotPreview, weapon: Schemas["FireAim"]["weapon"] = shot.volleys[0].weapon): void {
    this.target = shot.target;
    this.tool = null;
    this.previewer.clear();
    this.previewer.point(splitAim(this.selected, shot, weapon));
  }

  answer(choice: string): void {
    this.battle.play({ do: "answer", choice });
  }

  cycleShip(step: number): void {
    const ids = this.pressing.length ? this.pressing : this.table.controls.ready;
    if (ids.length) this.select(cycled(ids, this.selected, step));
  }

  /** Steps through the piece's own aim, its torpedoes and every tool on offer. */
  cycleTool(): void {
    const tools = [...(this.controls?.tools ?? []), ...this.table.controls.tools].filter(({ ban }) => !ban);
    const next = tools[this.tool ? tools.indexOf(this.tool) + 1 : 0];
    if (!this.tool && this.controls?.launch && this.previewer.aim?.aim !== "launch") this.aimTorpedoes();
    else if (next) this.takeUp(next);
    else if (this.ship) this.putDown();
    else this.select(this.selected);
  }

  /** Steps through the ghosts that can be placed on their own, and back to all of them. */
  cycleGhost(): void {
    const ids = this.previewer.preview?.ghosts.flatMap(({ id, adjustable }) => (adjustable ? [id] : [])) ?? [];
    if (ids.length > 1) this.adjusting = cycled(["", ...ids], this.adjusting, 1);
  }

  /** Steps through the question's choices, or else the targets. */
  cycleOption(step: number): void {
    if (this.question) this.choice = cycled(spoken(this.table, this.question).map(({ id }) => id), this.choice, step);
    else if (this.shots.length) this.setTarget(cycled(this.shots.map(({ target }) => target), this.target, step));
  }

  aimTorpedoes(): void {
    if (!this.ship || !this.controls?.launch) return;
    this.#empty();
    this.previewer.point(launchAim(this.table.board, this.ship, this.controls.launch));
  }

  /** Points the ghost, the salvo or the tool at a place. Whatever steers its way there finds its own heading. */
  pointAt(to: Point): void {
    const { aim, preview } = this.previewer;
    this.inspected = "";
    if (aim?.aim === "move") this.previewer.point({ ...aim, to, heading: null });
    else if (aim?.aim === "tool") {
      const steers = preview?.ghosts.some(({ track }) => track.length > 1);
      if (this.tool?.start) this.#aimAll({ ...aim, to, heading: steers ? null : aim.heading });
    } else if (aim && aim.aim !== "fire") this.previewer.point({ ...aim, to });
  }

  /** Ends the move on a heading, as near to `to` as the ship can. */
  face(to: Point, heading: number): void {
    const { aim } = this.previewer;
    if (aim?.aim === "move") this.previewer.point({ ...aim, to, heading });
    else if (aim?.aim === "tool") this.#aimAll({ ...aim, to: aim.to && to, heading });
  }

  /** Places one of the tool's ghosts on its own. */
  adjust(id: string, to: Point, heading: number | null = null): void {
    const { aim } = this.previewer;
    this.adjusting = id;
    if (aim?.aim === "tool") this.previewer.point({ ...aim, adjusted: { ...aim.adjusted, [id]: { to, heading } } });
  }

  setDial(id: string, value: number): void {
    const { aim } = this.previewer;
    if (aim?.aim === "tool") this.previewer.point({ ...aim, dials: { ...aim.dials, [id]: value } });
  }

  splitSalvo(change: Partial<Schemas["LaunchAim"]>): void {
    const { aim } = this.previewer;
    if (aim?.aim === "launch") this.previewer.point({ ...aim, ...change });
  }

  /** Shifts the aim. It starts from the ghost, so that pushing against a limit builds up no slack. */
  nudge(dx: number, dy: number): void {
    const one = this.#adjusted();
    const from = one?.at ?? this.#aimedAt();
    if (from && one) this.adjust(one.id, [from[0] + dx, from[1] + dy]);
    else if (from) this.pointAt([from[0] + dx, from[1] + dy]);
  }

  /** Turns the ghost, or swings the aim (with `second`, the other half of a split salvo), to starboard. */
  turn(degrees: number, second = false): void {
    const { aim, preview, pending } = this.previewer;
    const from = this.#aimedAt() ?? preview?.at;
    const one = this.#adjusted();
    const piece = this.ship ?? this.marker;
    const pivot = piece?.at ?? preview?.at;
    if (!aim || !from) return;
    if (one) this.adjust(one.id, one.at, one.heading + degrees);
    else if (aim.aim === "move" || (aim.aim === "tool" && this.tool?.heading !== null)) {
      this.face(from, ((pending ? aim.heading : null) ?? preview?.heading ?? piece?.heading ?? 0) + degrees);
    } else if (pivot && (aim.aim === "launch" || aim.aim === "tool")) {
      const swung = (to: Point) => ahead(pivot, bearing(pivot, to) + degrees, distance(pivot, to));
      if (second && aim.aim === "launch" && aim.split_to) {
        this.splitSalvo({ split_to: swung(preview?.lanes[1]?.end ?? aim.split_to) });
      } else this.pointAt(swung(from));
    }
  }

  /** Aiming the whole tool lets go of the ghosts that were placed one by one. */
  #aimAll(aim: Schemas["ToolAim"]): void {
    this.adjusting = "";
    this.previewer.point({ ...aim, adjusted: {} });
  }

  #adjusted(): Schemas["Ghost"] | undefined {
    return this.previewer.preview?.ghosts.find(({ id }) => id === this.adjusting);
  }

  #aimedAt(): Point | undefined {
    const { aim, pending } = this.previewer;
    return pending && aim && aim.aim !== "fire" ? (aim.to ?? undefined) : this.aimPoint;
  }

  #empty(): void {
    this.previewer.clear();
    this.tool = null;
    this.inspected = this.adjusting = "";
  }

  /** Whether the piece in hand would lose something if the next one were taken. */
  #unfinished(): boolean {
    const { controls } = this;
    const onlyButtons = this.pressing.includes(this.selected) && !this.tasks.includes(this.selected);
    return Boolean(controls?.move || this.shots.length || primaryTool(controls?.tools) || onlyButtons);
  }
}
