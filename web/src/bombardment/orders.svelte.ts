import type { Point } from "../api/types";
import { distance, nearest } from "../game/geometry";
import { Previewer } from "../game/previewer.svelte";
import type { Aim, Command, Piece, Posting, Preview, Siege, Table, Task } from "./siege.svelte";

const after = <T>(items: T[], item: T | undefined, by: number): T | undefined =>
  items.at(item === undefined || !items.includes(item) ? 0 : (items.indexOf(item) + by) % items.length);

/** What the player has in hand: a task of one piece, and the command that it is being aimed into. */
export class Orders {
  readonly previewer: Previewer<Aim, Preview>;
  /** The table as it was when the animation last caught up. */
  table: Table;
  task = $state.raw<Task | null>(null);
  selected = $state("");
  /** The highlighted answer. */
  choice = $state("");
  /** Ending the phase while ships would fall takes a second press. */
  warned = $state(false);

  constructor(readonly siege: Siege) {
    this.previewer = new Previewer(siege);
    this.table = $state.raw(siege.table!);
  }

  readonly live = $derived.by(() => this.siege.idle && this.table === this.siege.table);
  readonly tasks = $derived.by(() => this.table.controls.tasks);
  readonly ready = $derived(this.tasks.map(({ piece }) => piece).filter((id, i, all) => all.indexOf(id) === i));
  readonly preview = $derived.by(() => this.previewer.preview);
  readonly command = $derived(this.preview?.command ?? this.task?.command);
  readonly postings = $derived(this.command?.do === "arrange" ? this.command.postings : []);

  /** The pieces being set up, as they would stand. */
  readonly drafted = $derived(
    this.postings.map(({ piece, at, heading, troops, turn }): Piece => {
      const waiting = this.table.board.pieces[piece];
      const aloft = waiting.kind === "ship" || waiting.kind === "satellite";
      const [width, height] = this.table.board.table;
      const inwards = (Math.atan2(width / 2 - at[0], height / 2 - at[1]) * 180) / Math.PI;
      return {
        ...waiting,
        at,
        heading: waiting.kind === "ship" ? inwards : heading,
        level: aloft ? 3 : 0,
        troops: aloft ? waiting.troops : troops,
        status: turn ? "waiting" : "active",
      };
    }),
  );

  readonly primary = $derived.by(() => {
    if (this.table.question) return { label: "", run: () => this.answer(this.choice) };
    if (this.task) return { label: this.preview?.label ?? this.task.label, run: () => this.previewer.confirm() };
    return this.table.controls.can_end ? { label: "End the phase", run: () => this.endPhase() } : null;
  });

  /** Takes up the next thing worth doing, with the same piece if it has more. */
  begin(table: Table): void {
    const last = table.board.phase === this.table.board.phase ? this.task?.piece : "";
    [this.table, this.warned] = [table, false];
    this.choice = table.question?.advice ?? "";
    const advised = table.controls.tasks.filter((task) => task.advised);
    const scan = advised.find(({ command }) => command.do === "use" && command.system === "scan");
    this.takeUp(scan ?? advised.find(({ piece }) => piece === last) ?? advised[0] ?? null);
    if (!table.question?.throw) this.selected ||= table.question?.subject ?? "";
  }

  takeUp(task: Task | null): void {
    this.previewer.clear();
    this.task = task;
    this.selected = task?.piece ?? "";
    if (task) this.aim(task.command);
  }

  aim(command: Command | Aim): void {
    if (command.do !== "answer" && command.do !== "end-phase") this.previewer.point(command);
  }

  /** Changes part of the command in hand. */
  amend(changes: object): void {
    const asked = this.previewer.aim;
    const command = this.previewer.pending && asked?.do !== "suggest" ? asked : this.command;
    if (command) this.aim({ ...command, ...changes });
  }

  post(piece: string, changes: Partial<Posting>): void {
    const asked = this.previewer.aim;
    const postings = asked?.do === "arrange" ? asked.postings : this.postings;
    this.selected = piece;
    this.aim({ do: "arrange", postings: postings.map((one) => (one.piece === piece ? { ...one, ...changes } : one)) });
  }

  shuffle(): void {
    this.aim({ do: "suggest", seed: Math.floor(Math.random() * 2 ** 32) });
  }

  choose({ command }: Task["choices"][number]): void {
    const now = this.command;
    if (command.do === "send" && now?.do === "send") this.aim({ ...command, squads: now.squads });
    else if (command.do === "fly" && now?.do === "fly" && steered(command) && steered(now)) this.amend({ drive: command.drive });
    else this.aim(command);
  }

  /** A piece with something to do is taken in hand, and any other is only looked at. */
  pick(id: string): void {
    const task = this.tasks.find(({ piece }) => piece === id);
    if (task && task.piece !== this.task?.piece) this.takeUp(task);
    this.selected = id;
  }

  /** Sends the piece in hand, or its troops, to a place. */
  sendTo(to: Point): void {
    const command = this.command;
    if (command?.do === "arrange") this.post(this.selected, { at: to });
    else if (command?.do === "send") this.amend({ to, target: "" });
    else if (command?.do === "fly") this.amend({ to, ram: "", drive: steered({ ...command, ram: "" }) ? command.drive : "main" });
    if (this.task?.piece) this.selected = this.task.piece;
  }

  /** `under` are the pieces at the place. Tapping again steps through those that are stacked there. */
  tap(at: Point, under: Piece[], reach: number): void {
    const ids = under.map(({ id }) => id);
    const gates = this.table.question?.choices.filter((choice) => choice.at) ?? [];
    const gate = nearest(gates, (choice) => distance(choice.at!, at), reach);
    const choices = ids.flatMap((id) => this.task?.choices.filter(({ target }) => target === id) ?? []);
    const other = ids.find((id) => id !== this.task?.piece && this.ready.includes(id));
    if (!this.live) this.selected = ids[0] ?? "";
    else if (gate) this.answer(gate.id);
    else if (choices.length) this.choose(after(choices, this.chosen, 1)!);
    else if (other) this.pick(other);
    else if (this.command?.do === "fly" || (!ids.length && this.command && this.command.do !== "use")) this.sendTo(at);
    else this.selected = after(ids, this.selected, 1) ?? this.task?.piece ?? "";
  }

  readonly chosen = $derived.by(() => {
    const now = this.command;
    return this.task?.choices.find(({ command, target }) =>
      now?.do === "fly" && command.do === "fly"
        ? command.drive === now.drive && command.ram === now.ram
        : !!now && "target" in now && now.target === target,
    );
  });

  nudge(dx: number, dy: number): void {
    const from = this.postings.find(({ piece }) => piece === this.selected)?.at ?? this.preview?.at;
    if (from) this.sendTo([from[0] + dx, from[1] + dy]);
  }

  cycleOption(by: number): void {
    const { question } = this.table;
    if (question) this.choice = after(question.choices.map(({ id }) => id), this.choice, by)!;
    else if (this.task?.choices.length) this.choose(after(this.task.choices, this.chosen, by)!);
  }

  cyclePiece(by: number): void {
    const ids = this.postings.length ? this.postings.map(({ piece }) => piece) : this.ready;
    if (ids.length) this.pick(after(ids, this.task?.piece || this.selected, by)!);
  }

  cycleTask(): void {
    const own = this.tasks.filter(({ piece }) => piece === this.task?.piece);
    if (own.length > 1) this.takeUp(after(own, this.task!, 1)!);
  }

  answer(choice: string): void {
    this.siege.play({ do: "answer", choice });
  }

  endPhase(): void {
    if (this.table.controls.warning && !this.warned) this.warned = true;
    else this.siege.play({ do: "end-phase" });
  }
}

/** Whether a move goes where the player points. */
export const steered = ({ drive, ram }: { drive: string; ram: string }) =>
  !ram && ["main", "thrusters", "tunnelling"].includes(drive);
