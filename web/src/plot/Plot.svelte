<!-- The table of a battle, with the `children` and the animation above it. -->
<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import type { Point } from "../api/types";
  import BlastMarker from "../art/BlastMarker.svelte";
  import { onTable } from "../game/board";
  import { place } from "../game/geometry";
  import { arrange, surfaces } from "../game/layout.svelte";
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
  import Stage from "./Stage.svelte";
  import ZoomButtons from "./ZoomButtons.svelte";

  interface Props {
    playback: Playback;
    camera: Camera;
    ontap: (at: Point) => void;
    children?: Snippet;
  }
  let { playback, camera, ontap, children: layer }: Props = $props();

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

<Stage {camera} {ontap} banner={scene && BANNERS.includes(scene.event.kind) ? scene.event.text : ""} bind:pointer>
  {#snippet lower()}
    <Chart {board} {unit} />
    {#each Object.entries(board.blast_markers) as [id, at] (id)}
      <g transform={place(at)}><BlastMarker radius={board.blast_radius} {id} /></g>
    {/each}
    <Pieces {board} {unit} {labels} shown={(id) => !travellers.includes(id)} />
  {/snippet}
  {#snippet upper()}
    {@render layer?.()}
    {#if scene}
      <Pieces {board} {unit} {labels} {poses} shown={(id) => travellers.includes(id)} />
      <Effects {scene} {unit} t={playback.progress} />
    {/if}
  {/snippet}
  {#if explained}<Explanation shape={explained} />{/if}
  {#snippet header()}
    <Briefing {board} />
    <ZoomButtons {camera}>
      {#each board.surfaces.length ? surfaces(board) : [] as surface (surface.left)}
        {const { name, left, width } = $derived(surface)}
        {const ships = $derived(onTable(board).filter(({ at }) => at[0] >= left && at[0] <= left + width).length)}
        <button title="Look at it" onclick={() => camera.reframe(surface)}>{name} <b>{ships}</b></button>
      {/each}
    </ZoomButtons>
  {/snippet}
</Stage>

<style>
  button {
    padding: 0 9px;
    background: #0f1621cc;
    color: var(--muted);
    font-size: 13px;
    white-space: nowrap;
  }
</style>
