<!-- Where a ship or marker would end up. `ondrag` lets it be dragged, and `onface` gives it a heading handle. -->
<script lang="ts">
  import type { MarkerCard, Point, ShipCard } from "../api/types";
  import { isShip } from "../game/board";
  import { ahead, bearing, line, place, type Pose } from "../game/geometry";
  import type { Camera } from "./camera.svelte";
  import Grip from "./Grip.svelte";
  import Hull from "./Hull.svelte";
  import Knob from "./Knob.svelte";
  import { ringRadius } from "./labels";
  import MarkerToken from "./MarkerToken.svelte";

  interface Props {
    camera: Camera;
    piece?: ShipCard | MarkerCard;
    pose: Pose & { track: Point[] };
    ink: string;
    /** Tells its grips from those of other ghosts. */
    suffix?: string;
    ondrag?: (to: Point) => void;
    onface?: (at: Point, heading: number) => void;
  }
  let { camera, piece, pose, ink, suffix = "", ondrag, onface }: Props = $props();

  const unit = $derived(camera.unit);
  const { at, heading, track } = $derived(pose);
  const ring = $derived(ringRadius(piece, unit));
  const handle = $derived(ahead(at, heading, (ring + 28) * unit));

  // Turning can slide the ghost, so the handle pivots on where the ghost was when the drag began.
  let pivot: Point = [0, 0];
</script>

{#if piece && isShip(piece)}
  <g transform={place(at, heading)} opacity="0.7"><Hull ship={piece} {unit} /></g>
{:else if piece}
  <g opacity="0.7"><MarkerToken marker={piece} {pose} {unit} ghost /></g>
{/if}
<g stroke={ink}>
  {#if track.length > 1}<path class="hair" d={line(track)} stroke-width={suffix ? 1 : 2} stroke-dasharray="7 4" />{/if}
  <circle transform={place(at, 0, unit)} r={ring} fill="none" stroke-width="1.5" stroke-dasharray="4 3" />
  {#if onface}<Knob glyph="turn" at={handle} stalk={ahead(at, heading, ring * unit)} {heading} {unit} />{/if}
</g>
{#if ondrag}<Grip name="ghost{suffix}" {at} radius={suffix ? ring - 6 : Math.max(ring, 23)} {camera} {ondrag} />{/if}
{#if onface}
  <Grip
    name="heading{suffix}"
    at={handle}
    radius={suffix ? 16 : 23}
    {camera}
    onstart={() => (pivot = at)}
    ondrag={(to) => onface(pivot, bearing(pivot, to))}
  />
{/if}
