<!-- @component A bombardment, in play or as a replay. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { cameraKey, refocus, shortcut } from "../game/keys";
  import Help from "../panels/Help.svelte";
  import Icon from "../panels/Icon.svelte";
  import Log from "../panels/Log.svelte";
  import Menu from "../panels/Menu.svelte";
  import Notices from "../panels/Notices.svelte";
  import Result from "../panels/Result.svelte";
  import Screen from "../panels/Screen.svelte";
  import Timeline from "../panels/Timeline.svelte";
  import TopBar from "../panels/TopBar.svelte";
  import { links } from "../router.svelte";
  import { levelKey, orderKey, SIEGE_KEYS } from "./keys";
  import Muster from "./Muster.svelte";
  import { Orders } from "./orders.svelte";
  import OrdersLayer from "./OrdersLayer.svelte";
  import PieceCard from "./PieceCard.svelte";
  import PostingControls from "./PostingControls.svelte";
  import { PHASES, RULESET, type Siege } from "./siege.svelte";
  import SiegePrompt from "./SiegePrompt.svelte";
  import { inPlay, Sight } from "./sight.svelte";
  import Sky from "./Sky.svelte";
  import TaskControls from "./TaskControls.svelte";

  let { siege, replay }: { siege: Siege; replay: boolean } = $props();

  const orders = untrack(() => new Orders(siege));
  const { playback, id } = orders.siege;
  const sight = new Sight(() => playback.board, home);
  const replayLink = links.replay(id, RULESET);
  if (untrack(() => replay)) playback.seek(0);

  let dialog = $state<"" | "help" | "result">("");
  let timeline = $state<Timeline>();
  const close = () => (dialog = "");

  const table = $derived(siege.table!);
  const board = $derived(playback.board);
  const caughtUp = $derived(!replay && !siege.behind && orders.table === table);
  const drafted = $derived(caughtUp ? orders.drafted : []);
  const shown = $derived(caughtUp || replay ? orders.selected || (replay ? playback.protagonist : "") : playback.protagonist);
  const piece = $derived(drafted.find(({ id }) => id === shown) ?? board.pieces[shown]);
  const posting = $derived(orders.postings.find(({ piece }) => piece === shown));
  const ready = $derived(caughtUp ? [...orders.ready, ...drafted.map(({ id }) => id)] : []);
  const stage = $derived(`${board.turn} ${board.side} ${board.phase} ${drafted[0]?.id} ${caughtUp && table.question?.kind}`);

  /** The city while it is laid out, the whole table while pieces may go anywhere, and otherwise the battle. */
  function home() {
    if (drafted[0]?.kind === "section") return drafted.map(({ at }) => at);
    const wide = board.phase === "deployment" || table.question?.choices.some(({ at }) => at);
    return wide ? [] : inPlay(board).flatMap(({ kind, at }) => (kind === "satellite" ? [] : [at]));
  }

  $effect(() => {
    const settled = siege.behind || replay ? null : table;
    if (!settled) return;
    untrack(() => orders.begin(settled));
    if (settled.result) dialog = "result";
  });

  $effect(() => (replay ? undefined : siege.keepRunning()));

  $effect(() => {
    void stage;
    untrack(() => sight.follow());
  });

  $effect(() => {
    const actor = caughtUp ? board.pieces[orders.task?.piece ?? ""] : undefined;
    if (actor) untrack(() => sight.reveal([actor.at]));
  });

  function onkeydown(event: KeyboardEvent) {
    const key = shortcut(event);
    if (key.startsWith("arrow") && document.activeElement?.role === "log") return;
    if (key === "escape") siege.notice = null;
    if (key === "?") dialog = "help";
    else if (cameraKey(sight, key, event.shiftKey) || levelKey(sight, key)) sight.focus();
    else if (replay) {
      if (!timeline?.press(key)) return;
    } else if (siege.behind && [" ", "enter", "escape"].includes(key)) playback.skip();
    else if (!orders.live || !orderKey(orders, key, event.shiftKey, event.repeat)) return;
    event.preventDefault();
  }
</script>

<svelte:window {onkeydown} onclick={(event) => !dialog && refocus(sight, event)} />

<Screen busy={!replay && (!orders.live || orders.previewer.pending || (table.running && !siege.paused))}>
  {#snippet top()}
    <TopBar {board} sequence={PHASES}>
      {#if replay}
        <a class="button" href={links.game(id, RULESET)}>Leave the replay</a>
      {:else if table.seat}
        <button aria-disabled={!!table.undo_ban} title={table.undo_ban?.reason} onclick={() => siege.undo()}>
          <Icon name="undo" /> Undo
        </button>
      {/if}
      <button aria-label="Controls and keys" onclick={() => (dialog = "help")}>?</button>
      <Menu {id} positions={false}>
        {#if !replay}<a class="button quiet" href={replayLink}>Replay</a>{/if}
      </Menu>
    </TopBar>
    {#if dialog === "help"}
      <Help keys={SIEGE_KEYS} onclose={close}>
        <p>
          Each piece starts with the computer’s suggestion. Drag the ghost or tap the table to change a move, and tap a
          target to change a shot. The rungs beside a ship are its altitude, and the buttons under the table fade a level
          out.
        </p>
      </Help>
    {:else if dialog === "result" && table.result}
      <Result {table} result={table.result} replay={replayLink} onclose={close} />
    {/if}
  {/snippet}

  {#snippet plot()}
    <Sky
      {siege}
      {sight}
      {drafted}
      selected={shown}
      ontap={(at, under) => (replay ? (orders.selected = under[0]?.id ?? "") : orders.tap(at, under, 30 * sight.unit))}
    >
      {#if caughtUp}<OrdersLayer {orders} {sight} />{/if}
    </Sky>
    <Notices battle={siege} />
  {/snippet}

  {#snippet prompt()}
    {#if replay}
      <Timeline {playback} bind:this={timeline} />
    {:else}
      <SiegePrompt {orders} replay={replayLink} onresult={() => (dialog = "result")} />
    {/if}
  {/snippet}

  {#snippet card()}
    <PieceCard {piece} designs={table.designs}>
      {#if caughtUp && posting}
        <PostingControls {orders} {posting} />
      {:else if caughtUp && orders.task?.piece === shown && shown}
        <TaskControls {orders} task={orders.task} />
      {/if}
    </PieceCard>
  {/snippet}

  {#snippet log()}
    <Muster {board} current={shown} {ready} onpick={(id) => (caughtUp ? orders.pick(id) : (orders.selected = id))} />
    <Log {playback} />
  {/snippet}
</Screen>
