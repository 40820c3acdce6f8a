<!-- One of the board's overlays or a preview's shapes. -->
<script lang="ts">
  import type { Shape } from "../api/types";
  import Cloud from "../art/terrain/Cloud.svelte";
  import Minefield from "../art/terrain/Minefield.svelte";
  import Rocks from "../art/terrain/Rocks.svelte";
  import World from "../art/terrain/World.svelte";
  import { colour } from "../game/board";
  import { ahead, place } from "../game/geometry";
  import { middle, outline } from "../game/shapes";

  let { shape, unit, id = "", sun = -45 }: { shape: Shape; unit: number; id?: string; sun?: number } = $props();

  const SIDED = ["zone", "contact", "link", "minefield", "sensors"];
  const SOLID = ["planet", "moon", "gas-cloud", "asteroid-field", "minefield", "warp-rift"];
  /** Terrain speaks for itself, so it is named only from close up, in centimetres per pixel. */
  const NAMED = 1 / 9;

  const { style, form, points, radius } = $derived(shape);
  const centre = $derived(middle(points));
  const seed = $derived(`${id} ${points[0]}`);
  const ink = $derived(shape.side && SIDED.includes(style) ? colour(shape.side) : null);
  /** A circle's label sits on its rim, which tells circles with one centre apart. */
  const onRim = $derived(form === "circle");
  const below = $derived(SOLID.includes(style) || style === "contact");
  const rim = $derived(Math.max(radius, (style === "danger" ? 22 : 11) * unit));
  const anchor = $derived(onRim ? ahead(centre, below ? 180 : 0, rim) : centre);
</script>

<g class={style} style:color={ink} data-shape={style}>
  {#if style === "planet" || style === "moon"}
    <g transform={place(centre)}><World {radius} moon={style === "moon"} {sun} {seed} /></g>
  {:else if style === "gas-cloud" || style === "warp-rift"}
    <Cloud {shape} {seed} rift={style === "warp-rift"} />
  {:else if style === "asteroid-field"}
    <Rocks {shape} {seed} {sun} />
  {:else if style === "minefield"}
    <Minefield {shape} {seed} />
  {:else if style === "contact" && form === "circle"}
    <g transform={place(centre, 0, unit)} stroke="currentColor" fill="none">
      <circle r={Math.max(11, radius / unit)} fill="currentColor" fill-opacity="0.12" stroke-dasharray="3 3" />
      <path d="M0,-7l7,7 -7,7 -7,-7z" fill="var(--bg)" stroke-width="1.5" />
      <circle r="1.8" fill="currentColor" />
    </g>
  {:else}
    <path class={["plain", form]} d={outline(shape)} clip-path={form === "circle" || style === "sensors" ? "url(#tables)" : null} />
  {/if}
  {#if shape.label && (!SOLID.includes(style) || unit < NAMED)}
    <text class="caption" transform={place(anchor, 0, unit)} y={onRim && below ? 14 : -5}>{shape.label}</text>
  {/if}
</g>

<style>
  g[data-shape] {
    color: var(--muted);
  }
  text {
    fill: currentColor;
  }
  .plain {
    fill: currentColor;
    fill-opacity: var(--fill, 0.07);
    fill-rule: evenodd;
    stroke: currentColor;
    stroke-dasharray: var(--dash, 6 5);
    stroke-opacity: var(--edge, 0.65);
    vector-effect: non-scaling-stroke;
  }
  .plain.line {
    fill: none;
    stroke-width: 1.5;
  }
  g.gravity-well[data-shape] {
    --fill: 0.035;
    --dash: 9 7;
    --edge: 0.45;
    color: #8fb0d8;
  }
  g.sensors[data-shape] {
    --fill: 0.02;
    --dash: 1 6;
    --edge: 0.55;
  }
  g:is(.forbidden, .danger)[data-shape] {
    --fill: 0.12;
    color: var(--danger);
  }
  .forbidden .plain:not(.line) {
    fill: url(#hatching);
    fill-opacity: 1;
    stroke-opacity: 0.4;
  }
  g.objective[data-shape] {
    --dash: none;
    color: var(--good);
  }
  .objective .plain.line {
    stroke-width: 3;
  }
  g:is(.template, .reach)[data-shape] {
    --fill: 0.03;
    color: var(--accent);
  }
  g.template[data-shape] {
    --fill: 0.35;
    --dash: none;
    --edge: 1;
  }
</style>
