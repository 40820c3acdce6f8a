<!-- @component What the placed defences cover, deeper where they overlap, and the ghost of the one in hand. -->
<script lang="ts">
  import type { Board, Side } from "../api/types";
  import OrdnanceMarker from "../art/OrdnanceMarker.svelte";
  import Silhouette from "../art/Silhouette.svelte";
  import type { Builder } from "../game/builder.svelte";
  import { line, place } from "../game/geometry";
  import { outline } from "../game/shapes";
  import Hull from "../plot/Hull.svelte";

  const { builder, board, side, unit }: { builder: Builder; board: Board; side: Side; unit: number } = $props();

  const KINDS: Record<string, string> = { reach: "guns", danger: "ordnance", template: "plot", link: "link" };

  const { shop, ware, work } = $derived(builder);
  const preview = $derived(builder.previewer.preview);
  const covers = $derived(shop.works.flatMap((each) => (each === work ? [] : each.covers)));
  const inView = $derived(shop.works.flatMap((each) => (each.ground === builder.low ? each.covers : [])).length);
  const ship = $derived(work && board.ships[work.id]);
  const radius = $derived(ship?.radius ?? ware?.radius ?? 0);
</script>

<g clip-path="url(#tables)" style:--wash={Math.min(0.08, 0.34 / (inView || 1))}>
  {#each covers as { kind, points }, i (i)}<path class={kind} d="{line(points)}Z" data-cover={kind} />{/each}
</g>
{#if preview}
  <g class={["ghost", { banned: preview.ban }]} data-ghost={preview.ban ? "illegal" : "legal"}>
    <g clip-path="url(#tables)">
      {#each preview.shapes as shape, i (i)}<path class={KINDS[shape.style]} d={outline(shape)} />{/each}
    </g>
    <g transform={place(preview.at, preview.heading)}>
      {#if ship}
        <Hull {ship} {unit} />
      {:else if ware?.sheet}
        {const { name, faction, type } = $derived(ware.sheet)}
        <Silhouette shipClass={name} {faction} {type} {side} radius={Math.max(radius, 11 * unit)} />
      {:else if ware && ware.kind !== "minefield"}
        <OrdnanceMarker kind={ware.marker || "mine"} {side} strength={1} {radius} />
      {/if}
      {#if ware?.kind !== "minefield"}<circle class="ring" r={radius + 9 * unit} />{/if}
    </g>
  </g>
{/if}

<style>
  path,
  .ring {
    fill: currentColor;
    fill-opacity: var(--wash);
    stroke: currentColor;
    stroke-linejoin: round;
    stroke-opacity: 0.45;
    vector-effect: non-scaling-stroke;
  }
  .guns {
    color: var(--accent);
  }
  .ordnance {
    color: #7fd6d0;
    stroke-dasharray: 3 4;
  }
  .ghost {
    --wash: 0.08;
    color: var(--good);
  }
  .ghost :is(path, .ring) {
    stroke-opacity: 0.9;
    stroke-width: 1.5;
  }
  .plot {
    --wash: 0.3;
  }
  .banned,
  .banned path {
    color: var(--danger);
  }
  .banned :is(.guns, .ordnance) {
    opacity: 0.4;
  }
</style>
