<!-- Where the ship in hand would end up, with a handle for its heading. -->
<script lang="ts">
  import type { Point, Preview, ShipCard } from "../api/types";
  import { isOnTable } from "../game/board";
  import { ahead, bearing, line, place } from "../game/geometry";
  import type { Helm } from "../game/helm.svelte";
  import type { Camera } from "./camera.svelte";
  import Grip from "./Grip.svelte";
  import Hull from "./Hull.svelte";
  import { drawnRadius } from "./labels";

  let { helm, camera, ship, preview }: { helm: Helm; camera: Camera; ship: ShipCard; preview: Preview } = $props();

  const unit = $derived(camera.unit);
  const ring = $derived(drawnRadius(ship, unit) * 1.3 + 4);
  const handle = $derived(ahead(preview.at, preview.heading, (ring + 28) * unit));
  const turns = $derived(Boolean(helm.controls?.move?.turns));
  const ink = $derived(preview.ban ? "var(--danger)" : "var(--accent)");

  // Turning can slide the ghost, so the handle pivots on where the ghost was when the drag began.
  let pivot: Point = [0, 0];
</script>

<g stroke={ink}>
  {#if preview.track.length > 1}
    <path class="hair" d={line(preview.track)} stroke-width="2" stroke-dasharray="7 4" />
  {/if}
  <g transform={place(preview.at, preview.heading)} opacity="0.7" stroke="none"><Hull {ship} {unit} /></g>
  <g transform={place(preview.at, preview.heading, unit)} fill="none" stroke-width="1.5">
    <circle r={ring} stroke-dasharray="4 3" />
    {#if turns}
      <path d="M0,{-ring}v-18" />
      <g transform="translate(0 {-ring - 28})">
        <circle r="10" fill="var(--panel)" />
        <path d="M-6,0h12M-3,-3l-3,3 3,3M3,-3l3,3 -3,3" />
      </g>
    {/if}
  </g>
</g>
{#if isOnTable(ship)}<Grip name="ship" at={ship.at} {camera} ondrag={(to) => helm.pointAt(to)} />{/if}
<Grip name="ghost" at={preview.at} radius={Math.max(ring, 23)} {camera} ondrag={(to) => helm.pointAt(to)} />
{#if turns}
  <Grip
    name="heading"
    at={handle}
    {camera}
    onstart={() => (pivot = preview.at)}
    ondrag={(to) => helm.face(pivot, bearing(pivot, to))}
  />
{/if}
