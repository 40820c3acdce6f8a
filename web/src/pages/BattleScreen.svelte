<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { api } from "../api/client";
  import type { Schemas } from "../api/types";
  import { Hand } from "../cards/hand.svelte";
  import HandTray from "../cards/HandTray.svelte";
  import LiftedCard from "../cards/LiftedCard.svelte";
  import Card from "../cards/Card.svelte";
  import Missions from "../cards/Missions.svelte";
  import type { Battle } from "../game/battle.svelte";
  import { isShip, pieceOf } from "../game/board";
  import { Counsel } from "../game/counsel.svelte";
  import { Helm } from "../game/helm.svelte";
  import { aimKey, cameraKey, commandKey, refocus, shortcut } from "../game/keys";
  import { nameOf } from "../game/words";
  import Help from "../panels/Help.svelte";
  import HintNote from "../panels/HintNote.svelte";
  import Icon from "../panels/Icon.svelte";
  import Log from "../panels/Log.svelte";
  import Menu from "../panels/Menu.svelte";
  import Notices from "../panels/Notices.svelte";
  import Prompt from "../panels/Prompt.svelte";
  import Result from "../panels/Result.svelte";
  import Roster from "../panels/Roster.svelte";
  import Screen from "../panels/Screen.svelte";
  import ShipControls from "../panels/ShipControls.svelte";
  import ShipPanel from "../panels/ShipPanel.svelte";
  import StandingOrders from "../panels/StandingOrders.svelte";
  import ToolCard from "../panels/ToolCard.svelte";
  import TopBar from "../panels/TopBar.svelte";
  import Arcs from "../plot/Arcs.svelte";
  import { Camera } from "../plot/camera.svelte";
  import { followHelm } from "../plot/following.svelte";
  import HelmLayer from "../plot/HelmLayer.svelte";
  import HintLayer from "../plot/HintLayer.svelte";
  import { tap } from "../plot/picking";
  import Plot from "../plot/Plot.svelte";
  import Reticle from "../plot/Reticle.svelte";
  import { links } from "../router.svelte";

  let { battle }: { battle: Battle } = $props();

  const helm = untrack(() => new Helm(battle, battle.table!));
  const { playback } = helm.battle;
  const hand = new Hand(helm);
  const counsel = new Counsel(helm.battle);
  const camera = new Camera(() => playback.board);

  let dialog = $state<"" | "help" | "standing-orders" | "result">("");
  let kinds = $state.raw<Schemas["StandingOrderKind"][]>([]);
  const close = () => (dialog = "");

  const table = $derived(battle.table!);
  const board = $derived(playback.board);
  const samePhase = $derived(board.phase === helm.table.board.phase && board.side === helm.table.board.side);
  const ready = $derived(samePhase ? helm.pressing : []);
  const inspected = $derived(pieceOf(board, helm.inspected));
  const sideTool = $derived(helm.table.controls.tools.find((tool) => samePhase && tool === helm.tool));
  const inHand = $derived(pieceOf(board, sideTool?.subject ?? (samePhase ? helm.selected : "")));
  const piece = $derived(inspected ?? inHand ?? (sideTool ? undefined : board.ships[playback.protagonist]));
  const ship = $derived(piece && isShip(piece) ? piece : undefined);
  const mission = $derived(board.missions[sideTool?.subject ?? helm.question?.subject ?? ""]);
  const caughtUp = $derived(!battle.behind && helm.table === table);
  const ghost = $derived(inspected ? null : helm.ghost);

  onMount(() => {
    api.catalogue().then(
      (catalogue) => (kinds = catalogue.standing_orders),
      (error) => battle.recover(error),
    );
  });

  $effect(() => {
    const settled = battle.behind ? null : table;
    if (!settled) return;
    untrack(() => helm.begin(settled));
    if (settled.result) dialog = "result";
  });

  $effect(helm.battle.keepRunning);

  followHelm(camera, helm);

  function onkeydown(event: KeyboardEvent) {
    const key = shortcut(event);
    const shift = event.shiftKey;
    if (key.startsWith("arrow") && document.activeElement?.role === "log") return;
    if (key === "escape") battle.notice = null;
    if (key === "?") dialog = "help";
    else if (battle.behind && [" ", "enter", "escape"].includes(key)) playback.skip();
    else if (!event.repeat && counsel.key(key)) camera.focus();
    else if (cameraKey(camera, key, shift) || hand.key(key) || (helm.live && aimKey(helm, key, shift))) camera.focus();
    else if (!helm.live || event.repeat || !commandKey(helm, key, shift)) return;
    event.preventDefault();
  }

  const onclick = (event: MouseEvent) => !dialog && refocus(camera, event);
</script>

<svelte:window {onkeydown} {onclick} />

<Screen busy={!helm.live || helm.previewer.pending || (table.running && !battle.paused)}>
  {#snippet top()}
    <TopBar {board}>
      {#if table.seat}
        <button aria-disabled={!!table.undo_ban} title={table.undo_ban?.reason} onclick={() => battle.undo()}>
          <Icon name="undo" /> Undo
        </button>
        <button aria-disabled={!counsel.offered} title="What the admiral would do next (M)" onclick={() => counsel.ask()}>
          Hint
        </button>
      {/if}
      <button aria-label="Controls and keys" onclick={() => (dialog = "help")}>?</button>
      <Menu id={battle.id}>
        {#if table.seat && !table.result}
          <button class="quiet" onclick={() => (dialog = "standing-orders")}>Standing orders</button>
        {/if}
        <a class="button quiet" href={links.replay(battle.id)}>Replay</a>
      </Menu>
    </TopBar>
    {#if dialog === "help"}
      <Help onclose={close} />
    {:else if dialog === "standing-orders"}
      <StandingOrders {battle} {kinds} onclose={close} />
    {:else if dialog === "result" && table.result}
      {const named = (id: string) => nameOf(table.board, id)}
      <Result {table} result={table.result} replay={links.replay(table.id)} {named} onclose={close} />
    {/if}
  {/snippet}

  {#snippet plot()}
    <Plot {playback} {camera} ontap={(at) => hand.tap(at, camera.unit) || tap(helm, at, camera.unit)}>
      {#if hand.plays.length}
        {#each hand.plays as { subject }, i (i)}
          <Reticle {board} id={subject} unit={camera.unit} label={String(i + 1)} strong />
        {/each}
      {:else if caughtUp}
        {#if ship && (inspected || helm.ship) && (ghost || ship.status === "active")}
          <Arcs {ship} pose={ghost ?? ship} bands={board.range_bands} unit={camera.unit} />
        {/if}
        <HelmLayer {helm} {camera} />
        {#if counsel.hint}<HintLayer hint={counsel.hint} {board} {camera} />{/if}
      {/if}
    </Plot>
    <HandTray {hand} />
    <HintNote {counsel} />
    <Notices {battle} />
  {/snippet}

  {#snippet prompt()}
    <Prompt {helm} {kinds} onresult={() => (dialog = "result")} />
  {/snippet}

  {#snippet card()}
    {#if hand.lifted}<LiftedCard {hand} card={hand.lifted} />{/if}
    {#if mission && !inspected}<div class="mission"><Card face={mission.face} /></div>{/if}
    <ShipPanel piece={mission ? inspected : piece} onclose={inspected && (() => (helm.inspected = ""))}>
      {#if sideTool}
        <div inert={!helm.live}><ToolCard {helm} tool={sideTool} /></div>
      {:else if helm.controls && samePhase}
        <ShipControls {helm} controls={helm.controls} only={inspected?.id} />
      {/if}
    </ShipPanel>
  {/snippet}

  {#snippet log()}
    <Roster {board} current={piece?.id} {ready} onpick={(id) => helm.pick(id)} />
    <Missions {board} game={battle.id} />
    <Log {playback} />
  {/snippet}
</Screen>

<style>
  .mission {
    width: 250px;
    flex: none;
    margin: 12px auto 0;
  }
</style>
