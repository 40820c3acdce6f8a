<!--
  @component A ship from above, centred on 0,0 with its prow towards −y and about 2.6 × `radius` long.
  Side a is pale and plain; side b is dark, with a bright edge and bands.
-->
<script lang="ts">
  import type { ShipCard, Side } from "../api/types";
  import { draw, type Drawing } from "./drawing";
  import { designOf } from "./hulls";
  import * as fort from "./hulls/star-fort";

  interface Props {
    shipClass: string;
    faction: string;
    type: string;
    status?: ShipCard["status"];
    side: Side;
    radius: number;
    quadrants?: ShipCard["quadrants"];
  }

  const { shipClass, faction, type, status = "active", side, radius, quadrants = [] }: Props = $props();
  const id = $props.id();

  const QUARTERS = [0, 90, 180, 270];
  const BREAK = "M-60-9-14-3-8-9-4 1 1-6 5 4 9-2 14 6 60 9";
  const FLAME = "M-2-11 1-6 8-10 6-3 15-3 8 1 13 8 5 5 3 13-1 6-7 11-6 4-15 3-7-1-11-8-4-5Z";
  const FIRES = ["scale(1.25)", "translate(-5 -24) rotate(50) scale(.65)", "translate(-1 27) rotate(110) scale(.8)"];

  const design = $derived(designOf(shipClass, faction, type));
  const isFort = $derived(shipClass === "Ramilies" || quadrants.length > 0);
  const size = $derived(isFort ? 1 : design.hull.size);
  const drawing = $derived(draw(design));
  const wrecked = $derived(status === "drifting-hulk" || status === "blazing-hulk" || status === "destroyed");
  const drift = $derived(status === "destroyed" ? 3 : 1);
</script>

{#snippet hull(drawing: Drawing)}
  <path class="frame" d={drawing.frame} />
  {#if drawing.panels}
    <path class="panels" d={drawing.panels} />
    <path class="frame" d={drawing.cells} />
  {/if}
  <path class="plating" d={drawing.plating} />
  <path class="decks" d={drawing.decks} />
  <path class="armour" d={drawing.armour} />
  {#if side === "b"}<path class="bands" d={drawing.bands} />{/if}
  <path class="seams" d={drawing.seams} />
  <path class="shade" d={drawing.shade} />
  <path class="barrels" d={drawing.barrels} />
  <path class="mounts" d={drawing.mounts} />
{/snippet}

{#snippet part(drawing: Drawing, angle: number, lit: boolean)}
  <g transform="rotate({angle})">
    {@render hull(drawing)}
    {#if lit}<path class="lights" d={drawing.lights} />{/if}
  </g>
{/snippet}

{#snippet starFort()}
  <clipPath id="{id}-stump"><path d="M-30-17-15-21-9-17-4-25 2-20 7-26 12-20 30-19V0H-30Z" /></clipPath>
  <clipPath id="{id}-port"><path d="M-30-22-14-25-9-21-3-29-6-35-2-50H-30Z" /></clipPath>
  <clipPath id="{id}-starboard"><path d="M30-24 13-24 7-30 1-27 3-35 1-50H30Z" /></clipPath>
  {#each QUARTERS as angle (angle)}{@render part(draw(fort.pier), angle + 45, !wrecked)}{/each}
  {#each QUARTERS as angle, i (angle)}
    {#if wrecked || quadrants[i]?.hits === 0}
      <g class="side-{side} wrecked" transform="rotate({angle})">
        <g clip-path="url(#{id}-stump)">{@render hull(draw(fort.quadrant))}</g>
        <g clip-path="url(#{id}-port)" transform="rotate(-13 -8 -26)">{@render hull(draw(fort.quadrant))}</g>
        <g clip-path="url(#{id}-starboard)" transform="rotate(17 6 -24)">{@render hull(draw(fort.quadrant))}</g>
        <path class="plating" d="M-3-33l4-2 1 4-3 1ZM-1-43l3 1-2 3ZM-17-37l3-1v3ZM19-36l3 2-3 1ZM-9-22l2-1v2Z" />
      </g>
    {:else}
      {@render part(draw(fort.quadrant), angle, !quadrants[i]?.crippled)}
    {/if}
  {/each}
  {#each QUARTERS as angle (angle)}{@render part(draw(fort.basilica), angle, !wrecked)}{/each}
{/snippet}

<g class={["silhouette", `side-${side}`, status, { wrecked }]} transform="scale({radius * 0.026 * size})">
  {#if isFort}
    {@render starFort()}
  {:else if wrecked}
    <clipPath id="{id}-fore"><path d="{BREAK}V-70H-60Z" /></clipPath>
    <clipPath id="{id}-aft"><path d="{BREAK}V70H-60Z" /></clipPath>
    <g clip-path="url(#{id}-fore)" transform="translate({-drift} {-2 - 2 * drift}) rotate({-9 * drift})">
      {@render hull(drawing)}
    </g>
    <g clip-path="url(#{id}-aft)" transform="translate(0 {2 + drift}) rotate({-2 + 7 * drift})">{@render hull(drawing)}</g>
    <path class="plating" d="M15-8l5 1-3 4ZM-19 2l4-2 1 5-4 1ZM23 3l3 2-3 2ZM-23-9l3-1v3Z" />
    {#if status === "blazing-hulk"}
      {#each FIRES as transform (transform)}
        <g {transform}>
          <circle r="14" fill="#f2732e30" />
          <path d={FLAME} fill="#ee6a28" />
          <path d={FLAME} fill="#ffb347" transform="rotate(25) scale(.68)" />
          <path d={FLAME} fill="#fff1c4" transform="rotate(70) scale(.36)" />
        </g>
      {/each}
    {/if}
  {:else}
    {#if status === "active"}<path class="exhaust" d={drawing.exhaust} />{/if}
    {@render hull(drawing)}
    {#if drawing.embers}<path class="embers" d={drawing.embers} />{/if}
    <path class="lights" d={drawing.lights} />
  {/if}
</g>

<style>
  .silhouette {
    stroke: none;
    stroke-linejoin: round;
    stroke-dasharray: none;
    --ink: #090d15;
  }
  .side-a {
    --paint: var(--side-a);
    --frame: color-mix(in srgb, var(--paint) 52%, var(--ink));
    --plating: color-mix(in srgb, var(--paint) 82%, var(--ink));
    --decks: color-mix(in srgb, var(--paint) 80%, white);
    --armour: color-mix(in srgb, var(--paint) 30%, white);
    --edge: color-mix(in srgb, var(--paint) 28%, var(--ink));
    --rim: var(--edge);
    --rim-width: 0.4;
  }
  .side-b {
    --paint: var(--side-b);
    --frame: color-mix(in srgb, var(--paint) 38%, var(--ink));
    --plating: color-mix(in srgb, var(--paint) 30%, var(--ink));
    --decks: color-mix(in srgb, var(--paint) 52%, var(--ink));
    --armour: var(--paint);
    --edge: color-mix(in srgb, var(--paint) 12%, var(--ink));
    --rim: var(--paint);
    --rim-width: 1.2;
  }
  .side-a.wrecked {
    --paint: color-mix(in srgb, var(--side-a) 22%, #686c73);
    --decks: var(--paint);
    --armour: color-mix(in srgb, var(--paint) 80%, white);
  }
  .side-b.wrecked {
    --paint: color-mix(in srgb, var(--side-b) 28%, #85878d);
  }
  .destroyed,
  .disengaged {
    opacity: 0.5;
  }
  .frame {
    fill: var(--frame);
  }
  .panels {
    fill: color-mix(in srgb, var(--paint) 16%, #101d38);
    stroke: var(--frame);
    stroke-width: 0.8;
  }
  .embers {
    fill: #f07a2c;
  }
  .plating {
    fill: var(--plating);
    stroke: var(--rim);
    stroke-width: var(--rim-width);
  }
  .decks,
  .armour,
  .barrels {
    stroke: var(--edge);
    stroke-width: 0.35;
  }
  .decks {
    fill: var(--decks);
  }
  .armour,
  .barrels {
    fill: var(--armour);
  }
  .bands {
    fill: color-mix(in srgb, var(--paint) 35%, white);
  }
  .wrecked .bands {
    fill: var(--paint);
  }
  .seams {
    fill: none;
    stroke: var(--edge);
    stroke-width: 0.4;
  }
  .shade {
    fill: #0003;
  }
  .mounts {
    fill: var(--edge);
    stroke: var(--paint);
    stroke-width: 0.55;
  }
  .lights {
    fill: #ffe2a0;
  }
  .exhaust {
    fill: #ffd58a;
    stroke: #ff9d4540;
    stroke-width: 2;
  }
</style>
