<!-- The table itself, in layers. `under` and `over` are drawn below and above the ships. -->
<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import type { Point } from "../api/types";
  import BlastMarker from "../art/BlastMarker.svelte";
  import { onTable } from "../game/board";
  import { place } from "../game/geometry";
  import type { Playback } from "../game/playback.svelte";
  import { isTravel, stage, travel } from "../game/scenes";
  import type { Camera } from "./camera.svelte";
  import Chart from "./Chart.svelte";
  import Effects from "./Effects.svelte";
  import { placeLabels } from "./labels";
  import MarkerToken from "./MarkerToken.svelte";
  import ShipLabel from "./ShipLabel.svelte";
  import ShipToken from "./ShipToken.svelte";
  import ZoomButtons from "./ZoomButtons.svelte";

  interface Props {
    playback: Playback;
    camera: Camera;
    ontap: (at: Point) => void;
    under?: Snippet;
    over?: Snippet;
  }
  let { playback, camera, ontap, under, over }: Props = $props();

  const board = $derived(playback.board);
  const scene = $derived(playback.scene);
  const unit = $derived(camera.unit);
  const ships = $derived(onTable(board));
  const offsets = $derived(placeLabels(ships, unit));
  const traveller = $derived(scene && isTravel(scene.event) ? scene.event.actor : "");
  const pose = $derived(scene && traveller ? travel(scene, playback.progress) : null);

  $effect(() => {
    if (scene) untrack(() => camera.reveal(stage(scene)));
  });
</script>

<div class="plot">
  <!-- The page handles this element's keys, which work wherever the focus is. -->
  <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions -->
  <svg
    role="application"
    aria-label="Plotting table"
    tabindex="-1"
    onclick={(event) => ontap(camera.under(event))}
    {@attach camera.attach}
  >
    <g transform={camera.view.toString()}>
      <Chart {board} {unit} />
      {@render under?.()}
      {#each Object.entries(board.blast_markers) as [id, at] (id)}
        <g transform={place(at)}><BlastMarker radius={board.blast_radius} {id} /></g>
      {/each}
      {#each ships as ship (ship.id)}
        <ShipToken {ship} {unit} pose={ship.id === traveller ? pose! : ship} />
      {/each}
      {#each Object.values(board.ordnance) as marker (marker.id)}
        <MarkerToken {marker} {unit} pose={marker.id === traveller ? pose! : marker} />
      {/each}
      {#each ships as ship, i (ship.id)}
        <ShipLabel {ship} {unit} at={ship.id === traveller ? pose!.at : ship.at} offset={offsets[i]} />
      {/each}
      {@render over?.()}
      {#if scene}<Effects {scene} {unit} t={playback.progress} />{/if}
    </g>
  </svg>
  {#if scene?.event.kind === "turn"}<h2>{scene.event.text}</h2>{/if}
  <ZoomButtons {camera} />
</div>

<style>
  .plot {
    position: relative;
    height: 100%;
    overflow: hidden;
    background: #04070c;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    outline: none;
    cursor: crosshair;
    touch-action: none;
    user-select: none;
    -webkit-user-select: none;
  }
  svg > g {
    pointer-events: none;
  }
  svg :global(.hair) {
    fill: none;
    vector-effect: non-scaling-stroke;
  }
  svg :global(.caption) {
    font-size: 12px;
    text-anchor: middle;
    text-rendering: geometricPrecision;
    paint-order: stroke;
    stroke: var(--bg);
    stroke-width: 3px;
    stroke-linejoin: round;
  }
  h2 {
    position: absolute;
    inset: 24px 0 auto;
    margin: 0;
    padding: 10px;
    background: linear-gradient(90deg, transparent, #0f1621ee 30% 70%, transparent);
    color: var(--accent);
    text-align: center;
    pointer-events: none;
  }
</style>
