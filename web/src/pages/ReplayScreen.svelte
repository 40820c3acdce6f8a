<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { api } from "../api/client";
  import type { Schemas } from "../api/types";
  import Missions from "../cards/Missions.svelte";
  import type { Battle } from "../game/battle.svelte";
  import { isShip, pieceOf } from "../game/board";
  import { cameraKey, shortcut } from "../game/keys";
  import ChancePlot from "../panels/ChancePlot.svelte";
  import Log from "../panels/Log.svelte";
  import Menu from "../panels/Menu.svelte";
  import Roster from "../panels/Roster.svelte";
  import Screen from "../panels/Screen.svelte";
  import ShipPanel from "../panels/ShipPanel.svelte";
  import Timeline from "../panels/Timeline.svelte";
  import TopBar from "../panels/TopBar.svelte";
  import Arcs from "../plot/Arcs.svelte";
  import { Camera } from "../plot/camera.svelte";
  import { pieceAt } from "../plot/picking";
  import Plot from "../plot/Plot.svelte";
  import { links } from "../router.svelte";

  let { battle }: { battle: Battle } = $props();

  const playback = untrack(() => battle.playback);
  const camera = new Camera(() => playback.board);
  playback.seek(0);

  let timeline = $state<Timeline>();
  let selected = $state("");
  let chances = $state.raw<Schemas["Chances"]>();
  const board = $derived(playback.board);
  const piece = $derived(pieceOf(board, selected || playback.protagonist));
  const turn = $derived(`${board.turn} ${board.side} ${board.phase === "deployment"}`);

  onMount(() => {
    api.chances(battle.id, battle.table!.seat).then(
      (found) => (chances = found),
      (error) => battle.recover(error),
    );
  });

  $effect(() => {
    void turn;
    untrack(() => camera.follow());
  });

  function onkeydown(event: KeyboardEvent) {
    const key = shortcut(event);
    if (timeline?.press(key) || cameraKey(camera, key, event.shiftKey)) event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />

<Screen>
  {#snippet top()}
    <TopBar {board}>
      <a class="button" href={links.game(battle.id)}>Leave the replay</a>
      <Menu id={battle.id} />
    </TopBar>
  {/snippet}

  {#snippet plot()}
    <Plot {playback} {camera} ontap={(at) => (selected = pieceAt(board, at, camera.unit))}>
      {#if selected && piece && isShip(piece) && piece.status === "active" && !playback.scene}
        <Arcs ship={piece} pose={piece} bands={board.range_bands} unit={camera.unit} />
      {/if}
    </Plot>
  {/snippet}

  {#snippet prompt()}
    <Timeline {playback} bind:this={timeline}>
      {#if chances}<ChancePlot {chances} {playback} />{:else}<div class="awaited"></div>{/if}
    </Timeline>
  {/snippet}

  {#snippet card()}<ShipPanel {piece} onclose={selected ? () => (selected = "") : undefined} />{/snippet}

  {#snippet log()}
    <Roster {board} current={selected} onpick={(id) => (selected = id)} />
    <Missions {board} game={battle.id} />
    <Log {playback} />
  {/snippet}
</Screen>

<style>
  /* Holds the chart's place, so that the table does not jump when it comes. */
  .awaited {
    height: 72px;
    grid-column: 1 / -1;
  }
</style>
