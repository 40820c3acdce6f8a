<!--
  The table itself. All that is at rest is one picture, which the camera slides about without redrawing it. Only the
  upper layer, with the `children` and the animation, is drawn in every frame.
-->
<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import type { Point } from "../api/types";
  import BlastMarker from "../art/BlastMarker.svelte";
  import { onTable } from "../game/board";
  import { place } from "../game/geometry";
  import { arrange } from "../game/layout.svelte";
  import type { Playback } from "../game/playback.svelte";
  import { stage, travel } from "../game/scenes";
  import { shapeAt } from "../game/shapes";
  import Briefing from "../panels/Briefing.svelte";
  import type { Camera } from "./camera.svelte";
  import Chart from "./Chart.svelte";
  import Effects from "./Effects.svelte";
  import Explanation from "./Explanation.svelte";
  import { placeLabels } from "./labels";
  import Pieces from "./Pieces.svelte";
  import ZoomButtons from "./ZoomButtons.svelte";

  interface Props {
    playback: Playback;
    camera: Camera;
    ontap: (at: Point) => void;
    children?: Snippet;
  }
  let { playback, camera, ontap, children }: Props = $props();

  const BANNERS = ["turn", "flare", "radiation"];

  const board = $derived(playback.board);
  const scene = $derived(playback.scene);
  const unit = $derived(camera.unit);
  const ships = $derived(board.ships);
  const width = $derived(board.table[0]);
  const labels = $derived(placeLabels(onTable({ ships }), unit, width));
  const travellers = $derived(scene?.travels.map(({ actor }) => actor) ?? []);
  const poses = $derived(
    new Map(scene?.travels.map((event) => [event.actor, travel(scene, event, playback.progress)])),
  );
  let pointer = $state.raw<Point | null>(null);
  const explained = $derived(pointer && shapeAt(Object.values(board.overlays), pointer));

  $effect.pre(() => arrange(board));
  $effect(() => {
    if (scene) untrack(() => camera.reveal(stage(scene)));
  });
</script>

<div class="plot">
  <!-- The page handles this element's keys, which work wherever the focus is. -->
  <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions -->
  <div
    class="frame"
    role="application"
    aria-label="Plotting table"
    tabindex="-1"
    onclick={(event) => ontap((pointer = camera.under(event)))}
    onpointermove={(event) => event.buttons || (pointer = camera.under(event))}
    onpointerleave={(event) => event.pointerType === "mouse" && (pointer = null)}
    {@attach camera.attach}
  >
    <div class={["lower", { stretched: camera.stretched }]} style:transform={camera.slide}>
      <svg>
        <g transform="scale({1 / unit})">
          <Chart {board} {unit} />
          {#each Object.entries(board.blast_markers) as [id, at] (id)}
            <g transform={place(at)}><BlastMarker radius={board.blast_radius} {id} /></g>
          {/each}
          <Pieces {board} {unit} {labels} shown={(id) => !travellers.includes(id)} />
        </g>
      </svg>
    </div>
    <svg class="upper">
      <g transform={camera.transform}>
        {@render children?.()}
        {#if scene}
          <Pieces {board} {unit} {labels} {poses} shown={(id) => travellers.includes(id)} />
          <Effects {scene} {unit} t={playback.progress} />
        {/if}
      </g>
    </svg>
  </div>
  {#if explained}<Explanation shape={explained} />{/if}
  {#if scene && BANNERS.includes(scene.event.kind)}<h2>{scene.event.text}</h2>{/if}
  <header><Briefing {board} /><ZoomButtons {camera} {board} /></header>
</div>

<style>
  .plot {
    position: relative;
    height: 100%;
    overflow: clip;
    background: #04070c;
  }
  .frame {
    position: absolute;
    width: 100%;
    height: 100%;
    outline: none;
    cursor: crosshair;
    touch-action: none;
    user-select: none;
    -webkit-user-select: none;
  }
  .lower {
    position: absolute;
    transform-origin: 0 0;
    pointer-events: none;
  }
  /* This spares a redraw at each step of a zoom. Left on, it would keep the old, blurred picture afterwards. */
  .stretched {
    will-change: transform;
  }
  .upper {
    position: absolute;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  .lower svg {
    display: block;
    overflow: visible;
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
  header {
    position: absolute;
    inset: 8px 8px auto;
    display: flex;
    align-items: start;
    gap: 8px;
    pointer-events: none;
  }
  header > :global(*) {
    pointer-events: auto;
  }
  h2 {
    position: absolute;
    inset: 52px 0 auto;
    margin: 0;
    padding: 10px;
    background: linear-gradient(90deg, transparent, #0f1621ee 30% 70%, transparent);
    color: var(--accent);
    text-align: center;
    pointer-events: none;
  }
</style>
